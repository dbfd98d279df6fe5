'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{doctor:()=>doctor});module.exports=__toCommonJS(stdin_exports);var import_chunk_OBJFKOOS=require("./chunk-OBJFKOOS.js"),import_chunk_S7OHWEFE=require("./chunk-S7OHWEFE.js"),
import_chunk_EA4D224A=require("./chunk-EA4D224A.js"),import_chunk_IIZJ4NEM=require("./chunk-IIZJ4NEM.js"),import_chunk_75LT5N5F=require("./chunk-75LT5N5F.js"),import_chunk_KJICUDGY=require("./chunk-KJICUDGY.js"),
import_chunk_BUPVDVO7=require("./chunk-BUPVDVO7.js"),import_chunk_BETKVODH=require("./chunk-BETKVODH.js"),import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),import_chunk_6EKD4HDA=require("./chunk-6EKD4HDA.js"),
import_chunk_S64VWSUU=require("./chunk-S64VWSUU.js"),import_chunk_RE7MAWOK=require("./chunk-RE7MAWOK.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_QI7LSBXX=require("./chunk-QI7LSBXX.js"),
import_chunk_ZCKRBIBW=require("./chunk-ZCKRBIBW.js"),import_chunk_BYXBJQAS=require("./chunk-BYXBJQAS.js"),import_chunk_KJCZTOO6=require("./chunk-KJCZTOO6.js"),import_chunk_DTLFHVCT=require("./chunk-DTLFHVCT.js"),
import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),
import_chunk_KMVP5RSF=require("./chunk-KMVP5RSF.js"),import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),
import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_2R74H7L3=require("./chunk-2R74H7L3.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),
import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),
import_chunk_V7CJQEQQ=require("./chunk-V7CJQEQQ.js"),import_chunk_PWBT7JHJ=require("./chunk-PWBT7JHJ.js"),import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),
import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_QVK7FDTJ=require("./chunk-QVK7FDTJ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),
import_node_fs2=__toESM(require("node:fs")),import_node_fs3=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_child_process=require("node:child_process"),import_node_fs4=__toESM(require("node:fs")),
import_node_os=require("node:os"),import_node_path2=require("node:path"),import_node_fs5=__toESM(require("node:fs")),import_node_path3=require("node:path"),import_node_fs6=__toESM(require("node:fs")),
import_node_path4=require("node:path"),problem=message=>({level:"problem",message}),note=message=>({level:"note",message});function asProblem(error){if(error instanceof import_chunk_NVEYS3IQ.UserError)
return problem(error.message);if(error instanceof Error&&"syscall"in error)return problem(`${error.message}. Check that path and its permissions.`);throw error}function configurationRemarks({root,user,
hook}){let{env}=process,own=(0,import_chunk_2R74H7L3.userConfigPath)(env),schedule=(0,import_chunk_OBJFKOOS.brokenSchedule)(root,hook);return[...(0,import_chunk_W3QZZNES.misnamedAt)(root).map(path=>problem(
(0,import_chunk_YFHJQOZZ.misnamedText)(path))),...(0,import_chunk_KJICUDGY.outsideReferences)(user,root,env).flatMap(file=>"fault"in file?problem(`The reference ${file.path} ${file.fault}. Correct \`re\
ferences\` in ${own}.`):[]),...Object.keys(user.projects).filter(folder=>!import_node_fs2.default.existsSync((0,import_chunk_2R74H7L3.resolveUserPath)(folder,root,env))).map(folder=>note(`${own} has s\
ettings for ${folder}, which does not exist. If it has moved, correct the path.`)),...schedule?[problem(`${schedule} runs a Driftmend that is gone. Run \`driftmend init --schedule\` again.`)]:[]]}var OTHER_CI={
".gitlab-ci.yml":"GitLab CI",".circleci":"CircleCI",Jenkinsfile:"Jenkins",".buildkite":"Buildkite",".travis.yml":"Travis CI","azure-pipelines.yml":"Azure Pipelines","bitbucket-pipelines.yml":"Bitbucke\
t Pipelines",".drone.yml":"Drone",".woodpecker.yml":"Woodpecker",".cirrus.yml":"Cirrus CI","appveyor.yml":"AppVeyor","cloudbuild.yaml":"Cloud Build","buildspec.yml":"CodeBuild",".teamcity":"TeamCity"};
function otherCiRemarks({root}){let found=Object.entries(OTHER_CI).flatMap(([path,name])=>import_node_fs3.default.existsSync((0,import_node_path.join)(root,path))?[name]:[]);return found.length===0?[]:
[note(`Not covered: ${found.join(", ")}. The App heals GitHub Actions only. For a failure there, run \`driftmend heal -- COMMAND\`.`)]}var claudeFolder=()=>process.env.CLAUDE_CONFIG_DIR||(0,import_node_path3.join)(
(0,import_chunk_2R74H7L3.homeFolder)(process.env),".claude");function readJson(file){let text=import_node_fs5.default.statSync(file,{throwIfNoEntry:!1})?.isFile()?import_node_fs5.default.readFileSync(
file,"utf8"):"";return(0,import_chunk_KV3F76RA.withoutBom)(text).trim()===""?[]:((0,import_chunk_EA4D224A.assertJson)(text,file),[{file,text}])}var settingsFiles=root=>[(0,import_node_path3.join)(root,
import_chunk_OBJFKOOS.SETTINGS_PATH),(0,import_node_path3.join)(root,".claude","settings.json"),(0,import_node_path3.join)(claudeFolder(),"settings.json")].flatMap(readJson);function switchedOnIn(files,...path){
let deciding=files.find(({text})=>(0,import_chunk_EA4D224A.nodeAt)(text,path));return deciding&&(0,import_chunk_EA4D224A.nodeAt)(deciding.text,path)?.value===!0?deciding.file:void 0}var enabledPlugin=files=>files.
flatMap(({text})=>(0,import_chunk_EA4D224A.nodeAt)(text,["enabledPlugins"])?.children??[]).map(({children})=>String(children?.[0]?.value)).find(name=>name.startsWith("driftmend@")&&switchedOnIn(files,
"enabledPlugins",name)),installation=(0,import_chunk_QVK7FDTJ.object)({installPath:(0,import_chunk_QVK7FDTJ.string)(),projectPath:(0,import_chunk_QVK7FDTJ.string)().optional()});function pluginHooks(name,root){
let[list]=readJson((0,import_node_path3.join)(claudeFolder(),"plugins","installed_plugins.json")),listed=list&&[JSON.parse((0,import_chunk_KV3F76RA.withoutBom)(list.text))?.plugins?.[name]].flat(),found=(0,import_chunk_QVK7FDTJ.array)(
installation).safeParse(listed).data?.find(({projectPath=root})=>projectPath===root),[hooks]=found?readJson((0,import_node_path3.join)(found.installPath,"hooks","hooks.json")):[];if(!found||!hooks)return;
let folder=JSON.stringify(found.installPath).slice(1,-1);return{...hooks,text:hooks.text.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g,()=>folder)}}var TRIAL_MS=2e4;function isSafeToRun({root,hook},{program,script}){
let isOutside=file=>(0,import_node_path2.isAbsolute)(file)&&!(0,import_chunk_IRYUAMVU.holds)(root,file)&&!(0,import_chunk_IRYUAMVU.holds)(root,import_node_fs4.default.realpathSync.native(file));return(program===
"node"||/^node(?:\.exe)?$/.test((0,import_node_path2.basename)(program))&&import_node_fs4.default.existsSync(program)&&isOutside(program))&&(script===hook||(0,import_node_path2.basename)(script)==="ho\
ok.js"&&isOutside(script))}function trialFault({program,script}){let cwd=import_node_fs4.default.mkdtempSync((0,import_node_path2.join)((0,import_node_os.tmpdir)(),"driftmend-doctor-"));try{let{error,
status,stderr}=(0,import_node_child_process.spawnSync)(program,[script],{cwd,env:{...process.env,CLAUDE_PROJECT_DIR:cwd},input:JSON.stringify({hook_event_name:"SessionStart",cwd}),encoding:"utf8",timeout:TRIAL_MS,
windowsHide:!0});if(error)return"code"in error&&error.code==="ENOENT"?`${program} is not on PATH`:error.message;let said=/^(?:driftmend: |\w*Error\b).*/m.exec(stderr)?.[0];return status===0&&!said?void 0:
(0,import_chunk_56ZOEMFZ.clip)(said??`it exited with ${status}`,200)}finally{import_node_fs4.default.rmSync(cwd,{recursive:!0,force:!0})}}function commandRemarks(patient,command,file,remedy){let{script}=command,
hooks=`The hooks in ${file} run ${script}`;if((0,import_node_path2.isAbsolute)(script)&&!import_node_fs4.default.existsSync(script))return[problem(`${hooks}, which is gone. ${remedy}`)];if(!isSafeToRun(
patient,command))return[note(`${hooks}. That was not tried, since it may be the project's code. If you trust it, use its own doctor.`)];let fault=trialFault(command);return fault?[problem(`${hooks}, w\
hich fails: ${fault}. Mend that, or install Driftmend again. ${remedy}`)]:(0,import_chunk_OBJFKOOS.isInNpxCache)(script)?[note(`${hooks}, which npm may clear away. ${remedy}`)]:[]}function hookRemarks(patient){
let{root,user}=patient,settings=(0,import_chunk_2R74H7L3.projectSettings)(user,root,process.env),files=settingsFiles(root),name=enabledPlugin(files),plugin=name===void 0?void 0:pluginHooks(name,root),
sources=plugin?[...files,plugin]:files,events=["PreToolUse","SessionStart",...settings.stopHook?["Stop"]:[]],commandsIn=({text})=>[...new Map(events.flatMap(event=>(0,import_chunk_OBJFKOOS.hookCommands)(
text,event)).map(one=>[JSON.stringify(one),one])).values()],remedyFor=source=>source===plugin?`Run \`/plugin install ${name}\` in Claude Code.`:"Run `driftmend init` again.",remarks=sources.flatMap(source=>commandsIn(
source).flatMap(command=>commandRemarks(patient,command,source.file,remedyFor(source)))),missing=events.filter(event=>sources.every(({text})=>(0,import_chunk_OBJFKOOS.hookCommands)(text,event).length===
0));if(missing.length>0){let remedy=name&&!plugin?`The plugin is enabled, but its files were not found. Run \`/plugin install ${name}\` in Claude Code.`:"Run `driftmend init`, or install the plugin. I\
f you do not use Claude Code, pass --no-hooks.";remarks.push(problem(`No hook is set for ${missing.join(" or ")}. ${remedy}`))}else files.some(({text})=>(0,import_chunk_OBJFKOOS.hasAskRules)(text))||remarks.
push(note("Claude Code may apply or reject a proposal without asking you. `driftmend init --no-hooks` adds the rules."));let disabling=switchedOnIn(files,"disableAllHooks");disabling&&remarks.push(problem(
`${disabling} switches every hook off. Remove \`disableAllHooks\`.`));let gap=settings.stopHook&&(0,import_chunk_OBJFKOOS.stopCheckGap)(root,settings);return gap?[...remarks,problem(gap)]:remarks}async function historyRemarks({
root,inGit}){if(!inGit)return[note("This is not a git repository, so moves are not followed and heal cannot run. Run `git init`.")];let missing=await(0,import_chunk_IIZJ4NEM.missingHistory)(root);return missing?
[note((0,import_chunk_IIZJ4NEM.historyGap)(missing))]:[]}async function sandboxRemarks({root}){let fault=await(0,import_chunk_75LT5N5F.sandboxFaultHere)(root);if(!fault)return[];let remedy=process.platform===
"linux"?"Install bubblewrap and allow user namespaces":"Use a container";return[note(`heal would run model-written code with your rights: ${fault}. ${remedy} to confine it.`)]}async function modelRemarks({
user,config},isOnline){let id=user.model??config.model,gap=(0,import_chunk_OBJFKOOS.modelGap)({user,config});if(!gap){let fault=isOnline&&await(0,import_chunk_RE7MAWOK.signInFault)({id,env:process.env});
return fault?[problem(`${id} cannot be used: ${await(0,import_chunk_TAO3UMAP.redact)(fault)}.`)]:[]}return[user.model!==void 0&&id!=="off"?problem(`${gap} If that is meant, run \`driftmend init --model\
 off\`.`):note(gap)]}var RECORD_FOLDERS=["drift/queue","drift/captures","drift/events","memory/incidents"];async function recordRemarks({root}){let[entries,repairs,events,incidents]=await Promise.all(
[(0,import_chunk_BETKVODH.loadEntries)(root),(0,import_chunk_QI7LSBXX.readRepairs)(root,(0,import_chunk_2R74H7L3.homeFolder)(process.env)),(0,import_chunk_4Z7D3W2Q.loadEvents)((0,import_chunk_N7PCH4OF.localRecords)(
root)),(0,import_chunk_KMVP5RSF.loadIncidents)((0,import_chunk_N7PCH4OF.localIncidents)(root))]),inRecords=[...events.damaged,...incidents.damaged].map(message=>`.claude/${message}`),links=new Set(RECORD_FOLDERS.
flatMap(folder=>(0,import_chunk_ICZKMCN7.linkOnTheWay)(root,folder)??[])),{waiting,failure}=(0,import_chunk_ZCKRBIBW.captureBacklog)(root),stuck=`${(0,import_chunk_53FQUCOZ.plural)(waiting,"edit")} co\
uld not be diagnosed yet: ${failure?.replace(/\.$/,"")}. \`driftmend queue\` tries again.`;return[...[...entries.damaged,...repairs.damaged,...inRecords].map(message=>problem(`Skipped until it can be \
read: ${message}`)),...[...links].map(link=>problem(`${link} is a symlink, so no record is kept there. Replace it with a folder.`)),...failure?[problem(stuck)]:[]]}var import_yaml=(0,import_chunk_4XZXLCKI.__toESM)(
(0,import_chunk_TVZXADZS.require_dist)(),1),action_default=`name: Driftmend
description: Reviews pull requests for drift in CLAUDE.md, AGENTS.md, rules and skills, and suggests the fix.
branding:
  icon: compass
  color: blue
inputs:
  mode:
    description: What to do. \`review\` reviews the pull request; \`audit\` measures the default branch and offers a repair.
    default: review
  github-token:
    description: "Reads the repository and posts the review. Needs \`contents: read\` and \`pull-requests: write\`; an audit also \`contents: write\` and \`issues: write\`."
    default: \${{ github.token }}
  anthropic-api-key:
    description: Switches on the semantic check and the audit's section moves. Without it, ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN or keyless sign-in, only the rules run.
  model:
    description: A model id, or \`off\`. Overrides \`model\` in .github/driftmend.yml.
  fail-on:
    description: The verdict that fails the step. \`never\`, \`hard\`, or \`soft\` for any finding. In an audit, a metric over its threshold or an alarm is \`hard\`.
    default: never
  discord-webhook:
    description: A Discord webhook's address, which is told the result of an audit.
  slack-webhook:
    description: A Slack webhook's address, which is told the result of an audit.
outputs:
  verdict:
    description: "\`none\`, \`soft\` or \`hard\`. Empty when nothing was checked."
  findings:
    description: The number of hard and soft findings.
  hard:
    description: The number of hard findings.
  soft:
    description: The number of soft findings.
  semantic:
    description: Whether the model looked. \`ran\`, \`skipped\` or \`failed\`.
  cost:
    description: What this run spent on the model, in US dollars.
  metrics:
    description: An audit's metrics as JSON, before any repair. \`null\` is not measured.
  pull-request:
    description: The address of the audit's open pull request, if there is one.
  issue:
    description: The address of the audit's open issue, if there is one.
runs:
  using: node24
  main: dist/action.js
`,withValues=map=>Object.fromEntries(Object.entries(map).filter(([,value])=>value!==null));function actionSteps(path,text){let workflow=(0,import_chunk_S64VWSUU.parseWorkflow)(text,path);return workflow.
jobs.flatMap(job=>job.steps.filter(({uses})=>(0,import_chunk_OBJFKOOS.runsDriftmend)(`uses: ${uses}`)).map(step=>({path,triggers:workflow.on,permissions:job.permissions??workflow.permissions,inputs:withValues(
step.with),env:withValues({...workflow.env,...job.env,...step.env})})))}var SECRETS=["anthropic-api-key","ANTHROPIC_API_KEY","ANTHROPIC_AUTH_TOKEN"],DEFAULT_PULL_TYPES=["opened","synchronize","reopene\
d"],isAudit=({inputs})=>String(inputs.mode).toLowerCase()==="audit",quoted=names=>names.map(name=>`\`${name}\``).join(", ");function reviewTriggerRemarks({path,triggers},{ledger}){let pull=triggers.pull_request??
triggers.pull_request_target;if(!pull)return[problem(`${path} does not run for pull requests. Add \`pull_request\` under \`on\`.`)];let{types=DEFAULT_PULL_TYPES}=pull,unheard=["opened","synchronize",...ledger?
["closed"]:[]].filter(type=>!types.includes(type)),comments=["issue_comment","pull_request_review_comment"].filter(event=>!triggers[event]);return[unheard.length>0&&problem(`${path} misses some pull r\
equest events. Add ${quoted(unheard)} to \`types\`.`),("paths"in pull||"paths-ignore"in pull)&&note(`${path} runs only for some paths, though moving any file can break a document. Remove the filter.`),
comments.length>0&&note(`${path} answers /driftmend commands only at the next push. Add ${quoted(comments)} under \`on\`.`)].filter(remark=>remark!==!1)}function triggerRemarks(step,config){let{path,triggers}=step;
return isAudit(step)?triggers.schedule?[]:[problem(`${path} never audits by itself. Add \`schedule\` under \`on\`.`)]:reviewTriggerRemarks(step,config)}function neededPermissions(step,{ledger,audit}){
let forToken=isAudit(step)?{contents:"write",...audit.deliver==="action"&&{"pull-requests":"write",issues:"write"}}:{contents:ledger?"write":"read","pull-requests":"write"},hasOwnToken=!/github\.token|secrets\.GITHUB_TOKEN/i.
test(String(step.inputs["github-token"]??"github.token"));return Object.entries({...!hasOwnToken&&forToken,..."ANTHROPIC_FEDERATION_RULE_ID"in step.env&&{"id-token":"write"}})}function permissionRemarks(step,config){
let{path,permissions}=step,granted=scope=>typeof permissions=="string"?permissions.replace("-all",""):permissions?.[scope],lacking=neededPermissions(step,config).filter(([scope,level])=>![level,"write"].
includes(granted(scope)??"")),mustRerun=!isAudit(step)&&(step.inputs["fail-on"]??"never")!=="never"&&granted("actions")!=="write";if(lacking.length===0)return mustRerun?[note(`${path} stays red after \
/driftmend reject. Add \`actions: write\` under \`permissions\`.`)]:[];let remedy=`Add ${quoted(lacking.map(pair=>pair.join(": ")))} under \`permissions\`.`;return[permissions===void 0&&lacking.every(
([scope])=>scope!=="id-token")?note(`${path} relies on the repository's default permissions, which may be read-only. ${remedy}`):problem(`${path} lacks permissions. ${remedy}`)]}function inputRemarks({
path,inputs,env},config){let given={...env,...inputs},known=Object.keys((0,import_yaml.parse)(action_default).inputs),unknown=Object.keys(inputs).filter(name=>!known.includes(name.toLowerCase())),hasRule="\
ANTHROPIC_FEDERATION_RULE_ID"in env,hasModel=hasRule||SECRETS.some(name=>given[name]);return[...SECRETS.filter(name=>given[name]&&!String(given[name]).includes("${{")).map(name=>problem(`${path} spell\
s out \`${name}\`. Revoke that key, and keep the next in a repository secret.`)),hasRule&&!env.ANTHROPIC_ORGANIZATION_ID&&problem(`${path} cannot sign in without a key. Set \`ANTHROPIC_ORGANIZATION_ID\`\
 too.`),unknown.length>0&&note(`${path} has inputs that this version does not know: ${quoted(unknown)}. Check their spelling.`),!hasModel&&(inputs.model??config.model)!=="off"&&note(`${path} passes no\
 key, so only the rules run. Set the input \`anthropic-api-key\`, or sign in without a key.`)].filter(remark=>remark!==!1)}function workflowsUsingUs(root){let isOurs=import_node_fs6.default.existsSync(
(0,import_node_path4.join)(root,"driftmend.schema.json"))&&import_node_fs6.default.existsSync((0,import_node_path4.join)(root,"action.yml"));return(0,import_chunk_OBJFKOOS.workflowsIn)(root).map(([path,
text])=>[path,isOurs?text.replace(/uses: \.\/$/gm,"uses: own/driftmend@v0"):text]).filter(([,text])=>(0,import_chunk_OBJFKOOS.runsDriftmend)(text))}async function workflowRemarks({root,inGit,config}){
if(!inGit)return[];let tracked=(0,import_chunk_ZVYELJL7.fields)(await(0,import_chunk_ZVYELJL7.git)(root,["ls-files","-z","--",".github/workflows"])),remarks=[],steps=[];for(let[path,text]of workflowsUsingUs(
root))try{steps.push(...actionSteps(path,text))}catch(error){remarks.push(asProblem(error))}remarks.length===0&&(steps.every(isAudit)&&remarks.push(problem("No workflow reviews pull requests. Run `dri\
ftmend init`, or pass --no-workflow if none is meant to.")),steps.some(isAudit)||remarks.push(note("No workflow audits the repository. `driftmend init` writes one.")));for(let step of steps)tracked.includes(
step.path)||remarks.push(note(`git does not track ${step.path} yet. Commit and push it.`)),step.triggers.workflow_call?remarks.push(note(`The callers of ${step.path} set its triggers and permissions, \
and were not checked.`)):remarks.push(...triggerRemarks(step,config),...permissionRemarks(step,config)),remarks.push(...inputRemarks(step,config));return remarks}async function checkUp(root,options){let unreadable=[],
instead=value=>error=>(unreadable.push(asProblem(error)),value),{config}=await(0,import_chunk_W3QZZNES.openProject)(root).catch(instead({config:import_chunk_HAONOCFU.DEFAULT_CONFIG})),user=await(0,import_chunk_2R74H7L3.loadUserConfig)(
process.env).catch(instead({projects:{}})),patient={root,inGit:(0,import_chunk_ROLGAZR7.hasGit)(root),config,user,hook:(0,import_chunk_OBJFKOOS.installedHook)(root)},isOnline=options.online===!0&&!["o\
ff","claude-cli"].includes(user.model??config.model),examinations={configuration:()=>[...new Map([...unreadable,...configurationRemarks(patient)].map(remark=>[remark.message,remark])).values()],model:()=>modelRemarks(
patient,isOnline),...options.hooks&&{hooks:hookRemarks},...options.workflow&&{workflows:workflowRemarks,ci:otherCiRemarks},history:historyRemarks,records:recordRemarks,sandbox:sandboxRemarks},remarksOn=async examine=>examine(
patient),remarks=await Promise.all(Object.entries(examinations).map(async([topic,examine])=>(await remarksOn(examine).catch(error=>[asProblem(error)])).map(remark=>({topic,...remark})))).then(lists=>lists.
flat()),ok=remarks.every(({level})=>level==="note"),unchecked=[...isOnline?[]:["whether the model accepts the sign-in (--online asks the API)"],"GitHub's secrets, settings and App"];return{root,ok,checked:Object.
keys(examinations),remarks,unchecked}}function checkupText({checked,remarks,unchecked}){let problems=remarks.filter(({level})=>level==="problem"),fine=checked.filter(name=>remarks.every(({topic})=>topic!==
name)),rows=[...problems,...remarks.filter(({level})=>level==="note")].map(({level,topic,message})=>`${(level==="problem"?import_chunk_TK37TV2P.colors.red:import_chunk_TK37TV2P.colors.yellow)(level)} \
 ${import_chunk_TK37TV2P.colors.dim(topic)}
${(0,import_chunk_TK37TV2P.printable)(message).replace(/^/gm,"    ")}
`),verdict=problems.length>0?import_chunk_TK37TV2P.colors.red(`${(0,import_chunk_53FQUCOZ.plural)(problems.length,"problem")}.`):import_chunk_TK37TV2P.colors.green("No problem.");return[...rows,fine.length>
0?`${verdict} Fine: ${fine.join(", ")}.`:verdict,import_chunk_TK37TV2P.colors.dim(`Not checked: ${unchecked.join("; ")}.`)].join(`
`)}async function doctor(dir,options){if(!import_node_fs.default.statSync(dir,{throwIfNoEntry:!1})?.isDirectory())throw new import_chunk_NVEYS3IQ.UserError(`${dir} is not a folder. Name a project's fo\
lder.`);let root=await(0,import_chunk_SUIY5D6K.rootAround)(dir);await(0,import_chunk_ROLGAZR7.stopIfRefused)(root);let checkup=await checkUp(root,options);return options.format==="json"?(0,import_chunk_TK37TV2P.printJson)(
checkup):console.log(checkupText(checkup)),checkup.ok?0:1}0&&(module.exports={doctor});
