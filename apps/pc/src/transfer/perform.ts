import { type Phrase, folderOf, phrase, windowsPath } from 'pc2005/base';
import type { Clash, Drive, Operation, Reply } from 'pc2005/drive';
import { choose } from '../shell/dialog.ts';
import { Job } from '../shell/job.ts';
import type { AppWindow } from '../shell/window.ts';
import { h } from '../kit/dom.ts';
import { checkbox } from '../kit/fields.ts';
import type { Words } from '../kit/language.ts';
import { sizeOf } from '../kit/size.ts';

function clashWords({ existing, incoming }: Clash): Phrase {
  const { name, bytes } = existing;
  const folder = windowsPath(folderOf(existing.path));
  if (!bytes && !incoming.bytes) {
    return phrase(
      `В ${folder} уже есть папка «${name}».\n\nЕсли заменить, папки сольются, а прежние файлы с теми же именами уйдут в корзину.`,
      `${folder} already has a folder "${name}".\n\nReplace merges the folders, and moves the old files of the same names to the Recycle Bin.`,
    );
  }
  const describe = (content?: Uint8Array): Phrase =>
    content ? sizeOf(content.length) : phrase('папка', 'a folder');
  const old = describe(bytes);
  const fresh = describe(incoming.bytes);
  return phrase(
    `В ${folder} уже есть «${name}».\nСейчас: ${old.ru}. Новое: ${fresh.ru}.\n\nЗаменённое уйдёт в корзину.`,
    `${folder} already has "${name}".\nThere now: ${old.en}. New: ${fresh.en}.\n\nWhat is replaced goes to the Recycle Bin.`,
  );
}

async function askAboutClash(clash: Clash, remaining: number, owner?: AppWindow): Promise<Reply | undefined> {
  let isForAll = false;
  const sameForAll = phrase(`Так же с остальными (${remaining})`, `Do the same for the rest (${remaining})`);
  const answer = await choose<Reply['answer']>(
    phrase('Имя занято', 'The name is taken'),
    [
      clashWords(clash),
      remaining > 0 &&
        h(
          'p',
          {},
          checkbox(sameForAll, false, (checked) => (isForAll = checked)),
        ),
    ],
    // The first has the keys, so a hasty Enter replaces nothing.
    [
      [phrase('Оставить оба', 'Keep both'), 'keep both'],
      [phrase('Заменить', 'Replace'), 'replace'],
      [phrase('Пропустить', 'Skip'), 'skip'],
    ],
    owner,
  );
  return answer && { answer, isForAll };
}

/** Gives the operation's result once it is stored, or nothing if the user cancels. */
export function performIn<Result>(
  job: Job,
  drive: Drive,
  operation: Operation<Result>,
): Promise<Result | undefined> {
  return drive.perform(operation, {
    signal: job.signal,
    onProgress: job.onProgress,
    ask: (clash, remaining) => job.aside(() => askAboutClash(clash, remaining, job.owner)),
  });
}

export function perform<Result>(
  drive: Drive,
  title: Words,
  operation: Operation<Result>,
  owner?: AppWindow,
): Promise<Result | undefined> {
  return new Job(title, owner).during((job) => performIn(job, drive, operation));
}
