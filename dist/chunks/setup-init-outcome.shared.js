'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{outcomeOf:()=>outcomeOf,outcomeText:()=>outcomeText});module.exports=__toCommonJS(stdin_exports);var import_cli_check_print_shared=require("./cli-check-print.shared.js"),
changedLines=(before,after)=>(0,import_cli_check_print_shared.diffLines)(before,after).filter(({added,removed})=>added||removed).flatMap(({added,value})=>(0,import_cli_check_print_shared.splitLines)(value).
map(line=>`${added?"+":"-"}${line}
`)).join("");function outcomeOf({root,draft,warnings,notes},dryRun,next){const changes=draft.changes().map(({file,before,after,purpose})=>({path:(0,import_cli_check_print_shared.pathWithin)(root,file)??
file,action:before===void 0?"create":after===void 0?"delete":"update",purpose,diff:changedLines(before??"",after??"")}));return{root,dryRun,changes,warnings,notes,next}}function outcomeText({dryRun,changes,
warnings,notes,next}){const lines=changes.flatMap(({path,action,purpose,diff})=>[`${dryRun?`Would ${action}`:`${action[0]?.toUpperCase()}${action.slice(1)}d`} ${import_cli_check_print_shared.colors.bold(
(0,import_cli_check_print_shared.printable)(path))}  ${import_cli_check_print_shared.colors.dim((0,import_cli_check_print_shared.printable)(purpose))}`,...(dryRun?(0,import_cli_check_print_shared.splitLines)(
diff):[]).map(line=>`    ${(line[0]==="+"?import_cli_check_print_shared.colors.green:import_cli_check_print_shared.colors.red)((0,import_cli_check_print_shared.printable)(line))}`)]),advice=[...notes.
map(import_cli_check_print_shared.printable),...warnings.map(warning=>import_cli_check_print_shared.colors.yellow((0,import_cli_check_print_shared.printable)(warning)))],ending=dryRun&&changes.length>
0?"Nothing was written. Next: run it again without --dry-run.":next&&`Next: \`${(0,import_cli_check_print_shared.printable)(next)}\` shows the drift that is there today.`;return[lines.join(`
`)||"Nothing to change.",advice.join(`
`),ending].filter(Boolean).join(`

`)}0&&(module.exports={outcomeOf,outcomeText});
