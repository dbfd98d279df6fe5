const TOKEN = /'(?:[^']|'')*'|[=!<>]=|&&|\|\||[\w*.-]+|\S/g;
const LITERALS = { true: true, false: false, null: null };

const fold = (value) => String(value ?? '').toLowerCase();
const equal = (a, b) =>
  typeof a === 'string' && typeof b === 'string' ? fold(a) === fold(b) : Number(a ?? 0) === Number(b ?? 0);

const FUNCTIONS = {
  contains: (all, one) => (Array.isArray(all) ? all.some((each) => equal(each, one)) : fold(all).includes(fold(one))),
  startsWith: (text, start) => fold(text).startsWith(fold(start)),
  endsWith: (text, end) => fold(text).endsWith(fold(end)),
  toJSON: (value) => JSON.stringify(value, null, 2),
  fromJSON: (text) => JSON.parse(text),
  join: (values, between = ',') => [values].flat().join(between),
  always: () => true,
};

/** Loosest first. */
const OPERATORS = [
  { '||': (a, b) => a || b },
  { '&&': (a, b) => a && b },
  { '==': equal, '!=': (a, b) => !equal(a, b) },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
];

function lookUp(value, [key, ...rest]) {
  if (key === undefined) return value;
  return key === '*' ? Object.values(value ?? {}).map((each) => lookUp(each, rest)) : lookUp(value?.[key], rest);
}

/** The common part of GitHub's expression language. The rest throws, which fails the test. */
function evaluate(source, context) {
  const tokens = source.match(TOKEN);
  const refuse = () => {
    throw new Error(`The stand-in cannot evaluate ${source}`);
  };
  const take = (token) => tokens[0] === token && tokens.shift();
  function operand() {
    if (take('!')) return !operand();
    if (take('(')) {
      const value = binary();
      return take(')') ? value : refuse();
    }
    const token = tokens.shift() ?? refuse();
    if (token.startsWith("'")) return token.slice(1, -1).replaceAll("''", "'");
    if (/^-?\d/.test(token)) return Number(token);
    if (token in LITERALS) return LITERALS[token];
    if (!take('(')) return token.split('.')[0] in context ? lookUp(context, token.split('.')) : refuse();
    const values = [];
    while (!take(')')) values.push(binary()) && take(',');
    return (context.status[token] ?? FUNCTIONS[token] ?? refuse)(...values);
  }
  function binary(level = 0) {
    if (level === OPERATORS.length) return operand();
    let value = binary(level + 1);
    while (tokens[0] in OPERATORS[level]) value = OPERATORS[level][tokens.shift()](value, binary(level + 1));
    return value;
  }
  const value = binary();
  return tokens.length ? refuse() : value;
}

export const expand = (text, context) =>
  String(text).replace(/\$\{\{(.*?)\}\}/gs, (_, source) => evaluate(source, context) ?? '');

export const isTrue = (value, context) => Boolean(evaluate(String(value).replace(/^\s*\$\{\{|\}\}\s*$/g, ''), context));

/** An `if` with no status function holds only while all is well. */
export const holds = (condition = true, context) =>
  (/\b(always|success|failure|cancelled)\(/.test(condition) || context.status.success()) && isTrue(condition, context);
