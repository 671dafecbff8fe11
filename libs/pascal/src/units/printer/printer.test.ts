import { decodeText } from 'pc2005/base';
import { expect, it } from 'vitest';
import { runSource } from '../../testing/run.ts';

it('prints to a file, and says which', () => {
  const { machine } = runSource(`uses Printer; begin WriteLn(Lst, 'Отчёт'); Write(Lst, 5) end.`);
  expect([decodeText(machine.disk.read('printer.txt').bytes), machine.notes.map(({ en }) => en)]).toEqual([
    'Отчёт\n5',
    ['the printer prints to the file PRINTER.TXT'],
  ]);
});

it('makes no file when nothing is printed', () =>
  expect(runSource('uses Printer; begin end.').machine.disk.files()).toEqual([]));
