import { phrase } from 'pc2005/machine';
import { type SharedMoment, encodeLink } from 'pc2005/session';
import type { Fault } from '../code/code-editor.ts';
import { choose, showDialog } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import { h } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';

const TITLE = phrase('Ссылка', 'Link');

export function pageUrl(query: string, fragment: string): string {
  return `${location.origin}${location.pathname}${query}#${fragment}`;
}

export async function confirmFaultyLink({ line, phrase: cause }: Fault, owner: AppWindow): Promise<boolean> {
  const warning = phrase(
    `В сценарии ошибка, и её увидит каждый, кто откроет ссылку.\n\nСтрока ${line}: ${cause.ru}`,
    `The script has an error, and whoever opens the link will get it too.\n\nLine ${line}: ${cause.en}`,
  );
  return !!(await choose(TITLE, [warning], [[phrase('Всё равно копировать', 'Copy anyway'), true]], owner));
}

/** Copies a link, and shows it too: the clipboard may be denied, and a course page needs the iframe. */
export async function shareLink(moment: SharedMoment, owner: AppWindow, query = ''): Promise<void> {
  const fragment = encodeLink(moment);
  const url = pageUrl(query, fragment);
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  const field = (label: Words, value: string): HTMLElement => {
    const input = h('input', { value, readonly: true });
    input.addEventListener('focus', () => input.select());
    return h('p', {}, h('label', {}, label, input));
  };
  const fields = [
    field(
      copied
        ? phrase('Ссылка скопирована:', 'The link is copied:')
        : phrase('Скопируйте ссылку:', 'Copy this link:'),
      url,
    ),
    field(
      phrase('Для вставки в страницу:', 'To embed in a page:'),
      `<iframe src="${pageUrl('?embed', fragment)}" width="680" height="720" title="PC 2005"></iframe>`,
    ),
  ];
  showDialog(TITLE, fields, undefined, owner);
}
