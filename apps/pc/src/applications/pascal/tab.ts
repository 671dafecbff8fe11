import { indentWithTab } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { baseName, decodeText, encodeText } from 'pc2005/machine';
import type { Compiled } from 'pc2005/pascal';
import { isPascal } from 'pc2005/session';
import { CodeEditor } from '../../code/code-editor.ts';
import { pascalHighlighting } from '../../code/pascal-highlighting.ts';
import { drive } from '../../storage/drive.ts';
import { OpenFile } from '../../storage/open-file.ts';
import { language } from '../../ui/language.ts';
import { pascalCompletion } from './completion.ts';

const SEARCH_IN_RUSSIAN = {
  Find: 'Найти',
  Replace: 'Заменить',
  next: 'далее',
  previous: 'назад',
  all: 'все',
  'match case': 'регистр',
  regexp: 'шаблон',
  'by word': 'слово целиком',
  replace: 'заменить',
  'replace all': 'заменить все',
  close: 'закрыть',
};

/** One file in the editor. */
export class Tab {
  readonly file: OpenFile;
  readonly editor: CodeEditor;
  compiled?: Compiled;
  private savedText: string;

  constructor(path: string, onEdit: () => void) {
    this.file = new OpenFile(path);
    const assistance = [
      pascalHighlighting,
      pascalCompletion(
        () => baseName(this.file.path),
        () => this.compiled,
      ),
      bracketMatching(),
    ];
    this.editor = new CodeEditor(decodeText(drive.disk.read(path)!.bytes), baseName(path), onEdit, [
      isPascal(path) ? assistance : [],
      keymap.of([...searchKeymap, indentWithTab]),
      EditorState.phrases.of(language() === 'ru' ? SEARCH_IN_RUSSIAN : {}),
    ]);
    this.savedText = this.editor.text;
  }

  /** The shipped text, if this is a shipped file. */
  get original(): string | undefined {
    const shipped = drive.shipped.read(this.file.path);
    return shipped && decodeText(shipped.bytes);
  }

  /** An untouched file keeps its bytes, and so its encoding. */
  save(): void {
    const { text } = this.editor;
    if (text === this.savedText) return;
    this.savedText = text;
    this.file.save(encodeText(text));
    // Without a copy of its own, the file follows later releases again.
    if (text === this.original) drive.remove(this.file.path);
  }
}
