// Adds calls to a JavaScript program, which tell `$trace` of each statement, call and return.
import type { AnyNode, Pattern as Binding, Function as FunctionNode } from 'acorn';
import { parseScript } from '../run/module.js';

function namesIn(binding: Binding | null): string[] {
  if (binding?.type === 'Identifier') return [binding.name];
  if (binding?.type === 'AssignmentPattern') return namesIn(binding.left);
  if (binding?.type === 'RestElement') return namesIn(binding.argument);
  if (binding?.type === 'ArrayPattern') return binding.elements.flatMap(namesIn);
  if (binding?.type !== 'ObjectPattern') return [];
  return binding.properties.flatMap((each) =>
    namesIn(each.type === 'Property' ? each.value : each),
  );
}

const declaredBy = (node?: AnyNode | null): string[] =>
  node?.type === 'VariableDeclaration' ? node.declarations.flatMap(({ id }) => namesIn(id)) : [];

/** A callback has no name, and counts as a part of the call that it is in. */
function nameOf(node: FunctionNode, parent?: AnyNode): string | undefined {
  const holder =
    parent?.type === 'VariableDeclarator'
      ? parent.id
      : parent && 'key' in parent
        ? parent.key
        : undefined;
  return node.id?.name ?? (holder?.type === 'Identifier' ? holder.name : undefined);
}

export function instrumented(text: string): string {
  const childrenOf = (node: AnyNode): AnyNode[] =>
    Object.values(node)
      .flat()
      .filter((child): child is AnyNode => typeof child?.type === 'string')
      .sort((a, b) => a.start - b.start);

  /** `visible` is the variables declared so far. `isTraced` is whether a return here ends a named call. */
  function write(node: AnyNode, visible: string[], isTraced: boolean, parent?: AnyNode): string {
    const [line, lastLine] = [node.loc?.start.line, node.loc?.end.line];
    const isFunction = /Function(Declaration|Expression)$/.test(node.type);
    const own = node as FunctionNode;
    const name = isFunction && !own.generator ? nameOf(own, parent) : undefined;
    const parameters = isFunction ? own.params.flatMap(namesIn) : [];
    let scope = [...visible, ...parameters];
    const seen = (): string => `() => ({ ${[...new Set(scope)]} })`;

    let [code, at] = ['', node.start];
    for (const child of childrenOf(node)) {
      // A shorthand property is both its key and its value.
      if (child.start < at) continue;
      let part = write(child, scope, isFunction ? !!name : isTraced, node);
      const isList =
        node.type === 'Program' || node.type === 'BlockStatement' || node.type === 'SwitchCase';
      const isStep = /Statement$/.test(child.type)
        ? !/^(Block|Empty)/.test(child.type)
        : isList && child.type === 'VariableDeclaration';
      if (isStep && node.type !== 'LabeledStatement') {
        part = `$trace.line(${child.loc?.start.line}, ${seen()}); ${part}`;
        if (!isList) part = `{ ${part} }`;
      }
      if (name && child === own.body) {
        const body =
          child.type === 'BlockStatement' ? part : `return $trace.result(${line}, (${part}));`;
        // An arrow's own brackets may lie around its body, so a body that is an expression stays one.
        const block = `{ $trace.call(${line}, '${name}', { ${parameters} }, ${seen()}); try { ${body} } finally { $trace.leave(${lastLine}); } }`;
        part =
          child.type === 'BlockStatement'
            ? block
            : `(${own.async ? 'async ' : ''}() => ${block})()`;
      }
      if (node.type === 'ReturnStatement' && isTraced) part = ` $trace.result(${line}, (${part}))`;
      code += text.slice(at, child.start) + part;
      at = child.end;
      scope = [...scope, ...declaredBy(child)];
    }
    code += text.slice(at, node.end);
    if (node.type === 'ReturnStatement' && isTraced && !node.argument)
      return `return $trace.result(${line});`;
    return node.type === 'Program'
      ? `${text.slice(0, node.start)}${code}\n;$trace.look(${seen()});`
      : code;
  }
  return write(parseScript(text), [], false);
}
