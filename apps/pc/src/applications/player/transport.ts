import { phrase } from 'pc2005/machine';
import type { Timeline } from 'pc2005/session';
import { button, h, setWords, symbolButton } from '../../kit/dom.ts';
import { checkbox } from '../../kit/fields.ts';
import type { Playback } from '../../runs/playback.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const MOST_CHAPTERS = 500;

function clockText(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${(Math.floor((ms % 60_000) / 100) / 10).toFixed(1).padStart(4, '0')}`;
}

/** The player's controls, for the mouse and the keyboard. */
export class Transport {
  readonly element: HTMLElement;
  private readonly scrubber = h('input', {
    type: 'range',
    class: 'scrubber',
    min: 0,
    'aria-label': phrase('Положение', 'Position'),
  });
  private readonly ticks = h('div', { class: 'chapters' });
  private readonly clock = h('time');
  private readonly play = button('', () => this.playback.setPlaying(!this.playback.playing), {
    class: 'round play',
  });
  private readonly speed = h(
    'select',
    { 'aria-label': phrase('Скорость', 'Speed') },
    ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), false, speed === 1)),
  );
  private readonly chapter = h('select', { 'aria-label': phrase('Глава', 'Chapter') });
  private readonly skip = checkbox(
    phrase('Без пауз', 'Skip idle'),
    true,
    (on) => (this.playback.skipsIdle = on),
  );
  private readonly loop = checkbox(phrase('По кругу', 'Loop'), false, (on) => (this.playback.loops = on));
  private timeline?: Timeline;

  constructor(private readonly playback: Playback) {
    const back = symbolButton(
      '',
      phrase('Событие назад (←)', 'One event back (←)'),
      () => playback.step(-1),
      'round back',
    );
    const forward = symbolButton(
      '',
      phrase('Событие вперёд (→)', 'One event forward (→)'),
      () => playback.step(1),
      'round forward',
    );
    const row = h(
      'div',
      { class: 'toolbar' },
      back,
      this.play,
      forward,
      this.speed,
      this.skip,
      this.loop,
      h('span', { class: 'spacer' }),
      this.chapter,
      this.clock,
    );
    this.element = h('div', { class: 'transport' }, this.scrubber, this.ticks, row);
    this.scrubber.addEventListener('input', () => void playback.seek(this.scrubber.valueAsNumber));
    this.speed.addEventListener('change', () => (playback.speed = Number(this.speed.value)));
    this.chapter.addEventListener('change', () => void playback.seek(Number(this.chapter.value)));
    this.show();
  }

  show(): void {
    const { position, length, playing, replay } = this.playback;
    if (!replay || replay.timeline !== this.timeline) this.showChapters(replay?.timeline);
    Object.assign(this.scrubber, { max: length, value: position, ariaValueText: clockText(position) });
    this.clock.textContent = `${clockText(position)} / ${clockText(length)}`;
    this.chapter.selectedIndex = this.chapterPositions().findLastIndex((start) => start <= position);
    this.play.classList.toggle('playing', playing);
    const name = playing
      ? phrase('Пауза (пробел)', 'Pause (Space)')
      : phrase('Играть (пробел)', 'Play (Space)');
    for (const attribute of ['title', 'aria-label']) setWords(this.play, name, attribute);
  }

  onKey(event: KeyboardEvent): void {
    const { playback } = this;
    const control = event.target as HTMLElement;
    const keepsKey =
      control.matches('select') || (event.code === 'Space' && control.matches('button, [type=checkbox]'));
    if (keepsKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const actions: Record<string, () => unknown> = {
      Space: () => this.play.click(),
      ArrowLeft: () => (event.shiftKey ? playback.seek(playback.position - 5000) : playback.step(-1)),
      ArrowRight: () => (event.shiftKey ? playback.seek(playback.position + 5000) : playback.step(1)),
      ArrowUp: () => this.changeSpeed(1),
      ArrowDown: () => this.changeSpeed(-1),
      Home: () => playback.seek(0),
      End: () => playback.seek(Infinity),
      PageUp: () =>
        playback.seek(this.chapterPositions().findLast((start) => start < playback.position) ?? 0),
      PageDown: () =>
        playback.seek(this.chapterPositions().find((start) => start > playback.position) ?? Infinity),
      KeyI: () => this.skip.control?.click(),
      KeyL: () => this.loop.control?.click(),
    };
    if (actions[event.code]) event.preventDefault();
    actions[event.code]?.();
  }

  private chapterPositions(): number[] {
    return [...this.chapter.options].map(({ value }) => Number(value));
  }

  private changeSpeed(step: number): void {
    this.playback.speed = SPEEDS[this.speed.selectedIndex + step] ?? this.playback.speed;
    this.speed.value = String(this.playback.speed);
  }

  private showChapters(timeline: Timeline | undefined): void {
    this.timeline = timeline;
    const chapters = timeline?.chapters.slice(0, MOST_CHAPTERS) ?? [];
    this.chapter.hidden = chapters.length === 0;
    const start = h('option', { value: 0 });
    setWords(start, phrase('С начала', 'From the start'));
    this.chapter.replaceChildren(
      start,
      ...chapters.map(({ title, position }) => new Option(title, String(position))),
    );
    this.ticks.replaceChildren(
      ...chapters.map(({ title, position }) => {
        const tick = h('i', { title });
        tick.style.left = `${(position / (timeline!.length || 1)) * 100}%`;
        tick.addEventListener('click', () => void this.playback.seek(position));
        return tick;
      }),
    );
  }
}
