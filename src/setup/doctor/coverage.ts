import fs from 'node:fs';
import { join } from 'node:path';
import { note, type Patient, type Remark } from './remark.ts';

const OTHER_CI = {
  '.gitlab-ci.yml': 'GitLab CI',
  '.circleci': 'CircleCI',
  Jenkinsfile: 'Jenkins',
  '.buildkite': 'Buildkite',
  '.travis.yml': 'Travis CI',
  'azure-pipelines.yml': 'Azure Pipelines',
  'bitbucket-pipelines.yml': 'Bitbucket Pipelines',
  '.drone.yml': 'Drone',
  '.woodpecker.yml': 'Woodpecker',
  '.cirrus.yml': 'Cirrus CI',
  'appveyor.yml': 'AppVeyor',
  'cloudbuild.yaml': 'Cloud Build',
  'buildspec.yml': 'CodeBuild',
  '.teamcity': 'TeamCity',
};

export function otherCiRemarks({ root }: Patient): Remark[] {
  const found = Object.entries(OTHER_CI).flatMap(([path, name]) => (fs.existsSync(join(root, path)) ? [name] : []));
  if (found.length === 0) return [];
  return [
    note(
      `Not covered: ${found.join(', ')}. Unattended healing covers GitHub Actions only. For a failure there, run \`driftmend heal -- COMMAND\`.`,
    ),
  ];
}
