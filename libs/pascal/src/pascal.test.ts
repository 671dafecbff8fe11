import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { placedMessage } from 'pc2005/base';
import { Run } from 'pc2005/machine';
import { describe, expect, it } from 'vitest';
import { pascalProgram } from './api/program.ts';
import { errorsOf, folderWithTexts, outputOf, runSource } from './testing/run.ts';

describe('compile errors', () => {
  it.each([
    ["begin Writln('x') end.", '1:7: unknown name "Writln"; did you mean "WriteLn"?'],
    [
      'var a: integer; begin а := 1 end.',
      '1:23: unknown name "а": it has Russian letters in place of Latin ones',
    ],
    ['uses CRT; var a: ClrScr; begin end.', '1:18: "ClrScr" is not a type'],
    ['begin ClrScr end.', '1:7: "ClrScr" is in the unit CRT: add "uses CRT;"'],
    [
      'var a: integer; begin a := 1 / 2 end.',
      '1:30: expected integer here, but this is real; use Round, Trunc or div',
    ],
    ['begin if True then Exit; else Exit end.', '1:24: there must be no ";" before else'],
    ['var a: byte; begin a = 1 end.', '1:22: assignment is written ":=", not "="'],
    ['begin\n  WriteLn(1)\n  WriteLn(2)\nend.', '3:3: expected ";", but found "WriteLn"'],
    ['var a: array[1..3] of byte; begin a[4] := 0 end.', '1:37: index 4 is outside 1..3'],
    ['const c = 1; begin c := 2 end.', '1:20: this cannot be changed: a variable is needed here'],
    ['begin Break end.', '1:7: Break belongs inside a loop'],
    ['uses Graph3; begin end.', '1:6: not supported: the unit Graph3'],
    ['type C = partial class end; begin end.', '1:10: not supported: partial class'],
    ['begin var f := x -> x end.', '1:16: the type of "x" cannot be told; write it so: (x: integer) -> …'],
    ['var a: array[1..100000, 1..100000] of byte; begin end.', '1:8: too much data: the limit is 200 MB'],
    [
      `begin WriteLn(${'('.repeat(10_000)}1${')'.repeat(10_000)}) end.`,
      '1:414: nested deeper than the limit of 400 levels',
    ],
  ])('%# names the place and the cause', (source, message) =>
    expect(errorsOf(source)).toEqual([`a.pas:${message}`]),
  );

  it('places an error in a unit', () => {
    expect(
      errorsOf('uses U; begin end.', { 'u.PAS': 'unit U; interface procedure P; implementation end.' }),
    ).toEqual(['U.pas:1:29: "P" is declared, but has no body']);
  });

  it('gives a program or a placed error for any damage to a listing, and a program runs', () => {
    const programs = ['classes', 'control', 'data', 'text'].flatMap((name) =>
      readFileSync(`tools/oracle/programs/${name}.pas`, 'utf8')
        .split(/^\/\/\/\/.*/m)
        .slice(1),
    );
    const damage = fc.array(
      fc.tuple(fc.nat(), fc.nat(), fc.option(fc.string({ maxLength: 3 }), { freq: 2 })),
      { minLength: 1, maxLength: 2 },
    );
    fc.assert(
      fc.property(fc.constantFrom(...programs), damage, (source, edits) => {
        const words = source.match(/\w+|:=|'[^']*'|\S/g);
        for (const [to, from, text] of edits) words[to % words.length] = text ?? words[from % words.length];
        const errors = errorsOf(words.join(' '));
        for (const error of errors) expect(error).toMatch(/^a\.pas:\d+:\d+: \S/);
        if (errors.length === 0)
          new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': words.join(' ') }))).runUntil(5);
      }),
      { numRuns: Number(process.env.PC2005_FUZZ_RUNS ?? 2000) },
    );
  });
});

