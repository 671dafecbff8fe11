import { LANGUAGES, baseName, decodeText } from 'pc2005/base';
import { type Board, SOLVED, directionOfTile, isSolved, slide } from 'pc2005/fifteen';
import {
  type Lesson,
  Reading,
  type Stage,
  auditLesson,
  debuggerFor,
  exercisesOf,
  loadLessonProgram,
  parseFigure,
  parseLesson,
  tryExercise,
} from 'pc2005/lessons';
import { Disk } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { CENTRE, NEW_GAME, forcedWin, play } from 'pc2005/tictactoe';
import { describe, expect, it } from 'vitest';
import { shippedFiles } from './shipped-files.ts';
import { ATTEMPTS, type Edit } from './testing/attempts.ts';

const LEAST_WORDS = 400;
const PHONE_COLUMN = 330;

const files = shippedFiles();
const folder = folderOfDisk(new Disk(files), 'Lessons');
const lessons = files
  .filter(({ path }) => path.startsWith('Lessons/'))
  .map(({ path, bytes }) => ({ number: parseInt(baseName(path)), text: decodeText(bytes) }))
  .sort((a, b) => a.number - b.number);

const piecesOf = ({ pages }: Lesson, kind: string) =>
  pages.flatMap(({ pieces }) => pieces.filter((piece) => piece.kind === kind));

function edited(source: string, [old, replacement, ...rest]: Edit): string {
  if (old === undefined) return source;
  expect(source).toContain(old);
  return edited(
    source.replace(old, () => replacement),
    rest,
  );
}

it('has twelve lessons', () => {
  expect(lessons.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

describe.each(lessons)('lesson $number', ({ number, text }) => {
  it('runs without a fault, and its answers pass where the untouched listings fail', () => {
    expect(auditLesson(text, folder)).toEqual([]);
  });

  it('says everything in both languages', () => {
    const [russian, english] = LANGUAGES.map((language) => text.split(`[${language}]`).length);
    expect(russian).toBe(english);
    expect(text).not.toMatch(/\[en\].*[а-яё]/i);
  });

  it.each(LANGUAGES)('has every part of a lesson in %s', (language) => {
    const lesson = parseLesson(text, language);
    const prose = piecesOf(lesson, 'prose').map((piece) =>
      piece.text.replace(/```[^]*```|`.*?`|\{\{.*?\}\}/g, ''),
    );
    expect(prose.join(' ').match(/\p{L}+/gu)!.length).toBeGreaterThanOrEqual(LEAST_WORDS);
    expect(lesson.blurb).not.toBe('');
    expect(lesson.pages[0].pieces.map((piece) => piece.text).join()).toMatch(/\*\*[^*]+\?\*\*/);
    expect(lesson.pages.at(-1)!.title).toMatch(/^(Итог|Summary)$/);
    for (const kind of ['figure', 'listing', 'teacher']) expect(piecesOf(lesson, kind), kind).not.toEqual([]);
    const exercises = exercisesOf(lesson);
    expect(exercises.map(({ hints, answer }) => hints.length > 0 && !!answer)).toEqual([true, true]);
  });

  describe('as it is read', () => {
    const lesson = parseLesson(text, 'ru');
    const program = finish(loadLessonProgram(lesson, folder))!;
    const reading = new Reading(lesson, folder, program);
    const stages = (): Stage[] => lesson.pages.flatMap((_, index) => finish(reading.page(index)).stages);

    it('explains the answers to two guesses or more', () => {
      const questions = stages().flatMap(({ question }) => question ?? []);
      expect(questions.length).toBeGreaterThanOrEqual(2);
      for (const question of questions) {
        const texts =
          question.kind === 'quiz' ? question.choices.map(({ reason }) => reason) : [question.explanation];
        for (const words of texts) expect(words).not.toEqual([]);
        if (question.kind === 'quiz') continue;
        const wrong = question.replies.map(({ guess }) => guess);
        expect(wrong).not.toEqual([]);
        expect(wrong).not.toContain(question.truth);
      }
    });

    it('keeps the listing on a routine', () => {
      for (const { viewpoint } of stages()) {
        if (viewpoint!.routine) continue;
        const session = debuggerFor(program, viewpoint!.inputs);
        finish(session.seek(viewpoint!.position));
        expect([session.blocked, session.vm.routine === session.vm.image.main]).toEqual([false, false]);
      }
    });

    it("draws figures that fit a phone's column", () => {
      for (const part of stages().flatMap(({ parts }) => parts))
        if (part.kind === 'figure') {
          const { argument, text: body, line } = part.block;
          expect(parseFigure(argument, body, line).scene.width, `line ${line}`).toBeLessThanOrEqual(
            PHONE_COLUMN,
          );
        }
    });
  });

  describe.each([0, 1])('exercise %i', (index) => {
    const { failing, honest } = ATTEMPTS[number][index];
    const setbackOf = (edit: Edit) =>
      tryExercise(text, folder, index, (source) => edited(source, edit)).setback;

    it.each(Object.entries(failing))('fails: %s', (_, edit) => {
      expect(['wrong', 'crash', 'endless']).toContain(setbackOf(edit)?.kind);
    });

    it('passes a solution other than the model answer', () => {
      expect(setbackOf(honest)).toBeUndefined();
    });
  });
});

it.each(['repeat Razdacha until Reshaetsya;', 'while not Reshaetsya do Podschet;'])(
  'blames the pupil\'s "%s" in lesson 3, and no routine that it calls',
  (loop) => {
    const edit = (source: string): string =>
      edited(source, ['  Razdacha;', `Razdacha; Reshaetsya := False; ${loop}`]);
    const { setback } = tryExercise(lessons[2].text, folder, 1, edit);
    expect(setback).toMatchObject({ kind: 'endless', place: { file: 'Tiles.pas', line: 240 } });
  },
);

describe('what the lessons state in words', () => {
  const textOf = (number: number): string => lessons[number - 1].text;

  it("lesson 8's tiles solve its board", () => {
    const numbersIn = (pattern: RegExp): number[] => pattern.exec(textOf(8))![1].split(/,? /).map(Number);
    const slid = (board: Board, tile: number): Board =>
      slide(board, directionOfTile(board, board.indexOf(tile))!);
    const start = numbersIn(/type "([\d ]+)/);
    expect(start).not.toEqual(SOLVED);
    expect(isSolved(numbersIn(/tiles to slide are ([\d, ]+)/).reduce(slid, start))).toBe(true);
  });

  it("lesson 9's X needs five more moves at most after any of the 224 replies, and usually four", () => {
    const opened = play(NEW_GAME, CENTRE);
    const replies = [...opened.board.keys()].filter((cell) => cell !== CENTRE);
    const needs = replies.map((cell) => forcedWin(play(opened, cell))?.moves);
    expect([4, 5].map((moves) => needs.filter((need) => need === moves).length)).toEqual([220, 4]);
  });
});
