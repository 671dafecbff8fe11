import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

const start = () =>
  startForm(
    `Menu = M; object B: TButton; Action = Step; end;
    object M: TMainMenu; object Game: TMenuItem; Caption = 'Game'; object I: TMenuItem; Action = Step; end; end; end;
    object L: TActionList; object Step: TAction; Caption = 'Step'; ShortCut = 113; OnExecute = Go; OnUpdate = Limit; end; end;`,
    { Go: "Inc(n); Step.Caption := 'Step ' + IntToStr(n)", Limit: 'Step.Enabled := n < 3' },
    { uses: 'ActnList' },
  );

it('is run by a button, a menu item and its key, and names them all', () => {
  const user = start();
  expect([user.text, user.notes]).toEqual(['Game|Step', []]);
  expect(user.push('B', 'Game', 'Step 1').press('F2').text).toBe('Game|Step 3');
});

it('turns its clients off from OnUpdate', () => {
  const user = start().press('F2').press('F2').press('F2').press('F2');
  expect([user.state.n, user.control('B').enabled]).toEqual([3, false]);
});
