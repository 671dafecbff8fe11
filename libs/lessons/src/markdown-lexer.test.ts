import { describe, expect, it } from 'vitest';
import { markdownLexer } from './markdown-lexer.ts';

const kinds = (text: string) =>
  markdownLexer()
    .inlineTokens(text)
    .map(({ type }) => type);

describe('emphasis', () => {
  it('is found anywhere in a long paragraph', () => {
    const filler = 'word '.repeat(1000);
    expect(kinds(`${filler}**bold** ${filler}*slanted* ${filler}`).join()).toBe('text,strong,text,em,text');
  });

  it('does not look for its closing mark pages ahead', () => {
    expect(kinds(`*${'word '.repeat(1000)}end*`)).toEqual(['text']);
  });
});
