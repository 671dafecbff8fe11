import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled, startRun } from '../testing/tiers.ts';

it('recurses a million deep', () => {
  const run = startRun(
    'function Depth(n: integer): integer; begin if n = 0 then Depth := 0 else Depth := Depth(n - 1) + 1 end; begin Write(Depth(1000000)) end.',
  );
  run.settle(Infinity);
  expect(run.machine.console.transcript).toBe('1000000');
});

it('stops an endless recursion where the interpreter does', () => {
  const source =
    'procedure Down(n: integer); var a: array[1..60] of real; begin\nDown(n + 1) end; begin Down(0) end.';
  expect(compiledOutput(source)).toBe('2: stack overflow: does the recursion ever end?');
});

it('shows the calls that led to an error, inlined or not', () => {
  const source = `var a: array[1..2000] of integer; i: integer;
    function Item(k: integer): integer; begin Item := a[k] end;
    function Twice(k: integer): integer; begin Twice := Item(k) + Item(k + 1) end;
    begin for i := 1 to 2000 do a[i] := Twice(i) end.`;
  const { details } = expectSameCompiled(source).compiled.process.failure;
  expect(details.slice(2).map(({ en }) => en)).toEqual([
    'in Item(k = 2001), a.pas:2',
    'in Twice(k = 2000), a.pas:3',
    'in a.pas, a.pas:4',
  ]);
});

it('sees what a callee does to globals, to its parent and through references', () => {
  const source = `var total, scale: real; i: integer;
    procedure Grow; begin scale := scale + 1 end;
    procedure Outer(var sum: real); var own: real; k: integer;
      procedure Inner; begin own := own + scale end;
    begin own := 0; for k := 1 to 10 do begin Inner; sum := sum + own end end;
    begin for i := 1 to 400 do begin Grow; Outer(total); total := total - scale end; Write(total:0:0) end.`;
  expect(compiledOutput(source)).toBe(String((54 * 400 * 401) / 2));
});

it('goes on when a call that always went to one routine goes to another', () => {
  const source = `type TShape = class function Sides: integer; virtual; end; TSquare = class(TShape) function Sides: integer; override; end;
    function TShape.Sides: integer; begin Result := 0 end; function TSquare.Sides: integer; begin Result := 4 end;
    var shapes: array[0..1] of TShape; i, sum: integer;
    begin shapes[0] := TShape.Create; shapes[1] := TSquare.Create;
    for i := 1 to 20000 do Inc(sum, shapes[Ord(i > 5000) * i mod 2].Sides); Write(sum) end.`;
  expect(compiledOutput(source)).toBe('30000');
});

it('keeps a loop compiled though it now and then calls a routine with a large frame', () => {
  const source = `var i, j, sum: integer;
    procedure Count; var seen: array[1..5000] of integer; begin seen[i] := 1; sum := sum + seen[i] end;
    begin for i := 1 to 3000 do begin for j := 1 to 200 do sum := sum xor j; Count end; Write(sum > 0) end.`;
  expect(compiledOutput(source)).toBe('TRUE');
});

it('calls inlined routines at each depth near the end of a segment of the stack', () => {
  const source = `function Twice(n: integer): integer; var a: array[1..20] of integer; begin a[20] := n; Twice := a[20] + n end;
    function Sum(depth: integer): integer; var i, s: integer;
    begin s := 0; for i := 1 to 60 do s := s + Twice(i); if depth > 1 then s := s + Sum(depth - 1); Sum := s end;
    begin Write(Sum(1000)) end.`;
  expect(compiledOutput(source)).toBe('3660000');
});

it('gives zero for a result that is never set', () => {
  const source = `function Even(n: integer): boolean; begin if not Odd(n) then Even := True end;
    var i, count: integer; begin for i := 1 to 2000 do if Even(i) then Inc(count); Write(count) end.`;
  expect(compiledOutput(source)).toBe('1000');
});

it('waits for input deep inside compiled calls', () => {
  const source = `function Sum(depth: integer): integer; var n: integer;
    begin if depth = 0 then Sum := 0 else begin Read(n); Sum := n + Sum(depth - 1) end end; begin Write(Sum(100)) end.`;
  const run = startRun(source, 'at once');
  const { piped } = run.process.vm.host;
  piped.closed = false;
  for (let n = 1; run.settle(Infinity) && run.status === 'waiting'; n += 2) {
    piped.text += `${n} ${n + 1}\n`;
    run.rouse();
  }
  expect(run.machine.console.transcript).toBe('5050');
});

it("lets a timer's handler break into a compiled loop at the same statements", () => {
  const source = `uses Timers; var n, seen: integer;
    procedure Look; begin seen := seen + n mod 1000 end;
    begin Timer.Create(10, Look).Start; while n < 300000 do n := n + 1; Write(seen > 0) end.`;
  expect(compiledOutput(source, { dialect: 'abc' })).toBe('True');
});
