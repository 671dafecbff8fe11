import { isLinked } from '../ir/symbols.ts';
import { conventionOf } from '../vm/calling.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import type { Stop } from '../vm/interpreter.ts';
import { damaged } from '../vm/block-starts.ts';
import { FIELD, INSTRUCTION_SIZE, Op, opOf, slotOf } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import type { Vm } from '../vm/vm.ts';
import type { Compilation, Unit } from './compilation.ts';
import { Reason } from './exits.ts';
import { HostSide } from './host-side.ts';
import { FIRST_ROUTINE_ENTRY, LIBRARY_NAMES } from './library.ts';
import { libraryModule } from './library-module.ts';
import { Control, DECLINED, LEFT_OFF } from './memory-map.ts';
import { DECLINE_NAME } from './module.ts';
import { wordsOfArguments } from './passing.ts';
import type { Region } from './region.ts';

/** How much of the host's stack compiled calls may take. A deeper call starts anew from the interpreter. */
const STACK_BYTES = 2 ** 17;
/** A guard that fails after fewer ticks than this costs more than the code has saved. */
const EARLY_TICKS = 100;

interface Entry {
  readonly region: Region;
  /** For a routine: its frame's slots, with their shared words. */
  readonly passed: readonly (readonly [slot: number, word: Control])[];
  readonly run: (frame: number, budget: number, stackBytes: number) => number;
}

/** An edition of a compilation, as far as it has instances for one run. */
interface Links {
  readonly edition: number;
  /** For calls of the library, from one module to another, and through a variable. */
  readonly routines: WebAssembly.Table;
  readonly entries: Map<number, Entry>;
}

interface FailedGuard {
  readonly compilation: Compilation;
  readonly pc: number;
  /** The run's count before the interpreter did the instruction. */
  readonly exceptions: number;
}

/** Runs compiled code for one `Vm`, whose bytes it moves into a WebAssembly memory. It holds none of the run's state. */
export class Engine {
  private readonly host: HostSide;
  private readonly imports: WebAssembly.ModuleImports;
  private readonly library: WebAssembly.Exports;
  private readonly links = new WeakMap<Compilation, Links>();
  private failed?: FailedGuard;

  constructor(private readonly vm: Vm) {
    this.host = new HostSide(vm);
    this.imports = { ...this.host.imports() };
    this.library = this.instantiate(
      libraryModule(),
      new WebAssembly.Table({ element: 'anyfunc', initial: 0 }),
    );
    vm.ram.moveTo(this.host.shared);
  }

  /** It is not, if the host had no room for the memory. */
  get isUsable(): boolean {
    return this.vm.ram.space === this.host.shared;
  }

  /** For a place whose module has an instance already. */
  linked(compilation: Compilation, key: number): Entry | undefined {
    const links = this.links.get(compilation);
    return links?.edition === compilation.edition ? links.entries.get(key) : undefined;
  }

  /** Makes that instance, if the place has a module. */
  link(compilation: Compilation, key: number): Entry | undefined {
    const unit = compilation.unitFor(key);
    if (unit) this.addEntries(unit, this.linksFor(compilation));
    return this.linked(compilation, key);
  }

  /** Gives nothing if the interpreter is to go on. */
  run(compilation: Compilation, { region, passed, run }: Entry, budget: number): Stop | undefined {
    const { vm, host } = this;
    const { frame } = vm;
    if (this.failed) this.noteFailure(this.failed);
    for (const [slot, word] of passed) {
      const value = vm.ram.slots[frame + slot];
      if (value !== (value | 0)) return undefined;
      host.shared.words[word] = value;
    }
    host.begin(budget);
    host.shared.words[Control.Pc] = region.start;
    const left = untrapped(() => run(frame * SLOT_BYTES, budget, STACK_BYTES));
    if (host.stop) return host.stop;
    // The routine's last instruction is its return, which may have to leave a segment of the stack.
    if (left !== LEFT_OFF) host.take(region.end - INSTRUCTION_SIZE, frame, left);
    else this.takeOver(compilation, region.isRoutine ? frame : undefined, budget);
    vm.heap.collectIfDue();
    return undefined;
  }

  /** `firstFrame` is that of a routine that the run had just come into. */
  private takeOver(compilation: Compilation, firstFrame: number | undefined, budget: number): void {
    const { vm, host } = this;
    const { words } = host.shared;
    const { slots } = vm.ram;
    const own = words[Control.Frame] / SLOT_BYTES;
    if (words[Control.Exit] === DECLINED) {
      const call = slots[own + FRAME.returnTo] - INSTRUCTION_SIZE;
      if (own === firstFrame) return;
      host.take(call, slots[own + FRAME.caller], words[Control.Left]);
      return compilation.noteDeclined(slots[slotOf(vm.image.code[call + FIELD.b], vm.frame)]);
    }
    const { pc, frame, unpaid, reason } = compilation.exits.numbered(words[Control.Exit]);
    const left = words[Control.Left] - unpaid;
    host.take(pc, frame.complete(slots, own), left);
    if (reason === Reason.Guard && budget - left < EARLY_TICKS)
      this.failed = { compilation, pc, exceptions: vm.exceptions };
  }

  /** The host is no quicker at an instruction that raises an exception, unless it is a native that has been tried once already. */
  private noteFailure({ compilation, pc, exceptions }: FailedGuard): void {
    const { vm } = this;
    this.failed = undefined;
    if (exceptions === vm.exceptions || opOf(vm.image.code[pc]) === Op.Native) compilation.noteFailure(pc);
  }

  private instantiate(module: WebAssembly.Module, routines: WebAssembly.Table): WebAssembly.Exports {
    const { memory } = this.host.shared;
    return new WebAssembly.Instance(module, { host: this.imports, run: { memory, routines } }).exports;
  }

  private linksFor(compilation: Compilation): Links {
    const { edition } = compilation;
    if (this.links.get(compilation)?.edition !== edition) {
      const routines = new WebAssembly.Table(
        { element: 'anyfunc', initial: FIRST_ROUTINE_ENTRY + this.vm.image.routines.length + 1 },
        this.library[DECLINE_NAME],
      );
      LIBRARY_NAMES.forEach((_, index) => routines.set(index, this.library[index]));
      this.links.set(compilation, { edition, routines, entries: new Map() });
    }
    return this.links.get(compilation)!;
  }

  private addEntries({ module, regions }: Unit, { routines, entries }: Links): void {
    const exports = this.instantiate(module, routines);
    regions.forEach((region, index) => {
      const { key, routine, isRoutine } = region;
      if (entries.has(key)) return;
      const passed = isRoutine ? [...wordsOfArguments(conventionOf(routine), isLinked(routine))] : [];
      entries.set(key, {
        region,
        passed,
        run: exports[region.kind === 'rest' ? regions.length : index] as Entry['run'],
      });
      if (isRoutine) routines.set(FIRST_ROUTINE_ENTRY + routine.id, exports[index]);
    });
  }
}

/** Only an array whose length has been overwritten leads compiled code outside its memory. */
function untrapped(run: () => number): number {
  try {
    return run();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) damaged();
    throw error;
  }
}
