import { type Phrase, phrase } from 'pc2005/base';
import { type Datum, originalOf } from 'pc2005/pascal';
import { icon } from '../../art/icons.ts';
import { rareIcon } from '../../art/rare-icons.ts';
import { button, h, setAttributes, setWords, symbolButton } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { Cell, WHO_CHANGED, standFor, summaryOf, textOf } from './cell.ts';
import { indexField, placesNamed } from './index-field.ts';
import { Keyed } from './keyed.ts';
import { type Scene, choiceKey } from './scene.ts';
import { Sheet } from './sheet.ts';
import { type Tabulation, isComposite, tabulate } from './tabulation.ts';

const INDENT_EM = 1.3;
const LIST_PAGE = 30;
/** Deeper parts start folded. */
const OPEN_LEVELS = 2;
const MOST_OPEN_ELEMENTS = 4;

function toggle<Item>(set: Set<Item>, item: Item): void {
  if (!set.delete(item)) set.add(item);
}

/** Leaves only these in an element, and moves none that is in place: that would lose its focus. */
function hold(element: HTMLElement, wanted: readonly (Element | false | undefined)[]): void {
  const parts = wanted.filter((part) => !!part);
  for (const child of [...element.children]) if (!parts.includes(child)) child.remove();
  parts.forEach((part, index) => {
    if (element.children[index] !== part) element.insertBefore(part, element.children[index] ?? null);
  });
}

export interface Placing {
  /** The width that it may take, in em. */
  readonly room: number;
  /** How many values it is inside. */
  readonly level?: number;
  /** In the heap's picture, which draws the arrows of pointers itself. */
  readonly isInHeap?: boolean;
}

/** A value under its name: a box, a sheet, or its parts one below another. */
export class Entry {
  readonly element = h('div', { class: 'entry' });
  private readonly head = h('div', { class: 'entry-head' });
  private readonly name = h('button', { type: 'button', class: 'entry-name' });
  private readonly sign = h('span', { class: 'entry-sign' });
  private readonly original = h('span', { class: 'entry-original' });
  private readonly type = h('span', { class: 'entry-type' });
  private readonly cell = new Cell();
  private readonly tools = new Map<string, HTMLElement>();
  private sheet?: Sheet;
  private parts?: Keyed<Entry>;
  private listed = LIST_PAGE;
  private isOpen = false;
  private datum!: Datum;
  private scene!: Scene;

  /** `extra` ends the heading, as a watch's button does. */
  constructor(private readonly extra?: HTMLElement) {}

  update(datum: Datum, scene: Scene, placing: Placing): void {
    this.datum = datum;
    this.scene = scene;
    const isBox = !isComposite(datum);
    const stoodFor = this.stoodFor(placing);
    const canOpen = datum.count > 0;
    this.isOpen = canOpen && (scene.choices.unfolded.get(this.key) ?? this.startsOpen(placing, stoodFor));
    const tabulation = this.isOpen ? tabulate(datum) : undefined;
    const body = this.isOpen ? this.updateBody(tabulation, placing) : [];
    const showsCell = isBox || !(this.isOpen || this.isDrawnElsewhere(stoodFor));
    if (showsCell) this.cell.update(datum, scene, placing.isInHeap ? textOf(datum) : summaryOf(datum));
    else if (!scene.wholes.has(datum.identity)) scene.wholes.set(datum.identity, this.name);
    this.updateWords(stoodFor, showsCell);
    hold(this.head, [
      canOpen && this.foldButton(),
      this.name,
      showsCell && this.sign,
      showsCell && this.cell.element,
      !showsCell && this.isOpen && this.type,
      stoodFor.length > 0 && this.original,
      ...(tabulation ? this.sheetTools(tabulation) : []),
      this.extra,
    ]);
    hold(this.element, [this.head, ...body]);
    setAttributes(this.element, { 'data-wide': this.isOpen || !isBox ? '' : undefined });
  }

  private get key(): string {
    return choiceKey(this.datum.path);
  }

  /** The variable that a `var` parameter is, or that a pointer points at, after its owners. */
  private stoodFor({ isInHeap }: Placing): Datum[] {
    const { datum } = this;
    const meant = datum.isAlias ? datum : !isInHeap && datum.target;
    if (!meant) return [];
    const { variables, nodes } = this.scene.moment;
    // A pointer into the heap has its name written over the node instead.
    return originalOf(meant, datum.isAlias ? [...variables, ...nodes] : variables);
  }

  private startsOpen({ level = 0 }: Placing, stoodFor: readonly Datum[]): boolean {
    const { datum, scene } = this;
    if (!isComposite(datum)) return scene.markersOn(datum).length > 0;
    return !this.isDrawnElsewhere(stoodFor) && level < OPEN_LEVELS;
  }

  /** An array that is drawn already needs only its arrow. */
  private isDrawnElsewhere([owner]: readonly Datum[]): boolean {
    return !!owner && !!this.scene.elementOf(owner, this.element);
  }

