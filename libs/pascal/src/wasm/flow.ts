// WebAssembly has no `goto`: a jump forward leaves a block that ends at its target, and one back repeats a loop.
import { liveTemporaries } from '../vm/live-slots.ts';
import { hasTarget } from '../vm/operands.ts';
import { FIELD, opOf } from '../vm/ops.ts';
import { Reason } from './exits.ts';
import {
  BLOCK,
  type Code,
  END,
  I32,
  LOOP,
  branch,
  branchIf,
  get,
  giveBack,
  i32,
  set,
  when,
} from './instructions.ts';
import { callOnOwnFrame } from './module.ts';
import { type Region, addressesIn, isInside } from './region.ts';
import type { Registers } from './registers.ts';
import { type Standing, atLabel, narrowed } from './standing.ts';
import type { Surroundings } from './surroundings.ts';

/** An open block, which ends at its address, or an open loop, which starts there. */
interface Label {
  readonly address: number;
  readonly isLoop: boolean;
}

/** Stands for the function's own level, outside all loops. */
const OUTSIDE = -1;

/** Opens and closes a function's blocks and loops, and emits its jumps. */
export class Flow {
  /** Whether the code that is being emitted can be reached. */
  isReached = true;
  private readonly region: Region;
  private readonly open: Label[] = [];
  private readonly standings = new Map<number, Standing>();
  /** By address: the top of the innermost loop that it is in, other than as its top. */
  private readonly loopAround = new Map<number, number>();
  /** By a loop's top: where its blocks end, in order. */
  private readonly blockEnds = new Map<number, number[]>();
  /** By a loop's top: the addresses inside it that a `goto` outside it leads to. */
  private readonly sideEntries = new Map<number, Set<number>>();

  constructor(
    private readonly registers: Registers,
    private readonly surroundings: Surroundings,
  ) {
    const { region } = registers;
    const { code } = region.image;
    this.region = region;
    const addresses = addressesIn(region);
    const jumps = addresses.filter((pc) => hasTarget(opOf(code[pc])));
    const targets = new Set(jumps.map((pc) => code[pc + FIELD.immediate]));
    const tops = [OUTSIDE];
    this.blockEnds.set(OUTSIDE, []);
    for (const pc of addresses) {
      while (region.loops.get(tops.at(-1)!)! <= pc) tops.pop();
      this.loopAround.set(pc, tops.at(-1)!);
      if (targets.has(pc)) this.blockEnds.get(tops.at(-1)!)!.push(pc);
      if (!region.loops.has(pc)) continue;
      tops.push(pc);
      this.blockEnds.set(pc, []);
    }
  }

  begin(): void {
    this.openBlocks(OUTSIDE);
  }

  /** Comes to an address from the one before. */
  arrive(pc: number): void {
    const { registers, region, open } = this;
    const isLabel = this.standings.has(pc) || region.loops.has(pc);
    if (this.isReached && isLabel) this.conformTo(pc);
    const endsHere = ({ address, isLoop }: Label): boolean =>
      (isLoop ? region.loops.get(address) : address) === pc;
    while (open.length > 0 && endsHere(open.at(-1)!)) {
      open.pop();
      registers.body.emit(END);
    }
    if (this.standings.has(pc)) {
      this.isReached = true;
      registers.standing = this.standings.get(pc)!;
      registers.moveTo(pc);
    }
    if (region.loops.has(pc) && pc < region.end) this.openLoop(pc);
  }

  /** Ends the present instruction with a jump. */
  jump(target: number): void {
    this.registers.advanceTo(target);
    this.registers.body.emit(this.wayTo(target, 0));
    this.isReached = false;
  }

