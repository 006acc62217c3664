import {
  type Dialect,
  endOf,
  partnerOf,
  type Splice,
  spliced,
  tokenize,
} from '../source/tokens.js';

/**
 * JavaScript or Java in which every turn of a loop makes this call, so that an endless one can be
 * ended without ending its process. Lines keep their numbers.
 */
export function withFuel(text: string, dialect: Dialect, call: string): string {
  const tokens = tokenize(text, dialect);
  const splices = tokens.flatMap((token, i): Splice[] => {
    const close = tokens[i + 1]?.text === '(' ? partnerOf(tokens, i + 1) : -1;
    if (close < 0) return [];
    const beforeClose = (added: string): Splice => ({
      from: tokens[close].at,
      to: tokens[close].at,
      text: added,
    });
    // The test is left alone, since Java knows that `while (true)` never ends.
    if (
      token.text === 'while' &&
      tokens[i - 1]?.text === '}' &&
      tokens[partnerOf(tokens, i - 1) - 1]?.text === 'do'
    )
      return [beforeClose(` && ${call}`)];
    if (token.text === 'while')
      return [
        { from: token.at, to: endOf(tokens[i + 1]), text: 'for (;' },
        beforeClose(`; ${call}`),
      ];
    if (token.text !== 'for' || !tokens.slice(i, close).some((each) => each.text === ';'))
      return [];
    return [beforeClose(tokens[close - 1].text === ';' ? call : `, ${call}`)];
  });
  return spliced(text, splices);
}
