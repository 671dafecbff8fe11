import { expect, it } from 'vitest';
import { outputOf } from '../testing/run.ts';

const OVERWRITE =
  'procedure Overwrite; var a: array[1..50] of integer; i: integer; begin for i := 1 to 50 do a[i] := -1 end;';

it('keeps the variables of a routine that has returned for its nested one', () => {
  const source = `type F = function: integer; var a, b: F; ${OVERWRITE}
    function Counter(start: integer): F;
    var name: string;
      function Next: integer; begin Inc(start); Write(name); Result := start end;
    begin Str(start, name); name := name + ':'; Result := Next end;
    begin a := Counter(10); b := Counter(20); Overwrite; Write(a(), ' '); Write(b(), ' '); Write(a()) end.`;
  expect(outputOf(source)).toBe('10:11 20:21 10:12');
});

it('keeps every enclosing scope, and shares it with the routine while that still runs', () => {
  const source = `var kept: procedure; ${OVERWRITE}
    procedure Outer(x: integer);
      procedure Middle(y: byte);
        procedure Inner; begin Inc(x, y); Write(x, ' ') end;
      begin kept := Inner end;
    begin Middle(5); Overwrite; kept; x := x * 2 end;
    begin Outer(1); Overwrite; kept end.`;
  expect(outputOf(source)).toBe('6 17 ');
});

it('gives each level of a recursion its own variables', () => {
  const source = `var all: array[1..3] of procedure; i: integer;
    procedure Down(n: integer);
      procedure Show; begin Write(n) end;
    begin all[n] := Show; if n > 1 then Down(n - 1) end;
    begin Down(3); for i := 1 to 3 do all[i] end.`;
  expect(outputOf(source)).toBe('123');
});

it("keeps a method's object for its nested routine", () => {
  const source = `type T = class n: integer; procedure Hook; end; var kept: procedure; o: T; ${OVERWRITE}
    procedure T.Hook; procedure Show; begin Write(n) end; begin kept := Show end;
    begin o := T.Create; o.n := 8; o.Hook; o := nil; Overwrite; kept end.`;
  expect(outputOf(source)).toBe('8');
});

it('keeps an array parameter as it was when the caller goes on to resize it', () => {
  const source = `type T = array of integer; var kept: procedure; a: T;
    procedure Hook(x: T); procedure Show; begin Write(Length(x)) end; begin kept := Show end;
    begin SetLength(a, 4); Hook(a); SetLength(a, 3); kept end.`;
  expect(outputOf(source)).toBe('4');
});

it('lays a variable out in its own bytes once its address is taken', () => {
  const source = `var w: word; p: ^byte; procedure Bump(var x: word); begin Inc(x) end;
    begin w := $12FF; Bump(w); p := Pointer(@w); Write(p^, ' '); p^ := 7; Write(w) end.`;
  expect(outputOf(source)).toBe('0 4871');
});
