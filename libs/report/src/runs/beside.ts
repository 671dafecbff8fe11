// The recordings and inputs that lie in a project's folder and are meant for it.
import { type Folder, baseName, extensionOf, looksLikeUnit } from 'pc2005/base';
import { isPascal, parseScript } from 'pc2005/programs';
import { type Script, ScriptError, scriptText } from 'pc2005/session';

const stemOf = (name: string): string => name.slice(0, name.length - extensionOf(name).length).toLowerCase();
/** So that `2.in` comes before `10.in`. It is given stems, so that `Sum.in` comes before `Sum-2.in`. */
const BY_NUMBER = new Intl.Collator('en', { numeric: true });

/** It may leave its `program` line out. Throws a `ScriptError` at the first fault. */
export function readRecording(bytes: Uint8Array, main: string): Script {
  return parseScript(scriptText(bytes), main);
}

export const isRecordingOf = ({ program }: Script, main: string): boolean =>
  baseName(program).toLowerCase() === main.toLowerCase();

/** `Sum2.in` is for `Sum2.pas` if there is one, else for `Sum.pas`. A name that is no program's is for a lone program. */
function ownerOf(name: string, programs: readonly string[]): string | undefined {
  const stem = stemOf(name);
  const isNamedFor = (program: string): boolean =>
    stem.startsWith(stemOf(program)) && !/^\p{L}/u.test(stem.slice(stemOf(program).length));
  const [longest] = programs.filter(isNamedFor).sort((a, b) => stemOf(b).length - stemOf(a).length);
  return longest ?? (programs.length === 1 ? programs[0] : undefined);
}

/** The names of its `.keys` and `.in` files. A damaged recording is among them if its name says so. */
export function runsBeside(main: string, folder: Folder): { recordings: string[]; inputs: string[] } {
  const names = (folder.list?.('') ?? []).toSorted((a, b) => BY_NUMBER.compare(stemOf(a), stemOf(b)));
  const bytesOf = (name: string): Uint8Array => folder.read(name) ?? new Uint8Array();
  const others = names.filter((name) => isPascal(name) && name.toLowerCase() !== main.toLowerCase());
  const programs = [main, ...others.filter((name) => !looksLikeUnit(bytesOf(name)))];
  const isNamedForIt = (name: string): boolean => ownerOf(name, programs) === main;
  function isItsRecording(name: string): boolean {
    try {
      return isRecordingOf(readRecording(bytesOf(name), ownerOf(name, programs) ?? '?.pas'), main);
    } catch (error) {
      if (error instanceof ScriptError) return isNamedForIt(name);
      throw error;
    }
  }
  const ofType = (extension: string): string[] =>
    names.filter((name) => extensionOf(name) === extension && folder.read(name));
  return { recordings: ofType('.keys').filter(isItsRecording), inputs: ofType('.in').filter(isNamedForIt) };
}
