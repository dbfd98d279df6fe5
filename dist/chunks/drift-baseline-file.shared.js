'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{entriesFor:()=>entriesFor,formatBaseline:()=>formatBaseline,masked:()=>masked,matchEntries:()=>matchEntries,readBaseline:()=>readBaseline});module.exports=
__toCommonJS(stdin_exports);var import_cli_check_print_shared=require("./cli-check-print.shared.js"),VERSION=1,HEADER=`# Findings that are true, and accepted for now. \`driftmend check\` fails only on o\
thers.
# \`driftmend check --write-baseline\` writes this file. Delete a line to have its finding reported again.
version ${VERSION}`,STRING=String.raw`"(?:[^"\\]|\\.)*"`,PATH=String.raw`${STRING}|[^\s"]+`,ROW=new RegExp(String.raw`^(${PATH})\s+([a-z-]+)\s+(${STRING})(?:\s+([\da-f]+)|\s+against\s+(${PATH})\s+(${STRING}))?$`,
"s"),pathText=path=>/^[\p{L}\p{N}_./@+-]+$/u.test(path)?path:JSON.stringify(path);function rowOf({path,rule,text,lineHash,other}){const tail=other?`against ${pathText(other.path)} ${JSON.stringify(other.
text)}`:lineHash;return[pathText(path),rule,JSON.stringify(text),tail].filter(Boolean).join("  ")}function formatBaseline(entries){const documents=[...(0,import_cli_check_print_shared.groupedBy)(entries,
({path})=>path).values()];return`${[HEADER,...documents.map(theirs=>theirs.map(rowOf).sort().join(`
`)).sort()].join(`

`)}
`}function parseRow(row){const[,path,rule,text,lineHash,otherPath,otherText]=ROW.exec(row)??[];if(!path||!rule||!text)return;const unquoted=field=>field.startsWith('"')?JSON.parse(field):field;try{const other=otherPath&&
otherText?{path:unquoted(otherPath),text:unquoted(otherText)}:void 0;return{path:unquoted(path),rule,text:unquoted(text),lineHash,other}}catch{return}}var REWRITE="delete the file and run `driftmend c\
heck --write-baseline`";function parseBaseline(text){const lines=(0,import_cli_check_print_shared.splitLines)(text).map((row,index)=>({row:row.trim(),at:`${import_cli_check_print_shared.BASELINE_PATH}\
:${index+1}`})),conflict=lines.find(({row})=>/^[<=>|]{7}/.test(row));if(conflict)throw new import_cli_check_print_shared.UserError(`${conflict.at} has a merge conflict. Delete the markers and keep the\
 lines of both sides; \`driftmend check --fix\` then drops those that are spent.`);const[first,...rows]=lines.filter(({row})=>row!==""&&!row.startsWith("#")),version=Number(/^version (\d+)$/.exec(first?.
row??"")?.[1]);if(version>VERSION)throw new import_cli_check_print_shared.UserError(`${import_cli_check_print_shared.BASELINE_PATH} has version ${version}, which a later Driftmend wrote. Upgrade Drift\
mend.`);if(version!==VERSION)throw new import_cli_check_print_shared.UserError(`${import_cli_check_print_shared.BASELINE_PATH} does not start with \`version ${VERSION}\`. Put that line back, or ${REWRITE}\
.`);return rows.map(({row,at})=>{const entry=parseRow(row);if(entry)return entry;throw new import_cli_check_print_shared.UserError(`${at} is not a document, a rule and a quoted text. Mend or delete th\
at line, or ${REWRITE}.`)})}async function readBaseline(snapshot){const kind=snapshot.entries.get(import_cli_check_print_shared.BASELINE_PATH);if(kind===void 0)return;if(kind!=="file")throw new import_cli_check_print_shared.UserError(
`${import_cli_check_print_shared.BASELINE_PATH} is a link. Put the file itself in its place.`);const content=(await snapshot.read([import_cli_check_print_shared.BASELINE_PATH])).get(import_cli_check_print_shared.BASELINE_PATH);
if(!content)throw new import_cli_check_print_shared.UserError(`${import_cli_check_print_shared.BASELINE_PATH} is not on disk. Run \`git sparse-checkout add .github\`.`);if(content.text===void 0)throw new import_cli_check_print_shared.UserError(
`${import_cli_check_print_shared.BASELINE_PATH} is larger than 1 MB. Shorten it, or ${REWRITE}.`);return parseBaseline(content.text)}async function entriesFor(findings,snapshot){const contents=await snapshot.
read(findings.map(({path})=>path)),lines=new Map([...contents].map(([path,{text=""}])=>[path,(0,import_cli_check_print_shared.splitLines)(text)]));function entryOf(finding){const{path,rule,text,line,related}=finding,
[side]=(0,import_cli_check_print_shared.isByModel)(finding)?related:[];if(side)return{path,rule,text,other:{path:side.path,text:rule==="false-claim"?"":side.text??""}};const source=lines.get(path)?.[line-
1]??"";return{path,rule,text,lineHash:text&&source.includes(text)?(0,import_cli_check_print_shared.digest)((0,import_cli_check_print_shared.compact)(source),4):void 0}}return new Map(findings.map(finding=>[
finding,entryOf(finding)]))}var masked=async entry=>({...entry,text:await(0,import_cli_check_print_shared.redact)(entry.text),other:entry.other&&{...entry.other,text:await(0,import_cli_check_print_shared.redact)(
entry.other.text)}}),overlap=(a,b)=>a.path===b.path&&((0,import_cli_check_print_shared.compact)(a.text).includes((0,import_cli_check_print_shared.compact)(b.text))||(0,import_cli_check_print_shared.compact)(
b.text).includes((0,import_cli_check_print_shared.compact)(a.text)));function isSameConflict(a,b){return!a.other||!b.other?!1:overlap(a,b)&&overlap(a.other,b.other)||overlap(a,b.other)&&overlap(a.other,
b)}var keyOf=({rule,path,text,other})=>JSON.stringify(other?[rule]:[rule,path,text.replace(/\s+/g," ").trim()]);async function matchEntries(entries,findings,snapshot){const wanted=await entriesFor(findings,
snapshot);if(entries.some(({text,other})=>text.includes(import_cli_check_print_shared.MASK)||other?.text.includes(import_cli_check_print_shared.MASK)))for(const[finding,entry]of wanted)wanted.set(finding,
await masked(entry));const free=(0,import_cli_check_print_shared.groupedBy)(entries,keyOf),matches=new Map;function pair(fits){for(const[finding,own]of wanted){const candidates=matches.has(finding)?[]:
free.get(keyOf(own))??[],index=candidates.findIndex(entry2=>fits(entry2,own)),[entry]=index<0?[]:candidates.splice(index,1);entry&&matches.set(finding,entry)}}return pair((entry,own)=>own.other?isSameConflict(
entry,own):entry.lineHash===own.lineHash),pair((_,own)=>!own.other),matches}0&&(module.exports={entriesFor,formatBaseline,masked,matchEntries,readBaseline});
