import { phrase } from 'pc2005/base';
import { isSource } from 'pc2005/drive';
import { rareIcon } from '../art/rare-icons.ts';
import type { Command } from '../kit/command.ts';
import { h } from '../kit/dom.ts';
import type { AppWindow } from '../shell/window.ts';
import { highlightedLines } from './pascal-highlighting.ts';
import { headed, printInstead, printPages } from './print.ts';

interface Listing {
  readonly path: string;
  readonly text: string;
}

export const PRINT = { label: phrase('Печать…', 'Print…'), icon: rareIcon('print'), keys: 'Control+P' };

/** Every line of it: an editor holds only those in view. A program's are numbered and coloured. */
function paperOf({ path, text }: Listing): HTMLElement {
  const isCode = isSource(path);
  const rows = h('div', { class: isCode ? 'print-lines numbered' : 'print-lines' });
  for (const line of isCode ? highlightedLines(text) : text.split('\n').map((own) => [own]))
    rows.append(h('div', {}, h('span', {}, ...line)));
  return headed(path, rows);
}

export function printListingCommand(frame: AppWindow, current: () => Listing | undefined): Command {
  printInstead(frame, () => current() && paperOf(current()!));
  return {
    ...PRINT,
    isEnabled: () => !!current(),
    run: () => printPages(current()!.path, paperOf(current()!)),
  };
}
