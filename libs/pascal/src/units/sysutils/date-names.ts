import type { Language } from 'pc2005/base';

export interface Names {
  readonly short: readonly string[];
  readonly long: readonly string[];
}

const names = (short: string, long: string): Names => ({ short: short.split(' '), long: long.split(' ') });

/** As Delphi takes them from Windows, so a Russian month is never declined. A week starts on Sunday. */
export const DATE_NAMES: Readonly<Record<Language, { months: Names; days: Names }>> = {
  en: {
    months: names(
      'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec',
      'January February March April May June July August September October November December',
    ),
    days: names('Sun Mon Tue Wed Thu Fri Sat', 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'),
  },
  ru: {
    months: names(
      'янв фев мар апр май июн июл авг сен окт ноя дек',
      'Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь',
    ),
    days: names('Вс Пн Вт Ср Чт Пт Сб', 'воскресенье понедельник вторник среда четверг пятница суббота'),
  },
};
