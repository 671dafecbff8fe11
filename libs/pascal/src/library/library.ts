import { phrase, withSuggestion } from 'pc2005/base';
import { CompileError, unsupported } from '../syntax/compile-error.ts';
import { type Shelf, stemOf } from '../syntax/shelf.ts';
import type { Token } from '../syntax/token.ts';
import type { SourceModule } from '../syntax/tree.ts';
import type { NativeRoutine } from '../vm/native.ts';
import {
  DOT_NET_UNIT,
  FORGOTTEN_IN_DOT_NET,
  OFTEN_FORGOTTEN,
  type UnitCard,
  fileOf,
  publicNames,
} from './card.ts';
import { CARDS } from './cards.ts';
import { isLazy, parseUnit, shelveUnit } from './parse-unit.ts';
import { UnitStore } from './store.ts';

export interface LibraryUnit {
  /** Such as `<Forms>`, which no file of a program's can be called. */
  readonly file: string;
  readonly tree: SourceModule;
  readonly shelf?: Shelf;
}

const CARDS_BY_FILE = new Map(CARDS.map((card) => [fileOf(card), card]));
const PUBLIC_UNITS = CARDS.filter(({ isPrivate }) => !isPrivate);

/** Units of real compilers that we lack, so that naming one is not called a missing file. */
const KNOWN_ELSEWHERE = new Set(
  `graph3d wpfobjects plotwpf turtlewpf sounds
  pt4 opengl graph3 turbo3 objects drivers windos wingraph`.split(/\s+/),
);

/** Units that Delphi writes into `uses` by itself. They may be named; what they declare is reported where it is used. */
const NAMED_ONLY = new Set(
  `messages variants jpeg pngimage gifimg xpman mmsystem shellapi toolwin uitypes imaging wintypes winprocs
  db adodb dbtables dbgrids dbctrls dbclient dbcgrids dbchart provider sqlexpr dbxpress fmtbcd mplayer olectrls
  olectnrs oleserver shdocvw comobj activex printers filectrl stdactns actnman actnctrls actnmenus
  appevnts colorgrd valedit tabs tabnotbk calendar outline shellctrls scktcomp commctrl richedit teefunci
  shlobj wininet winsock winspool tlhelp32 syncobjs typinfo excel97 excel2000 excelxp word97 word2000 wordxp`.split(
    /\s+/,
  ),
);

/** Delphi's cross-platform library has the same units, each with a Q before its name. */
const CLX_PREFIX =
  /^q(?=(forms|graphics|controls|dialogs|stdctrls|extctrls|buttons|menus|grids|comctrls|mask|checklst|imglist|types)$)/;

const store = new UnitStore(CARDS);
const parsed = new Map<UnitCard, LibraryUnit>();
const shelved = new Map<UnitCard, LibraryUnit>();

function answersTo(unit: UnitCard, key: string): boolean {
  const names = unit.isPrivate ? [fileOf(unit)] : [unit.name, ...(unit.aliases ?? [])];
  return names.some((name) => name.toLowerCase() === key);
}

function load(unit: UnitCard): LibraryUnit {
  if (!parsed.has(unit)) parsed.set(unit, { file: fileOf(unit), tree: parseUnit(store.unit(unit)) });
  return parsed.get(unit)!;
}

function loadToCheck(card: UnitCard): LibraryUnit {
  if (!isLazy(store.unit(card))) return load(card);
  if (!shelved.has(card)) shelved.set(card, { file: fileOf(card), ...shelveUnit(store.unit(card)) });
  return shelved.get(card)!;
}

function cardOf(key: string): UnitCard | undefined {
  const named = (name: string): UnitCard | undefined => CARDS.find((card) => answersTo(card, name));
  return (
    named(key.replace(CLX_PREFIX, '')) ??
    (NAMED_ONLY.has(key) || /^q\w+$/.test(key) ? named('classes') : undefined)
  );
}

/** The unit that a name in `uses` stands for; `key` is in lower case. */
export function libraryUnit(key: string): LibraryUnit | undefined {
  const card = cardOf(key);
  return card && load(card);
}

/** The same for the checker, which needs no more of a lazy unit than a program uses. */
export function unitToCheck(key: string): LibraryUnit | undefined {
  const card = cardOf(key);
  return card && loadToCheck(card);
}

export function requireUnits(keys: readonly string[]): void {
  store.require(keys.flatMap((key) => cardOf(key) ?? []));
}

/** What stands behind `external name 'NAME'` in the library's `file`. */
export function nativeOf(file: string, name: string): NativeRoutine {
  const card = CARDS_BY_FILE.get(file);
  const native = card && store.unit(card).natives[name];
  if (!native) throw new Error(`${file} has no native named ${name}`);
  return native;
}

export function wholeUnits(cards: readonly UnitCard[]): LibraryUnit[] {
  store.require(cards);
  return cards.map(load);
}

function declares(card: UnitCard, key: string): boolean {
  if (card.names) return card.names.includes(key);
  const { tree, shelf } = loadToCheck(card);
  const shelvedOnes = shelf?.declarationsOf(stemOf(key), 'interface') ?? [];
  return publicNames([...tree.interface.declarations, ...shelvedOnes]).includes(key);
}

/** The unit that a forgotten `uses` would have brought a name from. */
export function libraryUnitWith(key: string, isDotNet: boolean): string | undefined {
  return (isDotNet ? FORGOTTEN_IN_DOT_NET : OFTEN_FORGOTTEN).find((name) =>
    declares(cardOf(name.toLowerCase())!, key),
  );
}

export const isDotNetName = (key: string): boolean =>
  declares(
    CARDS.find(({ name }) => name === DOT_NET_UNIT)!,
    key,
  );

export function missingUnit(name: Token): never {
  if (KNOWN_ELSEWHERE.has(name.key)) unsupported(name, `модуль ${name.text}`, `the unit ${name.text}`);
  const cause = phrase(
    `нет модуля ${name.text}: рядом с программой нет файла ${name.text}.pas`,
    `there is no unit ${name.text}: no file ${name.text}.pas lies beside the program`,
  );
  const known = PUBLIC_UNITS.map((unit) => unit.name);
  throw new CompileError(name, withSuggestion(cause, name.text, known));
}
