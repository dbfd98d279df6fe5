'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{VERIFY_SCRIPT:()=>VERIFY_SCRIPT,activeTask:()=>activeTask,chooseChecks:()=>chooseChecks,escalate:()=>escalate,logAt:()=>logAt,recordIncident:()=>recordIncident,
runCommand:()=>runCommand,verifyScript:()=>verifyScript});module.exports=__toCommonJS(stdin_exports);var import_chunk_F62A6CND=require("./chunk-F62A6CND.js"),import_chunk_JGXJNLQ7=require("./chunk-JGXJNLQ7.js"),
import_chunk_AF3IAKDT=require("./chunk-AF3IAKDT.js"),import_chunk_AKQI5QTT=require("./chunk-AKQI5QTT.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_node_fs=__toESM(require("node:fs")),import_node_os=require("node:os"),import_node_path=require("node:path"),import_node_child_process=require("node:child_process"),
import_node_fs2=__toESM(require("node:fs")),import_node_fs3=__toESM(require("node:fs")),import_node_path2=require("node:path"),import_node_child_process2=require("node:child_process"),import_node_util=require("node:util"),
MAX_TIMER_MS=2**31-1,logAt=file=>()=>import_node_fs2.default.createReadStream(file);function killGroup(pid){if(pid!==void 0)try{process.platform==="win32"?(0,import_node_child_process.spawnSync)("task\
kill",["/pid",String(pid),"/t","/f"],{windowsHide:!0}):process.kill(-pid,"SIGKILL")}catch{}}function whyUnstarted(program,{code}){return code==="ENOENT"?`${program} was not found`:code==="EACCES"?`${program}\
 is not executable`:`${program} could not be started (${code})`}async function runCommand(command,options){let{cwd,env,logFile,timeoutSeconds,signal}=options;signal?.throwIfAborted();let shell=typeof command==
"string",[program="",...args]=shell?[command]:command;import_node_fs2.default.writeFileSync(logFile,"",{mode:384});let log=import_node_fs2.default.openSync(logFile,"a"),detached=process.platform!=="wi\
n32",pid,timedOut=!1,kill=()=>killGroup(pid),timer=setTimeout(()=>{timedOut=!0,kill()},Math.min(timeoutSeconds*1e3,MAX_TIMER_MS));signal?.addEventListener("abort",kill);try{let code=await new Promise(
(resolve,reject)=>{pid=(0,import_node_child_process.spawn)(program,args,{cwd,env,shell,detached,windowsHide:!0,stdio:["ignore",log,log]}).on("error",reject).on("exit",resolve).pid});return timedOut?(import_node_fs2.default.
writeSync(log,`
driftmend: the command timed out after ${timeoutSeconds} s
`),{kind:"timed-out"}):code===0?{kind:"passed"}:{kind:"failed",code:code??void 0}}catch(error){if(pid!==void 0)throw error;return{kind:"unstarted",reason:whyUnstarted(program,error)}}finally{clearTimeout(
timer),signal?.removeEventListener("abort",kill),kill(),import_node_fs2.default.closeSync(log)}}var REPORT_FILE="OVERNIGHT_REPORT.md",OUR_TITLE=/^\uFEFF?# `.* needs a person\r?\n/,EARLIER="<!-- What t\
his file held before: -->",COMMAND_SECONDS=60;async function recordIncident(root,state,check,commit){(0,import_chunk_F62A6CND.writeRecords)(root,await(0,import_chunk_AF3IAKDT.incidentFiles)((0,import_chunk_F62A6CND.localIncidents)(
root),state,{check,commit,at:new Date().toISOString()}))}function writeReport(root,report){let file=(0,import_node_path.join)(root,REPORT_FILE),stats=import_node_fs.default.lstatSync(file,{throwIfNoEntry:!1});
stats?.isSymbolicLink()&&import_node_fs.default.unlinkSync(file);let old=stats?.isFile()?import_node_fs.default.readFileSync(file,"utf8"):"",theirs=OUR_TITLE.test(old)?old.split(`
${EARLIER}`).slice(1).join(`
${EARLIER}`):old&&`

${old}`;(0,import_chunk_JGXJNLQ7.writeFileSync)(file,theirs?`${report}
${EARLIER}${theirs}`:report)}async function notify(root,words,signal){let folder=import_node_fs.default.mkdtempSync((0,import_node_path.join)((0,import_node_os.tmpdir)(),"driftmend-")),logFile=(0,import_node_path.join)(
folder,"log");try{let ending=await runCommand(words,{cwd:root,env:process.env,logFile,timeoutSeconds:COMMAND_SECONDS,signal});if(ending.kind==="passed")return;if(ending.kind==="unstarted")throw new Error(
ending.reason);let lastLine=import_node_fs.default.readFileSync(logFile,"utf8").trim().split(`
`).at(-1);throw new Error((0,import_chunk_56ZOEMFZ.clip)(await(0,import_chunk_AKQI5QTT.redact)(lastLine||"it printed nothing"),200))}finally{import_node_fs.default.rmSync(folder,{recursive:!0,force:!0})}}
async function escalate(root,state,options){let{check,commit,taskId="",onEscalate,appendix,signal}=options,escalated={problems:[]},tolerating=(problem,part)=>part().catch(error=>escalated.problems.push(
`${problem}: ${error.message}`));return await tolerating(`${REPORT_FILE} could not be written`,async()=>{writeReport(root,`${(0,import_chunk_56ZOEMFZ.paragraphs)((await(0,import_chunk_AF3IAKDT.renderEscalation)(
state,{check})).trimEnd(),appendix)}
`),escalated.report=REPORT_FILE}),await tolerating("The incident could not be recorded",()=>recordIncident(root,state,check,commit)),onEscalate&&await tolerating("The onEscalate command failed",async()=>notify(
root,[...onEscalate,taskId,await(0,import_chunk_AKQI5QTT.redact)((0,import_chunk_AF3IAKDT.escalationLine)(state))],signal)),escalated}var VERIFY_SCRIPT=".claude/scripts/verify.sh",RUNNERS={"pnpm-lock.\
yaml":"pnpm","yarn.lock":"yarn"},quoted=word=>/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`;function checkOf(command,folder=""){let line=typeof command=="string"?command.trim():
command.map(quoted).join(" ");return{command,folder,name:folder?`cd ${quoted(folder)} && ${line}`:line}}function verifyScript(root){let stats=import_node_fs3.default.statSync((0,import_node_path2.join)(
root,VERIFY_SCRIPT),{throwIfNoEntry:!1});return stats&&(stats.mode&64?[VERIFY_SCRIPT]:["bash",VERIFY_SCRIPT])}function configured(root,{verify},heal){let command=(verify??heal.verify)||verifyScript(root);
return command?checkOf(command):void 0}function testScript(folder){try{let{test}=JSON.parse(import_node_fs3.default.readFileSync((0,import_node_path2.join)(folder,"package.json"),"utf8").trimStart()).
scripts;return typeof test=="string"&&!test.includes("no test specified")?test:void 0}catch{return}}function packageSuite(root,folder,target){let script=testScript(folder);if(!script)return folder===root?
void 0:packageSuite(root,(0,import_node_path2.dirname)(folder),target);let within=(0,import_chunk_OGATKI3N.relativePath)(root,folder);if(checkOf(script,within).name===target.name)return target;let runner=Object.
entries(RUNNERS).find(([lock])=>import_node_fs3.default.existsSync((0,import_node_path2.join)(root,lock)))?.[1]??"npm";return checkOf([runner,"test"],within)}var plain=({name})=>name.replace(/\b(?:npm|pnpm|yarn) (?:run )?test$/,
"npm test");function chooseChecks(root,cwd,words,settings,heal){let usual=configured(root,settings,heal),target=words.length>0?checkOf(words,(0,import_chunk_OGATKI3N.relativePath)(root,cwd)):usual;if(!target)
throw new import_chunk_NVEYS3IQ.UserError(`There is no command to run. Name one, as in driftmend heal -- npm test, or set heal.verify in .github/driftmend.yml, or add ${VERIFY_SCRIPT}.`);let suite=heal.
suite?checkOf(heal.suite):usual??packageSuite(root,cwd,target);return{target,suite:suite&&plain(suite)===plain(target)?target:suite}}var TASK_SECONDS=30;async function activeTask(command,options){let given=options.
env.DRIFTMEND_TASK_ID?.trim();if(given||!command)return given||void 0;let running=(0,import_node_util.promisify)(import_node_child_process2.exec)(command,{...options,timeout:TASK_SECONDS*1e3,killSignal:"\
SIGKILL",windowsHide:!0});running.child.stdin?.end();let{stdout}=await running.catch(cause=>{throw new import_chunk_NVEYS3IQ.UserError(`the task command failed. It must exit 0, and print an id or noth\
ing. ${cause.message}`,{cause})});return stdout.trim().split(`
`)[0]?.trim()||void 0}0&&(module.exports={VERIFY_SCRIPT,activeTask,chooseChecks,escalate,logAt,recordIncident,runCommand,verifyScript});
