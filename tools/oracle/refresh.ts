// `npm run oracle` asks Free Pascal what each test program prints. It needs `fpc`; `npm test` does not.
import { writeFileSync } from 'node:fs';
import { EXPECTED_FILE, oracleCases } from './cases.ts';
import { withFreePascal } from './free-pascal.ts';

const expected: Record<string, string> = {};
for (const { name, source, input } of oracleCases()) {
  try {
    expected[name] = withFreePascal(source, (run) => run(input));
  } catch (error) {
    const { stdout = '', stderr = '', message } = error as Error & { stdout?: string; stderr?: string };
    console.error(`${name}: ${stdout + stderr || message}`);
    process.exitCode = 1;
  }
}
writeFileSync(EXPECTED_FILE, `${JSON.stringify(expected, undefined, 2)}\n`);
