import {
  type Box,
  type Color,
  type Graph,
  RGB,
  bsClear,
  bsSolid,
  clBlack,
  clBlue,
  clGreen,
  clMaroon,
  clNavy,
  clPurple,
  clRed,
  clTeal,
  clWhite,
  fsBold,
  fsNormal,
  psSolid,
} from 'pc2005/graphabc';
import { type Machine, Sleep, type Task } from 'pc2005/machine';
import { type Mark, SIDE, cellAt, columnOf, rowOf } from 'pc2005/tictactoe';
import type { Grafika, Table } from './screen.ts';
import { RULES, WORDS, controlsOf, playerOf, statusLine } from './words.ts';

const LEFT = 20;
const TOP = 50;
const CELL = 26;
const RIGHT = LEFT + SIDE * CELL;
const BOTTOM = TOP + SIDE * CELL;
const PANEL = RIGHT + 20;
const PLAYERS_TOP = 290;
export const BOARD_BOX: Box = { left: LEFT, top: TOP, right: RIGHT + 1, bottom: BOTTOM + 1 };
const MIDDLE = 320;
const HEADING_SIZE = 20;
const START_CONTROLS = [228, 262] as const;
const GRID = RGB(150, 180, 215);
const MARK_COLORS = { X: clRed, O: clBlue };
const TITLE_COLORS = [clRed, RGB(224, 112, 0), clGreen, clTeal, clBlue, clPurple];

export const centreOf = (cell: number): [number, number] => [
  LEFT + columnOf(cell) * CELL + CELL / 2,
  TOP + rowOf(cell) * CELL + CELL / 2,
];

export class GraphicScreen implements Grafika {
  private readonly graph: Graph;

  constructor(
    private readonly machine: Machine,
    private readonly table: Table,
  ) {
    this.graph = machine.graph;
  }

  *StartMenu(animated: boolean): Task {
    const { graph, machine } = this;
    const pause = (ms: number): Task => Sleep(animated ? ms : 0);
    graph.ClearWindow();
    for (const draw of this.titleLetters(MIDDLE, 44, 24)) {
      draw();
      yield* pause(25);
    }
    for (const [index, mark] of (['O', 'X', 'X', 'X', 'X', 'O'] as const).entries()) {
      this.drawMark(mark, 220 + index * 40, 124, 12);
      yield* pause(50);
    }
    this.usePen(clBlack, 3);
    graph.Line(242, 124, 398, 124);
    this.useFont(clBlack, 12);
    RULES.forEach((line, row) => this.centred(MIDDLE, 170 + row * 22, machine.say(line)));
    // Measuring the board's heading unpacks its font now, rather than on the key that starts the game.
    this.useFont(clBlack, HEADING_SIZE, fsBold);
    graph.TextWidth(machine.say(WORDS.title));
    yield* pause(100);
    this.writeControls(...START_CONTROLS);
    this.useFont(clGreen, 14, fsBold);
    this.centred(MIDDLE, 420, machine.say(WORDS.begin));
  }

  Pole(): void {
    const { graph } = this;
    graph.ClearWindow();
    for (const draw of this.titleLetters((LEFT + RIGHT) / 2, 10, HEADING_SIZE)) draw();
    for (let line = 0; line <= SIDE; line++) {
      this.usePen(line % SIDE ? GRID : clNavy, 1);
      graph.Line(LEFT + line * CELL, TOP + 1, LEFT + line * CELL, BOTTOM - 1);
      graph.Line(LEFT + 1, TOP + line * CELL, RIGHT - 1, TOP + line * CELL);
    }
    graph.SetBrushStyle(bsClear);
    graph.Rectangle(LEFT, TOP, RIGHT + 1, BOTTOM + 1);
  }

  HowPlay(): void {
    this.useFont(clNavy, 12, fsBold);
    this.graph.TextOut(PANEL, TOP, this.machine.say(WORDS.controls));
    this.writeControls(PANEL, TOP + 30);
    if (this.table.hasSecondRules) this.writePlayers();
  }

  Kursor(cell: number, visible: boolean): void {
    const [x, y] = centreOf(cell);
    this.usePen(visible ? clGreen : clWhite, 2);
    this.graph.SetBrushStyle(bsClear);
    this.graph.Rectangle(x - 11, y - 11, x + 12, y + 12);
  }

  Symbol(cell: number): void {
    const mark = this.table.game.board[cell];
    if (mark !== '.') this.drawMark(mark, ...centreOf(cell), 7);
  }

