// What the first release did with these programs and links. The tables were written by that release, and never change.
import { readFileSync } from 'node:fs';
import { encodeText } from 'pc2005/base';
import { loadProgram, parseScript } from 'pc2005/programs';
import { Player, decodeLink, reportOf } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { oracleCases, programsIn } from '../oracle/cases.ts';
import { courseOf } from './testing/course.ts';

const textOf = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const rowsOf = (name) =>
  textOf(name)
    .trim()
    .split('\n')
    .map((row) => row.split('\t'));

async function played(script) {
  return courseOf(new Player(await loadProgram(script), script), reportOf);
}

describe('a script without a dialect keeps its statements, ticks, states and frames', () => {
  const sources = new Map(
    [...oracleCases(), ...programsIn('costs.pas', textOf('costs.pas'))].map((each) => [each.name, each]),
  );

  it.each(rowsOf('programs.tsv'))('%s', async (name, course) => {
    const { source, input } = sources.get(name);
    const script = parseScript(input ? `type ${JSON.stringify(input)}` : '', 'main.pas');
    expect(await played({ ...script, files: [{ path: 'main.pas', bytes: encodeText(source) }] })).toBe(
      course,
    );
  });

  it.each(rowsOf('recordings.tsv'))('a link to %s', async (_, course, link) => {
    expect(await played(parseScript(decodeLink(link).text))).toBe(course);
  });
});

it.each(rowsOf('exports.tsv'))('pc2005/%s still exports its names', async (library, names) => {
  const built = await import(new URL(`../../dist/node/${library}.js`, import.meta.url).href);
  expect(Object.keys(built)).toEqual(expect.arrayContaining(names.split(' ')));
});

it.each(rowsOf('types.tsv'))('pc2005/%s still declares its types', (library, names) => {
  const { exports } = JSON.parse(textOf('../../package.json'));
  const declared = textOf(`../../${exports[`./${library}`].types}`).match(/\w+/g);
  expect(declared).toEqual(expect.arrayContaining(names.split(' ')));
});
