import { phrase } from 'pc2005/base';
import { constant, effect, operation } from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { type Context, followsLaterDotNet } from '../check/context.ts';
import { toOpen, toText } from '../check/convert.ts';
import { callDotNet } from '../check/dot-net.ts';
import { valueAs, valueOf } from '../check/expressions.ts';
import { isAnyObject } from '../check/implicit.ts';
import type { Intrinsic } from '../check/library.ts';
import { textOf } from '../check/show.ts';
import type { Value } from '../ir/tree.ts';
import { STRING, isAggregate, isArray, openOf } from '../ir/types.ts';
import { isVarRec } from '../ir/var-rec.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { packedSeparators, usualFormats } from '../values/formats.ts';
import type { IntrinsicRoutine } from './definition.ts';

/** All of .NET's formats are in the unit DotNet. Without it there are `f` and `d`. */
function inBraces(context: Context, pattern: Value, nodes: readonly Expression[], at: Token): Value {
  const items = nodes.map((node) => valueOf(context, node));
  if (!followsLaterDotNet(context)) {
    const texts = items.map((item, index) => textOf(context, item, nodes[index].at));
    return operation('formatBraces', STRING, [pattern, ...texts]);
  }
  const [only] = items;
  if (items.length === 1 && only.type.kind === 'dynamic' && isAnyObject(context, only.type.element))
    return callDotNet(context, 'FormattedObjects', [pattern, only], at);
  const formatters = items.map((item, index) => callDotNet(context, 'FormatterOf', [item], nodes[index].at));
  return callDotNet(context, 'Formatted', [pattern, ...formatters], at);
}

/** `Format('%d', [x])` as in Delphi, or `Format('{0}', x)` as in PascalABC.NET. */
const check: Intrinsic = (context, args, at) => {
  const [patternNode, ...rest] = expectArguments(args, 1, Infinity, at);
  const pattern = valueAs(context, patternNode, STRING);
  const list = rest.length === 1 && rest[0].kind !== 'brackets' ? valueOf(context, rest[0]) : undefined;
  if (list && isArray(list.type) && isVarRec(list.type.element))
    return effect('formatVarRecs', STRING, [pattern, toOpen(context, list, openOf(list.type.element))]);
  if (rest.length !== 1 || rest[0].kind !== 'brackets') return inBraces(context, pattern, rest, at);
  const values = rest[0].items.map((item) => {
    const value = toText(context, valueOf(context, item));
    const { name } = value.type;
    return isAggregate(value.type)
      ? fail(item.at, `Format не выводит ${name}`, `Format cannot show ${name}`)
      : value;
  });
  const separators = values.some(({ type }) => type.kind === 'real')
    ? effect('separators', STRING, [])
    : constant(STRING, packedSeparators(usualFormats()));
  return operation('format', STRING, [separators, pattern, ...values]);
};

export function formatIntrinsic(): IntrinsicRoutine {
  return {
    heading: 'Format(pattern: string; [values]): string',
    description: phrase(
      'Подставляет значения вместо %d, %s, %f, %e, %g, %n и %x либо вместо {0}, {1}.',
      'Fills in %d, %s, %f, %e, %g, %n and %x; or {0}, {1} from plain arguments.',
    ),
    check,
  };
}
