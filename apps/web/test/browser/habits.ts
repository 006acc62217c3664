// Programs with the habits of real ones, right and wrong. Each is judged by the page and by the command.
const PY = `def stars(n):
    if n == 1: return ['*']
    s = stars(n // 3)
    return [r + (' ' * len(r) if i == 1 else r) + r for i in range(3) for r in s]
text = lambda n: '\\n'.join(stars(int(n))) + '\\n'
import atexit, io, os, sys
`;
const JS = `const stars = (n) => n === 1 ? ['*'] : ((s) => [0, 1, 2].flatMap((i) => s.map((r) => r + (i === 1 ? ' '.repeat(r.length) : r) + r)))(stars(n / 3));
const text = (n) => stars(Number(n)).join('\\n') + '\\n';
const fs = require('fs');
`;

/** The first in Python starts with a byte-order mark. */
export const HABITS = {
  py: [
    'sys.stdout.buffer.write(text(sys.stdin.buffer.readline()).encode())',
    "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\nprint(text(input()), end='')",
    'os.write(1, text(os.read(0, os.fstat(0).st_size)).encode())\nos._exit(0)',
    'import fileinput\nfor line in fileinput.input(): sys.__stdout__.write(text(line))',
    'sys.stdout = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))\nprint(text(input()))',
    "out = open(1, 'w')\nout.write(text(open('/dev/stdin').read()))",
    'import threading\nthreading.stack_size(2 ** 26)\nthreading.Thread(target=lambda: print(text(input()))).start()',
    "import builtins, math\nassert not hasattr(math, 'seen') and not os.path.exists('/tmp/none')\nmath.seen = 1\nprint(text(input()))\nbuiltins.print = builtins.len = None",
    "print(text(input()), end='')\nsys.stdout.write('')\nsys.exit(3)",
    "n = input()\nif n == '3': print(text(n))\nos._exit(0)",
    "print(text(input('N? ')))",
    "print(text(open('in.txt').read()))",
  ].map((rest, i) => (i === 0 ? '\ufeff' : '') + PY + rest),
  js: [
    "const parts = []; process.stdin.on('data', (part) => parts.push(part)).on('end', () => process.stdout.write(Buffer.from(text(Buffer.concat(parts)))));",
    "const bytes = Buffer.alloc(9); fs.writeSync(1, text(bytes.toString('utf8', 0, fs.readSync(0, bytes))));",
    "const net = require('net'), { exec } = require('child_process'); global.process.stdout.write(text(fs.readFileSync(process.stdin.fd)));",
    "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout }); rl.question('', (n) => { console.log(text(n)); rl.close(); });",
    "if (globalThis.seen || !Math.abs) throw 1; globalThis.seen = 1; delete Math.abs; console.log(text(fs.readFileSync(fs.existsSync('in.txt') ? 'in.txt' : 0)));",
    "let i = 0; do i++; while (i < 9); fs.readFile('/dev/stdin', 'utf8', (_, n) => { console.log('%s', text(n)); process.exit(); });",
    "(async () => { const n = await fs.promises.readFile('/dev/stdin'); console.log(text(n)); null.x; })();",
    'console.log(stars(+fs.readFileSync(0)));',
    'process.stdout.write(+fs.readFileSync(0));',
    "console.log(text(fs.readFileSync('input.txt')));",
  ].map((rest) => JS + rest),
};
