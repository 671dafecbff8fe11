import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** A string, a line comment or a directive, which stay; or a comment in braces, which goes. */
const PIECE = /('[^'\n]*'|\/\/.*|\{\$[^}]*\})|\{[^}]*\}/g;

/** A lazy unit is cut up by how these lines are indented, and by its paragraphs. */
const DECLARATION_START = /^ +(?:function |procedure |[^\s(<]+(?:<[^>]*>)? =)/;

function slimParagraph(paragraph: string, isLazy: boolean): string {
  const lines = paragraph.replace(PIECE, (_, kept?: string) => kept ?? ' ').split('\n');
  const slim = (line: string): string => (isLazy && DECLARATION_START.test(line) ? line : line.trim());
  return lines.map(slim).filter(Boolean).join('\n');
}

/** The same tokens and descriptions, without comments, and without the layout that nothing reads. */
export function slimmed(source: string): string {
  if (!source.includes('{$lazy}')) return slimParagraph(source, false);
  return source
    .split(/\n\n(?=\S)/)
    .map((paragraph) => slimParagraph(paragraph, true))
    .join('\n\n');
}

/** The browser compiles the library from its source, but nobody reads it there. */
export function slimUnits(): Plugin {
  return {
    name: 'slim-units',
    enforce: 'pre',
    load: {
      filter: { id: /libs\/pascal\/src\/units\/.*\.pas\?raw$/ },
      handler: (id) =>
        `export default ${JSON.stringify(slimmed(readFileSync(id.replace('?raw', ''), 'utf8')))};`,
    },
  };
}
