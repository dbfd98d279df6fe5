'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{recordedAnswers:()=>recordedAnswers,rejectionsIn:()=>rejectionsIn});module.exports=__toCommonJS(stdin_exports);var import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),
ANSWERS_FOLDER="drift/answers",pathOf=key=>`${ANSWERS_FOLDER}/${key.slice(0,2)}/${key.slice(2)}.json`,recordedAnswers=(home,write)=>({async get(key){let text=await(0,import_chunk_H32WYJ73.readText)(home,
pathOf(key));try{let record=text===void 0?void 0:JSON.parse(text);return record?.version===1?record.answer:void 0}catch{return}},set:async(key,answer)=>write(new Map([[pathOf(key),`${JSON.stringify({version:1,
answer})}
`]]))}),decidedAt=proposal=>Date.parse(proposal.decidedAt??proposal.proposedAt),rejectionsIn=proposals=>proposals.filter(({status})=>status==="rejected").sort((a,b)=>decidedAt(b)-decidedAt(a)).map(({finding,
reason=""})=>({finding,reason}));0&&(module.exports={recordedAnswers,rejectionsIn});
