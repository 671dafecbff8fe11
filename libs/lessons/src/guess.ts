const BOOLEANS: Readonly<Record<string, readonly string[]>> = {
  true: ['true', 'yes', 'да', 'истина', 'верно', 'правда'],
  false: ['false', 'no', 'нет', 'ложь', 'неверно'],
};
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/;
/** A fraction that is rounded to fewer decimals than this is no answer. */
const LEAST_DECIMALS = 2;
const MOST_DECIMALS = 15;
/** Russian letters that stand in for the Latin ones they look like, as on a board of crosses and noughts. */
const LOOKALIKES: Readonly<Record<string, string>> = { х: 'x', о: 'o', ё: 'е' };

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/['"‘’“”„«»]/g, '')
    .replace(/[−–—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();

const itemsOf = (text: string): string[] => text.split(/[\s,;()[\]]+/).filter(Boolean);
const spelled = (text: string): string =>
  text.replace(/[хоё]/g, (letter) => LOOKALIKES[letter]).replace(/(?<=.)\.$/, '');

export const isBoolean = (truth: string): boolean => Object.hasOwn(BOOLEANS, truth.toLowerCase());

function isSameNumber(guess: string, truth: string): boolean {
  const written = guess.replace(/ (?=\d{3}\b)|(?<=^[-+]) /g, '').replace(',', '.');
  if (!NUMBER.test(written)) return false;
  if (/^[-+]?\d+$/.test(written) && /^-?\d+$/.test(truth)) return BigInt(written) === BigInt(truth);
  const decimals = /\.(\d*)$/.exec(written)?.[1].length ?? 0;
  const rounded = Number(truth).toFixed(Math.min(Math.max(decimals, LEAST_DECIMALS), MOST_DECIMALS));
  return (
    Number(written) === Number(truth) || (decimals >= LEAST_DECIMALS && Number(written) === Number(rounded))
  );
}

/** Whether a student's words mean a value: «да» is `true`, «3,5» is `3.5`, and «1 2 3» is `[1, 2, 3]`. */
export function isSameValue(guess: string, value: string): boolean {
  const said = plain(guess);
  const truth = plain(value);
  if (isBoolean(truth)) return BOOLEANS[truth].includes(said.replace(/[.!]$/, ''));
  if (NUMBER.test(truth)) return isSameNumber(said, truth);
  if (!/^\[.*\]$/.test(truth)) return spelled(said) === spelled(truth);
  const given = itemsOf(said);
  const wanted = itemsOf(truth);
  return given.length === wanted.length && wanted.every((item, index) => isSameValue(given[index], item));
}
