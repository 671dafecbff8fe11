/** What `Vm.effort` counts for each thing. A tick that a native spends counts as an interpreted one. */
export const EFFORT = {
  compiledTick: 1.5,
  interpretedTick: 40,
  /** The library's routines spend no ticks, and a chain of sequence methods is mostly calls of those. */
  interpretedCall: 100,
  interpretedNative: 100,
  /** Of the functions for strings that compiled code has. */
  libraryCall: 15,
  quickHostCall: 50,
  hostCall: 150,
  exception: 3000,
} as const;
