import { phrase } from 'pc2005/base';
import { pure } from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { toText } from '../check/convert.ts';
import { valueAs, valueOf } from '../check/expressions.ts';
import type { Intrinsic } from '../check/symbols.ts';
import { STRING } from '../ir/types.ts';
import { fault } from '../values/faults.ts';
import { format, moneyText } from '../values/format.ts';
import type { IntrinsicRoutine } from './definition.ts';
import { textOf } from './input-output.ts';

/** `Format('%d', [x])` as in Delphi, or `Format('{0}', x)` as in PascalABC.NET. */
const check: Intrinsic = (context, args, at) => {
  const [patternNode, ...rest] = expectArguments(args, 1, Infinity, at);
  const pattern = valueAs(context, patternNode, STRING);
  if (rest.length === 1 && rest[0].kind === 'brackets') {
    const values = rest[0].items.map((item) => toText(valueOf(context, item)));
    return pure(
      STRING,
      (text, ...items) =>
        format(
          text,
          items,
          values.map(({ type }) => type.kind),
        ),
      pattern,
      ...values,
    );
  }
  const fill = (text: string, ...items: string[]): string =>
    text.replace(
      /\{(\d+)(?:,(-?\d{1,3}))?(?::f(\d))?\}/gi,
      (item, index: string, width = '0', decimals?: string) => {
        const plain =
          items[Number(index)] ??
          fault(
            'EConvertError',
            `формату «${item}» не хватает аргумента`,
            `the format "${item}" has no argument`,
          );
        const shown = decimals ? moneyText(Number(plain) || 0, Number(decimals)) : plain;
        return shown.padStart(Number(width)).padEnd(-width);
      },
    );
  return pure(STRING, fill, pattern, ...rest.map((item) => textOf(context, valueOf(context, item), item.at)));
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
