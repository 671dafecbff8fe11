import './kit/kit.css';
import { isLink } from 'pc2005/session';
import { createPc } from './create-pc.ts';
import { bootAndWelcome } from './desktop/boot.ts';
import { showDesktop } from './desktop/desktop.ts';
import { followDevice } from './kit/device.ts';
import { swallowEchoes } from './kit/echoes.ts';
import { showTooltips } from './kit/tooltip.ts';
import { Offers } from './runs/offers.ts';
import { reportCrashes } from './shell/crashes.ts';
import { showError } from './shell/dialog.ts';
import { acceptDrops } from './transfer/drop.ts';
import { watchIdleness } from './shell/idle.ts';
import { applyPreferences } from './shell/preferences.ts';
import { windows } from './shell/window-manager.ts';
import { showDriveNotes } from './storage/drive-notes.ts';
import { persistOnFirstFile } from './storage/persistence.ts';

const { program, embed, ...parameters } = Object.fromEntries(new URLSearchParams(location.search));
const fragment = (): string => location.hash.slice(1);
const pc = createPc();

/** The link stays in the address while its window is open, so a reload brings it back. After that it can be followed again. */
async function openLink(): Promise<void> {
  const link = fragment();
  const isForDebugger = new URLSearchParams(location.search).get('program') === 'debugger';
  function forget(): void {
    if (fragment() !== link) return;
    const query = new URLSearchParams(location.search);
    if (isForDebugger) query.delete('program');
    history.replaceState(null, '', location.pathname + (query.size > 0 ? `?${query}` : ''));
  }
  const frame = await pc.launch(isForDebugger ? 'debugger' : 'player', { link });
  if (frame) frame.onClose(forget);
  else forget();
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
  if (isLink(fragment())) await openLink();
  else if (program) await pc.launch(program, parameters);
  else await bootAndWelcome(pc);
  // The whole PC is fetched for offline use only once the user has something to do.
  navigator.serviceWorker?.register('./service-worker.js').catch(() => undefined);
  // The offers would cover a lesson on a projector; they keep until the next visit.
  if (program !== 'lessons') await offers.show();
}

async function startEmbedded(): Promise<void> {
  document.body.classList.add('embedded');
  document.body.append(windows.area);
  addEventListener('hashchange', () => location.reload());
  await pc.launch('player', { link: fragment(), embed: 'yes' });
}

followDevice();
applyPreferences();
swallowEchoes();
showTooltips();
windows.onError = showError;
reportCrashes();
void (embed === undefined ? startDesktop() : startEmbedded());
