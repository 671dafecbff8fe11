import { phrase } from 'pc2005/base';
import type { Vm } from '../../vm/vm.ts';
import { type UnitDefinition, native } from '../definition.ts';
import { USUAL_SIZE, checkedSize } from '../executors/grid.ts';
import { Stage } from '../executors/stage.ts';
import { readTaskFile } from '../executors/task-file.ts';
import { Footer } from '../graphabc/footer.ts';
import { FIELD_OPENING, FIELD_SAMPLE, emptyField, parseField } from './field.ts';
import RobotUnit from './Robot.pas?raw';
import { DIRECTIONS, Robot } from './robot.ts';

const robotOf = (vm: Vm): Robot => vm.use(Stage).commanding(Robot, () => new Robot(emptyField(USUAL_SIZE)));

function go(vm: Vm, direction: number): void {
  const { side } = DIRECTIONS[direction];
  if (!robotOf(vm).go(DIRECTIONS[direction]))
    vm.use(Stage).refuse(
      phrase(`Робот врезался в стену ${side.ru}`, `the Robot ran into the wall ${side.en}`),
    );
}

export const ROBOT = {
  name: 'Robot',
  aliases: ['Робот'],
  sources: [RobotUnit],
  natives: {
    Field: native((vm, columns: number, rows: number) => {
      vm.use(Stage).open(new Robot(emptyField(checkedSize(columns, rows))));
      vm.use(Footer).awaitsText = true;
    }),
    Task: native((vm, name: string, field: number) =>
      vm
        .use(Stage)
        .setTask(
          readTaskFile(vm, name, FIELD_OPENING, FIELD_SAMPLE),
          field,
          (lines) => new Robot(parseField(lines)),
        ),
    ),
    Step: native(go),
    IsFree: native((vm, direction: number) => robotOf(vm).isFree(DIRECTIONS[direction])),
    PaintCell: native((vm) => robotOf(vm).paintCell()),
    CellIsPainted: native((vm) => robotOf(vm).isOnPaint),
  },
} satisfies UnitDefinition;
