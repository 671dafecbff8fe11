import type { Control } from './control.ts';

/** Where the caret goes for a key that moves it. */
function movedCaret({ caption, position }: Control, code: string): number | undefined {
  const startOf = (at: number): number => (at > 0 ? caption.lastIndexOf('\n', at - 1) + 1 : 0);
  const endOf = (at: number): number => (caption.indexOf('\n', at) + 1 || caption.length + 1) - 1;
  const start = startOf(position);
  const end = endOf(position);
  return {
    ArrowLeft: Math.max(position - 1, 0),
    ArrowRight: Math.min(position + 1, caption.length),
    Home: start,
    End: end,
    ArrowUp: start > 0 ? Math.min(startOf(start - 1) + position - start, start - 1) : position,
    ArrowDown: end < caption.length ? Math.min(end + 1 + position - start, endOf(end + 1)) : position,
  }[code];
}

/** Applies a key to an edit or a memo, and tells whether its text changed. */
export function editText(control: Control, code: string, text: string): boolean {
  const { caption, allSelected, maxLength } = control;
  const caret = (control.position = Math.min(control.position, caption.length));
  const moved = movedCaret(control, code);
  if (moved !== undefined) Object.assign(control, { position: moved, allSelected: false });
  const typed = text === '\r' && control.kind === 'memo' ? '\n' : text >= ' ' ? text : '';
  if (control.readOnly || (!typed && text !== '\b' && code !== 'Delete')) return false;
  const [from, to] = allSelected
    ? [0, caption.length]
    : [Math.max(caret - Number(text === '\b'), 0), caret + Number(code === 'Delete')];
  const edited = caption.slice(0, from) + typed + caption.slice(to);
  if (typed && maxLength > 0 && edited.length > maxLength) return false;
  Object.assign(control, { caption: edited, position: from + typed.length, allSelected: false });
  return edited !== caption;
}
