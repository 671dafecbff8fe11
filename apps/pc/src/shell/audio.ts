import { preference } from './preferences.ts';

let output: GainNode | undefined;

/** What every sound is connected to. It has the volume that the user has set. */
export function audioOutput(): GainNode {
  if (!output) {
    output = new GainNode(new AudioContext());
    output.connect(output.context.destination);
  }
  output.gain.value = preference('sound') === 'on' ? Number(preference('volume')) / 100 : 0;
  return output;
}
