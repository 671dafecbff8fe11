import {
  BORDER,
  CELL_PADDING,
  CODE_GAP,
  INK_COLOURS,
  MARGINS,
  MONO,
  PAPER,
  QUOTE_BAR,
  SERIF,
  STYLES,
  TITLE_FOOT,
  type TextStyle,
  lineHeight,
} from '../document/paper.ts';

export const pt = (points: number): string => `${Number(points.toFixed(2))}pt`;

/** The others are as wide as the first. */
const SERIF_FONTS = `'${SERIF}', 'Liberation Serif', Tinos, Times, serif`;
const MONO_FONTS = `'${MONO}', 'Liberation Mono', Cousine, monospace`;
/** A sheet that is exactly as high as the paper may be rounded onto a second one. */
const ROUNDING = 1;

function ruleFor(name: string, style: TextStyle): string {
  const { size, before = 0, firstIndent = 0, indent = 0, align = 'left', isBold, isMono } = style;
  const font = `${isBold ? 'bold ' : ''}${pt(size)}/${pt(lineHeight(style))} ${isMono ? MONO_FONTS : SERIF_FONTS}`;
  return `.report-page .r-${name} { margin: ${pt(before)} 0 0 ${pt(indent)}; font: ${font}; text-indent: ${pt(firstIndent)}; text-align: ${align}; }`;
}

/** A page has its margins inside it. */
export const PAPER_RULE = '@page { size: A4; margin: 0; }';

/** It styles only what is inside a `.report-page`, so it may join another page's styles. */
export function reportStyleSheet(): string {
  const { top, right, bottom, left, footer } = MARGINS;
  const bar = QUOTE_BAR.width + QUOTE_BAR.gap;
  return `
.report-page { position: relative; box-sizing: border-box; width: ${pt(PAPER.width)}; height: ${pt(PAPER.height - ROUNDING)};
  padding: ${[top, right, bottom, left].map(pt).join(' ')}; overflow: hidden; background: #fff; color: #000; overflow-wrap: anywhere;
  break-inside: avoid; -webkit-text-size-adjust: none; text-size-adjust: none; }
.report-page + .report-page { break-before: page; }
.report-page :is(h1, h2, figure) { margin: 0; border: 0; }
${Object.entries(STYLES)
  .map(([name, style]) => ruleFor(name, style))
  .join('\n')}
${Object.entries(INK_COLOURS)
  .map(([ink, colour]) => `.report-page .r-ink-${ink} { color: #${colour}; }`)
  .join('\n')}
.report-page .r-ink-keyword { font-weight: bold; }
.report-page pre:is(.r-code, .r-quote) { margin-top: ${pt(CODE_GAP)}; white-space: pre; }
.report-page pre > div { height: ${pt(lineHeight(STYLES.code))}; }
.report-page pre:first-child { margin-top: 0; }
.report-page pre.r-quote { margin-left: ${pt(STYLES.quote.indent! - bar)}; padding-left: ${pt(QUOTE_BAR.gap)}; border-left: ${pt(QUOTE_BAR.width)} solid #${QUOTE_BAR.colour}; }
.report-page .r-rule { box-sizing: border-box; height: ${pt(lineHeight(STYLES.rule))}; border-bottom: ${pt(BORDER)} solid; }
.report-page .r-picture > * { display: block; width: 100%; height: 100%; }
.report-page div.r-picture { margin-inline: auto; }
.report-page table { width: 100%; border-collapse: collapse; table-layout: fixed; }
.report-page :is(th, td) { position: static; padding: 0 ${pt(CELL_PADDING.across)}; border: ${pt(BORDER)} solid #000; background: none; vertical-align: middle; }
.report-page :is(.r-contents1, .r-contents2) { display: flex; align-items: last baseline; gap: 2pt; }
.report-page .r-leader { flex: 1 0 12pt; border-bottom: 1pt dotted; }
.report-page .r-leader + span { flex: none; }
.report-page .r-foot { position: absolute; inset: auto ${pt(right)} ${pt(footer)} ${pt(left)}; }
.report-page .r-foot.r-titleCentre { bottom: ${pt(TITLE_FOOT)}; }
`;
}
