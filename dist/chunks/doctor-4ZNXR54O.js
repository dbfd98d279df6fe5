'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{doctor:()=>doctor});module.exports=__toCommonJS(stdin_exports);var import_chunk_IETH5HI6=require("./chunk-IETH5HI6.js"),import_chunk_HDN4RB73=require("./chunk-HDN4RB73.js"),
import_chunk_CYWNCDOD=require("./chunk-CYWNCDOD.js"),import_chunk_KZDUIYHS=require("./chunk-KZDUIYHS.js"),import_chunk_FHJDCLHY=require("./chunk-FHJDCLHY.js"),import_chunk_NBNGJFAA=require("./chunk-NBNGJFAA.js"),
import_chunk_6MY5GE2Z=require("./chunk-6MY5GE2Z.js"),import_chunk_4YA5V2DF=require("./chunk-4YA5V2DF.js"),import_chunk_LRSF6AR4=require("./chunk-LRSF6AR4.js"),import_chunk_6EKD4HDA=require("./chunk-6EKD4HDA.js"),
import_chunk_VON3TY2L=require("./chunk-VON3TY2L.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_24ITP7BV=require("./chunk-24ITP7BV.js"),import_chunk_EJAWYMPB=require("./chunk-EJAWYMPB.js"),
import_chunk_BYXBJQAS=require("./chunk-BYXBJQAS.js"),import_chunk_5MVPXPA5=require("./chunk-5MVPXPA5.js"),import_chunk_C273FGI6=require("./chunk-C273FGI6.js"),import_chunk_U7LA2LXG=require("./chunk-U7LA2LXG.js"),
import_chunk_PA2AS4GG=require("./chunk-PA2AS4GG.js"),import_chunk_KK426UYH=require("./chunk-KK426UYH.js"),import_chunk_JGXJNLQ7=require("./chunk-JGXJNLQ7.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),
import_chunk_GVTSDD6W=require("./chunk-GVTSDD6W.js"),import_chunk_YPCDVPR4=require("./chunk-YPCDVPR4.js"),import_chunk_EFU6HNW4=require("./chunk-EFU6HNW4.js"),import_chunk_BVEDBBMA=require("./chunk-BVEDBBMA.js"),
import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_L6XIIPU4=require("./chunk-L6XIIPU4.js"),import_chunk_PHVIUVB6=require("./chunk-PHVIUVB6.js"),
import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_DST6Z2AP=require("./chunk-DST6Z2AP.js"),import_chunk_GC27W35B=require("./chunk-GC27W35B.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),
import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_MI2I4OBD=require("./chunk-MI2I4OBD.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),import_chunk_N4JAOTTZ=require("./chunk-N4JAOTTZ.js"),
import_chunk_DC74ROCM=require("./chunk-DC74ROCM.js"),import_chunk_E66YD3QK=require("./chunk-E66YD3QK.js"),import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_434YN4BL=require("./chunk-434YN4BL.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),
import_chunk_IPDK22AV=require("./chunk-IPDK22AV.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),import_node_fs2=__toESM(require("node:fs")),import_node_path=require("node:path"),
import_node_fs3=__toESM(require("node:fs")),import_node_path2=require("node:path"),import_node_child_process=require("node:child_process"),import_node_fs4=__toESM(require("node:fs")),import_node_os=require("node:os"),
import_node_path3=require("node:path"),import_node_fs5=__toESM(require("node:fs")),import_node_path4=require("node:path"),import_node_fs6=__toESM(require("node:fs")),import_node_path5=require("node:path"),
problem=message=>({level:"problem",message}),note=message=>({level:"note",message});function asProblem(error){if(error instanceof import_chunk_NVEYS3IQ.UserError)return problem(error.message);if(error instanceof
Error&&"syscall"in error)return problem(`${error.message}. Check that path and its permissions.`);throw error}var MISNAMED=[".github/driftmend.yaml","driftmend.yml",".driftmend.yml"];function configurationRemarks({
root,user,hook}){let{env}=process,own=(0,import_chunk_DST6Z2AP.userConfigPath)(env),schedule=(0,import_chunk_IETH5HI6.brokenSchedule)(root,hook);return[...MISNAMED.filter(path=>import_node_fs2.default.
existsSync((0,import_node_path.join)(root,path))).map(path=>problem(`${path} is never read. Name it ${import_chunk_HAONOCFU.CONFIG_PATH}.`)),...(0,import_chunk_NBNGJFAA.outsideReferences)(user,root,env).
flatMap(file=>"fault"in file?problem(`The reference ${file.path} ${file.fault}. Correct \`references\` in ${own}.`):[]),...Object.keys(user.projects).filter(folder=>!import_node_fs2.default.existsSync(
(0,import_chunk_DST6Z2AP.resolveUserPath)(folder,root,env))).map(folder=>note(`${own} has settings for ${folder}, which does not exist. If it has moved, correct the path.`)),...schedule?[problem(`${schedule}\
 runs a Driftmend that is gone. Run \`driftmend init --schedule\` again.`)]:[]]}var OTHER_CI={".gitlab-ci.yml":"GitLab CI",".circleci":"CircleCI",Jenkinsfile:"Jenkins",".buildkite":"Buildkite",".travi\
s.yml":"Travis CI","azure-pipelines.yml":"Azure Pipelines","bitbucket-pipelines.yml":"Bitbucket Pipelines",".drone.yml":"Drone",".woodpecker.yml":"Woodpecker",".cirrus.yml":"Cirrus CI","appveyor.yml":"\
AppVeyor","cloudbuild.yaml":"Cloud Build","buildspec.yml":"CodeBuild",".teamcity":"TeamCity"};function otherCiRemarks({root}){let found=Object.entries(OTHER_CI).flatMap(([path,name])=>import_node_fs3.default.
existsSync((0,import_node_path2.join)(root,path))?[name]:[]);return found.length===0?[]:[note(`Not covered: ${found.join(", ")}. The App heals GitHub Actions only. For a failure there, run \`driftmend \
heal -- COMMAND\`.`)]}var claudeFolder=()=>process.env.CLAUDE_CONFIG_DIR||(0,import_node_path4.join)((0,import_chunk_DST6Z2AP.homeFolder)(process.env),".claude");function readJson(file){let text=import_node_fs5.default.
statSync(file,{throwIfNoEntry:!1})?.isFile()?import_node_fs5.default.readFileSync(file,"utf8"):"";return(0,import_chunk_YGW36SWL.withoutBom)(text).trim()===""?[]:((0,import_chunk_CYWNCDOD.assertJson)(
text,file),[{file,text}])}var settingsFiles=root=>[(0,import_node_path4.join)(root,import_chunk_IETH5HI6.SETTINGS_PATH),(0,import_node_path4.join)(root,".claude","settings.json"),(0,import_node_path4.join)(
claudeFolder(),"settings.json")].flatMap(readJson);function switchedOnIn(files,...path){let deciding=files.find(({text})=>(0,import_chunk_CYWNCDOD.nodeAt)(text,path));return deciding&&(0,import_chunk_CYWNCDOD.nodeAt)(
deciding.text,path)?.value===!0?deciding.file:void 0}var enabledPlugin=files=>files.flatMap(({text})=>(0,import_chunk_CYWNCDOD.nodeAt)(text,["enabledPlugins"])?.children??[]).map(({children})=>String(
children?.[0]?.value)).find(name=>name.startsWith("driftmend@")&&switchedOnIn(files,"enabledPlugins",name)),installation=(0,import_chunk_434YN4BL.object)({installPath:(0,import_chunk_434YN4BL.string)(),
projectPath:(0,import_chunk_434YN4BL.string)().optional()});function pluginHooks(name,root){let[list2]=readJson((0,import_node_path4.join)(claudeFolder(),"plugins","installed_plugins.json")),listed=list2&&
[JSON.parse((0,import_chunk_YGW36SWL.withoutBom)(list2.text))?.plugins?.[name]].flat(),found=(0,import_chunk_434YN4BL.array)(installation).safeParse(listed).data?.find(({projectPath=root})=>projectPath===
root),[hooks]=found?readJson((0,import_node_path4.join)(found.installPath,"hooks","hooks.json")):[];if(!found||!hooks)return;let folder=JSON.stringify(found.installPath).slice(1,-1);return{...hooks,text:hooks.
text.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g,()=>folder)}}var TRIAL_MS=2e4;function isSafeToRun({root,hook},{program,script}){let isOutside=file=>(0,import_node_path3.isAbsolute)(file)&&!(0,import_chunk_IRYUAMVU.holds)(
root,file)&&!(0,import_chunk_IRYUAMVU.holds)(root,import_node_fs4.default.realpathSync.native(file));return(program==="node"||/^node(?:\.exe)?$/.test((0,import_node_path3.basename)(program))&&import_node_fs4.default.
existsSync(program)&&isOutside(program))&&(script===hook||(0,import_node_path3.basename)(script)==="hook.js"&&isOutside(script))}function trialFault({program,script}){let cwd=import_node_fs4.default.mkdtempSync(
(0,import_node_path3.join)((0,import_node_os.tmpdir)(),"driftmend-doctor-"));try{let{error,status,stderr}=(0,import_node_child_process.spawnSync)(program,[script],{cwd,env:{...process.env,CLAUDE_PROJECT_DIR:cwd},
input:JSON.stringify({hook_event_name:"SessionStart",cwd}),encoding:"utf8",timeout:TRIAL_MS,windowsHide:!0});if(error)return"code"in error&&error.code==="ENOENT"?`${program} is not on PATH`:error.message;
let said=/^(?:driftmend: |\w*Error\b).*/m.exec(stderr)?.[0];return status===0&&!said?void 0:(0,import_chunk_56ZOEMFZ.clip)(said??`it exited with ${status}`,200)}finally{import_node_fs4.default.rmSync(
cwd,{recursive:!0,force:!0})}}function commandRemarks(patient,command,file,remedy){let{script}=command,hooks=`The hooks in ${file} run ${script}`;if((0,import_node_path3.isAbsolute)(script)&&!import_node_fs4.default.
existsSync(script))return[problem(`${hooks}, which is gone. ${remedy}`)];if(!isSafeToRun(patient,command))return[note(`${hooks}. That was not tried, since it may be the project's code. If you trust it\
, use its own doctor.`)];let fault=trialFault(command);return fault?[problem(`${hooks}, which fails: ${fault}. Mend that, or install Driftmend again. ${remedy}`)]:(0,import_chunk_IETH5HI6.isInNpxCache)(
script)?[note(`${hooks}, which npm may clear away. ${remedy}`)]:[]}function hookRemarks(patient){let{root,user}=patient,settings=(0,import_chunk_DST6Z2AP.projectSettings)(user,root,process.env),files=settingsFiles(
root),name=enabledPlugin(files),plugin=name===void 0?void 0:pluginHooks(name,root),sources=plugin?[...files,plugin]:files,events=["PreToolUse","SessionStart",...settings.stopHook?["Stop"]:[]],commandsIn=({
text})=>[...new Map(events.flatMap(event=>(0,import_chunk_IETH5HI6.hookCommands)(text,event)).map(one=>[JSON.stringify(one),one])).values()],remedyFor=source=>source===plugin?`Run \`/plugin install ${name}\
\` in Claude Code.`:"Run `driftmend init` again.",remarks=sources.flatMap(source=>commandsIn(source).flatMap(command=>commandRemarks(patient,command,source.file,remedyFor(source)))),missing=events.filter(
event=>sources.every(({text})=>(0,import_chunk_IETH5HI6.hookCommands)(text,event).length===0));if(missing.length>0){let remedy=name&&!plugin?`The plugin is enabled, but its files were not found. Run \`\
/plugin install ${name}\` in Claude Code.`:"Run `driftmend init`, or install the plugin. If you do not use Claude Code, pass --no-hooks.";remarks.push(problem(`No hook is set for ${missing.join(" or ")}\
. ${remedy}`))}else files.some(({text})=>(0,import_chunk_IETH5HI6.hasAskRules)(text))||remarks.push(note("Claude Code may apply or reject a proposal without asking you. `driftmend init --no-hooks` add\
s the rules."));let disabling=switchedOnIn(files,"disableAllHooks");disabling&&remarks.push(problem(`${disabling} switches every hook off. Remove \`disableAllHooks\`.`));let gap=settings.stopHook&&(0,import_chunk_IETH5HI6.stopCheckGap)(
root,settings);return gap?[...remarks,problem(gap)]:remarks}async function historyRemarks({root,inGit}){if(!inGit)return[note("This is not a git repository, so moves are not followed and heal cannot r\
un. Run `git init`.")];let missing=await(0,import_chunk_KZDUIYHS.missingHistory)(root);return missing?[note((0,import_chunk_KZDUIYHS.historyGap)(missing))]:[]}async function sandboxRemarks({root}){let fault=await(0,import_chunk_FHJDCLHY.sandboxFaultHere)(
root);if(!fault)return[];let remedy=process.platform==="linux"?"Install bubblewrap and allow user namespaces":"Use a container";return[note(`heal would run model-written code with your rights: ${fault}\
. ${remedy} to confine it.`)]}async function modelRemarks({user,config},isOnline){let id=user.model??config.model,gap=(0,import_chunk_IETH5HI6.modelGap)({user,config});if(!gap){let fault=isOnline&&await(0,import_chunk_VON3TY2L.signInFault)(
{id,env:process.env});return fault?[problem(`${id} cannot be used: ${await(0,import_chunk_PHVIUVB6.redact)(fault)}.`)]:[]}return[user.model!==void 0&&id!=="off"?problem(`${gap} If that is meant, run \`\
driftmend init --model off\`.`):note(gap)]}var RECORD_FOLDERS=["drift/queue","drift/captures","drift/events","memory/incidents"];async function recordRemarks({root}){let[entries,repairs,events,incidents]=await Promise.
all([(0,import_chunk_4YA5V2DF.loadEntries)(root),(0,import_chunk_24ITP7BV.readRepairs)(root,(0,import_chunk_DST6Z2AP.homeFolder)(process.env)),(0,import_chunk_EFU6HNW4.loadEvents)((0,import_chunk_KK426UYH.localRecords)(
root)),(0,import_chunk_GVTSDD6W.loadIncidents)((0,import_chunk_KK426UYH.localIncidents)(root))]),inRecords=[...events.damaged,...incidents.damaged].map(message=>`.claude/${message}`),links=new Set(RECORD_FOLDERS.
flatMap(folder=>(0,import_chunk_MI2I4OBD.linkOnTheWay)(root,folder)??[])),{waiting,failure}=(0,import_chunk_EJAWYMPB.captureBacklog)(root),stuck=`${(0,import_chunk_53FQUCOZ.plural)(waiting,"edit")} co\
uld not be diagnosed yet: ${failure?.replace(/\.$/,"")}. \`driftmend queue\` tries again.`;return[...[...entries.damaged,...repairs.damaged,...inRecords].map(message=>problem(`Skipped until it can be \
read: ${message}`)),...[...links].map(link=>problem(`${link} is a symlink, so no record is kept there. Replace it with a folder.`)),...failure?[problem(stuck)]:[]]}var import_yaml3=(0,import_chunk_4XZXLCKI.__toESM)(
(0,import_chunk_E66YD3QK.require_dist)(),1),action_default=`name: Driftmend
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
`,import_yaml=(0,import_chunk_4XZXLCKI.__toESM)((0,import_chunk_E66YD3QK.require_dist)(),1),values=(0,import_chunk_434YN4BL.record)((0,import_chunk_434YN4BL.string)(),(0,import_chunk_434YN4BL.unknown)()),
variables=values.catch({}),permissions=(0,import_chunk_434YN4BL.union)([(0,import_chunk_434YN4BL.string)(),(0,import_chunk_434YN4BL.record)((0,import_chunk_434YN4BL.string)(),(0,import_chunk_434YN4BL.string)())]).
optional(),list=(0,import_chunk_434YN4BL.union)([(0,import_chunk_434YN4BL.array)((0,import_chunk_434YN4BL.string)()),(0,import_chunk_434YN4BL.string)().transform(one=>[one])]),filters=(0,import_chunk_434YN4BL.looseObject)(
{types:list.optional()}).catch({}),triggersSchema=(0,import_chunk_434YN4BL.union)([list.transform(events=>Object.fromEntries(events.map(event=>[event,{}]))),(0,import_chunk_434YN4BL.record)((0,import_chunk_434YN4BL.string)(),
filters)]).catch({}),schema=(0,import_chunk_434YN4BL.object)({env:variables,permissions,jobs:(0,import_chunk_434YN4BL.record)((0,import_chunk_434YN4BL.string)(),(0,import_chunk_434YN4BL.object)({env:variables,
permissions,steps:(0,import_chunk_434YN4BL.array)((0,import_chunk_434YN4BL.object)({uses:(0,import_chunk_434YN4BL.string)().default(""),with:variables,env:variables})).default([])}))});function actionSteps(path,text){
let workflow=(0,import_chunk_N4JAOTTZ.parseYaml)(text,schema,path),triggers=triggersSchema.parse((0,import_yaml.parse)(text).on);return Object.values(workflow.jobs).flatMap(job=>job.steps.filter(({uses})=>(0,import_chunk_IETH5HI6.runsDriftmend)(
`uses: ${uses}`)).map(step=>({path,triggers,permissions:job.permissions??workflow.permissions,inputs:step.with,env:{...workflow.env,...job.env,...step.env}})))}var SECRETS=["anthropic-api-key","ANTHRO\
PIC_API_KEY","ANTHROPIC_AUTH_TOKEN"],DEFAULT_PULL_TYPES=["opened","synchronize","reopened"],isAudit=({inputs})=>String(inputs.mode).toLowerCase()==="audit",quoted=names=>names.map(name=>`\`${name}\``).
join(", ");function reviewTriggerRemarks({path,triggers},{ledger}){let pull=triggers.pull_request??triggers.pull_request_target;if(!pull)return[problem(`${path} does not run for pull requests. Add \`pu\
ll_request\` under \`on\`.`)];let{types=DEFAULT_PULL_TYPES}=pull,unheard=["opened","synchronize",...ledger?["closed"]:[]].filter(type=>!types.includes(type)),comments=["issue_comment","pull_request_re\
view_comment"].filter(event=>!triggers[event]);return[unheard.length>0&&problem(`${path} misses some pull request events. Add ${quoted(unheard)} to \`types\`.`),("paths"in pull||"paths-ignore"in pull)&&
note(`${path} runs only for some paths, though moving any file can break a document. Remove the filter.`),comments.length>0&&note(`${path} answers /driftmend commands only at the next push. Add ${quoted(
comments)} under \`on\`.`)].filter(remark=>remark!==!1)}function triggerRemarks(step,config){let{path,triggers}=step;return isAudit(step)?triggers.schedule?[]:[problem(`${path} never audits by itself.\
 Add \`schedule\` under \`on\`.`)]:reviewTriggerRemarks(step,config)}function neededPermissions(step,{ledger,audit}){let forToken=isAudit(step)?{contents:"write",...audit.deliver==="action"&&{"pull-re\
quests":"write",issues:"write"}}:{contents:ledger?"write":"read","pull-requests":"write"},hasOwnToken=!/github\.token|secrets\.GITHUB_TOKEN/i.test(String(step.inputs["github-token"]??"github.token"));
return Object.entries({...!hasOwnToken&&forToken,..."ANTHROPIC_FEDERATION_RULE_ID"in step.env&&{"id-token":"write"}})}function permissionRemarks(step,config){let{path,permissions:permissions2}=step,granted=scope=>typeof permissions2==
"string"?permissions2.replace("-all",""):permissions2?.[scope],lacking=neededPermissions(step,config).filter(([scope,level])=>![level,"write"].includes(granted(scope)??"")),mustRerun=!isAudit(step)&&(step.
inputs["fail-on"]??"never")!=="never"&&granted("actions")!=="write";if(lacking.length===0)return mustRerun?[note(`${path} stays red after /driftmend reject. Add \`actions: write\` under \`permissions\`.`)]:
[];let remedy=`Add ${quoted(lacking.map(pair=>pair.join(": ")))} under \`permissions\`.`;return[permissions2===void 0&&lacking.every(([scope])=>scope!=="id-token")?note(`${path} relies on the reposito\
ry's default permissions, which may be read-only. ${remedy}`):problem(`${path} lacks permissions. ${remedy}`)]}function inputRemarks({path,inputs,env},config){let given={...env,...inputs},known=Object.
keys((0,import_yaml3.parse)(action_default).inputs),unknown2=Object.keys(inputs).filter(name=>!known.includes(name.toLowerCase())),hasRule="ANTHROPIC_FEDERATION_RULE_ID"in env,hasModel=hasRule||SECRETS.
some(name=>given[name]);return[...SECRETS.filter(name=>given[name]&&!String(given[name]).includes("${{")).map(name=>problem(`${path} spells out \`${name}\`. Revoke that key, and keep the next in a repo\
sitory secret.`)),hasRule&&!env.ANTHROPIC_ORGANIZATION_ID&&problem(`${path} cannot sign in without a key. Set \`ANTHROPIC_ORGANIZATION_ID\` too.`),unknown2.length>0&&note(`${path} has inputs that this\
 version does not know: ${quoted(unknown2)}. Check their spelling.`),!hasModel&&(inputs.model??config.model)!=="off"&&note(`${path} passes no key, so only the rules run. Set the input \`anthropic-api-k\
ey\`, or sign in without a key.`)].filter(remark=>remark!==!1)}function workflowsUsingUs(root){let isOurs=import_node_fs6.default.existsSync((0,import_node_path5.join)(root,"driftmend.schema.json"))&&
import_node_fs6.default.existsSync((0,import_node_path5.join)(root,"action.yml"));return(0,import_chunk_IETH5HI6.workflowsIn)(root).map(([path,text])=>[path,isOurs?text.replace(/uses: \.\/$/gm,"uses: \
own/driftmend@v0"):text]).filter(([,text])=>(0,import_chunk_IETH5HI6.runsDriftmend)(text))}async function workflowRemarks({root,inGit,config}){if(!inGit)return[];let tracked=(0,import_chunk_ZVYELJL7.fields)(
await(0,import_chunk_ZVYELJL7.git)(root,["ls-files","-z","--",".github/workflows"])),remarks=[],steps=[];for(let[path,text]of workflowsUsingUs(root))try{steps.push(...actionSteps(path,text))}catch(error){
remarks.push(asProblem(error))}remarks.length===0&&(steps.every(isAudit)&&remarks.push(problem("No workflow reviews pull requests. Run `driftmend init`, or pass --no-workflow if none is meant to.")),steps.
some(isAudit)||remarks.push(note("No workflow audits the repository. `driftmend init` writes one.")));for(let step of steps)tracked.includes(step.path)||remarks.push(note(`git does not track ${step.path}\
 yet. Commit and push it.`)),step.triggers.workflow_call?remarks.push(note(`The callers of ${step.path} set its triggers and permissions, and were not checked.`)):remarks.push(...triggerRemarks(step,config),
...permissionRemarks(step,config)),remarks.push(...inputRemarks(step,config));return remarks}async function checkUp(root,options){let unreadable=[],instead=value=>error=>(unreadable.push(asProblem(error)),
value),{config}=await(0,import_chunk_U7LA2LXG.openProject)(root).catch(instead({config:import_chunk_HAONOCFU.DEFAULT_CONFIG})),user=await(0,import_chunk_DST6Z2AP.loadUserConfig)(process.env).catch(instead(
{projects:{}})),patient={root,inGit:(0,import_chunk_GC27W35B.hasGit)(root),config,user,hook:(0,import_chunk_IETH5HI6.installedHook)(root)},isOnline=options.online===!0&&!["off","claude-cli"].includes(
user.model??config.model),examinations={configuration:()=>[...unreadable,...configurationRemarks(patient)],model:()=>modelRemarks(patient,isOnline),...options.hooks&&{hooks:hookRemarks},...options.workflow&&
{workflows:workflowRemarks,ci:otherCiRemarks},history:historyRemarks,records:recordRemarks,sandbox:sandboxRemarks},remarksOn=async examine=>examine(patient),remarks=await Promise.all(Object.entries(examinations).
map(async([topic,examine])=>(await remarksOn(examine).catch(error=>[asProblem(error)])).map(remark=>({topic,...remark})))).then(lists=>lists.flat()),ok=remarks.every(({level})=>level==="note"),unchecked=[
...isOnline?[]:["whether the model accepts the sign-in (--online asks the API)"],"GitHub's secrets, settings and App"];return{root,ok,checked:Object.keys(examinations),remarks,unchecked}}function checkupText({
checked,remarks,unchecked}){let problems=remarks.filter(({level})=>level==="problem"),fine=checked.filter(name=>remarks.every(({topic})=>topic!==name)),rows=[...problems,...remarks.filter(({level})=>level===
"note")].map(({level,topic,message})=>`${(level==="problem"?import_chunk_LRSF6AR4.colors.red:import_chunk_LRSF6AR4.colors.yellow)(level)}  ${import_chunk_LRSF6AR4.colors.dim(topic)}
${(0,import_chunk_LRSF6AR4.printable)(message).replace(/^/gm,"    ")}
`),verdict=problems.length>0?import_chunk_LRSF6AR4.colors.red(`${(0,import_chunk_53FQUCOZ.plural)(problems.length,"problem")}.`):import_chunk_LRSF6AR4.colors.green("No problem.");return[...rows,fine.length>
0?`${verdict} Fine: ${fine.join(", ")}.`:verdict,import_chunk_LRSF6AR4.colors.dim(`Not checked: ${unchecked.join("; ")}.`)].join(`
`)}async function doctor(dir,options){if(!import_node_fs.default.statSync(dir,{throwIfNoEntry:!1})?.isDirectory())throw new import_chunk_NVEYS3IQ.UserError(`${dir} is not a folder. Name a project's fo\
lder.`);let checkup=await checkUp(await(0,import_chunk_GC27W35B.rootAround)(dir),options);return options.format==="json"?(0,import_chunk_LRSF6AR4.printJson)(checkup):console.log(checkupText(checkup)),
checkup.ok?0:1}0&&(module.exports={doctor});
