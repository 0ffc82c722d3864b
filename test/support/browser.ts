import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const CHROMIUM =
  process.env.GANGUELAB_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

/** Screen tests skip themselves without a Chromium, except in CI. */
export const NO_BROWSER = !CHROMIUM && !process.env.CI;

/** A page that fails the test if it logs an error, or asks for anything but its own server's or file's content. */
export async function openPage(url: string, { locale = 'en-GB', width = 1366, height = 768 } = {}) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({ locale, viewport: { width, height } });
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  page.on('request', (request) => new URL(request.url()).host !== new URL(url).host && complaints.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export const click = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last().click();
export const visit = (page: Page, screen: string) => page.getByRole('navigation').getByText(screen).click();
export const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor({ timeout: 90_000 });

export async function fill(page: Page, name: string, value: unknown) {
  const field = page
    .getByRole('spinbutton', { name, exact: true })
    .or(page.getByRole('textbox', { name, exact: true }));
  await field.fill(String(value));
  await field.press('Tab');
}

export async function select(page: Page, within: string, name: string, option: string) {
  await page.getByRole('region', { name: within }).getByRole('combobox', { name, exact: true }).press('Enter');
  await page.getByRole('option', { name: option }).click();
}

/** Answers the in-page path dialog. */
export async function pickPath(page: Page, folder: string, name?: string) {
  const dialog = page.getByRole('dialog');
  await expect.poll(() => dialog.locator('.entries > *').count()).toBeGreaterThan(0);
  await dialog.getByRole('textbox').first().fill(folder);
  if (name) await dialog.getByRole('textbox').last().fill(name);
  await dialog.getByRole('button').last().click();
  // The dialog lists the typed folder before it answers.
  await dialog.locator('.entries').waitFor({ state: 'detached' });
}
