import type { Surface } from './surface.ts';
import { type PlacedText, textWidth, visitInk } from './text.ts';

const MAX_NOTES = 2048;
/** A line struck through a letter leaves it legible; painting over it does not. */
const LEGIBLE_SHARE = 0.6;

/** Asks the pixels, so that any way of erasing a string, even writing it in the background colour, counts. */
function isLegible(surface: Surface, note: PlacedText): boolean {
  const letters = new Map<number, { runs: number; intact: number }>();
  let outlined = false;
  visitInk(surface, note, (left, top, right, _bottom, glyphLeft) => {
    if (!surface.contains(left, top)) return;
    const letter = letters.get(glyphLeft) ?? { runs: 0, intact: 0 };
    letters.set(glyphLeft, letter);
    letter.runs++;
    if (surface.get(left, top) === note.font.color) letter.intact++;
    outlined ||= surface.get(right, top) !== note.font.color;
  });
  return outlined && [...letters.values()].every(({ runs, intact }) => intact >= runs * LEGIBLE_SHARE);
}

/** Remembers the strings drawn on a surface, for scripts and screen readers. */
export class TextNotes {
  private notes = new Map<string, PlacedText>();

  add(note: PlacedText): void {
    const place = `${note.x} ${note.y}`;
    this.notes.delete(place);
    this.notes.set(place, note);
    if (this.notes.size > MAX_NOTES) this.notes.delete(this.notes.keys().next().value!);
  }

  clear(): void {
    // A cleared map would leave its tables in V8's old heap, at each frame of a long replay.
    this.notes = new Map();
  }

  /** The strings still legible, in reading order. Pieces that touch are joined. */
  read(surface: Surface): string[] {
    const shown = [...this.notes.values()].filter((note) => !note.text.trim() || isLegible(surface, note));
    shown.sort((a, b) => a.y - b.y || a.x - b.x);
    const lines: string[] = [];
    shown.forEach((note, index) => {
      const before = shown[index - 1];
      const touches = before?.y === note.y && before.x + textWidth(before.font, before.text) === note.x;
      lines.push(touches ? lines.pop() + note.text : note.text);
    });
    return lines.filter((line) => line.trim());
  }
}
