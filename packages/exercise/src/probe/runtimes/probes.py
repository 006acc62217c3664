# What a probed Python program calls. The events are described in ../events.ts.
import atexit, builtins, collections, functools, inspect, io, itertools, json, os, sys

SIDE, STEPS, DEPTH, QUIET, IDLE = CARPET_SIDE, CARPET_STEPS, CARPET_DEPTH, CARPET_QUIET, CARPET_IDLE
LISTS = (list, tuple, bytearray, collections.deque)
# The program may close its own output, or change these names.
fd, write, leave_now, dumps = os.dup(1), os.write, os._exit, json.JSONEncoder().encode
events, lists, streams, kept, outer = [], {}, [sys.stdout], {}, []
steps = quiet = untold = moment = 0
DYE = int(os.environ.get('CARPET_DYE', 0))
moments, values = [None] * CARPET_LITERALS, [None] * CARPET_LITERALS
evaluations, generators = itertools.count(), itertools.count()


def send():
    """What the program has printed belongs to the step that was last sent, so it goes first."""
    if DYE: return events.clear()
    for stream in streams if sys.stdout is streams[0] else (sys.stdout, *streams):
        try: stream.flush()
        except Exception: pass
    data = ''.join(events).encode()
    events.clear()
    while data: data = data[write(fd, data):]


def cut(reason):
    events.append(f'\x1e["cut","{reason}"]\x1f')
    send()
    leave_now(0)


def grid_of(points):
    """A set or a dictionary whose keys are cells, as rows. Keys that are numbers make one long row."""
    at = points.get if isinstance(points, dict) else points.__contains__
    key = next(iter(points), (0, 0))
    if type(key) is int: return [at(index) for index in range(SIDE * SIDE)]
    if type(key) is tuple and [*map(type, key)] == [int, int]:
        return [[at((y, x)) for x in range(SIDE)] for y in range(SIDE)]


def dyed(literal, number):
    digit = number // (DYE // 2) % CARPET_BASE
    dyes = {CARPET_FILLED: CARPET_DYES[digit]}
    if DYE % 2 == 0: dyes[CARPET_EMPTY] = CARPET_DYES[CARPET_BASE + digit]
    return literal.translate(dyes) if type(literal) is str else literal.decode().translate(dyes).encode()


def dye(index, literal):
    if moments[index] != moment:
        moments[index], values[index] = moment, dyed(literal, next(evaluations)) if DYE else literal
        events.append(f'\x1e["literal",{index}]\x1f')
    return values[index]


def told(value, level=0, name=None):
    kind = type(value)
    if kind is int: return value if abs(value) < 1e15 else {'is': '…'}
    if kind is bool: return value
    if kind is str: return value[:SIDE * SIDE]
    if kind is bytes: return value[:SIDE * SIDE].decode('latin1')
    if kind is float or value is None: return {'is': repr(value)}
    if isinstance(value, io.StringIO): return None if value.closed else told(value.getvalue())
    if isinstance(value, io.IOBase) and value not in streams: streams.append(value)
    if level == 0 and isinstance(value, (set, dict)) and (grid := grid_of(value)):
        value, name = grid, f'set {id(value)}'
    is_array = kind.__name__ == 'ndarray' and value.ndim > 0
    if level > 1 or not (is_array or isinstance(value, LISTS)):
        return {'is': kind.__name__} if isinstance(value, (dict, set, *LISTS)) else None
    name = name or id(value)
    most = SIDE if level else SIDE * SIDE
    items = list(value)[:most] if kind is collections.deque else value[:most]
    if is_array: items = list(items) if value.ndim > 1 else items.tolist()
    is_grid = len(items) > 0 and type(items[0]) is not str and hasattr(items[0], '__len__')
    if is_grid:
        items = [told(row, level + 1, (is_array or type(name) is str) and f'{name}.{y}') for y, row in enumerate(items[:SIDE])]
    if name not in lists or lists[name][1] != items:
        # The value is held, so that no other gets its id.
        lists[name] = value, items
        shown = items if is_grid else items.decode('latin1') if kind is bytearray else [told(each, 2) for each in items]
        events.append(f'\x1e{dumps(["list", name, shown])}\x1f')
    return [name]


def line(number, is_plain):
    global steps, quiet, untold, moment
    quiet = quiet + 1 if is_plain else 0
    if quiet > QUIET:
        untold = number
        if quiet > IDLE: cut('idle')
        return
    steps += 1
    moment += 1
    if steps > STEPS: cut('steps')
    events.append(f'\x1e["line",{number}]\x1f')
    send()


def keep(slot, index):
    kept[slot] = index
    return index


def look(site, read):
    global quiet
    if quiet > QUIET:
        if not kept: return
        row, column = kept.get(0), kept.get(1)
        is_seen = type(row) is int and (row < SIDE and column < SIDE if type(column) is int else row < SIDE * SIDE)
        if not is_seen:
            quiet = QUIET + 1
            return kept.clear()
        line(untold, False)
    indexes = [index if type(index) is int else None for index in map(kept.get, range(max(kept) + 1))] if kept else []
    kept.clear()
    if DYE: return
    try: seen = [told(value) for value in read()]
    except (NameError, AttributeError): return
    events.append(f'\x1e{dumps(["look", site, indexes, seen])}\x1f')


def within(event, work):
    global kept, quiet, moment
    if len(outer) >= DEPTH: cut('depth')
    outer.append(kept)
    kept, quiet, moment = {}, 0, moment + 1
    events.append(f'\x1e{dumps(event)}\x1f')
    try:
        value = work()
        if value is not None and not DYE: events.append(f'\x1e{dumps(["result", told(value)])}\x1f')
        return value
    except StopIteration:
        raise
    except BaseException:
        events.append('\x1e["throw"]\x1f')
        raise
    finally:
        kept, quiet, moment = outer.pop(), 0, moment + 1
        events.append('\x1e["leave"]\x1f')
        send()


def call(routine):
    def decorate(function):
        def plain(*given, **named):
            return within(['call', routine], functools.partial(function, *given, **named))

        def pausing(*given, **named):
            event, generator = ['call', routine, next(generators)], function(*given, **named)
            while True:
                try: value = within(event, generator.__next__)
                except StopIteration as end: return end.value
                yield value

        return functools.wraps(function)(pausing if inspect.isgeneratorfunction(function) else plain)
    return decorate


def run(source):
    vars(builtins).update(carpet_line=line, carpet_keep=keep, carpet_look=look, carpet_call=call, carpet_dye=dye)
    atexit.register(send)
    exec(compile(source, 'probed.py', 'exec'), {'__name__': '__main__', '__file__': sys.argv[0]})
