'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{acceptOffer:()=>acceptOffer,diagnoseEdit:()=>diagnoseEdit});module.exports=__toCommonJS(stdin_exports);var import_chunk_C4BYIE6Q=require("./chunk-C4BYIE6Q.js"),
import_chunk_KJICUDGY=require("./chunk-KJICUDGY.js"),import_chunk_BUPVDVO7=require("./chunk-BUPVDVO7.js"),import_chunk_V45ULUQF=require("./chunk-V45ULUQF.js"),import_chunk_BETKVODH=require("./chunk-BETKVODH.js"),
import_chunk_XKE7FTOW=require("./chunk-XKE7FTOW.js"),import_chunk_Z2YUD6GF=require("./chunk-Z2YUD6GF.js"),import_chunk_RE7MAWOK=require("./chunk-RE7MAWOK.js"),import_chunk_ZKAE56OU=require("./chunk-ZKAE56OU.js"),
import_chunk_JZQTLM3P=require("./chunk-JZQTLM3P.js"),import_chunk_PSN2IFXP=require("./chunk-PSN2IFXP.js"),import_chunk_IEROZO6Q=require("./chunk-IEROZO6Q.js"),import_chunk_2DQJRDMS=require("./chunk-2DQJRDMS.js"),
import_chunk_XV2RWPLO=require("./chunk-XV2RWPLO.js"),import_chunk_LZK63RSS=require("./chunk-LZK63RSS.js"),import_chunk_PEIED2XX=require("./chunk-PEIED2XX.js"),import_chunk_TN5CTIK5=require("./chunk-TN5CTIK5.js"),
import_chunk_U6FE6NUE=require("./chunk-U6FE6NUE.js"),import_chunk_R6GPT7E5=require("./chunk-R6GPT7E5.js"),import_chunk_3HFMFYM7=require("./chunk-3HFMFYM7.js"),import_chunk_7MT4AK7N=require("./chunk-7MT4AK7N.js"),
import_chunk_XQMELAEQ=require("./chunk-XQMELAEQ.js"),import_chunk_ZCKRBIBW=require("./chunk-ZCKRBIBW.js"),import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),
import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_ZZ4RM66V=require("./chunk-ZZ4RM66V.js"),import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),
import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),
import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_CFERYVEQ=require("./chunk-CFERYVEQ.js"),import_chunk_Y7UHHUDS=require("./chunk-Y7UHHUDS.js"),
import_chunk_2R74H7L3=require("./chunk-2R74H7L3.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),
import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),
import_chunk_V7CJQEQQ=require("./chunk-V7CJQEQQ.js"),import_chunk_PWBT7JHJ=require("./chunk-PWBT7JHJ.js"),import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),
import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),import_chunk_QVK7FDTJ=require("./chunk-QVK7FDTJ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),withLf=text=>text.replaceAll(`\r
`,`
`);function editedText(before,edit){if("content"in edit)return edit.content.length>1048576?void 0:edit.content;let text=withLf(before??"");for(let step of edit.replacements){if(step.old===""&&text.trim()!==
"")return;let parts=step.old===""?["",""]:text.split(withLf(step.old)),count=parts.length-1;if(count===0||count>1&&!step.all||text.length+count*(step.new.length-step.old.length)>1048576)return;text=parts.
join(withLf(step.new))}return before?.includes(`\r
`)?text.replaceAll(`
`,`\r
`):text}var captureSchema=(0,import_chunk_QVK7FDTJ.object)({version:(0,import_chunk_QVK7FDTJ.literal)(1),id:(0,import_chunk_QVK7FDTJ.string)(),path:(0,import_chunk_QVK7FDTJ.string)().refine(path=>path!==
""&&(0,import_chunk_AWNINXIZ.joinPath)("",path)===path),before:(0,import_chunk_QVK7FDTJ.string)().optional(),edit:(0,import_chunk_QVK7FDTJ.union)([(0,import_chunk_QVK7FDTJ.object)({content:(0,import_chunk_QVK7FDTJ.string)()}),
(0,import_chunk_QVK7FDTJ.object)({replacements:(0,import_chunk_QVK7FDTJ.array)((0,import_chunk_QVK7FDTJ.object)({old:(0,import_chunk_QVK7FDTJ.string)(),new:(0,import_chunk_QVK7FDTJ.string)(),all:(0,import_chunk_QVK7FDTJ.boolean)()}))})]),
section:(0,import_chunk_QVK7FDTJ.string)()});function readCapture(project,id){let file=`${import_chunk_ZCKRBIBW.CAPTURES_FOLDER}/${id}.json`;if((0,import_chunk_N7PCH4OF.isSeenByGit)(project,file))throw new import_chunk_NVEYS3IQ.UserError(
`${file} is not ignored by git, so it may have come with the repository; remove it`);return(0,import_chunk_ZZ4RM66V.parseOwnRecord)((0,import_chunk_ZCKRBIBW.captureText)(project.root,id),captureSchema,
file)}async function withEdit(project,{path,before,edit}){let after=editedText(before,edit);if(after===void 0)return;let ignorable=import_chunk_CLGAVDUN.PERSONAL_DOCUMENTS.includes((0,import_chunk_AWNINXIZ.nameOf)(
path))?(0,import_chunk_AWNINXIZ.folderOf)(path):path;if(!project.snapshot.entries.has(path)&&ignorable!==""&&(0,import_chunk_ROLGAZR7.hasGit)(project.root)&&await(0,import_chunk_SUIY5D6K.isIgnored)(project.
root,ignorable))return;let snapshot=(0,import_chunk_ZKAE56OU.overlay)(project.snapshot,new Map([[path,after]]));if(!(0,import_chunk_2DQJRDMS.documentAt)(await(0,import_chunk_2DQJRDMS.loadSetup)(snapshot,
project.config),path))return;let files=[{path,status:before===void 0?"added":"modified"}],change={before:(0,import_chunk_ZKAE56OU.overlay)(project.snapshot,new Map([[path,before??null]])),files};return{
...project,snapshot,change}}async function acceptOffer(root,text){let capture=captureSchema.parse(JSON.parse(text));await withEdit(await(0,import_chunk_W3QZZNES.openProject)(root),capture)&&(0,import_chunk_ZCKRBIBW.storeCapture)(
root,capture)}async function diagnoseEdit(root,id){let project=await(0,import_chunk_W3QZZNES.openProject)(root),capture=readCapture(project,id),edited=await withEdit(project,capture);if(!edited)return;
let{findings,semantic}=await(0,import_chunk_C4BYIE6Q.diagnoseLocally)(edited,{record:!0});if(await(0,import_chunk_V45ULUQF.enqueue)(root,edited.snapshot,findings,{kind:"hook",path:capture.path,before:(0,import_chunk_4Z7D3W2Q.textHash)(
capture.before)}),semantic.status==="failed")throw new import_chunk_NVEYS3IQ.UserError(semantic.reason)}0&&(module.exports={acceptOffer,diagnoseEdit});
