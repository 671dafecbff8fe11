import { type Debugger, type Goal, atLine, nextKey, stepOut, stepOver } from 'pc2005/debugger';
import { type Phrase, type Process, excerpt, phrase, placedPhrase } from 'pc2005/machine';
import { callStack } from 'pc2005/pascal';
import { type Action, type Work, printScript } from 'pc2005/session';
import { listenToKeys } from '../../screen/keyboard-input.ts';
import { listenToPointer } from '../../screen/pointer-input.ts';
import { Screen } from '../../screen/screen.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import { button, h, setWords } from '../../kit/dom.ts';
import { type Words, onLanguageChange, say } from '../../kit/language.ts';
import { inSlices } from '../../kit/slices.ts';
import { shareLink } from '../player/share.ts';
import { ChartPane } from './chart-pane.ts';
import './debugger.css';
import { ListingPane } from './listing-pane.ts';
import { ValuesPane } from './values-pane.ts';

const FRAME_MS = 20;
const MOST_COMPARED_CELLS = 4096;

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
  readonly panes: HTMLElement;
  readonly values = new ValuesPane(
    (address, cells) => this.whoChanged(address, cells),
    (file, line) => this.goTo(file, line),
  );
  private readonly screen = new Screen(true);
  private readonly listing: ListingPane;
  private readonly chart: ChartPane;
  private readonly status = h('div', { class: 'status-bar debugger-status' });
  private readonly speed = h('input', {
    type: 'range',
    min: 0,
    max: 10,
    value: 3,
    'aria-label': phrase('Скорость', 'Speed'),
  });
  private readonly askPixel = button(
    phrase('Кто нарисовал?', 'Who drew it?'),
    () => (this.askPixel.ariaPressed = String(this.askPixel.ariaPressed !== 'true')),
    { 'aria-pressed': 'false' },
  );
  private working?: AbortController;
  /** What goes on when input arrives for a program that waits. */
  private onInput?: () => void;

  constructor(
    public session: Debugger,
    title: Words = session.program.name,
  ) {
    const { sources } = session.program.compiled.loader;
    this.listing = new ListingPane(sources);
    this.chart = new ChartPane(sources, (file, line) => this.goTo(file, line));
    this.panes = h(
      'div',
      { class: 'debugger' },
      this.screen.element,
      this.listing.element,
      this.chart.element,
      this.values.element,
    );
    Object.assign(this.screen.element, { tabIndex: 0, role: 'application', ariaLabel: session.program.name });
    const toolbar = this.createToolbar();
    this.frame = windows.open(
      { title, icon: 'lessons', size: [1180, 690] },
      [toolbar, this.panes, this.status],
      this.screen.element,
    );
    const onKey = (event: KeyboardEvent): void => {
      const target = toolbar.querySelector<HTMLElement>(
        `[aria-keyshortcuts="${event.shiftKey ? 'Shift+' : ''}${event.code}"]`,
      );
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      target.click();
    };
    this.frame.element.addEventListener('keydown', onKey, { capture: true });
    listenToKeys(this.screen.element, session.execution.machine, (action) => this.give(action));
    listenToPointer(this.screen, (action) => this.give(action));
    onLanguageChange(() => this.show(), this.frame.signal);
    this.frame.onClose(() => {
      this.working?.abort();
      this.screen.dispose();
      this.listing.editor.view.destroy();
    });
    this.show();
  }

  /** Does one job at a time: a new one ends the one before. Returns nothing if it was ended so. */
  async perform<Result>(work: Work<Result>): Promise<{ result?: Result; signal: AbortSignal }> {
    this.working?.abort();
    this.onInput = undefined;
    const { signal } = (this.working = new AbortController());
    const result = await inSlices(work, signal);
    if (!signal.aborted) this.show();
    return { result, signal };
  }

  /** Runs in real time to a goal or a breakpoint, waiting for the user's input where the program does. */
  async run(goal: Goal, pauseMs = FRAME_MS, oneStep = false): Promise<void> {
    const onBreakpoint = atLine(this.listing.hasBreakpoint);
    let met = false;
    const { signal } = await this.perform(
      this.session.forward((vm) => (met = goal(vm) || onBreakpoint(vm)) || oneStep, FRAME_MS),
    );
    const again = (): unknown => signal.aborted || this.run(goal, pauseMs, oneStep);
    if (signal.aborted || met) return;
    if (this.session.blocked) this.onInput = again;
    else setTimeout(again, oneStep ? 2000 / 1.7 ** this.speed.valueAsNumber : pauseMs);
  }

  private createToolbar(): HTMLElement {
    const tool = (label: Words, action: () => unknown, keys?: string): HTMLElement =>
      button(label, action, { title: keys, 'aria-keyshortcuts': keys });
    const pair = (label: Phrase, key: string, goal: () => Goal, back = goal): HTMLElement[] => [
      button('◀', () => this.perform(this.session.backward(back())), {
        title: `Shift+${key}`,
        'aria-keyshortcuts': `Shift+${key}`,
        'aria-label': phrase(`${label.ru} назад`, `${label.en} back`),
      }),
      tool(label, () => this.run(goal(), 0), key),
    ];
    const toCursor = (): Goal => {
      const {
        file,
        editor: { cursorLine },
      } = this.listing;
      return atLine((own, line) => own === file && line === cursorLine);
    };
    const [, step] = pair(phrase('Шаг', 'Step'), 'F7', () => () => true);
    const stepBack = button(
      '◀',
      () => this.perform(this.session.seek(Math.max(this.session.position - 1, 0))),
      { title: 'Shift+F7', 'aria-keyshortcuts': 'Shift+F7', 'aria-label': phrase('Шаг назад', 'Step back') },
    );
    const [runBack] = pair(phrase('Пуск', 'Run'), 'F9', () => atLine(this.listing.hasBreakpoint));
    const thenKeys = (action: () => unknown) => (): unknown => [this.screen.element.focus(), action()];
    return h(
      'div',
      { class: 'toolbar flat' },
      runBack,
      tool(
        phrase('Пуск', 'Run'),
        thenKeys(() => this.run(() => false)),
        'F9',
      ),
      tool(phrase('Пауза', 'Pause'), () => this.perform(this.session.seek(this.session.position))),
      stepBack,
      step,
      ...pair(phrase('Через', 'Over'), 'F8', () => stepOver(this.session.vm)),
      ...pair(phrase('Наружу', 'Out'), 'F10', () => stepOut(this.session.vm)),
      ...pair(phrase('До курсора', 'To cursor'), 'F4', toCursor),
      tool(
        phrase('До клавиши', 'To next key'),
        thenKeys(() => this.run(nextKey(this.session.vm))),
      ),
      tool(
        phrase('Медленно', 'Slowly'),
        thenKeys(() => this.run(() => false, 0, true)),
      ),
      this.speed,
      this.askPixel,
      tool(phrase('Ссылка', 'Link'), () =>
        shareLink(
          { text: printScript(this.session.script()), position: this.session.position },
          '?program=debugger',
        ),
      ),
      tool(phrase('Проектор', 'Projector'), () => this.frame.toggleMaximised()),
    );
  }

  private give(action: Action): void {
    if (this.askPixel.ariaPressed === 'true' && action.kind === 'mousedown') {
      this.askPixel.ariaPressed = 'false';
      return void this.findChange(({ machine }) => machine.frame().get(action.x, action.y));
    }
    // Releases and moves come by themselves while looking at the past, and must not start a new future.
    if (action.kind === 'down' && !action.code.startsWith('Shift'))
      this.session.give({ ...action, kind: 'press' });
    else if (action.kind === 'mousedown') this.session.give({ ...action, kind: 'click' });
    else return;
    if (this.onInput) this.onInput();
    else this.show();
  }

  private whoChanged(address: number, cells: number): void {
    const end = address + Math.min(cells, MOST_COMPARED_CELLS);
    void this.findChange(
      ({
        process: {
          vm: { memory },
        },
      }) => `${memory.num.subarray(address, end).join()} ${memory.ref.slice(address, end).join()}`,
    );
  }

  private async findChange(read: Parameters<Debugger['toLastChange']>[0]): Promise<void> {
    const { result } = await this.perform(this.session.toLastChange(read));
    if (result === false)
      setWords(
        this.status,
        phrase('С начала работы это не менялось', 'This has not changed since the start'),
      );
  }

  private goTo(file: string, line: number): void {
    this.listing.open(file);
    this.listing.editor.goTo(line);
  }

  private show(): void {
    const { session } = this;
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
