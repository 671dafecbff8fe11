import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './workspace.mjs';

/** @typedef {{ variable: string, commands: string[], macPrograms: string[], windowsPrograms: string[] }} Family */

/** @type {Family} */
const CHROMIUM = {
  variable: 'PC2005_BROWSER',
  commands: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'],
  macPrograms: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `${name}.app/Contents/MacOS/${name}`,
  ),
  windowsPrograms: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
};

/** @type {Family} */
const FIREFOX = {
  variable: 'PC2005_FIREFOX',
  commands: ['firefox-esr', 'firefox'],
  macPrograms: ['Firefox.app/Contents/MacOS/firefox'],
  windowsPrograms: ['Mozilla Firefox/firefox.exe'],
};

/**
 * @param {Family} family
 * @returns {string | undefined}
 */
function findInstalled({ variable, commands, macPrograms, windowsPrograms }) {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, [variable]: chosen } = process.env;
  if (chosen) return existsSync(chosen) ? chosen : fail(`${variable} names no file: ${chosen}`);
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...commands.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...macPrograms.map((name) => `/Applications/${name}`),
    ...windowsPrograms.flatMap((name) =>
      windowsFolders.flatMap((folder) => (folder ? join(folder, name) : [])),
    ),
  ].find((file) => existsSync(file));
}

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const { chromium } = await import('@playwright/test');
  return findInstalled(CHROMIUM) ?? [chromium.executablePath()].find((file) => existsSync(file));
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const quiet = { DEBIAN_FRONTEND: 'noninteractive' };
  return run('apt-get', ['update', '-qq']) && run('apt-get', ['install', '-y', '-qq', name], quiet);
}

/** @returns {string | undefined} The path of Firefox, if the machine has it or can install it. */
export function ensureFirefox() {
  return findInstalled(FIREFOX) ?? (installDebianPackage('firefox-esr') ? findInstalled(FIREFOX) : undefined);
}

/** @returns {Promise<string>} The path of a browser, installed now if the machine had none. */
export async function ensureBrowser() {
  let browser = await findBrowser();
  if (!browser && run('npx', ['playwright', 'install', '--no-shell', 'chromium']))
    browser = await findBrowser();
  if (!browser && installDebianPackage('chromium')) browser = await findBrowser();
  return (
    browser ?? fail('No browser found. Install Chrome, Chromium or Edge, or set PC2005_BROWSER to its path.')
  );
}

/** @returns {Promise<import('@playwright/test').LaunchOptions>} */
export async function launchOptions() {
  return { executablePath: await ensureBrowser(), args: ['--disable-quic', '--disable-gpu'] };
}
