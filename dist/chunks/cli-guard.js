'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{guardPatch:()=>guardPatch});module.exports=__toCommonJS(stdin_exports);var import_heal_guard_unjudged_shared=require("./heal-guard-unjudged.shared.js"),import_heal_guard_assertions_shared=require("./heal-guard-assertions.shared.js"),
import_heal_guard_paths_shared=require("./heal-guard-paths.shared.js"),import_proposals_incident_shared=require("./proposals-incident.shared.js"),import_instructions_copies_shared=require("./instructions-copies.shared.js"),
import_instructions_reading_shared=require("./instructions-reading.shared.js"),import_instructions_frontmatter_shared=require("./instructions-frontmatter.shared.js"),import_proposals_event_shared=require("./proposals-event.shared.js"),
import_proposals_version_shared=require("./proposals-version.shared.js"),import_config_rule_ids_shared=require("./config-rule-ids.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),
import_config_yaml_shared=require("./config-yaml.shared.js"),import_repo_yaml_depth_shared=require("./repo-yaml-depth.shared.js"),import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),
import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),import_cli_check_print_shared=require("./cli-check-print.shared.js"),
import_runtime=require("./runtime.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path");async function repositoryAround(dir){if(!import_node_fs.default.existsSync(dir))
throw new import_cli_check_print_shared.UserError(`${dir} does not exist. Name a folder of a git repository.`);const top=await(0,import_cli_check_print_shared.topLevel)(import_node_fs.default.statSync(
dir).isDirectory()?dir:(0,import_node_path.dirname)(dir));if(!top)throw new import_cli_check_print_shared.UserError(`${dir} is not in a git repository. Run the guard where the patch was made.`);return top}
function allowedText(files,unjudged){const changed=(0,import_cli_check_print_shared.plural)(files,"changed file");return unjudged===0?`${import_cli_check_print_shared.colors.green("Allowed")}: no viol\
ation in ${changed}.`:`No violation found, but only ${files-unjudged} of ${changed} could be judged.`}var unjudgedText=paths=>[import_cli_check_print_shared.colors.yellow("Not judged, since the guard \
cannot read their language. Review them yourself:"),...paths.map(path=>`  ${(0,import_cli_check_print_shared.printable)(path)}`)].join(`
`);function refusedText(violations){return`${violations.map(({rule,path,line,message})=>`${import_cli_check_print_shared.colors.bold((0,import_cli_check_print_shared.printable)(`${path}:${line}`))} ${import_cli_check_print_shared.colors.
dim(rule)}
  ${(0,import_cli_check_print_shared.printable)(message)}`).join(`
`)}

${import_cli_check_print_shared.colors.red("Refused")}: ${(0,import_cli_check_print_shared.plural)(violations.length,"violation")}.`}async function guardPatch(dir,{base,format},io){const root=await repositoryAround(
dir),listing=(0,import_cli_check_print_shared.workingTree)(root,[]),[tree,whole]=await Promise.all([listing,(0,import_cli_check_print_shared.changeSince)(root,base,listing)]),change={...whole,files:whole.
files.filter(({path,from})=>!(0,import_proposals_incident_shared.isIncident)(path)||from!==void 0)},violations=await(0,import_heal_guard_assertions_shared.guard)(tree,change,await(0,import_cli_check_print_shared.configOf)(
change.before)),allowed=violations.length===0,refused=new Set(violations.filter(({rule})=>rule!=="oversized-patch").map(({path})=>path)),unjudged=(0,import_heal_guard_unjudged_shared.unjudgedAmong)(change.
files.map(({path})=>path)).filter(path=>!refused.has(path));return format==="json"?io.print((0,import_cli_check_print_shared.jsonText)({allowed,violations,unjudged})):(io.print(allowed?allowedText(change.
files.length,unjudged.length):refusedText(violations)),unjudged.length>0&&io.print(unjudgedText(unjudged))),allowed?0:1}0&&(module.exports={guardPatch});
