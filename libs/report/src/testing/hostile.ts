import { recording, reportOf } from './projects.ts';

/** Markup, control characters, half a surrogate pair and two code points that XML forbids. */
const NASTY = '<img src=x>&"]]>\x01\x0b\x1b\ud800\uffff\ufffe';
// eslint-disable-next-line no-control-regex -- these are what must not be there
export const NOT_IN_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Cs}]/u;

/** A report with that text in every place that takes a user's. */
export function hostileReport() {
  const source = `{ ${NASTY} }\nconst C = '${NASTY}';\nvar s: string; { a ${NASTY} }\nbegin Readln(s); Write(s, #0, #8, '${NASTY}') end.`;
  const title = { institution: NASTY, topic: NASTY, student: NASTY, town: NASTY };
  const recordings = [recording(`mark ${JSON.stringify(NASTY)}`, NASTY)];
  return reportOf(
    source,
    { recordings, inputs: [{ name: NASTY, text: NASTY }] },
    { title, statement: NASTY },
  );
}
