import { examinePicture } from 'pc2005/drive';
import { Disk, type DiskFile } from 'pc2005/machine';
import { loadProgram, readScript } from 'pc2005/programs';
import { Player } from 'pc2005/session';

export interface Order {
  readonly bytes: Uint8Array;
  /** Given for a recording: the files beside its program. */
  readonly files?: readonly DiskFile[];
  /** The longer side, in pixels. */
  readonly side: number;
}

/** `started` comes once the code is loaded, so that a slow network does not count as a slow script. */
export type Reply = 'started' | { readonly picture?: ImageBitmap };

async function lastFrame(bytes: Uint8Array, files: readonly DiskFile[]): Promise<ImageData> {
  const script = readScript(bytes);
  const disk = new Disk(files);
  const program = await loadProgram(script, () => ({ read: (path) => disk.read(path)?.bytes }));
  const { rgba, width } = new Player(program, script).playTo().run.machine.frame();
  return new ImageData(rgba, width);
}

async function thumbnailOf({ bytes, files, side }: Order): Promise<ImageBitmap | undefined> {
  if (!files && examinePicture(bytes).fault) return undefined;
  const source = files ? await lastFrame(bytes, files) : new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const whole = await createImageBitmap(source);
  const scale = side / Math.max(whole.width, whole.height);
  if (scale >= 1) return whole;
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((length) => Math.ceil(length * scale));
  const small = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'high' });
  whole.close();
  return small;
}

addEventListener('message', async ({ data }: MessageEvent<Order>) => {
  postMessage('started' satisfies Reply);
  // What is broken keeps its icon; opening it tells why.
  const picture = await thumbnailOf(data).catch(() => undefined);
  postMessage({ picture } satisfies Reply, { transfer: picture ? [picture] : [] });
});
