import { type Failure, type Phrase, baseName, phrase } from 'pc2005/machine';

export const RUNNING = phrase('Программа работает', 'Running');
export const FINISHED = phrase('Программа завершена', 'Finished');
export const STOPPED = phrase('Программа остановлена', 'Stopped');
export const WATCH = phrase('Смотреть запись', 'Watch the recording');
export const NOT_RECORDING = phrase(
  'Запись удалена: дальше программа не записывается.',
  'The recording was deleted: the rest of this run is not recorded.',
);

export function failedWords({ file, line }: Failure): Phrase {
  return phrase(`Ошибка: ${baseName(file)}, строка ${line}`, `Failed: ${baseName(file)}, line ${line}`);
}

export function staleWords(name: string): Phrase {
  return phrase(
    `Программа прочитала ${name} до правки. F9 запустит её заново.`,
    `The program read ${name} before it was changed. F9 starts it again.`,
  );
}
