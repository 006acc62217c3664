// Node's modules are asked for at run time. A bundler for browsers then has nothing to resolve,
// and a job pays only for those that it uses.
export const fs = (): typeof import('node:fs') => process.getBuiltinModule('node:fs');
export const paths = (): typeof import('node:path') => process.getBuiltinModule('node:path');
export const tty = (): typeof import('node:tty') => process.getBuiltinModule('node:tty');
export const zlib = (): typeof import('node:zlib') => process.getBuiltinModule('node:zlib');
export const os = (): typeof import('node:os') => process.getBuiltinModule('node:os');
export const children = (): typeof import('node:child_process') =>
  process.getBuiltinModule('node:child_process');
