'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{guardPatch:()=>guardPatch});module.exports=__toCommonJS(stdin_exports);var import_chunk_6ZYCZEST=require("./chunk-6ZYCZEST.js"),import_chunk_LBZY3XGG=require("./chunk-LBZY3XGG.js"),
import_chunk_2S6IOF3I=require("./chunk-2S6IOF3I.js"),import_chunk_P3WDJ3RX=require("./chunk-P3WDJ3RX.js"),import_chunk_D73JI2I4=require("./chunk-D73JI2I4.js"),import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),
import_chunk_BTC6NI2Q=require("./chunk-BTC6NI2Q.js"),import_chunk_K6IJYGZM=require("./chunk-K6IJYGZM.js"),import_chunk_HQ3EGFPI=require("./chunk-HQ3EGFPI.js"),import_chunk_G26DVSZ7=require("./chunk-G26DVSZ7.js"),
import_chunk_YGW36SWL=require("./chunk-YGW36SWL.js"),import_chunk_76OKFAYB=require("./chunk-76OKFAYB.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),
import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),import_chunk_TJ2PZEDM=require("./chunk-TJ2PZEDM.js"),import_chunk_MPKAZV6T=require("./chunk-MPKAZV6T.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path");async function repositoryAround(dir){
if(!import_node_fs.default.existsSync(dir))throw new import_chunk_NVEYS3IQ.UserError(`${dir} does not exist. Name a folder of a git repository.`);let top=await(0,import_chunk_76OKFAYB.gitOrUndefined)(
import_node_fs.default.statSync(dir).isDirectory()?dir:(0,import_node_path.dirname)(dir),["rev-parse","--show-toplevel"]);if(!top)throw new import_chunk_NVEYS3IQ.UserError(`${dir} is not in a git repo\
sitory. Run the guard where the patch was made.`);return(0,import_node_path.resolve)(top)}function verdictText(violations,files){return violations.length===0?`${import_chunk_LBZY3XGG.colors.green("All\
owed")}: no violation in ${(0,import_chunk_MPKAZV6T.plural)(files,"changed file")}.`:`${violations.map(({rule,path,line,message})=>`${import_chunk_LBZY3XGG.colors.bold((0,import_chunk_LBZY3XGG.printable)(
`${path}:${line}`))} ${import_chunk_LBZY3XGG.colors.dim(rule)}
  ${(0,import_chunk_LBZY3XGG.printable)(message)}`).join(`
`)}

${import_chunk_LBZY3XGG.colors.red("Refused")}: ${(0,import_chunk_MPKAZV6T.plural)(violations.length,"violation")}.`}async function guardPatch(dir,{base,format}){let root=await repositoryAround(dir),[
tree,commit]=await Promise.all([(0,import_chunk_6ZYCZEST.workingTree)(root,[]),(0,import_chunk_6ZYCZEST.mergeBase)(root,base)]),change=await(0,import_chunk_6ZYCZEST.changeSince)(tree,commit),configPath=(await(0,import_chunk_TJ2PZEDM.loadTree)(
change.before)).real(import_chunk_HAONOCFU.CONFIG_PATH)??import_chunk_HAONOCFU.CONFIG_PATH,violations=await(0,import_chunk_2S6IOF3I.guard)(tree,change,await(0,import_chunk_HQ3EGFPI.loadConfig)(await(0,import_chunk_H32WYJ73.readText)(
change.before,configPath)));return format==="json"?(0,import_chunk_LBZY3XGG.printJson)({allowed:violations.length===0,violations}):console.log(verdictText(violations,change.files.length)),violations.length===
0?0:1}0&&(module.exports={guardPatch});
