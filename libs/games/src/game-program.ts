import { LANGUAGES, type Phrase, type Program } from 'pc2005/machine';

/** The values that each option takes; the first is the default. */
export type OptionValues = Readonly<Record<string, readonly string[]>>;

export const COMMON_OPTIONS: OptionValues = { lang: LANGUAGES };
export const GAME_OPTIONS: OptionValues = {
  ...COMMON_OPTIONS,
  display: ['graphics', 'text'],
  answers: ['computed', 'recorded'],
};

export interface GameProgram extends Program {
  readonly title: Phrase;
  readonly options: OptionValues;
}
