import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hazardIn, reachedText } from './native-run.ts';
import { firstOfEach } from './programs.ts';
import { withFiles } from './with-files.ts';

it("takes each folder's first wanted programs of each kind", () => {
  const files = {
    'one/a.pas': 'begin Draft end.',
    'one/b.pas': 'begin Write(1) end.',
    'one/deep/c.pas': 'begin Write(2) end.',
    'one/e.pas': 'uses Graph; begin end.',
    'two/a.pas': 'begin Write(3) end.',
  };
  const chosen = withFiles(files, (root) =>
    firstOfEach(root, 1, ({ file }) => file !== join(root, 'one/a.pas')).map(({ file }) =>
      relative(root, file),
    ),
  );
  expect(chosen).toEqual(['one/b.pas', 'one/e.pas', 'two/a.pas']);
});

describe('a native run', () => {
  it.each([
    ["Exec('a.exe', '')", 'another program'],
    ["ChDir('..')", 'a parent folder'],
    ['uses Sockets;', 'sockets'],
    ['uses BaseUnix;', 'the system'],
    ["Assign(f, 'c:\\a.dat')", 'an absolute path'],
    ["Assign(f, '/data/a.dat')", 'an absolute path'],
    ["Assign(f, '/' + name)", 'an absolute path'],
    ["Assign(f, '..\\a.dat')", 'a parent folder'],
  ])('is refused for %s', (source, hazard) => expect(hazardIn(source)).toBe(hazard));

  it('is allowed for a file beside the program, a prompt, a slash and a range', () =>
    expect(hazardIn("Assign(f, 'a.dat'); Write('a: ', x, '/', y, c in ['a'..'z'])")).toBeUndefined());

  it('reads the units and included files too, and no others', () => {
    const files = {
      'main.pas': 'uses Tools; begin end.',
      'TOOLS.PAS': 'unit Tools; {$I part.txt}',
      'part.txt': 'included',
      'other.pas': 'unrelated',
    };
    const text = withFiles(files, (root) => reachedText(join(root, 'main.pas')));
    expect(text).toContain('included');
    expect(text).not.toContain('unrelated');
  });
});
