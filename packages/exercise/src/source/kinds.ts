/** The grammars' words for each kind of node. Python's are first, then JavaScript's, C++'s and Java's. */
const NAMES = {
  function:
    'FunctionDefinition LambdaExpression FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration ConstructorDeclaration',
  class:
    'ClassDefinition ClassDeclaration StructSpecifier ClassSpecifier RecordDeclaration EnumDeclaration InterfaceDeclaration',
  parameters: 'ParamList ParameterList FormalParameters',
  block: 'Body Block CompoundStatement ConstructorBody',
  if: 'IfStatement',
  loop: 'ForStatement WhileStatement DoStatement ForRangeLoop EnhancedForStatement',
  return: 'ReturnStatement',
  jump: 'BreakStatement ContinueStatement PassStatement',
  statement: 'ExpressionStatement PrintStatement',
  declaration: 'VariableDeclaration Declaration LocalVariableDeclaration FieldDeclaration',
  import:
    'ImportStatement ImportDeclaration UsingDeclaration PackageDeclaration ScopeStatement Decorator',
  assignment: 'AssignStatement UpdateStatement AssignmentExpression',
  update: 'PostfixExpression UpdateExpression',
  binary: 'BinaryExpression',
  unary: 'UnaryExpression',
  conditional: 'ConditionalExpression TernaryExpression',
  cast: 'CastExpression',
  call: 'CallExpression MethodInvocation',
  new: 'NewExpression ObjectCreationExpression ArrayCreationExpression',
  arguments: 'ArgList ArgumentList',
  index: 'SubscriptExpression ArrayAccess',
  member: 'MemberExpression FieldExpression FieldAccess',
  brackets: 'ParenthesizedExpression',
  list: 'ArrayExpression TupleExpression InitializerList ArrayInitializer',
  comprehension: 'ArrayComprehensionExpression ComprehensionExpression',
  name: 'VariableName VariableDefinition Identifier FieldIdentifier Definition',
  number: 'Number IntegerLiteral FloatingPointLiteral',
  string: 'String CharLiteral StringLiteral CharacterLiteral',
  template: 'FormatString TemplateString',
  error: '⚠',
  token:
    'ArithOp CompareOp LogicOp BitOp AssignOp UpdateOp Equals Arrow Spread Boolean BooleanLiteral True False None PropertyName PrimitiveType PreprocArg SystemLibString InterpolationStart InterpolationEnd',
  other: '',
};

export type Kind = keyof typeof NAMES;

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) =>
    names.split(' ').map((name) => [name, kind as Kind]),
  ),
);

export function kindOf(name: string, text: string): Kind {
  // A keyword or a mark is named by its own text.
  if (name === text && !KINDS.has(name)) return 'token';
  if (name === 'MemberExpression' && text.endsWith(']')) return 'index';
  if (name === 'PreprocArg' && /^\s*\d+\s*$/.test(text)) return 'number';
  return KINDS.get(name) ?? 'other';
}
