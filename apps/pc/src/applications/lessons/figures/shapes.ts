import type { Box, Shape } from 'pc2005/lessons';
import { setWords } from '../../../kit/dom.ts';
import type { Words } from '../../../kit/language.ts';

/** A box narrower than this for each letter gets small type. */
const ROOMY_LETTER = 12;
const SMALL_BOX = 24;

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, Words | number | undefined>>,
  text?: Words,
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) setWords(element, typeof value === 'number' ? String(value) : value, name);
  if (text) setWords(element, text);
  return element;
}

function drawBox({ x, y, width, height, text, tone, touch }: Box): SVGElement {
  const control = touch && { role: 'button', tabindex: 0, 'aria-label': touch.name };
  const group = svg('g', { class: 'figure-box', 'data-tone': tone, ...control });
  const isSmall = width < SMALL_BOX || height <= SMALL_BOX || width < text.length * ROOMY_LETTER;
  group.append(
    svg('rect', { x, y, width, height }),
    svg('text', { x: x + width / 2, y: y + height / 2, class: isSmall ? 'small' : undefined }, text),
  );
  return group;
}

export function drawShape(shape: Shape): SVGElement {
  if (shape.kind === 'box') return drawBox(shape);
  if (shape.kind === 'stroke')
    return svg('path', { d: shape.path, class: shape.style, 'data-tone': shape.tone });
  const { x, y, text, tone, anchor, isSmall } = shape;
  const look = { class: isSmall ? 'note small' : 'note', 'data-tone': tone, 'text-anchor': anchor };
  return svg('text', { x, y, ...look }, text);
}
