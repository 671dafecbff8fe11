import { Inflate, deflateSync } from 'fflate';
import {
  PhrasedError,
  concatBytes,
  decodeText,
  encodeText,
  fromBase64,
  problem,
  toBase64,
} from 'pc2005/base';
import { MAX_SCRIPT_BYTES } from './parse.ts';

export interface SharedMoment {
  readonly text: string;
  readonly position: number;
}

const VERSION = 1;
/** Deflate grows a thousandfold at most, so a piece this small cannot overshoot the limit by much. */
const PIECE_BYTES = 512;
const SHAPE = /^r\d+\.(\d+)\.([\w-]+)\.([\da-f]{8})$/;

/** FNV-1a. It shows accidents; it is no signature. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function inflateWithinLimit(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > MAX_SCRIPT_BYTES)
      throw problem('сценарий в ссылке больше 16 МБ', 'the script in this link is over the limit of 16 MB');
    pieces.push(piece);
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return concatBytes(pieces);
}

/** The URL fragment, without its `#`: version, position, the deflated script and a checksum of those. */
export function encodeLink({ text, position }: SharedMoment): string {
  const packed = toBase64(deflateSync(encodeText(text), { level: 9, mem: 12 }));
  const body = `r${VERSION}.${Math.round(position)}.${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return `${body}.${checksum(body)}`;
}

export function decodeLink(fragment: string): SharedMoment {
  if (parseInt(fragment.slice(1)) > VERSION) {
    throw problem('ссылка сделана более новой версией PC 2005', 'this link was made by a newer PC 2005');
  }
  const damaged = problem(
    'ссылка обрезана или изменена; попросите прислать её ещё раз',
    'this link is cut off or altered; ask for it again',
  );
  // Chats wrap long links and leave the sentence's punctuation on them.
  const link = fragment.replace(/%20|%0A|%0D|\s/gi, '').replace(/[.,;!)]{1,3}$/, '');
  const [, position, packed, sum] = SHAPE.exec(link) ?? [];
  if (!sum || sum !== checksum(link.slice(0, -sum.length - 1))) throw damaged;
  try {
    const bytes = inflateWithinLimit(fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/')));
    return { text: decodeText(bytes), position: Number(position) };
  } catch (error) {
    throw error instanceof PhrasedError ? error : damaged;
  }
}
