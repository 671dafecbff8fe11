import { afterEach, expect, it, vi } from 'vitest';
import { compiledOutput, startRun } from '../testing/tiers.ts';
import { TextLines } from './text-lines.ts';

afterEach(() => vi.restoreAllMocks());

const ROWS = 12_000;
const READS = 100_000;
/** Runs of kept strings lie between those that are made and dropped. */
const SCATTERED = `var kept: array[1..${ROWS}, 1..3] of string; s: string; short: string[200]; i, j, wrong: integer;
  begin for i := 1 to ${ROWS} do begin
    s := ''; for j := 1 to 6 do s := s + IntToStr(i * j);
    for j := 1 to i mod 4 do kept[i, j] := IntToStr(i + j);
    if i mod 500 = 0 then begin kept[i, 1] := StringOfChar('x', 1100); kept[i, 1][5] := 'y'; SetLength(kept[i, 1], 150) end;
    if i > 500 then short := kept[500, 1] end;
  for i := 1 to ${ROWS} do for j := 1 to i mod 4 do if kept[i, j] <> IntToStr(i + j) then Inc(wrong);
  Write(wrong, ' ', Length(short)) end.`;

it('gives new strings no handle that a kept one has', () => {
  expect(compiledOutput(`uses SysUtils; ${SCATTERED}`)).toBe('0 150');
});

it('sets many handles aside at a time, however the kept ones lie', () => {
  const reserve = vi.spyOn(TextLines.prototype, 'reserve');
  startRun(`uses SysUtils; ${SCATTERED}`, 'at once').settle(Infinity);
  expect(reserve.mock.calls.length).toBeLessThan(ROWS / 20);
});

it('keeps a copy of two places in a long string that are read by turns', () => {
  const source = `var s: string; i, same: integer;
    begin s := StringOfChar('a', 1000); s[7] := 'b'; for i := 1 to 11 do s := s + s;
    for i := 1 to ${READS} do if (s[i] = s[i + 6000]) and (Copy(s, i, 2) = Copy(s, i + 6000, 2)) then Inc(same);
    Write(same) end.`;
  expect(compiledOutput(source)).toBe(String(READS));
  const asked = vi.spyOn(TextLines.prototype, 'characterAt');
  startRun(source, 'at once').settle(Infinity);
  expect(asked.mock.calls.length).toBeLessThan(READS / 5);
});
