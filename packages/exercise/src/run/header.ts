import header from './stdc++.h?raw';

/** The text of `bits/stdc++.h`, which judges have and libc++ has not. */
export const ALL_HEADERS: string = header;
