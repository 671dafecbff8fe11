import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './workspace.mjs';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const MAC_APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** @returns {string[]} */
function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPLICATIONS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_PROGRAMS.flatMap((name) =>
      windowsFolders.flatMap((folder) => (folder ? join(folder, name) : [])),
    ),
  ];
}

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const chosen = process.env.PC2005_BROWSER;
  if (chosen) return existsSync(chosen) ? chosen : fail(`PC2005_BROWSER names no file: ${chosen}`);
  const { chromium } = await import('@playwright/test');
  return [...usualPlaces(), chromium.executablePath()].find((file) => existsSync(file));
}

/** @returns {boolean} */
function installDebianPackage() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const quiet = { DEBIAN_FRONTEND: 'noninteractive' };
  return run('apt-get', ['update', '-qq']) && run('apt-get', ['install', '-y', '-qq', 'chromium'], quiet);
}

/** @returns {Promise<string>} The path of a browser, installed now if the machine had none. */
export async function ensureBrowser() {
  let browser = await findBrowser();
  if (!browser && run('npx', ['playwright', 'install', '--no-shell', 'chromium']))
    browser = await findBrowser();
  if (!browser && installDebianPackage()) browser = await findBrowser();
  return (
    browser ?? fail('No browser found. Install Chrome, Chromium or Edge, or set PC2005_BROWSER to its path.')
  );
}

/** @returns {Promise<import('@playwright/test').LaunchOptions>} */
export async function launchOptions() {
  return { executablePath: await ensureBrowser(), args: ['--disable-quic', '--disable-gpu'] };
}
