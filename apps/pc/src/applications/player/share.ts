import { phrase } from 'pc2005/machine';
import { type SharedMoment, encodeLink } from 'pc2005/session';
import { showDialog } from '../../shell/dialog.ts';
import { h } from '../../ui/dom.ts';
import type { Words } from '../../ui/language.ts';

export function pageUrl(query: string, fragment: string): string {
  return `${location.origin}${location.pathname}${query}#${fragment}`;
}

/** Copies a link, and shows it too: the clipboard may be denied, and a course page needs the iframe. */
export async function shareLink(moment: SharedMoment, query = ''): Promise<void> {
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
  showDialog(phrase('Ссылка', 'Link'), [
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
  ]);
}
