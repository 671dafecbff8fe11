// A short string that lies in bytes would have to be read whole, and made a value of the host's, for any use.
// The commonest uses work on its bytes instead, at the same cost in ticks.
import type { Comparison, Value } from '../ir/tree.ts';
import { BOOLEAN, CHAR, POINTER, type Type, VOID } from '../ir/types.ts';
import { isStored, storedType } from '../ir/walk.ts';
import { comparing } from '../semantics/comparisons.ts';
import type { Traits } from '../syntax/dialect.ts';
import { charactersOf } from '../values/characters.ts';
import { Format, formatOf } from '../vm/format.ts';
import { type Native, type NativeArgument, type NativeCall, Passing } from '../vm/image.ts';
import type { Vm } from '../vm/vm.ts';

export const isShortText = (value: Value): boolean =>
  isStored(value) && formatOf(storedType(value)) >= Format.ShortText;

const number = (operand: number, type: Type = POINTER): NativeArgument => ({
  operand,
  type,
  passing: Passing.Number,
});

/** The character that a string is known to consist of. */
export function onlyCharacterOf(text: Value, traits: Traits): Value | undefined {
  if (text.kind === 'operation' && text.name === 'textOfCharacter') return text.args[0];
  if (text.kind !== 'constant') return undefined;
  const characters = charactersOf(traits);
  const code = characters.code(String(text.value));
  return characters.text(code) === text.value ? { kind: 'constant', type: CHAR, value: code } : undefined;
}

/** For `s := s + c`, that `c`. */
export function appendedCharacter(target: Value, value: Value): Value | undefined {
  if (target.kind !== 'variable' || value.kind !== 'operation' || value.name !== 'toCapacity')
    return undefined;
  const [joined] = value.args;
  if (joined.kind !== 'operation' || joined.name !== 'concatenate') return undefined;
  const [left, right] = joined.args;
  const isOwn =
    left.kind === 'variable' &&
    left.variable === target.variable &&
    formatOf(value.subject!) === formatOf(target.variable.type);
  return isOwn && right.kind === 'operation' && right.name === 'textOfCharacter' ? right.args[0] : undefined;
}

const lengthAt = ({ ram }: Vm, address: number, capacity: number): number =>
  Math.min(ram.view.getUint8(address), capacity);

export function appending(type: Type, address: number, character: number): NativeCall {
  const format = formatOf(type);
  const run: Native = (vm, text: number, code: number) => {
    const { ram, characters } = vm;
    const length = lengthAt(vm, text, format - Format.ShortText);
    vm.spendOnText(length + 1);
    const isFull = length === format - Format.ShortText;
    ram.store(text, Format.Uint8, isFull ? length : length + 1);
    if (!isFull) ram.store(text + length + 1, Format.Character, characters.code(characters.text(code)));
  };
  return {
    run,
    args: [number(address), number(character, CHAR)],
    result: VOID,
    meaning: { name: 'appendCharacter', subject: type },
  };
}

/** The arguments' types are those of the strings that their addresses lead to. */
export function comparingInPlace(
  comparison: Comparison,
  types: readonly Type[],
  addresses: readonly number[],
  traits: Traits,
): NativeCall {
  const test = comparing(comparison, types[0], traits);
  const [leftFormat, rightFormat] = types.map(formatOf);
  const run: Native = (vm, first: number, second: number) => {
    const left = vm.ram.shortTextAt(first, leftFormat);
    const right = vm.ram.shortTextAt(second, rightFormat);
    vm.spendOnText(left.length).spendOnText(right.length);
    return test(left, right);
  };
  const args = addresses.map((address, index) => number(address, types[index]));
  return { run, args, result: BOOLEAN, meaning: { name: 'compareInPlace', comparison } };
}
