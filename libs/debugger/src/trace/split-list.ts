/** Parts a list of expressions at the commas that are outside brackets and strings. */
export function splitList(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const [piece] of text.matchAll(/'[^']*'|./gs)) {
    if (piece === '(' || piece === '[') depth++;
    else if (piece === ')' || piece === ']') depth--;
    if (piece === ',' && depth === 0) items.push('');
    else items[items.length - 1] += piece;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}
