import { DIALECTS } from 'pc2005/base';
import { COMMON_OPTIONS, findCard } from 'pc2005/games';
import {
  type Catalogue,
  type Script,
  type Terms,
  optionWithin,
  parseScriptWith,
  scriptText,
} from 'pc2005/session';
import { gameNameOf, isPascal } from './names.ts';

const PASCAL_TERMS: Terms = {
  options: { ...COMMON_OPTIONS, dialect: DIALECTS, delay: ['usual', 'short'] },
  fixedOptions: ['dialect', 'delay'],
};

const CATALOGUE: Catalogue = {
  nameOf: (text) => (isPascal(text) ? text : gameNameOf(text)),
  termsOf: (program) => findCard(program) ?? PASCAL_TERMS,
};

/** The option's name and value in lower case, if the program takes them. */
export function checkOption(program: string, name: string, value: string): [name: string, value: string] {
  return optionWithin(CATALOGUE.termsOf(program), name, value);
}

/** Throws a `ScriptError` at the first fault. Given a `program`, the script need not name one. */
export function parseScript(text: string, program = ''): Script {
  return parseScriptWith(CATALOGUE, text, program);
}

export function readScript(bytes: Uint8Array): Script {
  return parseScript(scriptText(bytes));
}
