def ones(number):
    """A bit for each place where the number, in base 3, has a 1."""
    bits, bit = 0, 1
    while number:
        if number % 3 == 1:
            bits += bit
        number //= 3
        bit *= 2
    return bits

n = int(input())
places = [ones(i) for i in range(n)]
for y in places:
    line = [' ' if x & y else '*' for x in places]
    print(''.join(line))
