import { phrase, withParts } from 'pc2005/base';
import { SAMPLES } from 'pc2005/coursework';
import { loadGlossary } from 'pc2005/pascal';
import { type Command, type Menu, SEPARATOR } from '../../kit/command.ts';
import { HELP, helpCommand } from '../../shell/menus.ts';
import type { EditorWindow } from './editor-window.ts';
import { REFERENCE, openReference } from './reference.ts';
import { namesAtCursor, showTopics, topicsFor } from './routine-help.ts';

/** A routine's heading and purpose at the cursor. Anywhere else, the reference. */
async function explain(window: EditorWindow): Promise<void> {
  const [glossary] = await Promise.all([loadGlossary(), window.checkWhole()]);
  const tab = window.tabs.active;
  if (!tab) return openReference();
  const { editor } = tab;
  const names = namesAtCursor(editor.view);
  const topics = await withParts(() => topicsFor(names, tab, glossary));
  if (topics.length > 0) showTopics(editor.view, topics, (place) => window.goTo(place));
  else await openReference(names.at(-1));
}

export function helpCommands(editor: EditorWindow): { readonly onName: Command; readonly menu: Menu } {
  const { pc, tabs } = editor;
  const onName = {
    label: phrase('Справка по имени', 'Help on this name'),
    icon: 'tools/help',
    keys: 'F1',
    run: () => explain(editor),
  };
  const samples = (): Command[] =>
    pc.drive
      .children(SAMPLES)
      .filter(({ original, bytes }) => original && bytes)
      .map(({ name, path }) => ({ label: name, run: () => tabs.open(path) }));
  const items: Menu['items'] = [
    onName,
    { label: REFERENCE, icon: 'help', keys: 'Shift+F1', run: () => openReference() },
    { ...helpCommand(pc, 'pascal'), icon: undefined, keys: undefined },
    SEPARATOR,
    { label: phrase('Примеры', 'Samples'), icon: 'folder', items: samples },
    { label: phrase('Уроки', 'Lessons'), icon: 'lessons', run: () => pc.launch('lessons') },
  ];
  return { onName, menu: { label: HELP, items } };
}
