import { phrase } from 'pc2005/base';
import { type Debugger, absentLocal } from 'pc2005/debugger';
import { type Datum, type Handle, type Token, callsOf, globalsOf, markersAt, watch } from 'pc2005/pascal';
import { h } from '../../kit/dom.ts';
import { language } from '../../kit/language.ts';
import type { Pane } from '../../kit/pane-layout.ts';
import { Board } from './board.ts';
import { CallStack, type Frame } from './call-stack.ts';
import { Entries } from './entry.ts';
import { type HeapGraph, heapOf } from './heap-graph.ts';
import { HeapPicture } from './heap-picture.ts';
import { type Scene, choiceKey, mergedTouches } from './scene.ts';
import { Section } from './section.ts';
import { type Watch, WatchList } from './watch-list.ts';

const FIRST_FRAMES = 20;
/** From this width on, the calls stand beside the data. These are in em, as in values.css. */
const TWO_COLUMNS = 50;
const CALLS_WIDTH = 19;
/** A part's margins and its scroll bar. */
const TRIMMINGS = 2.65;

/** All that the pane shows of one moment. */
interface Contents {
  readonly watches: readonly Watch[];
  readonly globals: readonly Datum[];
  readonly frames: readonly Frame[];
  readonly hasMoreFrames: boolean;
  /** The globals, and the locals of every frame. */
  readonly variables: readonly Datum[];
  readonly heap: HeapGraph;
}

/** Watches, variables, the call stack and the heap, as pictures. A click on a value asks who last changed it. */
export class ValuesPane {
  readonly watches = new Set<string>();
  readonly pane: Pane;
  /** An expression whose value is not to be shown. */
  secret?: string;
  private readonly watchList = new WatchList((source) => this.watches.delete(source) && this.show());
  private readonly globals = new Entries();
  private readonly calls = new CallStack(
    (depth) => this.chooseFrame(depth),
    () => this.showMoreFrames(),
  );
  private readonly heap = new HeapPicture();
  private readonly sections = {
    watches: new Section(phrase('Наблюдение', 'Watches'), this.watchList.element, () => this.show()),
    globals: new Section(phrase('Глобальные', 'Globals'), this.globals.element, () => this.show()),
    calls: new Section(phrase('Стек вызовов', 'Call stack'), this.calls.element, () => this.show()),
    heap: new Section(phrase('Куча', 'Heap'), this.heap.element, () => this.show()),
  };
  private readonly content: HTMLElement;
  private readonly board: Board;
  private session?: Debugger;
  private moment = '';
  private depth = 0;
  private frameLimit = FIRST_FRAMES;

  constructor(
    askWhoChanged: (handle: Handle) => void,
    private readonly showLine: (place: Token) => void,
    signal: AbortSignal,
  ) {
    const { watches, globals, calls, heap } = this.sections;
    const data = h('div', { class: 'value-part' }, watches.element, globals.element, heap.element);
    calls.element.className = 'value-part';
    this.content = h('div', { class: 'value-columns' }, data, calls.element);
    this.board = new Board(
      this.content,
      ({ handle }) => handle.parts.length > 0 && askWhoChanged(handle),
      signal,
    );
    // A click here leaves the keys with the program.
    this.content.addEventListener('mousedown', (event) => {
      if ((event.target as Element).closest('button')) event.preventDefault();
    });
    const element = h('div', { class: 'values' }, this.board.element, this.watchField());
    this.pane = { key: 'values', label: phrase('Значения', 'Values'), element };
  }

  /** The arrays that are drawn as bars. */
  get bars(): string[] {
    return [...this.board.choices.bars];
  }

  set bars(paths: readonly string[]) {
    const { bars } = this.board.choices;
    bars.clear();
    for (const path of paths) bars.add(choiceKey(path));
  }

