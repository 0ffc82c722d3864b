export const hasExtension = (file: string, extension?: string): boolean =>
  extension !== undefined && file.toLowerCase().endsWith(`.${extension}`);

export const withExtension = (file: string, extension?: string): string =>
  extension === undefined || hasExtension(file, extension) ? file : `${file}.${extension}`;
