import { type Phrase, phrase } from 'pc2005/base';
import { type Assignment, HAND_IN_EXTENSION, LONGEST_NAME, packHandIn, plainName } from 'pc2005/homework';
import type { DiskFile } from 'pc2005/machine';
import { h } from '../../../kit/dom.ts';
import { say } from '../../../kit/language.ts';
import { readSetting, writeSetting } from '../../../kit/settings.ts';
import { timeLabel } from '../../../runs/live-run.ts';
import { choose } from '../../../shell/dialog.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { offerToSend } from '../views/sending.ts';

export const HAND_IN = phrase('Сдать', 'Hand in');
const NAME_SETTING = 'homework.name';
const AUTHOR_SETTING = 'homework.author';
const NO_NAME = phrase(
  'Без имени учитель не узнает, чья это работа.',
  'Without a name, the teacher cannot tell whose work it is.',
);
const ALPHANUMERIC = 36;

/** What a browser that denies storage could not keep. */
const unkept = new Map<string, string>();

function remember(name: string, value: string): string {
  if (!writeSetting(name, value)) unkept.set(name, value);
  return value;
}

const recall = (name: string): string | undefined => unkept.get(name) ?? readSetting(name);

async function askForName(standing: Phrase, owner: AppWindow, fault?: Phrase): Promise<string | undefined> {
  const field = h('input', {
    value: recall(NAME_SETTING) ?? '',
    maxlength: LONGEST_NAME,
    autocomplete: 'name',
  });
  const content = [
    h('p', { class: fault && 'error' }, fault ?? standing),
    h('label', {}, phrase('Фамилия и имя:', 'Your name:'), field),
  ];
  const answered = choose(HAND_IN, content, [[HAND_IN, true]], owner);
  field.select();
  if (!(await answered)) return undefined;
  const name = plainName(field.value);
  return name ? remember(NAME_SETTING, name) : askForName(standing, owner, NO_NAME);
}

/** `standing` tells how the work does on the open tests. */
export async function handIn(
  { id, title }: Assignment,
  { main, files }: { readonly main: string; readonly files: readonly DiskFile[] },
  standing: Phrase,
  owner: AppWindow,
): Promise<void> {
  const name = await askForName(standing, owner);
  if (!name) return;
  const author =
    recall(AUTHOR_SETTING) ??
    remember(AUTHOR_SETTING, crypto.getRandomValues(new Uint32Array(1))[0].toString(ALPHANUMERIC));
  const attemptSetting = `homework.attempt.${id}`;
  const attempt = Number(remember(attemptSetting, String((Number(recall(attemptSetting)) || 0) + 1)));
  const time = timeLabel().replace(/\.(\d\d)\.\d\d$/, ':$1');
  const text = packHandIn({ name, author, attempt, time, taskId: id, taskTitle: say(title), main, files });
  const about = phrase(
    'Отправьте учителю ссылку или файл: сами они никуда не уходят. Исправив программу, можно сдать ещё раз.',
    'Send the link or the file to your teacher: they go nowhere by themselves. After a change you can hand in again.',
  );
  offerToSend(
    {
      title: HAND_IN,
      about: [h('p', {}, about)],
      text,
      fileName: `${name} - ${say(title)}${HAND_IN_EXTENSION}`,
    },
    owner,
  );
}
