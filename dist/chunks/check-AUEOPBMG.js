'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{check:()=>check});module.exports=__toCommonJS(stdin_exports);var import_chunk_KZDUIYHS=require("./chunk-KZDUIYHS.js"),import_chunk_PGHSWH4G=require("./chunk-PGHSWH4G.js"),
import_chunk_LRSF6AR4=require("./chunk-LRSF6AR4.js"),import_chunk_DOH2Z72L=require("./chunk-DOH2Z72L.js"),import_chunk_OQGO37JP=require("./chunk-OQGO37JP.js"),import_chunk_OEHVEN4G=require("./chunk-OEHVEN4G.js"),
import_chunk_U7LA2LXG=require("./chunk-U7LA2LXG.js"),import_chunk_PA2AS4GG=require("./chunk-PA2AS4GG.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_YPCDVPR4=require("./chunk-YPCDVPR4.js"),
import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_GC27W35B=require("./chunk-GC27W35B.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),
import_chunk_IPDK22AV=require("./chunk-IPDK22AV.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),diagnosisJson=({verdict,semantic,findings,documents,usage})=>({verdict,semantic,findings:findings.
map(({id,rule,severity,path,line,text,message,related,diff})=>({id,rule,severity,path,line,text,message,related,fix:diff===void 0?void 0:{diff}})),documents,usage}),PAINTS={hard:import_chunk_LRSF6AR4.colors.
red,soft:import_chunk_LRSF6AR4.colors.yellow,info:import_chunk_LRSF6AR4.colors.blue},indented=(text,prefix,paint=String)=>(0,import_chunk_LRSF6AR4.printable)(text).split(`
`).map(line=>`    ${paint(prefix+line)}`),side=(label,{path,line,text,gone})=>[...indented(gone?`${path} (gone)`:`${path}:${line}`,`${label} `,import_chunk_LRSF6AR4.colors.dim),...text?indented(text,"\
\u2502 "):[]],fixLines=({path,line,before,after})=>[...indented(`${path}:${line}`,"fix ",import_chunk_LRSF6AR4.colors.dim),...before.flatMap(text=>indented(text,"- ",import_chunk_LRSF6AR4.colors.red)),
...after.flatMap(text=>indented(text,"+ ",import_chunk_LRSF6AR4.colors.green))],findingText=({rule,severity,path,line,text,message,related,fix})=>[`${import_chunk_LRSF6AR4.colors.bold((0,import_chunk_LRSF6AR4.printable)(
`${path}:${line}`))}  ${PAINTS[severity](severity)}  ${import_chunk_LRSF6AR4.colors.dim(rule)}`,...indented(message,""),...text?indented(text,"\u2502 "):[],...related.flatMap(place=>side(rule==="contr\
adiction"?"against":"see",place)),...fix?fixLines(fix):[]].join(`
`);function headline({verdict,findings,documents,semantic}){let counts=["hard","soft","info"].flatMap(severity=>{let{length}=findings.filter(finding=>finding.severity===severity);return length>0?[`${length}\
 ${severity}`]:[]}),tally=`${(0,import_chunk_53FQUCOZ.plural)(documents,"instruction document")}${counts.length>0?` (${counts.join(", ")})`:""}.`;return verdict!=="none"?`${PAINTS[verdict](import_chunk_LRSF6AR4.colors.
bold(`${verdict==="hard"?"Hard":"Soft"} drift`))} in ${tally}`:documents===0&&findings.length===0?"No instruction documents here.":documents===0?import_chunk_LRSF6AR4.colors.yellow("No instruction doc\
ument could be checked."):(0,import_chunk_OEHVEN4G.unreadGap)(findings)?`Nothing found in ${tally}`:`${import_chunk_LRSF6AR4.colors.green(semantic.status==="ran"?"No drift":"The rules found no drift")}\
 in ${tally}`}function diagnosisText(diagnosis,caveat){let{findings,semantic,usage}=diagnosis,footer=[headline(diagnosis)];for(let line of[(0,import_chunk_OEHVEN4G.unreadGap)(findings),caveat])line&&footer.
push(import_chunk_LRSF6AR4.colors.yellow(line));let gap=(0,import_chunk_OQGO37JP.semanticGap)(semantic);return gap&&footer.push((semantic.status==="failed"?import_chunk_LRSF6AR4.colors.yellow:import_chunk_LRSF6AR4.colors.
dim)((0,import_chunk_LRSF6AR4.printable)(gap))),usage?.calls&&footer.push(import_chunk_LRSF6AR4.colors.dim((0,import_chunk_LRSF6AR4.printable)(`${usage.model}: ${(0,import_chunk_DOH2Z72L.spendingOf)(usage)}`))),
[...findings.map(findingText),footer.join(`
`)].join(`

`)}async function print(diagnosis,format,missing){let caveat=missing&&(0,import_chunk_KZDUIYHS.historyGap)(missing);if(format==="text")return console.log(diagnosisText(diagnosis,caveat));if(format==="\
json")return(0,import_chunk_LRSF6AR4.printJson)({...diagnosisJson(diagnosis),missingHistory:missing});caveat&&console.error(`driftmend: ${caveat}`),format==="sarif"?(0,import_chunk_LRSF6AR4.printJson)(
(await Promise.resolve().then(()=>__toESM(require("./sarif-CHPORTCR.js")))).diagnosisSarif(diagnosis)):console.log((0,import_chunk_LRSF6AR4.printable)(await(await Promise.resolve().then(()=>__toESM(require("./preview-2N3WUV2V.js")))).
renderPreview(diagnosis)))}async function check(path,options){let queue=options.queue?await Promise.resolve().then(()=>__toESM(require("./fill-KGJIBBIJ.js"))):void 0,opened=await(0,import_chunk_U7LA2LXG.openProject)(
path,options.base,history=>(options.base===void 0&&history.removedFiles(),Promise.resolve().then(()=>__toESM(require("./diagnose-HDQIF5NY.js"))))),{diagnoseLocally}=await Promise.resolve().then(()=>__toESM(require("./diagnose-HDQIF5NY.js"))),
project=await queue?.projectWithQueue(opened)??opened,diagnosis=await(0,import_chunk_PGHSWH4G.withProgress)(progress=>diagnoseLocally(project,{model:options.model,record:options.queue,progress}));await print(
diagnosis,options.format,await(0,import_chunk_KZDUIYHS.missingHistory)(project.root));let queued=await queue?.fillQueue(project,diagnosis,options.base);return queued&&(options.format==="text"?console.
log:console.error)(queued),diagnosis.verdict!=="none"?1:diagnosis.semantic.status==="failed"||(0,import_chunk_OEHVEN4G.hasUnreadable)(diagnosis.findings)?2:0}0&&(module.exports={check});
