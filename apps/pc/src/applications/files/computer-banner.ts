import { phrase } from 'pc2005/base';
import { DOCUMENTS, type Drive } from 'pc2005/drive';
import { icon } from '../../art/icons.ts';
import { countWords } from '../../folders/columns.ts';
import { RECYCLE_BIN, placeAt } from '../../folders/file-kinds.ts';
import type { Command } from '../../kit/command.ts';
import { h, setWords } from '../../kit/dom.ts';
import { driveTile, tile } from './drive-tile.ts';
import type { Explorer } from './explorer.ts';
import type { FileCommands } from './file-commands.ts';

/** What makes the root «Мой компьютер»: the drive and the special places, above the root's own files. */
export class ComputerBanner {
  readonly element: HTMLElement;
  private readonly driveButton: HTMLElement;
  private readonly binCount = h('small');
  private readonly drive: Drive;

  constructor({ pc, frame, view }: Explorer, commands: FileCommands) {
    const documents = placeAt(DOCUMENTS)!;
    const opening: Command = { label: documents.label, run: () => view.go(DOCUMENTS) };
    this.drive = pc.drive;
    this.driveButton = frame.commands.button(commands.storage);
    const documentsButton = frame.commands.button(opening, [
      tile(icon(documents.icon), documents.label, h('small', {}, documents.about)),
    ]);
    const binButton = frame.commands.button(commands.bin, [tile(icon('bin'), RECYCLE_BIN, this.binCount)]);
    documentsButton.dataset.folder = DOCUMENTS;
    binButton.dataset.bin = '';
    this.element = h(
      'div',
      { class: 'computer-banner' },
      h('h3', {}, phrase('Диски и особые папки', 'Drives and special folders')),
      h('div', {}, this.driveButton, documentsButton, binButton),
      h('h3', {}, phrase('Файлы на диске C:', 'Files on drive C:')),
    );
  }

  async refresh(): Promise<void> {
    const { size } = this.drive.bin;
    setWords(this.binCount, size > 0 ? countWords(size, 0) : phrase('Пусто', 'Empty'));
    const fresh = await driveTile();
    if (!fresh.isEqualNode(this.driveButton.firstChild)) this.driveButton.replaceChildren(fresh);
  }
}
