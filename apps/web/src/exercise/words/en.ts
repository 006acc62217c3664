// The page's own words. What it says of a program comes from the package's catalogue.
import { CATALOGUE, type Messages, type Tongue, tongueOf } from '@carpet/exercise';
import { recall, remember } from './drafts.js';

const en = {
  // Each of these is the text of the element whose `data-say` names it.
  title: 'The carpet exercise',
  explorer: 'Explore the carpet',
  understand: 'Understand it',
  task: 'Your program reads one number, N, which is 3, 9, 27, 81, 243, 729 or 2187. It prints N lines of N characters: a star for each filled cell, and a space for each empty one.',
  rule: 'Size 3 is a ring of eight stars. Each larger size is a ring of eight copies of the size before it.',
  pick: 'Click a cell, or move to it with the arrow keys and press Enter, to see its digits.',
  nextHint: 'Show a hint',
  write: 'Write and run it',
  language: 'Language',
  program: 'Program',
  draft: 'My draft',
  fill: 'Example: fill a grid',
  topDown: 'Example: top-down',
  bottomUp: 'Example: bottom-up',
  ranges: 'Example: ranges',
  tripling: 'Example: string tripling',
  run: 'Run',
  stop: 'Stop',
  keys: 'Ctrl+Enter runs. Tab indents; to leave the editor, press Esc and then Tab.',
  isExample:
    'This is an example, and changes to it are not saved. Your own program is under "My draft".',
  noStorage: 'This browser keeps no drafts. Copy your program before you leave.',
  findLine: 'Find the line',
  showChange: 'Show the change',
  toWrongCell: 'Watch the first wrong cell',
  watch: 'Watch it',
  watchAbout: 'Step through your own program, and see which call draws which cell.',
  size: 'Size',
  trace: 'Trace',
  back: 'Back',
  forward: 'Step',
  over: 'Step over',
  play: 'Play',
  pause: 'Pause',
  slider: 'Step of the trace',
  stack: 'Stack of calls',
  tree: 'Tree of calls',
  printed: 'Printed so far',
  clickCell: 'Click a cell to go to the step that set it.',
  paste: 'Another language?',
  pasteAbout: 'Run your program yourself, and then paste its output or open its file.',
  output: 'Output',
  file: 'Or open a file',

  editor: 'Your program',
  main: 'the program',
  returned: 'Rows returned',
  fetching: 'Fetching Python…',
  starting: 'Starting Python…',
  working: 'Running…',
  searching: 'Trying small changes…',
  stopped: 'Stopped.',
  noSteps: 'There are no steps to show.',
  hints: [
    'Look at size 9 as a grid of 3 × 3 blocks. What is in each block, and which one differs?',
    'Suppose that you could already draw size N / 3 anywhere. How often would you call that, and where?',
    'A block is known by its top-left corner and its side. The blocks inside it start 0, 1 or 2 thirds of that side further on, each way.',
    'A recursion needs a case with no more calls. At side 1, there is just one star.',
    'Lines are printed from the top, but blocks are not drawn in that order. Fill a grid of spaces first, and print it at the end, a line at a time.',
  ],
  picture: (size: number) => `The carpet of size ${size}`,
  variable: (name: string) => `The variable ${name}`,
  step: (step: number, all: number, line: number) => `Step ${step} of ${all}, line ${line}`,
  cut: (events: number, depth: number) =>
    `The trace is cut here. It holds ${events.toLocaleString('en')} events, and calls ${depth} deep. Try a smaller size, or look for a loop or a recursion that never ends.`,
  wrongCell: (line: number, column: number) =>
    `The first wrong cell is at line ${line}, column ${column}. This is the last step that touched it.`,
  more: (calls: number) => `${calls} more`,
  failed: (reason: string) => `That did not work: ${reason}. Check the connection, and try again.`,
};

