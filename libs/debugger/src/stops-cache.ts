import { Stops, type Vm } from 'pc2005/pascal';

const MOST_KEPT = 8;

/** Code is compiled anew for each set of stops, so the latest sets are kept. */
export class StopsCache {
  private readonly kept = new Map<string, Stops>();

  /** Nothing, where there is none. */
  stopsAt({ image }: Vm, addresses: readonly number[]): Stops | undefined {
    if (addresses.length === 0) return undefined;
    const { kept } = this;
    const key = addresses.join();
    const stops = kept.get(key) ?? new Stops(image, addresses);
    kept.delete(key);
    kept.set(key, stops);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
    return stops;
  }
}
