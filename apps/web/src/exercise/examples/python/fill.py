def draw(x, y, side):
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
