import { folderOf, phrase } from 'pc2005/base';
import { CodeEditor } from '../../../code/code-editor.ts';
import { searching } from '../../../code/search-panel.ts';
import { h, nodesOf } from '../../../kit/dom.ts';
import { onLanguageChange } from '../../../kit/language.ts';
import { throttled } from '../../../kit/throttled.ts';
import { statementPane, statementParts } from '../views/statement.ts';
import type { Draft } from './draft.ts';
import type { Page } from './page.ts';

const PREVIEW_DELAY_MS = 200;
const ABOUT = phrase(
  'Слева условие в Markdown: «# Название», абзацы, списки, таблицы. Справа то, что увидит ученик.',
  'On the left is the statement in Markdown: "# Title", paragraphs, lists, tables. On the right is what a pupil sees.',
);

export function statementPage(draft: Draft, signal: AbortSignal): Page {
  const preview = statementPane();
  const editor: CodeEditor = new CodeEditor(
    draft.task.prose,
    phrase('Текст условия', "The statement's text"),
    () => draft.update({ prose: editor.text }),
    searching,
  );
  function show(): void {
    preview.replaceChildren(...nodesOf(statementParts(draft.task, draft.drive.folder(folderOf(draft.path)))));
  }
  const showSoon = throttled(show, PREVIEW_DELAY_MS, signal);
  let shown = draft.task.prose;
  draft.onChange((source) => {
    if (source === 'disk') editor.follow(draft.task.prose);
    if (shown !== draft.task.prose) showSoon();
    shown = draft.task.prose;
  });
  onLanguageChange(show, signal);
  signal.addEventListener('abort', () => editor.view.destroy());
  editor.setWrapping(true);
  const halves = h(
    'div',
    { class: 'halves' },
    h('div', { class: 'sunken prose-editor' }, editor.element),
    preview,
  );
  return {
    element: h('div', { class: 'teacher-page' }, h('p', { class: 'wide-only' }, ABOUT), halves),
    editor,
    enter: show,
  };
}
