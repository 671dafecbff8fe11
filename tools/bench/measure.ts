export function timed(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export function medianTime(action: () => unknown, runs = 5): number {
  return percentile(
    Array.from({ length: runs }, () => timed(action)),
    0.5,
  );
}

export const rounded = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

interface Bounds {
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly baseline?: string;
}

export function show(
  name: string,
  value: number,
  unit: string,
  { atMost, atLeast, baseline }: Bounds = {},
): void {
  const missed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  const target = atMost ?? atLeast;
  const verdict =
    target === undefined
      ? ''
      : `${missed ? 'MISSED' : 'met'}: ${atMost === undefined ? '≥' : '≤'} ${rounded(target)}`;
  console.log(
    `  ${name.padEnd(48)}${`${rounded(value)} ${unit}`.padEnd(20)}${verdict.padEnd(20)}${baseline ?? ''}`.trimEnd(),
  );
}
