import { LANGUAGES, encodeText, phrase } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { LiveSession } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { TEMPLATES } from './templates.ts';

describe.each(LANGUAGES)('in %s', (language) => {
  const say = (ru, en) => phrase(ru, en)[language];

  function programOf(label, main = 'One.pas', more = {}) {
    const template = TEMPLATES.find((candidate) => candidate.label.en.startsWith(label));
    const own = Object.entries(template.files('One', say)).map(([ending, text]) => [`One${ending}`, text]);
    const files = [...own, ...Object.entries(more)].map(([path, text]) => ({
      path,
      bytes: encodeText(text),
    }));
    return pascalProgram(main, folderOfDisk(new Disk(files)));
  }

  function shownAfter(program, ...actions) {
    const session = new LiveSession(program, { program: program.name, seed: 0, options: {} });
    session.run.settle(1000);
    for (const action of actions) {
      session.act(action);
      session.run.settle(1000);
    }
    expect(session.run.process.failure).toBeUndefined();
    return session.run.machine.visibleText().join('\n');
  }

  it('the console program greets', () => {
    const keys = ['KeyA', 'Enter'].map((code) => ({ kind: 'press', code }));
    expect(shownAfter(programOf('Console'), ...keys)).toContain(say('Здравствуйте, a!', 'Hello, a!'));
  });

  it('the drawing draws', () => expect(shownAfter(programOf('Drawing'))).toBe(say('Привет!', 'Hello!')));

  it('the text screen is a page that waits', () => {
    const run = new Run(programOf('Text screen'));
    run.settle(1000);
    expect([run.status, run.machine.console.isAddressed]).toEqual(['waiting', true]);
  });

  it('the unit can be used', () =>
    expect(shownAfter(programOf('Unit', 'P.pas', { 'P.pas': 'uses One; begin write(Twice(21)) end.' }))).toBe(
      '42',
    ));

  it("the form's button works", () =>
    expect(shownAfter(programOf('Delphi'), { kind: 'button', name: 'Button1' })).toContain(
      say('Здравствуйте, мир!', 'Hello, world!'),
    ));
});
