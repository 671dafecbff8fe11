// Why a documented routine is in no oracle program of a dialect. An entry names whole units, or `Unit.Routine`.
const FREE_PASCAL = ['turbo', 'delphi'];
export const REAL_DIALECTS = [...FREE_PASCAL, 'pabcnet'];

const inUnit = (unit, names) => names.split(/\s+/).map((name) => `${unit}.${name}`);

export const NOT_COMPARED = [
  {
    dialects: REAL_DIALECTS,
    names: ['CRT'],
    because: 'a real CRT needs a terminal, and its cells cannot be read back',
  },
  {
    dialects: REAL_DIALECTS,
    names: ['GraphABC', 'Timers', 'ABCObjects', 'ABCSprites', 'Robot', 'Drawman', 'Turtle'],
    because: "PascalABC.NET's need a desktop and the real clock; Free Pascal has neither unit",
  },
  {
    dialects: REAL_DIALECTS,
    names: ['Graph'],
    because: 'it needs a screen, so tools/oracle/graph compares its pixels apart',
  },
  {
    dialects: REAL_DIALECTS,
    names: ['Dos'],
    because: "Free Pascal's tells of the host, and has no interrupts",
  },
  { dialects: REAL_DIALECTS, names: ['Overlay'], because: "it is Turbo Pascal's alone" },
  { dialects: ['delphi', 'pabcnet'], names: ['Strings'], because: "it is Turbo Pascal's" },
  { dialects: REAL_DIALECTS, names: ['Forms'], because: "it is Delphi's, which cannot be asked" },
  {
    dialects: REAL_DIALECTS,
    names: inUnit('System', 'Cls Delay'),
    because: "Cls is Pascal ABC 3.0's, and the others keep Delay in CRT",
  },
  { dialects: FREE_PASCAL, names: ['System.CurrentDateTime'], because: "it is PascalABC.NET's alone" },
  {
    dialects: REAL_DIALECTS,
    names: ['System.MillisecondsDelta'],
    because: 'a real compiler reads the real clock',
  },
  { dialects: FREE_PASCAL, names: ['SysUtils.GetTime'], because: "it is Delphi's alone" },
  {
    dialects: FREE_PASCAL,
    names: inUnit(
      'System',
      `Print Println ReadInteger ReadlnInteger ReadInt64 ReadlnInt64 ReadReal ReadlnReal ReadChar ReadlnChar
      ReadString ReadlnString Log LowCase Milliseconds`,
    ),
    because: "they are PascalABC.NET's",
  },
  {
    dialects: FREE_PASCAL,
    names: inUnit(
      'System',
      'Sinh Cosh Tanh LogN CompareStr ExtractFilePath ExtractFileDir ExtractFileName ExtractFileExt GetCurrentDir SetCurrentDir DeleteFile',
    ),
    because: 'Free Pascal has them in Math and SysUtils, where they are compared',
  },
  { dialects: ['turbo'], names: ['Classes', 'System.FreeAndNil'], because: 'Turbo Pascal has no classes' },
  {
    dialects: ['delphi'],
    names: inUnit(
      'Classes',
      `MulDiv LoWord HiWord ZeroMemory CopyMemory QueryPerformanceCounter QueryPerformanceFrequency CharToOem OemToChar
      SetConsoleCP SetConsoleOutputCP CopyFile MoveFile`,
    ),
    because: "they are Windows' own",
  },
  {
    dialects: FREE_PASCAL,
    names: inUnit(
      'SysUtils',
      'ExpandFileName ExtractFileDrive IncludeTrailingPathDelimiter IncludeTrailingBackslash',
    ),
    because: 'on Linux they know no drives or backslashes',
  },
  {
    dialects: REAL_DIALECTS,
    names: inUnit('System', 'MemAvail MaxAvail Mark Release'),
    because: "they are Turbo Pascal's alone",
  },
  { dialects: ['delphi'], names: inUnit('System', 'TypeOf Fail'), because: 'they are for object types' },
  { dialects: ['turbo'], names: inUnit('System', 'AssignFile CloseFile'), because: 'they came with Delphi' },
  {
    dialects: ['pabcnet'],
    names: ['Math', 'SysUtils', 'DateUtils', 'Classes'],
    because: 'PascalABC.NET has no such units',
  },
  {
    dialects: ['pabcnet'],
    names: inUnit(
      'System',
      'Assigned FreeAndNil FillChar Lo Hi IOResult GetTickCount BlockRead BlockWrite GetMem FreeMem Move SetString SetTextBuf RunError MkDir RmDir ChDir GetDir Addr TypeOf Fail',
    ),
    because: 'PascalABC.NET has no such routines',
  },
];
