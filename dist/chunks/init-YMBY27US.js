'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{init:()=>init});module.exports=__toCommonJS(stdin_exports);var import_chunk_YC5G2I5O=require("./chunk-YC5G2I5O.js"),import_chunk_OBJFKOOS=require("./chunk-OBJFKOOS.js"),
import_chunk_S7OHWEFE=require("./chunk-S7OHWEFE.js"),import_chunk_EA4D224A=require("./chunk-EA4D224A.js"),import_chunk_BUPVDVO7=require("./chunk-BUPVDVO7.js"),import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),
import_chunk_6EKD4HDA=require("./chunk-6EKD4HDA.js"),import_chunk_RE7MAWOK=require("./chunk-RE7MAWOK.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_BYXBJQAS=require("./chunk-BYXBJQAS.js"),
import_chunk_DTLFHVCT=require("./chunk-DTLFHVCT.js"),import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),
import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),
import_chunk_2R74H7L3=require("./chunk-2R74H7L3.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),
import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),
import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_fs2=__toESM(require("node:fs")),import_node_path2=require("node:path");
function askGit(file,args){let folder=(0,import_node_path2.dirname)(file);for(;!import_node_fs2.default.existsSync(folder);)folder=(0,import_node_path2.dirname)(folder);return(0,import_chunk_ZVYELJL7.gitOrUndefined)(
folder,[...args,"--",file],{env:{GIT_LITERAL_PATHSPECS:"0"}})}function settingsIgnore(root){let settings=(0,import_chunk_OBJFKOOS.realFile)((0,import_node_path2.join)(root,import_chunk_OBJFKOOS.SETTINGS_PATH)),
lines=["# Added by driftmend init: this file holds a path on one machine.",`/${(0,import_node_path2.basename)(settings).replace(/[*?[\\]/g,"\\$&")}`];return{settings,ignore:(0,import_node_path2.join)(
(0,import_node_path2.dirname)(settings),".gitignore"),lines}}var ignoredSettings={async install({root,choices,draft}){if(!choices.hooks)return;let{settings,ignore,lines}=settingsIgnore(root);if(await askGit(
settings,["ls-files"]))throw new import_chunk_NVEYS3IQ.UserError(`git tracks ${settings}, and the hooks would put this machine's path into it. Run git rm --cached on it, or pass --no-hooks and use the\
 plugin.`);if(await askGit(settings,["check-ignore"]))return;if((0,import_chunk_OBJFKOOS.isLink)(ignore))throw new import_chunk_NVEYS3IQ.UserError(`${ignore} is a symlink, which git does not read. Rep\
lace it with a file.`);let text=draft.read(ignore)??"";(0,import_chunk_S7OHWEFE.removeLines)(text,lines)===text&&draft.write(ignore,(0,import_chunk_S7OHWEFE.appendLines)(text,lines),"keeps your settin\
gs out of git")},remove({root,choices,draft}){let{ignore,lines}=settingsIgnore(root),text=draft.read(ignore);choices.hooks&&text&&draft.write(ignore,(0,import_chunk_S7OHWEFE.removeLines)(text,lines),"\
the rule for your settings")}},PURPOSE="keeps captures and backups out of git",ignoredCaptures={install({root,draft}){let folder=(0,import_node_path2.join)(root,".claude","drift");if((0,import_chunk_OBJFKOOS.isLink)(
folder))throw new import_chunk_NVEYS3IQ.UserError(`${folder} is a symlink. Replace it with a folder.`);let ignore=(0,import_node_path2.join)(folder,".gitignore");draft.read(ignore)===void 0&&draft.write(
ignore,import_chunk_ICZKMCN7.DRIFT_GITIGNORE,PURPOSE)},remove({root,draft,notes}){let folder=(0,import_node_path2.join)(root,".claude","drift"),ignore=(0,import_node_path2.join)(folder,".gitignore");if((0,import_chunk_KV3F76RA.splitLines)(
draft.read(ignore)??"").join()!==(0,import_chunk_KV3F76RA.splitLines)(import_chunk_ICZKMCN7.DRIFT_GITIGNORE).join())return;let leaving=[ignore,...draft.changes().flatMap(({file,after})=>after===void 0?
[file]:[])];import_node_fs2.default.readdirSync(folder).every(name=>leaving.includes((0,import_node_path2.join)(folder,name)))?draft.write(ignore,void 0,PURPOSE):notes.push("The records in .claude/dri\
ft stay.")}},changedLines=(before,after)=>(0,import_chunk_KV3F76RA.diffLines)(before,after).filter(({added,removed})=>added||removed).flatMap(({added,value})=>(0,import_chunk_KV3F76RA.splitLines)(value).
map(line=>`${added?"+":"-"}${line}
`)).join("");function outcomeOf({root,draft,warnings,notes},dryRun){let changes=draft.changes().map(({file,before,after,purpose})=>({path:(0,import_chunk_IRYUAMVU.pathWithin)(root,file)??file,action:before===
void 0?"create":after===void 0?"delete":"update",purpose,diff:changedLines(before??"",after??"")}));return{root,dryRun,changes,warnings,notes}}function outcomeText({dryRun,changes,warnings,notes}){let lines=changes.
flatMap(({path,action,purpose,diff})=>[`${dryRun?`Would ${action}`:`${action[0]?.toUpperCase()}${action.slice(1)}d`} ${import_chunk_TK37TV2P.colors.bold((0,import_chunk_TK37TV2P.printable)(path))}  ${import_chunk_TK37TV2P.colors.
dim((0,import_chunk_TK37TV2P.printable)(purpose))}`,...(dryRun?(0,import_chunk_KV3F76RA.splitLines)(diff):[]).map(line=>`    ${(line[0]==="+"?import_chunk_TK37TV2P.colors.green:import_chunk_TK37TV2P.colors.
red)((0,import_chunk_TK37TV2P.printable)(line))}`)]),advice=[...notes.map(import_chunk_TK37TV2P.printable),...warnings.map(warning=>import_chunk_TK37TV2P.colors.yellow((0,import_chunk_TK37TV2P.printable)(
warning)))];return[lines.join(`
`)||"Nothing to change.",advice.join(`
`)].filter(Boolean).join(`

`)}var PIECES=[import_chunk_OBJFKOOS.reviewWorkflow,import_chunk_OBJFKOOS.auditWorkflow,import_chunk_YC5G2I5O.ledger,import_chunk_YC5G2I5O.healPush,ignoredCaptures,ignoredSettings,(0,import_chunk_OBJFKOOS.hookOn)(
"PreToolUse","Edit|Write|MultiEdit"),(0,import_chunk_OBJFKOOS.hookOn)("SessionStart"),import_chunk_OBJFKOOS.stopHook,import_chunk_OBJFKOOS.askRules,import_chunk_OBJFKOOS.modelChoice,import_chunk_OBJFKOOS.schedule],
WRITTEN=[".claude/settings.local.json",".github/workflows/driftmend.yml",".github/workflows/driftmend-audit.yml",import_chunk_HAONOCFU.CONFIG_PATH];async function init(path,options){if(options.model?.
trim()==="")throw new import_chunk_NVEYS3IQ.UserError('--model needs a model id, "claude-cli" or "off".');let{root,config,history}=await(0,import_chunk_W3QZZNES.openProject)(path);for(let step of WRITTEN.
flatMap(file=>(0,import_chunk_AWNINXIZ.ancestry)(file)))(0,import_chunk_ICZKMCN7.refuseTrackedLink)(root,step);let installed=(0,import_chunk_OBJFKOOS.installedHook)(root),setup={root,inGit:history!==import_chunk_3H6YDXU5.NO_HISTORY,
config,choices:options,hook:(0,import_chunk_OBJFKOOS.lastingHook)(installed,process.env),draft:(0,import_chunk_OBJFKOOS.createDraft)(),warnings:[],notes:[]};if(options.remove)for(let piece of PIECES.toReversed())
await piece.remove(setup);else{if(process.stdin.isTTY&&process.stdout.isTTY&&options.format==="text"&&(setup.choices=await(await Promise.resolve().then(()=>__toESM(require("./questions-5LFPE6DV.js")))).
askChoices(setup)),options.hooks&&!import_node_fs.default.existsSync(installed))throw new import_chunk_NVEYS3IQ.UserError(`${installed} is missing. Install Driftmend again, or pass --no-hooks.`);for(let piece of PIECES)
await piece.install(setup);setup.hook!==installed&&(options.hooks||options.schedule)&&(options.dryRun||(0,import_chunk_OBJFKOOS.copyInstallation)(installed,setup.hook),setup.notes.push(`npm may clear \
npx's cache, so what init sets up runs from a copy in ${(0,import_node_path.dirname)(setup.hook)}.`))}options.dryRun||(0,import_chunk_OBJFKOOS.writeChanges)(setup.draft.changes(),root);let outcome=outcomeOf(
setup,options.dryRun===!0);return options.format==="json"?(0,import_chunk_TK37TV2P.printJson)(outcome):console.log(outcomeText(outcome)),0}0&&(module.exports={init});
