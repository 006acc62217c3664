// One set-up at a time, as `./carpet render 9 | ./carpet check 9` needs in a fresh clone.
const fs = require('node:fs');
const path = require('node:path');
const { Worker } = require('node:worker_threads');

const BEAT_MS = 500;
const STALE_MS = 5000;

// A holder shows that it lives by touching the file. A process id would not do: ids are reused.
// It does so from a thread, since its own is blocked while pnpm runs.
const HEARTBEAT = `setInterval(() => {
  const now = new Date();
  require('node:fs').utimes(require('node:worker_threads').workerData, now, now, () => {});
}, ${BEAT_MS});`;

/**
 * Waits for the lock, and takes it over from a holder that has died.
 * @param {string} file
 * @returns {() => void} releases the lock
 */
function lock(file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  for (let waited = false; !create(file); waited = true) {
    if (!waited) console.error('carpet: waiting for another set-up to finish');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    const touched = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - touched) > STALE_MS) fs.rmSync(file, { force: true });
  }
  const heart = new Worker(HEARTBEAT, { eval: true, workerData: file });
  heart.unref();
  return () => {
    heart.terminate();
    fs.rmSync(file, { force: true });
  };
}

/**
 * @param {string} file
 * @returns {boolean} false if it is there already
 */
function create(file) {
  try {
    fs.writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    return false;
  }
}

module.exports = { lock };
