import type { InDialect } from '../definition.ts';
import { upperCase } from '../system/letter-case.ts';
import { compareStr } from '../system/strings.ts';

/** From here on, two units may be one letter. */
const FIRST_SURROGATE = 0xd800;

/** By a unit. Each is found when it is first needed. */
const capitals = new Uint16Array(FIRST_SURROGATE);

const capitalOf = (unit: number): number =>
  (capitals[unit] ||= upperCase(String.fromCharCode(unit)).charCodeAt(0));

/** As `CompareStr` of their capitals. A sort does it millions of times, so it mostly makes no strings. */
export function compareCaseless(dialect: InDialect, a: string, b: string): number {
  const { codeOfUnit } = dialect.characters;
  const common = Math.min(a.length, b.length);
  for (let at = 0; at < common; at++) {
    const left = a.charCodeAt(at);
    const right = b.charCodeAt(at);
    if (left >= FIRST_SURROGATE || right >= FIRST_SURROGATE) break;
    if (left !== right && capitalOf(left) !== capitalOf(right))
      return codeOfUnit(capitalOf(left)) - codeOfUnit(capitalOf(right));
  }
  return compareStr(dialect, upperCase(a), upperCase(b));
}
