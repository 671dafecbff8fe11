import { phrase } from 'pc2005/base';
import type { Timeline } from 'pc2005/session';
import type { Command } from '../../kit/command.ts';
import type { Commands } from '../../kit/commands.ts';
import { h, setAttributes, setWords } from '../../kit/dom.ts';
import { checkbox, dropDown, slider } from '../../kit/fields.ts';
import { nameButton } from '../../kit/toolbar.ts';
import type { Playback } from '../../runs/playback.ts';
import { type PlaybackCommands, SPEED, SPEEDS } from './playback-commands.ts';

const MOST_CHAPTERS = 500;
const MINUTE_MS = 60_000;

function clockText(ms: number): string {
  const seconds = Math.floor((ms % MINUTE_MS) / 100) / 10;
  return `${Math.floor(ms / MINUTE_MS)}:${seconds.toFixed(1).padStart('00.0'.length, '0')}`;
}

/** The scrubber and the buttons under the picture. */
export class Transport {
  readonly element: HTMLElement;
  private readonly scrubber = slider(phrase('Положение', 'Position'), { min: 0, max: 0, value: 0 }, (at) =>
    this.playback.seek(at),
  );
  private readonly ticks = h('div', { class: 'chapters' });
  private readonly clock = h('time');
  private readonly speed = dropDown(
    SPEED,
    SPEEDS.map((speed) => [speed, `${speed}×`]),
    1,
    (speed) => this.playback.set({ speed }),
  );
  private readonly chapter = h('select', { class: 'chapter', 'aria-label': phrase('Глава', 'Chapter') });
  private readonly boxes = new Map<Command, HTMLLabelElement>();
  private readonly play: HTMLElement;
  private timeline?: Timeline;

  constructor(
    private readonly playback: Playback,
    { play, back, forward, skipIdle, loop }: PlaybackCommands,
    commands: Commands,
  ) {
    function round(command: Command, name: string): HTMLElement {
      const element = nameButton(commands.button(command, []), command);
      element.classList.add('round', name);
      return element;
    }
    for (const command of [skipIdle, loop])
      this.boxes.set(command, checkbox(command.label, false, command.run));
    this.play = round(play, 'play');
    this.scrubber.classList.add('scrubber');
    const row = h(
      'div',
      { class: 'toolbar' },
      round(back, 'back'),
      this.play,
      round(forward, 'forward'),
      this.speed,
      ...this.boxes.values(),
      h('span', { class: 'spacer' }),
      this.chapter,
      this.clock,
    );
    this.element = h('div', { class: 'transport' }, this.scrubber, this.ticks, row);
    this.chapter.addEventListener('change', () => void playback.seek(Number(this.chapter.value)));
    this.show();
  }

  show(): void {
    const { position, length, playing, replay, speed } = this.playback;
    const timeline = replay?.isScanned ? replay.timeline : undefined;
    if (!replay || timeline !== this.timeline) this.showChapters(timeline);
    setAttributes(this.scrubber, { max: String(length), 'aria-valuetext': clockText(position) });
    this.scrubber.valueAsNumber = position;
    this.scrubber.style.setProperty('--played', `${(position / (length || 1)) * 100}%`);
    this.scrubber.style.setProperty(
      '--scanned',
      `${((replay?.timeline.length ?? 0) / (length || 1)) * 100}%`,
    );
    this.clock.textContent = `${clockText(position)} / ${clockText(length)}`;
    // An open list would lose the user's place in it.
    const chapter = [...this.chapter.options].findLastIndex(({ value }) => Number(value) <= position);
    if (this.chapter.selectedIndex !== chapter) this.chapter.selectedIndex = chapter;
    if (this.speed.value !== String(speed)) this.speed.value = String(speed);
    for (const [command, { control }] of this.boxes)
      (control as HTMLInputElement).checked = command.isChecked!();
    setAttributes(this.play, { 'aria-pressed': String(playing) });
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
        const tick = h('i', { 'data-tip': title });
        tick.style.left = `${(position / (timeline!.length || 1)) * 100}%`;
        tick.addEventListener('click', () => void this.playback.seek(position));
        return tick;
      }),
    );
  }
}
