import { joinPath } from 'pc2005/base';
import { SAMPLES } from 'pc2005/coursework';
import { requireText } from '../../code/file-editor.ts';
import type { Pc } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';
import { windows } from '../../shell/window-manager.ts';
import { addControls } from './controls.ts';
import { EditorWindow } from './editor-window.ts';
import { rememberedFolders } from './open-tabs.ts';

const FIRST_FILE = `${SAMPLES}/Flower.pas`;

let current: EditorWindow | undefined;

export async function open(pc: Pc, { file, line, column, errors }: Launch): Promise<void> {
  await pc.loadDrive(rememberedFolders());
  const path = file ? requireText(pc.drive, joinPath('', file)) : undefined;
  if (!current) {
    current = new EditorWindow(pc);
    current.frame.onClose(() => (current = undefined));
    addControls(current);
    current.tabs.restore();
  }
  windows.activate(current.frame);
  if (path || !current.tabs.active) current.tabs.open(path ?? FIRST_FILE);
  if (path && line) current.tabs.active?.editor.goTo(Number(line) || 1, Number(column) || 1);
  if (errors) void current.prepare();
}
