import type { Plugin } from 'vite';

/** stdlib tests for each of these, and carries a polyfill. Every engine that can run the page has them. */
const BUILT_IN: Readonly<Record<string, string>> = {
  'array-float64': 'Float64Array',
  'array-uint8': 'Uint8Array',
  'array-uint16': 'Uint16Array',
  'array-uint32': 'Uint32Array',
  'utils-define-property': 'Object.defineProperty',
};
const ENTRY = new RegExp(`@stdlib/(${Object.keys(BUILT_IN).join('|')})/lib/index\\.js$`);

export function noPolyfills(): Plugin {
  return {
    name: 'no-polyfills',
    enforce: 'pre',
    load: { filter: { id: ENTRY }, handler: (id) => `module.exports = ${BUILT_IN[ENTRY.exec(id)![1]]};` },
  };
}
