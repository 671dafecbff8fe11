// A call that only draws is paid for at once, and put into a queue for the host.
import type { NativeCall } from '../vm/image.ts';
import { shifted } from '../vm/operands.ts';
import { TICKS_PER_MICROSECOND } from '../vm/vm.ts';
import { arrayIn, requireRun } from './accesses.ts';
import { extremeOf } from './arithmetic.ts';
import { lookedUp } from './aside-shortcuts.ts';
import { beating, budgetAt } from './beats.ts';
import { kept, shiftedOut, toBounded } from './conversions.ts';
import { type Address, type Code, I32, ZERO, i32, when } from './instructions.ts';
import { Control, QUEUE, QUEUED_CALL, WORD_BYTES, control, further, inRam } from './memory-map.ts';
import { callHost } from './module.ts';
import { copyingNumbers } from './runs-of-bytes.ts';
import { type Shortcuts, argumentsOf } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, asReal, integer } from './values.ts';

const WORDS_IN_POINT = 2;
/** A figure with more is left to the host. */
const MOST_POINTS = 1024;

/** Each part must be cheap to read again. */
interface Arguments {
  readonly words: Code;
  /** What they add to the call's price. */
  readonly ticks: Code;
  readonly first: Code;
  storing(first: Address): Code;
}

function integersOf(site: Site, call: NativeCall): Arguments {
  const values = argumentsOf(site, call).map((value) => toBounded(site, value, INT32).code);
  return {
    words: i32.const(values.length),
    ticks: ZERO,
    first: values[0],
    storing: (first) => values.map((value, index) => i32.store(further(first, index * WORD_BYTES), value)),
  };
}

function pointsOf(site: Site, { args: [points, most] }: NativeCall, pointPrice: number): Arguments {
  const { body } = site;
  const address = arrayIn(site, points.operand);
  const least = extremeOf(site, '<', site.read(shifted(points.operand, 1)), site.read(most.operand));
  const count = toBounded(site, kept(site, least), { min: 0, max: MOST_POINTS }).code;
  const words = body.keep(I32, i32.mul(count, i32.const(WORDS_IN_POINT)));
  const bytes = body.keep(I32, i32.mul(words, i32.const(WORD_BYTES)));
  requireRun(site, address, bytes);
  return {
    words,
    ticks: i32.mul(count, i32.const(pointPrice * TICKS_PER_MICROSECOND)),
    first: count,
    storing: (first) =>
      copyingNumbers(site, first, inRam(address), { bytes, unit: WORDS_IN_POINT * WORD_BYTES }),
  };
}

function priceOf(site: Site, call: NativeCall, { first }: Arguments): Code {
  const { price = 0 } = call.meaning!.queueing!;
  if (typeof price === 'number') return i32.const(price * TICKS_PER_MICROSECOND);
  return i32.wrap(shiftedOut(lookedUp(site, call, [asReal(integer(first, INT32))])));
}

function pay(site: Site, price: Code): void {
  const { body } = site;
  const ticks = body.keep(I32, price);
  site.reserveComputed(ticks);
  body.emit(site.spending(ticks, Control.QueuedTicks));
  body.emit(when(ticks, beating(budgetAt(site))));
}

function enqueue(site: Site, { words, storing }: Arguments): void {
  const { body } = site;
  const used = control(Control.QueuedBytes);
  const bytes = i32.mul(i32.add(words, i32.const(QUEUED_CALL.args)), i32.const(WORD_BYTES));
  body.emit(
    when(i32.gt(i32.add(i32.load(used), bytes), i32.const(QUEUE.bytes)), callHost('makeQueuedCalls')),
  );
  const base = body.keep(I32, i32.load(used));
  const at = (word: number): Address => ({ base, offset: QUEUE.start + word * WORD_BYTES });
  body.emit(
    i32.store(at(QUEUED_CALL.native), i32.const(site.immediate)),
    i32.store(at(QUEUED_CALL.count), words),
    storing(at(QUEUED_CALL.args)),
    i32.store(used, i32.add(base, bytes)),
  );
}

export const QUEUED_SHORTCUTS: Shortcuts = {
  queued: (call) => (site) => {
    const { price, pointPrice } = call.meaning!.queueing!;
    const args = pointPrice ? pointsOf(site, call, pointPrice) : integersOf(site, call);
    if (price) pay(site, i32.add(priceOf(site, call, args), args.ticks));
    enqueue(site, args);
  },
};
