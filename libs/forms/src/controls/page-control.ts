import type { Color } from 'pc2005/graphabc';
import { Align, Control } from '../core/control.ts';
import { PAGE, type Tab, TabControl } from './tab-control.ts';

export class TabSheet extends Control {
  override align: number = Align.client;
  tabVisible = true;

  protected override get usualColor(): Color {
    return PAGE;
  }
}

/** Tabs with a page for each. Its `position` is the page that shows. */
export class PageControl extends TabControl {
  protected override get tabs(): Tab[] {
    return this.sheets.flatMap(({ name, caption, tabVisible }, index) =>
      tabVisible ? { index, name, caption } : [],
    );
  }

  private get sheets(): TabSheet[] {
    return this.children.filter((child) => child instanceof TabSheet);
  }

  override shows(child: Control): boolean {
    return child instanceof TabSheet ? child === this.sheets[this.chosen] : child.visible;
  }
}
