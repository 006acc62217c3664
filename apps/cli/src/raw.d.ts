/** A file in another language, which the bundler embeds as text. */
declare module '*?raw' {
  const text: string;
  export default text;
}
