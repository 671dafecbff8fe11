const JOINED_PART = 64 * 1024;
const SHORTEST_OWN_PART = 4 * 1024;

/** A file as a list of parts. Short ones are joined, since a Blob is slow to take many; long ones are not copied. */
export class PartList {
  size = 0;
  private readonly parts: Uint8Array[] = [];
  private readonly pending = new Uint8Array(JOINED_PART);
  private pendingSize = 0;

  add(part: Uint8Array): void {
    this.size += part.length;
    if (part.length >= SHORTEST_OWN_PART) {
      this.flush();
      this.parts.push(part);
      return;
    }
    if (this.pendingSize + part.length > JOINED_PART) this.flush();
    this.pending.set(part, this.pendingSize);
    this.pendingSize += part.length;
  }

  addAll(parts: readonly Uint8Array[]): void {
    for (const part of parts) this.add(part);
  }

  finish(): Uint8Array[] {
    this.flush();
    return this.parts;
  }

  private flush(): void {
    if (this.pendingSize > 0) this.parts.push(this.pending.slice(0, this.pendingSize));
    this.pendingSize = 0;
  }
}
