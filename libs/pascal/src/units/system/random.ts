import { native, withShortcut } from '../definition.ts';
import { checkArgument } from '../../values/arguments.ts';

// The generator counts without a sign, and Pascal's `integer` with one.
const signed = (value: number): number => value | 0;
const unsigned = (value: number): number => value >>> 0;

export const RANDOM_NATIVES = {
  Randomize: native(({ machine }) => machine.random.Randomize()),
  StartsRandomized: native((vm) => vm.traits.isDotNet && vm.hasSecondRules),
  RandomFraction: withShortcut(
    'randomFraction',
    native(({ machine }) => machine.random.fraction()),
  ),
  RandomBelow: withShortcut(
    'randomBelow',
    native((vm, limit: number) => {
      checkArgument(vm, 'Random', limit, 0);
      return signed(vm.machine.random.Random(unsigned(limit)));
    }),
  ),
  RandomBetween: withShortcut(
    'randomBetween',
    native(
      ({ machine }, a: number, b: number) => Math.min(a, b) + machine.random.Random(Math.abs(b - a) + 1),
    ),
  ),
  RandomRealBetween: native(({ machine }, a: number, b: number) => a + (b - a) * machine.random.fraction()),
  GetRandSeed: native(({ machine }) => signed(machine.random.RandSeed)),
  SetRandSeed: native(({ machine }, seed: number) => {
    machine.random.RandSeed = unsigned(seed);
  }),
};
