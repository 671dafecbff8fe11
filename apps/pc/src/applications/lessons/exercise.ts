import { type FencedBlock, applyAnswer, checkExercise } from 'pc2005/lessons';
import { baseName, decodeText, encodeText, folderOf, joinPath, phrase } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { DOCUMENTS, drive } from '../../storage/drive.ts';
import { OpenFile } from '../../storage/open-file.ts';
import { button, h, setWords } from '../../ui/dom.ts';
import { inSlices } from '../../ui/slices.ts';
import { launch } from '../applications.ts';

/** The student changes a copy of the listing, which is checked by replaying the lesson's script. */
export function exercise(
  programPath: string,
  lessonName: string,
  check: FencedBlock,
  answer: FencedBlock | undefined,
  onPassed: () => void,
): HTMLElement {
  const folder = `${DOCUMENTS}/${lessonName}`;
  const verdict = h('p', { role: 'status', class: 'verdict' });
  const originals = (drive.shipped.read(programPath) ? drive.shipped : drive.disk).files(
    folderOf(programPath),
  );
  const file = joinPath(folder, check.argument || baseName(programPath));

  function copyListing(): void {
    for (const { path, bytes } of originals)
      if (!drive.disk.read(joinPath(folder, baseName(path))))
        drive.create(joinPath(folder, baseName(path)), bytes);
  }
  function edit(): Promise<void> {
    copyListing();
    return launch('pascal', { file });
  }
  async function verify(): Promise<void> {
    copyListing();
    const fault = await inSlices(
      checkExercise(baseName(programPath), folderOfDisk(drive.disk, folder), check.text),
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
    new OpenFile(file).save(encodeText(applyAnswer(decodeText(drive.disk.read(file)!.bytes), answer!.text)));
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
