'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{check:()=>check});module.exports=__toCommonJS(stdin_exports);var import_chunk_OBZ6XM63=require("./chunk-OBZ6XM63.js"),import_chunk_6ZYCZEST=require("./chunk-6ZYCZEST.js"),
import_chunk_LBZY3XGG=require("./chunk-LBZY3XGG.js"),import_chunk_JKODH7IO=require("./chunk-JKODH7IO.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_JYLP6TCH=require("./chunk-JYLP6TCH.js"),
import_chunk_OQGO37JP=require("./chunk-OQGO37JP.js"),import_chunk_K6IJYGZM=require("./chunk-K6IJYGZM.js"),import_chunk_HQ3EGFPI=require("./chunk-HQ3EGFPI.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_ISKBX5O5=require("./chunk-ISKBX5O5.js"),import_chunk_76OKFAYB=require("./chunk-76OKFAYB.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),
import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_TJ2PZEDM=require("./chunk-TJ2PZEDM.js"),import_chunk_MPKAZV6T=require("./chunk-MPKAZV6T.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),diagnosisJson=({verdict,semantic,findings,documents,usage})=>({verdict,semantic,findings:findings.
map(({id,rule,severity,path,line,text,message,related,diff})=>({id,rule,severity,path,line,text,message,related,fix:diff===void 0?void 0:{diff}})),documents,usage}),PAINTS={hard:import_chunk_LBZY3XGG.colors.
red,soft:import_chunk_LBZY3XGG.colors.yellow,info:import_chunk_LBZY3XGG.colors.blue},indented=(text,prefix,paint=String)=>(0,import_chunk_LBZY3XGG.printable)(text).split(`
`).map(line=>`    ${paint(prefix+line)}`),side=(label,{path,line,text,gone})=>[...indented(gone?`${path} (gone)`:`${path}:${line}`,`${label} `,import_chunk_LBZY3XGG.colors.dim),...text?indented(text,"\
\u2502 "):[]],fixLines=({path,line,before,after})=>[...indented(`${path}:${line}`,"fix ",import_chunk_LBZY3XGG.colors.dim),...before.flatMap(text=>indented(text,"- ",import_chunk_LBZY3XGG.colors.red)),
...after.flatMap(text=>indented(text,"+ ",import_chunk_LBZY3XGG.colors.green))],findingText=({rule,severity,path,line,text,message,related,fix})=>[`${import_chunk_LBZY3XGG.colors.bold((0,import_chunk_LBZY3XGG.printable)(
`${path}:${line}`))}  ${PAINTS[severity](severity)}  ${import_chunk_LBZY3XGG.colors.dim(rule)}`,...indented(message,""),...text?indented(text,"\u2502 "):[],...related.flatMap(place=>side(rule==="contr\
adiction"?"against":"see",place)),...fix?fixLines(fix):[]].join(`
`);function headline({verdict,findings,documents,semantic}){let counts=["hard","soft","info"].flatMap(severity=>{let{length}=findings.filter(finding=>finding.severity===severity);return length>0?[`${length}\
 ${severity}`]:[]}),tally=`${(0,import_chunk_MPKAZV6T.plural)(documents,"instruction document")}${counts.length>0?` (${counts.join(", ")})`:""}.`;return verdict!=="none"?`${PAINTS[verdict](import_chunk_LBZY3XGG.colors.
bold(`${verdict==="hard"?"Hard":"Soft"} drift`))} in ${tally}`:documents===0&&findings.length===0?"No instruction documents here.":documents===0?import_chunk_LBZY3XGG.colors.yellow("No instruction doc\
ument could be checked."):`${import_chunk_LBZY3XGG.colors.green(semantic.status==="ran"?"No drift":"The rules found no drift")} in ${tally}`}function diagnosisText(diagnosis){let{findings,semantic,usage}=diagnosis,
footer=[headline(diagnosis)],gap=(0,import_chunk_OQGO37JP.semanticGap)(semantic);return gap&&footer.push((semantic.status==="failed"?import_chunk_LBZY3XGG.colors.yellow:import_chunk_LBZY3XGG.colors.dim)(
(0,import_chunk_LBZY3XGG.printable)(gap))),usage?.calls&&footer.push(import_chunk_LBZY3XGG.colors.dim((0,import_chunk_LBZY3XGG.printable)(`${usage.model}: ${(0,import_chunk_JYLP6TCH.spendingOf)(usage)}`))),
[...findings.map(findingText),footer.join(`
`)].join(`

`)}async function print(diagnosis,format){format==="json"?(0,import_chunk_LBZY3XGG.printJson)(diagnosisJson(diagnosis)):format==="sarif"?(0,import_chunk_LBZY3XGG.printJson)((await Promise.resolve().then(()=>__toESM(require("./sarif-SV7YBJK7.js")))).
diagnosisSarif(diagnosis)):console.log(format==="text"?diagnosisText(diagnosis):await(await Promise.resolve().then(()=>__toESM(require("./preview-GIR26QTK.js")))).renderPreview(diagnosis))}async function check(path,options){
let queue=options.queue?await Promise.resolve().then(()=>__toESM(require("./fill-P77YFEQ7.js"))):void 0,opened=await(0,import_chunk_OBZ6XM63.openProject)(path,options.base,history=>(options.base===void 0&&
history.removedFiles(),Promise.resolve().then(()=>__toESM(require("./diagnose-4XV37W4E.js"))))),{diagnoseLocally}=await Promise.resolve().then(()=>__toESM(require("./diagnose-4XV37W4E.js"))),project=await queue?.
projectWithQueue(opened)??opened,diagnosis=await diagnoseLocally(project,{model:options.model,record:options.queue});await print(diagnosis,options.format);let queued=await queue?.fillQueue(project,diagnosis,
options.base);return queued&&(options.format==="text"?console.log:console.error)(queued),diagnosis.verdict!=="none"?1:diagnosis.semantic.status==="failed"?2:0}0&&(module.exports={check});
