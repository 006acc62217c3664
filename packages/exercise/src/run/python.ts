import runner from './runner.py?raw';

export const PYTHON_NAME = 'solution.py';

/**
 * Runs solutions inside one Python, each with streams of its own. `run` gives the exit status and the
 * error output. `attempt` runs a candidate on so many steps, and gives its output and the steps taken.
 */
export const PYTHON: string = runner;
