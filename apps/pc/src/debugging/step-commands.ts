import { type Goal, nextKey, stepOut, stepOver } from 'pc2005/debugger';
import { type Phrase, phrase } from 'pc2005/machine';
import { type Command, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { slider } from '../kit/fields.ts';
import { type ToolbarItem, captioned, offPhone } from '../kit/toolbar.ts';
import { NEVER, type Stepper } from './stepper.ts';

const SLOWEST_PAUSE_MS = 2000;
/** Each notch of the slider is this many times faster. */
const NOTCH = 1.7;
const SPEED_RANGE = { min: 0, max: 10, value: 3 };

type Pair = readonly [back: Command, forward: Command];

/** Shift turns a command round. */
function pair(label: Phrase, icon: string, keys: string, forward: () => unknown, back: () => unknown): Pair {
  return [
    {
      label: phrase(`${label.ru} назад`, `${label.en} back`),
      icon: `tools/${icon}-back`,
      keys: `Shift+${keys}`,
      repeats: true,
      run: () => void back(),
    },
    { label, icon: `tools/${icon}`, keys, repeats: true, run: () => void forward() },
  ];
}

/** The commands that move through a run. `giveKeys` hands the keyboard to the program, which may now want it. */
export function stepCommands(
  stepper: Stepper,
  atCursor: () => Goal,
  giveKeys: () => void,
): { items: MenuItem[]; tools: ToolbarItem[] } {
  const speed = slider(phrase('Скорость', 'Speed'), SPEED_RANGE);
  const towards = (label: Phrase, icon: string, keys: string, goal: () => Goal): Pair =>
    pair(
      label,
      icon,
      keys,
      () => stepper.hurry(goal()),
      () => stepper.backTo(goal()),
    );
  const playing = (start: () => unknown) => (): void => {
    giveKeys();
    start();
  };
  const [runBack, run] = pair(
    phrase('Пуск', 'Run'),
    'run',
    'F9',
    playing(() => stepper.run(NEVER)),
    () => stepper.backToBreakpoint(),
  );
  const [stepBack, step] = pair(
    phrase('Шаг', 'Step'),
    'step',
    'F7',
    () => stepper.hurry(() => true),
    () => stepper.seek(stepper.session.position - 1),
  );
  const [overBack, over] = towards(phrase('Через', 'Over'), 'over', 'F8', () => stepOver(stepper.session.vm));
  const [outBack, out] = towards(phrase('Наружу', 'Out'), 'out', 'F10', () => stepOut(stepper.session.vm));
  const [cursorBack, cursor] = towards(phrase('До курсора', 'To cursor'), 'to-cursor', 'F4', atCursor);
  const pause = { label: phrase('Пауза', 'Pause'), icon: 'tools/pause', run: () => void stepper.pause() };
  const toKey = {
    label: phrase('До клавиши', 'To next key'),
    icon: 'tools/keyboard',
    run: playing(() => stepper.run(nextKey(stepper.session.vm))),
  };
  const slowly = {
    label: phrase('Медленно', 'Slowly'),
    icon: 'tools/slowly',
    run: playing(() => stepper.walk(() => SLOWEST_PAUSE_MS / NOTCH ** speed.valueAsNumber)),
  };
  const toStart = { label: phrase('В начало', 'To the start'), run: () => void stepper.seek(0) };
  return {
    items: [
      ...[run, slowly, pause, SEPARATOR, step, over, out, cursor, toKey, SEPARATOR],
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
