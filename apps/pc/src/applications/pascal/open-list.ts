import { phrase, windowsPath } from 'pc2005/machine';
import type { Pc } from '../../pc.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { h, setWords } from '../../kit/dom.ts';
import { throttled } from '../../kit/throttled.ts';

const RELIST_MS = 100;

/** A drop-down list of every file on the disk that the editor opens. */
export function openList(
  { drive, openerOf }: Pc,
  signal: AbortSignal,
  onPick: (path: string) => void,
): HTMLElement {
  const list = h('select', { class: 'open-list', 'aria-label': phrase('Открыть', 'Open') });
  const heading = h('option', { value: '', disabled: true });
  setWords(heading, phrase('Открыть…', 'Open…'));
  let listed = new Set<string>();
  const belongs = (path: string): boolean =>
    openerOf(path)?.id === 'pascal' && drive.read(path)?.path === path;

  function fill(): void {
    const paths = drive.walk().flatMap(({ path }) => (belongs(path) ? path : []));
    listed = new Set(paths.sort());
    list.replaceChildren(heading);
    for (const path of listed) list.append(new Option(windowsPath(path), path));
    list.selectedIndex = 0;
  }
  const fillSoon = throttled(fill, RELIST_MS, signal);
  watchDrive(
    drive,
    signal,
    (change) => touches(change, (path) => belongs(path) !== listed.has(path)) && fillSoon(),
  );
  list.addEventListener('change', () => {
    const { value } = list;
    list.selectedIndex = 0;
    onPick(value);
  });
  fill();
  return list;
}
