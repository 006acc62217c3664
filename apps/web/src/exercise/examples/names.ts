/** `draft` is what an empty draft starts as. */
export type Examples = Record<
  'draft' | 'fill' | 'topDown' | 'bottomUp' | 'ranges' | 'tripling',
  string
>;
