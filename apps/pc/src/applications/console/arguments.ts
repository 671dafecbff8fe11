export interface Arguments {
  /** Without their quotes. */
  readonly words: readonly string[];
  /** All the words as one, for a name with spaces that was typed without quotes. */
  readonly rest: string;
  /** In lower case. */
  readonly switches: ReadonlySet<string>;
}

const WORD = /(?:"[^"]*"?|[^\s"])+/g;
// As in cmd.exe, `cd..` and `fifteen/text` need no space.
const COMMAND = /^\s*((?:cd|md|rd|dir)(?=\.\.|\\)|cd(?=\.)|(?:"[^"]*"?|[^\s"/])*)(.*)$/is;

const unquoted = (text: string): string => text.replaceAll('"', '');

export const quoted = (name: string): string => (/\s/.test(name) ? `"${name}"` : name);

/** A line's first word, and all that follows it. */
export function splitCommand(line: string): [name: string, tail: string] {
  const [, name, tail] = COMMAND.exec(line)!;
  return [unquoted(name), tail];
}

/** Only a command's `known` switches count as such, since a path may start with a slash too. */
export function splitArguments(tail: string, known: readonly string[] = []): Arguments {
  const words: string[] = [];
  const switches = new Set<string>();
  const rest = tail.replace(WORD, (word) => {
    const parts = word.toLowerCase().split(/(?=\/)/);
    const areSwitches = parts.every((part) => known.includes(part));
    if (areSwitches) for (const part of parts) switches.add(part);
    else words.push(unquoted(word));
    return areSwitches ? '' : word;
  });
  return { words, rest: unquoted(rest.trim()), switches };
}

/** Where the word that is still being typed starts. */
export function startOfLastWord(line: string): number {
  const last = [...line.matchAll(WORD)].at(-1);
  return last && last.index + last[0].length === line.length ? last.index : line.length;
}
