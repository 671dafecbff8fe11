import { type Plugin, runnerImport } from 'vite';
import { gameSubset } from '../fonts/subset.ts';

const GAME_FONTS = '\0game-fonts';

type Faces = Record<'PACKED_SANS' | 'PACKED_MONO', Parameters<typeof gameSubset>[0]>;

/** Keeps the glyphs that no game draws out of the first download. They come with `useWholeFont`. */
export function gameFonts(): Plugin {
  return {
    name: 'game-fonts',
    enforce: 'pre',
    resolveId: {
      filter: { id: /fonts\.generated\.ts$/ },
      handler: (_, importer) => (importer?.endsWith('/typeface.ts') ? GAME_FONTS : undefined),
    },
    load: {
      filter: { id: new RegExp(`^${GAME_FONTS}$`) },
      async handler() {
        const { module } = await runnerImport<Faces>('./libs/graphabc/src/fonts.generated.ts');
        return `export const PACKED_SANS = ${JSON.stringify(gameSubset(module.PACKED_SANS))};
          export const PACKED_MONO = ${JSON.stringify(module.PACKED_MONO)};`;
      },
    },
  };
}
