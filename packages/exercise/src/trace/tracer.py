import re

def short(value):
    if isinstance(value, (list, tuple)) and (len(value) > 3 or any(isinstance(item, list) for item in value)):
        return '[…]'
    text = repr(value)
    return text if len(text) <= 24 else text[:23] + '…'

def mark(cell):
    if isinstance(cell, str): return cell[:1] or ' '
    return '*' if cell else ' '

def cells_of(value, side):
    """A copy of as much as a picture of this side could use, if the value may be one."""
    if isinstance(value, str):
        return value.split('\n')[:side] if '\n' in value and re.fullmatch('[* \n]*', value) else None
    if not isinstance(value, list) or not value: return None
    if isinstance(value[0], list): return [row[:side] if isinstance(row, list) else [] for row in value[:side]]
    # A list of single characters is one row.
    is_rows = isinstance(value[0], str) and (len(value) == 1 or len(value[0]) > 1) and re.fullmatch('[* \n]+', value[0])
    return [str(row)[:side].rstrip('\n') for row in value[:side]] if is_rows else None

def record(source, size):
    events, seen, stack = [], {}, []
    last, cut, repeats = None, False, 0

    def add(*event):
        nonlocal cut
        cut = len(events) >= MOST_EVENTS or len(stack) > DEEPEST or repeats > 10 * MOST_EVENTS
        if cut: raise Stop
        events.append(event)

    def look(name, value, always=False):
        cells = cells_of(value, size)
        key = name if isinstance(value, str) else str(id(value))
        if cells is None or (not always and key in seen and seen[key][1] == cells): return
        # The value is held, so that its id is never another's.
        seen[key] = (value, cells)
        add('sheet', key, name, [row if isinstance(row, str) else ''.join(map(mark, row)) for row in cells])

    def tracer(frame, event, value):
        nonlocal last, repeats
        code = frame.f_code
        if code.co_filename != NAME or code.co_name.endswith(('comp>', 'expr>')): return None
        # A comprehension comes back to its line for every item.
        if event == 'line' and last == (frame, frame.f_lineno, len(events)) and ' for ' in lines[frame.f_lineno - 1]:
            repeats += 1
            if repeats > 10 * MOST_EVENTS: add()
            return tracer
        for each in stack:
            for name, held in list(each.f_locals.items()):
                if isinstance(held, (list, str)): look(name, held)
        is_call = code.co_name != '<module>'
        if event == 'call':
            stack.append(frame)
            names = code.co_varnames[:code.co_argcount]
            if is_call: add('call', code.co_firstlineno, code.co_name, ', '.join(f'{name}={short(frame.f_locals.get(name))}' for name in names))
        elif event == 'line':
            add('line', frame.f_lineno)
        elif event == 'return':
            stack.pop()
            if is_call:
                add('return', frame.f_lineno, '' if value is None else short(value))
                look(RETURNED, value, True)
        last = (frame, frame.f_lineno, len(events))
        return tracer

    lines = source.split('\n')
    _, errors = run(source, f'{size}\n', lambda data: add('print', data.decode(errors='replace')), 1000, tracer, True)
    return {'events': events, 'isCut': cut, 'stderr': errors}
