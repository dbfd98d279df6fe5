'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{heal:()=>heal});module.exports=__toCommonJS(stdin_exports);var import_chunk_75LT5N5F=require("./chunk-75LT5N5F.js"),import_chunk_GD2EHXHH=require("./chunk-GD2EHXHH.js"),
import_chunk_TTJ6UMM4=require("./chunk-TTJ6UMM4.js"),import_chunk_BUPVDVO7=require("./chunk-BUPVDVO7.js"),import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),import_chunk_KEEJSUII=require("./chunk-KEEJSUII.js"),
import_chunk_7H2C356G=require("./chunk-7H2C356G.js"),import_chunk_TYTOPRMH=require("./chunk-TYTOPRMH.js"),import_chunk_RE7MAWOK=require("./chunk-RE7MAWOK.js"),import_chunk_ZKAE56OU=require("./chunk-ZKAE56OU.js"),
import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_2DQJRDMS=require("./chunk-2DQJRDMS.js"),import_chunk_TN5CTIK5=require("./chunk-TN5CTIK5.js"),import_chunk_U6FE6NUE=require("./chunk-U6FE6NUE.js"),
import_chunk_3HFMFYM7=require("./chunk-3HFMFYM7.js"),import_chunk_CRFQGWD7=require("./chunk-CRFQGWD7.js"),import_chunk_KJCZTOO6=require("./chunk-KJCZTOO6.js"),import_chunk_DTLFHVCT=require("./chunk-DTLFHVCT.js"),
import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),
import_chunk_VBUOWPWH=require("./chunk-VBUOWPWH.js"),import_chunk_RY76ZYOL=require("./chunk-RY76ZYOL.js"),import_chunk_KMVP5RSF=require("./chunk-KMVP5RSF.js"),import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),
import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),
import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_2R74H7L3=require("./chunk-2R74H7L3.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),
import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),
import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),
import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),import_chunk_V7CJQEQQ=require("./chunk-V7CJQEQQ.js"),import_chunk_PWBT7JHJ=require("./chunk-PWBT7JHJ.js"),
import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_QVK7FDTJ=require("./chunk-QVK7FDTJ.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),
import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_os=require("node:os"),import_node_crypto=require("node:crypto"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),
import_node_fs2=__toESM(require("node:fs")),import_node_path2=require("node:path"),import_node_child_process=require("node:child_process"),import_node_fs3=__toESM(require("node:fs")),import_node_os2=require("node:os"),
import_node_path3=require("node:path"),SANDBOXED="- The attempts ran in a sandbox, with no network and no files outside the project. If the check needs either, pass `--no-sandbox`.";async function land(root,parent,id,state,confidence){
let attempt=state.attempts.at(-1),verified=attempt?.runs.targeted?.commit;if(!attempt||!verified)throw new Error("A healed failure has no verified commit.");let commit=await(0,import_chunk_75LT5N5F.commitTree)(
root,`${verified}^{tree}`,parent,(0,import_chunk_KEEJSUII.commitMessage)(attempt,confidence));return{branch:await newBranch(root,id,commit),commit}}async function newBranch(root,id,commit){let create=branch=>(0,import_chunk_75LT5N5F.setRef)(
root,`refs/heads/${branch}`,commit).then(()=>branch);try{return await create(`driftmend/heal/${id}`)}catch(error){if(!(error instanceof import_chunk_ZVYELJL7.GitError))throw error;return create(`drift\
mend-heal-${id}`)}}function takeCommand(root,branch,onUncommitted){if(!onUncommitted)return`git cherry-pick ${branch}`;let git=`git -C ${(0,import_chunk_DTLFHVCT.quoted)(root.replaceAll(import_node_path.sep,
"/"))}`;return`${git} diff-tree -p ${branch}~1 ${branch} | ${git} apply`}async function appendixOf({refs,notes,usedSandbox}){let lines=[...usedSandbox()?[SANDBOXED]:[],...[...refs].map(([ref,commit])=>`\
- ${(0,import_chunk_56ZOEMFZ.inlineCode)(commit.slice(0,12))} is kept as ${(0,import_chunk_56ZOEMFZ.inlineCode)(ref)}.`),...await Promise.all([...notes].map(async note=>`- ${(0,import_chunk_56ZOEMFZ.prose)(
await(0,import_chunk_TAO3UMAP.redact)(note))}`))];return lines.length>0?(0,import_chunk_56ZOEMFZ.paragraphs)("## On this machine",lines.join(`
`)):void 0}var CHECKS={test:"Running the new test without the fix; it must fail",targeted:"Running the check with the fix",suite:"Checking the broader suite",baseline:"Running the suite without the fi\
x, to compare"};function announcement(step){if(step.kind==="retry")return"That may be transient. Running it once more";if(step.kind==="diagnose")return`Attempt ${step.attempt} of 3: diagnosing`;if(step.
kind==="verify")return`  ${CHECKS[step.check]}`;if(step.kind!=="implement")return;let{path,line,cause}=step.hypothesis;return`  ${path}:${line}: ${cause}
  Writing the fix`}function newSetback(before,after){let last=after.attempts.length-1,why=after.attempts[last]?.setback?.why;return why&&!before.attempts[last]?.setback?`  Failed: ${why}`:void 0}async function drive(start,driver){
let{model,progress}=driver,{workspace}=driver;async function perform(step,state){if(step.kind==="retry"){let{run,log}=await driver.retry();return run.status==="red"&&(workspace={...workspace,log}),{kind:"\
retried",run}}if(step.kind==="verify")return{kind:"verified",attempt:step.attempt,check:step.check,run:await driver.verify(step,state)};if(step.kind!=="diagnose"&&step.kind!=="implement")throw new Error(
`A local run has no step "${step.kind}".`);let gaveUp=reason=>({kind:"gave-up",attempt:step.attempt,escalation:{kind:"no-model",reason}});if("unavailable"in model)return gaveUp(model.unavailable);try{
return await(0,import_chunk_KEEJSUII.think)(step,state,workspace,model,text=>progress(`  ${text}`))}catch(error){if(error instanceof import_chunk_IEROZO6Q.ModelFailure)return gaveUp(error.message);throw error}}
for(let state=start;;){let step=(0,import_chunk_VBUOWPWH.nextStep)(state);if(step.kind==="conclude")return{state,outcome:step.outcome};let news=step.kind==="diagnose"&&"unavailable"in model?void 0:announcement(
step);news&&progress(news);let next=(0,import_chunk_VBUOWPWH.advance)(state,await perform(step,state)),setback=newSetback(state,next);setback&&progress(setback),state=next}}var SECRET_NAME=/^(?:ANTHROPIC|CLAUDE)|SECRET|TOKEN(?!IZER)|PASSW|PASSPHRASE|CREDENTIAL|APIKEY|(?:^|_)(?:KEYS?|PASS|PAT|AUTH|DSN|COOKIE|SESSION|WEBHOOK|JWT)(?:_|$)|_PWD$/i,
HAS_LOGIN=/:\/\/[^\s:/@]{0,200}:[^\s/@]{1,500}@/,LEADS_BACK=/^(?:GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|CONFIG_(?:COUNT|VALUE_\d+))|(?:OLD)?PWD)$/;async function checkEnvironment(env,root,copy){
let kept={};for(let[name,value=""]of Object.entries(env))SECRET_NAME.test(name)||LEADS_BACK.test(name)||HAS_LOGIN.test(value)||name.toUpperCase()!=="PATH"&&await(0,import_chunk_TAO3UMAP.redact)(value)!==
value||(kept[name]=/^(?:HOME|USERPROFILE)$/.test(name)?value:(0,import_chunk_IRYUAMVU.relocated)(value,root,copy));return kept}function whyUnstarted({command},ending,logFile){if(ending.kind==="unstart\
ed")return ending.reason;if(ending.kind!=="failed"||import_node_fs2.default.statSync(logFile).size>1e3)return;let[program]=typeof command=="string"?command.trim().split(/\s/):command,output=import_node_fs2.default.
readFileSync(logFile,"utf8");return output.startsWith(`bwrap: execvp ${program}: Permission denied`)?`${program} is not executable`:output.startsWith(`bwrap: execvp ${program}:`)||ending.code===127&&output.
startsWith("/bin/sh:")&&output.includes(` ${program}: `)?`${program} was not found`:void 0}function createRunner(sandbox,{scratch,timeoutSeconds,signal}){let{root,copy}=sandbox,place=copy.isMounted?root:
copy.path,moved=text=>(0,import_chunk_IRYUAMVU.relocated)(text,root,place),runs=0;return async(check,commit,isSandboxed)=>{await copy.reset(commit);let[onDisk,cwd]=[(0,import_node_path2.join)(copy.path,
check.folder),(0,import_node_path2.join)(place,check.folder)];import_node_fs2.default.mkdirSync(onDisk,{recursive:!0});let logFile=(0,import_node_path2.join)(scratch.folder,`${++runs}.log`),command=typeof check.
command=="string"?moved(check.command):check.command.map(moved),wrap=isSandboxed?import_chunk_75LT5N5F.sandboxed:import_chunk_75LT5N5F.mounted,env={...sandbox.env,...scratch.mark,PWD:cwd},options={cwd:onDisk,
env,logFile,timeoutSeconds,signal,onStart:scratch.started},ending=await(0,import_chunk_KJCZTOO6.runCommand)(copy.isMounted?wrap(sandbox,command,cwd):command,options);scratch.ended();let log=(0,import_chunk_KJCZTOO6.logAt)(
logFile);if(ending.kind==="passed")return{log,run:{status:"green",commit}};let reason=whyUnstarted(check,ending,logFile);return reason?{log,run:{status:"not-run",reason,commit}}:{log,run:{status:"red",
failure:await(0,import_chunk_RY76ZYOL.triage)(log),commit}}}}var NO_SUITE="no broader suite is known; set heal.suite in .github/driftmend.yml",WITHOUT="To verify without it, pass --no-sandbox",WALLS=/EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|EROFS|network is unreachable|connection refused|read-only file system|name resolution|resolve host/i,
isSameFailure=(a,b)=>a.fingerprint===b.fingerprint||a.failedTests.length>0&&a.failedTests.toSorted().join(`
`)===b.failedTests.toSorted().join(`
`);function createVerifier(options){let{root,folder,commit:start,id,checks,run,sandboxFault,progress,warn:warn2}=options,refs=new Map,notes=new Set,sandboxed2=!sandboxFault,hasRun=!1,control,note=text=>{
notes.has(text)||warn2(text),notes.add(text)};async function runAt(check,commit){return sandboxFault?note(`Model-written code runs without a sandbox: ${sandboxFault}.`):hasRun||progress("Model-written\
 code runs under bubblewrap, with no network."),hasRun=!0,(await run(check,commit,sandboxed2)).run}async function targeted(commit,{failure,knownFlake}){let result=await runAt(checks.target,commit);if(!sandboxed2&&
result.status!=="green")return result;control??=runAt(checks.target,start);let before=await control,unproven=why=>({status:"not-run",commit,reason:sandboxed2?`in the sandbox, ${why}. ${WITHOUT}`:`${why}\
, so it may be flaky`});return result.status==="not-run"?unproven(result.reason):result.status==="green"?before.status==="green"&&!knownFlake?unproven("the check passes without the fix too"):result:before.
status!=="red"||isSameFailure(before.failure,failure)?result:before.failure.failedTests.filter(name=>!failure.failedTests.includes(name)).some(name=>result.failure.failedTests.includes(name))||isSameFailure(
before.failure,result.failure)?unproven(`the check fails in another way even without the fix (${result.failure.headline})`):(note(`Even without a fix, the check fails differently in the sandbox. ${WITHOUT}\
.`),result)}async function baseline(suite){let result=await runAt(suite,start);if(result.status!=="red"||!sandboxed2)return result;let{run:outside}=await run(suite,start,!1);return(outside.status!=="r\
ed"||!isSameFailure(outside.failure,result.failure))&&note(`The sandbox itself makes the broader suite fail, so it proves less. ${WITHOUT}.`),result}async function commitOf({attempt,check,fix},state){
let test=check==="test"?fix.test:void 0,ref=`refs/driftmend/heal/${id}/attempt-${attempt}${test?"-test":""}`,known=refs.get(ref);if(known)return known;let message=test?"test: add a test that fails":(0,import_chunk_KEEJSUII.commitMessage)(
{runs:{},...state.attempts.at(-1)}),commit=await(0,import_chunk_75LT5N5F.commitTree)(root,await(0,import_chunk_75LT5N5F.treeWith)(root,folder,start,(test??fix).files),start,message);return await(0,import_chunk_75LT5N5F.setRef)(
root,ref,commit),refs.set(ref,commit),commit}async function runFor(step,state){let{target,suite}=checks;if(step.check==="baseline")return baseline(suite??target);let commit=await commitOf(step,state);
return step.check==="targeted"?targeted(commit,state):step.check==="test"?runAt(suite??target,commit):suite?suite===target&&state.attempts.at(-1)?.runs.targeted||runAt(suite,commit):{status:"not-run",
reason:NO_SUITE}}return{verify:async(step,state)=>{let result=await runFor(step,state);return result.status==="red"&&WALLS.test(result.failure.excerpt)&&!WALLS.test(state.failure.excerpt)&&sandboxed2&&
note(`A run may have failed only because the sandbox has no network and writes only to the copy. ${WITHOUT}.`),result},refs,notes,note,usedSandbox:()=>sandboxed2&&hasRun}}var SEARCH_LIMIT=2e4,NAMED_FILES=3;
async function openRepository(cwd){let top=await(0,import_chunk_ROLGAZR7.topLevel)(cwd);if(top)return(0,import_chunk_W3QZZNES.openProject)(top);throw new import_chunk_NVEYS3IQ.UserError("heal puts its\
 fix on a branch, and this folder is not in a git repository. Run it in one, or run git init.")}async function isKnownFlake(root,{fingerprint},warn2){let{records,damaged}=await(0,import_chunk_KMVP5RSF.loadIncidents)(
(0,import_chunk_N7PCH4OF.localIncidents)(root));for(let fault of damaged)warn2(`Passed over .claude/${fault}`);return records.some(incident=>incident.outcome==="flaky"&&incident.fingerprint===fingerprint)}
var some=paths=>paths.slice(0,NAMED_FILES).join(", ")+(paths.length>NAMED_FILES?` and ${paths.length-NAMED_FILES} more`:"");function doubtAbout({tied},sandboxFault){if(tied.size!==0)return`The copy is\
 at another path than the project (${sandboxFault}), and the project's path is written in ${some([...tied].sort())}. The result may differ in the project: run the check there to be sure.`}async function healLocally(request){
let{scratch,signal,progress,warn:warn2}=request,{folder}=scratch,cwd=import_node_fs.default.realpathSync.native("."),[{root,config},user]=await Promise.all([openRepository(cwd),(0,import_chunk_2R74H7L3.loadUserConfig)(
process.env)]),settings=(0,import_chunk_2R74H7L3.projectSettings)(user,root,process.env),checks=(0,import_chunk_DTLFHVCT.chooseChecks)(root,cwd,request.words,settings,config.heal),check=await(0,import_chunk_TAO3UMAP.redact)(
checks.target.name),model=(0,import_chunk_BUPVDVO7.personalModel)({flag:request.model,user,config:{...config,maxCostUsd:config.heal.maxCostUsd}});progress(`Running ${check} in a scratch copy`);let{commit,
hasUncommitted,hidden}=await(0,import_chunk_75LT5N5F.commitWorkingTree)(root,folder),sandboxFault=request.sandbox?await(0,import_chunk_75LT5N5F.sandboxFaultHere)(root):"you passed --no-sandbox",copy=await(0,import_chunk_75LT5N5F.planCopy)(
root,folder,commit,!sandboxFault),sandbox={root,copy,env:await checkEnvironment(process.env,root,copy.isMounted?root:copy.path)},run=createRunner(sandbox,{scratch,signal,timeoutSeconds:request.timeout??
config.heal.timeoutSeconds}),first=await run(checks.target,commit,!1);if(first.run.status==="not-run")throw new import_chunk_NVEYS3IQ.UserError(`${first.run.reason}. Check the command and PATH.`);let doubt=doubtAbout(
copy,sandboxFault);if(first.run.status==="green")return doubt&&warn2(doubt),await(0,import_chunk_75LT5N5F.setRef)(root,(0,import_chunk_75LT5N5F.greenRef)(check),commit),{outcome:"green",check,attempts:[],
notes:doubt?[doubt]:[],doubt};let{failure}=first.run;progress(`It failed (${failure.class}): ${failure.headline}`);let id=`${new Date().toISOString().slice(0,10)}-${(0,import_node_crypto.randomBytes)(
3).toString("hex")}`,verifier=createVerifier({root,folder,commit,id,checks,run,progress,warn:warn2,sandboxFault});doubt&&verifier.note(doubt),hidden.length>0&&verifier.note(`Edits that you told git to\
 overlook count as uncommitted work, and are in heal's commits: ${some(hidden)}.`),copy.withheld.length>0&&verifier.note(`Not copied, since they may hold secrets: ${copy.withheld.join(", ")}.`);let{state,
outcome}=await drive((0,import_chunk_VBUOWPWH.startHeal)(failure,{knownFlake:await isKnownFlake(root,failure,warn2),mayRetry:!0}),{workspace:{check,config,snapshot:await(0,import_chunk_DETP2QNK.commitSnapshot)(
root,commit),log:first.log,sinceGreen:()=>(0,import_chunk_75LT5N5F.changeSinceGreen)(root,check,commit),searchLimit:SEARCH_LIMIT},model,retry:()=>run(checks.target,commit,!1),verify:verifier.verify,progress}),
fixed=outcome.kind==="healed"?state.attempts.at(-1)?.fix?.files:void 0,unjudged=(0,import_chunk_GD2EHXHH.unjudgedAmong)(fixed?.map(([path])=>path)??[]);unjudged.length>0&&verifier.note(`The guard cann\
ot read ${unjudged.join(", ")}. Review that part yourself.`);let usage="usage"in model?model.usage():void 0,common={check,failure:state.failure,attempts:state.attempts,notes:[...verifier.notes],doubt,
usage};if(outcome.kind==="escalated"){let{onEscalate}=settings,askTask=()=>(0,import_chunk_CRFQGWD7.activeTask)(settings.task,{cwd:root,env:process.env,signal}).catch(()=>{warn2("The `task` command fa\
iled, so the task id is empty. Check it in your Driftmend settings.")}),taskId=onEscalate&&(request.task??await askTask()),appendix=await appendixOf(verifier),{report,problems}=await(0,import_chunk_CRFQGWD7.escalate)(
root,state,{check,commit,taskId,onEscalate,appendix,signal});for(let problem of problems)warn2(problem);return{outcome:"escalated",reason:(0,import_chunk_KMVP5RSF.escalationLine)(state),report,...common,
notes:[...common.notes,...problems]}}if(await(0,import_chunk_CRFQGWD7.recordIncident)(root,state,check,commit).catch(error=>warn2(`The incident could not be recorded: ${error.message}`)),outcome.kind===
"healed"){let{confidence}=outcome,landed=await land(root,commit,id,state,confidence),take=takeCommand(root,landed.branch,hasUncommitted);return{outcome:"healed",confidence,...landed,onUncommitted:hasUncommitted,
take,...common}}return await(0,import_chunk_75LT5N5F.setRef)(root,(0,import_chunk_75LT5N5F.greenRef)(check),commit),{outcome:"flaky",...common}}var MARK="DRIFTMEND_SCRATCH",KILL_MARKED=`for file in $(\
printf '%s\\n' /proc/[0-9]*/environ | xargs grep -lszxF "${MARK}=$1"); do
  pid=\${file#/proc/}; kill -9 "\${pid%/environ}"
done`,WATCH=`while read -r line; do group=$line; done
[ -z "$group" ] || kill -9 "-$group"
${KILL_MARKED}
rm -rf "$1" || { sleep 1; chmod -R u+rwX "$1"; rm -rf "$1"; }`;function openScratch(){let folder=import_node_fs3.default.realpathSync.native(import_node_fs3.default.mkdtempSync((0,import_node_path3.join)(
(0,import_node_os2.tmpdir)(),"driftmend-heal-"))),options={cwd:"/",env:{PATH:`/usr/bin:/bin:${process.env.PATH}`}},watcher=process.platform==="win32"?void 0:(0,import_node_child_process.spawn)("/bin/s\
h",["-c",WATCH,"sh",folder],{...options,detached:!0,stdio:["pipe","ignore","ignore"]});watcher?.unref(),watcher?.stdin.on("error",()=>{});let isRunning=!1,ended=()=>{isRunning&&(isRunning=!1,watcher?.
stdin.write(`
`),process.platform==="linux"&&(0,import_node_child_process.spawnSync)("/bin/sh",["-c",KILL_MARKED,"sh",folder],options))};return{folder,mark:{[MARK]:folder},started(group){isRunning=!0,watcher?.stdin.
write(`${group}
`)},ended,close(){ended(),import_node_fs3.default.rmSync(folder,{recursive:!0,force:!0,maxRetries:5}),watcher?.kill()}}}var SIGNALS=["SIGINT","SIGTERM","SIGHUP"],warn=text=>console.error((0,import_chunk_TK37TV2P.printable)(
text));function healedLines(result){let{attempts,confidence,branch,take}=result,{fix,runs}=attempts.at(-1)??{},doubt=runs?.suite?.status==="not-run"?runs.suite.reason:"the broader suite fails, as it d\
id before";return[`${import_chunk_TK37TV2P.colors.green("Healed")} at attempt ${attempts.length}, with ${confidence} confidence${confidence==="high"?"":`: ${(0,import_chunk_TK37TV2P.printable)(doubt)}`}\
.`,"",(0,import_chunk_TK37TV2P.printable)((fix?.diff??"").replaceAll(`\r
`,`
`).trimEnd()),"",`The fix is the last commit on ${branch}. To take it:`,`  ${(0,import_chunk_TK37TV2P.printable)(take)}`]}function summary(result){let check=(0,import_chunk_TK37TV2P.printable)(result.
check);switch(result.outcome){case"green":return result.doubt?[`${import_chunk_TK37TV2P.colors.yellow("Unconfirmed")}: ${check} passes in a copy that may not behave like the project.`]:[`${import_chunk_TK37TV2P.colors.
green("Green")}: ${check} passes.`];case"flaky":return[`${import_chunk_TK37TV2P.colors.yellow("Flaky")}: ${check} failed, then passed on a re-run.`];case"healed":return healedLines(result);case"escala\
ted":return[`${import_chunk_TK37TV2P.colors.red("Escalated")}: ${(0,import_chunk_TK37TV2P.printable)(result.reason)}`,...result.report?[`See ${result.report}.`]:[]]}}function secondsIn(text){if(Number(
text)>0)return Number(text);throw new import_chunk_NVEYS3IQ.UserError(`--timeout is "${text}". Give a number of seconds above 0.`)}function removeScratch(scratch){try{scratch.close()}catch{warn(`The s\
cratch copy could not be removed. Delete ${scratch.folder} yourself.`)}}async function heal(words,{format,...options}){let timeout=options.timeout===void 0?void 0:secondsIn(options.timeout),scratch=openScratch(),
interruption=new AbortController;process.once("exit",()=>{interruption.abort(),removeScratch(scratch)});for(let name of SIGNALS)process.on(name,()=>process.exit(128+import_node_os.constants.signals[name]));
let request={...options,words,timeout,scratch,signal:interruption.signal,warn},result=await(0,import_chunk_TTJ6UMM4.withProgress)(progress=>healLocally({...request,progress}),{keep:!0}),{usage}=result;
return usage?.calls&&warn(`${(0,import_chunk_53FQUCOZ.plural)(usage.calls,"model call")}, $${usage.costUsd.toFixed(2)}`),format==="json"?(0,import_chunk_TK37TV2P.printJson)(result):console.log(summary(
result).join(`
`)),result.outcome==="escalated"?1:0}0&&(module.exports={heal});
