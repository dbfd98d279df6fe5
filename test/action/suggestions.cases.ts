import fc from 'fast-check';
import { hasFix } from '../../src/drift/accepted.ts';
import { showDiagnosis } from '../../src/drift/review/shown.ts';
import { createOctokit } from '../../src/github/client.ts';
import { readPull, readPullState } from '../../src/github/pull.ts';
import { postReview } from '../../src/github/review/post.ts';
import { applyEdit } from '../../src/repo/edit.ts';
import { fences, withPull } from './support.ts';

const line = fc.oneof(
  fc.constantFrom('', '', '```', '````sh', '```suggestion', '~~~', '\tindented', '  trailing  ', '@octocat', '-->'),
  fc.string({ unit: fc.constantFrom(...'ab `\\<&é語🙂\t'), maxLength: 8 }),
);

const example = fc
  .record({
    lines: fc.array(line, { minLength: 2, maxLength: 7 }),
    ending: fc.constantFrom('\n', '\r\n'),
    bom: fc.constantFrom('', '\uFEFF'),
    final: fc.boolean(),
    start: fc.nat(),
    length: fc.integer({ min: 1, max: 3 }),
    after: fc.oneof(fc.constant([]), fc.constant(['']), fc.array(line, { minLength: 1, maxLength: 4 })),
    isNew: fc.boolean(),
  })
  .map(({ lines, ending, bom, final, start, length, after, isNew }) => {
    const save = (rows) => bom + rows.join(ending) + (final || rows.at(-1) === '' ? ending : '');
    const index = start % lines.length;
    const fix = { line: index + 1, before: lines.slice(index, index + length), after };
    return { text: save(lines), old: isNew ? null : save(lines.with(index, 'old')), fix };
  })
  // Mending a document by emptying it is no case for a suggestion.
  .filter(({ text, fix }) => applyEdit(text, fix) !== text && applyEdit(text, fix).trim() !== '');

for (const seed of [1, 2, 3]) {
  // A review holds thirty comments, so each sample is checked in one pull request.
  const cases = fc.sample(example, { seed, numRuns: 30 }).map((one, index) => ({ ...one, path: `d${index}.md` }));
  const files = (key) => Object.fromEntries(cases.map((one) => [one.path, one[key]]));

  test(
    `accepting a suggestion yields exactly the proposed text (seed ${seed})`,
    withPull({ base: files('old'), change: files('text') }, async ({ github, pull, read }) => {
      const api = createOctokit({ token: github.token(), apiUrl: github.url, graphqlUrl: `${github.url}/graphql` });
      const repository = { api, name: { owner: 'acme', repo: 'widgets' }, webUrl: `${github.url}/acme/widgets` };
      const findings = cases.map(({ path, fix }) => ({
        ...{ id: path.replace('.md', ''), rule: 'contradiction', severity: 'hard', message: 'Wrong.', related: [] },
        ...{ path, line: fix.line, text: fix.before.join('\n'), fix: { ...fix, path } },
      }));
      await postReview({
        conversation: { repository, number: pull.number, authors: ['github-actions[bot]'] },
        pull: await readPull(repository, await readPullState(repository, pull.number)),
        diagnosis: await showDiagnosis({
          verdict: 'hard',
          claims: { status: 'skipped' },
          semantic: { status: 'ran' },
          findings,
          documents: 30,
        }),
        answers: [],
        asked: true,
        unchecked: false,
      });

      expect(pull.reviewComments.map(({ body }) => fences(body, 'suggestion').length)).toEqual(cases.map(() => 1));
      pull.acceptSuggestions(pull.reviewComments.map(({ id }) => id));
      expect(cases.map(({ path }) => read(path))).toEqual(cases.map(({ text, fix }) => applyEdit(text, fix)));
      expect(cases.filter(({ path, text, fix }) => !hasFix(fix, text, read(path)))).toEqual([]);
    }),
  );
}

test('a deletion is accepted only where nothing took the place of its lines', () => {
  const fix = { path: 'CLAUDE.md', line: 2, before: ['b'], after: [] };
  const texts = ['a\nc\n', 'new\r\na\r\nc\r\nnew', 'A\nc\n', 'a\nb\nc\n', 'a\nB\nc\n', 'A\nB\nc\n'];
  expect(texts.map((now) => hasFix(fix, 'a\nb\nc\n', now))).toEqual([true, true, true, false, false, false]);
});
