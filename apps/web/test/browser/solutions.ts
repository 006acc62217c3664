// Right solutions in several styles, each with a slip: the text, and what it is mistyped as.
export const SOLUTIONS = {
  Python: [
    {
      text: `import sys
sys.setrecursionlimit(10 ** 6)
n = int(sys.stdin.readline())
board = [['*'] * n for _ in range(n)]
def erase(top, left, side):
    if side < 3: return
    d = side // 3
    for y in range(top + d, top + 2 * d):
        board[y][left + d:left + 2 * d] = ' ' * d
    for k in range(9):
        erase(top + k // 3 * d, left + k % 3 * d, d)
erase(0, 0, n)
sys.stdout.write('\\n'.join(map(''.join, board)) + '\\n')
`,
      slip: ['range(top + d,', 'range(top + 0,'],
      line: 8,
      setsWrongCell: 9,
    },
    {
      text: `def stars(n):
    if n == 1: return ['*']
    s = stars(n // 3)
    return [r * 3 for r in s] + [r + ' ' * len(r) + r for r in s] + [r * 3 for r in s]
print(*stars(int(open(0).read())), sep='\\n')
`,
    },
  ],
  JavaScript: [
    {
      text: `const rl = require('readline').createInterface({ input: process.stdin });
let n;
rl.on('line', (line) => { n = +line; }).on('close', () => {
  const map = Array.from({ length: n }, () => new Uint8Array(n));
  const paint = (r, c, len) => {
    if (len === 1) map[r][c] = 1;
    else for (let k = 0; k < 9; k++) if (k !== 4) paint(r + Math.floor(k / 3) * len / 3, c + k % 3 * len / 3, len / 3);
  };
  paint(0, 0, n);
  for (const row of map) process.stdout.write(Array.from(row, (on) => (on ? '*' : ' ')).join('') + '\\n');
  process.exit();
});
`,
      slip: ['k !== 4', 'k !== 5'],
      line: 7,
      setsWrongCell: 6,
    },
    {
      text: `import { readFileSync } from 'node:fs';
const grow = (n) => (n === 1 ? ['*'] : [0, 1, 2].flatMap((i) => grow(n / 3).map((r) => r + (i === 1 ? ' '.repeat(n / 3) : r) + r)));
console.log(grow(Number(readFileSync('/dev/stdin', 'utf8').trim())).join('\\n'));
`,
    },
  ],
};
