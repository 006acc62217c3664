import { parse } from './languages.js';
import { inserted, spliced } from './splice.js';
import { childOf, nameOf, partsOf, type Syntax } from './tree.js';

export interface JavaOutline {
  /** What the file must be called. */
  fileName: string;
  /** The top-level class, record, enum or interface that has `main`. */
  mainClass: string;
  packageName?: string;
}

const hasMain = (node: Syntax): boolean =>
  node.kind === 'function'
    ? nameOf(node)?.text === 'main'
    : partsOf(node).some((part) => part.kind !== 'class' && hasMain(part));

export async function outlineOf(text: string): Promise<JavaOutline> {
  const { children } = await parse(text, 'Java');
  const named = (test: (node: Syntax) => boolean): string => {
    const found = children.find((node) => node.kind === 'class' && test(node));
    return (found && nameOf(found)?.text) ?? 'Main';
  };
  const isPublic = ({ children: [modifiers] }: Syntax): boolean =>
    modifiers.children.some((word) => word.text === 'public');
  return {
    fileName: `${named(isPublic)}.java`,
    mainClass: named(hasMain),
    packageName: partsOf(children.find(({ name }) => name === 'PackageDeclaration')).at(-1)?.text,
  };
}

/** Since Java 25, a file may be only the body of a class. This gives it one, and lines keep their numbers. */
export async function inClass(text: string): Promise<string> {
  const { children } = await parse(text, 'Java');
  const start = children.find(({ kind }) => kind !== 'import')?.from ?? 0;
  const opening = inserted(start, 'import module java.base; class Main { ');
  // The grammar reads a method only inside a class.
  const wrapped = `${spliced(text, [opening])}\n}`;
  const main = childOf(await parse(wrapped, 'Java'), 'class');
  return main && hasMain(main) ? wrapped : text;
}
