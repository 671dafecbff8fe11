import { type Phrase, baseName, phrase } from 'pc2005/base';
import type { Failure } from 'pc2005/machine';

export const RUNNING = phrase('Программа работает', 'Running');
export const FINISHED = phrase('Программа завершена', 'Finished');
export const STOPPED = phrase('Программа остановлена', 'Stopped');
export const WATCH = phrase('Смотреть запись', 'Watch the recording');

export function failedWords({ file, line }: Failure): Phrase {
  return phrase(`Ошибка: ${baseName(file)}, строка ${line}`, `Failed: ${baseName(file)}, line ${line}`);
}
