import { phrase, withSuggestion } from 'pc2005/base';
import { CompileError, unsupported } from '../syntax/compile-error.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import type { Token } from '../syntax/token.ts';
import type { Declaration, SourceModule } from '../syntax/tree.ts';
import { classesSource } from './classes.ts';
import { crtSource } from './crt.ts';
import type { LibraryUnit, NativeRoutine } from './definition.ts';
import { formsSource } from './forms.ts';
import { graphAbcSource } from './graphabc.ts';
import { mathSource } from './math.ts';
import { systemSource } from './system.ts';
import { sysUtilsSource } from './sysutils.ts';
import { dispatcherSource, timersSource } from './timers.ts';

interface ParsedUnit {
  readonly file: string;
  readonly tree: SourceModule;
  readonly natives: readonly NativeRoutine[];
}

/** Each unit, with the other names that `uses` may give it. */
export function libraryUnits(): Readonly<Record<string, () => LibraryUnit>> {
  return {
    'System Utils': systemSource,
    Math: mathSource,
    'SysUtils StrUtils': sysUtilsSource,
    'CRT WinCRT': crtSource,
    'GraphABC Events PointRect': graphAbcSource,
    Timers: timersSource,
    'Classes Types Windows': classesSource,
    'Forms Graphics Controls StdCtrls ExtCtrls Dialogs Buttons': formsSource,
    Dispatcher: dispatcherSource,
  };
}

const KNOWN_ELSEWHERE =
  'db adodb teengine series chart graph graphwpf graph3d abcobjects abcbuttons abcsprites wpfobjects sounds dos printer turtle robot drawman pt4 school opengl'.split(
    ' ',
  );
const parsed = new Map<string, ParsedUnit>();

/** Units that Delphi writes into `uses` by itself. They may be named; what they declare is reported where it is used. */
const NAMED_ONLY =
  /^(q\w+|messages|variants|menus|comctrls|grids|spin|mask|jpeg|pngimage|xpman|clipbrd|mmsystem|shellapi|dateutils|imglist|toolwin|extdlgs|uitypes|imaging)$/;

export function libraryUnit(name: string): ParsedUnit | undefined {
  const key = NAMED_ONLY.test(name) ? 'classes' : name;
  const [names, build] =
    Object.entries(libraryUnits()).find(([known]) => known.toLowerCase().split(' ').includes(key)) ?? [];
  if (!names || !build) return undefined;
  if (!parsed.has(names)) {
    const [{ source, natives }, file] = [build(), `<${names.split(' ')[0]}>`];
    parsed.set(names, { file, natives, tree: parseModule(source, file) });
  }
  return parsed.get(names);
}

/** The unit that a forgotten `uses` would have brought a name from. */
export function libraryUnitWith(key: string): string | undefined {
  const declares = (declaration: Declaration): boolean =>
    'name' in declaration && declaration.name.key === key;
  return ['CRT', 'GraphABC', 'Math', 'SysUtils', 'Forms'].find((name) =>
    libraryUnit(name.toLowerCase())!.tree.interface.declarations.some(declares),
  );
}

export function missingUnit(name: Token): never {
  if (KNOWN_ELSEWHERE.includes(name.key)) unsupported(name, `модуль ${name.text}`, `the unit ${name.text}`);
  const cause = phrase(
    `нет модуля ${name.text}: рядом с программой нет файла ${name.text}.pas`,
    `there is no unit ${name.text}: no file ${name.text}.pas lies beside the program`,
  );
  throw new CompileError(
    name,
    withSuggestion(
      cause,
      name.text,
      Object.keys(libraryUnits()).map((names) => names.split(' ')[0]),
    ),
  );
}
