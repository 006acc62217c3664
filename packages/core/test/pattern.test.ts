import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPattern, STANDARD, seeded } from '../../../tests/support/oracle.js';
import { refusal } from '../../../tests/support/refusal.js';
import { centered, parsePattern, patterns } from '../src/index.js';
import { doubtAbout } from '../src/internal.js';

// Pattern text is a stored format. The first two tables are inputs as 0.1.0 read them.
test.each([
  ['a name', ' Carpet\r\n'],
  ['base and hole', '3:1'],
  ['slashes', '###/#.#/###'],
  ['stars and spaces', '***\n* *\n***'],
  ['a BOM, CRLF and blank lines', '\ufeff\r\n###\r\n#.#\r\n###\r\n\r\n'],
  ['old Mac line ends', '###\r#.#\r###\r'],
  ['CRLF converted twice', '###\r\r\n#.#\r\r\n###\r\r\n'],
  ['a matrix', '1 1 1\n1 0 1\n1 1 1\n'],
  ['indents and trailing blanks', '\t### \n\t#.#\t\n\t###\n  \n'],
  ['commas', '1, 1, 1\n1, 0, 1\n1, 1, 1'],
  ['semicolons with an empty cell', '1;1;1\r\n1;;1\r\n1;1;1\r\n'],
  ['tabs', '#\t#\t#\n#\t\t#\n#\t#\t#\n'],
  ['quoted cells', '"1","1","1"\n"1","","1"\n"1","1","1"'],
  ['no-break spaces', '***\n*\xa0*\n***\n \n'],
])('reads the standard pattern from %s', (_, text) => {
  expect(parsePattern(text)).toEqual(STANDARD);
});

test.each([
  [' #\n###\n #', patterns.vicsek],
  ['#\n##', patterns.triangle],
  ['##\n\n##', ['##', '..', '##']],
  ['   \n## \n#  ', ['...', '##.', '#..']],
  [',,\n,1,\n,,', ['...', '.#.', '...']],
  ['\t\t\n1\t\t1\n', ['...', '#.#']],
  ['1,,1\n0,1,', ['#.#', '.#.']],
  ['#/./#', ['#', '.', '#']],
  ['4:2', ['####', '#..#', '#..#', '####']],
])('reads %j', (text, expected) => {
  expect(parsePattern(text)).toEqual(expected);
});

test.each([
  ['numbers with a point', '1.0 1.0 0.0\n0.0 1.0 1.0\n'],
  ['numbers that end in a point', ' 1. 1. 0.\r\n-0. 1. 1.'],
  ['numbers between tabs', '1.0\t1.0\t0.0\n0.0\t1.0\t1.0'],
  ['numbers and empty cells between tabs', '1.0\t1.0\t\n\t1.0\t1.0'],
  ['numbers between commas', '1.0,1E+00,0.00\n0,"1.0",1'],
  ['truth values', 'TRUE;TRUE;FALSE\nFALSE;TRUE;TRUE'],
  ['savetxt', '# a header\n1.00e+00 1.00e+00 0.00e+00\n0.00e+00 1.00e+00 1.00e+00\n'],
  ['JSON', '[[1,1,0],[0,1,1]]'],
  [
    'indented JSON',
    JSON.stringify(
      [
        [true, true, false],
        [0, 1, 1],
      ],
      null,
      2,
    ),
  ],
  ['JSON rows', '["##.", ".##"]'],
  ['Python', 'rule = ((True, True, False),\n  (False, True, True),)'],
  ['Python, a row at a time', '[1, 1, 0]\n[0, 1, 1]\n'],
  ['Python characters', "[['#', '#', '.'], ['.', '#', '#']]"],
  ["numpy's print", '[[1. 1. 0.]\n [0. 1. 1.]]'],
  ["numpy's repr", 'array([[ True,  True, False],\n       [False,  True,  True]], dtype=bool)'],
  ['Wolfram', '{{1, 1, 0}, {0, 1., 1}}'],
  ['MATLAB', '% a rule\nA = logical([1 1 0; 0 1 1]);'],
  ['MATLAB on lines', '[1, 1, 0;\n 0, 1, 1\n]'],
  ['a plain PBM', 'P1\r\n# by an editor\r\n3 2\r\n110011\r\n'],
  ['a binary PBM', 'P4\n3 2\n\xc0\x60'],
  ['X on spaces', 'XX\n XX'],
  ['x on dots', 'xx./.xx'],
  ['blocks', '██·\n·██'],
  ['emoji', '⬛⬛⬜️\n⬜⬛⬛'],
  ['half blocks', '▀█▄\n'],
])('reads a lopsided pattern from %s', (_, text) => {
  expect(parsePattern(text)).toEqual(['##.', '.##']);
});

