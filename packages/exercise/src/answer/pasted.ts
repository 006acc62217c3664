// What comes along when an output is copied from a terminal, or is copied in its place.
import { foreignIn, type Spelling } from './picture.js';

const PROMPTS = [
  /^(\(\S+\) )?(PS )?"?[A-Za-z]:\\/,
  /^(\(\S+\) )?\[?[\w.-]+[@:].*[$#%](\s|$)/,
  /^(\(\S+\) )?(~\S* ?)?([$%>➜❯]|>>>)(\s|$)/,
  /^=+ RESTART|^\/\S+\/(python|java|node)\S* |^\[(Running|Done)\]/,
  /^Process (finished|exited|returned)|exited with code|^Press any key|Program finished/,
  /아무 키나 누르|종료되었습니다|종료 코드|디버깅이 중지될 때|^-{20,}$/,
];
const SOURCE =
  /^\s*(#include\b|import \w|def \S+\(|package \w|using \w|fn \w|fun \w|func \w|function \w)|\b(main|print\w*|input|require|console\.log)\(.*[);{]\s*$/m;

export const isSource = (text: string): boolean =>
  SOURCE.test(text.slice(0, 2 ** 16)) && /\b(for|while|return)\b/.test(text);

/** The output without a terminal's lines above and below it, or the N that was typed, and how many went. */
export function withoutPrompts(
  text: string,
  spelling: Spelling,
): [output: string, skipped: number] {
  const lines = text.split('\n');
  const isPrompt = (line: string): boolean =>
    foreignIn(line, spelling) !== '' &&
    PROMPTS.some((form) => form.test(line.slice(0, 300).trimEnd()));
  const isOwn = (line: string): boolean => !isPrompt(line) && !/^\r?$/.test(line);
  const [first, last] = [lines.findIndex(isOwn), lines.findLastIndex(isOwn)];
  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)].map(
    (some) => some.filter(isPrompt).length,
  );
  if (first < 0 || above + below === 0) return [text, 0];
  const isTyped = /^\d+\r?$/.test(lines[first]) && foreignIn(lines[first], spelling) !== '';
  return [
    `${lines.slice(first + Number(isTyped), last + 1).join('\n')}\n`,
    above + below + Number(isTyped),
  ];
}