  /** Jumps if a condition holds, after `prepare`, and otherwise leaves the present instruction to be ended. */
  jumpIf(condition: Code, target: number, prepare?: () => void): void {
    const { registers } = this;
    const { body, pc } = registers;
    // Paying for both ways at once lets most jumps be a bare `br_if`.
    const unpaid = this.standings.get(target)?.unpaid;
    if (unpaid !== undefined) registers.pay(unpaid - this.region.ticksAt(pc));
    const { standing } = registers;
    const depth = this.depthOf(target);
    const before = body.capture(() => {
      prepare?.();
      registers.advanceTo(target);
      if (depth >= 0) this.conformTo(target);
    });
    body.emit(
      before.length === 0 && depth >= 0
        ? branchIf(condition, depth)
        : when(condition, before, this.wayTo(target, 1)),
    );
    registers.standing = standing;
    registers.pc = pc;
  }

  /** How many labels are inside the target's; -1 if it has no open one. */
  private depthOf(target: number): number {
    const index = this.open.findLastIndex(({ address }) => address === target);
    return index < 0 ? -1 : this.open.length - 1 - index;
  }

  private conformTo(target: number): void {
    const { registers, standings } = this;
    const label = standings.get(target);
    if (!label) return void standings.set(target, this.firstWayTo(target));
    registers.conform(label);
    const { reaches } = registers.standing;
    standings.set(
      target,
      narrowed(label, (operand, reach) => reaches.get(operand)! >= reach),
    );
  }

  private firstWayTo(target: number): Standing {
    const { registers } = this;
    const end = this.region.loops.get(target);
    if (end === undefined) return atLabel(registers.standing);
    // What a loop keeps is saved once, and not at each of its ways out.
    registers.saveAll();
    registers.pay();
    const { writes } = registers.survey.doingsIn({ start: target, end });
    return narrowed(atLabel(registers.standing), (operand) => !writes.has(operand));
  }

  /** `nesting` counts the `if`s that the jump is in. */
  private wayTo(target: number, nesting: number): Code {
    const { registers, region } = this;
    const { body } = registers;
    // A rest that starts inside a loop goes on in the one that starts at the loop's top.
    const onward = region.kind === 'rest' && target < region.start && this.surroundings.restFrom(target);
    if (onward) return [registers.settled(), giveBack(callOnOwnFrame(onward))];
    const tops = isInside(target, region) ? this.closedLoopsAround(target) : undefined;
    const isBare = (pc: number): boolean => liveTemporaries(region.image, pc).length === 0;
    if (!tops || (tops.length > 0 && ![target, ...tops].every(isBare)))
      return registers.leaving(Reason.Usual);
    const [first = target] = tops;
    return body.capture(() => {
      if (tops.length > 0) {
        this.sideEntries.set(first, (this.sideEntries.get(first) ?? new Set<number>()).add(target));
        body.emit(set(this.wanted, i32.const(target)));
      }
      this.conformTo(first);
      body.emit(branch(this.depthOf(first) + nesting));
    });
  }

  /** The tops of the loops that a jump would have to enter from the side, outermost first. */
  private closedLoopsAround(target: number): number[] {
    const tops: number[] = [];
    for (let inner = target; this.depthOf(inner) < 0; inner = tops[0])
      tops.unshift(this.loopAround.get(inner)!);
    return tops;
  }

  /** The local with the address that a jump into a loop is bound for, or 0. */
  private get wanted(): number {
    return this.registers.body.local('wanted', I32);
  }

  private openBlocks(top: number): void {
    for (const address of this.blockEnds.get(top)!.toReversed()) {
      this.open.push({ address, isLoop: false });
      this.registers.body.emit(BLOCK);
    }
  }

  private openLoop(top: number): void {
    const { registers } = this;
    const { body, standing } = registers;
    this.open.push({ address: top, isLoop: true });
    body.emit(LOOP);
    this.openBlocks(top);
    for (const target of this.sideEntries.get(top) ?? []) {
      const isWanted = i32.eq(get(this.wanted), i32.const(target));
      registers.moveTo(target);
      body.emit(when(isWanted, set(this.wanted, i32.const(0)), this.wayTo(target, 1)));
      registers.standing = standing;
      registers.moveTo(top);
    }
  }
}
