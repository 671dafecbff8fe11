import { get } from './instructions.ts';
import { type Definition, LIBRARY_NAMES, type LibraryName, Writer } from './library.ts';
import { PARAMETER_COUNT, encodeFunction, encodeModule } from './module.ts';
import { wideNumeral } from './numeral-shortcuts.ts';
import { TEXT_COPYING } from './text-copying.ts';
import { TEXT_MAKING } from './text-making.ts';
import { TEXT_READING } from './text-reading.ts';
import { TEXT_SEARCHING } from './text-searching.ts';

const DEFINITIONS: Readonly<Record<LibraryName, Definition>> = {
  ...TEXT_COPYING,
  ...TEXT_MAKING,
  ...TEXT_READING,
  ...TEXT_SEARCHING,
  wideNumeral,
};

function encoded(name: LibraryName): Uint8Array {
  const writer = new Writer();
  const parameters = Array.from({ length: PARAMETER_COUNT }, (_, index) => get(index));
  writer.body.emit(DEFINITIONS[name](writer, ...parameters));
  return encodeFunction(writer.body);
}

let known: WebAssembly.Module | undefined;

export const libraryModule = (): WebAssembly.Module =>
  (known ??= new WebAssembly.Module(encodeModule(LIBRARY_NAMES.map(encoded))));
