import { type Font, textWidth } from 'pc2005/graphabc';

/** The longest start of a text that fits a width. */
export function fitting(font: Font, text: string, width: number): string {
  let length = 0;
  let used = 0;
  for (; length < text.length; length++) {
    used += textWidth(font, text[length]);
    if (used > width) break;
  }
  return text.slice(0, length);
}

/** Breaks text at spaces and line ends so that it fits a width. */
export function wrap(font: Font, text: string, width: number): string[] {
  return text.split(/\r\n|\n\r|[\r\n]/).flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && textWidth(font, joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    return lines;
  });
}

export function widest(font: Font, lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, textWidth(font, line)), 0);
}

/** A caption without the `&` that marks its shortcut. */
export const withoutMnemonic = (caption: string): string => caption.replace(/&(.)/g, '$1');
