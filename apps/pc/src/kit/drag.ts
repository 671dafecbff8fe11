export interface Drag {
  /** How far the pointer is from where it was pressed. */
  move(right: number, down: number, event: PointerEvent): void;
  end?(event: PointerEvent): void;
}

/** Follows a drag that starts in an element, by mouse or finger, once it has gone `slack` pixels. */
export function onDrag(
  element: HTMLElement,
  begin: (event: PointerEvent) => Drag | undefined,
  slack = 0,
): void {
  element.addEventListener('pointerdown', (start) => {
    const drag = start.button === 0 && start.isPrimary ? begin(start) : undefined;
    if (!drag) return;
    const dragging = new AbortController();
    const options = { capture: true, signal: dragging.signal };
    let hasMoved = false;
    function onMove(event: PointerEvent): void {
      const right = event.x - start.x;
      const down = event.y - start.y;
      if (event.pointerId !== start.pointerId || (!hasMoved && Math.hypot(right, down) < slack)) return;
      // Captured only now, or a plain click would be sent to the element instead of its part.
      if (!hasMoved && element.isConnected) element.setPointerCapture(event.pointerId);
      hasMoved = true;
      drag!.move(right, down, event);
    }
    function onEnd(event: PointerEvent): void {
      if (event.pointerId !== start.pointerId) return;
      dragging.abort();
      if (hasMoved) drag!.end?.(event);
    }
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerup', onEnd, options);
    addEventListener('pointercancel', onEnd, options);
  });
}
