// Only programs that import the package use the first release's cells. So for the browser,
// `tools/build/units-on-demand.ts` puts this file in place of `cell-view.ts`, and each Pascal run downloads less.
function absent(): never {
  throw new Error("The site is built without the first release's cells.");
}

export const CellView = { of: absent };
export const addCellOffsets = (): void => undefined;
export { absent as describeValue, absent as elementsOf, absent as variableAddress };
