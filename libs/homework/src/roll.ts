// Tells a pupil's attempts apart, and pupils of one name.
import { type Phrase, decodeText, phrase } from 'pc2005/base';
import type { Submission } from './collect.ts';
import { groupedBy } from './grouping.ts';

export interface Entry extends Submission {
  /** Its place among one pupil's attempts, from 1, and how many of those there are. */
  readonly attempt: number;
  readonly attempts: number;
  /** Which of the pupils of this name it is from, if there are several. */
  readonly namesake?: number;
  readonly notes: readonly Phrase[];
}

/** «Иванов Пётр» is «петр иванов». */
const keyOf = (name: string): string => name.toLowerCase().replaceAll('ё', 'е').split(' ').sort().join(' ');

function grouped<Item>(items: readonly Item[], key: (item: Item) => unknown): Item[][] {
  return [...groupedBy(items, key).values()];
}

/** A work that came both as a link and as a file is one work. */
function identityOf(submission: Submission): unknown {
  const { handIn } = submission;
  return handIn
    ? JSON.stringify({ ...handIn, files: handIn.files.map(({ bytes }) => decodeText(bytes)) })
    : submission;
}

function notesOf({ handIn, attempt, attempts, namesake }: Omit<Entry, 'notes'>, taskId: string): Phrase[] {
  const ofAttempt =
    attempt < attempts
      ? phrase(
          `попытка ${attempt} из ${attempts}, есть более поздняя`,
          `attempt ${attempt} of ${attempts}; there is a later one`,
        )
      : phrase(
          `попытка ${attempt} из ${attempts}, последняя`,
          `attempt ${attempt} of ${attempts}, the latest`,
        );
  const notes = [
    attempts > 1 && ofAttempt,
    namesake && phrase('имя повторяется', 'this name comes more than once'),
    handIn &&
      handIn.taskId !== taskId &&
      phrase(
        `сдано к другому заданию: «${handIn.taskTitle}»`,
        `handed in for another task: "${handIn.taskTitle}"`,
      ),
  ];
  return notes.flatMap((note) => note || []);
}

/** In the order given. Only a handed-in work tells whose it is, so two plain files of one name are two pupils. A damaged file stands alone. */
export function rollOf(submissions: readonly Submission[], taskId: string): Entry[] {
  const distinct = grouped(submissions, identityOf).map(([first]) => first);
  const entries = new Map<Submission, Entry>();
  for (const namesakes of grouped(distinct, (each) => (each.problem ? each : keyOf(each.name)))) {
    const pupils = grouped(namesakes, (each) => each.handIn?.author ?? each);
    for (const [index, own] of pupils.entries())
      for (const works of grouped(own, ({ handIn }) => handIn?.taskId)) {
        const inOrder = works.toSorted((a, b) => a.handIn!.attempt - b.handIn!.attempt);
        for (const [place, work] of inOrder.entries()) {
          const entry = {
            ...work,
            name: inOrder.at(-1)!.name,
            attempt: place + 1,
            attempts: works.length,
            namesake: pupils.length > 1 ? index + 1 : undefined,
          };
          entries.set(work, { ...entry, notes: notesOf(entry, taskId) });
        }
      }
  }
  return distinct.map((submission) => entries.get(submission)!);
}

export const shownName = ({ name, namesake }: Entry): string => (namesake ? `${name} (${namesake})` : name);

/** The order of a class register, for pupils and for their files. */
export const byName = new Intl.Collator('ru', { numeric: true }).compare;
