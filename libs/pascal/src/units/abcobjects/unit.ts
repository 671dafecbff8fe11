import type { UnitDefinition } from '../definition.ts';
import BaseObjects from './BaseObjects.pas?raw';
import ShapeObjects from './ShapeObjects.pas?raw';
import TextObjects from './TextObjects.pas?raw';
import ImageObjects from './ImageObjects.pas?raw';
import Boards from './Boards.pas?raw';
import ABCObjects from './ABCObjects.pas?raw';

export const ABC_OBJECTS = {
  name: 'ABCObjects',
  sources: [BaseObjects, ShapeObjects, TextObjects, ImageObjects, Boards, ABCObjects],
  natives: {},
} satisfies UnitDefinition;
