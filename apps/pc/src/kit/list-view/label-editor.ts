import { phrase } from 'pc2005/base';
import { h } from '../dom.ts';

const LEAST_WIDTH = 120;
const ROOM_TO_TYPE = 40;

/** A field over an item's name. It lies beside the list box, which may hold only options. */
export function editLabel(
  parent: HTMLElement,
  box: HTMLElement,
  label: Element,
  text: string,
  selectedLength: number,
): Promise<string | undefined> {
  const name = phrase('Новое имя', 'New name');
  const field = h('input', { class: 'label-editor', value: text, spellcheck: 'false', 'aria-label': name });
  const frame = parent.getBoundingClientRect();
  const place = label.getBoundingClientRect();
  const width = Math.min(Math.max(place.width + ROOM_TO_TYPE, LEAST_WIDTH), box.clientWidth);
  const left = Math.min(place.left - frame.left - parent.clientLeft, box.clientWidth - width);
  field.style.cssText = `left: ${left}px; top: ${place.top - frame.top - parent.clientTop}px; width: ${width}px`;
  parent.append(field);
  field.focus();
  field.setSelectionRange(0, selectedLength);

  return new Promise((resolve) => {
    const editing = new AbortController();
    const { signal } = editing;
    function end(answer: string | undefined): void {
      editing.abort();
      if (document.activeElement === field) box.focus();
      field.remove();
      resolve(answer);
    }
    function onKey(event: KeyboardEvent): void {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      event.stopPropagation();
      end(event.key === 'Enter' ? field.value : undefined);
    }
    field.addEventListener('keydown', onKey, { signal });
    // A switch to another browser tab leaves the field as it is.
    field.addEventListener('blur', () => document.activeElement === field || end(field.value), { signal });
    box.addEventListener('wheel', () => end(field.value), { signal, passive: true });
  });
}
