import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { diskOnDemand } from '../../tools/build/disk-on-demand.ts';
import { fontLicenses } from '../../tools/build/font-licenses.ts';
import { gameFonts } from '../../tools/build/game-fonts.ts';
import { CHUNK_GROUPS } from '../../tools/build/layers.ts';
import { linkPreview } from '../../tools/build/link-preview.ts';
import { noPolyfills } from '../../tools/build/no-polyfills.ts';
import { offline } from '../../tools/build/offline.ts';
import { slimUnits } from '../../tools/build/slim-units.ts';
import { unitsOnDemand } from '../../tools/build/units-on-demand.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  plugins: [
    unitsOnDemand(),
    slimUnits(),
    noPolyfills(),
    diskOnDemand(),
    gameFonts(),
    fontLicenses(),
    linkPreview(),
    offline(),
  ],
  define: { 'import.meta.env.VERSION': JSON.stringify(version) },
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  worker: { format: 'es', plugins: () => [unitsOnDemand(), slimUnits(), noPolyfills()] },
  build: {
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNK_GROUPS },
        // An engine folds a constant into optimised code, but loads a `var` at each use.
        topLevelVar: false,
        entryFileNames: 'assets/[name]-[hash:7].js',
        assetFileNames: 'assets/[name]-[hash:6][extname]',
      },
      onLog: (level, log, handle) =>
        log.code === 'INEFFECTIVE_CHUNK_OPTIMIZATION' ? undefined : handle(level, log),
    },
    outDir: '../../dist/site',
    emptyOutDir: true,
    target: 'es2023',
    // The icons weigh 5 KB together, and would take a window dozens of requests.
    assetsInlineLimit: (file) => /\/art\/(?!wallpapers|shelf\/).*\.svg$/.test(file),
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses/libraries.md' },
  },
});
