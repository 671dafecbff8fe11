// The package's main file is CommonJS with exports that Node cannot name, so this takes its ES module.
declare module 'gifenc/dist/gifenc.esm.js' {
  export function quantize(rgba: Uint8Array, maxColors: number): [red: number, green: number, blue: number][];
}
