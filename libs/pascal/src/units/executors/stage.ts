import { type Phrase, phrase } from 'pc2005/base';
import { type Box, Graph, type Surface } from 'pc2005/graphabc';
import type { Layer } from 'pc2005/machine';
import { beat } from '../../runtime/rhythm.ts';
import { fault } from '../../values/faults.ts';
import { callStack } from '../../vm/call-stack.ts';
import type { Vm } from '../../vm/vm.ts';
import { type Verdict, paintBanners } from './banners.ts';
import type { Line, TaskFile } from './task-file.ts';
import { atLine, fieldOnTrial, tryField } from './trials.ts';

export interface Executor {
  /** `progress` is how much of its latest move is shown, from 0 to 1. */
  paint(graph: Graph, area: Box, progress: number): void;
  /** Why the task is not done, as things stand. */
  shortfall(): Phrase | undefined;
}

interface Task {
  readonly source: string;
  readonly statement: Phrase;
  /** The index of the field on the screen. */
  readonly shown: number;
  /** What went wrong on each field, unseen. */
  readonly faults: readonly (Phrase | undefined)[];
}

/** Milliseconds for a move, by speed. */
const MOVE_MS = [1000, 700, 500, 350, 240, 160, 100, 60, 30, 10, 0];
const USUAL_SPEED = 5;
const COMMAND_MICROSECONDS = 1;

const DONE = phrase('Задание выполнено', 'The task is done');
const NOT_DONE = phrase('Задание не выполнено', 'The task is not done');

const joined = (first: Phrase, second: Phrase): Phrase =>
  phrase(`${first.ru}: ${second.ru}`, `${first.en}: ${second.en}`);
const fieldNamed = (index: number): Phrase => phrase(`Поле ${index + 1}`, `Field ${index + 1}`);

/** The executor that is at work, its task and the verdict. */
export class Stage implements Layer {
  executor?: Executor;
  /** Unless the program has set one. */
  speed?: number;
  /** How long the latest move takes, in usual moves. */
  moveLength = 1;
  progress = 1;
  private task?: Task;
  private verdict?: Verdict;
  private readonly screen = new Graph(1, 1);

  constructor(private readonly vm: Vm) {
    vm.machine.layers.unshift(this);
  }

  get moveMs(): number {
    if (fieldOnTrial(this.vm) !== undefined) return 0;
    const speed = Math.min(Math.max(this.speed ?? USUAL_SPEED, 0), MOVE_MS.length - 1);
    return Math.round(MOVE_MS[speed] * this.moveLength);
  }

  /** A field with nothing to be done on it. */
  open(executor: Executor): void {
    this.executor = executor;
    this.task = undefined;
    this.progress = 1;
  }

  /** `wanted` counts from 1. For 0, the first field on which the program fails is shown, or else the first. */
  setTask(
    { source, statement, fields }: TaskFile,
    wanted: number,
    read: (field: readonly Line[]) => Executor,
  ): void {
    const executors = fields.map(read);
    const { length } = executors;
    if (wanted < 0 || wanted > length)
      fault(
        undefined,
        `нет поля номер ${wanted}: есть 1..${length}`,
        `there is no field number ${wanted}, only 1..${length}`,
      );
    const onTrial = fieldOnTrial(this.vm);
    const faults = executors.map((_, index) =>
      onTrial === undefined && length > 1 ? tryField(this.vm, index, shortfallIn) : undefined,
    );
    const shown = onTrial ?? (wanted ? wanted - 1 : Math.max(faults.findIndex(Boolean), 0));
    this.open(executors[shown % length]);
    this.task = { source, statement, shown, faults };
  }

  /** The executor of a kind, about to be given a command. Without a task, it gets its usual field. */
  commanding<Kind extends Executor>(kind: abstract new (...args: never) => Kind, usual: () => Kind): Kind {
    beat(this.vm).spend(COMMAND_MICROSECONDS);
    if (!(this.executor instanceof kind)) this.open(usual());
    return this.executor as Kind;
  }

  /** Ends the program at the command that cannot be obeyed. */
  refuse(cause: Phrase): never {
    const [frame] = callStack(this.vm);
    this.conclude(frame ? atLine(cause, frame.at.line) : cause);
    return fault(undefined, cause.ru, cause.en);
  }

  giveVerdict(): void {
    if (this.task) this.conclude(this.executor!.shortfall());
  }

  over(picture: Surface): Surface {
    const { screen, task, vm } = this;
    screen.SetWindowSize(picture.width, picture.height);
    screen.ClearWindow();
    screen.Draw(0, 0, picture);
    const count = task?.faults.length ?? 0;
    const note =
      count > 1
        ? phrase(`Поле ${task!.shown + 1} из ${count}`, `Field ${task!.shown + 1} of ${count}`)
        : undefined;
    const banners = {
      statement: task && vm.machine.say(task.statement),
      footnote: this.verdict ?? (note && { text: vm.machine.say(note) }),
    };
    paintBanners(screen, banners, (area) => this.executor?.paint(screen, area, this.progress));
    return screen.surface;
  }

  visibleText(): string[] {
    return [this.task && this.vm.machine.say(this.task.statement), this.verdict?.text].flatMap(
      (text) => text ?? [],
    );
  }

  /** The messages are a line for each field, if there are several, and then the verdict. */
  private conclude(shortfall: Phrase | undefined): void {
    const { machine } = this.vm;
    const { shown, faults: unseen } = this.task ?? { shown: 0, faults: [undefined] };
    const faults = unseen.map((each, index) => (index === shown ? shortfall : each));
    const lines = faults.map((each, index) => joined(fieldNamed(index), each ?? phrase('выполнено', 'done')));
    const failed = shortfall ? shown : faults.findIndex(Boolean);
    const reason = faults.length > 1 ? lines[failed] : shortfall;
    const whole = failed < 0 ? DONE : NOT_DONE;
    const words = !reason
      ? whole
      : this.task
        ? phrase(`${whole.ru}. ${capital(reason.ru)}`, `${whole.en}. ${capital(reason.en)}`)
        : reason;
    this.verdict = { text: machine.say(words), isGood: failed < 0 };
    machine.fieldVerdict = this.task && { source: this.task.source, shortfall: reason };
    if (faults.length > 1) machine.messages.push(...lines.map((line) => machine.say(line)));
    machine.messages.push(this.verdict.text);
  }
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function shortfallIn(ended: Vm): Phrase | undefined {
  return ended.use(Stage).executor?.shortfall();
}
