import { type Plugin, runnerImport } from 'vite';

const LIBRARY = 'libs/pascal/src/library';

interface Card {
  readonly name: string;
}

let cards: Promise<Card[]> | undefined;

async function readCards(): Promise<Card[]> {
  const { module } = await runnerImport<{ remoteCards(): Card[] }>(`./${LIBRARY}/remote-cards.ts`, {
    resolve: { tsconfigPaths: true },
  });
  return module.remoteCards();
}

/** Every program uses System, so it comes with the compiler. */
function contentOf({ name }: Card): string {
  const path = JSON.stringify(`../units/${name.toLowerCase()}/unit.ts`);
  return name === 'System' ? 'SYSTEM' : `() => import(${path}).then(unitNamed(${JSON.stringify(name)}))`;
}

/** The units' files are all called the same, so their folders name the downloads. */
function chunkFileNames({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const folder = /\/units\/(\w+)\/unit\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return folder ? `assets/unit-${folder}-[hash].js` : 'assets/[name]-[hash].js';
}

/** Makes each Pascal unit a download of its own, by replacing the library's list of them. */
export function unitsOnDemand(): Plugin {
  return {
    name: 'units-on-demand',
    enforce: 'pre',
    outputOptions: (options) => ({ ...options, chunkFileNames }),
    load: {
      filter: { id: new RegExp(`${LIBRARY}/cards\\.ts$`) },
      async handler() {
        const rows = (await (cards ??= readCards())).map(
          (card) => `{ ...${JSON.stringify(card)}, content: ${contentOf(card)} }`,
        );
        return `import { SYSTEM } from '../units/system/unit.ts';
          const unitNamed = (name) => (module) => Object.values(module).find((unit) => unit.name === name);
          export const CARDS = [${rows.join(',\n')}];`;
      },
    },
  };
}
