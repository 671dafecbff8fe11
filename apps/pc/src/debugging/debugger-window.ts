import { phrase } from 'pc2005/base';
import { Breakpoints, type Debugger, type Goal, type Notes, onLine, printNotes } from 'pc2005/debugger';
import { type ChartedRoutine, routineNamed, routinesOf } from 'pc2005/flowchart';
import { callStack } from 'pc2005/pascal';
import { type SharedMoment, type Work, printScript } from 'pc2005/session';
import { rareIcon } from '../art/rare-icons.ts';
import { printListingCommand } from '../code/print-listing.ts';
import { type Command, type Menu, SEPARATOR } from '../kit/command.ts';
import { h, setWords } from '../kit/dom.ts';
import { type Words, onLanguageChange } from '../kit/language.ts';
import { type Pane, PaneLayout } from '../kit/pane-layout.ts';
import { statusBar } from '../kit/status-bar.ts';
import type { Pc } from '../pc.ts';
import { followTurbo } from '../runs/turbo.ts';
import { shareLink } from '../runs/share.ts';
import { keepAwake } from '../shell/idle.ts';
import { COPY_LINK } from '../shell/menus.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import {
  type Arrangements,
  type PaneKey,
  type Panes,
  debuggerArrangements,
  lessonArrangements,
} from './arrangements.ts';
import { ChartPane } from './chart-pane.ts';
import { type DebuggerCommands, addMenus } from './debugger-menus.ts';
import './debugger.css';
import { ListingPane } from './listing-pane.ts';
import { keepProjectorOverReload, projectorCommand } from './projector.ts';
import { ScreenPane } from './screen-pane.ts';
import { statusWords } from './status-words.ts';
import { stepCommands } from './step-commands.ts';
import { Stepper } from './stepper.ts';
import { Timeline } from './timeline.ts';
import { TracePane } from './trace-pane.ts';
import { ValuesPane } from './values/values-pane.ts';

export type { PaneKey };

const SEARCHING = phrase('Идёт поиск…', 'Searching…');

/** What a lesson adds to the debugger that it drives. */
export interface Guest {
  readonly title: Words;
  readonly pane: Pane;
  readonly menu: Menu;
  /** What «Копировать ссылку» does in place of sharing the bare run. */
  readonly copyLink?: Command['run'];
}

export class DebuggerWindow {
  readonly frame: AppWindow;
  readonly panes: PaneLayout;
  readonly stepper: Stepper;
  readonly values: ValuesPane;
  private readonly routines: readonly ChartedRoutine[];
  private readonly breakpoints: Breakpoints;
  private readonly listing: ListingPane;
  private readonly chart: ChartPane;
  private readonly screen: ScreenPane;
  private readonly trace: TracePane;
  private readonly timeline: Timeline;
  private readonly status = h('div', { class: 'debugger-status' });
  private readonly moveListeners: (() => void)[] = [];
  /** Set from the user's command until the run stops, or the program waits for input. */
  private mayWantKeys = false;
  /** The routine that the listing stays on while the program only waits. */
  topic?: string;

  constructor(pc: Pc, session: Debugger, guest?: Guest) {
    const { program } = session;
    const { sources, modules } = program.compiled.loader;
    const icon = guest ? 'lessons' : rareIcon('debug');
    const frame = (this.frame = windows.open(
      { title: guest?.title ?? program.name, icon, size: [1250, 690], leastSize: [600, 400] },
      [],
    ));
    // An included file is no module, and does not parse alone.
    const own = [...sources].filter(([file]) => modules.some((module) => module.file === file));
    this.routines = own.flatMap(([file, text]) => routinesOf(text, file));
    this.breakpoints = new Breakpoints(program, this.routines);
    this.stepper = new Stepper(session, this.breakpoints.isHit, () => this.moved(), frame.signal);
    this.stepper.onLongWait = () => this.tell(SEARCHING);
    followTurbo(program.name, frame.signal, (isOn) => (this.stepper.isTurbo = isOn));
    this.listing = new ListingPane(program, this.breakpoints, (words) => this.tell(words), frame.signal);
    this.chart = new ChartPane(this.routines, (file, line) => this.goTo(file, line), frame);
    this.values = new ValuesPane(
      (handle) => this.goBack(this.stepper.session.toLastWrite(handle)),
      (place) => this.listing.show(place),
      frame.signal,
    );
    this.trace = new TracePane(this.stepper, frame.commands, (words) => this.tell(words), frame.signal);
    this.timeline = new Timeline(this.stepper, frame.signal);
    this.screen = new ScreenPane(this.stepper, frame, {
      reveal: () => this.panes.reveal(this.screen.pane),
      findChange: (read) =>
        this.goBack(this.stepper.session.toLastLastingChange(({ machine }) => read(machine))),
    });
    const hasPicture = session.execution.machine.display === 'graph';
    const arrangements = guest
      ? lessonArrangements(this.byKey, guest.pane, hasPicture)
      : debuggerArrangements(this.byKey, hasPicture);
    this.panes = this.layOut(arrangements, guest?.pane ?? this.listing.pane);
    const commands = this.commands(arrangements, guest);
    const tools = addMenus(pc, frame, commands);
    frame.body.append(
      h('div', { class: 'debugger-tools' }, tools, this.timeline.element),
      this.panes.element,
      statusBar(this.status),
    );
    if (!guest && hasPicture) this.showPane('screen');
    frame.home = this.screen.element;
    if (guest) frame.toggleMaximised();
    keepProjectorOverReload(commands.projector, frame);
    frame.focus();
    onLanguageChange(() => this.refresh(), frame.signal);
    keepAwake(() => windows.active === frame && (!!guest || frame.isMaximised), frame.signal);
    this.show();
  }

