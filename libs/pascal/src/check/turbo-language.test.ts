import { placedMessage } from 'pc2005/base';
import { Run } from 'pc2005/machine';
import { describe, expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { pascalProgram } from '../api/program.ts';
import { globalsOf } from '../inspect/scopes.ts';
import { errorsOf, folderWithTexts, outputOf, runSource } from '../testing/run.ts';

const failureOf = (...args) => placedMessage(runSource(...args).process.failure, 'en');

describe('machine code', () => {
  const routines = `{$L fast.obj}
procedure Video(mode: byte); assembler;
asm mov al, mode { the end } int 10h; db "end"; jmp @end
@end: end;
procedure Quiet; inline($FA/$FB);
function Fast(x: word): word; far; external;
procedure Tick; interrupt; begin inline($9C/>Tick) end;
`;
  it('compiles, and does no harm until it is called', () =>
    expect(outputOf(`${routines} begin Write('fine') end.`)).toBe('fine'));

  it.each([
    ['Video(3)', 'a.pas:3:1: not supported: assembler in Video'],
    ['Quiet', 'a.pas:5:18: not supported: assembler in Quiet'],
    ['Fast(1)', 'a.pas:6:36: not supported: calling the external routine Fast'],
  ])('fails in its own place at %s', (call, message) =>
    expect(failureOf(`${routines} begin ${call} end.`)).toBe(message),
  );
});

describe('an included file', () => {
  const unit = 'unit U; interface procedure Go(n: integer); implementation {$I parts\\Body.inc} end.';
  const files = { 'U.pas': unit, 'parts/Body.inc': 'procedure Go;\nbegin\n  Write(6 div n)\nend;' };

  it('may hold the body of a routine of its unit', () =>
    expect(outputOf('uses U; begin Go(2) end.', files)).toBe('3'));

  it('ends at a Ctrl+Z that starts a line', () =>
    expect(outputOf('begin {$I b} end.', { 'b.pas': "Write(Ord('\x1a'))\r\n\x1a\0 { junk" })).toBe('26'));

  it('is named by a run-time error', () =>
    expect(failureOf('uses U; begin Go(0) end.', files)).toBe(
      'parts/Body.inc:3:3: division by zero: 6 div 0',
    ));

  it('is named by a compile error', () =>
    expect(errorsOf('begin {$I b} end.', { 'b.pas': '\n  x := 1' })).toEqual([
      'b.pas:2:3: unknown name "x"',
    ]));

  it('travels with a recording', () => {
    const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': 'uses U; begin end.', ...files }));
    expect(program.usedFiles().map(({ path }) => path)).toContain('parts/Body.inc');
  });

  it('shares its switches and defines, and is skipped under a false condition', () =>
    expect(
      outputOf('{$I d.inc} {$ifndef A} {$I none} {$endif} begin Write(n) end.', {
        'd.inc': '{$define A} const n = 5;',
      }),
    ).toBe('5'));

  it.each([
    [{}, 'a.pas:1:7: the file b.inc to include is missing'],
    [
      { 'b.inc': '{$I b.inc}' },
      'b.inc:1:1: {$I} files are nested deeper than 15 levels; does b.inc include itself?',
    ],
  ])('is refused when it is missing or endless', (others, message) =>
    expect(errorsOf('begin {$I b.inc} end.', others)).toEqual([message]),
  );
});

describe('raw bytes', () => {
  it.each([
    ['Move(a, b[2], 4)', 'Move runs past the end of the variable'],
    ['FillChar(b[3], 3, 0)', 'FillChar runs past the end of the variable'],
    ["s := 'ab'; Move(a, s[2], 4)", 'Move runs past the end of the variable'],
    ['GetMem(p, 4); Move(a, p^, MaxInt)', 'a pointer leads outside the memory'],
    ['Move(a, p^, 1)', 'access through nil: the object or variable was never created'],
  ])('are guarded in %s', (statement, message) =>
    expect(
      failureOf(`var a, b: array[1..4] of byte; s: string; p: pointer; begin ${statement} end.`),
    ).toContain(message),
  );

  it('have no value without a cast', () =>
    expect(errorsOf('procedure P(var x, y); begin x := y end; begin end.')[0]).toContain('untyped'));

  it("reach the console through 'con'", () =>
    expect(outputOf("var f: text; begin Assign(f, 'CON'); Rewrite(f); Write(f, 1); Close(f) end.")).toBe(
      '1',
    ));
});

it("shows the debugger an object as the heir that it is, with its ancestor's fields first", () => {
  const { process } =
    runSource(`type A = object x: byte; constructor Init; end; B = object(A) y: byte end; PB = ^B;
    constructor A.Init; begin x := 1 end; var p: ^A; begin p := New(PB, Init); PB(p)^.y := 2 end.`);
  const [{ target }] = globalsOf(process.vm);
  expect([target.type, target.text]).toEqual(['B', '(x: 1; y: 2)']);
  expect(process.state()).toEqual({ p: { x: 1, y: 2 } });
});

it("leaves an object its own methods when it is assigned an heir's fields", () =>
  expect(
    outputOf(`type A = object x: byte; constructor Init; procedure Say; virtual; end;
      B = object(A) procedure Say; virtual; end;
      constructor A.Init; begin end; procedure A.Say; begin Write('A', x) end; procedure B.Say; begin Write('B', x) end;
      procedure Copy(var target: A; source: A); begin source.Say; target := source end;
      var one: A; two, three: B;
      begin one.Init; two.Init; three.Init; two.x := 2; one := two; one.Say; Copy(three, two); three.Say end.`),
  ).toBe('A2A2B2'));

describe('a name too long for DOS', () => {
  const reader =
    "{$mode tp} var f: text; s: string; begin Assign(f, 'students1.text'); Reset(f); Read(f, s); Write(s) end.";

  it('finds the unit and the included file that were cut to eight letters', () =>
    expect(
      outputOf('uses MouseTools; begin {$I greetings.inc} end.', {
        'MOUSETOO.PAS': 'unit MouseTools; interface const n = 7; implementation end.',
        'GREETING.INC': 'Write(n)',
      }),
    ).toBe('7'));

  it('finds such a data file', () => expect(outputOf(reader, { 'STUDENTS.TEX': 'short' })).toBe('short'));

  it('needs no extension after its dot', () =>
    expect(outputOf(reader.replace('students1.text', 'marks.'), { MARKS: 'bare' })).toBe('bare'));

  it('prefers the whole name', () =>
    expect(outputOf(reader, { 'STUDENTS.TEX': 'short', 'students1.text': 'whole' })).toBe('whole'));
});

describe('a file named as a unit of the library', () => {
  const user = 'uses Graph; begin Write(VGA, SizeOf(integer)) end.';

  it.each([
    ['a program', '{ unit } uses Graph; begin end.'],
    ['a broken draft', "program Graph; begin Write('"],
  ])('does not hide it if it is %s', (_, text) => expect(outputOf(user, { 'GRAPH.PAS': text })).toBe('92'));

  it('may be the program itself', () => {
    const run = new Run(pascalProgram('graph.pas', folderWithTexts({ 'graph.pas': user })));
    run.settle(100);
    expect(run.machine.console.written).toBe('92');
  });

  it('hides it if it is a unit', () =>
    expect(
      outputOf(user, {
        'GRAPH.PAS': '{ mine } // all\n(* * *) UNIT Graph; interface const VGA = 1; implementation end.',
      }),
    ).toBe('14'));

  it('is still called a program under any other name', () =>
    expect(errorsOf('uses Draw; begin end.', { 'Draw.pas': 'begin end.' })).toEqual([
      expect.stringContaining('Draw.pas is a program, not a unit'),
    ]));
});

describe('an array of one element', () => {
  const types = 'type A = array[1..1] of byte; var p: ^A; v: A; i: integer;';

  it.each([
    ['as a variable', `${types} begin i := 2; v[i] := 0 end.`],
    ['under {$R+}', `{$R+} ${types} begin GetMem(p, 9); i := 2; p^[i] := 0 end.`],
  ])('keeps its bounds %s', (_, source) => expect(failureOf(source)).toMatch('index 2 is outside 1..1'));
});

describe('a real in a typed file', () => {
  const types = '{$mode tp} type R = record n: integer; price: real; d: double end; var f: file of R; a: R;';
  const bytesIn = (type) =>
    outputOf(`${types} type T = ${type}; var g: file of T; x: T; b: file of byte;
      begin Assign(g, 'a.dat'); Rewrite(g); Write(g, x); Close(g); Assign(b, 'a.dat'); Reset(b); Write(FileSize(b)) end.`);

  it('is read as Turbo Pascal wrote it', () => {
    const record = [7, 0, 0x82, 0, 0, 0, 0, 0xa0, 0, 0, 0, 0, 0, 0, 0xf0, 0x3f];
    expect(
      outputOf(
        `${types} begin Assign(f, 'a.dat'); Reset(f); Seek(f, 1); Read(f, a); Write(FileSize(f), a.n, a.price:5:1, a.d:4:1) end.`,
        { 'a.dat': Uint8Array.from([...record, ...record]) },
      ),
    ).toBe('27 -2.5 1.0');
  });

  it('still equals the numeral that it was made from', () =>
    expect(
      outputOf(`${types} begin Assign(f, 'a.dat'); Rewrite(f); a.price := 12.3; Write(f, a);
        a.price := 0; Reset(f); Read(f, a); Write(a.price = 12.3) end.`),
    ).toBe('TRUE'));

  it.each([
    ['real', '6'],
    ['array[1..2] of R', '32'],
    ['record case boolean of true: (r: real); false: (b: byte) end', '8'],
  ])('makes %s take %s bytes', (type, bytes) => expect(bytesIn(type)).toBe(bytes));
});

describe('what a DOS program sets up', () => {
  it('includes a handler for the heap and the saved vectors', () =>
    expect(
      outputOf(`uses Dos; function Full(size: word): integer; far; begin Full := 1 end;
        begin HeapError := @Full; SetIntVec($1B, SaveInt1B); Write(Test8086) end.`),
    ).toBe('2'));

  it("may name Free Pascal's Graph and CRT", () =>
    expect(outputOf('uses ptcGraph, ptcCRT; begin Write(VGA, WhereX, SizeOf(integer)) end.')).toBe('922'));
});

describe('the guess of Turbo Pascal', () => {
  const inDos = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const frame = 'uses CRT; begin Write(#201#205#187) end.';
  const dos = inDos("begin Write('\x8f\xe0\xa8\xa2\xa5\xe2') end.");
  const dialectOf = (source, keepsFirstRules) =>
    compile('a.pas', folderWithTexts({ 'a.pas': source }), false, undefined, keepsFirstRules).choice.dialect;

  it.each([
    ['type T = object end; begin end.', 'turbo', 'turbo'],
    ['var a: word; b: byte absolute a; begin end.', 'turbo', 'turbo'],
    [frame, 'turbo', 'delphi'],
    ['uses CRT; begin Write(Chr(219)) end.', 'turbo', 'delphi'],
    [dos, 'turbo', 'delphi'],
    ['uses CRT; begin Write(#205#224) end.', 'delphi', 'delphi'],
    ['uses SysUtils; type T = object end; begin end.', 'delphi', 'delphi'],
    ['var a: array of word; b: pointer absolute a; begin end.', 'delphi', 'delphi'],
    ["var s, t: string; begin s := 'a'; s[2] := 'b'; s[0] := #2; Write(s) end.", 'turbo', 'delphi'],
    ["var s: string; begin s := ''; s[1] := 'a'; Write(s[1]) end.", 'turbo', 'delphi'],
    ["var s: string; begin Read(s); s[1] := 'a' end.", 'delphi', 'delphi'],
    ["procedure P(var s: string; n: byte); begin s[1] := 'a' end; begin end.", 'delphi', 'delphi'],
    ["var s: array[0..1] of string; begin s[0] := 'a' end.", 'delphi', 'delphi'],
    [
      'var s: string; procedure P; var s: array[0..1] of byte; begin s[0] := 1 end; begin end.',
      'delphi',
      'delphi',
    ],
    ["var s: string = 'b'; begin s[1] := 'a' end.", 'delphi', 'delphi'],
    ['var port: word; begin port := 1 end.', 'delphi', 'delphi'],
  ])('takes %s for %s, and in a first script for %s', (source, now, first) =>
    expect([dialectOf(source, false), dialectOf(source, true)]).toEqual([now, first]),
  );

  it('leaves a first script its Windows characters', () => {
    const folder = folderWithTexts({ 'a.pas': "{$mode tp} begin Write(Ord('А')) end." });
    const outputs = [true, false].map((keepsFirstRules) => {
      const run = new Run(pascalProgram('a.pas', folder, { keepsFirstRules }));
      run.settle(100);
      return run.machine.console.transcript;
    });
    expect(outputs).toEqual(['192', '128']);
  });
});

describe('Halt', () => {
  const unit = (last) => ({
    'U.pas': `unit U; interface implementation initialization finalization Write('end'); ${last} end.`,
  });

  it("runs the units' finalisations, but no finally", () =>
    expect(
      outputOf("uses U; begin try Halt(3) finally Write('finally') end end.", unit('Write(ExitCode)')),
    ).toBe('end3'));

  it.each(['', 'Halt'])('ends a finalisation for good after a main program of "%s"', (main) =>
    expect(outputOf(`uses U; begin ${main} end.`, unit("Halt; Write('more')"))).toBe('end'),
  );
});

it('moves a pointer by the word that DOS kept its offset in', () =>
  expect(
    outputOf(
      `{$mode tp} var p: ^byte; all: ^byte; begin GetMem(all, 70000); GetMem(p, 9); p[3] := 7; Inc(word(p), 3); Write(p^) end.`,
    ),
  ).toBe('7'));

it('takes a plus before a text in Turbo Pascal alone', () => {
  const source = "const s = + 'one ' + 'two'; begin Write(s) end.";
  expect(outputOf(`{$mode tp} ${source}`)).toBe('one two');
  expect(errorsOf(`{$mode delphi} ${source}`)).toEqual([expect.stringContaining('cannot be applied')]);
});

it('lets TextAttr count a loop', () =>
  expect(
    outputOf('uses CRT; var s: word; begin for TextAttr := 1 to 3 do s := s * 10 + TextAttr; Write(s) end.'),
  ).toContain('123'));

it('keeps a procedure in a pointer passed by @', () =>
  expect(
    outputOf(`var old: procedure; procedure Hi; begin Write('hi') end;
      procedure Fetch(var p: pointer); begin p := @Hi end; begin Fetch(@old); old end.`),
  ).toBe('hi'));

describe("a unit's name before a name that it does not export", () => {
  const files = {
    'Store.pas': `unit Store; interface procedure Fetch(var n: integer);
      implementation var n: integer; procedure Fetch(var n: integer); begin n := Store.n end; begin n := 8 end.`,
  };
  it('is known inside the unit', () =>
    expect(outputOf('uses Store; var k: integer; begin Fetch(k); Write(k) end.', files)).toBe('8'));

  it('is unknown outside it', () =>
    expect(errorsOf('uses Store; begin Write(Store.n) end.', files)).toEqual([
      expect.stringContaining('unknown name "n"'),
    ]));
});

it('checks the index of an open array that is one variable', () =>
  expect(
    failureOf(`{$mode tp} var a: array[1..3] of byte;
procedure Second(var b: array of byte); begin b[1] := 0 end; begin Second(a[1]) end.`),
  ).toContain('index 1 is outside 0..0'));

it('has three segments of its own for code, data and the stack', () =>
  expect(outputOf('{$mode tp} begin Write((CSeg < DSeg) and (DSeg < SSeg), Mem[DSeg:0]) end.')).toBe(
    'TRUE0',
  ));
