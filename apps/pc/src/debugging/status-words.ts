import { type Phrase, excerpt, phrase, placedPhrase } from 'pc2005/base';
import type { Process } from 'pc2005/machine';
import { callStack } from 'pc2005/pascal';
import type { Stepper } from './stepper.ts';

/** A run that goes backwards cannot take a write back, so its files stay inside it. */
function finishedWords(process: Process): Phrase {
  const names = process
    .fileWork?.()
    .written.map(({ path }) => path)
    .join(', ');
  if (!names) return phrase('программа завершена', 'finished');
  return phrase(
    `программа завершена; из отладчика файлы на диск не записываются (${excerpt(names)})`,
    `finished; the debugger does not write files to the disk (${excerpt(names)})`,
  );
}

function stateWords({ session, isAtBreakpoint }: Stepper): Phrase {
  const { process, status, delivered } = session.execution;
  if (process.failure) return placedPhrase(process.failure);
  if (status === 'exited') return finishedWords(process);
  if (session.blocked) return phrase('ждёт ввода', 'waiting for input');
  const [frame] = callStack(session.vm);
  const place = `${frame?.at.file}:${frame?.at.line}`;
  if (isAtBreakpoint) return phrase(`${place}, точка останова`, `${place}, breakpoint`);
  if (session.lastingInputs > delivered)
    return phrase(`${place}, ввод ждёт следующего шага`, `${place}, input waits for the next step`);
  return phrase(place, place);
}

/** Where the run stands, for the status bar. */
export function statusWords(stepper: Stepper): Phrase {
  const { position } = stepper.session;
  const { ru, en } = stateWords(stepper);
  return phrase(
    `Шаг ${position.toLocaleString('ru')}: ${ru}`,
    `Step ${position.toLocaleString('en')}: ${en}`,
  );
}
