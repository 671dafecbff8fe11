// `if … else if … else …` grows to the right with every test. Where a page has no room for that, its tests stand one under another.
import { BAND, CONNECTOR_ROOM, GAP, bandOf } from './paper.ts';
import { type Answers, type Head, type Part, type Parts, SIDE, widest, widthOf } from './parts.ts';
import type { Wire } from './sheet.ts';

/** "No" goes down to the next test, and "yes" to the right. `arms` has the last `else` after those of the tests. */
function ladder(parts: Parts, heads: readonly Head[], { yes, no }: Answers, arms: readonly Part[]): Part {
  const { sheet } = parts;
  const otherwise = arms.at(-1)!;
  const half = Math.max(...heads.map(({ outline }) => outline.half));
  const own = arms.slice(0, -1);
  const offset = half + Math.max(SIDE, GAP + widest(own, 'left'));
  const lane = Math.max(offset + widest(own, 'right'), otherwise.right) + GAP;
  const draw = (x: number): void => {
    const ends: Wire[][] = [];
    for (const [index, { outline, at }] of heads.entries()) {
      const decision = sheet.add(outline, x, at, GAP);
      const onward = sheet.wires;
      sheet.labelBelow(x, [no]);
      sheet.y -= outline.height / 2;
      sheet.wires = [sheet.sideways(decision, x + offset, yes)];
      arms[index].draw(x + offset);
      sheet.join(sheet.wires, x + lane);
      ends.push(sheet.wires);
      // The next rhombus may rise beside this arm, so long as its own line passes under it.
      const rise = (heads[index + 1]?.outline.height ?? 0) / 2;
      sheet.y = Math.max(decision.bottom, sheet.y - rise, bandOf(sheet.y) * BAND + CONNECTOR_ROOM - GAP);
      sheet.wires = onward;
    }
    otherwise.draw(x);
    sheet.join([...sheet.wires, ...ends.flat()], x);
  };
  return { left: Math.max(half, otherwise.left), right: lane + parts.lineReach, draw };
}

/** `room` is the width that it tries to keep within. */
export function chainOfTests(
  parts: Parts,
  heads: readonly Head[],
  answers: Answers,
  arms: readonly Part[],
  room: number,
): Part {
  const nested = (...own: Part[]): Part =>
    heads.reduceRight((rest, head, index) => parts.fork(head, answers, own[index], rest), own.at(-1)!);
  if (heads.length === 1 || widthOf(nested(...arms)) <= room) return parts.fitted(arms, nested);
  return parts.fitted(arms, (...own) => ladder(parts, heads, answers, own));
}
