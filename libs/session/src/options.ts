import { COMMON_OPTIONS, GAMES, type GameProgram, findGame } from 'pc2005/games';
import { unknownName } from 'pc2005/machine';

/** The option's name and value in lower case, if the program takes them. */
export function checkOption(program: string, name: string, value: string): [name: string, value: string] {
  const options = findGame(program)?.options ?? COMMON_OPTIONS;
  const [key, setting] = [name.toLowerCase(), value.toLowerCase()];
  if (!Object.hasOwn(options, key))
    throw unknownName('неизвестный параметр', 'unknown option', name, Object.keys(options));
  if (!options[key].includes(setting)) {
    throw unknownName(`параметр ${key} не бывает`, `option ${key} cannot be`, value, options[key]);
  }
  return [key, setting];
}

export function gameNamed(name: string): GameProgram {
  const game = findGame(name);
  if (game) return game;
  throw unknownName(
    'неизвестная программа',
    'unknown program',
    name,
    GAMES.map((known) => known.name),
  );
}
