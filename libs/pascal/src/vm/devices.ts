// The ports and the segments that a DOS animation uses by the million, which compiled code reaches without the host.
import { TICKS_PER_MS } from 'pc2005/machine';

export const VIDEO_PORT = { paletteWrite: 0x3c8, paletteData: 0x3c9, status: 0x3da } as const;
export const VIDEO_STATUS = { blanking: 0b0001, retrace: 0b1000 } as const;

/** The screen is drawn 70 times a second. */
export const FRAME_TICKS: number = Math.round((1000 * TICKS_PER_MS) / 70);
export const RETRACE_TICKS: number = TICKS_PER_MS / 2;
/** A program that polls the retrace moves the clock on by `status` too, so a frame takes it few polls. */
export const ACCESS_TICKS = { port: 10, status: 150, segment: 2 } as const;

/** A segment whose every address is its start's and the offset, and that does nothing when it is named. */
export interface PlainSegment {
  readonly segment: number;
  readonly start: number;
}

/** What compiled code is told of the hardware, and tells it afterwards. Making one changes nothing in a run. */
export interface Devices {
  /** Readings of the video status outside the retrace. */
  statusReads: number;
  /** The screen, if it is plain now, and the other segment that was named last. */
  readonly screen: PlainSegment | undefined;
  readonly recent: PlainSegment | undefined;
  /** Each write is a port's number, and then a byte. They are paid for already. */
  writePalette(writes: Int32Array): void;
}
