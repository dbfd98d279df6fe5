'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{guardPatch:()=>guardPatch});module.exports=__toCommonJS(stdin_exports);var import_chunk_GD2EHXHH=require("./chunk-GD2EHXHH.js"),import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),
import_chunk_7H2C356G=require("./chunk-7H2C356G.js"),import_chunk_2DQJRDMS=require("./chunk-2DQJRDMS.js"),import_chunk_TN5CTIK5=require("./chunk-TN5CTIK5.js"),import_chunk_U6FE6NUE=require("./chunk-U6FE6NUE.js"),
import_chunk_3HFMFYM7=require("./chunk-3HFMFYM7.js"),import_chunk_WEJ6KVIL=require("./chunk-WEJ6KVIL.js"),import_chunk_DETP2QNK=require("./chunk-DETP2QNK.js"),import_chunk_UE6ZTYBD=require("./chunk-UE6ZTYBD.js"),
import_chunk_YGD6RBHB=require("./chunk-YGD6RBHB.js"),import_chunk_H6ILPSWQ=require("./chunk-H6ILPSWQ.js"),import_chunk_ROLGAZR7=require("./chunk-ROLGAZR7.js"),import_chunk_OGATKI3N=require("./chunk-OGATKI3N.js"),
import_chunk_ZVYELJL7=require("./chunk-ZVYELJL7.js"),import_chunk_YFHJQOZZ=require("./chunk-YFHJQOZZ.js"),import_chunk_H32WYJ73=require("./chunk-H32WYJ73.js"),import_chunk_CLGAVDUN=require("./chunk-CLGAVDUN.js"),
import_chunk_AWNINXIZ=require("./chunk-AWNINXIZ.js"),import_chunk_KV3F76RA=require("./chunk-KV3F76RA.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),
import_chunk_HAONOCFU=require("./chunk-HAONOCFU.js"),import_chunk_OUGPXRSZ=require("./chunk-OUGPXRSZ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js"),import_node_fs=__toESM(require("node:fs")),
import_node_path=require("node:path");async function repositoryAround(dir){if(!import_node_fs.default.existsSync(dir))throw new import_chunk_NVEYS3IQ.UserError(`${dir} does not exist. Name a folder of\
 a git repository.`);let top=await(0,import_chunk_ROLGAZR7.topLevel)(import_node_fs.default.statSync(dir).isDirectory()?dir:(0,import_node_path.dirname)(dir));if(!top)throw new import_chunk_NVEYS3IQ.UserError(
`${dir} is not in a git repository. Run the guard where the patch was made.`);return top}function allowedText(files,unjudged){let changed=(0,import_chunk_53FQUCOZ.plural)(files,"changed file");return unjudged===
0?`${import_chunk_TK37TV2P.colors.green("Allowed")}: no violation in ${changed}.`:`No violation found, but only ${files-unjudged} of ${changed} could be judged.`}var unjudgedText=paths=>[import_chunk_TK37TV2P.colors.
yellow("Not judged, since the guard cannot read their language. Review them yourself:"),...paths.map(path=>`  ${(0,import_chunk_TK37TV2P.printable)(path)}`)].join(`
`);function refusedText(violations){return`${violations.map(({rule,path,line,message})=>`${import_chunk_TK37TV2P.colors.bold((0,import_chunk_TK37TV2P.printable)(`${path}:${line}`))} ${import_chunk_TK37TV2P.colors.
dim(rule)}
  ${(0,import_chunk_TK37TV2P.printable)(message)}`).join(`
`)}

${import_chunk_TK37TV2P.colors.red("Refused")}: ${(0,import_chunk_53FQUCOZ.plural)(violations.length,"violation")}.`}async function guardPatch(dir,{base,format}){let root=await repositoryAround(dir),[
tree,commit]=await Promise.all([(0,import_chunk_WEJ6KVIL.workingTree)(root,[]),(0,import_chunk_WEJ6KVIL.mergeBase)(root,base)]),change=await(0,import_chunk_WEJ6KVIL.changeSince)(tree,commit),violations=await(0,import_chunk_7H2C356G.guard)(
tree,change,await(0,import_chunk_UE6ZTYBD.configOf)(change.before)),allowed=violations.length===0,refused=new Set(violations.filter(({rule})=>rule!=="oversized-patch").map(({path})=>path)),unjudged=(0,import_chunk_GD2EHXHH.unjudgedAmong)(
change.files.map(({path})=>path)).filter(path=>!refused.has(path));return format==="json"?(0,import_chunk_TK37TV2P.printJson)({allowed,violations,unjudged}):(console.log(allowed?allowedText(change.files.
length,unjudged.length):refusedText(violations)),unjudged.length>0&&console.log(unjudgedText(unjudged))),allowed?0:1}0&&(module.exports={guardPatch});
