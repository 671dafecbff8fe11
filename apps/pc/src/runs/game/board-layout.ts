import { phrase } from 'pc2005/base';
import type { Point } from 'pc2005/graphabc';
import { SIDE } from 'pc2005/tictactoe';
import { icon } from '../../art/icons.ts';
import type { Command } from '../../kit/command.ts';
import { h, setWords } from '../../kit/dom.ts';
import { listenToGestures, nearestTarget } from '../../screen/gestures.ts';
import type { Screen } from '../../screen/screen.ts';
import type { GameControls } from './game-controls.ts';
import { StartPanel } from './start-panel.ts';
import './board-layout.css';

/** A game with nothing of its picture but the board, and with real controls for the rest. */
export class BoardLayout {
  isShown = false;
  private readonly score = [h('span'), h('span')];
  private readonly status = h('span', { class: 'board-status' });
  private readonly start?: StartPanel;
  /** The cell that the last tap chose. Another tap on it places the mark. */
  private aimed?: string;
  private spot?: Point;

  constructor(
    private readonly game: GameControls,
    private readonly screen: Screen,
  ) {
    const { stage, live } = game.window;
    const isFifteen = game.name === 'fifteen';
    const score = h('div', { class: 'board-score' }, ...this.score);
    const rows = isFifteen ? this.fifteenRows() : this.rowRows();
    stage.append(h('div', { class: `board-panel ${game.name}` }, score, this.status, ...rows));
    if (!isFifteen) stage.append((this.start = new StartPanel(game)).element);
    listenToGestures(screen, {
      onTap: (point, reach) => (isFifteen || !this.isShown ? this.click(point, reach) : this.aim(point)),
      onSwipe: isFifteen ? (way) => live.act({ kind: 'press', code: `Arrow${way}` }) : undefined,
    });
  }

  setShown(isShown: boolean): void {
    if (isShown === this.isShown) return;
    const { stage, frame } = this.game.window;
    this.isShown = isShown;
    stage.classList.toggle('board-alone', isShown);
    if (!isShown) this.screen.showPart(undefined);
    this.show();
    frame.placement.fit();
  }

  show(): void {
    if (!this.isShown) return;
    const { window, board } = this.game;
    if (window.stage.dataset.stage !== board.stage) window.stage.dataset.stage = board.stage;
    this.screen.showPart(board.stage === 'exit' ? undefined : board.board);
    this.followSpot();
    this.score.forEach((line, index) => setWords(line, board.score[index]));
    setWords(this.status, board.status);
    this.start?.show();
    window.frame.commands.update();
  }

  /** A hint, or the computer's move, may fall outside an enlarged view. */
  private followSpot(): void {
    const { spot, board } = this.game.board;
    const hasMoved = spot?.x !== this.spot?.x || spot?.y !== this.spot?.y;
    this.spot = spot;
    if (spot && hasMoved) this.screen.reveal(spot, (board.right - board.left) / SIDE / 2);
  }

  private row(className: string, ...commands: Command[]): HTMLElement {
    const buttons = commands.map((command) =>
      this.game.window.frame.commands.button(command, [command.icon && icon(command.icon), command.label]),
    );
    return h('div', { class: `board-row ${className}` }, ...buttons);
  }

  private pressEnter(): void {
    this.aimed = undefined;
    this.game.window.live.act({ kind: 'press', code: 'Enter' });
  }

  private fifteenRows(): HTMLElement[] {
    const { named } = this.game.commands;
    return [
      this.row('main in-message', { label: 'OK', run: () => this.pressEnter() }),
      this.row('tools in-play', named.undo, named.redo, named.hint, named.solve),
      this.row('rare', named.new, named.daily, named.position),
    ];
  }

  private rowRows(): HTMLElement[] {
    const { named } = this.game.commands;
    const mark: Command = {
      label: phrase('Поставить знак', 'Place the mark'),
      isEnabled: () => !this.game.board.disabled.includes('mark'),
      run: () => this.pressEnter(),
    };
    return [
      this.row('main', mark),
      this.row('tools', named.undo, named.hint, { ...named.threats, icon: 'tools/threat' }),
      this.row('rare', named.new, named.start),
    ];
  }

  private isOnBoard({ x, y }: Point): boolean {
    const { left, top, right, bottom } = this.game.board.board;
    return x >= left && x < right && y >= top && y < bottom;
  }

  private click(point: Point, reach: number): void {
    const { live, start } = this.game.window;
    const buttons = this.game.board.stage === 'message' ? start.session.run.machine.view!.buttons() : [];
    const [, aimed] = nearestTarget(
      buttons.filter(({ enabled }) => enabled),
      point,
      reach,
    ) ?? [undefined, point];
    // What is painted outside the board is out of sight.
    if (!this.isShown || this.isOnBoard(aimed)) live.act({ kind: 'click', ...aimed, button: 'left' });
  }

  private aim(point: Point): void {
    if (!this.isOnBoard(point)) return;
    const { left, top, right } = this.game.board.board;
    const cell = [point.x - left, point.y - top]
      .map((offset) => Math.floor((offset * SIDE) / (right - left)) + 1)
      .join(' ');
    const cursor = this.game.window.start.session.run.process.state().cursor as number[];
    if (cell === this.aimed && cell === cursor.join(' ')) return this.pressEnter();
    this.aimed = cell;
    this.game.send(`cursor ${cell}`);
  }
}
