/** Tells a job when to yield. Libraries have no clock, so it counts the cost of the work instead. */
export class Pace {
  private done = 0;
  private sinceYield = 0;

  constructor(
    private readonly totalCost: number,
    private readonly stepCost: number,
  ) {}

  get progress(): number {
    return Math.min(1, this.done / this.totalCost);
  }

  /** Counts some work, and answers whether it is time to yield. */
  spend(cost: number): boolean {
    this.done += cost;
    this.sinceYield += cost;
    if (this.sinceYield < this.stepCost) return false;
    this.sinceYield = 0;
    return true;
  }
}
