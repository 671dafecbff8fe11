// `Mem`, the palette's ports and the wait for the retrace, on the words of `device-words.ts`.
import { ACCESS_TICKS, FRAME_TICKS, RETRACE_TICKS, VIDEO_PORT, VIDEO_STATUS } from '../vm/devices.ts';
import type { NativeCall } from '../vm/image.ts';
import { beating, reserved } from './beats.ts';
import { toBounded } from './conversions.ts';
import { DeviceWord, MOST_WRITES } from './device-words.ts';
import { BYTE } from './formats.ts';
import { type Address, type Code, I32, i32, select } from './instructions.ts';
import { DEVICE_WORDS, WORD_BYTES } from './memory-map.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, integer } from './values.ts';

const WORD = { min: 0, max: 0xffff };
const BYTE_BITS = 8;

const at = (word: DeviceWord, base: Code = i32.const(0)): Address => ({
  base,
  offset: DEVICE_WORDS.start + word * WORD_BYTES,
});
const loaded = (word: DeviceWord): Code => i32.load(at(word));

const portOf = ({ args: [{ operand }] }: NativeCall, { registers }: Site): unknown =>
  registers.survey.constantAt(operand);

const usingPort = (site: Site, left: Code, ticks: number): Code => [
  site.spending(i32.const(ticks)),
  beating(left),
];

function readStatus(site: Site): void {
  const { body } = site;
  const ticks = ACCESS_TICKS.port + ACCESS_TICKS.status;
  const left = reserved(site, ticks);
  const now = i32.sub(i32.add(loaded(DeviceWord.FrameClock), i32.const(ticks)), left);
  const isShowing = body.keep(I32, i32.geU(i32.remU(now, i32.const(FRAME_TICKS)), i32.const(RETRACE_TICKS)));
  const reads = body.keep(I32, loaded(DeviceWord.StatusReads));
  const { blanking, retrace } = VIDEO_STATUS;
  const status = select(isShowing, i32.and(reads, i32.const(blanking)), i32.const(retrace | blanking));
  site.give(integer(status, { min: 0, max: retrace | blanking }));
  body.emit(usingPort(site, left, ticks), i32.store(at(DeviceWord.StatusReads), i32.add(reads, isShowing)));
}

const readPort: Shortcut = (call, site) =>
  portOf(call, site) === VIDEO_PORT.status ? readStatus : undefined;

const writePort: Shortcut = (call, site) => {
  const port = portOf(call, site);
  if (port !== VIDEO_PORT.paletteWrite && port !== VIDEO_PORT.paletteData) return undefined;
  return (site) => {
    const value = toBounded(site, argumentsOf(site, call)[1], BYTE);
    const count = site.body.keep(I32, loaded(DeviceWord.WriteCount));
    site.guard(i32.geU(count, i32.const(MOST_WRITES)));
    const left = reserved(site, ACCESS_TICKS.port);
    site.body.emit(
      usingPort(site, left, ACCESS_TICKS.port),
      i32.store(
        at(DeviceWord.Writes, i32.mul(count, i32.const(WORD_BYTES))),
        i32.or(i32.const(port << BYTE_BITS), value.code),
      ),
      i32.store(at(DeviceWord.WriteCount), i32.add(count, i32.const(1))),
    );
  };
};

const segmentAddress: Shortcut = (call) => (site) => {
  const [segment, offset] = argumentsOf(site, call).map((each) => toBounded(site, each, WORD).code);
  const isScreen = site.body.keep(I32, i32.eq(segment, loaded(DeviceWord.ScreenSegment)));
  site.guard(i32.eqz(i32.or(isScreen, i32.eq(segment, loaded(DeviceWord.RecentSegment)))));
  site.reserve(ACCESS_TICKS.segment);
  const start = select(isScreen, loaded(DeviceWord.ScreenSegment + 1), loaded(DeviceWord.RecentSegment + 1));
  site.give(integer(i32.add(start, offset), INT32));
  site.body.emit(site.spending(i32.const(ACCESS_TICKS.segment)));
};

export const DEVICE_SHORTCUTS: Shortcuts = { readPort, writePort, segmentAddress };
