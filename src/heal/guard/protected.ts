import { CONFIG_PATH, type Config } from '../../config/config.ts';
import { loadSetup, type Setup } from '../../instructions/setup.ts';
import type { Change } from '../../repo/change.ts';
import type { Snapshot } from '../../repo/snapshot.ts';
import { isWithin } from '../../repo/tree.ts';
import type { Violation } from './violation.ts';

const CI = 'defines the checks';
const INSTRUCTIONS = 'instructs coding agents';
const OURS = 'configures Driftmend';

const PLACES: [pattern: RegExp, role: string][] = [
  [/^\.(?:github|gitea|forgejo)\/(?:workflows|actions)(?:\/|$)/, CI],
  [/^\.(?:circleci|buildkite|gitlab\/ci|woodpecker|teamcity|semaphore|azure-pipelines|tekton|husky|githooks)\//, CI],
  [
    /(?:^|\/)(?:Jenkinsfile[^/]*|CODEOWNERS|(?:\.gitlab-ci|\.travis|\.drone|\.cirrus|\.woodpecker|\.?appveyor|\.?azure-pipelines[\w-]*|bitbucket-pipelines|cloudbuild|buildspec)\.ya?ml)$/,
    CI,
  ],
  [/^\.github\/driftmend(?:\.ya?ml|-baseline\.txt)$/, OURS],
  [
    /(?:^|\/)(?:\.(?:claude|claude-plugin|codex|cursor|gemini|windsurf|agents|roo|opencode|continue)(?:\/|$)|(?:\.mcp\.json|\.aider\.conf\.yml|opencode\.jsonc?|\.vscode\/mcp\.json)$)|^\.github\/hooks\//,
    INSTRUCTIONS,
  ],
];

export const roleByPath = (path: string): string | undefined => PLACES.find(([pattern]) => pattern.test(path))?.[1];

function roleIn({ sightings, tree }: Setup, path: string): string | undefined {
  const reaches = (name: string): boolean => name === path || (tree.links.has(path) && isWithin(name, path));
  if (sightings.some((found) => !found.example && (found.path === path || reaches(found.name)))) return INSTRUCTIONS;
  if (tree.real(CONFIG_PATH) === path) return OURS;
  for (const link of tree.links.keys()) {
    const target = tree.real(link);
    const role = target && isWithin(path, target) ? roleByPath(link + path.slice(target.length)) : undefined;
    if (role) return role;
  }
  return undefined;
}

/** The changed files that judge a fix or steer its author, in the tree before the change or after it. */
export async function protectedFiles(snapshot: Snapshot, change: Change, config: Config): Promise<Violation[]> {
  // Keeping a document out of the drift checks does not stop agents from reading it.
  const everything = { ...config, documents: { ...config.documents, exclude: [] } };
  const before = await loadSetup(change.before, everything);
  const after = await loadSetup(snapshot, everything, before);
  const roleOf = (path: string): string | undefined => roleByPath(path) ?? roleIn(before, path) ?? roleIn(after, path);
  return change.files
    .flatMap(({ path, from }) => (from === undefined ? [path] : [from, path]))
    .flatMap((path) => {
      const role = roleOf(path);
      const message = `This file ${role}, so a fix may not change it. A person has to make that change.`;
      return role ? [{ rule: 'protected-file', path, line: 1, message }] : [];
    });
}
