export { type Control, type ControlKind, colorOf, createControl, fontOf } from './control.ts';
export { Form, type FormEvent, setChecked } from './form.ts';
export { ShowMessage } from './show-message.ts';
