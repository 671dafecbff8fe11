import { type Phrase, baseName, folderOf, phrase } from 'pc2005/base';
import { type Drive, type RoutinePlace, projectOf, routinesIn, sorted } from 'pc2005/drive';
import { isPascal } from 'pc2005/programs';
import { rareIcon } from '../../art/rare-icons.ts';
import { kindOf } from '../../folders/file-kinds.ts';
import { type TreeNode, TreeView } from '../../kit/tree-view.ts';
import type { Tab } from './tab.ts';

export const PROJECT = phrase('Проект', 'Project');
/** No path has a colon, so these keys are no file's. */
const GROUPS: Readonly<Record<string, Phrase>> = {
  ':units': phrase('Модули', 'Units'),
  ':forms': phrase('Формы', 'Forms'),
  ':routines': phrase('Подпрограммы', 'Routines'),
  ':data': phrase('Данные', 'Data'),
  ':others': phrase('В той же папке', 'In this folder'),
};

const fileNode = (path: string): TreeNode => ({
  key: path,
  label: baseName(path),
  icon: kindOf(path, false).icon,
});
const routineNode = ({ name }: RoutinePlace): TreeNode => ({
  key: `routine:${name}`,
  label: name,
  icon: rareIcon('routine'),
});

export interface TreeListener {
  onFile(path: string): void;
  onLine(line: number): void;
}

/** The program with its units, forms and data, the routines of the open file, and the sources beside them. */
export class ProjectTree {
  readonly view: TreeView;
  private roots: readonly TreeNode[] = [];
  private members: Readonly<Record<string, readonly TreeNode[]>> = {};
  private routines: readonly RoutinePlace[] = [];
  private openPath?: string;

  constructor(
    private readonly drive: Drive,
    private readonly listener: TreeListener,
  ) {
    this.view = new TreeView({
      label: PROJECT,
      childrenOf: (key) => (key === undefined ? this.roots : this.members[key]),
      onOpen: (key) => this.open(key),
    });
    this.view.element.classList.add('project-tree', 'sunken');
    this.view.unfold(...Object.keys(GROUPS));
  }

  show(main: string | undefined, active: Tab | undefined): void {
    const path = active?.file.path;
    this.routines = active && isPascal(active.file.path) ? routinesIn(active.file.text) : [];
    if (path === undefined) this.roots = [];
    else this.gather(main ?? path);
    if (path === this.openPath) this.view.refresh();
    else this.view.select(path);
    this.openPath = path;
  }

  private gather(program: string): void {
    const { main, units, forms, data } = projectOf(this.drive, program);
    const others = sorted(this.drive.children(folderOf(main))).filter(
      ({ path, bytes }) => bytes && isPascal(path) && path !== main && !units.includes(path),
    );
    this.members = {
      ':units': units.map(fileNode),
      ':forms': forms.map(fileNode),
      ':routines': this.routines.map(routineNode),
      ':data': data.filter((path) => path !== main).map(fileNode),
      ':others': others.map(({ path }) => fileNode(path)),
    };
    const groups = Object.entries(GROUPS)
      .filter(([key]) => this.members[key].length > 0)
      .map(([key, label]) => ({ key, label, icon: 'folder', hasChildren: true }));
    this.roots = [fileNode(main), ...groups];
  }

  private open(key: string): void {
    const routine = this.routines.find((candidate) => routineNode(candidate).key === key);
    if (routine) this.listener.onLine(routine.line);
    else if (!Object.hasOwn(GROUPS, key)) this.listener.onFile(key);
  }
}
