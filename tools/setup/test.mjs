import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser, ensureFirefox } from './browser.mjs';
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

install();
const env = { PC2005_BROWSER: await ensureBrowser(), PC2005_FIREFOX: ensureFirefox() };
rmSync(results, { recursive: true, force: true });
const outcomes = [['build', 'lint', 'typecheck', 'unused'], ['unit'], ['e2e']].map((stage) =>
  runTargets(stage, env),
);

const unit = readReport('unit.json', { numPassedTests: 0, numFailedTests: 0 });
const { stats } = readReport('browser.json', { stats: { expected: 0, unexpected: 0 } });
if (outcomes.includes(false)) {
  console.error('A check failed; its message is above.');
  process.exitCode = 1;
}
console.log(
  `${unit.numPassedTests + stats.expected} passed, ${unit.numFailedTests + stats.unexpected} failed`,
);
