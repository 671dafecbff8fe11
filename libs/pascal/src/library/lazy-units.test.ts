// A lazy unit's routine is checked only when a program reaches it, so some test program must reach each.
import { readFileSync, readdirSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { folderWithTexts } from '../testing/run.ts';
import { UNITS } from './catalogue.ts';
import { libraryUnit } from './library.ts';

const ORACLE = 'tools/oracle/programs';
const READING_MS = 120_000;
const LAZY_UNITS = UNITS.filter(({ sources }) => sources[0].includes('{$lazy}'));
const EXAMPLES = Object.values(import.meta.glob('../units/*/testing/examples.ts', { eager: true }))
  .flatMap((module) => Object.values(module).flat())
  .filter(({ options }) => (options?.dialect ?? 'pabcnet') === 'pabcnet');

const programsIn = (file) =>
  readFileSync(`${ORACLE}/${file}`, 'utf8')
    .split(/^\/\/\/\/ .*\n/m)
    .slice(1);

function routinesIn(declaration) {
  if (declaration.kind === 'routine') return declaration.body ? [declaration] : [];
  return declaration.types?.flatMap(({ type }) => type.members?.flatMap(routinesIn) ?? []) ?? [];
}

const checked = new Set();

beforeAll(() => {
  const compared = readdirSync(ORACLE).filter((file) => file.includes('.pabcnet.'));
  for (const source of [...compared.flatMap(programsIn), ...EXAMPLES.map((example) => example.source)]) {
    const { routines } = compile('a.pas', folderWithTexts({ 'a.pas': source }), false, 'pabcnet').loader
      .compilation;
    for (const { node, body } of routines) if (node && body) checked.add(node.body);
  }
}, READING_MS);

it.each(LAZY_UNITS)('reaches every routine of $name', ({ name, isPrivate }) => {
  const { tree } = libraryUnit((isPrivate ? `<${name}>` : name).toLowerCase());
  const routines = [...tree.interface.declarations, ...tree.implementation.declarations].flatMap(routinesIn);
  expect(routines.length).toBeGreaterThan(0);
  expect(routines.filter(({ body }) => !checked.has(body)).map(({ text }) => text)).toEqual([]);
});
