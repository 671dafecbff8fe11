import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, runTargets } from './workspace.mjs';

const [target, ...args] = process.argv.slice(2);
// Before `prepare`, npm has usually just installed everything itself.
if (process.env.npm_lifecycle_event !== 'prepare' || !existsSync(join(root, 'node_modules/nx'))) install();
process.exitCode = runTargets([target], { PC2005_ARGUMENTS: JSON.stringify(args) }) ? 0 : 1;
