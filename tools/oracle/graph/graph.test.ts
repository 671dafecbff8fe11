import { readFileSync } from 'node:fs';
import { decodeText } from 'pc2005/base';
import { Run } from 'pc2005/machine';
import { pascalProgram } from 'pc2005/pascal';
import { expect, it } from 'vitest';

const read = (name) => readFileSync(new URL(name, import.meta.url));

function scenesOf(text) {
  const scenes = text
    .split('//// ')
    .slice(1)
    .map((scene) => scene.trimEnd().split('\n'));
  return new Map(scenes.map(([name, ...rows]) => [name, rows]));
}

const run = new Run(
  pascalProgram('scenes.pas', { read: (name) => (name === 'scenes.pas' ? read(name) : undefined) }),
);
run.settle(60_000);
const ours = scenesOf(decodeText(run.machine.disk.read('scenes.txt').bytes));
const real = scenesOf(read('scenes.txt').toString());
const named = (prefix) => [...real.keys()].filter((name) => name.startsWith(prefix));

/** The pixels of one picture whose colour the other has nowhere within a pixel. */
function strays(rows, other) {
  const near = (x, y) =>
    other.slice(Math.max(y - 1, 0), y + 2).map((row) => row.slice(Math.max(x - 1, 0), x + 2));
  return rows.flatMap((row, y) =>
    [...row].flatMap((color, x) => (near(x, y).join('').includes(color) ? [] : `${x},${y}`)),
  );
}

it('draws the scenes that Free Pascal drew', () => expect([...ours.keys()]).toEqual([...real.keys()]));

it.each(named('exact'))('draws as Free Pascal does, %s', (name) =>
  expect(ours.get(name)).toEqual(real.get(name)),
);

it.each(named('near'))('draws within a pixel of Free Pascal, %s', (name) =>
  expect([strays(ours.get(name), real.get(name)), strays(real.get(name), ours.get(name))]).toEqual([[], []]),
);
