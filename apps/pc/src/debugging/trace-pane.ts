import { type Phrase, phrase } from 'pc2005/base';
import {
  STRETCH,
  TRACE_WORDS,
  type TraceChoice,
  TraceLog,
  type TraceRow,
  type TraceTable,
  pickColumns,
  splitList,
  traceTable,
} from 'pc2005/debugger';
import { callsOf, globalsOf, watch } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { icon } from '../art/icons.ts';
import { rareIcon } from '../art/rare-icons.ts';
import { type Command, type MenuItem, SEPARATOR } from '../kit/command.ts';
import type { Commands } from '../kit/commands.ts';
import { button, h } from '../kit/dom.ts';
import { language, say } from '../kit/language.ts';
import { opensMenu } from '../kit/menu.ts';
import type { Pane } from '../kit/pane-layout.ts';
import { inSlices } from '../kit/slices.ts';
import { nameButton } from '../kit/toolbar.ts';
import type { Stepper } from './stepper.ts';
import { withoutSecret } from './trace-columns.ts';
import { copyTable, printTable } from './trace-export.ts';
import { TraceGrid } from './trace-grid.ts';
import './trace.css';

const COLUMNS = phrase('Столбцы', 'Columns');
/** A step made meanwhile waits no longer than this. */
const SLICE_MS = 6;
/** A running program may be this many steps ahead for the table to keep up with it. */
const MOST_STEPS_BEHIND = 200;
const MOST_OFFERED = 20;

