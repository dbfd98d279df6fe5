'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{acceptOffer:()=>acceptOffer,diagnoseEdit:()=>diagnoseEdit});module.exports=__toCommonJS(stdin_exports);var import_chunk_ORYAQWIF=require("./chunk-ORYAQWIF.js"),
import_chunk_I2CHOFP4=require("./chunk-I2CHOFP4.js"),import_chunk_EIAF2DVK=require("./chunk-EIAF2DVK.js"),import_chunk_MDXMCOJN=require("./chunk-MDXMCOJN.js"),import_chunk_HZWODASM=require("./chunk-HZWODASM.js"),
import_chunk_OBZ6XM63=require("./chunk-OBZ6XM63.js"),import_chunk_6ZYCZEST=require("./chunk-6ZYCZEST.js"),import_chunk_HOEXKSZH=require("./chunk-HOEXKSZH.js"),import_chunk_ZKAE56OU=require("./chunk-ZKAE56OU.js"),
import_chunk_YOQII45J=require("./chunk-YOQII45J.js"),import_chunk_3MEDBZYW=require("./chunk-3MEDBZYW.js"),import_chunk_J6H2HJ35=require("./chunk-J6H2HJ35.js"),import_chunk_P3WDJ3RX=require("./chunk-P3WDJ3RX.js"),
import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_EI4AI2SR=require("./chunk-EI4AI2SR.js"),import_chunk_YDZMAPSC=require("./chunk-YDZMAPSC.js"),import_chunk_JKODH7IO=require("./chunk-JKODH7IO.js"),
import_chunk_2MMSWD7S=require("./chunk-2MMSWD7S.js"),import_chunk_D73JI2I4=require("./chunk-D73JI2I4.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_BTC6NI2Q=require("./chunk-BTC6NI2Q.js"),
import_chunk_3TNKE7ZE=require("./chunk-3TNKE7ZE.js"),import_chunk_KTCYFYSO=require("./chunk-KTCYFYSO.js"),import_chunk_F62A6CND=require("./chunk-F62A6CND.js"),import_chunk_JGXJNLQ7=require("./chunk-JGXJNLQ7.js"),
import_chunk_K6IJYGZM=require("./chunk-K6IJYGZM.js"),import_chunk_HQ3EGFPI=require("./chunk-HQ3EGFPI.js"),import_chunk_IQXW37AO=require("./chunk-IQXW37AO.js"),import_chunk_BVEDBBMA=require("./chunk-BVEDBBMA.js"),
import_chunk_G26DVSZ7=require("./chunk-G26DVSZ7.js"),import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_AKQI5QTT=require("./chunk-AKQI5QTT.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_DXDRNKVC=require("./chunk-DXDRNKVC.js"),import_chunk_Y7UHHUDS=require("./chunk-Y7UHHUDS.js"),import_chunk_UV6F7D6X=require("./chunk-UV6F7D6X.js"),import_chunk_ISKBX5O5=require("./chunk-ISKBX5O5.js"),
import_chunk_76OKFAYB=require("./chunk-76OKFAYB.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),
import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_TJ2PZEDM=require("./chunk-TJ2PZEDM.js"),import_chunk_MPKAZV6T=require("./chunk-MPKAZV6T.js"),import_chunk_N4R3LVB3=require("./chunk-N4R3LVB3.js"),
import_chunk_7VSMLDY2=require("./chunk-7VSMLDY2.js"),import_chunk_E66YD3QK=require("./chunk-E66YD3QK.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_434YN4BL=require("./chunk-434YN4BL.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_AONITNXQ=require("./chunk-AONITNXQ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),withLf=text=>text.replaceAll(`\r
`,`
`);function editedText(before,edit){if("content"in edit)return edit.content.length>1048576?void 0:edit.content;let text=withLf(before??"");for(let step of edit.replacements){if(step.old===""&&text.trim()!==
"")return;let parts=step.old===""?["",""]:text.split(withLf(step.old)),count=parts.length-1;if(count===0||count>1&&!step.all||text.length+count*(step.new.length-step.old.length)>1048576)return;text=parts.
join(withLf(step.new))}return before?.includes(`\r
`)?text.replaceAll(`
`,`\r
`):text}var captureSchema=(0,import_chunk_434YN4BL.object)({version:(0,import_chunk_434YN4BL.literal)(1),id:(0,import_chunk_434YN4BL.string)(),path:(0,import_chunk_434YN4BL.string)().refine(path=>path!==
""&&(0,import_chunk_TJ2PZEDM.joinPath)("",path)===path),before:(0,import_chunk_434YN4BL.string)().optional(),edit:(0,import_chunk_434YN4BL.union)([(0,import_chunk_434YN4BL.object)({content:(0,import_chunk_434YN4BL.string)()}),
(0,import_chunk_434YN4BL.object)({replacements:(0,import_chunk_434YN4BL.array)((0,import_chunk_434YN4BL.object)({old:(0,import_chunk_434YN4BL.string)(),new:(0,import_chunk_434YN4BL.string)(),all:(0,import_chunk_434YN4BL.boolean)()}))})]),
section:(0,import_chunk_434YN4BL.string)()});function readCapture(project,id){let file=`${import_chunk_KTCYFYSO.CAPTURES_FOLDER}/${id}.json`;if((0,import_chunk_F62A6CND.isSeenByGit)(project,file))throw new import_chunk_NVEYS3IQ.UserError(
`${file} is not ignored by git, so it may have come with the repository; remove it`);try{return captureSchema.parse(JSON.parse((0,import_chunk_KTCYFYSO.captureText)(project.root,id)))}catch(cause){throw new import_chunk_NVEYS3IQ.UserError(
`${file} is damaged, or from another version; remove it`,{cause})}}async function withEdit(project,{path,before,edit}){let after=editedText(before,edit);if(after===void 0)return;let ignorable=import_chunk_CLGAVDUN.PERSONAL_DOCUMENTS.
includes((0,import_chunk_TJ2PZEDM.nameOf)(path))?(0,import_chunk_TJ2PZEDM.folderOf)(path):path;if(!project.snapshot.entries.has(path)&&ignorable!==""&&(0,import_chunk_ISKBX5O5.hasGit)(project.root)&&await(0,import_chunk_ISKBX5O5.isIgnored)(
project.root,ignorable))return;let snapshot=(0,import_chunk_ZKAE56OU.overlay)(project.snapshot,new Map([[path,after]]));if(!(0,import_chunk_P3WDJ3RX.documentAt)(await(0,import_chunk_P3WDJ3RX.loadSetup)(
snapshot,project.config),path))return;let files=[{path,status:before===void 0?"added":"modified"}],change={before:(0,import_chunk_ZKAE56OU.overlay)(project.snapshot,new Map([[path,before??null]])),files};
return{...project,snapshot,change}}async function acceptOffer(root,text){let capture=captureSchema.parse(JSON.parse(text));await withEdit(await(0,import_chunk_OBZ6XM63.openProject)(root),capture)&&(0,import_chunk_KTCYFYSO.storeCapture)(
root,capture)}async function diagnoseEdit(root,id){let project=await(0,import_chunk_OBZ6XM63.openProject)(root),capture=readCapture(project,id),edited=await withEdit(project,capture);if(!edited)return;
let{findings,semantic}=await(0,import_chunk_ORYAQWIF.diagnoseLocally)(edited,{record:!0});if(await(0,import_chunk_EIAF2DVK.enqueue)(root,edited.snapshot,findings,{kind:"hook",path:capture.path,before:(0,import_chunk_IQXW37AO.textHash)(
capture.before)}),semantic.status==="failed")throw new import_chunk_NVEYS3IQ.UserError(semantic.reason)}0&&(module.exports={acceptOffer,diagnoseEdit});
