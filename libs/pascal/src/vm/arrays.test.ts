import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runSource } from '../testing/run.ts';

/** Each way that a variable can hold an array. */
const NAMES = ['a', 'b', 'r.v', 'q.v', 'm[0]', 'm[1]'];
const name = fc.constantFrom(...NAMES);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constant('resize'), to: name, length: fc.integer({ min: 1, max: 9 }) }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('write'), to: name }) },
  fc.record({ kind: fc.constantFrom('assign', 'pass', 'copy'), to: name, from: name }),
  fc.record({ kind: fc.constantFrom('record', 'rows') }),
);

/** Does a step to the model, where `SetLength` always makes a new array, and gives its Pascal. */
function perform(held, { kind, to, from, length }, number) {
  switch (kind) {
    case 'resize':
      held[to] = Array.from({ length }, (_, index) => held[to][index] ?? 0);
      return `SetLength(${to}, ${length})`;
    case 'write':
      held[to].fill(number, -1);
      return `if ${to} <> nil then ${to}[High(${to})] := ${number}`;
    case 'record':
      held['q.v'] = held['r.v'];
      return 'q := r';
    case 'rows':
      held.a = held['m[1]'];
      return 'a := Copy(m, 0, 2)[1]';
    case 'copy':
      held[to] = [...held[from]];
      return `${to} := Copy(${from}, 0, 99)`;
    default:
      held[to] = held[from];
      return kind === 'pass' ? `${to} := Same(${from})` : `${to} := ${from}`;
  }
}

it('never lets SetLength change an array that another variable refers to', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const held = Object.fromEntries(NAMES.map((each) => [each, []]));
      const statements = steps.map((each, number) => perform(held, each, number + 1));
      const { a, b, r, q, m } =
        runSource(`type T = array of integer; var a, b: T; r, q: record v: T end; m: array of T;
        function Same(x: T): T; begin Result := x end;
        begin SetLength(m, 2); ${statements.join('; ')} end.`).process.state();
      expect([a, b, r.v, q.v, ...m]).toEqual(NAMES.map((each) => held[each]));
    }),
  );
});

it('moves a growing array only now and then, though it is passed to a routine', () => {
  const source = `type T = array of integer; var a: T; i, moves: integer; first: Pointer;
    function Last(x: T): integer; begin Result := x[High(x)] end;
    begin for i := 1 to 30000 do begin SetLength(a, i); Last(a); if first <> @a[0] then Inc(moves); first := @a[0] end end.`;
  expect(runSource(source).process.state().moves).toBeLessThan(60);
});
