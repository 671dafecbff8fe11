import { install, runTargets } from './workspace.mjs';

const [target, ...args] = process.argv.slice(2);
install();
process.exitCode = runTargets([target], { PC2005_ARGUMENTS: JSON.stringify(args) }) ? 0 : 1;
