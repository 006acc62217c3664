import type { PageWords } from './en.js';

const named = (cell: string): string => ({ '*': '별', ' ': '공백' })[cell] ?? `"${cell}"`;
const INSTEAD =
  '작성한 코드는 그대로 있습니다. "다른 언어를 쓰나요?"에 프로그램의 출력을 붙여 넣어도 됩니다.';

export const ko: PageWords = {
  title: '카펫 연습 문제',
  explorer: '카펫 탐험하기',
  licences: '라이선스',
  taskTab: '문제와 힌트',
  resultsTab: '채점 결과',
  watchTab: '따라가 보기',
  lesson: '문제',
  nextHint: '힌트 보기',
  command: '내 컴퓨터에서 파일을 채점하려면:',
  language: '언어',
  program: '프로그램',
  editor: '내 프로그램',
  share: '공유',
  isShared: '링크에 들어 있던 프로그램입니다. 자동으로 실행되지 않습니다.',
  keep: '내 코드로 저장',
  mine: '내 코드로 돌아가기',
  run: '실행',
  trace: '추적',
  size: '크기',
  stop: '중지',
  retry: '다시 시도',
  keys: 'Ctrl+Enter로 실행합니다. Tab은 들여쓰기이고, 편집기에서 나가려면 Esc 다음 Tab을 누르세요.',
  toWrongCell: '처음 틀린 칸 보기',
  paste: '다른 언어를 쓰나요?',
  pasteAbout: '프로그램을 직접 실행한 뒤, 출력을 붙여 넣거나 파일을 여세요.',
  output: '출력',
  file: '또는 파일 열기',
  teach: '문제 내기',
  teachAbout:
    '정사각형 패턴을 #과 .으로 된 줄이나 vicsek 같은 이름으로 적고, 링크를 학생들에게 보내세요.',
  pattern: '패턴',
  filled: '채운 칸',
  empty: '빈칸',
  input: 'N의 뜻',
  bySize: '크기',
  byDepth: '깊이',
  hideExamples: '예제 숨기기',

  lessons: {
    stars: '별 찍기 (크기 입력)',
    hashes: '#과 . (깊이 입력, AtCoder 형식)',
    own: '이 링크의 문제',
  },
  statement: ({ base, inputs, isDepth, filled, empty }) =>
    `프로그램은 수 N 하나를 읽습니다. ${
      isDepth
        ? `N은 0부터 ${inputs.at(-1)}까지의 깊이이고, 크기는 ${base}의 N제곱입니다. 크기만큼의 글자로 된 줄을 크기만큼`
        : `N은 ${inputs.join(', ')} 중 하나입니다. N글자짜리 줄을 N개`
    } 출력하는데, 채운 칸은 ${named(filled)}, 빈칸은 ${named(empty)}입니다.`,
  rule: ({ isCarpet, base, isDepth }) =>
    (isDepth ? '크기 1은 채운 칸 하나입니다. ' : '') +
    (isCarpet
      ? '크기 3은 채운 칸 여덟 개로 된 고리입니다. 더 큰 크기는 바로 앞 크기의 그림 여덟 개로 된 고리입니다.'
      : `크기 ${base}의 그림이 첫 번째 예시입니다. 더 큰 크기는 ${base} × ${base}개의 블록이고, 그 예시에서 채운 칸의 자리에는 바로 앞 크기의 그림이, 빈칸의 자리에는 빈 블록이 옵니다.`),
  sample: (input) => `N = ${input}일 때의 출력`,
  pick: '칸을 클릭하거나, 화살표 키로 옮긴 뒤 Enter를 누르면 그 칸의 자릿수가 보입니다.',
  hints: ({ isCarpet, base, kept }) => [
    `크기 ${base ** 2}의 그림을 ${base} × ${base}개의 블록으로 나누어 보세요. 각 블록에는 무엇이 있고, ${isCarpet ? '어느 블록만 다른가요' : '어느 블록이 비어 있나요'}?`,
    `한 변이 전체의 1/${base}인 그림을 어디에든 그릴 수 있다고 해 봅시다. 그 함수를 어느 위치에 ${kept}번 호출하면 될까요?`,
    `블록은 왼쪽 위 좌표와 한 변의 길이로 정해집니다. 그 안의 블록들은 가로세로로 (변 / ${base})만큼씩 떨어진 곳에서 시작합니다.`,
    '재귀에는 더 이상 호출하지 않는 경우가 필요합니다. 변의 길이가 1이면 채운 칸 하나뿐입니다.',
    '출력은 윗줄부터 하지만, 블록은 그 순서로 그려지지 않습니다. 빈칸으로 채운 배열에 먼저 그리고, 마지막에 한 줄씩 출력하세요.',
  ],
  picture: (size) => `크기 ${size}의 그림`,

  programs: {
    shared: '링크의 코드',
    draft: '내 코드',
    fill: '예제: 배열 채우기',
    topDown: '예제: 큰 블록부터',
    bottomUp: '예제: 작은 자리부터',
    ranges: '예제: 범위 검사',
    tripling: '예제: 문자열 세 배',
  },
  isExample: '예제입니다. 직접 쓴 프로그램은 "내 코드"에 있습니다.',
  earlier: '이전 코드',
  earlierOne: (when, lines) => `${when}, ${lines}줄`,
  restore: '원래대로',
  whichSize: '어느 N의 출력인지 분명하지 않습니다. 목록에서 골라 주세요.',
  noStorage: '이 브라우저에는 코드가 저장되지 않습니다. 나가기 전에 복사해 두세요.',
  isKept: '이제 내 코드가 되었습니다. 전에 있던 것은 "이전 코드"에 있습니다.',
  needs: (language, megabytes) =>
    `${language} 코드에는 컴파일러가 필요하고, ${megabytes} MB를 내려받습니다. 실행이나 추적을 누르면 한 번만 받고, 중지를 누르면 취소됩니다.`,
  badLink: '링크의 일부를 읽지 못해서 빼고 열었습니다:',
  copy: '링크 복사',
  copied: '링크를 복사했습니다.',
  copyThis: (link) => `이 링크를 복사하세요: ${link}`,
  tooLong: '프로그램이 100 KB를 넘어서 링크에 담을 수 없습니다. 파일을 직접 보내세요.',

  fetching: (language) => `${language === 'Python' ? 'Python을' : '컴파일러를'} 받는 중…`,
  starting: (language) => `${language === 'Python' ? 'Python을' : '컴파일러를'} 시작하는 중…`,
  working: '실행 중…',
  searching: '작은 수정을 시도하는 중…',
  stopped: '중지했습니다.',
  unfetched: (what) => `내려받지 못했습니다(${what}). 연결을 확인하세요. ${INSTEAD}`,
  failed: (reason) =>
    `페이지가 작업을 마치지 못했습니다. 메모리가 부족했을 수 있습니다(${reason}). ${INSTEAD}`,

  notRun: '실행을 누르면 모든 크기에서 채점합니다.',
  notTraced:
    '추적을 누르면 내 프로그램을 한 걸음씩 따라가며, 어느 호출이 어느 칸을 그리는지 볼 수 있습니다.',
  stale: '채점한 뒤로 프로그램이 바뀌었습니다. 다시 실행하세요.',
  findLine: '틀린 줄 찾기',
  showChange: '고친 내용 보기',
  searchThere: 'C와 C++는 내 컴퓨터에서 찾습니다. 프로그램을 저장하고 다음을 실행하세요:',
  judgeThere:
    '이 페이지의 한계일 뿐, 프로그램이 틀렸다는 뜻은 아닙니다. 다음 명령으로 채점할 수 있습니다:',
  isJava:
    'Java 코드로 보입니다. 이 페이지는 Java를 실행하지 못합니다. "다른 언어를 쓰나요?"에 출력을 붙여 넣거나, 다음 명령을 쓰세요:',
  takesDepth: (input) =>
    `입력이 ${input}일 때 ${input}단계를 그립니다. N을 깊이로 여기면 이렇게 됩니다. 깊이를 입력으로 주는 문제라면 "문제와 힌트"에서 그 문제를 고르세요.`,
  takesSize: '입력을 크기로 여기고 그리지만, 이 문제의 입력은 깊이입니다.',
};
