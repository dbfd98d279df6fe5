'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{renderPreview:()=>renderPreview});module.exports=__toCommonJS(stdin_exports);var import_chunk_AOYQA47D=require("./chunk-AOYQA47D.js"),import_chunk_NJNKWKDY=require("./chunk-NJNKWKDY.js"),
import_chunk_DOH2Z72L=require("./chunk-DOH2Z72L.js"),import_chunk_7MT4AK7N=require("./chunk-7MT4AK7N.js"),import_chunk_OQGO37JP=require("./chunk-OQGO37JP.js"),import_chunk_XQMELAEQ=require("./chunk-XQMELAEQ.js"),
import_chunk_TAO3UMAP=require("./chunk-TAO3UMAP.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),
import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),RELATIVE={head:"",base:""},EVERY_LINE={covers:()=>!0,nearest:()=>{}};async function renderPreview(diagnosis){let shown=await(0,import_chunk_NJNKWKDY.showDiagnosis)(
diagnosis);if(shown.findings.length===0)return`${(0,import_chunk_56ZOEMFZ.paragraphs)((0,import_chunk_NJNKWKDY.renderReport)(shown,RELATIVE),"Nothing would be posted.")}
`;let options={diff:EVERY_LINE,room:import_chunk_AOYQA47D.MAX_COMMENTS,suggested:[],files:new Map},planned=await(0,import_chunk_AOYQA47D.planComments)(shown.findings,options),commented=new Map(planned.
flatMap(({findings})=>findings.map(({id})=>[id,void 0]))),comments=planned.map(({findings,anchor,suggestion})=>(0,import_chunk_56ZOEMFZ.paragraphs)(`#### Comment on ${(0,import_chunk_56ZOEMFZ.inlineCode)(
`${anchor.path}:${anchor.start}`)}`,(0,import_chunk_NJNKWKDY.renderComment)(findings,RELATIVE,suggestion)));return`${(0,import_chunk_56ZOEMFZ.paragraphs)((0,import_chunk_NJNKWKDY.renderSummary)(shown,
RELATIVE,commented),...comments)}
`}0&&(module.exports={renderPreview});
