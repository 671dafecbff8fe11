import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

const column = (caption) => `item; Caption = '${caption}'; Width = 80; end`;
const row = (name, mark) => `with V.Items.Add do begin Caption := '${name}'; SubItems.Add('${mark}') end;`;
const start = (style, more = '') =>
  startForm(
    `OnCreate = Go; object V: TListView; Columns = < ${column('Name')} ${column('Mark')} >; ViewStyle = ${style};
    OnClick = Log; end;`,
    {
      Go: `${row('Ann', 5)} ${row('Bob', 4)} ${more}`,
      Log: 's := V.Selected.SubItems[0]; V.Selected.Delete',
    },
    { uses: 'ComCtrls' },
  );

it('shows a report by columns, and any other style by captions', () => {
  expect(start('vsReport').text).toBe('Name|Mark|Ann|5|Bob|4');
  expect(start('vsIcon').text).toBe('Ann|Bob');
});

it('selects the row that is clicked, and none by the heading', () => {
  const user = start('vsReport').click(20, 8);
  expect(user.state.s).toBe('');
  expect([user.click(100, 40).state.s, user.text]).toEqual(['4', 'Name|Mark|Ann|5']);
});

it('follows an item that moves', () =>
  expect(start('vsReport', "V.Items.Insert(0).Caption := 'Al'; V.Items[1].SubItems[0] := '3'").text).toBe(
    'Name|Mark|Al|Ann|3|Bob|4',
  ));
