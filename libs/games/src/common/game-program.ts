import { LANGUAGES, type Phrase } from 'pc2005/base';
import type { Machine, Program } from 'pc2005/machine';

/** The values that each option takes; the first is the default. */
export type OptionValues = Readonly<Record<string, readonly string[]>>;

export const COMMON_OPTIONS: OptionValues = { lang: LANGUAGES };
export const GAME_OPTIONS: OptionValues = {
  ...COMMON_OPTIONS,
  display: ['graphics', 'text'],
  answers: ['computed', 'recorded'],
  rules: ['1', '2'],
};

/** What both games tell a script's reader and a live session. */
export const GAME_TERMS = {
  fixedOptions: ['display', 'opponent', 'side', 'rules'],
  liveOptions: { answers: 'recorded' },
} as const;

/** What is known of a game without its code. */
export interface GameCard extends Pick<Program, 'name'> {
  readonly title: Phrase;
  readonly options: OptionValues;
  /** The options that cannot change during a run. */
  readonly fixedOptions?: readonly string[];
  /** What a script's `command` line takes: for each name, the values that may follow it, or any text. */
  readonly commands?: Readonly<Record<string, readonly string[] | 'text'>>;
}

export interface GameProgram extends Program, GameCard {}

/** Live play records `option rules 2`. A script without it keeps the course that it had before those rules. */
export const hasSecondRules = ({ options }: Machine): boolean => options.rules === '2';