  show(session = this.session): void {
    if (!session) return;
    const { vm, position, blocked, accesses } = session;
    const moment = `${position} ${blocked}`;
    const isNew = moment !== this.moment || session !== this.session;
    this.session = session;
    this.moment = moment;
    if (isNew) this.depth = 0;
    const contents = this.read(session);
    const { variables, heap } = contents;
    const nodes = heap.nodes.map(({ datum }) => datum);
    const secret = this.secret ? watch(vm, this.secret, language()).value : undefined;
    const markers = markersAt(vm, this.depth);
    this.board.show(
      { touches: mergedTouches(accesses), markers, variables, nodes, secret, isNew },
      (scene, room) => this.paint(contents, scene, room),
    );
  }

  private watchField(): HTMLElement {
    const field = h('input', {
      placeholder: phrase('Наблюдать выражение…', 'Watch an expression…'),
      'aria-label': phrase('Наблюдать', 'Watch'),
      autocapitalize: 'off',
      spellcheck: 'false',
    });
    field.addEventListener('keydown', ({ key }) => {
      if (key !== 'Enter' || !field.value.trim()) return;
      this.watches.add(field.value.trim());
      field.value = '';
      this.show();
      this.sections.watches.element.scrollIntoView({ block: 'nearest' });
    });
    return field;
  }

  private watchOf(session: Debugger, source: string): Watch {
    const { text, value, error } = watch(session.vm, source, language(), this.depth);
    const absence = error && absentLocal(session, source, this.depth);
    return { source, value, error, text: absence?.[language()] ?? text };
  }

  private read(session: Debugger): Contents {
    const { vm } = session;
    const frames: Frame[] = [];
    let hasMoreFrames = false;
    for (const call of callsOf(vm)) {
      hasMoreFrames = frames.length === this.frameLimit;
      if (hasMoreFrames) break;
      frames.push({ call, variables: call.variables() });
    }
    const watches = [...this.watches].map((source) => this.watchOf(session, source));
    const globals = globalsOf(vm);
    const variables = [...globals, ...frames.flatMap((frame) => frame.variables)];
    const heap = heapOf(variables, [...globals, ...(frames[this.depth]?.variables ?? [])]);
    return { watches, globals, frames, hasMoreFrames, variables, heap };
  }

  private paint(
    { watches, globals, frames, hasMoreFrames, heap }: Contents,
    scene: Scene,
    room: number,
  ): void {
    const { sections, depth } = this;
    const watched = watches.flatMap(({ value }) => value ?? []);
    const isWatched = (own: Datum): boolean =>
      watched.some(
        ({ identity, path }) => identity === own.identity && choiceKey(path) === choiceKey(own.path),
      );
    const unwatched = globals.filter((own) => !isWatched(own));
    const hasCalls = frames.some(({ call, variables }) => call.isRoutine || variables.length > 0);
    // The room stays the same between calls, so that the pictures do not jump.
    const isWide = room >= TWO_COLUMNS && this.hasRoutines;
    const dataRoom = (isWide ? room - CALLS_WIDTH : room) - TRIMMINGS;
    const callsRoom = isWide ? CALLS_WIDTH - TRIMMINGS : dataRoom;
    this.content.classList.toggle('wide', isWide);
    sections.watches.show(watches.length > 0, () => this.watchList.update(watches, scene, dataRoom));
    sections.globals.show(unwatched.length > 0, () =>
      this.globals.update(unwatched, scene, { room: dataRoom }),
    );
    sections.heap.show(heap.nodes.length > 0, () => this.heap.update(heap, scene));
    sections.calls.show(hasCalls, () => this.calls.update(frames, hasMoreFrames, depth, scene, callsRoom));
  }

  private get hasRoutines(): boolean {
    const { image } = this.session!.vm;
    const hasLambdas =
      image.traits.isDotNet && image.routines.some(({ inLibrary, node }) => !inLibrary && node);
    return hasLambdas || this.session!.program.mentions('procedure', 'function');
  }

  private chooseFrame(depth: number): void {
    const { at } = this.read(this.session!).frames[depth].call;
    this.depth = depth;
    this.show();
    this.showLine(at);
  }

  private showMoreFrames(): void {
    this.frameLimit *= 2;
    this.show();
  }
}
