// The proportional face has no frames or blocks, so a picture takes those from the text screen's.
import { type Font, textWidth } from 'pc2005/graphabc';

/** A stretch of a line that one font draws. */
export interface Stretch {
  readonly text: string;
  readonly font: Font;
}

export const SCREEN_FACE = { name: 'Courier New', size: 10 } as const;
/** Doubled, its letters are as wide as a chart's at the usual scale. */
const LARGE_SCREEN_FACE = { ...SCREEN_FACE, size: 2 * SCREEN_FACE.size };
const PSEUDOGRAPHICS = /([\u2500-\u259f☻]+)/;
/** Signs that neither face has, and those that stand in for them. */
const LOOKALIKES = { missing: '∙╭╮╰╯━┃┏┓┗┛┣┫┳┻╋', drawn: '·┌┐└┘─│┌┐└┘├┤┬┴┼' };
const MISSING = new RegExp(`[${LOOKALIKES.missing}]`, 'g');

export function stretchesOf(line: string, font: Font): Stretch[] {
  const screenFont = font.name === SCREEN_FACE.name ? font : { ...font, ...LARGE_SCREEN_FACE };
  return line
    .replace(MISSING, (sign) => LOOKALIKES.drawn[LOOKALIKES.missing.indexOf(sign)])
    .split(PSEUDOGRAPHICS)
    .map((text, index) => ({ text, font: index % 2 ? screenFont : font }));
}

export const lineWidth = (line: string, font: Font): number =>
  stretchesOf(line, font).reduce((sum, stretch) => sum + textWidth(stretch.font, stretch.text), 0);
