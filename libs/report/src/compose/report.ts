import { phrase, problem } from 'pc2005/base';
import { LIMITS } from '../document/limits.ts';
import type { Block, Report, TitleFields } from '../document/model.ts';
import { STYLES, TEXT_WIDTH } from '../document/paper.ts';
import { oneLine, wrappedLines } from '../document/text.ts';
import type { Draft } from './draft.ts';
import { titlePageOf } from './title-page.ts';
import { Writer } from './writer.ts';

export interface OwnWords {
  readonly title?: TitleFields;
  /** Each of its lines is a paragraph. Without it the page is ruled. */
  readonly statement?: string;
}

const RULED_LINES = 14;
/** A paragraph stays on one page, so a longer one is cut into several. */
const MOST_PARAGRAPH_LINES = 24;

function paragraphsOf(text: string): Block[] {
  const lines = wrappedLines(oneLine(text), STYLES.paragraph, TEXT_WIDTH);
  const paragraphs: Block[] = [];
  while (lines[0])
    paragraphs.push({ kind: 'paragraph', text: lines.splice(0, MOST_PARAGRAPH_LINES).join('').trimEnd() });
  return paragraphs;
}

function writeStatement(writer: Writer, statement: string): void {
  const most = LIMITS.statementCharacters;
  if (statement.length > most)
    throw problem(
      `постановка задачи длиннее ${most} знаков`,
      `the statement is over the limit of ${most} characters`,
    );
  const paragraphs = statement.split('\n').flatMap(paragraphsOf);
  writer.chapter(phrase('Постановка задачи', 'The task'));
  writer.blocks.push(
    ...(paragraphs.length > 0
      ? paragraphs
      : Array.from({ length: RULED_LINES }, (): Block => ({ kind: 'rule' }))),
  );
}

export function finishReport(
  { main, language, sections, blocks }: Draft,
  { title = {}, statement = '' }: OwnWords = {},
): Report {
  const writer = new Writer(language);
  if (sections.includes('statement')) writeStatement(writer, statement);
  const body = [...writer.blocks, ...blocks];
  const hasTitle = sections.includes('title');
  if (body.length === 0 && !hasTitle)
    throw problem('в отчёте нет ни одного раздела', 'the report has no sections');
  return {
    language,
    name: oneLine(title.topic ?? '') || main,
    author: oneLine(title.student ?? ''),
    titlePage: hasTitle ? titlePageOf(title, language) : undefined,
    contents:
      sections.includes('contents') && body.length > 0
        ? writer.say(phrase('Содержание', 'Contents'))
        : undefined,
    blocks: body,
  };
}
