import { type Phrase, phrase } from 'pc2005/base';
import { Files, OpenFile } from '../../runtime/files.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { type UnitDefinition, native } from '../definition.ts';
import source from './Printer.pas?raw';

const FILE = 'PRINTER.TXT';

/** A run that prints nothing leaves the last printout as it is. */
class Printout extends OpenFile {
  constructor(private readonly notes: Phrase[]) {
    super(FILE, 0);
    this.mode = 'writing';
  }

  override append(text: string): void {
    if (!this.changed)
      this.notes.push(phrase(`принтер печатает в файл ${FILE}`, `the printer prints to the file ${FILE}`));
    this.changed = true;
    super.append(text);
  }
}

function connectPrinter(vm: Vm, { address }: Reference<unknown>): void {
  const files = vm.use(Files);
  files.assign(address, FILE, 0);
  files.open[files.open.indexOf(files.at(address))] = new Printout(vm.machine.notes);
}

export const PRINTER = {
  name: 'Printer',
  sources: [source],
  natives: { ConnectPrinter: native(connectPrinter) },
} satisfies UnitDefinition;
