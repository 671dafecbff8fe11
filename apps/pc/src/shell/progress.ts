import { phrase } from 'pc2005/machine';
import type { Work } from 'pc2005/session';
import { h } from '../ui/dom.ts';
import type { Words } from '../ui/language.ts';
import { inSlices } from '../ui/slices.ts';
import { CANCEL, showDialog } from './dialog.ts';

/** Does long work behind a box with a progress bar and Cancel. */
export async function withProgress<Result>(title: Words, work: Work<Result>): Promise<Result | undefined> {
  const bar = h('progress', { value: 0, 'aria-label': title });
  const dialog = showDialog(title, [phrase('Подождите…', 'Please wait…'), bar], [CANCEL]);
  try {
    return await inSlices(work, dialog.signal, (share) => (bar.value = share));
  } finally {
    dialog.close();
  }
}
