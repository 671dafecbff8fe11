import type { Point } from 'pc2005/graphabc';
import type { Control } from '../core/control.ts';
import type { Painter } from '../core/painter.ts';
import { paintRadioMark } from '../core/parts.ts';
import type { Stage } from '../core/stage.ts';
import { CheckBox } from './check-box.ts';

/** Checking a radio button clears its neighbours among `controls`. */
export function setChecked(controls: readonly Control[], control: Control, checked: boolean): void {
  if (checked && control.kind === 'radio') {
    for (const other of controls)
      if (other.kind === 'radio' && other.parent === control.parent) other.checked = false;
  }
  control.checked = checked;
}

export class RadioButton extends CheckBox {
  constructor() {
    super('radio');
  }

  override activate(stage: Stage): void {
    if (this.checked) return;
    setChecked(this.parent?.children ?? [], this, true);
    stage.tell('click', this);
  }

  protected override paintMark(painter: Painter, corner: Point): void {
    paintRadioMark(painter, corner, !!this.checked);
  }
}