const ko: typeof en = {
  title: '카펫 연습 문제',
  explorer: '카펫 탐험하기',
  understand: '이해하기',
  task: '프로그램은 수 N 하나를 읽습니다. N은 3, 9, 27, 81, 243, 729, 2187 중 하나입니다. N글자짜리 줄을 N개 출력하는데, 채운 칸은 별, 빈칸은 공백입니다.',
  rule: '크기 3은 별 여덟 개로 된 고리입니다. 더 큰 크기는 바로 앞 크기의 그림 여덟 개로 된 고리입니다.',
  pick: '칸을 클릭하거나, 화살표 키로 옮긴 뒤 Enter를 누르면 그 칸의 자릿수가 보입니다.',
  nextHint: '힌트 보기',
  write: '작성하고 실행하기',
  language: '언어',
  program: '프로그램',
  draft: '내 코드',
  fill: '예제: 배열 채우기',
  topDown: '예제: 큰 블록부터',
  bottomUp: '예제: 작은 자리부터',
  ranges: '예제: 범위 검사',
  tripling: '예제: 문자열 세 배',
  run: '실행',
  stop: '중지',
  keys: 'Ctrl+Enter로 실행합니다. Tab은 들여쓰기이고, 편집기에서 나가려면 Esc 다음 Tab을 누르세요.',
  isExample: '예제입니다. 고쳐도 저장되지 않습니다. 직접 쓴 프로그램은 "내 코드"에 있습니다.',
  noStorage: '이 브라우저에는 코드가 저장되지 않습니다. 나가기 전에 복사해 두세요.',
  findLine: '틀린 줄 찾기',
  showChange: '고친 내용 보기',
  toWrongCell: '처음 틀린 칸 보기',
  watch: '따라가 보기',
  watchAbout: '내 프로그램을 한 걸음씩 따라가며, 어느 호출이 어느 칸을 그리는지 보세요.',
  size: '크기',
  trace: '추적',
  back: '뒤로',
  forward: '한 걸음',
  over: '호출 건너뛰기',
  play: '재생',
  pause: '일시 정지',
  slider: '추적 위치',
  stack: '호출 스택',
  tree: '호출 트리',
  printed: '지금까지의 출력',
  clickCell: '칸을 클릭하면 그 칸을 그린 순간으로 갑니다.',
  paste: '다른 언어를 쓰나요?',
  pasteAbout: '프로그램을 직접 실행한 뒤, 출력을 붙여 넣거나 파일을 여세요.',
  output: '출력',
  file: '또는 파일 열기',

  editor: '내 프로그램',
  main: '프로그램',
  returned: '반환한 줄',
  fetching: 'Python을 받는 중…',
  starting: 'Python을 시작하는 중…',
  working: '실행 중…',
  searching: '작은 수정을 시도하는 중…',
  stopped: '중지했습니다.',
  noSteps: '보여 줄 걸음이 없습니다.',
  hints: [
    '크기 9를 3 × 3개의 블록으로 나누어 보세요. 각 블록에는 무엇이 있고, 어느 블록만 다른가요?',
    '크기 N / 3인 그림을 어디에든 그릴 수 있다고 해 봅시다. 그 함수를 몇 번, 어느 위치에 호출하면 될까요?',
    '블록은 왼쪽 위 좌표와 한 변의 길이로 정해집니다. 그 안의 블록들은 가로세로로 변의 3분의 0, 1, 2만큼 떨어진 곳에서 시작합니다.',
    '재귀에는 더 이상 호출하지 않는 경우가 필요합니다. 변의 길이가 1이면 별 하나뿐입니다.',
    '출력은 윗줄부터 하지만, 블록은 그 순서로 그려지지 않습니다. 공백으로 채운 배열에 먼저 그리고, 마지막에 한 줄씩 출력하세요.',
  ],
  picture: (size) => `크기 ${size}의 카펫`,
  variable: (name) => `변수 ${name}`,
  step: (step, all, line) => `${all}걸음 중 ${step}번째, ${line}번째 줄`,
  cut: (events, depth) =>
    `추적이 여기서 잘렸습니다. 이벤트는 ${events.toLocaleString('ko')}개, 호출 깊이는 ${depth}까지 기록합니다. 크기를 줄이거나, 끝나지 않는 반복문이나 재귀가 있는지 찾아보세요.`,
  wrongCell: (line, column) =>
    `처음 틀린 칸은 ${line}번째 줄의 ${column}번째 칸입니다. 이 걸음이 그 칸을 마지막으로 건드렸습니다.`,
  more: (calls) => `${calls}개 더`,
  failed: (reason) => `실패했습니다: ${reason}. 연결을 확인하고 다시 해 보세요.`,
};

export type PageWords = typeof en;

const KEY = 'carpet.tongue';
const listeners: (() => void)[] = [];

export let tongue: Tongue = tongueOf(recall(KEY) ?? navigator.language);
export let page: PageWords = { en, ko }[tongue];
export let say: Messages = CATALOGUE[tongue];

export function speak(next: Tongue): void {
  [tongue, page, say] = [next, { en, ko }[next], CATALOGUE[next]];
  remember(KEY, next);
  for (const show of listeners) show();
}

/** Calls `show` now, and again whenever the language changes. */
export function inEveryTongue(show: () => void): void {
  listeners.push(show);
  show();
}
