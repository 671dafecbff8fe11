// The lines of a `task` block.
import { DIALECTS, excerpt, findDialect, problem, unknownName } from 'pc2005/base';
import { formatDuration, parseDuration } from 'pc2005/session';
import { LONGEST_TIME_MS, type Task, USUAL_TIME_MS } from './task.ts';

type Reader = (value: string, task: Task) => Partial<Task>;

const COMPARISONS = ['words', 'exact'];
const PROMPT_RULES = ['allow', 'forbid'];

export function parseTolerance(text: string): number {
  const tolerance = Number(text.replace(',', '.'));
  if (text.trim() && tolerance >= 0 && Number.isFinite(tolerance)) return tolerance;
  throw problem(
    `точность — это число, например 0.001, а не «${excerpt(text)}»`,
    `a tolerance is a number such as 0.001, not "${excerpt(text)}"`,
  );
}

function parseTime(text: string): number {
  const ms = parseDuration(text);
  if (ms > 0 && ms <= LONGEST_TIME_MS) return ms;
  const most = formatDuration(LONGEST_TIME_MS);
  throw problem(`время на тест — от 1ms до ${most}`, `a test's time is from 1ms to ${most}`);
}

const READERS: Readonly<Record<string, Reader>> = {
  compare(value) {
    if (COMPARISONS.includes(value.toLowerCase())) return { isExact: value.toLowerCase() === 'exact' };
    throw unknownName('неизвестное сравнение', 'unknown comparison', value, COMPARISONS);
  },
  prompts(value) {
    if (PROMPT_RULES.includes(value.toLowerCase())) return { allowsPrompts: value.toLowerCase() === 'allow' };
    throw unknownName('неизвестное правило', 'unknown rule', value, PROMPT_RULES);
  },
  dialect(value) {
    const dialect = findDialect(value);
    if (dialect) return { dialect };
    throw unknownName('неизвестный диалект', 'unknown dialect', value, [...DIALECTS]);
  },
  tolerance: (value) => ({ tolerance: parseTolerance(value) }),
  time: (value) => ({ timeMs: parseTime(value) }),
  solution: (solution) => ({ solution }),
  generator: (generator) => ({ generator }),
  data: (file, { data }) => ({ data: [...data, file] }),
  id: (id) => ({ id }),
};

export const unquoted = (text: string): string => text.replace(/^["'«“](.*)["'»”]$/, '$1');

export function withSetting(task: Task, line: string): Task {
  const [, word, value] = /^(\S*)\s*(.*)$/.exec(line.replace(/(^|\s)#(\s.*|$)/, '').trim())!;
  const name = word.toLowerCase();
  if (!name) return task;
  if (!Object.hasOwn(READERS, name))
    throw unknownName('неизвестная настройка', 'unknown setting', word, Object.keys(READERS));
  if (!value) throw problem(`после ${name} нужно значение`, `${name} needs a value`);
  return { ...task, ...READERS[name](unquoted(value), task) };
}

export function settingLines({
  id,
  isExact,
  allowsPrompts,
  tolerance,
  timeMs,
  dialect,
  solution,
  generator,
  data,
}: Task): string[] {
  const lines = [
    id && `id ${id}`,
    isExact && 'compare exact',
    allowsPrompts && 'prompts allow',
    tolerance !== undefined && `tolerance ${tolerance}`,
    timeMs !== USUAL_TIME_MS && `time ${formatDuration(timeMs)}`,
    dialect && `dialect ${dialect}`,
    solution && `solution ${solution}`,
    generator && `generator ${generator}`,
    ...data.map((file) => `data ${file}`),
  ];
  return lines.flatMap((line) => line || []);
}
