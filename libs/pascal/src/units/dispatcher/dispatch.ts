import { virtualKey } from 'pc2005/machine';
import { Events } from '../../runtime/events.ts';
import { type Vm, WAIT } from '../../vm/vm.ts';
import { native } from '../definition.ts';

/** As `TInputKind` numbers them. */
const KINDS = ['none', 'down', 'up', 'mousedown', 'mouseup', 'mousemove', 'resize', 'close', 'wheel'];
const BUTTONS = [undefined, 'left', 'right'];

/** `TInput`. */
type InputRecord = [kind: number, key: number, character: number, x: number, y: number, button: number];

function takeInput(vm: Vm): InputRecord {
  const event = vm.use(Events).forHandlers.take();
  if (!event || !KINDS.includes(event.kind)) return [KINDS.indexOf('none'), 0, 0, 0, 0, 0];
  const kind = KINDS.indexOf(event.kind);
  if (event.kind === 'resize') return [kind, 0, 0, event.width, event.height, 0];
  if (event.kind === 'wheel') return [kind, 0, 0, 0, event.notches, 0];
  if ('button' in event) return [kind, 0, 0, event.x, event.y, BUTTONS.indexOf(event.button)];
  if (!('code' in event)) return [kind, 0, 0, 0, 0, 0];
  if (event.kind === 'down') vm.keysRead++;
  return [kind, virtualKey(event.code), event.text ? vm.characters.code(event.text) : 0, 0, 0, 0];
}

function awaitDispatch(vm: Vm): typeof WAIT | undefined {
  const events = vm.use(Events);
  if (!events.dispatched) return WAIT;
  events.dispatched = false;
  return undefined;
}

export const DISPATCH_NATIVES = {
  SetTimer: native((vm, timer: number, ms: number, running: boolean) =>
    vm.use(Events).setTimer(timer, ms, running),
  ),
  SetDispatcher: native((vm, routine: number) => {
    vm.use(Events).dispatcher = routine;
  }),
  EndDispatch: native((vm) => {
    vm.use(Events).dispatching = false;
  }),
  TakeInput: native(takeInput),
  TakeDueTimer: native((vm) => vm.use(Events).takeDueTimer()),
  TimersRunning: native((vm) => vm.use(Events).nextDue < Infinity),
  AwaitDispatch: native(awaitDispatch),
};
