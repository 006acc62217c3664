import { BY_LOOPS, type Step } from './step.js';

export const pyramid: Step = {
  ...BY_LOOPS,
  example: 3,
  height: (n) => n,
  line: (n, y) => '*'.repeat(2 * y + 1).padStart(n + y),
  words: {
    en: {
      title: 'The pyramid',
      statement: [
        'Your program reads one number, N, from 1 to 100. It prints a pyramid of N lines. The top is one star, and each line sticks out by one star on both sides of the line above it. The last line has no space before it.',
      ],
      hints: [
        'Make a table for N = 4: the number of each line, its spaces, and its stars.',
        'From one line to the next, how do the spaces change, and how do the stars?',
        'Write each column of your table as a formula in N and the number of the line. Try it on the first line and the last.',
      ],
    },
    ko: {
      title: '피라미드',
      statement: [
        '프로그램은 1부터 100까지의 수 N 하나를 읽습니다. N줄짜리 피라미드를 출력합니다. 꼭대기는 별 하나이고, 줄마다 윗줄보다 양쪽으로 별이 하나씩 더 나옵니다. 마지막 줄 앞에는 공백이 없습니다.',
      ],
      hints: [
        'N = 4일 때 줄 번호, 공백 수, 별 수를 표로 적어 보세요.',
        '한 줄 내려갈 때마다 공백과 별은 각각 어떻게 달라지나요?',
        '표의 각 열을 N과 줄 번호의 식으로 쓰고, 첫 줄과 마지막 줄로 확인해 보세요.',
      ],
    },
  },
};
