/** What is refused before any work starts. */
export const limits: {
  /** The depth of a carpet. */
  readonly depth: number;
  /** Cells on a side of a pattern. */
  readonly patternSide: number;
  /** Cells or pixels on a side of a raster or picture. libpng reads no more. */
  readonly side: number;
  /** Bytes in a `Grid`. */
  readonly gridBytes: number;
} = /* @__PURE__ */ Object.freeze({
  depth: 1000,
  patternSide: 256,
  side: 1_000_000,
  gridBytes: 1_073_741_824,
});
