import { type Phrase, joinPath, phrase } from 'pc2005/base';
import type { IconName } from '../art/icons.ts';

export interface ShelfProgram {
  readonly title: Phrase;
  readonly icon: IconName;
  readonly path: string;
}

function shelved(name: string, extension: string, title: Phrase): ShelfProgram {
  return { title, icon: `shelf/${name.toLowerCase()}`, path: `Pascal/Shelf/${name}/${name}.${extension}` };
}

/** Pascal programs on the disk that Start offers. */
export const SHELF: readonly ShelfProgram[] = [
  shelved('Mines', 'dpr', phrase('Сапёр', 'Minesweeper')),
  shelved('Paint', 'dpr', phrase('Paint', 'Paint')),
  shelved('Calculator', 'dpr', phrase('Калькулятор', 'Calculator')),
  shelved('Snake', 'pas', phrase('Змейка', 'Snake')),
  shelved('Blocks', 'pas', phrase('Кубики', 'Blocks')),
  shelved('Plasma', 'pas', phrase('Плазма', 'Plasma')),
  shelved('Aquarium', 'pas', phrase('Аквариум', 'Aquarium')),
];

export const shelvedIn = (folder: string | undefined, file: string): ShelfProgram | undefined =>
  SHELF.find(({ path }) => path === joinPath(folder ?? '', file));
