function wrappedLine(line: string, columns: number): string[] {
  const indent = /^ */.exec(line)![0];
  const gap = line.length > columns ? line.lastIndexOf(' ', columns) : -1;
  // The terminal itself breaks a word that is longer than a row.
  if (gap <= indent.length) return [line];
  return [line.slice(0, gap), ...wrappedLine(indent + line.slice(gap + 1), columns)];
}

/** Breaks long lines between words. The further rows of a line keep its indent. */
export function wrapped(text: string, columns: number): string {
  return text
    .split('\n')
    .flatMap((line) => wrappedLine(line, columns))
    .join('\n');
}
