import { phrase } from 'pc2005/base';
import { setAttributes } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';

/** Cells too small for a finger are one picture, which a tap enlarges round the place that was tapped. */
export class Overview {
  constructor(
    private readonly holder: HTMLElement,
    private readonly table: HTMLElement,
    onEnlarge: (point?: MouseEvent) => void,
  ) {
    holder.addEventListener('click', (event) => table.inert && onEnlarge(event));
    holder.addEventListener('keydown', (event) => {
      if (!table.inert || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      onEnlarge();
    });
  }

  update(isOn: boolean, name: string): void {
    this.table.inert = isOn;
    setAttributes(this.holder, {
      role: isOn ? 'button' : undefined,
      tabindex: isOn ? '0' : undefined,
      'aria-label': isOn ? say(phrase(`Увеличить ${name}`, `Enlarge ${name}`)) : undefined,
    });
  }
}
