'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{check:()=>check});module.exports=__toCommonJS(stdin_exports);var import_chunk_IIZJ4NEM=require("./chunk-IIZJ4NEM.js"),import_chunk_TTJ6UMM4=require("./chunk-TTJ6UMM4.js"),
import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),import_chunk_DOH2Z72L=require("./chunk-DOH2Z72L.js"),import_chunk_OQGO37JP=require("./chunk-OQGO37JP.js"),import_chunk_XQMELAEQ=require("./chunk-XQMELAEQ.js"),
import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),
import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),
import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),
import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),
diagnosisJson=({verdict,semantic,findings,documents,usage})=>({verdict,semantic,findings:findings.map(({id,rule,severity,path,line,text,message,related,diff})=>({id,rule,severity,path,line,text,message,
related,fix:diff===void 0?void 0:{diff}})),documents,usage}),PAINTS={hard:import_chunk_TK37TV2P.colors.red,soft:import_chunk_TK37TV2P.colors.yellow,info:import_chunk_TK37TV2P.colors.blue},indented=(text,prefix,paint=String)=>(0,import_chunk_TK37TV2P.printable)(
text).split(`
`).map(line=>`    ${paint(prefix+line)}`),side=(label,{path,line,text,gone})=>[...indented(gone?`${path} (gone)`:`${path}:${line}`,`${label} `,import_chunk_TK37TV2P.colors.dim),...text?indented(text,"\
\u2502 "):[]],fixLines=({path,line,before,after})=>[...indented(`${path}:${line}`,"fix ",import_chunk_TK37TV2P.colors.dim),...before.flatMap(text=>indented(text,"- ",import_chunk_TK37TV2P.colors.red)),
...after.flatMap(text=>indented(text,"+ ",import_chunk_TK37TV2P.colors.green))],findingText=({rule,severity,path,line,text,message,related,fix})=>[`${import_chunk_TK37TV2P.colors.bold((0,import_chunk_TK37TV2P.printable)(
`${path}:${line}`))}  ${PAINTS[severity](severity)}  ${import_chunk_TK37TV2P.colors.dim(rule)}`,...indented(message,""),...text?indented(text,"\u2502 "):[],...related.flatMap(place=>side(rule==="contr\
adiction"?"against":"see",place)),...fix?fixLines(fix):[]].join(`
`);function headline({verdict,findings,documents,semantic}){let counts=["hard","soft","info"].flatMap(severity=>{let{length}=findings.filter(finding=>finding.severity===severity);return length>0?[`${length}\
 ${severity}`]:[]}),tally=`${(0,import_chunk_53FQUCOZ.plural)(documents,"instruction document")}${counts.length>0?` (${counts.join(", ")})`:""}.`;return verdict!=="none"?`${PAINTS[verdict](import_chunk_TK37TV2P.colors.
bold(`${verdict==="hard"?"Hard":"Soft"} drift`))} in ${tally}`:documents===0&&findings.length===0?"No instruction documents here.":documents===0?import_chunk_TK37TV2P.colors.yellow("No instruction doc\
ument could be checked."):(0,import_chunk_XQMELAEQ.unreadGap)(findings)?`Nothing found in ${tally}`:`${import_chunk_TK37TV2P.colors.green(semantic.status==="ran"?"No drift":"The rules found no drift")}\
 in ${tally}`}function diagnosisText(diagnosis,caveat){let{findings,semantic,usage}=diagnosis,footer=[headline(diagnosis)];for(let line of[(0,import_chunk_XQMELAEQ.unreadGap)(findings),caveat])line&&footer.
push(import_chunk_TK37TV2P.colors.yellow(line));let gap=(0,import_chunk_OQGO37JP.semanticGap)(semantic);return gap&&footer.push((semantic.status==="failed"?import_chunk_TK37TV2P.colors.yellow:import_chunk_TK37TV2P.colors.
dim)((0,import_chunk_TK37TV2P.printable)(gap))),usage?.calls&&footer.push(import_chunk_TK37TV2P.colors.dim((0,import_chunk_TK37TV2P.printable)(`${usage.model}: ${(0,import_chunk_DOH2Z72L.spendingOf)(usage)}`))),
[...findings.map(findingText),footer.join(`
`)].join(`

`)}async function print(diagnosis,format,project){let missing=await(0,import_chunk_IIZJ4NEM.missingHistory)(project.root),caveat=missing&&(0,import_chunk_IIZJ4NEM.historyGap)(missing);if(format==="tex\
t")return console.log(diagnosisText(diagnosis,caveat));if(format==="json")return(0,import_chunk_TK37TV2P.printJson)({...diagnosisJson(diagnosis),missingHistory:missing});caveat&&console.error(`driftme\
nd: ${caveat}`),format==="sarif"?(0,import_chunk_TK37TV2P.printJson)(await(await Promise.resolve().then(()=>__toESM(require("./sarif-ABTBTZWD.js")))).diagnosisSarif(diagnosis,project.snapshot)):console.
log((0,import_chunk_TK37TV2P.printable)(await(await Promise.resolve().then(()=>__toESM(require("./preview-POMSMPCD.js")))).renderPreview(diagnosis)))}async function check(path,options){let queue=options.
queue?await Promise.resolve().then(()=>__toESM(require("./fill-LACWEUHB.js"))):void 0,opened=await(0,import_chunk_W3QZZNES.openProject)(path,options.base,history=>(options.base===void 0&&history.removedFiles(),
Promise.resolve().then(()=>__toESM(require("./diagnose-BYRQKAVX.js"))))),{diagnoseLocally}=await Promise.resolve().then(()=>__toESM(require("./diagnose-BYRQKAVX.js"))),project=await queue?.projectWithQueue(
opened)??opened,diagnosis=await(0,import_chunk_TTJ6UMM4.withProgress)(progress=>diagnoseLocally(project,{model:options.model,record:options.queue,progress}));await print(diagnosis,options.format,project);
let queued=await queue?.fillQueue(project,diagnosis,options.base);return queued&&(options.format==="text"?console.log:console.error)(queued),diagnosis.verdict!=="none"?1:diagnosis.semantic.status==="f\
ailed"||(0,import_chunk_XQMELAEQ.hasUnreadable)(diagnosis.findings)?2:0}0&&(module.exports={check});
