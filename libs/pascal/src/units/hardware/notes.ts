import { type Phrase, phrase } from 'pc2005/base';
import type { Vm } from '../../vm/vm.ts';

const MOST_NOTES = 20;

export const hex = (number: number): string => `$${number.toString(16).toUpperCase().padStart(2, '0')}`;

/** Tells the programmer, once for each, of the hardware that this PC lacks. The program goes on. */
export class Absences {
  private readonly told = new Set<string>();

  constructor(private readonly vm: Vm) {}

  note(ru: string, en: string): void {
    if (this.told.has(en) || this.told.size >= MOST_NOTES) return;
    this.told.add(en);
    this.vm.machine.notes.push(this.placed(phrase(`не поддерживается: ${ru}`, `not supported: ${en}`)));
  }

  private placed({ ru, en }: Phrase): Phrase {
    const { place } = this.vm;
    const prefix = place ? `${place.file}:${place.line}:${place.column}: ` : '';
    return phrase(prefix + ru, prefix + en);
  }
}
