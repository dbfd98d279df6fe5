'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{configAt:()=>configAt,misnamedAt:()=>misnamedAt,openProject:()=>openProject,withReadCode:()=>withReadCode});module.exports=__toCommonJS(stdin_exports);var import_repo_working_change_shared=require("./repo-working-change.shared.js"),
import_repo_commit_shared=require("./repo-commit.shared.js"),import_config_load_shared=require("./config-load.shared.js"),import_repo_cache_shared=require("./repo-cache.shared.js"),import_grouped_shared=require("./grouped.shared.js"),
import_local_root_shared=require("./local-root.shared.js"),import_repo_folder_shared=require("./repo-folder.shared.js"),import_repo_git_shared=require("./repo-git.shared.js"),import_config_misnamed_shared=require("./config-misnamed.shared.js"),
import_instructions_kinds_shared=require("./instructions-kinds.shared.js"),import_repo_tree_shared=require("./repo-tree.shared.js"),import_config_config_shared=require("./config-config.shared.js"),import_errors_shared=require("./errors.shared.js"),
import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_crypto=require("node:crypto"),import_node_fs2=__toESM(require("node:fs")),import_node_path2=require("node:path"),
import_node_v8=require("node:v8"),KEY=["writers"];function parseWriters(patches){const writers=new Map;let commit="",written=new Map;for(const row of patches.split(/\r?\n/))if(/^[\da-f]{40,64}$/.test(
row))commit=row;else if(row.startsWith("diff --git "))written=new Map;else if(row.startsWith("+++ b/")){const path=row.slice(6).trimEnd();written=writers.get(path)??new Map,writers.set(path,written)}else
row.startsWith("+")&&written.set(row.slice(1).replace(/^\uFEFF/,""),commit);return writers}function gitWriters({run,head,cache}){async function writersIn(range,paths){const commits=await run(["rev-lis\
t","--first-parent",range,"--",...paths]);return parseWriters((commits&&await run([...["-c","core.quotePath=false","diff-tree","--stdin","--root","--diff-merges=first-parent","-U0"],"--",...paths],`${commits}\

`))??"")}async function leadsTo(last,commit){return(await run(["rev-list","--first-parent","--parents","--ignore-missing",last,`^${commit}`,"--"]))?.split(`
`).at(-1)?.split(" ")[1]===commit}let stored,expected=[];async function update(paths,upTo){stored??=cache.get(KEY)??new Map;const known=stored,isBehind=path=>known.get(path)?.upTo!==upTo;if(!paths.some(
isBehind))return;const all=[...new Set([...paths,...expected])],behind=((0,import_repo_git_shared.fitsCommandLine)(all)?all:paths).filter(isBehind);for(const[since,group]of(0,import_grouped_shared.groupedBy)(
behind,path=>known.get(path)?.upTo)){const goesOn=since!==void 0&&await leadsTo(upTo,since),writers=await writersIn(goesOn?`${since}..${upTo}`:upTo,group);for(const path of group){const older=goesOn?known.
get(path)?.lines:void 0;known.set(path,{upTo,lines:new Map([...writers.get(path)??[],...older??[]])})}}cache.set(KEY,known)}let turn=Promise.resolve();return{expect(paths){expected=paths},async writersOf(paths){
return head===void 0||!(0,import_repo_git_shared.fitsCommandLine)(paths)?new Map:(turn=turn.then(()=>update(paths,head)),await turn,new Map(paths.flatMap(path=>{const lines=stored?.get(path)?.lines;return lines?.
size?[[path,lines]]:[]})))}}}var MAX_VERSIONS=4e3,UNCOMMITTED="uncommitted";function gitPast(reader){const{head,cache,run,runOnce}=reader;async function listVersions(commits,paths=[]){const DIFF=["-z",
"--no-renames","--diff-filter=AM"],pathspecs=(0,import_repo_git_shared.pathspecsFor)(paths),[newestFirst="",uncommitted=""]=await Promise.all([runOnce(["rev-list","--no-walk","--stdin"],`${commits.join(
`
`)}
`),run(["diff-index","-R",...DIFF,"HEAD","--",...pathspecs])]),pairs=newestFirst.split(`
`).map(commit2=>`${commit2} ${head}
`),committed=await runOnce(["diff-tree","--stdin","-r",...DIFF,"--",...pathspecs],pairs.join(""))??"",rows=(0,import_repo_git_shared.fields)(`${UNCOMMITTED}\0${uncommitted}${committed}`),files=new Map;
let commit="";for(let index=0;index<rows.length;index++){const row=rows[index]??"";if(!row.startsWith(":")){commit=row;continue}const[path,blob=""]=[rows[++index]??"",row.split(" ")[3]],versions=files.
get(path)??[];files.set(path,versions),commit===UNCOMMITTED?versions.push({path,blob,commits:new Set(commits)}):(versions[0]?.commits.delete(commit),versions.at(-1)?.blob!==blob&&versions.push({path,blob,
commits:new Set}),versions.at(-1)?.commits.add(commit))}if(pathspecs.length===paths.length)return files;const wanted=new Set(paths);return new Map([...files].filter(([path])=>(0,import_repo_tree_shared.ancestry)(
path).some(prefix=>wanted.has(prefix))))}async function read(versions){if(versions.length===0)return[];const texts=await reader.blobs(versions.slice(0,MAX_VERSIONS).map(({blob})=>blob));return versions.
map(({path,commits,blob})=>({path,commits,text:texts?.get(blob)?.text??""}))}async function versionsWith(words,commits,isWanted){const files=[...await listVersions(commits)].flatMap(([path,versions])=>isWanted(
path)?[versions]:[]),key=["blobs without",String(words)],without=cache.get(key)??new Set,knownBefore=without.size;async function thoseWithWords(all){const unsure=all.slice(0,MAX_VERSIONS).filter(({path,
blob})=>!without.has(blob)||words.test(path)),found2=(await read(unsure)).filter(({path,text},at)=>words.test(text)||words.test(path)?!0:(without.add(unsure[at]?.blob??""),!1)),unread=all.slice(MAX_VERSIONS).
filter(({path})=>words.test(path));return[...found2,...unread.map(({path,commits:commits2})=>({path,commits:commits2,text:""}))]}const isEnd=(_,at,all)=>at===0||at===all.length-1,ends=await thoseWithWords(
files.flatMap(versions=>versions.filter(isEnd))),telling=new Set(ends.map(({path})=>path)),between=files.flatMap(versions=>versions.slice(1,-1)).filter(({path})=>telling.has(path)),found=[...ends,...await thoseWithWords(
between)];return without.size>knownBefore&&cache.set(key,without),found}async function versionsOf(paths,commits){return commits.length===0?[]:read([...(await listVersions(commits,paths)).values()].flat())}
async function filesAt(paths,commits){if(commits.length===0||paths.length===0)return new Map;const files=await listVersions(commits,paths);return new Map([...files].map(([path,all])=>[path,new Set(all.
flatMap(version=>[...version.commits]))]))}return{...gitWriters(reader),versionsWith,versionsOf,filesAt}}var MAX_PAIRS=1e4,SHORTLIST=20,MAX_PATHS=1e3,wordsOf=path=>path.toLowerCase().split(/[/._-]/);function likeliest(paths){
const candidates=paths.map(path=>({path,words:new Set(wordsOf(path))})),counts=new Map;for(const{words}of candidates)for(const word of words)counts.set(word,(counts.get(word)??0)+1);return path=>{const wanted=wordsOf(
path),scoreOf=words=>wanted.reduce((sum,word)=>sum+(words.has(word)?Math.log(1+paths.length/(counts.get(word)??1)):0),-words.size/100);return candidates.map(candidate=>({path:candidate.path,score:scoreOf(
candidate.words)})).sort((a,b)=>b.score-a.score).slice(0,SHORTLIST).map(candidate=>candidate.path)}}function renameShortlist(wanted,removed,added){if(removed.length*added.length<=MAX_PAIRS||wanted.length>
SHORTLIST)return;const alike=[added,removed].flatMap(side=>wanted.flatMap(likeliest(side.map(({path})=>path)))),named=new Set([...wanted,...alike]),all=[...removed,...added],blobs=new Set(all.filter(({
path})=>named.has(path)).map(({blob})=>blob)),shortlist=all.filter(({blob})=>blobs.has(blob)).map(({path})=>path);return shortlist.length>MAX_PATHS||!(0,import_repo_git_shared.fitsCommandLine)(shortlist)?
void 0:shortlist}var MAX_COMMITS=5e3,STRETCH=1/4,EMPTY_BLOB=/^(?:e69de29bb2d1d643|473a0f4c3be8a936)/,CLOSE_RENAME=/^R(?:09\d|100)$/,UNCOMMITTED2="uncommitted";function parseSteps(output){const rows=(0,import_repo_git_shared.fields)(
output),steps=[];let commit=UNCOMMITTED2;for(let index=0;index<rows.length;index++){const row=rows[index]??"";if(!row.startsWith(":"))commit=row;else{const[,,before="",after="",status=""]=row.split(" "),
blob=status==="A"?after:before,path=rows[++index]??"",renamedTo=status.startsWith("R")?rows[++index]:void 0;steps.push({commit,status,blob,path,renamedTo:EMPTY_BLOB.test(blob)?void 0:renamedTo})}}return steps}
function parseRemoved(output){const rows=(0,import_repo_git_shared.fields)(output);let paths=[];const removed=new Map([[UNCOMMITTED2,paths]]);for(let index=0;index<rows.length;index++)rows[index]==="D"?
paths.push(rows[++index]??""):(paths=[],removed.set(rows[index]??"",paths));return removed}function cut(commits){const stretches=[];for(let start=0;start<commits.length-1;){const end=start+Math.max(1,
Math.floor(start*STRETCH));stretches.push(commits.slice(start,end+1)),start=end}return stretches}var commitOf=pair=>pair.slice(0,pair.indexOf(" ")),pairsOf=commits=>commits.slice(1).map((parent,at)=>`${commits[at]}\
 ${parent}`);function gitHistory(reader,isStaged){const{head,cache,run,runOnce}=reader,RAW=["--raw","-z","--no-abbrev","--diff-filter=DR"],diffUncommitted=(...options)=>run(["diff-index",...RAW,...options,
...isStaged?["--cached"]:[],"HEAD","--"]),diffPairs=async(pairs,options)=>pairs.length===0?"":runOnce(["diff-tree","--stdin","-r",...RAW,...options],`${pairs.join(`
`)}
`);async function findStretches(){const names=["--no-renames","--name-status"],uncommitted=diffUncommitted(...names),line=head&&await runOnce(["rev-list","--first-parent",`--max-count=${MAX_COMMITS}`,
head,"--"]),stretches2=cut(line?.split(`
`)??[]),ends=stretches2.map(commits=>`${commits[0]} ${commits.at(-1)}`),committed=await diffPairs(ends,names),removed=parseRemoved(`${await uncommitted??""}${committed??""}`);return[[UNCOMMITTED2],...stretches2].
map(commits=>({commits,removed:removed.get(commits[0]??"")??[]}))}async function withRenames(diff){return parseSteps(await diff("-M")??await diff("-M100%")??"")}const renamesIn=(pairs,paths=[])=>withRenames(
renames=>diffPairs(pairs,[renames,"--",...paths]));async function stepsOf(pairs,isWanted){const changes=parseSteps(await diffPairs(pairs,["--no-renames","--diff-filter=A"])??""),followed=new Map;for(const[
commit,steps]of(0,import_grouped_shared.groupedBy)(changes,step=>step.commit)){const removed=steps.filter(({status})=>status==="D"),added=steps.filter(({status})=>status==="A"),wanted=removed.map(({path})=>path).
filter(isWanted),shortlist=renameShortlist(wanted,removed,added),found2=shortlist&&await renamesIn(pairs.filter(pair=>commitOf(pair)===commit),shortlist);found2&&wanted.every(path=>found2.some(step=>step.
path===path&&CLOSE_RENAME.test(step.status)))&&followed.set(commit,found2)}const rest=await renamesIn(pairs.filter(pair=>!followed.has(commitOf(pair)))),byCommit=(0,import_grouped_shared.groupedBy)([...rest,
...[...followed.values()].flat()],step=>step.commit);return pairs.flatMap(pair=>byCommit.get(commitOf(pair))??[])}async function removals(paths){const wanted=new Set(paths),isWanted=path=>(0,import_repo_tree_shared.ancestry)(
path).some(prefix=>wanted.has(prefix)),opened=(await stretches()).filter(({removed})=>removed.some(isWanted)),pairs=opened.flatMap(({commits:commits2})=>pairsOf(commits2)),pathspecs=(0,import_repo_git_shared.pathspecsFor)(
[...wanted]),deletions=parseSteps(await diffPairs(pairs,["--no-renames","--",...pathspecs])??""),commits=new Set(deletions.filter(({path})=>isWanted(path)).map(({commit})=>commit)),removing=pairs.filter(
pair=>commits.has(commitOf(pair)));return[...opened[0]?.commits[0]===UNCOMMITTED2?await withRenames(diffUncommitted):[],...await stepsOf(removing,isWanted)].filter(({path})=>isWanted(path)).map(({path,
renamedTo,commit})=>commit===UNCOMMITTED2?{path,renamedTo}:{path,renamedTo,commit})}let found;const stretches=()=>found??=findStretches(),answers=new Map;return{cache,head,past:gitPast(reader),removedFiles:async()=>(await stretches()).
flatMap(({removed})=>removed),async removals(paths){const unasked=paths.filter(path=>!answers.has(path));if(unasked.length>0){const answer=removals(unasked);for(const path of unasked)answers.set(path,
answer)}const wanted=new Set(paths);return(await Promise.all(new Set(paths.map(path=>answers.get(path)??[])))).flat().filter(({path})=>(0,import_repo_tree_shared.ancestry)(path).some(prefix=>wanted.has(
prefix)))}}}var OFFLINE={GIT_NO_LAZY_FETCH:"1",GIT_ALLOW_PROTOCOL:"none"};function gitReader(root,head,cache){function lacking(error){if(!(error instanceof import_repo_git_shared.GitError))throw error;
cache.distrustRun()}const run=(args,input)=>(0,import_repo_git_shared.gitLine)(root,args,{input,env:OFFLINE}).catch(error=>error instanceof import_repo_git_shared.GitError&&error.message==="git grep f\
ailed: "?"":lacking(error));return{head,cache,run,runOnce:(args,input)=>(0,import_repo_cache_shared.cached)(cache,["git",args,input],()=>run(args,input)),blobs:ids=>(0,import_repo_commit_shared.readBlobs)(
root,new Map(ids.map(id=>[id,id])),[...new Set(ids)],OFFLINE).catch(lacking)}}var BUILD="5020576dfa75ece2ee89fa8af4ca7d89c96e4fae9ee197e83841e9c2f0d5e380",MAX_ENTRIES=200,MAX_BYTES=64*1024*1024,CHECKSUM_BYTES=32,
sha256=data=>(0,import_node_crypto.createHash)("sha256").update(data).digest();function attempt(work){try{return work()}catch{return}}function prune(folder){const entries=import_node_fs2.default.readdirSync(
folder).map(name=>({name,stats:import_node_fs2.default.lstatSync((0,import_node_path2.join)(folder,name))}));let bytes=0;for(const[index,{name,stats}]of entries.sort((a,b)=>b.stats.mtimeMs-a.stats.mtimeMs).
entries())bytes+=stats.size,(index>=MAX_ENTRIES||bytes>MAX_BYTES)&&import_node_fs2.default.rmSync((0,import_node_path2.join)(folder,name),{force:!0})}function cacheIn(folder,circumstances){const nameOf=key=>sha256(
circumstances+JSON.stringify(key)).toString("hex"),checksum=(name,body)=>(0,import_node_crypto.createHash)("sha256").update(name).update(body).digest();let isTrusted=!0,isPruned=!1;return{get:key=>attempt(
()=>{const name=nameOf(key),bytes=import_node_fs2.default.readFileSync((0,import_node_path2.join)(folder,name)),body=bytes.subarray(CHECKSUM_BYTES);return checksum(name,body).equals(bytes.subarray(0,CHECKSUM_BYTES))?
(0,import_node_v8.deserialize)(body):void 0}),set(key,value){isTrusted&&(isPruned||attempt(()=>prune(folder)),isPruned=!0,attempt(()=>{const[name,body]=[nameOf(key),(0,import_node_v8.serialize)(value)];
import_node_fs2.default.mkdirSync(folder,{recursive:!0}),import_node_fs2.default.writeFileSync((0,import_node_path2.join)(folder,name),Buffer.concat([checksum(name,body),body]))}))},distrustRun(){isTrusted=
!1}}}async function headAndCache(root){const answer=await(0,import_repo_git_shared.gitOrUndefined)(root,["rev-parse","--git-common-dir","HEAD","--glob=refs/replace/*","--"]),[common,head,...replacements]=answer?.
split(`
`)??[];if(common===void 0)return{cache:import_repo_cache_shared.NO_CACHE};const home=(0,import_node_path2.resolve)(root,common);if((attempt(()=>import_node_fs2.default.readdirSync((0,import_node_path2.join)(
home,"objects","pack")))??[]).some(name=>name.endsWith(".promisor")))return{head,cache:import_repo_cache_shared.NO_CACHE};const cuts=["shallow","info/grafts"].map(name=>attempt(()=>import_node_fs2.default.
readFileSync((0,import_node_path2.join)(home,name),"utf8"))),circumstances=JSON.stringify([BUILD,process.version,replacements,cuts]);return{head,cache:cacheIn((0,import_node_path2.join)(home,"driftmen\
d","cache"),circumstances)}}async function openProject(path,base,meanwhile){if(!import_node_fs.default.existsSync(path))throw new import_errors_shared.UserError(`${path} does not exist. Name a project\
's folder, or a document in it.`);const target=import_node_fs.default.realpathSync.native(path),folder=import_node_fs.default.statSync(target).isDirectory()?target:(0,import_node_path.dirname)(target),
repository=await(0,import_local_root_shared.repositoryOf)(folder);if(repository===void 0){if(base===void 0){const snapshot=(0,import_repo_folder_shared.folderSnapshot)(folder),config2=await(0,import_config_load_shared.configOf)(
snapshot);return{root:folder,within:(0,import_repo_folder_shared.relativePath)(folder,target),snapshot,history:import_repo_cache_shared.NO_HISTORY,config:config2}}throw new import_errors_shared.UserError(
`--base needs a git repository, and ${path} is not a live part of one. Leave --base out to check all of it.`)}const[tree,commit,{head,cache}]=await Promise.all([(0,import_repo_working_change_shared.workingTree)(
repository,import_instructions_kinds_shared.PERSONAL_DOCUMENTS,()=>cache.distrustRun()),base===void 0?void 0:(0,import_repo_working_change_shared.mergeBase)(repository,base),headAndCache(repository),meanwhile?.()]),
history=gitHistory(gitReader(repository,head,cache),tree.isStaged),change=commit===void 0?void 0:await(0,import_repo_working_change_shared.changeSince)(tree,commit),config=await(0,import_config_load_shared.configOf)(
(0,import_repo_working_change_shared.withSparseFiles)(tree));return{root:repository,within:(0,import_repo_folder_shared.relativePath)(repository,target),snapshot:tree,change,history,config}}var misnamedAt=root=>import_config_misnamed_shared.CONFIG_FOLDERS.
filter(folder=>import_node_fs.default.statSync((0,import_node_path.join)(root,folder),{throwIfNoEntry:!1})?.isDirectory()).flatMap(folder=>import_node_fs.default.readdirSync((0,import_node_path.join)(
root,folder)).map(name=>(0,import_repo_tree_shared.pathIn)(folder,name))).filter(import_config_misnamed_shared.isMisnamed);async function configAt(root){return import_node_fs.default.existsSync((0,import_node_path.join)(
root,import_config_config_shared.CONFIG_PATH))||misnamedAt(root).length>0||await(0,import_repo_git_shared.gitOrUndefined)(root,["ls-files","--",import_config_config_shared.CONFIG_PATH]).catch(()=>"")?
(await openProject(root)).config:import_config_config_shared.DEFAULT_CONFIG}var withReadCode=(project,flag)=>flag?{...project,config:{...project.config,readCode:!0}}:project;0&&(module.exports={configAt,misnamedAt,openProject,withReadCode});
