import fs from 'node:fs';
import path from 'node:path';
import { readMarker } from '../../src/github/review/marker.ts';
import { visible } from './support.ts';

const BRANCHES = ['refs/heads/topic', 'refs/heads/driftmend/data'];

/** Gives a function that puts back all that a run can change. The pull request's branch must not be checked out. */
export function checkpoint({ dir, github: { site }, pull }) {
  const lists = [pull.reviews, pull.reviewComments, pull.issueComments, site.runs];
  const items = lists.map((list) => list.map((item) => ({ ...item })));
  const maps = [site.edits, site.resolutions].map((map) => [map, new Map(map)]);
  const tips = BRANCHES.map((ref) => [path.join(dir, '.git', ref), site.git.resolve(ref)]);
  return () => {
    for (const [file, sha] of tips) {
      if (sha) fs.writeFileSync(file, `${sha}\n`);
      else fs.rmSync(file, { force: true });
    }
    // The pull request follows its branch, and moves its comments, before they are put back.
    pull.headSha;
    for (const [index, list] of lists.entries()) list.splice(0, Infinity, ...items[index].map((item) => ({ ...item })));
    for (const [map, entries] of maps) {
      map.clear();
      for (const entry of entries) map.set(...entry);
    }
  };
}

async function filesAt({ git, objects }, ref) {
  const sha = git.loose.ref(ref);
  const blobs = sha ? git.entries(git.commit(sha).tree, { recursive: true }).filter(({ type }) => type === 'blob') : [];
  return Promise.all(blobs.map(async (blob) => [blob.path, String((await objects.read(blob.sha)).bytes)]));
}

/** All that runs have left on GitHub, without the times, ids and spending that differ between two equal histories. */
export async function stateOf({ github: { site }, pull }) {
  const commits = pull.commits();
  const ledger = await filesAt(site, BRANCHES[1]);
  const isAnswer = ([file]) => file.startsWith('drift/answers/');
  const summary = pull.issueComments.map(({ body }) => readMarker('summary', body)).find(Boolean);
  const state = {
    commits: commits.map(({ tree, author, message }) => [tree, author.name, message]),
    // An answer in a thread comes in a review of its own.
    emptyReviews: pull.reviews.filter(
      ({ id }) => !pull.reviewComments.some((one) => one.pull_request_review_id === id),
    ),
    threads: pull.reviewComments.map((one) => [visible(one), readMarker('comment', one.body), pull.isResolved(one.id)]),
    comments: pull.issueComments.map((one) => visible(one).replace(/\n\n<sub>[^\n]*input tokens[^\n]*/, '')),
    summary: summary && { ...summary, answers: undefined, usage: undefined },
    ledger: ledger.filter((file) => !isAnswer(file)),
    restarts: site.runs.flatMap(({ run_attempt }) => (run_attempt > 1 ? [run_attempt] : [])),
    answers: [
      ...new Set([
        ...(summary?.answers.map(([key]) => key) ?? []),
        ...ledger.filter(isAnswer).map(([file]) => file.replace(/^drift\/answers|\/|\.json$/g, '')),
      ]),
    ].sort(),
  };
  const text = commits.reduce((all, { sha }, index) => all.replaceAll(sha, `commit-${index}`), JSON.stringify(state));
  return JSON.parse(text.replace(/\d{4}-?\d\d-?\d\dT[\d:.]+Z?/g, 'TIME').replace(/(discussion_r)\d+/g, '$1'));
}
