# Each takes JSON and gives JSON, so that no proxy is left to free.
import json

# Deeper than this, the browser's own stack is at risk.
MOST_CALLS = 5000

def check(source):
    try: compile(source, NAME, 'exec')
    except (SyntaxError, ValueError) as error: return ''.join(traceback.format_exception_only(error))

def judge(source, given, most):
    output = bytearray()
    def emit(data):
        if len(output) > most: raise Stop
        output.extend(data)
    status, errors = run(source, given, emit, MOST_CALLS)
    return [output.decode(errors='replace'), status, errors]

def enter(name, args):
    return json.dumps(globals()[name](*json.loads(args)))
enter
