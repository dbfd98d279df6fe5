'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{MAX_COMMENTS:()=>MAX_COMMENTS,planComments:()=>planComments});module.exports=__toCommonJS(stdin_exports);var import_drift_review_comment_shared=require("./drift-review-comment.shared.js"),
import_cli_check_print_shared=require("./cli-check-print.shared.js"),BOM="\uFEFF";function widened(edit,lines){const{line,before,after}=edit,above=lines[line-2];if(above!==void 0)return{...edit,line:line-
1,before:[above,...before],after:[above,...after]};const below=lines[(0,import_cli_check_print_shared.lastLine)(edit)];return below===void 0?void 0:{...edit,before:[...before,below],after:[...after,below]}}
async function asSuggestion(fix,text){const lines=(0,import_cli_check_print_shared.splitLines)(text),hasBom=({line})=>line===1&&text.startsWith(BOM),endsBare=edit2=>(0,import_cli_check_print_shared.lastLine)(
edit2)===lines.length&&!text.endsWith(`
`),isInexact=edit2=>edit2.after.length===0?hasBom(edit2)||endsBare(edit2):edit2.after.length===1&&edit2.after[0]==="";let edit=fix;for(;edit&&isInexact(edit);)edit=widened(edit,lines);if(!edit||edit.after.
some(import_cli_check_print_shared.hasControls))return;const shown=edit.after.join(`
`);if(!(edit!==fix&&await(0,import_cli_check_print_shared.redact)(shown)!==shown))return hasBom(edit)?{...edit,after:edit.after.with(0,BOM+edit.after[0])}:edit}var MAX_COMMENTS=30;function anchorFor([
finding],diff){const sides=[finding,...finding.related];for(const{path,line,text="",gone}of sides){const end=(gone?[]:text.split(`
`).map((_,index)=>line+index)).findLast(candidate=>diff.covers(path,candidate,candidate));if(end!==void 0)return{path,side:"RIGHT",start:end,end}}if(finding.rule!=="contradiction")return finding.related.
map(cause=>diff.removal(cause)??diff.nearest(cause)).find(Boolean)}async function planComments(findings,options){const{diff,room,files}=options,taken=[...options.suggested];async function suggest(group){
const{fix}=group[0],edit=fix&&await asSuggestion(fix,files.get(fix.path)?.text??"");if(!edit)return;const anchor={path:edit.path,side:"RIGHT",start:edit.line,end:(0,import_cli_check_print_shared.lastLine)(
edit)};if(!(taken.some(({path,start,end})=>path===edit.path&&start<=anchor.end&&edit.line<=end)||!diff.covers(anchor.path,anchor.start,anchor.end)))return taken.push(anchor),{findings:group,anchor,suggestion:edit.
after}}function remark(group){const anchor=anchorFor(group,diff);return anchor&&{findings:group,anchor}}const planned=[];for(const group of(0,import_drift_review_comment_shared.groupByFix)(findings)){
if(planned.length>=room)break;const comment=await suggest(group)??remark(group);comment&&planned.push(comment)}return planned}0&&(module.exports={MAX_COMMENTS,planComments});
