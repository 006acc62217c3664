import io, linecache, os, sys, threading, traceback

NAME = 'solution.py'
set_limit = sys.setrecursionlimit

class Stop(BaseException):
    pass

class Pipe(io.RawIOBase):
    def __init__(self, emit): self.emit = emit
    def writable(self): return True
    def fileno(self): return 1
    def write(self, data):
        self.emit(bytes(data))
        return len(data)

def run(source, given, emit, deepest, tracer=None, direct=False):
    stdin = io.TextIOWrapper(io.BytesIO(given.encode()), encoding='utf-8')
    pipe = Pipe(emit) if direct else io.BufferedWriter(Pipe(emit))
    stdout = io.TextIOWrapper(pipe, encoding='utf-8', newline='\n', write_through=direct)
    stderr = io.StringIO()

    def open_stream(path, mode='r', *rest, **named):
        stream = {0: stdin, '/dev/stdin': stdin, 1: stdout, '/dev/stdout': stdout}.get(path)
        if stream is None:
            raise FileNotFoundError(2, 'No such file or directory', path)
        return stream.buffer if 'b' in mode else stream

    # A thread is only ever started for its larger stack.
    patches = [
        (sys, 'stdin', stdin), (sys, 'stdout', stdout), (sys, 'stderr', stderr),
        (sys, 'setrecursionlimit', lambda depth: set_limit(max(100, min(depth, deepest)))),
        (os, 'read', lambda fd, size: stdin.buffer.read()), (os, 'write', lambda fd, data: pipe.write(data)),
        (threading, 'stack_size', lambda size=0: 0),
        (threading.Thread, 'start', lambda thread: thread.run()), (threading.Thread, 'join', lambda thread: None),
    ]
    saved = [(owner, name, getattr(owner, name)) for owner, name, _ in patches]
    for owner, name, value in patches: setattr(owner, name, value)
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    status = 0
    try:
        code = compile(source, NAME, 'exec')
        set_limit(min(1000, deepest))
        sys.settrace(tracer)
        exec(code, {'__name__': '__main__', 'open': open_stream, 'exit': sys.exit, 'quit': sys.exit})
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException as error:
        sys.settrace(None)
        set_limit(1000)
        status = 1
        if not tracer or direct:
            stderr.write(''.join(traceback.format_exception(type(error), error, error.__traceback__.tb_next)))
    finally:
        sys.settrace(None)
        set_limit(1000)
        for owner, name, value in saved: setattr(owner, name, value)
    try:
        if not stdout.closed: stdout.flush()
    except Stop:
        status = 1
    return status, stderr.getvalue()

def attempt(source, given, fuel, most):
    output, steps = bytearray(), 0

    def emit(data):
        output.extend(data)
        if len(output) > most: raise Stop

    def tracer(frame, event, value):
        nonlocal steps
        steps += 1
        if steps > fuel: raise Stop
        return tracer if frame.f_code.co_filename == NAME else None

    status, _ = run(source, given, emit, 150, tracer)
    return (None if status else output.decode(errors='replace')), steps
