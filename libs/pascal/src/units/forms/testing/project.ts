import { Run, deepCopy, keystrokeFor } from 'pc2005/machine';
import { pascalProgram } from '../../../api/program.ts';
import { folderWithTexts } from '../../../testing/run.ts';
import { formUnit } from './form-unit.ts';

/** Someone at a running program. Each action lets the program finish with it. */
class User {
  constructor(run) {
    this.run = run;
    this.wait(10);
  }

  get machine() {
    return this.run.machine;
  }

  get state() {
    return this.run.process.state();
  }

  /** All that can be read in the program's windows. */
  get text() {
    return this.machine.visibleText().join('|');
  }

  get windows() {
    return this.machine.view.windows().map(({ name, isActive }) => (isActive ? `[${name}]` : name));
  }

  get notes() {
    return this.machine.notes.map(({ en }) => en);
  }

  control(name) {
    return this.machine.view.active.controls.find((control) => control.name === name);
  }

  pixel(x, y) {
    return this.machine.frame().get(x, y);
  }

  /** The same user at a snapshot of the run. */
  copy() {
    return new User(deepCopy(this.run).value);
  }

  wait(ms) {
    this.run.wake();
    this.run.runUntil(this.run.timeMs + ms);
    return this;
  }

  offer(event) {
    this.machine.input.offer(event);
    return this.wait(10);
  }

  mouse(kind, x, y, button) {
    this.machine.input.mouse(kind, x, y, button);
    return this.wait(10);
  }

  click(x, y, button) {
    return this.mouse('mousedown', x, y, button).mouse('mouseup', x, y, button).wait(600);
  }

  doubleClick(x, y) {
    return this.mouse('mousedown', x, y).mouse('mouseup', x, y).click(x, y);
  }

  drag(fromX, fromY, x, y) {
    return this.mouse('mousedown', fromX, fromY).mouse('mousemove', x, y).mouse('mouseup', x, y).wait(600);
  }

  /** Buttons, tabs and the items of open menus, each by its name or caption. */
  push(...names) {
    for (const wanted of names) {
      const button = this.machine.view
        .buttons()
        .find(({ name, caption }) => [name, caption].includes(wanted));
      if (!button)
        throw new Error(`no button ${wanted} among ${this.machine.view.buttons().map(({ name }) => name)}`);
      const { left, top, right, bottom } = button.box;
      this.click((left + right) >> 1, (top + bottom) >> 1);
    }
    return this;
  }

  /** Keys such as `Enter` or `ShiftLeft+End`. */
  press(...chords) {
    for (const codes of chords.map((chord) => chord.split('+'))) {
      for (const code of codes) this.machine.input.key('down', code);
      for (const code of codes.toReversed()) this.machine.input.key('up', code);
    }
    return this.wait(10);
  }

  type(text) {
    for (const { code, text: character } of [...text].map(keystrokeFor)) {
      this.machine.input.key('down', code, character);
      this.machine.input.key('up', code);
    }
    return this.wait(10);
  }
}

export function startFiles(main, files, options = { dialect: 'delphi', lang: 'en' }) {
  return new User(new Run(pascalProgram(main, folderWithTexts(files)), 0, options));
}

/** Runs a project of one form, which has `n` and `s` for the handlers to count and log in. */
export function startForm(form, handlers = {}, { files = {}, options, vars = '', ...rest } = {}) {
  const unit = formUnit('Main', form, handlers, { ...rest, vars: `n: integer; s: string; ${vars}` });
  return startFiles('MainUnit.pas', { ...unit, ...files }, options);
}
