// Loads the parts of the bundle as `require` would, but with the bytecode that the last run of the
// same command saved. Compiling is half of what the command adds to a bare start of Node.
const fs = require('node:fs');
const { Script } = require('node:vm');

const dist = `${__dirname}/../dist`;
const command = /^[a-z]{1,12}$/.exec(process.argv[2] ?? '')?.[0];
const cache = `${dist}/${process.version}-${process.platform}-${process.arch}.cache`;

/** @type {Map<string, { exports: object }>} */
const modules = new Map();
/** @type {{ file: string, source: string, script: Script }[]} */
const unsaved = [];

/**
 * V8 checks neither that bytecode is of this source, nor that it is whole. So a saved file is the
 * source, and then the bytecode twice; comparing is quicker than loading a hash function.
 * @param {string} file
 * @param {string} text
 * @returns {Buffer | undefined}
 */
function bytecodeIn(file, text) {
  try {
    const [saved, source] = [fs.readFileSync(file), Buffer.from(text)];
    const middle = (saved.length + source.length) >> 1;
    const bytecode = saved.subarray(source.length, middle);
    const isCurrent = source.equals(saved.subarray(0, source.length));
    return isCurrent && bytecode.equals(saved.subarray(middle)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {object}
 */
function load(name) {
  if (!name.startsWith('./')) return require(name);
  let module = modules.get(name);
  if (!module) {
    const [filename, file] = [dist + name.slice(1), `${cache}/${command}-${name.slice(2)}`];
    const source = `(exports, require, module, __filename) => {${fs.readFileSync(filename, 'utf8')}\n}`;
    const cachedData = bytecodeIn(file, source);
    const script = new Script(source, { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) unsaved.push({ file, source, script });
    module = { exports: {} };
    modules.set(name, module);
    script.runInThisContext()(module.exports, load, module, filename);
  }
  return module.exports;
}

/** V8 compiles a function when it is first called, so this comes after a job. */
function saveBytecode() {
  try {
    for (const { file, source, script } of command ? unsaved : []) {
      fs.mkdirSync(cache, { recursive: true });
      fs.accessSync(cache, fs.constants.W_OK);
      const bytecode = script.createCachedData();
      fs.writeFileSync(file, Buffer.concat([Buffer.from(source), bytecode, bytecode]));
    }
  } catch {
    // A read-only install only starts a little later.
  }
}

const { run } = /** @type {{ run(args: string[]): Promise<number> }} */ (load('./run.cjs'));

module.exports = { run, saveBytecode };
