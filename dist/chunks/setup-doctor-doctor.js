'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{checkupText:()=>checkupText,doctor:()=>doctor});module.exports=__toCommonJS(stdin_exports);var import_heal_local_repository_shared=require("./heal-local-repository.shared.js"),
import_examples_driftmend_audit_shared=require("./examples-driftmend-audit.shared.js"),import_setup_init_lines_shared=require("./setup-init-lines.shared.js"),import_proposals_disk_lock_shared=require("./proposals-disk-lock.shared.js"),
import_local_missing_history_shared=require("./local-missing-history.shared.js"),import_drift_local_outside_shared=require("./drift-local-outside.shared.js"),import_local_model_shared=require("./local-model.shared.js"),
import_text_json_shared=require("./text-json.shared.js"),import_package_shared=require("./package.shared.js"),import_text_terminal_shared=require("./text-terminal.shared.js"),import_config_workflow_shared=require("./config-workflow.shared.js"),
import_proposals_repair_shared=require("./proposals-repair.shared.js"),import_config_metric_ids_shared=require("./config-metric-ids.shared.js"),import_model_backend_shared=require("./model-backend.shared.js"),
import_model_model_shared=require("./model-model.shared.js"),import_proposals_queue_queue_shared=require("./proposals-queue-queue.shared.js"),import_proposals_queue_captures_shared=require("./proposals-queue-captures.shared.js"),
import_heal_local_run_shared=require("./heal-local-run.shared.js"),import_heal_stop_limits_shared=require("./heal-stop-limits.shared.js"),import_heal_local_checks_shared=require("./heal-local-checks.shared.js"),
import_local_git_cache_shared=require("./local-git-cache.shared.js"),import_repo_overlooked_shared=require("./repo-overlooked.shared.js"),import_repo_build_commit_shared=require("./repo-build-commit.shared.js"),
import_proposals_disk_records_shared=require("./proposals-disk-records.shared.js"),import_repo_commit_shared=require("./repo-commit.shared.js"),import_proposals_incident_shared=require("./proposals-incident.shared.js"),
import_config_load_shared=require("./config-load.shared.js"),import_repo_history_shared=require("./repo-history.shared.js"),import_proposals_json_record_shared=require("./proposals-json-record.shared.js"),
import_proposals_event_shared=require("./proposals-event.shared.js"),import_lib_zod_v4_classic_coerce_shared=require("./lib-zod-v4-classic-coerce.shared.js"),import_proposals_version_shared=require("./proposals-version.shared.js"),
import_config_rule_ids_shared=require("./config-rule-ids.shared.js"),import_text_redact_shared=require("./text-redact.shared.js"),import_grouped_shared=require("./grouped.shared.js"),import_text_digest_shared=require("./text-digest.shared.js"),
import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),import_text_markdown_shared=require("./text-markdown.shared.js"),import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),
import_lib_graceful_fs_clone_shared=require("./lib-graceful-fs-clone.shared.js"),import_config_user_shared=require("./config-user.shared.js"),import_local_root_shared=require("./local-root.shared.js"),
import_repo_folder_shared=require("./repo-folder.shared.js"),import_repo_top_level_shared=require("./repo-top-level.shared.js"),import_repo_git_shared=require("./repo-git.shared.js"),import_config_misnamed_shared=require("./config-misnamed.shared.js"),
import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),import_repo_snapshot_shared=require("./repo-snapshot.shared.js"),import_instructions_kinds_shared=require("./instructions-kinds.shared.js"),
import_repo_tree_shared=require("./repo-tree.shared.js"),import_config_config_shared=require("./config-config.shared.js"),import_local_write_whole_shared=require("./local-write-whole.shared.js"),import_local_paths_shared=require("./local-paths.shared.js"),
import_config_yaml_shared=require("./config-yaml.shared.js"),import_repo_yaml_depth_shared=require("./repo-yaml-depth.shared.js"),import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),
import_repo_edit_shared=require("./repo-edit.shared.js"),import_text_plural_shared=require("./text-plural.shared.js"),import_limits_shared=require("./limits.shared.js"),import_errors_shared=require("./errors.shared.js"),
import_runtime=require("./runtime.js"),import_node_fs=__toESM(require("node:fs")),import_node_fs2=__toESM(require("node:fs")),import_node_fs3=__toESM(require("node:fs")),import_node_path=require("node:path"),
import_node_child_process=require("node:child_process"),import_node_fs4=__toESM(require("node:fs")),import_node_os=require("node:os"),import_node_path2=require("node:path"),import_node_fs5=__toESM(require("node:fs")),
import_node_path3=require("node:path"),import_node_fs6=__toESM(require("node:fs")),import_node_path4=require("node:path"),problem=message=>({level:"problem",message}),note=message=>({level:"note",message});
function asProblem(error){if(error instanceof import_errors_shared.UserError)return problem(error.message);if(error instanceof Error&&"syscall"in error)return problem(`${error.message}. Check that pat\
h and its permissions.`);throw error}function configurationRemarks({root,user,hook}){const{env}=process,own=(0,import_config_user_shared.userConfigPath)(env),schedule=(0,import_examples_driftmend_audit_shared.brokenSchedule)(
root,hook);return[...(0,import_local_git_cache_shared.misnamedAt)(root).map(path=>problem((0,import_config_misnamed_shared.misnamedText)(path))),...(0,import_drift_local_outside_shared.outsideReferences)(
user,root,env).flatMap(file=>"fault"in file?problem(`The reference ${file.path} ${file.fault}. Correct \`references\` in ${own}.`):[]),...Object.keys(user.projects).filter(folder=>!import_node_fs2.default.
existsSync((0,import_config_user_shared.resolveUserPath)(folder,root,env))).map(folder=>note(`${own} has settings for ${folder}, which does not exist. If it has moved, correct the path.`)),...schedule?
[problem(`${schedule} runs a Driftmend that is gone. Run \`driftmend init --schedule\` again.`)]:[]]}var OTHER_CI={".gitlab-ci.yml":"GitLab CI",".circleci":"CircleCI",Jenkinsfile:"Jenkins",".buildkite":"\
Buildkite",".travis.yml":"Travis CI","azure-pipelines.yml":"Azure Pipelines","bitbucket-pipelines.yml":"Bitbucket Pipelines",".drone.yml":"Drone",".woodpecker.yml":"Woodpecker",".cirrus.yml":"Cirrus C\
I","appveyor.yml":"AppVeyor","cloudbuild.yaml":"Cloud Build","buildspec.yml":"CodeBuild",".teamcity":"TeamCity"};function otherCiRemarks({root}){const found=Object.entries(OTHER_CI).flatMap(([path,name])=>import_node_fs3.default.
existsSync((0,import_node_path.join)(root,path))?[name]:[]);return found.length===0?[]:[note(`Not covered: ${found.join(", ")}. The App heals GitHub Actions only. For a failure there, run \`driftmend h\
eal -- COMMAND\`.`)]}var claudeFolder=()=>process.env.CLAUDE_CONFIG_DIR||(0,import_node_path3.join)((0,import_config_user_shared.homeFolder)(process.env),".claude");function readJson(file){const text=import_node_fs5.default.
statSync(file,{throwIfNoEntry:!1})?.isFile()?import_node_fs5.default.readFileSync(file,"utf8"):"";return(0,import_repo_edit_shared.withoutBom)(text).trim()===""?[]:((0,import_text_json_shared.assertJson)(
text,file),[{file,text}])}var settingsFiles=root=>[(0,import_node_path3.join)(root,import_examples_driftmend_audit_shared.SETTINGS_PATH),(0,import_node_path3.join)(root,".claude","settings.json"),(0,import_node_path3.join)(
claudeFolder(),"settings.json")].flatMap(readJson);function switchedOnIn(files,...path){const deciding=files.find(({text})=>(0,import_text_json_shared.nodeAt)(text,path));return deciding&&(0,import_text_json_shared.nodeAt)(
deciding.text,path)?.value===!0?deciding.file:void 0}var enabledPlugin=files=>files.flatMap(({text})=>(0,import_text_json_shared.nodeAt)(text,["enabledPlugins"])?.children??[]).map(({children})=>String(
children?.[0]?.value)).find(name=>name.startsWith("driftmend@")&&switchedOnIn(files,"enabledPlugins",name)),installation=(0,import_lib_zod_v4_classic_checks_shared.object)({installPath:(0,import_lib_zod_v4_classic_checks_shared.string)(),
projectPath:(0,import_lib_zod_v4_classic_checks_shared.string)().optional()});function pluginHooks(name,root){const[list]=readJson((0,import_node_path3.join)(claudeFolder(),"plugins","installed_plugin\
s.json")),listed=list&&[JSON.parse((0,import_repo_edit_shared.withoutBom)(list.text))?.plugins?.[name]].flat(),found=(0,import_lib_zod_v4_classic_checks_shared.array)(installation).safeParse(listed).data?.
find(({projectPath=root})=>projectPath===root),[hooks]=found?readJson((0,import_node_path3.join)(found.installPath,"hooks","hooks.json")):[];if(!found||!hooks)return;const folder=JSON.stringify(found.
installPath).slice(1,-1);return{...hooks,text:hooks.text.replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g,()=>folder)}}var TRIAL_MS=2e4;function isSafeToRun({root,hook},{program,script}){const isOutside=file=>(0,import_node_path2.isAbsolute)(
file)&&!(0,import_local_paths_shared.holds)(root,file)&&!(0,import_local_paths_shared.holds)(root,import_node_fs4.default.realpathSync.native(file));return(program==="node"||/^node(?:\.exe)?$/.test((0,import_node_path2.basename)(
program))&&import_node_fs4.default.existsSync(program)&&isOutside(program))&&(script===hook||(0,import_node_path2.basename)(script)==="hook.js"&&isOutside(script))}function trialFault({program,script}){
const cwd=import_node_fs4.default.mkdtempSync((0,import_node_path2.join)((0,import_node_os.tmpdir)(),"driftmend-doctor-"));try{const{error,status,stderr}=(0,import_node_child_process.spawnSync)(program,
[script],{cwd,env:{...process.env,CLAUDE_PROJECT_DIR:cwd},input:JSON.stringify({hook_event_name:"SessionStart",cwd}),encoding:"utf8",timeout:TRIAL_MS,windowsHide:!0});if(error)return"code"in error&&error.
code==="ENOENT"?`${program} is not on PATH`:error.message;const said=/^(?:driftmend: |\w*Error\b).*/m.exec(stderr)?.[0];return status===0&&!said?void 0:(0,import_text_markdown_shared.clip)(said??`it e\
xited with ${status}`,200)}finally{import_node_fs4.default.rmSync(cwd,{recursive:!0,force:!0})}}function commandRemarks(patient,command,file,remedy){const{script}=command,hooks=`The hooks in ${file} r\
un ${script}`;if((0,import_node_path2.isAbsolute)(script)&&!import_node_fs4.default.existsSync(script))return[problem(`${hooks}, which is gone. ${remedy}`)];if(!isSafeToRun(patient,command))return[note(
`${hooks}. That was not tried, since it may be the project's code. If you trust it, use its own doctor.`)];const fault=trialFault(command);return fault?[problem(`${hooks}, which fails: ${fault}. Mend \
that, or install Driftmend again. ${remedy}`)]:(0,import_examples_driftmend_audit_shared.isInNpxCache)(script)?[note(`${hooks}, which npm may clear away. ${remedy}`)]:[]}function hookRemarks(patient){
const{root,user}=patient,settings=(0,import_config_user_shared.projectSettings)(user,root,process.env),files=settingsFiles(root),name=enabledPlugin(files),plugin=name===void 0?void 0:pluginHooks(name,
root),sources=plugin?[...files,plugin]:files,events=["PreToolUse","SessionStart",...settings.stopHook?["Stop"]:[]],commandsIn=({text})=>[...new Map(events.flatMap(event=>(0,import_examples_driftmend_audit_shared.hookCommands)(
text,event)).map(one=>[JSON.stringify(one),one])).values()],remedyFor=source=>source===plugin?`Run \`/plugin install ${name}\` in Claude Code.`:"Run `driftmend init` again.",remarks=sources.flatMap(source=>commandsIn(
source).flatMap(command=>commandRemarks(patient,command,source.file,remedyFor(source)))),missing=events.filter(event=>sources.every(({text})=>(0,import_examples_driftmend_audit_shared.hookCommands)(text,
event).length===0));if(missing.length>0){const remedy=name&&!plugin?`The plugin is enabled, but its files were not found. Run \`/plugin install ${name}\` in Claude Code.`:"Run `driftmend init`, or ins\
tall the plugin. If you do not use Claude Code, pass --no-hooks.";remarks.push(problem(`No hook is set for ${missing.join(" or ")}. ${remedy}`))}else files.some(({text})=>(0,import_examples_driftmend_audit_shared.hasAskRules)(
text))||remarks.push(note("Claude Code may apply or reject a proposal without asking you. `driftmend init --no-hooks` adds the rules."));const disabling=switchedOnIn(files,"disableAllHooks");disabling&&
remarks.push(problem(`${disabling} switches every hook off. Remove \`disableAllHooks\`.`));const gap=settings.stopHook&&(0,import_examples_driftmend_audit_shared.stopCheckGap)(root,settings);return gap?
[...remarks,problem(gap)]:remarks}async function historyRemarks({root,inGit}){if(!inGit)return[note("This is not a git repository, so moves are not followed and heal cannot run. Run `git init`.")];const missing=await(0,import_local_missing_history_shared.missingHistory)(
root);return missing?[note((0,import_local_missing_history_shared.historyGap)(missing))]:[]}async function sandboxRemarks({root}){const fault=await(0,import_heal_local_repository_shared.sandboxFaultHere)(
root);if(!fault)return[];const remedy=process.platform==="linux"?"Install bubblewrap and allow user namespaces":"Use a container";return[note(`heal would run model-written code with your rights: ${fault}\
. ${remedy} to confine it.`)]}async function modelRemarks({user,config},isOnline){const id=user.model??config.model,gap=(0,import_examples_driftmend_audit_shared.modelGap)({user,config});if(!gap){const fault=isOnline&&
await(0,import_model_backend_shared.signInFault)({id,env:process.env});return fault?[problem(`${id} cannot be used: ${await(0,import_text_redact_shared.redact)(fault)}.`)]:[]}return[user.model!==void 0&&
id!=="off"?problem(`${gap} If that is meant, run \`driftmend init --model off\`.`):note(gap)]}var RECORD_FOLDERS=["drift/queue","drift/captures","drift/events","memory/incidents"];async function recordRemarks({
root}){const[entries,repairs,events,incidents]=await Promise.all([(0,import_proposals_disk_lock_shared.loadEntries)(root),(0,import_proposals_queue_queue_shared.readRepairs)(root,(0,import_config_user_shared.homeFolder)(
process.env)),(0,import_proposals_event_shared.loadEvents)((0,import_proposals_disk_records_shared.localRecords)(root)),(0,import_proposals_incident_shared.loadIncidents)((0,import_proposals_disk_records_shared.localIncidents)(
root))]),inRecords=[...events.damaged,...incidents.damaged].map(message=>`.claude/${message}`),links=new Set(RECORD_FOLDERS.flatMap(folder=>(0,import_local_write_whole_shared.linkOnTheWay)(root,folder)??
[])),{waiting,failure}=(0,import_proposals_queue_captures_shared.captureBacklog)(root),stuck=`${(0,import_text_plural_shared.plural)(waiting,"edit")} could not be diagnosed yet: ${failure?.replace(/\.$/,
"")}. \`driftmend queue\` tries again.`;return[...[...entries.damaged,...repairs.damaged,...inRecords].map(message=>problem(`Skipped until it can be read: ${message}`)),...[...links].map(link=>problem(
`${link} is a symlink, so no record is kept there. Replace it with a folder.`)),...failure?[problem(stuck)]:[]]}var import_yaml=(0,import_runtime.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),
1),action_default=`name: Driftmend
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
  read-code:
    description: "\`true\` lets the model read source code, to find statements that the code contradicts. Overrides \`readCode\` in .github/driftmend.yml."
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
`,withValues=map=>Object.fromEntries(Object.entries(map).filter(([,value])=>value!==null));function actionSteps(path,text){const workflow=(0,import_config_workflow_shared.parseWorkflow)(text,path);return workflow.
jobs.flatMap(job=>job.steps.filter(({uses})=>(0,import_examples_driftmend_audit_shared.runsDriftmend)(`uses: ${uses}`)).map(step=>({path,triggers:workflow.on,permissions:job.permissions??workflow.permissions,
inputs:withValues(step.with),env:withValues({...workflow.env,...job.env,...step.env})})))}var SECRETS=["anthropic-api-key","ANTHROPIC_API_KEY","ANTHROPIC_AUTH_TOKEN"],DEFAULT_PULL_TYPES=["opened","syn\
chronize","reopened"],isAudit=({inputs})=>String(inputs.mode).toLowerCase()==="audit",quoted=names=>names.map(name=>`\`${name}\``).join(", ");function reviewTriggerRemarks({path,triggers},{ledger}){const pull=triggers.
pull_request??triggers.pull_request_target;if(!pull)return[problem(`${path} does not run for pull requests. Add \`pull_request\` under \`on\`.`)];const{types=DEFAULT_PULL_TYPES}=pull,unheard=["opened",
"synchronize",...ledger?["closed"]:[]].filter(type=>!types.includes(type)),comments=["issue_comment","pull_request_review_comment"].filter(event=>!triggers[event]);return[unheard.length>0&&problem(`${path}\
 misses some pull request events. Add ${quoted(unheard)} to \`types\`.`),("paths"in pull||"paths-ignore"in pull)&&note(`${path} runs only for some paths, though moving any file can break a document. R\
emove the filter.`),comments.length>0&&note(`${path} answers /driftmend commands only at the next push. Add ${quoted(comments)} under \`on\`.`)].filter(remark=>remark!==!1)}function triggerRemarks(step,config){
const{path,triggers}=step;return isAudit(step)?triggers.schedule?[]:[problem(`${path} never audits by itself. Add \`schedule\` under \`on\`.`)]:reviewTriggerRemarks(step,config)}function neededPermissions(step,{
ledger,audit}){const forToken=isAudit(step)?{contents:"write",...audit.deliver==="action"&&{"pull-requests":"write",issues:"write"}}:{contents:ledger?"write":"read","pull-requests":"write"},hasOwnToken=!/github\.token|secrets\.GITHUB_TOKEN/i.
test(String(step.inputs["github-token"]??"github.token"));return Object.entries({...!hasOwnToken&&forToken,..."ANTHROPIC_FEDERATION_RULE_ID"in step.env&&{"id-token":"write"}})}function permissionRemarks(step,config){
const{path,permissions}=step,granted=scope=>typeof permissions=="string"?permissions.replace("-all",""):permissions?.[scope],lacking=neededPermissions(step,config).filter(([scope,level])=>![level,"wri\
te"].includes(granted(scope)??"")),mustRerun=!isAudit(step)&&(step.inputs["fail-on"]??"never")!=="never"&&granted("actions")!=="write";if(lacking.length===0)return mustRerun?[note(`${path} stays red a\
fter /driftmend reject. Add \`actions: write\` under \`permissions\`.`)]:[];const remedy=`Add ${quoted(lacking.map(pair=>pair.join(": ")))} under \`permissions\`.`;return[permissions===void 0&&lacking.
every(([scope])=>scope!=="id-token")?note(`${path} relies on the repository's default permissions, which may be read-only. ${remedy}`):problem(`${path} lacks permissions. ${remedy}`)]}function inputRemarks({
path,inputs,env},config){const given={...env,...inputs},known=Object.keys((0,import_yaml.parse)(action_default).inputs),unknown=Object.keys(inputs).filter(name=>!known.includes(name.toLowerCase())),hasRule="\
ANTHROPIC_FEDERATION_RULE_ID"in env,hasModel=hasRule||SECRETS.some(name=>given[name]);return[...SECRETS.filter(name=>given[name]&&!String(given[name]).includes("${{")).map(name=>problem(`${path} spell\
s out \`${name}\`. Revoke that key, and keep the next in a repository secret.`)),hasRule&&!env.ANTHROPIC_ORGANIZATION_ID&&problem(`${path} cannot sign in without a key. Set \`ANTHROPIC_ORGANIZATION_ID\`\
 too.`),unknown.length>0&&note(`${path} has inputs that this version does not know: ${quoted(unknown)}. Check their spelling.`),!hasModel&&(inputs.model??config.model)!=="off"&&note(`${path} passes no\
 key, so only the rules run. Set the input \`anthropic-api-key\`, or sign in without a key.`)].filter(remark=>remark!==!1)}function workflowsUsingUs(root){const isOurs=import_node_fs6.default.existsSync(
(0,import_node_path4.join)(root,"driftmend.schema.json"))&&import_node_fs6.default.existsSync((0,import_node_path4.join)(root,"action.yml"));return(0,import_examples_driftmend_audit_shared.workflowsIn)(
root).map(([path,text])=>[path,isOurs?text.replace(/uses: \.\/$/gm,"uses: own/driftmend@v0"):text]).filter(([,text])=>(0,import_examples_driftmend_audit_shared.runsDriftmend)(text))}async function workflowRemarks({
root,inGit,config}){if(!inGit)return[];const tracked=(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(root,["ls-files","-z","--",".github/workflows"])),remarks=[],steps=[];for(const[
path,text]of workflowsUsingUs(root))try{steps.push(...actionSteps(path,text))}catch(error){remarks.push(asProblem(error))}remarks.length===0&&(steps.every(isAudit)&&remarks.push(problem("No workflow r\
eviews pull requests. Run `driftmend init`, or pass --no-workflow if none is meant to.")),steps.some(isAudit)||remarks.push(note("No workflow audits the repository. `driftmend init` writes one.")));for(const step of steps)
tracked.includes(step.path)||remarks.push(note(`git does not track ${step.path} yet. Commit and push it.`)),step.triggers.workflow_call?remarks.push(note(`The callers of ${step.path} set its triggers \
and permissions, and were not checked.`)):remarks.push(...triggerRemarks(step,config),...permissionRemarks(step,config)),remarks.push(...inputRemarks(step,config));return remarks}async function checkUp(root,options,script){
const unreadable=[],instead=value=>error=>(unreadable.push(asProblem(error)),value),{config}=await(0,import_local_git_cache_shared.openProject)(root).catch(instead({config:import_config_config_shared.DEFAULT_CONFIG})),
user=await(0,import_config_user_shared.loadUserConfig)(process.env).catch(instead({projects:{}})),patient={root,inGit:(0,import_repo_top_level_shared.hasGit)(root),config,user,hook:(0,import_examples_driftmend_audit_shared.installedHook)(
root,script)},isOnline=options.online===!0&&!["off","claude-cli"].includes(user.model??config.model),examinations={configuration:()=>[...new Map([...unreadable,...configurationRemarks(patient)].map(remark=>[
remark.message,remark])).values()],model:()=>modelRemarks(patient,isOnline),...options.hooks&&{hooks:hookRemarks},...options.workflow&&{workflows:workflowRemarks,ci:otherCiRemarks},history:historyRemarks,
records:recordRemarks,sandbox:sandboxRemarks},remarksOn=async examine=>examine(patient),remarks=await Promise.all(Object.entries(examinations).map(async([topic,examine])=>(await remarksOn(examine).catch(
error=>[asProblem(error)])).map(remark=>({topic,...remark})))).then(lists=>lists.flat()),ok=remarks.every(({level})=>level==="note"),unchecked=[...isOnline?[]:["whether the model accepts the sign-in (\
--online asks the API)"],"GitHub's secrets, settings and App"];return{root,ok,checked:Object.keys(examinations),remarks,unchecked}}function checkupText({checked,remarks,unchecked}){const problems=remarks.
filter(({level})=>level==="problem"),fine=checked.filter(name=>remarks.every(({topic})=>topic!==name)),rows=[...problems,...remarks.filter(({level})=>level==="note")].map(({level,topic,message})=>`${(level===
"problem"?import_text_terminal_shared.colors.red:import_text_terminal_shared.colors.yellow)(level)}  ${import_text_terminal_shared.colors.dim(topic)}
${(0,import_text_terminal_shared.printable)(message).replace(/^/gm,"    ")}
`),verdict=problems.length>0?import_text_terminal_shared.colors.red(`${(0,import_text_plural_shared.plural)(problems.length,"problem")}.`):import_text_terminal_shared.colors.green("No problem.");return[
...rows,fine.length>0?`${verdict} Fine: ${fine.join(", ")}.`:verdict,import_text_terminal_shared.colors.dim(`Not checked: ${unchecked.join("; ")}.`)].join(`
`)}async function doctor(dir,options,script){if(!import_node_fs.default.statSync(dir,{throwIfNoEntry:!1})?.isDirectory())throw new import_errors_shared.UserError(`${dir} is not a folder. Name a projec\
t's folder.`);const root=await(0,import_local_root_shared.rootAround)(dir);return await(0,import_repo_top_level_shared.stopIfRefused)(root),checkUp(root,options,script)}0&&(module.exports={checkupText,doctor});
