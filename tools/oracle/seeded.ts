import { Random } from 'pc2005/machine';

/** Knuth's multiplier, which sends neighbouring seeds far apart. */
const SPREAD = 2654435761;

export function seededRandom(seed: number): Random {
  const random = new Random(Math.imul(seed + 1, SPREAD));
  random.Randomize();
  return random;
}
