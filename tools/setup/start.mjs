import { fail, install, run, runTargets } from './workspace.mjs';

install();
if (!runTargets(['build'])) fail('The build failed; its message is above.');
process.exitCode = run(process.execPath, ['dist/node/cli.js', 'serve', ...process.argv.slice(2)]) ? 0 : 1;
