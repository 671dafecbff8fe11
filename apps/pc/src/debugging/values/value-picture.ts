import { type Vm, markersAt, watch } from 'pc2005/pascal';
import { h } from '../../kit/dom.ts';
import { language } from '../../kit/language.ts';
import { Board } from './board.ts';
import { Entry } from './entry.ts';
import { heapOf } from './heap-graph.ts';
import { HeapPicture } from './heap-picture.ts';
import { choiceKey } from './scene.ts';

/** One value as the debugger would draw it, for a page of text. The program must stay where it is. */
export function valuePicture(vm: Vm, expression: string, asBars: boolean): HTMLElement {
  const { value, text } = watch(vm, expression, language());
  if (!value) return h('p', {}, `${expression} = ${text}`);
  const entry = new Entry();
  const heap = new HeapPicture();
  const graph = heapOf([value], [value]);
  const board = new Board(h('div', {}, entry.element, graph.nodes.length > 0 && heap.element));
  if (asBars) board.choices.bars.add(choiceKey(expression));
  board.show(
    { touches: [], markers: markersAt(vm), variables: [], nodes: [], isNew: true },
    (scene, room) => {
      entry.update(value, scene, { room });
      heap.update(graph, scene);
    },
  );
  return board.element;
}
