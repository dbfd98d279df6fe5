'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{claudeBackend:()=>claudeBackend});module.exports=__toCommonJS(stdin_exports);var import_model_answer_format_shared=require("./model-answer-format.shared.js"),
import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime=require("./runtime.js"),import_node_child_process=require("node:child_process"),
import_node_fs=__toESM(require("node:fs")),import_node_os=__toESM(require("node:os")),import_node_path=require("node:path"),count=(0,import_lib_zod_v4_classic_checks_shared.number)().nonnegative(),resultSchema=(0,import_lib_zod_v4_classic_checks_shared.object)(
{type:(0,import_lib_zod_v4_classic_checks_shared.literal)("result"),subtype:(0,import_lib_zod_v4_classic_checks_shared.string)(),is_error:(0,import_lib_zod_v4_classic_checks_shared.boolean)(),result:(0,import_lib_zod_v4_classic_checks_shared.string)().
nullish(),errors:(0,import_lib_zod_v4_classic_checks_shared.array)((0,import_lib_zod_v4_classic_checks_shared.string)()).optional(),structured_output:(0,import_lib_zod_v4_classic_checks_shared.unknown)().
optional(),total_cost_usd:count,usage:(0,import_lib_zod_v4_classic_checks_shared.object)({input_tokens:count,output_tokens:count,cache_read_input_tokens:count.nullish(),cache_creation_input_tokens:count.
nullish()})});function parseResult(stdout){try{return resultSchema.safeParse([JSON.parse(stdout)].flat().at(-1)).data}catch{return}}var neverStarted=({code})=>code==="ENOENT"||code==="EACCES";function spendingIn(run,result){
if(!result)return neverStarted(run)?"unbilled":"unanswered";const{usage,total_cost_usd:costUsd}=result;return result.is_error&&costUsd===0?"unbilled":{inputTokens:usage.input_tokens,outputTokens:usage.
output_tokens,cacheReadTokens:usage.cache_read_input_tokens??0,cacheWriteTokens:usage.cache_creation_input_tokens??0,costUsd}}var SUBTYPES=new Map([["error_max_turns","ran out of turns before it answe\
red; run again"],["error_max_budget_usd","reached the spending cap; raise `maxCostUsd` in the configuration"],["error_max_structured_output_retries","could not give the JSON that was asked for; run ag\
ain"]]),CLAUDE_CODE=process.platform==="win32"?"Claude Code's native claude.exe":"Claude Code",SIGNED_OUT=/\/login|not logged in|invalid api key|authenticat|token has expired/i;function failureOf(run,result,deadlineSeconds){
if(result?.subtype==="success"&&!result.is_error)return;const failure=(words,lasts=!0)=>({message:`\`claude\` ${words}`,lasts});if(run.code==="ENOENT")return failure(`was not found; install ${CLAUDE_CODE}\
, or add it to PATH`);if(run.code==="EACCES")return failure("may not be run; make it executable, or install Claude Code again");if(run.timedOut)return failure(`timed out after ${deadlineSeconds} s; ru\
n again later, or raise DRIFTMEND_MODEL_TIMEOUT`);const known=result&&SUBTYPES.get(result.subtype);if(known)return failure(known,!1);const said=(result?result.result??result.errors?.join(" ")??"":run.
stderr||run.stdout).trim(),detail=said===""?"":` (${(0,import_cli_check_print_shared.clip)(said.replace(/\s+/g," "),200)})`;if(SIGNED_OUT.test(said))return failure("is not signed in; start `claude` an\
d enter /login");if(/unknown option/i.test(said))return failure(`is too old${detail}; run \`claude update\``);if(result)return failure(`failed${detail}; run again later, or check that \`claude -p hello\
\` answers`,!1);const ending=run.code===0?"printed no result":`ended with ${run.code}`;return failure(`${ending}${detail}; check that \`claude -p hello\` answers, or run \`claude update\``)}function withoutMentions(text){
if(!text.includes("@"))return{text,legend:"",restore:answer=>answer};let mark="\u27E6at\u27E7";for(let number2=1;text.includes(mark);number2++)mark=`\u27E6at${number2}\u27E7`;return{text:text.replaceAll(
"@",mark),legend:`

In the material, ${mark} stands for the character @. It is no fault; your answer may write either.`,restore:answer=>JSON.parse(JSON.stringify(answer??null).replaceAll(mark,"@"))}}var OVERHEAD_BYTES=4e3,
MAX_TOKENS=32e3,MAX_OUTPUT_BYTES=16*1024*1024,ISOLATED=["--safe-mode","--tools","","--strict-mcp-config","--no-session-persistence"];async function runClaude(args,input,env,seconds){const cwd=import_node_fs.default.
mkdtempSync((0,import_node_path.join)(import_node_os.default.tmpdir(),"driftmend-claude-")),limits={timeout:Math.ceil(seconds*1e3),killSignal:"SIGKILL",maxBuffer:MAX_OUTPUT_BYTES};try{return await new Promise(
resolve=>{(0,import_node_child_process.execFile)("claude",args,{cwd,env,windowsHide:!0,...limits},(error,stdout,stderr)=>resolve({code:error?error.code??error.signal:0,timedOut:error?.killed===!0,stdout,
stderr})).stdin?.on("error",()=>{}).end(input)})}finally{import_node_fs.default.rmSync(cwd,{recursive:!0,force:!0,maxRetries:3})}}function claudeBackend({env,deadlineSeconds,budget}){const{CLAUDECODE:_,
...inherited}=env;let outage;return async({system,context,prompt,schema})=>{const format=JSON.stringify((0,import_model_answer_format_shared.answerFormat)(schema)),input=withoutMentions(context.trim()===
""?prompt:`${context}

${prompt}`),briefing=system+input.legend,hold=await budget.hold(Buffer.byteLength(briefing+format+input.text)+OVERHEAD_BYTES,MAX_TOKENS);if(outage)throw hold.settle("unbilled"),outage;const args=["-p",
...ISOLATED,"--output-format","json","--json-schema",format,"--system-prompt",briefing,"--model","sonnet","--max-budget-usd",budget.leftUsd().toFixed(4)],limited={...inherited,CLAUDE_CODE_DISABLE_ATTACHMENTS:"\
1",CLAUDE_CODE_MAX_OUTPUT_TOKENS:String(hold.maxTokens)},run=await runClaude(args,input.text,limited,deadlineSeconds).catch(error2=>{throw hold.settle("unbilled"),new import_cli_check_print_shared.ModelFailure(
`\`claude\` could not be started (${String(error2)}); check the temporary folder and PATH`)}),result=parseResult(run.stdout),failure=failureOf(run,result,deadlineSeconds),error=failure&&new import_cli_check_print_shared.ModelFailure(
failure.message,{transient:run.timedOut});if(failure?.lasts&&(outage=error),hold.settle(spendingIn(run,result)),error)throw error;const answer=schema.safeParse(input.restore(result?.structured_output));
if(answer.success)return answer.data;throw new import_cli_check_print_shared.ModelFailure("the answer from `claude` was not the JSON that was asked for; run again, or update Claude Code")}}0&&(module.exports={claudeBackend});
