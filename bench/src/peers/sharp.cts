// sharp.cjs SIZE FILE [WIDTH]: copies blocks at a byte a pixel; saves 1 bit, or shrinks to WIDTH.
import sharp = require('sharp');

const [size, file, width] = [Number(process.argv[2]), process.argv[3], Number(process.argv[4])];
const pixels = Buffer.alloc(size * size, 255);
pixels[0] = 0;
for (let side = 1; side < size; side *= 3) {
  for (const block of [1, 2, 3, 5, 6, 7, 8]) {
    const corner = (Math.floor(block / 3) * size + (block % 3)) * side;
    for (let y = 0; y < side; y++) pixels.copyWithin(corner + y * size, y * size, y * size + side);
  }
}
const raw = { width: size, height: size, channels: 1 } as const;
const image = sharp(pixels, { raw, limitInputPixels: false }).toColourspace('b-w');
(width ? image.resize(width).png() : image.png({ colours: 2, palette: false })).toFile(file);
