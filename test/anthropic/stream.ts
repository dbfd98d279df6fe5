/** For each kind of block, how it opens and the delta that completes it. */
const IN_TWO = {
  thinking: ({ signature }) => [{ signature: '' }, { type: 'signature_delta', signature }],
  text: ({ text }) => [{ text: '' }, { type: 'text_delta', text }],
  tool_use: ({ input }) => [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(input) }],
};

function blockEvents(block, index) {
  const [blank, delta] = IN_TWO[block.type](block);
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...blank } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ];
}

/** A finished message as the server-sent events that a request with `stream` gets. */
export function eventStream(message) {
  const { content, stop_reason, stop_sequence, usage } = message;
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } };
  return [
    { type: 'message_start', message: opening },
    ...content.flatMap(blockEvents),
    { type: 'message_delta', delta: { stop_reason, stop_sequence }, usage },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}
