// Loads the bundle as `require` would, but with the bytecode that the build saved for this very
// Node, if there is any. Compiling is a third of the time that the command adds to a bare start.
const fs = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/../dist/run.cjs`;
const cache = `${__dirname}/../dist/${process.version}-${process.platform}-${process.arch}.cache`;
const script = new Script(
  `(exports, require, module, __filename) => {${fs.readFileSync(filename, 'utf8')}\n}`,
  {
    filename,
    cachedData: fs.existsSync(cache) ? fs.readFileSync(cache) : undefined,
  },
);
const bundle = { exports: /** @type {{ run(args: string[]): Promise<number> }} */ ({}) };
script.runInThisContext()(bundle.exports, require, bundle, filename);

module.exports = {
  ...bundle.exports,
  saveCache: () => fs.writeFileSync(cache, script.createCachedData()),
};
