import { phrase } from 'pc2005/base';
import { icon } from '../art/icons.ts';
import type { Commands } from '../kit/commands.ts';
import { contextMenu } from '../kit/context-menu.ts';
import { h, setWords, symbolButton } from '../kit/dom.ts';
import { type Words, language, onLanguageChange, switchLanguage } from '../kit/language.ts';
import { onPreferenceChange, preference, setPreference } from './preferences.ts';
import { playSound } from './sound.ts';
import { windows } from './window-manager.ts';
import type { AppWindow } from './window.ts';

const MINUTE_MS = 60_000;
const VOLUMES = [
  ['20', phrase('Тихо', 'Quiet')],
  ['50', phrase('Средне', 'Medium')],
  ['100', phrase('Громко', 'Loud')],
] as const;

interface Light {
  readonly label: Words;
  onClick(): unknown;
  isLit: boolean;
  readonly owner?: AppWindow;
}

const lights: Light[] = [];
const lamp = symbolButton('', '', () => currentLight()?.onClick(), 'tray-light');
lamp.hidden = true;

/** One lamp serves every run: it stands for the active window's, or else the latest. */
function currentLight(): Light | undefined {
  return lights.find(({ owner }) => owner && owner === windows.active) ?? lights.at(-1);
}

function showLamp(): void {
  const light = currentLight();
  lamp.hidden = !light;
  lamp.classList.toggle('lit', !!light?.isLit);
  for (const name of ['aria-label', 'data-tip']) setWords(lamp, light?.label ?? '', name);
}

/** The red light by the clock, for as long as something is recorded. Add it while its window is the active one. */
export function addTrayLight(
  options: Pick<Light, 'label' | 'onClick'>,
  signal: AbortSignal,
): { setLit(isLit: boolean): void } {
  const light = { ...options, isLit: true, owner: windows.active };
  if (!signal.aborted) lights.push(light);
  signal.addEventListener('abort', () => {
    lights.splice(lights.indexOf(light), 1);
    showLamp();
  });
  showLamp();
  return {
    setLit(isLit) {
      if (isLit === light.isLit) return;
      light.isLit = isLit;
      showLamp();
    },
  };
}

function createClock(): HTMLElement {
  const clock = h('time');
  function show(): void {
    const now = new Date();
    clock.textContent = now.toLocaleTimeString(language(), { hour: 'numeric', minute: '2-digit' });
    clock.dataset.tip = now.toLocaleDateString(language(), { dateStyle: 'full' });
  }
  function tick(): void {
    show();
    setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  }
  onLanguageChange(show);
  tick();
  return clock;
}

function createSpeaker(commands: Commands): HTMLElement {
  const isOn = (): boolean => preference('sound') === 'on';
  function set(sound: string, volume = preference('volume')): void {
    setPreference('volume', volume);
    setPreference('sound', sound);
    playSound('start');
  }
  const speaker = symbolButton('', phrase('Звук', 'Sound'), () => set(isOn() ? 'off' : 'on'));
  function show(): void {
    speaker.ariaPressed = String(isOn());
    speaker.replaceChildren(icon(isOn() ? 'tools/sound' : 'tools/silence'));
  }
  contextMenu(speaker, commands, () =>
    VOLUMES.map(([volume, label]) => ({
      label,
      isRadio: true,
      isChecked: () => isOn() && preference('volume') === volume,
      run: () => set('on', volume),
    })),
  );
  onPreferenceChange(show);
  show();
  return speaker;
}

export function createTray(commands: Commands): HTMLElement {
  const switchName = phrase('RU: переключить на английский', 'EN: switch to Russian');
  const tongue = symbolButton(phrase('RU', 'EN'), switchName, switchLanguage, 'tray-language');
  windows.addEventListener('change', showLamp);
  return h('div', { class: 'tray' }, lamp, tongue, createSpeaker(commands), createClock());
}
