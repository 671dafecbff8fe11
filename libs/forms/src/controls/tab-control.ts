import { type Box, type Color, type Point, RGB, textHeight, textWidth } from 'pc2005/graphabc';
import { Control, type Look, type Target } from '../core/control.ts';
import { boxAt, inset, isInside } from '../core/geometry.ts';
import { Items } from '../core/lines.ts';
import { withoutMnemonic } from '../core/measure.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import type { Key, Stage } from '../core/stage.ts';
import { PAGE_EDGE, SHADOW } from '../core/theme.ts';

export const PAGE: Color = RGB(252, 252, 254);
const TAB_PADDING = 7;
const LEAST_TAB_WIDTH = 42;
const MARGIN = 4;
/** The chosen tab stands out by this much. */
const LIFT = 2;

export interface Tab {
  /** What is proposed when it is pressed. */
  readonly index: number;
  readonly name: string;
  readonly caption: string;
}

/** Tabs over one page. They go on to further rows where they do not fit. */
export class TabControl extends Control {
  override tabStop = true;
  private readonly items = new Items(this);

  override get lines(): Items {
    return this.items;
  }

  override get clientArea(): Box {
    return { ...inset(this.area, MARGIN), top: this.pageTop + MARGIN };
  }

  protected get tabs(): Tab[] {
    return this.items.texts.map((caption, index) => ({ index, name: `${this.name}.${index}`, caption }));
  }

  protected get chosen(): number {
    return Math.max(this.position, 0);
  }

  protected override get usualColor(): Color {
    return PAGE;
  }

  private get pageTop(): number {
    return this.targets().at(-1)?.box.bottom ?? 0;
  }

  override targets(): (Target & Tab)[] {
    const height = textHeight(this.shownFont) + 5;
    let left = LIFT;
    let top = LIFT;
    return this.tabs.map((tab) => {
      const caption = withoutMnemonic(tab.caption);
      const width = Math.max(textWidth(this.shownFont, caption) + 2 * TAB_PADDING, LEAST_TAB_WIDTH);
      if (left > LIFT && left + width > this.width) {
        left = LIFT;
        top += height;
      }
      left += width;
      return { ...tab, caption, box: boxAt(left - width, top, width, height) };
    });
  }

  override press(point: Point, stage: Stage): void {
    this.propose(
      this.targets().find(({ box }) => isInside(point, box)),
      stage,
    );
  }

  override key({ code }: Key, stage: Stage): boolean {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[code];
    const { tabs } = this;
    if (step) this.propose(tabs[tabs.findIndex(({ index }) => index === this.chosen) + step], stage);
    return !!step;
  }

  override paint(painter: Painter, { isFocused }: Look): void {
    const tabs = this.targets();
    const chosen = tabs.find(({ index }) => index === this.chosen);
    for (const { box, caption } of tabs.filter((tab) => tab !== chosen)) {
      painter.shape({ ...box, bottom: box.bottom + MARGIN }, PAGE_EDGE, RGB(243, 242, 236), 6);
      painter.caption({ ...box, top: box.top + 1 }, caption, Alignment.centre);
    }
    painter.shape({ ...this.area, top: this.pageTop }, PAGE_EDGE, PAGE, 0);
    if (!chosen) return;
    const box = { ...inset(chosen.box, -LIFT), bottom: chosen.box.bottom + 1 };
    painter.clipped(box, () => painter.shape({ ...box, bottom: box.bottom + MARGIN }, PAGE_EDGE, PAGE, 6));
    painter.gradient({ ...inset(box, 1, 0), bottom: box.top + 3 }, RGB(230, 139, 44), RGB(255, 199, 60));
    painter.caption(chosen.box, chosen.caption, Alignment.centre);
    if (isFocused) painter.dotted(inset(chosen.box, 2, 1), SHADOW);
  }

  private propose(tab: Tab | undefined, stage: Stage): void {
    if (tab && tab.index !== this.chosen) stage.tell('select', this, { x: tab.index, y: 0 });
  }
}
