import { redo, redoDepth, selectAll, undo, undoDepth } from '@codemirror/commands';
import { findNext, findPrevious } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { phrase } from 'pc2005/base';
import { rareIcon } from '../art/rare-icons.ts';
import { choose } from '../shell/dialog.ts';
import { EDIT } from '../shell/menus.ts';
import type { AppWindow } from '../shell/window.ts';
import { COPY, CUT, PASTE, SELECT_ALL, readClipboard, sendToClipboard } from '../kit/clipboard.ts';
import { type Command, type Menu, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { h } from '../kit/dom.ts';
import type { CodeEditor } from './code-editor.ts';
import { openSearch } from './search-panel.ts';

export interface EditCommands {
  readonly undo: Command;
  readonly redo: Command;
  readonly clipboard: readonly Command[];
  readonly find: Command;
  readonly menu: Menu;
  /** For the text's context menu. */
  readonly basics: readonly MenuItem[];
  isOnText(event: Event): boolean;
}

const hasSelection = ({ selection }: EditorState): boolean => !selection.main.empty;

/** A finger keeps the phone's own handles and menu, and so does the search's field. */
function isOnText(event: Event): boolean {
  return (
    (event as PointerEvent).pointerType !== 'touch' && !!(event.target as Element).closest('.cm-scroller')
  );
}

async function goToLine(editor: CodeEditor, owner: AppWindow): Promise<void> {
  const { lines } = editor.view.state.doc;
  const field = h('input', { value: editor.cursorLine, inputmode: 'numeric' });
  const label = h(
    'label',
    {},
    phrase(`Номер строки, от 1 до ${lines}:`, `Line number, 1 to ${lines}:`),
    field,
  );
  const fault = h('p', { class: 'error' }, phrase('Такой строки нет.', 'There is no such line.'));
  for (let content = [label as HTMLElement]; ; content = [fault, label]) {
    const answered = choose(phrase('Переход к строке', 'Go to line'), content, [['OK', true]], owner);
    field.select();
    if (!(await answered)) return;
    const line = Number(field.value);
    if (Number.isInteger(line) && line >= 1 && line <= lines) return editor.goTo(line);
  }
}

async function paste(view: EditorView): Promise<void> {
  const text = await readClipboard();
  view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.paste', scrollIntoView: true });
}

/** The Edit menu of a window, for whichever editor it shows. */
export function editCommands(frame: AppWindow, current: () => CodeEditor | undefined): EditCommands {
  function onText(
    look: Omit<Command, 'run'>,
    run: (view: EditorView) => unknown,
    applies: (state: EditorState) => unknown = () => true,
  ): Command {
    return {
      ...look,
      isEnabled: () => !!current() && !!applies(current()!.view.state),
      run() {
        const { view } = current()!;
        if (look.showsKeysOnly) view.focus();
        return run(view);
      },
    };
  }
  const history = { showsKeysOnly: true, repeats: true };
  const undoing = { ...history, label: phrase('Отменить', 'Undo'), icon: 'tools/undo', keys: 'Control+Z' };
  const redoing = { ...history, label: phrase('Повторить', 'Redo'), icon: 'tools/redo', keys: 'Control+Y' };
  const finding = { label: phrase('Найти…', 'Find…'), icon: rareIcon('find'), keys: 'Control+F' };
  const commands = {
    undo: onText(undoing, undo, undoDepth),
    redo: onText(redoing, redo, redoDepth),
    find: onText(finding, (view) => openSearch(view, false)),
    clipboard: [
      onText(CUT, () => sendToClipboard('cut'), hasSelection),
      onText(COPY, () => sendToClipboard('copy'), hasSelection),
      onText(PASTE, paste),
    ],
  };
  const basics: MenuItem[] = [
    commands.undo,
    commands.redo,
    SEPARATOR,
    ...commands.clipboard,
    onText(SELECT_ALL, selectAll),
  ];
  const items: MenuItem[] = [
    ...basics,
    SEPARATOR,
    commands.find,
    onText({ label: phrase('Найти далее', 'Find next'), keys: 'F3', repeats: true }, findNext),
    onText({ label: phrase('Найти ранее', 'Find previous'), keys: 'Shift+F3', repeats: true }, findPrevious),
    onText({ label: phrase('Заменить…', 'Replace…'), keys: 'Control+H' }, (view) => openSearch(view, true)),
    onText({ label: phrase('Перейти к строке…', 'Go to line…'), keys: 'Control+G' }, () =>
      goToLine(current()!, frame),
    ),
  ];
  return { ...commands, basics, isOnText, menu: { label: EDIT, items } };
}
