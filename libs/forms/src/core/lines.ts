/** What Delphi's `TStrings` needs of a control. Whoever calls it has checked the index. */
export interface Lines {
  readonly count: number;
  at(index: number): string;
  put(index: number, text: string): void;
  insert(index: number, text: string): void;
  delete(index: number): void;
  clear(): void;
}

export interface Item {
  text: string;
  isSelected?: boolean;
  isChecked?: boolean;
  isDisabled?: boolean;
  /** A colour that is shown before the text. */
  swatch?: number;
}

export const NO_ITEM = -1;

/** The items of a list, one of which may be chosen. The choice follows its item. */
export class Items implements Lines {
  all: Item[] = [];

  /** The owner's `position` is the chosen item. */
  constructor(private readonly owner: { position: number }) {
    owner.position = NO_ITEM;
  }

  get count(): number {
    return this.all.length;
  }

  get texts(): string[] {
    return this.all.map(({ text }) => text);
  }

  at(index: number): string {
    return this.all[index].text;
  }

  put(index: number, text: string): void {
    this.all[index].text = text;
  }

  insert(index: number, text: string): void {
    // A form file may choose an item before it adds any.
    if (index <= this.owner.position && this.owner.position < this.count) this.owner.position++;
    this.all.splice(index, 0, { text });
  }

  delete(index: number): void {
    this.all.splice(index, 1);
    if (index === this.owner.position) this.owner.position = NO_ITEM;
    else if (index < this.owner.position) this.owner.position--;
  }

  clear(): void {
    this.all = [];
    this.owner.position = NO_ITEM;
  }

  /** Forgets a choice beyond the last item. */
  settle(): void {
    if (!this.all[this.owner.position]) this.owner.position = NO_ITEM;
  }

  /** The next item after `from` that starts with a text, going round. */
  find(start: string, from: number): number {
    const wanted = start.toLowerCase();
    const fits = ({ text }: Item): boolean => text.toLowerCase().startsWith(wanted);
    const later = this.all.findIndex((item, index) => index > from && fits(item));
    return later >= 0 ? later : this.all.findIndex(fits);
  }
}
