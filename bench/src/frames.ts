// frames.js FILE: saves the frames of the benchmark's zoom as raw RGBA, for sharp alone to encode.
import fs from 'node:fs';
import { run } from '@carpet/cli';
import sharp from 'sharp';

const file = process.argv[2];
if (!fs.existsSync(file)) {
  await run(`render --animate zoom --canvas 960x540 --palette ocean -f webp -o ${file}`.split(' '));
  const frames = sharp(fs.readFileSync(file), { animated: true });
  fs.writeFileSync(file, await frames.ensureAlpha().raw().toBuffer());
}
