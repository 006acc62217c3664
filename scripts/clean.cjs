// Empties a package's dist before it is built, so that a deleted source file is not published.
require('node:fs').rmSync('dist', { recursive: true, force: true });
