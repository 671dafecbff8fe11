import { phrase } from 'pc2005/base';
import type { Span } from 'pc2005/homework';
import { type Child, h } from '../../../kit/dom.ts';

/** So much is shown on either side of a difference. */
const CONTEXT = 2000;
const ELLIPSIS = '…';
const NOTHING = phrase('(пусто)', '(empty)');
const ENDED = phrase('здесь кончается', 'it ends here');

const visible = (text: string): string =>
  text.replace(/(?![\n\t])\p{Cc}/gu, (sign) => (sign === '\r' ? '' : '\ufffd'));

/** Spaces and line breaks are given signs, since one of them may be the whole difference. */
function markOf(text: string): HTMLElement {
  if (!text) return h('mark', { class: 'absent' }, ENDED);
  return h(
    'mark',
    {},
    visible(text.slice(0, CONTEXT))
      .replace(/[^\S\n]/g, '·')
      .replaceAll('\n', '↵\n'),
  );
}

function partsOf(text: string, span: Span | undefined): Child[] {
  const cut = (from: number): string =>
    visible(text.slice(from, from + CONTEXT)) + (text.length > from + CONTEXT ? ELLIPSIS : '');
  if (!span) return [text.trim() ? cut(0) : h('i', {}, NOTHING)];
  const from = Math.max(span.start - CONTEXT, 0);
  const before = (from > 0 ? ELLIPSIS : '') + visible(text.slice(from, span.start));
  return [before, markOf(text.slice(span.start, span.end)), cut(span.end)];
}

/** An input or an output, scrolled to its marked stretch. */
export function markedText(text: string, span?: Span): HTMLElement {
  const element = h('pre', { class: 'sunken', tabindex: 0 }, ...partsOf(text, span));
  const mark = element.querySelector('mark');
  if (!mark) return element;
  // It may be out of sight for now, and have no size.
  const observer = new ResizeObserver(() => {
    if (element.clientHeight === 0) return;
    element.scrollTop = mark.offsetTop - element.clientHeight / 2;
    observer.disconnect();
  });
  observer.observe(element);
  return element;
}
