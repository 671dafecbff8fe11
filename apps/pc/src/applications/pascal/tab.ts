import { indentWithTab } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { Compartment, type Extension, type StateEffect } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { baseName } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import type { Compiled } from 'pc2005/pascal';
import { isPascal } from 'pc2005/programs';
import { FileEditor } from '../../code/file-editor.ts';
import { pascalHighlighting } from '../../code/pascal-highlighting.ts';
import { searching } from '../../code/search-panel.ts';
import { type Surroundings, pascalCompletion } from '../../code/completion.ts';
import { routineTips } from './routine-help.ts';

const syntax = new Compartment();

/** One file in the editor. Every keystroke goes to the drive, so a run always gets the text on screen. */
export class Tab extends FileEditor {
  compiled?: Compiled;
  surroundings?: Surroundings;
  private scrolling?: StateEffect<unknown>;
  private readonly pascal: Extension = [
    pascalHighlighting,
    bracketMatching({ brackets: '()[]' }),
    pascalCompletion(
      () => baseName(this.file.path),
      () => this.compiled,
      () => this.surroundings,
    ),
  ];

  /** `onChange` is called when the drive has changed, and when the cursor has moved. */
  constructor(drive: Drive, path: string, onChange: () => void) {
    super(drive, path, {
      extensions: [
        syntax.of([]),
        searching,
        routineTips,
        keymap.of([indentWithTab]),
        EditorView.updateListener.of(({ selectionSet }) => selectionSet && onChange()),
      ],
      onTyped: () => this.file.save(),
      onDriveChange: () => {
        this.followName();
        onChange();
      },
    });
    this.followName();
  }

  /** Call before its element leaves the page, which forgets how it was scrolled. */
  leave(): void {
    this.scrolling = this.editor.view.scrollSnapshot();
  }

  enter(): void {
    this.editor.view.dispatch({ effects: this.scrolling });
  }

  /** A file may become Pascal, or cease to be, by a new name. */
  private followName(): void {
    const { view } = this.editor;
    const wanted = isPascal(this.file.path);
    if (wanted !== (syntax.get(view.state) === this.pascal))
      view.dispatch({ effects: syntax.reconfigure(wanted ? this.pascal : []) });
  }
}
