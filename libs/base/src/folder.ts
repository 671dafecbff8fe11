/** Where a program's sources and data come from. Paths are relative, and letter case does not matter. */
export interface Folder {
  read(path: string): Uint8Array | undefined;
  /** The names of the files in one of its folders; `''` is itself. */
  list?(folder: string): string[];
}
