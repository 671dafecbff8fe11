import { expect, it } from 'vitest';
import { reportHtml, reportPages } from '../index.ts';
import { NOT_IN_XML, hostileReport } from '../testing/hostile.ts';
import { reportOf } from '../testing/projects.ts';

it('has each heading on the page that the contents name, under that number', () => {
  const source = `var ${Array.from({ length: 70 }, (_, n) => `v${n}: byte; { ${n}th }\n`).join('')} begin Write(1) end.`;
  const pages = reportPages(reportOf(source)).map((page) => page());
  const entries = [...pages[1].matchAll(/<span>([^<]+)<\/span><span class="r-leader"><\/span><span>(\d+)/g)];
  expect(entries).toHaveLength(9);
  for (const [, title, number] of entries) {
    expect(pages[number - 1]).toContain(`>${title}</h`);
    expect(pages[number - 1]).toContain(`r-pageNumber">${number}<`);
  }
  expect(pages[0]).not.toContain('r-pageNumber');
});

it('keeps the user’s text as text', () => {
  const html = reportHtml(hostileReport());
  expect(html).toContain('&#60;img src=x&#62;');
  expect(html).not.toContain('<img src=x');
  expect(html).not.toMatch(NOT_IN_XML);
});
