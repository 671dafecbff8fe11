import { type Debugger, type Goal, atLine } from 'pc2005/debugger';
import { type ChartedRoutine, routineNamed, routinesOf } from 'pc2005/flowchart';
import { type Phrase, type Process, excerpt, phrase, placedPhrase } from 'pc2005/machine';
import { callStack } from 'pc2005/pascal';
import { type Action, isPascal, printScript } from 'pc2005/session';
import { type Command, type Menu, SEPARATOR } from '../kit/command.ts';
import { isCompact } from '../kit/device.ts';
import { h, setWords } from '../kit/dom.ts';
import { type Words, onLanguageChange, say } from '../kit/language.ts';
import { type Pane, PaneLayout } from '../kit/pane-layout.ts';
import { statusBar } from '../kit/status-bar.ts';
import { captioned, offPhone, toolbar } from '../kit/toolbar.ts';
import type { Pc } from '../pc.ts';
import { shareLink } from '../runs/share.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { listenToPointer } from '../screen/pointer-input.ts';
import { Screen } from '../screen/screen.ts';
import { TextInput } from '../screen/text-input.ts';
import { keepAwake } from '../shell/idle.ts';
import { COPY_LINK, FILE, TOOLS, VIEW, exitCommand, helpMenu } from '../shell/menus.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import { ChartPane } from './chart-pane.ts';
import './debugger.css';
import { ListingPane } from './listing-pane.ts';
import { stepCommands } from './step-commands.ts';
import { Stepper } from './stepper.ts';
import { ValuesPane } from './values-pane.ts';

const MOST_COMPARED_CELLS = 4096;

/** What a lesson adds to the debugger that it drives. */
export interface Guest {
  readonly title: Words;
  readonly pane: Pane;
  readonly menu: Menu;
  /** What «Копировать ссылку» does in place of sharing the bare run. */
  readonly copyLink?: Command['run'];
}

export type PaneKey = 'values' | 'trace' | 'chart' | 'screen' | 'listing';

/** A run that goes backwards cannot take a write back, so its files stay inside it. */
function finishedWords(process: Process): Phrase {
  const names = process
    .fileWork?.()
    .written.map(({ path }) => path)
    .join(', ');
  if (!names) return phrase('программа завершена', 'finished');
  return phrase(
    `программа завершена; из отладчика файлы на диск не записываются (${excerpt(names)})`,
    `finished; the debugger does not write files to the disk (${excerpt(names)})`,
  );
}

export class DebuggerWindow {
  readonly frame: AppWindow;
  readonly panes: PaneLayout;
  readonly stepper: Stepper;
  readonly values = new ValuesPane(
    (address, cells) => this.whoChanged(address, cells),
    (file, line) => this.goTo(file, line),
  );
  private readonly screen = new Screen(true);
  private readonly screenPane: Pane = {
    key: 'screen',
    label: phrase('Экран', 'Screen'),
    element: this.screen.element,
  };
  private readonly routines: readonly ChartedRoutine[];
  private readonly listing: ListingPane;
  private readonly chart: ChartPane;
  private readonly textInput: TextInput;
  private readonly status = h('div', { class: 'debugger-status' });
  private readonly moveListeners: (() => void)[] = [];
  private isAskingPixel = false;

  constructor(pc: Pc, session: Debugger, guest?: Guest) {
    const { sources } = session.program.compiled.loader;
    const { name } = session.program;
    const { machine } = session.execution;
    const icon = guest ? 'lessons' : 'tools/debug';
    const frame = (this.frame = windows.open(
      { title: guest?.title ?? name, icon, size: [1180, 690], leastSize: [600, 400] },
      [],
    ));
    this.routines = [...sources].flatMap(([file, text]) => (isPascal(file) ? routinesOf(text, file) : []));
    this.listing = new ListingPane(sources);
    this.chart = new ChartPane(this.routines, (file, line) => this.goTo(file, line), frame.signal);
    this.stepper = new Stepper(session, atLine(this.listing.hasBreakpoint), () => this.moved(), frame.signal);
    this.panes = this.layOut(guest?.pane);
    this.textInput = new TextInput(this.screen.element, machine, (action) => this.give(action));
    Object.assign(this.screen.element, { tabIndex: 0, role: 'application', ariaLabel: name });
    frame.body.append(this.addMenus(pc, guest), this.panes.element, statusBar(this.status));
    frame.home = this.screen.element;
    frame.focus();
    listenToKeys(this.screen.element, machine, (action) => this.give(action));
    listenToPointer(this.screen, (action) => this.give(action));
    onLanguageChange(() => this.show(), frame.signal);
    keepAwake(() => windows.active === frame && (!!guest || frame.isMaximised), frame.signal);
    frame.onClose(() => {
      this.screen.dispose();
      this.listing.editor.view.destroy();
    });
    this.show();
  }

