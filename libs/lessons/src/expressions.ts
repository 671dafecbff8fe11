import { excerpt, problem } from 'pc2005/base';
import { type Vm, watch } from 'pc2005/pascal';

/** How a watch's text begins when it is an error. */
const FAULT_SIGN = '⚠ ';

export const isFaulty = (vm: Vm, source: string): boolean =>
  watch(vm, source, 'en').text.startsWith(FAULT_SIGN);

/** An expression's value where the program stands. Throws if it has none. */
export function valueText(vm: Vm, source: string): string {
  const { text } = watch(vm, source, 'en');
  if (!text.startsWith(FAULT_SIGN)) return text;
  const cause = (words: string): string => `${excerpt(source.trim())}: ${words.slice(FAULT_SIGN.length)}`;
  throw problem(cause(watch(vm, source, 'ru').text), cause(text));
}

/** Reads `EXPRESSION` or `EXPRESSION as bars`. */
export function viewedExpression(argument: string): { expression: string; asBars: boolean } {
  const expression = argument.replace(/\sas\s+bars$/i, '');
  return { expression: expression.trim(), asBars: expression !== argument };
}

/** The variables and their parts that an expression names, as it spells them. */
export function variablesIn(vm: Vm, source: string): string[] {
  const named =
    source.replace(/'[^']*'/g, '').match(/[\p{L}_][\p{L}\d_]*(?:\[[^[\]]*\]|\^|\.[\p{L}_][\p{L}\d_]*)*/gu) ??
    [];
  return [...new Set(named)].filter((name) => watch(vm, name, 'en').value?.handle.parts.length);
}
