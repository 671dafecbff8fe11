import { encodeText } from 'pc2005/base';
import { Debugger } from 'pc2005/debugger';
import { Disk } from 'pc2005/machine';
import { folderOfDisk, globalsOf, pascalProgram } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { meets } from './boxes.ts';
import { geometryOf } from './heap-geometry.ts';
import { MOST_NODES, heapOf } from './heap-graph.ts';
import { layOutHeap } from './heap-layout.ts';

function heapAfter(pointers, variables, statements) {
  const source = `type P = ^T; T = record key: integer; ${pointers}: P end; var ${variables}: P; i: integer;
    function Node(key: integer): P; begin New(Result); Result^.key := key end;
    begin ${statements} end.`;
  const folder = folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }]));
  const header = { program: 'a.pas', seed: 0, options: {} };
  const session = new Debugger(pascalProgram('a.pas', folder, { traced: true }), header);
  finish(session.seek(Infinity));
  const globals = globalsOf(session.vm);
  return heapOf(globals, globals);
}

/** Each figure as its rows of keys, with the names above them. */
function drawn({ nodes }) {
  const label = ({ datum, tags }) => datum.child(0).text + tags.map(({ path }) => `:${path}`).join('');
  return layOutHeap(nodes).map(({ kind, nodes: placed }) => [
    kind,
    ...[...new Set(placed.map(({ row }) => row))].sort().map((row) =>
      placed
        .filter((own) => own.row === row)
        .map(({ node }) => label(node))
        .join(' '),
    ),
  ]);
}

it('draws a list from its head, whichever variable was declared first', () => {
  const heap = heapAfter(
    'next',
    'walker, head',
    'head := Node(1); head^.next := Node(2); walker := head^.next',
  );
  expect(drawn(heap)).toEqual([['list', '1:head 2:walker']]);
});

it('keeps a node that is being put in on a line of its own', () => {
  const heap = heapAfter(
    'next',
    'q, head',
    'head := Node(1); head^.next := Node(3); q := Node(2); q^.next := head^.next',
  );
  expect(drawn(heap)).toEqual([
    ['list', '1:head 3'],
    ['list', '2:q'],
  ]);
});

it.each(['prev, next', 'next, prev', 'left, right', 'a, b'])(
  'draws a list linked by %s in one line',
  (fields) => {
    const [back, forth] =
      { 'next, prev': ['prev', 'next'], 'a, b': ['b', 'a'] }[fields] ?? fields.split(', ');
    const link = (key) =>
      `last^.${forth} := Node(${key}); last^.${forth}^.${back} := last; last := last^.${forth};`;
    const heap = heapAfter(fields, 'last', `last := Node(1); ${link(2)} ${link(3)}`);
    expect(drawn(heap)).toEqual([['list', '1 2 3:last']]);
  },
);

it('marks a disposed node that is still pointed at, and follows nothing from it', () => {
  const { nodes } = heapAfter('next', 'q', 'q := Node(1); q^.next := Node(2); Dispose(q)');
  expect(nodes.map(({ isDisposed }) => isDisposed)).toEqual([true]);
});

it('draws a ring once', () => {
  const heap = heapAfter('next', 'ring', 'ring := Node(1); ring^.next := Node(2); ring^.next^.next := ring');
  expect(drawn(heap)).toEqual([['list', '1:ring 2']]);
});

it('draws a search tree in the order of its keys, and is not misled by parents', () => {
  const heap = heapAfter(
    'parent, left, right',
    'root',
    `root := Node(5); root^.left := Node(2); root^.right := Node(8); root^.left^.right := Node(3);
    root^.left^.parent := root; root^.left^.right^.parent := root^.left`,
  );
  expect(drawn(heap)).toEqual([['tree', '5:root', '2 8', '3']]);
  expect(layOutHeap(heap.nodes)[0].nodes.map(({ node }) => node.datum.child(0).number)).toEqual([2, 3, 5, 8]);
});

it('shows the neighbours of every variable in a list too long to draw', () => {
  const { nodes, isCut } = heapAfter(
    'next',
    'head, q, middle',
    'for i := 1 to 5000 do begin q := Node(i); q^.next := head; head := q; if i = 2000 then middle := q end',
  );
  const keys = nodes.map(({ datum }) => datum.child(0).number);
  expect([isCut, keys.length]).toEqual([true, MOST_NODES]);
  expect(keys).toEqual(expect.arrayContaining([5000, 4990, 2000, 1990]));
});

const EM = 10;
const keyOf = ({ datum }) => Number(datum.child(0).text);

it('puts a list in a row, each node after the last, and the next figure below it', () => {
  const { nodes } = heapAfter('next', 'a, b', 'a := Node(30); a^.next := Node(50); b := Node(20)');
  const { rooms, width, height } = geometryOf(
    layOutHeap(nodes),
    (node) => ({ width: keyOf(node), height: 40 }),
    EM,
  );
  expect(nodes.map((node) => [rooms.get(node).left, rooms.get(node).top])).toEqual([
    [2, 0],
    [48, 0],
    [2, 52],
  ]);
  expect([width, height]).toEqual([100, 104]);
});

it('keeps the nodes of a tree apart whatever their sizes, each below its parent and on its own side', () => {
  const { nodes } = heapAfter(
    'left, right',
    'root, own, above',
    `root := Node(50);
    for i := 1 to 100 do begin
      own := root;
      while own <> nil do begin above := own; if i * 37 mod 101 < own^.key then own := own^.left else own := own^.right end;
      if i * 37 mod 101 < above^.key then above^.left := Node(i * 37 mod 101) else above^.right := Node(i * 37 mod 101)
    end`,
  );
  const sizeOf = (node) => ({ width: 20 + keyOf(node), height: 20 + (keyOf(node) % 7) * 10 });
  const { rooms, width, height } = geometryOf(layOutHeap(nodes), sizeOf, EM);
  expect(rooms.size).toBe(101);
  for (const [node, room] of rooms) {
    expect([...rooms.values()].filter((other) => meets(room, other))).toEqual([room]);
    expect(room.left >= 0 && room.right <= width && room.bottom <= height).toBe(true);
    for (const { pointer, to } of node.links.filter(({ to }) => to)) {
      expect(rooms.get(to).top).toBeGreaterThan(room.bottom);
      expect(rooms.get(to).middle.x < room.middle.x).toBe(pointer.name === 'left');
    }
  }
});
