import json
sources, given, out = json.load(open('sources.json', encoding='utf-8')), sys.stdin.read(), sys.stdout.buffer
fuel, most, *indexes = map(int, sys.argv[1:])
for index in indexes:
    output, steps = attempt(sources[index], given, fuel, most)
    out.write(f"{output or ''}\x1e{index} {int(output is not None)} {steps}\x1f".encode())
    out.flush()
