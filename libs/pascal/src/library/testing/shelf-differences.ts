import { stemOf } from '../../syntax/shelf.ts';
import { UNITS } from '../catalogue.ts';
import { isLazy, parseUnit, shelveUnit } from '../parse-unit.ts';

export const LAZY_UNITS = UNITS.filter(isLazy);

const PLACES = ['line', 'column', 'start', 'end'];
// The name of a lambda's unpacked parameter is made of its place.
const withoutMadeUpNames = (text) => text.replace(/"\(\d+\)"/g, '""');
const withoutPlaces = (key, value) => (PLACES.includes(key) && typeof value === 'number' ? undefined : value);
const single = (declarations) => declarations.flatMap((each) => (each.kind === 'types' ? each.types : each));
const stemIn = (declaration) => stemOf((declaration.name ?? declaration.names[0]).key);

/** The names whose declarations differ between a lazy unit's shelf and its whole tree. */
export function shelfDifferences(unit) {
  const whole = parseUnit(unit);
  const { tree, shelf } = shelveUnit(unit);
  return ['interface', 'implementation'].flatMap((section) => {
    const shelved = [...shelf.stems].flatMap((stem) => shelf.declarationsOf(stem, section));
    const found = single([...tree[section].declarations, ...shelved]);
    const wanted = single(whole[section].declarations);
    const textOf = (all, stem) =>
      withoutMadeUpNames(
        JSON.stringify(
          all.filter((each) => stemIn(each) === stem),
          withoutPlaces,
        ),
      );
    const eager = tree[section].declarations.filter(({ kind }) => kind === 'routine' || kind === 'types');
    return [
      ...[...new Set([...wanted, ...found].map(stemIn))].filter(
        (stem) => textOf(found, stem) !== textOf(wanted, stem),
      ),
      ...single(eager).map(stemIn),
    ];
  });
}
