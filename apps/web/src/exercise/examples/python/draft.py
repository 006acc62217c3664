n = int(input())
for y in range(n):
    print('*' * n)
