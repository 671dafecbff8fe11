import { firstAbove } from 'pc2005/base';
import { oneLine } from '../document/text.ts';
import type { Lexeme } from './highlight.ts';

interface Comment {
  readonly start: number;
  readonly end: number;
  /** Empty if it says nothing about a purpose. */
  readonly words: string;
}

const BRACKETS = /^(?:\{|\(\*|\/\/+)|(?:\}|\*\))$/g;
const ORNAMENT = /([*=\-_#~/+─═])\1{2,}|<\/?summary>|[╔╗╚╝┌┐└┘]/g;
/** The sides of a box around a line. */
const SIDES = /^(?:\*+|[#|│║]+(?=\s))|(?<=\s|^\*.*)\*+$|(?<=\s)[#|│║]+$/g;
/** A short word at the end is a preposition, and its sentence goes on. */
const OPEN_END = /(?:[\p{N})»"]|\p{L}{3}|\p{Lu})$/u;
const SENTENCE_START = /^\p{Lu}\p{Ll}/u;
const DIRECTIVE = /^(?:\{|\(\*)\$/;
/** What Delphi and Lazarus write into every form. */
const BOILERPLATE = /^(?:(?:[Pp]rivate|[Pp]rotected|[Pp]ublic|[Pp]ublished) declarations|T[A-Z]\w*)$/;
const OLD_CODE = /:=.*;$|\);$|^(?:var\s|[\w, ]+:\s*\w+;$|begin$|end[;.]?$)/i;

/** A line that starts a sentence gets a full stop before it, unless there is a sign already. */
function runTogether(lines: readonly string[]): string {
  const filled = lines.map(oneLine).filter(Boolean);
  const endsSentence = (at: number): boolean =>
    OPEN_END.test(filled[at]) && SENTENCE_START.test(filled[at + 1] ?? '');
  return filled.map((line, at) => (endsSentence(at) ? `${line}.` : line)).join(' ');
}

function wordsOf(comment: string): string {
  const lines = comment.replace(BRACKETS, '').replace(ORNAMENT, ' ').split('\n');
  const words = runTogether(lines.map((line) => line.trim().replace(SIDES, '')));
  const isEmpty =
    DIRECTIVE.test(comment) || BOILERPLATE.test(words) || OLD_CODE.test(words) || !/\p{L}/u.test(words);
  return isEmpty ? '' : words;
}

const breaksIn = (text: string): number => text.split('\n').length - 1;
const joined = (comments: readonly Comment[]): string => runTogether(comments.map(({ words }) => words));

/** Finds what the author wrote beside a declaration. Places are offsets in the source. */
export class Comments {
  private readonly all: readonly Comment[];
  private readonly starts: readonly number[];

  constructor(
    private readonly source: string,
    lexemes: readonly Lexeme[],
  ) {
    this.all = lexemes
      .filter(({ ink }) => ink === 'comment')
      .map(({ start, text }) => ({ start, end: start + text.length, words: wordsOf(text) }));
    this.starts = this.all.map(({ start }) => start);
  }

  /** The first one on the rest of the line, unless it comes after `limit`. */
  beside(place: number, limit = Infinity): string {
    const comment = this.all[this.indexAfter(place)];
    const isBeside = comment && comment.start < limit && comment.start < this.lineEnd(place);
    return isBeside ? comment.words : '';
  }

  /** Those that stand alone just above the line, at most `blankLines` away. */
  above(place: number, blankLines = 0): string {
    const found: Comment[] = [];
    let edge = this.lineStart(place);
    for (let index = this.indexAfter(edge) - 1; index >= 0; index--) {
      const comment = this.all[index];
      const gap = this.source.slice(comment.end, edge);
      const isNear = !gap.trim() && breaksIn(gap) <= 1 + (found.length === 0 ? blankLines : 0);
      if (!isNear || !this.startsLine(comment.start)) break;
      found.unshift(comment);
      edge = comment.start;
    }
    return joined(found);
  }

  /** All that start between two places. */
  between(from: number, to: number): string {
    return joined(this.all.slice(this.indexAfter(from), this.indexAfter(to)));
  }

  /** The text between two places, on one line and without comments. */
  code(from: number, to: number): string {
    const inside = this.all.slice(this.indexAfter(from), this.indexAfter(to));
    const starts = [from, ...inside.map(({ end }) => end)];
    return oneLine(starts.map((start, at) => this.source.slice(start, inside[at]?.start ?? to)).join(' '));
  }

  private indexAfter(place: number): number {
    return firstAbove(this.starts, place - 1);
  }

  private lineStart(place: number): number {
    return place === 0 ? 0 : this.source.lastIndexOf('\n', place - 1) + 1;
  }

  private lineEnd(place: number): number {
    const end = this.source.indexOf('\n', place);
    return end < 0 ? this.source.length : end;
  }

  private startsLine(place: number): boolean {
    return !this.source.slice(this.lineStart(place), place).trim();
  }
}
