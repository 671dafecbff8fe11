import { RGB } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { boxAt, inset } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { paintGroove } from '../core/parts.ts';

/** Its text is its caption. */
export class StatusPanel extends Control {
  override width = 50;
}

/** One text, or a row of panels, the last of which takes the rest. */
export class StatusBar extends Control {
  simplePanel = false;

  override shows(child: Control): boolean {
    return child.visible && !(child instanceof StatusPanel);
  }

  override paint(painter: Painter): void {
    const { area } = this;
    const panels = this.simplePanel ? [] : this.children.filter((child) => child instanceof StatusPanel);
    painter.fill(area, this.shownColor);
    painter.gradient({ ...area, bottom: 3 }, RGB(149, 145, 133), this.shownColor);
    if (panels.length === 0) painter.caption({ ...inset(area, 4, 0), top: 2 }, this.caption);
    let left = 0;
    for (const panel of panels) {
      const right = panel === panels.at(-1) ? this.width : left + panel.width;
      const place = { left: left + 4, top: 2, right: right - 3, bottom: this.height };
      painter.clipped(place, () => painter.caption(place, panel.caption, panel.alignment));
      if (panel !== panels.at(-1)) paintGroove(painter, boxAt(right - 1, 4, 1, this.height - 6));
      left = right;
    }
  }
}
