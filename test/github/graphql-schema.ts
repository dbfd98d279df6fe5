const page = 'after: String, before: String, first: Int, last: Int';

const comment = `
  author: Actor
  body: String!
  createdAt: DateTime!
  editor: Actor
  id: ID!
  lastEditedAt: DateTime
  updatedAt: DateTime!
  userContentEdits(${page}): UserContentEditConnection
  viewerDidAuthor: Boolean!`;

const storedComment = `${comment} databaseId: Int fullDatabaseId: BigInt url: URI!`;

const connection = (type) => `
  type ${type}Connection { edges: [${type}Edge] nodes: [${type}] pageInfo: PageInfo! totalCount: Int! }
  type ${type}Edge { cursor: String! node: ${type} }`;

/** A part of GitHub's schema. scripts/extract-openapi.mjs checks it against the whole. */
export const typeDefinitions = `
  scalar BigInt
  scalar DateTime
  scalar GitObjectID
  scalar GitRefname
  scalar URI

  type Query {
    node(id: ID!): Node
    nodes(ids: [ID!]!): [Node]!
    repository(name: String!, owner: String!): Repository
    viewer: User!
  }

  type Mutation {
    resolveReviewThread(input: ResolveReviewThreadInput!): ResolveReviewThreadPayload
    updateRefs(input: UpdateRefsInput!): UpdateRefsPayload
  }

  input UpdateRefsInput { clientMutationId: String refUpdates: [RefUpdate!]! repositoryId: ID! }
  input RefUpdate { afterOid: GitObjectID! beforeOid: GitObjectID force: Boolean = false name: GitRefname! }
  type UpdateRefsPayload { clientMutationId: String }

  input ResolveReviewThreadInput {
    clientMutationId: String
    resolutionReason: PullRequestReviewThreadResolutionReason
    threadId: ID!
  }
  type ResolveReviewThreadPayload { clientMutationId: String thread: PullRequestReviewThread }
  enum PullRequestReviewThreadResolutionReason { ADDRESSED INVALID WONT_FIX }

  interface Node { id: ID! }
  interface Actor { login: String! }
  type User implements Actor & Node { databaseId: Int id: ID! login: String! }
  type Bot implements Actor & Node { databaseId: Int id: ID! login: String! }
  type PageInfo { endCursor: String hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String }

  type Repository implements Node {
    id: ID!
    object(expression: String, oid: GitObjectID): GitObject
    pullRequest(number: Int!): PullRequest
  }

  interface GitObject { id: ID! oid: GitObjectID! }
  type Commit implements GitObject & Node { id: ID! oid: GitObjectID! }
  type Tag implements GitObject & Node { id: ID! oid: GitObjectID! }
  type Tree implements GitObject & Node { id: ID! oid: GitObjectID! }
  type Blob implements GitObject & Node {
    byteSize: Int!
    id: ID!
    isBinary: Boolean
    isTruncated: Boolean!
    oid: GitObjectID!
    text: String
  }

  type PullRequest implements Node {
    comments(${page}): IssueCommentConnection!
    headRefOid: GitObjectID!
    id: ID!
    number: Int!
    reviewThreads(${page}): PullRequestReviewThreadConnection!
  }

  type PullRequestReviewThread implements Node {
    comments(${page}): PullRequestReviewCommentConnection!
    id: ID!
    isOutdated: Boolean!
    isResolved: Boolean!
    line: Int
    originalLine: Int
    path: String!
    resolutionReason: PullRequestReviewThreadResolutionReason
    resolvedBy: User
    viewerCanResolve: Boolean!
  }

  type UserContentEdit { editor: Actor }
  interface Comment { ${comment} }
  type IssueComment implements Comment & Node { ${storedComment} }
  type PullRequestReviewComment implements Comment & Node {
    ${storedComment}
    line: Int
    originalLine: Int
    outdated: Boolean!
    path: String!
  }

  ${['IssueComment', 'PullRequestReviewComment', 'PullRequestReviewThread', 'UserContentEdit'].map(connection).join('')}
`;
