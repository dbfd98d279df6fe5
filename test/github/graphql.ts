import { buildSchema, execute, graphql, parse } from 'graphql';
import { asUser, commentNode, objectNode, pullNode, QueryError, threadNodes } from './graphql-nodes.ts';
import { typeDefinitions } from './graphql-schema.ts';
import { Refusal, Violation } from './http.ts';
import { allows, NOT_ACCESSIBLE } from './permissions.ts';
import { updateRefs } from './routes/refs.ts';

const schema = buildSchema(typeDefinitions);
/** Validating a query costs more than answering it. */
const validDocuments = new Map();

const notFound = (what) => new QueryError(`Could not resolve to ${what}.`, 'NOT_FOUND');

function roots(viewer) {
  const { site, token } = viewer;
  const demand = (permission) => {
    if (!allows(token, permission)) throw new QueryError(NOT_ACCESSIBLE, 'FORBIDDEN');
  };

  /** An error that is returned, not thrown, blanks only its own place in a list. */
  function lookUp(ids) {
    demand('pull_requests=read');
    const nodes = site.pulls.flatMap((pull) => [
      pullNode(viewer, pull),
      ...threadNodes(viewer, pull),
      ...[...pull.issueComments, ...pull.reviewComments].map((comment) => commentNode(viewer, comment)),
    ]);
    return ids.map((id) => nodes.find((node) => node.id === id) ?? notFound(`a node with the global id of '${id}'`));
  }

  const repository = {
    id: site.repository().node_id,
    async object({ oid, expression }) {
      demand('contents=read');
      if (oid != null && !/^[0-9a-f]{40}$/.test(oid)) throw new QueryError(`${oid} is not a valid GitObjectID`);
      const name = oid ?? expression?.replace(/^HEAD\b/, 'refs/heads/main');
      const object = name && !site.isForkRef(name.split(':')[0]) && (await site.objects.read(name));
      return object ? objectNode(viewer, object) : null;
    },
    pullRequest({ number }) {
      demand('pull_requests=read');
      const pull = site.pulls.find((pull) => pull.number === number);
      return pull ? pullNode(viewer, pull) : notFound(`a PullRequest with the number of ${number}`);
    },
  };

  return {
    viewer: asUser(site.user(token.login)),
    node: ({ id }) => lookUp([id])[0],
    nodes({ ids }) {
      if (ids.length > 100) throw new QueryError('You may not provide more than 100 node ids.');
      return lookUp(ids);
    },
    repository({ owner, name }) {
      const named = (token.only ?? site.host.sites).find((each) => owner === 'acme' && each.name === name);
      if (!named) return notFound(`a Repository with the name '${owner}/${name}'`);
      return named === site ? repository : roots({ site: named, token }).repository({ owner, name });
    },
    resolveReviewThread({ input: { threadId, resolutionReason = null, clientMutationId } }) {
      demand('contents=write');
      const [{ firstCommentId }] = lookUp([threadId]);
      if (!firstCommentId) throw notFound(`a PullRequestReviewThread with the global id of '${threadId}'`);
      if (!site.resolutions.has(firstCommentId)) {
        site.resolutions.set(firstCommentId, { login: token.login, reason: resolutionReason });
      }
      return { clientMutationId, thread: lookUp([threadId])[0] };
    },
    async updateRefs({ input: { repositoryId, refUpdates, clientMutationId } }) {
      demand('contents=write');
      if (repositoryId !== repository.id) throw notFound(`a node with the global id of '${repositoryId}'`);
      await updateRefs(viewer, refUpdates).catch((error) => {
        throw error instanceof Refusal ? new QueryError(error.message, 'UNPROCESSABLE') : error;
      });
      return { clientMutationId };
    },
  };
}

/** Errors come with status 200, beside whatever data could be given. */
export async function answerGraphql(site, token, { query, variables, operationName, ...rest }, record) {
  if (typeof query !== 'string' || Object.keys(rest).length) {
    throw new Violation(400, 'A GraphQL request has a query, and at most variables and an operationName');
  }
  const request = { schema, rootValue: roots({ site, token }), variableValues: variables, operationName };
  const document = validDocuments.get(query);
  const { data, errors } = await (document
    ? execute({ ...request, document })
    : graphql({ ...request, source: query }));
  // A query that is not valid has no data at all.
  if (!document && data !== undefined) validDocuments.set(query, parse(query));
  for (const error of errors ?? []) if (!error.originalError?.type) record(error.message);
  return { data, errors: errors?.map((error) => ({ type: error.originalError?.type, ...error.toJSON() })) };
}
