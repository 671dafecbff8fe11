import { PhrasedError, problem } from 'pc2005/base';
import { PAPER_RULE, type Report, reportPages, reportStyleSheet } from 'pc2005/report';
import type { Work } from 'pc2005/session';
import { h } from '../../kit/dom.ts';
import type { Job } from '../../shell/job.ts';
import type { Written } from './docx.worker.ts';

/** Gives nothing once the job is cancelled. */
export function docxInWorker(report: Report, { signal, onProgress }: Job): Promise<Uint8Array | undefined> {
  const worker = new Worker(new URL('./docx.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Uint8Array | undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    worker.onmessage = ({ data }: MessageEvent<Written>) => {
      if ('share' in data) onProgress(data.share);
      else if ('bytes' in data) resolve(data.bytes);
      else reject(new PhrasedError(data.fault));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(
        problem(
          'не удалось загрузить запись DOCX; проверьте связь',
          'the DOCX writer did not load; check the connection',
        ),
      );
    };
    worker.postMessage(report);
  }).finally(() => worker.terminate());
}

/** Every page, with the styles that put one on each sheet of paper. */
export function* pagesToPrint(report: Report): Work<HTMLElement> {
  const content = h('div', {}, h('style', {}, PAPER_RULE + reportStyleSheet()));
  const pages = reportPages(report);
  for (const [index, page] of pages.entries()) {
    content.insertAdjacentHTML('beforeend', page());
    yield index / pages.length;
  }
  return content;
}
