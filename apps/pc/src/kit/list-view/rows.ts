import { h, setAttributes } from '../dom.ts';

export interface RowPlan {
  readonly key: string;
  /** The cells are made anew only when this changes. */
  readonly look: string;
  readonly attributes: Readonly<Record<string, string>>;
  cells(): readonly Node[];
}

interface Row {
  readonly element: HTMLElement;
  look?: string;
}

function replaceChanged(parent: HTMLElement, cells: readonly Node[]): void {
  const old = [...parent.childNodes];
  if (old.length !== cells.length) return parent.replaceChildren(...cells);
  for (const [index, cell] of cells.entries()) {
    if (!cell.isEqualNode(old[index])) old[index].replaceWith(cell);
  }
}

/** The items that exist in the page. It writes only what has changed, since a recording grows at every key. */
export class Rows {
  readonly sheet = h('div', { class: 'list-sheet', role: 'none' });
  private readonly rows = new Map<string, Row>();

  elementOf(key: string): HTMLElement | undefined {
    return this.rows.get(key)?.element;
  }

  keyAt(target: EventTarget | null): string | undefined {
    for (const [key, { element }] of this.rows) if (element.contains(target as Node)) return key;
    return undefined;
  }

  draw(plans: readonly RowPlan[]): void {
    const { sheet, rows } = this;
    const wanted = new Set(plans.map(({ key }) => key));
    for (const [key, { element }] of rows) {
      if (wanted.has(key)) continue;
      element.remove();
      rows.delete(key);
    }
    for (const [index, plan] of plans.entries()) {
      const element = this.drawRow(plan);
      // A row that is in its place stays in the page, or a click on it could be lost.
      if (sheet.children[index] !== element) sheet.insertBefore(element, sheet.children[index]);
    }
  }

  private drawRow({ key, look, attributes, cells }: RowPlan): HTMLElement {
    const row = this.rows.get(key) ?? { element: h('div', { role: 'option' }) };
    this.rows.set(key, row);
    if (look !== row.look) replaceChanged(row.element, cells());
    row.look = look;
    setAttributes(row.element, attributes);
    return row.element;
  }
}
