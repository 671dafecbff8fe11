import { joinPath, problem, windowsPath } from 'pc2005/base';
import { keyOf, mainProgramOf } from 'pc2005/drive';
import type { Pc } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';
import { windows } from '../../shell/window-manager.ts';
import { ReportWindow } from './report-window.ts';

const opened = new Set<ReportWindow>();

/** A unit or a form stands for the program that it belongs to, which has one window. */
export function open(pc: Pc, { file }: Launch): void {
  if (!file) throw problem('не указана программа для отчёта', 'no program was named for the report');
  const path = pc.drive.read(joinPath('', file))?.path;
  const place = windowsPath(joinPath('', file));
  if (!path) throw problem(`нет файла ${place}`, `there is no file ${place}`);
  const main = mainProgramOf(pc.drive, path);
  const known = [...opened].find((window) => keyOf(window.main) === keyOf(main));
  if (known) {
    windows.activate(known.frame);
    return known.redraft();
  }
  const window = new ReportWindow(pc, main);
  opened.add(window);
  window.frame.onClose(() => opened.delete(window));
}
