'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{backupFolder:()=>backupFolder,changeLines:()=>changeLines,logApplied:()=>logApplied,logReverted:()=>logReverted,madeLines:()=>madeLines,reasonLines:()=>reasonLines,
repairLine:()=>repairLine,revertCommand:()=>revertCommand,targetOf:()=>targetOf});module.exports=__toCommonJS(stdin_exports);var import_chunk_KKBN5VCF=require("./chunk-KKBN5VCF.js"),import_chunk_Y6SQSM67=require("./chunk-Y6SQSM67.js"),
import_chunk_6JUQZPD5=require("./chunk-6JUQZPD5.js"),import_chunk_TK37TV2P=require("./chunk-TK37TV2P.js"),import_chunk_73D7UDVA=require("./chunk-73D7UDVA.js"),import_chunk_N7PCH4OF=require("./chunk-N7PCH4OF.js"),
import_chunk_56ZOEMFZ=require("./chunk-56ZOEMFZ.js"),import_chunk_53FQUCOZ=require("./chunk-53FQUCOZ.js"),LOG="drift/repairs/changes.log",logPath=entry=>(0,import_chunk_Y6SQSM67.shownPath)(entry,`.cla\
ude/${LOG}`),backupFolder=entry=>(0,import_chunk_Y6SQSM67.shownPath)(entry,(0,import_chunk_KKBN5VCF.backupsPath)(entry.id)),revertCommand=({id})=>`driftmend apply ${id} --revert`;function append({root,
decidedAt,id},verb,lines){let log=(0,import_chunk_N7PCH4OF.readRecord)(root,LOG),heading=`${decidedAt}  ${verb} ${id}`;log.includes(heading)||(0,import_chunk_N7PCH4OF.writeRecords)(root,new Map([[LOG,
`${log}${[heading,...lines].join(`
`)}

`]]))}var logApplied=entry=>append(entry,"applied",[...entry.repairs.flatMap(({summary,target,reason,revert})=>[`  ${(0,import_chunk_56ZOEMFZ.oneLine)(summary)}`,`    Target: ${(0,import_chunk_56ZOEMFZ.oneLine)(
target)}`,`    Reason: ${(0,import_chunk_56ZOEMFZ.oneLine)(reason)}`,`    Revert: ${(0,import_chunk_56ZOEMFZ.oneLine)(revert)}`]),`  Backups: ${backupFolder(entry)}`,`  Revert all: ${revertCommand(entry)}`]),
logReverted=entry=>append(entry,"reverted",[]),targetOf=entry=>(0,import_chunk_Y6SQSM67.shownPath)(entry,entry.repairs[0].target),effectOf=({measure,before,after})=>after===void 0?`${measure}: judged \
next week`:`${measure} ${(0,import_chunk_73D7UDVA.figure)(before)} \u2192 ${(0,import_chunk_73D7UDVA.figure)(after)}`,repairLine=repair=>`${(0,import_chunk_6JUQZPD5.inline)(repair.summary)}  ${import_chunk_TK37TV2P.colors.
dim(effectOf(repair))}`,reasonLines=({repairs})=>repairs.flatMap(repair=>[repairLine(repair),import_chunk_TK37TV2P.colors.dim(`  ${(0,import_chunk_6JUQZPD5.inline)(repair.reason)}`)]);function changeLines(entry){
let shown=file=>(0,import_chunk_6JUQZPD5.inline)((0,import_chunk_Y6SQSM67.shownPath)(entry,file.path)),deleted=new Set(entry.files.filter(({after})=>after===null));return[...entry.files.flatMap(file=>{
if(file.after===null)return[];let source=file.before===null&&[...deleted].find(({before})=>before===file.after);return source&&deleted.delete(source)?[`Move ${shown(source)} to ${shown(file)}`]:(0,import_chunk_6JUQZPD5.diffLines)(
`${file.before===null?"Create":"Change"} ${shown(file)}`,file.before??"",file.after)}),...[...deleted].map(file=>import_chunk_TK37TV2P.colors.red(`Delete ${shown(file)}`))]}var madeLines=entry=>[`Appl\
ied ${entry.id} to ${(0,import_chunk_53FQUCOZ.plural)(entry.files.length,"file")}. Nothing is committed.`,import_chunk_TK37TV2P.colors.dim(`Log: ${logPath(entry)}`),import_chunk_TK37TV2P.colors.dim(`B\
ackups: ${backupFolder(entry)}`),import_chunk_TK37TV2P.colors.dim(`Undo: ${revertCommand(entry)}`)];0&&(module.exports={backupFolder,changeLines,logApplied,logReverted,madeLines,reasonLines,repairLine,revertCommand,targetOf});
