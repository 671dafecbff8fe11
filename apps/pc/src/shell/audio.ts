import { onPreferenceChange, preference } from './preferences.ts';

let output: GainNode | undefined;

const chosenVolume = (): number => (preference('sound') === 'on' ? Number(preference('volume')) || 0 : 0);

/** What every sound is connected to. The volume is in per cent. */
export function audioOutput(volume = chosenVolume()): GainNode {
  if (!output) {
    output = new GainNode(new AudioContext());
    output.connect(output.context.destination);
    // Turning the speaker off also silences a tone that is sounding.
    onPreferenceChange(() => audioOutput());
  }
  output.gain.value = volume / 100;
  return output;
}
