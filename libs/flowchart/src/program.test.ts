import { encodeText } from 'pc2005/base';
import { expect, it } from 'vitest';
import { layOutRoutine } from './layout.ts';
import { routinesOfProgram } from './program.ts';

const programOf = (files) =>
  routinesOfProgram('main.pas', {
    read: (path) => (path.toLowerCase() in files ? encodeText(files[path.toLowerCase()]) : undefined),
  });

it('reaches units and included files once each, though the program would not compile', () => {
  const { routines, errors } = programOf({
    'main.pas': 'uses Missing, One, LongUnitName; {$I part} {$I lost.inc} begin unknown end.',
    'part.inc': 'procedure Included; begin {@block Worded} a end;',
    'one.pas': 'unit One; interface implementation uses longunit; procedure First; begin end; end.',
    'longunit.pas': 'unit Long; interface implementation uses ONE; procedure Second; begin end; end.',
    'stranger.pas': 'unit Stranger; procedure Unused; begin end; end.',
  });
  expect(errors).toEqual([]);
  expect(routines.map(({ name }) => name)).toEqual(['main', 'Included', 'First', 'Second']);
  expect(layOutRoutine(routines[1], 'en').blocks[1].lines).toEqual(['Worded']);
});

it("gives the other files' routines beside a unit's syntax error", () => {
  const { routines, errors } = programOf({ 'main.pas': 'uses Bad; begin end.', 'bad.pas': 'unit Bad;\nif' });
  expect(routines.map(({ name }) => name)).toEqual(['main']);
  expect(errors).toMatchObject([{ file: 'Bad.pas', line: 2 }]);
});

it('spells a file as its folder does, and not as the program does', () => {
  const files = {
    'MAIN.PAS': 'uses Books; {$I part} begin end.',
    'BOOKS.PAS': 'unit Books; procedure Load; begin end; end.',
    'PART.INC': 'procedure Included; begin end;',
  };
  const { routines } = routinesOfProgram('MAIN.PAS', {
    read: (path) => (path.toUpperCase() in files ? encodeText(files[path.toUpperCase()]) : undefined),
    list: () => Object.keys(files),
  });
  expect(routines.map(({ heading }) => heading.file)).toEqual(['MAIN.PAS', 'PART.INC', 'BOOKS.PAS']);
});
