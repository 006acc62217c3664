import runner from './runner.py?raw';

/** Defines `attempt`, which runs a candidate for a fix. */
export const PYTHON: string = runner;
