// A library routine's statements are checked only when a program reaches it.
import { expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { folderWithTexts } from '../testing/run.ts';
import { UNITS } from './catalogue.ts';
import { isLazy } from './parse-unit.ts';

const compiled = (source) => compile('a.pas', folderWithTexts({ 'a.pas': source }));
const PLAIN_UNITS = UNITS.filter((unit) => !isLazy(unit));

it('has no error in the bodies that no program has reached', () => {
  const sources = [
    ...PLAIN_UNITS.filter(({ isPrivate }) => !isPrivate).map(({ name }) => `uses ${name}; begin end.`),
    'uses CRT; begin TextMode(CO40); Mem[0:0] := 1 end.',
  ];
  const seen = new Set();
  for (const source of sources) {
    const { compilation, modules } = compiled(source).loader;
    for (const [routine, define] of [...compilation.deferred.bodies])
      if (!seen.has(routine.node.name.file)) define();
    expect(compilation.errors.map(({ message }) => message)).toEqual([]);
    for (const { file } of modules) seen.add(file);
  }
  expect(PLAIN_UNITS.map(({ name }) => `<${name}>`).filter((file) => !seen.has(file))).toEqual([]);
});

it('checks the bodies that a program calls, and leaves the others', () => {
  const { routines } = compiled('uses Math; begin Write(Mean([1, 2])) end.').loader.compilation;
  const hasBody = (wanted) => routines.some(({ name, body }) => name === wanted && !!body);
  expect([hasBody('Mean'), hasBody('StdDev')]).toEqual([true, false]);
});
