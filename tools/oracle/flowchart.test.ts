import { encodeText } from 'pc2005/base';
import { Debugger } from 'pc2005/debugger';
import { layOutRoutine, routinesOf } from 'pc2005/flowchart';
import { Disk } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { oracleCases } from './cases.ts';

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const cases = oracleCases().filter(({ name }) => /^control|^generated \d$/.test(name));

it.each(cases)('draws $name without overlaps, and its run follows the arrows', ({ source }) => {
  const diagrams = routinesOf(source, 'a.pas').map((routine) => layOutRoutine(routine, 'ru'));
  for (const { blocks, arrows, labels, width, height } of diagrams) {
    const boxes = [
      ...blocks,
      ...labels.map(({ x, y, text }) => ({ left: x, top: y, right: x + text.length * 8, bottom: y + 16 })),
    ];
    const segments = arrows.flatMap(({ points }) =>
      points.slice(1).map((to, at) => ({
        left: Math.min(to.x, points[at].x),
        right: Math.max(to.x, points[at].x),
        top: Math.min(to.y, points[at].y),
        bottom: Math.max(to.y, points[at].y),
      })),
    );
    expect(
      boxes.filter(
        (box, at) =>
          box.left < 0 ||
          box.right > width ||
          box.bottom > height ||
          [...boxes.slice(0, at), ...segments].some((other) => overlap(box, other)),
      ),
    ).toEqual([]);
    expect(segments.filter(({ left, right, top, bottom }) => left !== right && top !== bottom)).toEqual([]);
    const crosses = (a, b) => a.left < b.left && b.right < a.right && b.top < a.top && a.bottom < b.bottom;
    expect(segments.filter((a) => segments.some((b) => crosses(a, b)))).toEqual([]);
  }

  const arrows = diagrams.flatMap((diagram) => diagram.arrows);
  const onward = (block, seen = new Set()) =>
    arrows
      .filter(({ from, to }) => from === block && !seen.has(to) && seen.add(to))
      .flatMap(({ to }) => (to.at ? to.at.start : onward(to, seen)));
  const next = new Map(
    diagrams.flatMap(({ blocks }) =>
      blocks.filter(({ at }) => at).map((block) => [block.at.start, onward(block)]),
    ),
  );
  const session = new Debugger(
    pascalProgram('a.pas', folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }]))),
    { program: 'a.pas', seed: 0, options: {} },
  );
  const last = new Map();
  const strays = [];
  finish(
    session.forward(({ fp, place, steps }) => {
      if (last.has(fp) && !next.get(last.get(fp)).includes(place.start))
        strays.push(source.slice(place.start, place.start + 30));
      if (place.kind === 'end') last.delete(fp);
      else last.set(fp, place.start);
      return steps > 3000;
    }),
  );
  expect(strays).toEqual([]);
});
