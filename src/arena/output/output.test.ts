import { csvParseRows } from 'd3-dsv';
import { expect, test } from 'vitest';
import { csvFile } from './csv.js';
import { html } from './html.js';
import { replayPlayer } from './replay.js';
import { textTable } from './table.js';

test('a table lines up accents and wide letters, and passes on no escape', () => {
  const columns = [
    { title: 'name', cell: (row) => row[0] },
    { title: 'n', cell: (row) => row[1], right: true },
  ];
  const table = textTable(columns, [
    ['Zoe\u0308', 1],
    ['太郎', 20],
    ['\x1b[2J', 3],
  ]);
  expect(table.split('\n')).toEqual(['name   n', '────  ──', 'Zoe\u0308    1', '太郎  20', '?[2J   3']);
});

test('a CSV file is marked as UTF-8, with Windows line ends', () => {
  expect(
    csvFile([
      ['name', 'n'],
      ['Zoë, B', -1.5],
      ['x', null],
    ]),
  ).toBe('\uFEFFname,n\r\n"Zoë, B",-1.5\r\nx,\r\n');
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', "' =1"],
  ['\r=1', "' =1"],
  ['a;=1', "a;'=1"],
  ['left-hand', 'left-hand'],
])('the text %j is no formula', (text, cell) => {
  expect(csvParseRows(csvFile([[text]]).slice(1))).toEqual([[cell]]);
});

test('text stays text in HTML', () => {
  expect(html`<p title="${'"'}">${['<b>', html`<i></i>`, null, false, 0]}</p>`.markup).toBe(
    '<p title="&#34;">&#60;b&#62;<i></i>0</p>',
  );
  const hostile = '</script><img src=x>';
  const { markup } = replayPlayer(hostile, [{ caption: hostile, lines: [[{ text: hostile, style: 'red' }]] }]);
  expect(markup).not.toContain('<img');
  expect(markup.match(/<\/script>/g)).toHaveLength(1);
});
