import type { Machine } from 'pc2005/machine';
import { preference } from './preferences.ts';

const VOLUME = 0.04;
const BEEP = { hertz: 880, seconds: 0.12 };

let audio: AudioContext | undefined;

function startTone(hertz: number): OscillatorNode | undefined {
  if (preference('sound') !== 'on' || hertz < 20 || hertz > 20_000) return undefined;
  audio ??= new AudioContext();
  const oscillator = new OscillatorNode(audio, { type: 'square', frequency: hertz });
  oscillator.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  oscillator.start();
  return oscillator;
}

export function beep(): void {
  startTone(BEEP.hertz)?.stop(audio!.currentTime + BEEP.seconds);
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
