/** Turbo Pascal 7, Delphi, Pascal ABC 3.0 and PascalABC.NET. A script names one without loading the compiler. */
export const DIALECTS = ['turbo', 'delphi', 'abc', 'pabcnet'] as const;

export type Dialect = (typeof DIALECTS)[number];

export function findDialect(name: string | undefined): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect === name?.toLowerCase());
}
