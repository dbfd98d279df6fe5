import { annotationsOf, parseCommands, parseOutputs } from './workflow-commands.ts';

test('finds the commands that a runner would obey', () => {
  const output = [
    '  ::warning file=a%2Cb.md,line=3::one%0Atwo %250A',
    'text ::error::not at the start',
    '::unknown::nothing',
    'text ##[error file=c;line=4]legacy',
    'text\r::notice::after a carriage return',
    '::stop-commands::pause',
    '::error::while stopped',
    '::pause::',
    '::add-mask::again',
  ];
  expect(parseCommands(output.join('\n'))).toEqual([
    { command: 'warning', properties: { file: 'a,b.md', line: '3' }, message: 'one\ntwo %0A' },
    { command: 'error', properties: { file: 'c', line: '4' }, message: 'legacy' },
    { command: 'notice', properties: {}, message: 'after a carriage return' },
    { command: 'stop-commands', properties: {}, message: 'pause' },
    { command: 'add-mask', properties: {}, message: 'again' },
  ]);
});

test('keeps ten annotations of each level', () => {
  const annotations = annotationsOf(parseCommands(`${'::error::e\n'.repeat(11)}::debug::d\n::warning::w`));
  expect(annotations.map(({ level }) => level)).toEqual([...Array(10).fill('error'), 'warning']);
});

test('reads both forms of output', () => {
  expect(parseOutputs('a=1<<2\nb<<END\nx=y\n\nEND\n')).toEqual({ a: '1<<2', b: 'x=y\n' });
  expect(() => parseOutputs('b<<END\nx\n')).toThrow('refuse');
});
