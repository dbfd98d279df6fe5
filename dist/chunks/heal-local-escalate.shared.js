'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{activeTask:()=>activeTask,escalate:()=>escalate,isKnownFlake:()=>isKnownFlake,recordIncident:()=>recordIncident,removeReport:()=>removeReport});module.exports=
__toCommonJS(stdin_exports);var import_heal_local_run_shared=require("./heal-local-run.shared.js"),import_heal_incident_shared=require("./heal-incident.shared.js"),import_proposals_incident_shared=require("./proposals-incident.shared.js"),
import_proposals_disk_records_shared=require("./proposals-disk-records.shared.js"),import_local_write_whole_shared=require("./local-write-whole.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),
import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_fs2=__toESM(require("node:fs")),import_node_os=require("node:os"),import_node_path2=require("node:path"),import_node_child_process=require("node:child_process"),
import_node_util=require("node:util"),REPORT_FILE="OVERNIGHT_REPORT.md",OUR_TITLE=/^\uFEFF?# `.* needs a person\r?\n/,OUR_END=(0,import_cli_check_print_shared.unformatted)("").split(`
`).at(-1)??"",EARLIER="<!-- What this file held before: -->";function reportIn(file){return import_node_fs.default.lstatSync(file,{throwIfNoEntry:!1})?.isFile()?import_node_fs.default.readFileSync(file,
"utf8"):""}function theirsIn(text){if(!OUR_TITLE.test(text))return text&&`

${text}`;const[report="",...earlier]=text.split(`
${EARLIER}`),below=report.includes(OUR_END)?report.split(OUR_END).at(-1)?.trim():void 0;return`${below?`

${below}
`:""}${earlier.join(`
${EARLIER}`)}`}function writeReport(root,report){const file=(0,import_node_path.join)(root,REPORT_FILE);import_node_fs.default.lstatSync(file,{throwIfNoEntry:!1})?.isSymbolicLink()&&import_node_fs.default.
unlinkSync(file);const theirs=theirsIn(reportIn(file)),[title,...body]=report.split(`
`),ours=`${title}

${(0,import_cli_check_print_shared.unformatted)(body.join(`
`))}
`;(0,import_local_write_whole_shared.writeWhole)(file,theirs?`${ours}
${EARLIER}${theirs}`:ours)}async function removeReport(root,check){const file=(0,import_node_path.join)(root,REPORT_FILE),text=reportIn(file);if(!OUR_TITLE.test(text)||!text.includes(await(0,import_heal_incident_shared.reportTitle)(
check)))return;const theirs=theirsIn(text).trimStart();theirs?(0,import_local_write_whole_shared.writeWhole)(file,theirs):import_node_fs.default.rmSync(file)}var COMMAND_SECONDS=60;async function recordIncident(root,state,check,commit){
(0,import_proposals_disk_records_shared.writeRecords)(root,await(0,import_heal_incident_shared.incidentFiles)((0,import_proposals_disk_records_shared.localIncidents)(root),state,{check,commit,at:new Date().
toISOString()}))}async function isKnownFlake(root,{fingerprint},warn){const{records,damaged}=await(0,import_proposals_incident_shared.loadIncidents)((0,import_proposals_disk_records_shared.localIncidents)(
root));for(const fault of damaged)warn?.(`Passed over .claude/${fault}`);return records.some(incident=>incident.outcome==="flaky"&&incident.fingerprint===fingerprint)}async function notify(root,words,signal){
const folder=import_node_fs2.default.mkdtempSync((0,import_node_path2.join)((0,import_node_os.tmpdir)(),"driftmend-")),logFile=(0,import_node_path2.join)(folder,"log");try{const ending=await(0,import_heal_local_run_shared.runCommand)(
words,{cwd:root,env:process.env,logFile,timeoutSeconds:COMMAND_SECONDS,signal});if(ending.kind==="passed")return;if(ending.kind==="unstarted")throw new Error(ending.reason);const lastLine=import_node_fs2.default.
readFileSync(logFile,"utf8").trim().split(`
`).at(-1);throw new Error((0,import_cli_check_print_shared.clip)(await(0,import_cli_check_print_shared.redact)(lastLine||"it printed nothing"),200))}finally{import_node_fs2.default.rmSync(folder,{recursive:!0,
force:!0})}}async function escalate(root,state,options){const{check,commit,taskId="",onEscalate,appendix,signal}=options,escalated={problems:[]},tolerating=(problem,part)=>part().catch(error=>escalated.
problems.push(`${problem}: ${error.message}`));return await tolerating(`${REPORT_FILE} could not be written`,async()=>{writeReport(root,`${(0,import_cli_check_print_shared.paragraphs)((await(0,import_heal_incident_shared.renderEscalation)(
state,{check,branch:options.branch})).trimEnd(),appendix)}
`),escalated.report=REPORT_FILE}),await tolerating("The incident could not be recorded",()=>recordIncident(root,state,check,commit)),onEscalate&&await tolerating("The onEscalate command failed",async()=>notify(
root,[...onEscalate,taskId,await(0,import_cli_check_print_shared.redact)((0,import_heal_incident_shared.escalationLine)(state))],signal)),escalated}var TASK_SECONDS=30;async function activeTask(command,options){
const given=options.env.DRIFTMEND_TASK_ID?.trim();if(given||!command)return given||void 0;const running=(0,import_node_util.promisify)(import_node_child_process.exec)(command,{...options,timeout:TASK_SECONDS*
1e3,killSignal:"SIGKILL",windowsHide:!0});running.child.stdin?.end();const{stdout}=await running.catch(cause=>{throw new import_cli_check_print_shared.UserError(`the task command failed. It must exit \
0, and print an id or nothing. ${cause.message}`,{cause})});return stdout.trim().split(`
`)[0]?.trim()||void 0}0&&(module.exports={activeTask,escalate,isKnownFlake,recordIncident,removeReport});
