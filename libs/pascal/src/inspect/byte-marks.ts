const PAGE = 4096;

/** A number for each byte of memory, 0 at first. A page that is all one number takes no room. */
export class ByteMarks {
  private readonly pages: (Int32Array | number | undefined)[] = [];

  at(address: number): number {
    const page = this.pages[Math.floor(address / PAGE)] ?? 0;
    return typeof page === 'number' ? page : page[address % PAGE];
  }

  fill(address: number, count: number, mark: number): void {
    for (let at = address, end = address + count; at < end;) {
      const number = Math.floor(at / PAGE);
      const start = at % PAGE;
      const stop = Math.min(start + end - at, PAGE);
      if (stop - start === PAGE) this.pages[number] = mark;
      else {
        const page = this.spelledOut(number);
        for (let place = start; place < stop; place++) page[place] = mark;
      }
      at += stop - start;
    }
  }

  private spelledOut(number: number): Int32Array {
    const page = this.pages[number] ?? 0;
    return typeof page === 'number' ? (this.pages[number] = new Int32Array(PAGE).fill(page)) : page;
  }
}
