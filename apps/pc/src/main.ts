import { isLink } from 'pc2005/session';
import { launch } from './applications/applications.ts';
import { offerUnfinishedGames } from './runs/resume.ts';
import { boot } from './shell/boot.ts';
import { reportCrashes } from './shell/crashes.ts';
import { showDesktop } from './shell/desktop.ts';
import { acceptDrops } from './shell/drop.ts';
import { watchIdleness } from './shell/idle.ts';
import { applyPreferences } from './shell/preferences.ts';
import { windows } from './shell/window-manager.ts';
import { watchStorage } from './storage/watch-storage.ts';
import './ui/controls.css';

const { program, embed, ...parameters } = Object.fromEntries(new URLSearchParams(location.search));
const fragment = (): string => location.hash.slice(1);

function openLink(): Promise<void> {
  const link = fragment();
  // Left in the address, the link would open again at each reload, and could not be followed twice.
  history.replaceState(null, '', location.pathname + location.search.replace('?program=debugger', ''));
  return launch(program === 'debugger' ? program : 'player', { link });
}

async function startDesktop(): Promise<void> {
  watchStorage();
  showDesktop();
  acceptDrops();
  watchIdleness();
  addEventListener('hashchange', () => isLink(fragment()) && openLink());
  if (isLink(fragment())) await openLink();
  else await (program ? launch(program, parameters) : boot());
  // The whole PC is fetched for offline use only once the user has something to do.
  navigator.serviceWorker?.register('./service-worker.js').catch(() => undefined);
  // The offers would cover a lesson on a projector; they keep until the next visit.
  if (program !== 'lessons') await offerUnfinishedGames();
}

function startEmbedded(): Promise<void> {
  document.body.classList.add('embedded');
  document.body.append(windows.area);
  addEventListener('hashchange', () => location.reload());
  return launch('player', { link: fragment(), embed: 'yes' });
}

applyPreferences();
reportCrashes();
void (embed === undefined ? startDesktop() : startEmbedded());
