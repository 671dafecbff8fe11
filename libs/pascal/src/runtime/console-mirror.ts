import { bsSolid, fsNormal } from 'pc2005/graphabc';
import { COLUMNS, Ink, type Machine, inkColor } from 'pc2005/machine';

const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;

/** Paints what changes on the console into the graphics window: in Pascal ABC the two are one. */
export class ConsoleMirror {
  private readonly shown: Int32Array;

  constructor(private readonly machine: Machine) {
    Object.assign(machine.console, { foreground: Ink.Black, background: Ink.White });
    machine.console.clear();
    this.shown = machine.console.cells.slice();
  }

  update(): void {
    const { graph, console } = this.machine;
    const { brush, font } = graph;
    for (let at = 0; at < this.shown.length; at++) {
      const cell = console.cells[at];
      if (cell === this.shown[at]) continue;
      this.shown[at] = cell;
      graph.brush = { color: inkColor(cell >> 20), style: bsSolid };
      graph.font = { color: inkColor(cell >> 16), size: 10, style: fsNormal, name: 'Terminal' };
      graph.TextOut(
        (at % COLUMNS) * CELL_WIDTH,
        Math.floor(at / COLUMNS) * CELL_HEIGHT,
        String.fromCharCode(cell),
      );
    }
    Object.assign(graph, { brush, font });
  }

  /** After the whole window was wiped. */
  forget(): void {
    this.machine.console.clear();
    this.shown.set(this.machine.console.cells);
  }
}
