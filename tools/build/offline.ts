import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';

const WORKER = 'apps/pc/src/service-worker.ts';

/** Emits the service worker, with the list of every file of this build. */
export function offline(): Plugin {
  return {
    name: 'offline',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const files = [
        './',
        ...Object.keys(bundle)
          .filter((name) => name !== 'index.html')
          .sort(),
      ];
      const version = createHash('sha256').update(files.join()).digest('hex').slice(0, 12);
      const { code } = await transformWithOxc(readFileSync(WORKER, 'utf8'), WORKER);
      this.emitFile({
        type: 'asset',
        fileName: 'service-worker.js',
        source: `const BUILD = ${JSON.stringify({ version, files })};\n${code.replace('export {};', '')}`,
      });
    },
  };
}
