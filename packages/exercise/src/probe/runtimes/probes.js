// What a probed JavaScript program calls. The events are described in ../events.ts.
// biome-ignore lint/correctness/noUnusedVariables: the program that follows this text uses it
const carpet_ = (() => {
  const [SIDE, STEPS, DEPTH, QUIET, IDLE] = [
    CARPET_SIDE,
    CARPET_STEPS,
    CARPET_DEPTH,
    CARPET_QUIET,
    CARPET_IDLE,
  ];
  const [lists, outer] = [new WeakMap(), []];
  let [steps, quiet, untold, count, kept] = [0, 0, 0, 0, []];
  // The program may declare a `process` of its own, which has no value yet.
  const process = typeof require === 'function' ? require('node:process') : globalThis.process;
  const send = (...event) => process.stdout.write(`\x1e${JSON.stringify(event)}\x1f`);

  function cut(reason) {
    send('cut', reason);
    process.exit(0);
  }

  function told(value, level = 0) {
    if (typeof value === 'string') return value.slice(0, SIDE * SIDE);
    if (typeof value === 'boolean' || Number.isFinite(value)) return value;
    if (typeof value === 'function') return null;
    if (Object(value) !== value) return { is: String(value) };
    if (level > 1 || !(Array.isArray(value) || ArrayBuffer.isView(value))) return null;
    const most = level > 0 || typeof value[0] === 'object' ? SIDE : SIDE * SIDE;
    const items = Array.from(value.slice(0, most), (item) => told(item, level + 1));
    const [last, text] = [lists.get(value), JSON.stringify(items)];
    const id = last?.id ?? ++count;
    if (last?.text !== text) send('list', id, items);
    lists.set(value, { id, text });
    return [id];
  }

  function line(number, isPlain) {
    quiet = isPlain ? quiet + 1 : 0;
    untold = number;
    if (quiet > IDLE) cut('idle');
    if (quiet > QUIET) return;
    if (++steps > STEPS) cut('steps');
    send('line', number);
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
    call(routine) {
      if (outer.push(kept) > DEPTH) cut('depth');
      [kept, quiet] = [[], 0];
      send('call', routine);
    },
    result(value) {
      if (value !== undefined) send('result', told(value));
      return value;
    },
    fail: () => send('throw'),
    leave() {
      [kept, quiet] = [outer.pop(), 0];
      send('leave');
    },
  };
})();
