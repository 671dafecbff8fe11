/** Where a program's sources and data come from. Paths are relative, and letter case does not matter. */
export interface Folder {
  read(path: string): Uint8Array | undefined;
}
