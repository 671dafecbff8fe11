/** What is over one of these is left out, and the report's warnings say so. */
export const LIMITS = {
  listingLines: 20_000,
  tableRows: 2000,
  chartPages: 300,
  screenshots: 40,
  screensInTest: 12,
  /** Recordings and inputs, each. */
  runs: 50,
  statementCharacters: 10_000,
} as const;
