import { encode } from 'fast-png';
import type { Surface } from 'pc2005/graphabc';

export function encodePng({ width, height, rgba }: Surface): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4 });
}
