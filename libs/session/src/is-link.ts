/** Apart from the links' codec, since every visit asks this and few need the inflater. */
export function isLink(fragment: string): boolean {
  return /^r\d*(\.|$)/.test(fragment);
}
