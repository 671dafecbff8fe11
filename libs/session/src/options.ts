import { problem, unknownName } from 'pc2005/base';
import { COMMON_OPTIONS, GAMES, type GameProgram, findGame } from 'pc2005/games';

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

/** A game's command in lower case, if the game has it. */
export function checkCommand(program: string, text: string): string {
  const commands = findGame(program)?.commands;
  if (!commands) throw problem('command бывает только в играх', 'only a game takes "command"');
  const [name, ...rest] = text.trim().toLowerCase().split(/\s+/);
  if (!Object.hasOwn(commands, name))
    throw unknownName('у игры нет команды', 'the game has no command', name, Object.keys(commands));
  const [values, value] = [commands[name], rest.join(' ')];
  if (values !== 'text' && (values.length > 0 ? !values.includes(value) : value))
    throw unknownName(`после ${name} не бывает`, `${name} does not take`, value, values);
  return [name, ...rest].join(' ');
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
