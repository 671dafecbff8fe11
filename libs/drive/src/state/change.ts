/** Something that happened to a file unasked, which the user must be told. */
export type Notice =
  /** Two texts met at `path`. The one written in this tab is now at `copy`. */
  | { readonly kind: 'conflict'; readonly path: string; readonly copy: string }
  /** A file was deleted while it was being written, and the new text has been kept. */
  | { readonly kind: 'revived'; readonly path: string }
  /** A new file that a closing page could not store is here now. */
  | { readonly kind: 'recovered'; readonly path: string }
  /** A run that has no folder of its own on this disk was given this one. */
  | { readonly kind: 'new folder'; readonly path: string }
  /** A text no longer fits its file's encoding, and is now UTF-8 with a byte order mark. */
  | { readonly kind: 'widened'; readonly path: string; readonly from: string };

/** One step of the drive. With nothing in it, only what is stored and what is pending has changed. */
export interface Change {
  /** Every path where something came, went or changed. */
  readonly paths: ReadonlySet<string>;
  readonly touchesBin: boolean;
  /** This tab's text of the first id goes on under the second. */
  readonly forks: ReadonlyMap<string, string>;
  readonly notices: readonly Notice[];
}
