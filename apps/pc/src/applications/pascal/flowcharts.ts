import { baseName, folderOf } from 'pc2005/base';
import { routinesOfProgram } from 'pc2005/flowchart';
import type { CompileError } from 'pc2005/pascal';
import { type ChartRequest, ChartWindow } from '../../debugging/charts/chart-window.ts';
import type { Pc } from '../../pc.ts';
import { singleWindow } from '../../shell/single-window.ts';
import { windows } from '../../shell/window-manager.ts';
import type { EditorWindow } from './editor-window.ts';

const showWindow = singleWindow((pc: Pc, request: ChartRequest) => new ChartWindow(pc, request));

/** `obstacle` is the error that kept the debugger from opening. If it is one of syntax, there is no chart to offer instead. */
export function openCharts(editor: EditorWindow, obstacle?: CompileError): void {
  const { pc, frame, verdict, tabs } = editor;
  if (!verdict || !tabs.active) return;
  const { main } = verdict;
  if (obstacle) {
    const { routines, errors } = routinesOfProgram(baseName(main), pc.drive.folder(folderOf(main)));
    if (errors.length > 0 || routines.length === 0) return;
  }
  const request: ChartRequest = {
    main,
    obstacle,
    cursor: { file: baseName(tabs.active.file.path), line: tabs.active.editor.cursorLine },
    goTo(place, program) {
      if (frame.signal.aborted) return;
      windows.activate(frame);
      editor.goTo(place, program);
    },
  };
  showWindow(pc, request).show(request);
}
