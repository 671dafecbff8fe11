import {
  type InputEvent,
  type Machine,
  type Process,
  type State,
  type Status,
  type Task,
  taskProcess,
} from 'pc2005/machine';
import type { Dashboard, GameProcess } from './dashboard.ts';
import type { Asking } from './questions.ts';

/** A game's rules and screen. It keeps no closure, but in an open question. */
export interface Playable {
  readonly asking: Asking;
  readonly isOver: boolean;
  /** What it does before the first event. */
  open?(): Task;
  answer(event: InputEvent): Task;
}

/** Gives a game one event at a time. Between them no generator is under way, so the run can be copied as a snapshot. */
export abstract class GameRun<Game extends Playable> implements GameProcess {
  private answering?: Process;

  constructor(
    protected readonly machine: Machine,
    protected readonly game: Game,
  ) {
    machine.describer = this;
    if (game.open) this.begin(game.open());
  }

  get copyable(): boolean {
    return !this.answering && !this.game.asking.isOpen;
  }

  abstract state(): State;
  abstract dashboard(): Dashboard;
  abstract describe(): string[];

  resume(untilTicks: number): Status {
    const { machine, game } = this;
    while (machine.clock.ticks <= untilTicks) {
      if (!this.answering) {
        const event = machine.readEvent();
        if (!event) return 'waiting';
        this.begin(game.answer(event));
      }
      const status = this.answering!.resume(untilTicks);
      if (status !== 'exited') return status;
      this.answering = undefined;
      if (game.isOver) return status;
    }
    return 'busy';
  }

  private begin(task: Task): void {
    this.answering = taskProcess(this.machine, task, () => this.state());
  }
}
