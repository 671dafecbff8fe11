import type { Machine } from 'pc2005/machine';
import { audioOutput } from './audio.ts';
import { preference } from './preferences.ts';

const VOLUME = 0.08;
const BEEP = { hertz: 880, seconds: 0.12 };

function startTone(hertz: number): OscillatorNode | undefined {
  if (preference('sound') !== 'on' || hertz < 20 || hertz > 20_000) return undefined;
  const output = audioOutput();
  const oscillator = new OscillatorNode(output.context, { type: 'square', frequency: hertz });
  oscillator.connect(new GainNode(output.context, { gain: VOLUME })).connect(output);
  oscillator.start();
  return oscillator;
}

function beep(): void {
  const tone = startTone(BEEP.hertz);
  tone?.stop(tone.context.currentTime + BEEP.seconds);
}

/** One machine's PC speaker: its tone, and a beep for each message. */
export class Speaker {
  private hertz = 0;
  private oscillator?: OscillatorNode;

  constructor(private messages: number) {}

  follow({ tone, messages }: Pick<Machine, 'tone' | 'messages'>): void {
    if (messages.length > this.messages) beep();
    this.messages = messages.length;
    if (tone === this.hertz) return;
    this.oscillator?.stop();
    this.oscillator = startTone((this.hertz = tone));
  }
}
