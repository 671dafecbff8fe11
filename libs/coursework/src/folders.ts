export const SAMPLES = 'Pascal/Samples';

/** These hold projects that have nothing to do with each other. */
const COLLECTIONS = ['Pascal', 'Pascal/Shelf'];

/** The folder that a shipped file is downloaded with. */
export function partOf(path: string): string {
  const names = path.split('/');
  let depth = 1;
  while (COLLECTIONS.includes(names.slice(0, depth).join('/'))) depth++;
  return names.slice(0, depth).join('/');
}