  /** Brings a pane to the front, or back if it was hidden. */
  showPane(key: PaneKey): void {
    const pane = this.panes.all.find((candidate) => candidate.key === key);
    if (pane) this.panes.reveal(pane);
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

  private moved(): void {
    this.show();
    for (const listener of this.moveListeners) listener();
  }

  private layOut(lesson: Pane | undefined): PaneLayout {
    const { screenPane: screen } = this;
    const { pane: listing } = this.listing;
    const { pane: chart } = this.chart;
    const { pane: values } = this.values;
    const layout = new PaneLayout({
      name: lesson ? 'lesson' : 'debugger',
      columns: lesson
        ? [[lesson], [listing, screen], [values, chart]]
        : [[screen, values], [listing], [chart]],
      main: lesson ?? listing,
      signal: this.frame.signal,
    });
    layout.element.classList.add('debugger');
    return layout;
  }

  private ownCommands(
    guest: Guest | undefined,
  ): Record<'link' | 'askPixel' | 'projector' | 'keyboard', Command> {
    const { frame, stepper } = this;
    const share = (): Promise<void> => {
      const { session } = stepper;
      return shareLink(
        { text: printScript(session.script()), position: session.position },
        frame,
        '?program=debugger',
      );
    };
    const onScreen = (action: () => unknown) => (): void => {
      this.panes.reveal(this.screenPane);
      action();
    };
    return {
      link: { ...COPY_LINK, run: guest?.copyLink ?? share },
      askPixel: {
        label: phrase('Кто нарисовал?', 'Who drew it?'),
        icon: 'tools/pipette',
        isChecked: () => this.isAskingPixel,
        run: onScreen(() => this.setAskingPixel(!this.isAskingPixel)),
      },
      projector: {
        label: phrase('Проектор', 'Projector'),
        icon: 'tools/projector',
        isEnabled: () => !isCompact(),
        run: () => frame.toggleMaximised(),
      },
      keyboard: { label: phrase('Ввод текста', 'Type text'), run: onScreen(() => this.textInput.open()) },
    };
  }

  /** Returns the toolbar. */
  private addMenus(pc: Pc, guest: Guest | undefined): HTMLElement {
    const { frame, listing } = this;
    const atCursor = (): Goal => {
      const { file, editor } = listing;
      const { cursorLine } = editor;
      return atLine((own, line) => own === file && line === cursorLine);
    };
    const steps = stepCommands(this.stepper, atCursor, () => this.screen.element.focus());
    const { link, askPixel, projector, keyboard } = this.ownCommands(guest);
    frame.setMenus([
      { label: FILE, items: [link, ...this.chart.commands, SEPARATOR, exitCommand(frame)] },
      { label: VIEW, items: [...this.panes.commands(), SEPARATOR, listing.fileMenu(), projector] },
      ...(guest ? [guest.menu] : []),
      { label: phrase('Выполнение', 'Run'), items: steps.items },
      { label: phrase('Отладка', 'Debug'), items: [listing.breakpointCommand, askPixel, keyboard] },
      helpMenu(pc, guest ? 'lessons' : 'debugger'),
    ]);
    return toolbar(frame.commands, TOOLS, [
      ...steps.tools,
      SEPARATOR,
      listing.breakpointCommand,
      offPhone(captioned(askPixel)),
      SEPARATOR,
      offPhone(link),
      offPhone(captioned(projector)),
    ]);
  }

  private setAskingPixel(isAsking: boolean): void {
    this.isAskingPixel = isAsking;
    this.screen.element.classList.toggle('asking', isAsking);
    this.frame.commands.update();
  }

  private give(action: Action): void {
    if (this.isAskingPixel && action.kind === 'mousedown') {
      this.setAskingPixel(false);
      return void this.findChange(({ machine }) => machine.frame().get(action.x, action.y));
    }
    // Releases and moves come by themselves while looking at the past, and must not start a new future.
    if (action.kind === 'press' || (action.kind === 'down' && !/^(Shift|Control)/.test(action.code)))
      this.stepper.give({ ...action, kind: 'press' });
    else if (action.kind === 'mousedown') this.stepper.give({ ...action, kind: 'click' });
  }

  private whoChanged(address: number, cells: number): void {
    const end = address + Math.min(cells, MOST_COMPARED_CELLS);
    void this.findChange(({ process }) => {
      const { num, ref } = process.vm.memory;
      return `${num.subarray(address, end).join()} ${ref.slice(address, end).join()}`;
    });
  }

  private async findChange(read: Parameters<Debugger['toLastChange']>[0]): Promise<void> {
    const { result } = await this.stepper.perform(this.stepper.session.toLastChange(read));
    if (result === false)
      setWords(
        this.status,
        phrase('С начала работы это не менялось', 'This has not changed since the start'),
      );
  }

  private goTo(file: string, line: number): void {
    this.panes.reveal(this.listing.pane);
    this.listing.open(file);
    this.listing.editor.goTo(line);
  }

  private show(): void {
    const { session } = this.stepper;
    const { machine, status, process } = session.execution;
    const [frame] = callStack(session.vm);
    this.screen.show(machine.frame());
    this.listing.show(frame?.at);
    this.chart.show(frame?.at);
    this.values.show(session);
    const state = process.failure
      ? placedPhrase(process.failure)
      : status === 'exited'
        ? finishedWords(process)
        : session.blocked
          ? phrase('ждёт ввода', 'waiting for input')
          : `${frame?.at.file}:${frame?.at.line}`;
    setWords(this.status, `${say(phrase('Шаг', 'Step'))} ${session.position}: ${say(state)}`);
  }
}
