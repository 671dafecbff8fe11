// An iterator's variables lie on the heap, and it mostly reads one just after writing it.
// An integer's way to a double, through memory and back takes as long as a dozen instructions, so it is kept in a local.
import { Format, SLOT_BYTES } from '../vm/format.ts';
import { hasTarget, operandsOf } from '../vm/operands.ts';
import { Op, loading, storing } from '../vm/ops.ts';
import { I32, get, set } from './instructions.ts';
import type { Site } from './site.ts';
import { type Value, isNarrow, withParts } from './values.ts';

/** Each holds any 32-bit integer whole. */
const FORMATS = [Format.Slot, Format.Int32];
/** These may write more than their operands. */
const WRITING = [Op.Call, Op.Native, Op.Copy, Op.Clear, Op.Share, Op.Lend];

const isStore = ({ op, transfer }: Site): boolean => op <= Op.IndexOpen && transfer < 0;

/** Whether what a store has written is still there after an instruction, behind the same pointer. */
function outlasts(store: Site, site: Site): boolean {
  if (WRITING.includes(site.op)) return false;
  if (!isStore(site))
    return operandsOf(site.image, site.pc).writes.every(
      (each) => each !== store.b && site.registers.region.isTemporary(each, site.pc),
    );
  const isWord = FORMATS.some((format) => storing(format) === site.transfer);
  const isBeside = site.op === Op.Access && site.b === store.b;
  return isWord && isBeside && Math.abs(site.immediate - store.immediate) >= SLOT_BYTES;
}

const readsBack = (store: Site, { op, b, immediate, transfer }: Site): boolean =>
  op === Op.Access &&
  b === store.b &&
  immediate === store.immediate &&
  FORMATS.some((format) => store.transfer === storing(format) && transfer === loading(format));

/** Pairs a region's loads with the stores that they are sure to read. */
export class Forwarding {
  private readonly storesByLoad = new Map<Site, Site>();
  /** For each store that is read back: its value, once that has been emitted. */
  private readonly values = new Map<Site, Value | undefined>();

  constructor(sites: readonly Site[]) {
    const labels = new Set(sites.filter(({ op }) => hasTarget(op)).map(({ immediate }) => immediate));
    let stores: Site[] = [];
    for (const site of sites) {
      if (labels.has(site.pc)) stores = [];
      const source = stores.find((store) => readsBack(store, site));
      if (source) {
        this.storesByLoad.set(site, source);
        this.values.set(source, undefined);
      }
      stores = stores.filter((store) => outlasts(store, site));
      if (site.op === Op.Access && isStore(site)) stores.push(site);
    }
  }

  /** What an instruction loads, if that is known. */
  loadedAt(site: Site): Value | undefined {
    const store = this.storesByLoad.get(site);
    return store && this.values.get(store);
  }

  /** To be called when an instruction has been emitted. */
  note(site: Site): void {
    const value = this.values.has(site) ? site.read(site.a) : undefined;
    if (value?.kind !== 'integer' || !isNarrow(value)) return;
    const local = site.body.local(`stored at ${site.pc}`, I32);
    site.body.emit(set(local, value.code));
    this.values.set(site, withParts(value, [get(local)]));
  }
}
