'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{commitSnapshot:()=>commitSnapshot,readBlobs:()=>readBlobs});module.exports=__toCommonJS(stdin_exports);var import_repo_git_shared=require("./repo-git.shared.js"),
import_repo_snapshot_shared=require("./repo-snapshot.shared.js"),import_limits_shared=require("./limits.shared.js");async function readBlobs(root,ids,paths,env){const asking=wanted=>({env,input:wanted.
map(path=>`${ids.get(path)}
`).join("")}),rows=(await(0,import_repo_git_shared.git)(root,["cat-file","--batch-check=%(objectsize)"],asking(paths))).split(`
`),found=paths.map((path,at)=>({path,bytes:Number(rows[at])})).filter(({bytes})=>bytes>=0),small=found.filter(({bytes})=>bytes<=import_limits_shared.MAX_FILE_BYTES).map(({path})=>path),output=await(0,import_repo_git_shared.gitBytes)(
root,["cat-file","--batch"],asking(small));let offset=0;const next=bytes=>{const start=output.indexOf(`
`,offset)+1;return offset=start+bytes+1,output.subarray(start,start+bytes)};return new Map(found.map(({path,bytes})=>[path,(0,import_repo_snapshot_shared.contentOf)(bytes,()=>next(bytes))]))}async function commitSnapshot(root,commit){
const entries=new Map,ids=new Map;for(const row of(0,import_repo_git_shared.fields)(await(0,import_repo_git_shared.git)(root,["ls-tree","-r","-z","--full-tree",commit]))){const tab=row.indexOf("	"),path=row.
slice(tab+1);entries.set(path,(0,import_repo_snapshot_shared.kindOfMode)(row)),ids.set(path,row.slice(row.lastIndexOf(" ",tab)+1,tab))}return(0,import_repo_snapshot_shared.cachedSnapshot)(entries,paths=>readBlobs(
root,ids,paths))}0&&(module.exports={commitSnapshot,readBlobs});
