import json
_, listed, original, *numbers = sys.argv
sys.path[0] = os.path.dirname(original)
sources, given, out = json.load(open(listed, encoding='utf-8')), sys.stdin.read(), sys.stdout.buffer
fuel, most, *indexes = map(int, numbers)
for index in indexes:
    output, steps = attempt(sources[index], given, fuel, most)
    out.write(f"{output or ''}\x1e{index} {int(output is not None)} {steps}\x1f".encode())
    out.flush()
