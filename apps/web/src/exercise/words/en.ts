// The page's own words. What it says of a program comes from the package's catalogue.

/** What the statement and the hints need to know of a task. */
export interface TaskFacts {
  isCarpet: boolean;
  base: number;
  kept: number;
  /** The numbers that a program is given. */
  inputs: number[];
  isDepth: boolean;
  filled: string;
  empty: string;
}

const named = (cell: string): string => ({ '*': 'a star', ' ': 'a space' })[cell] ?? `"${cell}"`;

export const en = {
  // Each of these is the text of the element whose `data-say` names it.
  title: 'The carpet exercise',
  explorer: 'Explore the carpet',
  licences: 'Licences',
  taskTab: 'Task and hints',
  resultsTab: 'Verdicts',
  watchTab: 'Watch it',
  lesson: 'Exercise',
  nextHint: 'Show a hint',
  command: 'To judge a file on your own computer:',
  language: 'Language',
  program: 'Program',
  editor: 'Your program',
  share: 'Share',
  isShared: 'This program came in the link. It has not been run.',
  keep: 'Keep it as my draft',
  mine: 'Back to my draft',
  run: 'Run',
  trace: 'Trace',
  size: 'Size',
  stop: 'Stop',
  retry: 'Try again',
  keys: 'Ctrl+Enter runs. Tab indents; to leave the editor, press Esc and then Tab.',
  toWrongCell: 'Watch the first wrong cell',
  paste: 'Another language?',
  pasteAbout: 'Run your program yourself, and then paste its output or open its file.',
  output: 'Output',
  file: 'Or open a file',
  teach: 'Set a task',
  teachAbout:
    'Give a square pattern, as rows of # and . or as a name such as vicsek, and send the link to your class.',
  pattern: 'Pattern',
  filled: 'Filled',
  empty: 'Empty',
  input: 'N is',
  bySize: 'the size',
  byDepth: 'the depth',
  hideExamples: 'Hide the examples',

  // The task.
  lessons: {
    stars: 'Stars, by size',
    hashes: '# and . by depth, as on AtCoder',
    own: 'The task in this link',
  },
  statement: ({ base, inputs, isDepth, filled, empty }: TaskFacts) =>
    `Your program reads one number, N, which is ${
      isDepth
        ? `a depth from 0 to ${inputs.at(-1)}. The size is ${base} to the power N. It prints that many lines of that many characters`
        : `${inputs.join(', ').replace(/, (?=\d+$)/, ' or ')}. It prints N lines of N characters`
    }: ${named(filled)} for each filled cell, and ${named(empty)} for each empty one.`,
  rule: ({ isCarpet, base, isDepth }: TaskFacts) =>
    (isDepth ? 'Size 1 is one filled cell. ' : '') +
    (isCarpet
      ? 'Size 3 is a ring of eight filled cells. Each larger size is a ring of eight copies of the size before it.'
      : `Size ${base} is the first sample. Each larger size is ${base} × ${base} blocks: a copy of the size before it where that sample is filled, and an empty block where it is not.`),
  sample: (input: number) => `For N = ${input}, it prints`,
  pick: 'Click a cell, or move to it with the arrow keys and press Enter, to see its digits.',
  hints: ({ isCarpet, base, kept }: TaskFacts) => [
    `Look at size ${base ** 2} as a grid of ${base} × ${base} blocks. What is in each block, and ${isCarpet ? 'which one differs' : 'which ones are empty'}?`,
    `Suppose that you could already draw a block whose side is 1/${base} of the whole, anywhere. Where would you call that, ${kept} times?`,
    `A block is known by its top-left corner and its side. The blocks inside it start side / ${base} apart, each way.`,
    'A recursion needs a case with no more calls. At side 1, there is just one filled cell.',
    'Lines are printed from the top, but blocks are not drawn in that order. Fill a grid with empty cells first, and print it at the end, a line at a time.',
  ],
  picture: (size: number) => `The picture of size ${size}`,

  // Programs.
  programs: {
    shared: 'From the link',
    draft: 'My draft',
    fill: 'Example: fill a grid',
    topDown: 'Example: top-down',
    bottomUp: 'Example: bottom-up',
    ranges: 'Example: ranges',
    tripling: 'Example: string tripling',
  },
  isExample: 'This is an example. Your own program is under "My draft".',
  earlier: 'Earlier programs',
  earlierOne: (when: string, lines: number) =>
    `${when}, ${lines} ${lines === 1 ? 'line' : 'lines'}`,
  restore: 'Undo my changes',
  whichSize: 'It is not clear which N this output is for. Choose it from the list.',
  noStorage: 'This browser keeps no drafts. Copy your program before you leave.',
  isKept: 'It is now your draft. The old one is under "Earlier programs".',
  needs: (language: string, megabytes: number) =>
    `${language} needs a compiler, which is a download of ${megabytes} MB. Run or Trace fetches it once, and Stop cancels that.`,
  badLink: 'Part of this link could not be read, and is left out:',
  copy: 'Copy the link',
  copied: 'The link is copied.',
  copyThis: (link: string) => `Copy this link: ${link}`,
  tooLong: 'This program is over 100 KB, which is too long for a link. Send the file itself.',

  // Jobs.
  fetching: (language: string) => `Fetching ${language === 'Python' ? language : 'the compiler'}…`,
  starting: (language: string) => `Starting ${language === 'Python' ? language : 'the compiler'}…`,
  working: 'Running…',
  searching: 'Trying small changes…',
  stopped: 'Stopped.',
  unfetched: (what: string) =>
    `The download of ${what} failed. Check the connection. Your draft is kept, and you can paste your program's output under "Another language?".`,
  failed: (reason: string) =>
    `The page could not do that, perhaps for lack of memory (${reason}). Your draft is kept, and you can paste your program's output under "Another language?".`,

  // Verdicts.
  notRun: 'Press Run to judge your program at every size.',
  notTraced: 'Press Trace to step through your own program, and see which call draws which cell.',
  stale: 'The program has changed since these verdicts. Run it again.',
  findLine: 'Find the line',
  showChange: 'Show the change',
  searchThere: 'For C and C++, the search runs on your own computer. Save the program, and run:',
  judgeThere:
    'That is a limit of this page, and no verdict on your program. This command can judge it:',
  isJava:
    'This looks like Java, which the page cannot run. Paste its output under "Another language?", or use the command:',
  takesDepth: (input: number) =>
    `Given ${input}, it draws ${input} levels. This is what happens when N is taken for the depth. If your exercise gives the depth, choose that one under "Task and hints".`,
  takesSize: 'It draws the size that it is given, but this task gives the depth.',
};

export type PageWords = typeof en;
