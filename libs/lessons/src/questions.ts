import { phrase } from 'pc2005/base';
import { ScriptError } from 'pc2005/session';
import { isBoolean, isSameValue } from './guess.ts';
import { type FencedBlock, linesOf, passageOf } from './lesson.ts';
import { type Filler, type Markdown, filledMarkdown, filledText } from './markdown.ts';
import type { SourceLine } from './own-lines.ts';

export interface Guess {
  readonly kind: 'guess';
  /** Absent when the student only thinks of an answer, and reads on. */
  readonly truth?: string;
  readonly isYesOrNo: boolean;
  readonly explanation: Markdown;
  /** What to tell one who gives a certain wrong guess. */
  readonly replies: readonly { readonly guess: string; readonly text: Markdown }[];
}

interface Choice {
  readonly label: Markdown;
  readonly isRight: boolean;
  readonly reason: Markdown;
}

export interface Quiz {
  readonly kind: 'quiz';
  readonly choices: readonly Choice[];
}

export type Question = Guess | Quiz;

/** What a student has done with a question. */
export interface Reply {
  /** A guess, perhaps half typed. */
  readonly text?: string;
  readonly isGiven?: boolean;
  /** The choices of a quiz that were tried. */
  readonly tried?: readonly number[];
}

const REPLY = /^\s*\?\s.*::/;
const CHOICE = /^\s*([-+])\s/;

/** The two sides of `MARK left :: right`. */
function sides({ text, number }: SourceLine): [left: string, right: string, lines: number[]] {
  const [left, ...right] = text.trim().slice(1).split('::');
  return [left.trim(), right.join('::').trim(), [number]];
}

export function readGuess(block: FencedBlock, truth: string | undefined, fill: Filler): Guess {
  const body = linesOf(block);
  const replies = body
    .filter(({ text }) => REPLY.test(text))
    .map((line) => {
      const [guess, text, lines] = sides(line);
      return { guess: filledText({ text: guess, lines }, fill), text: filledMarkdown({ text, lines }, fill) };
    });
  const explanation = filledMarkdown(passageOf(body.filter(({ text }) => !REPLY.test(text))), fill);
  return { kind: 'guess', truth, isYesOrNo: truth !== undefined && isBoolean(truth), explanation, replies };
}

export function readQuiz(block: FencedBlock, fill: Filler): Quiz {
  const choices = linesOf(block)
    .filter(({ text }) => text.trim())
    .map((line) => {
      const mark = CHOICE.exec(line.text)?.[1];
      if (!mark)
        throw new ScriptError(
          line.number,
          phrase(
            'вариант начинается с «+ », если он верный, иначе с «- »',
            'a choice starts with "+ " if it is right, else with "- "',
          ),
        );
      const [label, reason, lines] = sides(line);
      return {
        isRight: mark === '+',
        label: filledMarkdown({ text: label, lines }, fill, 'inline'),
        reason: filledMarkdown({ text: reason, lines }, fill),
      };
    });
  if (!choices.some(({ isRight }) => isRight))
    throw new ScriptError(
      block.line,
      phrase('нет верного варианта, с «+ »', 'there is no right choice, with "+ "'),
    );
  return { kind: 'quiz', choices };
}

/** Whether a guess is right, and what the lesson has to say to one who gave it. */
export function judgeGuess({ truth, replies }: Guess, text: string): { isRight: boolean; reply?: Markdown } {
  if (truth !== undefined && isSameValue(text, truth)) return { isRight: true };
  const meant = ['true', 'false'].find((value) => isSameValue(text, value));
  const isGiven = (guess: string): boolean =>
    isSameValue(text, truth?.startsWith('[') ? `[${guess}]` : guess) ||
    (!!meant && isSameValue(guess, meant));
  return { isRight: false, reply: replies.find(({ guess }) => isGiven(guess))?.text };
}

/** Whether the page goes on past a question. */
export function isSettled(question: Question, reply: Reply = {}): boolean {
  if (question.kind === 'guess') return !!reply.isGiven;
  return !!reply.tried?.some((index) => question.choices[index]?.isRight);
}
