// Every documented routine is called by a test program, and by an oracle program of each compiler that has it.
// A lazy unit's routine is checked only when a program reaches it, so some test program must reach each.
import { readFileSync, readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import * as reference from '../api/reference.ts';
import { UNITS } from './catalogue.ts';
import { libraryUnit, unitToCheck } from './library.ts';
import { isLazy } from './parse-unit.ts';
import { libraryCallsIn } from './testing/calls.ts';
import { NOT_COMPARED, REAL_DIALECTS } from './testing/compilers.ts';

const ORACLE = 'tools/oracle/programs';
const EXAMPLES = Object.values(import.meta.glob('../units/*/testing/examples.ts', { eager: true })).flatMap(
  (module) => Object.values(module).flat(),
);
const READING_MS = 120_000;

const LAZY_UNITS = UNITS.filter(isLazy).map(({ name }) => name);
/** Those of the lazy units have a stricter test of their own. */
const libraryRoutines = () => reference.libraryRoutines().filter(({ unit }) => !LAZY_UNITS.includes(unit));

const nameOf = ({ unit, name }) => `${unit}.${name}`;
const excuses = (entry, routine) => entry === routine.unit || entry === nameOf(routine);

/** A file that names no dialect was compared with Free Pascal's Delphi mode. */
function oracleCalls(file, checked) {
  const named = file.split('.').slice(1, -1);
  const sources = readFileSync(`${ORACLE}/${file}`, 'utf8')
    .split(/^\/\/\/\/ .*\n/m)
    .slice(1);
  return (named.length > 0 ? named : [undefined]).flatMap((dialect) =>
    sources
      .flatMap((source) => libraryCallsIn(source, dialect, checked))
      .map((call) => ({ ...call, dialect: dialect ?? 'delphi' })),
  );
}

function publicMethodsOf(unit) {
  const types = libraryUnit(unit.toLowerCase()).tree.interface.declarations.flatMap(
    ({ types = [] }) => types,
  );
  return types.flatMap(({ name, type }) =>
    (type.members ?? [])
      .filter(({ kind, visibility }) => kind === 'routine' && visibility === 'public')
      .map((method) => `${unit}.${name.text}.${method.name.text}`),
  );
}

function routinesIn(declaration) {
  if (declaration.kind === 'routine') return declaration.body ? [declaration] : [];
  return declaration.types?.flatMap(({ type }) => type.members?.flatMap(routinesIn) ?? []) ?? [];
}

describe('finding the calls in a program', () => {
  const namesIn = (source) => [...new Set(libraryCallsIn(source).map(nameOf))].sort();

  it("is not misled by a comment, a string or the program's own names", () =>
    expect(
      namesIn("var Sin: string; procedure Cos; begin end; begin { Sqrt(2) } Sin := 'Ln(2)'; Cos end."),
    ).toEqual([]));

  it('tells units apart, and sees a call that is folded', () => {
    expect(namesIn('uses CRT; begin Write(WindowWidth, Sqrt(4)) end.')).toEqual([
      'CRT.WindowWidth',
      'System.Sqrt',
      'System.Write',
    ]);
    expect(namesIn('uses CRT, GraphABC; begin WindowWidth end.')).toEqual(['GraphABC.WindowWidth']);
  });

  it("leaves out the library's own calls", () =>
    expect(namesIn('uses Math; begin Mean([1]) end.')).toEqual(['Math.Mean']));
});

describe("the library's tests", () => {
  const checked = new Set();
  let compared;
  let all;
  const comparedIn = (dialect) => new Set(compared.filter((call) => call.dialect === dialect).map(nameOf));

  beforeAll(() => {
    compared = readdirSync(ORACLE).flatMap((file) => oracleCalls(file, checked));
    all = [
      ...compared,
      ...EXAMPLES.flatMap(({ source, options }) => libraryCallsIn(source, options.dialect, checked)),
    ];
  }, READING_MS);

  it('call every overload of every documented routine', () => {
    const called = new Set(all.map((call) => `${nameOf(call)} ${call.heading}`));
    const isCalled = (routine) =>
      [routine.heading, undefined].some((heading) => called.has(`${nameOf(routine)} ${heading}`));
    const missed = libraryRoutines().filter((routine) => !isCalled(routine));
    expect(missed.map(({ unit, heading }) => `${unit}: ${heading}`)).toEqual([]);
  });

  it.each(REAL_DIALECTS)('compare each routine with the compiler of %s, or say why not', (dialect) => {
    const entries = NOT_COMPARED.filter(({ dialects }) => dialects.includes(dialect)).flatMap(
      ({ names }) => names,
    );
    const called = comparedIn(dialect);
    const missed = libraryRoutines().filter((routine) => !called.has(nameOf(routine)));
    const unexplained = missed.filter((routine) => !entries.some((entry) => excuses(entry, routine)));
    expect([...new Set(unexplained.map(nameOf))]).toEqual([]);
    const needless = entries.filter((entry) => !missed.some((routine) => excuses(entry, routine)));
    expect(needless).toEqual([]);
  });

  it.each(LAZY_UNITS)('reach every routine of %s', (name) => {
    const { shelf } = unitToCheck(name.toLowerCase()) ?? unitToCheck(`<${name.toLowerCase()}>`);
    const routines = [...shelf.stems]
      .flatMap((stem) =>
        ['interface', 'implementation'].flatMap((section) => shelf.declarationsOf(stem, section)),
      )
      .flatMap(routinesIn);
    expect(routines.length).toBeGreaterThan(0);
    expect(routines.filter(({ body }) => !checked.has(body)).map(({ text }) => text)).toEqual([]);
  });

  it("compare the public methods of Classes with Free Pascal's", () => {
    const methods = publicMethodsOf('Classes');
    const called = comparedIn('delphi');
    expect(methods).toContain('Classes.TStrings.Sort');
    expect(methods.filter((method) => !called.has(method))).toEqual([]);
  });
});
