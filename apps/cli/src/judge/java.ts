/** Without this, a JVM in the C locale cannot name a file in Korean. */
export const JAVA_ENV: Record<string, string> =
  process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};

export const javaBeside = (javac: string): string => javac.replace(/javac(\.exe)?$/i, 'java$1');
