'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{guardPatch:()=>guardPatch});module.exports=__toCommonJS(stdin_exports);var import_heal_guard_unjudged_shared=require("./heal-guard-unjudged.shared.js"),import_text_terminal_shared=require("./text-terminal.shared.js"),
import_heal_guard_assertions_shared=require("./heal-guard-assertions.shared.js"),import_heal_guard_paths_shared=require("./heal-guard-paths.shared.js"),import_instructions_copies_shared=require("./instructions-copies.shared.js"),
import_instructions_reading_shared=require("./instructions-reading.shared.js"),import_instructions_frontmatter_shared=require("./instructions-frontmatter.shared.js"),import_repo_working_change_shared=require("./repo-working-change.shared.js"),
import_repo_overlooked_shared=require("./repo-overlooked.shared.js"),import_repo_build_commit_shared=require("./repo-build-commit.shared.js"),import_repo_commit_shared=require("./repo-commit.shared.js"),
import_config_load_shared=require("./config-load.shared.js"),import_grouped_shared=require("./grouped.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),import_repo_edit_shared=require("./repo-edit.shared.js"),
import_repo_folder_shared=require("./repo-folder.shared.js"),import_repo_top_level_shared=require("./repo-top-level.shared.js"),import_repo_git_shared=require("./repo-git.shared.js"),import_config_misnamed_shared=require("./config-misnamed.shared.js"),
import_repo_snapshot_shared=require("./repo-snapshot.shared.js"),import_instructions_kinds_shared=require("./instructions-kinds.shared.js"),import_repo_tree_shared=require("./repo-tree.shared.js"),import_text_plural_shared=require("./text-plural.shared.js"),
import_config_config_shared=require("./config-config.shared.js"),import_limits_shared=require("./limits.shared.js"),import_errors_shared=require("./errors.shared.js"),import_runtime=require("./runtime.js"),
import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path");async function repositoryAround(dir){if(!import_node_fs.default.existsSync(dir))throw new import_errors_shared.UserError(
`${dir} does not exist. Name a folder of a git repository.`);const top=await(0,import_repo_top_level_shared.topLevel)(import_node_fs.default.statSync(dir).isDirectory()?dir:(0,import_node_path.dirname)(
dir));if(!top)throw new import_errors_shared.UserError(`${dir} is not in a git repository. Run the guard where the patch was made.`);return top}function allowedText(files,unjudged){const changed=(0,import_text_plural_shared.plural)(
files,"changed file");return unjudged===0?`${import_text_terminal_shared.colors.green("Allowed")}: no violation in ${changed}.`:`No violation found, but only ${files-unjudged} of ${changed} could be j\
udged.`}var unjudgedText=paths=>[import_text_terminal_shared.colors.yellow("Not judged, since the guard cannot read their language. Review them yourself:"),...paths.map(path=>`  ${(0,import_text_terminal_shared.printable)(
path)}`)].join(`
`);function refusedText(violations){return`${violations.map(({rule,path,line,message})=>`${import_text_terminal_shared.colors.bold((0,import_text_terminal_shared.printable)(`${path}:${line}`))} ${import_text_terminal_shared.colors.
dim(rule)}
  ${(0,import_text_terminal_shared.printable)(message)}`).join(`
`)}

${import_text_terminal_shared.colors.red("Refused")}: ${(0,import_text_plural_shared.plural)(violations.length,"violation")}.`}async function guardPatch(dir,{base,format},io){const root=await repositoryAround(
dir),[tree,commit]=await Promise.all([(0,import_repo_working_change_shared.workingTree)(root,[]),(0,import_repo_working_change_shared.mergeBase)(root,base)]),change=await(0,import_repo_working_change_shared.changeSince)(
tree,commit),violations=await(0,import_heal_guard_assertions_shared.guard)(tree,change,await(0,import_config_load_shared.configOf)(change.before)),allowed=violations.length===0,refused=new Set(violations.
filter(({rule})=>rule!=="oversized-patch").map(({path})=>path)),unjudged=(0,import_heal_guard_unjudged_shared.unjudgedAmong)(change.files.map(({path})=>path)).filter(path=>!refused.has(path));return format===
"json"?io.print((0,import_text_terminal_shared.jsonText)({allowed,violations,unjudged})):(io.print(allowed?allowedText(change.files.length,unjudged.length):refusedText(violations)),unjudged.length>0&&
io.print(unjudgedText(unjudged))),allowed?0:1}0&&(module.exports={guardPatch});
