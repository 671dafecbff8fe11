import { baseName, folderOf, joinPath } from 'pc2005/base';
import { routinesOfProgram } from 'pc2005/flowchart';
import type { CompileError } from 'pc2005/pascal';
import { type ChartRequest, ChartWindow } from '../../debugging/charts/chart-window.ts';
import type { Pc } from '../../pc.ts';
import type { AppWindow } from '../../shell/window.ts';

/** The charts of a program that `obstacle` keeps from being debugged. One that does not parse has none. */
export function openChartsInstead(pc: Pc, main: string, obstacle: CompileError): AppWindow | undefined {
  const { routines, errors } = routinesOfProgram(baseName(main), pc.drive.folder(folderOf(main)));
  if (errors.length > 0 || routines.length === 0) return undefined;
  const request: ChartRequest = {
    main,
    obstacle,
    goTo({ file, line, column }, program) {
      const path = joinPath(folderOf(program), file);
      void pc.launch('pascal', { file: path, line: String(line), column: String(column) });
    },
  };
  const window = new ChartWindow(pc, request);
  window.show(request);
  window.frame.focus();
  return window.frame;
}
