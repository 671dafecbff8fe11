import { expect, it } from 'vitest';
import { callStack, describeValue, elementsOf, variableAddress } from '../index.ts';
import { pausedVm } from '../testing/pause.ts';

const vm = pausedVm(`type R = record b: byte; s: string; x: real end; T = class n: integer; t: string[9] end;
var i: integer; big: int64; c: set of byte; a: array[5..6] of R; d: array of word; p: ^R; o: T;
procedure Q(var cell: real; const all: array of word);
var local: char;
begin local := 'A';
  Write(1) {here}
end;
begin
  i := -3; big := 3000000000; big := big * big; c := [1, 3]; a[6].b := 200; a[6].s := 'ёж'; a[6].x := 0.5;
  SetLength(d, 3); d[2] := 9; New(p); p^.s := 'heap'; o := T.Create; o.n := 4; o.t := 'short';
  Q(a[6].x, d)
end.`);
const { memory } = vm;
const global = (wanted) => vm.image.globals.find(({ name }) => name === wanted);
const cellOf = (name) => variableAddress(vm, global(name));
const offsetOf = (type, field) => type.members.get(field).offset;

it('shows each simple value in a cell, as the first release did', () => {
  expect([memory.num[cellOf('i')], memory.whole(cellOf('big')), memory.ref[cellOf('c')]]).toEqual([
    -3,
    9_000_000_000_000_000_000n,
    0b1010n,
  ]);
});

it('lets a program count its way through arrays and records', () => {
  const { type } = global('a');
  const { address, length, low } = elementsOf(memory, cellOf('a'), type);
  const last = address + type.element.size;
  const field = (name) => last + offsetOf(type.element, name);
  expect([length, low, memory.num[field('b')], memory.text(field('s')), memory.num[field('x')]]).toEqual([
    2,
    5,
    200,
    'ёж',
    0.5,
  ]);
  expect(describeValue(vm, last, type.element)).toBe("(b: 200; s: 'ёж'; x: 0.5)");
});

it('follows dynamic arrays, pointers and objects', () => {
  const { address, length } = elementsOf(memory, cellOf('d'), global('d').type);
  const target = memory.num[cellOf('p')] + offsetOf(global('p').type.target, 's');
  const field = memory.num[cellOf('o')] + offsetOf(global('o').type, 't');
  expect([length, memory.num[address + 2], memory.text(target), memory.text(field)]).toEqual([
    3,
    9,
    'heap',
    'short',
  ]);
});

it("finds a frame's locals, var parameters and open arrays", () => {
  const [{ routine, fp }] = callStack(vm);
  const shown = routine.variables.map((variable) =>
    describeValue(vm, variableAddress(vm, variable, fp), variable.type),
  );
  expect(shown).toEqual(['0.5', '[0, 0, 9]', "'A'"]);
});
