/** Sets that can be joined, each with some flags: a union-find over the runs of a picture. */
export class Forest {
  #parents = new Int32Array(1024);
  #flags = new Uint8Array(1024);
  size = 0;

  add(flags = 0): number {
    if (this.size === this.#parents.length) {
      const [parents, marks] = [new Int32Array(2 * this.size), new Uint8Array(2 * this.size)];
      parents.set(this.#parents);
      marks.set(this.#flags);
      [this.#parents, this.#flags] = [parents, marks];
    }
    this.#parents[this.size] = this.size;
    this.#flags[this.size] = flags;
    return this.size++;
  }

  find(member: number): number {
    const parents = this.#parents;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Joins two different roots. The older lives on, and is returned. */
  join(a: number, b: number): number {
    const root = Math.min(a, b);
    this.#parents[a + b - root] = root;
    this.#flags[root] = this.#flags[a] | this.#flags[b];
    return root;
  }

  /** Adds flags to a root, and gives all that it has. */
  mark(root: number, flags = 0): number {
    this.#flags[root] |= flags;
    return this.#flags[root];
  }

  /** Forgets all sets but those of these labels, which are renumbered. Memory then stays bounded. */
  keepOnly(lists: Int32Array[]): void {
    const renamed = new Int32Array(this.size).fill(-1);
    const flags: number[] = [];
    for (const labels of lists) {
      for (let i = 0; i < labels.length; i++) {
        const root = this.find(labels[i]);
        if (renamed[root] < 0) renamed[root] = flags.push(this.#flags[root]) - 1;
        labels[i] = renamed[root];
      }
    }
    this.size = 0;
    for (const each of flags) this.add(each);
  }
}
