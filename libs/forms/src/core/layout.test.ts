import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Align, Anchor, Control } from './control.ts';
import { Layout } from './layout.ts';

function parentOf(...children) {
  const parent = Object.assign(new Control(), { width: 200, height: 100 });
  for (const child of children) Object.assign(new Control(), { width: 20, height: 10, ...child, parent });
  new Layout().arrange(parent);
  return parent;
}

function resize(parent, width, height) {
  const before = { width: parent.width, height: parent.height };
  new Layout().follow(Object.assign(parent, { width, height }), before);
  return parent;
}

const placesIn = ({ children }) => children.map(({ left, top, width, height }) => [left, top, width, height]);

it('serves the top and the bottom before the sides, and the nearest to an edge first', () => {
  const parent = parentOf(
    { align: Align.client },
    { align: Align.left },
    { align: Align.top, top: 50 },
    { align: Align.top, top: 5 },
    { align: Align.bottom },
    { align: Align.right, visible: false, left: 7 },
  );
  expect(placesIn(parent)).toEqual([
    [20, 20, 180, 70],
    [0, 20, 20, 70],
    [0, 10, 200, 10],
    [0, 0, 200, 10],
    [0, 90, 200, 10],
    [7, 0, 20, 10],
  ]);
});

it('moves a control by its far anchors, stretches it by both, and centres one with none', () => {
  const parent = parentOf(
    { anchors: Anchor.right | Anchor.bottom },
    { anchors: Anchor.left | Anchor.right | Anchor.top },
    { anchors: 0 },
  );
  expect(placesIn(resize(parent, 240, 120))).toEqual([
    [40, 20, 20, 10],
    [0, 0, 60, 10],
    [20, 10, 20, 10],
  ]);
});

it('puts anchored controls back exactly, however their parent was resized meanwhile', () => {
  const size = fc.tuple(fc.nat(400), fc.nat(400));
  fc.assert(
    fc.property(
      fc.array(fc.record({ anchors: fc.nat(15), left: fc.nat(99) })),
      fc.array(size),
      (children, sizes) => {
        const parent = parentOf(...children);
        const before = placesIn(parent);
        for (const each of [...sizes, [200, 100]]) resize(parent, ...each);
        expect(placesIn(parent)).toEqual(before);
      },
    ),
  );
});
