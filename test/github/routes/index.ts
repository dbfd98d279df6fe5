import { appRoutes } from './app.ts';
import { artifactRoutes } from './artifacts.ts';
import { commitCommentRoutes } from './commit-comments.ts';
import { commitRoutes } from './commits.ts';
import { contentRoutes } from './contents.ts';
import { dispatchRoutes } from './dispatches.ts';
import { gitDataRoutes } from './git-data.ts';
import { issueCommentRoutes } from './issue-comments.ts';
import { issueRoutes } from './issues.ts';
import { pullRoutes } from './pulls.ts';
import { reactionRoutes } from './reactions.ts';
import { refRoutes } from './refs.ts';
import { repositoryRoutes } from './repository.ts';
import { reviewCommentRoutes } from './review-comments.ts';
import { reviewRoutes } from './reviews.ts';
import { runRoutes } from './runs.ts';

/**
 * `'METHOD /path/as/in/openapi': { needs, query, handle }`: the permission it takes, the query parameters it honours
 * besides paging, and the function that returns a body or a Reply. After adding one, run scripts/extract-openapi.mjs.
 * With `jwt`, the route takes an App's JWT and no token.
 */
export const routes = {
  ...appRoutes,
  ...artifactRoutes,
  ...commitCommentRoutes,
  ...commitRoutes,
  ...contentRoutes,
  ...dispatchRoutes,
  ...gitDataRoutes,
  ...issueCommentRoutes,
  ...issueRoutes,
  ...pullRoutes,
  ...reactionRoutes,
  ...refRoutes,
  ...repositoryRoutes,
  ...reviewCommentRoutes,
  ...reviewRoutes,
  ...runRoutes,
};
