import { folderOf, phrase } from 'pc2005/base';
import { PICTURE_TYPES } from 'pc2005/lessons';
import type { FileEditor } from '../../../code/file-editor.ts';
import { askToOpen } from '../../../file-dialog/file-dialog.ts';
import { type Menu, type MenuItem, SEPARATOR } from '../../../kit/command.ts';
import { language } from '../../../kit/language.ts';
import type { Pc } from '../../../pc.ts';
import type { AppWindow } from '../../../shell/window.ts';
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

/** `current` also brings the text into view. */
export function insertMenu(pc: Pc, frame: AppWindow, current: () => FileEditor): Menu {
  async function addPicture(): Promise<void> {
    const folder = folderOf(current().file.path);
    const path = await askToOpen(pc, frame, { folder, types: [PICTURES] });
    if (path !== undefined) insert(current(), { text: pictureSnippet(relativePath(folder, path)) });
  }
  const items = SNIPPETS.flatMap((group): MenuItem[] => [
    SEPARATOR,
    ...group.map((snippet) => ({ label: snippet.label, run: () => insert(current(), snippet) })),
  ]);
  const picture = {
    label: phrase('Картинка с диска…', 'Picture from the disk…'),
    icon: 'file-picture',
    run: addPicture,
  };
  return { label: phrase('Вставка', 'Insert'), icon: 'tools/paste', items: [...items.slice(1), picture] };
}
