import { shortKeyName } from './key-names.ts';
import { printFiles } from './print-files.ts';
import { FORMAT_VERSION, type Header, type Script, type Step } from './script.ts';

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${ms}ms` : `${ms / 1000}s`;
}

/** Bare where that reads back alike. */
function word(text: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(text) ? text : JSON.stringify(text);
}

function printStep(step: Step): string {
  switch (step.kind) {
    case 'press':
    case 'down':
    case 'up':
      return `${step.kind} ${shortKeyName(step.code)}${step.text === undefined ? '' : `=${JSON.stringify(step.text)}`}`;
    case 'click':
    case 'mousedown':
    case 'mouseup':
    case 'mousemove':
      return `${step.kind} ${step.x} ${step.y}${step.button === 'right' ? ' right' : ''}`;
    case 'wheel':
      return `wheel ${step.x} ${step.y} ${step.notches}`;
    case 'resize':
      return `resize ${step.width} ${step.height}`;
    case 'button':
    case 'window':
      return `${step.kind} ${word(step.name)}`;
    case 'set':
      if (step.name === 'command')
        return `command ${/^[\w ]+$/.test(step.value) ? step.value : JSON.stringify(step.value)}`;
      return step.name === 'answer'
        ? `answer ${/^[\w:,]+$/.test(step.value) ? step.value : JSON.stringify(step.value)}`
        : `set ${step.name} ${step.value}`;
    case 'wait':
      return `wait ${formatDuration(step.ms)}`;
    case 'mark':
      return `mark ${JSON.stringify(step.title)}`;
    case 'expect':
      return `expect ${step.field} ${JSON.stringify(step.value)}`;
    case 'close':
    case 'stop':
      return step.kind;
  }
}

export function printHeader({ program, seed, options }: Header): string {
  const optionLines = Object.entries(options).map(([name, value]) => `option ${name} ${value}\n`);
  return `keys ${FORMAT_VERSION}\nprogram ${word(program)}\nseed ${seed}\n${optionLines.join('')}\n`;
}

export function printSteps(steps: readonly Step[]): string {
  return steps.map((step) => `${printStep(step)}\n`).join('');
}

export function printScript(script: Script): string {
  return printHeader(script) + printSteps(script.steps) + printFiles(script.files);
}
