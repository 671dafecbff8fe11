import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ModuleLoader } from '../check/modules.ts';
import { standardLibrary } from '../intrinsics/standard-library.ts';
import { folderWithTexts } from '../testing/run.ts';

const PLAIN = [Object, Array, Map, Set].map(({ prototype }) => prototype);
const BACK_END_FIELDS = ['op', 'offset', 'address', 'entry', 'frameSize'];

function checked(folder, file) {
  const root = `libs/coursework/disk/Pascal/${folder}`;
  const files = Object.fromEntries(readdirSync(root).map((name) => [name, readFileSync(`${root}/${name}`)]));
  const loader = new ModuleLoader(folderWithTexts(files), standardLibrary());
  loader.loadMain(file, loader.parseFile(file, { file, line: 1, column: 1 }));
  return loader.program();
}

/** What is wrong with anything that can be reached from a value. */
function impurities(root) {
  const faults = new Set();
  const seen = new Set([root]);
  for (const value of seen) {
    if (!PLAIN.includes(Object.getPrototypeOf(value))) faults.add(value.constructor.name);
    // A token's offset is a place in the source.
    for (const field of BACK_END_FIELDS) if (field in value && !('line' in value)) faults.add(field);
    const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
    for (const part of parts) if (Object(part) === part) seen.add(part);
  }
  return { faults: [...faults], count: seen.size };
}

it.each([
  ['Fifteen', 'Fifteen.dpr'],
  ['TicTacToe', 'TicTacToe.pas'],
])('holds %s as plain data, with no closure, opcode or offset', (folder, file) => {
  const { faults, count } = impurities(checked(folder, file));
  expect(faults).toEqual([]);
  expect(count).toBeGreaterThan(10_000);
});
