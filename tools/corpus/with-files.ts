import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inScratchFolder } from '../oracle/scratch.ts';

/** Lends a test a scratch folder with these texts, by their paths. */
export function withFiles<Result>(files: Record<string, string>, use: (root: string) => Result): Result {
  return inScratchFolder((root) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    return use(root);
  });
}
