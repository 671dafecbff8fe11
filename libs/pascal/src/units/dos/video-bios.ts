import { COLUMNS, type Console, ROWS } from 'pc2005/machine';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { Absences, hex } from '../hardware/notes.ts';
import { Segments, WHOLE_FONT } from '../hardware/segments.ts';
import { cellOfWord, wordOfCell } from '../hardware/text-memory.ts';
import { GLYPH_SIDE } from '../monitor/font.ts';
import { MODES, colorCount } from '../monitor/modes.ts';
import { BRIGHTEST, CHANNELS, EGA_COLORS } from '../monitor/palette.ts';
import { Video } from '../monitor/video.ts';
import { type Interrupt, type Registers, type Service, accepted, wordOf } from './registers.ts';

/** The columns of the text modes, by their numbers. */
const TEXT_MODES: Readonly<Record<number, number>> = { 0: 40, 1: 40, 2: COLUMNS, 3: COLUMNS, 7: COLUMNS };
const KEEPS_SCREEN = 0x80;
const CURSOR_OFF = 0x20;
const CURSOR_LINES = 0x1f;
const USUAL_CURSOR = 0x0607;
const XOR_PIXEL = 0x80;
const VESA = { done: 0x004f, failed: 0x014f, modeBits: 0x1ff } as const;
const StringFlag = { movesCursor: 1, hasAttributes: 2 } as const;
const COLOR_VGA = 8;

function setMode(vm: Vm, number: number): boolean {
  const mode = Object.values(MODES).find((candidate) => candidate.number === number);
  if (mode) vm.use(Video).showGraphics(mode);
  else if (TEXT_MODES[number]) vm.use(Video).showText(TEXT_MODES[number]);
  else vm.use(Absences).note(`видеорежим ${hex(number)}`, `the video mode ${hex(number)}`);
  return !!mode || number in TEXT_MODES;
}

/** With all that the program has put into $B800. */
function settledConsole({ machine: { console } }: Vm): Console {
  console.settle();
  console.isAddressed = true;
  return console;
}

/** A place off the screen hides the cursor. */
const moveCursor: Service = (vm, { dh, dl }) => {
  const { console } = vm.machine;
  if (dh < console.rows && dl < console.columns)
    Object.assign(console, { row: dh, column: dl, isAddressed: true });
  else console.cursorVisible = false;
};

function scroll(direction: 1 | -1): Service {
  return (vm, { al: lines, bh: attribute, ch: top, cl: left, dh, dl }) => {
    const console = settledConsole(vm);
    const { window, background } = console;
    const right = Math.min(dl + 1, console.columns);
    const bottom = Math.min(dh + 1, console.rows);
    if (left >= right || top >= bottom) return;
    Object.assign(console, { window: { left, top, right, bottom }, background: (attribute >> 4) & 7 });
    if (lines === 0 || lines >= bottom - top) console.clear();
    else for (let line = 0; line < lines; line++) console.shiftRows(top, direction);
    Object.assign(console, { window, background });
  };
}

/** The cursor stays. A graphics mode always takes the colour, and a text mode only if asked to. */
function repeatCharacter(setsAttribute: boolean): Service {
  return (vm, { al, bl, cx }) => {
    const console = settledConsole(vm);
    const { columns, rows, cells } = console;
    const first = console.row * columns + console.column;
    for (let at = first; at < Math.min(first + cx, columns * rows); at++) {
      const column = at % columns;
      const row = Math.floor(at / columns);
      const attribute =
        setsAttribute || vm.use(Video).picture ? bl : wordOfCell(cells[row * COLUMNS + column]) >> 8;
      console.setCell(column, row, cellOfWord(wordOf(attribute, al)));
    }
  };
}

const writeString: Service = (vm, { al, bl, cx, dh, dl, es, bp }) => {
  const console = settledConsole(vm);
  const { columns, rows } = console;
  const address = vm.use(Segments).addressOf(es, bp);
  const stride = al & StringFlag.hasAttributes ? 2 : 1;
  let at = dh * columns + dl;
  for (let index = 0; index < cx && at < columns * rows; index++, at++) {
    const [code, attribute] = vm.ram.bytes.subarray(address + index * stride, address + (index + 1) * stride);
    console.setCell(at % columns, Math.floor(at / columns), cellOfWord(wordOf(attribute ?? bl, code)));
  }
  if (al & StringFlag.movesCursor && at < columns * rows)
    Object.assign(console, { column: at % columns, row: Math.floor(at / columns) });
};

function pixelAt(
  vm: Vm,
  { cx, dx }: Registers,
): { pixels: Uint8Array; at: number; colors: number } | undefined {
  const { picture } = vm.use(Video);
  if (!picture || cx >= picture.mode.width || dx >= picture.mode.height) return undefined;
  return { pixels: picture.pixels(0), at: dx * picture.mode.width + cx, colors: colorCount(picture.mode) };
}

