import { Run, deepCopy } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { folderWithTexts, outputOf, runSource } from '../../testing/run.ts';

const MODE_13H = 'r.AX := $13; Intr($10, r);';
const programOf = (source) => pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }));
const unitsOf = (source) => programOf(source).compiled.loader.modules.map(({ file }) => file);

it('comes only to a program that uses it, and leaves a text program its terminal', () => {
  expect(unitsOf('var seg, ptr: byte; begin seg := ptr end.')).toEqual(['<System>', 'a.pas']);
  expect(runSource('begin Mem[$B800:0] := 65 end.').machine.display).toBe('console');
  expect(runSource('uses CRT; begin TextMode(259) end.').machine.display).toBe('graph');
});

it("leaves a program's own Mem and Port to it", () =>
  expect(
    outputOf(
      'var mem, port: array[1..2, 1..2] of byte; begin mem[1, 2] := 4; port[2, 1] := 5; Write(mem[1][2], port[2, 1]) end.',
    ),
  ).toBe('45'));

it('shows what any kind of write puts at $A000', () => {
  const { machine } =
    runSource(`uses Dos; var r: Registers; screen: array[0..199, 0..319] of byte absolute $A000:0; buffer: pointer;
    begin ${MODE_13H} GetMem(buffer, 64000); FillChar(buffer^, 64000, 1); Mem[Seg(buffer^):1] := 2; Move(buffer^, Mem[$A000:0], 64000);
    FillChar(Mem[SegA000:2], 1, 4); screen[0, 3] := 15; MemW[$A000:4] := $2820; Inc(Mem[$A001:0]); ReadLn end.`);
  const colors = [0, 1, 2, 3, 4, 5, 16].map((x) => machine.frame().get(2 * x, 0));
  expect(colors).toEqual([0xaa0000, 0x00aa00, 0x0000aa, 0xffffff, 0xff0000, 0x0000ff, 0x00aa00]);
});

it('turns an address into a segment and an offset, and back', () =>
  expect(
    outputOf(`var a: array[0..99] of longint; p: ^longint; begin a[7] := 70; p := Ptr(Seg(a), Ofs(a) + 28);
      Write(p^, ' ', MemL[Seg(a[7]):Ofs(a[7])], ' ', Seg(Mem[$B800:5]), ' ', Ofs(Mem[$B800:5]), ' ', Ptr(0, 0) = nil) end.`),
  ).toBe('70 70 47104 5 TRUE'));

it('keeps $B800 and the console one screen', () => {
  const run = runSource(`uses CRT; type TScreen = array[1..25, 1..80] of record sign: char; attr: byte end;
    var screen: TScreen absolute $B800:0; saved: TScreen; code, attr: byte;
    begin TextAttr := $9E; Write('Я'); code := Ord(screen[1, 1].sign); attr := screen[1, 1].attr; MemW[$B800:160] := $0701;
    saved := screen; ClrScr; screen := saved; GotoXY(1, 1); InsLine end.`);
  expect([run.process.state().code, run.process.state().attr, run.machine.console.text()]).toEqual([
    159,
    0x9e,
    '\nЯ\n☺',
  ]);
});

it('counts 18.2 ticks a second from midnight, also for a variable that lies there', () =>
  expect(
    runSource(
      `var ticks: longint absolute $40:$6C; first: longint; begin first := MemL[0:$46C]; repeat until ticks = first + 36 end.`,
    ),
  ).toMatchObject({ status: 'exited', timeMs: expect.closeTo(1950, -2) }));

it('empties the keyboard buffer when its pointers are made equal', () => {
  const source = `uses CRT; begin ReadKey; Write(KeyPressed); MemW[$40:$1A] := MemW[$40:$1C]; Write(KeyPressed) end.`;
  expect(outputOf(source, {}, ['KeyA', 'KeyB', 'KeyC'])).toBe('TRUEFALSE');
});

it('tells of Shift, and of an instant press at the port', () => {
  const run = new Run(
    programOf(`begin repeat until Port[$60] = 1; Write(Mem[$40:$17]); repeat until Port[$60] = 129 end.`),
  );
  run.machine.input.key('down', 'ShiftLeft');
  run.machine.input.key('down', 'Escape');
  run.machine.input.key('up', 'Escape');
  expect([run.settle(1000), run.machine.console.written]).toEqual([true, '2']);
});

it('has seventy retraces a second', () => {
  const { machine } = runSource(`var i: integer; begin for i := 1 to 70 do
    begin while Port[$3DA] and 8 <> 0 do; while Port[$3DA] and 8 = 0 do end end.`);
  expect(machine.clock.ms).toBe(1000);
});

it('sounds the speaker through its ports', () =>
  expect(
    runSource(
      'begin Port[$43] := $B6; Port[$42] := Lo(2712); Port[$42] := Hi(2712); Port[$61] := Port[$61] or 3; ReadLn end.',
    ).machine.tone,
  ).toBe(440));

it("has the font in the BIOS's place", () =>
  expect(outputOf(`begin Write(Mem[$F000:$FA6E + Ord('T') * 8]) end.`)).toBe('126'));

it("leads the mouse's vector to something other than a bare return", () =>
  expect(outputOf('begin Write(Mem[MemW[0:$CE]:MemW[0:$CC]] <> $CF) end.')).toBe('TRUE'));

it('notes a port and a segment that it lacks', () => {
  const { machine } = runSource('begin PortW[$3C4] := 4;\nWrite(Mem[$C000:0]) end.');
  expect(machine.notes.map(({ en }) => en)).toEqual([
    'a.pas:1:7: not supported: the port $3C4',
    'a.pas:1:7: not supported: the port $3C5',
    'a.pas:2:1: not supported: the memory of the segment $C000',
  ]);
});

it('goes on from a snapshot to the same frame', () => {
  const run = new Run(
    programOf(`uses Dos; var r: Registers; i: word; begin ${MODE_13H} for i := 0 to 9999 do
      begin Mem[$A000:Random(64000)] := i; Port[$3C9] := i; MemW[$B800:i] := i end; ReadLn end.`),
  );
  run.runUntil(10);
  const [first, second] = [deepCopy(run).value, run].map((each) => [
    each.settle(1000),
    each.machine.frame().hash(),
  ]);
  expect(second).toEqual(first);
});
