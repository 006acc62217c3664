def ruler(n):
    if n == 0:
        return
    ruler(n - 1)
    print('*' * n)
    ruler(n - 1)


ruler(int(input()))
