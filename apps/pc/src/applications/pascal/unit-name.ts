import { baseName } from 'pc2005/base';
import { stemOf } from 'pc2005/drive';

/** A unit must be named as its file is, so its heading follows the file to a new name. */
export function withUnitName(text: string, path: string, newPath: string): string {
  const [old, name] = [path, newPath].map((own) => stemOf(baseName(own)));
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) return text;
  return text.replace(/(?<=^[ \t]*unit\s+)[^\s;]+(?=\s*;)/im, (own) =>
    own.toLowerCase() === old.toLowerCase() ? name : own,
  );
}
