import { resolve } from 'node:path';
import { type Plugin, normalizePath, runnerImport } from 'vite';

const SOURCES = 'libs/coursework/src';
/** A part's module is no file, but its name lies among the sources, so that paths from it are theirs. */
const PART = /\/coursework\/src\/disk-[^/]+\.js$/;

const fileNameOf = (folder: string): string => `disk-${folder.replaceAll('/', '-')}.js`;

async function readFolders(): Promise<string[]> {
  const { module } = await runnerImport<{ SHIPPED_PARTS: { folder: string }[] }>(
    `./${SOURCES}/shipped-parts.ts`,
  );
  return module.SHIPPED_PARTS.map(({ folder }) => folder);
}

function listOf(folders: readonly string[]): string {
  const rows = folders.map(
    (folder) => `{ folder: '${folder}', load: () => import('./${fileNameOf(folder)}').then(unpacked) }`,
  );
  return `import { unpack } from './unpack.ts';
    const unpacked = ({ texts, pictures }) => unpack(texts, pictures);
    export const SHIPPED_PARTS = [${rows.join(',\n')}];`;
}

function partIn(folder: string): string {
  const all = `../disk/${folder}/**/*`;
  return `export const texts = import.meta.glob(['${all}', '!**/*.bmp'], { eager: true, query: '?raw', import: 'default' });
    export const pictures = import.meta.glob('${all}.bmp', { eager: true, query: '?inline', import: 'default' });`;
}

/** Makes each part of the shipped disk a download of its own, by replacing the list of them. */
export function diskOnDemand(): Plugin {
  let reading: Promise<string[]> | undefined;
  return {
    name: 'disk-on-demand',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\.\/disk-.+\.js$/ },
      handler: (id) => normalizePath(resolve(SOURCES, id)),
    },
    load: {
      filter: { id: [PART, new RegExp(`${SOURCES}/shipped-parts\\.ts$`)] },
      async handler(id) {
        const folders = await (reading ??= readFolders());
        const folder = folders.find((candidate) => id.endsWith(`/${fileNameOf(candidate)}`));
        return folder ? partIn(folder) : listOf(folders);
      },
    },
  };
}
