import { indentWithTab } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { Drive } from 'pc2005/drive';
import { baseName } from 'pc2005/machine';
import type { Compiled } from 'pc2005/pascal';
import { isPascal } from 'pc2005/session';
import { FileEditor } from '../../code/file-editor.ts';
import { pascalHighlighting } from '../../code/pascal-highlighting.ts';
import { language } from '../../kit/language.ts';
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

/** One file in the editor. Every keystroke goes to the drive, so a run always gets the text on screen. */
export class Tab extends FileEditor {
  compiled?: Compiled;

  constructor(drive: Drive, path: string, onDriveChange: () => void) {
    const completion = pascalCompletion(
      () => baseName(this.file.path),
      () => this.compiled,
    );
    super(drive, path, {
      extensions: [
        isPascal(path) ? [pascalHighlighting, completion, bracketMatching()] : [],
        keymap.of([...searchKeymap, indentWithTab]),
        EditorState.phrases.of(language() === 'ru' ? SEARCH_IN_RUSSIAN : {}),
      ],
      onTyped: () => this.file.save(),
      onDriveChange,
    });
  }
}
