// What a probed JavaScript program calls. The events are described in ../events.ts.
// biome-ignore lint/correctness/noUnusedVariables: the program that follows this text uses it
const carpet_ = (() => {
  const SIDE = CARPET_SIDE;
  const QUIET = CARPET_QUIET;
  const lists = new WeakMap();
  const grids = new WeakMap();
  const outer = [];
  const evaluated = [];
  let kept = [];
  let steps = 0;
  let quiet = 0;
  let untold = 0;
  let count = 0;
  let moment = 0;
  let evaluations = 0;
  // The program may declare a `process` of its own, which has no value yet.
  const process = typeof require === 'function' ? require('node:process') : globalThis.process;
  const DYE = Number(process.env.CARPET_DYE ?? 0);
  const send = (...event) => DYE || process.stdout.write(`\x1e${JSON.stringify(event)}\x1f`);

  function cut(reason) {
    send('cut', reason);
    process.exit(0);
  }

  /** A set or a map whose keys are cells, such as '3,4', as rows. Keys that are numbers make one long row. */
  function gridOf(points) {
    const at = (key) => (points.get ? points.get(key) : points.has(key));
    const [key = '0,0'] = points.keys();
    const between = /^\d+(\D+)\d+$/.exec(key)?.[1];
    const grid = grids.get(points) ?? Object.assign([], { isSet: true });
    grids.set(points, grid);
    if (typeof key === 'number') for (let i = 0; i < SIDE * SIDE; i++) grid[i] = at(i);
    else if (!between || typeof key !== 'string') return null;
    for (let y = 0; between && y < SIDE; y++) {
      grid[y] ??= [];
      for (let x = 0; x < SIDE; x++) grid[y][x] = at(y + between + x);
    }
    return grid;
  }

  function told(value, level = 0) {
    if (level === 0 && (value instanceof Set || value instanceof Map)) return told(gridOf(value));
    if (typeof value === 'string') return value.slice(0, SIDE * SIDE);
    if (typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (typeof value === 'function') return null;
    if (Object(value) !== value) return { is: String(value) };
    if (level > 1 || !(Array.isArray(value) || ArrayBuffer.isView(value))) return null;
    const most = level > 0 || typeof value[0] === 'object' ? SIDE : SIDE * SIDE;
    const items = Array.from(value.slice(0, most), (item) => told(item, level + 1));
    const [last, text] = [lists.get(value), JSON.stringify(items)];
    const id = last?.id ?? (value.isSet ? `set ${++count}` : ++count);
    if (last?.text !== text) send('list', id, items);
    lists.set(value, { id, text });
    return [id];
  }

  function line(number, isPlain) {
    quiet = isPlain ? quiet + 1 : 0;
    untold = number;
    if (quiet > CARPET_IDLE) cut('idle');
    if (quiet > QUIET) return;
    if (++steps > CARPET_STEPS) cut('steps');
    moment++;
    send('line', number);
  }

  function dyed(literal, number) {
    const digit = Math.floor(number / (DYE >> 1)) % CARPET_BASE;
    return literal.replace(/./g, (cell) => {
      if (cell.charCodeAt(0) === CARPET_FILLED) return CARPET_DYES[digit];
      return DYE % 2 || cell.charCodeAt(0) !== CARPET_EMPTY
        ? cell
        : CARPET_DYES[CARPET_BASE + digit];
    });
  }

  function call(routine, generator = ++count) {
    if (outer.push(kept) > CARPET_DEPTH) cut('depth');
    kept = [];
    quiet = 0;
    moment++;
    send('call', routine, generator);
    return [routine, generator];
  }

  function result(value) {
    if (value !== undefined && !DYE) send('result', told(value));
    return value;
  }

  function leave() {
    kept = outer.pop();
    quiet = 0;
    moment++;
    send('leave');
  }

  return {
    line,
    keep(slot, index) {
      kept[slot] = typeof index === 'number' ? index : null;
      return index;
    },
    look(site, read) {
      const indexes = kept;
      if (indexes.length > 0) kept = [];
      if (quiet > QUIET) {
        if (indexes.length === 0) return;
        quiet = QUIET + 1;
        if (
          indexes.length > 1 ? Math.max(indexes[0], indexes[1]) >= SIDE : indexes[0] >= SIDE * SIDE
        )
          return;
        line(untold, false);
      }
      if (DYE) return;
      try {
        send(
          'look',
          site,
          indexes,
          read().map((value) => told(value)),
        );
      } catch {
        // It names a variable that is not set yet, in a part that did not run.
      }
    },
    call,
    result,
    leave,
    fail: () => send('throw'),
    /** Yields these values, and is in no call meanwhile. */
    *through(values, frame) {
      for (const value of values) {
        result(value);
        leave();
        try {
          yield value;
        } finally {
          call(...frame);
        }
      }
    },
    dye(index, literal) {
      if (evaluated[index]?.moment !== moment) {
        evaluated[index] = { moment, value: DYE ? dyed(literal, evaluations++) : literal };
        send('literal', index);
      }
      return evaluated[index].value;
    },
  };
})();
