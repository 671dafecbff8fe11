import { folderOf } from 'pc2005/base';
import { type Drive, isInside, keyOf } from 'pc2005/drive';

/** A JSON array of paths on drive C:. */
const PATHS_TYPE = 'application/x-pc2005-paths';

export type Effect = 'move' | 'copy';

export interface DropTarget {
  /** It has `data-drop` while the drag is over it. */
  readonly mark?: Element;
  readonly effect: Effect;
  receive(): unknown;
}

/** The browser hides a drag's data until the drop, but a target must be judged before that. */
let dragged: readonly string[] = [];

export function dragPaths(data: DataTransfer, paths: readonly string[]): void {
  dragged = paths;
  data.setData(PATHS_TYPE, JSON.stringify(paths));
  data.effectAllowed = 'copyMove';
  addEventListener('dragend', () => (dragged = []), { once: true, capture: true });
}

/** What a drop into a folder does, if anything. Ctrl copies, and what comes with the PC can only be copied. */
export function effectOn(
  drive: Drive,
  folder: string,
  paths: readonly string[],
  event: DragEvent,
): Effect | undefined {
  const wantsCopy = event.ctrlKey || event.altKey;
  const isThere = paths.every((path) => keyOf(folderOf(path)) === keyOf(folder));
  if ((isThere && !wantsCopy) || paths.some((path) => isInside(folder, path))) return undefined;
  return wantsCopy || paths.some((path) => drive.at(path)?.isShipped) ? 'copy' : 'move';
}

export function canGoToBin(drive: Drive, paths: readonly string[]): boolean {
  return !paths.some((path) => drive.at(path)?.isShipped);
}

/** Lets an element take the files that are dragged from this page's folder windows. */
export function acceptPaths(
  element: HTMLElement,
  targetOf: (paths: readonly string[], event: DragEvent) => DropTarget | undefined,
): void {
  let marked: Element | undefined;
  function mark(next?: Element): void {
    if (next === marked) return;
    marked?.removeAttribute('data-drop');
    (marked = next)?.setAttribute('data-drop', '');
  }
  function judge(event: DragEvent): DropTarget | undefined {
    const isOurs = dragged.length > 0 && event.dataTransfer?.types.includes(PATHS_TYPE);
    const target = isOurs ? targetOf(dragged, event) : undefined;
    mark(target?.mark);
    if (!target) return undefined;
    event.preventDefault();
    event.stopPropagation();
    event.dataTransfer!.dropEffect = target.effect;
    return target;
  }
  element.addEventListener('dragenter', judge);
  element.addEventListener('dragover', judge);
  element.addEventListener('dragleave', () => mark());
  element.addEventListener('drop', (event) => {
    const target = judge(event);
    mark();
    target?.receive();
  });
}
