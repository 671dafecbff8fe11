import { unknownName } from 'pc2005/base';

/** What a script may say to one program. */
export interface Terms {
  /** The values that each option takes. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  /** The options that only the header can set. */
  readonly fixedOptions?: readonly string[];
  /** For each name in a `command` line, the values that may follow it, or any text. */
  readonly commands?: Readonly<Record<string, readonly string[] | 'text'>>;
}

/** The programs that a script may name. */
export interface Catalogue {
  /** The proper spelling of a `program` line's name. Throws if nothing can be called so. */
  nameOf(text: string): string;
  termsOf(program: string): Terms;
}

/** The option's name and value in lower case, if the terms allow them. */
export function optionWithin({ options }: Terms, name: string, value: string): [name: string, value: string] {
  const key = name.toLowerCase();
  const setting = value.toLowerCase();
  if (!Object.hasOwn(options, key))
    throw unknownName('неизвестный параметр', 'unknown option', name, Object.keys(options));
  if (!options[key].includes(setting)) {
    throw unknownName(`параметр ${key} не бывает`, `option ${key} cannot be`, value, options[key]);
  }
  return [key, setting];
}
