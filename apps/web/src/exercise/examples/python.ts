import type { Examples } from './names.js';

const BY_CELL = `n = int(input())
for y in range(n):
    line = ''
    for x in range(n):
        line += ' ' if is_hole(x, y, n) else '*'
    print(line)
`;

export const python: Examples = {
  draft: `n = int(input())
for y in range(n):
    print('*' * n)
`,
  fill: `def draw(x, y, side):
    if side == 1:
        page[y][x] = '*'
        return
    third = side // 3
    for block in range(9):
        if block != 4:
            draw(x + block % 3 * third, y + block // 3 * third, third)

n = int(input())
page = [[' '] * n for _ in range(n)]
draw(0, 0, n)
for row in page:
    print(''.join(row))
`,
  topDown: `def is_hole(x, y, side):
    if side == 1:
        return False
    third = side // 3
    if x // third % 3 == 1 and y // third % 3 == 1:
        return True
    return is_hole(x, y, third)

${BY_CELL}`,
  bottomUp: `def is_hole(x, y):
    while x and y:
        if x % 3 == 1 and y % 3 == 1:
            return True
        x //= 3
        y //= 3
    return False

${BY_CELL.replace(', n)', ')')}`,
  ranges: `def is_hole(x, y, side):
    while side > 1:
        side //= 3
        if side <= x < 2 * side and side <= y < 2 * side:
            return True
        x %= side
        y %= side
    return False

${BY_CELL}`,
  tripling: `def carpet(side):
    if side == 1:
        return ['*']
    small = carpet(side // 3)
    gap = ' ' * (side // 3)
    rows = []
    for band in range(3):
        for row in small:
            rows.append(row + (gap if band == 1 else row) + row)
    return rows

for row in carpet(int(input())):
    print(row)
`,
};
