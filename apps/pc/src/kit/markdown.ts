import type { MarkedToken, Token, Tokens } from 'marked';
import { type Child, h } from './dom.ts';
import './markdown.css';

const TAGS = {
  paragraph: 'p',
  strong: 'strong',
  em: 'em',
  del: 'del',
  blockquote: 'blockquote',
  heading: 'h4',
  list_item: 'li',
} as const;

/**
 * Markdown as elements. Raw HTML, links and pictures stay text. `fill` may rewrite each run of text,
 * and `special` may draw any token in its own way.
 */
export function renderMarkdown(
  source: Token,
  fill: (text: string) => string = String,
  special?: (token: MarkedToken) => Child,
): Child {
  const token = source as MarkedToken;
  const own = special?.(token);
  if (own) return own;
  const inside = (tokens: readonly Token[] = []): Child[] =>
    tokens.map((child) => renderMarkdown(child, fill, special));
  const row = (tag: 'th' | 'td', cells: readonly Tokens.TableCell[]): HTMLElement =>
    h(
      'tr',
      {},
      ...cells.map(({ tokens, align }) => h(tag, { align: align ?? undefined }, ...inside(tokens))),
    );
  if (token.type === 'table') {
    const body = token.rows.map((cells) => row('td', cells));
    return h('table', { class: 'markdown-table' }, row('th', token.header), ...body);
  }
  if (token.type === 'code') return h('pre', {}, token.text);
  if (token.type === 'codespan') return h('code', {}, token.text);
  if (token.type === 'escape') return token.text;
  if (token.type === 'br' || token.type === 'hr') return h(token.type);
  if (token.type === 'list')
    return h(token.ordered ? 'ol' : 'ul', { start: token.ordered && token.start }, ...inside(token.items));
  if (token.type === 'text' && token.tokens) return h('span', {}, ...inside(token.tokens));
  return token.type in TAGS && 'tokens' in token
    ? h(TAGS[token.type as keyof typeof TAGS], {}, ...inside(token.tokens))
    : fill(token.raw);
}
