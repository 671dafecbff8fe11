// Calls what takes only simple values, in DotNet and School, with odd ones. A Pascal error is fine; a JavaScript one is not.
import fc from 'fast-check';
import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { libraryUnit } from '../../library/library.ts';
import { folderWithTexts } from '../../testing/run.ts';

const ROUNDS = Number(process.env.PC2005_FUZZ_ROUNDS ?? 3);
const VIRTUAL_MS = 10;

const INTEGERS = ['0', '1', '2', '-1', '10', '16', '37', '5000', 'MaxInt', 'integer.MinValue'];
const TEXTS = [
  '',
  'ab',
  ' 12 ',
  '-0',
  'Ёж',
  '..\\x',
  '$&(*[',
  '(a|b)*\\1',
  '{0:e}{',
  '#,##0.0E+00;(0)',
  '\u{1f600}',
];
const VALUES = {
  integer: INTEGERS,
  int64: [...INTEGERS, 'MaxInt64', 'int64.MinValue'],
  biginteger: ['0bi', '1bi', '-7bi', '2bi ** 2000'],
  byte: ['0', '152', '255'],
  real: ['0.0', '0.5', '-1e19', '1e308', '1e-320', 'real.NaN', 'real.NegativeInfinity'],
  boolean: ['True', 'False'],
  char: ['#0', "'a'", "'я'", '#55357'],
  string: TEXTS.map((text) => `'${text}'`),
  datetime: ['default(DateTime)', 'new DateTime(1, 1, 1)', 'new DateTime(9999, 12, 31, 23, 59, 59)'],
};

const isSimple = ({ type }) => type.kind === 'named' && !!VALUES[type.at.key];
const simpleParameters = ({ parameters = [] }) =>
  parameters.filter((each) => isSimple(each) || !each.fallback);

/** Each with the way to write a call of it. */
function routinesIn(declaration) {
  if (declaration.kind === 'routine') {
    const name = `&${declaration.name.text}`;
    const isMethod = declaration.directives.has('extensionmethod');
    const write = (args) => (isMethod ? `${args[0]}.${name}(${args.slice(1)})` : `${name}(${args})`);
    return [{ node: declaration, write }];
  }
  return (declaration.types ?? []).flatMap(({ name, type, typeParameters }) =>
    (type.members ?? [])
      .filter(({ isClassMethod, visibility }) => isClassMethod && visibility !== 'private' && !typeParameters)
      .map((node) => ({ node, write: (args) => `${name.text}.&${node.name.text}(${args})` })),
  );
}

function trialOf({ node, write }) {
  const parameters = simpleParameters(node);
  const values = fc.tuple(...parameters.map(({ type }) => fc.constantFrom(...VALUES[type.at.key])));
  return values.map((chosen) => {
    const variables = chosen.map(
      (value, index) => `var v${index}: ${parameters[index].type.at.text} := ${value};`,
    );
    const call = write(chosen.map((_, index) => `v${index}`));
    return `${variables.join(' ')} ${node.keyword === 'function' ? `Print(${call})` : call}`;
  });
}

const isTried = ({ node }) =>
  /^\p{L}[\p{L}\d]*$/u.test(node.name.text) &&
  !/^(operator|get_|set_)/.test(node.name.key) &&
  !node.typeParameters &&
  simpleParameters(node).length > 0 &&
  simpleParameters(node).every(isSimple);

it.each(['<DotNet>', 'School'])(
  '%s gives a result or a Pascal error for any simple arguments',
  (unit) => {
    const trials = libraryUnit(unit.toLowerCase())
      .tree.interface.declarations.flatMap(routinesIn)
      .filter(isTried)
      .map(trialOf);
    const crashes = [];
    for (const round of fc.sample(fc.tuple(...trials), { numRuns: ROUNDS, unbiased: true })) {
      const cases = round.map((trial, index) => `${index}: begin ${trial} end;`);
      const source = `uses School; var Trial: integer; begin Randomize; Trial := RandSeed + 1; case RandSeed of\n${cases.join('\n')} end end.`;
      const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }), { dialect: 'pabcnet' });
      round.forEach((trial, index) => {
        try {
          const run = new Run(program, index);
          run.runUntil(VIRTUAL_MS);
          expect(run.process.state().trial).toBe(index + 1);
        } catch (error) {
          crashes.push(`${trial}: ${error.stack.split('\n', 2).join('')}`);
        }
      });
    }
    expect(trials.length).toBeGreaterThan(30);
    expect(crashes).toEqual([]);
  },
  120_000,
);
