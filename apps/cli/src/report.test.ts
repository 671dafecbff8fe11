import { strFromU8, unzipSync } from 'fflate';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli, folderWith } from './testing/cli.ts';

const SUM = 'var a, b: integer; { the terms }\nbegin Readln(a, b); Writeln(a + b) end.';

it('writes a DOCX, with the inputs and recordings that lie beside the program', () => {
  const files = {
    'Sum.pas': SUM,
    '1.in': '120 3',
    'a.keys': 'type "450 6"\npress Enter\nmark Done',
    'b.keys': 'pres A',
  };
  const folder = folderWith(files);
  const { status, stderr } = cli('report Sum.pas --docx out.docx --student Иванова', '', folder);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^b.keys:1: unknown command/)]);
  const text = strFromU8(unzipSync(readFileSync(join(folder, 'out.docx')))['word/document.xml']);
  for (const words of ['Студент: Иванова', 'the terms', 'Рисунок 2 – Done', '>123<', '>456<'])
    expect(text).toContain(words);
});

it('prints pages in English, with an input from stdin and without some sections', () => {
  const { status, stdout } = cli(
    'report Sum.pas --html - --input - --lang en --without title,Listing',
    '40 2',
    folderWith({ 'Sum.pas': SUM }),
  );
  expect([status, stdout.includes('<div>42</div>')]).toEqual([0, true]);
  expect(stdout).not.toMatch(/COURSEWORK|Appendix|Рисунок/);
});

it.each([
  ['Sum.pas', 2, 'name the file to write', false],
  ['Sum.pas --html Sum.pas', 2, 'is not written over', false],
  ['Sum.pas --html out --without listng', 2, 'did you mean "listing"', false],
  ['Sum.pas --html out --keys bad.keys', 2, 'bad.keys:1: unknown command', false],
  ['Sum.pas --html out --keys wrong.keys', 1, 'wrong.keys:1:', true],
  ['Broken.pas --html out', 1, 'Broken.pas:1:10:', false],
  ['Unknown.pas --html out', 0, 'Unknown.pas:1:7:', true],
  ['Unknown.pas --html out --input Sum.pas', 1, 'Unknown.pas:1:7:', true],
])('report %s exits with %i', (words, status, complaint, isWritten) => {
  const sources = { 'Sum.pas': SUM, 'Broken.pas': 'begin if end.', 'Unknown.pas': 'begin x := 1 end.' };
  const folder = folderWith({ ...sources, 'bad.keys': 'pres A', 'wrong.keys': 'expect text "Hi"' });
  expect(cli(`report ${words}`, '', folder)).toMatchObject({
    status,
    stderr: expect.stringContaining(complaint),
  });
  expect(existsSync(join(folder, 'out'))).toBe(isWritten);
});
