// Each `external` heading is written out as a TypeScript type, and the compiler compares its native with that.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { UNITS } from './catalogue.ts';
import { libraryUnit } from './library.ts';

const BASIC_TYPES = {
  string: 'string',
  boolean: 'boolean',
  int64: 'Whole',
  unbounded: 'bigint',
  text: 'unknown',
  anyfile: 'unknown',
};

function declarationsOf({ name, isPrivate }) {
  const { tree } = libraryUnit((isPrivate ? `<${name}>` : name).toLowerCase());
  return [...tree.interface.declarations, ...tree.implementation.declarations];
}

const externalsOf = (unit) => declarationsOf(unit).filter(({ external }) => external);
const typesOf = (unit) =>
  declarationsOf(unit).flatMap(({ types = [] }) => types.map(({ name, type }) => [name.key, type]));
const DECLARED_TYPES = new Map(UNITS.flatMap(typesOf));

function typeOf(node) {
  if (node.kind === 'array') return `Elements<${typeOf(node.element)}>`;
  if (node.kind === 'set') return 'bigint';
  if (node.kind === 'untyped') return 'unknown';
  if (node.kind === 'record')
    return `[${node.fields.fixed.flatMap(({ names, type }) => names.map(() => typeOf(type)))}]`;
  if (node.isRecord)
    return typeOf({
      kind: 'record',
      fields: { fixed: node.members.filter(({ kind }) => kind === 'variables') },
    });
  if (node.kind !== 'named') return 'number';
  const declared = DECLARED_TYPES.get(node.at.key);
  return declared ? typeOf(declared) : (BASIC_TYPES[node.at.key] ?? 'number');
}

function checkOf(unit, { external, parameters = [], result }) {
  const args = parameters.map(({ mode, type }) =>
    mode === 'var' || type.kind === 'untyped' ? `Reference<${typeOf(type)}>` : typeOf(type),
  );
  const native = `NativeOf<'${unit.name}', '${external}'>`;
  const returned = result ? typeOf(result) : 'void';
  return `fits<ArgumentsOf<${native}>, [${args}]>(); fits<${returned} | typeof WAIT, ReturnType<${native}>>();`;
}

const PRELUDE = `
import type { Whole } from '../values/operations.ts';
import type { Elements, Reference } from '../vm/native.ts';
import type { WAIT } from '../vm/vm.ts';
${UNITS.map(({ name }) => `import * as ${name} from './${name.toLowerCase()}/unit.ts';`).join('\n')}
interface Modules { ${UNITS.map(({ name }) => `${name}: typeof ${name}`).join('; ')} }
type NativesOf<Unit extends keyof Modules> = Modules[Unit][keyof Modules[Unit]] extends { natives: infer All } ? All : never;
type NativeOf<Unit extends keyof Modules, Name extends keyof NativesOf<Unit>> =
  NativesOf<Unit>[Name] extends { run: infer Run extends (...args: never) => unknown } ? Run : never;
type ArgumentsOf<Run> = Run extends (vm: never, ...args: infer Args) => unknown ? Args : never;
declare function fits<Wanted, Given extends Wanted>(): void;
`;

/** The lines of `source` that do not type-check, with the reasons. */
function faultsIn(source) {
  const path = fileURLToPath(new URL('../units/headings.ts', import.meta.url)).replaceAll('\\', '/');
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent({ ...config, files: [path] }, ts.sys, process.cwd());
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === path ? source : ts.sys.readFile(name));
  const program = ts.createProgram([path], { ...options, types: [], lib: ['lib.es2023.d.ts'] }, host);
  const file = program.getSourceFile(path);
  return program.getSemanticDiagnostics(file).map(({ start, messageText }) => {
    const line = source.split('\n')[file.getLineAndCharacterOfPosition(start).line];
    return `${line} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
}

it.each(UNITS)('$name has a native for each external routine, and none to spare', (unit) => {
  const wanted = new Set(externalsOf(unit).map(({ external }) => external));
  expect(Object.keys(unit.natives).sort()).toEqual([...wanted].sort());
});

it('gives each native the parameters and the result of its heading', () => {
  const checks = UNITS.flatMap((unit) => {
    // Two units may each have a type of one name.
    for (const [key, type] of typesOf(unit)) DECLARED_TYPES.set(key, type);
    return externalsOf(unit).map((routine) => checkOf(unit, routine));
  });
  const mustFail = ['[string]', '[]', '[number, number]'].map(
    (args) => `// @ts-expect-error\nfits<ArgumentsOf<NativeOf<'System', 'Sqrt'>>, ${args}>();`,
  );
  expect(faultsIn([PRELUDE, ...checks, ...mustFail].join('\n'))).toEqual([]);
});
