import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blocks, filled } from '../testing/generated.ts';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

const NODES = `type P = ^Node; Node = record n: integer; next: P end;
  var last, first: P;`;
const TWO_NODES = 'New(last); last^.n := 2; New(first); first^.n := 1; first^.next := last;';

it.each([
  ['after it is written', 'Result := a^.n; a := a^.next^.next; Inc(Result, a^.n)'],
  [
    'where only one of two ways has checked it',
    'a := a^.next^.next; if k < 0 then Result := a^.n; Result := a^.n',
  ],
  [
    'where one of two ways has written it',
    'Result := a^.n; if k < 0 then Result := 0 else a := nil; Result := a^.n',
  ],
  ['in a loop that writes it', 'Result := a^.n; while True do begin Inc(Result, a^.n); a := a^.next end'],
])('checks a pointer anew %s', (_, body) => {
  const source = `uses SysUtils; ${NODES}
    function Walk(a: P; k: integer): integer; begin ${body} end;
    var i, errors: integer;
    begin ${TWO_NODES} for i := 1 to 50 do try Walk(first, i) except Inc(errors) end; Write(errors) end.`;
  expect(expectSameCompiled(source).compiled.machine.console.transcript).toBe('50');
});

it('follows an address that a wide integer holds', () => {
  const source = `${NODES}
    function Both(address: cardinal): integer; begin Result := P(address)^.n + P(address)^.next^.n end;
    var i, sum: integer;
    begin ${TWO_NODES} for i := 1 to 3000 do Inc(sum, Both(cardinal(first))); Write(sum) end.`;
  expect(compiledOutput(source)).toBe('9000');
});

it('shows a handler the variables as they were at the error, inside an inlined routine too', () => {
  const source = `uses SysUtils;
    function Share(whole, parts: integer): integer; begin whole := whole + 1; Result := whole div parts end;
    function Tried(k: integer): int64;
    var small: integer; wide: int64; x: real;
    begin
      try small := k + 1; wide := int64(k) shl 50; x := k / 2; small := Share(small, k mod 1000); Result := 0
      except Result := small + wide shr 50 + Round(x) end
    end;
    var i: integer; sum: int64;
    begin for i := 1 to 3000 do Inc(sum, Tried(i)); Write(sum) end.`;
  expect(compiledOutput(source)).toBe(String(2.5 * (1000 + 2000 + 3000) + 3));
});

const number = fc.constantFrom('a', 'b', 'c', 'Result');
const pointer = fc.constantFrom('x', 'y');

const block = blocks((inner) => [
  filled([number, number, number], (to, one, other) => `${to} := (${one} * 3 + ${other}) mod 7`),
  filled([number, pointer], (to, from) => `${to} := ${from}^.n`),
  filled([pointer, pointer], (to, from) => `${to} := ${from}^.next`),
  filled([pointer, fc.constantFrom('first', 'x', 'y')], (to, from) => `${to} := ${from}`),
  filled([number, number, pointer], (to, one, from) => `${to} := Small(${one}, ${from})`),
  filled([number, inner, inner], (test, yes, no) => `if Odd(${test}) then ${yes} else ${no}`),
  filled([inner], (body) => `repeat ${body}; Inc(rounds) until rounds mod 3 = 0`),
  filled([inner], (body) => `try ${body} except Write(a, b, c, Result) end`),
]);

it('keeps variables and checks pointers as the interpreter does, in generated routines', () => {
  const property = fc.property(block, (body) => {
    const { compiled } = expectSameCompiled(`uses SysUtils; ${NODES}
      function Small(k: integer; z: P): integer; begin k := k + 1; Result := 6 div (k mod 5); Inc(Result, z^.n + k) end;
      function Tested(a, b: integer; x, y: P): integer;
      var c, rounds: integer;
      begin try ${body} finally Write(a, b, c, Result, ' ') end end;
      var i: integer;
      begin ${TWO_NODES} for i := 1 to 30 do try Tested(i mod 7, i, first, last) except Write('!') end end.`);
    expect(compiled.process.failure).toBeUndefined();
  });
  fc.assert(property, { numRuns: 30 });
});
