'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{anthropicBackend:()=>anthropicBackend});module.exports=__toCommonJS(stdin_exports);var import_chunk_ZNIZRTKB=require("./chunk-ZNIZRTKB.js"),import_chunk_7ZBGKV42=require("./chunk-7ZBGKV42.js"),
import_chunk_TLA6QUUF=require("./chunk-TLA6QUUF.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_BVEDBBMA=require("./chunk-BVEDBBMA.js"),import_chunk_434YN4BL=require("./chunk-434YN4BL.js"),
import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js");function zodToJSONSchema(schema){if(!schema._zod)throw new TypeError("Expected a Zod 4 schema. If this is a Zod 3 schema, import `z` from 'zod/v4' \
instead.");return(0,import_chunk_434YN4BL.toJSONSchema)(schema,{reused:"ref"})}function zodOutputFormat(zodObject){return{type:"json_schema",schema:{...(0,import_chunk_ZNIZRTKB.transformJSONSchema)(zodToJSONSchema(
zodObject))},parse:content=>{let parsed;try{parsed=JSON.parse(content)}catch(error){throw new import_chunk_ZNIZRTKB.AnthropicError(`Failed to parse structured output as JSON: ${error instanceof Error?
error.message:String(error)}`)}let output=zodObject.safeParse(parsed);if(!output.success){let formattedIssues=output.error.issues.slice(0,5).map(issue=>`  - ${issue.path.join(".")}: ${issue.message}`).
join(`
`),issueCount=output.error.issues.length,suffix=issueCount>5?`
  ... and ${issueCount-5} more issue(s)`:"";throw new import_chunk_ZNIZRTKB.AnthropicError(`Failed to parse structured output: ${output.error.message}
Validation issues:
${formattedIssues}${suffix}`)}return output.data}}}var REMEDIES={400:"check the model id and the account's spend limit",401:"check the Anthropic API key",402:"check the account's billing",403:"check t\
hat the key may use this model",404:"check the model id and ANTHROPIC_BASE_URL",413:"lower `contextChars` or name fewer `references`",429:"a rate limit or the monthly spend cap was reached; run again \
later, or raise the account's limits",529:"the API is overloaded; run again later"},statusOf=error=>error instanceof import_chunk_ZNIZRTKB.APIError?error.status:void 0;function requestFailure(error){if(!(error instanceof
import_chunk_ZNIZRTKB.APIError)||error.status===void 0)return"the Anthropic API could not be reached; check the network, the key and ANTHROPIC_BASE_URL";let said=error.error?.error?.message,detail=typeof said==
"string"?` (${said.slice(0,200).replace(/\s+/g," ")})`:"";return`the Anthropic API answered ${error.status}${detail}: ${REMEDIES[error.status]??"run again later"}`}function stopFailure({stop_reason,stop_details}){
switch(stop_reason){case"end_turn":case"stop_sequence":return;case"refusal":{let category=stop_details&&"category"in stop_details?stop_details.category:void 0;return`the model refused to answer${category?
` (${category})`:""}; try another model`}case"max_tokens":case"model_context_window_exceeded":return`the model's answer was cut off (${stop_reason}); run again, with a higher \`maxCostUsd\` or a lower \`\
contextChars\``;default:return`the model stopped without an answer (${stop_reason}); run again, or try another model`}}var OVERHEAD_BYTES=1e3,cached=text=>text.trim()===""?[]:[{type:"text",text,cache_control:{
type:"ephemeral"}}];function anthropicBackend({model,credential,baseURL,deadlineSeconds,budget}){let client=new import_chunk_ZNIZRTKB.Anthropic({...credential,baseURL,logLevel:"off"}),outage;async function send(request){
let hold=await budget.hold(Buffer.byteLength(JSON.stringify(request))+OVERHEAD_BYTES);if(outage)throw hold.settle("unbilled"),outage;let signal=AbortSignal.timeout(Math.ceil(deadlineSeconds*1e3));try{
let message=await client.messages.create({...request,max_tokens:hold.maxTokens},{signal});return hold.settle({inputTokens:message.usage.input_tokens,outputTokens:message.usage.output_tokens,cacheReadTokens:message.
usage.cache_read_input_tokens??0,cacheWriteTokens:message.usage.cache_creation_input_tokens??0}),message}catch(error){let status=statusOf(error),failure=new import_chunk_IEROZO6Q.ModelFailure(signal.aborted?
`the model timed out after ${deadlineSeconds} s; run again later, or raise DRIFTMEND_MODEL_TIMEOUT`:requestFailure(error),{transient:status===void 0||status>=500||[408,409,429].includes(status)});throw status!==
400&&status!==413&&(outage=failure),hold.settle(status===void 0?"unanswered":"unbilled"),failure}}return async({system,context,prompt,schema})=>{let format=zodOutputFormat(schema),message=await send({
model,system:cached(system),messages:[{role:"user",content:[...cached(context),{type:"text",text:prompt}]}],output_config:{format}}),failure=stopFailure(message);if(failure)throw new import_chunk_IEROZO6Q.ModelFailure(
failure);try{return format.parse(message.content.flatMap(block=>block.type==="text"?[block.text]:[]).join(""))}catch{throw new import_chunk_IEROZO6Q.ModelFailure("the model's answer was not the JSON t\
hat was asked for; run again, or try another model")}}}0&&(module.exports={anthropicBackend});
