// `npm run oracle -- [FILTER…]` asks the real compilers what the programs print, in the files whose names
// contain a filter. `npm test` needs no compiler.
import { type OracleCase, oracleCases } from './cases.ts';
import { withFreePascal } from './free-pascal.ts';
import { type Outcome, type Outcomes, readOutcomes, writeOutcomes } from './outcomes.ts';
import { askPascalAbcNet } from './pascal-abc-net.ts';

/** Turbo Pascal aligns no field, but Free Pascal's mode does unless told. */
const TURBO_FLAGS = ['-Mtp', '-CPPACKRECORD=1'];

function askCompiler({ source, input, dialect }: OracleCase): Outcome {
  if (dialect === 'pabcnet') return askPascalAbcNet(source, input);
  return withFreePascal(source, (run) => run(input), dialect === 'turbo' ? TURBO_FLAGS : ['-Mdelphi']);
}

function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** A case that cannot be asked keeps its outcome, so that one missing compiler loses nothing. */
function refresh(file: string, cases: OracleCase[]): void {
  const known = readOutcomes(file);
  const outcomes: Outcomes = {};
  for (const each of cases) {
    try {
      outcomes[each.title] = askCompiler(each);
    } catch (error) {
      complain(`${each.name}: ${(error as Error).message}`);
      if (each.title in known) outcomes[each.title] = known[each.title];
    }
  }
  writeOutcomes(file, outcomes);
}

const filters = process.argv.slice(2);
const cases = oracleCases();
const files = [...new Set(cases.map(({ file }) => file))].filter(
  (file) => filters.length === 0 || filters.some((filter) => file.includes(filter)),
);
if (files.length === 0) complain(`no programs file matches ${filters.join(' or ')}`);
for (const file of files)
  refresh(
    file,
    cases.filter((each) => each.file === file),
  );
