/** A program's wish that the user choose a file anywhere on the disk. The host answers by typing its name. */
export interface FileRequest {
  readonly saves: boolean;
  /** What the program would call the file. */
  readonly name: string;
  /** The kinds of files, the chosen one first, with masks such as `*.bmp;*.jpg`. */
  readonly kinds: readonly { readonly label: string; readonly masks: string }[];
}

/** A program reaches only its own folder, so a file chosen elsewhere appears to it under this one. */
export const LENT_FOLDER = 'Drive C';