describe('run-time errors', () => {
  const failureOf = (source) => runSource(source).process.failure;

  it('shows the line, its values and the call stack', () => {
    const failure = failureOf(
      'var a: array[1..2] of byte;\nprocedure P(k: integer);\nbegin a[k] := 1 end;\nbegin P(1); P(3) end.',
    );
    expect([placedMessage(failure, 'en'), ...failure.details.map(({ en }) => en)]).toEqual([
      'a.pas:3:7: index 3 is outside 1..2',
      'begin a[k] := 1 end;',
      'where a = [1, 0], k = 3',
      'in P(k = 3), a.pas:3',
      'in a.pas, a.pas:4',
    ]);
  });

  it('gives no value for a file, which has none to show', () => {
    const { details } = failureOf("var f: text; s: string;\nbegin s := 'no.txt';\nReset(f, s) end.");
    expect(details[1].en).toBe("where s = 'no.txt'");
  });

  it.each([
    ['var a: array[1..2] of byte; i: integer; begin i := 2; a[i + 1] := 0 end.', 'index 3 is outside 1..2'],
    ['procedure P; begin P end; begin try P except end end.', 'stack overflow'],
    ['var a: array of real; begin SetLength(a, 2000000000) end.', 'out of memory'],
    ["var s: string; begin s := 'x'; while True do s := s + s end.", 'a string is limited'],
    ["var f: text; begin Assign(f, '..\\secret'); Reset(f) end.", 'only its own folder'],
    ['{$Q+} var i: integer; begin i := MaxInt; i := i + 1 end.', 'overflow: 2147483648'],
  ])('ends %s with a clear error', (source, words) => expect(failureOf(source).phrase.en).toContain(words));

  it('leaves an endless loop busy at the time limit', () => {
    const run = new Run(
      pascalProgram('a.pas', folderWithTexts({ 'a.pas': 'label 1; begin 1: goto 1 end.' })),
    );
    expect([run.settle(50), run.timeMs]).toEqual([false, 50]);
  });
});

describe('the dialect', () => {
  it("takes PascalABC.NET's everyday forms, and writes as it does", () => {
    const source = `begin var s := 0.5; for var i := 1 to 3 do s += i; loop 2 do Print(s); var (a, b) := (1, 'x');
      var m := new integer[2]; foreach var v in m do Print(v + a); Println(b + 2, m, m.Length > 1, $'{s * 2}') end.`;
    expect(outputOf(source)).toBe('6.5 6.5 1 1 x2 [0,0] True 13\n');
  });

  it('chooses between two values', () => {
    expect(outputOf("begin var n := 3; Print(n > 2 ? 1 : 0.5, if n > 5 then 'a' else 'bc') end.")).toBe(
      '1 bc ',
    );
  });

  it("keeps GraphABC's window when CRT is named after it", () => {
    expect(
      outputOf('uses GraphABC, CRT; begin Window.Width := 300; Window(1, 1, 20, 5); Write(WindowWidth) end.'),
    ).toBe('300');
  });

  it('counts Cyrillic in Windows-1251 characters', () => {
    expect(
      outputOf(
        "uses SysUtils; var s: string; begin s := 'ёж'; s[2] := AnsiUpperCase(s)[2]; WriteLn(s, Length(s), Ord('А'), Chr(255), s[2] in ['А'..'Я']) end.",
      ),
    ).toBe('ёЖ2192яTRUE\n');
  });

  it('initialises units in order, lets implementations use each other, and reads a listing from a web page', () => {
    const unit = (own, other) =>
      `unit ${own}; interface const ${own}N = '${own}'; implementation uses ${other}; initialization Write(${other}N) finalization Write('-') end.`;
    expect(
      outputOf('uses\u00a0U;\rbegin Write(U.UN) end.', { 'U.pas': unit('U', 'V'), 'V.pas': unit('V', 'U') }),
    ).toBe('UVU--');
  });

  it('scrolls inside a CRT window, and gives an arrow as two bytes', () => {
    const run = runSource(
      "uses CRT; begin Window(3, 2, 6, 3); TextColor(Red); Write('abcdefghi', Ord(ReadKey), Ord(ReadKey)) end.",
      {},
      ['ArrowUp'],
    );
    expect(run.machine.console.text()).toBe('\n  i072');
  });

  it('calls event handlers while the main program is busy', () => {
    const source =
      'uses GraphABC; var n: integer; procedure Down(key: integer); begin n := key end; begin OnKeyDown := Down; repeat until n > 0; OnKeyDown := nil end.';
    expect(runSource(source, {}, ['ArrowLeft'])).toMatchObject({ status: 'exited', timeMs: 11 });
  });

  it('hides drawing until Redraw, and draws a saved picture', () => {
    const source = `uses GraphABC; begin SetWindowSize(4, 1); SetPixel(0, 0, clRed); SaveWindow('p.bmp'); LockDrawing;
      Picture.Create('p.bmp').Draw(1, 0); Redraw; SetPixel(2, 0, clBlue) end.`;
    expect([0, 1, 2].map((x) => runSource(source).machine.frame().get(x, 0))).toEqual([255, 255, 0xffffff]);
  });
});
