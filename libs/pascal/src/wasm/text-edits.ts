// Replacing or appending one character makes no string, only a note of how it differs from its source.
// The source's copy goes over to it and is changed in place, so a loop of edits and reads never needs the host.
import type { TypeOf } from '../ir/types.ts';
import { SHORT_TEXT } from '../values/text.ts';
import { Op } from '../vm/ops.ts';
import { CHARGED_TEXT } from '../vm/vm.ts';
import { toBounded } from './conversions.ts';
import { computedText } from './handles.ts';
import { type Code, F64, I32, choose, f64, i32, select, when } from './instructions.ts';
import { giveLogged, logged, pastCodes } from './logged-texts.ts';
import { CODE_BYTES, Control, EDIT_CODE_BITS, TEXT_COPIES, control } from './memory-map.ts';
import { askHost } from './module.ts';
import { computedOnHost } from './pure-calls.ts';
import type { Registers } from './registers.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Emitter, Site } from './site.ts';
import { type Line, lengthIn, lineOf, plainCodes } from './texts.ts';
import { INT32 } from './values.ts';

/** What replacing a character may cost. */
const MOST_TICKS = SHORT_TEXT / CHARGED_TEXT;

const ZERO = i32.const(0);
const ONE = i32.const(1);

interface Edit {
  readonly source: Line;
  readonly length: Code;
  readonly index: Code;
  readonly code: Code;
  /** Whether the source's copy can serve, and where that starts. */
  readonly takesCopy: Code;
  readonly address: Code;
}

const isAtMost = (value: Code, most: number): Code => i32.leU(value, i32.const(most));

function noted(site: Site, { source, length, index, code, takesCopy, address }: Edit): Code {
  const copied = site.body.keep(I32, select(takesCopy, length, ZERO));
  site.body.emit(
    when(
      copied,
      i32.store16({ base: pastCodes(address, i32.sub(index, ONE)), offset: 0 }, code),
      source.write({ copied: ZERO }),
    ),
  );
  const change = i32.or(i32.shl(index, i32.const(EDIT_CODE_BITS)), code);
  return logged(site, { source: source.text, change, length, address, copied, spent: source.word('spent') });
}

const appendCharacter: Emitter = (site) => {
  const { body } = site;
  const code = toBounded(site, site.read(site.c), INT32).code;
  const source = lineOf(site, site.b);
  const before = body.keep(I32, lengthIn(source));
  const suits = i32.and(isAtMost(before, SHORT_TEXT - 1), isAtMost(code, plainCodes(site).max));
  const append = (): Code => {
    const length = body.keep(I32, i32.add(before, ONE));
    const free = body.keep(I32, i32.load(control(Control.FreeCopies)));
    const address = body.keep(I32, select(before, source.word('address'), free));
    const isLastCopy = i32.and(
      i32.eq(source.word('copied'), before),
      i32.eq(pastCodes(address, before), free),
    );
    const takesCopy = body.keep(I32, i32.and(isLastCopy, isAtMost(free, TEXT_COPIES.end - CODE_BYTES)));
    body.emit(i32.store(control(Control.FreeCopies), pastCodes(free, takesCopy)));
    return noted(site, { source, length, index: length, code, takesCopy, address });
  };
  giveLogged(site, suits, append, () => f64.fromI32(askHost('appendCharacter', source.text, code)));
};

/** Work on a string costs a tick for each whole `CHARGED_TEXT`. Where that is a part of a routine's charge, the host sees to it. */
function longestAt({ region }: Registers): number {
  const { inLibrary, node } = region.routine;
  return inLibrary && !node?.name.switches.lazy ? CHARGED_TEXT - 1 : SHORT_TEXT;
}

const replaceCharacter: Shortcut = (call) => (site) => {
  const { body, registers } = site;
  const [text, ...numbers] = call.args.map(({ operand }) => operand);
  const [index, code] = numbers.map((operand) => toBounded(site, site.read(operand), INT32).code);
  const byHost = computedOnHost(site, call);
  site.reserve(MOST_TICKS);
  const source = lineOf(site, text);
  const length = body.keep(I32, lengthIn(source));
  const isInside = i32.ltU(i32.sub(index, ONE), length);
  const suits = i32.and(
    isInside,
    i32.and(isAtMost(length, longestAt(registers)), isAtMost(code, plainCodes(site).max)),
  );
  const replace = (): Code => {
    const ticks = body.keep(I32, i32.divU(length, i32.const(CHARGED_TEXT)));
    body.emit(site.spending(ticks));
    const takesCopy = i32.eq(source.word('copied'), length);
    return noted(site, { source, length, index, code, takesCopy, address: source.word('address') });
  };
  giveLogged(site, suits, replace, () => byHost);
};

/** Each store into a short string cuts it, and most fit. */
const toCapacity: Shortcut = (call) => (site) => {
  const { body, registers } = site;
  const capacity = (call.meaning!.subject as TypeOf<'string'>).capacity!;
  const byHost = computedOnHost(site, call);
  site.reserve(Math.floor(capacity / CHARGED_TEXT));
  const source = lineOf(site, call.args[0].operand);
  const length = body.keep(I32, lengthIn(source));
  const fits = isAtMost(length, Math.min(capacity, longestAt(registers)));
  const same = [site.spending(i32.divU(length, i32.const(CHARGED_TEXT))), f64.fromI32(source.text)];
  site.give(computedText(site, choose(F64, fits, same, byHost)));
};

export const TEXT_EDITS: Partial<Record<Op, Emitter>> = { [Op.AppendCharacter]: appendCharacter };
export const TEXT_EDIT_SHORTCUTS: Shortcuts = { replaceCharacter, toCapacity };
