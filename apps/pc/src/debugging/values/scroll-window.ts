/** Browsers cut off boxes longer than some 17 million pixels, so a very long array scrolls in smaller steps. */
const LONGEST_TRACK_EM = 200_000;
/** How many cells stay in sight beyond the one that is followed. */
const MARGIN = 1;

/** The stretch of a long row, or of a column, that is in sight. */
export class ScrollWindow {
  first = 0;
  size = 0;
  private count = 0;

  /** How many cells are out of sight. */
  get excess(): number {
    return this.count - this.size;
  }

  get places(): number[] {
    return Array.from({ length: this.size }, (_, index) => this.first + index);
  }

  resize(count: number, room: number): void {
    this.count = count;
    this.size = Math.min(count, Math.max(Math.floor(room), 1));
    this.moveTo(this.first);
  }

  /** A near cell is brought just into sight, and a far one into the middle. */
  reveal(place: number): void {
    const { first, size } = this;
    const margin = size > 2 * MARGIN ? MARGIN : 0;
    const isNear = place >= first - size && place < first + 2 * size;
    if (isNear) this.moveTo(Math.min(Math.max(first, place + margin + 1 - size), place - margin));
    else this.centre(place);
  }

  centre(place: number): void {
    this.moveTo(place - Math.floor(this.size / 2));
  }

  /** How far along it is, from 0 to 1. */
  get share(): number {
    return this.excess > 0 ? this.first / this.excess : 0;
  }

  set share(share: number) {
    this.moveTo(Math.round(share * this.excess));
  }

  /** The length to scroll through, for cells of a size. */
  trackEm(cellEm: number): number {
    return Math.min(this.excess * cellEm, LONGEST_TRACK_EM);
  }

  private moveTo(first: number): void {
    this.first = Math.min(Math.max(first, 0), this.excess);
  }
}
