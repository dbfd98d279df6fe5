'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{commitSnapshot:()=>commitSnapshot,readBlobs:()=>readBlobs});module.exports=__toCommonJS(stdin_exports);var import_chunk_76OKFAYB=require("./chunk-76OKFAYB.js"),
import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js");async function readBlobs(root,ids,paths){let output=await(0,import_chunk_76OKFAYB.gitBytes)(root,["cat-file","--batch"],{input:paths.map(path=>`${ids.
get(path)}
`).join("")}),contents=new Map,offset=0;for(let path of paths){let start=output.indexOf(`
`,offset)+1,[,,size]=output.toString("utf8",offset,start).split(" ");if(offset=start,size===void 0)continue;let end=start+Number(size);contents.set(path,(0,import_chunk_H32WYJ73.contentOf)(end-start,()=>output.
subarray(start,end))),offset=end+1}return contents}async function commitSnapshot(root,commit){let entries=new Map,ids=new Map;for(let row of(0,import_chunk_76OKFAYB.fields)(await(0,import_chunk_76OKFAYB.git)(
root,["ls-tree","-r","-z","--full-tree",commit]))){let tab=row.indexOf("	"),path=row.slice(tab+1);entries.set(path,(0,import_chunk_H32WYJ73.kindOfMode)(row)),ids.set(path,row.slice(row.lastIndexOf(" ",
tab)+1,tab))}return(0,import_chunk_H32WYJ73.cachedSnapshot)(entries,paths=>readBlobs(root,ids,paths))}0&&(module.exports={commitSnapshot,readBlobs});
