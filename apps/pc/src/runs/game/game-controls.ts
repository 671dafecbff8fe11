import { phrase } from 'pc2005/base';
import { type Dashboard, dashboardOf } from 'pc2005/games';
import { type Menu, SEPARATOR } from '../../kit/command.ts';
import { isTouch, onDeviceChange } from '../../kit/device.ts';
import { h, setWords } from '../../kit/dom.ts';
import { statusBar } from '../../kit/status-bar.ts';
import type { Screen } from '../../screen/screen.ts';
import { HELP, exitCommand } from '../../shell/menus.ts';
import { CANCEL } from '../../shell/dialog.ts';
import { playSound } from '../../shell/sound.ts';
import { windows } from '../../shell/window-manager.ts';
import { recordingMenu } from '../recording-menu.ts';
import type { RunControls, RunWindow } from '../run-window.ts';
import type { BoardLayout } from './board-layout.ts';
import { type GameCommands, type Table, commandsOf } from './game-commands.ts';
import { rememberPlayers } from './players.ts';

/** What the commands beside an enlarged board need, in CSS pixels. */
const PANEL_WIDTH = 280;

/** What a game has around it. */
export class GameControls implements RunControls, Table {
  readonly usualStatus = phrase('F1 — правила игры', 'Press F1 for the rules');
  readonly name: string;
  readonly commands: GameCommands;
  board: Dashboard;
  private readonly players = [h('span'), h('span')];
  private readonly progress = h('progress', {
    'aria-label': phrase('Поиск кратчайшего решения', 'Finding the shortest solution'),
  });
  private readonly search = h(
    'div',
    { class: 'search-progress', hidden: true },
    phrase('Ищу решение…', 'Searching…'),
    this.progress,
  );
  private searchedFor?: unknown;
  private layout?: BoardLayout;

  constructor(readonly window: RunWindow) {
    const { frame, view, live, start } = window;
    this.name = start.session.program.name;
    this.board = dashboardOf(start.session.run)!;
    this.commands = commandsOf(this.name, this);
    window.stage.classList.add('game');
    const bar = statusBar(window.status, ...(this.name === 'fifteen' ? [] : this.players));
    bar.prepend(this.search);
    frame.body.append(bar);
    this.search.append(frame.commands.button({ ...CANCEL, run: () => this.send('cancel') }));
    frame.setMenus(this.menus());
    const { undo, redo } = this.commands.named;
    frame.commands.add({ ...undo, keys: 'Control+Z', showsKeysOnly: false });
    if (redo) frame.commands.add({ ...redo, keys: 'Control+Y', showsKeysOnly: false });
    live.onProgress = (share) => this.showProgress(share);
    if (view.picture) this.listenTo(view.picture.screen);
  }

  send(command: string): void {
    this.window.live.act({ kind: 'set', name: 'command', value: command });
  }

  askPosition(): unknown {
    if (!this.layout?.isShown && this.window.view.picture) return this.send('position');
    return import('./position-dialog.ts').then(({ askPosition }) => askPosition(this));
  }

  show(): void {
    const { frame, start } = this.window;
    const { run } = start.session;
    if (run.status === 'exited') return frame.close();
    const before = this.board;
    this.board = dashboardOf(run)!;
    rememberPlayers(before, this.board);
    const { cue, score } = this.board;
    if (cue && cue !== before.cue) playSound(cue.sound);
    if (this.name !== 'fifteen') this.players.forEach((line, index) => setWords(line, score[index]));
    if (!this.search.hidden && run.machine.question !== this.searchedFor) this.search.hidden = true;
    this.layout?.show();
  }

  private menus(): Menu[] {
    const { frame, pc } = this.window;
    const records = {
      label: phrase('Рекорды…', 'Records…'),
      icon: 'tools/cup',
      run: async () => (await import('./records-dialog.ts')).showRecords(this.name, frame),
    } as const;
    const exit = exitCommand(frame);
    const rules = {
      label: phrase('Правила', 'Rules'),
      icon: 'tools/help',
      keys: 'F1',
      run: async () => (await import('./rules-dialog.ts')).showRules(this.name, frame),
    } as const;
    const source = {
      label: phrase('Исходный код', 'Source code'),
      icon: 'pascal',
      run: () => pc.launch('pascal', { file: this.commands.source }),
    } as const;
    return [
      { label: phrase('Игра', 'Game'), items: [...this.commands.items, SEPARATOR, records, SEPARATOR, exit] },
      recordingMenu(this.window),
      { label: HELP, items: [rules, source] },
    ];
  }

  private listenTo(screen: Screen): void {
    const { signal } = this.window.frame;
    this.listenToMouse(screen);
    onDeviceChange(() => this.chooseLayout(screen), signal);
    windows.addEventListener('change', () => this.chooseLayout(screen), { signal });
    void this.chooseLayout(screen);
  }

  /** The second click of a double click would land on whatever the first has drawn. */
  private listenToMouse(screen: Screen): void {
    screen.canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    screen.canvas.addEventListener('mousedown', (event) => {
      if (event.button === 1 || event.detail === 2) return;
      const button = event.button === 2 ? 'right' : 'left';
      this.window.live.act({ kind: 'click', ...screen.pixelAt(event), button });
    });
  }

  private showProgress(share: number): void {
    this.searchedFor = this.window.start.session.run.machine.question;
    this.search.hidden = false;
    if (share < 1) this.progress.value = share;
    else this.progress.removeAttribute('value');
  }

  /** A phone shows the board alone, and so does a maximised window if that makes the board larger. */
  private wantsBoardAlone({ canvas }: Screen): boolean {
    const { frame, stage } = this.window;
    if (isTouch() || !frame.isMaximised) return isTouch();
    if (frame.element.hidden) return !!this.layout?.isShown;
    const { left, right } = this.board.board;
    const { clientWidth, clientHeight } = stage;
    const whole = Math.min(clientWidth / canvas.width, clientHeight / canvas.height);
    const alone = Math.min(clientWidth - PANEL_WIDTH, clientHeight) / (right - left);
    return Math.floor(alone * devicePixelRatio) > Math.floor(whole * devicePixelRatio);
  }

  private async chooseLayout(screen: Screen): Promise<void> {
    if (!this.layout && !this.wantsBoardAlone(screen)) return;
    const { BoardLayout } = await import('./board-layout.ts');
    this.layout ??= new BoardLayout(this, screen);
    this.layout.setShown(this.wantsBoardAlone(screen));
  }
}
