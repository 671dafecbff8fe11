import type { ButtonInfo } from 'pc2005/machine';
import { type Action, clickOn } from 'pc2005/session';
import { isTouch } from '../kit/device.ts';
import { h } from '../kit/dom.ts';
import type { Screen } from './screen.ts';

/** Lays real, transparent buttons over the painted ones, for the Tab key and screen readers. */
export class ScreenButtons {
  private layout = '';
  private elements: HTMLElement[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly act: (action: Action) => void,
    /** Whether both clicks of a double click press a button. */
    private readonly repeats: (name: string) => boolean,
  ) {}

  show(buttons: readonly ButtonInfo[]): void {
    const layout = JSON.stringify(buttons);
    if (layout === this.layout) return;
    this.layout = layout;
    if (this.screen.picture.contains(document.activeElement)) this.screen.element.focus();
    for (const element of this.elements) element.remove();
    this.elements = buttons.map((info) =>
      this.create(info, buttons.find(({ name }) => name === info.name) === info),
    );
    this.screen.picture.append(...this.elements);
  }

  /** A button that was made at run time may have no name, or another's. It is then pressed by its place. */
  private create(info: ButtonInfo, ownsName: boolean): HTMLElement {
    const { name, caption, box, enabled, isHeld } = info;
    const { width, height } = this.screen.canvas;
    const attributes = {
      type: 'button',
      class: isHeld ? 'screen-button held' : 'screen-button',
      'aria-label': caption || name,
      disabled: !enabled,
      'data-repeats': this.repeats(name),
    };
    const element = h('button', attributes);
    element.addEventListener('click', ({ detail }) => {
      // The program has had the mouse itself.
      if (isHeld && detail > 0 && !isTouch()) return;
      this.act(name && ownsName ? { kind: 'button', name } : clickOn(info));
    });
    // After a click the keys still go to the program, so Enter does not press the button again.
    element.addEventListener('mousedown', (event) => event.preventDefault());
    const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;
    Object.assign(element.style, {
      left: percent((box.left + box.right) / 2, width),
      top: percent((box.top + box.bottom) / 2, height),
      width: percent(box.right - box.left, width),
      height: percent(box.bottom - box.top, height),
    });
    return element;
  }
}
