def row(y, side):
    if side == 1:
        return '*'
    third = side // 3
    part = row(y % third, third)
    if y // third == 1:
        return part + ' ' * third + part
    return part * 3

n = int(input())
for y in range(n):
    print(row(y, n))
