import type { SharedMoment } from 'pc2005/session';
import type { Launch } from '../../shell/launch.ts';
import { resumeAfterReload, takeResumption } from '../../shell/resumption.ts';
import type { AppWindow } from '../../shell/window.ts';

const KEY = 'pc2005.resume.debugger';

/** Whether a reload would open this very window again. */
function isInAddress({ file, link }: Launch): boolean {
  const query = new URLSearchParams(location.search);
  if (query.get('program') !== 'debugger') return false;
  return link === undefined ? !!file && query.get('file') === file : location.hash === `#${link}`;
}

export function keepOverReload(launch: Launch, frame: AppWindow, moment: () => SharedMoment): void {
  function describe(): Launch {
    const { text, position } = moment();
    return { text, position: String(position), of: launch.link ?? launch.file };
  }
  if (isInAddress(launch)) resumeAfterReload(describe, frame.signal, KEY);
}

export function momentBeforeReload(launch: Launch): SharedMoment | undefined {
  const kept = isInAddress(launch) ? takeResumption(KEY) : undefined;
  if (!kept || kept.of !== (launch.link ?? launch.file)) return undefined;
  return { text: kept.text, position: Number(kept.position) };
}
