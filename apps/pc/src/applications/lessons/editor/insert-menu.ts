import { extensionOf, folderOf, phrase } from 'pc2005/base';
import { PICTURE_TYPES } from 'pc2005/lessons';
import type { FileEditor } from '../../../code/file-editor.ts';
import { askToOpen } from '../../../file-dialog/file-dialog.ts';
import { type Menu, type MenuItem, SEPARATOR } from '../../../kit/command.ts';
import { h } from '../../../kit/dom.ts';
import { language } from '../../../kit/language.ts';
import type { Pc } from '../../../pc.ts';
import { showPassingNote } from '../../../shell/balloon.ts';
import { showError } from '../../../shell/dialog.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { receiveDrops } from '../../../transfer/drop.ts';
import type { HostItem } from '../../../transfer/host-files.ts';
import { inOneLanguage } from '../reader/template.ts';
import { SNIPPETS, type Snippet, pictureSnippet, relativePath } from './snippets.ts';

const PICTURES = { label: phrase('Рисунки', 'Pictures'), extensions: Object.keys(PICTURE_TYPES) };

/** The end of the cursor's paragraph, or of the fenced block that it is in. */
function blockEnd(text: string, cursor: number): number {
  let isFenced = false;
  let end = -1;
  for (const line of text.split('\n')) {
    const isPast = end >= cursor;
    if (isPast && !isFenced && (!line.trim() || line.startsWith('```'))) break;
    if (line.startsWith('```')) isFenced = !isFenced;
    end += line.length + 1;
    if (end >= cursor && !isFenced && (!line.trim() || line.startsWith('```'))) break;
  }
  return end;
}

/** A lesson that has language tags gets both languages' lines. */
function insert({ editor }: FileEditor, { text, isInline }: Pick<Snippet, 'text' | 'isInline'>): void {
  const { view, text: whole } = editor;
  const own = /\[(ru|en)\]/i.test(whole) ? text : inOneLanguage(text, language()).trimEnd();
  const { main } = view.state.selection;
  const [from, to] = isInline ? [main.from, main.to] : Array<number>(2).fill(blockEnd(whole, main.head));
  const before = '\n\n'.slice(/\n{0,2}$/.exec(whole.slice(Math.max(from - 2, 0), from))![0].length);
  const after = '\n\n'.slice(/^\n{0,2}/.exec(whole.slice(to, to + 2))![0].length);
  const marked = isInline ? own : before + own + after;
  const anchor = from + marked.indexOf('‹');
  view.dispatch({
    changes: { from, to, insert: marked.replace(/[‹›]/g, '') },
    selection: { anchor, head: from + marked.indexOf('›') - 1 },
    scrollIntoView: true,
  });
  view.focus();
}

/** Copies files from the host into the lesson's folder, and inserts those that are pictures. */
async function bringIn(
  pc: Pc,
  frame: AppWindow,
  editor: FileEditor,
  items: readonly HostItem[],
): Promise<void> {
  const { importFiles, importedWords } = await import('../../../transfer/import-files.ts');
  const imported = await importFiles(pc.drive, items, folderOf(editor.file.path), frame);
  showPassingNote(importedWords(pc.drive, imported));
  windows.activate(frame);
  for (const path of imported?.files ?? [])
    if (PICTURES.extensions.includes(extensionOf(path))) insertPicture(editor, path);
}

function insertPicture(editor: FileEditor, path: string): void {
  insert(editor, { text: pictureSnippet(relativePath(folderOf(editor.file.path), path)) });
}

/** The window also takes dropped pictures from now on. `current` brings the text into view. */
export function insertMenu(pc: Pc, frame: AppWindow, current: () => FileEditor): Menu {
  async function addPicture(): Promise<void> {
    const path = await askToOpen(pc, frame, { folder: folderOf(current().file.path), types: [PICTURES] });
    if (path !== undefined) insertPicture(current(), path);
  }
  const receive = (items: readonly HostItem[]): unknown =>
    bringIn(pc, frame, current(), items).catch(showError);
  const picker = h('input', {
    type: 'file',
    multiple: true,
    hidden: true,
    accept: PICTURES.extensions.join(),
  });
  picker.addEventListener('change', () => {
    const files = [...picker.files!];
    picker.value = '';
    if (files.length > 0) receive(files);
  });
  frame.element.append(picker);
  receiveDrops(frame.element, receive);
  const items = SNIPPETS.flatMap((group): MenuItem[] => [
    SEPARATOR,
    ...group.map((snippet) => ({ label: snippet.label, run: () => insert(current(), snippet) })),
  ]);
  const pictures = [
    {
      label: phrase('Картинка с диска C:…', 'Picture from drive C:…'),
      icon: 'file-picture',
      run: addPicture,
    },
    {
      label: phrase('Картинка с вашего устройства…', 'Picture from your device…'),
      run: () => picker.click(),
    },
  ];
  return { label: phrase('Вставка', 'Insert'), icon: 'tools/paste', items: [...items.slice(1), ...pictures] };
}
