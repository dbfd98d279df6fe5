'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{heal:()=>heal});module.exports=__toCommonJS(stdin_exports);var import_heal_local_repository_shared=require("./heal-local-repository.shared.js"),import_heal_guard_unjudged_shared=require("./heal-guard-unjudged.shared.js"),
import_cli_progress_shared=require("./cli-progress.shared.js"),import_local_model_shared=require("./local-model.shared.js"),import_text_terminal_shared=require("./text-terminal.shared.js"),import_heal_debugger_briefing_shared=require("./heal-debugger-briefing.shared.js"),
import_heal_guard_assertions_shared=require("./heal-guard-assertions.shared.js"),import_model_inquiry_shared=require("./model-inquiry.shared.js"),import_model_lookups_shared=require("./model-lookups.shared.js"),
import_model_backend_shared=require("./model-backend.shared.js"),import_repo_patch_shared=require("./repo-patch.shared.js"),import_model_material_shared=require("./model-material.shared.js"),import_instructions_copies_shared=require("./instructions-copies.shared.js"),
import_instructions_reading_shared=require("./instructions-reading.shared.js"),import_instructions_frontmatter_shared=require("./instructions-frontmatter.shared.js"),import_model_model_shared=require("./model-model.shared.js"),
import_heal_local_escalate_shared=require("./heal-local-escalate.shared.js"),import_heal_local_run_shared=require("./heal-local-run.shared.js"),import_heal_local_checks_shared=require("./heal-local-checks.shared.js"),
import_local_git_cache_shared=require("./local-git-cache.shared.js"),import_repo_overlooked_shared=require("./repo-overlooked.shared.js"),import_repo_build_commit_shared=require("./repo-build-commit.shared.js"),
import_proposals_disk_records_shared=require("./proposals-disk-records.shared.js"),import_repo_commit_shared=require("./repo-commit.shared.js"),import_heal_incident_shared=require("./heal-incident.shared.js"),
import_heal_triage_causes_shared=require("./heal-triage-causes.shared.js"),import_proposals_incident_shared=require("./proposals-incident.shared.js"),import_config_load_shared=require("./config-load.shared.js"),
import_repo_history_shared=require("./repo-history.shared.js"),import_proposals_event_shared=require("./proposals-event.shared.js"),import_lib_zod_v4_classic_coerce_shared=require("./lib-zod-v4-classic-coerce.shared.js"),
import_proposals_version_shared=require("./proposals-version.shared.js"),import_config_rule_ids_shared=require("./config-rule-ids.shared.js"),import_text_redact_shared=require("./text-redact.shared.js"),
import_grouped_shared=require("./grouped.shared.js"),import_text_digest_shared=require("./text-digest.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),import_text_markdown_shared=require("./text-markdown.shared.js"),
import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),import_config_user_shared=require("./config-user.shared.js"),import_local_root_shared=require("./local-root.shared.js"),
import_repo_folder_shared=require("./repo-folder.shared.js"),import_repo_top_level_shared=require("./repo-top-level.shared.js"),import_repo_git_shared=require("./repo-git.shared.js"),import_config_misnamed_shared=require("./config-misnamed.shared.js"),
import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),import_repo_snapshot_shared=require("./repo-snapshot.shared.js"),import_instructions_kinds_shared=require("./instructions-kinds.shared.js"),
import_repo_tree_shared=require("./repo-tree.shared.js"),import_config_config_shared=require("./config-config.shared.js"),import_local_write_whole_shared=require("./local-write-whole.shared.js"),import_local_paths_shared=require("./local-paths.shared.js"),
import_config_yaml_shared=require("./config-yaml.shared.js"),import_repo_yaml_depth_shared=require("./repo-yaml-depth.shared.js"),import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),
import_repo_edit_shared=require("./repo-edit.shared.js"),import_text_plural_shared=require("./text-plural.shared.js"),import_limits_shared=require("./limits.shared.js"),import_errors_shared=require("./errors.shared.js"),
import_runtime=require("./runtime.js"),import_node_os=require("node:os"),import_node_crypto=require("node:crypto"),import_node_fs=__toESM(require("node:fs")),import_node_fs2=__toESM(require("node:fs")),
import_node_path=require("node:path"),import_node_path2=require("node:path"),import_node_fs3=__toESM(require("node:fs")),import_node_path3=require("node:path"),import_node_buffer=require("node:buffer"),
import_node_fs4=__toESM(require("node:fs")),import_node_path4=require("node:path"),import_promises=require("node:timers/promises"),import_node_fs5=__toESM(require("node:fs")),import_node_path5=require("node:path"),
import_node_fs6=__toESM(require("node:fs")),import_node_path6=require("node:path"),import_node_path7=require("node:path"),import_node_child_process=require("node:child_process"),import_node_fs7=__toESM(require("node:fs")),
import_node_os2=require("node:os"),import_node_path8=require("node:path"),OUR_FILES=/^(?:OVERNIGHT_REPORT\.md$|\.claude\/(?:drift|memory\/incidents)\/)/,resolved=(root,name)=>(0,import_repo_git_shared.gitOrUndefined)(
root,["rev-parse","--verify","--quiet",name]);async function commitAsPerson(root,tree,parent,message){const env={};for(const role of["AUTHOR","COMMITTER"])await(0,import_repo_git_shared.gitOrUndefined)(
root,["-c","user.useConfigOnly=true","var",`GIT_${role}_IDENT`])||(env[`GIT_${role}_NAME`]="Driftmend",env[`GIT_${role}_EMAIL`]="driftmend@localhost");return(0,import_repo_build_commit_shared.commitTree)(
root,{tree,parent,message},env)}var asInput=paths=>paths.map(path=>`${path}\0`).join("");async function addOverlooked(root,env){const paths=(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(
root,["ls-files","-z","-v"],{env})).filter(row=>(0,import_repo_overlooked_shared.isOverlooked)(root,row.charAt(0),row.slice(2))).map(row=>row.slice(2));if(paths.length===0)return[];const before=await(0,import_repo_git_shared.gitLine)(
root,["write-tree"],{env});return await(0,import_repo_overlooked_shared.stopOverlooking)(root,paths,env),await(0,import_repo_git_shared.git)(root,["update-index","--remove","-z","--stdin"],{env,input:asInput(
paths)}),(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(root,["diff-index","--cached","--name-only","-z",before],{env}))}async function commitWorkingTree(root,folder){let hidden=[];
const tree=await(0,import_repo_build_commit_shared.withIndex)(root,{file:(0,import_node_path.join)(folder,"index"),isCopy:!0},async env=>{import_node_fs2.default.existsSync(env.GIT_INDEX_FILE)&&(await(0,import_repo_git_shared.git)(
root,["add","--update"],{env}),hidden=await addOverlooked(root,env));const work=(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(root,["ls-files","-z","--others","--exclude-standa\
rd"],{env})).filter(path=>!path.endsWith("/")&&!OUR_FILES.test(path)),input=asInput(work);return await(0,import_repo_git_shared.git)(root,["update-index","--add","--remove","--replace","-z","--stdin"],
{env,input}),(0,import_repo_git_shared.gitLine)(root,["write-tree"],{env})}),head=await resolved(root,"HEAD");return head&&tree===await resolved(root,`${head}^{tree}`)?{commit:head,hasUncommitted:!1,hidden}:
{commit:await commitAsPerson(root,tree,head,"Uncommitted work\n\nThe working tree as `driftmend heal` found it."),hasUncommitted:!0,hidden}}var setRef=(root,ref,commit)=>(0,import_repo_git_shared.git)(
root,["update-ref",ref,commit]),greenRef=check=>`refs/driftmend/green/${(0,import_text_digest_shared.digest)(check,16)}`,STATUSES={A:"added",D:"deleted"};async function changeBetween(root,before,commit){
const files=[...(await(0,import_repo_git_shared.git)(root,["diff-tree","-r","-z","--name-status",before,commit])).matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([,letter="",path=""])=>({path,status:STATUSES[letter]??
"modified"}));return{before:await(0,import_repo_commit_shared.commitSnapshot)(root,before),files}}async function changeSinceGreen(root,check,commit){for(const name of[greenRef(check),`${commit}^`]){const before=await resolved(
root,name),change=before?await changeBetween(root,before,commit):void 0;if(change?.files.length)return{...change,isLatestOnly:name!==greenRef(check)}}}var DEFAULT_BRANCHES=["refs/remotes/origin/HEAD",
"refs/heads/main","refs/heads/master"],RECENT_COMMITS=5,MAX_COMMITS=30;async function startOf(root,check,commit){const head=await(0,import_repo_git_shared.gitOrUndefined)(root,["rev-parse","--verify",
"--quiet","HEAD"]);for(const name of DEFAULT_BRANCHES){const base=await(0,import_repo_git_shared.gitOrUndefined)(root,["merge-base",name,commit]);if(base&&base!==head)return base;if(base)break}const green=await(0,import_repo_git_shared.gitOrUndefined)(
root,["merge-base",greenRef(check),commit]);return green&&green!==commit?green:(await(0,import_repo_git_shared.git)(root,["rev-list","--first-parent","--skip=1",`-${RECENT_COMMITS}`,commit])).trim().split(
`
`).at(-1)||void 0}async function commitsSince(root,start,commit){return(await(0,import_repo_git_shared.git)(root,["log",...["-z","--format=%x01%H%n%B","--encoding=UTF-8","--no-show-signature","--name-\
only","--no-renames"],"--no-merges",`-${MAX_COMMITS}`,`${start}..${commit}`,"--"])).split(/(?:^|\0)\cA/).slice(1).map(entry=>{const[head="",...paths]=(0,import_repo_git_shared.fields)(entry),[sha="",...message]=head.
split(`
`);return{sha,message:message.join(`
`),paths:paths.map(path=>path.replace(/^\n/,""))}})}async function authorsChange(root,check,commit){const start=await startOf(root,check,commit);if(start)return{...await changeBetween(root,start,commit),
commits:await commitsSince(root,start,commit)}}var SANDBOXED="- The attempts ran in a sandbox, with no network and no files outside the project. If the check needs either, pass `--no-sandbox`.";async function land(root,parent,id,state,confidence){
const attempt=state.attempts.at(-1),verified=attempt?.runs.targeted?.commit;if(!attempt||!verified)throw new Error("A healed failure has no verified commit.");const commit=await commitAsPerson(root,`${verified}\
^{tree}`,parent,(0,import_heal_debugger_briefing_shared.commitMessage)(attempt,confidence));return{branch:await newBranch(root,id,commit),commit}}async function newBranch(root,id,commit){const create=branch=>setRef(
root,`refs/heads/${branch}`,commit).then(()=>branch);try{return await create(`driftmend/heal/${id}`)}catch(error){if(!(error instanceof import_repo_git_shared.GitError))throw error;return create(`drif\
tmend-heal-${id}`)}}async function applyFix(root,commit){const input=await(0,import_repo_git_shared.gitBytes)(root,["diff-tree","-p","--binary",`${commit}~1`,commit]);return await(0,import_repo_git_shared.gitOrUndefined)(
root,["apply","--whitespace=nowarn"],{input})!==void 0}function takeCommand(root,branch,onUncommitted){if(!onUncommitted)return`git cherry-pick ${branch}`;const git2=`git -C ${(0,import_heal_local_checks_shared.quoted)(
root.replaceAll(import_node_path2.sep,"/"))}`;return`${git2} diff-tree -p ${branch}~1 ${branch} | ${git2} apply`}async function appendixOf({refs,notes,usedSandbox}){const lines=[...usedSandbox()?[SANDBOXED]:
[],...[...refs].map(([ref,commit])=>`- ${(0,import_text_markdown_shared.inlineCode)(commit.slice(0,12))} is kept as ${(0,import_text_markdown_shared.inlineCode)(ref)}.`),...await Promise.all([...notes].
map(async note=>`- ${(0,import_text_markdown_shared.prose)(await(0,import_text_redact_shared.redact)(note))}`))];return lines.length>0?(0,import_text_markdown_shared.paragraphs)("## On this machine",lines.
join(`
`)):void 0}var LAUNCHER=/(?:^|\/)(?:(?:\.?bin|Scripts)\/[^/]+|__editable__[^/]*|pyvenv\.cfg)$|\.(?:pth|egg-link)$/,MAX_SEARCHED_BYTES=64*1024*1024,DEPENDENCIES=/(?:^|\/)(?:node_modules|\.?venv|vendor)$/,
MAX_LINKED={bytes:2**31,entries:1e5},IN_DEPENDENCIES=/(?:^|\/)(?:node_modules|site-packages|vendor)\//,statOf=path=>import_node_fs4.default.lstatSync(path,{bigint:!0,throwIfNoEntry:!1}),remove=path=>import_node_fs4.default.
rmSync(path,{recursive:!0,force:!0,maxRetries:3}),stampOf=stats=>`${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`,seconds=nanoseconds=>Number(nanoseconds)/1e9;function canCopy(folder){const paths=[folder];
let bytes=0;try{for(const path of paths){const stats=import_node_fs4.default.lstatSync(path);if(stats.isFile()&&import_node_fs4.default.accessSync(path,import_node_fs4.default.constants.R_OK),stats.isDirectory())
for(const entry of import_node_fs4.default.readdirSync(path))paths.push((0,import_node_path4.join)(path,entry));if(bytes+=stats.size,bytes>MAX_LINKED.bytes||paths.length>MAX_LINKED.entries)return!1}return!0}catch{
return!1}}var Mirror=class{outside=new Set;adopted=new Map;exits=new Set;tied=new Set;edited=new Set;#originals=new Map;#copies=new Map;#listings=new Map;#options;constructor(options){this.#options=options}restore(){
return this.#restoreFolder(this.#options.root,"")}async#restore(from,name){const to=(0,import_node_path4.join)(this.#options.copy,name),original=statOf(from);if(original?.isDirectory()||this.#listings.
has(name))return this.#restoreFolder(from,name);if(original?.isSymbolicLink()&&!this.#originals.has(name)&&this.#adopt(from,name))return this.#restoreFolder(from,name);this.#originals.has(name)||this.#originals.
set(name,stampOf(original)),this.#originals.get(name)!==stampOf(original)&&this.edited.add(name),this.#copies.get(name)!==stampOf(statOf(to))&&(remove(to),original?.isSymbolicLink()?this.#link(from,name):
original?.isFile()&&(0,import_node_path4.basename)(name)!==".git"&&(import_node_fs4.default.copyFileSync(from,to,import_node_fs4.default.constants.COPYFILE_FICLONE),import_node_fs4.default.utimesSync(
to,seconds(original.atimeNs),seconds(original.mtimeNs)),this.#relocate(name)),this.#copies.set(name,stampOf(statOf(to))))}#isIgnored(name){return this.#options.ignored.some(path=>name===path||name.startsWith(
`${path}/`))}#adopt(link,name){const{root,copy}=this.#options;if(!(0,import_local_paths_shared.holds)(root,link)||!import_node_fs4.default.existsSync(link)||!import_node_fs4.default.statSync(link).isDirectory())
return!1;const target=import_node_fs4.default.realpathSync.native(link);if((0,import_local_paths_shared.holds)(root,target)||(0,import_local_paths_shared.holds)(target,root)||(0,import_local_paths_shared.holds)(
target,copy))return!1;const isWanted=DEPENDENCIES.test(name)||this.#isIgnored(name)&&!IN_DEPENDENCIES.test(name)&&canCopy(target);return isWanted&&this.adopted.set(target,name),isWanted}async#restoreFolder(path,name){
await(0,import_promises.setImmediate)();const{copy,leftOut}=this.#options,to=(0,import_node_path4.join)(copy,name),from=statOf(path)?.isSymbolicLink()?import_node_fs4.default.realpathSync.native(path):
path,nameOf=entry=>name?`${name}/${entry}`:entry;statOf(to)?.isDirectory()||(remove(to),import_node_fs4.default.mkdirSync(to,{recursive:!0}));const entries=this.#listings.get(name)??import_node_fs4.default.
readdirSync(from).filter(entry=>!leftOut.has(nameOf(entry)));this.#listings.set(name,entries);const wanted=new Set(entries);for(const entry of import_node_fs4.default.readdirSync(to))wanted.has(entry)||
remove((0,import_node_path4.join)(to,entry));for(const entry of entries)await this.#restore((0,import_node_path4.join)(from,entry),nameOf(entry))}#relocate(name){const{root,copy,isMounted}=this.#options,
isLauncher=LAUNCHER.test(name);if(isMounted||name.endsWith(".pyc")||IN_DEPENDENCIES.test(name)&&!isLauncher)return;const file=(0,import_node_path4.join)(copy,name),stats=import_node_fs4.default.statSync(
file);if(stats.size>MAX_SEARCHED_BYTES)return;const bytes=import_node_fs4.default.readFileSync(file),moves=[[root,""],...this.adopted];if(!moves.some(([from])=>bytes.includes((0,import_node_path4.basename)(
from))))return;const text=bytes.toString(),moved=moves.reduce((result,[from,to])=>(0,import_local_paths_shared.relocated)(result,from,(0,import_node_path4.join)(copy,to)),text);if(moved===text)return;
const isText=(0,import_node_buffer.isUtf8)(bytes)&&!bytes.includes(0),isGenerated=this.#isIgnored(name);isGenerated&&isLauncher&&isText||this.tied.add(name),isGenerated&&(isText&&(remove(file),import_node_fs4.default.
writeFileSync(file,moved,{mode:stats.mode})),import_node_fs4.default.utimesSync(file,stats.atime,isText?stats.mtimeMs/1e3:1))}#link(from,name){const{root,copy,isMounted}=this.#options,to=(0,import_node_path4.join)(
copy,name),text=import_node_fs4.default.readlinkSync(from),written=(0,import_node_path4.resolve)((0,import_node_path4.dirname)(from),text),target=(0,import_local_paths_shared.holds)(root,written)||!import_node_fs4.default.
existsSync(written)?written:import_node_fs4.default.realpathSync.native(written),[startsInside,endsInside]=[(0,import_local_paths_shared.holds)(root,from),(0,import_local_paths_shared.holds)(root,target)],
staysInDependencies=!startsInside&&!endsInside&&!(0,import_node_path4.isAbsolute)(text),type=import_node_fs4.default.existsSync(from)&&import_node_fs4.default.statSync(from).isDirectory()?"junction":"\
file";!endsInside&&!staysInDependencies&&(this.outside.add(written),LAUNCHER.test(name)||this.exits.add(name)),isMounted&&startsInside||staysInDependencies?import_node_fs4.default.symlinkSync(text,to,
type):endsInside?import_node_fs4.default.symlinkSync((0,import_node_path4.relative)((0,import_node_path4.dirname)(to),(0,import_node_path4.join)(copy,(0,import_node_path4.relative)(root,target)))||".",
to,type):import_node_fs4.default.symlinkSync(written,to,type)}},LEFT_BEHIND=/(?:^|\/)(?:\.env(?:rc|\.(?!test|example)[^/]+)?|\.claude\/(?:drift|worktrees|settings\.local\.json)(?:\/.*)?)$/;async function listUncopied(root){
const list=async(...options)=>(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(root,["ls-files","-z","--others","--exclude-standard",...options])),[listed,untracked]=await Promise.
all([list("--ignored","--directory"),list()]),bare=path=>path.replace(/\/$/,""),opened=path=>(0,import_node_path3.basename)(path)===".claude"?import_node_fs3.default.readdirSync((0,import_node_path3.join)(
root,path)).map(name=>`${path}/${name}`):[path],ignored=listed.map(bare).flatMap(opened),repositories=untracked.filter(path=>path.endsWith("/")).map(bare),personal=[...ignored,...repositories].filter(
path=>LEFT_BEHIND.test(path));return{ignored,skipped:[...new Set(personal),...untracked.filter(path=>OUR_FILES.test(path))]}}async function planCopy(root,folder,start,isMounted){const path=(0,import_node_path3.join)(
folder,"copy",(0,import_node_path3.basename)(root)),[{ignored,skipped},repositories]=await Promise.all([listUncopied(root),(0,import_heal_local_repository_shared.readRepositories)(root)]),gitFolders=repositories.
map(repository=>import_node_path3.posix.join(repository.folder,".git")),leftOut=new Set([gitFolders,(0,import_local_paths_shared.pathWithin)(root,folder)??[],skipped].flat()),mirror=new Mirror({root,copy:path,
isMounted,leftOut,ignored}),everFixed=new Set;async function writeChanges(commit){const changes=["diff-tree","-r","-z","--name-only",start,commit];for(const name of(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(
root,changes)))everFixed.add(name);if(everFixed.size+mirror.edited.size===0)return;for(const name of(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(root,[...changes,"--diff-filte\
r=D"])))remove((0,import_node_path3.join)(path,name));const{entries}=await(0,import_repo_commit_shared.commitSnapshot)(root,commit),names=[...new Set([...everFixed,...mirror.edited])].filter(name=>entries.
has(name));await(0,import_repo_build_commit_shared.withIndex)(root,{file:(0,import_node_path3.join)(folder,"index")},async env=>{await(0,import_repo_git_shared.git)(root,["read-tree",commit],{env});const input=names.
map(name=>`${name}\0`).join("");await(0,import_repo_git_shared.git)(root,["checkout-index","--force",`--prefix=${path}/`,"-z","--stdin"],{env,input})})}async function writeRepositories(commit){for(const repository of repositories){
const isCommitted=!repository.folder&&repository.head===start&&commit!==start;await(0,import_heal_local_repository_shared.writeRepository)(path,repository,isCommitted?commit:void 0)}if(isMounted)for(const[
index,repository]of repositories.entries())import_node_fs3.default.mkdirSync((0,import_node_path3.join)(path,(0,import_heal_local_repository_shared.borrowedAt)(index)),{recursive:!0}),(0,import_heal_local_repository_shared.borrowObjects)(
(0,import_node_path3.join)(path,repository.folder),(0,import_node_path3.join)(root,(0,import_heal_local_repository_shared.borrowedAt)(index)))}return{path,isMounted,objects:repositories.map(({objects})=>objects),
withheld:skipped.filter(name=>(0,import_node_path3.basename)(name).startsWith(".env")),outside:mirror.outside,adopted:mirror.adopted,exits:mirror.exits,tied:mirror.tied,async reset(commit){await mirror.
restore(),await writeChanges(commit),await writeRepositories(commit)}}}var CHECKS={test:"Running the new test without the fix; it must fail",targeted:"Running the check with the fix",suite:"Checking t\
he broader suite",baseline:"Running the suite without the fix, to compare"};function announcement(step){if(step.kind==="retry")return"That may be transient. Running it once more";if(step.kind==="diagn\
ose")return`Attempt ${step.attempt} of ${import_heal_incident_shared.MAX_ATTEMPTS}: diagnosing`;if(step.kind==="verify")return`  ${CHECKS[step.check]}`;if(step.kind!=="implement")return;const{path,line,
cause,doubt}=step.hypothesis;return`  ${path}:${line}: ${cause}
${doubt?`  Doubt: ${doubt}
`:""}  Writing the fix`}function newSetback(before,after){const last=after.attempts.length-1,why=after.attempts[last]?.setback?.why;return why&&!before.attempts[last]?.setback?`  Failed: ${why}`:void 0}
async function drive(start,driver){const{model,progress}=driver;let{workspace}=driver;async function perform(step,state){if(step.kind==="retry"){const{run,log}=await driver.retry();return run.status===
"red"&&(workspace={...workspace,log}),{kind:"retried",run}}if(step.kind==="verify")return{kind:"verified",attempt:step.attempt,check:step.check,run:await driver.verify(step,state)};if(step.kind!=="dia\
gnose"&&step.kind!=="implement")throw new Error(`A local run has no step "${step.kind}".`);const gaveUp=reason=>({kind:"gave-up",attempt:step.attempt,escalation:{kind:"no-model",reason}});if("unavaila\
ble"in model)return gaveUp(model.unavailable);try{return await(0,import_heal_debugger_briefing_shared.think)(step,state,workspace,model,text=>progress(`  ${text}`))}catch(error){if(error instanceof import_model_model_shared.ModelFailure)
return gaveUp(error.message);throw error}}for(let state=start;;){const step=(0,import_heal_incident_shared.nextStep)(state);if(step.kind==="conclude")return{state,outcome:step.outcome};const news=step.
kind==="diagnose"&&"unavailable"in model?void 0:announcement(step);news&&progress(news);const next=(0,import_heal_incident_shared.advance)(state,await perform(step,state)),setback=newSetback(state,next);
setback&&progress(setback),state=next}}var SECRET_NAME=/^(?:ANTHROPIC|CLAUDE)|SECRET|TOKEN(?!IZER)|PASSW|PASSPHRASE|CREDENTIAL|APIKEY|(?:^|_)(?:KEYS?|PASS|PAT|AUTH|DSN|COOKIE|SESSION|WEBHOOK|JWT)(?:_|$)|_PWD$/i,
HAS_LOGIN=/:\/\/[^\s:/@]{0,200}:[^\s/@]{1,500}@/,LEADS_BACK=/^(?:GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|CONFIG_(?:COUNT|VALUE_\d+))|(?:OLD)?PWD)$/;async function checkEnvironment(env,root,copy){
const kept={};for(const[name,value=""]of Object.entries(env))SECRET_NAME.test(name)||LEADS_BACK.test(name)||HAS_LOGIN.test(value)||name.toUpperCase()!=="PATH"&&await(0,import_text_redact_shared.redact)(
value)!==value||(kept[name]=/^(?:HOME|USERPROFILE)$/.test(name)?value:(0,import_local_paths_shared.relocated)(value,root,copy));return kept}var MAX_INSTALLED_FILES=5e3,MAX_COMMITS2=4,MAX_HISTORY_LINES=30,
MAX_RUNS=6,LAST_LINES=60;async function openInstalled(root,folder){const place=(0,import_node_path5.join)(root,folder);if(!import_node_fs5.default.statSync(place,{throwIfNoEntry:!1})?.isDirectory()||!(0,import_local_paths_shared.holds)(
root,import_node_fs5.default.realpathSync.native(place)))return;const snapshot=(0,import_repo_folder_shared.folderSnapshot)(root,`${folder}/`);return{snapshot,tree:await(0,import_repo_tree_shared.loadTree)(
snapshot),searchLimit:MAX_INSTALLED_FILES,leads:[]}}var historyTool=(root,commit)=>({guide:"the latest commits that changed lines `from` to `to` of the file `path`, with their messages.",async answer(lookup){
const path=(0,import_repo_tree_shared.joinPath)("",lookup.path),[from,to]=(0,import_model_lookups_shared.rangeOf)(lookup),range=`-L${from},${Math.min(lookup.to<from?from:to,from+MAX_HISTORY_LINES)}:${path}`,
format=["--format=commit %h%n%B","--abbrev=12","--no-show-signature","--no-color","--no-ext-diff"],log=path&&!(0,import_model_material_shared.isSecretFile)(path)&&await(0,import_repo_git_shared.gitOrUndefined)(
root,["log",...format,`-${MAX_COMMITS2}`,range,commit]);return(0,import_model_material_shared.tagged)("history",log?await(0,import_model_material_shared.bounded)(log,import_model_lookups_shared.ROOM):
"Those lines have no history that can be shown.")}});async function endOf({log}){let lines=[];for await(const batch of(0,import_heal_triage_causes_shared.logLines)(log))lines=[...lines,...batch].slice(
-LAST_LINES);return lines.join(`
`)}function runTool(run){let runs=0;return{guide:"runs the shell command `text` from the root of a copy of the failing commit, with no network, and shows the end of its output. Use it to run one test.\
 What it changes is thrown away.",async answer({text}){if(++runs>MAX_RUNS)return(0,import_model_material_shared.tagged)("result","No more commands can be run.");const ran=await run(text),output=ran.run.
status==="red"?(await(0,import_heal_triage_causes_shared.triage)(ran.log)).excerpt:await endOf(ran),ending=ran.run.status==="not-run"?ran.run.reason:ran.run.status==="red"?"It failed":"It passed";return(0,import_model_material_shared.tagged)(
"output",await(0,import_model_material_shared.bounded)(`${ending}.
${output}`,import_model_lookups_shared.ROOM))}}}function whyUnstarted({command},ending,logFile){if(ending.kind==="unstarted")return ending.reason;if(ending.kind!=="failed"||import_node_fs6.default.statSync(
logFile).size>1e3)return;const[program]=typeof command=="string"?command.trim().split(/\s/):command,output=import_node_fs6.default.readFileSync(logFile,"utf8");return output.startsWith(`bwrap: execvp ${program}\
: Permission denied`)?`${program} is not executable`:output.startsWith(`bwrap: execvp ${program}:`)||ending.code===127&&output.startsWith("/bin/sh:")&&output.includes(` ${program}: `)?`${program} was \
not found`:void 0}function createRunner(sandbox,{scratch,timeoutSeconds,signal}){const{root,copy}=sandbox,place=copy.isMounted?root:copy.path,moved=text=>(0,import_local_paths_shared.relocated)(text,root,
place);let runs=0;return async(check,commit,isSandboxed)=>{await copy.reset(commit);const[onDisk,cwd]=[(0,import_node_path6.join)(copy.path,check.folder),(0,import_node_path6.join)(place,check.folder)];
import_node_fs6.default.mkdirSync(onDisk,{recursive:!0});const logFile=(0,import_node_path6.join)(scratch.folder,`${++runs}.log`),command=typeof check.command=="string"?moved(check.command):check.command.
map(moved),wrap=isSandboxed?import_heal_local_repository_shared.sandboxed:import_heal_local_repository_shared.mounted,env={...sandbox.env,...scratch.mark,PWD:cwd},options={cwd:onDisk,env,logFile,timeoutSeconds,
signal,onStart:scratch.started},ending=await(0,import_heal_local_run_shared.runCommand)(copy.isMounted?wrap(sandbox,command,cwd):command,options);scratch.ended();const log=(0,import_heal_local_run_shared.logAt)(
logFile);if(ending.kind==="passed")return{log,run:{status:"green",commit}};const reason=whyUnstarted(check,ending,logFile);return reason?{log,run:{status:"not-run",reason,commit}}:{log,run:{status:"re\
d",failure:await(0,import_heal_triage_causes_shared.triage)(log),commit}}}}var NO_SUITE="no broader suite is known; set heal.suite in .github/driftmend.yml",WITHOUT="To verify without it, pass --no-sa\
ndbox",WALLS=/EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|EROFS|network is unreachable|connection refused|read-only file system|name resolution|resolve host/i,isSameFailure=(a,b)=>a.fingerprint===b.fingerprint||
a.failedTests.length>0&&a.failedTests.toSorted().join(`
`)===b.failedTests.toSorted().join(`
`);function createVerifier(options){const{root,folder,commit:start,id,checks,run,sandboxFault,progress,warn}=options,refs=new Map,notes=new Set,sandboxed2=!sandboxFault;let hasRun=!1,control;const note=text=>{
notes.has(text)||warn(text),notes.add(text)};async function runAt(check,commit){return sandboxFault?note(`Model-written code runs without a sandbox: ${sandboxFault}.`):hasRun||progress("Model-written \
code runs under bubblewrap, with no network."),hasRun=!0,(await run(check,commit,sandboxed2)).run}async function targeted(commit,{failure,knownFlake}){const result=await runAt(checks.target,commit);if(!sandboxed2&&
result.status!=="green")return result;control??=runAt(checks.target,start);const before=await control,unproven=why=>({status:"not-run",commit,reason:sandboxed2?`in the sandbox, ${why}. ${WITHOUT}`:`${why}\
, so it may be flaky`});return result.status==="not-run"?unproven(result.reason):result.status==="green"?before.status==="green"&&!knownFlake?unproven("the check passes without the fix too"):result:before.
status!=="red"||isSameFailure(before.failure,failure)?result:before.failure.failedTests.filter(name=>!failure.failedTests.includes(name)).some(name=>result.failure.failedTests.includes(name))||isSameFailure(
before.failure,result.failure)?unproven(`the check fails in another way even without the fix (${result.failure.headline})`):(note(`Even without a fix, the check fails differently in the sandbox. ${WITHOUT}\
.`),result)}async function baseline(suite){const result=await runAt(suite,start);if(result.status!=="red"||!sandboxed2)return result;const{run:outside}=await run(suite,start,!1);return(outside.status!==
"red"||!isSameFailure(outside.failure,result.failure))&&note(`The sandbox itself makes the broader suite fail, so it proves less. ${WITHOUT}.`),result}async function commitOf({attempt,check,fix},state){
const test=check==="test"?fix.test:void 0,ref=`refs/driftmend/heal/${id}/attempt-${attempt}${test?"-test":""}`,known=refs.get(ref);if(known)return known;const message=test?"test: add a test that fails":
(0,import_heal_debugger_briefing_shared.commitMessage)({runs:{},...state.attempts.at(-1)}),tree=await(0,import_repo_build_commit_shared.treeWith)(root,start,new Map((test??fix).files),(0,import_node_path7.join)(
folder,"index")),commit=await commitAsPerson(root,tree,start,message);return await setRef(root,ref,commit),refs.set(ref,commit),commit}async function runFor(step,state){const{target,suite}=checks;if(step.
check==="baseline")return baseline(suite??target);const commit=await commitOf(step,state);return step.check==="targeted"?targeted(commit,state):step.check==="test"?runAt(suite??target,commit):suite?suite===
target&&state.attempts.at(-1)?.runs.targeted||runAt(suite,commit):{status:"not-run",reason:NO_SUITE}}return{verify:async(step,state)=>{const result=await runFor(step,state);return result.status==="red"&&
WALLS.test(result.failure.excerpt)&&!WALLS.test(state.failure.excerpt)&&sandboxed2&&note(`A run may have failed only because the sandbox has no network and writes only to the copy. ${WITHOUT}.`),result},
refs,notes,note,usedSandbox:()=>sandboxed2&&hasRun}}var SEARCH_LIMIT=2e4,NAMED_FILES=3;async function openRepository(cwd){const top=await(0,import_repo_top_level_shared.topLevel)(cwd);if(top)return(0,import_local_git_cache_shared.openProject)(
top);throw new import_errors_shared.UserError("heal puts its fix on a branch, and this folder is not in a git repository. Run it in one, or run git init.")}async function isKnownFlake(root,{fingerprint},warn){
const{records,damaged}=await(0,import_proposals_incident_shared.loadIncidents)((0,import_proposals_disk_records_shared.localIncidents)(root));for(const fault of damaged)warn(`Passed over .claude/${fault}`);
return records.some(incident=>incident.outcome==="flaky"&&incident.fingerprint===fingerprint)}var some=paths=>paths.slice(0,NAMED_FILES).join(", ")+(paths.length>NAMED_FILES?` and ${paths.length-NAMED_FILES}\
 more`:"");function doubtAbout({tied,exits},sandboxFault){const reasons=[tied.size>0&&`The copy is at another path than the project (${sandboxFault}), and the project's path is written in ${some([...tied].
sort())}.`,exits.size>0&&`Links lead out of the project, to files that were not copied and that the check may have changed: ${some([...exits].sort())}.`].filter(Boolean);if(reasons.length!==0)return`${reasons.
join(" ")} The result may differ in the project: run the check there to be sure.`}async function healLocally(request){const{scratch,signal,progress,warn}=request,{folder}=scratch,cwd=import_node_fs.default.
realpathSync.native("."),[{root,config},user]=await Promise.all([openRepository(cwd),(0,import_config_user_shared.loadUserConfig)(process.env)]),settings=(0,import_config_user_shared.projectSettings)(
user,root,process.env),checks=(0,import_heal_local_checks_shared.chooseChecks)(root,cwd,request.words,settings,config.heal),check=await(0,import_text_redact_shared.redact)(checks.target.name),model=(0,import_local_model_shared.personalModel)(
{flag:request.model,user,config:{...config,maxCostUsd:config.heal.maxCostUsd}});progress(`Running ${check} in a scratch copy`);const{commit,hasUncommitted,hidden}=await commitWorkingTree(root,folder),
sandboxFault=request.sandbox?await(0,import_heal_local_repository_shared.sandboxFaultHere)(root):"you passed --no-sandbox",copy=await planCopy(root,folder,commit,!sandboxFault),sandbox={root,copy,env:await checkEnvironment(
process.env,root,copy.isMounted?root:copy.path)},run=createRunner(sandbox,{scratch,signal,timeoutSeconds:request.timeout??config.heal.timeoutSeconds}),first=await run(checks.target,commit,!1);if(first.
run.status==="not-run")throw new import_errors_shared.UserError(`${first.run.reason}. Check the command and PATH.`);const doubt=doubtAbout(copy,sandboxFault),withheld=copy.withheld.length>0&&`Not copi\
ed, since they may hold secrets: ${copy.withheld.join(", ")}.`,notes=[doubt,withheld].filter(note=>typeof note=="string");if(first.run.status==="green"){for(const note of notes)warn(note);return doubt||
await(0,import_heal_local_escalate_shared.removeReport)(root,check),await setRef(root,greenRef(check),commit),{outcome:"green",check,attempts:[],notes,doubt}}const{failure}=first.run;progress(`It fail\
ed (${failure.class}): ${failure.headline}`);const id=`${new Date().toISOString().slice(0,10)}-${(0,import_node_crypto.randomBytes)(3).toString("hex")}`,verifier=createVerifier({root,folder,commit,id,
checks,run,progress,warn,sandboxFault});for(const note of notes)verifier.note(note);hidden.length>0&&verifier.note(`Edits that you told git to overlook count as uncommitted work, and are in heal's com\
mits: ${some(hidden)}.`);const{state,outcome}=await drive((0,import_heal_incident_shared.startHeal)(failure,{knownFlake:await isKnownFlake(root,failure,warn),mayRetry:!0}),{workspace:{check,config,snapshot:await(0,import_repo_commit_shared.commitSnapshot)(
root,commit),log:first.log,sinceGreen:()=>changeSinceGreen(root,check,commit),authorsChange:(0,import_instructions_reading_shared.memoizedByArguments)(()=>authorsChange(root,check,commit)),searchLimit:SEARCH_LIMIT,
installed:path=>openInstalled(root,path),hostTools:{history:historyTool(root,commit),...!sandboxFault&&{run:runTool(command=>run({command,folder:"",name:command},commit,!0))}}},model,retry:()=>run(checks.
target,commit,!1),verify:verifier.verify,progress}),fixed=outcome.kind==="healed"||(0,import_heal_incident_shared.isProposal)(outcome)?state.attempts.at(-1)?.fix?.files:void 0,unjudged=(0,import_heal_guard_unjudged_shared.unjudgedAmong)(
fixed?.map(([path])=>path)??[]);unjudged.length>0&&verifier.note(`The guard cannot read ${unjudged.join(", ")}. Review that part yourself.`);const usage="usage"in model?model.usage():void 0,common={check,
failure:state.failure,attempts:state.attempts,notes:[...verifier.notes],doubt,usage};if(outcome.kind==="escalated"){const{onEscalate}=settings,askTask=()=>(0,import_heal_local_escalate_shared.activeTask)(
settings.task,{cwd:root,env:process.env,signal}).catch(()=>{warn("The `task` command failed, so the task id is empty. Check it in your Driftmend settings.")}),taskId=onEscalate&&(request.task??await askTask()),
appendix=await appendixOf(verifier),reservation=state.attempts.at(-1)?.reservation,landed=(0,import_heal_incident_shared.isProposal)(outcome)?await land(root,commit,id,state):void 0,proposal=landed&&reservation&&
{...landed,reason:reservation.reason,intent:reservation.commit,take:takeCommand(root,landed.branch,hasUncommitted)},{report,problems}=await(0,import_heal_local_escalate_shared.escalate)(root,state,{check,
commit,branch:landed?.branch,taskId,onEscalate,appendix,signal});for(const problem of problems)warn(problem);return{outcome:"escalated",reason:(0,import_heal_incident_shared.escalationLine)(state),report,
proposal,...common,notes:[...common.notes,...problems]}}if(await(0,import_heal_local_escalate_shared.recordIncident)(root,state,check,commit).catch(error=>warn(`The incident could not be recorded: ${error.
message}`)),outcome.kind==="healed"){const{confidence}=outcome,landed=await land(root,commit,id,state,confidence),take=takeCommand(root,landed.branch,hasUncommitted),applied=request.apply===!0&&await applyFix(
root,landed.commit);return applied?await(0,import_heal_local_escalate_shared.removeReport)(root,check):request.apply&&warn("The fix was not applied: its files have changed since the check ran."),{outcome:"\
healed",confidence,...landed,onUncommitted:hasUncommitted,take,applied,...common}}return await(0,import_heal_local_escalate_shared.removeReport)(root,check),await setRef(root,greenRef(check),commit),{
outcome:"flaky",...common}}var MARK="DRIFTMEND_SCRATCH",KILL_MARKED=`for file in $(printf '%s\\n' /proc/[0-9]*/environ | xargs grep -lszxF "${MARK}=$1"); do
  pid=\${file#/proc/}; kill -9 "\${pid%/environ}"
done`,WATCH=`while read -r line; do group=$line; done
[ -z "$group" ] || kill -9 "-$group"
${KILL_MARKED}
rm -rf "$1" || { sleep 1; chmod -R u+rwX "$1"; rm -rf "$1"; }`;function openScratch(){const folder=import_node_fs7.default.realpathSync.native(import_node_fs7.default.mkdtempSync((0,import_node_path8.join)(
(0,import_node_os2.tmpdir)(),"driftmend-heal-"))),options={cwd:"/",env:{PATH:`/usr/bin:/bin:${process.env.PATH}`}},watcher=process.platform==="win32"?void 0:(0,import_node_child_process.spawn)("/bin/s\
h",["-c",WATCH,"sh",folder],{...options,detached:!0,stdio:["pipe","ignore","ignore"]});watcher?.unref(),watcher?.stdin.on("error",()=>{});let isRunning=!1;const ended=()=>{isRunning&&(isRunning=!1,watcher?.
stdin.write(`
`),process.platform==="linux"&&(0,import_node_child_process.spawnSync)("/bin/sh",["-c",KILL_MARKED,"sh",folder],options))};return{folder,mark:{[MARK]:folder},started(group){isRunning=!0,watcher?.stdin.
write(`${group}
`)},ended,close(){ended(),import_node_fs7.default.rmSync(folder,{recursive:!0,force:!0,maxRetries:5}),watcher?.kill()}}}var SIGNALS=["SIGINT","SIGTERM","SIGHUP"];function patchLines({attempts},landed){
const{branch,take,applied}=landed,{fix,hypothesis}=attempts.at(-1)??{};return[...hypothesis?.doubt?[`${import_text_terminal_shared.colors.yellow("Doubt")}: ${(0,import_text_terminal_shared.printable)(
hypothesis.doubt)}`]:[],"",(0,import_text_terminal_shared.printable)((fix?.diff??"").replaceAll(`\r
`,`
`).trimEnd()),"",...applied?[`The fix is in your working tree, uncommitted. It is also the last commit on ${branch}.`]:[`The fix is the last commit on ${branch}. To take it:`,`  ${(0,import_text_terminal_shared.printable)(
take)}`]]}function healedLines(result){const{attempts,confidence}=result,{runs}=attempts.at(-1)??{},doubt=runs?.suite?.status==="not-run"?runs.suite.reason:"the broader suite fails, as it did before";
return[`${import_text_terminal_shared.colors.green("Healed")} at attempt ${attempts.length}, with ${confidence} confidence${confidence==="high"?"":`: ${(0,import_text_terminal_shared.printable)(doubt)}`}\
.`,...patchLines(result,result)]}function summary(result){const check=(0,import_text_terminal_shared.printable)(result.check);switch(result.outcome){case"green":return result.doubt?[`${import_text_terminal_shared.colors.
yellow("Unconfirmed")}: ${check} passes in a copy that may not behave like the project.`]:[`${import_text_terminal_shared.colors.green("Green")}: ${check} passes.`];case"flaky":return[`${import_text_terminal_shared.colors.
yellow("Flaky")}: ${check} failed, then passed on a re-run.`];case"healed":return healedLines(result);case"escalated":return[`${import_text_terminal_shared.colors.red("Escalated")}: ${(0,import_text_terminal_shared.printable)(
result.reason)}`,...result.report?[`See ${result.report}.`]:[],...result.proposal?.intent?[`To see what was meant: git show ${result.proposal.intent.slice(0,12)}`]:[],...result.proposal?patchLines(result,
result.proposal):[]]}}function secondsIn(text){if(Number(text)>0)return Number(text);throw new import_errors_shared.UserError(`--timeout is "${text}". Give a number of seconds above 0.`)}function removeScratch(scratch,warn){
try{scratch.close()}catch{warn(`The scratch copy could not be removed. Delete ${scratch.folder} yourself.`)}}async function heal(words,{format,...options},io){const timeout=options.timeout===void 0?void 0:
secondsIn(options.timeout),warn=text=>io.warn((0,import_text_terminal_shared.printable)(text)),scratch=openScratch(),interruption=new AbortController;process.once("exit",()=>{interruption.abort(),removeScratch(
scratch,warn)});for(const name of SIGNALS)process.on(name,()=>process.exit(128+import_node_os.constants.signals[name]));const request={...options,words,timeout,scratch,signal:interruption.signal,warn},
result=await(0,import_cli_progress_shared.withProgress)(io,progress=>healLocally({...request,progress}),{keep:!0}),{usage}=result;usage?.calls&&warn(`${(0,import_text_plural_shared.plural)(usage.calls,
"model call")}, $${usage.costUsd.toFixed(2)}`),format==="json"?io.print((0,import_text_terminal_shared.jsonText)(result)):io.print(summary(result).join(`
`));const isUnapplied=options.apply&&result.outcome==="healed"&&!result.applied;return result.outcome==="escalated"||isUnapplied?1:0}0&&(module.exports={heal});
