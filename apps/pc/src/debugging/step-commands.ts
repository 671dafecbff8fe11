import { type Phrase, phrase } from 'pc2005/base';
import { type Goal, NEVER, nextKey, stepOut, stepOver } from 'pc2005/debugger';
import { rareIcon } from '../art/rare-icons.ts';
import { type Command, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { slider } from '../kit/fields.ts';
import { type ToolbarItem, captioned, offPhone } from '../kit/toolbar.ts';
import { turboCommand } from '../runs/turbo.ts';
import type { Stepper } from './stepper.ts';

const SLOWEST_PAUSE_MS = 2000;
/** Each notch of the slider is this many times faster. */
const NOTCH = 1.7;
const SPEED_RANGE = { min: 0, max: 10, value: 3 };

export interface StepCommands {
  readonly items: MenuItem[];
  readonly tools: ToolbarItem[];
}

type Pair = readonly [back: Command, forward: Command];

interface Wording {
  readonly label: Phrase;
  readonly tip: Phrase;
  readonly backTip: Phrase;
}

const RUN: Wording = {
  label: phrase('Пуск', 'Run'),
  tip: phrase('Пуск: до точки останова', 'Run to a breakpoint'),
  backTip: phrase('Назад до точки останова или в начало', 'Back to a breakpoint, or to the start'),
};
const STEP: Wording = {
  label: phrase('Шаг', 'Step'),
  tip: phrase('Один оператор, с заходом в подпрограммы', 'One statement, going into calls'),
  backTip: phrase('Назад на один оператор', 'Back one statement'),
};
const OVER: Wording = {
  label: phrase('Через', 'Over'),
  tip: phrase('Один оператор, без захода в подпрограммы', 'One statement, without going into calls'),
  backTip: phrase('Назад, без захода в подпрограммы', 'Back, without going into calls'),
};
const OUT: Wording = {
  label: phrase('Наружу', 'Out'),
  tip: phrase('До выхода из подпрограммы', 'Until this routine returns'),
  backTip: phrase('Назад к вызову этой подпрограммы', 'Back to the call of this routine'),
};
const CURSOR: Wording = {
  label: phrase('До курсора', 'To cursor'),
  tip: phrase('До строки с курсором', "To the cursor's line"),
  backTip: phrase('Назад до строки с курсором', "Back to the cursor's line"),
};

/** Shift turns a command round. */
function pair(
  stepper: Stepper,
  { label, tip, backTip }: Wording,
  icon: string,
  keys: string,
  forward: () => unknown,
  back: () => unknown,
): Pair {
  return [
    {
      label: phrase(`${label.ru} назад`, `${label.en} back`),
      tip: backTip,
      icon: rareIcon(`${icon}-back`),
      keys: `Shift+${keys}`,
      repeats: true,
      run: () => stepper.whenSettled(back),
    },
    {
      label,
      tip,
      icon: icon === 'run' ? 'tools/run' : rareIcon(icon),
      keys,
      repeats: true,
      run: () => stepper.whenSettled(forward),
    },
  ];
}

/** The commands that move through a run. `onForward` is called before each that may bring the program to wait for input. */
export function stepCommands(
  stepper: Stepper,
  atCursor: () => Goal,
  onForward: (isPlaying: boolean) => void,
): StepCommands {
  const speed = slider(phrase('Скорость', 'Speed'), SPEED_RANGE);
  const forwards =
    (start: () => unknown, isPlaying = false) =>
    (): void => {
      onForward(isPlaying);
      start();
    };
  const playing = (start: () => unknown): (() => void) => forwards(start, true);
  const towards = (wording: Wording, icon: string, keys: string, goal: () => Goal): Pair =>
    pair(
      stepper,
      wording,
      icon,
      keys,
      forwards(() => stepper.hurry(goal())),
      () => stepper.backTo(goal()),
    );
  const [runBack, run] = pair(
    stepper,
    RUN,
    'run',
    'F9',
    playing(() => stepper.run(NEVER)),
    () => stepper.backToBreakpoint(),
  );
  const [stepBack, step] = pair(
    stepper,
    STEP,
    'step',
    'F7',
    forwards(() => stepper.hurry(() => true)),
    () => stepper.seek(stepper.session.position - 1),
  );
  const [overBack, over] = towards(OVER, 'over', 'F8', () => stepOver(stepper.session.vm));
  const [outBack, out] = towards(OUT, 'out', 'F10', () => stepOut(stepper.session.vm));
  const [cursorBack, cursor] = towards(CURSOR, 'to-cursor', 'F4', atCursor);
  const pause = { label: phrase('Пауза', 'Pause'), icon: rareIcon('pause'), run: () => void stepper.pause() };
  const toKey = {
    label: phrase('До клавиши', 'To next key'),
    tip: phrase('До первого оператора после чтения клавиши', 'To the first statement after a key is read'),
    icon: 'tools/keyboard',
    run: () => stepper.whenSettled(playing(() => stepper.run(nextKey(stepper.session.vm)))),
  };
  const slowly = {
    label: phrase('Медленно', 'Slowly'),
    tip: phrase('Медленно, оператор за оператором', 'Slowly, statement by statement'),
    icon: rareIcon('slowly'),
    run: () =>
      stepper.whenSettled(playing(() => stepper.walk(() => SLOWEST_PAUSE_MS / NOTCH ** speed.valueAsNumber))),
  };
  const turbo = turboCommand(() => stepper.session.program.name);
  const toStart = { label: phrase('В начало', 'To the start'), run: () => void stepper.seek(0) };
  return {
    items: [
      ...[run, slowly, pause, turbo, SEPARATOR, step, over, out, cursor, toKey, SEPARATOR],
      {
        label: phrase('Назад', 'Backwards'),
        items: [stepBack, overBack, outBack, cursorBack, runBack, toStart],
      },
    ] as MenuItem[],
    tools: [
      ...[runBack, cursorBack, outBack, overBack].map(offPhone),
      stepBack,
      SEPARATOR,
      ...[step, over, out].map((command) => captioned(command)),
      offPhone(cursor),
      captioned(toKey),
      SEPARATOR,
      captioned(run),
      pause,
      offPhone(slowly),
      offPhone(speed),
    ],
  };
}
