import type { InputEvent } from './input.ts';
import type { Machine } from './machine.ts';
import type { Process, State, Status } from './program.ts';

/** A piece of a TypeScript program. It blocks as Pascal does, by yielding milliseconds to sleep or a wish for input. */
export type Task<Result = void> = Generator<number | 'input', Result, InputEvent | undefined>;

export function* Sleep(ms: number): Task {
  yield ms;
}

export function* ReadEvent(): Task<InputEvent> {
  return (yield 'input')!;
}

/** The code of the next key pressed. */
export function* ReadKey(): Task<string> {
  for (;;) {
    const event = yield* ReadEvent();
    if (event.kind === 'down') return event.code;
  }
}

export function taskProcess(machine: Machine, task: Task, state: () => State): Process {
  let wantsInput = false;
  function resume(untilTicks: number): Status {
    while (machine.clock.ticks <= untilTicks) {
      const event = wantsInput ? machine.readEvent() : undefined;
      if (wantsInput && !event) return 'waiting';
      const request = task.next(event);
      if (request.done) return 'exited';
      wantsInput = request.value === 'input';
      if (request.value !== 'input') machine.clock.sleep(request.value);
    }
    return 'busy';
  }
  return { resume, state };
}
