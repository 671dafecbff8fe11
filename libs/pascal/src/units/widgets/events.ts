import { type Phrase, phrase, placedPhrase } from 'pc2005/base';
import { type FormEvent, MESSAGE_ICONS } from 'pc2005/forms';
import { virtualKey } from 'pc2005/machine';
import type { Elements } from '../../vm/native.ts';
import { type Vm, WAIT } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { DISPATCH_NATIVES } from '../dispatcher/dispatch.ts';
import { EventQueue } from './event-queue.ts';
import { Widgets } from './widgets.ts';

/** As `TEventKind` numbers them. A `drag` is the user's resizing of a window. */
const KINDS =
  `none timer down up mousedown mouseup mousemove wheel click dblclick change select goto scroll tick
  dropdown enter exit mouseenter mouseleave paint resize drag close activate deactivate`.split(/\s+/);
/** The members of `TShiftState`, as bits of the set. */
const SHIFT_STATE = { shift: 1n, alt: 2n, control: 4n, left: 8n, right: 16n, double: 64n };

/** By the number of each answer, `mrOk` to `mrYesToAll`. */
const CAPTIONS: Readonly<Record<number, Phrase>> = {
  1: phrase('OK', 'OK'),
  2: phrase('Отмена', 'Cancel'),
  3: phrase('Прервать', 'Abort'),
  4: phrase('Повтор', 'Retry'),
  5: phrase('Пропустить', 'Ignore'),
  6: phrase('Да', 'Yes'),
  7: phrase('Нет', 'No'),
  8: phrase('Все', 'All'),
  9: phrase('Нет для всех', 'No to All'),
  10: phrase('Да для всех', 'Yes to All'),
};

/** `TEvent`, and its fields after the first two. */
type EventRecord = [kind: number, target: number, ...Details];
type Details = [key: number, character: number, x: number, y: number, shift: bigint];

const NO_DETAILS: Details = [0, 0, 0, 0, 0n];

function shiftOf({ modifiers, input, isDouble }: FormEvent): bigint {
  const held = {
    ...modifiers,
    double: isDouble,
    ...(input && 'button' in input && input.button && { [input.button]: true }),
  };
  return Object.entries(SHIFT_STATE).reduce(
    (state, [name, bit]) => (held[name as keyof typeof held] ? state | bit : state),
    0n,
  );
}

function detailsOf(vm: Vm, event: FormEvent): Details {
  const { input, place } = event;
  const shift = shiftOf(event);
  if (input && 'code' in input)
    return [virtualKey(input.code), input.text ? vm.characters.code(input.text) : 0, 0, 0, shift];
  if (input?.kind === 'resize') return [0, 0, input.width, input.height, shift];
  if (input?.kind === 'wheel') return [0, 0, input.notches, 0, shift];
  const { x, y } = input && 'x' in input ? input : (place ?? { x: 0, y: 0 });
  return [0, 0, x, y, shift];
}

function takeEvent(vm: Vm, waits: boolean): EventRecord | typeof WAIT {
  const { windows } = vm.use(Widgets);
  windows.setHandling(false);
  const event = vm.use(EventQueue).take();
  windows.setHandling(event !== undefined);
  if (event === undefined) return waits ? WAIT : [KINDS.indexOf('none'), 0, ...NO_DETAILS];
  if (typeof event === 'number') return [KINDS.indexOf('timer'), event, ...NO_DETAILS];
  const kind = event.input?.kind === 'resize' ? 'drag' : event.kind;
  return [KINDS.indexOf(kind), event.control.number, ...detailsOf(vm, event)];
}

/** A recording under the first rules keeps the picture that it had. */
function noteFailure({ machine, raised, hasSecondRules }: Vm, title: string): string {
  if (!raised) return title;
  machine.notes.push(placedPhrase(raised));
  return hasSecondRules ? `${raised.file}:${raised.line}` : title;
}

/** In the order of `TMessageIcon`. */
const ICONS = [
  undefined,
  MESSAGE_ICONS.warning,
  MESSAGE_ICONS.error,
  MESSAGE_ICONS.information,
  MESSAGE_ICONS.question,
];

export const EVENTS_NATIVES = {
  SetTimer: DISPATCH_NATIVES.SetTimer,
  TakeEvent: native(takeEvent),
  ApplyKey: native((vm, key: number, character: number) =>
    vm.use(EventQueue).applyKey(key !== 0, character ? vm.characters.text(character) : ''),
  ),
  NoteFailure: native(noteFailure),
  HasSecondRules: native((vm) => vm.hasSecondRules),
  Say: native((vm, russian: string, english: string) => vm.machine.say(phrase(russian, english))),
  OpenMessageBox: native((vm, title: string, text: string, answers: Elements<number>, kind: number) => {
    const buttons = answers.all().map((answer) => vm.machine.say(CAPTIONS[answer]));
    const icon = vm.hasSecondRules ? ICONS[kind] : undefined;
    vm.use(Widgets).windows.openMessage({ title, text, buttons, icon });
  }),
  AwaitButton: native((vm) => vm.use(EventQueue).awaitAnswer()),
};
