import { example } from '../../../testing/examples.ts';

/** A program that writes its own task's file, since an example has no folder. */
export function solving(unit, task, body) {
  const lines = task.split('\n').map((line) => `WriteLn(f, '${line.trim()}');`);
  return `{$mode pabcnet} uses ${unit}; var f: text;
    begin Assign(f, 't.field'); Rewrite(f); ${lines.join(' ')} Close(f);
    ${body} end.`;
}

export const inEnglish = (rule, source, check) =>
  example(rule, source, check, { options: { lang: 'en', dialect: 'pabcnet' } });
