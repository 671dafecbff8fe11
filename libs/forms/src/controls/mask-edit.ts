import type { Point } from 'pc2005/graphabc';
import type { Stage } from '../core/stage.ts';
import { type Mask, accepted, parseMask } from '../text/mask.ts';
import { Edit } from './edit.ts';

/** An edit whose text has a fixed shape. Typing overwrites, and steps over the mask's own characters. */
export class MaskEdit extends Edit {
  private source = '';
  private mask?: Mask;

  get editMask(): string {
    return this.source;
  }

  set editMask(source: string) {
    const { text } = this;
    this.source = source;
    this.mask = source ? parseMask(source) : undefined;
    this.text = text;
  }

  /** A blank is a space here. */
  override get text(): string {
    const { mask, caption } = this;
    if (!mask) return caption;
    const shown = mask.places.map((place, at) => {
      if (place.literal !== undefined) return mask.savesLiterals ? place.literal : '';
      return caption[at] === mask.blank ? ' ' : caption[at];
    });
    return mask.savesLiterals ? shown.join('') : shown.join('').trimEnd();
  }

  override set text(text: string) {
    const { mask } = this;
    if (!mask) {
      super.text = text;
      return;
    }
    let next = 0;
    const shown = mask.places.map((place, at) => {
      if (place.literal === undefined) {
        const endsField = text[next] === mask.places.slice(at).find(({ literal }) => literal)?.literal;
        return endsField && mask.savesLiterals
          ? mask.blank
          : (accepted(place, text[next++] ?? '') ?? mask.blank);
      }
      if (text[next] === place.literal && mask.savesLiterals) next++;
      return place.literal;
    });
    this.caption = shown.join('');
    this.select(0);
  }

  override gainFocus(): void {
    if (this.mask) this.select(0);
    else super.gainFocus();
  }

  /** A click past the text that was typed goes to the first blank. */
  protected override pressInside(point: Point, stage: Stage): void {
    super.pressInside(point, stage);
    const blank = this.mask ? this.caption.indexOf(this.mask.blank) : -1;
    if (blank >= 0 && this.caret === this.caption.length) this.select(blank);
  }

  protected override enter(from: number, to: number, text: string): void {
    const { mask } = this;
    if (!mask) return super.enter(from, to, text);
    const { places } = mask;
    let at = from;
    // Backspace reaches over the mask's own characters.
    if (!text && to === this.caret) while (at > 0 && places[at]?.literal !== undefined) at--;
    const shown = places.map(
      ({ literal }, index) => literal ?? (index >= at && index < to ? mask.blank : this.caption[index]),
    );
    for (const character of text) at = this.typeInto(shown, at, character);
    this.replace(0, this.caption.length, shown.join(''));
    this.select(at);
  }

  /** Returns where the next character goes. Typing a separator jumps past it. */
  private typeInto(shown: string[], from: number, character: string): number {
    const { places } = this.mask!;
    const open = places.findIndex(({ literal }, at) => at >= from && literal === undefined);
    const taken = open < 0 ? undefined : accepted(places[open], character);
    if (taken !== undefined) {
      shown[open] = taken;
      return open + 1;
    }
    const separator = places.findIndex(({ literal }, at) => at >= from && literal !== undefined);
    return places[separator]?.literal === character ? separator + 1 : from;
  }
}
