'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{acceptOffer:()=>acceptOffer,diagnoseEdit:()=>diagnoseEdit});module.exports=__toCommonJS(stdin_exports);var import_chunk_6BI2XLCM=require("./chunk-6BI2XLCM.js"),
import_chunk_NBNGJFAA=require("./chunk-NBNGJFAA.js"),import_chunk_6MY5GE2Z=require("./chunk-6MY5GE2Z.js"),import_chunk_3N5VBSEL=require("./chunk-3N5VBSEL.js"),import_chunk_4YA5V2DF=require("./chunk-4YA5V2DF.js"),
import_chunk_RMOWF6ZR=require("./chunk-RMOWF6ZR.js"),import_chunk_N6NQFBS2=require("./chunk-N6NQFBS2.js"),import_chunk_VON3TY2L=require("./chunk-VON3TY2L.js"),import_chunk_ZKAE56OU=require("./chunk-ZKAE56OU.js"),
import_chunk_QYKFPRKR=require("./chunk-QYKFPRKR.js"),import_chunk_LCUIAO3A=require("./chunk-LCUIAO3A.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_JLR5EFBV=require("./chunk-JLR5EFBV.js"),
import_chunk_UDZCABYG=require("./chunk-UDZCABYG.js"),import_chunk_PBFX4SP7=require("./chunk-PBFX4SP7.js"),import_chunk_PEIED2XX=require("./chunk-PEIED2XX.js"),import_chunk_D4NVIOCE=require("./chunk-D4NVIOCE.js"),
import_chunk_U6FE6NUE=require("./chunk-U6FE6NUE.js"),import_chunk_URFPNM75=require("./chunk-URFPNM75.js"),import_chunk_7MT4AK7N=require("./chunk-7MT4AK7N.js"),import_chunk_OEHVEN4G=require("./chunk-OEHVEN4G.js"),
import_chunk_EJAWYMPB=require("./chunk-EJAWYMPB.js"),import_chunk_U7LA2LXG=require("./chunk-U7LA2LXG.js"),import_chunk_PA2AS4GG=require("./chunk-PA2AS4GG.js"),import_chunk_KK426UYH=require("./chunk-KK426UYH.js"),
import_chunk_JGXJNLQ7=require("./chunk-JGXJNLQ7.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_IXEXQ7DZ=require("./chunk-IXEXQ7DZ.js"),import_chunk_YPCDVPR4=require("./chunk-YPCDVPR4.js"),
import_chunk_EFU6HNW4=require("./chunk-EFU6HNW4.js"),import_chunk_BVEDBBMA=require("./chunk-BVEDBBMA.js"),import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),
import_chunk_L6XIIPU4=require("./chunk-L6XIIPU4.js"),import_chunk_PHVIUVB6=require("./chunk-PHVIUVB6.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_DXDRNKVC=require("./chunk-DXDRNKVC.js"),
import_chunk_Y7UHHUDS=require("./chunk-Y7UHHUDS.js"),import_chunk_DST6Z2AP=require("./chunk-DST6Z2AP.js"),import_chunk_GC27W35B=require("./chunk-GC27W35B.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),
import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_MI2I4OBD=require("./chunk-MI2I4OBD.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),import_chunk_N4JAOTTZ=require("./chunk-N4JAOTTZ.js"),
import_chunk_DC74ROCM=require("./chunk-DC74ROCM.js"),import_chunk_E66YD3QK=require("./chunk-E66YD3QK.js"),import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_434YN4BL=require("./chunk-434YN4BL.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),
import_chunk_IPDK22AV=require("./chunk-IPDK22AV.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),withLf=text=>text.replaceAll(`\r
`,`
`);function editedText(before,edit){if("content"in edit)return edit.content.length>1048576?void 0:edit.content;let text=withLf(before??"");for(let step of edit.replacements){if(step.old===""&&text.trim()!==
"")return;let parts=step.old===""?["",""]:text.split(withLf(step.old)),count=parts.length-1;if(count===0||count>1&&!step.all||text.length+count*(step.new.length-step.old.length)>1048576)return;text=parts.
join(withLf(step.new))}return before?.includes(`\r
`)?text.replaceAll(`
`,`\r
`):text}var captureSchema=(0,import_chunk_434YN4BL.object)({version:(0,import_chunk_434YN4BL.literal)(1),id:(0,import_chunk_434YN4BL.string)(),path:(0,import_chunk_434YN4BL.string)().refine(path=>path!==
""&&(0,import_chunk_AWNINXIZ.joinPath)("",path)===path),before:(0,import_chunk_434YN4BL.string)().optional(),edit:(0,import_chunk_434YN4BL.union)([(0,import_chunk_434YN4BL.object)({content:(0,import_chunk_434YN4BL.string)()}),
(0,import_chunk_434YN4BL.object)({replacements:(0,import_chunk_434YN4BL.array)((0,import_chunk_434YN4BL.object)({old:(0,import_chunk_434YN4BL.string)(),new:(0,import_chunk_434YN4BL.string)(),all:(0,import_chunk_434YN4BL.boolean)()}))})]),
section:(0,import_chunk_434YN4BL.string)()});function readCapture(project,id){let file=`${import_chunk_EJAWYMPB.CAPTURES_FOLDER}/${id}.json`;if((0,import_chunk_KK426UYH.isSeenByGit)(project,file))throw new import_chunk_NVEYS3IQ.UserError(
`${file} is not ignored by git, so it may have come with the repository; remove it`);return(0,import_chunk_IXEXQ7DZ.parseOwnRecord)((0,import_chunk_EJAWYMPB.captureText)(project.root,id),captureSchema,
file)}async function withEdit(project,{path,before,edit}){let after=editedText(before,edit);if(after===void 0)return;let ignorable=import_chunk_CLGAVDUN.PERSONAL_DOCUMENTS.includes((0,import_chunk_AWNINXIZ.nameOf)(
path))?(0,import_chunk_AWNINXIZ.folderOf)(path):path;if(!project.snapshot.entries.has(path)&&ignorable!==""&&(0,import_chunk_GC27W35B.hasGit)(project.root)&&await(0,import_chunk_GC27W35B.isIgnored)(project.
root,ignorable))return;let snapshot=(0,import_chunk_ZKAE56OU.overlay)(project.snapshot,new Map([[path,after]]));if(!(0,import_chunk_JLR5EFBV.documentAt)(await(0,import_chunk_JLR5EFBV.loadSetup)(snapshot,
project.config),path))return;let files=[{path,status:before===void 0?"added":"modified"}],change={before:(0,import_chunk_ZKAE56OU.overlay)(project.snapshot,new Map([[path,before??null]])),files};return{
...project,snapshot,change}}async function acceptOffer(root,text){let capture=captureSchema.parse(JSON.parse(text));await withEdit(await(0,import_chunk_U7LA2LXG.openProject)(root),capture)&&(0,import_chunk_EJAWYMPB.storeCapture)(
root,capture)}async function diagnoseEdit(root,id){let project=await(0,import_chunk_U7LA2LXG.openProject)(root),capture=readCapture(project,id),edited=await withEdit(project,capture);if(!edited)return;
let{findings,semantic}=await(0,import_chunk_6BI2XLCM.diagnoseLocally)(edited,{record:!0});if(await(0,import_chunk_3N5VBSEL.enqueue)(root,edited.snapshot,findings,{kind:"hook",path:capture.path,before:(0,import_chunk_EFU6HNW4.textHash)(
capture.before)}),semantic.status==="failed")throw new import_chunk_NVEYS3IQ.UserError(semantic.reason)}0&&(module.exports={acceptOffer,diagnoseEdit});
