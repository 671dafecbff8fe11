import {
  Graph,
  MAX_SURFACE_SIDE,
  type Surface,
  bsClear,
  clBlack,
  clBtnFace,
  clGray,
  clSilver,
} from 'pc2005/graphabc';
import { COLUMNS, type Layer, type Machine } from 'pc2005/machine';
import type { Vm } from '../../vm/vm.ts';

const CONSOLE_ROWS = 6;
const ROW_HEIGHT = 16;
const STATUS_HEIGHT = 22;
const MARGIN = 4;

/** What lies under the drawing: the console once it is set apart, and the status bar. */
export class Footer implements Layer {
  hasConsole = false;
  /** The console is shown once there is something to read or to type in it. */
  awaitsText = false;
  /** The status bar's panels; none while it is hidden. */
  panels: readonly string[] = [];
  private readonly sheet = new Graph(1, 1);
  private readonly machine: Machine;

  constructor({ machine }: Vm) {
    this.machine = machine;
    machine.layers.push(this);
  }

  over(picture: Surface): Surface {
    const { console, input } = this.machine;
    const showsConsole =
      this.hasConsole || (this.awaitsText && (input.listens.line || !!console.text().trim()));
    const consoleHeight = showsConsole ? CONSOLE_ROWS * ROW_HEIGHT + 2 * MARGIN : 0;
    const height = picture.height + consoleHeight + (this.panels.length > 0 ? STATUS_HEIGHT : 0);
    if (height === picture.height) return picture;
    const { sheet } = this;
    sheet.SetWindowSize(picture.width, Math.min(height, MAX_SURFACE_SIDE));
    sheet.ClearWindow(clBlack);
    sheet.Draw(0, 0, picture);
    sheet.SetBrushStyle(bsClear);
    if (showsConsole) this.paintConsole(picture.height + MARGIN);
    this.paintPanels(picture.height + consoleHeight);
    return sheet.surface;
  }

  visibleText(): string[] {
    return [...this.panels];
  }

  /** The rows up to the cursor's. */
  private paintConsole(top: number): void {
    const { cells, row: cursorRow } = this.machine.console;
    const first = Math.max(cursorRow - CONSOLE_ROWS + 1, 0);
    this.sheet.font = { ...this.sheet.font, color: clSilver, size: 10, name: 'Terminal' };
    for (let row = 0; row < CONSOLE_ROWS; row++) {
      const start = (first + row) * COLUMNS;
      this.sheet.TextOut(
        0,
        top + row * ROW_HEIGHT,
        String.fromCharCode(...cells.subarray(start, start + COLUMNS)),
      );
    }
  }

  private paintPanels(top: number): void {
    const { sheet, panels } = this;
    const width = Math.floor(sheet.WindowWidth() / panels.length);
    sheet.font = { ...sheet.font, color: clBlack, size: 9, name: 'Arial' };
    panels.forEach((text, index) => {
      const left = index * width;
      sheet.surface.fill(left, top, sheet.WindowWidth(), top + STATUS_HEIGHT, clGray);
      sheet.surface.fill(index && left + 1, top + 1, sheet.WindowWidth(), top + STATUS_HEIGHT, clBtnFace);
      sheet.TextOut(left + MARGIN, top + MARGIN, text);
    });
  }
}
