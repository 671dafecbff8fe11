import { fault } from './faults.ts';

/** .NET refuses an argument outside its range, where the other libraries make do with it. */
export function checkArgument(
  { traits }: { readonly traits: { readonly isDotNet: boolean } },
  routine: string,
  value: number,
  least: number,
  most = Infinity,
): void {
  if (!traits.isDotNet || (value >= least && value <= most)) return;
  const [ru, en] =
    value < least ? [`меньше ${least}`, `below ${least}`] : [`больше ${most}`, `above ${most}`];
  fault(
    'ERangeError',
    `параметр ${routine} равен ${value}, а не может быть ${ru}`,
    `${routine} was given ${value}, and takes nothing ${en}`,
  );
}
