import { extensionOf, folderOf } from 'pc2005/machine';
import { applicationFor, launch, openFile } from '../applications/applications.ts';
import { DOCUMENTS } from '../storage/drive.ts';
import { showError } from './dialog.ts';
import { windows } from './window-manager.ts';

async function receive(
  items: readonly (FileSystemEntry | File)[],
  target: string | undefined,
): Promise<void> {
  const { droppedFiles, importFiles } = await import('../storage/import-files.ts');
  const paths = await importFiles(await droppedFiles(items), target ?? DOCUMENTS);
  if (target !== undefined || paths.length === 0) return;
  const form =
    paths.find((path) => extensionOf(path) === '.dpr') ?? paths.find((path) => extensionOf(path) === '.dfm');
  if (form && paths.length > 1) await launch('run', { file: form });
  else if (paths.length === 1 && applicationFor(paths[0])) await openFile(paths[0]);
  else await launch('files', { folder: folderOf(paths[0]) });
}

/** Files dropped on a folder's window go into it; dropped anywhere else, they go to Documents and open. */
export function acceptDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    windows.area.classList.add('dropping');
  });
  addEventListener('dragleave', () => windows.area.classList.remove('dropping'));
  const onDrop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    windows.area.classList.remove('dropping');
    // The browser takes the items back as soon as this handler returns.
    const items = [...event.dataTransfer!.items].flatMap(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    );
    receive(items, (event.target as Element).closest<HTMLElement>('[data-folder]')?.dataset.folder).catch(
      showError,
    );
  };
  addEventListener('drop', onDrop, { capture: true });
}