  Status(): void {
    const { graph } = this;
    const { game } = this.table;
    graph.brush = { color: clWhite, style: bsSolid };
    graph.FillRect(0, BOTTOM + 2, PANEL, graph.WindowHeight());
    const side = game.result ?? game.turn;
    this.useFont(side === 'draw' ? clMaroon : MARK_COLORS[side], 14, game.result ? fsBold : fsNormal);
    this.centred((LEFT + RIGHT) / 2, BOTTOM + 8, this.machine.say(statusLine(game)));
    if (!game.winningRow) return;
    const [[x1, y1], [x2, y2]] = [game.winningRow[0], game.winningRow.at(-1)!].map(centreOf);
    const overX = Math.sign(x2 - x1) * 10;
    const overY = Math.sign(y2 - y1) * 10;
    this.usePen(clBlack, 3);
    graph.Line(x1 - overX, y1 - overY, x2 + overX, y2 + overY);
  }

  *ExitMenu(): Task {
    this.graph.ClearWindow();
    for (const draw of this.titleLetters(MIDDLE, 170, 24)) draw();
    this.useFont(clNavy, 16);
    this.centred(MIDDLE, 240, this.machine.say(WORDS.goodbye));
    yield* Sleep(1000);
  }

  Threat(cell: number, mark: Mark, wins: boolean): void {
    const [x, y] = centreOf(cell);
    this.usePen(MARK_COLORS[mark], 1);
    this.graph.brush = { color: MARK_COLORS[mark], style: wins ? bsSolid : bsClear };
    this.graph.Circle(x + (mark === 'X' ? -4 : 4), y, wins ? 4 : 2);
  }

  keyAtPixel(x: number, y: number): string | undefined {
    const atStart = this.table.screen === 'start';
    const [left, top] = atStart ? START_CONTROLS : [PANEL, TOP + 30];
    const code = x >= left ? controlsOf(this.table)[Math.floor((y - top + 3) / 22)]?.[0] : undefined;
    return atStart && !code?.startsWith('F') ? 'Enter' : code;
  }

  cellAtPixel(x: number, y: number): number | undefined {
    return cellAt(Math.floor((x - LEFT) / CELL), Math.floor((y - TOP) / CELL));
  }

  /** One drawing step for each letter, so that the start screen can pause between them. */
  private titleLetters(middle: number, top: number, size: number): (() => void)[] {
    const { graph } = this;
    const title = this.machine.say(WORDS.title);
    this.useFont(clBlack, size, fsBold);
    let left = middle - (graph.TextWidth(title) >> 1);
    return [...title].map((letter, index) => () => {
      graph.SetFontColor(TITLE_COLORS[index % TITLE_COLORS.length]);
      graph.TextOut(left, top, letter);
      left += graph.TextWidth(letter);
    });
  }

  private writeControls(left: number, top: number): void {
    controlsOf(this.table).forEach(([, key, action], row) => {
      this.useFont(clMaroon, 10, fsBold);
      this.graph.TextOut(left, top + row * 22, this.machine.say(key));
      this.useFont(clBlack, 10);
      this.graph.TextOut(left + 76, top + row * 22, this.machine.say(action));
    });
  }

  private writePlayers(): void {
    const { graph, machine } = this;
    this.useFont(clNavy, 12, fsBold);
    graph.TextOut(PANEL, PLAYERS_TOP, machine.say(WORDS.players));
    (['X', 'O'] as const).forEach((mark, row) => {
      const top = PLAYERS_TOP + 30 + row * CELL;
      this.drawMark(mark, PANEL + 8, top + 8, 7);
      this.useFont(clBlack, 10);
      graph.TextOut(PANEL + CELL, top, machine.say(playerOf(this.table, mark)));
    });
  }

  private drawMark(mark: Mark, x: number, y: number, reach: number): void {
    const { graph } = this;
    this.usePen(MARK_COLORS[mark], 3);
    graph.SetBrushStyle(bsClear);
    if (mark === 'O') return graph.Circle(x, y, reach);
    graph.Line(x - reach + 1, y - reach + 1, x + reach - 1, y + reach - 1);
    graph.Line(x - reach + 1, y + reach - 1, x + reach - 1, y - reach + 1);
  }

  private centred(middle: number, top: number, text: string): void {
    this.graph.TextOut(middle - (this.graph.TextWidth(text) >> 1), top, text);
  }

  private usePen(color: Color, width: number): void {
    this.graph.pen = { color, width, style: psSolid };
  }

  private useFont(color: Color, size: number, style = fsNormal): void {
    this.graph.font = { color, size, style, name: 'Arial' };
    this.graph.SetBrushStyle(bsClear);
  }
}
