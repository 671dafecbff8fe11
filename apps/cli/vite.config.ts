import { chmodSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { fontLicenses } from '../../tools/build/font-licenses.ts';

const manifest: { exports: Record<string, { types: string }> } = JSON.parse(
  readFileSync('package.json', 'utf8'),
);
/** Each export is built from the source that its declarations come from. */
const libraries = Object.entries(manifest.exports).map(([path, { types }]) => [
  basename(path),
  types.replace('./dist/types', 'libs').replace('.d.ts', '.ts'),
]);

/** One bundle for the command and the exported libraries, with every dependency inside. */
export default defineConfig({
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  ssr: { noExternal: true },
  plugins: [fontLicenses(), { name: 'executable', writeBundle: () => chmodSync('dist/node/cli.js', 0o755) }],
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: 'licenses/libraries.md' },
    rolldownOptions: {
      input: {
        cli: 'apps/cli/src/main.ts',
        ...Object.fromEntries(libraries),
      },
      // An engine folds a constant into optimised code, but loads a `var` at each use.
      output: { topLevelVar: false },
    },
  },
});