test.each([
  ['1./1.', ['#.', '#.']],
  ['01/00', ['.#', '..']],
  ['1.0/0.1', ['#..', '..#']],
  ['01 00/00 01', ['.#..', '...#']],
  ['\t1.\n\t1.', ['#.', '#.']],
  ['1  1\n1  1', ['#..#', '#..#']],
  ['1 1\n 1 1', ['#.#.', '.#.#']],
  ['1 1\n1 1', ['##', '##']],
  ['1\t\t1\n1\t1\t', ['#.#', '##.']],
  ['█▀█\n▀▀▀\n', STANDARD],
  ['P4 9 2\n\xff\x80\x00\x80', ['#########', '........#']],
  ['P4 8 2\n\xa0\n', ['#.#.....', '....#.#.']],
])('is not misled by %j', (text, expected) => {
  expect(parsePattern(text)).toEqual(expected);
});

test('any pattern survives any separator and line end', () => {
  const holds = (pattern, between, end) => {
    const text = pattern.map((row) => [...row].join(between)).join(end);
    expect(parsePattern(text)).toEqual(pattern);
  };
  const [between, end] = [fc.constantFrom('', ',', ';', '\t'), fc.constantFrom('\n', '\r\n', '/')];
  fc.assert(fc.property(anyPattern, between, end, holds), seeded(300));
});

test.each([
  ['My pattern\n###\n#.#', 'line 1, column 1'],
  ['\n###\n#x#', 'line 3, column 2'],
  ['###/#?#/###', 'line 1, column 6'],
  ['###\n#.\n###', 'line 2, column 3: this row has 2 cells'],
  ['1,1\n1;0', 'line 2, column 1'],
  ['1,11\n1,0', 'line 1, column 3'],
  ['# # #\n#   #\n# # #', /line 1, column 2.*ambiguous.*Use \./],
  ['***\n* * \n***', 'line 2, column 4: a trailing space'],
  ['#.#\n\n#.#', 'line 2, column 1: this line is blank'],
  ['1,0,\n1,1,', 'line 1, column 5: the last column is blank'],
  [';1;0\n;1;1', 'line 1, column 1: the first column is blank'],
  ['1,0\n1,1\n,\n,', 'line 4, column 1: the last row is blank'],
  ['viscek', 'Did you mean vicsek?'],
  ['Carpt', 'Did you mean carpet?'],
  ['tri', 'Did you mean triangle?'],
  ['dsut', 'Did you mean dust?'],
  ['1.0 0.0\n1.0 0.0 1.0', 'line 2, column 12: this row has 3 cells'],
  ['[[1,0],[1]]', 'line 1, column 9: this row has 1 cells'],
  ['[[1,0],\n[1,2]]', 'line 2, column 4: "2" is not a cell'],
  ['[[1,0],[1,0.5]]', '"0.5" is not a cell'],
  ['[[1,0],[1,1]', 'never closed'],
  ['[[1,0],[1,1}]', 'closes nothing'],
  ['[[1,0],1,1]', 'outside a row'],
  ['[[[1,0]],[[1,1]]]', 'more than one matrix'],
  ['[[1,0]]\n[[1,1]]', 'more than one matrix'],
  ['[[1 0 ... 1]\n [1 1 ... 1]]', 'abridged'],
  ['P1 2 2 1 0 1', 'holds 3 bits'],
  ['P2 2 1 255 0 255', 'P1 or P4'],
  ['P4 2 2 \ufffd\ufffd', 'latin1'],
  ['XXX \nX X \nXXX ', 'line 1, column 4: a trailing space'],
  ['XO\nXX', 'line 1, column 2'],
  ['██████\n██  ██\n██████', 'one block wide, or two'],
  ['█▀██▀\n▀▀▀▀▀', 'may be a row'],
  ['constructor', 'not a cell'],
  ['../..', 'no kept cell'],
  [' \n', 'no kept cell'],
  ['#', 'only one cell'],
  ['4:1', 'cannot centre'],
  ['3:3', 'cannot centre'],
])('refuses %j', (text, words) => {
  expect(() => parsePattern(text)).toThrow(refusal('BAD_PATTERN', words));
});

