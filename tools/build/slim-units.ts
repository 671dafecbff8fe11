import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** A string, a line comment or a directive, which stay; or a comment in braces, which goes. */
const PIECE = /('[^'\n]*'|\/\/.*|\{\$[^}]*\})|\{[^}]*\}/g;

/** The same tokens and descriptions, without comments, indentation or empty lines. */
export function slimmed(source: string): string {
  return source.replace(PIECE, (_, kept?: string) => kept ?? ' ').replace(/\s*\n\s*/g, '\n');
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
