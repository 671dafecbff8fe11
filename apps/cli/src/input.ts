import { createReadStream } from 'node:fs';

export const displayName = (file: string): string => (file === '-' ? '<stdin>' : file);

/** Reads a file, or stdin for `-`. It stops just past `limit`, so an endless input is refused quickly. */
export async function readInput(file: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return Buffer.concat(chunks);
}