test.each([
  '#'.repeat(257),
  '##\n'.repeat(257),
  `${'#'.repeat(500_000)}${'\r'.repeat(250_000)}#`,
  '1000000001:1',
])('refuses a pattern past the limit (%#)', (text) => {
  expect(() => parsePattern(text)).toThrow(refusal('TOO_LARGE', '256'));
});

test.each([
  ['pandas', ',0,1,2\n0,1,1,0\n1,0,1,1\n'],
  ['pandas, with names', 'id,a,b,c\ntop,1,1,0\nlow,0,1,1\n'],
  ['pandas, with tabs and no zeros', '\t0\t1\t2\n0\t1.0\t1.0\t\n1\t\t1.0\t1.0\n'],
  ['pandas, with no index', '0,1,2\n1,1,0\n0,1,1\n'],
  ["pandas's print", '   0  1  2\n0  1  1  0\n1  0  1  1\n\n[2 rows x 3 columns]'],
  ["R's write.csv2", '"";"V1";"V2";"V3"\r\n"1";1;1;0\r\n"2";0;1;1\r\n'],
  ["R's write.table", '"V1" "V2" "V3"\n"1" TRUE TRUE FALSE\n"2" FALSE TRUE TRUE\n'],
  ["R's print", '     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    1    1\n'],
  ['savetxt with commas', '# seed 7, 1 1\n# \n1,1,0\n0,1,1\n# end\n'],
  ['savetxt with its size', '# 2 3\n1 1 0\n0 1 1\n'],
  ['a bare size', '2 3\n1 1 0\n0 1 1\n'],
  ['Octave', 'A =\n\n   1   1   0\n   0   1   1\n\n'],
  ['a titled spreadsheet', '내 무늬 1,,\n,,\n1,1,0\n0,1,1\n,,\nSaved 12/25/2026,,'],
  ['a titled spreadsheet with no zeros', 'Title\n1;1;\n;1;1'],
  ['Java', 'static int[][] m = new int[][] {\n  {1, 1, 0}, // top\n  {0, 1, 1},\n};'],
  ['C', '/* a rule */\nconst int m[2][3] = {{1,1,0},{0,1,1}};'],
  ['Go', 'm := [2][3]int{{1, 1, 0}, {0, 1, 1}}'],
  ['TypeScript', "export const rows: string[] = ['##.', '.##']; // kept"],
  [
    'a script',
    'import numpy as np\nm = np.array(\n  [[1, 1, 0], [0, 1, 1]],\n  dtype=bool,\n)\nprint(m)',
  ],
  ['a notebook', 'Out[3]= {{1, 1, 0}, {0, 1, 1}}'],
  ['continued lines', 'A = [1 1 ...\r\n 0; ...\n 0 1 1];'],
  ['a PBM with comments', 'P1# a\n3#b\n2# c\n11# d\n0011'],
  ['a binary PBM with a last comment', 'P4#a\n3 2#c\n\xc0\x60'],
  ['the same, as its specification has it', 'P4 3 2#c\n\n\xc0\x60'],
])('reads the one matrix in %s', (_, text) => {
  expect(parsePattern(text)).toEqual(['##.', '.##']);
});

test.each([
  [',0,1\n0,1,0\n1,1,1\n', ['#.', '##']],
  [',a,b\n0,1,0\n1,1,1\n', ['#.', '##']],
  ['   0  1\n0  1  1\n1  1  1', ['##', '##']],
  [',0.0,1.0,\n0.0,1.0,0.0,\n\n1.0,1.0,1.0,', ['#.', '##']],
  [',0\n0,1\n1,0', ['#', '.']],
  ['My pattern\n0 1 1\n1 0 1', ['.##', '#.#']],
  ['a,b,c\n0,1,1\n1,0,1', ['.##', '#.#']],
  ['0,0,1\n0,1,0\n1,1,1', ['..#', '.#.', '###']],
  [',1\n1,1', ['.#', '##']],
  ['# 0 1\n1 0 1', ['#.#', '#.#']],
])('tells labels from cells in %j', (text, expected) => {
  expect(parsePattern(text)).toEqual(expected);
});