/** The trace table, which gains a row with each step and loses it again on the way back. */
export class TracePane {
  private choice: TraceChoice = { columns: [], showsConditions: true, showsOutput: true };
  readonly commands: readonly Command[] = [
    { label: phrase('Копировать таблицу', 'Copy the table'), icon: 'tools/copy', run: () => this.copy() },
    {
      label: phrase('Печать таблицы…', 'Print the table…'),
      icon: rareIcon('print'),
      run: () => this.print(),
    },
  ];
  readonly pane: Pane;
  /** An expression whose value is not to be shown. */
  secret?: string;
  private readonly field = h('input', {
    placeholder: phrase('Столбцы: i, a[i], …', 'Columns: i, a[i], …'),
    'aria-label': phrase('Столбцы таблицы', "The table's columns"),
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  private readonly earlier = button(
    phrase(`Показать ${STRETCH} шагов раньше`, `Show ${STRETCH} earlier steps`),
    () => this.reachBack(),
    { class: 'trace-earlier', hidden: true },
  );
  private readonly grid: TraceGrid;
  private log?: TraceLog;
  private working?: AbortController;
  /** After a click on a row, those below it stay in sight until the run is moved in some other way. */
  private visit?: { readonly step: number; readonly until: number };

  constructor(
    private readonly stepper: Stepper,
    commands: Commands,
    private readonly tell: (words: Phrase) => void,
    signal: AbortSignal,
  ) {
    this.grid = new TraceGrid((step) => this.goTo(step), signal);
    const chooser = h('button', { type: 'button', class: 'tool' }, COLUMNS);
    opensMenu(chooser, commands, { label: COLUMNS, items: () => this.columnItems() });
    const tools = this.commands.map((command) => {
      const tool = nameButton(commands.button(command, [icon(command.icon!)]), command);
      tool.classList.add('tool');
      return tool;
    });
    const bar = h('div', { class: 'trace-bar' }, this.field, chooser, ...tools);
    const element = h('div', { class: 'trace' }, bar, this.earlier, this.grid.element);
    this.pane = { key: 'trace', label: phrase('Таблица', 'Trace'), element };
    this.field.addEventListener('change', () => this.readField());
    signal.addEventListener('abort', () => this.working?.abort());
  }

  get columns(): readonly string[] {
    return this.choice.columns;
  }

  /** With none, the table picks its own. It shows them when it is next asked to. */
  set columns(columns: readonly string[]) {
    if (columns.join() !== this.columns.join()) this.choice = { ...this.choice, columns };
    this.field.value = columns.join(', ');
  }

  show(): void {
    const { session, isGoing } = this.stepper;
    if (this.visit?.step !== session.position) this.visit = undefined;
    const log = this.currentLog();
    const isRacing = isGoing && !session.blocked && log.distanceTo(session.position) > MOST_STEPS_BEHIND;
    if (isRacing) this.begin();
    else void this.after(log.reach(session.position), () => this.draw());
  }

  private currentLog(): TraceLog {
    const { session } = this.stepper;
    if (this.log?.session !== session || this.log.columns !== this.columns) {
      this.log = new TraceLog(session, this.columns);
      this.visit = undefined;
    }
    return this.log;
  }

  /** Ends the job before, and marks the table as out of date. */
  private begin(): AbortSignal {
    this.working?.abort();
    this.working = new AbortController();
    this.grid.element.ariaBusy = 'true';
    return this.working.signal;
  }

  private async after(work: Work<void>, then: () => void): Promise<void> {
    const signal = this.begin();
    await inSlices(work, signal, undefined, SLICE_MS);
    if (signal.aborted) return;
    this.grid.element.ariaBusy = 'false';
    then();
  }

  private rowsUpTo(position: number): TraceRow[] {
    const rows = this.log?.rows ?? [];
    return rows.slice(0, rows.findLastIndex(({ step }) => step <= position) + 1);
  }

  private tableUpTo(position: number): TraceTable {
    const table = traceTable(this.rowsUpTo(position), this.choice, language());
    return this.secret ? withoutSecret(table, this.secret) : table;
  }

  private draw(subject?: number): void {
    const { position } = this.stepper.session;
    this.earlier.hidden = this.log!.start === 0;
    this.grid.show(this.tableUpTo(this.visit?.until ?? position), position, subject);
  }

  private goTo(step: number): void {
    this.visit = { step, until: this.visit?.until ?? this.stepper.session.position };
    void this.stepper.seek(step);
  }

  private reachBack(): Promise<void> {
    const log = this.currentLog();
    const { position } = this.stepper.session;
    const { start } = log;
    function* work(): Work<void> {
      yield* log.reach(position);
      yield* log.reachBack();
    }
    return this.after(work(), () => this.draw(start));
  }

  /** A column that cannot be worked out here stays, since it may be a routine's local. */
  private readField(): void {
    this.choose({ columns: splitList(this.field.value) });
    for (const source of this.columns) {
      const { error } = watch(this.stepper.session.vm, source, language());
      if (error)
        return this.tell(
          phrase(
            `Столбец «${source}» пока пуст: ${error.ru}`,
            `The column "${source}" is empty for now: ${error.en}`,
          ),
        );
    }
  }

  private choose(changes: Partial<TraceChoice>): void {
    this.choice = { ...this.choice, ...changes };
    this.field.value = this.columns.join(', ');
    this.show();
  }

  private columnItems(): MenuItem[] {
    const { vm, position } = this.stepper.session;
    const { columns, showsConditions, showsOutput } = this.choice;
    const shown = columns.length > 0 ? columns : pickColumns(this.rowsUpTo(position));
    const [call] = callsOf(vm);
    const inScope = [...(call?.variables() ?? []), ...globalsOf(vm)].map(({ name }) => name);
    const names = new Map(
      [...inScope.slice(0, MOST_OFFERED), ...shown].map((name) => [name.toLowerCase(), name]),
    );
    const toggle = (label: Command['label'], isOn: boolean, changes: Partial<TraceChoice>): Command => ({
      label,
      isChecked: () => isOn,
      run: () => this.choose(changes),
    });
    return [
      toggle(phrase('Выбирать автоматически', 'Choose automatically'), columns.length === 0, { columns: [] }),
      SEPARATOR,
      ...[...names.values()].map((name) => {
        const others = shown.filter((own) => own !== name);
        const isShown = others.length < shown.length;
        return toggle(name, isShown, { columns: isShown ? others : [...shown, name] });
      }),
      SEPARATOR,
      toggle(TRACE_WORDS.condition, showsConditions, { showsConditions: !showsConditions }),
      toggle(TRACE_WORDS.output, showsOutput, { showsOutput: !showsOutput }),
    ];
  }

  /** The table may be out of sight, and so out of date. */
  private withTable(use: (table: TraceTable, steps: string) => void): Promise<void> {
    const log = this.currentLog();
    const { position } = this.stepper.session;
    return this.after(log.reach(position), () => {
      this.draw();
      use(this.tableUpTo(position), `${Math.min(log.start + 1, position)}–${position}`);
    });
  }

  private copy(): Promise<void> {
    return this.withTable((table, steps) =>
      this.tell(
        copyTable(table)
          ? phrase(`Таблица скопирована, шаги ${steps}`, `The table is copied, steps ${steps}`)
          : phrase(
              'Браузер не дал скопировать; попробуйте ещё раз',
              'The browser refused to copy; try again',
            ),
      ),
    );
  }

  private print(): Promise<void> {
    const { name } = this.stepper.session.program;
    return this.withTable((table, steps) =>
      printTable(
        say(phrase(`${name}: трассировка, шаги ${steps}`, `${name}: trace of steps ${steps}`)),
        table,
      ),
    );
  }
}
