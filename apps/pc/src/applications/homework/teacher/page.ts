import type { CodeEditor } from '../../../code/code-editor.ts';

/** What one tab of the teacher's window shows. */
export interface Page {
  readonly element: HTMLElement;
  /** The text that the «Правка» menu acts on. */
  readonly editor?: CodeEditor;
  /** Called each time that its tab is chosen. */
  enter?(): void;
}
