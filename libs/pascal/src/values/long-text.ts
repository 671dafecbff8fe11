import { shared } from 'pc2005/machine';

const CHUNK = 256;
const CHUNKS_IN_PAGE = 256;

/** Changed chunks, by page. Where there is none, the text is as in the base. */
type Pages = readonly (readonly (string | undefined)[] | undefined)[];

/** Reading a character makes an engine copy a string that was built bit by bit into one compact piece. */
export function compacted(text: string): string {
  void text.charCodeAt(0);
  return text;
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
    private pages: Pages,
    private tail: string,
  ) {}

  static of(text: string | LongText): LongText {
    return typeof text === 'string' ? new LongText(text.length, '', text, [], '') : text;
  }

  /** `position` counts from 0. */
  charCodeAt(position: number): number {
    const at = position - this.head.length;
    if (at < 0) return this.head.charCodeAt(position);
    if (at >= this.bodyLength) return this.tail.charCodeAt(at - this.bodyLength);
    const chunk = changedChunk(this.pages, Math.floor(at / CHUNK));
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
    const { length, head, base, pages, tail, bodyLength } = this;
    const at = position - head.length;
    if (at < 0) return new LongText(length, overwritten(head, position, character), base, pages, tail);
    if (at < bodyLength) return new LongText(length, head, base, this.pagesWith(at, character), tail);
    return new LongText(length, head, base, pages, overwritten(tail, at - bodyLength, character));
  }

  appended(part: string): string | LongText {
    const { length, head, base, pages, tail } = this;
    if (part.length > CHUNK) return this.toString() + part;
    if (tail.length + part.length <= CHUNK)
      return new LongText(length + part.length, head, base, pages, tail + part);
    return new LongText(length + part.length, head, base, this.pagesWith(this.bodyLength, tail), part);
  }

  prepended(part: string): string | LongText {
    const { length, head, base, pages, tail } = this;
    if (head.length + part.length > CHUNK) return part + this.toString();
    return new LongText(length + part.length, part + head, base, pages, tail);
  }

  /** The joined text becomes the base, so that asking again is free. Nothing can tell the difference. */
  toString(): string {
    let joined = compacted(this.head);
    let done = 0;
    this.pages.forEach((page, pageNumber) =>
      page?.forEach((chunk, number) => {
        const start = (pageNumber * CHUNKS_IN_PAGE + number) * CHUNK;
        joined += this.base.slice(done, start) + chunk!;
        done = start + chunk!.length;
      }),
    );
    this.base = joined + this.base.slice(done) + compacted(this.tail);
    this.head = '';
    this.tail = '';
    this.pages = [];
    return this.base;
  }

  private get bodyLength(): number {
    return this.length - this.head.length - this.tail.length;
  }

  /** The pages after writing a text at a place in the body, or just past its end. */
  private pagesWith(position: number, text: string): Pages {
    const pages = this.pages.slice();
    for (let done = 0; done < text.length;) {
      const number = Math.floor((position + done) / CHUNK);
      const at = (position + done) % CHUNK;
      const piece = text.slice(done, done + CHUNK - at);
      const old = changedChunk(pages, number) ?? this.base.slice(number * CHUNK, (number + 1) * CHUNK);
      const pageNumber = Math.floor(number / CHUNKS_IN_PAGE);
      const page = pages[pageNumber]?.slice() ?? [];
      page[number % CHUNKS_IN_PAGE] = compacted(overwritten(old, at, piece));
      pages[pageNumber] = page;
      done += piece.length;
    }
    return pages;
  }
}
shared(LongText.prototype);

function changedChunk(pages: Pages, number: number): string | undefined {
  return pages[Math.floor(number / CHUNKS_IN_PAGE)]?.[number % CHUNKS_IN_PAGE];
}

function overwritten(text: string, at: number, piece: string): string {
  return text.slice(0, at) + piece + text.slice(at + piece.length);
}
