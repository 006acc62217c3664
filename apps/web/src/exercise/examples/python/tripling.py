def carpet(side):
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
