import { expect, it } from 'vitest';
import { outputOf } from '../../testing/run.ts';

const output = (body) =>
  outputOf(`uses Windows, SysUtils, Registry; var r: TRegistry;
    begin r := TRegistry.Create; r.OpenKey('Software\\Game', True); ${body} end.`);

it('keeps values for another object, whatever the letter case', () =>
  expect(
    output(`r.WriteString('Name', ' "Ann" '); r.WriteInteger('Best', 7); r.WriteBool('', True); r.Free;
      r := TRegistry.Create; r.OpenKey('software', False); r.OpenKeyReadOnly('GAME\\');
      Write(r.ReadString('name'), r.ReadInteger('Best'), r.ReadBool(''))`),
  ).toBe(' "Ann" 7TRUE'));

it('opens only a key that exists under its own root', () =>
  expect(
    output(`Write(r.KeyExists('\\Software'), r.OpenKey('\\Soft', False));
      r.RootKey := HKEY_LOCAL_MACHINE; Write(r.KeyExists('\\Software'))`),
  ).toBe('TRUEFALSEFALSE'));

it('deletes a key with those under it', () =>
  expect(output("r.CloseKey; Write(r.DeleteKey('Software'), r.KeyExists('Software\\Game'))")).toBe(
    'TRUEFALSE',
  ));

it('reads a missing text as empty, and raises for a missing number', () =>
  expect(
    output(
      "Write(r.ReadString('a')); try r.ReadInteger('a') except on e: ERegistryException do Write(e.Message) end",
    ),
  ).toBe("Failed to get data for 'a'"));
