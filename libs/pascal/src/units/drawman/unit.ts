import { phrase } from 'pc2005/base';
import type { Vm } from '../../vm/vm.ts';
import { type UnitDefinition, native } from '../definition.ts';
import { USUAL_SIZE, checkedSize } from '../executors/grid.ts';
import { SKETCH_OPENING, SKETCH_SAMPLE } from '../executors/sketch.ts';
import { Stage } from '../executors/stage.ts';
import { readTaskFile } from '../executors/task-file.ts';
import { Footer } from '../graphabc/footer.ts';
import DrawmanUnit from './Drawman.pas?raw';
import { Drawman, drawmanFor } from './drawman.ts';

const WIDEST_PEN = 20;

const drawmanOf = (vm: Vm): Drawman => vm.use(Stage).commanding(Drawman, () => new Drawman(USUAL_SIZE));

function goTo(vm: Vm, x: number, y: number): void {
  if (!drawmanOf(vm).goTo({ x, y }))
    vm.use(Stage).refuse(
      phrase(`точка (${x}, ${y}) лежит за краем поля`, `the point (${x}, ${y}) is beyond the field's edge`),
    );
}

export const DRAWMAN = {
  name: 'Drawman',
  aliases: ['Чертежник', 'Чертёжник'],
  sources: [DrawmanUnit],
  natives: {
    Field: native((vm, columns: number, rows: number) => {
      vm.use(Stage).open(new Drawman(checkedSize(columns, rows)));
      vm.use(Footer).awaitsText = true;
    }),
    Task: native((vm, name: string, field: number) =>
      vm.use(Stage).setTask(readTaskFile(vm, name, SKETCH_OPENING, SKETCH_SAMPLE), field, drawmanFor),
    ),
    SetPen: native((vm, isDown: boolean) => drawmanOf(vm).setPen(isDown)),
    GoToPoint: native(goTo),
    GoByVector: native((vm, dx: number, dy: number) => {
      const { x, y } = drawmanOf(vm).place;
      goTo(vm, x + dx, y + dy);
    }),
    SetDrawmanWidth: native((vm, width: number) => {
      drawmanOf(vm).width = Math.min(Math.max(width, 1), WIDEST_PEN);
    }),
  },
} satisfies UnitDefinition;
