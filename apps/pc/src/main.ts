import './kit/kit.css';
import { isLink } from 'pc2005/session';
import { createPc } from './desktop/create-pc.ts';
import { bootAndWelcome } from './desktop/boot.ts';
import { showDesktop } from './desktop/desktop.ts';
import { followDevice } from './kit/device.ts';
import { swallowEchoes } from './kit/echoes.ts';
import { showTooltips } from './kit/tooltip.ts';
import type { Launch } from './shell/launch.ts';
import { Offers } from './starting/offers.ts';
import { reportCrashes } from './shell/crashes.ts';
import { showError } from './shell/dialog.ts';
import { acceptDrops } from './transfer/drop.ts';
import { watchIdleness } from './shell/idle.ts';
import { applyPreferences } from './shell/preferences.ts';
import { takeResumption } from './shell/resumption.ts';
import { windows } from './shell/window-manager.ts';
import { showDriveNotes } from './desktop/drive-notes.ts';
import { persistOnFirstFile } from './storage/persistence.ts';

const { program, embed, ...parameters } = Object.fromEntries(new URLSearchParams(location.search));
const fragment = (): string => location.hash.slice(1);
const pc = createPc();

/** The application that a link in the address is for. */
function linkOpener(): string {
  const named = new URLSearchParams(location.search).get('program');
  return named === 'debugger' || named === 'lessons' || named === 'homework' ? named : 'player';
}

/** The link stays in the address while its window is open, so a reload brings it back. After that it can be followed again. */
async function openLink(resumed?: Launch): Promise<void> {
  const link = fragment();
  const opener = linkOpener();
  function forget(): void {
    if (fragment() !== link) return;
    const query = new URLSearchParams(location.search);
    if (opener !== 'player') query.delete('program');
    history.replaceState(null, '', location.pathname + (query.size > 0 ? `?${query}` : ''));
  }
  const frame = await pc.launch(opener, resumed ?? { link });
  if (frame) frame.onClose(forget);
  else forget();
}

/** A `lesson` that was open before a reload comes back as it was, in place of the one that the address names. */
async function openAddress(lesson: Launch | undefined): Promise<void> {
  const hasLink = isLink(fragment());
  if (lesson && program === 'lessons')
    return void (await (hasLink ? openLink(lesson) : pc.launch(program, lesson)));
  if (hasLink) await openLink();
  else if (program) await pc.launch(program, parameters);
  else if (!lesson) await bootAndWelcome(pc);
  if (lesson) await pc.launch('lessons', lesson);
}

async function startDesktop(): Promise<void> {
  const offers = new Offers(pc);
  pc.departure.watchPage();
  showDriveNotes(pc);
  void persistOnFirstFile(pc.drive);
  showDesktop(pc, () => offers.show());
  acceptDrops(pc);
  watchIdleness(() => pc.launch('screensaver'));
  addEventListener('hashchange', () => isLink(fragment()) && openLink());
  const lesson = takeResumption();
  await openAddress(lesson);
  // The whole PC is fetched for offline use only once the user has something to do.
  navigator.serviceWorker?.register('./service-worker.js').catch(() => undefined);
  // The offers would cover a task, or a lesson on a projector; they keep until the next visit.
  if (program !== 'lessons' && program !== 'homework' && !lesson) await offers.show();
}

async function startEmbedded(): Promise<void> {
  document.body.classList.add('embedded');
  document.body.append(windows.area);
  addEventListener('hashchange', () => location.reload());
  const frame = await pc.launch(linkOpener(), { link: fragment(), embed: 'yes' });
  frame?.element.classList.add('embedded-window');
  if (frame && !frame.isMaximised) frame.toggleMaximised();
}

followDevice();
applyPreferences();
swallowEchoes();
showTooltips();
windows.onError = showError;
reportCrashes();
void (embed === undefined ? startDesktop() : startEmbedded());
