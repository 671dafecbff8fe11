import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { withDos } from './program.ts';

const TURBO = { options: { dialect: 'turbo' } };

const finds = (rule, body, output, declarations, keys) =>
  example(rule, withDos(body, declarations), prints(output), { ...TURBO, keys });
const made = (name) => `Assign(f, '${name}'); Rewrite(f); Write(f, 'abc'); Close(f);`;

export const DOS_EXAMPLES = [
  finds(
    'starts on the first of September, by the virtual clock',
    `Delay(1250); GetDate(a, b, c, d); Write(a, ' ', b, ' ', c, ' ', d, ' '); GetTime(a, b, c, d); Write(a, ' ', b, ' ', c, ' ', d)`,
    '2005 9 1 4 9 0 1 25',
  ),
  finds(
    'lets the date and the time be set, unless they do not exist',
    `SetDate(2004, 2, 28); SetDate(2005, 2, 29); SetTime(23, 59, 59, 0); SetTime(24, 0, 0, 0); Delay(1000);
    GetDate(a, b, c, d); Write(a, ' ', b, ' ', c, ' ', d)`,
    '2004 2 29 0',
  ),
  finds(
    "packs a file's time",
    `${made('a.txt')} GetFTime(f, n); UnpackTime(n, t); Write(t.Year, ' ', t.Hour); t.Min := 59; t.Sec := 31; PackTime(t, n);
    SetFTime(f, n); n := 0; GetFTime(f, n); UnpackTime(n, t); Write(' ', t.Month, ' ', t.Min, ' ', t.Sec)`,
    '2005 9 9 59 30',
    'n: longint; t: DateTime;',
  ),
  finds(
    "finds its own files and the folder's by a mask",
    `${made('b.pas')} ${made('c.txt')} FindFirst('*.PAS', AnyFile, s);
    while DosError = 0 do begin Write(s.Name, s.Size > 3, ' '); FindNext(s) end; FindClose(s); Write(DosError)`,
    'a.pasTRUE b.pasFALSE 18',
    's: SearchRec;',
  ),
  finds(
    'finds a hidden file only when asked to',
    `${made('h.dat')} SetFAttr(f, Hidden); GetFAttr(f, a); FindFirst('h.*', Archive, s); Write(a, ' ', DosError, ' ');
    FindFirst('h.*', Hidden, s); Write(DosError, ' '); Assign(f, 'none'); GetFAttr(f, a); Write(DosError)`,
    '2 18 0 2',
    's: SearchRec;',
  ),
  finds(
    'tells a folder by its attribute',
    `Assign(f, 'saves'); GetFAttr(f, a); Write(DosError, ' '); MkDir('saves'); GetFAttr(f, a); Write(DosError, a = Directory);
    Assign(f, 'C:\\TP\\none.txt'); GetFAttr(f, a); Write(DosError)`,
    '2 0TRUE2',
  ),
  finds(
    'takes paths apart',
    `${made('data\\x.dat')} FSplit('C:\\TP\\game.pas', dir, name, ext);
    Write(dir, '|', name, '|', ext, '|', FExpand('tp\\..\\a.pas'), '|', FSearch('x.dat', 'bin;data'), '|', FSearch('none', ''))`,
    'C:\\TP\\|game|.pas|C:\\A.PAS|data\\x.dat|',
    'dir: DirStr; name: NameStr; ext: ExtStr;',
  ),
  finds(
    'counts what is written against the disk',
    `${made('a.txt')} Write(DiskSize(0) - DiskFree(3), ' ', DiskFree(1))`,
    '3 -1',
  ),
  finds(
    'is a DOS with no other programs',
    `SetCBreak(True); GetCBreak(x); SetVerify(True); GetVerify(y); SwapVectors; Exec(GetEnv('comspec'), '');
    Write(Lo(DosVersion), ' ', EnvCount, ' ', EnvStr(2), ' ', GetEnv('comspec'), ' ', DosError, DosExitCode, x, y); Keep(0); Write('on')`,
    '6 3 PATH=C:\\ C:\\COMMAND.COM 20TRUETRUE',
    'x, y: boolean;',
  ),
  finds(
    'writes and tells the time through $21',
    `s := 'Ура$!'; r.AH := 9; r.DS := Seg(s); r.DX := Ofs(s) + 1; MsDos(r); r.AH := $2C; MsDos(r); Write(r.CH)`,
    'Ура9',
    's: string;',
  ),
  finds(
    'gives scan codes through $16',
    `r.AH := 1; Intr($16, r); Write(r.Flags and FZero, ' '); for a := 1 to 2 do begin r.AH := 0; Intr($16, r); Write(r.AH, ' ', r.AL, ' ') end;
    r.AH := 1; Intr($16, r); Write(r.Flags and FZero)`,
    '0 30 97 72 0 64',
    '',
    ['KeyA', 'ArrowUp'],
  ),
  finds(
    'sets a mode, a pixel and a colour through $10',
    `r.AX := $13; Intr($10, r); r.AX := $0CC8; r.CX := 5; r.DX := 1; Intr($10, r); a := Mem[$A000:325];
    r.AX := $1010; r.BX := 200; r.DH := 1; r.CH := 2; r.CL := 3; Intr($10, r); Port[$3C7] := 200; b := Port[$3C9] * 10 + Port[$3C9];
    r.AH := $F; Intr($10, r); TextMode(LastMode); Write(a, ' ', b, ' ', r.AL, ' ', r.AH, ' ', Mem[$40:$49])`,
    '200 12 19 40 3',
  ),
  example(
    'moves and hides the cursor, and scrolls, through $10',
    withDos(`r.AH := 2; r.DX := $0203; Intr($10, r); r.AX := $0941; r.BL := 14; r.CX := 2; Intr($10, r);
      r.AX := $0601; r.BH := 0; r.CX := 0; r.DX := $184F; Intr($10, r); r.AH := 1; r.CX := $2000; Intr($10, r)`),
    ({ machine: { console } }) =>
      expect([console.text(), console.row, console.cursorVisible]).toEqual(['\n   AA', 2, false]),
    TURBO,
  ),
  example(
    'writes a string through $10',
    withDos(
      `s := 'Ура'; r.AX := $1301; r.BL := 7; r.CX := 3; r.DX := 2; r.ES := Seg(s[1]); r.BP := Ofs(s[1]); Intr($10, r); Write('!')`,
      's: string;',
    ),
    ({ machine }) => expect(machine.console.text()).toBe('  Ура!'),
    TURBO,
  ),
  example(
    'notes an interrupt that it lacks, once and with its place, and goes on',
    withDos(`for a := 1 to 2 do\n Intr($13, r); Write(r.Flags and FCarry)`),
    ({ machine }) =>
      expect([machine.console.written, machine.notes.map(({ en }) => en)]).toEqual([
        '1',
        ['a.pas:2:2: not supported: the interrupt $13, AH = $00'],
      ]),
    TURBO,
  ),
  finds(
    "calls the timer's handler 18 times a second, until the old one is back",
    `GetIntVec($1C, old); SetIntVec($1C, @Tick); Delay(1000); b := 0; SetIntVec($1C, old); Delay(1000); b := 0; Write(a)`,
    '18',
    'old: pointer; procedure Tick; interrupt; begin Inc(a) end;',
  ),
];
