import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { draftKeyOf } from '../../src/exercise/drafts';
import { readLink, USUAL, writeLink } from '../../src/exercise/link';

const packed = (text) => deflateRawSync(text).toString('base64url');

/** Links as release 0.4.0 wrote them. These must open for ever. */
test.for([
  ['', { spec: USUAL }],
  [
    '#filled=%23&empty=%2E&input=depth',
    { spec: { ...USUAL, filled: '#', empty: '.', input: 'depth' } },
  ],
  [
    '#pattern=1001/1111/0110/1001&filled=%E2%98%85&empty=%2B&examples=0',
    {
      spec: {
        pattern: ['#..#', '####', '.##.', '#..#'],
        filled: '★',
        empty: '+',
        input: 'size',
        hasExamples: false,
      },
    },
  ],
  [
    '#pattern=vicsek&filled=%20&empty=%2A',
    { spec: { ...USUAL, pattern: ['.#.', '###', '.#.'], filled: ' ', empty: '*' } },
  ],
  [
    '#language=cpp&code=09dXeL25hSszr0QhNzEzT0NToboWAA',
    { spec: USUAL, language: 'cpp', code: '// 별\nint main() {}' },
  ],
])('%j opens, and is written again', async ([link, shared]) => {
  expect(await readLink(link)).toEqual({ ...shared, problems: [] });
  expect(await writeLink(shared)).toBe(link || '#');
});

test('a program of 100 KB goes through a link, as raw deflate', async () => {
  const code = Array.from({ length: 102_400 }, (_, i) =>
    String.fromCharCode(32 + ((i * i * 31 + (i >> 5)) % 95)),
  ).join('');
  const link = await writeLink({ spec: USUAL, code });
  expect(`${inflateRawSync(Buffer.from(link.slice('#code='.length), 'base64url'))}`).toBe(code);
  expect((await readLink(link)).code).toBe(code);
});

test.for(
  [
    [`code=${packed('*'.repeat(102_401))}`, /limit of 100 KB/],
    [`code=${packed(Buffer.alloc(150_000_000))}`, /limit of 100 KB/],
    [`code=${packed('print(1)\n'.repeat(9)).slice(0, -2)}`, /cut off/],
    [`code=${packed(Buffer.of(0xff))}`, /mistyped/],
    ['code=', /cut off/],
    ['code=a!b', /mistyped/],
    ['pattern=101/011', /as many rows as columns/],
    ['filled=ab', /one character/],
    ['empty=%0A', /one character/],
    ['filled=x&empty=x', /the same character/],
    ['input=level', /size, depth/],
    ['language=java', /python, javascript, c, cpp/],
  ].map(([link, message]) => ({ link, message })),
)('a link is refused: $message', async ({ link, message }) => {
  expect(await readLink(`#${link}`)).toEqual({
    spec: USUAL,
    problems: [expect.stringMatching(message)],
  });
});

test('the usual task keeps the drafts of 0.3.0, with or without examples', () => {
  expect(draftKeyOf('python', { ...USUAL, hasExamples: false })).toBe('carpet.draft.python');
});
