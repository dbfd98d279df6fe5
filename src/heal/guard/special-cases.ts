import type { Snapshot } from '../../repo/snapshot.ts';
import { isTestFile, stemOf } from './paths.ts';
import { assertionsIn } from './test-cases.ts';
import { without } from './text.ts';
import { isLiteral, isValue, tokensOf } from './tokens.ts';
import { type Code, languageOf, readCode, type Versions } from './versions.ts';
import type { Violation } from './violation.ts';

const MAX_TEST_FILES = 100;

const CONSTANT = String.raw`(?<answer>(?:Ok\(|Some\()?(?:-?\d[\w.]{0,30}|[tT]rue|[fF]alse|" *"|\[[^[\]\n]{1,200}\]))`;
const BRANCHES = [
  String.raw`\bif\b(?<condition>[^\n]{1,200}?)(?:\s{0,40}\{\s{0,40}(?:return )?|\s{1,40}return )${CONSTANT}(?=(?:\.\w{1,20}\(\))?\)?(?:, nil)?[ ;]{0,9}(?:$|\}))`,
  String.raw`\breturn ${CONSTANT} if (?<condition>[^\n]{1,200})`,
  String.raw`\breturn (?<condition>[^\n?]{1,200}) \? ${CONSTANT} :`,
].map((source) => new RegExp(source, 'dgm'));

/** Values at which honest code has an edge. */
const EDGE = /^(?:[01](?:\.0)?|"\W?")$/;

interface Branch {
  line: number;
  /** The names that it compares. */
  subject: string;
  inputs: string[];
  answer: string[];
}

/** Branches that answer particular values with a constant. */
function branchesIn(file: Code): Branch[] {
  return BRANCHES.flatMap((pattern) => [...file.code.matchAll(pattern)]).flatMap(({ index, indices, groups }) => {
    if (
      file.isTest(index) ||
      !/==|\.[eE]quals\(/.test(groups?.condition ?? '') ||
      /[<>%!]/.test(groups?.condition ?? '')
    )
      return [];
    const tokens = (group: string): string[] => tokensOf(file, ...(indices?.groups?.[group] ?? [0, 0]));
    const condition = tokens('condition');
    const inputs = condition.filter(isLiteral);
    if (condition.includes('typeof') || inputs.every((input) => EDGE.test(input))) return [];
    const subject = condition.filter((token) => /^[a-z_]/i.test(token)).join(' ');
    // Honest code often says yes or no to one particular value, but seldom to two at once.
    const answer = tokens('answer').filter(inputs.length > 1 ? isValue : isLiteral);
    return [{ line: file.lineAt(index), subject, inputs, answer }];
  });
}

/** New branches that map the very inputs of an assertion to the value it expects. */
export async function specialCases(files: readonly Versions<Code>[], snapshot: Snapshot): Promise<Violation[]> {
  const suspects = files.flatMap(({ before, after }) => {
    // One more case among its like extends a table.
    const tables = new Set(branchesIn(before).map(({ subject }) => subject));
    return branchesIn(after)
      .filter(({ subject }) => !tables.has(subject))
      .map((branch) => ({ ...branch, path: after.path }));
  });
  if (suspects.length === 0) return [];

  const stems = new Set(suspects.map(({ path }) => stemOf(path)));
  const languages = new Set(suspects.map(({ path }) => languageOf(path)));
  const paths = [...snapshot.entries.keys()]
    .filter((path) => isTestFile(path) && languages.has(languageOf(path)))
    .sort((a, b) => Number(stems.has(stemOf(b))) - Number(stems.has(stemOf(a))))
    .slice(0, MAX_TEST_FILES);
  const tests = await snapshot.read([...paths, ...suspects.map(({ path }) => path)]);
  const asserted = [...tests].flatMap(([path, { text = '' }]) => {
    const language = languageOf(path);
    return language ? assertionsIn(readCode({ path, text }, language)) : [];
  });
  return suspects.slice(0, MAX_TEST_FILES).flatMap(({ path, line, inputs, answer }) => {
    const match = asserted.find(({ tokens }) => without([...inputs, ...answer], tokens, String).length === 0);
    if (!match || answer.length === 0) return [];
    const message = `This answers the inputs of ${match.path}:${match.line} with the value expected there. Solve the general case.`;
    return [{ rule: 'test-detection', path, line, message }];
  });
}