  /** The watches, breakpoints and columns that the user has set up. */
  get notes(): Notes {
    return {
      watches: [...this.values.watches],
      bars: this.values.bars,
      breakpoints: this.breakpoints.all,
      columns: this.trace.columns,
    };
  }

  /** The run with those notes, and where it stands. */
  get moment(): SharedMoment {
    const { session } = this.stepper;
    return { text: printNotes(this.notes) + printScript(session.script()), position: session.position };
  }

  addNotes({ watches, bars, breakpoints, columns }: Notes): void {
    this.values.bars = [...this.values.bars, ...bars];
    for (const source of watches) this.values.watches.add(source);
    for (const breakpoint of breakpoints) this.breakpoints.add(breakpoint);
    this.listing.markBreakpoints();
    this.setTraceColumns(columns);
  }

  /** Brings a pane to the front, or back if it was hidden. On a phone a lesson's text keeps its room. */
  showPane(key: PaneKey): void {
    this.panes.offer(this.byKey[key]);
  }

  /** Variables and expressions; with none, the table picks its own. */
  setTraceColumns(columns: readonly string[]): void {
    this.trace.columns = columns;
    this.showAsides();
  }

  /** Keeps an expression's value out of the panes, from when they are next drawn. */
  conceal(secret: string | undefined): void {
    this.values.secret = this.trace.secret = secret;
  }

  /** Turns the listing to a routine until the run next moves, and tells whether there is one of that name. */
  showRoutine(name: string): boolean {
    const routine = routineNamed(this.routines, name);
    if (routine) this.listing.turnTo(routine.heading);
    return !!routine;
  }

  /** The listener is called once the panes show the new moment. */
  onMoved(listener: () => void): void {
    this.moveListeners.push(listener);
  }

  private get isWaiting(): boolean {
    const { blocked, execution } = this.stepper.session;
    return blocked && execution.status !== 'exited';
  }

  private get byKey(): Panes {
    const { values, trace, chart, screen, listing } = this;
    return {
      values: values.pane,
      trace: trace.pane,
      chart: chart.pane,
      screen: screen.pane,
      listing: listing.pane,
    };
  }

  private layOut({ usual, onPhone }: Arrangements, main: Pane): PaneLayout {
    const { signal } = this.frame;
    const layout = new PaneLayout({
      arrangement: usual,
      main,
      onPhone,
      onChange: () => this.showAsides(),
      signal,
    });
    layout.element.classList.add('debugger');
    return layout;
  }

  private commands({ usual, projector }: Arrangements, guest: Guest | undefined): DebuggerCommands {
    const { listing, screen, panes } = this;
    const atCursor = (): Goal => {
      const { file, editor } = listing;
      const { cursorLine } = editor;
      return onLine(file, this.breakpoints.statementLine(file, cursorLine));
    };
    const onForward = (isPlaying: boolean): void => {
      this.mayWantKeys = true;
      panes.unfoldOnPhone();
      if (isPlaying) screen.element.focus();
    };
    const printing = printListingCommand(this.frame, () => ({ path: listing.file, text: listing.text }));
    return {
      steps: stepCommands(this.stepper, atCursor, onForward),
      link: {
        ...COPY_LINK,
        run: guest?.copyLink ?? (() => shareLink(this.moment, this.frame, '?program=debugger')),
      },
      projector: projectorCommand(this.frame, (isOn) => panes.arrange(isOn ? projector : usual)),
      breakpoint: listing.breakpointCommand,
      ask: screen.askCommand,
      keyboard: screen.keyboardCommand,
      close: screen.closeCommand,
      nextWindow: screen.switchCommand,
      exports: [
        { ...printing, label: phrase('Печать листинга…', 'Print the listing…') },
        SEPARATOR,
        ...this.trace.commands,
        SEPARATOR,
        ...this.chart.commands,
      ],
      views: [...panes.commands(), SEPARATOR, listing.fileMenu(), this.chart.styleMenu],
      guest: guest?.menu,
    };
  }

  /** Follows a search for a last change, which tells whether there was one. */
  private async goBack(search: Work<boolean>): Promise<void> {
    const { result } = await this.stepper.search(search);
    if (result === false)
      this.tell(phrase('С начала работы это не менялось', 'This has not changed since the start'));
  }

  private goTo(file: string, line: number): void {
    this.panes.reveal(this.listing.pane);
    this.listing.open(file);
    this.listing.editor.goTo(line);
  }

  private tell(words: Words): void {
    setWords(this.status, words);
  }

  private moved(): void {
    this.show();
    this.handOverKeys();
    for (const listener of this.moveListeners) listener();
  }

  /** When the user's own command has led to a wait for input, the program's screen must be there to take it. */
  private handOverKeys(): void {
    const { isWaiting } = this;
    if (this.mayWantKeys && isWaiting) {
      this.panes.reveal(this.screen.pane);
      if (!this.screen.element.matches(':focus-within')) this.screen.element.focus();
    }
    if (isWaiting || !this.stepper.isGoing) this.mayWantKeys = false;
  }

  private refresh(): void {
    if (!this.stepper.isWorking) this.show();
  }

  private show(): void {
    const { session } = this.stepper;
    const [frame] = callStack(session.vm);
    this.listing.show(frame?.at, session.done);
    if (this.topic && this.isWaiting) this.showRoutine(this.topic);
    this.chart.show(frame?.at);
    this.values.show(session);
    this.showAsides();
    this.timeline.show();
    this.tell(statusWords(this.stepper));
  }

  /** These cost too much to keep up to date out of sight. */
  private showAsides(): void {
    if (this.stepper.isWorking) return;
    if (this.panes.isInSight(this.screen.pane)) this.screen.show();
    if (this.panes.isInSight(this.trace.pane)) this.trace.show();
  }
}