const putPixel: Service = (vm, registers) => {
  const found = pixelAt(vm, registers);
  if (!found) return;
  const { pixels, at, colors } = found;
  const isXor = colors <= XOR_PIXEL && registers.al & XOR_PIXEL;
  pixels[at] = (isXor ? pixels[at] ^ registers.al : registers.al) & (colors - 1);
};

/** The palette's entries that a call names, and the same bytes of its table in memory. */
function paletteBlock(vm: Vm, { bl, cx, es, dx }: Registers): [dac: Uint8Array, table: Uint8Array] {
  const address = vm.use(Segments).addressOf(es, dx);
  const dac = vm.use(Video).palette.dac.subarray(bl * CHANNELS, (bl + cx) * CHANNELS);
  return [dac, vm.ram.bytes.subarray(address, address + dac.length)];
}

/** By AL. */
const PALETTE_SERVICES: Readonly<Record<number, Service>> = {
  0x00: (vm, { bl, bh }) => vm.use(Video).palette.setEntry(bl, bh),
  // The border, and bright backgrounds in place of blinking.
  0x01: accepted,
  0x03: accepted,
  0x02: (vm, { es, dx }) => {
    const address = vm.use(Segments).addressOf(es, dx);
    EGA_COLORS.forEach((_, value) => vm.use(Video).palette.setEntry(value, vm.ram.bytes[address + value]));
  },
  0x07: (vm, { bl }) => ({ bx: wordOf(vm.use(Video).palette.entries[bl] ?? bl, bl) }),
  0x10: (vm, { bl, dh, ch, cl }) => vm.use(Video).palette.setColor(bl, dh, ch, cl),
  0x12: (vm, registers) => {
    const [dac, table] = paletteBlock(vm, registers);
    dac.set(table.map((level) => level & BRIGHTEST));
  },
  0x15: (vm, { bl, dl }) => {
    const [red, green, blue] = vm.use(Video).palette.colorOf(bl);
    return { dx: wordOf(red, dl), cx: wordOf(green, blue) };
  },
  0x17: (vm, registers) => {
    const [dac, table] = paletteBlock(vm, registers);
    table.set(dac.subarray(0, table.length));
  },
};

/** By AL. */
const FONT_SERVICES: Readonly<Record<number, Service>> = {
  0x12: (vm) => vm.use(Video).showText(vm.machine.console.columns, 2 * ROWS),
  0x14: (vm) => vm.use(Video).showText(vm.machine.console.columns),
  0x30: ({ machine }) => ({
    es: WHOLE_FONT.segment,
    bp: WHOLE_FONT.offset,
    cx: GLYPH_SIDE,
    dx: machine.console.rows - 1,
  }),
};

const VESA_SERVICES: Readonly<Record<number, Service>> = {
  0x02: (vm, { bx }) => ({ ax: setMode(vm, bx & VESA.modeBits) ? VESA.done : VESA.failed }),
};

function byLowByte(services: Readonly<Record<number, Service>>): Service {
  return (vm, registers) => {
    const name = `$10, AX = ${hex(registers.ax)}`;
    const service = services[registers.al];
    return service
      ? service(vm, registers)
      : vm.use(Absences).note(`прерывание ${name}`, `the interrupt ${name}`);
  };
}

export const VIDEO_INTERRUPT: Interrupt = {
  selector: 'ah',
  services: {
    0x00: (vm, { al }) => void setMode(vm, al & ~KEEPS_SCREEN),
    0x01: ({ machine }, { ch, cl }) => {
      machine.console.cursorVisible = !(ch & CURSOR_OFF) && (ch & CURSOR_LINES) <= (cl & CURSOR_LINES);
    },
    0x02: moveCursor,
    0x03: ({ machine: { console } }) => ({
      cx: console.cursorVisible ? USUAL_CURSOR : wordOf(CURSOR_OFF, 0),
      dx: wordOf(console.row, console.column),
    }),
    0x06: scroll(-1),
    0x07: scroll(1),
    0x08: (vm) => {
      const { cells, row, column } = settledConsole(vm);
      return { ax: wordOfCell(cells[row * COLUMNS + column]) };
    },
    0x09: repeatCharacter(true),
    0x0a: repeatCharacter(false),
    // The border's colour.
    0x0b: accepted,
    0x0c: putPixel,
    0x0d: (vm, registers) => {
      const found = pixelAt(vm, registers);
      return { ax: wordOf(registers.ah, found?.pixels[found.at] ?? 0) };
    },
    0x0e: (vm, { al }) => vm.use(Terminal).write(vm.characters.text(al)),
    0x0f: (vm, { bl }) => ({ ax: wordOf(vm.machine.console.columns, vm.use(Video).modeNumber), bx: bl }),
    0x10: byLowByte(PALETTE_SERVICES),
    0x11: byLowByte(FONT_SERVICES),
    0x13: writeString,
    0x1a: (_, { ah }) => ({ ax: ah, bx: COLOR_VGA }),
    0x4f: byLowByte(VESA_SERVICES),
  },
};
