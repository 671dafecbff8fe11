import { ReadEvent, type Task } from 'pc2005/machine';
import type { Form } from './form.ts';

/** Opens a modal box and waits until it is closed. */
export function* ShowMessage(form: Form, title: string, text: string, nextEvent = ReadEvent): Task {
  form.openMessage({ title, text, buttons: ['OK'] });
  while (form.message) form.handle(yield* nextEvent());
}
