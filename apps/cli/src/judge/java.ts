/** Without this, a JVM in the C locale cannot name a file in Korean. */
export const JAVA_ENV: Record<string, string> =
  process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};

export const PACKAGE = /^[ \t]*package\s+([\p{L}\d_$.]+)\s*;/mu;

export const javaBeside = (javac: string): string => javac.replace(/javac(\.exe)?$/i, 'java$1');

export const fileNameOf = (text: string): string =>
  `${javaClasses(text).find(({ isPublic }) => isPublic)?.name ?? 'Main'}.java`;

export const mainClassOf = (text: string): string =>
  javaClasses(text).find(({ hasMain }) => hasMain)?.name ?? 'Main';

/** The top-level classes, records, enums and interfaces of a Java file. */
function javaClasses(text: string): { name: string; isPublic: boolean; hasMain: boolean }[] {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, ' ');
  const classes: ReturnType<typeof javaClasses> = [];
  let depth = 0;
  const tokens =
    /[{}]|(public\s+(?:\w+\s+)?)?\b(?:class|record|enum|interface)\s+([\p{L}\d_$]+)|void\s+main\s*\(/gu;
  for (const [token, isPublic, name] of code.matchAll(tokens)) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (name && depth === 0) classes.push({ name, isPublic: !!isPublic, hasMain: false });
    else if (!name && depth === 1 && classes.length > 0) classes[classes.length - 1].hasMain = true;
  }
  return classes;
}
