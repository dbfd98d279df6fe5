import { execFileSync } from 'node:child_process';

// In a process of its own, since the analysis is many times slower inside jest's sandbox.
const SCRIPT = `
  import { analyse } from 'scslre';
  import { allPatterns } from './scripts/patterns.mjs';
  const patterns = [...(await allPatterns()), { file: 'planted', source: '\\\\s+$', flags: '' }];
  console.log(JSON.stringify(patterns.map((pattern) => ({ ...pattern, faults: analyse(pattern).reports.length }))));`;

test('no pattern of the source, written or built, is found to backtrack super-linearly', () => {
  const patterns = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT]).toString());
  expect(patterns.filter(({ faults }) => faults > 0).map(({ file, source }) => `${file} /${source}/`)).toEqual([
    'planted /\\s+$/',
  ]);
  const isBuilt = ({ file, source }) =>
    file === 'src/text/redact.ts' && source.includes('sk-') && source.includes('AKIA');
  expect(patterns.some(isBuilt)).toBe(true);
});
