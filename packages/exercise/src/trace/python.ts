import { RETURNED, TRACE_LIMITS } from './events.js';
import tracer from './tracer.py?raw';

/** Goes after the runner. `record` gives a recording, with the error output. */
export const PYTHON_TRACER = `MOST_EVENTS, DEEPEST, RETURNED = ${TRACE_LIMITS.events}, ${TRACE_LIMITS.depth}, '${RETURNED}'\n${tracer}`;
