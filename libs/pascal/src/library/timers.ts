import { virtualKey } from 'pc2005/machine';
import { Events } from '../runtime/events.ts';
import { characterAt } from '../values/operations.ts';
import { type Vm, WAIT } from '../vm/vm.ts';
import { type LibraryUnit, type NativeRoutine, internal, pascal } from './definition.ts';

/** Event kinds, as the Pascal side of the library numbers them. */
const EVENT_KINDS = ['down', 'up', 'mousedown', 'mouseup', 'mousemove'];

function takeEvent(vm: Vm, ...addresses: number[]): boolean {
  const event = vm.use(Events).forHandlers.take();
  if (!event || event.kind === 'set') return false;
  if (event.kind === 'down') vm.keysRead++;
  const details =
    'code' in event
      ? [virtualKey(event.code), event.text ? characterAt(event.text, 1) : 0, 0]
      : [event.x, event.y, ['left', 'right'].indexOf(event.button ?? '') + 1];
  [EVENT_KINDS.indexOf(event.kind), ...details].forEach((value, index) =>
    vm.memory.set(addresses[index], value),
  );
  return true;
}

/** Shared by the units Timers and Forms. */
export const setTimerRoutine = (): NativeRoutine =>
  internal('procedure SetTimer(number, ms: integer; running: boolean)', (vm, number, ms, running) =>
    vm.use(Events).setTimer(number, ms, running),
  );

function idle(vm: Vm): unknown {
  const events = vm.use(Events);
  return events.dispatched ? void (events.dispatched = false) : WAIT;
}

/** Calls the handlers of GraphABC and Timers, and keeps the program alive while it has any. */
export const dispatcherSource = (): LibraryUnit => pascal`unit Dispatcher;
interface
type TTimerProc = procedure;
var
  TimerProcs: array of TTimerProc;
  HasInputHandlers: function: boolean;
  HandleInput: procedure(kind, a, b, c: integer);
${setTimerRoutine()}
implementation
${[
  internal(
    'procedure Register(dispatch: TTimerProc)',
    (vm, routine) => void (vm.use(Events).dispatcher = routine),
  ),
  internal('procedure Finished', (vm) => void (vm.use(Events).dispatching = false)),
  internal('function TakeEvent(var kind, a, b, c: integer): boolean', takeEvent),
  internal('function TakeDueTimer: integer', (vm) => vm.use(Events).takeDueTimer()),
  internal('function TimersRunning: boolean', (vm) => vm.use(Events).nextDue < Infinity),
  internal('procedure Idle', idle),
]}
function Listening: boolean; begin Result := Assigned(HasInputHandlers) and HasInputHandlers() end;

procedure Dispatch;
var kind, a, b, c: integer;
begin
  try
    while Listening and TakeEvent(kind, a, b, c) do HandleInput(kind, a, b, c);
    a := TakeDueTimer;
    if (a >= 0) and Assigned(TimerProcs[a]) then TimerProcs[a]()
  finally
    Finished
  end
end;

initialization
  Register(Dispatch)
finalization
  if Listening then Dispatch;
  while Listening or TimersRunning do Idle
end.`;

export const timersSource = (): LibraryUnit => pascal`unit Timers;
interface
uses Dispatcher;
type
  Timer = class
  private
    number, ms: integer;
    running: boolean;
    procedure SetEnabled(value: boolean);
    procedure SetInterval(value: integer);
  public
    constructor Create(interval: integer; handler: TTimerProc);
    procedure Start;
    procedure Stop;
    property Enabled: boolean read running write SetEnabled;
    property Interval: integer read ms write SetInterval;
  end;
function CreateTimer(interval: integer; handler: TTimerProc): integer;
procedure StartTimer(number: integer);
procedure StopTimer(number: integer);
function CreateTimerAndStart(interval: integer; handler: TTimerProc): Timer;
implementation
var All: array of Timer;
constructor Timer.Create(interval: integer; handler: TTimerProc);
begin
  number := Length(All);
  SetLength(All, number + 1);
  SetLength(TimerProcs, number + 1);
  All[number] := Self;
  TimerProcs[number] := handler;
  SetInterval(interval)
end;
procedure Timer.SetEnabled(value: boolean); begin running := value; SetTimer(number, ms, running) end;
procedure Timer.SetInterval(value: integer); begin ms := value; SetEnabled(running) end;
procedure Timer.Start; begin SetEnabled(True) end;
procedure Timer.Stop; begin SetEnabled(False) end;
function CreateTimerAndStart(interval: integer; handler: TTimerProc): Timer; begin Result := Timer.Create(interval, handler); Result.Start end;
function CreateTimer(interval: integer; handler: TTimerProc): integer; begin Result := CreateTimerAndStart(interval, handler).number end;
procedure StartTimer(number: integer); begin All[number].Start end;
procedure StopTimer(number: integer); begin All[number].Stop end;
end.`;
