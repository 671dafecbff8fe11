import { type Phrase, PhrasedError, phrase, phraseOf, problem } from 'pc2005/base';
import {
  Allowance,
  type Drive,
  type Imported,
  type Reject,
  importParcel,
  isEmpty,
  unpack,
} from 'pc2005/drive';
import { choose } from '../shell/dialog.ts';
import { Job } from '../shell/job.ts';
import type { AppWindow } from '../shell/window.ts';
import { sentence } from '../kit/language.ts';
import { type HostItem, readHostFiles } from './host-files.ts';
import { performIn } from './perform.ts';

const TITLE = phrase('Внесение файлов', 'Importing');
const MOST_NAMED = 10;

/** Its words begin with a file's name, which keeps its own letter case. */
class NothingReadable extends PhrasedError {}

function listOf(rejects: readonly Reject[]): Phrase {
  const more = rejects.length > MOST_NAMED ? ['…'] : [];
  const lines = (language: keyof Phrase): string =>
    [...rejects.slice(0, MOST_NAMED).map(({ name, cause }) => `${name}: ${cause[language]}`), ...more].join(
      '\n',
    );
  return phrase(lines('ru'), lines('en'));
}

async function importIn(
  job: Job,
  drive: Drive,
  items: readonly HostItem[],
  folder?: string,
): Promise<Imported | undefined> {
  const allowance = new Allowance();
  job.beginStage(phrase('Чтение…', 'Reading…'));
  const host = await readHostFiles(items, allowance, job);
  job.beginStage(phrase('Распаковка…', 'Unpacking…'));
  const parcel = await job.work(unpack(host.incoming, allowance));
  if (!parcel) return undefined;

  const rejects = [...host.rejects, ...parcel.rejects];
  if (rejects.length > 0) {
    const list = listOf(rejects);
    if (isEmpty(parcel)) throw new NothingReadable(list);
    const goOn = phrase('Внести остальное', 'Import the rest');
    if (!(await job.aside(() => choose(TITLE, [list], [[goOn, true]], job.owner)))) return undefined;
  }
  job.beginStage(phrase('Запись на диск…', 'Storing…'));
  return performIn(job, drive, importParcel(parcel, folder));
}

/** Resolves once everything is stored. If it throws, or is cancelled and gives nothing, the disk is as it was. */
export async function importFiles(
  drive: Drive,
  items: readonly HostItem[],
  folder?: string,
  owner?: AppWindow,
): Promise<Imported | undefined> {
  try {
    return await new Job(TITLE, owner).during((job) => drive.whileBusy(importIn(job, drive, items, folder)));
  } catch (error) {
    const { ru, en } = error instanceof NothingReadable ? error.phrase : sentence(phraseOf(error));
    throw problem(`ничего не внесено.\n\n${ru}`, `nothing was imported.\n\n${en}`);
  }
}

export function importedWords(drive: Drive, imported: Imported | undefined): Phrase {
  if (!imported) return phrase('Отменено: ничего не внесено', 'Cancelled: nothing was imported');
  const { files, skippedFiles } = imported;
  const { ru, en } = drive.shortcoming
    ? phrase(
        `Файлов до закрытия вкладки: ${files.length}`,
        `Files held until this tab closes: ${files.length}`,
      )
    : phrase(`Внесено файлов: ${files.length}`, `Files imported: ${files.length}`);
  return skippedFiles > 0
    ? phrase(`${ru}, пропущено: ${skippedFiles}`, `${en}, skipped: ${skippedFiles}`)
    : { ru, en };
}
