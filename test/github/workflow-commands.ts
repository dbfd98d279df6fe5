const KNOWN = new Set([
  ...['error', 'warning', 'notice', 'debug', 'group', 'endgroup', 'echo', 'stop-commands'],
  ...['add-mask', 'add-matcher', 'remove-matcher', 'add-path', 'set-env', 'set-output', 'save-state'],
]);

const DATA = { '%0D': '\r', '%0A': '\n', '%25': '%' };
const PROPERTY = { ...DATA, '%3A': ':', '%2C': ',' };
const LEGACY = { ...DATA, '%3B': ';', '%5D': ']' };

// The current form must start its line. The legacy form counts anywhere in one.
const FORMS = [
  { pattern: /^\s*::(.*?)::(.*)$/s, separator: ',', data: DATA, property: PROPERTY },
  { pattern: /##\[([^\]]*)\](.*)$/s, separator: ';', data: LEGACY, property: LEGACY },
];

const decode = (text, escapes) => text.replace(/%[0-9A-F]{2}/g, (code) => escapes[code] ?? code);

function parseLine(line, isKnown) {
  for (const { pattern, separator, data, property } of FORMS) {
    const [, head, message] = pattern.exec(line) ?? [];
    const [name, ...words] = head?.split(' ') ?? [];
    if (!name || !isKnown(name)) continue;
    const pairs = words.join(' ').trim().split(separator);
    const properties = pairs.map((pair) => /^([^=]+)=(.+)$/s.exec(pair)).filter(Boolean);
    return {
      command: name.toLowerCase(),
      properties: Object.fromEntries(properties.map(([, key, value]) => [key, decode(value, property)])),
      message: decode(message, data),
    };
  }
  return undefined;
}

/** The `{ command, properties, message }` that a runner would obey in a step's output. */
export function parseCommands(output) {
  const commands = [];
  let resumeToken = '';
  for (const line of output.split(/\r\n|\r|\n/)) {
    const command = parseLine(line, (name) => (resumeToken ? name === resumeToken : KNOWN.has(name.toLowerCase())));
    if (!command) continue;
    if (!resumeToken) commands.push(command);
    resumeToken = command.command === 'stop-commands' ? command.message : '';
  }
  return commands;
}

/** `{ level, message, file, line, title, ... }`. A runner keeps ten of each level for a step. */
export function annotationsOf(commands) {
  const room = { error: 10, warning: 10, notice: 10 };
  return commands
    .filter(({ command }) => room[command]-- > 0)
    .map(({ command, properties, message }) => ({ level: command, ...properties, message }));
}

/** Reads the GITHUB_OUTPUT file: `name=value`, or `name<<END` and lines up to `END`. */
export function parseOutputs(text) {
  const outputs = {};
  const lines = text.split('\n');
  while (lines.length) {
    const line = lines.shift();
    if (!line) continue;
    const [, name, operator, rest] = /^(.+?)(=|<<)(.*)$/s.exec(line) ?? [];
    const end = operator === '<<' ? lines.indexOf(rest) : 0;
    if (!name || end < 0) throw new Error(`The runner would refuse this output: ${line}`);
    outputs[name] =
      operator === '='
        ? rest
        : lines
            .splice(0, end + 1)
            .slice(0, -1)
            .join('\n');
  }
  return outputs;
}
