// A library routine states its cost, and each round of its loops pays a part, as `Vm.charge` and `Vm.payRound` do.
import { type Address, type Code, F64, I32, f64, i32, when } from './instructions.ts';
import { shiftedOut } from './conversions.ts';
import { Reason } from './exits.ts';
import { CHARGES, Control, addTo, control } from './memory-map.ts';
import { type Shortcuts, argumentsOf } from './shortcut.ts';
import type { Emitter } from './site.ts';
import { asReal } from './values.ts';

const at = (offset: number): Address => ({ base: i32.const(0), offset });
const owed = (): Code => f64.load(at(CHARGES.owed));

/** A round with a price of its own is paid for as a statement is. */
export const payRound: Emitter = (site) => {
  const { body, registers, immediate } = site;
  if (immediate > 0) return body.emit(addTo(Control.Rounds, immediate));
  const paid = body.keep(F64, f64.min(owed(), f64.load(at(CHARGES.roundPrice))));
  const spare = f64.max(f64.fromI32(registers.spareTicks()), f64.const(0));
  body.emit(when(f64.gt(paid, spare), registers.leaving(Reason.Usual)));
  body.emit(f64.store(at(CHARGES.owed), f64.sub(owed(), paid)));
  body.emit(site.spending(body.keep(I32, i32.wrap(shiftedOut(paid)))));
};

export const ROUND_SHORTCUTS: Shortcuts = {
  charge: (call) => (site) => {
    const [rounds, price] = argumentsOf(site, call).map(asReal);
    const cost = f64.mul(f64.max(f64.floor(rounds), f64.const(0)), price);
    const charging = [
      f64.store(at(CHARGES.owed), f64.add(owed(), cost)),
      f64.store(at(CHARGES.roundPrice), price),
    ];
    site.body.emit(when(i32.load(control(Control.HasSecondRules)), charging));
  },
};
