import { expect, it } from 'vitest';
import { auditLesson } from './audit.ts';
import { block, lessonFolder, lessonOf } from './testing/lessons.ts';

const faultsOf = (text: string): string[] =>
  auditLesson(text, lessonFolder({ 'Lessons/my cat.png': '' })).map(
    ({ line, phrase }) => `${line}: ${phrase.en}`,
  );
const DESCENDING = block('exercise Sort.pas', 'type "2 1 2\\n"', 'expect output "2 1"');

it('finds nothing wrong with a sound lesson', () => {
  const pieces = [
    block('debug', '# a comment', 'run'),
    '![cat](my%20cat.png) {{n}}',
    block('pascal', 'begin end.'),
  ];
  expect(faultsOf(lessonOf(...pieces, DESCENDING, block('answer', '- a[j] >', '+ a[j] <')))).toEqual([]);
});

it.each([
  [block('debug', '[ru] run', 'untill Bubble'), /^9: unknown command "untill"; did you mean "until"/],
  [block('debug', 'until Buble'), /^8: there is no routine "Buble"; did you mean "Bubble"/],
  [block('debug', 'run', 'until Bubble'), /^9: the program never reached Bubble/],
  [block('debug', 'line nothing'), /^8: the program has no line with "nothing"/],
  [block('debug', 'pane value'), /^8: .*did you mean "values"/],
  [block('debug', 'count c b'), /^8: b: /],
  [block('predcit n'), /^7: unknown block "predcit"; did you mean "predict"/],
  [block('predict swops'), /^7: swops: /],
  ['fine\n[ru] {{a[10]}}', /^8: a\[10\]: /],
  [block('listing Find'), /^7: there is no routine "Find"/],
  [block('value b'), /^7: b: /],
  [block('histogram n 5', 'pres A'), /^8: unknown command "pres"/],
  [block('keys', 'program ../Code/Sort.pas'), /^2: a later keys block/],
  [block('figure nothing'), /^7: /],
  [block('quiz', '- a', '- b'), /^7: there is no right choice/],
  [block('quiz', '+ a', 'b'), /^9: a choice starts with/],
  [block('teacher', 'See', '![](dog.png)'), /^9: there is no picture dog.png/],
  [block('hint', 'Think.'), /^7: this hint belongs to no exercise/],
  [`\`\`\`teacher\nwords\n${block('debug', 'run')}`, /^7: this block is still open at line 9/],
  [block('exercise Sart.pas'), /^7: there is no file Sart.pas/],
  [block('exercise', 'holds n = 0', '---', 'expekt n 1'), /^10: unknown command "expekt"/],
  [block('exercise', 'expect n 0'), /^7: the untouched listing passes already/],
  [`${DESCENDING}\n${block('answer', '- nothing', '+ a')}`, /^11: the listing has no text "nothing"/],
  [
    `${DESCENDING}\n${block('answer', '- a[j] >', '+ a[j] =')}`,
    /^11: the answer fails test 1: for the input "2 1 2"/,
  ],
  ['##Heading', /^7: a heading needs a space/],
  ['| a | b |\n|---|---|\n| 1 | 2 \\| 3 |\n| 1 | 2 | 3 |', /^10: an extra cell/],
  [
    `${DESCENDING.replace('\\n', '')}\n${block('answer', '- a[j] >', '+ a[j] <')}`,
    /^8: the program waits for Enter/,
  ],
  [
    `${block('debug', 'until Bubble', 'watch t')}\n## Next\n${block('debug', 'run')}\n## Last`,
    /^11: the watch t is empty on this page: "t" exists only inside Bubble/,
  ],
])('places the fault of %j', (piece, fault) => {
  expect(faultsOf(lessonOf(piece))).toEqual([expect.stringMatching(fault)]);
});

it('places a program that is missing', () => {
  expect(faultsOf(lessonOf('words').replace('Sort.pas', 'None.pas'))).toEqual([
    '3: there is no file ../Code/None.pas',
  ]);
});
