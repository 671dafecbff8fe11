import { extensionOf } from 'pc2005/base';
import { type Drive, type Item, homeOf, totalBytes } from 'pc2005/drive';
import type { DiskFile } from 'pc2005/machine';
import { readScript } from 'pc2005/programs';
import { isPicture } from '../../../folders/file-kinds.ts';
import { h } from '../../../kit/dom.ts';
import { paint } from './painter.ts';

interface Thumbnail {
  readonly revision: string;
  /** Absent for what is broken or endless. */
  readonly picture?: ImageBitmap;
}

interface Viewer {
  isShown(path: string): boolean;
  onReady(): void;
}

const SIDE = 96;
const MOST_DENSITY = 2;
const MOST_KEPT = 400;
const MOST_SCRIPT_BYTES = 2 ** 18;
const MOST_BYTES = 2 ** 24;
/** A recording that is being played changes at every key, and is drawn only once it rests. */
const REST_MS = 1500;

/** Shared by all windows, the least recently shown first. */
const kept = new Map<string, Thumbnail>();

const idOf = ({ entry, path }: Item): string => entry?.id ?? path;
const revisionOf = ({ entry }: Item): string => entry?.revision ?? 'shipped';
const isRecording = ({ name }: Item): boolean => extensionOf(name) === '.keys';

function canHaveOne(item: Item): boolean {
  if (!item.bytes) return false;
  if (isRecording(item)) return item.bytes.length <= MOST_SCRIPT_BYTES;
  return isPicture(item.name) && item.bytes.length <= MOST_BYTES;
}

function keep(id: string, thumbnail: Thumbnail): void {
  kept.delete(id);
  kept.set(id, thumbnail);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
}

/** One window's pictures of recordings and of picture files. They are made one by one, for the items in view. */
export class Thumbnails {
  private readonly wanted = new Set<string>();
  private isWorking = false;
  private restTimer?: number;

  constructor(
    private readonly drive: Drive,
    private readonly signal: AbortSignal,
    private readonly viewer: Viewer,
  ) {}

  /** Orders an item's picture if it is missing or stale, and tells of which revision there is one. */
  ask(item: Item): string | undefined {
    const thumbnail = kept.get(idOf(item));
    if (thumbnail) keep(idOf(item), thumbnail);
    if (canHaveOne(item) && thumbnail?.revision !== revisionOf(item)) {
      this.wanted.add(item.path);
      // The item is not in the page yet.
      queueMicrotask(() => void this.work());
    }
    return thumbnail?.revision;
  }

  pictureOf(item: Item): HTMLElement | undefined {
    const { picture, revision } = kept.get(idOf(item)) ?? {};
    if (!picture || !canHaveOne(item)) return undefined;
    const { width, height } = picture;
    const scale = Math.min(SIDE / Math.max(width, height), 1);
    // The revision tells this canvas from one of the same size that it replaces.
    const canvas = h('canvas', {
      width,
      height,
      'data-revision': revision,
      style: `width: ${width * scale}px`,
    });
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
    return canvas;
  }

  private async work(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    for (let item = this.next(); item; item = this.next()) {
      const picture = await this.make(item).catch(() => undefined);
      keep(idOf(item), { revision: revisionOf(item), picture });
      if (!this.signal.aborted) this.viewer.onReady();
    }
    this.isWorking = false;
    clearTimeout(this.restTimer);
    if (this.wanted.size > 0) this.restTimer = window.setTimeout(() => void this.work(), REST_MS);
  }

  private next(): Item | undefined {
    for (const path of this.wanted) {
      const item = this.signal.aborted || !this.viewer.isShown(path) ? undefined : this.drive.at(path);
      const isDue = item && canHaveOne(item) && kept.get(idOf(item))?.revision !== revisionOf(item);
      const isGrowing = item?.entry?.unfinished && Math.abs(Date.now() - item.entry.modified) < REST_MS;
      if (isDue && !isGrowing) return item;
      if (!isDue) this.wanted.delete(path);
    }
    return undefined;
  }

  private async make(item: Item): Promise<ImageBitmap | undefined> {
    const side = Math.round(SIDE * Math.min(devicePixelRatio, MOST_DENSITY));
    const files = isRecording(item) ? this.filesFor(item) : undefined;
    return files && totalBytes(files) > MOST_BYTES ? undefined : paint({ bytes: item.bytes!, files, side });
  }

  /** What a hand-written script's program may read. A recording carries its own files. */
  private filesFor({ path, bytes }: Item): DiskFile[] {
    const script = readScript(bytes!);
    const home = script.files ? undefined : homeOf(this.drive, script, path);
    if (home === undefined) return [];
    return this.drive
      .walk(home)
      .flatMap((file) =>
        file.bytes && !isRecording(file)
          ? { path: file.path.slice(home ? home.length + 1 : 0), bytes: file.bytes }
          : [],
      );
  }
}
