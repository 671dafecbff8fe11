import { expect, it } from 'vitest';
import { expectSameCompiled } from '../testing/tiers.ts';

it("pays a library routine's charge round by round, and pauses within it where the interpreter does", () => {
  const source = `uses Classes, SysUtils; var list: TStringList; i: integer; word: string;
    begin list := TStringList.Create;
    for i := 1 to 400 do begin word := StringOfChar('ж', i mod 3 * 70) + IntToStr(i * 7 mod 101);
      if list.IndexOf(AnsiUpperCase(word)) < 0 then list.Add(word) end;
    list.Sort; Write(list.Count, ' ', list[0], ' ', list[2]) end.`;
  expect(expectSameCompiled(source).compiled.machine.console.transcript).toBe('303 0 10');
});
