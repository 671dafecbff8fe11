import fc from 'fast-check';
import { decodeText, encodeText } from 'pc2005/base';
import { ScriptError } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { auditLesson } from './audit.ts';
import { outlineOf, parseLesson } from './lesson.ts';
import { block, lessonFolder, lessonOf, pageOf } from './testing/lessons.ts';

const piecesOf = (text: string, language: 'ru' | 'en' = 'en') =>
  parseLesson(`# T\n## P\n${text}`, language).pages[0].pieces;

describe('languages', () => {
  it("part paragraphs where the other language's line stood", () => {
    const pieces = piecesOf('[ru] раз\n[en] one\n[ru] два\n[en] two');
    expect(pieces.map(({ text, line }) => [text, line])).toEqual([
      ['one', 4],
      ['two', 6],
    ]);
  });

  it('do not cut a table or a list', () => {
    const table = '[ru] | а | б |\n[en] | a | b |\n|---|---|\n[ru] | раз | 1 |\n[en] | one | 1 |\n| x | 2 |';
    expect(piecesOf(table)).toMatchObject([{ token: { type: 'table', rows: { length: 2 } } }]);
    for (const list of [
      '- [en] a\n- [ru] а\n- [en] b',
      '[en] 1. a\n[ru] 1. а\n[en] 2. b',
      '1. [en] a\n1. [ru] а\n2. [en] b',
    ])
      expect(piecesOf(list)).toMatchObject([{ token: { type: 'list', loose: false, items: { length: 2 } } }]);
  });

  it("keep the file's line numbers inside a block", () => {
    expect(piecesOf(block('answer', '- a', '[ru] + б', '[en] + b'))).toMatchObject([
      { kind: 'answer', line: 3, text: '- a\n+ b', lines: [4, 6] },
    ]);
  });
});

it('takes a quotation under the title for the blurb', () => {
  const outline = outlineOf('# T\n> [ru] О чём\n> [en] What about\n\n## P\n> a quotation', 'en');
  expect(outline).toMatchObject({ blurb: 'What about', isLesson: true, pages: [{ pieces: { length: 1 } }] });
});

it('does not take a README without pages for a lesson', () => {
  expect(outlineOf('# My files\nRun `Sort.pas`.', 'en').isLesson).toBe(false);
  expect(outlineOf(`# Short\n${block('debug', 'run')}`, 'en').isLesson).toBe(true);
});

it('outlines a paragraph of many unmatched stars without pairing them, and refuses endless nesting', () => {
  expect(outlineOf(`# T\n## P\n${'word *a\n'.repeat(5000)}`, 'en').pages[0].pieces[0].token).toMatchObject({
    tokens: [],
  });
  expect(() => outlineOf('>'.repeat(20_000), 'en')).toThrow('nested too deeply');
});

describe('a file as people save it', () => {
  const clean = lessonOf(
    block('debug', 'watch a as bars', 'line Inc(swaps)'),
    '## [en] Second\n## [ru] Вторая',
    "- [en] one {{Ord('a')}}",
    block("predict Chr(65) = 'A'", '? no :: Look again.'),
    block('exercise Sort.pas', 'type "2 2 1\\n"', 'expect output "1,2,"', '---', 'holds n = 0'),
    block('answer', "- a[i], ' '", "+ a[i], ','"),
  );
  const meaning = (text: string) => {
    const { stages, title } = pageOf(text, 1);
    const parts = stages.flatMap((stage) => stage.parts);
    const solutions = parts.map((part) => (part.kind === 'exercise' ? part.exercise.solution : part));
    return [
      title,
      solutions,
      stages.map(({ question, viewpoint }) => [question, viewpoint]),
      auditLesson(text, lessonFolder()),
    ];
  };

  it.each<[string, (text: string) => string]>([
    ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => decodeText(Buffer.from(`\ufeff${text}`, 'utf16le'))],
    ['trailing spaces', (text) => text.replaceAll('\n', ' \u00a0\t\n')],
    [
      'non-breaking spaces',
      (text) => text.replace(/(?<=#|\]|^-|^\+|```\w+|watch|line|program|holds|expect) /gm, '\u00a0'),
    ],
    ['curled quotes', (text) => text.replace(/'(.*?)'/g, '‘$1’').replace(/"(.*?)"/g, '“$1”')],
    ['capitals', (text) => text.replace(/```\w|\[en\]/g, (word) => word.toUpperCase())],
  ])('reads like a clean one: %s', (_, save) => {
    expect(meaning(decodeText(encodeText(save(clean))))).toEqual(meaning(clean));
  });
});

it('places every piece on its own line, and fails only with a line, whatever the text', () => {
  const line = fc.constantFrom(
    ...[
      '# T',
      '## P',
      '',
      '  ',
      '```',
      '````',
      '~~~',
      '```debug',
      '```keys',
      '```hint',
      '```quiz',
      '> q',
      '- i',
      '\tcode',
    ],
    ...[
      '| a | b |',
      '|---|---|',
      '[a]: b',
      '<div>',
      '===',
      '{{1}}',
      'words',
      '+ x :: y',
      '![](a.png)',
      '\u00a0',
    ],
  );
  const tagged = fc.tuple(fc.constantFrom('', '', '[ru] ', '[en] '), line).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(tagged, { maxLength: 25, size: 'max' }), (lines) => {
      const text = lines.join('\n');
      for (const piece of outlineOf(text, 'en').pages.flatMap(({ pieces }) => pieces)) {
        expect(lines[piece.line - 1]).not.toMatch(/^\[ru\]/);
        if (!piece.token) expect(lines[piece.line - 1]).toContain(`\`\`\`${piece.kind}`);
      }
      for (const fault of auditLesson(text, lessonFolder()))
        expect(fault.line).toSatisfy((at: number) => at >= 1 && at <= Math.max(lines.length, 1));
    }),
    { numRuns: 300 },
  );
  expect(() => parseLesson('words', 'en')).toThrow(ScriptError);
});
