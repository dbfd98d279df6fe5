'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{applyNamed:()=>applyNamed,rejectNamed:()=>rejectNamed});module.exports=__toCommonJS(stdin_exports);var import_chunk_BW7HCDU6=require("./chunk-BW7HCDU6.js"),
import_chunk_EVMIR6CL=require("./chunk-EVMIR6CL.js"),import_chunk_3BLP7WGQ=require("./chunk-3BLP7WGQ.js"),import_chunk_GAGSPCG4=require("./chunk-GAGSPCG4.js"),import_chunk_SMI3US6L=require("./chunk-SMI3US6L.js"),
import_chunk_KKBN5VCF=require("./chunk-KKBN5VCF.js"),import_chunk_L7WM6H4U=require("./chunk-L7WM6H4U.js"),import_chunk_Y6SQSM67=require("./chunk-Y6SQSM67.js"),import_chunk_6JUQZPD5=require("./chunk-6JUQZPD5.js"),
import_chunk_XKE7FTOW=require("./chunk-XKE7FTOW.js"),import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),import_chunk_MI7RRSNC=require("./chunk-MI7RRSNC.js"),import_chunk_73D7UDVA=require("./chunk-73D7UDVA.js"),
import_chunk_ZKAE56OU=require("./chunk-ZKAE56OU.js"),import_chunk_ZOF3PTSS=require("./chunk-ZOF3PTSS.js"),import_chunk_VVHJKINV=require("./chunk-VVHJKINV.js"),import_chunk_2DQJRDMS=require("./chunk-2DQJRDMS.js"),
import_chunk_LZK63RSS=require("./chunk-LZK63RSS.js"),import_chunk_TN5CTIK5=require("./chunk-TN5CTIK5.js"),import_chunk_U6FE6NUE=require("./chunk-U6FE6NUE.js"),import_chunk_3HFMFYM7=require("./chunk-3HFMFYM7.js"),
import_chunk_QI7LSBXX=require("./chunk-QI7LSBXX.js"),import_chunk_W3QZZNES=require("./chunk-W3QZZNES.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),
import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_ZZ4RM66V=require("./chunk-ZZ4RM66V.js"),import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),import_chunk_4Z7D3W2Q=require("./chunk-4Z7D3W2Q.js"),
import_chunk_3H6YDXU5=require("./chunk-3H6YDXU5.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),
import_chunk_CFERYVEQ=require("./chunk-CFERYVEQ.js"),import_chunk_2R74H7L3=require("./chunk-2R74H7L3.js"),import_chunk_SUIY5D6K=require("./chunk-SUIY5D6K.js"),import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),
import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),import_chunk_Q5FOSQKY=require("./chunk-Q5FOSQKY.js"),
import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_ICZKMCN7=require("./chunk-ICZKMCN7.js"),
import_chunk_IRYUAMVU=require("./chunk-IRYUAMVU.js"),import_chunk_V7CJQEQQ=require("./chunk-V7CJQEQQ.js"),import_chunk_PWBT7JHJ=require("./chunk-PWBT7JHJ.js"),import_chunk_TVZXADZS=require("./chunk-TVZXADZS.js"),
import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_6FNF5XSS=require("./chunk-6FNF5XSS.js"),
import_chunk_QVK7FDTJ=require("./chunk-QVK7FDTJ.js"),import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),
entryNamed=async(id,home)=>(0,import_chunk_L7WM6H4U.findRepair)(await(0,import_chunk_QI7LSBXX.readRepairs)((0,import_chunk_QI7LSBXX.queueRoot)("."),(0,import_chunk_3BLP7WGQ.homeOf)(home)),id);async function agrees(id,question,yes){
if(!yes&&!(0,import_chunk_6JUQZPD5.isTerminal)())throw new import_chunk_NVEYS3IQ.UserError(`${id} needs your consent. Pass --yes, or use a terminal.`);return yes||await(0,import_chunk_SMI3US6L.confirmed)(
question)?!0:(console.log("Nothing was changed."),!1)}async function applyNamed(id,{yes,revert,home}){let entry=await entryNamed(id,home);if(revert){if(entry.status==="pending"||entry.status==="retire\
d")throw new import_chunk_NVEYS3IQ.UserError(`${id} was never applied.`);let files=entry.files.map(({path,before,after})=>({path,before:after,after:before}));if(console.log([...(0,import_chunk_GAGSPCG4.changeLines)(
{...entry,files}),""].join(`
`)),!await agrees(id,"Revert it?",yes))return 1;await(0,import_chunk_BW7HCDU6.revertRepair)(entry),console.log(`Reverted ${id}. The audit will not propose it again.`)}else if(entry.status==="applied")
console.log(`${id} is applied already.`);else{if(await(0,import_chunk_BW7HCDU6.requireApplicable)(entry),console.log([...(0,import_chunk_GAGSPCG4.changeLines)(entry),"",...(0,import_chunk_GAGSPCG4.reasonLines)(
entry),""].join(`
`)),!await agrees(id,"Apply it?",yes))return 1;console.log((0,import_chunk_GAGSPCG4.madeLines)(await(0,import_chunk_BW7HCDU6.applyRepair)(entry)).join(`
`))}return 0}async function rejectNamed(id,reason,home){return await(0,import_chunk_BW7HCDU6.rejectRepair)(await entryNamed(id,home),reason),console.log(`Rejected ${id}. The audit will not propose it \
again.`),0}0&&(module.exports={applyNamed,rejectNamed});
