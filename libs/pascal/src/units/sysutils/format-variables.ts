// What stands behind `DecimalSeparator`, `ShortDateFormat` and their kin, by each one's index.
import { native } from '../definition.ts';

const SEPARATORS = ['decimal', 'thousands', 'date', 'time'] as const;
const LONGEST_PATTERN = 255;
const PATTERNS = ['shortDate', 'longDate', 'shortTime', 'longTime'] as const;

export const FORMAT_VARIABLES_NATIVES = {
  GetSeparator: native(({ formats, characters }, index: number) =>
    characters.code(formats[SEPARATORS[index]]),
  ),
  SetSeparator: native(({ formats, characters }, index: number, code: number) => {
    formats[SEPARATORS[index]] = characters.text(code);
    formats.isDecimalChosen ||= SEPARATORS[index] === 'decimal';
  }),
  GetPattern: native(({ formats }, index: number) => formats[PATTERNS[index]]),
  SetPattern: native(({ formats }, index: number, pattern: string) => {
    formats[PATTERNS[index]] = pattern.slice(0, LONGEST_PATTERN);
  }),
};
