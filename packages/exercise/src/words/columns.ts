import columnsOf from 'string-width';

export { columnsOf };

export const padded = (text: string, columns: number): string =>
  text + ' '.repeat(Math.max(0, columns - columnsOf(text)));
