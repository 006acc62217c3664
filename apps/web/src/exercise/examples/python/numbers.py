import sys

for line in sys.stdin:
    n = int(line)
    print('-' * 3 ** n)
