import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './workspace.mjs';

/** @typedef {{ variable: string, commands: string[], macPrograms: string[], windowsPrograms: string[] }} Family */

const DEBIAN_CHROMIUM = 'chromium-headless-shell';
/** The browsers only recommend these, and the tests of layout need them. */
const DEBIAN_FONTS = ['fonts-liberation', 'fonts-dejavu-core'];

/** @type {Family} */
const CHROMIUM = {
  variable: 'PC2005_BROWSER',
  // The shell has no windows of its own to draw, so the tests cost it little over half as much.
  commands: [
    DEBIAN_CHROMIUM,
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
  ],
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
 * @param {string[]} names
 * @returns {boolean}
 */
function installDebianPackages(names) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const quiet = { DEBIAN_FRONTEND: 'noninteractive' };
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...names, ...DEBIAN_FONTS];
  return run('apt-get', ['update', '-qq']) && run('apt-get', install, quiet);
}

/** @returns {string | undefined} The path of Firefox, if the machine has it. */
export function findFirefox() {
  return findInstalled(FIREFOX);
}

/** Installs what the browser tests lack. They can do without Firefox, and without the shell in twice the time. */
export async function installBrowsers() {
  const missing = [
    ...(findInstalled({ ...CHROMIUM, commands: [DEBIAN_CHROMIUM] }) ? [] : [DEBIAN_CHROMIUM]),
    ...(findFirefox() ? [] : ['firefox-esr']),
  ];
  if (missing.length > 0) installDebianPackages(missing);
  await ensureBrowser();
}

/** @returns {Promise<string>} The path of a browser, installed now if the machine had none. */
export async function ensureBrowser() {
  let browser = await findBrowser();
  if (!browser && installDebianPackages([DEBIAN_CHROMIUM])) browser = await findBrowser();
  if (!browser && run('npx', ['playwright', 'install', '--no-shell', 'chromium']))
    browser = await findBrowser();
  return (
    browser ?? fail('No browser found. Install Chrome, Chromium or Edge, or set PC2005_BROWSER to its path.')
  );
}

/** @returns {Promise<import('@playwright/test').LaunchOptions>} */
export async function launchOptions() {
  return { executablePath: await ensureBrowser(), args: ['--disable-quic', '--disable-gpu'] };
}
