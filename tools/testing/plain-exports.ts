import type { Plugin } from 'vite';

/** Runs after a module's body, when each of its exports has its final value. */
function settle(exports: Record<string, unknown>): void {
  for (const name of Object.keys(exports)) {
    const value = exports[name];
    // In a cycle of imports, a name that is passed on from another module may not be there yet.
    if (value !== undefined) Object.defineProperty(exports, name, { value });
  }
  // An object without a prototype is a hash table to V8, until it is itself used as a prototype.
  const heir = Object.create(exports);
  for (const name in heir) void name;
}

/**
 * Vitest reads every imported name through a getter in a hash table, which takes a fifth of the tests' time.
 * This makes our modules' exports plain properties once they have loaded.
 */
export function plainExports(): Plugin {
  return {
    name: 'plain-exports',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\/(apps|libs|tools)\/.*\.ts$/, exclude: /\/node_modules\// } },
      handler(code) {
        if (/^export let /m.test(code))
          this.error('Tests would not see an exported `let` change: export a function that reads it.');
        return { code: `${code}\n;(${settle})(__vite_ssr_exports__);`, map: null };
      },
    },
  };
}
