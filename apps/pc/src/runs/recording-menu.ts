import { phrase } from 'pc2005/base';
import { RECORDINGS } from 'pc2005/drive';
import type { Menu } from '../kit/command.ts';
import type { RunWindow } from './run-window.ts';

export function recordingMenu({ pc, watchCommand }: RunWindow): Menu {
  const all = {
    label: phrase('Все записи', 'All recordings'),
    icon: 'folder',
    isEnabled: () => !!pc.drive.at(RECORDINGS),
    run: () => pc.launch('files', { folder: RECORDINGS }),
  } as const;
  return {
    label: phrase('Запись', 'Recording'),
    items: [watchCommand, all],
  };
}
