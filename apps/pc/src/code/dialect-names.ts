import type { Dialect } from 'pc2005/base';

export const DIALECT_NAMES: Readonly<Record<Dialect, string>> = {
  turbo: 'Turbo Pascal',
  delphi: 'Delphi',
  abc: 'Pascal ABC',
  pabcnet: 'PascalABC.NET',
};
