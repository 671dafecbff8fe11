import { COMMON_OPTIONS, findGame } from 'pc2005/games';
import { unknown } from './problem.ts';

/** The option's name and value in lower case, if the program takes them. */
export function checkOption(program: string, name: string, value: string): [name: string, value: string] {
  const options = findGame(program)?.options ?? COMMON_OPTIONS;
  const [key, setting] = [name.toLowerCase(), value.toLowerCase()];
  if (!Object.hasOwn(options, key))
    throw unknown('неизвестный параметр', 'unknown option', name, Object.keys(options));
  if (!options[key].includes(setting)) {
    throw unknown(`параметр ${key} не бывает`, `option ${key} cannot be`, value, options[key]);
  }
  return [key, setting];
}
