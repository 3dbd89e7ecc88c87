// Redraws a game's text face as a picture, which fits any width and needs no font's box-drawing characters.
// A character is one unit wide and two high. One that has no shape here stays a letter.

const ARM_PATHS = { U: 'v-1', R: 'h.5', D: 'v1', L: 'h-.5' };
/** The arms of the thin and the heavy line characters, in the same order. */
const ARMS = ['LR', 'UD', 'RD', 'LD', 'RU', 'LU', 'UDR', 'UDL', 'LRD', 'LRU', 'LRUD', 'U', 'R', 'D', 'L'];
const LINES = { thin: '─│┌┐└┘├┤┬┴┼╵╶╷╴', heavy: '━┃┏┓┗┛┣┫┳┻╋╹╺╻╸' };

/** By character: the kind of its path, and the path's strokes, each from the character's middle. */
const SHAPES = new Map([
  ...Object.entries(LINES).flatMap(([kind, characters]) =>
    [...characters].map((character, i) => [character, [kind, ...[...ARMS[i]].map((arm) => ARM_PATHS[arm])]]),
  ),
  ['█', ['rock', 'm-.5-1h1v2h-1z']],
  ['▌', ['rock', 'm-.5-1h.5v2h-.5z']],
  ['▐', ['rock', 'm0-1h.5v2h-.5z']],
  ['■', ['tile', 'm-.7-.7h1.4v1.4h-1.4z']],
  ['●', ['heavy', 'h0']],
  ['·', ['dot', 'h0']],
  ['▲', ['arrow', 'm0-.6l.6 1.2h-1.2z']],
  ['▼', ['arrow', 'm0 .6l.6-1.2h-1.2z']],
  ['►', ['arrow', 'm.6 0l-1.2 .6v-1.2z']],
  ['◄', ['arrow', 'm-.6 0l1.2 .6v-1.2z']],
]);

/** How far below its middle a letter stands. */
const BASELINE = 0.58;
const UNIT_PX = { least: 3, most: 14 };

function shape(name, attributes, text = '') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

/** Replaces the text and the styled spans in an element by their picture. */
function drawBoard(board) {
  const paths = new Map();
  const letters = [];
  let [column, row, columns] = [0, 0, 1];
  for (const { textContent, className: style = '' } of board.childNodes) {
    for (const character of textContent) {
      if (character === '\n') {
        [column, row] = [0, row + 1];
        continue;
      }
      const [x, y] = [column + 0.5, 2 * row + 1];
      columns = Math.max(columns, ++column);
      const [kind, ...strokes] = SHAPES.get(character) ?? [];
      const key = `${kind} ${style}`;
      if (kind) paths.set(key, (paths.get(key) ?? '') + strokes.map((stroke) => `M${x} ${y}${stroke}`).join(''));
      else if (character !== ' ') letters.push(shape('text', { x, y: y + BASELINE, class: style }, character));
    }
  }
  const picture = shape('svg', { class: 'board', viewBox: `0 0 ${columns} ${2 * row + 2}` });
  Object.assign(picture.style, { minWidth: `${columns * UNIT_PX.least}px`, maxWidth: `${columns * UNIT_PX.most}px` });
  picture.append(...[...paths].map(([classes, d]) => shape('path', { class: classes, d })), ...letters);
  board.replaceChildren(picture);
}