  private updateWords(stoodFor: readonly Datum[], showsCell: boolean): void {
    const { datum, scene } = this;
    setWords(this.name, datum.name || datum.path);
    setAttributes(this.name, {
      'data-tip': `${datum.path}: ${datum.type}\n${say(WHO_CHANGED)}`,
      // The box beside it asks the same question.
      tabindex: showsCell ? '-1' : undefined,
    });
    standFor(this.name, datum);
    setWords(this.sign, ' = ');
    setWords(
      this.type,
      datum.shape === 'array' && (datum.kind || /^array of/.test(datum.type))
        ? `${datum.type} (${datum.count})`
        : datum.type,
    );
    if (stoodFor.length === 0) return;
    setWords(this.original, ` ${stoodFor.at(-1)!.path}`);
    // A link of a list or a tree has its name written over its node, which an arrow would only cross.
    const isLink = !!datum.target && scene.moment.nodes.includes(stoodFor[0]);
    if (!isLink) scene.pointings.push({ from: this.original, to: stoodFor });
  }

  private updateBody(tabulation: Tabulation | undefined, placing: Placing): HTMLElement[] {
    const { datum, scene, key } = this;
    if (tabulation && !scene.choices.lists.has(key)) {
      const asBars = scene.choices.bars.has(key) && this.suitsBars(tabulation);
      this.sheet ??= new Sheet();
      this.sheet.update(datum, tabulation, scene, placing.room, asBars);
      return [this.sheet.element];
    }
    this.sheet = undefined;
    this.parts ??= new Keyed(h('div', { class: 'entries entry-parts' }), () => new Entry());
    const count = datum.shape === 'record' ? datum.count : Math.min(datum.count, this.listed);
    const children = Array.from({ length: count }, (_, index) => datum.child(index));
    const isLong = datum.shape === 'array' && count > MOST_OPEN_ELEMENTS;
    const inner = {
      ...placing,
      room: placing.room - INDENT_EM,
      level: isLong ? OPEN_LEVELS : (placing.level ?? 0) + 1,
    };
    this.parts
      .arrange(children.map(({ name }, index) => `${index} ${name}`))
      .forEach((entry, index) => entry.update(children[index], scene, inner));
    return count < datum.count ? [this.parts.element, this.moreButton()] : [this.parts.element];
  }

  private suitsBars({ kind }: Tabulation): boolean {
    const { datum } = this;
    return datum.shape === 'array' && kind === 'row' && Number.isFinite(Number(datum.child(0).text));
  }

  /** Most values never need any, so each is made when it is first wanted. */
  private tool(name: string, create: () => HTMLElement): HTMLElement {
    if (!this.tools.has(name)) this.tools.set(name, create());
    return this.tools.get(name)!;
  }

  private redrawing(change: () => unknown): () => void {
    return () => {
      change();
      this.scene.redraw();
    };
  }

  private foldButton(): HTMLElement {
    const fold = this.redrawing(() => this.scene.choices.unfolded.set(this.key, !this.isOpen));
    const element = this.tool('fold', () => button(false, fold, { class: 'fold' }));
    setAttributes(element, { 'aria-label': this.datum.path, 'aria-expanded': String(this.isOpen) });
    return element;
  }

  private moreButton(): HTMLElement {
    const more = this.redrawing(() => (this.listed *= 2));
    return this.tool('more', () => button(phrase('Ещё…', 'More…'), more, { class: 'more' }));
  }

  private shrinkButton(): HTMLElement {
    const shrink = this.redrawing(() => (this.sheet!.isEnlarged = false));
    return this.tool('shrink', () =>
      symbolButton(icon(rareIcon('zoom-out')), phrase('Уменьшить', 'Zoom out'), shrink, 'look'),
    );
  }

  private lookButton(look: 'bars' | 'lists', label: Phrase): HTMLElement {
    const change = this.redrawing(() => toggle(this.scene.choices[look], this.key));
    const element = this.tool(look, () => symbolButton(icon(rareIcon(`as-${look}`)), label, change, 'look'));
    setAttributes(element, { 'aria-pressed': String(this.scene.choices[look].has(this.key)) });
    return element;
  }

  private sheetTools(tabulation: Tabulation): (HTMLElement | false)[] {
    const hasParts =
      tabulation.kind === 'records' || (tabulation.cellAt(0, 0)?.shape ?? 'simple') !== 'simple';
    const goTo = (text: string): void => {
      this.sheet?.reveal(placesNamed(this.datum, text));
      this.scene.redraw();
    };
    const isLong =
      !!this.sheet?.isScrolling && Math.max(tabulation.rows.count, tabulation.columns.count) > LIST_PAGE;
    return [
      this.suitsBars(tabulation) && this.lookButton('bars', phrase('Столбиками', 'As bars')),
      hasParts && this.lookButton('lists', phrase('Списком', 'As a list')),
      !!this.sheet?.isEnlarged && this.shrinkButton(),
      isLong && this.tool('index', () => indexField(goTo)),
    ];
  }
}

/** Values side by side, with the small ones first. */
export class Entries {
  readonly element = h('div', { class: 'entries' });
  private readonly entries = new Keyed(this.element, () => new Entry());

  update(values: readonly Datum[], scene: Scene, placing: Placing): void {
    const sorted = values.toSorted((a, b) => Number(isComposite(a)) - Number(isComposite(b)));
    this.entries
      .arrange(sorted.map(({ name }) => name))
      .forEach((entry, index) => entry.update(sorted[index], scene, placing));
  }
}
