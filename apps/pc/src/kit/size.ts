import { type Phrase, phrase } from 'pc2005/base';

const KILO = 1024;
const UNITS = [phrase('Б', 'B'), phrase('КБ', 'KB'), phrase('МБ', 'MB'), phrase('ГБ', 'GB')];

export function sizeOf(bytes: number): Phrase {
  let unit = 0;
  while (unit < UNITS.length - 1 && bytes >= KILO ** (unit + 1)) unit++;
  const amount = (bytes / KILO ** unit).toFixed(unit === 0 ? 0 : 1).replace(/\.0$/, '');
  return phrase(`${amount.replace('.', ',')} ${UNITS[unit].ru}`, `${amount} ${UNITS[unit].en}`);
}
