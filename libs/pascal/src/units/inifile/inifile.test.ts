import { expect, it } from 'vitest';
import { outputOf } from '../../testing/run.ts';

it('keeps changes to itself until Save', () => {
  const source = `uses IniFile;
    procedure Show := Print(TIniFile.Create('a.ini').ReadBoolean('game', 'sound', False));
    begin
      var ini := new TIniFile('a.ini');
      Print(ini.ReadInteger('game', 'level', 1));
      ini.WriteBoolean('game', 'sound', True);
      Show; ini.Save; Show
    end.`;
  expect(outputOf(source, { 'a.ini': '[game]\nlevel=7\n' }).trim()).toBe('7 False True');
});
