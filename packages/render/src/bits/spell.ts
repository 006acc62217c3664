/**
 * Turns packed cells into bytes. A cell is one bit with two symbols, or two bits with four.
 * Each half byte is looked up in a table and stored four bytes at a time; a store may run past
 * its text, and the next one covers the excess.
 */
export function speller(
  symbols: ArrayLike<number>[],
): (cells: Uint8Array, count: number, newline: boolean) => Uint8Array {
  const bits = symbols.length / 2;
  const perNibble = 4 / bits;
  const longest = Math.max(...symbols.map((symbol) => symbol.length));
  const span = longest * perNibble + 4;
  const texts = new Uint8Array(16 * span);
  const table = new DataView(texts.buffer);
  const lengths = new Int32Array(16);
  const symbolAt = (nibble: number, cell: number): ArrayLike<number> =>
    symbols[(nibble >> (4 - bits * (cell + 1))) & (symbols.length - 1)];
  for (let nibble = 0; nibble < 16; nibble++) {
    for (let cell = 0; cell < perNibble; cell++) {
      const symbol = symbolAt(nibble, cell);
      texts.set(symbol, nibble * span + lengths[nibble]);
      lengths[nibble] += symbol.length;
    }
  }

  const isPlain = bits === 1 && symbols.every((symbol) => symbol.length === 1);
  const words = isPlain && new Int32Array(texts.buffer).filter((_, i) => i % 2 === 0);

  return (cells, count, newline) => {
    const text = new Uint8Array(count * longest + 4);
    const view = new DataView(text.buffer);
    const whole = Math.floor(count / perNibble);
    let at = words
      ? spellBytes(cells, count >> 3, words, new Int32Array(text.buffer, 0, whole))
      : 0;
    for (let index = at / 4; index < whole; index++) {
      const nibble = (cells[index >> 1] >> (index & 1 ? 0 : 4)) & 15;
      const length = lengths[nibble];
      for (let k = 0; k < length; k += 4) {
        view.setInt32(at + k, table.getInt32(nibble * span + k, true), true);
      }
      at += length;
    }
    for (let cell = 0; cell < count % perNibble; cell++) {
      const symbol = symbolAt(cells[whole >> 1] >> (whole & 1 ? 0 : 4), cell);
      text.set(symbol, at);
      at += symbol.length;
    }
    if (newline) text[at++] = 10;
    return text.subarray(0, at);
  };
}

/** Writes a row's bits as bytes of 0 and 1, over zeros. Its padding needs room too. */
export function spread(row: Uint8Array, into: DataView, at: number): void {
  for (let i = 0; i < row.length; i++) {
    if (row[i] === 0) continue;
    // The product holds a half byte four times, seven bits apart, so each byte ends in one of its bits.
    into.setInt32(at + 8 * i, ((row[i] >> 4) * 0x204081) & 0x1010101);
    into.setInt32(at + 8 * i + 4, ((row[i] & 15) * 0x204081) & 0x1010101);
  }
}

/** With a byte a cell, a half byte is one word. This loop is quick even before it is optimised. */
function spellBytes(cells: Uint8Array, bytes: number, words: Int32Array, text: Int32Array): number {
  for (let i = 0, at = 0; i < bytes; i++) {
    const byte = cells[i];
    text[at++] = words[byte >> 4];
    text[at++] = words[byte & 15];
  }
  return bytes * 8;
}
