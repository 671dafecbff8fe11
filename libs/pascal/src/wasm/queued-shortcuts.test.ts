import { afterEach, expect, it, vi } from 'vitest';
import { expectSameDrawn, startRun } from '../testing/tiers.ts';
import { CallQueue } from './call-queue.ts';
import { HostSide } from './host-side.ts';
import { QUEUE } from './memory-map.ts';

const outputOf = (source) => expectSameDrawn(source).machine.console.transcript;

afterEach(() => vi.restoreAllMocks());

it('draws shapes at their prices without stopping for the host', () => {
  const source = `uses GraphABC;
    begin for var i := 1 to 900 do begin
      SetBrushColor(ARGB(i mod 256, clRed)); Circle(i, i div 2, 9); SetPixel(i, 7, clBlue);
      RoundRect(i, 9, i + 30, 40, 5, 5); Pie(i, 99, 20, i, 90); MoveTo(i, 200); LineRel(3, 9, clGreen) end end.`;
  expectSameDrawn(source);
  const take = vi.spyOn(HostSide.prototype, 'take');
  startRun(source, 'at once', { dialect: 'pabcnet' }).runUntil(1000);
  expect(take.mock.calls.length).toBeLessThan(900 / 10);
});

it.each([
  ['all of them', 5, ''],
  ['the first few', 5, ', 3'],
  ['more than there are', 5, ', 99'],
  ['fewer than none', 5, ', -1'],
  ['an empty array', 0, ''],
  ['more than the queue takes', 1500, ''],
])("takes a figure's corners as they are at the call: %s", (_, length, count) => {
  const output = outputOf(`uses GraphABC;
    begin var p := new Point[${length}];
      for var i := 1 to 40 do begin
        for var k := 0 to p.High do p[k] := Pnt(9 * i + Random(30), Random(90));
        DrawPolygon(p${count}) end;
      Write(Milliseconds) end.`);
  const corners = Math.max(Math.min(length, Number(count.slice(1) || length)), 0);
  expect(Number(output)).toBeGreaterThanOrEqual(Math.floor((40 * (100 + 2 * corners)) / 1000));
});

it('shows a setting to whoever asks for it next', () => {
  const output = outputOf(`uses GraphABC; var wrong: integer;
    begin for var i := 1 to 500 do begin
      SetBrushColor(i); wrong += Ord(BrushColor <> i);
      SetPixel(i, 5, i); wrong += Ord(GetPixel(i, 5) <> i) end;
    Write(wrong) end.`);
  expect(output).toBe('0');
});

it('empties a queue that is full', () => {
  const makeAll = vi.spyOn(CallQueue.prototype, 'makeAll');
  const source = `uses GraphABC; begin for var i := 1 to ${QUEUE.bytes / 4} do MoveRel(1, -1); Write(PenX, PenY) end.`;
  expect(outputOf(source)).toBe(`${QUEUE.bytes / 4}-${QUEUE.bytes / 4}`);
  expect(makeAll).toHaveBeenCalled();
});

it('has drawn all that came before an error', () => {
  const output = outputOf(`uses GraphABC;
    begin try for var i := 300 downto 0 do Line(i, 0, i, 900 div i) except Write(GetPixel(1, 50) = clBlack) end end.`);
  expect(output).toBe('True');
});

it("follows a figure's price as drawing is locked, and as the figure is destroyed", () => {
  const output = outputOf(`uses GraphABC, ABCObjects;
    begin var ball := new CircleABC(50, 50, 15, clRed);
      for var stage := 1 to 4 do begin
        if stage = 2 then LockDrawingObjects else if stage = 3 then UnlockDrawingObjects else if stage = 4 then ball.Destroy;
        var start := Milliseconds;
        loop 300 do ball.MoveOn(1, 0);
        Print((Milliseconds - start) div 10) end end.`);
  expect(output.trim()).toBe('3 0 3 0');
});
