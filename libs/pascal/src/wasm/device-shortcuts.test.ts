import { expect, it } from 'vitest';
import { expectSameCompiled } from '../testing/tiers.ts';

const MODE_13H = 'r.AX := $13; Intr($10, r);';

function compiledRun(body, variables = '') {
  const source = `uses Dos; var r: Registers; i, j: integer; sum: longint; ${variables} begin ${MODE_13H} ${body} end.`;
  const { interpreted, compiled } = expectSameCompiled(source, { dialect: 'turbo' });
  const seen = ({ machine }) => [
    machine.frame().hash(),
    machine.notes,
    { ...machine.pace, machine: undefined },
  ];
  expect(seen(compiled)).toEqual(seen(interpreted));
  return { machine: compiled.machine, share: compiled.process.vm.effort / interpreted.process.vm.effort };
}

it('waits for the retrace and sets the palette without the host', () => {
  const { machine, share } = compiledRun(`Mem[$A000:0] := 200;
    for i := 1 to 20 do begin
      while Port[$3DA] and 8 <> 0 do; while Port[$3DA] and 8 = 0 do sum := sum + Port[$3DA];
      Port[$3C8] := 100; for j := 0 to 1535 do Port[$3C9] := (i + j) and 255
    end;
    Port[$3C7] := 200; Write(Port[$3C9])`);
  expect(machine.console.transcript).toBe(String((20 + 300) % 64));
  expect(share).toBeLessThan(1 / 3);
});

it('tells of a pause between two uses of a port', () => {
  const { machine } = compiledRun(`for i := 1 to 3 do begin
    Port[$3C8] := 1; for sum := 1 to 150000 do j := 0; Port[$3C8] := 2 end`);
  expect(machine.pace.heldUntilMs - machine.clock.ms).toBeCloseTo(1000, -1);
});

it("reaches the screen and a program's own segment without the host", () => {
  const { machine, share } = compiledRun(
    `GetMem(p, 64000); own := Seg(p^);
    for w := 0 to 19999 do begin Mem[own:w] := w mod 7; Mem[SegA000:w] := Mem[own:w] + 1; sum := sum + Mem[$A000:w] end;
    Write(sum)`,
    'p: pointer; own, w: word;',
  );
  expect(machine.console.transcript).toBe(String(28 * 2857 + 1));
  expect(share).toBeLessThan(1 / 3);
});

it('still remarks on the screen in another mode, and leaves other segments to the host', () => {
  const { machine } = compiledRun(`for i := 1 to 900 do begin
    if i = 800 then begin r.AX := $12; Intr($10, r) end;
    Mem[$A000:i] := 1; if i > 850 then sum := sum + Mem[$40:$6C] + Mem[$A001:0] + Mem[0:0] end`);
  expect(machine.notes.map(({ en }) => en)).toEqual([expect.stringContaining('outside mode 13h')]);
});
