export { type Control, type ControlKind, createControl } from './control.ts';
export { Form, type FormEvent } from './form.ts';
export { ShowMessage } from './show-message.ts';
