import { type Phrase, phrase, placedPhrase } from 'pc2005/base';
import type { FormEvent } from 'pc2005/forms';
import { virtualKey } from 'pc2005/machine';
import { Widgets } from '../../runtime/widgets.ts';
import type { Elements } from '../../vm/native.ts';
import { type Vm, WAIT } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { DISPATCH_NATIVES } from '../dispatcher/dispatch.ts';

/** As `TEventKind` numbers them. */
const KINDS = ['none', 'down', 'up', 'mousedown', 'mouseup', 'mousemove', 'click', 'change', 'timer'];
/** The members of `TShiftState`, as bits of the set. */
const SHIFT_STATE = { shift: 1n, alt: 2n, control: 4n, left: 8n, right: 16n };

/** By the number of each answer, `mrOk` to `mrNo`. */
const CAPTIONS: Readonly<Record<number, Phrase>> = {
  1: phrase('OK', 'OK'),
  2: phrase('Отмена', 'Cancel'),
  3: phrase('Прервать', 'Abort'),
  4: phrase('Повтор', 'Retry'),
  5: phrase('Пропустить', 'Ignore'),
  6: phrase('Да', 'Yes'),
  7: phrase('Нет', 'No'),
};

/** `TEvent`, and its fields after the first two. */
type EventRecord = [kind: number, target: number, ...Details];
type Details = [key: number, character: number, x: number, y: number, shift: bigint];

const NO_DETAILS: Details = [0, 0, 0, 0, 0n];

function detailsOf(vm: Vm, { input }: FormEvent): Details {
  if (!input || !('code' in input || 'button' in input)) return NO_DETAILS;
  if (!('code' in input)) return [0, 0, input.x, input.y, input.button ? SHIFT_STATE[input.button] : 0n];
  const held = (['shift', 'alt', 'control'] as const).filter((modifier) => input[modifier]);
  const shift = held.reduce((state, modifier) => state | SHIFT_STATE[modifier], 0n);
  return [virtualKey(input.code), input.text ? vm.characters.code(input.text) : 0, 0, 0, shift];
}

/** Input comes before timers. */
function takeEvent(vm: Vm, waits: boolean): EventRecord | typeof WAIT {
  const widgets = vm.use(Widgets);
  const event = widgets.nextEvent();
  if (event) return [KINDS.indexOf(event.kind), widgets.numberOf(event.control), ...detailsOf(vm, event)];
  const timer = widgets.takeDueTimer();
  if (timer >= 0) return [KINDS.indexOf('timer'), timer, ...NO_DETAILS];
  return waits ? WAIT : [KINDS.indexOf('none'), 0, ...NO_DETAILS];
}

export const EVENTS_NATIVES = {
  SetTimer: DISPATCH_NATIVES.SetTimer,
  TakeEvent: native(takeEvent),
  ApplyKey: native((vm, key: number, character: number) =>
    vm.use(Widgets).applyKey(key !== 0, character ? vm.characters.text(character) : ''),
  ),
  NoteFailure: native((vm) => {
    vm.machine.notes.push(placedPhrase(vm.raised));
  }),
  OpenMessageBox: native((vm, title: string, text: string, answers: Elements<number>) => {
    const buttons = answers.all().map((answer) => vm.machine.say(CAPTIONS[answer]));
    vm.use(Widgets).front.openMessage({ title, text, buttons });
  }),
  AwaitButton: native((vm) => vm.use(Widgets).awaitAnswer()),
};
