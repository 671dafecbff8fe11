import type { IParagraphStyleOptions, IStylesOptions } from 'docx';
import type { Language } from 'pc2005/base';
import type { Ink } from '../document/model.ts';
import {
  INK_COLOURS,
  MONO,
  QUOTE_BAR,
  SERIF,
  STYLES,
  type StyleName,
  type TextStyle,
} from '../document/paper.ts';

export const twips = (points: number): number => Math.round(points * 20);
export const eighths = (points: number): number => Math.round(points * 8);
const SINGLE_LINE = 240;
const LOCALES: Readonly<Record<Language, string>> = { ru: 'ru-RU', en: 'en-GB' };

type Format = NonNullable<IParagraphStyleOptions['paragraph']>;

/** Word knows the headings, the contents, the text and the caption by these ids and names. */
const WORD_STYLES: Readonly<Record<StyleName, readonly [id: string, name: string, more?: Format]>> = {
  paragraph: ['BodyText', 'Body Text', { keepLines: true }],
  lead: ['LeadIn', 'Lead-in', { keepLines: true, keepNext: true }],
  label: ['Label', 'Label', { keepNext: true }],
  rule: ['RuledLine', 'Ruled Line'],
  heading1: ['Heading1', 'heading 1', { keepNext: true, outlineLevel: 0 }],
  heading2: ['Heading2', 'heading 2', { keepNext: true, outlineLevel: 1 }],
  centredHeading: ['TOCHeading', 'TOC Heading', { keepNext: true }],
  contents1: ['TOC1', 'toc 1'],
  contents2: ['TOC2', 'toc 2'],
  picture: ['Picture', 'Picture', { keepNext: true }],
  figureCaption: ['Caption', 'caption', { keepLines: true }],
  tableCaption: ['TableCaption', 'Table Caption', { keepNext: true }],
  cellHead: ['TableHead', 'Table Head', { keepNext: true }],
  cellGroup: ['TableGroup', 'Table Group', { keepNext: true }],
  cellText: ['TableText', 'Table Text'],
  cellNumber: ['TableNumber', 'Table Number'],
  cellCode: ['TableCode', 'Table Code'],
  code: ['Listing', 'Listing'],
  quote: [
    'ProgramOutput',
    'Program Output',
    {
      border: {
        left: {
          style: 'single',
          size: eighths(QUOTE_BAR.width),
          space: QUOTE_BAR.gap,
          color: QUOTE_BAR.colour,
        },
      },
    },
  ],
  titleCentre: ['TitleCentre', 'Title Centre'],
  titleName: ['Title', 'Title'],
  titleSide: ['TitleSide', 'Title Side'],
  titleHint: ['TitleHint', 'Title Hint'],
  pageNumber: ['Footer', 'footer'],
};

export const styleId = (name: StyleName): string => WORD_STYLES[name][0];
export const inkId = (ink: Ink): string => `Code-${ink}`;

function formatOf({
  spacing = 1,
  exactLine,
  before = 0,
  firstIndent = 0,
  indent = 0,
  align,
}: TextStyle): Format {
  const line = exactLine
    ? ({ line: twips(exactLine), lineRule: 'exact' } as const)
    : ({ line: spacing * SINGLE_LINE, lineRule: 'auto' } as const);
  return {
    spacing: { before: twips(before), after: 0, ...line },
    indent: { left: twips(indent), firstLine: twips(firstIndent) },
    alignment: align === 'justify' ? 'both' : (align ?? 'left'),
  };
}

function paragraphStyle(name: StyleName): IParagraphStyleOptions {
  const [id, wordName, more] = WORD_STYLES[name];
  const { size, isBold, isMono } = STYLES[name];
  return {
    id,
    name: wordName,
    basedOn: 'Normal',
    next: name.startsWith('heading') ? styleId('paragraph') : undefined,
    quickFormat: true,
    run: { font: isMono ? MONO : SERIF, size: size * 2, bold: isBold, noProof: isMono, color: '000000' },
    paragraph: { ...formatOf(STYLES[name]), ...more },
  };
}

export function wordStyles(language: Language): IStylesOptions {
  return {
    default: {
      document: {
        run: { font: SERIF, size: STYLES.paragraph.size * 2, language: { value: LOCALES[language] } },
      },
    },
    paragraphStyles: (Object.keys(STYLES) as StyleName[]).map(paragraphStyle),
    characterStyles: (Object.keys(INK_COLOURS) as Ink[]).map((ink) => ({
      id: inkId(ink),
      name: `Code ${ink}`,
      run: { color: INK_COLOURS[ink], bold: ink === 'keyword' || undefined },
    })),
  };
}
