import { example, prints } from '../../../testing/examples.ts';

const doing = (body) => `uses Windows; var a, b: array[0..9] of char; t, u, rate: int64; begin ${body} end.`;

const withFile = (body) => `uses Windows, SysUtils; var f: text; s: string;
  begin Assign(f, 'a.txt'); Rewrite(f); Write(f, 'ж'); Close(f); ${body};
  Assign(f, 'b.txt'); Reset(f); Read(f, s); Write(' ', s, FileExists('a.txt')) end.`;

/** What Free Pascal has only on Windows. */
export const CLASSES_EXAMPLES = [
  example(
    'MulDiv rounds, and gives -1 for what it cannot',
    doing(
      "Write(MulDiv(MaxInt, 6, 12), ' ', MulDiv(-5, 1, 2), ' ', MulDiv(1, 1, 0), ' ', MulDiv(MaxInt, 2, 1))",
    ),
    prints('1073741824 -3 -1 -1'),
  ),
  example(
    'CopyFile overwrites only if it may',
    withFile(
      `Write(CopyFile('a.txt', PChar('b.txt'), True), CopyFile('a.txt', 'b.txt', True), CopyFile('a.txt', 'b.txt', False))`,
    ),
    prints('TRUEFALSETRUE жTRUE'),
  ),
  example(
    'MoveFile refuses a missing file, a taken name and a path out of the folder',
    withFile(
      `Write(MoveFile('c.txt', 'b.txt'), MoveFile('a.txt', 'A.TXT'), MoveFile('a.txt', '../b.txt'), MoveFile('a.txt', 'b.txt'))`,
    ),
    prints('FALSEFALSEFALSETRUE жFALSE'),
  ),
  example('the halves of an integer', doing("Write(HiWord($10002), ' ', LoWord(-1))"), prints('1 65535')),
  example(
    'bytes are copied and cleared by their addresses',
    doing("a := 'abcd'; CopyMemory(@b, @a, 3); ZeroMemory(@a[2], 1); Write(a, ' ', b)"),
    prints('ab abc'),
  ),
  example(
    'the performance counter follows the virtual clock',
    doing(
      'QueryPerformanceFrequency(rate); QueryPerformanceCounter(t); Sleep(250); QueryPerformanceCounter(u); Write((u - t) / rate:0:3)',
    ),
    prints('0.250'),
  ),
  example(
    'Cyrillic needs no recoding',
    doing(
      "Write(SetConsoleCP(1251), SetConsoleOutputCP(1251)); CharToOem('ёж', a); OemToChar(a, b); Write(b)",
    ),
    prints('TRUETRUEёж'),
  ),
];
