// PGlite parses and plans a statement every time, which costs several times what running it does.
import type { PGlite } from '@electric-sql/pglite';
import type { Sql } from './schema.ts';

const ONE_STATEMENT = /^\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\b[^;]*$/;
/** A plan suits the size that its tables had, and nothing in PGlite notices that they have grown. */
const REPLAN_AFTER_ROWS = 1000;

interface Statement {
  name: string;
  parameterTypes: number[];
}

/** The database, with each statement prepared at its first use. */
export async function withPreparedStatements(database: PGlite, plain: Sql): Promise<Sql> {
  const { parse, protocol } = await import('@electric-sql/pglite');
  const { serialize } = protocol;
  const statements = new Map<string, Statement>();
  /** Rows written. A new statement counts too, so that those with values in their text cannot pile up. */
  let wear = 0;

  async function send(...messages: Uint8Array[]): Promise<Parameters<typeof parse.parseResults>[0]> {
    try {
      return await database.execProtocolStream(Buffer.concat(messages));
    } finally {
      await database.execProtocolStream(serialize.sync());
    }
  }

  async function prepare(text: string): Promise<Statement> {
    const name = `statement_${wear++}`;
    const replies = await send(serialize.parse({ name, text }), serialize.describe({ type: 'S', name }));
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(replies) };
    statements.set(text, statement);
    return statement;
  }

  const run = <Row>(text: string, parameters: unknown[] = []): Promise<Row[]> =>
    database.runExclusive(async () => {
      if (wear >= REPLAN_AFTER_ROWS) {
        await send(serialize.query('DEALLOCATE ALL'));
        statements.clear();
        wear = 0;
      }
      const { name, parameterTypes } = statements.get(text) ?? (await prepare(text));
      const values = parameters.map((value, index) =>
        value === null || value === undefined
          ? null
          : (database.serializers[parameterTypes[index] ?? 0] ?? String)(value),
      );
      const replies = await send(
        serialize.bind({ statement: name, values }),
        serialize.describe({ type: 'P' }),
        serialize.execute({}),
      );
      const [result] = parse.parseResults(replies, database.parsers);
      wear += result?.affectedRows ?? 0;
      return (result?.rows ?? []) as Row[];
    });

  return (text, values) => (ONE_STATEMENT.test(text) ? run : plain)(text, values);
}
