import { describe, expect, it } from 'vitest';
import { mainProgramOf, projectOf, routinesIn } from '../index.ts';
import { World } from '../testing/world.ts';

const unit = (name, inside = '') => `unit ${name}; interface implementation ${inside} end.`;

async function driveWith(files) {
  const tab = await new World().openTab();
  await tab.save(files);
  return tab.drive;
}

describe("a unit's program", () => {
  it('is found through other units, their implementations and their circles', async () => {
    const drive = await driveWith({
      'Z.pas': 'uses CRT, one; begin end.',
      'One.pas': 'unit One; interface uses Math; implementation uses Two; end.',
      'Two.pas': `{ mine } ${unit('Two', 'uses One, Три;')}`,
      'Три.pas': unit('Три'),
    });
    for (const file of ['One.pas', 'Two.pas', 'Три.pas']) expect(mainProgramOf(drive, file)).toBe('Z.pas');
  });

  it('is not one that names it in a comment or a string', async () => {
    const drive = await driveWith({
      'A.pas':
        "{ uses Lib; } (* uses Lib; *) // uses Lib;\nuses CRT { , Lib }; begin write('uses Lib;') end.",
      'B.pas': "{ it uses a\nunit of mine; }\nuses { ; } Lib; begin write('{') end.",
      'Lib.pas': unit('Lib'),
    });
    expect(mainProgramOf(drive, 'Lib.pas')).toBe('B.pas');
  });

  it('is the preferred one, if that uses it', async () => {
    const user = 'uses Lib; begin end.';
    const drive = await driveWith({
      'A.pas': user,
      'B.pas': user,
      'C.pas': 'begin end.',
      'Lib.pas': unit('Lib'),
    });
    expect(mainProgramOf(drive, 'Lib.pas', 'B.pas')).toBe('B.pas');
    expect(mainProgramOf(drive, 'Lib.pas', 'C.pas')).toBe('A.pas');
    expect(mainProgramOf(drive, 'A.pas', 'B.pas')).toBe('A.pas');
  });

  it("may be a form's unit, or a project one folder up", async () => {
    const drive = await driveWith({
      'F.pas': unit('F', 'uses Lib;'),
      'F.dfm': '',
      'Lib.pas': unit('Lib'),
      'P.dpr': "uses Deep in 'Src\\Deep.pas'; begin end.",
      'Src/Deep.pas': unit('Deep'),
    });
    expect(['F.dfm', 'Lib.pas', 'Src/Deep.pas'].map((file) => mainProgramOf(drive, file))).toEqual([
      'F.pas',
      'F.pas',
      'P.dpr',
    ]);
  });
});

it('lists the units, forms and named files of a project', async () => {
  const drive = await driveWith({
    'P.pas': "uses F; begin assign(f, 'C:\\work\\IN.txt'); load(s + '.bmp') { 'other.txt' } end.",
    'F.pas': unit('F'),
    ...Object.fromEntries(['F.dfm', 'in.txt', 'other.txt', '1.bmp', 'Q.pas'].map((name) => [name, ''])),
  });
  expect(projectOf(drive, 'p.pas')).toEqual({
    main: 'P.pas',
    units: ['F.pas'],
    forms: ['F.dfm'],
    data: ['1.bmp', 'in.txt'],
  });
});

it('lists each routine at its body', () => {
  const lines = [
    'type T = class procedure Go; end; E = procedure of object;',
    'function F: integer; forward; { procedure Old;',
    "} const s = 'procedure No';",
    'procedure T.Go; begin end;',
    'function F: integer; begin end;',
  ];
  expect(routinesIn(lines.join('\n'))).toEqual([
    { name: 'T.Go', line: 4 },
    { name: 'F', line: 5 },
  ]);
});

it('lists a generic with its types, and an operator with its sign', () => {
  const text = `type P<T> = class procedure Put(x: T); static function operator+(a, b: P<T>) := a; end;
    procedure P<T>.Put(x: T); begin end;
    function Last<A, B>(a: A) := a;`;
  expect(routinesIn(text).map(({ name }) => name)).toEqual(['operator+', 'P<T>.Put', 'Last<A, B>']);
});
