import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Plugin, normalizePath, runnerImport } from 'vite';

const LIBRARY = 'libs/pascal/src/library';
const FORM_SUPPORT = 'libs/pascal/src/check/remote-form-support.ts';
const BACK_END = 'libs/pascal/src/wasm/remote-back-end.ts';
const NO_CELL_VIEW = 'libs/pascal/src/vm/no-cell-view.ts';
const DRAWING_IMPORT = /^import (?!type)[^;]*'pc2005\/(graphabc|forms)'/m;

interface Card {
  readonly name: string;
}

let cards: Promise<Card[]> | undefined;

async function readCards(): Promise<Card[]> {
  const { module } = await runnerImport<{ remoteCards(): Card[] }>(`./${LIBRARY}/remote-cards.ts`, {
    resolve: { tsconfigPaths: true },
    // Or else the package's name would lead to an earlier build in dist.
    environments: { inline: { resolve: { noExternal: ['pc2005'] } } },
  });
  return module.remoteCards();
}

/** Whether a unit's natives use the rasteriser, or the controls that are painted with it. */
function draws(folder: string): boolean {
  const sources = readdirSync(folder).filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'));
  return sources.some((name) => DRAWING_IMPORT.test(readFileSync(resolve(folder, name), 'utf8')));
}

/** Every program uses System, so it comes with the compiler. */
function contentOf({ name }: Card): string {
  if (name === 'System') return 'SYSTEM';
  const folder = `../units/${name.toLowerCase()}`;
  const downloads = [`import('${folder}/unit.ts')`];
  if (draws(resolve(LIBRARY, folder))) downloads.push('downloadGraphics()');
  if (name === 'Forms') downloads.push('downloadFormSupport()');
  return `() => Promise.all([${downloads.join()}]).then(unitNamed('${name}'))`;
}

/**
 * The units' files are all called the same, so their folders name the downloads.
 * The first download lists every other, and hashes do not pack, so they are short.
 */
function chunkFileNames({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const folder = /\/units\/(\w+)\/unit\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return folder ? `assets/unit-${folder}-[hash:7].js` : 'assets/[name]-[hash:7].js';
}

function standInFor(id: string, importer = ''): string | undefined {
  if (id.endsWith('picture-formats.ts'))
    return importer.includes('/intrinsics/')
      ? normalizePath(resolve(LIBRARY, 'remote-graphics.ts'))
      : undefined;
  if (id.endsWith('cell-view.ts')) return normalizePath(resolve(NO_CELL_VIEW));
  const standIn = id.endsWith('back-end.ts') ? BACK_END : FORM_SUPPORT;
  return importer.endsWith(standIn) ? undefined : normalizePath(resolve(standIn));
}

/**
 * Makes each Pascal unit a download of its own, by replacing the library's list of them.
 * The whole font and the picture decoders come with the units that draw, and the checker's part for forms with Forms.
 * The WebAssembly back end comes when a program needs it.
 */
export function unitsOnDemand(): Plugin {
  return {
    name: 'units-on-demand',
    enforce: 'pre',
    outputOptions: (options) => ({ ...options, chunkFileNames }),
    resolveId: { filter: { id: /\/(picture-formats|form-support|back-end|cell-view)\.ts$/ }, handler: standInFor },
    load: {
      filter: { id: new RegExp(`${LIBRARY}/cards\\.ts$`) },
      async handler() {
        const rows = (await (cards ??= readCards())).map(
          (card) => `{ ...${JSON.stringify(card)}, content: ${contentOf(card)} }`,
        );
        return `import { SYSTEM } from '../units/system/unit.ts';
          import { downloadGraphics } from './remote-graphics.ts';
          import { downloadFormSupport } from '../check/remote-form-support.ts';
          const unitNamed = (name) => ([module]) => Object.values(module).find((unit) => unit.name === name);
          export const CARDS = [${rows.join(',\n')}];`;
      },
    },
  };
}
