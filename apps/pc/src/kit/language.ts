import { LANGUAGES, type Language, type Phrase } from 'pc2005/base';
import { readSetting, writeSetting } from './settings.ts';

/** Text that follows the language switch, or that is the same in both languages. */
export type Words = Phrase | string;

const changes = new EventTarget();
const wishes = [
  new URLSearchParams(location.search).get('lang'),
  readSetting('lang'),
  ...navigator.languages,
];
let current: Language =
  wishes.flatMap((wish) => LANGUAGES.filter((known) => wish?.toLowerCase().startsWith(known)))[0] ?? 'en';
document.documentElement.lang = current;

export function language(): Language {
  return current;
}

export function say(words: Words): string {
  return typeof words === 'string' ? words : words[current];
}

export function phraseFor(words: Words): Phrase {
  return typeof words === 'string' ? { ru: words, en: words } : words;
}

/** A cause, which is worded to follow a place, as the start of a sentence. */
export function sentence({ ru, en }: Phrase): Phrase {
  const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  return { ru: capitalised(ru), en: capitalised(en) };
}

export function switchLanguage(): void {
  document.documentElement.lang = current = current === 'ru' ? 'en' : 'ru';
  writeSetting('lang', current);
  // A language in the address outranks the setting, and would undo the switch at a reload.
  const address = new URL(location.href);
  if (address.searchParams.has('lang')) {
    address.searchParams.set('lang', current);
    history.replaceState(null, '', address);
  }
  changes.dispatchEvent(new Event('change'));
}

export function onLanguageChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}
