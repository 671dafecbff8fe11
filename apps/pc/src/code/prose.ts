import type { MarkedToken } from 'marked';
import { extensionOf, toBase64 } from 'pc2005/base';
import { type Markdown, PICTURE_TYPES, pictureFault, picturePath } from 'pc2005/lessons';
import type { Folder } from 'pc2005/pascal';
import { highlightedLines } from './pascal-highlighting.ts';
import { type Child, h } from '../kit/dom.ts';
import { sentence } from '../kit/language.ts';
import { renderMarkdown } from '../kit/markdown.ts';
import './prose.css';

/** Draws a lesson's Markdown. */
export type Typesetter = (text: Markdown) => Child[];

const PASCAL = /^(pascal|pas|delphi)$/i;

/** A long line wraps under its own indent, so a phone need not scroll sideways. */
export function pascalListing(text: string): HTMLElement {
  const indents = text.split('\n').map((line) => Math.max(line.search(/\S/), 0));
  const lines = highlightedLines(text).map((line, index) =>
    h('span', { style: `--indent: ${indents[index]}` }, ...line, '\n'),
  );
  return h('pre', { class: 'lesson-code' }, ...lines);
}

function picture(path: string, words: string, folder: Folder): HTMLElement {
  const fault = pictureFault(path, folder);
  if (fault) return h('span', { class: 'error' }, sentence(fault));
  return h('img', {
    src: `data:${PICTURE_TYPES[extensionOf(path)]};base64,${toBase64(folder.read(path)!)}`,
    alt: words,
  });
}

/** `folder` is the lesson's, where its pictures are. */
export function typesetter(folder: Folder): Typesetter {
  function special(token: MarkedToken): Child {
    if (token.type === 'image') return picture(picturePath(token.href), token.text, folder);
    return token.type === 'code' && PASCAL.test(token.lang ?? '') && pascalListing(token.text);
  }
  return (text) =>
    text.map((token) => {
      const element = renderMarkdown(token, String, special);
      return token.type === 'table' ? h('div', { class: 'lesson-table', tabindex: 0 }, element) : element;
    });
}
