import * as z from 'zod';
import { connectModel } from '../../src/model/connect.ts';
import { endsInFreeText } from '../anthropic/contract.ts';
import { startAnthropic } from '../anthropic/stand-in.ts';

const edit = z.object({ path: z.string(), replace: z.string() });
const schema = z.object({
  test: z.object({ edits: z.array(edit) }).nullable(),
  edits: z.array(edit),
  notes: z.array(z.object({ line: z.number(), quote: z.string() })),
});
const answer = { test: null, edits: [{ path: 'a', replace: 'b' }], notes: [] };

async function asked(script) {
  const api = await startAnthropic(script);
  const model = connectModel({ id: 'claude-sonnet-5-6', env: api.env, maxCostUsd: 1 });
  const result = await model
    .ask({ system: 'Fix.', context: '', prompt: 'Go.', schema })
    .catch((error) => error.message);
  await api.close();
  return { result, requests: api.requests, calls: model.usage().calls };
}

// The stand-in refuses any other schema, so each question of the product is held to this wherever it is tested.
test('the items of every list end in a short, required property', async () => {
  const { result, requests } = await asked(() => ({
    answer: { ...answer, edits: [{ ...answer.edits[0], end: true }] },
  }));
  const sent = requests[0].output_config.format.schema;
  expect([endsInFreeText(schema.toJSONSchema()), endsInFreeText(sent), result]).toEqual([true, false, answer]);
  expect(Object.keys(sent.properties.notes.items.properties)).toEqual(['quote', 'line']);
});

test('an answer that the API could not hold to the schema is discarded and asked for again, twice at most', async () => {
  const failed = { answer: { ...answer, edits: [] }, stopReason: 'schema_enforcement_failed' };
  expect(await asked((_, index) => (index < 2 ? failed : { answer }))).toMatchObject({ result: answer, calls: 3 });
  expect(await asked(() => failed)).toMatchObject({ result: expect.stringContaining(failed.stopReason), calls: 3 });
});
