export const APP_SCHEME = 'app';
const APP_HOST = 'ganguelab';
export const START_URL = `${APP_SCHEME}://${APP_HOST}/index.html`;

/** The origin of a custom scheme is "null" in Node, so its parts are compared. */
export function isOwnUrl(url: string | undefined): boolean {
  const parsed = URL.parse(url ?? '');
  return parsed?.protocol === `${APP_SCHEME}:` && parsed.host === APP_HOST;
}
