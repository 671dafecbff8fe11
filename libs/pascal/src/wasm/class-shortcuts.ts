// `is` and `as`, where the class is known and has few heirs.
import { type ClassType, descends } from '../ir/types.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import type { Image } from '../vm/image.ts';
import { addressAt, pointerTo } from './accesses.ts';
import { type Code, F64, f64, i32 } from './instructions.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { TRUTH, integer } from './values.ts';

const MOST_HEIRS = 24;

/** Gives the way to tell whether an object is of a class. Nil, and what is no object, are left to the interpreter. */
function testFor(image: Image, type: ClassType, operand: number): ((site: Site) => Code) | undefined {
  const heirs = image.classes.filter((each) => descends(each, type));
  if (heirs.length > MOST_HEIRS) return undefined;
  return (site) => {
    const id = site.body.keep(F64, f64.load(addressAt(pointerTo(site, operand, SLOT_BYTES))));
    const isClass = i32.and(f64.ge(id, f64.const(1)), f64.le(id, f64.const(image.classes.length)));
    site.guard(i32.eqz(i32.and(isClass, f64.eq(id, f64.trunc(id)))));
    return heirs.reduce((found, heir) => i32.or(found, f64.eq(id, f64.const(heir.id))), i32.const(0));
  };
}

const isInstance: Shortcut = ({ args: [object, id] }, { registers, image }) => {
  const type = image.classes[Number(registers.survey.constantAt(id.operand)) - 1] as ClassType | undefined;
  const test = type && testFor(image, type, object.operand);
  return test && ((site) => site.give(integer(test(site), TRUTH)));
};

const castObject: Shortcut = ({ args: [{ operand }], meaning }, { image }) => {
  const test = testFor(image, meaning!.subject as ClassType, operand);
  return (
    test &&
    ((site) => {
      site.guard(i32.eqz(test(site)));
      site.give(site.read(operand));
    })
  );
};

export const CLASS_SHORTCUTS: Shortcuts = { isInstance, castObject };
