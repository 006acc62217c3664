def row(y, n):
    line = ['*'] * n
    side = n // 3
    while side >= 1:
        if side <= y % (3 * side) < 2 * side:
            for x in range(side, n, 3 * side):
                line[x:x + side] = ' ' * side
        side //= 3
    return ''.join(line)

n = int(input())
for y in range(n):
    print(row(y, n))
