import { type Folder, decodeText, joinPath } from 'pc2005/base';

/** Delphi's own units, but for those of databases, reports, networks, COM and OpenGL. */
const STANDARD = new Set(
  `windows wintypes winprocs messages sysutils variants classes types uitypes math strutils dateutils contnrs inifiles
  registry typinfo syncobjs masks maskutils convutils stdconvs varcmplx graphics controls forms dialogs stdctrls extctrls
  buttons menus comctrls commctrl richedit toolwin imglist extdlgs clipbrd grids mask spin checklst valedit gauges calendar
  colorgrd tabs tabnotbk outline filectrl shellctrls actnlist stdactns extactns actnman actnctrls actnmenus
  xpstyleactnctrls appevnts xpman jpeg printers mmsystem mplayer shellapi chart series teengine teeprocs teefunci`.split(
    /\s+/,
  ),
);
const COMMENT = /\{(?!\$R)[^}]*\}|\(\*[^]*?\*\)|\/\/.*/gi;
const USES = /^\s*(?:(?:interface|implementation)\s+)?uses\b([^;]*);/gim;
const USED_UNIT = /([\w.]+)(?:\s+in\s+'([^']*)')?/gi;
const NAMESPACE = /^(vcl|system|winapi|vcltee)\.(imaging\.|samples\.)?/i;
const FORM_DIRECTIVE = /\{\$R\s+\*\.dfm\s*\}/i;

/** Whether a project's own units and forms are all there, and every other unit that they use is a standard one. */
export function usesStandardUnits(file: string, folder: Folder, seen = new Set<string>()): boolean {
  const bytes = folder.read(file);
  if (!bytes) return false;
  const code = decodeText(bytes).replace(COMMENT, ' ');
  if (FORM_DIRECTIVE.test(code) && !folder.read(file.replace(/\w+$/, 'dfm'))) return false;
  const lists = [...code.matchAll(USES)].map(([, list]) => list.replace(/\{[^}]*\}/g, ' '));
  return [...lists.join(',').matchAll(USED_UNIT)].every(([, name, path]) => {
    const key = name.replace(NAMESPACE, '').toLowerCase();
    if (seen.has(key)) return true;
    seen.add(key);
    const own = [path && joinPath('', path), `${name}.pas`].find((each) => each && folder.read(each));
    return own ? usesStandardUnits(own, folder, seen) : STANDARD.has(key);
  });
}
