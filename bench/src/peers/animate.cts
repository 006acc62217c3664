// animate.cjs FRAMES FORMAT FILE: encodes 960 × 540 RGBA frames, with the settings that we use.
import fs = require('node:fs');
import sharp = require('sharp');

const [frames, format, file] = process.argv.slice(2);
const pixels = fs.readFileSync(frames);
const raw = { width: 960, height: pixels.length / 4 / 960, channels: 4, pageHeight: 540 } as const;
const timing = { delay: Array<number>(raw.height / 540).fill(40), loop: 0 };
const image = sharp(pixels, { raw });
(format === 'gif'
  ? image.gif({ ...timing, effort: 1, dither: 0 })
  : image.webp({ ...timing, lossless: true, effort: 0 })
).toFile(file);
