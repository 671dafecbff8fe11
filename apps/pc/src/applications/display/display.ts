import { phrase } from 'pc2005/base';
import { h } from '../../kit/dom.ts';
import { Tabs } from '../../kit/tabs.ts';
import type { Pc } from '../../pc.ts';
import { CANCEL } from '../../shell/dialog.ts';
import { singleWindow } from '../../shell/single-window.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import './display.css';
import { Draft } from './draft.ts';
import { Monitor } from './monitor.ts';
import { createPages } from './pages.ts';

const TITLE = phrase('Свойства: Экран', 'Display Properties');

function createButtons(frame: AppWindow, draft: Draft): HTMLElement {
  const { commands } = frame;
  function accept(): void {
    draft.apply();
    frame.close();
  }
  draft.watch(() => commands.update());
  return h(
    'div',
    { class: 'toolbar dialog-buttons' },
    commands.button({ label: 'OK', run: accept }),
    commands.button({ ...CANCEL, keys: 'Escape', run: () => frame.close() }),
    commands.button({
      label: phrase('Применить', 'Apply'),
      isEnabled: () => draft.isEdited,
      run: () => draft.apply(),
    }),
  );
}

function openWindow(pc: Pc): { frame: AppWindow } {
  const frame = windows.open({ title: TITLE, icon: 'display', isFixed: true }, []);
  const draft = new Draft(frame.signal);
  const monitor = new Monitor(pc.drive, draft);
  const pages = createPages(pc, draft);
  const sheet = h('div', { class: 'tab-sheet' }, monitor.element, ...pages.map(({ element }) => element));
  const tabs = new Tabs<string>({ label: TITLE, panel: sheet, onSelect: show });
  let shown = pages[0].key;

  function show(key = shown): void {
    shown = key;
    tabs.show(
      pages.map((page) => ({ key: page.key, label: page.label })),
      key,
    );
    for (const page of pages) page.element.hidden = page.key !== key;
    monitor.showSaver(key === 'saver' ? draft.get('saver') : undefined);
  }

  draft.watch(show);
  frame.body.append(h('div', { class: 'display' }, tabs.element, sheet), createButtons(frame, draft));
  frame.home = tabs.element.firstElementChild as HTMLElement;
  frame.onClose(() => monitor.showSaver(undefined));
  frame.centre();
  return { frame };
}

/** There is one such window, so two can never disagree. */
const showWindow = singleWindow(openWindow);

export const open = (pc: Pc): void => void showWindow(pc);
