import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { decodeLink, encodeLink, finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { lessonFiles, packLessonLink, unpackLessonLink } from './link.ts';
import { SORT, block, lessonOf } from './testing/lessons.ts';

const TEXTS = {
  'My/sort.md': lessonOf(
    '[ru] ![](кот.png)',
    block('exercise Task.pas', 'program Check.pas', 'expect output 1'),
  ),
  'My/кот.png': '\x00\x01',
  'Code/Sort.pas': `${SORT}{ 'data.txt' }`,
  'Code/data.txt': '1',
  'Code/Task.pas': 'unit Task; interface implementation end.',
  'Code/Check.pas': 'uses Task; begin end.',
};
const disk = new Disk(
  Object.entries({ ...TEXTS, 'My/other.md': '# Other', 'Code/marks.txt': '' }).map(([path, text]) => ({
    path,
    bytes: encodeText(text),
  })),
);

it('carries a lesson with all that it uses and nothing else, and the place in it', () => {
  const files = finish(lessonFiles(folderOfDisk(disk), 'My/sort.md'));
  expect(files.map(({ path }) => path).sort()).toEqual(Object.keys(TEXTS).sort());
  const run = { script: 'program Sort.pas\npress A\n', position: 7 };
  const link = { path: 'My/sort.md', files, place: { page: 2, replies: { '2.0': { text: '5' } }, run } };
  expect(unpackLessonLink(decodeLink(encodeLink(packLessonLink(link))))).toEqual(link);
});

it("says so if a link is not a lesson's", () => {
  expect(() => unpackLessonLink({ text: 'program fifteen', position: 0 })).toThrow('holds no lesson');
});
