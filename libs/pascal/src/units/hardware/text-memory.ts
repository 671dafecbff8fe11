import { BLINKING_CELL, COLUMNS, type Console, type ConsoleWatcher } from 'pc2005/machine';
import type { Vm } from '../../vm/vm.ts';
import { SCREEN_CHARACTERS } from '../monitor/font.ts';
import { newSegment } from '../monitor/video.ts';

const CELL_BYTES = 2;
const BLINK = 0x80;
const COLORS = 0x7f;
const CODES = new Map([...SCREEN_CHARACTERS].map((character, code) => [character.charCodeAt(0), code]));
const UNKNOWN = '?'.charCodeAt(0);

/** A cell as the card keeps it: the character in the low byte, and its attribute in the high one. */
export function wordOfCell(cell: number): number {
  const attribute = ((cell >> 16) & COLORS) | (cell & BLINKING_CELL ? BLINK : 0);
  return (CODES.get(cell & 0xffff) ?? UNKNOWN) | (attribute << 8);
}

export function cellOfWord(word: number): number {
  const attribute = word >> 8;
  return (
    SCREEN_CHARACTERS.charCodeAt(word & 0xff) |
    ((attribute & COLORS) << 16) |
    (attribute & BLINK ? BLINKING_CELL : 0)
  );
}

/**
 * The segment $B800. A program writes there as into any variable, so these bytes are the true screen:
 * each change of the console is made here at once, and the console catches up when somebody may look.
 */
export class TextMemory implements ConsoleWatcher {
  readonly address: number;
  private readonly console: Console;

  constructor(private readonly vm: Vm) {
    this.address = newSegment(vm);
    this.console = vm.machine.console;
    this.console.isAddressed = true;
    this.console.watchers.push(this);
    for (let row = 0; row < this.console.rows; row++) this.written(row, 0, this.console.columns);
  }

  written(row: number, left: number, right: number): void {
    const { view } = this.vm.ram;
    for (let column = left; column < right; column++)
      view.setUint16(this.placeOf(row, column), wordOfCell(this.console.cells[row * COLUMNS + column]), true);
  }

  copied(toRow: number, fromRow: number, left: number, right: number): void {
    this.vm.ram.transfer(this.placeOf(toRow, left), this.placeOf(fromRow, left), (right - left) * CELL_BYTES);
  }

  settle(): void {
    const { cells, rows, columns } = this.console;
    const { view } = this.vm.ram;
    for (let row = 0; row < rows; row++) {
      for (let column = 0, at = row * COLUMNS; column < columns; column++, at++) {
        const word = view.getUint16(this.placeOf(row, column), true);
        // A character that the code page lacks stays while its place is not written.
        if (word !== wordOfCell(cells[at])) cells[at] = cellOfWord(word);
      }
    }
  }

  private placeOf(row: number, column: number): number {
    return this.address + (row * this.console.columns + column) * CELL_BYTES;
  }
}
