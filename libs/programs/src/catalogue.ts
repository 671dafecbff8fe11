import { DIALECTS } from 'pc2005/base';
import { COMMON_OPTIONS, findCard } from 'pc2005/games';
import { type Catalogue, type Terms, optionWithin } from 'pc2005/session';
import { gameNameOf, isPascal } from './names.ts';

const PASCAL_TERMS: Terms = {
  options: { ...COMMON_OPTIONS, dialect: DIALECTS, delay: ['usual', 'short'], input: ['keys', 'file'] },
  fixedOptions: ['dialect', 'delay', 'input'],
};

export const CATALOGUE: Catalogue = {
  nameOf: (text) => (isPascal(text) ? text : gameNameOf(text)),
  termsOf: (program) => findCard(program) ?? PASCAL_TERMS,
};

/** The option's name and value in lower case, if the program takes them. */
export function checkOption(program: string, name: string, value: string): [name: string, value: string] {
  return optionWithin(CATALOGUE.termsOf(program), name, value);
}
