// Runs before anything is installed, so this folder is plain JavaScript with JSDoc types.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a command in the workspace and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function run(command, args, env = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && command !== process.execPath;
  const options = { cwd: root, shell, env: { ...process.env, ...env } };
  return spawnSync(command, args, { ...options, stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Installs the locked dependencies, unless this very lockfile is installed already. */
export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`PC 2005 needs Node 20.19 or later; this is ${process.version}.`);
  }
  const stamp = join(root, 'node_modules', '.installed-lockfile');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const digest = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  if (!run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit'])) {
    fail('npm could not install the dependencies; its message is above.');
  }
  writeFileSync(stamp, digest);
}

/**
 * Runs Nx targets in every project that has them.
 * @param {string[]} targets
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function runTargets(targets, env = {}) {
  return run('npx', ['nx', 'run-many', '--output-style=stream-without-prefixes', '-t', ...targets], env);
}
