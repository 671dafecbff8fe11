import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

const FAIL = `uses SysUtils; procedure Fail(when: boolean); begin if when then raise Exception.Create('x') end;`;
const outputOf = (...args) => expectSameCompiled(...args).compiled.machine.console.transcript;

it('catches what the last call inside a try raises, and not what the calls beside it do', () => {
  const source = `${FAIL} var i: integer; begin for i := 1 to 3 do
    try Fail(i = 1); try Fail(i = 2) except Write('inner ') end; Fail(i = 3) except Write('outer ') end end.`;
  expect(outputOf(source)).toBe('outer inner outer ');
});

it('is outside a try while its finally runs for a break, and inside it again past the break', () => {
  const source = `${FAIL} var i: integer; begin for i := 1 to 2 do
    try while True do try if i = 1 then Break; Fail(True) finally Write('finally '); Fail(True) end
    except Write('caught ') end end.`;
  expect(outputOf(source)).toBe('finally caught finally caught ');
});

it('unwinds through several segments of the stack, again and again', () => {
  const source = `${FAIL} var i, caught: integer;
    function Down(n: integer): integer; begin Fail(n = 0); Down := Down(n - 1) + 1 end;
    function Middle(n: integer): integer;
    begin if n > 0 then Middle := Middle(n - 1) + 1 else try Middle := Down(3000) except Inc(caught); Middle := 0 end end;
    begin for i := 1 to 20 do Write(Middle(100 * i) div 100); Write(' ', caught) end.`;
  expect(outputOf(source)).toBe('1234567891011121314151617181920 20');
});

it('runs a try in each round of a loop as compiled code', () => {
  const source = `uses SysUtils; var i, sum: integer; begin for i := 1 to 20000 do
    try try sum := sum + 1 div (i mod 10000) finally Inc(sum) end except sum := sum + 1000000 end; Write(sum) end.`;
  expect(compiledOutput(source)).toBe('2020002');
});

it('tells the values of its own round when an error is raised again that was caught many times', () => {
  const source = `uses SysUtils; var i: integer; function Number(text: string): integer; begin
    Number := StrToInt(text) end;
    begin for i := 1 to 900 do try Number('z' + IntToStr(i)) except if i = 900 then raise end end.`;
  const { details } = expectSameCompiled(source).compiled.process.failure;
  expect(details.map(({ en }) => en).slice(1, 3)).toEqual([
    "where text = 'z900'",
    "in Number(text = 'z900'), a.pas:2",
  ]);
});

const failedLine = (source) => expectSameCompiled(source).compiled.process.failure.line;

it('reports the exception that stops the program, and not one that was handled on its way', () => {
  const source = `${FAIL} var zero: integer; begin try
    Write(1 div zero)
    finally try Fail(true) except end end end.`;
  expect(failedLine(source)).toBe(2);
});

it.each([
  ['has no arm for it', 'on EConvertError do Write(1)'],
  ['raises it again', 'on EDivByZero do raise'],
  ['raises it again from a try of its own', 'try raise finally Write(1) end'],
])('reports where an exception began if a handler %s', (_, handler) => {
  const source = `uses SysUtils; var zero: integer; begin try
    Write(1 div zero)
    except ${handler} end end.`;
  expect(failedLine(source)).toBe(2);
});
