import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser, findFirefox } from './browser.mjs';
import { install, root, runTargets } from './workspace.mjs';

const results = join(root, 'test-results');

/**
 * @template T
 * @param {string} name
 * @param {T} absent What to report when the runner left no file.
 * @returns {T}
 */
function readReport(name, absent) {
  const file = join(results, name);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : absent;
}

/** @returns {Promise<unknown>} Resolves once the browsers are there, or cannot be had. */
function installBrowsersMeanwhile() {
  const installer = join(root, 'tools/setup/install-browsers.mjs');
  return once(spawn(process.execPath, [installer], { stdio: ['ignore', 'inherit', 'inherit'] }), 'exit');
}

install();
const installing = installBrowsersMeanwhile();
rmSync(results, { recursive: true, force: true });
// Each tool starts once, over everything, which costs far less than the projects' own targets.
const outcomes = [
  runTargets(['build', 'lint-all', 'typecheck-all', 'cycles', 'unused']),
  runTargets(['unit']),
];
await installing;
outcomes.push(runTargets(['e2e'], { PC2005_BROWSER: await ensureBrowser(), PC2005_FIREFOX: findFirefox() }));

const unit = readReport('unit.json', { numPassedTests: 0, numFailedTests: 0 });
const { stats } = readReport('browser.json', { stats: { expected: 0, unexpected: 0 } });
if (outcomes.includes(false)) {
  console.error('A check failed; its message is above.');
  process.exitCode = 1;
}
console.log(
  `${unit.numPassedTests + stats.expected} passed, ${unit.numFailedTests + stats.unexpected} failed`,
);
