'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{activeTask:()=>activeTask,escalate:()=>escalate,recordIncident:()=>recordIncident});module.exports=__toCommonJS(stdin_exports);var import_chunk_KJCZTOO6=require("./chunk-KJCZTOO6.js"),
import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),import_chunk_KMVP5RSF=require("./chunk-KMVP5RSF.js"),import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_node_fs=__toESM(require("node:fs")),import_node_os=require("node:os"),import_node_path=require("node:path"),
import_node_child_process=require("node:child_process"),import_node_util=require("node:util"),REPORT_FILE="OVERNIGHT_REPORT.md",OUR_TITLE=/^\uFEFF?# `.* needs a person\r?\n/,EARLIER="<!-- What this fi\
le held before: -->",COMMAND_SECONDS=60;async function recordIncident(root,state,check,commit){(0,import_chunk_N7PCH4OF.writeRecords)(root,await(0,import_chunk_KMVP5RSF.incidentFiles)((0,import_chunk_N7PCH4OF.localIncidents)(
root),state,{check,commit,at:new Date().toISOString()}))}function writeReport(root,report){let file=(0,import_node_path.join)(root,REPORT_FILE),stats=import_node_fs.default.lstatSync(file,{throwIfNoEntry:!1});
stats?.isSymbolicLink()&&import_node_fs.default.unlinkSync(file);let old=stats?.isFile()?import_node_fs.default.readFileSync(file,"utf8"):"",theirs=OUR_TITLE.test(old)?old.split(`
${EARLIER}`).slice(1).join(`
${EARLIER}`):old&&`

${old}`;(0,import_chunk_ICZKMCN7.writeWhole)(file,theirs?`${report}
${EARLIER}${theirs}`:report)}async function notify(root,words,signal){let folder=import_node_fs.default.mkdtempSync((0,import_node_path.join)((0,import_node_os.tmpdir)(),"driftmend-")),logFile=(0,import_node_path.join)(
folder,"log");try{let ending=await(0,import_chunk_KJCZTOO6.runCommand)(words,{cwd:root,env:process.env,logFile,timeoutSeconds:COMMAND_SECONDS,signal});if(ending.kind==="passed")return;if(ending.kind===
"unstarted")throw new Error(ending.reason);let lastLine=import_node_fs.default.readFileSync(logFile,"utf8").trim().split(`
`).at(-1);throw new Error((0,import_chunk_56ZOEMFZ.clip)(await(0,import_chunk_TAO3UMAP.redact)(lastLine||"it printed nothing"),200))}finally{import_node_fs.default.rmSync(folder,{recursive:!0,force:!0})}}
async function escalate(root,state,options){let{check,commit,taskId="",onEscalate,appendix,signal}=options,escalated={problems:[]},tolerating=(problem,part)=>part().catch(error=>escalated.problems.push(
`${problem}: ${error.message}`));return await tolerating(`${REPORT_FILE} could not be written`,async()=>{writeReport(root,`${(0,import_chunk_56ZOEMFZ.paragraphs)((await(0,import_chunk_KMVP5RSF.renderEscalation)(
state,{check})).trimEnd(),appendix)}
`),escalated.report=REPORT_FILE}),await tolerating("The incident could not be recorded",()=>recordIncident(root,state,check,commit)),onEscalate&&await tolerating("The onEscalate command failed",async()=>notify(
root,[...onEscalate,taskId,await(0,import_chunk_TAO3UMAP.redact)((0,import_chunk_KMVP5RSF.escalationLine)(state))],signal)),escalated}var TASK_SECONDS=30;async function activeTask(command,options){let given=options.
env.DRIFTMEND_TASK_ID?.trim();if(given||!command)return given||void 0;let running=(0,import_node_util.promisify)(import_node_child_process.exec)(command,{...options,timeout:TASK_SECONDS*1e3,killSignal:"\
SIGKILL",windowsHide:!0});running.child.stdin?.end();let{stdout}=await running.catch(cause=>{throw new import_chunk_NVEYS3IQ.UserError(`the task command failed. It must exit 0, and print an id or noth\
ing. ${cause.message}`,{cause})});return stdout.trim().split(`
`)[0]?.trim()||void 0}0&&(module.exports={activeTask,escalate,recordIncident});
