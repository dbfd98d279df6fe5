'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{READ_CODE_REMEDY:()=>READ_CODE_REMEDY,diagnosisText:()=>diagnosisText,passedOverText:()=>passedOverText});module.exports=__toCommonJS(stdin_exports);var import_text_terminal_shared=require("./text-terminal.shared.js"),
import_drift_coverage_shared=require("./drift-coverage.shared.js"),import_proposals_deletion_shared=require("./proposals-deletion.shared.js"),import_proposals_finding_shared=require("./proposals-finding.shared.js"),
import_drift_semantic_gap_shared=require("./drift-semantic-gap.shared.js"),import_drift_unread_shared=require("./drift-unread.shared.js"),import_text_plural_shared=require("./text-plural.shared.js"),READ_CODE_REMEDY="\
pass `--read-code` or set `readCode: true`",PAINTS={hard:import_text_terminal_shared.colors.red,soft:import_text_terminal_shared.colors.yellow,info:import_text_terminal_shared.colors.blue},indented=(text,prefix,paint=String)=>(0,import_text_terminal_shared.printable)(
text).split(`
`).map(line=>`    ${paint(prefix+line)}`),side=(label,{path,line,text,gone})=>[...indented(gone?`${path} (gone)`:`${path}:${line}`,`${label} `,import_text_terminal_shared.colors.dim),...text?indented(
text,"\u2502 "):[]],fixLines=({path,line,before,after})=>[...indented(`${path}:${line}`,"fix ",import_text_terminal_shared.colors.dim),...before.flatMap(text=>indented(text,"- ",import_text_terminal_shared.colors.
red)),...after.flatMap(text=>indented(text,"+ ",import_text_terminal_shared.colors.green))];function findingText(finding){const{rule,severity,path,line,text,message,related,fix,source=text,brokenBy}=finding,
note=(0,import_proposals_deletion_shared.deletionNote)(finding,place=>`${place.path}:${place.line}`);return[`${import_text_terminal_shared.colors.bold((0,import_text_terminal_shared.printable)(`${path}\
:${line}`))}  ${PAINTS[severity](severity)}  ${import_text_terminal_shared.colors.dim(rule)}`,...indented(message,""),...source?indented(source,"\u2502 "):[],...brokenBy?indented(brokenBy.slice(0,12),
"broken by ",import_text_terminal_shared.colors.dim):[],...related.flatMap(place=>side((0,import_proposals_finding_shared.isByModel)({rule})?"against":"see",place)),...fix?fixLines(fix):[],...note?indented(
note,""):[]].join(`
`)}function headline({verdict,findings,documents,semantic}){const counts=["hard","soft","info"].flatMap(severity=>{const{length}=findings.filter(finding=>finding.severity===severity);return length>0?[
`${length} ${severity}`]:[]}),tally=`${(0,import_text_plural_shared.plural)(documents,"instruction document")}${counts.length>0?` (${counts.join(", ")})`:""}.`;return verdict!=="none"?`${PAINTS[verdict](
import_text_terminal_shared.colors.bold(`${verdict==="hard"?"Hard":"Soft"} drift`))} in ${tally}`:documents===0&&findings.length===0?"No instruction documents here.":documents===0?import_text_terminal_shared.colors.
yellow("No instruction document could be checked."):(0,import_drift_unread_shared.unreadGap)(findings)?`Nothing found in ${tally}`:`${import_text_terminal_shared.colors.green(semantic.status==="ran"?"\
No drift":"The rules found no drift")} in ${tally}`}function passedOverText(passedOver){const rows=passedOver.map(({path,line,text,excuse,reason})=>(0,import_text_terminal_shared.printable)(`${path}:${line}\
  ${text}  ${excuse}: ${reason}`));return[import_text_terminal_shared.colors.bold(`Passed over ${(0,import_text_plural_shared.plural)(rows.length,"reference")}.`),...rows,""].join(`
`)}function diagnosisText(diagnosis,caveat){const{findings,semantic,claims,documents,usage}=diagnosis,footer=[headline(diagnosis)];for(const line of[(0,import_drift_unread_shared.unreadGap)(findings),
caveat])line&&footer.push(import_text_terminal_shared.colors.yellow(line));const gap=(0,import_drift_semantic_gap_shared.semanticGap)(semantic);gap&&footer.push((semantic.status==="failed"?import_text_terminal_shared.colors.
yellow:import_text_terminal_shared.colors.dim)((0,import_text_terminal_shared.printable)(gap)));const coverage=(0,import_drift_coverage_shared.coverageText)(claims)??(documents>0&&(0,import_drift_coverage_shared.unreadCodeText)(
diagnosis,READ_CODE_REMEDY));return coverage&&footer.push((claims.leftOut?.length?import_text_terminal_shared.colors.yellow:import_text_terminal_shared.colors.dim)((0,import_text_terminal_shared.printable)(
coverage))),usage?.calls&&footer.push(import_text_terminal_shared.colors.dim((0,import_text_terminal_shared.printable)(`${usage.model}: ${(0,import_drift_coverage_shared.spendingOf)(usage)}`))),[...findings.
map(findingText),footer.join(`
`)].join(`

`)}0&&(module.exports={READ_CODE_REMEDY,diagnosisText,passedOverText});
