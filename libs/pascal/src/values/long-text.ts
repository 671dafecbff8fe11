import { compacted } from 'pc2005/base';
import { shared } from 'pc2005/machine';

const CHUNK = 256;
const CHUNKS_IN_PAGE = 256;

/** The chunks of a text that have been changed, by their numbers. It never changes itself. */
class Chunks {
  static readonly NONE = new Chunks([], -1, '');

  /** Edits mostly follow each other in one chunk, so the latest is kept apart, and they copy no page. */
  private constructor(
    private readonly pages: readonly (readonly (string | undefined)[] | undefined)[],
    private readonly latestNumber: number,
    private readonly latest: string,
  ) {}

  at(number: number): string | undefined {
    if (number === this.latestNumber) return this.latest;
    return this.pages[Math.floor(number / CHUNKS_IN_PAGE)]?.[number % CHUNKS_IN_PAGE];
  }

  with(number: number, chunk: string): Chunks {
    return new Chunks(number === this.latestNumber ? this.pages : this.allPages(), number, chunk);
  }

  /** In order. */
  forEach(visit: (chunk: string, number: number) => void): void {
    this.allPages().forEach((page, pageNumber) =>
      page?.forEach((chunk, number) => visit(chunk!, pageNumber * CHUNKS_IN_PAGE + number)),
    );
  }

  private allPages(): Chunks['pages'] {
    if (this === Chunks.NONE) return this.pages;
    const pages = this.pages.slice();
    const pageNumber = Math.floor(this.latestNumber / CHUNKS_IN_PAGE);
    const page = pages[pageNumber]?.slice() ?? [];
    page[this.latestNumber % CHUNKS_IN_PAGE] = this.latest;
    pages[pageNumber] = page;
    return pages;
  }
}

/**
 * A long string that is being edited: a head, a base with some chunks replaced, and a tail.
 * Each edit gives a new one in constant time, which shares the rest, so older values and snapshots stay true.
 */
export class LongText {
  private constructor(
    readonly length: number,
    private head: string,
    private base: string,
    private chunks: Chunks,
    private tail: string,
  ) {}

  static of(text: string | LongText): LongText {
    return typeof text === 'string' ? new LongText(text.length, '', text, Chunks.NONE, '') : text;
  }

  /** Whether `toString` has nothing to do. */
  get isJoined(): boolean {
    return this.base.length === this.length && this.chunks === Chunks.NONE && !this.head && !this.tail;
  }

  /** `position` counts from 0. */
  charCodeAt(position: number): number {
    const at = position - this.head.length;
    if (at < 0) return this.head.charCodeAt(position);
    if (at >= this.bodyLength) return this.tail.charCodeAt(at - this.bodyLength);
    const chunk = this.chunks.at(Math.floor(at / CHUNK));
    return chunk === undefined ? this.base.charCodeAt(at) : chunk.charCodeAt(at % CHUNK);
  }

  slice(start: number, end: number): string {
    const stop = Math.min(end, this.length);
    if (stop - start > CHUNK) return this.toString().slice(start, stop);
    let part = '';
    for (let at = start; at < stop; at++) part += String.fromCharCode(this.charCodeAt(at));
    return part;
  }

  replaced(position: number, character: string): LongText {
    const { length, head, base, chunks, tail, bodyLength } = this;
    const at = position - head.length;
    if (at < 0) return new LongText(length, overwritten(head, position, character), base, chunks, tail);
    if (at < bodyLength) return new LongText(length, head, base, this.chunksWith(at, character), tail);
    return new LongText(length, head, base, chunks, overwritten(tail, at - bodyLength, character));
  }

  appended(part: string): string | LongText {
    const { length, head, base, chunks, tail } = this;
    if (part.length > CHUNK) return this.toString() + part;
    if (tail.length + part.length <= CHUNK)
      return new LongText(length + part.length, head, base, chunks, tail + part);
    return new LongText(length + part.length, head, base, this.chunksWith(this.bodyLength, tail), part);
  }

  prepended(part: string): string | LongText {
    const { length, head, base, chunks, tail } = this;
    if (head.length + part.length > CHUNK) return part + this.toString();
    return new LongText(length + part.length, part + head, base, chunks, tail);
  }

  /** What is cut from the body stays behind its end, unseen, until that is the larger part. */
  shortened(length: number): string | LongText {
    const { head, base, chunks, tail, bodyLength } = this;
    if (length >= this.length) return this;
    if (length < head.length || length * 2 < base.length) return this.toString().slice(0, length);
    return new LongText(
      length,
      head,
      base,
      chunks,
      tail.slice(0, Math.max(length - head.length - bodyLength, 0)),
    );
  }

  /** The joined text becomes the base, so that asking again is free. Nothing can tell the difference. */
  toString(): string {
    if (this.isJoined) return this.base;
    let joined = compacted(this.head);
    let done = 0;
    this.chunks.forEach((chunk, number) => {
      joined += this.base.slice(done, number * CHUNK) + chunk;
      done = number * CHUNK + chunk.length;
    });
    const beforeTail = (joined + this.base.slice(done)).slice(0, this.length - this.tail.length);
    this.base = beforeTail + compacted(this.tail);
    this.head = '';
    this.tail = '';
    this.chunks = Chunks.NONE;
    return this.base;
  }

  private get bodyLength(): number {
    return this.length - this.head.length - this.tail.length;
  }

  /** The chunks after writing a text at a place in the body, or just past its end. */
  private chunksWith(position: number, text: string): Chunks {
    let { chunks } = this;
    for (let done = 0; done < text.length;) {
      const number = Math.floor((position + done) / CHUNK);
      const at = (position + done) % CHUNK;
      const piece = text.slice(done, done + CHUNK - at);
      const old = chunks.at(number) ?? this.base.slice(number * CHUNK, (number + 1) * CHUNK);
      chunks = chunks.with(number, compacted(overwritten(old, at, piece)));
      done += piece.length;
    }
    return chunks;
  }
}
shared(LongText.prototype);

function overwritten(text: string, at: number, piece: string): string {
  return text.slice(0, at) + piece + text.slice(at + piece.length);
}
