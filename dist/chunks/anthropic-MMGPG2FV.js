import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{APIError,Anthropic,AnthropicError,transformJSONSchema}from"./chunk-WXM4CSXQ.js";import"./chunk-AWFVMP45.js";import"./chunk-YD5ROKLJ.js";import{ModelFailure}from"./chunk-WNZKBTJE.js";
import{toJSONSchema}from"./chunk-PZH4DBM3.js";import"./chunk-OZXU6RZT.js";function zodToJSONSchema(schema){if(!schema._zod)throw new TypeError("Expected a Zod 4 schema. If this is a Zod 3 schema, import `z` from 'zod/v4' instead.");return toJSONSchema(schema,{reused:"ref"})}function zodOutputFormat(zodObject){return{type:"json_schema",schema:{...transformJSONSchema(zodToJSONSchema(zodObject))},parse:content=>{let parsed;try{parsed=JSON.parse(content)}catch(error){throw new AnthropicError(
`Failed to parse structured output as JSON: ${error instanceof Error?error.message:String(error)}`)}let output=zodObject.safeParse(parsed);if(!output.success){let formattedIssues=output.error.issues.slice(
0,5).map(issue=>`  - ${issue.path.join(".")}: ${issue.message}`).join(`
`),issueCount=output.error.issues.length,suffix=issueCount>5?`
  ... and ${issueCount-5} more issue(s)`:"";throw new AnthropicError(`Failed to parse structured output: ${output.error.message}
Validation issues:
${formattedIssues}${suffix}`)}return output.data}}}var REMEDIES={400:"check the model id and the account's spend limit",401:"check the Anthropic API key",402:"check the account's billing",403:"check that the key may use this model",404:"check the mode\
l id and ANTHROPIC_BASE_URL",413:"lower `contextChars` or name fewer `references`",429:"a rate limit or the monthly spend cap was reached; run again later, or raise the account's limits",529:"the API \
is overloaded; run again later"},statusOf=error=>error instanceof APIError?error.status:void 0;function requestFailure(error){if(!(error instanceof APIError)||error.status===void 0)return"the Anthropi\
c API could not be reached; check the network, the key and ANTHROPIC_BASE_URL";let said=error.error?.error?.message,detail=typeof said=="string"?` (${said.slice(0,200).replace(/\s+/g," ")})`:"";return`\
the Anthropic API answered ${error.status}${detail}: ${REMEDIES[error.status]??"run again later"}`}function stopFailure({stop_reason,stop_details}){switch(stop_reason){case"end_turn":case"stop_sequenc\
e":return;case"refusal":{let category=stop_details&&"category"in stop_details?stop_details.category:void 0;return`the model refused to answer${category?` (${category})`:""}; try another model`}case"ma\
x_tokens":case"model_context_window_exceeded":return`the model's answer was cut off (${stop_reason}); run again, with a higher \`maxCostUsd\` or a lower \`contextChars\``;default:return`the model stop\
ped without an answer (${stop_reason}); run again, or try another model`}}var OVERHEAD_BYTES=1e3,cached=text=>text.trim()===""?[]:[{type:"text",text,cache_control:{type:"ephemeral"}}];function anthropicBackend({model,credential,baseURL,deadlineSeconds,budget}){let client=new Anthropic(
{...credential,baseURL,logLevel:"off"}),outage;async function send(request){let hold=await budget.hold(Buffer.byteLength(JSON.stringify(request))+OVERHEAD_BYTES);if(outage)throw hold.settle("unbilled"),
outage;let signal=AbortSignal.timeout(Math.ceil(deadlineSeconds*1e3));try{let message=await client.messages.create({...request,max_tokens:hold.maxTokens},{signal});return hold.settle({inputTokens:message.
usage.input_tokens,outputTokens:message.usage.output_tokens,cacheReadTokens:message.usage.cache_read_input_tokens??0,cacheWriteTokens:message.usage.cache_creation_input_tokens??0}),message}catch(error){
let status=statusOf(error),failure=new ModelFailure(signal.aborted?`the model timed out after ${deadlineSeconds} s; run again later, or raise DRIFTMEND_MODEL_TIMEOUT`:requestFailure(error));throw status!==
400&&status!==413&&(outage=failure),hold.settle(status===void 0?"unanswered":"unbilled"),failure}}return async({system,context,prompt,schema})=>{let format=zodOutputFormat(schema),message=await send({
model,system:cached(system),messages:[{role:"user",content:[...cached(context),{type:"text",text:prompt}]}],output_config:{format}}),failure=stopFailure(message);if(failure)throw new ModelFailure(failure);
try{return format.parse(message.content.flatMap(block=>block.type==="text"?[block.text]:[]).join(""))}catch{throw new ModelFailure("the model's answer was not the JSON that was asked for; run again, o\
r try another model")}}}export{anthropicBackend};
