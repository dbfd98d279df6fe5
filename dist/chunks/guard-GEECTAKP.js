'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{guardPatch:()=>guardPatch});module.exports=__toCommonJS(stdin_exports);var import_chunk_LRSF6AR4=require("./chunk-LRSF6AR4.js"),import_chunk_HWP6P64R=require("./chunk-HWP6P64R.js"),
import_chunk_JLR5EFBV=require("./chunk-JLR5EFBV.js"),import_chunk_D4NVIOCE=require("./chunk-D4NVIOCE.js"),import_chunk_U6FE6NUE=require("./chunk-U6FE6NUE.js"),import_chunk_PA2AS4GG=require("./chunk-PA2AS4GG.js"),
import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_YPCDVPR4=require("./chunk-YPCDVPR4.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_L6XIIPU4=require("./chunk-L6XIIPU4.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_IPDK22AV=require("./chunk-IPDK22AV.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),
import_node_path=require("node:path");async function repositoryAround(dir){if(!import_node_fs.default.existsSync(dir))throw new import_chunk_NVEYS3IQ.UserError(`${dir} does not exist. Name a folder of\
 a git repository.`);let top=await(0,import_chunk_ZVYELJL7.gitOrUndefined)(import_node_fs.default.statSync(dir).isDirectory()?dir:(0,import_node_path.dirname)(dir),["rev-parse","--show-toplevel"]);if(!top)
throw new import_chunk_NVEYS3IQ.UserError(`${dir} is not in a git repository. Run the guard where the patch was made.`);return(0,import_node_path.resolve)(top)}function verdictText(violations,files){return violations.
length===0?`${import_chunk_LRSF6AR4.colors.green("Allowed")}: no violation in ${(0,import_chunk_53FQUCOZ.plural)(files,"changed file")}.`:`${violations.map(({rule,path,line,message})=>`${import_chunk_LRSF6AR4.colors.
bold((0,import_chunk_LRSF6AR4.printable)(`${path}:${line}`))} ${import_chunk_LRSF6AR4.colors.dim(rule)}
  ${(0,import_chunk_LRSF6AR4.printable)(message)}`).join(`
`)}

${import_chunk_LRSF6AR4.colors.red("Refused")}: ${(0,import_chunk_53FQUCOZ.plural)(violations.length,"violation")}.`}async function guardPatch(dir,{base,format}){let root=await repositoryAround(dir),[
tree,commit]=await Promise.all([(0,import_chunk_PA2AS4GG.workingTree)(root,[]),(0,import_chunk_PA2AS4GG.mergeBase)(root,base)]),change=await(0,import_chunk_PA2AS4GG.changeSince)(tree,commit),violations=await(0,import_chunk_HWP6P64R.guard)(
tree,change,await(0,import_chunk_YPCDVPR4.configOf)(change.before));return format==="json"?(0,import_chunk_LRSF6AR4.printJson)({allowed:violations.length===0,violations}):console.log(verdictText(violations,
change.files.length)),violations.length===0?0:1}0&&(module.exports={guardPatch});
