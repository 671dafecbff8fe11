/** A second press this soon after a first, and this near it, is the other half of a double click or tap. */
const DOUBLE_MS = 400;
const SPARE_ESCAPE_MS = 1000;
const MOUSE_REACH = 4;
const FINGER_REACH = 24;
const CONTROLS = 'button, label, input, select, canvas, [role], [contenteditable]';
const ONE_SHOT = 'button:not([data-repeats]), [role=menuitem]';
const POINTER_EVENTS = ['pointerdown', 'pointerup'];
const MOUSE_EVENTS = ['mousedown', 'mouseup', 'click', 'dblclick', 'contextmenu'];

let last: { time: number; x: number; y: number; control: Element; surface: Element | null } | undefined;
let press: 'wanted' | 'echo' | 'spent' = 'wanted';

/** Nothing more comes of the press that is under way: it has opened a menu, or woken the screen. */
export function swallowRestOfPress(): void {
  press = 'spent';
}

function isEcho({ timeStamp, x, y, pointerType }: PointerEvent, control: Element): boolean {
  if (!last || timeStamp - last.time > DOUBLE_MS) return false;
  if (Math.hypot(x - last.x, y - last.y) > (pointerType === 'mouse' ? MOUSE_REACH : FINGER_REACH))
    return false;
  if (control === last.control) return control.matches(ONE_SHOT);
  // Neighbours on one surface, such as a pad's keys, may well be pressed in quick turn.
  return control.closest('.window, .menu') !== last.surface || !last.control.checkVisibility?.();
}

function follow(event: PointerEvent): void {
  if (!event.isPrimary || !(event.target instanceof Element)) return;
  const control = event.target.closest(CONTROLS) ?? event.target;
  press = event.button === 0 && isEcho(event, control) ? 'echo' : 'wanted';
  const surface = control.closest('.window, .menu');
  if (press === 'wanted') last = { time: event.timeStamp, x: event.x, y: event.y, control, surface };
}

/** In Windows it takes two presses to leave a menu. The spare one must not quit the game beneath. */
function swallowSpareEscapes(): void {
  let closedAt = -Infinity;
  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.key !== 'Escape') closedAt = -Infinity;
    else if (target.closest('.menu, .menu-bar, .start-menu, .dialog')) closedAt = event.timeStamp;
    else if (event.timeStamp - closedAt < SPARE_ESCAPE_MS) event.stopImmediatePropagation();
  }
  addEventListener('keydown', onKey, { capture: true });
}

/**
 * People double-click and double-tap what needs one press. The second must not run a command again,
 * nor land on whatever the first has opened or uncovered.
 */
export function swallowEchoes(): void {
  let isByMouse = false;
  swallowSpareEscapes();
  addEventListener(
    'pointerdown',
    (event) => {
      isByMouse = event.pointerType === 'mouse';
      follow(event);
    },
    { capture: true },
  );
  for (const type of POINTER_EVENTS)
    addEventListener(type, (event) => press === 'echo' && event.stopImmediatePropagation(), {
      capture: true,
    });
  function onMouseEvent(event: Event): void {
    const { detail } = event as MouseEvent;
    // A mouse counts its own clicks, by the user's setting. A click made by a key or a script counts none.
    const isUnwanted = press === 'spent' ? detail > 0 : press === 'echo' && detail > Number(isByMouse);
    if (!isUnwanted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of MOUSE_EVENTS) addEventListener(type, onMouseEvent, { capture: true });
}
