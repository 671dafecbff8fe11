import { decodeText } from 'pc2005/base';
import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

const SETTINGS = '; scores\r\n[Game]\r\n Level = 3\r\nName=" Ann "\r\n\r\n[View]\r\nWide=1\r\n';
const run = (body, type = 'TIniFile') =>
  startForm(
    'OnCreate = Go;',
    { Go: `ini := ${type}.Create('a.ini'); ${body}` },
    { uses: 'IniFiles', vars: `ini: ${type};`, files: { 'a.ini': SETTINGS } },
  );

it('reads values whatever their letter case and blanks, or gives the fallback', () => {
  const { state } = run(
    "n := ini.ReadInteger('game', 'LEVEL', 0) * ini.ReadInteger('View', 'Level', 7); s := ini.ReadString('Game', 'Name', '')",
  );
  expect(state).toMatchObject({ n: 21, s: ' Ann ' });
});

it('writes a value into its section, and keeps the rest of the file', () => {
  const user = run("ini.WriteBool('Game', 'Sound', True); ini.EraseSection('View')");
  expect(decodeText(user.machine.disk.read('a.ini').bytes).replaceAll('\r', '')).toBe(
    '; scores\n[Game]\n Level = 3\nName=" Ann "\nSound=1\n\n',
  );
});

it('saves a TMemIniFile only at UpdateFile', () => {
  const stored = "s := s + TIniFile.Create('a.ini').ReadString('View', 'Wide', '');";
  expect(
    run(`ini.WriteInteger('View', 'Wide', 2); ${stored} ini.UpdateFile; ${stored}`, 'TMemIniFile').state.s,
  ).toBe('12');
});
