import { phrase, problem } from 'pc2005/base';
import { type SharedMoment, encodeLink } from 'pc2005/session';
import type { Fault } from '../code/code-editor.ts';
import { choose, showDialog } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import { h } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';

const TITLE = phrase('Ссылка', 'Link');
/** Chromium opens no longer address. */
export const MOST_URL_LENGTH = 2 ** 21;
/** Past this, mail and messengers begin to cut a link. */
export const LONG_URL_LENGTH = 8000;

export function lengthWarning({ length }: string): HTMLElement {
  const words = phrase(
    `Ссылка длинная, знаков в ней: ${length.toLocaleString('ru')}. Почта или мессенджер могут её обрезать; надёжнее отправить файлы.`,
    `The link is ${length.toLocaleString('en')} characters long. Mail or a messenger may cut it; it is safer to send the files.`,
  );
  return h('p', { role: 'note' }, words);
}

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
  if (url.length > MOST_URL_LENGTH)
    throw problem(
      'ссылка вышла бы длиннее 2 МБ, и браузер её не откроет; отправьте файлы',
      'the link would be over 2 MB, which a browser does not open; send the files',
    );
  // The player fits a column of text; the debugger's panes need the page's width.
  const [embedding, width] = query ? [`${query}&embed`, '100%'] : ['?embed', '680'];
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
      `<iframe src="${pageUrl(embedding, fragment)}" width="${width}" height="720" title="PC 2005"></iframe>`,
    ),
  ];
  if (url.length > LONG_URL_LENGTH) fields.push(lengthWarning(url));
  showDialog(TITLE, fields, undefined, owner);
}
