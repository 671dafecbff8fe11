import type { Routine } from '../ir/symbols.ts';
import type { Course } from '../vm/course.ts';
import { frameInfo } from '../vm/image.ts';
import { FIRST_COMPILED } from './module.ts';
import { Region } from './region.ts';
import type { Surroundings } from './surroundings.ts';
import type { Survey } from './survey.ts';

/** In instructions. Compiling holds up the run, so a module takes in no more than this beside its first region. */
const MOST_ADDED = 1000;
const MOST_INLINED = 600;
const LARGEST_INLINED = 80;
const DEEPEST_INLINED = 4;
/** A routine that has been called fewer times is called through the table, if at all. */
const LEAST_CALLS = 20;

/** Decides what goes into a module, as its functions are emitted. */
export class ModulePlan implements Surroundings {
  /** It grows as calls are met. */
  readonly regions: Region[];
  private added = 0;
  private inlined = 0;

  constructor(
    first: Region,
    readonly survey: Survey,
    readonly course: Course,
    readonly troublesome: ReadonlySet<number>,
  ) {
    this.regions = [first];
  }

  functionOf(routine: Routine): number | undefined {
    const known = this.regions.findIndex((region) => region.isRoutine && region.routine === routine);
    if (known >= 0) return FIRST_COMPILED + known;
    const region = this.affordable(routine);
    if (!region) return undefined;
    this.added += region.size;
    return FIRST_COMPILED + this.regions.push(region) - 1;
  }

  toInline(routine: Routine, depth: number): Region | undefined {
    const region = depth < DEEPEST_INLINED ? this.affordable(routine) : undefined;
    if (!region || region.size > LARGEST_INLINED || this.inlined + region.size > MOST_INLINED)
      return undefined;
    // A recursion is unrolled once.
    if (depth > 0 && this.survey.doingsOf(routine).callees.has(routine)) return undefined;
    this.added += region.size;
    this.inlined += region.size;
    return region;
  }

  private affordable(routine: Routine): Region | undefined {
    const { image } = this.survey;
    const entry = frameInfo(image, routine, 'entry');
    if (!entry || this.course.callsOf(entry) < LEAST_CALLS) return undefined;
    const region = new Region(image, entry, true);
    return this.added + region.size <= MOST_ADDED ? region : undefined;
  }
}
