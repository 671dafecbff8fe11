import { isEnter } from 'pc2005/machine';
import type { Control } from '../core/control.ts';
import type { Key, Stage } from '../core/stage.ts';
import { ComboBox } from './combo-box.ts';
import { MonthCalendar, MonthPage } from './month-calendar.ts';

class DroppedMonth extends MonthCalendar {
  constructor(private readonly picker: DatePicker) {
    super(picker.page);
  }

  protected override get speaker(): Control {
    return this.picker;
  }

  override release(stage: Stage): void {
    stage.closePopups();
  }

  override key(key: Key, stage: Stage): boolean {
    if (isEnter(key.code) || key.code === 'Tab' || key.code === 'F4') stage.closePopups();
    else super.key(key, stage);
    return true;
  }
}

/** An edit for a date, with a month that drops from it. */
export class DatePicker extends ComboBox {
  readonly page: MonthPage = new MonthPage();

  override dropDown(stage: Stage): void {
    stage.openPopup(new DroppedMonth(this), this.box);
  }

  override key(key: Key, stage: Stage): boolean {
    const step = { ArrowUp: 1, ArrowDown: -1 }[key.code];
    if (!step) return super.key(key, stage);
    stage.tell('goto', this, { x: step, y: 0 });
    return true;
  }
}
