import { DOCUMENTS, OpenFile, TextFile, childPath } from 'pc2005/drive';
import { type FencedBlock, applyAnswer, checkExercise } from 'pc2005/lessons';
import { baseName, folderOf, joinPath, phrase } from 'pc2005/machine';
import type { Pc } from '../../pc.ts';
import { button, h, setWords } from '../../kit/dom.ts';
import { inSlices } from '../../kit/slices.ts';

/** The student changes a copy of the listing, which is checked by replaying the lesson's script. */
export function exercise(
  { drive, launch }: Pc,
  programPath: string,
  lessonName: string,
  check: FencedBlock,
  answer: FencedBlock | undefined,
  onPassed: () => void,
): HTMLElement {
  const folder = `${DOCUMENTS}/${lessonName}`;
  const verdict = h('p', { role: 'status', class: 'verdict' });
  const file = joinPath(folder, check.argument || baseName(programPath));

  function copyListing(): void {
    const isShipped = drive.at(programPath)?.isShipped;
    for (const { name, bytes, original } of drive.children(folderOf(programPath))) {
      const source = isShipped ? original : bytes;
      if (!source || drive.at(childPath(folder, name))) continue;
      const copy = new OpenFile(drive, childPath(folder, name));
      copy.write(source);
      copy.close();
    }
  }
  function edit(): Promise<unknown> {
    copyListing();
    return launch('pascal', { file });
  }
  async function verify(): Promise<void> {
    copyListing();
    const fault = await inSlices(
      checkExercise(baseName(programPath), drive.folder(folder), check.text),
      new AbortController().signal,
    );
    setWords(
      verdict,
      fault
        ? phrase(`Пока нет: ${fault.ru}`, `Not yet: ${fault.en}`)
        : phrase('Верно! Урок пройден.', 'Right! The lesson is done.'),
    );
    verdict.scrollIntoView({ block: 'nearest' });
    if (!fault) onPassed();
  }
  function takeAnswer(): Promise<void> {
    copyListing();
    const listing = new TextFile(drive, file, () => undefined);
    listing.edit(applyAnswer(listing.text, answer!.text));
    listing.save();
    listing.close();
    return verify();
  }

  const hint =
    answer &&
    h(
      'details',
      {},
      h('summary', {}, phrase('Ответ', 'The answer')),
      h('pre', {}, answer.text),
      button(phrase('Подставить ответ', 'Put the answer in'), takeAnswer),
    );
  return h(
    'div',
    {},
    h(
      'p',
      {},
      button(phrase('Открыть листинг', 'Open the listing'), edit),
      ' ',
      button(phrase('Проверить', 'Check'), verify),
    ),
    verdict,
    hint,
  );
}
