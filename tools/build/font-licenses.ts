import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const LICENSES = {
  Arimo: 'node_modules/@expo-google-fonts/arimo/LICENSE_FONT',
  'DejaVu Sans Mono': 'node_modules/dejavu-fonts-ttf/LICENSE',
  'Hershey fonts, drawn by A. V. Hershey, from the package hersheytext': 'node_modules/hersheytext/LICENSE',
};

/** Ships the licences of the fonts that our glyphs are made from. Vite gathers the libraries' own. */
export function fontLicenses(): Plugin {
  return {
    name: 'font-licenses',
    generateBundle() {
      const source = Object.entries(LICENSES)
        .map(([font, file]) => `# ${font}\n\n${readFileSync(file, 'utf8')}`)
        .join('\n');
      this.emitFile({ type: 'asset', fileName: 'licenses/fonts.md', source });
    },
  };
}
