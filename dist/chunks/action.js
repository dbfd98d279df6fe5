'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],
enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod));var import_chunk_MNHQV4RQ=require("./chunk-MNHQV4RQ.js"),import_chunk_OUMYGVS2=require("./chunk-OUMYGVS2.js"),import_chunk_ZYAJRJM7=require("./chunk-ZYAJRJM7.js"),import_chunk_JYLP6TCH=require("./chunk-JYLP6TCH.js"),
import_chunk_OQGO37JP=require("./chunk-OQGO37JP.js"),import_chunk_AKQI5QTT=require("./chunk-AKQI5QTT.js"),import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_MPKAZV6T=require("./chunk-MPKAZV6T.js"),
import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_chunk_AONITNXQ=require("./chunk-AONITNXQ.js"),import_chunk_4XZXLCKI=require("./chunk-4XZXLCKI.js");async function main(){let{run}=await Promise.resolve().then(()=>__toESM(require("./run-TM52KWNQ.js")));
process.exitCode=await run()}main().catch(async error2=>{let text=error2 instanceof import_chunk_NVEYS3IQ.UserError?error2.message:error2.stack??String(error2);(0,import_chunk_MNHQV4RQ.error)((await(0,import_chunk_AKQI5QTT.redact)(
text)).split(`
`).map(import_chunk_MNHQV4RQ.logText).join(`
`)),process.exitCode=2});
