import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, it } from 'vitest';
import { reportDocx } from '../index.ts';
import { NOT_IN_XML, hostileReport } from '../testing/hostile.ts';
import { reportOf } from '../testing/projects.ts';

async function partsOf(report) {
  const files = Object.entries(unzipSync(await reportDocx(report)));
  return Object.fromEntries(
    files.map(([name, bytes]) => [name, name.endsWith('.png') ? '' : strFromU8(bytes)]),
  );
}

let parts;
beforeAll(async () => {
  parts = await partsOf(
    reportOf('var a: byte; begin Write(a) end.', { language: 'ru' }, { title: { student: 'Автор' } }),
  );
});

it('is A4 with a coursework’s margins and type, and numbers every page but the title', () => {
  const text = parts['word/document.xml'];
  expect(text).toMatch(/<w:pgSz w:w="11906" w:h="16838"/);
  expect(text).toMatch(/<w:pgMar w:top="1134" w:right="850" w:bottom="1134" w:left="1701"/);
  expect(text).toContain('<w:titlePg/>');
  expect(parts['word/footer1.xml']).toContain('PAGE');
  expect(parts['word/styles.xml']).toMatch(/<w:rPrDefault>.*?Times New Roman.*?<w:sz w:val="28"\/>.*?ru-RU/);
  expect(parts['docProps/core.xml']).toContain('<dc:creator>Автор<');
});

it('has contents that are a field over real headings, with their page numbers written in', () => {
  const [, field] = /<w:sdt>(.*)<\/w:sdt>/.exec(parts['word/document.xml']);
  const words = [...field.matchAll(/<w:t [^>]*>([^<]*)/g)].map(([, text]) => text);
  expect(field).toContain('TOC \\h');
  expect(field).not.toContain('w:dirty="true"');
  expect(words.slice(0, 4)).toEqual(['1 Постановка задачи', '3', '2 Описание программы', '4']);
  expect(words.slice(-2)).toEqual(['А.1 Файл Main.pas', '7']);
});

it('defines each style that it uses once, and repeats a table’s head', () => {
  const text = parts['word/document.xml'];
  const defined = parts['word/styles.xml'].match(/(?<=w:styleId=")[^"]+/g);
  expect(new Set(defined).size).toBe(defined.length);
  expect(defined).toEqual(expect.arrayContaining(text.match(/(?<=<w:[pr]Style w:val=")[^"]+/g)));
  expect(text.match(/<w:tblHeader\/>/g)).toHaveLength(2);
});

it('gives each picture an id of its own', async () => {
  const { 'word/document.xml': text } = await partsOf(reportOf('procedure P; begin end; begin end.'));
  expect(new Set(text.match(/<wp:docPr id="\d+"/g)).size).toBe(2);
});

it('tells of its progress', async () => {
  const shares = [];
  await reportDocx(reportOf('begin end.'), (share) => shares.push(share));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1) > 0.5, shares.at(-1) < 1]).toEqual([0, true, true]);
});

it('holds nothing that XML forbids, and no markup of the user’s', async () => {
  const hostile = await partsOf(hostileReport());
  expect(hostile['word/document.xml']).toContain('&lt;img src=x&gt;&amp;');
  for (const [name, text] of Object.entries(hostile)) {
    expect(text, name).not.toMatch(NOT_IN_XML);
    expect(text, name).not.toContain('<img');
  }
});
