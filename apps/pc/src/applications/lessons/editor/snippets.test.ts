import { LANGUAGES, encodeText } from 'pc2005/base';
import { auditLesson } from 'pc2005/lessons';
import { Disk } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { expect, it } from 'vitest';
import { inOneLanguage, templateFiles } from '../reader/template.ts';
import { SNIPPETS, pictureSnippet, relativePath } from './snippets.ts';

it.each(LANGUAGES)('gives a sound lesson in %s, with all that the Insert menu adds to it', (language) => {
  const [[, lesson], [name, program]] = templateFiles('Mine', language);
  const picture = 'Pictures/a cat (2).png';
  const disk = new Disk([
    { path: `My/${name}`, bytes: encodeText(program) },
    { path: picture, bytes: new Uint8Array() },
  ]);
  const added = [...SNIPPETS.flat().map(({ text }) => text), pictureSnippet(relativePath('My', picture))];
  const all = inOneLanguage(added.join('\n\n'), language).replace(/[‹›]/g, '');
  // A lesson has one program, and the menu adds that too.
  for (const text of [lesson, `${lesson.replace(/```keys.*?```/s, '')}\n${all}`])
    expect(auditLesson(text, folderOfDisk(disk, 'My'))).toEqual([]);
  expect(lesson + all).not.toMatch(/\[(ru|en)\]/);
});
