import { PhrasedError, encodeText, nameProblem, phrase, problem, windowsPath } from 'pc2005/base';
import { DOCUMENTS, childPath } from 'pc2005/drive';
import { NO_TASK, newTest, printTask } from 'pc2005/homework';
import { checksum } from 'pc2005/session';
import { say } from '../../../kit/language.ts';
import type { Pc } from '../../../pc.ts';
import { askName } from '../../../shell/dialog.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { putFile } from '../../../storage/put-file.ts';

export const NEW_TASK = { label: phrase('Новое задание', 'New task'), icon: 'tools/new' };
export const EMPTY_PROGRAM = 'begin\n  \nend.\n';
export const GENERATOR = phrase(
  `{ Здесь два числа, и с номером теста они растут. }
var
  number: integer;
begin
  ReadLn(number);
  WriteLn(Random(10 * number), ' ', Random(10 * number));
end.
`,
  `{ Here it is two numbers, which grow with the number of the test. }
var
  number: integer;
begin
  ReadLn(number);
  WriteLn(Random(10 * number), ' ', Random(10 * number));
end.
`,
);
/** One line of a script, a field or the like, to start a test of that kind from. */
export const SAMPLE_INPUTS = {
  script: 'type "2 3\\n"\nexpect text "5"',
  field: '+---+---+---+\n| R   *   F |\n+---+---+---+',
};

const STATEMENT = phrase(
  'Что должна делать программа.\n\n**Ввод.** Что она читает.\n\n**Вывод.** Что она печатает.',
  'What the program must do.\n\n**Input.** What it reads.\n\n**Output.** What it writes.',
);
const STARTER = 'Task.pas';

/** Asks for a title, makes a folder with the task and its starting code, and opens it. */
export async function newTask(pc: Pc, owner: AppWindow): Promise<void> {
  const { drive } = pc;
  async function create(answer: string): Promise<string> {
    const title = answer.trim();
    const fault = nameProblem(title);
    if (fault) throw new PhrasedError(fault);
    const folder = childPath(DOCUMENTS, title);
    if (drive.at(folder))
      throw problem(`${windowsPath(folder)} уже существует`, `${windowsPath(folder)} already exists`);
    const task = {
      ...NO_TASK,
      prose: `# ${title}\n\n${say(STATEMENT)}`,
      file: STARTER,
      id: checksum(drive.newId()),
      tests: [newTest()],
    };
    const path = childPath(folder, `${title}.md`);
    putFile(drive, { path: childPath(folder, STARTER), bytes: encodeText(EMPTY_PROGRAM) });
    putFile(drive, { path, bytes: encodeText(printTask(task)) });
    return path;
  }
  const free = drive.freePath(childPath(DOCUMENTS, say(phrase('Моё задание', 'My task'))), true);
  const file = await askName(NEW_TASK.label, free.slice(DOCUMENTS.length + 1), create, owner);
  if (file) await pc.launch('homework', { file });
}
