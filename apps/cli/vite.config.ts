import { chmodSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { fontLicenses } from '../../tools/build/font-licenses.ts';

const manifest: { exports: object } = JSON.parse(readFileSync('package.json', 'utf8'));
const libraries = Object.keys(manifest.exports).flatMap((path) => /^\.\/(\w+)$/.exec(path)?.[1] ?? []);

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
        ...Object.fromEntries(libraries.map((name) => [name, `libs/${name}/src/index.ts`])),
      },
    },
  },
});
