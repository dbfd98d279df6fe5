'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{DRIFT_GITIGNORE:()=>DRIFT_GITIGNORE,driftFolder:()=>driftFolder,keepOutOfGit:()=>keepOutOfGit,recordFolder:()=>recordFolder,refuseTrackedLink:()=>refuseTrackedLink});
module.exports=__toCommonJS(stdin_exports);var import_chunk_NVEYS3IQ=require("./chunk-NVEYS3IQ.js"),import_node_child_process=require("node:child_process"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),
DRIFT_GITIGNORE=`/*
!/.gitignore
!/queue/
!/events/
`;function refuseTrackedLink(root,path){let link=(0,import_node_path.join)(root,path);if(!import_node_fs.default.existsSync(link)||!import_node_fs.default.lstatSync(link).isSymbolicLink())return;let isInside=file=>(import_node_fs.default.
realpathSync.native(file)+import_node_path.sep).startsWith(import_node_fs.default.realpathSync.native(root)+import_node_path.sep);if(isInside(link)||!isInside((0,import_node_path.dirname)(link)))return;
let args=["-C",(0,import_node_path.dirname)(link),"-c","core.fsmonitor=","ls-files","--",`:(icase)${(0,import_node_path.basename)(link)}`];if((0,import_node_child_process.spawnSync)("git",args,{windowsHide:!0}).
stdout?.length)throw new import_chunk_NVEYS3IQ.UserError(`${path} is a symlink out of the project, and git tracks it. Replace it, or untrack it.`)}function recordFolder(root,...names){refuseTrackedLink(
root,".claude");let folder=(0,import_node_path.join)(root,".claude");for(let name of names)if(folder=(0,import_node_path.join)(folder,name),import_node_fs.default.mkdirSync(folder,{recursive:!0}),import_node_fs.default.
lstatSync(folder).isSymbolicLink())throw new import_chunk_NVEYS3IQ.UserError(`${folder} is a symlink. Replace it with a folder.`);return folder}function driftFolder(root,...names){let folder=recordFolder(
root,"drift",...names),ignore=(0,import_node_path.join)(root,".claude","drift",".gitignore");return import_node_fs.default.lstatSync(ignore,{throwIfNoEntry:!1})||import_node_fs.default.writeFileSync(ignore,
DRIFT_GITIGNORE),folder}function keepOutOfGit(root,name){let folder=driftFolder(root,name),ignore=(0,import_node_path.join)(folder,".gitignore");import_node_fs.default.chmodSync(folder,448),!(import_node_fs.default.
lstatSync(ignore,{throwIfNoEntry:!1})?.isFile()&&import_node_fs.default.readFileSync(ignore,"utf8")===`*
`)&&(import_node_fs.default.rmSync(ignore,{force:!0}),import_node_fs.default.writeFileSync(ignore,`*
`))}0&&(module.exports={DRIFT_GITIGNORE,driftFolder,keepOutOfGit,recordFolder,refuseTrackedLink});
