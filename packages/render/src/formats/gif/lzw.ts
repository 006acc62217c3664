const MOST_CODES = 4096;
const BLOCK_BYTES = 255;

/** GIF's compression, a row at a time, into blocks that each start with their length. */
export class Lzw {
  readonly #bits: number;
  /** At `code << bits | index`: the code of that string with the index after it, or 0. */
  readonly #longer: Uint16Array;
  /** The places in that table which are in use, by their code. */
  readonly #places = new Int32Array(MOST_CODES);
  #codes = 0;
  #string = -1;
  #bytes: number[] = [];
  #held = 0;
  #heldBits = 0;

  /** `bits` is the size of an index, from 2 to 8. */
  constructor(bits: number) {
    this.#bits = bits;
    this.#longer = new Uint16Array(MOST_CODES << bits);
    this.#codes = (1 << bits) + 2;
    this.#put(1 << bits);
  }

  /** Gives the blocks that this row has filled. */
  add(row: Uint8Array): Uint8Array[] {
    const [longer, bits] = [this.#longer, this.#bits];
    let string = this.#string < 0 ? row[0] : this.#string;
    for (let x = this.#string < 0 ? 1 : 0; x < row.length; x++) {
      const place = (string << bits) | row[x];
      if (longer[place]) string = longer[place];
      else {
        this.#put(string);
        this.#learn(place);
        string = row[x];
      }
    }
    this.#string = string;
    return this.#bytes.length < 64 * BLOCK_BYTES
      ? []
      : [this.#blocks(this.#bytes.length % BLOCK_BYTES)];
  }

  end(): Uint8Array[] {
    this.#put(this.#string);
    // A reader makes a code of this last string too, which may widen the next.
    if (this.#codes < MOST_CODES) this.#codes++;
    this.#put((1 << this.#bits) + 1);
    if (this.#heldBits > 0) this.#bytes.push(this.#held);
    return [this.#blocks(0), Uint8Array.of(0)];
  }

  /** A new string gets the next code. When they run out, both sides start again. */
  #learn(place: number): void {
    if (this.#codes < MOST_CODES) {
      this.#places[this.#codes] = place;
      this.#longer[place] = this.#codes++;
      return;
    }
    const restart = 1 << this.#bits;
    this.#put(restart);
    while (this.#codes > restart + 2) this.#longer[this.#places[--this.#codes]] = 0;
  }

  /** A code is as wide as the largest that there is. */
  #put(code: number): void {
    this.#held |= code << this.#heldBits;
    this.#heldBits += 32 - Math.clz32(this.#codes - 1);
    for (; this.#heldBits >= 8; this.#heldBits -= 8, this.#held >>= 8)
      this.#bytes.push(this.#held & 0xff);
  }

  /** All the bytes but the last `keep`. */
  #blocks(keep: number): Uint8Array {
    const bytes = Uint8Array.from(this.#bytes.splice(0, this.#bytes.length - keep));
    const blocks = new Uint8Array(bytes.length + Math.ceil(bytes.length / BLOCK_BYTES));
    for (let from = 0, to = 0; from < bytes.length; from += BLOCK_BYTES, to += BLOCK_BYTES + 1) {
      blocks[to] = Math.min(BLOCK_BYTES, bytes.length - from);
      blocks.set(bytes.subarray(from, from + BLOCK_BYTES), to + 1);
    }
    return blocks;
  }
}
