import type { Routine } from '../ir/symbols.ts';
import { type Course, type Hot, keyOf } from '../vm/course.ts';
import { frameInfo } from '../vm/image.ts';
import type { Exits } from './exits.ts';
import { FIRST_COMPILED } from './module.ts';
import { Region, addressesIn, stretchOf } from './region.ts';
import type { Common, Surroundings } from './surroundings.ts';
import type { Survey } from './survey.ts';

/** In instructions. Compiling holds up the run, so a module takes in no more than this beside its first region. */
const MOST_ADDED = 2500;
const MOST_INLINED = 600;
const LARGEST_INLINED = 80;
/** Such a routine makes little more code inlined than a call of it does. */
const AS_SMALL_AS_CALL = 16;
const DEEPEST_INLINED = 8;
/** In slots. A function starts only if the stack has room for all its inlined frames, whether or not it comes to them. */
const LARGEST_INLINED_FRAME = 128;
/** A routine that has been called fewer times is called through the table, if at all. */
const LEAST_CALLS = 20;

/** Decides what goes into a module, as its functions are emitted. */
export class ModulePlan implements Surroundings {
  readonly survey: Survey;
  readonly course: Course;
  readonly exits: Exits;
  readonly troublesome: ReadonlySet<number>;
  readonly hasLargeIntegers: boolean;
  readonly hasUpperBytes: boolean;
  /** It grows as calls are met. */
  readonly regions: Region[];
  readonly inlined: Region[] = [];
  private added = 0;
  private hasUnknownCallee = false;

  constructor(
    first: Region,
    common: Common,
    private readonly isCompiled: (key: number) => boolean,
    recurring: Iterable<Routine>,
  ) {
    this.survey = common.survey;
    this.course = common.course;
    this.exits = common.exits;
    this.troublesome = common.troublesome;
    this.hasLargeIntegers = common.hasLargeIntegers;
    this.hasUpperBytes = common.hasUpperBytes;
    this.regions = [first];
    if (first.kind === 'rest') for (const routine of recurring) this.addRestsOf(routine);
  }

  private get inlinedSize(): number {
    return this.inlined.reduce((sum, { size }) => sum + size, 0);
  }

  functionOf(routine: Routine): number | undefined {
    const entry = frameInfo(this.survey.image, routine, 'entry');
    const own = this.known(entry, 'routine');
    // A call through the table costs less than compiling a routine again would ever save.
    return (
      own ??
      (this.isCompiled(keyOf(entry, 'routine')) ? undefined : this.add(this.within(this.used(routine))))
    );
  }

  noteUnknownCallee(): void {
    if (this.hasUnknownCallee) return;
    this.hasUnknownCallee = true;
    const { image } = this.survey;
    for (const routine of image.routines)
      if (this.course.heatOf(frameInfo(image, routine, 'entry'), 'turns') >= LEAST_CALLS)
        this.functionOf(routine);
  }

  restFrom(pc: number): number | undefined {
    return this.known(pc, 'rest') ?? this.add(this.within(new Region(this.survey.image, pc, 'rest')));
  }

  toInline(routine: Routine, depth: number): Region | undefined {
    // A routine's rests repeat each other, and would each have their own copy.
    const region =
      depth < DEEPEST_INLINED && this.regions[0].kind !== 'rest' ? this.used(routine) : undefined;
    if (!region || !this.hasRoomToInline(region)) return undefined;
    if (frameInfo(this.survey.image, routine, 'size') > LARGEST_INLINED_FRAME) return undefined;
    // A recursion is unrolled once.
    if (depth > 0 && this.survey.doingsOf(routine).callees.has(routine)) return undefined;
    this.added += region.size;
    this.inlined.push(region);
    return region;
  }

  private hasRoomToInline({ size }: Region): boolean {
    if (size <= AS_SMALL_AS_CALL) return this.added + size <= 2 * MOST_ADDED;
    return (
      size <= LARGEST_INLINED && this.inlinedSize + size <= MOST_INLINED && this.added + size <= MOST_ADDED
    );
  }

  private used(routine: Routine): Region | undefined {
    const { image } = this.survey;
    const entry = frameInfo(image, routine, 'entry');
    const isUsed = entry > 0 && this.course.heatOf(entry, 'routine') >= LEAST_CALLS;
    return isUsed ? new Region(image, entry, 'routine') : undefined;
  }

  private within(region: Region | undefined): Region | undefined {
    return region && this.added + region.size <= MOST_ADDED ? region : undefined;
  }

  private known(pc: number, hot: Hot): number | undefined {
    const index = this.regions.findIndex(({ key }) => key === keyOf(pc, hot));
    return index >= 0 ? FIRST_COMPILED + index : undefined;
  }

  private add(region: Region | undefined): number | undefined {
    if (!region) return undefined;
    this.added += region.size;
    return FIRST_COMPILED + this.regions.push(region) - 1;
  }

  /** A recursion returns to its calls by turns. */
  private addRestsOf(routine: Routine): void {
    for (const pc of addressesIn(stretchOf(this.survey.image, routine)))
      if (this.course.heatOf(pc, 'rest') >= LEAST_CALLS) this.restFrom(pc);
  }
}
