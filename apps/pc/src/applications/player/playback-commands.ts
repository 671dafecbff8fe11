import { type Phrase, phrase } from 'pc2005/base';
import { type Command, type MenuItem, SEPARATOR } from '../../kit/command.ts';
import type { Playback } from '../../runs/playback.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
export const SPEED = phrase('Скорость', 'Speed');
const JUMP_MS = 5000;

export interface PlaybackCommands {
  readonly play: Command;
  readonly back: Command;
  readonly forward: Command;
  readonly skipIdle: Command;
  readonly loop: Command;
  readonly items: readonly MenuItem[];
}

export function playbackCommands(playback: Playback): PlaybackCommands {
  const chapters = (): number[] => playback.replay?.timeline.chapters.map(({ position }) => position) ?? [];
  const repeating = (label: Phrase, keys: string, run: () => unknown): Command => ({
    label,
    keys,
    repeats: true,
    run,
  });
  const seeking = (label: Phrase, keys: string, goal: (position: number) => number): Command =>
    repeating(label, keys, () => playback.seek(goal(playback.position)));
  const changeSpeed = (step: number): void =>
    playback.set({ speed: SPEEDS[SPEEDS.indexOf(playback.speed) + step] ?? playback.speed });
  const toggle = (label: Phrase, keys: string, name: 'skipsIdle' | 'loops'): Command => ({
    label,
    keys,
    isChecked: () => playback[name],
    run: () => playback.set({ [name]: !playback[name] }),
  });

  const commands = {
    play: {
      label: phrase('Пуск или пауза', 'Play or pause'),
      icon: 'tools/run',
      keys: 'Space',
      run: () => playback.setPlaying(!playback.playing),
    },
    back: repeating(phrase('Событие назад', 'One event back'), 'ArrowLeft', () => playback.step(-1)),
    forward: repeating(phrase('Событие вперёд', 'One event forward'), 'ArrowRight', () => playback.step(1)),
    skipIdle: toggle(phrase('Без пауз', 'Skip idle'), 'I', 'skipsIdle'),
    loop: toggle(phrase('По кругу', 'Loop'), 'L', 'loops'),
  };
  const jumps = [
    seeking(phrase('В начало', 'To the start'), 'Home', () => 0),
    seeking(phrase('В конец', 'To the end'), 'End', () => Infinity),
    seeking(phrase('На 5 секунд назад', '5 seconds back'), 'Shift+ArrowLeft', (now) => now - JUMP_MS),
    seeking(phrase('На 5 секунд вперёд', '5 seconds forward'), 'Shift+ArrowRight', (now) => now + JUMP_MS),
    seeking(
      phrase('Предыдущая глава', 'Previous chapter'),
      'PageUp',
      (now) => chapters().findLast((start) => start < now) ?? 0,
    ),
    seeking(
      phrase('Следующая глава', 'Next chapter'),
      'PageDown',
      (now) => chapters().find((start) => start > now) ?? Infinity,
    ),
  ];
  const speeds: MenuItem[] = [
    repeating(phrase('Быстрее', 'Faster'), 'ArrowUp', () => changeSpeed(1)),
    repeating(phrase('Медленнее', 'Slower'), 'ArrowDown', () => changeSpeed(-1)),
    SEPARATOR,
    ...SPEEDS.map((speed) => ({
      label: `${speed}×`,
      isRadio: true,
      isChecked: () => playback.speed === speed,
      run: () => playback.set({ speed }),
    })),
  ];
  return {
    ...commands,
    items: [
      commands.play,
      commands.back,
      commands.forward,
      { label: phrase('Перейти', 'Go'), items: jumps },
      SEPARATOR,
      { label: SPEED, items: speeds },
      commands.skipIdle,
      commands.loop,
    ],
  };
}
