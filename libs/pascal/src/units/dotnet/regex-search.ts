// A search that goes on a few steps at a time, so that no pattern can keep the host from stopping a program.
import { fault } from '../../values/faults.ts';
import type { Instruction, RegexProgram } from './regex-program.ts';

export const UNSET = -1;

/** An entry of the trail is one of these and three numbers. */
const CHOICE = 0;
const UNDO = 1;
const CUT = 2;
const ENTRY = 4;
const MAX_ENTRIES = 4_000_000;
const FIRST_ENTRIES = 64;
/** An anchored pattern's attempt past the text's start: saving the place, failing, undoing, and moving on. */
const STEPS_IN_VAIN = 4;

/** Its state is plain data, as all of a run's is. */
export class Search {
  registers: number[] = [];
  isFound = false;
  /** Those taken since `advance` began. */
  steps = 0;
  /** What to do on failure: choices to return to, and registers to restore. */
  private trail = new Int32Array(FIRST_ENTRIES * ENTRY);
  private height = 0;
  /** The choices above this height are being dropped. */
  private cutTo = Infinity;
  private start = 0;
  private place = 0;
  private next = 0;
  private isFailing = false;
  /** Where the `run` that is under way began. */
  private runStart = UNSET;

  get heldBytes(): number {
    return this.trail.byteLength;
  }

  begin({ registerCount }: RegexProgram, from: number): void {
    if (this.trail.length > FIRST_ENTRIES * ENTRY) this.trail = new Int32Array(FIRST_ENTRIES * ENTRY);
    if (this.registers.length !== registerCount) this.registers = new Array<number>(registerCount);
    for (let register = 0; register < registerCount; register++) this.registers[register] = UNSET;
    this.isFound = false;
    this.height = 0;
    this.attemptAt(from);
  }

  /** Tells whether the search has ended. */
  advance({ code, isAnchored }: RegexProgram, text: string, mostSteps: number): boolean {
    for (this.steps = 0; this.steps < mostSteps; this.steps++) {
      if (this.isFound || this.start > text.length) return true;
      if (!this.isFailing) this.isFailing = !this.perform(code[this.next++], text);
      else if (this.height > 0) this.backtrack();
      else this.attemptAt(this.start + 1 + (isAnchored ? this.skipVainAttempts(text, mostSteps) : 0));
    }
    return false;
  }

  /** They are only counted. Gives how many there were. */
  private skipVainAttempts(text: string, mostSteps: number): number {
    const count = Math.min(
      text.length - this.start,
      Math.floor((mostSteps - 1 - this.steps) / STEPS_IN_VAIN),
    );
    this.steps += count * STEPS_IN_VAIN;
    return count;
  }

  private attemptAt(start: number): void {
    this.start = this.place = start;
    this.next = 0;
    this.isFailing = false;
    this.cutTo = Infinity;
    this.runStart = UNSET;
  }

  private push(kind: number, first: number, second = 0, third = 0): void {
    if (this.height === this.trail.length) this.grow();
    const { trail, height } = this;
    trail[height] = kind;
    trail[height + 1] = first;
    trail[height + 2] = second;
    trail[height + 3] = third;
    this.height += ENTRY;
  }

  private grow(): void {
    if (this.height >= MAX_ENTRIES * ENTRY)
      fault(
        undefined,
        `регулярному выражению нужно больше ${MAX_ENTRIES} точек возврата`,
        `a regular expression is limited to ${MAX_ENTRIES} points of return`,
      );
    const larger = new Int32Array(Math.min(this.height * 2, MAX_ENTRIES * ENTRY));
    larger.set(this.trail);
    this.trail = larger;
  }

  private set(register: number, value: number): void {
    this.push(UNDO, register, this.registers[register]);
    this.registers[register] = value;
  }

  /** A choice is an instruction, and the places to try it at: from the last down to the first. */
  private backtrack(): void {
    const { trail } = this;
    const top = (this.height -= ENTRY);
    if (trail[top] === UNDO) this.registers[trail[top + 1]] = trail[top + 2];
    else if (trail[top] === CUT) this.cutTo = Math.min(this.cutTo, trail[top + 1]);
    else if (top < this.cutTo) {
      this.next = trail[top + 1];
      this.place = trail[top + 3]--;
      if (this.place > trail[top + 2]) this.height += ENTRY;
      this.isFailing = false;
      this.cutTo = Infinity;
    }
  }

  /** Tells whether it has succeeded. */
  private perform(instruction: Instruction, text: string): boolean {
    const { place, registers } = this;
    switch (instruction.op) {
      case 'character': {
        const at = instruction.direction > 0 ? place : place - 1;
        this.place += instruction.direction;
        return at >= 0 && at < text.length && instruction.test(text.charCodeAt(at));
      }
      case 'run':
        this.run(place < text.length && instruction.test(text.charCodeAt(place)));
        break;
      case 'anchor':
        return instruction.test(text, place);
      case 'again':
        return this.again(instruction, text);
      case 'try':
        this.push(CHOICE, instruction.target, place, place);
        break;
      case 'defer':
        this.push(CHOICE, this.next, place, place);
        this.next = instruction.target;
        break;
      case 'jump':
        this.next = instruction.target;
        break;
      case 'stall':
        if (registers[instruction.register] === place) this.next = instruction.target;
        break;
      case 'save':
        this.set(instruction.register, place);
        break;
      case 'restore':
        this.place = registers[instruction.register];
        break;
      case 'close':
        this.set(instruction.register, Math.min(registers[instruction.opening], place));
        this.set(instruction.register + 1, Math.max(registers[instruction.opening], place));
        break;
      case 'mark':
        this.set(instruction.register, this.height);
        break;
      case 'cut':
        this.push(CUT, registers[instruction.register]);
        break;
      case 'accept':
        this.isFound = true;
        break;
      case 'fail':
        return false;
    }
    return true;
  }

  private run(goesOn: boolean): void {
    if (this.runStart === UNSET) this.runStart = this.place;
    if (goesOn) {
      this.place++;
      this.next--;
      return;
    }
    if (this.place > this.runStart) this.push(CHOICE, this.next, this.runStart, this.place - 1);
    this.runStart = UNSET;
  }

  private again({ register, ignoresCase, direction }: Instruction & { op: 'again' }, text: string): boolean {
    const start = this.registers[register];
    const length = this.registers[register + 1] - start;
    const from = direction > 0 ? this.place : this.place - length;
    if (start === UNSET || from < 0 || from + length > text.length) return false;
    this.place += length * direction;
    this.steps += length;
    const earlier = text.slice(start, start + length);
    const here = text.slice(from, from + length);
    return ignoresCase ? earlier.toLowerCase() === here.toLowerCase() : earlier === here;
  }
}
