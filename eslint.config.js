import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { readFileSync, readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

/** Which libraries each library may import. Applications and tools may import any of them. */
const allowedImports = {
  base: [],
  fifteen: [],
  tictactoe: [],
  graphabc: [],
  // Only its tests import anything.
  coursework: ['base', 'fifteen', 'homework', 'lessons', 'machine', 'pascal', 'programs', 'session', 'tictactoe'],
  machine: ['base', 'graphabc'],
  forms: ['base', 'graphabc', 'machine'],
  // Its tests play scripts.
  games: ['base', 'fifteen', 'tictactoe', 'graphabc', 'machine', 'forms', 'session'],
  pascal: ['base', 'graphabc', 'machine', 'forms'],
  session: ['base', 'graphabc', 'machine'],
  programs: ['base', 'machine', 'games', 'pascal', 'session'],
  flowchart: ['base', 'graphabc', 'machine', 'pascal', 'media'],
  debugger: ['base', 'machine', 'pascal', 'session', 'programs'],
  lessons: ['base', 'fifteen', 'tictactoe', 'machine', 'pascal', 'session', 'programs', 'debugger'],
  media: ['base', 'graphabc', 'machine', 'session', 'programs'],
  report: ['base', 'graphabc', 'machine', 'pascal', 'session', 'programs', 'flowchart'],
  homework: ['base', 'graphabc', 'machine', 'pascal', 'session', 'programs', 'debugger', 'lessons', 'media', 'drive'],
  drive: ['base', 'machine', 'session', 'programs'],
};
const libraries = Object.keys(allowedImports);
const depConstraints = [
  ...Object.entries(allowedImports),
  ...['pc', 'cli', 'tools', 'e2e'].map((tag) => [tag, libraries]),
].map(([sourceTag, onlyDependOnLibsWithTags]) => ({ sourceTag, onlyDependOnLibsWithTags }));

/** The desktop's folders, from the bottom up. Each may import only those before it. */
const layers =
  'art kit shell storage screen transfer folders file-dialog code runs starting debugging applications desktop'.split(
    ' ',
  );
const applications = readdirSync('apps/pc/src/applications', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function forbidImports(files, regex, message) {
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const layering = [
  ...layers
    .slice(0, -1)
    .map((layer, index) =>
      forbidImports(
        `apps/pc/src/${layer}/**`,
        `^(\\.\\./)+(${layers.slice(index + 1).join('|')})/`,
        'Imports run one way.',
      ),
    ),
  ...[1, 2].map((depth) =>
    forbidImports(
      `apps/pc/src/applications/${'*/'.repeat(depth)}*.ts`,
      `^(\\.\\./){${depth}}(${applications.join('|')}|\\.\\./desktop)/`,
      'An application imports no other, nor the desktop.',
    ),
  ),
];

/** `pc2005/machine` still offers these for the package's users, but they live in `pc2005/base`. */
const movedToBase = {
  name: 'pc2005/machine',
  importNames: /\{([^{]*)\} from 'pc2005\/base'/
    .exec(readFileSync('libs/machine/src/index.ts', 'utf8'))[1]
    .match(/\w+(?=,)/g),
  message: 'Import it from pc2005/base.',
};

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const purity = 'A run depends on its program, seed and input alone: libraries never touch the host.';
const hostGlobals = `window document navigator location self globalThis localStorage indexedDB fetch crypto
  process Buffer require Date performance setTimeout setInterval setImmediate queueMicrotask
  requestAnimationFrame`.split(/\s+/);

const lastBit = 'Hosts differ in the last bit of this; take it from values/elementary.ts.';
const hostMathematics = [
  'MemberExpression[object.name="Math"][property.name=/^(a?(sin|cos|tan)h?|atan2|exp.*|log.*|pow|hypot|cbrt)$/]',
  'BinaryExpression[operator="**"]:not([left.raw=/^(2|\\d+n)$/])',
];

const oneAtATime = {
  selector:
    'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]:not(:has(SpreadElement))',
  message: 'Give each its own declaration.',
};

export default tseslint.config(
  { ignores: ['dist', '.nx', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints,
          allow: [
            '../../tools/build/*',
            '../../session/src/index.ts',
            '../libs/drive/src/zip/testing/samples.ts',
            '../libs/drive/src/testing/pictures.ts',
            '../libs/pascal/src/units/forms/testing/form-unit.ts',
            '../../libs/pascal/src/library/testing/shelf-differences.ts',
            '../../libs/pascal/src/testing/tiers.ts',
            '../tools/bench/animations.ts',
            '../tools/bench/ten-lines.ts',
          ],
          checkDynamicDependenciesExceptions: ['pc2005/*'],
        },
      ],
      '@typescript-eslint/no-restricted-imports': ['error', { paths: [movedToBase] }],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  // tsc checks these files' names through their JSDoc types.
  { files: ['tools/**/*.mjs'], rules: { 'no-undef': 'off' } },
  {
    files: ['**/*.ts'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', oneAtATime],
    },
  },
  ...layering,
  {
    files: ['libs/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', ...hostGlobals.map((name) => ({ name, message: purity }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: purity }],
      'no-restricted-imports': [
        'error',
        { paths: builtinModules, patterns: [{ group: ['node:*'], message: purity }] },
      ],
    },
  },
  {
    files: ['libs/pascal/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        oneAtATime,
        ...hostMathematics.map((selector) => ({ selector, message: lastBit })),
      ],
    },
  },
);
