import { audioOutput } from './audio.ts';

/** A MIDI note number, then its start and its length in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

interface Tune {
  readonly wave: OscillatorType;
  readonly gain: number;
  /** How long a note takes to swell, in seconds. */
  readonly attack: number;
  readonly notes: readonly Note[];
}

const CONCERT_A = { pitch: 69, hertz: 440 };
const OCTAVE = 12;
const SILENCE = 0.0001;
const BELL = { wave: 'sine', gain: 0.3, attack: 0.005 } as const;
const KNOCK = { wave: 'triangle', gain: 0.45, attack: 0.002 } as const;

/** Notes one after another, each left to ring. */
function run(pitches: readonly number[], step: number, length: number): Note[] {
  return pitches.map((pitch, index) => [pitch, index * step, length]);
}

const TUNES = {
  // Four notes for the four in a row, rising over an open fifth.
  start: {
    ...BELL,
    attack: 0.04,
    gain: 0.2,
    notes: [[50, 0, 3], [57, 0, 3], ...run([69, 74, 76, 81], 0.26, 2)],
  },
  end: { ...BELL, attack: 0.04, gain: 0.2, notes: [[50, 0.5, 2], ...run([81, 76, 74, 69], 0.22, 1.4)] },
  move: { ...KNOCK, notes: run([57, 52], 0.025, 0.06) },
  mark: { ...KNOCK, gain: 0.3, notes: [[76, 0, 0.09]] },
  deal: { ...KNOCK, gain: 0.3, notes: run([55, 60, 53, 62, 57, 64], 0.045, 0.06) },
  win: { ...BELL, notes: [...run([67, 72, 76, 79], 0.1, 0.4), [84, 0.45, 1], [76, 0.45, 1]] },
  lose: { ...KNOCK, gain: 0.3, notes: run([64, 63, 57], 0.2, 0.6) },
  draw: { ...BELL, notes: run([67, 67], 0.18, 0.4) },
  error: {
    ...KNOCK,
    notes: [
      [52, 0, 0.45],
      [58, 0, 0.45],
    ],
  },
  bin: { ...KNOCK, wave: 'sawtooth', gain: 0.1, notes: run([61, 49, 58, 45, 52, 40], 0.035, 0.07) },
} satisfies Record<string, Tune>;

export type SoundName = keyof typeof TUNES;

export function play(name: SoundName, output = audioOutput()): void {
  const { wave, gain, attack, notes }: Tune = TUNES[name];
  const context = output.context as AudioContext;
  // Before the user's first press a browser holds sounds back, and would play them all at once later.
  if (context.state !== 'running' && !navigator.userActivation?.hasBeenActive) return;
  void context.resume();
  for (const [pitch, start, length] of notes) {
    const begin = context.currentTime + start;
    const frequency = CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / OCTAVE);
    const oscillator = new OscillatorNode(context, { type: wave, frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, begin);
    envelope.gain.linearRampToValueAtTime(gain, begin + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, begin + length);
    oscillator.connect(envelope).connect(output);
    oscillator.start(begin);
    oscillator.stop(begin + length);
  }
}
