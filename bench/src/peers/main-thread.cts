// Loaded before the command, this makes it compress on the main thread, and changes nothing else.
import zlib = require('node:zlib');

Object.defineProperty(zlib, 'deflateRaw', {
  value: (bytes: Uint8Array, options: zlib.ZlibOptions, done: zlib.CompressCallback) =>
    done(null, zlib.deflateRawSync(bytes, options)),
});
