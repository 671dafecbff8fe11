import { type Phrase, baseName, folderOf, phrase } from 'pc2005/base';
import { type Drive, TextFile } from 'pc2005/drive';
import { Assignment, type Task, parseTask, printTask } from 'pc2005/homework';
import { errorWords } from '../../../shell/dialog.ts';

/** Who has made a change. A form must not be redrawn under the fingers that type in it. */
export type Source = 'typing' | 'command' | 'disk';

const NOT_SAVED = phrase('Задание не сохранено на диске.', 'The task is not saved on the disk.');

/** A task's file as a form edits it. Every change is saved at once. */
export class Draft {
  task: Task;
  /** Set while another window has left the file in a state that cannot be read. */
  isUnreadable = false;
  private readonly file: TextFile;
  private readonly listeners: ((source: Source) => void)[] = [];
  /** The tests as they were before each command. */
  private readonly earlier: Task['tests'][] = [];
  private knownText: string;
  private fault?: Phrase;

  /** Throws if the file is not a task. */
  constructor(
    readonly drive: Drive,
    path: string,
  ) {
    this.file = new TextFile(drive, path, () => this.followDisk());
    this.knownText = this.file.text;
    try {
      this.task = parseTask(this.knownText);
    } catch (error) {
      this.file.close();
      throw error;
    }
  }

  get path(): string {
    return this.file.path;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** What is wrong with the file, if anything. */
  get trouble(): Phrase | undefined {
    return this.fault ?? (['refused', 'deleted'].includes(this.file.status) ? NOT_SAVED : undefined);
  }

  /** As the file has it, which is what the command line would mark by. */
  get assignment(): Assignment {
    return new Assignment(
      baseName(this.path),
      parseTask(this.file.text),
      this.drive.folder(folderOf(this.path)),
    );
  }

  onChange(listener: (source: Source) => void): void {
    this.listeners.push(listener);
  }

  update(change: Partial<Task>, source: Source = 'typing'): void {
    if (this.isUnreadable) return;
    if (source === 'command') this.earlier.push(this.task.tests);
    this.write(change, source);
  }

  undo(): void {
    if (this.canUndo && !this.isUnreadable) this.write({ tests: this.earlier.pop()! }, 'command');
  }

  close(): void {
    this.file.close();
  }

  /** The id that pupils' folders go by is written down before an edit could change it. */
  private write(change: Partial<Task>, source: Source): void {
    const id = new Assignment('', this.task, this.drive.folder('')).lineage;
    this.task = { ...this.task, id, ...change };
    this.knownText = printTask(this.task);
    this.read();
    this.file.edit(this.knownText);
    this.file.save();
    this.tell(source);
  }

  private read(): Task | undefined {
    try {
      this.fault = undefined;
      return parseTask(this.knownText);
    } catch (error) {
      this.fault = errorWords(error, baseName(this.path));
      return undefined;
    }
  }

  private followDisk(): void {
    if (this.file.text === this.knownText) return this.tell('typing');
    this.knownText = this.file.text;
    const task = this.read();
    this.isUnreadable = !task;
    this.task = task ?? this.task;
    this.tell('disk');
  }

  private tell(source: Source): void {
    for (const listener of this.listeners) listener(source);
  }
}