test.each([
  ['1 2 1\n1 0 1\n1 1 1', 'line 1, column 3'],
  ['Title\n2 2 2\n1 0 1\n1 1 1', 'line 2, column 1: "2 2 2" is no title'],
  ['Title\n1 1\n1 0 1\n1 1 1', 'line 2'],
  ['1,yes,1\n1,0,1\n1,1,1', '"yes"'],
  ['1,0,1\n1,1,1\nno,1,no', '"no"'],
  ['O 1 1\n1 0 1\n1 1 1', 'line 1'],
  [',#N/A,\n1,1,1\n,1,', /line 1, column 2.*#N/],
  [',1,\n1,1,1\n,NaN,', /line 3, column 2.*NaN/],
  [',l,\n1,1,1\n,1,', /line 1, column 2/],
  ['0,0,#N/A\n1,1,1\n0,1,0', /line 1, column 5/],
  ['#NV;1;1\n1;0;1\n1;1;1', /line 1, column 1/],
  ['#N/A,1,1\n1,0,1\n1,1,1', /line 1, column 1: "#N/],
  ['1,1,1\n1,0,#REF!\n1,1,1', '#REF!'],
  ['Title,,\n,,\n1,1,1\n1,,1', 'line 2'],
  ['Title\n1,0,\n1,1,', 'last column is blank'],
  ['###\n#.#\n1 1', 'line 3'],
  ['A =\n1 0\n1 1\nB =\n0 1\n1 1', 'line 2'],
  ['a = [[1,0],[1,1]]\nb = [[0,1],[1,1]]', 'line 1'],
  ['m = [[1,0],[1,1]]\nm[0][1] = 1', 'line 1'],
  ['m = 1 - np.array([[1,0],[1,1]])', 'line 1'],
  ['np.array([1,0,1,1]).reshape(2, 2)', 'line 1'],
  ["A = [1 0; 1 1]'", 'line 1'],
  ['m <- matrix(c(1,0,1,1), nrow=2)', 'line 1'],
  ['3 3\n1 1 0 0 1 0 1 0 1', 'line 1'],
  ['int m[2][2] = {{1,0},\n{1,2}};', 'line 2, column 4: "2"'],
  ['[[1 0 1]\n ...\n [1 1 1]]', 'abridged'],
  ['x = 3, y = 3, rule = B3/S23\n2o$bo$obo!', '"x = 3" is not a cell'],
  ['\\begin{pmatrix}\n1 & 0 \\\\\n1 & 1\n\\end{pmatrix}', 'line 1'],
  ['2 2 $ 1 0 1 1', '"2" is not a cell'],
  ['{1 -> {{1,0},{1,1}}, 0 -> {{0,0},{0,0}}}', '"->"'],
])('takes no part of %j for the pattern', (text, words) => {
  expect(() => parsePattern(text)).toThrow(refusal('BAD_PATTERN', words));
});

test.each([
  ['110 010 101', /9 × 1 cells, 110010101\..*write 110\/010\/101\./],
  [',1,,\n1,1,1,\n,1,,\n', /4 × 3 cells.*write 010\/111\/010\./],
  [';;\n1;;1\n1;1;1', /write 101\/111\./],
  ['0,1\n1,0\n1,1', /first line is labels, write 10\/11\./],
  [',1,\n1,1,1\n,1,', undefined],
  ['1.0 0.0 1.0', undefined],
  ['[1 0 ...\n 1 1]', /each line is a row, write 10\/11\./],
  ['11110/', /5 × 1 cells.*cut short/],
  ['111/101/111/', undefined],
  ['1 0 1', undefined],
  ['110\n010', undefined],
])('%j has the doubt %s', (text, doubt) => {
  expect(doubtAbout(text, parsePattern(text))).toEqual(doubt && expect.stringMatching(doubt));
});

test('centered takes whole numbers only', () => {
  expect(centered(3, 1)).toEqual(STANDARD);
  expect(() => centered(3.5, 1.5)).toThrow(refusal('BAD_PATTERN'));
  expect(() => centered(3, -1)).toThrow(refusal('BAD_PATTERN'));
});

test.for([
  [',0,1,2\n0,1,,1\n1,1,,1\n2,,,', ['#.#', '#.#', '...']],
  [',a,b,c\nx,,,\ny,1,,1\nz,1,1,1', ['...', '#.#', '###']],
])('a labelled table keeps a row of blanks: %j', ([text, rows]) => {
  expect(parsePattern(text)).toEqual(rows);
});

test('a labelled table that has lost a label says so', () => {
  expect(() => parsePattern(',0,1,2\n0,1,0,1\n,0,1,0\n2,1,0,1')).toThrow(/line 3.*has no label/);
});
