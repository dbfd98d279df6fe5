'use strict';const __chunk=require('node:url').pathToFileURL(__filename).href;
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{main:()=>main});module.exports=__toCommonJS(stdin_exports);var import_github_commands_healer_shared=require("./github-commands-healer.shared.js"),import_repo_blob_id_shared=require("./repo-blob-id.shared.js"),import_audit_weekly_declined_shared=require("./audit-weekly-declined.shared.js"),
import_audit_machines_shared=require("./audit-machines.shared.js"),import_audit_audit_shared=require("./audit-audit.shared.js"),import_audit_measure_shared=require("./audit-measure.shared.js"),import_audit_weekly_chart_shared=require("./audit-weekly-chart.shared.js"),
import_audit_weight_wording_shared=require("./audit-weight-wording.shared.js"),import_heal_debugger_briefing_shared=require("./heal-debugger-briefing.shared.js"),import_heal_guard_assertions_shared=require("./heal-guard-assertions.shared.js"),
import_heal_reverts_shared=require("./heal-reverts.shared.js"),import_heal_guard_paths_shared=require("./heal-guard-paths.shared.js"),import_audit_thresholds_shared=require("./audit-thresholds.shared.js"),
import_audit_history_shared=require("./audit-history.shared.js"),import_heal_ci_verify_filters_shared=require("./heal-ci-verify-filters.shared.js"),import_heal_fixers_artifact_shared=require("./heal-fixers-artifact.shared.js"),
import_config_heal_workflow_shared=require("./config-heal-workflow.shared.js"),import_instructions_claude_shared=require("./instructions-claude.shared.js"),import_audit_metrics_shared=require("./audit-metrics.shared.js"),
import_model_inquiry_shared=require("./model-inquiry.shared.js"),import_model_lookups_shared=require("./model-lookups.shared.js"),import_instructions_document_shared=require("./instructions-document.shared.js"),
import_github_attend_shared=require("./github-attend.shared.js"),import_drift_accepted_shared=require("./drift-accepted.shared.js"),import_github_commands_answer_shared=require("./github-commands-answer.shared.js"),
import_proposals_kept_answers_shared=require("./proposals-kept-answers.shared.js"),import_github_blobs_shared=require("./github-blobs.shared.js"),import_github_write_shared=require("./github-write.shared.js"),
import_github_api_shared=require("./github-api.shared.js"),import_drift_baseline_baseline_shared=require("./drift-baseline-baseline.shared.js"),import_proposals_answers_shared=require("./proposals-answers.shared.js"),
import_drift_review_plan_shared=require("./drift-review-plan.shared.js"),import_drift_review_comment_shared=require("./drift-review-comment.shared.js"),import_drift_fate_shared=require("./drift-fate.shared.js"),
import_drift_baseline_renames_shared=require("./drift-baseline-renames.shared.js"),import_drift_baseline_file_shared=require("./drift-baseline-file.shared.js"),import_drift_breaking_edit_shared=require("./drift-breaking-edit.shared.js"),
import_drift_references_absent_shared=require("./drift-references-absent.shared.js"),import_drift_references_ignored_shared=require("./drift-references-ignored.shared.js"),import_proposals_together_shared=require("./proposals-together.shared.js"),
import_drift_toolchain_manifests_shared=require("./drift-toolchain-manifests.shared.js"),import_drift_manifest_text_shared=require("./drift-manifest-text.shared.js"),import_drift_diagnostician_known_shared=require("./drift-diagnostician-known.shared.js"),
import_drift_diagnostician_false_alarms_shared=require("./drift-diagnostician-false-alarms.shared.js"),import_drift_references_reference_shared=require("./drift-references-reference.shared.js"),import_model_material_shared=require("./model-material.shared.js"),
import_drift_diagnostician_source_shared=require("./drift-diagnostician-source.shared.js"),import_heal_incident_shared=require("./heal-incident.shared.js"),import_proposals_incident_shared=require("./proposals-incident.shared.js"),
import_heal_triage_causes_shared=require("./heal-triage-causes.shared.js"),import_proposals_repair_shared=require("./proposals-repair.shared.js"),import_config_metric_ids_shared=require("./config-metric-ids.shared.js"),
import_repo_patch_shared=require("./repo-patch.shared.js"),import_instructions_copies_shared=require("./instructions-copies.shared.js"),import_instructions_reading_shared=require("./instructions-reading.shared.js"),
import_instructions_frontmatter_shared=require("./instructions-frontmatter.shared.js"),import_proposals_json_record_shared=require("./proposals-json-record.shared.js"),import_proposals_event_shared=require("./proposals-event.shared.js"),
import_proposals_version_shared=require("./proposals-version.shared.js"),import_config_rule_ids_shared=require("./config-rule-ids.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),
import_config_yaml_shared=require("./config-yaml.shared.js"),import_repo_yaml_depth_shared=require("./repo-yaml-depth.shared.js"),import_lib_yaml_dist_compose_compose_collection_shared=require("./lib-yaml-dist-compose-compose-collection.shared.js"),
import_lib_zod_v4_classic_checks_shared=require("./lib-zod-v4-classic-checks.shared.js"),import_lib_graceful_fs_clone_shared=require("./lib-graceful-fs-clone.shared.js"),import_proposals_proposal_shared=require("./proposals-proposal.shared.js"),
import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_runtime2=require("./runtime.js"),import_node_fs=__toESM(require("node:fs")),import_node_crypto=require("node:crypto"),import_node_fs2=__toESM(require("node:fs")),
import_node_path=__toESM(require("node:path")),import_node_stream=require("node:stream"),import_node_child_process=require("node:child_process"),import_node_module=require("node:module"),import_node_os=require("node:os"),
import_node_path2=require("node:path"),import_node_url=require("node:url"),import_node_http=require("node:http"),import_node_crypto2=require("node:crypto"),import_node_path3=__toESM(require("node:path")),
import_node_process=__toESM(require("node:process")),import_promises=__toESM(require("node:fs/promises")),import_node_url2=require("node:url"),import_node_path4=__toESM(require("node:path")),import_node_fs3=require("node:fs"),
import_node_child_process2=require("node:child_process"),import_node_querystring=require("node:querystring"),import_node_fs4=__toESM(require("node:fs")),import_node_path5=__toESM(require("node:path")),
import_node_fs5=__toESM(require("node:fs")),import_node_path6=__toESM(require("node:path")),import_node_fs6=require("node:fs"),import_node_path7=require("node:path"),import_node_fs7=require("node:fs"),
import_node_path8=require("node:path"),import_node_util=require("node:util"),import_node_util2=require("node:util"),import_node_path9=require("node:path"),import_node_fs8=require("node:fs"),import_node_path10=require("node:path"),
import_node_assert=__toESM(require("node:assert")),import_node_fs9=require("node:fs"),import_node_process2=__toESM(require("node:process")),import_node_url3=require("node:url"),import_node_path11=__toESM(require("node:path")),
import_node_module2=require("node:module"),import_node_url4=require("node:url"),import_node_fs10=__toESM(require("node:fs")),import_node_path12=__toESM(require("node:path")),import_node_url5=require("node:url"),
import_node_v8=__toESM(require("node:v8")),import_node_assert2=__toESM(require("node:assert")),import_node_util3=require("node:util"),import_node_url6=require("node:url"),import_node_events=require("node:events"),
import_node_fs11=__toESM(require("node:fs")),import_node_path13=__toESM(require("node:path")),import_node_events2=require("node:events"),import_promises2=__toESM(require("node:fs/promises")),import_node_net=__toESM(require("node:net")),
import_node_os2=__toESM(require("node:os")),import_node_path14=__toESM(require("node:path")),import_promises3=require("node:timers/promises"),import_promises4=require("node:timers/promises"),import_node_crypto3=require("node:crypto"),
import_node_util4=require("node:util"),import_node_util5=require("node:util"),import_node_http2=__toESM(require("node:http")),import_node_crypto4=require("node:crypto"),require_err_helpers=(0,import_runtime2.__commonJS)(
{"node_modules/pino-std-serializers/lib/err-helpers.js"(exports2,module2){"use strict";var isErrorLike=err=>err&&typeof err.message=="string",getErrorCause=err=>{if(!err)return;const cause=err.cause;if(typeof cause==
"function"){const causeResult=err.cause();return isErrorLike(causeResult)?causeResult:void 0}else return isErrorLike(cause)?cause:void 0},_stackWithCauses=(err,seen)=>{if(!isErrorLike(err))return"";const stack=err.
stack||"";if(seen.has(err))return stack+`
causes have become circular...`;const cause=getErrorCause(err);return cause?(seen.add(err),stack+`
caused by: `+_stackWithCauses(cause,seen)):stack},stackWithCauses=err=>_stackWithCauses(err,new Set),_messageWithCauses=(err,seen,skip)=>{if(!isErrorLike(err))return"";const message=skip?"":err.message||
"";if(seen.has(err))return message+": ...";const cause=getErrorCause(err);if(cause){seen.add(err);const skipIfVErrorStyleCause=typeof err.cause=="function";return message+(skipIfVErrorStyleCause?"":":\
 ")+_messageWithCauses(cause,seen,skipIfVErrorStyleCause)}else return message},messageWithCauses=err=>_messageWithCauses(err,new Set);module2.exports={isErrorLike,getErrorCause,stackWithCauses,messageWithCauses}}}),
require_err_proto=(0,import_runtime2.__commonJS)({"node_modules/pino-std-serializers/lib/err-proto.js"(exports2,module2){"use strict";var seen=Symbol("circular-ref-tag"),rawSymbol=Symbol("pino-raw-err\
-ref"),pinoErrProto=Object.create({},{type:{enumerable:!0,writable:!0,value:void 0},message:{enumerable:!0,writable:!0,value:void 0},stack:{enumerable:!0,writable:!0,value:void 0},aggregateErrors:{enumerable:!0,
writable:!0,value:void 0},raw:{enumerable:!1,get:function(){return this[rawSymbol]},set:function(val){this[rawSymbol]=val}}});Object.defineProperty(pinoErrProto,rawSymbol,{writable:!0,value:{}}),module2.
exports={pinoErrProto,pinoErrorSymbols:{seen,rawSymbol}}}}),require_err=(0,import_runtime2.__commonJS)({"node_modules/pino-std-serializers/lib/err.js"(exports2,module2){"use strict";module2.exports=errSerializer;
var{messageWithCauses,stackWithCauses,isErrorLike}=require_err_helpers(),{pinoErrProto,pinoErrorSymbols}=require_err_proto(),{seen}=pinoErrorSymbols,{toString}=Object.prototype;function errSerializer(err){
if(!isErrorLike(err))return err;err[seen]=void 0;const _err=Object.create(pinoErrProto);_err.type=toString.call(err.constructor)==="[object Function]"?err.constructor.name:err.name,_err.message=messageWithCauses(
err),_err.stack=stackWithCauses(err),Array.isArray(err.errors)&&(_err.aggregateErrors=err.errors.map(err2=>errSerializer(err2)));for(const key in err)if(_err[key]===void 0){const val=err[key];isErrorLike(
val)?key!=="cause"&&!Object.prototype.hasOwnProperty.call(val,seen)&&(_err[key]=errSerializer(val)):_err[key]=val}return delete err[seen],_err.raw=err,_err}}}),require_err_with_cause=(0,import_runtime2.__commonJS)(
{"node_modules/pino-std-serializers/lib/err-with-cause.js"(exports2,module2){"use strict";module2.exports=errWithCauseSerializer;var{isErrorLike}=require_err_helpers(),{pinoErrProto,pinoErrorSymbols}=require_err_proto(),
{seen}=pinoErrorSymbols,{toString}=Object.prototype;function errWithCauseSerializer(err){if(!isErrorLike(err))return err;err[seen]=void 0;const _err=Object.create(pinoErrProto);_err.type=toString.call(
err.constructor)==="[object Function]"?err.constructor.name:err.name,_err.message=err.message,_err.stack=err.stack,Array.isArray(err.errors)&&(_err.aggregateErrors=err.errors.map(err2=>errWithCauseSerializer(
err2))),isErrorLike(err.cause)&&!Object.prototype.hasOwnProperty.call(err.cause,seen)&&(_err.cause=errWithCauseSerializer(err.cause));for(const key in err)if(_err[key]===void 0){const val=err[key];isErrorLike(
val)?Object.prototype.hasOwnProperty.call(val,seen)||(_err[key]=errWithCauseSerializer(val)):_err[key]=val}return delete err[seen],_err.raw=err,_err}}}),require_req=(0,import_runtime2.__commonJS)({"no\
de_modules/pino-std-serializers/lib/req.js"(exports2,module2){"use strict";module2.exports={mapHttpRequest,reqSerializer};var rawSymbol=Symbol("pino-raw-req-ref"),pinoReqProto=Object.create({},{id:{enumerable:!0,
writable:!0,value:""},method:{enumerable:!0,writable:!0,value:""},url:{enumerable:!0,writable:!0,value:""},query:{enumerable:!0,writable:!0,value:""},params:{enumerable:!0,writable:!0,value:""},headers:{
enumerable:!0,writable:!0,value:{}},remoteAddress:{enumerable:!0,writable:!0,value:""},remotePort:{enumerable:!0,writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[rawSymbol]},set:function(val){
this[rawSymbol]=val}}});Object.defineProperty(pinoReqProto,rawSymbol,{writable:!0,value:{}});function reqSerializer(req){const connection=req.info||req.socket,_req=Object.create(pinoReqProto);if(_req.
id=typeof req.id=="function"?req.id():req.id||(req.info?req.info.id:void 0),_req.method=req.method,req.originalUrl)_req.url=req.originalUrl;else{const path10=req.path;_req.url=typeof path10=="string"?
path10:req.url?req.url.path||req.url:void 0}return req.query&&(_req.query=req.query),req.params&&(_req.params=req.params),_req.headers=req.headers,_req.remoteAddress=connection&&connection.remoteAddress,
_req.remotePort=connection&&connection.remotePort,_req.raw=req.raw||req,_req}function mapHttpRequest(req){return{req:reqSerializer(req)}}}}),require_res=(0,import_runtime2.__commonJS)({"node_modules/p\
ino-std-serializers/lib/res.js"(exports2,module2){"use strict";module2.exports={mapHttpResponse,resSerializer};var rawSymbol=Symbol("pino-raw-res-ref"),pinoResProto=Object.create({},{statusCode:{enumerable:!0,
writable:!0,value:0},headers:{enumerable:!0,writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[rawSymbol]},set:function(val){this[rawSymbol]=val}}});Object.defineProperty(pinoResProto,
rawSymbol,{writable:!0,value:{}});function resSerializer(res){const _res=Object.create(pinoResProto);return _res.statusCode=res.headersSent?res.statusCode:null,_res.headers=res.getHeaders?res.getHeaders():
res._headers,_res.raw=res,_res}function mapHttpResponse(res){return{res:resSerializer(res)}}}}),require_pino_std_serializers=(0,import_runtime2.__commonJS)({"node_modules/pino-std-serializers/index.js"(exports2,module2){
"use strict";var errSerializer=require_err(),errWithCauseSerializer=require_err_with_cause(),reqSerializers=require_req(),resSerializers=require_res();module2.exports={err:errSerializer,errWithCause:errWithCauseSerializer,
mapHttpRequest:reqSerializers.mapHttpRequest,mapHttpResponse:resSerializers.mapHttpResponse,req:reqSerializers.reqSerializer,res:resSerializers.resSerializer,wrapErrorSerializer:function(customSerializer){
return customSerializer===errSerializer?customSerializer:function(err){return customSerializer(errSerializer(err))}},wrapRequestSerializer:function(customSerializer){return customSerializer===reqSerializers.
reqSerializer?customSerializer:function(req){return customSerializer(reqSerializers.reqSerializer(req))}},wrapResponseSerializer:function(customSerializer){return customSerializer===resSerializers.resSerializer?
customSerializer:function(res){return customSerializer(resSerializers.resSerializer(res))}}}}}),require_caller=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/caller.js"(exports2,module2){"use \
strict";var util=(0,import_runtime2.__require)("node:util"),getCallSites=util.getCallSites??util.getCallSite;function noOpPrepareStackTrace(_,stack){return stack}module2.exports=function(){if(getCallSites)
return getCallSites().slice(2).map(callSite=>callSite.scriptName);const originalPrepare=Error.prepareStackTrace;Error.prepareStackTrace=noOpPrepareStackTrace;const stack=new Error().stack;if(Error.prepareStackTrace=
originalPrepare,!Array.isArray(stack))return;const entries=stack.slice(2),fileNames=[];for(const entry of entries)entry&&fileNames.push(entry.getFileName());return fileNames}}}),require_redact=(0,import_runtime2.__commonJS)(
{"node_modules/@pinojs/redact/index.js"(exports2,module2){"use strict";function deepClone(obj){if(obj===null||typeof obj!="object")return obj;if(obj instanceof Date)return new Date(obj.getTime());if(obj instanceof
Array){const cloned=[];for(let i=0;i<obj.length;i++)cloned[i]=deepClone(obj[i]);return cloned}if(typeof obj=="object"){const cloned=Object.create(Object.getPrototypeOf(obj));for(const key in obj)Object.
prototype.hasOwnProperty.call(obj,key)&&(cloned[key]=deepClone(obj[key]));return cloned}return obj}function parsePath(path10){const parts=[];let current="",inBrackets=!1,inQuotes=!1,quoteChar="";for(let i=0;i<
path10.length;i++){const char=path10[i];!inBrackets&&char==="."?current&&(parts.push(current),current=""):char==="["?(current&&(parts.push(current),current=""),inBrackets=!0):char==="]"&&inBrackets?(parts.
push(current),current="",inBrackets=!1,inQuotes=!1):(char==='"'||char==="'")&&inBrackets?inQuotes?char===quoteChar?(inQuotes=!1,quoteChar=""):current+=char:(inQuotes=!0,quoteChar=char):current+=char}return current&&
parts.push(current),parts}function setValue(obj,parts,value){let current=obj;for(let i=0;i<parts.length-1;i++){const key=parts[i];if(typeof current!="object"||current===null||!(key in current)||typeof current[key]!=
"object"||current[key]===null)return!1;current=current[key]}const lastKey=parts[parts.length-1];if(lastKey==="*"){if(Array.isArray(current))for(let i=0;i<current.length;i++)current[i]=value;else if(typeof current==
"object"&&current!==null)for(const key in current)Object.prototype.hasOwnProperty.call(current,key)&&(current[key]=value)}else typeof current=="object"&&current!==null&&lastKey in current&&Object.prototype.
hasOwnProperty.call(current,lastKey)&&(current[lastKey]=value);return!0}function removeKey(obj,parts){let current=obj;for(let i=0;i<parts.length-1;i++){const key=parts[i];if(typeof current!="object"||
current===null||!(key in current)||typeof current[key]!="object"||current[key]===null)return!1;current=current[key]}const lastKey=parts[parts.length-1];if(lastKey==="*"){if(Array.isArray(current))for(let i=0;i<
current.length;i++)current[i]=void 0;else if(typeof current=="object"&&current!==null)for(const key in current)Object.prototype.hasOwnProperty.call(current,key)&&delete current[key]}else typeof current==
"object"&&current!==null&&lastKey in current&&Object.prototype.hasOwnProperty.call(current,lastKey)&&delete current[lastKey];return!0}var PATH_NOT_FOUND=Symbol("PATH_NOT_FOUND");function getValueIfExists(obj,parts){
let current=obj;for(const part of parts){if(current==null||typeof current!="object"||current===null||!(part in current))return PATH_NOT_FOUND;current=current[part]}return current}function getValue(obj,parts){
let current=obj;for(const part of parts){if(current==null||typeof current!="object"||current===null)return;current=current[part]}return current}function redactPaths(obj,paths,censor,remove=!1){for(const path10 of paths){
const parts=parsePath(path10);if(parts.includes("*"))redactWildcardPath(obj,parts,censor,path10,remove);else if(remove)removeKey(obj,parts);else{const value=getValueIfExists(obj,parts);if(value===PATH_NOT_FOUND)
continue;const actualCensor=typeof censor=="function"?censor(value,parts):censor;setValue(obj,parts,actualCensor)}}}function redactWildcardPath(obj,parts,censor,originalPath,remove=!1){const wildcardIndex=parts.
indexOf("*");if(wildcardIndex===parts.length-1){const parentParts=parts.slice(0,-1);let current=obj;for(const part of parentParts){if(current==null||typeof current!="object"||current===null)return;current=
current[part]}if(Array.isArray(current))if(remove)for(let i=0;i<current.length;i++)current[i]=void 0;else for(let i=0;i<current.length;i++){const indexPath=[...parentParts,i.toString()],actualCensor=typeof censor==
"function"?censor(current[i],indexPath):censor;current[i]=actualCensor}else if(typeof current=="object"&&current!==null)if(remove){const keysToDelete=[];for(const key in current)Object.prototype.hasOwnProperty.
call(current,key)&&keysToDelete.push(key);for(const key of keysToDelete)delete current[key]}else for(const key in current){const keyPath=[...parentParts,key],actualCensor=typeof censor=="function"?censor(
current[key],keyPath):censor;current[key]=actualCensor}}else redactIntermediateWildcard(obj,parts,censor,wildcardIndex,originalPath,remove)}function redactIntermediateWildcard(obj,parts,censor,wildcardIndex,originalPath,remove=!1){
const beforeWildcard=parts.slice(0,wildcardIndex),afterWildcard=parts.slice(wildcardIndex+1),pathArray=[];function traverse(current,pathLength){if(pathLength===beforeWildcard.length){if(Array.isArray(
current))for(let i=0;i<current.length;i++)pathArray[pathLength]=i.toString(),traverse(current[i],pathLength+1);else if(typeof current=="object"&&current!==null)for(const key in current)pathArray[pathLength]=
key,traverse(current[key],pathLength+1)}else if(pathLength<beforeWildcard.length){const nextKey=beforeWildcard[pathLength];current&&typeof current=="object"&&current!==null&&nextKey in current&&(pathArray[pathLength]=
nextKey,traverse(current[nextKey],pathLength+1))}else if(afterWildcard.includes("*"))redactWildcardPath(current,afterWildcard,typeof censor=="function"?(value,path10)=>{const fullPath=[...pathArray.slice(
0,pathLength),...path10];return censor(value,fullPath)}:censor,originalPath,remove);else if(remove)removeKey(current,afterWildcard);else{const actualCensor=typeof censor=="function"?censor(getValue(current,
afterWildcard),[...pathArray.slice(0,pathLength),...afterWildcard]):censor;setValue(current,afterWildcard,actualCensor)}}if(beforeWildcard.length===0)traverse(obj,0);else{let current=obj;for(let i=0;i<
beforeWildcard.length;i++){const part=beforeWildcard[i];if(current==null||typeof current!="object"||current===null)return;current=current[part],pathArray[i]=part}current!=null&&traverse(current,beforeWildcard.
length)}}function buildPathStructure(pathsToClone){if(pathsToClone.length===0)return null;const pathStructure=new Map;for(const path10 of pathsToClone){const parts=parsePath(path10);let current=pathStructure;
for(let i=0;i<parts.length;i++){const part=parts[i];current.has(part)||current.set(part,new Map),current=current.get(part)}}return pathStructure}function selectiveClone(obj,pathStructure){if(!pathStructure)
return obj;function cloneSelectively(source,pathMap,depth=0){if(!pathMap||pathMap.size===0||source===null||typeof source!="object")return source;if(source instanceof Date)return new Date(source.getTime());
if(Array.isArray(source)){const cloned2=[];for(let i=0;i<source.length;i++){const indexStr=i.toString();pathMap.has(indexStr)||pathMap.has("*")?cloned2[i]=cloneSelectively(source[i],pathMap.get(indexStr)||
pathMap.get("*")):cloned2[i]=source[i]}return cloned2}const cloned=Object.create(Object.getPrototypeOf(source));for(const key in source)Object.prototype.hasOwnProperty.call(source,key)&&(pathMap.has(key)||
pathMap.has("*")?cloned[key]=cloneSelectively(source[key],pathMap.get(key)||pathMap.get("*")):cloned[key]=source[key]);return cloned}return cloneSelectively(obj,pathStructure)}function validatePath(path10){
if(typeof path10!="string")throw new Error("Paths must be (non-empty) strings");if(path10==="")throw new Error("Invalid redaction path ()");if(path10.includes(".."))throw new Error(`Invalid redaction \
path (${path10})`);if(path10.includes(","))throw new Error(`Invalid redaction path (${path10})`);let bracketCount=0,inQuotes=!1,quoteChar="";for(let i=0;i<path10.length;i++){const char=path10[i];if((char===
'"'||char==="'")&&bracketCount>0)inQuotes?char===quoteChar&&(inQuotes=!1,quoteChar=""):(inQuotes=!0,quoteChar=char);else if(char==="["&&!inQuotes)bracketCount++;else if(char==="]"&&!inQuotes&&(bracketCount--,
bracketCount<0))throw new Error(`Invalid redaction path (${path10})`)}if(bracketCount!==0)throw new Error(`Invalid redaction path (${path10})`)}function validatePaths(paths){if(!Array.isArray(paths))throw new TypeError(
"paths must be an array");for(const path10 of paths)validatePath(path10)}function slowRedact(options={}){const{paths=[],censor="[REDACTED]",serialize=JSON.stringify,strict=!0,remove=!1}=options;validatePaths(
paths);const pathStructure=buildPathStructure(paths);return function(obj){if(strict&&(obj===null||typeof obj!="object")&&(obj==null||typeof obj!="object"))return serialize?serialize(obj):obj;const cloned=selectiveClone(
obj,pathStructure),original=obj;let actualCensor=censor;return typeof censor=="function"&&(actualCensor=censor),redactPaths(cloned,paths,actualCensor,remove),serialize===!1?(cloned.restore=function(){
return deepClone(original)},cloned):typeof serialize=="function"?serialize(cloned):JSON.stringify(cloned)}}module2.exports=slowRedact}}),require_symbols=(0,import_runtime2.__commonJS)({"node_modules/p\
ino/lib/symbols.js"(exports2,module2){"use strict";var setLevelSym=Symbol("pino.setLevel"),getLevelSym=Symbol("pino.getLevel"),levelValSym=Symbol("pino.levelVal"),levelCompSym=Symbol("pino.levelComp"),
useLevelLabelsSym=Symbol("pino.useLevelLabels"),useOnlyCustomLevelsSym=Symbol("pino.useOnlyCustomLevels"),mixinSym=Symbol("pino.mixin"),lsCacheSym=Symbol("pino.lsCache"),chindingsSym=Symbol("pino.chin\
dings"),asJsonSym=Symbol("pino.asJson"),writeSym=Symbol("pino.write"),redactFmtSym=Symbol("pino.redactFmt"),timeSym=Symbol("pino.time"),timeSliceIndexSym=Symbol("pino.timeSliceIndex"),streamSym=Symbol(
"pino.stream"),stringifySym=Symbol("pino.stringify"),stringifySafeSym=Symbol("pino.stringifySafe"),stringifiersSym=Symbol("pino.stringifiers"),endSym=Symbol("pino.end"),formatOptsSym=Symbol("pino.form\
atOpts"),messageKeySym=Symbol("pino.messageKey"),errorKeySym=Symbol("pino.errorKey"),nestedKeySym=Symbol("pino.nestedKey"),nestedKeyStrSym=Symbol("pino.nestedKeyStr"),mixinMergeStrategySym=Symbol("pin\
o.mixinMergeStrategy"),msgPrefixSym=Symbol("pino.msgPrefix"),wildcardFirstSym=Symbol("pino.wildcardFirst"),serializersSym=Symbol.for("pino.serializers"),formattersSym=Symbol.for("pino.formatters"),hooksSym=Symbol.
for("pino.hooks"),needsMetadataGsym=Symbol.for("pino.metadata"),transportUsesMultistreamSym=Symbol.for("pino.transport.usesMultistream");module2.exports={setLevelSym,getLevelSym,levelValSym,levelCompSym,
useLevelLabelsSym,mixinSym,lsCacheSym,chindingsSym,asJsonSym,writeSym,serializersSym,redactFmtSym,timeSym,timeSliceIndexSym,streamSym,stringifySym,stringifySafeSym,stringifiersSym,endSym,formatOptsSym,
messageKeySym,errorKeySym,nestedKeySym,wildcardFirstSym,needsMetadataGsym,useOnlyCustomLevelsSym,formattersSym,hooksSym,nestedKeyStrSym,mixinMergeStrategySym,msgPrefixSym,transportUsesMultistreamSym}}}),
require_redaction=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/redaction.js"(exports2,module2){"use strict";var Redact=require_redact(),{redactFmtSym,wildcardFirstSym}=require_symbols(),rx=/[^.[\]]+|\[([^[\]]*?)\]/g,
CENSOR="[Redacted]",strict=!1;function redaction(opts,serialize){const{paths,censor,remove}=handle(opts),shape=paths.reduce((o,str)=>{rx.lastIndex=0;const first=rx.exec(str),next=rx.exec(str);let ns=first[1]!==
void 0?first[1].replace(/^(?:"|'|`)(.*)(?:"|'|`)$/,"$1"):first[0];if(ns==="*"&&(ns=wildcardFirstSym),next===null)return o[ns]=null,o;if(o[ns]===null)return o;const{index}=next,nextPath=`${str.substr(index,
str.length-1)}`;return o[ns]=o[ns]||[],ns!==wildcardFirstSym&&o[ns].length===0&&o[ns].push(...o[wildcardFirstSym]||[]),ns===wildcardFirstSym&&Object.keys(o).forEach(function(k){o[k]&&o[k].push(nextPath)}),
o[ns].push(nextPath),o},Object.create(null)),result=Object.assign(Object.create(null),{[redactFmtSym]:Redact({paths,censor,serialize,strict,remove})}),topCensor=(...args)=>serialize(typeof censor=="fu\
nction"?censor(...args):censor);return[...Object.keys(shape),...Object.getOwnPropertySymbols(shape)].reduce((o,k)=>{if(shape[k]===null)o[k]=value=>topCensor(value,[k]);else{const wrappedCensor=typeof censor==
"function"?(value,path10)=>censor(value,[k,...path10]):censor;o[k]=Redact({paths:shape[k],censor:wrappedCensor,serialize,strict,remove})}return o},result)}function handle(opts){if(Array.isArray(opts))
return opts={paths:opts,censor:CENSOR},opts;let{paths,censor=CENSOR,remove}=opts;if(Array.isArray(paths)===!1)throw Error("pino \u2013 redact must contain an array of strings");return remove===!0&&(censor=
void 0),{paths,censor,remove}}module2.exports=redaction}}),require_time=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/time.js"(exports2,module2){"use strict";var nullTime=()=>"",epochTime=()=>`\
,"time":${Date.now()}`,unixTime=()=>`,"time":${Math.round(Date.now()/1e3)}`,isoTime=()=>`,"time":"${new Date(Date.now()).toISOString()}"`,NS_PER_MS=1000000n,NS_PER_SEC=1000000000n,startWallTimeNs=BigInt(
Date.now())*NS_PER_MS,startHrTime=process.hrtime.bigint(),isoTimeNano=()=>{const elapsedNs=process.hrtime.bigint()-startHrTime,currentTimeNs=startWallTimeNs+elapsedNs,secondsSinceEpoch=currentTimeNs/NS_PER_SEC,
nanosWithinSecond=currentTimeNs%NS_PER_SEC,msSinceEpoch=Number(secondsSinceEpoch*1000n+nanosWithinSecond/1000000n),date=new Date(msSinceEpoch),year=date.getUTCFullYear(),month=(date.getUTCMonth()+1).toString().
padStart(2,"0"),day=date.getUTCDate().toString().padStart(2,"0"),hours=date.getUTCHours().toString().padStart(2,"0"),minutes=date.getUTCMinutes().toString().padStart(2,"0"),seconds2=date.getUTCSeconds().
toString().padStart(2,"0");return`,"time":"${year}-${month}-${day}T${hours}:${minutes}:${seconds2}.${nanosWithinSecond.toString().padStart(9,"0")}Z"`};module2.exports={nullTime,epochTime,unixTime,isoTime,
isoTimeNano}}}),require_quick_format_unescaped=(0,import_runtime2.__commonJS)({"node_modules/quick-format-unescaped/index.js"(exports2,module2){"use strict";function tryStringify(o){try{return JSON.stringify(
o)}catch{return'"[Circular]"'}}module2.exports=format3;function format3(f,args,opts){var ss=opts&&opts.stringify||tryStringify,offset=1;if(typeof f=="object"&&f!==null){var len=args.length+offset;if(len===
1)return f;var objects=new Array(len);objects[0]=ss(f);for(var index=1;index<len;index++)objects[index]=ss(args[index]);return objects.join(" ")}if(typeof f!="string")return f;var argLen=args.length;if(argLen===
0)return f;for(var str="",a=1-offset,lastPos=-1,flen=f&&f.length||0,i=0;i<flen;){if(f.charCodeAt(i)===37&&i+1<flen){switch(lastPos=lastPos>-1?lastPos:0,f.charCodeAt(i+1)){case 100:case 102:if(a>=argLen||
args[a]==null)break;lastPos<i&&(str+=f.slice(lastPos,i)),str+=Number(args[a]),lastPos=i+2,i++;break;case 105:if(a>=argLen||args[a]==null)break;lastPos<i&&(str+=f.slice(lastPos,i)),str+=Math.floor(Number(
args[a])),lastPos=i+2,i++;break;case 79:case 111:case 106:if(a>=argLen||args[a]===void 0)break;lastPos<i&&(str+=f.slice(lastPos,i));var type=typeof args[a];if(type==="string"){str+="'"+args[a]+"'",lastPos=
i+2,i++;break}if(type==="function"){str+=args[a].name||"<anonymous>",lastPos=i+2,i++;break}str+=ss(args[a]),lastPos=i+2,i++;break;case 115:if(a>=argLen)break;lastPos<i&&(str+=f.slice(lastPos,i)),str+=
String(args[a]),lastPos=i+2,i++;break;case 37:lastPos<i&&(str+=f.slice(lastPos,i)),str+="%",lastPos=i+2,i++,a--;break}++a}++i}return lastPos===-1?f:(lastPos<flen&&(str+=f.slice(lastPos)),str)}}}),require_atomic_sleep=(0,import_runtime2.__commonJS)(
{"node_modules/atomic-sleep/index.js"(exports2,module2){"use strict";if(typeof SharedArrayBuffer<"u"&&typeof Atomics<"u"){let sleep2=function(ms){if((ms>0&&ms<1/0)===!1)throw typeof ms!="number"&&typeof ms!=
"bigint"?TypeError("sleep: ms must be a number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");Atomics.wait(nil,0,0,Number(ms))};const nil=new Int32Array(new SharedArrayBuffer(
4));module2.exports=sleep2}else{let sleep2=function(ms){if((ms>0&&ms<1/0)===!1)throw typeof ms!="number"&&typeof ms!="bigint"?TypeError("sleep: ms must be a number"):RangeError("sleep: ms must be a nu\
mber that is greater than 0 but less than Infinity");const target=Date.now()+Number(ms);for(;target>Date.now(););};module2.exports=sleep2}}}),require_sonic_boom=(0,import_runtime2.__commonJS)({"node_m\
odules/sonic-boom/index.js"(exports2,module2){"use strict";var fs9=(0,import_runtime2.__require)("fs"),EventEmitter=(0,import_runtime2.__require)("events"),inherits=(0,import_runtime2.__require)("util").
inherits,path10=(0,import_runtime2.__require)("path"),sleep2=require_atomic_sleep(),assert3=(0,import_runtime2.__require)("assert"),BUSY_WRITE_TIMEOUT=100,kEmptyBuffer=Buffer.allocUnsafe(0),MAX_WRITE=16*
1024,kContentModeBuffer="buffer",kContentModeUtf8="utf8",[major,minor]=(process.versions.node||"0.0").split(".").map(Number),kCopyBuffer=major>=22&&minor>=7;function openFile(file,sonic){sonic._opening=
!0,sonic._writing=!0,sonic._asyncDrainScheduled=!1;function fileOpened(err,fd){if(err){sonic._reopening=!1,sonic._writing=!1,sonic._opening=!1,sonic.sync?process.nextTick(()=>{sonic.listenerCount("err\
or")>0&&sonic.emit("error",err)}):sonic.emit("error",err);return}const reopening=sonic._reopening;sonic.fd=fd,sonic.file=file,sonic._reopening=!1,sonic._opening=!1,sonic._writing=!1,sonic.sync?process.
nextTick(()=>sonic.emit("ready")):sonic.emit("ready"),!sonic.destroyed&&(!sonic._writing&&sonic._len>sonic.minLength||sonic._flushPending?sonic._actualWrite():reopening&&process.nextTick(()=>sonic.emit(
"drain")))}const flags=sonic.append?"a":"w",mode=sonic.mode;if(sonic.sync)try{sonic.mkdir&&fs9.mkdirSync(path10.dirname(file),{recursive:!0});const fd=fs9.openSync(file,flags,mode);fileOpened(null,fd)}catch(err){
throw fileOpened(err),err}else sonic.mkdir?fs9.mkdir(path10.dirname(file),{recursive:!0},err=>{if(err)return fileOpened(err);fs9.open(file,flags,mode,fileOpened)}):fs9.open(file,flags,mode,fileOpened)}
function SonicBoom(opts){if(!(this instanceof SonicBoom))return new SonicBoom(opts);let{fd,dest,minLength,maxLength,maxWrite,periodicFlush,sync,append=!0,mkdir,retryEAGAIN,fsync,contentMode,mode}=opts||
{};fd=fd||dest,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=!1,this._hwm=Math.max(minLength||0,
16387),this.file=null,this.destroyed=!1,this.minLength=minLength||0,this.maxLength=maxLength||0,this.maxWrite=maxWrite||MAX_WRITE,this._periodicFlush=periodicFlush||0,this._periodicFlushTimer=void 0,this.
sync=sync||!1,this.writable=!0,this._fsync=fsync||!1,this.append=append||!1,this.mode=mode,this.retryEAGAIN=retryEAGAIN||(()=>!0),this.mkdir=mkdir||!1;let fsWriteSync,fsWrite;if(contentMode===kContentModeBuffer)
this._writingBuf=kEmptyBuffer,this.write=writeBuffer,this.flush=flushBuffer,this.flushSync=flushBufferSync,this._actualWrite=actualWriteBuffer,fsWriteSync=()=>fs9.writeSync(this.fd,this._writingBuf),fsWrite=
()=>fs9.write(this.fd,this._writingBuf,this.release);else if(contentMode===void 0||contentMode===kContentModeUtf8)this._writingBuf="",this.write=write,this.flush=flush,this.flushSync=flushSync,this._actualWrite=
actualWrite,fsWriteSync=()=>Buffer.isBuffer(this._writingBuf)?fs9.writeSync(this.fd,this._writingBuf):fs9.writeSync(this.fd,this._writingBuf,"utf8"),fsWrite=()=>Buffer.isBuffer(this._writingBuf)?fs9.write(
this.fd,this._writingBuf,this.release):fs9.write(this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom supports "${kContentModeUtf8}" and "${kContentModeBuffer}", but passed ${contentMode}`);
if(typeof fd=="number")this.fd=fd,process.nextTick(()=>this.emit("ready"));else if(typeof fd=="string")openFile(fd,this);else throw new Error("SonicBoom supports only file descriptors and files");if(this.
minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite})`);this.release=(err,n)=>{if(err){if((err.code==="EAGAIN"||err.code==="EBUSY")&&this.retryEAGAIN(err,
this._writingBuf.length,this._len-this._writingBuf.length))if(this.sync)try{sleep2(BUSY_WRITE_TIMEOUT),this.release(void 0,0)}catch(err2){this.release(err2)}else setTimeout(fsWrite,BUSY_WRITE_TIMEOUT);else
this._writing=!1,this.emit("error",err);return}this.emit("write",n);const releasedBufObj=releaseWritingBuf(this._writingBuf,this._len,n);if(this._len=releasedBufObj.len,this._writingBuf=releasedBufObj.
writingBuf,this._writingBuf.length){if(!this.sync){fsWrite();return}try{do{const n2=fsWriteSync(),releasedBufObj2=releaseWritingBuf(this._writingBuf,this._len,n2);this._len=releasedBufObj2.len,this._writingBuf=
releasedBufObj2.writingBuf}while(this._writingBuf.length)}catch(err2){this.release(err2);return}}this._fsync&&fs9.fsyncSync(this.fd);const len=this._len;this._reopening?(this._writing=!1,this._reopening=
!1,this.reopen()):len>this.minLength?this._actualWrite():this._ending?len>0?this._actualWrite():(this._writing=!1,actualClose(this)):(this._writing=!1,this.sync?this._asyncDrainScheduled||(this._asyncDrainScheduled=
!0,process.nextTick(emitDrain,this)):this.emit("drain"))},this.on("newListener",function(name){name==="drain"&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(
()=>this.flush(null),this._periodicFlush),this._periodicFlushTimer.unref())}function releaseWritingBuf(writingBuf,len,n){return typeof writingBuf=="string"&&(writingBuf=Buffer.from(writingBuf)),len=Math.
max(len-n,0),writingBuf=writingBuf.subarray(n),{writingBuf,len}}function emitDrain(sonic){sonic.listenerCount("drain")>0&&(sonic._asyncDrainScheduled=!1,sonic.emit("drain"))}inherits(SonicBoom,EventEmitter);
function mergeBuf(bufs,len){return bufs.length===0?kEmptyBuffer:bufs.length===1?bufs[0]:Buffer.concat(bufs,len)}function write(data){if(this.destroyed)throw new Error("SonicBoom destroyed");data=""+data;
const dataLen=Buffer.byteLength(data),len=this._len+dataLen,bufs=this._bufs;return this.maxLength&&len>this.maxLength?(this.emit("drop",data),this._len<this._hwm):(bufs.length===0||Buffer.byteLength(bufs[bufs.
length-1])+dataLen>this.maxWrite?bufs.push(data):bufs[bufs.length-1]+=data,this._len=len,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function writeBuffer(data){
if(this.destroyed)throw new Error("SonicBoom destroyed");const len=this._len+data.length,bufs=this._bufs,lens=this._lens;return this.maxLength&&len>this.maxLength?(this.emit("drop",data),this._len<this.
_hwm):(bufs.length===0||lens[lens.length-1]+data.length>this.maxWrite?(bufs.push([data]),lens.push(data.length)):(bufs[bufs.length-1].push(data),lens[lens.length-1]+=data.length),this._len=len,!this._writing&&
this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function callFlushCallbackOnDrain(cb){this._flushPending=!0;const onDrain=()=>{if(this._fsync)this._flushPending=!1,cb();else try{fs9.
fsync(this.fd,err=>{this._flushPending=!1,cb(err)})}catch(err){cb(err)}this.off("error",onError)},onError=err=>{this._flushPending=!1,cb(err),this.off("drain",onDrain)};this.once("drain",onDrain),this.
once("error",onError)}function flush(cb){if(cb!=null&&typeof cb!="function")throw new Error("flush cb must be a function");if(this.destroyed){const error=new Error("SonicBoom destroyed");if(cb){cb(error);
return}throw error}if(this.minLength<=0){cb?.();return}cb&&callFlushCallbackOnDrain.call(this,cb),!this._writing&&(this._bufs.length===0&&this._bufs.push(""),this._actualWrite())}function flushBuffer(cb){
if(cb!=null&&typeof cb!="function")throw new Error("flush cb must be a function");if(this.destroyed){const error=new Error("SonicBoom destroyed");if(cb){cb(error);return}throw error}if(this.minLength<=
0){cb?.();return}cb&&callFlushCallbackOnDrain.call(this,cb),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this._lens.push(0)),this._actualWrite())}SonicBoom.prototype.reopen=function(file){
if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.reopen(file)});return}if(this._ending)return;if(!this.file)throw new Error("Unable to reopen a fi\
le descriptor, you must pass a file to SonicBoom");if(file&&(this.file=file),this._reopening=!0,this._writing)return;const fd=this.fd;this.once("ready",()=>{fd!==this.fd&&fs9.close(fd,err=>{if(err)return this.
emit("error",err)})}),openFile(this.file,this)},SonicBoom.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.end()});return}
this._ending||(this._ending=!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():actualClose(this)))};function flushSync(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.fd<
0)throw new Error("sonic boom is not ready yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let buf="";for(;this._bufs.length||buf.length;){buf.
length<=0&&(buf=this._bufs[0]);try{const n=Buffer.isBuffer(buf)?fs9.writeSync(this.fd,buf):fs9.writeSync(this.fd,buf,"utf8"),releasedBufObj=releaseWritingBuf(buf,this._len,n);buf=releasedBufObj.writingBuf,
this._len=releasedBufObj.len,buf.length<=0&&this._bufs.shift()}catch(err){if((err.code==="EAGAIN"||err.code==="EBUSY")&&!this.retryEAGAIN(err,buf.length,this._len-buf.length))throw err;sleep2(BUSY_WRITE_TIMEOUT)}}
try{fs9.fsyncSync(this.fd)}catch{}}function flushBufferSync(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.fd<0)throw new Error("sonic boom is not ready yet");!this._writing&&this.
_writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._writingBuf=kEmptyBuffer);let buf=kEmptyBuffer;for(;this._bufs.length||buf.length;){buf.length<=0&&(buf=mergeBuf(this._bufs[0],this._lens[0]));
try{const n=fs9.writeSync(this.fd,buf);buf=buf.subarray(n),this._len=Math.max(this._len-n,0),buf.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(err){if((err.code==="EAGAIN"||err.code==="EBUS\
Y")&&!this.retryEAGAIN(err,buf.length,this._len-buf.length))throw err;sleep2(BUSY_WRITE_TIMEOUT)}}}SonicBoom.prototype.destroy=function(){this.destroyed||actualClose(this)};function actualWrite(){const release=this.
release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:this._bufs.shift()||"",this.sync)try{const written=Buffer.isBuffer(this._writingBuf)?fs9.writeSync(this.fd,this._writingBuf):
fs9.writeSync(this.fd,this._writingBuf,"utf8");release(null,written)}catch(err){release(err)}else fs9.write(this.fd,this._writingBuf,release)}function actualWriteBuffer(){const release=this.release;if(this.
_writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:mergeBuf(this._bufs.shift(),this._lens.shift()),this.sync)try{const written=fs9.writeSync(this.fd,this._writingBuf);release(null,written)}catch(err){
release(err)}else kCopyBuffer&&(this._writingBuf=Buffer.from(this._writingBuf)),fs9.write(this.fd,this._writingBuf,release)}function actualClose(sonic){if(sonic.fd===-1){sonic.once("ready",actualClose.
bind(null,sonic));return}sonic._periodicFlushTimer!==void 0&&clearInterval(sonic._periodicFlushTimer),sonic.destroyed=!0,sonic._bufs=[],sonic._lens=[],assert3(typeof sonic.fd=="number",`sonic.fd must \
be a number, got ${typeof sonic.fd}`);try{fs9.fsync(sonic.fd,closeWrapped)}catch{}function closeWrapped(){sonic.fd!==1&&sonic.fd!==2?fs9.close(sonic.fd,done):done()}function done(err){if(err){sonic.emit(
"error",err);return}sonic._ending&&!sonic._writing&&sonic.emit("finish"),sonic.emit("close")}}SonicBoom.SonicBoom=SonicBoom,SonicBoom.default=SonicBoom,module2.exports=SonicBoom}}),require_on_exit_leak_free=(0,import_runtime2.__commonJS)(
{"node_modules/on-exit-leak-free/index.js"(exports2,module2){"use strict";var refs={exit:[],beforeExit:[]},functions={exit:onExit,beforeExit:onBeforeExit},registry;function ensureRegistry(){registry===
void 0&&(registry=new FinalizationRegistry(clear))}function install(event){refs[event].length>0||process.on(event,functions[event])}function uninstall(event){refs[event].length>0||(process.removeListener(
event,functions[event]),refs.exit.length===0&&refs.beforeExit.length===0&&(registry=void 0))}function onExit(){callRefs("exit")}function onBeforeExit(){callRefs("beforeExit")}function callRefs(event){
for(const ref of refs[event]){const obj=ref.deref(),fn=ref.fn;obj!==void 0&&fn(obj,event)}refs[event]=[]}function clear(ref){for(const event of["exit","beforeExit"]){const index=refs[event].indexOf(ref);
refs[event].splice(index,index+1),uninstall(event)}}function _register(event,obj,fn){if(obj===void 0)throw new Error("the object can't be undefined");install(event);const ref=new WeakRef(obj);ref.fn=fn,
ensureRegistry(),registry.register(obj,ref),refs[event].push(ref)}function register2(obj,fn){_register("exit",obj,fn)}function registerBeforeExit(obj,fn){_register("beforeExit",obj,fn)}function unregister(obj){
if(registry!==void 0){registry.unregister(obj);for(const event of["exit","beforeExit"])refs[event]=refs[event].filter(ref=>{const _obj=ref.deref();return _obj&&_obj!==obj}),uninstall(event)}}module2.exports=
{register:register2,registerBeforeExit,unregister}}}),require_package=(0,import_runtime2.__commonJS)({"node_modules/thread-stream/package.json"(exports2,module2){module2.exports={name:"thread-stream",
version:"4.2.1",description:"A streaming way to send data to a Node.js Worker Thread",main:"index.js",types:"index.d.ts",engines:{node:">=20"},dependencies:{"real-require":"^1.0.0"},devDependencies:{"\
@types/node":"^26.1.1","@yao-pkg/pkg":"^6.0.0",borp:"^1.0.0",desm:"^1.3.0",eslint:"^9.39.1",fastbench:"^1.0.1",neostandard:"^0.13.0","pino-elasticsearch":"^9.0.0","sonic-boom":"^5.0.0","ts-node":"^10.\
8.0",tsd:"^0.33.0",typescript:"~5.7.3"},scripts:{build:"tsc --noEmit",lint:"eslint",test:'npm run lint && npm run build && npm run test:types && npm run transpile && borp --expose-gc --pattern "test/*\
.test.{js,mjs}"',"test:ci":'npm run lint && npm run test:types && npm run transpile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:types":"tsd","test:yarn":'npm run transpile && borp --ex\
pose-gc --pattern "test/*.test.js"',transpile:"sh ./test/ts/transpile.sh"},tsd:{directory:"test/types"},repository:{type:"git",url:"git+https://github.com/mcollina/thread-stream.git"},keywords:["worke\
r","thread","threads","stream"],author:"Matteo Collina <hello@matteocollina.com>",license:"MIT",bugs:{url:"https://github.com/mcollina/thread-stream/issues"},homepage:"https://github.com/mcollina/thre\
ad-stream#readme"}}}),require_wait=(0,import_runtime2.__commonJS)({"node_modules/thread-stream/lib/wait.js"(exports2,module2){"use strict";var WAIT_MS=1e4;function wait(state,index,expected,timeout,done){
const max=timeout===1/0?1/0:Date.now()+timeout,check=previous=>{const current=Atomics.load(state,index);if(current>=expected){done(null,"ok");return}if(previous!==void 0&&current!==previous){done(null,
"not-equal");return}if(max!==1/0&&Date.now()>max){done(null,"timed-out");return}const remaining=max===1/0?WAIT_MS:Math.min(WAIT_MS,Math.max(1,max-Date.now())),result=Atomics.waitAsync(state,index,current,
remaining);result.async?result.value.then(res=>{if(res==="ok"){const latest=Atomics.load(state,index);done(null,latest>=expected?"ok":"not-equal");return}check(current)}):setImmediate(done,null,"not-e\
qual")};check()}function waitDiff(state,index,expected,timeout,done){const max=timeout===1/0?1/0:Date.now()+timeout,check=()=>{if(Atomics.load(state,index)!==expected){done(null,"ok");return}if(max!==
1/0&&Date.now()>max){done(null,"timed-out");return}const remaining=max===1/0?WAIT_MS:Math.min(WAIT_MS,Math.max(1,max-Date.now())),result=Atomics.waitAsync(state,index,expected,remaining);result.async?
result.value.then(res=>{if(res==="ok"){done(null,"ok");return}check()}):setImmediate(check)};check()}module2.exports={wait,waitDiff}}}),require_indexes=(0,import_runtime2.__commonJS)({"node_modules/th\
read-stream/lib/indexes.js"(exports2,module2){"use strict";var SEQ_INDEX=2,WRITE_INDEX=4,READ_INDEX=8;module2.exports={WRITE_INDEX,READ_INDEX,SEQ_INDEX}}}),require_thread_stream=(0,import_runtime2.__commonJS)(
{"node_modules/thread-stream/index.js"(exports2,module2){"use strict";var{version}=require_package(),{EventEmitter}=(0,import_runtime2.__require)("events"),{Worker}=(0,import_runtime2.__require)("work\
er_threads"),{join}=(0,import_runtime2.__require)("path"),{pathToFileURL:pathToFileURL4}=(0,import_runtime2.__require)("url"),{wait}=require_wait(),{WRITE_INDEX,READ_INDEX,SEQ_INDEX}=require_indexes(),
buffer=(0,import_runtime2.__require)("buffer"),assert3=(0,import_runtime2.__require)("assert"),kImpl=Symbol("kImpl"),MAX_STRING=buffer.constants.MAX_STRING_LENGTH;function noop(){}function updateState(stream,fn){
Atomics.add(stream[kImpl].state,SEQ_INDEX,1),fn(),Atomics.add(stream[kImpl].state,SEQ_INDEX,1),Atomics.notify(stream[kImpl].state,SEQ_INDEX)}function resetIndexes(stream){updateState(stream,()=>{Atomics.
store(stream[kImpl].state,READ_INDEX,0),Atomics.store(stream[kImpl].state,WRITE_INDEX,0)}),Atomics.notify(stream[kImpl].state,READ_INDEX)}var FakeWeakRef=class{constructor(value){this._value=value}deref(){
return this._value}},FakeFinalizationRegistry=class{register(){}unregister(){}},FinalizationRegistry2=process.env.NODE_V8_COVERAGE?FakeFinalizationRegistry:global.FinalizationRegistry||FakeFinalizationRegistry,
WeakRef2=process.env.NODE_V8_COVERAGE?FakeWeakRef:global.WeakRef||FakeWeakRef,registry=new FinalizationRegistry2(worker=>{worker.exited||worker.terminate()});function createWorker(stream,opts){const{filename,
workerData}=opts,toExecute=("__bundlerPathsOverrides"in globalThis?globalThis.__bundlerPathsOverrides:{})["thread-stream-worker"]||join(__dirname,"lib","worker.js"),worker=new Worker(toExecute,{...opts.
workerOpts,name:opts.workerOpts?.name||"thread-stream",trackUnmanagedFds:!1,workerData:{filename:filename.indexOf("file://")===0?filename:pathToFileURL4(filename).href,dataBuf:stream[kImpl].dataBuf,stateBuf:stream[kImpl].
stateBuf,workerData:{$context:{threadStreamVersion:version},...workerData}}});return worker.stream=new FakeWeakRef(stream),worker.on("message",onWorkerMessage),worker.on("exit",onWorkerExit),registry.
register(stream,worker),worker}function drain(stream){assert3(!stream[kImpl].sync),stream[kImpl].needDrain&&(stream[kImpl].needDrain=!1,stream.emit("drain"))}function nextFlush(stream){for(;;){const writeIndex=Atomics.
load(stream[kImpl].state,WRITE_INDEX);if(stream.destroyed||writeIndex<0)return;const leftover=stream[kImpl].data.length-writeIndex;if(leftover>0){if(stream[kImpl].bufLen===0){stream[kImpl].flushing=!1,
stream[kImpl].ending?end(stream):stream[kImpl].needDrain&&process.nextTick(drain,stream);return}write(stream,leftover,noop);continue}if(leftover===0){if(writeIndex===0&&stream[kImpl].bufLen===0)return;
waitForRead(stream,()=>{stream.destroyed||(resetIndexes(stream),nextFlush(stream))});return}destroy(stream,new Error("overwritten"));return}}function onWorkerMessage(msg){const stream=this.stream.deref();
if(stream===void 0){this.exited=!0,this.terminate();return}if(msg?.code!=null)switch(msg.code){case"READY":stream[kImpl].ending||(this.stream=new WeakRef2(stream)),waitForRead(stream,()=>{stream[kImpl].
ready=!0,stream.emit("ready")});break;case"ERROR":destroy(stream,msg.err);break;case"EVENT":Array.isArray(msg.args)?stream.emit(msg.name,...msg.args):stream.emit(msg.name,msg.args);break;case"FLUSHED":{
if(msg.context!=="thread-stream"){destroy(stream,new Error("this should not happen: "+msg.code));break}const cb=stream[kImpl].flushCallbacks.get(msg.id);cb&&(stream[kImpl].flushCallbacks.delete(msg.id),
process.nextTick(cb));break}case"WARNING":process.emitWarning(msg.err);break;default:destroy(stream,new Error("this should not happen: "+msg.code))}}function onWorkerExit(code){const stream=this.stream.
deref();stream!==void 0&&(registry.unregister(stream),stream.worker.exited=!0,stream.worker.off("exit",onWorkerExit),destroy(stream,code!==0?new Error("the worker thread exited"):null))}var ThreadStream=class extends EventEmitter{constructor(opts={}){
if(super(),opts.bufferSize<4)throw new Error("bufferSize must at least fit a 4-byte utf-8 char");this[kImpl]={},this[kImpl].stateBuf=new SharedArrayBuffer(128),this[kImpl].state=new Int32Array(this[kImpl].
stateBuf),this[kImpl].dataBuf=new SharedArrayBuffer(opts.bufferSize||4*1024*1024),this[kImpl].data=Buffer.from(this[kImpl].dataBuf),this[kImpl].sync=opts.sync||!1,this[kImpl].ending=!1,this[kImpl].ended=
!1,this[kImpl].needDrain=!1,this[kImpl].destroyed=!1,this[kImpl].flushing=!1,this[kImpl].ready=!1,this[kImpl].finished=!1,this[kImpl].errored=null,this[kImpl].closed=!1,this[kImpl].buf=[],this[kImpl].
bufHead=0,this[kImpl].bufLen=0,this[kImpl].flushCallbacks=new Map,this[kImpl].nextFlushId=0,this[kImpl].flushRetainCount=0,this[kImpl].userRef=!0,this.worker=createWorker(this,opts),this.on("message",
(message,transferList)=>{this.worker.postMessage(message,transferList)})}write(data){const dataBuf=Buffer.isBuffer(data)?data:Buffer.from(data);if(this[kImpl].destroyed)return error(this,new Error("th\
e worker has exited")),!1;if(this[kImpl].ending)return error(this,new Error("the worker is ending")),!1;if(this[kImpl].flushing&&this[kImpl].bufLen+dataBuf.length>=MAX_STRING)try{writeSync(this),this[kImpl].
flushing=!0}catch(err){return destroy(this,err),!1}if(this[kImpl].buf.push(dataBuf),this[kImpl].bufLen+=dataBuf.length,this[kImpl].sync)try{return writeSync(this),!0}catch(err){return destroy(this,err),
!1}return this[kImpl].flushing||(this[kImpl].flushing=!0,setImmediate(nextFlush,this)),this[kImpl].needDrain=this[kImpl].data.length-this[kImpl].bufLen-Atomics.load(this[kImpl].state,WRITE_INDEX)<=0,!this[kImpl].
needDrain}end(){this[kImpl].destroyed||(this[kImpl].ending=!0,this.worker.stream=new FakeWeakRef(this),end(this))}flush(cb){const userCb=typeof cb=="function"?cb:null;cb=userCb||noop,userCb&&retainWorkerForPendingFlush(
this);let finished=!1;const done=err=>{finished||(finished=!0,userCb&&releaseWorkerForPendingFlush(this),cb(err))};flushBuffer(this,err=>{if(err){process.nextTick(done,err);return}requestWorkerFlush(this,
done)})}flushSync(){this[kImpl].destroyed||(writeSync(this),flushSync(this))}unref(){this[kImpl].userRef=!1,this[kImpl].flushRetainCount===0&&this.worker.unref()}ref(){this[kImpl].userRef=!0,this.worker.
ref()}get ready(){return this[kImpl].ready}get destroyed(){return this[kImpl].destroyed}get closed(){return this[kImpl].closed}get writable(){return!this[kImpl].destroyed&&!this[kImpl].ending}get writableEnded(){
return this[kImpl].ending}get writableFinished(){return this[kImpl].finished}get writableNeedDrain(){return this[kImpl].needDrain}get writableObjectMode(){return!1}get writableErrored(){return this[kImpl].
errored}};function flushBuffer(stream,cb){if(stream[kImpl].destroyed){process.nextTick(cb,new Error("the worker has exited"));return}if(!stream[kImpl].sync&&(stream[kImpl].flushing||stream[kImpl].bufLen>
0)){setImmediate(flushBuffer,stream,cb);return}waitForRead(stream,cb)}function waitForRead(stream,cb){const writeIndex=Atomics.load(stream[kImpl].state,WRITE_INDEX);wait(stream[kImpl].state,READ_INDEX,
writeIndex,1/0,(err,res)=>{if(err){destroy(stream,err),cb(err);return}if(res!=="ok"){waitForRead(stream,cb);return}cb()})}function retainWorkerForPendingFlush(stream){stream[kImpl].flushRetainCount===
0&&stream.worker.ref(),stream[kImpl].flushRetainCount++}function releaseWorkerForPendingFlush(stream){stream[kImpl].flushRetainCount!==0&&(stream[kImpl].flushRetainCount--,stream[kImpl].flushRetainCount===
0&&!stream[kImpl].userRef&&stream.worker.unref())}function requestWorkerFlush(stream,cb){if(stream[kImpl].destroyed){process.nextTick(cb,new Error("the worker has exited"));return}if(!stream[kImpl].ready){
const onReady=()=>{cleanup(),requestWorkerFlush(stream,cb)},onClose=()=>{cleanup(),process.nextTick(cb,new Error("the worker has exited"))},cleanup=()=>{stream.off("ready",onReady),stream.off("close",
onClose)};stream.once("ready",onReady),stream.once("close",onClose);return}const id2=++stream[kImpl].nextFlushId;stream[kImpl].flushCallbacks.set(id2,cb);try{stream.worker.postMessage({code:"FLUSH",context:"\
thread-stream",id:id2})}catch(err){stream[kImpl].flushCallbacks.delete(id2),destroy(stream,err),process.nextTick(cb,err)}}function failPendingFlushCallbacks(stream,err){const callbacks=stream[kImpl].flushCallbacks;
if(callbacks.size===0)return;const flushErr=err||new Error("the worker has exited");for(const cb of callbacks.values())process.nextTick(cb,flushErr);callbacks.clear()}function error(stream,err){setImmediate(
()=>{stream.emit("error",err)})}function destroy(stream,err){stream[kImpl].destroyed||(stream[kImpl].destroyed=!0,failPendingFlushCallbacks(stream,err),err&&(stream[kImpl].errored=err,error(stream,err)),
stream.worker.exited?setImmediate(()=>{stream[kImpl].closed=!0,stream.emit("close")}):stream.worker.terminate().catch(()=>{}).then(()=>{stream[kImpl].closed=!0,stream.emit("close")}))}function write(stream,maxBytes,cb){
let offset=Atomics.load(stream[kImpl].state,WRITE_INDEX),remaining=maxBytes;for(;remaining>0&&stream[kImpl].bufLen!==0;){const head=stream[kImpl].bufHead,buf=stream[kImpl].buf[head];if(buf.length<=remaining){
buf.copy(stream[kImpl].data,offset),offset+=buf.length,remaining-=buf.length,stream[kImpl].bufLen-=buf.length,stream[kImpl].bufHead=head+1,stream[kImpl].bufHead===stream[kImpl].buf.length?(stream[kImpl].
buf.length=0,stream[kImpl].bufHead=0):stream[kImpl].bufHead>=1024&&stream[kImpl].bufHead*2>=stream[kImpl].buf.length&&(stream[kImpl].buf.splice(0,stream[kImpl].bufHead),stream[kImpl].bufHead=0);continue}
buf.copy(stream[kImpl].data,offset,0,remaining),stream[kImpl].buf[head]=buf.subarray(remaining),stream[kImpl].bufLen-=remaining,offset+=remaining,remaining=0}return updateState(stream,()=>{Atomics.store(
stream[kImpl].state,WRITE_INDEX,offset)}),cb(),!0}function end(stream){if(!(stream[kImpl].ended||!stream[kImpl].ending||stream[kImpl].flushing)){stream[kImpl].ended=!0;try{stream.flushSync();let readIndex=Atomics.
load(stream[kImpl].state,READ_INDEX);updateState(stream,()=>{Atomics.store(stream[kImpl].state,WRITE_INDEX,-1)});let spins=0;for(;readIndex!==-1;){if(Atomics.wait(stream[kImpl].state,READ_INDEX,readIndex,
1e3),readIndex=Atomics.load(stream[kImpl].state,READ_INDEX),readIndex===-2){destroy(stream,new Error("end() failed"));return}if(++spins===10){destroy(stream,new Error("end() took too long (10s)"));return}}
process.nextTick(()=>{stream[kImpl].finished=!0,stream.emit("finish")})}catch(err){destroy(stream,err)}}}function writeSync(stream){const cb=()=>{stream[kImpl].ending?end(stream):stream[kImpl].needDrain&&
process.nextTick(drain,stream)};for(stream[kImpl].flushing=!1;stream[kImpl].bufLen!==0;){const writeIndex=Atomics.load(stream[kImpl].state,WRITE_INDEX);if(writeIndex<0)throw new Error("_writeSync fail\
ed");const leftover=stream[kImpl].data.length-writeIndex;if(leftover===0){flushSync(stream),resetIndexes(stream);continue}else if(leftover<0)throw new Error("overwritten");write(stream,leftover,cb)}}function flushSync(stream){
if(stream[kImpl].flushing)throw new Error("unable to flush while flushing");const writeIndex=Atomics.load(stream[kImpl].state,WRITE_INDEX);let spins=0;for(;;){const readIndex=Atomics.load(stream[kImpl].
state,READ_INDEX);if(readIndex===-2)throw Error("_flushSync failed");if(readIndex!==writeIndex)Atomics.wait(stream[kImpl].state,READ_INDEX,readIndex,1e3);else break;if(++spins===10)throw new Error("_f\
lushSync took too long (10s)")}}module2.exports=ThreadStream}}),require_transport=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/transport.js"(exports2,module2){"use strict";var{createRequire:createRequire2}=(0,import_runtime2.__require)(
"module"),{existsSync:existsSync2}=(0,import_runtime2.__require)("node:fs"),getCallers=require_caller(),{join,isAbsolute,sep}=(0,import_runtime2.__require)("node:path"),{fileURLToPath:fileURLToPath5}=(0,import_runtime2.__require)(
"node:url"),sleep2=require_atomic_sleep(),onExit=require_on_exit_leak_free(),ThreadStream=require_thread_stream(),{transportUsesMultistreamSym}=require_symbols();function setupOnExit(stream){onExit.register(
stream,autoEnd),onExit.registerBeforeExit(stream,flush),stream.on("close",function(){onExit.unregister(stream)})}function hasPreloadFlags(){const execArgv=process.execArgv;for(let i=0;i<execArgv.length;i++){
const arg=execArgv[i];if(arg==="--import"||arg==="--require"||arg==="-r"||arg.startsWith("--import=")||arg.startsWith("--require=")||arg.startsWith("-r="))return!0}return!1}function sanitizeNodeOptions(nodeOptions){
const tokens=nodeOptions.match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g);if(!tokens)return nodeOptions;const sanitized=[];let changed=!1;for(let i=0;i<tokens.length;i++){const token=tokens[i];if(token==="--re\
quire"||token==="-r"||token==="--import"){const next=tokens[i+1];if(next&&shouldDropPreload(next)){changed=!0,i++;continue}sanitized.push(token),next&&(sanitized.push(next),i++);continue}if(token.startsWith(
"--require=")||token.startsWith("-r=")||token.startsWith("--import=")){const value=token.slice(token.indexOf("=")+1);if(shouldDropPreload(value)){changed=!0;continue}}sanitized.push(token)}return changed?
sanitized.join(" "):nodeOptions}function shouldDropPreload(value){const unquoted=stripQuotes(value);if(!unquoted)return!1;let path10=unquoted;if(path10.startsWith("file://"))try{path10=fileURLToPath5(
path10)}catch{return!1}return isAbsolute(path10)&&!existsSync2(path10)}function stripQuotes(value){const first=value[0],last=value[value.length-1];return first==='"'&&last==='"'||first==="'"&&last==="\
'"?value.slice(1,-1):value}function buildStream(filename,workerData,workerOpts,sync,name){if(!workerOpts.execArgv&&hasPreloadFlags()&&import_runtime2.__require.main===void 0&&(workerOpts={...workerOpts,
execArgv:[]}),!workerOpts.env&&process.env.NODE_OPTIONS){const nodeOptions=sanitizeNodeOptions(process.env.NODE_OPTIONS);nodeOptions!==process.env.NODE_OPTIONS&&(workerOpts={...workerOpts,env:{...process.
env,NODE_OPTIONS:nodeOptions}})}workerOpts={...workerOpts,name};const stream=new ThreadStream({filename,workerData,workerOpts,sync});stream.on("ready",onReady),stream.on("close",function(){process.removeListener(
"exit",onExit2)}),process.on("exit",onExit2);function onReady(){process.removeListener("exit",onExit2),stream.unref(),workerOpts.autoEnd!==!1&&setupOnExit(stream)}function onExit2(){stream.closed||(stream.
flushSync(),sleep2(100),stream.end())}return stream}function autoEnd(stream){stream.ref(),stream.flushSync(),stream.end(),stream.once("close",function(){stream.unref()})}function flush(stream){stream.
flushSync()}function transport(fullOptions){const{pipeline,targets,levels,dedupe,worker={},caller=getCallers(),sync=!1}=fullOptions,options={...fullOptions.options};let usesMultistream=!1;const callers=typeof caller==
"string"?[caller]:caller,bundlerOverrides=typeof globalThis=="object"&&Object.prototype.hasOwnProperty.call(globalThis,"__bundlerPathsOverrides")&&globalThis.__bundlerPathsOverrides&&typeof globalThis.
__bundlerPathsOverrides=="object"?globalThis.__bundlerPathsOverrides:Object.create(null);let target=fullOptions.target;if(target&&targets)throw new Error("only one of target or targets can be specifie\
d");if(targets){target=bundlerOverrides["pino-worker"]||join(__dirname,"worker.js"),options.targets=targets.filter(dest=>dest.target).map(dest=>({...dest,target:fixTarget(dest.target)})),options.pipelines=
targets.filter(dest=>dest.pipeline).map(dest=>dest.pipeline.map(t=>({...t,level:dest.level,target:fixTarget(t.target)})));const targetsHaveLevel=options.targets.some(t=>t.level!=null),pipelinesHaveLevel=options.
pipelines.some(p=>p.some(t=>t.level!=null));usesMultistream=options.targets.length+options.pipelines.length>1||targetsHaveLevel||pipelinesHaveLevel}else pipeline&&(target=bundlerOverrides["pino-worker"]||
join(__dirname,"worker.js"),options.pipelines=[pipeline.map(dest=>({...dest,target:fixTarget(dest.target)}))]);levels&&(options.levels=levels),dedupe&&(options.dedupe=dedupe),options.pinoWillSendConfig=
!0;const name=targets||pipeline?"pino.transport":target,stream=buildStream(fixTarget(target),options,worker,sync,name);return usesMultistream&&(stream[transportUsesMultistreamSym]=!0),stream;function fixTarget(origin){
if(origin=bundlerOverrides[origin]||origin,isAbsolute(origin)||origin.indexOf("file://")===0)return origin;if(origin==="pino/file")return join(__dirname,"..","file.js");let fixTarget2;for(const filePath of callers)
try{const context=filePath==="node:repl"?process.cwd()+sep:filePath;fixTarget2=createRequire2(context).resolve(origin);break}catch{continue}if(!fixTarget2)throw new Error(`unable to determine transpor\
t target for "${origin}"`);return fixTarget2}}module2.exports=transport}}),require_tools=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/tools.js"(exports2,module2){"use strict";var diagChan=(0,import_runtime2.__require)(
"node:diagnostics_channel"),format3=require_quick_format_unescaped(),{mapHttpRequest,mapHttpResponse}=require_pino_std_serializers(),SonicBoom=require_sonic_boom(),onExit=require_on_exit_leak_free(),{
lsCacheSym,chindingsSym,writeSym,serializersSym,formatOptsSym,endSym,stringifiersSym,stringifySym,stringifySafeSym,wildcardFirstSym,nestedKeySym,formattersSym,messageKeySym,errorKeySym,nestedKeyStrSym,
msgPrefixSym}=require_symbols(),{isMainThread}=(0,import_runtime2.__require)("worker_threads"),transport=require_transport(),[nodeMajor]=process.versions.node.split(".").map(v=>Number(v)),asJsonChan=diagChan.
tracingChannel("pino_asJson"),asString=nodeMajor>=25?str=>JSON.stringify(str):_asString;function noop(){}function genLog(level,hook){if(!hook)return LOG;return function(...args){hook.call(this,args,LOG,
level)};function LOG(o,...n){if(typeof o=="object"){let msg=o;o!==null&&(o.method&&o.headers&&o.socket?o=mapHttpRequest(o):typeof o.setHeader=="function"&&(o=mapHttpResponse(o)));let formatParams;msg===
null&&n.length===0?formatParams=[null]:(msg=n.shift(),formatParams=n),typeof this[msgPrefixSym]=="string"&&msg!==void 0&&msg!==null&&(msg=this[msgPrefixSym]+msg),this[writeSym](o,format3(msg,formatParams,
this[formatOptsSym]),level)}else{let msg=o===void 0?n.shift():o;typeof this[msgPrefixSym]=="string"&&msg!==void 0&&msg!==null&&(msg=this[msgPrefixSym]+msg),this[writeSym](null,format3(msg,n,this[formatOptsSym]),
level)}}}function _asString(str){let result="",last=0,found=!1,point=255;const l=str.length;if(l>100)return JSON.stringify(str);for(var i=0;i<l&&point>=32;i++)point=str.charCodeAt(i),(point===34||point===
92)&&(result+=str.slice(last,i)+"\\",last=i,found=!0);return found?result+=str.slice(last):result=str,point<32?JSON.stringify(str):'"'+result+'"'}function asJson(obj,msg,num,time){if(asJsonChan.hasSubscribers===
!1)return _asJson.call(this,obj,msg,num,time);const store={instance:this,arguments};return asJsonChan.traceSync(_asJson,store,this,obj,msg,num,time)}function _asJson(obj,msg,num,time){const stringify2=this[stringifySym],
stringifySafe=this[stringifySafeSym],stringifiers=this[stringifiersSym],end=this[endSym],chindings=this[chindingsSym],serializers=this[serializersSym],formatters=this[formattersSym],messageKey=this[messageKeySym],
errorKey=this[errorKeySym];let data=this[lsCacheSym][num]+time;data=data+chindings;let value;formatters.log&&(obj=formatters.log(obj));const wildcardStringifier=stringifiers[wildcardFirstSym];let propStr="";
for(const key in obj)if(value=obj[key],Object.prototype.hasOwnProperty.call(obj,key)&&value!==void 0){serializers[key]?value=serializers[key](value):key===errorKey&&serializers.err&&(value=serializers.
err(value));const stringifier=stringifiers[key]||wildcardStringifier;switch(typeof value){case"undefined":case"function":continue;case"number":Number.isFinite(value)===!1&&(value=null);case"boolean":stringifier&&
(value=stringifier(value));break;case"string":value=(stringifier||asString)(value);break;default:value=(stringifier||stringify2)(value,stringifySafe)}if(value===void 0)continue;const strKey=asString(key);
propStr+=","+strKey+":"+value}let msgStr="";if(msg!==void 0){value=serializers[messageKey]?serializers[messageKey](msg):msg;const stringifier=stringifiers[messageKey]||wildcardStringifier;switch(typeof value){case"\
function":break;case"number":Number.isFinite(value)===!1&&(value=null);case"boolean":stringifier&&(value=stringifier(value)),msgStr=',"'+messageKey+'":'+value;break;case"string":value=(stringifier||asString)(
value),msgStr=',"'+messageKey+'":'+value;break;default:value=(stringifier||stringify2)(value,stringifySafe),msgStr=',"'+messageKey+'":'+value}}return this[nestedKeySym]&&propStr?data+this[nestedKeyStrSym]+
propStr.slice(1)+"}"+msgStr+end:data+propStr+msgStr+end}function asChindings(instance,bindings){let value,data=instance[chindingsSym];const stringify2=instance[stringifySym],stringifySafe=instance[stringifySafeSym],
stringifiers=instance[stringifiersSym],wildcardStringifier=stringifiers[wildcardFirstSym],serializers=instance[serializersSym],formatter=instance[formattersSym].bindings;bindings=formatter(bindings);for(const key in bindings)
if(value=bindings[key],((key.length<5||key!=="level"&&key!=="serializers"&&key!=="formatters"&&key!=="customLevels")&&bindings.hasOwnProperty(key)&&value!==void 0)===!0){if(value=serializers[key]?serializers[key](
value):value,value=(stringifiers[key]||wildcardStringifier||stringify2)(value,stringifySafe),value===void 0)continue;data+=","+asString(key)+":"+value}return data}function hasBeenTampered(stream){return stream.
write!==stream.constructor.prototype.write}function buildSafeSonicBoom(opts){const stream=new SonicBoom(opts);return stream.on("error",filterBrokenPipe),!opts.sync&&isMainThread&&(onExit.register(stream,
autoEnd),stream.on("close",function(){onExit.unregister(stream)})),stream;function filterBrokenPipe(err){if(err.code==="EPIPE"){stream.write=noop,stream.end=noop,stream.flushSync=noop,stream.destroy=noop;
return}stream.removeListener("error",filterBrokenPipe),stream.emit("error",err)}}function autoEnd(stream,eventName){stream.destroyed||(eventName==="beforeExit"?(stream.flush(),stream.on("drain",function(){
stream.end()})):stream.flushSync())}function createArgsNormalizer(defaultOptions2){return function(instance,caller,opts={},stream){if(typeof opts=="string")stream=buildSafeSonicBoom({dest:opts}),opts=
{};else if(typeof stream=="string"){if(opts&&opts.transport)throw Error("only one of option.transport or stream can be specified");stream=buildSafeSonicBoom({dest:stream})}else if(opts instanceof SonicBoom||
opts.writable||opts._writableState)stream=opts,opts={};else if(opts.transport){if(opts.transport instanceof SonicBoom||opts.transport.writable||opts.transport._writableState)throw Error("option.transp\
ort do not allow stream, please pass to option directly. e.g. pino(transport)");if(opts.transport.targets&&opts.transport.targets.length&&opts.formatters&&typeof opts.formatters.level=="function")throw Error(
"option.transport.targets do not allow custom level formatters");let customLevels;opts.customLevels&&(customLevels=opts.useOnlyCustomLevels?opts.customLevels:Object.assign({},opts.levels,opts.customLevels)),
stream=transport({caller,...opts.transport,levels:customLevels})}if(opts=Object.assign({},defaultOptions2,opts),opts.serializers=Object.assign(Object.create(null),defaultOptions2.serializers,opts.serializers),
opts.formatters=Object.assign({},defaultOptions2.formatters,opts.formatters),opts.prettyPrint)throw new Error("prettyPrint option is no longer supported, see the pino-pretty package (https://github.co\
m/pinojs/pino-pretty)");const{enabled,onChild}=opts;return enabled===!1&&(opts.level="silent"),onChild||(opts.onChild=noop),stream||(hasBeenTampered(process.stdout)?stream=process.stdout:stream=buildSafeSonicBoom(
{fd:process.stdout.fd||1})),{opts,stream}}}function stringify(obj,stringifySafeFn){try{return JSON.stringify(obj)}catch{try{return(stringifySafeFn||this[stringifySafeSym])(obj)}catch{return'"[unable t\
o serialize, circular reference is too complex to analyze]"'}}}function buildFormatters(level,bindings,log){return{level,bindings,log}}function normalizeDestFileDescriptor(destination2){const fd=Number(
destination2);return typeof destination2=="string"&&Number.isFinite(fd)?fd:destination2===void 0?1:destination2}module2.exports={noop,buildSafeSonicBoom,asChindings,asJson,genLog,createArgsNormalizer,
stringify,buildFormatters,normalizeDestFileDescriptor}}}),require_constants=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/constants.js"(exports2,module2){var DEFAULT_LEVELS={trace:10,debug:20,
info:30,warn:40,error:50,fatal:60},SORTING_ORDER={ASC:"ASC",DESC:"DESC"};module2.exports={DEFAULT_LEVELS,SORTING_ORDER}}}),require_levels=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/levels.\
js"(exports2,module2){"use strict";var{lsCacheSym,levelValSym,useOnlyCustomLevelsSym,streamSym,formattersSym,hooksSym,levelCompSym}=require_symbols(),{noop,genLog}=require_tools(),{DEFAULT_LEVELS,SORTING_ORDER}=require_constants(),
levelMethods={fatal:hook=>{const logFatal=genLog(DEFAULT_LEVELS.fatal,hook);return function(...args){const stream=this[streamSym];if(logFatal.call(this,...args),typeof stream.flushSync=="function")try{
stream.flushSync()}catch{}}},error:hook=>genLog(DEFAULT_LEVELS.error,hook),warn:hook=>genLog(DEFAULT_LEVELS.warn,hook),info:hook=>genLog(DEFAULT_LEVELS.info,hook),debug:hook=>genLog(DEFAULT_LEVELS.debug,
hook),trace:hook=>genLog(DEFAULT_LEVELS.trace,hook)},nums=Object.keys(DEFAULT_LEVELS).reduce((o,k)=>(o[DEFAULT_LEVELS[k]]=k,o),{}),initialLsCache=Object.keys(nums).reduce((o,k)=>(o[k]='{"level":'+Number(
k),o),{});function genLsCache(instance){const formatter=instance[formattersSym].level,{labels}=instance.levels,cache2={};for(const label in labels){const level=formatter(labels[label],Number(label));cache2[label]=
JSON.stringify(level).slice(0,-1)}return instance[lsCacheSym]=cache2,instance}function isStandardLevel(level,useOnlyCustomLevels){if(useOnlyCustomLevels)return!1;switch(level){case"fatal":case"error":case"\
warn":case"info":case"debug":case"trace":return!0;default:return!1}}function setLevel(level){const{labels,values}=this.levels;if(typeof level=="number"){if(labels[level]===void 0)throw Error("unknown \
level value"+level);level=labels[level]}if(values[level]===void 0)throw Error("unknown level "+level);const preLevelVal=this[levelValSym],levelVal=this[levelValSym]=values[level],useOnlyCustomLevelsVal=this[useOnlyCustomLevelsSym],
levelComparison=this[levelCompSym],hook=this[hooksSym].logMethod;for(const key in values){if(levelComparison(values[key],levelVal)===!1){this[key]=noop;continue}this[key]=isStandardLevel(key,useOnlyCustomLevelsVal)?
levelMethods[key](hook):genLog(values[key],hook)}this.emit("level-change",level,levelVal,labels[preLevelVal],preLevelVal,this)}function getLevel(level){const{levels,levelVal}=this;return levels&&levels.
labels?levels.labels[levelVal]:""}function isLevelEnabled(logLevel){const{values}=this.levels,logLevelVal=values[logLevel];return logLevelVal!==void 0&&this[levelCompSym](logLevelVal,this[levelValSym])}
function compareLevel(direction,current,expected){return direction===SORTING_ORDER.DESC?current<=expected:current>=expected}function genLevelComparison(levelComparison){return typeof levelComparison==
"string"?compareLevel.bind(null,levelComparison):levelComparison}function mappings(customLevels=null,useOnlyCustomLevels=!1){const customNums=customLevels?Object.keys(customLevels).reduce((o,k)=>(o[customLevels[k]]=
k,o),{}):null,labels=Object.assign(Object.create(Object.prototype,{Infinity:{value:"silent"}}),useOnlyCustomLevels?null:nums,customNums),values=Object.assign(Object.create(Object.prototype,{silent:{value:1/0}}),
useOnlyCustomLevels?null:DEFAULT_LEVELS,customLevels);return{labels,values}}function assertDefaultLevelFound(defaultLevel,customLevels,useOnlyCustomLevels){if(typeof defaultLevel=="number"){if(![].concat(
Object.keys(customLevels||{}).map(key=>customLevels[key]),useOnlyCustomLevels?[]:Object.keys(nums).map(level=>+level),1/0).includes(defaultLevel))throw Error(`default level:${defaultLevel} must be inc\
luded in custom levels`);return}const labels=Object.assign(Object.create(Object.prototype,{silent:{value:1/0}}),useOnlyCustomLevels?null:DEFAULT_LEVELS,customLevels);if(!(defaultLevel in labels))throw Error(
`default level:${defaultLevel} must be included in custom levels`)}function assertNoLevelCollisions(levels,customLevels){const{labels,values}=levels;for(const k in customLevels){if(k in values)throw Error(
"levels cannot be overridden");if(customLevels[k]in labels)throw Error("pre-existing level values cannot be used for new levels")}}function assertLevelComparison(levelComparison){if(typeof levelComparison!=
"function"&&!(typeof levelComparison=="string"&&Object.values(SORTING_ORDER).includes(levelComparison)))throw new Error('Levels comparison should be one of "ASC", "DESC" or "function" type')}module2.exports=
{initialLsCache,genLsCache,levelMethods,getLevel,setLevel,isLevelEnabled,mappings,assertNoLevelCollisions,assertDefaultLevelFound,genLevelComparison,assertLevelComparison}}}),require_meta=(0,import_runtime2.__commonJS)(
{"node_modules/pino/lib/meta.js"(exports2,module2){"use strict";module2.exports={version:"10.4.0"}}}),require_proto=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/proto.js"(exports2,module2){"\
use strict";var{EventEmitter}=(0,import_runtime2.__require)("node:events"),{lsCacheSym,levelValSym,setLevelSym,getLevelSym,chindingsSym,mixinSym,asJsonSym,writeSym,mixinMergeStrategySym,timeSym,timeSliceIndexSym,
streamSym,serializersSym,formattersSym,errorKeySym,messageKeySym,useOnlyCustomLevelsSym,needsMetadataGsym,redactFmtSym,stringifySym,formatOptsSym,stringifiersSym,msgPrefixSym,hooksSym}=require_symbols(),
{getLevel,setLevel,isLevelEnabled,mappings,initialLsCache,genLsCache,assertNoLevelCollisions}=require_levels(),{asChindings,asJson,buildFormatters,stringify,noop}=require_tools(),{version}=require_meta(),
redaction=require_redaction(),constructor=class{},prototype={constructor,child,bindings,setBindings,flush,isLevelEnabled,version,get level(){return this[getLevelSym]()},set level(lvl){this[setLevelSym](
lvl)},get levelVal(){return this[levelValSym]},set levelVal(n){throw Error("levelVal is read-only")},get msgPrefix(){return this[msgPrefixSym]},get[Symbol.toStringTag](){return"Pino"},[lsCacheSym]:initialLsCache,
[writeSym]:write,[asJsonSym]:asJson,[getLevelSym]:getLevel,[setLevelSym]:setLevel};Object.setPrototypeOf(prototype,EventEmitter.prototype),module2.exports=function(){return Object.create(prototype)};var resetChildingsFormatter=bindings2=>bindings2;
function child(bindings2,options){if(!bindings2)throw Error("missing bindings for child Pino");const serializers=this[serializersSym],formatters=this[formattersSym],instance=Object.create(this);if(options==
null)return instance[formattersSym].bindings!==resetChildingsFormatter&&(instance[formattersSym]=buildFormatters(formatters.level,resetChildingsFormatter,formatters.log)),instance[chindingsSym]=asChindings(
instance,bindings2),this.onChild!==noop&&this.onChild(instance),instance;if(options.hasOwnProperty("serializers")===!0){instance[serializersSym]=Object.create(null);for(const k in serializers)instance[serializersSym][k]=
serializers[k];const parentSymbols=Object.getOwnPropertySymbols(serializers);for(var i=0;i<parentSymbols.length;i++){const ks=parentSymbols[i];instance[serializersSym][ks]=serializers[ks]}for(const bk in options.
serializers)instance[serializersSym][bk]=options.serializers[bk];const bindingsSymbols=Object.getOwnPropertySymbols(options.serializers);for(var bi=0;bi<bindingsSymbols.length;bi++){const bks=bindingsSymbols[bi];
instance[serializersSym][bks]=options.serializers[bks]}}else instance[serializersSym]=serializers;if(options.hasOwnProperty("formatters")){const{level,bindings:chindings,log}=options.formatters;instance[formattersSym]=
buildFormatters(level||formatters.level,chindings||resetChildingsFormatter,log||formatters.log)}else instance[formattersSym]=buildFormatters(formatters.level,resetChildingsFormatter,formatters.log);if(options.
hasOwnProperty("customLevels")===!0&&(assertNoLevelCollisions(this.levels,options.customLevels),instance.levels=mappings(options.customLevels,instance[useOnlyCustomLevelsSym]),genLsCache(instance)),typeof options.
redact=="object"&&options.redact!==null||Array.isArray(options.redact)){instance.redact=options.redact;const stringifiers=redaction(instance.redact,stringify),formatOpts={stringify:stringifiers[redactFmtSym]};
instance[stringifySym]=stringify,instance[stringifiersSym]=stringifiers,instance[formatOptsSym]=formatOpts}if(typeof options.msgPrefix=="string"&&(instance[msgPrefixSym]=(this[msgPrefixSym]||"")+options.
msgPrefix),instance[chindingsSym]=asChindings(instance,bindings2),options.level!==void 0&&options.level!==this.level||options.hasOwnProperty("customLevels")){const childLevel=options.level||this.level;
instance[setLevelSym](childLevel)}return this.onChild(instance),instance}function bindings(){const chindingsJson=`{${this[chindingsSym].substr(1)}}`,bindingsFromJson=JSON.parse(chindingsJson);return delete bindingsFromJson.
pid,delete bindingsFromJson.hostname,bindingsFromJson}function setBindings(newBindings){const chindings=asChindings(this,newBindings);this[chindingsSym]=chindings}function defaultMixinMergeStrategy(mergeObject,mixinObject){
return Object.assign(mixinObject,mergeObject)}function write(_obj,msg,num){const t=this[timeSym](),mixin=this[mixinSym],errorKey=this[errorKeySym],messageKey=this[messageKeySym],mixinMergeStrategy=this[mixinMergeStrategySym]||
defaultMixinMergeStrategy;let obj;const streamWriteHook=this[hooksSym].streamWrite;_obj==null?obj={}:_obj instanceof Error?(obj={[errorKey]:_obj},msg===void 0&&(msg=_obj.message)):(obj=_obj,msg===void 0&&
_obj[messageKey]===void 0&&_obj[errorKey]&&(msg=_obj[errorKey].message)),mixin&&(obj=mixinMergeStrategy(obj,mixin(obj,num,this)));const s=this[asJsonSym](obj,msg,num,t),stream=this[streamSym];stream[needsMetadataGsym]===
!0&&(stream.lastLevel=num,stream.lastObj=obj,stream.lastMsg=msg,stream.lastTime=t.slice(this[timeSliceIndexSym]),stream.lastLogger=this),stream.write(streamWriteHook?streamWriteHook(s):s)}function flush(cb){
if(cb!=null&&typeof cb!="function")throw Error("callback must be a function");const stream=this[streamSym];typeof stream.flush=="function"?stream.flush(cb||noop):cb&&cb()}}}),require_safe_stable_stringify=(0,import_runtime2.__commonJS)(
{"node_modules/safe-stable-stringify/index.js"(exports2,module2){"use strict";var{hasOwnProperty:hasOwnProperty3}=Object.prototype,stringify=configure();stringify.configure=configure,stringify.stringify=
stringify,stringify.default=stringify,exports2.stringify=stringify,exports2.configure=configure,module2.exports=stringify;var strEscapeSequencesRegExp=/[\u0000-\u001f\u0022\u005c\ud800-\udfff]/;function strEscape(str){
return str.length<5e3&&!strEscapeSequencesRegExp.test(str)?`"${str}"`:JSON.stringify(str)}function sort(array,comparator){if(array.length>200||comparator)return array.sort(comparator);for(let i=1;i<array.
length;i++){const currentValue=array[i];let position=i;for(;position!==0&&array[position-1]>currentValue;)array[position]=array[position-1],position--;array[position]=currentValue}return array}var typedArrayPrototypeGetSymbolToStringTag=Object.
getOwnPropertyDescriptor(Object.getPrototypeOf(Object.getPrototypeOf(new Int8Array)),Symbol.toStringTag).get;function isTypedArrayWithEntries(value){return typedArrayPrototypeGetSymbolToStringTag.call(
value)!==void 0&&value.length!==0}function stringifyTypedArray(array,separator,maximumBreadth){array.length<maximumBreadth&&(maximumBreadth=array.length);const whitespace=separator===","?"":" ";let res=`\
"0":${whitespace}${array[0]}`;for(let i=1;i<maximumBreadth;i++)res+=`${separator}"${i}":${whitespace}${array[i]}`;return res}function getCircularValueOption(options){if(hasOwnProperty3.call(options,"c\
ircularValue")){const circularValue=options.circularValue;if(typeof circularValue=="string")return`"${circularValue}"`;if(circularValue==null)return circularValue;if(circularValue===Error||circularValue===
TypeError)return{toString(){throw new TypeError("Converting circular structure to JSON")}};throw new TypeError('The "circularValue" argument must be of type string or the value null or undefined')}return'\
"[Circular]"'}function getDeterministicOption(options){let value;if(hasOwnProperty3.call(options,"deterministic")&&(value=options.deterministic,typeof value!="boolean"&&typeof value!="function"))throw new TypeError(
'The "deterministic" argument must be of type boolean or comparator function');return value===void 0?!0:value}function getBooleanOption(options,key){let value;if(hasOwnProperty3.call(options,key)&&(value=
options[key],typeof value!="boolean"))throw new TypeError(`The "${key}" argument must be of type boolean`);return value===void 0?!0:value}function getPositiveIntegerOption(options,key){let value;if(hasOwnProperty3.
call(options,key)){if(value=options[key],typeof value!="number")throw new TypeError(`The "${key}" argument must be of type number`);if(!Number.isInteger(value))throw new TypeError(`The "${key}" argume\
nt must be an integer`);if(value<1)throw new RangeError(`The "${key}" argument must be >= 1`)}return value===void 0?1/0:value}function getItemCount(number){return number===1?"1 item":`${number} items`}
function getUniqueReplacerSet(replacerArray){const replacerSet=new Set;for(const value of replacerArray)(typeof value=="string"||typeof value=="number")&&replacerSet.add(String(value));return replacerSet}
function getStrictOption(options){if(hasOwnProperty3.call(options,"strict")){const value=options.strict;if(typeof value!="boolean")throw new TypeError('The "strict" argument must be of type boolean');
if(value)return value2=>{let message=`Object can not safely be stringified. Received type ${typeof value2}`;throw typeof value2!="function"&&(message+=` (${value2.toString()})`),new Error(message)}}}function configure(options){
options={...options};const fail=getStrictOption(options);fail&&(options.bigint===void 0&&(options.bigint=!1),"circularValue"in options||(options.circularValue=Error));const circularValue=getCircularValueOption(
options),bigint=getBooleanOption(options,"bigint"),deterministic=getDeterministicOption(options),comparator=typeof deterministic=="function"?deterministic:void 0,maximumDepth=getPositiveIntegerOption(
options,"maximumDepth"),maximumBreadth=getPositiveIntegerOption(options,"maximumBreadth");function stringifyFnReplacer(key,parent,stack,replacer,spacer,indentation){let value=parent[key];switch(typeof value==
"object"&&value!==null&&typeof value.toJSON=="function"&&(value=value.toJSON(key)),value=replacer.call(parent,key,value),typeof value){case"string":return strEscape(value);case"object":{if(value===null)
return"null";if(stack.indexOf(value)!==-1)return circularValue;let res="",join=",";const originalIndentation=indentation;if(Array.isArray(value)){if(value.length===0)return"[]";if(maximumDepth<stack.length+
1)return'"[Array]"';stack.push(value),spacer!==""&&(indentation+=spacer,res+=`
${indentation}`,join=`,
${indentation}`);const maximumValuesToStringify=Math.min(value.length,maximumBreadth);let i=0;for(;i<maximumValuesToStringify-1;i++){const tmp2=stringifyFnReplacer(String(i),value,stack,replacer,spacer,
indentation);res+=tmp2!==void 0?tmp2:"null",res+=join}const tmp=stringifyFnReplacer(String(i),value,stack,replacer,spacer,indentation);if(res+=tmp!==void 0?tmp:"null",value.length-1>maximumBreadth){const removedKeys=value.
length-maximumBreadth-1;res+=`${join}"... ${getItemCount(removedKeys)} not stringified"`}return spacer!==""&&(res+=`
${originalIndentation}`),stack.pop(),`[${res}]`}let keys=Object.keys(value);const keyLength=keys.length;if(keyLength===0)return"{}";if(maximumDepth<stack.length+1)return'"[Object]"';let whitespace="",
separator="";spacer!==""&&(indentation+=spacer,join=`,
${indentation}`,whitespace=" ");const maximumPropertiesToStringify=Math.min(keyLength,maximumBreadth);deterministic&&!isTypedArrayWithEntries(value)&&(keys=sort(keys,comparator)),stack.push(value);for(let i=0;i<
maximumPropertiesToStringify;i++){const key2=keys[i],tmp=stringifyFnReplacer(key2,value,stack,replacer,spacer,indentation);tmp!==void 0&&(res+=`${separator}${strEscape(key2)}:${whitespace}${tmp}`,separator=
join)}if(keyLength>maximumBreadth){const removedKeys=keyLength-maximumBreadth;res+=`${separator}"...":${whitespace}"${getItemCount(removedKeys)} not stringified"`,separator=join}return spacer!==""&&separator.
length>1&&(res=`
${indentation}${res}
${originalIndentation}`),stack.pop(),`{${res}}`}case"number":return isFinite(value)?String(value):fail?fail(value):"null";case"boolean":return value===!0?"true":"false";case"undefined":return;case"big\
int":if(bigint)return String(value);default:return fail?fail(value):void 0}}function stringifyArrayReplacer(key,value,stack,replacer,spacer,indentation){switch(typeof value=="object"&&value!==null&&typeof value.
toJSON=="function"&&(value=value.toJSON(key)),typeof value){case"string":return strEscape(value);case"object":{if(value===null)return"null";if(stack.indexOf(value)!==-1)return circularValue;const originalIndentation=indentation;
let res="",join=",";if(Array.isArray(value)){if(value.length===0)return"[]";if(maximumDepth<stack.length+1)return'"[Array]"';stack.push(value),spacer!==""&&(indentation+=spacer,res+=`
${indentation}`,join=`,
${indentation}`);const maximumValuesToStringify=Math.min(value.length,maximumBreadth);let i=0;for(;i<maximumValuesToStringify-1;i++){const tmp2=stringifyArrayReplacer(String(i),value[i],stack,replacer,
spacer,indentation);res+=tmp2!==void 0?tmp2:"null",res+=join}const tmp=stringifyArrayReplacer(String(i),value[i],stack,replacer,spacer,indentation);if(res+=tmp!==void 0?tmp:"null",value.length-1>maximumBreadth){
const removedKeys=value.length-maximumBreadth-1;res+=`${join}"... ${getItemCount(removedKeys)} not stringified"`}return spacer!==""&&(res+=`
${originalIndentation}`),stack.pop(),`[${res}]`}stack.push(value);let whitespace="";spacer!==""&&(indentation+=spacer,join=`,
${indentation}`,whitespace=" ");let separator="";for(const key2 of replacer){const tmp=stringifyArrayReplacer(key2,value[key2],stack,replacer,spacer,indentation);tmp!==void 0&&(res+=`${separator}${strEscape(
key2)}:${whitespace}${tmp}`,separator=join)}return spacer!==""&&separator.length>1&&(res=`
${indentation}${res}
${originalIndentation}`),stack.pop(),`{${res}}`}case"number":return isFinite(value)?String(value):fail?fail(value):"null";case"boolean":return value===!0?"true":"false";case"undefined":return;case"big\
int":if(bigint)return String(value);default:return fail?fail(value):void 0}}function stringifyIndent(key,value,stack,spacer,indentation){switch(typeof value){case"string":return strEscape(value);case"\
object":{if(value===null)return"null";if(typeof value.toJSON=="function"){if(value=value.toJSON(key),typeof value!="object")return stringifyIndent(key,value,stack,spacer,indentation);if(value===null)return"\
null"}if(stack.indexOf(value)!==-1)return circularValue;const originalIndentation=indentation;if(Array.isArray(value)){if(value.length===0)return"[]";if(maximumDepth<stack.length+1)return'"[Array]"';stack.
push(value),indentation+=spacer;let res2=`
${indentation}`;const join2=`,
${indentation}`,maximumValuesToStringify=Math.min(value.length,maximumBreadth);let i=0;for(;i<maximumValuesToStringify-1;i++){const tmp2=stringifyIndent(String(i),value[i],stack,spacer,indentation);res2+=
tmp2!==void 0?tmp2:"null",res2+=join2}const tmp=stringifyIndent(String(i),value[i],stack,spacer,indentation);if(res2+=tmp!==void 0?tmp:"null",value.length-1>maximumBreadth){const removedKeys=value.length-
maximumBreadth-1;res2+=`${join2}"... ${getItemCount(removedKeys)} not stringified"`}return res2+=`
${originalIndentation}`,stack.pop(),`[${res2}]`}let keys=Object.keys(value);const keyLength=keys.length;if(keyLength===0)return"{}";if(maximumDepth<stack.length+1)return'"[Object]"';indentation+=spacer;
const join=`,
${indentation}`;let res="",separator="",maximumPropertiesToStringify=Math.min(keyLength,maximumBreadth);isTypedArrayWithEntries(value)&&(res+=stringifyTypedArray(value,join,maximumBreadth),keys=keys.slice(
value.length),maximumPropertiesToStringify-=value.length,separator=join),deterministic&&(keys=sort(keys,comparator)),stack.push(value);for(let i=0;i<maximumPropertiesToStringify;i++){const key2=keys[i],
tmp=stringifyIndent(key2,value[key2],stack,spacer,indentation);tmp!==void 0&&(res+=`${separator}${strEscape(key2)}: ${tmp}`,separator=join)}if(keyLength>maximumBreadth){const removedKeys=keyLength-maximumBreadth;
res+=`${separator}"...": "${getItemCount(removedKeys)} not stringified"`,separator=join}return separator!==""&&(res=`
${indentation}${res}
${originalIndentation}`),stack.pop(),`{${res}}`}case"number":return isFinite(value)?String(value):fail?fail(value):"null";case"boolean":return value===!0?"true":"false";case"undefined":return;case"big\
int":if(bigint)return String(value);default:return fail?fail(value):void 0}}function stringifySimple(key,value,stack){switch(typeof value){case"string":return strEscape(value);case"object":{if(value===
null)return"null";if(typeof value.toJSON=="function"){if(value=value.toJSON(key),typeof value!="object")return stringifySimple(key,value,stack);if(value===null)return"null"}if(stack.indexOf(value)!==-1)
return circularValue;let res="";const hasLength=value.length!==void 0;if(hasLength&&Array.isArray(value)){if(value.length===0)return"[]";if(maximumDepth<stack.length+1)return'"[Array]"';stack.push(value);
const maximumValuesToStringify=Math.min(value.length,maximumBreadth);let i=0;for(;i<maximumValuesToStringify-1;i++){const tmp2=stringifySimple(String(i),value[i],stack);res+=tmp2!==void 0?tmp2:"null",
res+=","}const tmp=stringifySimple(String(i),value[i],stack);if(res+=tmp!==void 0?tmp:"null",value.length-1>maximumBreadth){const removedKeys=value.length-maximumBreadth-1;res+=`,"... ${getItemCount(removedKeys)}\
 not stringified"`}return stack.pop(),`[${res}]`}let keys=Object.keys(value);const keyLength=keys.length;if(keyLength===0)return"{}";if(maximumDepth<stack.length+1)return'"[Object]"';let separator="",
maximumPropertiesToStringify=Math.min(keyLength,maximumBreadth);hasLength&&isTypedArrayWithEntries(value)&&(res+=stringifyTypedArray(value,",",maximumBreadth),keys=keys.slice(value.length),maximumPropertiesToStringify-=
value.length,separator=","),deterministic&&(keys=sort(keys,comparator)),stack.push(value);for(let i=0;i<maximumPropertiesToStringify;i++){const key2=keys[i],tmp=stringifySimple(key2,value[key2],stack);
tmp!==void 0&&(res+=`${separator}${strEscape(key2)}:${tmp}`,separator=",")}if(keyLength>maximumBreadth){const removedKeys=keyLength-maximumBreadth;res+=`${separator}"...":"${getItemCount(removedKeys)}\
 not stringified"`}return stack.pop(),`{${res}}`}case"number":return isFinite(value)?String(value):fail?fail(value):"null";case"boolean":return value===!0?"true":"false";case"undefined":return;case"bi\
gint":if(bigint)return String(value);default:return fail?fail(value):void 0}}function stringify2(value,replacer,space){if(arguments.length>1){let spacer="";if(typeof space=="number"?spacer=" ".repeat(
Math.min(space,10)):typeof space=="string"&&(spacer=space.slice(0,10)),replacer!=null){if(typeof replacer=="function")return stringifyFnReplacer("",{"":value},[],replacer,spacer,"");if(Array.isArray(replacer))
return stringifyArrayReplacer("",value,[],getUniqueReplacerSet(replacer),spacer,"")}if(spacer.length!==0)return stringifyIndent("",value,[],spacer,"")}return stringifySimple("",value,[])}return stringify2}}}),
require_multistream=(0,import_runtime2.__commonJS)({"node_modules/pino/lib/multistream.js"(exports2,module2){"use strict";var metadata=Symbol.for("pino.metadata"),{DEFAULT_LEVELS}=require_constants(),
DEFAULT_INFO_LEVEL=DEFAULT_LEVELS.info;function multistream(streamsArray,opts){streamsArray=streamsArray||[],opts=opts||{dedupe:!1};const streamLevels=Object.create(DEFAULT_LEVELS);streamLevels.silent=
1/0,opts.levels&&typeof opts.levels=="object"&&Object.keys(opts.levels).forEach(i=>{streamLevels[i]=opts.levels[i]});const res={write,add,remove,emit,flushSync,end,minLevel:0,lastId:0,streams:[],clone,
[metadata]:!0,streamLevels};return Array.isArray(streamsArray)?streamsArray.forEach(add,res):add.call(res,streamsArray),streamsArray=null,res;function write(data){let dest;const level=typeof this.lastLevel==
"string"?(this.streamLevels||streamLevels)[this.lastLevel]:this.lastLevel,{streams}=this;let recordedLevel=0,stream;for(let i=initLoopVar(streams.length,opts.dedupe);checkLoopVar(i,streams.length,opts.
dedupe);i=adjustLoopVar(i,opts.dedupe))if(dest=streams[i],dest.level<=level){if(recordedLevel!==0&&recordedLevel!==dest.level)break;if(stream=dest.stream,stream[metadata]){const{lastTime,lastMsg,lastObj,
lastLogger}=this;stream.lastLevel=level,stream.lastTime=lastTime,stream.lastMsg=lastMsg,stream.lastObj=lastObj,stream.lastLogger=lastLogger}stream.write(data),opts.dedupe&&(recordedLevel=dest.level)}else if(!opts.
dedupe)break}function emit(...args){for(const{stream}of this.streams)typeof stream.emit=="function"&&stream.emit(...args)}function flushSync(){for(const{stream}of this.streams)typeof stream.flushSync==
"function"&&stream.flushSync()}function add(dest){if(!dest)return this;const isStream=typeof dest.write=="function"||dest.stream,stream_=dest.write?dest:dest.stream;if(!isStream)throw Error("stream ob\
ject needs to implement either StreamEntry or DestinationStream interface");const{streams,streamLevels:streamLevels2}=this;let level;typeof dest.levelVal=="number"?level=dest.levelVal:typeof dest.level==
"string"?level=streamLevels2[dest.level]:typeof dest.level=="number"?level=dest.level:level=DEFAULT_INFO_LEVEL;const dest_={stream:stream_,level,levelVal:void 0,id:++res.lastId};return streams.unshift(
dest_),streams.sort(compareByLevel),this.minLevel=streams[0].level,this}function remove(id2){const{streams}=this,index=streams.findIndex(s=>s.id===id2);return index>=0&&(streams.splice(index,1),streams.
sort(compareByLevel),this.minLevel=streams.length>0?streams[0].level:-1),this}function end(){for(const{stream}of this.streams)typeof stream.flushSync=="function"&&stream.flushSync(),stream.end()}function clone(level){
const streams=new Array(this.streams.length);for(let i=0;i<streams.length;i++)streams[i]={level,stream:this.streams[i].stream};return{write,add,remove,emit,flushSync,end,minLevel:level,streams,clone,[metadata]:!0,
streamLevels}}}function compareByLevel(a,b){return a.level-b.level}function initLoopVar(length,dedupe){return dedupe?length-1:0}function adjustLoopVar(i,dedupe){return dedupe?i-1:i+1}function checkLoopVar(i,length,dedupe){
return dedupe?i>=0:i<length}module2.exports=multistream}}),require_pino=(0,import_runtime2.__commonJS)({"node_modules/pino/pino.js"(exports2,module2){"use strict";var os2=(0,import_runtime2.__require)(
"node:os"),stdSerializers=require_pino_std_serializers(),caller=require_caller(),redaction=require_redaction(),time=require_time(),proto=require_proto(),symbols=require_symbols(),{configure}=require_safe_stable_stringify(),
{assertDefaultLevelFound,mappings,genLsCache,genLevelComparison,assertLevelComparison}=require_levels(),{DEFAULT_LEVELS,SORTING_ORDER}=require_constants(),{createArgsNormalizer,asChindings,buildSafeSonicBoom,
buildFormatters,stringify,normalizeDestFileDescriptor,noop}=require_tools(),{version}=require_meta(),{chindingsSym,redactFmtSym,serializersSym,timeSym,timeSliceIndexSym,streamSym,stringifySym,stringifySafeSym,
stringifiersSym,setLevelSym,endSym,formatOptsSym,messageKeySym,errorKeySym,nestedKeySym,mixinSym,levelCompSym,useOnlyCustomLevelsSym,formattersSym,hooksSym,nestedKeyStrSym,mixinMergeStrategySym,msgPrefixSym,
transportUsesMultistreamSym}=symbols,{epochTime,nullTime}=time,{pid}=process,hostname=os2.hostname(),defaultErrorSerializer=stdSerializers.err,defaultOptions2={level:"info",levelComparison:SORTING_ORDER.
ASC,levels:DEFAULT_LEVELS,messageKey:"msg",errorKey:"err",nestedKey:null,enabled:!0,base:{pid,hostname},serializers:Object.assign(Object.create(null),{err:defaultErrorSerializer}),formatters:Object.assign(
Object.create(null),{bindings(bindings){return bindings},level(label,number){return{level:number}}}),hooks:{logMethod:void 0,streamWrite:void 0},timestamp:epochTime,name:void 0,redact:null,customLevels:null,
useOnlyCustomLevels:!1,depthLimit:5,edgeLimit:100},normalize=createArgsNormalizer(defaultOptions2),serializers=Object.assign(Object.create(null),stdSerializers);function pino3(...args){const instance={},
{opts,stream}=normalize(instance,caller(),...args);opts.level&&typeof opts.level=="string"&&DEFAULT_LEVELS[opts.level.toLowerCase()]!==void 0&&(opts.level=opts.level.toLowerCase());const{redact,crlf,serializers:serializers2,
timestamp,messageKey,errorKey,nestedKey,base,name,level,customLevels,levelComparison,mixin,mixinMergeStrategy,useOnlyCustomLevels,formatters,hooks,depthLimit,edgeLimit,onChild,msgPrefix}=opts,stringifySafe=configure(
{maximumDepth:depthLimit,maximumBreadth:edgeLimit}),allFormatters=buildFormatters(formatters.level,formatters.bindings,formatters.log),stringifyFn=stringify.bind({[stringifySafeSym]:stringifySafe}),stringifiers=redact?
Object.assign(Object.create(null),redaction(redact,stringifyFn)):Object.create(null),formatOpts=redact?{stringify:stringifiers[redactFmtSym]}:{stringify:stringifyFn},end="}"+(crlf?`\r
`:`
`),coreChindings=asChindings.bind(null,{[chindingsSym]:"",[serializersSym]:serializers2,[stringifiersSym]:stringifiers,[stringifySym]:stringify,[stringifySafeSym]:stringifySafe,[formattersSym]:allFormatters});
let chindings="";base!==null&&(name===void 0?chindings=coreChindings(base):chindings=coreChindings(Object.assign({},base,{name})));const time2=timestamp instanceof Function?timestamp:timestamp?epochTime:
nullTime,timeSliceIndex=time2().indexOf(":")+1;if(useOnlyCustomLevels&&!customLevels)throw Error("customLevels is required if useOnlyCustomLevels is set true");if(mixin&&typeof mixin!="function")throw Error(
`Unknown mixin type "${typeof mixin}" - expected "function"`);if(msgPrefix&&typeof msgPrefix!="string")throw Error(`Unknown msgPrefix type "${typeof msgPrefix}" - expected "string"`);assertDefaultLevelFound(
level,customLevels,useOnlyCustomLevels);const levels=mappings(customLevels,useOnlyCustomLevels);if(stream&&stream[transportUsesMultistreamSym]===!0){let sampleLabel=typeof level=="string"?level:void 0;
(!sampleLabel||levels[sampleLabel]===void 0)&&(sampleLabel=Object.keys(levels)[0]);const sampleNumber=levels[sampleLabel];let ok=!1;try{const formatted=formatters.level(sampleLabel,sampleNumber);ok=formatted&&
typeof formatted=="object"&&formatted.level===sampleNumber}catch{ok=!1}ok||process.emitWarning('custom formatters.level detected with multiple transport targets/pipelines; ensure logs include a numeri\
c "level" field or they may be dropped',{code:"PINO_TRANSPORT_MULTI_TARGETS_LEVEL_FORMATTER"})}typeof stream.emit=="function"&&stream.emit("message",{code:"PINO_CONFIG",config:{levels,messageKey,errorKey}}),
assertLevelComparison(levelComparison);const levelCompFunc=genLevelComparison(levelComparison);return Object.assign(instance,{levels,[levelCompSym]:levelCompFunc,[useOnlyCustomLevelsSym]:useOnlyCustomLevels,
[streamSym]:stream,[timeSym]:time2,[timeSliceIndexSym]:timeSliceIndex,[stringifySym]:stringify,[stringifySafeSym]:stringifySafe,[stringifiersSym]:stringifiers,[endSym]:end,[formatOptsSym]:formatOpts,[messageKeySym]:messageKey,
[errorKeySym]:errorKey,[nestedKeySym]:nestedKey,[nestedKeyStrSym]:nestedKey?`,${JSON.stringify(nestedKey)}:{`:"",[serializersSym]:serializers2,[mixinSym]:mixin,[mixinMergeStrategySym]:mixinMergeStrategy,
[chindingsSym]:chindings,[formattersSym]:allFormatters,[hooksSym]:hooks,silent:noop,onChild,[msgPrefixSym]:msgPrefix}),Object.setPrototypeOf(instance,proto()),genLsCache(instance),instance[setLevelSym](
level),instance}module2.exports=pino3,module2.exports.destination=(dest=process.stdout.fd)=>typeof dest=="object"?(dest.dest=normalizeDestFileDescriptor(dest.dest||process.stdout.fd),buildSafeSonicBoom(
dest)):buildSafeSonicBoom({dest:normalizeDestFileDescriptor(dest),minLength:0}),module2.exports.transport=require_transport(),module2.exports.multistream=require_multistream(),module2.exports.levels=mappings(),
module2.exports.stdSerializers=serializers,module2.exports.stdTimeFunctions=Object.assign({},time),module2.exports.symbols=symbols,module2.exports.version=version,module2.exports.default=pino3,module2.
exports.pino=pino3}}),require_cjs=(0,import_runtime2.__commonJS)({"node_modules/deepmerge/dist/cjs.js"(exports2,module2){"use strict";var isMergeableObject=function(value){return isNonNullObject(value)&&
!isSpecial(value)};function isNonNullObject(value){return!!value&&typeof value=="object"}function isSpecial(value){var stringValue=Object.prototype.toString.call(value);return stringValue==="[object R\
egExp]"||stringValue==="[object Date]"||isReactElement(value)}var canUseSymbol=typeof Symbol=="function"&&Symbol.for,REACT_ELEMENT_TYPE=canUseSymbol?Symbol.for("react.element"):60103;function isReactElement(value){
return value.$$typeof===REACT_ELEMENT_TYPE}function emptyTarget(val){return Array.isArray(val)?[]:{}}function cloneUnlessOtherwiseSpecified(value,options){return options.clone!==!1&&options.isMergeableObject(
value)?deepmerge(emptyTarget(value),value,options):value}function defaultArrayMerge(target,source,options){return target.concat(source).map(function(element){return cloneUnlessOtherwiseSpecified(element,
options)})}function getMergeFunction(key,options){if(!options.customMerge)return deepmerge;var customMerge=options.customMerge(key);return typeof customMerge=="function"?customMerge:deepmerge}function getEnumerableOwnPropertySymbols(target){
return Object.getOwnPropertySymbols?Object.getOwnPropertySymbols(target).filter(function(symbol){return Object.propertyIsEnumerable.call(target,symbol)}):[]}function getKeys(target){return Object.keys(
target).concat(getEnumerableOwnPropertySymbols(target))}function propertyIsOnObject(object2,property){try{return property in object2}catch{return!1}}function propertyIsUnsafe(target,key){return propertyIsOnObject(
target,key)&&!(Object.hasOwnProperty.call(target,key)&&Object.propertyIsEnumerable.call(target,key))}function mergeObject(target,source,options){var destination2={};return options.isMergeableObject(target)&&
getKeys(target).forEach(function(key){destination2[key]=cloneUnlessOtherwiseSpecified(target[key],options)}),getKeys(source).forEach(function(key){propertyIsUnsafe(target,key)||(propertyIsOnObject(target,
key)&&options.isMergeableObject(source[key])?destination2[key]=getMergeFunction(key,options)(target[key],source[key],options):destination2[key]=cloneUnlessOtherwiseSpecified(source[key],options))}),destination2}
function deepmerge(target,source,options){options=options||{},options.arrayMerge=options.arrayMerge||defaultArrayMerge,options.isMergeableObject=options.isMergeableObject||isMergeableObject,options.cloneUnlessOtherwiseSpecified=
cloneUnlessOtherwiseSpecified;var sourceIsArray=Array.isArray(source),targetIsArray=Array.isArray(target),sourceAndTargetTypesMatch=sourceIsArray===targetIsArray;return sourceAndTargetTypesMatch?sourceIsArray?
options.arrayMerge(target,source,options):mergeObject(target,source,options):cloneUnlessOtherwiseSpecified(source,options)}deepmerge.all=function(array,options){if(!Array.isArray(array))throw new Error(
"first argument should be an array");return array.reduce(function(prev,next){return deepmerge(prev,next,options)},{})};var deepmerge_1=deepmerge;module2.exports=deepmerge_1}}),require_colorette=(0,import_runtime2.__commonJS)(
{"node_modules/colorette/index.cjs"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0});var tty=(0,import_runtime2.__require)("tty");function _interopNamespace(e){if(e&&e.__esModule)
return e;var n=Object.create(null);return e&&Object.keys(e).forEach(function(k){if(k!=="default"){var d=Object.getOwnPropertyDescriptor(e,k);Object.defineProperty(n,k,d.get?d:{enumerable:!0,get:function(){
return e[k]}})}}),n.default=e,Object.freeze(n)}var tty__namespace=_interopNamespace(tty),{env={},argv=[],platform=""}=typeof process>"u"?{}:process,isDisabled="NO_COLOR"in env||argv.includes("--no-col\
or"),isForced="FORCE_COLOR"in env||argv.includes("--color"),isWindows=platform==="win32",isDumbTerminal=env.TERM==="dumb",isCompatibleTerminal=tty__namespace&&tty__namespace.isatty&&tty__namespace.isatty(
1)&&env.TERM&&!isDumbTerminal,isCI="CI"in env&&("GITHUB_ACTIONS"in env||"GITLAB_CI"in env||"CIRCLECI"in env),isColorSupported=!isDisabled&&(isForced||isWindows&&!isDumbTerminal||isCompatibleTerminal||
isCI),replaceClose=(index,string2,close,replace,head=string2.substring(0,index)+replace,tail=string2.substring(index+close.length),next=tail.indexOf(close))=>head+(next<0?tail:replaceClose(next,tail,close,
replace)),clearBleed=(index,string2,open,close,replace)=>index<0?open+string2+close:open+replaceClose(index,string2,close,replace)+close,filterEmpty=(open,close,replace=open,at=open.length+1)=>string2=>string2||
!(string2===""||string2===void 0)?clearBleed((""+string2).indexOf(close,at),string2,open,close,replace):"",init2=(open,close,replace)=>filterEmpty(`\x1B[${open}m`,`\x1B[${close}m`,replace),colors={reset:init2(
0,0),bold:init2(1,22,"\x1B[22m\x1B[1m"),dim:init2(2,22,"\x1B[22m\x1B[2m"),italic:init2(3,23),underline:init2(4,24),inverse:init2(7,27),hidden:init2(8,28),strikethrough:init2(9,29),black:init2(30,39),red:init2(
31,39),green:init2(32,39),yellow:init2(33,39),blue:init2(34,39),magenta:init2(35,39),cyan:init2(36,39),white:init2(37,39),gray:init2(90,39),bgBlack:init2(40,49),bgRed:init2(41,49),bgGreen:init2(42,49),
bgYellow:init2(43,49),bgBlue:init2(44,49),bgMagenta:init2(45,49),bgCyan:init2(46,49),bgWhite:init2(47,49),blackBright:init2(90,39),redBright:init2(91,39),greenBright:init2(92,39),yellowBright:init2(93,
39),blueBright:init2(94,39),magentaBright:init2(95,39),cyanBright:init2(96,39),whiteBright:init2(97,39),bgBlackBright:init2(100,49),bgRedBright:init2(101,49),bgGreenBright:init2(102,49),bgYellowBright:init2(
103,49),bgBlueBright:init2(104,49),bgMagentaBright:init2(105,49),bgCyanBright:init2(106,49),bgWhiteBright:init2(107,49)},createColors=({useColor=isColorSupported}={})=>useColor?colors:Object.keys(colors).
reduce((colors2,key)=>({...colors2,[key]:String}),{}),{reset,bold,dim,italic,underline,inverse,hidden,strikethrough,black,red,green,yellow,blue,magenta,cyan,white,gray,bgBlack,bgRed,bgGreen,bgYellow,bgBlue,
bgMagenta,bgCyan,bgWhite,blackBright,redBright,greenBright,yellowBright,blueBright,magentaBright,cyanBright,whiteBright,bgBlackBright,bgRedBright,bgGreenBright,bgYellowBright,bgBlueBright,bgMagentaBright,
bgCyanBright,bgWhiteBright}=createColors();exports2.bgBlack=bgBlack,exports2.bgBlackBright=bgBlackBright,exports2.bgBlue=bgBlue,exports2.bgBlueBright=bgBlueBright,exports2.bgCyan=bgCyan,exports2.bgCyanBright=
bgCyanBright,exports2.bgGreen=bgGreen,exports2.bgGreenBright=bgGreenBright,exports2.bgMagenta=bgMagenta,exports2.bgMagentaBright=bgMagentaBright,exports2.bgRed=bgRed,exports2.bgRedBright=bgRedBright,exports2.
bgWhite=bgWhite,exports2.bgWhiteBright=bgWhiteBright,exports2.bgYellow=bgYellow,exports2.bgYellowBright=bgYellowBright,exports2.black=black,exports2.blackBright=blackBright,exports2.blue=blue,exports2.
blueBright=blueBright,exports2.bold=bold,exports2.createColors=createColors,exports2.cyan=cyan,exports2.cyanBright=cyanBright,exports2.dim=dim,exports2.gray=gray,exports2.green=green,exports2.greenBright=
greenBright,exports2.hidden=hidden,exports2.inverse=inverse,exports2.isColorSupported=isColorSupported,exports2.italic=italic,exports2.magenta=magenta,exports2.magentaBright=magentaBright,exports2.red=
red,exports2.redBright=redBright,exports2.reset=reset,exports2.strikethrough=strikethrough,exports2.underline=underline,exports2.white=white,exports2.whiteBright=whiteBright,exports2.yellow=yellow,exports2.
yellowBright=yellowBright}}),require_wrappy=(0,import_runtime2.__commonJS)({"node_modules/wrappy/wrappy.js"(exports2,module2){module2.exports=wrappy;function wrappy(fn,cb){if(fn&&cb)return wrappy(fn)(
cb);if(typeof fn!="function")throw new TypeError("need wrapper function");return Object.keys(fn).forEach(function(k){wrapper[k]=fn[k]}),wrapper;function wrapper(){for(var args=new Array(arguments.length),
i=0;i<args.length;i++)args[i]=arguments[i];var ret=fn.apply(this,args),cb2=args[args.length-1];return typeof ret=="function"&&ret!==cb2&&Object.keys(cb2).forEach(function(k){ret[k]=cb2[k]}),ret}}}}),require_once=(0,import_runtime2.__commonJS)(
{"node_modules/once/once.js"(exports2,module2){var wrappy=require_wrappy();module2.exports=wrappy(once3),module2.exports.strict=wrappy(onceStrict),once3.proto=once3(function(){Object.defineProperty(Function.
prototype,"once",{value:function(){return once3(this)},configurable:!0}),Object.defineProperty(Function.prototype,"onceStrict",{value:function(){return onceStrict(this)},configurable:!0})});function once3(fn){
var f=function(){return f.called?f.value:(f.called=!0,f.value=fn.apply(this,arguments))};return f.called=!1,f}function onceStrict(fn){var f=function(){if(f.called)throw new Error(f.onceError);return f.
called=!0,f.value=fn.apply(this,arguments)},name=fn.name||"Function wrapped with `once`";return f.onceError=name+" shouldn't be called more than once",f.called=!1,f}}}),require_end_of_stream=(0,import_runtime2.__commonJS)(
{"node_modules/end-of-stream/index.js"(exports2,module2){var once3=require_once(),noop=function(){},qnt=global.Bare?queueMicrotask:process.nextTick.bind(process),isRequest=function(stream){return stream.
setHeader&&typeof stream.abort=="function"},isChildProcess=function(stream){return stream.stdio&&Array.isArray(stream.stdio)&&stream.stdio.length===3},eos=function(stream,opts,callback){if(typeof opts==
"function")return eos(stream,null,opts);opts||(opts={}),callback=once3(callback||noop);var ws=stream._writableState,rs=stream._readableState,readable=opts.readable||opts.readable!==!1&&stream.readable,
writable=opts.writable||opts.writable!==!1&&stream.writable,cancelled=!1,onlegacyfinish=function(){stream.writable||onfinish()},onfinish=function(){writable=!1,readable||callback.call(stream)},onend=function(){
readable=!1,writable||callback.call(stream)},onexit=function(exitCode){callback.call(stream,exitCode?new Error("exited with error code: "+exitCode):null)},onerror=function(err){callback.call(stream,err)},
onclose=function(){qnt(onclosenexttick)},onclosenexttick=function(){if(!cancelled){if(readable&&!(rs&&rs.ended&&!rs.destroyed))return callback.call(stream,new Error("premature close"));if(writable&&!(ws&&
ws.ended&&!ws.destroyed))return callback.call(stream,new Error("premature close"))}},onrequest=function(){stream.req.on("finish",onfinish)};return isRequest(stream)?(stream.on("complete",onfinish),stream.
on("abort",onclose),stream.req?onrequest():stream.on("request",onrequest)):writable&&!ws&&(stream.on("end",onlegacyfinish),stream.on("close",onlegacyfinish)),isChildProcess(stream)&&stream.on("exit",onexit),
stream.on("end",onend),stream.on("finish",onfinish),opts.error!==!1&&stream.on("error",onerror),stream.on("close",onclose),function(){cancelled=!0,stream.removeListener("complete",onfinish),stream.removeListener(
"abort",onclose),stream.removeListener("request",onrequest),stream.req&&stream.req.removeListener("finish",onfinish),stream.removeListener("end",onlegacyfinish),stream.removeListener("close",onlegacyfinish),
stream.removeListener("finish",onfinish),stream.removeListener("exit",onexit),stream.removeListener("end",onend),stream.removeListener("error",onerror),stream.removeListener("close",onclose)}};module2.
exports=eos}}),require_pump=(0,import_runtime2.__commonJS)({"node_modules/pump/index.js"(exports2,module2){var once3=require_once(),eos=require_end_of_stream(),fs9;try{fs9=(0,import_runtime2.__require)(
"fs")}catch{}var noop=function(){},ancient=typeof process>"u"?!1:/^v?\.0/.test(process.version),isFn=function(fn){return typeof fn=="function"},isFS=function(stream){return!ancient||!fs9?!1:(stream instanceof
(fs9.ReadStream||noop)||stream instanceof(fs9.WriteStream||noop))&&isFn(stream.close)},isRequest=function(stream){return stream.setHeader&&isFn(stream.abort)},destroyer=function(stream,reading,writing,callback){
callback=once3(callback);var closed=!1;stream.on("close",function(){closed=!0}),eos(stream,{readable:reading,writable:writing},function(err){if(err)return callback(err);closed=!0,callback()});var destroyed=!1;
return function(err){if(!closed&&!destroyed){if(destroyed=!0,isFS(stream))return stream.close(noop);if(isRequest(stream))return stream.abort();if(isFn(stream.destroy))return stream.destroy();callback(
err||new Error("stream was destroyed"))}}},call=function(fn){fn()},pipe=function(from,to){return from.pipe(to)},pump=function(){var streams=Array.prototype.slice.call(arguments),callback=isFn(streams[streams.
length-1]||noop)&&streams.pop()||noop;if(Array.isArray(streams[0])&&(streams=streams[0]),streams.length<2)throw new Error("pump requires two streams per minimum");var error,destroys=streams.map(function(stream,i){
var reading=i<streams.length-1,writing=i>0;return destroyer(stream,reading,writing,function(err){error||(error=err),err&&destroys.forEach(call),!reading&&(destroys.forEach(call),callback(error))})});return streams.
reduce(pipe)};module2.exports=pump}}),require_split2=(0,import_runtime2.__commonJS)({"node_modules/split2/index.js"(exports2,module2){"use strict";var{Transform:Transform2}=(0,import_runtime2.__require)(
"stream"),{StringDecoder}=(0,import_runtime2.__require)("string_decoder"),kLast=Symbol("last"),kDecoder=Symbol("decoder");function transform(chunk,enc,cb){let list2;if(this.overflow){if(list2=this[kDecoder].
write(chunk).split(this.matcher),list2.length===1)return cb();list2.shift(),this.overflow=!1}else this[kLast]+=this[kDecoder].write(chunk),list2=this[kLast].split(this.matcher);this[kLast]=list2.pop();
for(let i=0;i<list2.length;i++)try{push(this,this.mapper(list2[i]))}catch(error){return cb(error)}if(this.overflow=this[kLast].length>this.maxLength,this.overflow&&!this.skipOverflow){cb(new Error("ma\
ximum buffer reached"));return}cb()}function flush(cb){if(this[kLast]+=this[kDecoder].end(),this[kLast])try{push(this,this.mapper(this[kLast]))}catch(error){return cb(error)}cb()}function push(self,val){
val!==void 0&&self.push(val)}function noop(incoming){return incoming}function split(matcher,mapper,options){switch(matcher=matcher||/\r?\n/,mapper=mapper||noop,options=options||{},arguments.length){case 1:
typeof matcher=="function"?(mapper=matcher,matcher=/\r?\n/):typeof matcher=="object"&&!(matcher instanceof RegExp)&&!matcher[Symbol.split]&&(options=matcher,matcher=/\r?\n/);break;case 2:typeof matcher==
"function"?(options=mapper,mapper=matcher,matcher=/\r?\n/):typeof mapper=="object"&&(options=mapper,mapper=noop)}options=Object.assign({},options),options.autoDestroy=!0,options.transform=transform,options.
flush=flush,options.readableObjectMode=!0;const stream=new Transform2(options);return stream[kLast]="",stream[kDecoder]=new StringDecoder("utf8"),stream.matcher=matcher,stream.mapper=mapper,stream.maxLength=
options.maxLength,stream.skipOverflow=options.skipOverflow||!1,stream.overflow=!1,stream._destroy=function(err,cb){this._writableState.errorEmitted=!1,cb(err)},stream}module2.exports=split}}),require_pino_abstract_transport=(0,import_runtime2.__commonJS)(
{"node_modules/pino-abstract-transport/index.js"(exports2,module2){"use strict";var metadata=Symbol.for("pino.metadata"),split=require_split2(),{Duplex}=(0,import_runtime2.__require)("stream"),{parentPort,
workerData}=(0,import_runtime2.__require)("worker_threads");function createDeferred(){let resolve4,reject;const promise=new Promise((_resolve2,_reject)=>{resolve4=_resolve2,reject=_reject});return promise.
resolve=resolve4,promise.reject=reject,promise}module2.exports=function(fn,opts={}){const waitForConfig=opts.expectPinoConfig===!0&&workerData?.workerData?.pinoWillSendConfig===!0,parseLines=opts.parse===
"lines",parseLine=typeof opts.parseLine=="function"?opts.parseLine:JSON.parse,close=opts.close||defaultClose,stream=split(function(line){let value;try{value=parseLine(line)}catch(error){this.emit("unk\
nown",line,error);return}if(value===null){this.emit("unknown",line,"Null value ignored");return}return typeof value!="object"&&(value={data:value,time:Date.now()}),stream[metadata]&&(stream.lastTime=value.
time,stream.lastLevel=value.level,stream.lastObj=value),parseLines?line:value},{autoDestroy:!0});if(stream._destroy=function(err,cb){const promise=close(err,cb);promise&&typeof promise.then=="function"&&
promise.then(cb,cb)},opts.expectPinoConfig===!0&&workerData?.workerData?.pinoWillSendConfig!==!0&&setImmediate(()=>{stream.emit("error",new Error("This transport is not compatible with the current ver\
sion of pino. Please upgrade pino to the latest version."))}),opts.metadata!==!1&&(stream[metadata]=!0,stream.lastTime=0,stream.lastLevel=0,stream.lastObj=null),waitForConfig){let pinoConfig={};const configReceived=createDeferred();
return parentPort.on("message",function handleMessage(message){message.code==="PINO_CONFIG"&&(pinoConfig=message.config,configReceived.resolve(),parentPort.off("message",handleMessage))}),Object.defineProperties(
stream,{levels:{get(){return pinoConfig.levels}},messageKey:{get(){return pinoConfig.messageKey}},errorKey:{get(){return pinoConfig.errorKey}}}),configReceived.then(finish)}return finish();function finish(){
let res=fn(stream);if(res&&typeof res.catch=="function")res.catch(err=>{stream.destroy(err)}),res=null;else if(opts.enablePipelining&&res)return Duplex.from({writable:stream,readable:res});return stream}};
function defaultClose(err,cb){process.nextTick(cb,err)}}}),require_constants2=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/constants.js"(exports2,module2){"use strict";module2.exports=
{DATE_FORMAT:"yyyy-mm-dd HH:MM:ss.l o",DATE_FORMAT_SIMPLE:"HH:MM:ss.l",ERROR_LIKE_KEYS:["err","error"],MESSAGE_KEY:"msg",LEVEL_KEY:"level",LEVEL_LABEL:"levelLabel",TIMESTAMP_KEY:"time",LEVELS:{default:"\
USERLVL",60:"FATAL",50:"ERROR",40:"WARN",30:"INFO",20:"DEBUG",10:"TRACE"},LEVEL_NAMES:{fatal:60,error:50,warn:40,info:30,debug:20,trace:10},LOGGER_KEYS:["pid","hostname","name","level","time","timesta\
mp","caller"]}}}),require_get_level_label_data=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/get-level-label-data.js"(exports2,module2){"use strict";module2.exports=getLevelLabelData;
var{LEVELS,LEVEL_NAMES}=require_constants2();function getLevelLabelData(useOnlyCustomProps,customLevels,customLevelNames){const levels=useOnlyCustomProps?customLevels||LEVELS:Object.assign({},LEVELS,customLevels),
levelNames=useOnlyCustomProps?customLevelNames||LEVEL_NAMES:Object.assign({},LEVEL_NAMES,customLevelNames);return function(level){let levelNum="default";return Number.isInteger(+level)?levelNum=Object.
prototype.hasOwnProperty.call(levels,level)?level:levelNum:levelNum=Object.prototype.hasOwnProperty.call(levelNames,level.toLowerCase())?levelNames[level.toLowerCase()]:levelNum,[levels[levelNum],levelNum]}}}}),
require_colors=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/colors.js"(exports2,module2){"use strict";var nocolor=input=>input,plain={default:nocolor,60:nocolor,50:nocolor,40:nocolor,
30:nocolor,20:nocolor,10:nocolor,message:nocolor,greyMessage:nocolor,property:nocolor},{createColors}=require_colorette(),getLevelLabelData=require_get_level_label_data(),availableColors=createColors(
{useColor:!0}),{white,bgRed,red,yellow,green,blue,gray,cyan,magenta}=availableColors,colored={default:white,60:bgRed,50:red,40:yellow,30:green,20:blue,10:gray,message:cyan,greyMessage:gray,property:magenta};
function resolveCustomColoredColorizer(customColors){return customColors.reduce(function(agg,[level,color]){return agg[level]=typeof availableColors[color]=="function"?availableColors[color]:white,agg},
{default:white,message:cyan,greyMessage:gray,property:magenta})}function colorizeLevel(useOnlyCustomProps){return function(level,colorizer,{customLevels,customLevelNames}={}){const[levelStr,levelNum]=getLevelLabelData(
useOnlyCustomProps,customLevels,customLevelNames)(level);return Object.prototype.hasOwnProperty.call(colorizer,levelNum)?colorizer[levelNum](levelStr):colorizer.default(levelStr)}}function plainColorizer(useOnlyCustomProps){
const newPlainColorizer=colorizeLevel(useOnlyCustomProps),customColoredColorizer=function(level,opts){return newPlainColorizer(level,plain,opts)};return customColoredColorizer.message=plain.message,customColoredColorizer.
greyMessage=plain.greyMessage,customColoredColorizer.property=plain.property,customColoredColorizer.colors=createColors({useColor:!1}),customColoredColorizer}function coloredColorizer(useOnlyCustomProps){
const newColoredColorizer=colorizeLevel(useOnlyCustomProps),customColoredColorizer=function(level,opts){return newColoredColorizer(level,colored,opts)};return customColoredColorizer.message=colored.message,
customColoredColorizer.property=colored.property,customColoredColorizer.greyMessage=colored.greyMessage,customColoredColorizer.colors=availableColors,customColoredColorizer}function customColoredColorizerFactory(customColors,useOnlyCustomProps){
const onlyCustomColored=resolveCustomColoredColorizer(customColors),customColored=useOnlyCustomProps?onlyCustomColored:Object.assign({},colored,onlyCustomColored),colorizeLevelCustom=colorizeLevel(useOnlyCustomProps),
customColoredColorizer=function(level,opts){return colorizeLevelCustom(level,customColored,opts)};return customColoredColorizer.colors=availableColors,customColoredColorizer.message=customColoredColorizer.
message||customColored.message,customColoredColorizer.property=customColoredColorizer.property||customColored.property,customColoredColorizer.greyMessage=customColoredColorizer.greyMessage||customColored.
greyMessage,customColoredColorizer}module2.exports=function(useColors=!1,customColors,useOnlyCustomProps){return useColors&&customColors!==void 0?customColoredColorizerFactory(customColors,useOnlyCustomProps):
useColors?coloredColorizer(useOnlyCustomProps):plainColorizer(useOnlyCustomProps)}}}),require_sonic_boom2=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/node_modules/sonic-boom/index.js"(exports2,module2){
"use strict";var fs9=(0,import_runtime2.__require)("node:fs"),EventEmitter=(0,import_runtime2.__require)("node:events"),inherits=(0,import_runtime2.__require)("node:util").inherits,path10=(0,import_runtime2.__require)(
"node:path"),assert3=(0,import_runtime2.__require)("node:assert"),sleep2=require_atomic_sleep(),BUSY_WRITE_TIMEOUT=100,kEmptyBuffer=Buffer.allocUnsafe(0),MAX_WRITE=16*1024,kContentModeBuffer="buffer",
kContentModeUtf8="utf8",kFlush=Symbol("kFlush"),kFlushSyncIdle=0,kFlushSyncRetry=1,kFlushSyncInWriteEvent=2,kFlushSyncInFlight=3;function isIgnorableFsyncError(err){switch(err?.code){case"EBADF":case"\
EINVAL":case"ENOTSUP":case"EOPNOTSUPP":case"EROFS":return!0;default:return!1}}var[major,minor]=(process.versions.node||"0.0").split(".").map(Number),kCopyBuffer=major>=22&&minor>=7;function openFile(file,sonic){
sonic._opening=!0,sonic._writing=!0,sonic._asyncDrainScheduled=!1;function fileOpened(err,fd){if(err){sonic._reopening=!1,sonic._writing=!1,sonic._opening=!1,sonic.sync?process.nextTick(()=>{sonic.listenerCount(
"error")>0&&sonic.emit("error",err)}):sonic.emit("error",err);return}const reopening=sonic._reopening;sonic.fd=fd,sonic.file=file,sonic._reopening=!1,sonic._opening=!1,sonic._writing=!1,sonic.sync?process.
nextTick(()=>sonic.emit("ready")):sonic.emit("ready"),!sonic.destroyed&&(!sonic._writing&&(sonic._len>sonic.minLength||sonic._flushPending)?sonic._actualWrite():reopening&&!sonic._writing&&process.nextTick(
emitDrain,sonic))}const flags=sonic.append?"a":"w",mode=sonic.mode;if(sonic.sync)try{sonic.mkdir&&fs9.mkdirSync(path10.dirname(file),{recursive:!0});const fd=fs9.openSync(file,flags,mode);fileOpened(null,
fd)}catch(err){throw fileOpened(err),err}else sonic.mkdir?fs9.mkdir(path10.dirname(file),{recursive:!0},err=>{if(err)return fileOpened(err);fs9.open(file,flags,mode,fileOpened)}):fs9.open(file,flags,mode,
fileOpened)}function SonicBoom(opts){if(!(this instanceof SonicBoom))return new SonicBoom(opts);let{fd,dest,minLength,maxLength,maxWrite,periodicFlush,sync,append=!0,mkdir,retryEAGAIN,maxWriteRetries,
fsync,contentMode,mode}=opts||{};fd=fd||dest,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=0,this.
_flushInProgress=0,this._emittingFlush=!1,this._emittingWrite=!1,this._retryTimer=null,this._hwm=Math.max(minLength||0,16387),this.file=null,this.destroyed=!1,this.minLength=minLength||0,this.maxLength=
maxLength||0,this.maxWrite=maxWrite||MAX_WRITE,this._periodicFlush=periodicFlush||0,this._periodicFlushTimer=void 0,this.sync=sync||!1,this.writable=!0,this._fsync=fsync||!1,this.append=append||!1,this.
mode=mode,this.retryEAGAIN=retryEAGAIN||(()=>!0),this.maxWriteRetries=maxWriteRetries||0,this._writeRetries=0,this.mkdir=mkdir||!1;let fsWriteSync,fsWrite;if(contentMode===kContentModeBuffer)this._writingBuf=
kEmptyBuffer,this.write=writeBuffer,this.flush=flushBuffer,this.flushSync=flushBufferSync,this._actualWrite=actualWriteBuffer,fsWriteSync=()=>fs9.writeSync(this.fd,this._writingBuf),fsWrite=()=>fs9.write(
this.fd,this._writingBuf,this.release);else if(contentMode===void 0||contentMode===kContentModeUtf8)this._writingBuf="",this.write=write,this.flush=flush,this.flushSync=flushSync,this._actualWrite=actualWrite,
fsWriteSync=()=>Buffer.isBuffer(this._writingBuf)?fs9.writeSync(this.fd,this._writingBuf):fs9.writeSync(this.fd,this._writingBuf,"utf8"),fsWrite=()=>Buffer.isBuffer(this._writingBuf)?fs9.write(this.fd,
this._writingBuf,this.release):fs9.write(this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom supports "${kContentModeUtf8}" and "${kContentModeBuffer}", but passed ${contentMode}`);
if(typeof fd=="number")this.fd=fd,process.nextTick(()=>this.emit("ready"));else if(typeof fd=="string")openFile(fd,this);else throw new Error("SonicBoom supports only file descriptors and files");if(this.
minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite})`);this.release=(err,n)=>{if(err){const isRetryableErr=err.code==="EAGAIN"||err.code==="EBUSY";isRetryableErr&&
this._writeRetries++;const retriesExhausted=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(isRetryableErr&&!retriesExhausted&&this.retryEAGAIN(err,this._writingBuf.length,this._len-
this._writingBuf.length))if(this.sync)try{sleep2(BUSY_WRITE_TIMEOUT),this.release(void 0,0)}catch(err2){this.release(err2)}else this._retryTimer=setTimeout(()=>{this._retryTimer=null,fsWrite()},BUSY_WRITE_TIMEOUT);else
this._writing=!1,this.emit("error",err);return}n>0&&(this._writeRetries=0);const releasedBufObj=releaseWritingBuf(this._writingBuf,this._len,n);this._len=releasedBufObj.len,this._writingBuf=releasedBufObj.
writingBuf,this._emittingWrite=!0;try{this.emit("write",n)}finally{this._emittingWrite=!1}if(this.destroyed){this._writing=!1,this._flushPending>0&&(this._len===0?scheduleDrain(this):this.emit(kFlush,
new Error("SonicBoom destroyed")));return}if(this._writingBuf.length){if(!this.sync){fsWrite();return}try{do{const n2=fsWriteSync(),releasedBufObj2=releaseWritingBuf(this._writingBuf,this._len,n2);this.
_len=releasedBufObj2.len,this._writingBuf=releasedBufObj2.writingBuf}while(this._writingBuf.length)}catch(err2){this.release(err2);return}}this._fsync&&fs9.fsyncSync(this.fd);const len=this._len;this.
_reopening?(this._writing=!1,this._reopening=!1,this.reopen()):len>0&&(len>this.minLength||this._flushPending)?this._actualWrite():this._ending?len>0?this._actualWrite():(this._writing=!1,finishEnding(
this)):(this._writing=!1,scheduleDrain(this))},this.on("newListener",function(name){(name==="drain"||name===kFlush)&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=
setInterval(()=>{this._flushPending===0&&this._flushInProgress===0&&this.flush(null)},this._periodicFlush),this._periodicFlushTimer.unref())}function releaseWritingBuf(writingBuf,len,n){return typeof writingBuf==
"string"&&(writingBuf=Buffer.from(writingBuf)),len=Math.max(len-n,0),writingBuf=writingBuf.subarray(n),{writingBuf,len}}function scheduleDrain(sonic){sonic.sync?sonic._asyncDrainScheduled||(sonic._asyncDrainScheduled=
!0,process.nextTick(emitDrain,sonic)):emitDrain(sonic)}function emitDrain(sonic){(sonic.listenerCount("drain")>0||sonic.listenerCount(kFlush)>0)&&(sonic._asyncDrainScheduled=!1,!sonic._writing&&(emitFlush(
sonic),!(sonic._writing||sonic.destroyed)&&sonic.listenerCount("drain")>0&&sonic.emit("drain")))}function emitFlush(sonic){if(!sonic._emittingFlush){sonic._emittingFlush=!0;try{sonic.emit(kFlush)}finally{
sonic._emittingFlush=!1}}}function finishEnding(sonic){if(!(!sonic._ending||sonic._writing||sonic.destroyed)){if(sonic._len>0){sonic._actualWrite();return}sonic._flushPending>0&&emitFlush(sonic),sonic.
_flushPending===0&&sonic._flushInProgress===0&&!sonic._writing&&sonic._len===0&&actualClose(sonic)}}inherits(SonicBoom,EventEmitter);function mergeBuf(bufs,len){return bufs.length===0?kEmptyBuffer:bufs.
length===1?bufs[0]:Buffer.concat(bufs,len)}function write(data){if(this.destroyed)throw new Error("SonicBoom destroyed");data=""+data;const dataLen=Buffer.byteLength(data),len=this._len+dataLen,bufs=this.
_bufs;return this.maxLength&&len>this.maxLength?(this.emit("drop",data),this._len<this._hwm):(bufs.length===0||Buffer.byteLength(bufs[bufs.length-1])+dataLen>this.maxWrite?bufs.push(data):bufs[bufs.length-
1]+=data,this._len=len,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function writeBuffer(data){if(this.destroyed)throw new Error("SonicBoom destroyed");const len=this.
_len+data.length,bufs=this._bufs,lens=this._lens;return this.maxLength&&len>this.maxLength?(this.emit("drop",data),this._len<this._hwm):(bufs.length===0||lens[lens.length-1]+data.length>this.maxWrite?
(bufs.push([data]),lens.push(data.length)):(bufs[bufs.length-1].push(data),lens[lens.length-1]+=data.length),this._len=len,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this.
_hwm)}function callFlushCallbackOnDrain(cb){this._flushPending++;let waiting=!0,completed=!1,flushing=!1;const stopWaiting=()=>waiting?(waiting=!1,this.off(kFlush,onDrain),this.off("error",onError),!0):
!1,complete=(err,finish=!0)=>{if(!completed){completed=!0,flushing&&this._flushInProgress--;try{cb(err)}finally{finish&&finishEnding(this)}}},onDrain=err=>{if(stopWaiting()){if(this._flushPending--,err){
complete(err,!1);return}if(this._flushInProgress++,flushing=!0,!this._fsync&&!this.destroyed)try{fs9.fsync(this.fd,err2=>{if(isIgnorableFsyncError(err2)){complete();return}complete(err2)})}catch(err2){
complete(err2)}else complete()}},onError=err=>{stopWaiting()&&(this._flushPending--,complete(err,!1))};this.once(kFlush,onDrain),this.once("error",onError)}function flush(cb){if(cb!=null&&typeof cb!="\
function")throw new Error("flush cb must be a function");if(this.destroyed){const error=new Error("SonicBoom destroyed");if(cb){cb(error);return}throw error}if(this.minLength<=0&&!this._writing&&this.
_len===0){cb?.();return}cb&&callFlushCallbackOnDrain.call(this,cb),!this._writing&&(this._bufs.length===0&&this._bufs.push(""),this._actualWrite())}function flushBuffer(cb){if(cb!=null&&typeof cb!="fu\
nction")throw new Error("flush cb must be a function");if(this.destroyed){const error=new Error("SonicBoom destroyed");if(cb){cb(error);return}throw error}if(this.minLength<=0&&!this._writing&&this._len===
0){cb?.();return}cb&&callFlushCallbackOnDrain.call(this,cb),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this._lens.push(0)),this._actualWrite())}SonicBoom.prototype.reopen=function(file){
if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.destroyed||this.reopen(file)});return}if(this._ending)return;if(!this.file)throw new Error("Unabl\
e to reopen a file descriptor, you must pass a file to SonicBoom");if(file&&(this.file=file),this._reopening=!0,this._writing)return;const fd=this.fd;this.once("ready",()=>{fd!==this.fd&&fs9.close(fd,
err=>{if(err)return this.emit("error",err)})}),openFile(this.file,this)},SonicBoom.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",
()=>{this.destroyed||this.end()});return}this._ending||(this._ending=!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():finishEnding(this)))};function beginFlushSync(sonic){if(sonic.destroyed)
throw new Error("SonicBoom destroyed");if(sonic.fd<0)throw new Error("sonic boom is not ready yet");return!sonic._writing||sonic._opening?kFlushSyncIdle:sonic._retryTimer!==null?(clearTimeout(sonic._retryTimer),
sonic._retryTimer=null,kFlushSyncRetry):sonic._emittingWrite?kFlushSyncInWriteEvent:kFlushSyncInFlight}function endFlushSyncRetry(sonic){sonic._writing=!1,process.nextTick(()=>{sonic.destroyed||sonic.
_writing||(sonic._reopening?(sonic._reopening=!1,sonic.reopen()):sonic._ending?finishEnding(sonic):sonic._len>0&&(sonic._len>sonic.minLength||sonic._flushPending)?sonic._actualWrite():emitDrain(sonic))})}
function flushSync(){const state=beginFlushSync(this);try{state!==kFlushSyncInFlight&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let buf="";for(;this._bufs.length||
buf.length;){buf.length<=0&&(buf=this._bufs[0]);try{const n=Buffer.isBuffer(buf)?fs9.writeSync(this.fd,buf):fs9.writeSync(this.fd,buf,"utf8");this._writeRetries=0;const releasedBufObj=releaseWritingBuf(
buf,this._len,n);buf=releasedBufObj.writingBuf,this._len=releasedBufObj.len,buf.length<=0&&this._bufs.shift()}catch(err){const shouldRetry=err.code==="EAGAIN"||err.code==="EBUSY";shouldRetry&&this._writeRetries++;
const retriesExhausted=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(!shouldRetry||retriesExhausted||!this.retryEAGAIN(err,buf.length,this._len-buf.length))throw err;sleep2(BUSY_WRITE_TIMEOUT)}}}finally{
state===kFlushSyncRetry&&endFlushSyncRetry(this)}try{fs9.fsyncSync(this.fd)}catch{}}function flushBufferSync(){const state=beginFlushSync(this);try{state!==kFlushSyncInFlight&&this._writingBuf.length>
0&&(this._bufs.unshift([this._writingBuf]),this._lens.unshift(this._writingBuf.length),this._writingBuf=kEmptyBuffer);let buf=kEmptyBuffer;for(;this._bufs.length||buf.length;){buf.length<=0&&(buf=mergeBuf(
this._bufs[0],this._lens[0]));try{const n=fs9.writeSync(this.fd,buf);this._writeRetries=0,buf=buf.subarray(n),this._len=Math.max(this._len-n,0),buf.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(err){
const shouldRetry=err.code==="EAGAIN"||err.code==="EBUSY";shouldRetry&&this._writeRetries++;const retriesExhausted=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(!shouldRetry||retriesExhausted||
!this.retryEAGAIN(err,buf.length,this._len-buf.length))throw err;sleep2(BUSY_WRITE_TIMEOUT)}}}finally{state===kFlushSyncRetry&&endFlushSyncRetry(this)}}SonicBoom.prototype.destroy=function(){if(this.destroyed)
return;const opening=this._opening;actualClose(this),opening&&this._flushPending>0&&this.emit("error",new Error("SonicBoom destroyed"))};function actualWrite(){const release=this.release;if(this._writing=
!0,this._writingBuf=this._writingBuf.length?this._writingBuf:this._bufs.shift()||"",this.sync)try{const written=Buffer.isBuffer(this._writingBuf)?fs9.writeSync(this.fd,this._writingBuf):fs9.writeSync(
this.fd,this._writingBuf,"utf8");release(null,written)}catch(err){release(err)}else fs9.write(this.fd,this._writingBuf,release)}function actualWriteBuffer(){const release=this.release;if(this._writing=
!0,this._writingBuf=this._writingBuf.length?this._writingBuf:mergeBuf(this._bufs.shift(),this._lens.shift()),this.sync)try{const written=fs9.writeSync(this.fd,this._writingBuf);release(null,written)}catch(err){
release(err)}else kCopyBuffer&&(this._writingBuf=Buffer.from(this._writingBuf)),fs9.write(this.fd,this._writingBuf,release)}function actualClose(sonic){if(sonic.destroyed)return;if(sonic.fd===-1){sonic.
destroyed=!0,sonic.once("ready",()=>{sonic.destroyed=!1,actualClose(sonic)});return}sonic._periodicFlushTimer!==void 0&&clearInterval(sonic._periodicFlushTimer),sonic.destroyed=!0,sonic._bufs=[],sonic.
_lens=[],sonic._retryTimer!==null&&(clearTimeout(sonic._retryTimer),sonic._retryTimer=null,sonic._writing=!1),sonic._flushPending>0&&!sonic._writing&&sonic.emit(kFlush,new Error("SonicBoom destroyed")),
assert3(typeof sonic.fd=="number",`sonic.fd must be a number, got ${typeof sonic.fd}`);try{fs9.fsync(sonic.fd,closeWrapped)}catch{}function closeWrapped(){sonic.fd!==1&&sonic.fd!==2?fs9.close(sonic.fd,
done):done()}function done(err){if(err){sonic.emit("error",err);return}sonic._ending&&!sonic._writing&&sonic.emit("finish"),sonic.emit("close")}}SonicBoom.SonicBoom=SonicBoom,SonicBoom.default=SonicBoom,
module2.exports=SonicBoom}}),require_noop=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/noop.js"(exports2,module2){"use strict";module2.exports=function(){}}}),require_build_safe_sonic_boom=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/build-safe-sonic-boom.js"(exports2,module2){"use strict";module2.exports=buildSafeSonicBoom;var{isMainThread}=(0,import_runtime2.__require)("node:worker_threads"),
SonicBoom=require_sonic_boom2(),noop=require_noop();function buildSafeSonicBoom(opts){const stream=new SonicBoom(opts);return stream.on("error",filterBrokenPipe),!opts.sync&&isMainThread&&setupOnExit(
stream),stream;function filterBrokenPipe(err){if(err.code==="EPIPE"){stream.write=noop,stream.end=noop,stream.flushSync=noop,stream.destroy=noop;return}stream.removeListener("error",filterBrokenPipe)}}
function setupOnExit(stream){if(global.WeakRef&&global.WeakMap&&global.FinalizationRegistry){const onExit=require_on_exit_leak_free();onExit.register(stream,autoEnd),stream.on("close",function(){onExit.
unregister(stream)})}}function autoEnd(stream,eventName){stream.destroyed||(eventName==="beforeExit"?(stream.flush(),stream.on("drain",function(){stream.end()})):stream.flushSync())}}}),require_is_valid_date=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/is-valid-date.js"(exports2,module2){"use strict";module2.exports=isValidDate;function isValidDate(date){return date instanceof Date&&!Number.isNaN(date.getTime())}}}),
require_create_date=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/create-date.js"(exports2,module2){"use strict";module2.exports=createDate;var isValidDate=require_is_valid_date();
function createDate(epoch){let date=new Date(epoch);return isValidDate(date)||(date=new Date(+epoch)),date}}}),require_split_property_key=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/\
utils/split-property-key.js"(exports2,module2){"use strict";module2.exports=splitPropertyKey;function splitPropertyKey(key){const result=[];let backslash=!1,segment="";for(let i=0;i<key.length;i++){const c=key.
charAt(i);if(c==="\\"){backslash=!0;continue}if(backslash){backslash=!1,segment+=c;continue}if(c==="."){result.push(segment),segment="";continue}segment+=c}return segment.length&&result.push(segment),
result}}}),require_get_property_value=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/get-property-value.js"(exports2,module2){"use strict";module2.exports=getPropertyValue;var splitPropertyKey=require_split_property_key();
function getPropertyValue(obj,property){const props=Array.isArray(property)?property:splitPropertyKey(property);for(const prop of props){if(!Object.prototype.hasOwnProperty.call(obj,prop))return;obj=obj[prop]}
return obj}}}),require_delete_log_property=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/delete-log-property.js"(exports2,module2){"use strict";module2.exports=deleteLogProperty;
var getPropertyValue=require_get_property_value(),splitPropertyKey=require_split_property_key();function deleteLogProperty(log,property){const props=splitPropertyKey(property),propToDelete=props.pop();
log=getPropertyValue(log,props),log!==null&&typeof log=="object"&&Object.prototype.hasOwnProperty.call(log,propToDelete)&&delete log[propToDelete]}}}),require_cjs2=(0,import_runtime2.__commonJS)({"nod\
e_modules/fast-copy/dist/cjs/index.cjs"(exports2){"use strict";var MaxDepthExceededError=class extends RangeError{constructor(maxDepth){super(`Maximum copy depth of ${String(maxDepth)} exceeded; the v\
alue copied is nested too deeply.`),this.maxDepth=maxDepth,this.name="MaxDepthExceededError"}},toStringFunction=Function.prototype.toString,toStringObject=Object.prototype.toString;function getCleanClone(prototype){
if(!prototype)return Object.create(null);const Constructor=prototype.constructor;if(Constructor===Object)return prototype===Object.prototype?{}:Object.create(prototype);if(typeof Constructor=="functio\
n"&&~toStringFunction.call(Constructor).indexOf("[native code]"))try{return new Constructor}catch{}return Object.create(prototype)}function getTag(value){const stringTag=value[Symbol.toStringTag];if(stringTag)
return stringTag;const type=toStringObject.call(value);return type.substring(8,type.length-1)}var sliceTypedArray=Object.getPrototypeOf(Int8Array.prototype).slice,IS_ARRAY_PROTOTYPE_STANDARD=Object.getPrototypeOf(
Array.prototype)===Object.prototype;function copyOwnDescriptor(original,clone,property,state,assignable){const ownDescriptor=Object.getOwnPropertyDescriptor(original,property)||{configurable:!0,enumerable:!0,
value:original[property],writable:!0};let descriptor;if(ownDescriptor.writable===void 0||ownDescriptor.get||ownDescriptor.set)descriptor=ownDescriptor;else{const{configurable,enumerable,writable}=ownDescriptor,
value=state.copier(ownDescriptor.value,state);if(assignable){if(configurable&&enumerable&&writable&&!(property in clone)){clone[property]=value;return}if(property==="length"&&writable&&Array.isArray(clone)&&
clone.length===value)return}descriptor={configurable,enumerable,value,writable}}try{Object.defineProperty(clone,property,descriptor)}catch{try{Object.defineProperty(clone,property,Object.setPrototypeOf(
descriptor,null))}catch{clone[property]=descriptor.get?descriptor.get():descriptor.value}}}function defineOwnValue(clone,property,value){Object.defineProperty(clone,property,{configurable:!0,enumerable:!0,
value,writable:!0})}function copyOwnPropertiesStrict(value,clone,state,names,start,assignable){for(let index=start;index<names.length;++index)copyOwnDescriptor(value,clone,names[index],state,assignable);
for(const symbol of Object.getOwnPropertySymbols(value))copyOwnDescriptor(value,clone,symbol,state,assignable);return clone}function copyArray(array,state){const clone=new state.Constructor;state.cache.
set(array,clone);for(let index=0;index<array.length;++index)clone[index]=state.copier(array[index],state);return clone}function copyArrayStrict(array,state){const clone=new state.Constructor;return state.
cache.set(array,clone),copyOwnPropertiesStrict(array,clone,state,Object.getOwnPropertyNames(array),0,IS_ARRAY_PROTOTYPE_STANDARD&&state.Constructor===Array)}function copyArrayBuffer(arrayBuffer,state){
if(ArrayBuffer.isView(arrayBuffer))return sliceTypedArray.call(arrayBuffer,0);if(arrayBuffer.resizable||arrayBuffer.growable){const maxByteLength=arrayBuffer.maxByteLength,clone=new state.Constructor(
arrayBuffer.byteLength,{maxByteLength});return new Uint8Array(clone).set(new Uint8Array(arrayBuffer)),clone}return!arrayBuffer.byteLength&&getTag(arrayBuffer)==="SharedArrayBuffer"?new state.Constructor(
0):arrayBuffer.slice(0)}function copyArrayBufferStrict(arrayBuffer,state){const clone=copyArrayBuffer(arrayBuffer,state);state.cache.set(arrayBuffer,clone);const start=ArrayBuffer.isView(clone)&&clone.
length||0;return copyOwnPropertiesStrict(arrayBuffer,clone,state,Object.getOwnPropertyNames(arrayBuffer),start,!1)}function copyBlob(blob,_state){return blob.slice(0,blob.size,blob.type)}var copyBlobStrict=createStrictHandler(
copyBlob);function copyDataView(dataView,state){return new state.Constructor(state.copier(dataView.buffer,state),dataView.byteOffset,dataView.byteLength)}function copyDataViewStrict(dataView,state){const{
buffer}=dataView,{cache:cache2,Constructor}=state,bufferCopied=cache2.has(buffer),bufferClone=bufferCopied?cache2.get(buffer):state.copier(buffer,state);if(!bufferCopied&&cache2.has(dataView))return cache2.
get(dataView);const clone=new Constructor(bufferClone,dataView.byteOffset,dataView.byteLength);return state.cache.set(dataView,clone),copyOwnPropertiesStrict(dataView,clone,state,Object.getOwnPropertyNames(
dataView),0,!1)}function copyDate(date,state){return new state.Constructor(date.getTime())}var copyDateStrict=createStrictHandler(copyDate);function copyMap(map,state){const clone=new state.Constructor;
state.cache.set(map,clone);for(const[key,value]of map)clone.set(key!=null&&typeof key=="object"?state.copier(key,state):key,state.copier(value,state));return clone}function copyMapStrict(map,state){return copyOwnPropertiesStrict(
map,copyMap(map,state),state,Object.getOwnPropertyNames(map),0,!1)}function copyObject(object2,state){const clone=getCleanClone(state.prototype);state.cache.set(object2,clone);for(const key of Object.
keys(object2)){const value=state.copier(object2[key],state);if(key==="__proto__")defineOwnValue(clone,key,value);else try{clone[key]=value}catch{defineOwnValue(clone,key,value)}}for(const symbol of Object.
getOwnPropertySymbols(object2))if(Object.prototype.propertyIsEnumerable.call(object2,symbol)){const value=state.copier(object2[symbol],state);try{clone[symbol]=value}catch{defineOwnValue(clone,symbol,
value)}}return clone}function copyObjectStrict(object2,state){const{prototype}=state,clone=getCleanClone(prototype);return state.cache.set(object2,clone),copyOwnPropertiesStrict(object2,clone,state,Object.
getOwnPropertyNames(object2),0,prototype===Object.prototype||prototype===null)}function copyPrimitiveWrapper(primitiveObject,state){return new state.Constructor(primitiveObject.valueOf())}var copyPrimitiveWrapperStrict=createStrictHandler(
copyPrimitiveWrapper);function copyRegExp(regExp,state){const clone=new state.Constructor(regExp.source,regExp.flags);return clone.lastIndex=regExp.lastIndex,clone}var copyRegExpStrict=createStrictHandler(
copyRegExp);function copySelf(value,_state){return value}function copySet(set,state){const clone=new state.Constructor;state.cache.set(set,clone);for(const value of set)clone.add(state.copier(value,state));
return clone}function copySetStrict(set,state){return copyOwnPropertiesStrict(set,copySet(set,state),state,Object.getOwnPropertyNames(set),0,!1)}function createStrictHandler(handler2){return(value,state)=>{
const clone=handler2(value,state);return state.cache.set(value,clone),copyOwnPropertiesStrict(value,clone,state,Object.getOwnPropertyNames(value),0,!1)}}function copyStringStrict(string2,state){const clone=copyPrimitiveWrapper(
string2,state);state.cache.set(string2,clone);const{length}=string2,names=Object.getOwnPropertyNames(string2),start=names[length]==="length"?length+1:length;return copyOwnPropertiesStrict(string2,clone,
state,names,start,!1)}var DEFAULT_MAX_DEPTH=1e3;function createDefaultCache(){return new WeakMap}function getOptions({createCache:createCacheOverride,maxDepth,methods:methodsOverride,strict}){const defaultMethods={
array:strict?copyArrayStrict:copyArray,arrayBuffer:strict?copyArrayBufferStrict:copyArrayBuffer,asyncGenerator:copySelf,blob:strict?copyBlobStrict:copyBlob,dataView:strict?copyDataViewStrict:copyDataView,
date:strict?copyDateStrict:copyDate,error:copySelf,generator:copySelf,map:strict?copyMapStrict:copyMap,object:strict?copyObjectStrict:copyObject,regExp:strict?copyRegExpStrict:copyRegExp,set:strict?copySetStrict:
copySet},methods=methodsOverride?Object.assign(defaultMethods,methodsOverride):defaultMethods,copiers=getTagSpecificCopiers(methods,strict),createCache=createCacheOverride||createDefaultCache;if(!copiers.
Object||!copiers.Array)throw new Error("An object and array copier must be provided.");return{createCache,copiers,maxDepth:maxDepth??DEFAULT_MAX_DEPTH,methods,strict:!!strict}}function getTagSpecificCopiers(methods,strict){
const copyPrimitive=strict?copyPrimitiveWrapperStrict:copyPrimitiveWrapper;return Object.assign(Object.create(null),{Arguments:methods.object,Array:methods.array,ArrayBuffer:methods.arrayBuffer,AsyncGenerator:methods.
asyncGenerator,BigInt64Array:methods.arrayBuffer,BigUint64Array:methods.arrayBuffer,Blob:methods.blob,Boolean:copyPrimitive,DataView:methods.dataView,Date:methods.date,Error:methods.error,Float16Array:methods.
arrayBuffer,Float32Array:methods.arrayBuffer,Float64Array:methods.arrayBuffer,Generator:methods.generator,Int8Array:methods.arrayBuffer,Int16Array:methods.arrayBuffer,Int32Array:methods.arrayBuffer,Map:methods.
map,Number:copyPrimitive,Object:methods.object,Promise:copySelf,RegExp:methods.regExp,Set:methods.set,SharedArrayBuffer:methods.arrayBuffer,String:strict?copyStringStrict:copyPrimitiveWrapper,WeakMap:copySelf,
WeakSet:copySelf,Uint8Array:methods.arrayBuffer,Uint8ClampedArray:methods.arrayBuffer,Uint16Array:methods.arrayBuffer,Uint32Array:methods.arrayBuffer})}function createCopier(options={}){const{createCache,
copiers,maxDepth}=getOptions(options),{Array:copyArray2,Object:copyObject2}=copiers;function copier(value,state){if(state.prototype=state.Constructor=void 0,!value||typeof value!="object")return value;
if(state.cache.has(value))return state.cache.get(value);if(++state.depth>maxDepth)throw new MaxDepthExceededError(maxDepth);state.prototype=Object.getPrototypeOf(value),state.Constructor=state.prototype&&
state.prototype.constructor;let clone;if(!state.Constructor||state.Constructor===Object)clone=copyObject2(value,state);else if(Array.isArray(value))clone=copyArray2(value,state);else{const tagSpecificCopier=copiers[getTag(
value)];tagSpecificCopier?clone=tagSpecificCopier(value,state):clone=typeof value.then=="function"?value:copyObject2(value,state)}return--state.depth,clone}return function(value){return copier(value,{
Constructor:void 0,cache:createCache(),copier,depth:0,prototype:void 0})}}var copyStrict=createCopier({strict:!0}),copy=createCopier();exports2.MaxDepthExceededError=MaxDepthExceededError,exports2.copy=
copy,exports2.copyStrict=copyStrict,exports2.createCopier=createCopier}}),require_filter_log=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/filter-log.js"(exports2,module2){"use s\
trict";module2.exports=filterLog;var{createCopier}=require_cjs2(),fastCopy=createCopier({}),deleteLogProperty=require_delete_log_property(),getPropertyValue=require_get_property_value(),splitPropertyKey=require_split_property_key();
function hasLogProperty(log,property){const props=splitPropertyKey(property);if(props.length===0)return!1;let current=log;for(const prop of props){if(current===null||typeof current!="object"||!Object.
prototype.hasOwnProperty.call(current,prop))return!1;current=current[prop]}return!0}function setLogProperty(log,property,value){const props=splitPropertyKey(property),last=props.pop();let current=log;
for(const prop of props)(current[prop]===null||typeof current[prop]!="object")&&(current[prop]={}),current=current[prop];current[last]=value}function filterLog({log,context}){const{ignoreKeys,includeKeys}=context,
logCopy=fastCopy(log);if(includeKeys){const logIncluded={};return includeKeys.forEach(key=>{hasLogProperty(logCopy,key)&&setLogProperty(logIncluded,key,getPropertyValue(logCopy,key))}),logIncluded}return ignoreKeys.
forEach(ignoreKey=>{deleteLogProperty(logCopy,ignoreKey)}),logCopy}}}),require_dateformat=(0,import_runtime2.__commonJS)({"node_modules/dateformat/lib/dateformat.js"(exports2,module2){"use strict";function _typeof(obj){
"@babel/helpers - typeof";return typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?_typeof=function(obj2){return typeof obj2}:_typeof=function(obj2){return obj2&&typeof Symbol=="function"&&obj2.
constructor===Symbol&&obj2!==Symbol.prototype?"symbol":typeof obj2},_typeof(obj)}(function(global2){var _arguments=arguments,dateFormat=(function(){var token=/d{1,4}|D{3,4}|m{1,4}|yy(?:yy)?|([HhMsTt])\1?|W{1,2}|[LlopSZN]|"[^"]*"|'[^']*'/g,
timezone=/\b(?:[PMCEA][SDP]T|(?:Pacific|Mountain|Central|Eastern|Atlantic) (?:Standard|Daylight|Prevailing) Time|(?:GMT|UTC)(?:[-+]\d{4})?)\b/g,timezoneClip=/[^-+\dA-Z]/g;return function(date,mask,utc,gmt){
if(_arguments.length===1&&kindOf(date)==="string"&&!/\d/.test(date)&&(mask=date,date=void 0),date=date||date===0?date:new Date,date instanceof Date||(date=new Date(date)),isNaN(date))throw TypeError("\
Invalid date");mask=String(dateFormat.masks[mask]||mask||dateFormat.masks.default);var maskSlice=mask.slice(0,4);(maskSlice==="UTC:"||maskSlice==="GMT:")&&(mask=mask.slice(4),utc=!0,maskSlice==="GMT:"&&
(gmt=!0));var _=function(){return utc?"getUTC":"get"},_d=function(){return date[_()+"Date"]()},D=function(){return date[_()+"Day"]()},_m=function(){return date[_()+"Month"]()},y=function(){return date[_()+
"FullYear"]()},_H=function(){return date[_()+"Hours"]()},_M=function(){return date[_()+"Minutes"]()},_s=function(){return date[_()+"Seconds"]()},_L=function(){return date[_()+"Milliseconds"]()},_o=function(){
return utc?0:date.getTimezoneOffset()},_W=function(){return getWeek(date)},_N=function(){return getDayOfWeek(date)},flags={d:function(){return _d()},dd:function(){return pad(_d())},ddd:function(){return dateFormat.
i18n.dayNames[D()]},DDD:function(){return getDayName({y:y(),m:_m(),d:_d(),_:_(),dayName:dateFormat.i18n.dayNames[D()],short:!0})},dddd:function(){return dateFormat.i18n.dayNames[D()+7]},DDDD:function(){
return getDayName({y:y(),m:_m(),d:_d(),_:_(),dayName:dateFormat.i18n.dayNames[D()+7]})},m:function(){return _m()+1},mm:function(){return pad(_m()+1)},mmm:function(){return dateFormat.i18n.monthNames[_m()]},
mmmm:function(){return dateFormat.i18n.monthNames[_m()+12]},yy:function(){return String(y()).slice(2)},yyyy:function(){return pad(y(),4)},h:function(){return _H()%12||12},hh:function(){return pad(_H()%
12||12)},H:function(){return _H()},HH:function(){return pad(_H())},M:function(){return _M()},MM:function(){return pad(_M())},s:function(){return _s()},ss:function(){return pad(_s())},l:function(){return pad(
_L(),3)},L:function(){return pad(Math.floor(_L()/10))},t:function(){return _H()<12?dateFormat.i18n.timeNames[0]:dateFormat.i18n.timeNames[1]},tt:function(){return _H()<12?dateFormat.i18n.timeNames[2]:
dateFormat.i18n.timeNames[3]},T:function(){return _H()<12?dateFormat.i18n.timeNames[4]:dateFormat.i18n.timeNames[5]},TT:function(){return _H()<12?dateFormat.i18n.timeNames[6]:dateFormat.i18n.timeNames[7]},
Z:function(){return gmt?"GMT":utc?"UTC":(String(date).match(timezone)||[""]).pop().replace(timezoneClip,"").replace(/GMT\+0000/g,"UTC")},o:function(){return(_o()>0?"-":"+")+pad(Math.floor(Math.abs(_o())/
60)*100+Math.abs(_o())%60,4)},p:function(){return(_o()>0?"-":"+")+pad(Math.floor(Math.abs(_o())/60),2)+":"+pad(Math.floor(Math.abs(_o())%60),2)},S:function(){return["th","st","nd","rd"][_d()%10>3?0:(_d()%
100-_d()%10!=10)*_d()%10]},W:function(){return _W()},WW:function(){return pad(_W())},N:function(){return _N()}};return mask.replace(token,function(match){return match in flags?flags[match]():match.slice(
1,match.length-1)})}})();dateFormat.masks={default:"ddd mmm dd yyyy HH:MM:ss",shortDate:"m/d/yy",paddedShortDate:"mm/dd/yyyy",mediumDate:"mmm d, yyyy",longDate:"mmmm d, yyyy",fullDate:"dddd, mmmm d, y\
yyy",shortTime:"h:MM TT",mediumTime:"h:MM:ss TT",longTime:"h:MM:ss TT Z",isoDate:"yyyy-mm-dd",isoTime:"HH:MM:ss",isoDateTime:"yyyy-mm-dd'T'HH:MM:sso",isoUtcDateTime:"UTC:yyyy-mm-dd'T'HH:MM:ss'Z'",expiresHeaderFormat:"\
ddd, dd mmm yyyy HH:MM:ss Z"},dateFormat.i18n={dayNames:["Sun","Mon","Tue","Wed","Thu","Fri","Sat","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"],monthNames:["Jan","Feb","Mar",
"Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec","January","February","March","April","May","June","July","August","September","October","November","December"],timeNames:["a","p","am","pm","A","P",
"AM","PM"]};var pad=function(val,len){for(val=String(val),len=len||2;val.length<len;)val="0"+val;return val},getDayName=function(_ref){var y=_ref.y,m=_ref.m,d=_ref.d,_=_ref._,dayName=_ref.dayName,_ref$short=_ref.
short,_short=_ref$short===void 0?!1:_ref$short,today=new Date,yesterday=new Date;yesterday.setDate(yesterday[_+"Date"]()-1);var tomorrow=new Date;tomorrow.setDate(tomorrow[_+"Date"]()+1);var today_d=function(){
return today[_+"Date"]()},today_m=function(){return today[_+"Month"]()},today_y=function(){return today[_+"FullYear"]()},yesterday_d=function(){return yesterday[_+"Date"]()},yesterday_m=function(){return yesterday[_+
"Month"]()},yesterday_y=function(){return yesterday[_+"FullYear"]()},tomorrow_d=function(){return tomorrow[_+"Date"]()},tomorrow_m=function(){return tomorrow[_+"Month"]()},tomorrow_y=function(){return tomorrow[_+
"FullYear"]()};return today_y()===y&&today_m()===m&&today_d()===d?_short?"Tdy":"Today":yesterday_y()===y&&yesterday_m()===m&&yesterday_d()===d?_short?"Ysd":"Yesterday":tomorrow_y()===y&&tomorrow_m()===
m&&tomorrow_d()===d?_short?"Tmw":"Tomorrow":dayName},getWeek=function(date){var targetThursday=new Date(date.getFullYear(),date.getMonth(),date.getDate());targetThursday.setDate(targetThursday.getDate()-
(targetThursday.getDay()+6)%7+3);var firstThursday=new Date(targetThursday.getFullYear(),0,4);firstThursday.setDate(firstThursday.getDate()-(firstThursday.getDay()+6)%7+3);var ds=targetThursday.getTimezoneOffset()-
firstThursday.getTimezoneOffset();targetThursday.setHours(targetThursday.getHours()-ds);var weekDiff=(targetThursday-firstThursday)/(864e5*7);return 1+Math.floor(weekDiff)},getDayOfWeek=function(date){
var dow=date.getDay();return dow===0&&(dow=7),dow},kindOf=function(val){return val===null?"null":val===void 0?"undefined":_typeof(val)!=="object"?_typeof(val):Array.isArray(val)?"array":{}.toString.call(
val).slice(8,-1).toLowerCase()};typeof define=="function"&&define.amd?define(function(){return dateFormat}):(typeof exports2>"u"?"undefined":_typeof(exports2))==="object"?module2.exports=dateFormat:global2.
dateFormat=dateFormat})(void 0)}}),require_format_time=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/format-time.js"(exports2,module2){"use strict";module2.exports=formatTime;var{
DATE_FORMAT,DATE_FORMAT_SIMPLE}=require_constants2(),dateformat=require_dateformat(),createDate=require_create_date(),isValidDate=require_is_valid_date();function formatTime(epoch,translateTime=!1){if(translateTime===
!1)return epoch;const instant=createDate(epoch);if(!isValidDate(instant))return epoch;if(translateTime===!0)return dateformat(instant,DATE_FORMAT_SIMPLE);const upperFormat=translateTime.toUpperCase();
if(upperFormat==="SYS:STANDARD")return dateformat(instant,DATE_FORMAT);const prefix=upperFormat.substr(0,4);return prefix==="SYS:"||prefix==="UTC:"?prefix==="UTC:"?dateformat(instant,translateTime):dateformat(
instant,translateTime.slice(4)):dateformat(instant,`UTC:${translateTime}`)}}}),require_handle_custom_levels_names_opts=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/handle-custom\
-levels-names-opts.js"(exports2,module2){"use strict";module2.exports=handleCustomLevelsNamesOpts;function handleCustomLevelsNamesOpts(cLevels){return cLevels?typeof cLevels=="string"?cLevels.split(",").
reduce((agg,value,idx)=>{const[levelName,levelNum=idx]=value.split(":");return agg[levelName.toLowerCase()]=levelNum,agg},{}):Object.prototype.toString.call(cLevels)==="[object Object]"?Object.keys(cLevels).
reduce((agg,levelName)=>(agg[levelName.toLowerCase()]=cLevels[levelName],agg),{}):{}:{}}}}),require_handle_custom_levels_opts=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/handle\
-custom-levels-opts.js"(exports2,module2){"use strict";module2.exports=handleCustomLevelsOpts;function handleCustomLevelsOpts(cLevels){return cLevels?typeof cLevels=="string"?cLevels.split(",").reduce(
(agg,value,idx)=>{const[levelName,levelNum=idx]=value.split(":");return agg[levelNum]=levelName.toUpperCase(),agg},{default:"USERLVL"}):Object.prototype.toString.call(cLevels)==="[object Object]"?Object.
keys(cLevels).reduce((agg,levelName)=>(agg[cLevels[levelName]]=levelName.toUpperCase(),agg),{default:"USERLVL"}):{}:{}}}}),require_interpret_conditionals=(0,import_runtime2.__commonJS)({"node_modules/\
pino-pretty/lib/utils/interpret-conditionals.js"(exports2,module2){"use strict";module2.exports=interpretConditionals;var getPropertyValue=require_get_property_value();function interpretConditionals(messageFormat,log){
return messageFormat=messageFormat.replace(/{if (.*?)}([\s\S]*?){end}/g,replacer),messageFormat=messageFormat.replace(/{if (.*?)}/g,""),messageFormat=messageFormat.replace(/{end}/g,""),messageFormat=messageFormat.
replace(/[^\S\r\n]+/g," "),messageFormat=messageFormat.replace(/\n[^\S\r\n]*\n/g,`
`),messageFormat.trim();function replacer(_,key,value){const propertyValue=getPropertyValue(log,key);return propertyValue&&value.includes(key)?value.replace(new RegExp("{"+key+"}","g"),propertyValue):
""}}}}),require_is_object=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/is-object.js"(exports2,module2){"use strict";module2.exports=isObject;function isObject(input){return Object.
prototype.toString.apply(input)==="[object Object]"}}}),require_join_lines_with_indentation=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/join-lines-with-indentation.js"(exports2,module2){
"use strict";module2.exports=joinLinesWithIndentation;function joinLinesWithIndentation({input,ident="    ",eol=`
`}){const lines=input.split(/\r?\n/);for(let i=1;i<lines.length;i+=1)lines[i]=ident+lines[i];return lines.join(eol)}}}),require_parse_factory_options=(0,import_runtime2.__commonJS)({"node_modules/pino\
-pretty/lib/utils/parse-factory-options.js"(exports2,module2){"use strict";module2.exports=parseFactoryOptions;var{LEVEL_NAMES}=require_constants2(),colors=require_colors(),handleCustomLevelsOpts=require_handle_custom_levels_opts(),
handleCustomLevelsNamesOpts=require_handle_custom_levels_names_opts(),handleLevelLabelData=require_get_level_label_data();function parseFactoryOptions(options){const EOL=options.crlf?`\r
`:`
`,IDENT="    ",{customPrettifiers,errorLikeObjectKeys,hideObject,levelFirst,levelKey,levelLabel,messageFormat,messageKey,minimumLevel,singleLine,timestampKey,translateTime}=options,errorProps=options.
errorProps.split(","),useOnlyCustomProps=options.useOnlyCustomProps,customLevels=handleCustomLevelsOpts(options.customLevels),customLevelNames=handleCustomLevelsNamesOpts(options.customLevels),getLevelLabelData=handleLevelLabelData(
useOnlyCustomProps,customLevels,customLevelNames);let customColors;if(options.customColors)if(typeof options.customColors=="string")customColors=options.customColors.split(",").reduce((agg,value)=>{const[
level,color]=value.split(":"),levelNum=(useOnlyCustomProps?options.customLevels:customLevelNames[level]!==void 0)?customLevelNames[level]:LEVEL_NAMES[level],colorIdx=levelNum!==void 0?levelNum:level;return agg.
push([colorIdx,color]),agg},[]);else if(typeof options.customColors=="object")customColors=Object.keys(options.customColors).reduce((agg,value)=>{const[level,color]=[value,options.customColors[value]],
levelNum=(useOnlyCustomProps?options.customLevels:customLevelNames[level]!==void 0)?customLevelNames[level]:LEVEL_NAMES[level],colorIdx=levelNum!==void 0?levelNum:level;return agg.push([colorIdx,color]),
agg},[]);else throw new Error("options.customColors must be of type string or object.");const customProperties={customLevels,customLevelNames};useOnlyCustomProps===!0&&!options.customLevels&&(customProperties.
customLevels=void 0,customProperties.customLevelNames=void 0);const includeKeys=options.include!==void 0?new Set(options.include.split(",")):void 0,ignoreKeys=!includeKeys&&options.ignore?new Set(options.
ignore.split(",")):void 0,colorizer=colors(options.colorize,customColors,useOnlyCustomProps),objectColorizer=options.colorizeObjects?colorizer:colors(!1,[],!1);return{EOL,IDENT,colorizer,customColors,
customLevelNames,customLevels,customPrettifiers,customProperties,errorLikeObjectKeys,errorProps,getLevelLabelData,hideObject,ignoreKeys,includeKeys,levelFirst,levelKey,levelLabel,messageFormat,messageKey,
minimumLevel,objectColorizer,singleLine,timestampKey,translateTime,useOnlyCustomProps}}}}),require_fast_safe_stringify=(0,import_runtime2.__commonJS)({"node_modules/fast-safe-stringify/index.js"(exports2,module2){
module2.exports=stringify,stringify.default=stringify,stringify.stable=deterministicStringify,stringify.stableStringify=deterministicStringify;var LIMIT_REPLACE_NODE="[...]",CIRCULAR_REPLACE_NODE="[Ci\
rcular]",arr=[],replacerStack=[];function defaultOptions2(){return{depthLimit:Number.MAX_SAFE_INTEGER,edgesLimit:Number.MAX_SAFE_INTEGER}}function stringify(obj,replacer,spacer,options){typeof options>
"u"&&(options=defaultOptions2()),decirc(obj,"",0,[],void 0,0,options);var res;try{replacerStack.length===0?res=JSON.stringify(obj,replacer,spacer):res=JSON.stringify(obj,replaceGetterValues(replacer),
spacer)}catch{return JSON.stringify("[unable to serialize, circular reference is too complex to analyze]")}finally{for(;arr.length!==0;){var part=arr.pop();part.length===4?Object.defineProperty(part[0],
part[1],part[3]):part[0][part[1]]=part[2]}}return res}function setReplace(replace,val,k,parent){var propertyDescriptor=Object.getOwnPropertyDescriptor(parent,k);propertyDescriptor.get!==void 0?propertyDescriptor.
configurable?(Object.defineProperty(parent,k,{value:replace}),arr.push([parent,k,val,propertyDescriptor])):replacerStack.push([val,k,replace]):(parent[k]=replace,arr.push([parent,k,val]))}function decirc(val,k,edgeIndex,stack,parent,depth,options){
depth+=1;var i;if(typeof val=="object"&&val!==null){for(i=0;i<stack.length;i++)if(stack[i]===val){setReplace(CIRCULAR_REPLACE_NODE,val,k,parent);return}if(typeof options.depthLimit<"u"&&depth>options.
depthLimit){setReplace(LIMIT_REPLACE_NODE,val,k,parent);return}if(typeof options.edgesLimit<"u"&&edgeIndex+1>options.edgesLimit){setReplace(LIMIT_REPLACE_NODE,val,k,parent);return}if(stack.push(val),Array.
isArray(val))for(i=0;i<val.length;i++)decirc(val[i],i,i,stack,val,depth,options);else{var keys=Object.keys(val);for(i=0;i<keys.length;i++){var key=keys[i];decirc(val[key],key,i,stack,val,depth,options)}}
stack.pop()}}function compareFunction(a,b){return a<b?-1:a>b?1:0}function deterministicStringify(obj,replacer,spacer,options){typeof options>"u"&&(options=defaultOptions2());var tmp=deterministicDecirc(
obj,"",0,[],void 0,0,options)||obj,res;try{replacerStack.length===0?res=JSON.stringify(tmp,replacer,spacer):res=JSON.stringify(tmp,replaceGetterValues(replacer),spacer)}catch{return JSON.stringify("[u\
nable to serialize, circular reference is too complex to analyze]")}finally{for(;arr.length!==0;){var part=arr.pop();part.length===4?Object.defineProperty(part[0],part[1],part[3]):part[0][part[1]]=part[2]}}
return res}function deterministicDecirc(val,k,edgeIndex,stack,parent,depth,options){depth+=1;var i;if(typeof val=="object"&&val!==null){for(i=0;i<stack.length;i++)if(stack[i]===val){setReplace(CIRCULAR_REPLACE_NODE,
val,k,parent);return}try{if(typeof val.toJSON=="function")return}catch{return}if(typeof options.depthLimit<"u"&&depth>options.depthLimit){setReplace(LIMIT_REPLACE_NODE,val,k,parent);return}if(typeof options.
edgesLimit<"u"&&edgeIndex+1>options.edgesLimit){setReplace(LIMIT_REPLACE_NODE,val,k,parent);return}if(stack.push(val),Array.isArray(val))for(i=0;i<val.length;i++)deterministicDecirc(val[i],i,i,stack,val,
depth,options);else{var tmp={},keys=Object.keys(val).sort(compareFunction);for(i=0;i<keys.length;i++){var key=keys[i];deterministicDecirc(val[key],key,i,stack,val,depth,options),tmp[key]=val[key]}if(typeof parent<
"u")arr.push([parent,k,val]),parent[k]=tmp;else return tmp}stack.pop()}}function replaceGetterValues(replacer){return replacer=typeof replacer<"u"?replacer:function(k,v){return v},function(key,val){if(replacerStack.
length>0)for(var i=0;i<replacerStack.length;i++){var part=replacerStack[i];if(part[1]===key&&part[0]===val){val=part[2],replacerStack.splice(i,1);break}}return replacer.call(this,key,val)}}}}),require_strip_unsafe_control_chars=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/strip-unsafe-control-chars.js"(exports2,module2){"use strict";module2.exports=stripUnsafeControlChars;var unsafeControlChars=/[\u0000-\u0008\u000B-\u001F\u007F-\u009F]/g;
function stripUnsafeControlChars(input){return String(input).replace(unsafeControlChars,"")}}}),require_prettify_error=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/prettify-erro\
r.js"(exports2,module2){"use strict";module2.exports=prettifyError;var joinLinesWithIndentation=require_join_lines_with_indentation(),stripUnsafeControlChars=require_strip_unsafe_control_chars();function prettifyError({
keyName,lines,eol,ident,sanitizeStack=!0}){let result="";const joinedLines=joinLinesWithIndentation({input:lines,ident,eol}),safeKeyName=stripUnsafeControlChars(keyName),splitLines=`${ident}${safeKeyName}\
: ${joinedLines}${eol}`.split(eol);for(let j=0;j<splitLines.length;j+=1){j!==0&&(result+=eol);const line=splitLines[j];if(/^\s*"stack"/.test(line)){const matches=/^(\s*"stack":)\s*(".*"),?$/.exec(line);
if(matches&&matches.length===3){const indentSize=/^\s*/.exec(line)[0].length+4,indentation=" ".repeat(indentSize),stackMessage=matches[2],parsedStack=JSON.parse(stackMessage),stack=sanitizeStack?stripUnsafeControlChars(
parsedStack):parsedStack;result+=matches[1]+eol+indentation+stack.replace(/\n/g,eol+indentation)}else result+=line}else result+=line}return result}}}),require_prettify_object=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/prettify-object.js"(exports2,module2){"use strict";module2.exports=prettifyObject;var{LOGGER_KEYS}=require_constants2(),stringifySafe=require_fast_safe_stringify(),
joinLinesWithIndentation=require_join_lines_with_indentation(),prettifyError=require_prettify_error(),stripUnsafeControlChars=require_strip_unsafe_control_chars();function prettifyObject({log,excludeLoggerKeys=!0,
skipKeys=[],context}){const{EOL:eol,IDENT:ident,customPrettifiers,errorLikeObjectKeys:errorLikeKeys,objectColorizer,singleLine,colorizer}=context,keysToIgnore=[].concat(skipKeys);excludeLoggerKeys===!0&&
Array.prototype.push.apply(keysToIgnore,LOGGER_KEYS);let result="";const{plain,errors}=Object.entries(log).reduce(({plain:plain2,errors:errors2},[k,v])=>{if(keysToIgnore.includes(k)===!1){const pretty=typeof customPrettifiers[k]==
"function"?customPrettifiers[k](v,k,log,{colors:colorizer.colors}):v;errorLikeKeys.includes(k)?errors2[k]=pretty:plain2[k]=pretty}return{plain:plain2,errors:errors2}},{plain:{},errors:{}});return singleLine?
(Object.keys(plain).length>0&&(result+=objectColorizer.greyMessage(stringifySafe(plain))),result+=eol,result=result.replace(/\\\\/gi,"\\")):Object.entries(plain).forEach(([keyName,keyValue])=>{let lines=typeof customPrettifiers[keyName]==
"function"?keyValue:stringifySafe(keyValue,null,2);if(lines===void 0)return;lines=lines.replace(/\\\\/gi,"\\");const joinedLines=joinLinesWithIndentation({input:lines,ident,eol}),safeKeyName=stripUnsafeControlChars(
keyName);result+=`${ident}${objectColorizer.property(safeKeyName)}:${joinedLines.startsWith(eol)?"":" "}${joinedLines}${eol}`}),Object.entries(errors).forEach(([keyName,keyValue])=>{const hasCustomPrettifier=typeof customPrettifiers[keyName]==
"function",lines=hasCustomPrettifier?keyValue:stringifySafe(keyValue,null,2);lines!==void 0&&(result+=prettifyError({keyName,lines,eol,ident,sanitizeStack:!hasCustomPrettifier}))}),result}}}),require_prettify_error_log=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/prettify-error-log.js"(exports2,module2){"use strict";module2.exports=prettifyErrorLog;var{LOGGER_KEYS}=require_constants2(),isObject=require_is_object(),joinLinesWithIndentation=require_join_lines_with_indentation(),
prettifyObject=require_prettify_object(),stripUnsafeControlChars=require_strip_unsafe_control_chars();function prettifyErrorLog({log,context}){const{EOL:eol,IDENT:ident,errorProps:errorProperties,messageKey}=context,
stack=stripUnsafeControlChars(log.stack),joinedLines=joinLinesWithIndentation({input:stack,ident,eol});let result=`${ident}${joinedLines}${eol}`;if(errorProperties.length>0){const excludeProperties=LOGGER_KEYS.
concat(messageKey,"type","stack");let propertiesToPrint;errorProperties[0]==="*"?propertiesToPrint=Object.keys(log).filter(k=>excludeProperties.includes(k)===!1):propertiesToPrint=errorProperties.filter(
k=>excludeProperties.includes(k)===!1);for(let i=0;i<propertiesToPrint.length;i+=1){const key=propertiesToPrint[i];if(!(key in log))continue;const safeKey=stripUnsafeControlChars(key);if(isObject(log[key])){
const prettifiedObject=prettifyObject({log:log[key],excludeLoggerKeys:!1,context:{...context,IDENT:ident+ident}});result=`${result}${ident}${safeKey}: {${eol}${prettifiedObject}${ident}}${eol}`;continue}
const value=stripUnsafeControlChars(log[key]);result=`${result}${ident}${safeKey}: ${value}${eol}`}}return result}}}),require_prettify_level=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/l\
ib/utils/prettify-level.js"(exports2,module2){"use strict";module2.exports=prettifyLevel;var getPropertyValue=require_get_property_value();function prettifyLevel({log,context}){const{colorizer,customLevels,
customLevelNames,levelKey,getLevelLabelData}=context,prettifier=context.customPrettifiers?.level,output=getPropertyValue(log,levelKey);if(output===void 0)return;const labelColorized=colorizer(output,{
customLevels,customLevelNames});if(prettifier){const[label]=getLevelLabelData(output);return prettifier(output,levelKey,log,{label,labelColorized,colors:colorizer.colors})}return labelColorized}}}),require_prettify_message=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/prettify-message.js"(exports2,module2){"use strict";module2.exports=prettifyMessage;var{LEVELS}=require_constants2(),getPropertyValue=require_get_property_value(),
interpretConditionals=require_interpret_conditionals(),stripUnsafeControlChars=require_strip_unsafe_control_chars();function prettifyMessage({log,context}){const{colorizer,customLevels,levelKey,levelLabel,
messageFormat,messageKey,useOnlyCustomProps}=context;if(messageFormat&&typeof messageFormat=="string"){const parsedMessageFormat=interpretConditionals(messageFormat,log),message=String(parsedMessageFormat).
replace(/{([^{}]+)}/g,function(match,p1){let level;if(p1===levelLabel&&(level=getPropertyValue(log,levelKey))!==void 0)return(useOnlyCustomProps?customLevels===void 0:customLevels[level]===void 0)?LEVELS[level]:
customLevels[level];const value=getPropertyValue(log,p1);return value!==void 0?value:""});return colorizer.message(stripUnsafeControlChars(message))}if(messageFormat&&typeof messageFormat=="function"){
const msg=messageFormat(log,messageKey,levelLabel,{colors:colorizer.colors});return colorizer.message(msg)}if(messageKey in log&&!(typeof log[messageKey]!="string"&&typeof log[messageKey]!="number"&&typeof log[messageKey]!=
"boolean"))return colorizer.message(stripUnsafeControlChars(log[messageKey]))}}}),require_prettify_metadata=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/prettify-metadata.js"(exports2,module2){
"use strict";module2.exports=prettifyMetadata;var stripUnsafeControlChars=require_strip_unsafe_control_chars();function prettifyMetadata({log,context}){const{customPrettifiers:prettifiers,colorizer}=context;
let line="";if(log.name||log.pid||log.hostname){if(line+="(",log.name&&(line+=prettifiers.name?prettifiers.name(log.name,"name",log,{colors:colorizer.colors}):stripUnsafeControlChars(log.name)),log.pid){
const prettyPid=prettifiers.pid?prettifiers.pid(log.pid,"pid",log,{colors:colorizer.colors}):stripUnsafeControlChars(log.pid);log.name&&log.pid?line+="/"+prettyPid:line+=prettyPid}if(log.hostname){const prettyHostname=prettifiers.
hostname?prettifiers.hostname(log.hostname,"hostname",log,{colors:colorizer.colors}):stripUnsafeControlChars(log.hostname);line+=`${line==="("?"on":" on"} ${prettyHostname}`}line+=")"}if(log.caller){const prettyCaller=prettifiers.
caller?prettifiers.caller(log.caller,"caller",log,{colors:colorizer.colors}):stripUnsafeControlChars(log.caller);line+=`${line===""?"":" "}<${prettyCaller}>`}if(line!=="")return line}}}),require_prettify_time=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/lib/utils/prettify-time.js"(exports2,module2){"use strict";module2.exports=prettifyTime;var formatTime=require_format_time(),stripUnsafeControlChars=require_strip_unsafe_control_chars();
function prettifyTime({log,context}){const{timestampKey,translateTime:translateFormat}=context,prettifier=context.customPrettifiers?.time;let time=null;if(timestampKey in log?time=log[timestampKey]:"t\
imestamp"in log&&(time=log.timestamp),time===null)return;const output=translateFormat?formatTime(time,translateFormat):time;return prettifier?prettifier(output):`[${stripUnsafeControlChars(output)}]`}}}),
require_utils=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/utils/index.js"(exports2,module2){"use strict";module2.exports={buildSafeSonicBoom:require_build_safe_sonic_boom(),createDate:require_create_date(),
deleteLogProperty:require_delete_log_property(),filterLog:require_filter_log(),formatTime:require_format_time(),getPropertyValue:require_get_property_value(),handleCustomLevelsNamesOpts:require_handle_custom_levels_names_opts(),
handleCustomLevelsOpts:require_handle_custom_levels_opts(),interpretConditionals:require_interpret_conditionals(),isObject:require_is_object(),isValidDate:require_is_valid_date(),joinLinesWithIndentation:require_join_lines_with_indentation(),
noop:require_noop(),parseFactoryOptions:require_parse_factory_options(),prettifyErrorLog:require_prettify_error_log(),prettifyError:require_prettify_error(),prettifyLevel:require_prettify_level(),prettifyMessage:require_prettify_message(),
prettifyMetadata:require_prettify_metadata(),prettifyObject:require_prettify_object(),prettifyTime:require_prettify_time(),splitPropertyKey:require_split_property_key(),stripUnsafeControlChars:require_strip_unsafe_control_chars(),
getLevelLabelData:require_get_level_label_data()}}}),require_secure_json_parse=(0,import_runtime2.__commonJS)({"node_modules/secure-json-parse/index.js"(exports2,module2){"use strict";var hasBuffer=typeof Buffer<
"u",suspectProtoRx=/"(?:_|\\u005[Ff])(?:_|\\u005[Ff])(?:p|\\u0070)(?:r|\\u0072)(?:o|\\u006[Ff])(?:t|\\u0074)(?:o|\\u006[Ff])(?:_|\\u005[Ff])(?:_|\\u005[Ff])"\s*:/,suspectConstructorRx=/"(?:c|\\u0063)(?:o|\\u006[Ff])(?:n|\\u006[Ee])(?:s|\\u0073)(?:t|\\u0074)(?:r|\\u0072)(?:u|\\u0075)(?:c|\\u0063)(?:t|\\u0074)(?:o|\\u006[Ff])(?:r|\\u0072)"\s*:/;
function _parse(text,reviver,options){options==null&&reviver!==null&&typeof reviver=="object"&&(options=reviver,reviver=void 0),hasBuffer&&Buffer.isBuffer(text)&&(text=text.toString()),text&&text.charCodeAt(
0)===65279&&(text=text.slice(1));const obj=JSON.parse(text,reviver);if(obj===null||typeof obj!="object")return obj;const protoAction=options&&options.protoAction||"error",constructorAction=options&&options.
constructorAction||"error";if(protoAction==="ignore"&&constructorAction==="ignore")return obj;if(protoAction!=="ignore"&&constructorAction!=="ignore"){if(suspectProtoRx.test(text)===!1&&suspectConstructorRx.
test(text)===!1)return obj}else if(protoAction!=="ignore"&&constructorAction==="ignore"){if(suspectProtoRx.test(text)===!1)return obj}else if(suspectConstructorRx.test(text)===!1)return obj;return filter(
obj,{protoAction,constructorAction,safe:options&&options.safe})}function filter(obj,{protoAction="error",constructorAction="error",safe}={}){let next=[obj];for(;next.length;){const nodes=next;next=[];
for(const node of nodes){if(protoAction!=="ignore"&&Object.prototype.hasOwnProperty.call(node,"__proto__")){if(safe===!0)return null;if(protoAction==="error")throw new SyntaxError("Object contains for\
bidden prototype property");delete node.__proto__}if(constructorAction!=="ignore"&&Object.prototype.hasOwnProperty.call(node,"constructor")&&node.constructor!==null&&typeof node.constructor=="object"&&
Object.prototype.hasOwnProperty.call(node.constructor,"prototype")){if(safe===!0)return null;if(constructorAction==="error")throw new SyntaxError("Object contains forbidden prototype property");delete node.
constructor}for(const key in node){const value=node[key];value&&typeof value=="object"&&next.push(value)}}}return obj}function parse2(text,reviver,options){const{stackTraceLimit}=Error;Error.stackTraceLimit=
0;try{return _parse(text,reviver,options)}finally{Error.stackTraceLimit=stackTraceLimit}}function safeParse(text,reviver){const{stackTraceLimit}=Error;Error.stackTraceLimit=0;let result;try{result=_parse(
text,reviver,{safe:!0})}catch{result=void 0}finally{Error.stackTraceLimit=stackTraceLimit}return result}module2.exports=parse2,module2.exports.default=parse2,module2.exports.parse=parse2,module2.exports.
safeParse=safeParse,module2.exports.scan=filter}}),require_pretty=(0,import_runtime2.__commonJS)({"node_modules/pino-pretty/lib/pretty.js"(exports2,module2){"use strict";module2.exports=pretty;var sjs=require_secure_json_parse(),
isObject=require_is_object(),prettifyErrorLog=require_prettify_error_log(),prettifyLevel=require_prettify_level(),prettifyMessage=require_prettify_message(),prettifyMetadata=require_prettify_metadata(),
prettifyObject=require_prettify_object(),prettifyTime=require_prettify_time(),filterLog=require_filter_log(),{LEVELS,LEVEL_KEY,LEVEL_NAMES}=require_constants2(),jsonParser=input=>{try{return{value:sjs.
parse(input,{protoAction:"remove"})}}catch(err){return{err}}};function pretty(inputData){let log;if(isObject(inputData))log=inputData;else{const parsed=jsonParser(inputData);if(parsed.err||!isObject(parsed.
value))return inputData+this.EOL;log=parsed.value}if(this.minimumLevel){let condition;this.useOnlyCustomProps?condition=this.customLevels:condition=this.customLevelNames[this.minimumLevel]!==void 0;let minimum;
if(condition?minimum=this.customLevelNames[this.minimumLevel]:minimum=LEVEL_NAMES[this.minimumLevel],minimum||(minimum=typeof this.minimumLevel=="string"?LEVEL_NAMES[this.minimumLevel]:LEVEL_NAMES[LEVELS[this.
minimumLevel].toLowerCase()]),log[this.levelKey===void 0?LEVEL_KEY:this.levelKey]<minimum)return}const prettifiedMessage=prettifyMessage({log,context:this.context});(this.ignoreKeys||this.includeKeys)&&
(log=filterLog({log,context:this.context}));const prettifiedLevel=prettifyLevel({log,context:{...this.context,...this.context.customProperties}}),prettifiedMetadata=prettifyMetadata({log,context:this.
context}),prettifiedTime=prettifyTime({log,context:this.context});let line="";if(this.levelFirst&&prettifiedLevel&&(line=`${prettifiedLevel}`),prettifiedTime&&line===""?line=`${prettifiedTime}`:prettifiedTime&&
(line=`${line} ${prettifiedTime}`),!this.levelFirst&&prettifiedLevel&&(line.length>0?line=`${line} ${prettifiedLevel}`:line=prettifiedLevel),prettifiedMetadata&&(line.length>0?line=`${line} ${prettifiedMetadata}\
:`:line=prettifiedMetadata),line.endsWith(":")===!1&&line!==""&&(line+=":"),prettifiedMessage!==void 0&&(line.length>0?line=`${line} ${prettifiedMessage}`:line=prettifiedMessage),line.length>0&&!this.
singleLine&&(line+=this.EOL),log.type==="Error"&&typeof log.stack=="string"){const prettifiedErrorLog=prettifyErrorLog({log,context:this.context});this.singleLine&&(line+=this.EOL),line+=prettifiedErrorLog}else if(this.
hideObject===!1){const skipKeys=[this.messageKey,this.levelKey,this.timestampKey].map(key=>key.replaceAll(/\\/g,"")).filter(key=>typeof log[key]=="string"||typeof log[key]=="number"||typeof log[key]==
"boolean"),prettifiedObject=prettifyObject({log,skipKeys,context:this.context});this.singleLine&&!/^\s$/.test(prettifiedObject)&&(line+=" "),line+=prettifiedObject}return line}}}),require_pino_pretty=(0,import_runtime2.__commonJS)(
{"node_modules/pino-pretty/index.js"(exports2,module2){"use strict";var{isColorSupported}=require_colorette(),pump=require_pump(),{Transform:Transform2}=(0,import_runtime2.__require)("node:stream"),abstractTransport=require_pino_abstract_transport(),
colors=require_colors(),{ERROR_LIKE_KEYS,LEVEL_KEY,LEVEL_LABEL,MESSAGE_KEY,TIMESTAMP_KEY}=require_constants2(),{buildSafeSonicBoom,parseFactoryOptions}=require_utils(),pretty=require_pretty(),defaultOptions2={
colorize:isColorSupported,colorizeObjects:!0,crlf:!1,customColors:null,customLevels:null,customPrettifiers:{},errorLikeObjectKeys:ERROR_LIKE_KEYS,errorProps:"",hideObject:!1,ignore:"hostname",include:void 0,
levelFirst:!1,levelKey:LEVEL_KEY,levelLabel:LEVEL_LABEL,messageFormat:null,messageKey:MESSAGE_KEY,minimumLevel:void 0,singleLine:!1,timestampKey:TIMESTAMP_KEY,translateTime:!0,useOnlyCustomProps:!0};function normalizeBoolean(value){
return value==="true"?!0:value==="false"?!1:value}function normalizeBooleanOptions(options){const normalized={...options},booleanOptions=["colorize","colorizeObjects","crlf","hideObject","levelFirst",
"singleLine","useOnlyCustomProps"];for(const key of booleanOptions)key in normalized&&(normalized[key]=normalizeBoolean(normalized[key]));return"translateTime"in normalized&&(normalized.translateTime===
"true"||normalized.translateTime==="false")&&(normalized.translateTime=normalizeBoolean(normalized.translateTime)),normalized}function prettyFactory2(options){const mergedOptions=Object.assign({},defaultOptions2,
options),normalizedOptions=normalizeBooleanOptions(mergedOptions),context=parseFactoryOptions(normalizedOptions);return pretty.bind({...context,context})}function build(opts={}){let pretty2=prettyFactory2(
opts),destination2;return abstractTransport(function(source){source.on("message",function pinoConfigListener(message){!message||message.code!=="PINO_CONFIG"||(Object.assign(opts,{messageKey:message.config.
messageKey,errorLikeObjectKeys:Array.from(new Set([...opts.errorLikeObjectKeys||ERROR_LIKE_KEYS,message.config.errorKey])),customLevels:message.config.levels.values}),pretty2=prettyFactory2(opts),source.
off("message",pinoConfigListener))});const stream=new Transform2({objectMode:!0,autoDestroy:!0,transform(chunk,enc,cb){const line=pretty2(chunk);cb(null,line)}});return typeof opts.destination=="objec\
t"&&typeof opts.destination.write=="function"?destination2=opts.destination:destination2=buildSafeSonicBoom({dest:opts.destination||1,append:opts.append,mkdir:opts.mkdir,sync:opts.sync}),source.on("un\
known",function(line){destination2.write(line+`
`)}),pump(source,stream,destination2),stream},{parse:"lines",close(err,cb){destination2.on("close",()=>{cb(err)})}})}module2.exports=build,module2.exports.build=build,module2.exports.PinoPretty=build,
module2.exports.prettyFactory=prettyFactory2,module2.exports.colorizerFactory=colors,module2.exports.isColorSupported=isColorSupported,module2.exports.default=build}}),require_get_caller_file=(0,import_runtime2.__commonJS)(
{"node_modules/get-caller-file/index.js"(exports2,module2){"use strict";module2.exports=function(position){if(position===void 0&&(position=2),position>=Error.stackTraceLimit)throw new TypeError("getCa\
llerFile(position) requires position be less then Error.stackTraceLimit but position was: `"+position+"` and Error.stackTraceLimit was: `"+Error.stackTraceLimit+"`");var oldPrepareStackTrace=Error.prepareStackTrace;
Error.prepareStackTrace=function(_,stack2){return stack2};var stack=new Error().stack;if(Error.prepareStackTrace=oldPrepareStackTrace,stack!==null&&typeof stack=="object")return stack[position]?stack[position].
getFileName():void 0}}}),require_logger=(0,import_runtime2.__commonJS)({"node_modules/pino-http/logger.js"(exports2,module2){"use strict";var{pino:pino3,symbols:{stringifySym,chindingsSym}}=require_pino(),
serializers=require_pino_std_serializers(),getCallerFile=require_get_caller_file(),startTime2=Symbol("startTime"),reqObject=Symbol("reqObject");function pinoLogger(opts,stream){opts&&opts._writableState&&
(stream=opts,opts=null),opts=Object.assign({},opts),opts.customAttributeKeys=opts.customAttributeKeys||{};const reqKey=opts.customAttributeKeys.req||"req",resKey=opts.customAttributeKeys.res||"res",errKey=opts.
customAttributeKeys.err||"err",requestIdKey=opts.customAttributeKeys.reqId||"reqId",responseTimeKey=opts.customAttributeKeys.responseTime||"responseTime";delete opts.customAttributeKeys;const customProps=opts.
customProps||void 0;if(opts.wrapSerializers="wrapSerializers"in opts?opts.wrapSerializers:!0,opts.wrapSerializers){opts.serializers=Object.assign({},opts.serializers);const requestSerializer=opts.serializers[reqKey]||
opts.serializers.req||serializers.req,responseSerializer=opts.serializers[resKey]||opts.serializers.res||serializers.res,errorSerializer=opts.serializers[errKey]||opts.serializers.err||serializers.err;
opts.serializers[reqKey]=serializers.wrapRequestSerializer(requestSerializer),opts.serializers[resKey]=serializers.wrapResponseSerializer(responseSerializer),opts.serializers[errKey]=serializers.wrapErrorSerializer(
errorSerializer)}if(delete opts.wrapSerializers,opts.useLevel&&opts.customLogLevel)throw new Error("You can't pass 'useLevel' and 'customLogLevel' together");function getValidLogLevel(level,defaultValue="\
info"){if(level&&typeof level=="string"){const logLevel=level.trim();if(validLogLevels.includes(logLevel)===!0)return logLevel}return defaultValue}function getLogLevelFromCustomLogLevel(customLogLevel2,useLevel2,res,err,req){
return customLogLevel2?getValidLogLevel(customLogLevel2(req,res,err),useLevel2):useLevel2}const customLogLevel=opts.customLogLevel;delete opts.customLogLevel;const theStream=opts.stream||stream;delete opts.
stream;const autoLogging=opts.autoLogging!==!1,autoLoggingIgnore=opts.autoLogging&&opts.autoLogging.ignore?opts.autoLogging.ignore:null;delete opts.autoLogging;const onRequestReceivedObject=getFunctionOrDefault(
opts.customReceivedObject,void 0),receivedMessage=getFunctionOrDefault(opts.customReceivedMessage,void 0),onRequestSuccessObject=getFunctionOrDefault(opts.customSuccessObject,defaultSuccessfulRequestObjectProvider),
successMessage=getFunctionOrDefault(opts.customSuccessMessage,defaultSuccessfulRequestMessageProvider),onRequestErrorObject=getFunctionOrDefault(opts.customErrorObject,defaultFailedRequestObjectProvider),
errorMessage=getFunctionOrDefault(opts.customErrorMessage,defaultFailedRequestMessageProvider);delete opts.customSuccessfulMessage,delete opts.customErroredMessage;const quietReqLogger=!!opts.quietReqLogger,
quietResLogger=!!opts.quietResLogger,logger=wrapChild(opts,theStream),validLogLevels=Object.keys(logger.levels.values).concat("silent"),useLevel=getValidLogLevel(opts.useLevel);delete opts.useLevel;const genReqId=reqIdGenFactory(
opts.genReqId),result=(req,res,next)=>loggingMiddleware(logger,req,res,next);return result.logger=logger,result;function onResFinished(res,logger2,err){let log=logger2;const responseTime=Date.now()-res[startTime2],
req=res[reqObject],level=getLogLevelFromCustomLogLevel(customLogLevel,useLevel,res,err,req);if(level==="silent")return;const customPropBindings=typeof customProps=="function"?customProps(req,res):customProps;
if(customPropBindings){const customPropBindingStr=logger2[stringifySym](customPropBindings).replace(/[{}]/g,"");logger2[chindingsSym].includes(customPropBindingStr)||(log=logger2.child(customPropBindings))}
if(err||res.err||res.statusCode>=500){const error=err||res.err||new Error("failed with status code "+res.statusCode);log[level](onRequestErrorObject(req,res,error,{[resKey]:res,[errKey]:error,[responseTimeKey]:responseTime}),
errorMessage(req,res,error,responseTime));return}log[level](onRequestSuccessObject(req,res,{[resKey]:res,[responseTimeKey]:responseTime}),successMessage(req,res,responseTime))}function loggingMiddleware(logger2,req,res,next){
let shouldLogSuccess=!0;req.id=req.id||genReqId(req,res);const log=quietReqLogger?logger2.child({[requestIdKey]:req.id}):logger2;let fullReqLogger=log.child({[reqKey]:req});const customPropBindings=typeof customProps==
"function"?customProps(req,res):customProps;customPropBindings&&(fullReqLogger=fullReqLogger.child(customPropBindings));const responseLogger=quietResLogger?log:fullReqLogger,requestLogger=quietReqLogger?
log:fullReqLogger;res.log||(res.log=responseLogger),Array.isArray(res.allLogs)===!1&&(res.allLogs=[]),res.allLogs.push(responseLogger),req.log||(req.log=requestLogger),req.allLogs||(req.allLogs=[]),req.
allLogs.push(requestLogger),res[startTime2]=res[startTime2]||Date.now(),res[reqObject]=req;const onResponseComplete=err=>(res.removeListener("close",onResponseComplete),res.removeListener("finish",onResponseComplete),
res.removeListener("error",onResponseComplete),onResFinished(res,responseLogger,err));if(autoLogging){if(autoLoggingIgnore!==null&&shouldLogSuccess===!0&&(shouldLogSuccess=!autoLoggingIgnore(req)),shouldLogSuccess){
if(receivedMessage!==void 0||onRequestReceivedObject!==void 0){const level=getLogLevelFromCustomLogLevel(customLogLevel,useLevel,res,void 0,req),receivedObjectResult=onRequestReceivedObject!==void 0?onRequestReceivedObject(
req,res,void 0):{},receivedStringResult=receivedMessage!==void 0?receivedMessage(req,res):void 0;requestLogger[level](receivedObjectResult,receivedStringResult)}res.on("close",onResponseComplete),res.
on("finish",onResponseComplete)}res.on("error",onResponseComplete)}next&&next()}}function wrapChild(opts,stream){const prevLogger=opts.logger,prevGenReqId=opts.genReqId;let logger=null;return prevLogger?
(opts.logger=void 0,opts.genReqId=void 0,logger=prevLogger.child({},opts),opts.logger=prevLogger,opts.genReqId=prevGenReqId):(opts.transport&&!opts.transport.caller&&(opts.transport.caller=getCallerFile()),
logger=pino3(opts,stream)),logger}function reqIdGenFactory(func){if(typeof func=="function")return func;const maxInt=2147483647;let nextReqId=0;return function(req,res){return req.id||(nextReqId=nextReqId+
1&maxInt)}}function getFunctionOrDefault(value,defaultValue){return value&&typeof value=="function"?value:defaultValue}function defaultSuccessfulRequestObjectProvider(req,res,successObject){return successObject}
function defaultFailedRequestObjectProvider(req,res,error,errorObject){return errorObject}function defaultFailedRequestMessageProvider(){return"request errored"}function defaultSuccessfulRequestMessageProvider(req,res){
return!req.readableAborted&&res.writableEnded?"request completed":"request aborted"}module2.exports=pinoLogger,module2.exports.stdSerializers={err:serializers.err,req:serializers.req,res:serializers.res},
module2.exports.startTime=startTime2,module2.exports.default=pinoLogger,module2.exports.pinoHttp=pinoLogger}}),require_postgres_array=(0,import_runtime2.__commonJS)({"node_modules/postgres-array/index\
.js"(exports2){"use strict";exports2.parse=function(source,transform){return new ArrayParser(source,transform).parse()};var ArrayParser=class _ArrayParser{constructor(source,transform){this.source=source,
this.transform=transform||identity,this.position=0,this.entries=[],this.recorded=[],this.dimension=0}isEof(){return this.position>=this.source.length}nextCharacter(){var character=this.source[this.position++];
return character==="\\"?{value:this.source[this.position++],escaped:!0}:{value:character,escaped:!1}}record(character){this.recorded.push(character)}newEntry(includeEmpty){var entry;(this.recorded.length>
0||includeEmpty)&&(entry=this.recorded.join(""),entry==="NULL"&&!includeEmpty&&(entry=null),entry!==null&&(entry=this.transform(entry)),this.entries.push(entry),this.recorded=[])}consumeDimensions(){if(this.
source[0]==="[")for(;!this.isEof();){var char=this.nextCharacter();if(char.value==="=")break}}parse(nested){var character,parser,quote;for(this.consumeDimensions();!this.isEof();)if(character=this.nextCharacter(),
character.value==="{"&&!quote)this.dimension++,this.dimension>1&&(parser=new _ArrayParser(this.source.substr(this.position-1),this.transform),this.entries.push(parser.parse(!0)),this.position+=parser.
position-2);else if(character.value==="}"&&!quote){if(this.dimension--,!this.dimension&&(this.newEntry(),nested))return this.entries}else character.value==='"'&&!character.escaped?(quote&&this.newEntry(
!0),quote=!quote):character.value===","&&!quote?this.newEntry():this.record(character.value);if(this.dimension!==0)throw new Error("array dimension not balanced");return this.entries}};function identity(value){
return value}}}),require_arrayParser=(0,import_runtime2.__commonJS)({"node_modules/pg-types/lib/arrayParser.js"(exports2,module2){var array=require_postgres_array();module2.exports={create:function(source,transform){
return{parse:function(){return array.parse(source,transform)}}}}}}),require_postgres_date=(0,import_runtime2.__commonJS)({"node_modules/postgres-date/index.js"(exports2,module2){"use strict";var DATE_TIME=/(\d{1,})-(\d{2})-(\d{2}) (\d{2}):(\d{2}):(\d{2})(\.\d{1,})?.*?( BC)?$/,
DATE=/^(\d{1,})-(\d{2})-(\d{2})( BC)?$/,TIME_ZONE=/([Z+-])(\d{2})?:?(\d{2})?:?(\d{2})?/,INFINITY=/^-?infinity$/;module2.exports=function(isoDate){if(INFINITY.test(isoDate))return Number(isoDate.replace(
"i","I"));var matches=DATE_TIME.exec(isoDate);if(!matches)return getDate(isoDate)||null;var isBC=!!matches[8],year=parseInt(matches[1],10);isBC&&(year=bcYearToNegativeYear(year));var month=parseInt(matches[2],
10)-1,day=matches[3],hour=parseInt(matches[4],10),minute=parseInt(matches[5],10),second=parseInt(matches[6],10),ms=matches[7];ms=ms?1e3*parseFloat(ms):0;var date,offset=timeZoneOffset(isoDate);return offset!=
null?(date=new Date(Date.UTC(year,month,day,hour,minute,second,ms)),is0To99(year)&&date.setUTCFullYear(year),offset!==0&&date.setTime(date.getTime()-offset)):(date=new Date(year,month,day,hour,minute,
second,ms),is0To99(year)&&date.setFullYear(year)),date};function getDate(isoDate){var matches=DATE.exec(isoDate);if(matches){var year=parseInt(matches[1],10),isBC=!!matches[4];isBC&&(year=bcYearToNegativeYear(
year));var month=parseInt(matches[2],10)-1,day=matches[3],date=new Date(year,month,day);return is0To99(year)&&date.setFullYear(year),date}}function timeZoneOffset(isoDate){if(isoDate.endsWith("+00"))return 0;
var zone=TIME_ZONE.exec(isoDate.split(" ")[1]);if(zone){var type=zone[1];if(type==="Z")return 0;var sign=type==="-"?-1:1,offset=parseInt(zone[2],10)*3600+parseInt(zone[3]||0,10)*60+parseInt(zone[4]||0,
10);return offset*sign*1e3}}function bcYearToNegativeYear(year){return-(year-1)}function is0To99(num){return num>=0&&num<100}}}),require_mutable=(0,import_runtime2.__commonJS)({"node_modules/xtend/mut\
able.js"(exports2,module2){module2.exports=extend;var hasOwnProperty3=Object.prototype.hasOwnProperty;function extend(target){for(var i=1;i<arguments.length;i++){var source=arguments[i];for(var key in source)
hasOwnProperty3.call(source,key)&&(target[key]=source[key])}return target}}}),require_postgres_interval=(0,import_runtime2.__commonJS)({"node_modules/postgres-interval/index.js"(exports2,module2){"use\
 strict";var extend=require_mutable();module2.exports=PostgresInterval;function PostgresInterval(raw){if(!(this instanceof PostgresInterval))return new PostgresInterval(raw);extend(this,parse2(raw))}var properties=[
"seconds","minutes","hours","days","months","years"];PostgresInterval.prototype.toPostgres=function(){var filtered=properties.filter(this.hasOwnProperty,this);return this.milliseconds&&filtered.indexOf(
"seconds")<0&&filtered.push("seconds"),filtered.length===0?"0":filtered.map(function(property){var value=this[property]||0;return property==="seconds"&&this.milliseconds&&(value=(value+this.milliseconds/
1e3).toFixed(6).replace(/\.?0+$/,"")),value+" "+property},this).join(" ")};var propertiesISOEquivalent={years:"Y",months:"M",days:"D",hours:"H",minutes:"M",seconds:"S"},dateProperties=["years","months",
"days"],timeProperties=["hours","minutes","seconds"];PostgresInterval.prototype.toISOString=PostgresInterval.prototype.toISO=function(){var datePart=dateProperties.map(buildProperty,this).join(""),timePart=timeProperties.
map(buildProperty,this).join("");return"P"+datePart+"T"+timePart;function buildProperty(property){var value=this[property]||0;return property==="seconds"&&this.milliseconds&&(value=(value+this.milliseconds/
1e3).toFixed(6).replace(/0+$/,"")),value+propertiesISOEquivalent[property]}};var NUMBER="([+-]?\\d+)",YEAR=NUMBER+"\\s+years?",MONTH=NUMBER+"\\s+mons?",DAY=NUMBER+"\\s+days?",TIME="([+-])?([\\d]*):(\\d\\\
d):(\\d\\d)\\.?(\\d{1,6})?",INTERVAL=new RegExp([YEAR,MONTH,DAY,TIME].map(function(regexString){return"("+regexString+")?"}).join("\\s*")),positions={years:2,months:4,days:6,hours:9,minutes:10,seconds:11,
milliseconds:12},negatives=["hours","minutes","seconds","milliseconds"];function parseMilliseconds(fraction){var microseconds=fraction+"000000".slice(fraction.length);return parseInt(microseconds,10)/
1e3}function parse2(interval){if(!interval)return{};var matches=INTERVAL.exec(interval),isNegative=matches[8]==="-";return Object.keys(positions).reduce(function(parsed,property){var position=positions[property],
value=matches[position];return!value||(value=property==="milliseconds"?parseMilliseconds(value):parseInt(value,10),!value)||(isNegative&&~negatives.indexOf(property)&&(value*=-1),parsed[property]=value),
parsed},{})}}}),require_postgres_bytea=(0,import_runtime2.__commonJS)({"node_modules/postgres-bytea/index.js"(exports2,module2){"use strict";var bufferFrom=Buffer.from||Buffer;module2.exports=function(input){
if(/^\\x/.test(input))return bufferFrom(input.substr(2),"hex");for(var output="",i=0;i<input.length;)if(input[i]!=="\\")output+=input[i],++i;else if(/[0-7]{3}/.test(input.substr(i+1,3)))output+=String.
fromCharCode(parseInt(input.substr(i+1,3),8)),i+=4;else{for(var backslashes=1;i+backslashes<input.length&&input[i+backslashes]==="\\";)backslashes++;for(var k=0;k<Math.floor(backslashes/2);++k)output+=
"\\";i+=Math.floor(backslashes/2)*2}return bufferFrom(output,"binary")}}}),require_textParsers=(0,import_runtime2.__commonJS)({"node_modules/pg-types/lib/textParsers.js"(exports2,module2){var array=require_postgres_array(),
arrayParser=require_arrayParser(),parseDate=require_postgres_date(),parseInterval=require_postgres_interval(),parseByteA=require_postgres_bytea();function allowNull(fn){return function(value){return value===
null?value:fn(value)}}function parseBool(value){return value===null?value:value==="TRUE"||value==="t"||value==="true"||value==="y"||value==="yes"||value==="on"||value==="1"}function parseBoolArray(value){
return value?array.parse(value,parseBool):null}function parseBaseTenInt(string2){return parseInt(string2,10)}function parseIntegerArray(value){return value?array.parse(value,allowNull(parseBaseTenInt)):
null}function parseBigIntegerArray(value){return value?array.parse(value,allowNull(function(entry){return parseBigInteger(entry).trim()})):null}var parsePointArray=function(value){if(!value)return null;
var p=arrayParser.create(value,function(entry){return entry!==null&&(entry=parsePoint(entry)),entry});return p.parse()},parseFloatArray=function(value){if(!value)return null;var p=arrayParser.create(value,
function(entry){return entry!==null&&(entry=parseFloat(entry)),entry});return p.parse()},parseStringArray=function(value){if(!value)return null;var p=arrayParser.create(value);return p.parse()},parseDateArray=function(value){
if(!value)return null;var p=arrayParser.create(value,function(entry){return entry!==null&&(entry=parseDate(entry)),entry});return p.parse()},parseIntervalArray=function(value){if(!value)return null;var p=arrayParser.
create(value,function(entry){return entry!==null&&(entry=parseInterval(entry)),entry});return p.parse()},parseByteAArray=function(value){return value?array.parse(value,allowNull(parseByteA)):null},parseInteger=function(value){
return parseInt(value,10)},parseBigInteger=function(value){var valStr=String(value);return/^\d+$/.test(valStr)?valStr:value},parseJsonArray=function(value){return value?array.parse(value,allowNull(JSON.
parse)):null},parsePoint=function(value){return value[0]!=="("?null:(value=value.substring(1,value.length-1).split(","),{x:parseFloat(value[0]),y:parseFloat(value[1])})},parseCircle=function(value){if(value[0]!==
"<"&&value[1]!=="(")return null;for(var point="(",radius="",pointParsed=!1,i=2;i<value.length-1;i++){if(pointParsed||(point+=value[i]),value[i]===")"){pointParsed=!0;continue}else if(!pointParsed)continue;
value[i]!==","&&(radius+=value[i])}var result=parsePoint(point);return result.radius=parseFloat(radius),result},init2=function(register2){register2(20,parseBigInteger),register2(21,parseInteger),register2(
23,parseInteger),register2(26,parseInteger),register2(700,parseFloat),register2(701,parseFloat),register2(16,parseBool),register2(1082,parseDate),register2(1114,parseDate),register2(1184,parseDate),register2(
600,parsePoint),register2(651,parseStringArray),register2(718,parseCircle),register2(1e3,parseBoolArray),register2(1001,parseByteAArray),register2(1005,parseIntegerArray),register2(1007,parseIntegerArray),
register2(1028,parseIntegerArray),register2(1016,parseBigIntegerArray),register2(1017,parsePointArray),register2(1021,parseFloatArray),register2(1022,parseFloatArray),register2(1231,parseFloatArray),register2(
1014,parseStringArray),register2(1015,parseStringArray),register2(1008,parseStringArray),register2(1009,parseStringArray),register2(1040,parseStringArray),register2(1041,parseStringArray),register2(1115,
parseDateArray),register2(1182,parseDateArray),register2(1185,parseDateArray),register2(1186,parseInterval),register2(1187,parseIntervalArray),register2(17,parseByteA),register2(114,JSON.parse.bind(JSON)),
register2(3802,JSON.parse.bind(JSON)),register2(199,parseJsonArray),register2(3807,parseJsonArray),register2(3907,parseStringArray),register2(2951,parseStringArray),register2(791,parseStringArray),register2(
1183,parseStringArray),register2(1270,parseStringArray)};module2.exports={init:init2}}}),require_pg_int8=(0,import_runtime2.__commonJS)({"node_modules/pg-int8/index.js"(exports2,module2){"use strict";
var BASE=1e6;function readInt8(buffer){var high=buffer.readInt32BE(0),low=buffer.readUInt32BE(4),sign="";high<0&&(high=~high+(low===0),low=~low+1>>>0,sign="-");var result="",carry,t,digits,pad,l,i;{if(carry=
high%BASE,high=high/BASE>>>0,t=4294967296*carry+low,low=t/BASE>>>0,digits=""+(t-BASE*low),low===0&&high===0)return sign+digits+result;for(pad="",l=6-digits.length,i=0;i<l;i++)pad+="0";result=pad+digits+
result}{if(carry=high%BASE,high=high/BASE>>>0,t=4294967296*carry+low,low=t/BASE>>>0,digits=""+(t-BASE*low),low===0&&high===0)return sign+digits+result;for(pad="",l=6-digits.length,i=0;i<l;i++)pad+="0";
result=pad+digits+result}{if(carry=high%BASE,high=high/BASE>>>0,t=4294967296*carry+low,low=t/BASE>>>0,digits=""+(t-BASE*low),low===0&&high===0)return sign+digits+result;for(pad="",l=6-digits.length,i=
0;i<l;i++)pad+="0";result=pad+digits+result}return carry=high%BASE,t=4294967296*carry+low,digits=""+t%BASE,sign+digits+result}module2.exports=readInt8}}),require_binaryParsers=(0,import_runtime2.__commonJS)(
{"node_modules/pg-types/lib/binaryParsers.js"(exports2,module2){var parseInt64=require_pg_int8(),parseBits=function(data,bits,offset,invert,callback){offset=offset||0,invert=invert||!1,callback=callback||
function(lastValue,newValue,bits2){return lastValue*Math.pow(2,bits2)+newValue};var offsetBytes=offset>>3,inv=function(value){return invert?~value&255:value},mask=255,firstBits=8-offset%8;bits<firstBits&&
(mask=255<<8-bits&255,firstBits=bits),offset&&(mask=mask>>offset%8);var result=0;offset%8+bits>=8&&(result=callback(0,inv(data[offsetBytes])&mask,firstBits));for(var bytes=bits+offset>>3,i=offsetBytes+
1;i<bytes;i++)result=callback(result,inv(data[i]),8);var lastBits=(bits+offset)%8;return lastBits>0&&(result=callback(result,inv(data[bytes])>>8-lastBits,lastBits)),result},parseFloatFromBits=function(data,precisionBits,exponentBits){
var bias=Math.pow(2,exponentBits-1)-1,sign=parseBits(data,1),exponent=parseBits(data,exponentBits,1);if(exponent===0)return 0;var precisionBitsCounter=1,parsePrecisionBits=function(lastValue,newValue,bits){
lastValue===0&&(lastValue=1);for(var i=1;i<=bits;i++)precisionBitsCounter/=2,(newValue&1<<bits-i)>0&&(lastValue+=precisionBitsCounter);return lastValue},mantissa=parseBits(data,precisionBits,exponentBits+
1,!1,parsePrecisionBits);return exponent==Math.pow(2,exponentBits+1)-1?mantissa===0?sign===0?1/0:-1/0:NaN:(sign===0?1:-1)*Math.pow(2,exponent-bias)*mantissa},parseInt16=function(value){return parseBits(
value,1)==1?-1*(parseBits(value,15,1,!0)+1):parseBits(value,15,1)},parseInt32=function(value){return parseBits(value,1)==1?-1*(parseBits(value,31,1,!0)+1):parseBits(value,31,1)},parseFloat32=function(value){
return parseFloatFromBits(value,23,8)},parseFloat64=function(value){return parseFloatFromBits(value,52,11)},parseNumeric=function(value){var sign=parseBits(value,16,32);if(sign==49152)return NaN;for(var weight=Math.
pow(1e4,parseBits(value,16,16)),result=0,digits=[],ndigits=parseBits(value,16),i=0;i<ndigits;i++)result+=parseBits(value,16,64+16*i)*weight,weight/=1e4;var scale=Math.pow(10,parseBits(value,16,48));return(sign===
0?1:-1)*Math.round(result*scale)/scale},parseDate=function(isUTC,value){var sign=parseBits(value,1),rawValue=parseBits(value,63,1),result=new Date((sign===0?1:-1)*rawValue/1e3+9466848e5);return isUTC||
result.setTime(result.getTime()+result.getTimezoneOffset()*6e4),result.usec=rawValue%1e3,result.getMicroSeconds=function(){return this.usec},result.setMicroSeconds=function(value2){this.usec=value2},result.
getUTCMicroSeconds=function(){return this.usec},result},parseArray=function(value){for(var dim=parseBits(value,32),flags=parseBits(value,32,32),elementType=parseBits(value,32,64),offset=96,dims=[],i=0;i<
dim;i++)dims[i]=parseBits(value,32,offset),offset+=32,offset+=32;var parseElement=function(elementType2){var length=parseBits(value,32,offset);if(offset+=32,length==4294967295)return null;var result;if(elementType2==
23||elementType2==20)return result=parseBits(value,length*8,offset),offset+=length*8,result;if(elementType2==25)return result=value.toString(this.encoding,offset>>3,(offset+=length<<3)>>3),result;console.
log("ERROR: ElementType not implemented: "+elementType2)},parse2=function(dimension,elementType2){var array=[],i2;if(dimension.length>1){var count=dimension.shift();for(i2=0;i2<count;i2++)array[i2]=parse2(
dimension,elementType2);dimension.unshift(count)}else for(i2=0;i2<dimension[0];i2++)array[i2]=parseElement(elementType2);return array};return parse2(dims,elementType)},parseText=function(value){return value.
toString("utf8")},parseBool=function(value){return value===null?null:parseBits(value,8)>0},init2=function(register2){register2(20,parseInt64),register2(21,parseInt16),register2(23,parseInt32),register2(
26,parseInt32),register2(1700,parseNumeric),register2(700,parseFloat32),register2(701,parseFloat64),register2(16,parseBool),register2(1114,parseDate.bind(null,!1)),register2(1184,parseDate.bind(null,!0)),
register2(1e3,parseArray),register2(1007,parseArray),register2(1016,parseArray),register2(1008,parseArray),register2(1009,parseArray),register2(25,parseText)};module2.exports={init:init2}}}),require_builtins=(0,import_runtime2.__commonJS)(
{"node_modules/pg-types/lib/builtins.js"(exports2,module2){module2.exports={BOOL:16,BYTEA:17,CHAR:18,INT8:20,INT2:21,INT4:23,REGPROC:24,TEXT:25,OID:26,TID:27,XID:28,CID:29,JSON:114,XML:142,PG_NODE_TREE:194,
SMGR:210,PATH:602,POLYGON:604,CIDR:650,FLOAT4:700,FLOAT8:701,ABSTIME:702,RELTIME:703,TINTERVAL:704,CIRCLE:718,MACADDR8:774,MONEY:790,MACADDR:829,INET:869,ACLITEM:1033,BPCHAR:1042,VARCHAR:1043,DATE:1082,
TIME:1083,TIMESTAMP:1114,TIMESTAMPTZ:1184,INTERVAL:1186,TIMETZ:1266,BIT:1560,VARBIT:1562,NUMERIC:1700,REFCURSOR:1790,REGPROCEDURE:2202,REGOPER:2203,REGOPERATOR:2204,REGCLASS:2205,REGTYPE:2206,UUID:2950,
TXID_SNAPSHOT:2970,PG_LSN:3220,PG_NDISTINCT:3361,PG_DEPENDENCIES:3402,TSVECTOR:3614,TSQUERY:3615,GTSVECTOR:3642,REGCONFIG:3734,REGDICTIONARY:3769,JSONB:3802,REGNAMESPACE:4089,REGROLE:4096}}}),require_pg_types=(0,import_runtime2.__commonJS)(
{"node_modules/pg-types/index.js"(exports2){var textParsers=require_textParsers(),binaryParsers=require_binaryParsers(),arrayParser=require_arrayParser(),builtinTypes=require_builtins();exports2.getTypeParser=
getTypeParser,exports2.setTypeParser=setTypeParser,exports2.arrayParser=arrayParser,exports2.builtins=builtinTypes;var typeParsers={text:{},binary:{}};function noParse(val){return String(val)}function getTypeParser(oid,format3){
return format3=format3||"text",typeParsers[format3]&&typeParsers[format3][oid]||noParse}function setTypeParser(oid,format3,parseFn){typeof format3=="function"&&(parseFn=format3,format3="text"),typeParsers[format3][oid]=
parseFn}textParsers.init(function(oid,converter){typeParsers.text[oid]=converter}),binaryParsers.init(function(oid,converter){typeParsers.binary[oid]=converter})}}),require_defaults=(0,import_runtime2.__commonJS)(
{"node_modules/pg/lib/defaults.js"(exports2,module2){"use strict";var user2;try{user2=process.platform==="win32"?process.env.USERNAME:process.env.USER}catch{}module2.exports={host:"localhost",user:user2,
database:void 0,password:null,connectionString:void 0,port:5432,rows:0,binary:!1,max:10,idleTimeoutMillis:3e4,client_encoding:"",ssl:!1,sslnegotiation:void 0,application_name:void 0,fallback_application_name:void 0,
options:void 0,parseInputDatesAsUTC:!1,statement_timeout:!1,lock_timeout:!1,idle_in_transaction_session_timeout:!1,query_timeout:!1,connect_timeout:0,keepalives:1,keepalives_idle:0};var pgTypes=require_pg_types(),
parseBigInteger=pgTypes.getTypeParser(20,"text"),parseBigIntegerArray=pgTypes.getTypeParser(1016,"text");module2.exports.__defineSetter__("parseInt8",function(val){pgTypes.setTypeParser(20,"text",val?
pgTypes.getTypeParser(23,"text"):parseBigInteger),pgTypes.setTypeParser(1016,"text",val?pgTypes.getTypeParser(1007,"text"):parseBigIntegerArray)})}}),require_utils2=(0,import_runtime2.__commonJS)({"no\
de_modules/pg/lib/utils.js"(exports2,module2){"use strict";var defaults2=require_defaults(),nodeUtils=(0,import_runtime2.__require)("util"),{isDate}=(0,import_runtime2.__require)("util/types"),invalidDateDeprecationNotice=nodeUtils.
deprecate(()=>{},"Sending an invalid date to Postgres is deprecated and will throw an error in the next major version of pg. Ensure any Date object passed as a query parameter is valid.","PG_INVALID_D\
ATE");function escapeElement(elementRepresentation){return'"'+elementRepresentation.replace(/\\/g,"\\\\").replace(/"/g,'\\"')+'"'}function arrayString(val){let result="{";for(let i=0;i<val.length;i++){
i>0&&(result+=",");let item=val[i];item==null?result+="NULL":Array.isArray(item)?result+=arrayString(item):ArrayBuffer.isView(item)?(item instanceof Buffer||(item=Buffer.from(item.buffer,item.byteOffset,
item.byteLength)),result+="\\\\x"+item.toString("hex")):result+=escapeElement(prepareValue(item))}return result+="}",result}var prepareValue=function(val,seen){return val==null?null:typeof val=="objec\
t"?val instanceof Buffer?val:ArrayBuffer.isView(val)?Buffer.from(val.buffer,val.byteOffset,val.byteLength):isDate(val)?(isNaN(val.getTime())&&invalidDateDeprecationNotice(),defaults2.parseInputDatesAsUTC?
dateToStringUTC(val):dateToString(val)):Array.isArray(val)?arrayString(val):prepareObject(val,seen):val.toString()};function prepareObject(val,seen){if(val&&typeof val.toPostgres=="function"){if(seen=
seen||[],seen.indexOf(val)!==-1)throw new Error('circular reference detected while preparing "'+val+'" for query');return seen.push(val),prepareValue(val.toPostgres(prepareValue),seen)}return JSON.stringify(
val)}function dateToString(date){let offset=-date.getTimezoneOffset(),year=date.getFullYear();const isBCYear=year<1;isBCYear&&(year=Math.abs(year)+1);let ret=String(year).padStart(4,"0")+"-"+String(date.
getMonth()+1).padStart(2,"0")+"-"+String(date.getDate()).padStart(2,"0")+"T"+String(date.getHours()).padStart(2,"0")+":"+String(date.getMinutes()).padStart(2,"0")+":"+String(date.getSeconds()).padStart(
2,"0")+"."+String(date.getMilliseconds()).padStart(3,"0");return offset<0?(ret+="-",offset*=-1):ret+="+",ret+=String(Math.floor(offset/60)).padStart(2,"0")+":"+String(offset%60).padStart(2,"0"),isBCYear&&
(ret+=" BC"),ret}function dateToStringUTC(date){let year=date.getUTCFullYear();const isBCYear=year<1;isBCYear&&(year=Math.abs(year)+1);let ret=String(year).padStart(4,"0")+"-"+String(date.getUTCMonth()+
1).padStart(2,"0")+"-"+String(date.getUTCDate()).padStart(2,"0")+"T"+String(date.getUTCHours()).padStart(2,"0")+":"+String(date.getUTCMinutes()).padStart(2,"0")+":"+String(date.getUTCSeconds()).padStart(
2,"0")+"."+String(date.getUTCMilliseconds()).padStart(3,"0");return ret+="+00:00",isBCYear&&(ret+=" BC"),ret}function normalizeQueryConfig(config2,values,callback){return config2=typeof config2=="stri\
ng"?{text:config2}:cloneQueryConfig(config2),values&&(typeof values=="function"?config2.callback=values:config2.values=values),callback&&(config2.callback=callback),config2}function cloneQueryConfig(config2){
return config2==null?config2:Object.defineProperties(Object.create(Object.getPrototypeOf(config2)),Object.getOwnPropertyDescriptors(config2))}var escapeIdentifier2=function(str){return'"'+str.replace(
/"/g,'""')+'"'},escapeLiteral2=function(str){let hasBackslash=!1,escaped="'";if(str==null||typeof str!="string")return"''";for(let i=0;i<str.length;i++){const c=str[i];c==="'"?escaped+=c+c:c==="\\"?(escaped+=
c+c,hasBackslash=!0):escaped+=c}return escaped+="'",hasBackslash===!0&&(escaped=" E"+escaped),escaped};module2.exports={prepareValue:function(value){return prepareValue(value)},normalizeQueryConfig,escapeIdentifier:escapeIdentifier2,
escapeLiteral:escapeLiteral2}}}),require_utils3=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/crypto/utils.js"(exports2,module2){var nodeCrypto=(0,import_runtime2.__require)("crypto");module2.exports=
{postgresMd5PasswordHash,randomBytes,deriveKey,sha256,hashByName,hmacSha256,md5};var webCrypto=nodeCrypto.webcrypto||globalThis.crypto,subtleCrypto=webCrypto.subtle,textEncoder=new TextEncoder;function randomBytes(length){
return webCrypto.getRandomValues(Buffer.alloc(length))}async function md5(string2){try{return nodeCrypto.createHash("md5").update(string2,"utf-8").digest("hex")}catch{const data=typeof string2=="strin\
g"?textEncoder.encode(string2):string2,hash=await subtleCrypto.digest("MD5",data);return Array.from(new Uint8Array(hash)).map(b=>b.toString(16).padStart(2,"0")).join("")}}async function postgresMd5PasswordHash(user2,password,salt){
const inner=await md5(password+user2);return"md5"+await md5(Buffer.concat([Buffer.from(inner),salt]))}async function sha256(text){return await subtleCrypto.digest("SHA-256",text)}async function hashByName(hashName,text){
return await subtleCrypto.digest(hashName,text)}async function hmacSha256(keyBuffer,msg){const key=await subtleCrypto.importKey("raw",keyBuffer,{name:"HMAC",hash:"SHA-256"},!1,["sign"]);return await subtleCrypto.
sign("HMAC",key,textEncoder.encode(msg))}async function deriveKey(password,salt,iterations){const key=await subtleCrypto.importKey("raw",textEncoder.encode(password),"PBKDF2",!1,["deriveBits"]),params={
name:"PBKDF2",hash:"SHA-256",salt,iterations};return await subtleCrypto.deriveBits(params,key,256,["deriveBits"])}}}),require_cert_signatures=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/crypt\
o/cert-signatures.js"(exports2,module2){function x509Error(msg,cert){return new Error("SASL channel binding: "+msg+" when parsing public certificate "+cert.toString("base64"))}function readASN1Length(data,index){
let length=data[index++];if(length<128)return{length,index};const lengthBytes=length&127;if(lengthBytes>4)throw x509Error("bad length",data);length=0;for(let i=0;i<lengthBytes;i++)length=length<<8|data[index++];
return{length,index}}function readASN1OID(data,index){if(data[index++]!==6)throw x509Error("non-OID data",data);const{length:OIDLength,index:indexAfterOIDLength}=readASN1Length(data,index);index=indexAfterOIDLength;
const lastIndex=index+OIDLength,byte1=data[index++];let oid=(byte1/40>>0)+"."+byte1%40;for(;index<lastIndex;){let value=0;for(;index<lastIndex;){const nextByte=data[index++];if(value=value<<7|nextByte&
127,nextByte<128)break}oid+="."+value}return{oid,index}}function expectASN1Seq(data,index){if(data[index++]!==48)throw x509Error("non-sequence data",data);return readASN1Length(data,index)}function signatureAlgorithmHashFromCertificate(data,index){
index===void 0&&(index=0),index=expectASN1Seq(data,index).index;const{length:certInfoLength,index:indexAfterCertInfoLength}=expectASN1Seq(data,index);index=indexAfterCertInfoLength+certInfoLength,index=
expectASN1Seq(data,index).index;const{oid,index:indexAfterOID}=readASN1OID(data,index);switch(oid){case"1.2.840.113549.1.1.4":return"MD5";case"1.2.840.113549.1.1.5":return"SHA-1";case"1.2.840.113549.1\
.1.11":return"SHA-256";case"1.2.840.113549.1.1.12":return"SHA-384";case"1.2.840.113549.1.1.13":return"SHA-512";case"1.2.840.113549.1.1.14":return"SHA-224";case"1.2.840.113549.1.1.15":return"SHA512-224";case"\
1.2.840.113549.1.1.16":return"SHA512-256";case"1.2.840.10045.4.1":return"SHA-1";case"1.2.840.10045.4.3.1":return"SHA-224";case"1.2.840.10045.4.3.2":return"SHA-256";case"1.2.840.10045.4.3.3":return"SHA\
-384";case"1.2.840.10045.4.3.4":return"SHA-512";case"1.2.840.113549.1.1.10":{if(index=indexAfterOID,index=expectASN1Seq(data,index).index,data[index++]!==160)throw x509Error("non-tag data",data);index=
readASN1Length(data,index).index,index=expectASN1Seq(data,index).index;const{oid:hashOID}=readASN1OID(data,index);switch(hashOID){case"1.2.840.113549.2.5":return"MD5";case"1.3.14.3.2.26":return"SHA-1";case"\
2.16.840.1.101.3.4.2.1":return"SHA-256";case"2.16.840.1.101.3.4.2.2":return"SHA-384";case"2.16.840.1.101.3.4.2.3":return"SHA-512"}throw x509Error("unknown hash OID "+hashOID,data)}case"1.3.101.110":case"\
1.3.101.112":return"SHA-512";case"1.3.101.111":case"1.3.101.113":throw x509Error("Ed448 certificate channel binding is not currently supported by Postgres")}throw x509Error("unknown OID "+oid,data)}module2.
exports={signatureAlgorithmHashFromCertificate}}}),require_sasl=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/crypto/sasl.js"(exports2,module2){"use strict";var crypto=require_utils3(),{signatureAlgorithmHashFromCertificate}=require_cert_signatures();
function saslprep(password){const nonAsciiSpace=/[\u00A0\u1680\u2000-\u200B\u202F\u205F\u3000]/g,mappedToNothing=/[\u00AD\u034F\u1806\u180B\u180C\u180D\u200C\u200D\u2060\uFE00-\uFE0F\uFEFF]/g;return password.
replace(nonAsciiSpace," ").replace(mappedToNothing,"").normalize("NFKC")}var DEFAULT_MAX_SCRAM_ITERATIONS=1e5;function startSession(mechanisms,stream,scramMaxIterations=DEFAULT_MAX_SCRAM_ITERATIONS){const candidates=[
"SCRAM-SHA-256"];stream&&candidates.unshift("SCRAM-SHA-256-PLUS");const mechanism=candidates.find(candidate=>mechanisms.includes(candidate));if(!mechanism)throw new Error("SASL: Only mechanism(s) "+candidates.
join(" and ")+" are supported");if(mechanism==="SCRAM-SHA-256-PLUS"&&typeof stream.getPeerCertificate!="function")throw new Error("SASL: Mechanism SCRAM-SHA-256-PLUS requires a certificate");const clientNonce=crypto.
randomBytes(18).toString("base64");return{mechanism,clientNonce,response:(mechanism==="SCRAM-SHA-256-PLUS"?"p=tls-server-end-point":stream?"y":"n")+",,n=*,r="+clientNonce,message:"SASLInitialResponse",
scramMaxIterations}}async function continueSession(session,password,serverData,stream){if(session.message!=="SASLInitialResponse")throw new Error("SASL: Last message was not SASLInitialResponse");if(typeof password!=
"string")throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string");if(password==="")throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a non-empty s\
tring");if(typeof serverData!="string")throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: serverData must be a string");const sv=parseServerFirstMessage(serverData);if(sv.nonce.startsWith(session.clientNonce)){
if(sv.nonce.length===session.clientNonce.length)throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: server nonce is too short")}else throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: server nonce does\
 not start with client nonce");const scramMaxIterations=typeof session.scramMaxIterations=="number"?session.scramMaxIterations:DEFAULT_MAX_SCRAM_ITERATIONS;if(scramMaxIterations!==0&&sv.iteration>scramMaxIterations)
throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: iteration count "+sv.iteration+" exceeds scramMaxIterations of "+scramMaxIterations);const clientFirstMessageBare="n=*,r="+session.clientNonce,serverFirstMessage="\
r="+sv.nonce+",s="+sv.salt+",i="+sv.iteration;let channelBinding=stream?"eSws":"biws";if(session.mechanism==="SCRAM-SHA-256-PLUS"){const peerCert=stream.getPeerCertificate().raw;let hashName=signatureAlgorithmHashFromCertificate(
peerCert);(hashName==="MD5"||hashName==="SHA-1")&&(hashName="SHA-256");const certHash=await crypto.hashByName(hashName,peerCert);channelBinding=Buffer.concat([Buffer.from("p=tls-server-end-point,,"),Buffer.
from(certHash)]).toString("base64")}const clientFinalMessageWithoutProof="c="+channelBinding+",r="+sv.nonce,authMessage=clientFirstMessageBare+","+serverFirstMessage+","+clientFinalMessageWithoutProof,
saltBytes=Buffer.from(sv.salt,"base64"),saltedPassword=await crypto.deriveKey(saslprep(password),saltBytes,sv.iteration),clientKey=await crypto.hmacSha256(saltedPassword,"Client Key"),storedKey=await crypto.
sha256(clientKey),clientSignature=await crypto.hmacSha256(storedKey,authMessage),clientProof=xorBuffers(Buffer.from(clientKey),Buffer.from(clientSignature)).toString("base64"),serverKey=await crypto.hmacSha256(
saltedPassword,"Server Key"),serverSignatureBytes=await crypto.hmacSha256(serverKey,authMessage);session.message="SASLResponse",session.serverSignature=Buffer.from(serverSignatureBytes).toString("base\
64"),session.response=clientFinalMessageWithoutProof+",p="+clientProof}function finalizeSession(session,serverData){if(session.message!=="SASLResponse")throw new Error("SASL: Last message was not SASL\
Response");if(typeof serverData!="string")throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: serverData must be a string");const{serverSignature}=parseServerFinalMessage(serverData);if(serverSignature!==
session.serverSignature)throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature does not match")}function isPrintableChars(text){if(typeof text!="string")throw new TypeError("SASL: text mu\
st be a string");return text.split("").map((_,i)=>text.charCodeAt(i)).every(c=>c>=33&&c<=43||c>=45&&c<=126)}function isBase642(text){return/^(?:[a-zA-Z0-9+/]{4})*(?:[a-zA-Z0-9+/]{2}==|[a-zA-Z0-9+/]{3}=)?$/.
test(text)}function parseAttributePairs(text){if(typeof text!="string")throw new TypeError("SASL: attribute pairs text must be a string");return new Map(text.split(",").map(attrValue=>{if(!/^.=/.test(
attrValue))throw new Error("SASL: Invalid attribute pair entry");const name=attrValue[0],value=attrValue.substring(2);return[name,value]}))}function parseServerFirstMessage(data){const attrPairs=parseAttributePairs(
data),nonce=attrPairs.get("r");if(nonce){if(!isPrintableChars(nonce))throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: nonce must only contain printable characters")}else throw new Error("SASL: SCRAM\
-SERVER-FIRST-MESSAGE: nonce missing");const salt=attrPairs.get("s");if(salt){if(!isBase642(salt))throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: salt must be base64")}else throw new Error("SASL: S\
CRAM-SERVER-FIRST-MESSAGE: salt missing");const iterationText=attrPairs.get("i");if(iterationText){if(!/^[1-9][0-9]*$/.test(iterationText))throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: invalid it\
eration count")}else throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: iteration missing");const iteration=parseInt(iterationText,10);return{nonce,salt,iteration}}function parseServerFinalMessage(serverData){
const attrPairs=parseAttributePairs(serverData),error=attrPairs.get("e"),serverSignature=attrPairs.get("v");if(error)throw new Error(`SASL: SCRAM-SERVER-FINAL-MESSAGE: server returned error: "${error}\
"`);if(serverSignature){if(!isBase642(serverSignature))throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature must be base64")}else throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: serv\
er signature is missing");return{serverSignature}}function xorBuffers(a,b){if(!Buffer.isBuffer(a))throw new TypeError("first argument must be a Buffer");if(!Buffer.isBuffer(b))throw new TypeError("sec\
ond argument must be a Buffer");if(a.length!==b.length)throw new Error("Buffer lengths must match");if(a.length===0)throw new Error("Buffers cannot be empty");return Buffer.from(a.map((_,i)=>a[i]^b[i]))}
module2.exports={startSession,continueSession,finalizeSession,DEFAULT_MAX_SCRAM_ITERATIONS}}}),require_type_overrides=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/type-overrides.js"(exports2,module2){
"use strict";var types2=require_pg_types();function TypeOverrides2(userTypes){this._types=userTypes||types2,this.text={},this.binary={}}TypeOverrides2.prototype.getOverrides=function(format3){switch(format3){case"\
text":return this.text;case"binary":return this.binary;default:return{}}},TypeOverrides2.prototype.setTypeParser=function(oid,format3,parseFn){typeof format3=="function"&&(parseFn=format3,format3="tex\
t"),this.getOverrides(format3)[oid]=parseFn},TypeOverrides2.prototype.getTypeParser=function(oid,format3){return format3=format3||"text",this.getOverrides(format3)[oid]||this._types.getTypeParser(oid,
format3)},module2.exports=TypeOverrides2}}),require_pg_connection_string=(0,import_runtime2.__commonJS)({"node_modules/pg-connection-string/index.js"(exports2,module2){"use strict";function parse2(str,options={}){
if(str.charAt(0)==="/"){const config3=str.split(" ");return{host:config3[0],database:config3[1]}}const config2=Object.create(null);let result,dummyHost=!1;/ |%[^a-f0-9]|%[a-f0-9][^a-f0-9]/i.test(str)&&
(str=encodeURI(str).replace(/%25(\d\d)/g,"%$1"));try{try{result=new URL(str,"postgres://base")}catch{result=new URL(str.replace("@/","@___DUMMY___/"),"postgres://base"),dummyHost=!0}}catch(err){throw err.
input&&(err.input="*****REDACTED*****"),err}for(const entry of result.searchParams.entries())config2[entry[0]]=entry[1];if(config2.user=config2.user||decodeURIComponent(result.username),config2.password=
config2.password||decodeURIComponent(result.password),result.protocol=="socket:")return config2.host=decodeURI(result.pathname),config2.database=result.searchParams.get("db"),config2.client_encoding=result.
searchParams.get("encoding"),config2;const hostname=(dummyHost?"":result.hostname).replace(/^\[(.+)\]$/,"$1");config2.host?hostname&&/^%2f/i.test(hostname)&&(result.pathname=hostname+result.pathname):
config2.host=decodeURIComponent(hostname),config2.port||(config2.port=result.port);const pathname=result.pathname.slice(1)||null;config2.database=pathname?decodeURI(pathname):null,(config2.ssl==="true"||
config2.ssl==="1")&&(config2.ssl=!0),config2.ssl==="0"&&(config2.ssl=!1),(config2.sslcert||config2.sslkey||config2.sslrootcert||config2.sslmode)&&(config2.ssl={}),config2.sslnegotiation==="direct"&&config2.
ssl===void 0&&(config2.ssl=!0);const fs9=config2.sslcert||config2.sslkey||config2.sslrootcert?(0,import_runtime2.__require)("fs"):null;if(config2.sslcert&&(config2.ssl.cert=fs9.readFileSync(config2.sslcert).
toString()),config2.sslkey&&(config2.ssl.key=fs9.readFileSync(config2.sslkey).toString()),config2.sslrootcert&&(config2.ssl.ca=fs9.readFileSync(config2.sslrootcert).toString()),options.useLibpqCompat&&
config2.uselibpqcompat)throw new Error("Both useLibpqCompat and uselibpqcompat are set. Please use only one of them.");if(config2.uselibpqcompat==="true"||options.useLibpqCompat)switch(config2.sslmode){case"\
disable":{config2.ssl=!1;break}case"prefer":{config2.ssl.rejectUnauthorized=!1;break}case"require":{config2.sslrootcert?config2.ssl.checkServerIdentity=function(){}:config2.ssl.rejectUnauthorized=!1;break}case"\
verify-ca":{if(!config2.ssl.ca)throw new Error("SECURITY WARNING: Using sslmode=verify-ca requires specifying a CA with sslrootcert. If a public CA is used, verify-ca allows connections to a server th\
at somebody else may have registered with the CA, making you vulnerable to Man-in-the-Middle attacks. Either specify a custom CA certificate with sslrootcert parameter or use sslmode=verify-full for p\
roper security.");config2.ssl.checkServerIdentity=function(){};break}case"verify-full":break}else switch(config2.sslmode){case"disable":{config2.ssl=!1;break}case"prefer":case"require":case"verify-ca":case"\
verify-full":{config2.sslmode!=="verify-full"&&deprecatedSslModeWarning(config2.sslmode);break}case"no-verify":{config2.ssl.rejectUnauthorized=!1;break}}return config2}function toConnectionOptions(sslConfig){
return Object.entries(sslConfig).reduce((c,[key,value])=>(value!=null&&(c[key]=value),c),Object.create(null))}function toClientConfig(config2){return Object.entries(config2).reduce((c,[key,value])=>{if(key===
"ssl"){const sslConfig=value;typeof sslConfig=="boolean"&&(c[key]=sslConfig),typeof sslConfig=="object"&&(c[key]=toConnectionOptions(sslConfig))}else if(value!=null)if(key==="port"){if(value!==""){const v=parseInt(
value,10);if(isNaN(v))throw new Error(`Invalid ${key}: ${value}`);c[key]=v}}else c[key]=value;return c},Object.create(null))}function parseIntoClientConfig(str){return toClientConfig(parse2(str))}function deprecatedSslModeWarning(sslmode){
!deprecatedSslModeWarning.warned&&typeof process<"u"&&process.emitWarning&&(deprecatedSslModeWarning.warned=!0,process.emitWarning(`SECURITY WARNING: The SSL modes 'prefer', 'require', and 'verify-ca'\
 are treated as aliases for 'verify-full'.
In the next major version (pg-connection-string v3.0.0 and pg v9.0.0), these modes will adopt standard libpq semantics, which have weaker security guarantees.

To prepare for this change:
- If you want the current behavior, explicitly use 'sslmode=verify-full'
- If you want libpq compatibility now, use 'uselibpqcompat=true&sslmode=${sslmode}'

See https://www.postgresql.org/docs/current/libpq-ssl.html for libpq SSL mode definitions.`))}module2.exports=parse2,parse2.parse=parse2,parse2.toClientConfig=toClientConfig,parse2.parseIntoClientConfig=
parseIntoClientConfig}}),require_connection_parameters=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/connection-parameters.js"(exports2,module2){"use strict";var dns=(0,import_runtime2.__require)(
"dns"),defaults2=require_defaults(),parse2=require_pg_connection_string().parse,val=function(key,config2,envVar){return config2[key]?config2[key]:(envVar===void 0?envVar=process.env["PG"+key.toUpperCase()]:
envVar===!1||(envVar=process.env[envVar]),envVar||defaults2[key])},readSSLConfigFromEnvironment=function(){switch(process.env.PGSSLMODE){case"disable":return!1;case"prefer":case"require":case"verify-c\
a":case"verify-full":return!0;case"no-verify":return{rejectUnauthorized:!1}}return defaults2.ssl},quoteParamValue=function(value){return"'"+(""+value).replace(/\\/g,"\\\\").replace(/'/g,"\\'")+"'"},add=function(params,config2,paramName){
const value=config2[paramName];value!=null&&params.push(paramName+"="+quoteParamValue(value))},ConnectionParameters=class{constructor(config2){if(config2=typeof config2=="string"?parse2(config2):config2||
{},config2.connectionString&&(config2=Object.assign({},config2,parse2(config2.connectionString))),this.user=val("user",config2),this.database=val("database",config2),this.database===void 0&&(this.database=
this.user),this.port=parseInt(val("port",config2),10),this.host=val("host",config2),Object.defineProperty(this,"password",{configurable:!0,enumerable:!1,writable:!0,value:val("password",config2)}),this.
binary=val("binary",config2),this.options=val("options",config2),this.ssl=typeof config2.ssl>"u"?readSSLConfigFromEnvironment():config2.ssl,typeof this.ssl=="string"&&this.ssl==="true"&&(this.ssl=!0),
this.ssl==="no-verify"&&(this.ssl={rejectUnauthorized:!1}),this.ssl&&this.ssl.key&&Object.defineProperty(this.ssl,"key",{enumerable:!1}),this.sslnegotiation=val("sslnegotiation",config2,"PGSSLNEGOTIAT\
ION"),this.sslnegotiation!==void 0&&this.sslnegotiation!=="postgres"&&this.sslnegotiation!=="direct")throw new Error(`Invalid sslnegotiation value: "${this.sslnegotiation}". Valid values are "postgres\
" and "direct".`);if(this.sslnegotiation==="direct"&&!this.ssl)throw new Error("sslnegotiation=direct requires SSL to be enabled");this.client_encoding=val("client_encoding",config2),this.replication=
val("replication",config2),this.isDomainSocket=!(this.host||"").indexOf("/"),this.application_name=val("application_name",config2,"PGAPPNAME"),this.fallback_application_name=val("fallback_application_\
name",config2,!1),this.statement_timeout=val("statement_timeout",config2,!1),this.lock_timeout=val("lock_timeout",config2,!1),this.idle_in_transaction_session_timeout=val("idle_in_transaction_session_\
timeout",config2,!1),this.query_timeout=val("query_timeout",config2,!1),config2.connectionTimeoutMillis===void 0?this.connect_timeout=process.env.PGCONNECT_TIMEOUT||0:this.connect_timeout=Math.floor(config2.
connectionTimeoutMillis/1e3),config2.keepAlive===!1?this.keepalives=0:config2.keepAlive===!0&&(this.keepalives=1),typeof config2.keepAliveInitialDelayMillis=="number"&&(this.keepalives_idle=Math.floor(
config2.keepAliveInitialDelayMillis/1e3))}getLibpqConnectionString(cb){const params=[];add(params,this,"user"),add(params,this,"password"),add(params,this,"port"),add(params,this,"application_name"),add(
params,this,"fallback_application_name"),add(params,this,"connect_timeout"),add(params,this,"options");const ssl=typeof this.ssl=="object"?this.ssl:this.ssl?{sslmode:this.ssl}:{};if(add(params,ssl,"ss\
lmode"),add(params,ssl,"sslca"),add(params,ssl,"sslkey"),add(params,ssl,"sslcert"),add(params,ssl,"sslrootcert"),add(params,this,"sslnegotiation"),this.database&&params.push("dbname="+quoteParamValue(
this.database)),this.replication&&params.push("replication="+quoteParamValue(this.replication)),this.host&&params.push("host="+quoteParamValue(this.host)),this.isDomainSocket)return cb(null,params.join(
" "));this.client_encoding&&params.push("client_encoding="+quoteParamValue(this.client_encoding)),dns.lookup(this.host,function(err,address){return err?cb(err,null):(params.push("hostaddr="+quoteParamValue(
address)),cb(null,params.join(" ")))})}};module2.exports=ConnectionParameters}}),require_result=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/result.js"(exports2,module2){"use strict";var types2=require_pg_types(),
matchRegexp=/^([A-Za-z]+)(?: (\d+))?(?: (\d+))?/,Result2=class{constructor(rowMode,types3){this.command=null,this.rowCount=null,this.oid=null,this.rows=[],this.fields=[],this._parsers=void 0,this._types=
types3,this.RowCtor=null,this.rowAsArray=rowMode==="array",this.rowAsArray&&(this.parseRow=this._parseRowAsArray),this._prebuiltEmptyResultObject=null}addCommandComplete(msg){let match;msg.text?match=
matchRegexp.exec(msg.text):match=matchRegexp.exec(msg.command),match&&(this.command=match[1],match[3]?(this.oid=parseInt(match[2],10),this.rowCount=parseInt(match[3],10)):match[2]&&(this.rowCount=parseInt(
match[2],10)))}_parseRowAsArray(rowData){const row=new Array(rowData.length);for(let i=0,len=rowData.length;i<len;i++){const rawValue=rowData[i];rawValue!==null?row[i]=this._parsers[i](rawValue):row[i]=
null}return row}parseRow(rowData){const row={...this._prebuiltEmptyResultObject};for(let i=0,len=rowData.length;i<len;i++){const rawValue=rowData[i],field=this.fields[i].name;if(rawValue!==null){const v=this.
fields[i].format==="binary"?Buffer.from(rawValue):rawValue;row[field]=this._parsers[i](v)}else row[field]=null}return row}addRow(row){this.rows.push(row)}addFields(fieldDescriptions){this.fields=fieldDescriptions,
this.fields.length&&(this._parsers=new Array(fieldDescriptions.length));const row=Object.create(null);for(let i=0;i<fieldDescriptions.length;i++){const desc=fieldDescriptions[i];row[desc.name]=null,this.
_types?this._parsers[i]=this._types.getTypeParser(desc.dataTypeID,desc.format||"text"):this._parsers[i]=types2.getTypeParser(desc.dataTypeID,desc.format||"text")}this._prebuiltEmptyResultObject={...row}}};
module2.exports=Result2}}),require_query=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/query.js"(exports2,module2){"use strict";var{EventEmitter}=(0,import_runtime2.__require)("events"),Result2=require_result(),
utils=require_utils2(),Query2=class extends EventEmitter{constructor(config2,values,callback){super(),config2=utils.normalizeQueryConfig(config2,values,callback),this.text=config2.text,this.values=config2.
values,this.rows=config2.rows,this.types=config2.types,this.name=config2.name,this.queryMode=config2.queryMode,this.binary=config2.binary,this.portal=config2.portal||"",this.callback=config2.callback,
this._rowMode=config2.rowMode,process.domain&&config2.callback&&(this.callback=process.domain.bind(config2.callback)),this._result=new Result2(this._rowMode,this.types),this._results=this._result,this.
_canceledDueToError=!1}requiresPreparation(){return this.queryMode==="extended"||this.name||this.rows?!0:!this.text||!this.values?!1:this.values.length>0}_checkForMultirow(){this._result.command&&(Array.
isArray(this._results)||(this._results=[this._result]),this._result=new Result2(this._rowMode,this._result._types),this._results.push(this._result))}handleRowDescription(msg){this._checkForMultirow(),
this._result.addFields(msg.fields),this._accumulateRows=this.callback||!this.listeners("row").length}handleDataRow(msg){let row;if(!this._canceledDueToError){try{row=this._result.parseRow(msg.fields)}catch(err){
this._canceledDueToError=err;return}this.emit("row",row,this._result),this._accumulateRows&&this._result.addRow(row)}}handleCommandComplete(msg,connection){this._checkForMultirow(),this._result.addCommandComplete(
msg),this.rows&&connection.sync()}handleEmptyQuery(connection){this.rows&&connection.sync()}handleError(err,connection){if(this._canceledDueToError&&(err=this._canceledDueToError,this._canceledDueToError=
!1),this.callback)return this.callback(err);this.emit("error",err)}handleReadyForQuery(con){if(this._canceledDueToError)return this.handleError(this._canceledDueToError,con);if(this.callback)try{this.
callback(null,this._results)}catch(err){process.nextTick(()=>{throw err})}this.emit("end",this._results)}submit(connection){if(typeof this.text!="string"&&typeof this.name!="string")return new Error("\
A query must have either text or a name. Supplying neither is unsupported.");const previous=connection.parsedStatements[this.name]||connection.submittedNamedStatements[this.name];if(this.text&&previous&&
this.text!==previous)return new Error(`Prepared statements must be unique - '${this.name}' was used for a different statement`);if(this.values&&!Array.isArray(this.values))return new Error("Query valu\
es must be an array");if(this.requiresPreparation()){connection.stream.cork&&connection.stream.cork();try{this.prepare(connection)}finally{connection.stream.uncork&&connection.stream.uncork()}}else connection.
query(this.text);return null}hasBeenParsed(connection){return this.name&&(connection.parsedStatements[this.name]!==void 0||connection.submittedNamedStatements[this.name]!==void 0)}handlePortalSuspended(connection){
this._getRows(connection,this.rows)}_getRows(connection,rows){connection.execute({portal:this.portal,rows}),rows?connection.flush():connection.sync()}prepare(connection){this.hasBeenParsed(connection)||
(connection.parse({text:this.text,name:this.name,types:this.types}),this.name&&(connection.submittedNamedStatements[this.name]=this.text));try{connection.bind({portal:this.portal,statement:this.name,values:this.
values,binary:this.binary,valueMapper:utils.prepareValue})}catch(err){connection.close({type:"S",name:this.name}),connection.sync(),this.handleError(err,connection);return}connection.describe({type:"P",
name:this.portal||""}),this._getRows(connection,this.rows)}handleCopyInResponse(connection){connection.sendCopyFail("No source stream defined")}handleCopyData(msg,connection){}};module2.exports=Query2}}),
require_messages=(0,import_runtime2.__commonJS)({"node_modules/pg-protocol/dist/messages.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.NoticeMessage=exports2.
DataRowMessage=exports2.CommandCompleteMessage=exports2.ReadyForQueryMessage=exports2.NotificationResponseMessage=exports2.BackendKeyDataMessage=exports2.AuthenticationMD5Password=exports2.ParameterStatusMessage=
exports2.ParameterDescriptionMessage=exports2.RowDescriptionMessage=exports2.Field=exports2.CopyResponse=exports2.CopyDataMessage=exports2.DatabaseError=exports2.copyDone=exports2.emptyQuery=exports2.
replicationStart=exports2.portalSuspended=exports2.noData=exports2.closeComplete=exports2.bindComplete=exports2.parseComplete=void 0,exports2.parseComplete={name:"parseComplete",length:5},exports2.bindComplete=
{name:"bindComplete",length:5},exports2.closeComplete={name:"closeComplete",length:5},exports2.noData={name:"noData",length:5},exports2.portalSuspended={name:"portalSuspended",length:5},exports2.replicationStart=
{name:"replicationStart",length:4},exports2.emptyQuery={name:"emptyQuery",length:4},exports2.copyDone={name:"copyDone",length:4};var DatabaseError2=class extends Error{constructor(message,length,name){
super(message),this.length=length,this.name=name}};exports2.DatabaseError=DatabaseError2;var CopyDataMessage=class{constructor(length,chunk){this.length=length,this.chunk=chunk,this.name="copyData"}};
exports2.CopyDataMessage=CopyDataMessage;var CopyResponse=class{constructor(length,name,binary,columnCount){this.length=length,this.name=name,this.binary=binary,this.columnTypes=new Array(columnCount)}};
exports2.CopyResponse=CopyResponse;var Field=class{constructor(name,tableID,columnID,dataTypeID,dataTypeSize,dataTypeModifier,format3){this.name=name,this.tableID=tableID,this.columnID=columnID,this.dataTypeID=
dataTypeID,this.dataTypeSize=dataTypeSize,this.dataTypeModifier=dataTypeModifier,this.format=format3}};exports2.Field=Field;var RowDescriptionMessage=class{constructor(length,fieldCount){this.length=length,
this.fieldCount=fieldCount,this.name="rowDescription",this.fields=new Array(this.fieldCount)}};exports2.RowDescriptionMessage=RowDescriptionMessage;var ParameterDescriptionMessage=class{constructor(length,parameterCount){
this.length=length,this.parameterCount=parameterCount,this.name="parameterDescription",this.dataTypeIDs=new Array(this.parameterCount)}};exports2.ParameterDescriptionMessage=ParameterDescriptionMessage;
var ParameterStatusMessage=class{constructor(length,parameterName,parameterValue){this.length=length,this.parameterName=parameterName,this.parameterValue=parameterValue,this.name="parameterStatus"}};exports2.
ParameterStatusMessage=ParameterStatusMessage;var AuthenticationMD5Password=class{constructor(length,salt){this.length=length,this.salt=salt,this.name="authenticationMD5Password"}};exports2.AuthenticationMD5Password=
AuthenticationMD5Password;var BackendKeyDataMessage=class{constructor(length,processID,secretKey){this.length=length,this.processID=processID,this.secretKey=secretKey,this.name="backendKeyData"}};exports2.
BackendKeyDataMessage=BackendKeyDataMessage;var NotificationResponseMessage=class{constructor(length,processId,channel,payload){this.length=length,this.processId=processId,this.channel=channel,this.payload=
payload,this.name="notification"}};exports2.NotificationResponseMessage=NotificationResponseMessage;var ReadyForQueryMessage=class{constructor(length,status){this.length=length,this.status=status,this.
name="readyForQuery"}};exports2.ReadyForQueryMessage=ReadyForQueryMessage;var CommandCompleteMessage=class{constructor(length,text){this.length=length,this.text=text,this.name="commandComplete"}};exports2.
CommandCompleteMessage=CommandCompleteMessage;var DataRowMessage=class{constructor(length,fields){this.length=length,this.fields=fields,this.name="dataRow",this.fieldCount=fields.length}};exports2.DataRowMessage=
DataRowMessage;var NoticeMessage=class{constructor(length,message){this.length=length,this.message=message,this.name="notice"}};exports2.NoticeMessage=NoticeMessage}}),require_buffer_writer=(0,import_runtime2.__commonJS)(
{"node_modules/pg-protocol/dist/buffer-writer.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.Writer=void 0;var Writer=class{constructor(size=256){this.size=
size,this.offset=5,this.headerPosition=0,this.buffer=Buffer.allocUnsafe(size)}ensure(size){if(this.buffer.length-this.offset<size){const oldBuffer=this.buffer,newSize=oldBuffer.length+(oldBuffer.length>>
1)+size;this.buffer=Buffer.allocUnsafe(newSize),oldBuffer.copy(this.buffer,0,0,this.offset)}}addInt32(num){return this.ensure(4),this.buffer[this.offset++]=num>>>24&255,this.buffer[this.offset++]=num>>>
16&255,this.buffer[this.offset++]=num>>>8&255,this.buffer[this.offset++]=num>>>0&255,this}addInt16(num){return this.ensure(2),this.buffer[this.offset++]=num>>>8&255,this.buffer[this.offset++]=num>>>0&
255,this}addCString(string2){if(!string2)this.ensure(1);else{const len=Buffer.byteLength(string2);this.ensure(len+1),this.buffer.write(string2,this.offset,"utf-8"),this.offset+=len}return this.buffer[this.
offset++]=0,this}addString(string2=""){const len=Buffer.byteLength(string2);return this.ensure(len),this.buffer.write(string2,this.offset),this.offset+=len,this}addInt32PrefixedString(string2){const len=Buffer.
byteLength(string2);this.ensure(4+len);const buffer=this.buffer;let offset=this.offset;return buffer[offset++]=len>>>24&255,buffer[offset++]=len>>>16&255,buffer[offset++]=len>>>8&255,buffer[offset++]=
len>>>0&255,buffer.write(string2,offset,"utf-8"),this.offset=offset+len,this}add(otherBuffer){return this.ensure(otherBuffer.length),otherBuffer.copy(this.buffer,this.offset),this.offset+=otherBuffer.
length,this}reserveUnsafe(size){const offset=this.offset;return this.ensure(size),this.offset+=size,offset}join(code){if(code){this.buffer[this.headerPosition]=code;const length=this.offset-(this.headerPosition+
1);this.buffer.writeInt32BE(length,this.headerPosition+1)}return this.buffer.slice(code?0:5,this.offset)}flush(code){const result=this.join(code);return this.offset=5,this.headerPosition=0,this.buffer=
Buffer.allocUnsafe(this.size),result}clear(){this.offset=5,this.headerPosition=0}};exports2.Writer=Writer}}),require_serializer=(0,import_runtime2.__commonJS)({"node_modules/pg-protocol/dist/serialize\
r.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.serialize=void 0;var buffer_writer_1=require_buffer_writer(),writer=new buffer_writer_1.Writer,startup=opts=>{
writer.addInt16(3).addInt16(0);for(const key of Object.keys(opts))writer.addCString(key).addCString(opts[key]);writer.addCString("client_encoding").addCString("UTF8");const bodyBuffer=writer.addCString(
"").flush(),length=bodyBuffer.length+4;return new buffer_writer_1.Writer().addInt32(length).add(bodyBuffer).flush()},requestSsl=()=>{const response=Buffer.allocUnsafe(8);return response.writeInt32BE(8,
0),response.writeInt32BE(80877103,4),response},password=password2=>writer.addCString(password2).flush(112),sendSASLInitialResponseMessage=function(mechanism,initialResponse){return writer.addCString(mechanism).
addInt32PrefixedString(initialResponse),writer.flush(112)},sendSCRAMClientFinalMessage=function(additionalData){return writer.addString(additionalData).flush(112)},query=text=>writer.addCString(text).
flush(81),emptyArray=[],parse2=query2=>{const name=query2.name||"";name.length>63&&(console.error("Warning! Postgres only supports 63 characters for query names."),console.error("You supplied %s (%s)",
name,name.length),console.error("This can cause conflicts and silent errors executing queries"));const types2=query2.types||emptyArray,len=types2.length,buffer=writer.addCString(name).addCString(query2.
text).addInt16(len);for(let i=0;i<len;i++)buffer.addInt32(types2[i]);return writer.flush(80)},writeValues=function(values,valueMapper,formatsOffset){const len=values.length;for(let i=0;i<len;i++){const mappedVal=valueMapper?
valueMapper(values[i],i):values[i];let formatByte=0;mappedVal==null?writer.addInt32(-1):mappedVal instanceof Buffer?(formatByte=1,writer.addInt32(mappedVal.length),writer.add(mappedVal)):writer.addInt32PrefixedString(
mappedVal);const buf=writer.buffer;buf[formatsOffset++]=0,buf[formatsOffset++]=formatByte}},bind=(config2={})=>{const portal=config2.portal||"",statement=config2.statement||"",binary=config2.binary||!1,
values=config2.values||emptyArray,len=values.length;writer.addCString(portal).addCString(statement),writer.addInt16(len);const formatsOffset=writer.reserveUnsafe(len*2);writer.addInt16(len);try{writeValues(
values,config2.valueMapper,formatsOffset)}catch(err){throw writer.clear(),err}return writer.addInt16(1),writer.addInt16(binary?1:0),writer.flush(66)},emptyExecute=Buffer.from([69,0,0,0,9,0,0,0,0,0]),execute=config2=>{
if(!config2||!config2.portal&&!config2.rows)return emptyExecute;const portal=config2.portal||"",rows=config2.rows||0,portalLength=Buffer.byteLength(portal),len=4+portalLength+1+4,buff=Buffer.allocUnsafe(
1+len);return buff[0]=69,buff.writeInt32BE(len,1),buff.write(portal,5,"utf-8"),buff[portalLength+5]=0,buff.writeUInt32BE(rows,buff.length-4),buff},cancel=(processID,secretKey)=>{const buffer=Buffer.allocUnsafe(
16);return buffer.writeInt32BE(16,0),buffer.writeInt16BE(1234,4),buffer.writeInt16BE(5678,6),buffer.writeInt32BE(processID,8),buffer.writeInt32BE(secretKey,12),buffer},cstringMessage=(code,string2)=>{
const len=4+Buffer.byteLength(string2)+1,buffer=Buffer.allocUnsafe(1+len);return buffer[0]=code,buffer.writeInt32BE(len,1),buffer.write(string2,5,"utf-8"),buffer[len]=0,buffer},emptyDescribePortal=writer.
addCString("P").flush(68),emptyDescribeStatement=writer.addCString("S").flush(68),describe=msg=>msg.name?cstringMessage(68,`${msg.type}${msg.name||""}`):msg.type==="P"?emptyDescribePortal:emptyDescribeStatement,
close=msg=>{const text=`${msg.type}${msg.name||""}`;return cstringMessage(67,text)},copyData=chunk=>writer.add(chunk).flush(100),copyFail=message=>cstringMessage(102,message),codeOnlyBuffer=code=>Buffer.
from([code,0,0,0,4]),flushBuffer=codeOnlyBuffer(72),syncBuffer=codeOnlyBuffer(83),endBuffer=codeOnlyBuffer(88),copyDoneBuffer=codeOnlyBuffer(99),serialize={startup,password,requestSsl,sendSASLInitialResponseMessage,
sendSCRAMClientFinalMessage,query,parse:parse2,bind,execute,describe,close,flush:()=>flushBuffer,sync:()=>syncBuffer,end:()=>endBuffer,copyData,copyDone:()=>copyDoneBuffer,copyFail,cancel};exports2.serialize=
serialize}}),require_buffer_reader=(0,import_runtime2.__commonJS)({"node_modules/pg-protocol/dist/buffer-reader.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.
BufferReader=void 0;var BufferReader=class{constructor(offset=0){this.offset=offset,this.buffer=Buffer.allocUnsafe(0),this.encoding="utf-8"}setBuffer(offset,buffer){this.offset=offset,this.buffer=buffer}int16(){
const result=this.buffer.readInt16BE(this.offset);return this.offset+=2,result}byte(){const result=this.buffer[this.offset];return this.offset++,result}int32(){const result=this.buffer.readInt32BE(this.
offset);return this.offset+=4,result}uint32(){const result=this.buffer.readUInt32BE(this.offset);return this.offset+=4,result}string(length){const result=this.buffer.toString(this.encoding,this.offset,
this.offset+length);return this.offset+=length,result}cstring(){const start=this.offset;let end=start;for(;this.buffer[end++];);return this.offset=end,this.buffer.toString(this.encoding,start,end-1)}bytes(length){
const result=this.buffer.slice(this.offset,this.offset+length);return this.offset+=length,result}};exports2.BufferReader=BufferReader}}),require_parser=(0,import_runtime2.__commonJS)({"node_modules/pg\
-protocol/dist/parser.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.Parser=void 0;var messages_1=require_messages(),buffer_reader_1=require_buffer_reader(),
CODE_LENGTH=1,LEN_LENGTH=4,HEADER_LENGTH=CODE_LENGTH+LEN_LENGTH,LATEINIT_LENGTH=-1,emptyBuffer=Buffer.allocUnsafe(0),Parser=class{constructor(opts){if(this.buffer=emptyBuffer,this.bufferLength=0,this.
bufferOffset=0,this.reader=new buffer_reader_1.BufferReader,opts?.mode==="binary")throw new Error("Binary mode not supported yet");this.mode=opts?.mode||"text"}parse(buffer,callback){this.mergeBuffer(
buffer);const bufferFullLength=this.bufferOffset+this.bufferLength;let offset=this.bufferOffset;for(;offset+HEADER_LENGTH<=bufferFullLength;){const code=this.buffer[offset],length=this.buffer.readUInt32BE(
offset+CODE_LENGTH),fullMessageLength=CODE_LENGTH+length;if(fullMessageLength+offset<=bufferFullLength){const message=this.handlePacket(offset+HEADER_LENGTH,code,length,this.buffer);callback(message),
offset+=fullMessageLength}else break}offset===bufferFullLength?(this.buffer=emptyBuffer,this.bufferLength=0,this.bufferOffset=0):(this.bufferLength=bufferFullLength-offset,this.bufferOffset=offset)}mergeBuffer(buffer){
if(this.bufferLength>0){const newLength=this.bufferLength+buffer.byteLength;if(newLength+this.bufferOffset>this.buffer.byteLength){let newBuffer;if(newLength<=this.buffer.byteLength&&this.bufferOffset>=
this.bufferLength)newBuffer=this.buffer;else{let newBufferLength=this.buffer.byteLength*2;for(;newLength>=newBufferLength;)newBufferLength*=2;newBuffer=Buffer.allocUnsafe(newBufferLength)}this.buffer.
copy(newBuffer,0,this.bufferOffset,this.bufferOffset+this.bufferLength),this.buffer=newBuffer,this.bufferOffset=0}buffer.copy(this.buffer,this.bufferOffset+this.bufferLength),this.bufferLength=newLength}else
this.buffer=buffer,this.bufferOffset=0,this.bufferLength=buffer.byteLength}handlePacket(offset,code,length,bytes){const{reader}=this;reader.setBuffer(offset,bytes);let message;switch(code){case 50:message=
messages_1.bindComplete;break;case 49:message=messages_1.parseComplete;break;case 51:message=messages_1.closeComplete;break;case 110:message=messages_1.noData;break;case 115:message=messages_1.portalSuspended;
break;case 99:message=messages_1.copyDone;break;case 87:message=messages_1.replicationStart;break;case 73:message=messages_1.emptyQuery;break;case 68:message=parseDataRowMessage(reader);break;case 67:
message=parseCommandCompleteMessage(reader);break;case 90:message=parseReadyForQueryMessage(reader);break;case 65:message=parseNotificationMessage(reader);break;case 82:message=parseAuthenticationResponse(
reader,length);break;case 83:message=parseParameterStatusMessage(reader);break;case 75:message=parseBackendKeyData(reader);break;case 69:message=parseErrorMessage(reader,"error");break;case 78:message=
parseErrorMessage(reader,"notice");break;case 84:message=parseRowDescriptionMessage(reader);break;case 116:message=parseParameterDescriptionMessage(reader);break;case 71:message=parseCopyInMessage(reader);
break;case 72:message=parseCopyOutMessage(reader);break;case 100:message=parseCopyData(reader,length);break;default:return new messages_1.DatabaseError("received invalid response: "+code.toString(16),
length,"error")}return reader.setBuffer(0,emptyBuffer),message.length=length,message}};exports2.Parser=Parser;var parseReadyForQueryMessage=reader=>{const status=reader.string(1);return new messages_1.
ReadyForQueryMessage(LATEINIT_LENGTH,status)},parseCommandCompleteMessage=reader=>{const text=reader.cstring();return new messages_1.CommandCompleteMessage(LATEINIT_LENGTH,text)},parseCopyData=(reader,length)=>{
const chunk=reader.bytes(length-4);return new messages_1.CopyDataMessage(LATEINIT_LENGTH,chunk)},parseCopyInMessage=reader=>parseCopyMessage(reader,"copyInResponse"),parseCopyOutMessage=reader=>parseCopyMessage(
reader,"copyOutResponse"),parseCopyMessage=(reader,messageName)=>{const isBinary=reader.byte()!==0,columnCount=reader.int16(),message=new messages_1.CopyResponse(LATEINIT_LENGTH,messageName,isBinary,columnCount);
for(let i=0;i<columnCount;i++)message.columnTypes[i]=reader.int16();return message},parseNotificationMessage=reader=>{const processId=reader.int32(),channel=reader.cstring(),payload=reader.cstring();return new messages_1.
NotificationResponseMessage(LATEINIT_LENGTH,processId,channel,payload)},parseRowDescriptionMessage=reader=>{const fieldCount=reader.int16(),message=new messages_1.RowDescriptionMessage(LATEINIT_LENGTH,
fieldCount);for(let i=0;i<fieldCount;i++)message.fields[i]=parseField(reader);return message},parseField=reader=>{const name=reader.cstring(),tableID=reader.uint32(),columnID=reader.int16(),dataTypeID=reader.
uint32(),dataTypeSize=reader.int16(),dataTypeModifier=reader.int32(),mode=reader.int16()===0?"text":"binary";return new messages_1.Field(name,tableID,columnID,dataTypeID,dataTypeSize,dataTypeModifier,
mode)},parseParameterDescriptionMessage=reader=>{const parameterCount=reader.int16(),message=new messages_1.ParameterDescriptionMessage(LATEINIT_LENGTH,parameterCount);for(let i=0;i<parameterCount;i++)
message.dataTypeIDs[i]=reader.uint32();return message},parseDataRowMessage=reader=>{const fieldCount=reader.int16(),fields=new Array(fieldCount);for(let i=0;i<fieldCount;i++){const len=reader.int32();
fields[i]=len===-1?null:reader.string(len)}return new messages_1.DataRowMessage(LATEINIT_LENGTH,fields)},parseParameterStatusMessage=reader=>{const name=reader.cstring(),value=reader.cstring();return new messages_1.
ParameterStatusMessage(LATEINIT_LENGTH,name,value)},parseBackendKeyData=reader=>{const processID=reader.int32(),secretKey=reader.int32();return new messages_1.BackendKeyDataMessage(LATEINIT_LENGTH,processID,
secretKey)},parseAuthenticationResponse=(reader,length)=>{const code=reader.int32(),message={name:"authenticationOk",length};switch(code){case 0:break;case 3:message.length===8&&(message.name="authent\
icationCleartextPassword");break;case 5:if(message.length===12){message.name="authenticationMD5Password";const salt=reader.bytes(4);return new messages_1.AuthenticationMD5Password(LATEINIT_LENGTH,salt)}
break;case 10:{message.name="authenticationSASL",message.mechanisms=[];let mechanism;do mechanism=reader.cstring(),mechanism&&message.mechanisms.push(mechanism);while(mechanism)}break;case 11:message.
name="authenticationSASLContinue",message.data=reader.string(length-8);break;case 12:message.name="authenticationSASLFinal",message.data=reader.string(length-8);break;default:throw new Error("Unknown \
authenticationOk message type "+code)}return message},parseErrorMessage=(reader,name)=>{const fields={};let fieldType=reader.string(1);for(;fieldType!=="\0";)fields[fieldType]=reader.cstring(),fieldType=
reader.string(1);const messageValue=fields.M,message=name==="notice"?new messages_1.NoticeMessage(LATEINIT_LENGTH,messageValue):new messages_1.DatabaseError(messageValue,LATEINIT_LENGTH,name);return message.
severity=fields.S,message.code=fields.C,message.detail=fields.D,message.hint=fields.H,message.position=fields.P,message.internalPosition=fields.p,message.internalQuery=fields.q,message.where=fields.W,
message.schema=fields.s,message.table=fields.t,message.column=fields.c,message.dataType=fields.d,message.constraint=fields.n,message.file=fields.F,message.line=fields.L,message.routine=fields.R,message}}}),
require_dist2=(0,import_runtime2.__commonJS)({"node_modules/pg-protocol/dist/index.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.DatabaseError=exports2.serialize=
void 0,exports2.parse=parse2;var messages_1=require_messages();Object.defineProperty(exports2,"DatabaseError",{enumerable:!0,get:function(){return messages_1.DatabaseError}});var serializer_1=require_serializer();
Object.defineProperty(exports2,"serialize",{enumerable:!0,get:function(){return serializer_1.serialize}});var parser_1=require_parser();function parse2(stream,callback){const parser=new parser_1.Parser;
return stream.on("data",buffer=>parser.parse(buffer,callback)),new Promise(resolve4=>stream.on("end",()=>resolve4()))}}}),require_empty=(0,import_runtime2.__commonJS)({"node_modules/pg-cloudflare/dist\
/empty.js"(exports2){"use strict";Object.defineProperty(exports2,"__esModule",{value:!0}),exports2.default={}}}),require_stream=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/stream.js"(exports2,module2){
var{getStream,getSecureStream}=getStreamFuncs();module2.exports={getStream,getSecureStream};function getNodejsStreamFuncs(){function getStream2(ssl){const net2=(0,import_runtime2.__require)("net");return new net2.
Socket}function getSecureStream2(options){return(0,import_runtime2.__require)("tls").connect(options)}return{getStream:getStream2,getSecureStream:getSecureStream2}}function getCloudflareStreamFuncs(){
function getStream2(ssl){const{CloudflareSocket}=require_empty();return new CloudflareSocket(ssl)}function getSecureStream2(options){return options.socket.startTls(options),options.socket}return{getStream:getStream2,
getSecureStream:getSecureStream2}}function isCloudflareRuntime(){if(typeof navigator=="object"&&navigator!==null&&typeof navigator.userAgent=="string")return navigator.userAgent==="Cloudflare-Workers";
if(typeof Response=="function"){const resp=new Response(null,{cf:{thing:!0}});if(typeof resp.cf=="object"&&resp.cf!==null&&resp.cf.thing)return!0}return!1}function getStreamFuncs(){return isCloudflareRuntime()?
getCloudflareStreamFuncs():getNodejsStreamFuncs()}}}),require_connection=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/connection.js"(exports2,module2){"use strict";var EventEmitter=(0,import_runtime2.__require)(
"events").EventEmitter,{parse:parse2,serialize}=require_dist2(),stream=require_stream(),{getStream}=stream,flushBuffer=serialize.flush(),syncBuffer=serialize.sync(),endBuffer=serialize.end(),Connection2=class extends EventEmitter{constructor(config2){
super(),config2=config2||{},this.stream=config2.stream||getStream(config2.ssl),typeof this.stream=="function"&&(this.stream=this.stream(config2)),this._keepAlive=config2.keepAlive,this._keepAliveInitialDelayMillis=
config2.keepAliveInitialDelayMillis,this.parsedStatements={},this.submittedNamedStatements={},this.ssl=config2.ssl||!1,this.sslNegotiation=config2.sslNegotiation||"postgres",this._ending=!1,this._emitMessage=
!1;const self=this;this.on("newListener",function(eventName){eventName==="message"&&(self._emitMessage=!0)})}connect(port,host){const self=this;this._connecting=!0,this.stream.setNoDelay(!0),this.stream.
connect(port,host),this.stream.once("connect",function(){self._keepAlive&&self.stream.setKeepAlive(!0,self._keepAliveInitialDelayMillis),self.emit("connect")});const reportStreamError=function(error){
self._ending&&(error.code==="ECONNRESET"||error.code==="EPIPE")||self.emit("error",error)};if(this.stream.on("error",reportStreamError),this.stream.on("close",function(){self.emit("end")}),!this.ssl)return this.
attachListeners(this.stream);if(this.sslNegotiation==="direct")return this.stream.once("connect",function(){self.upgradeToSSL(host,reportStreamError)});this.stream.once("data",function(buffer){switch(buffer.
toString("utf8")){case"S":break;case"N":return self.stream.end(),self.emit("error",new Error("The server does not support SSL connections"));default:return self.stream.end(),self.emit("error",new Error(
"There was an error establishing an SSL connection"))}self.upgradeToSSL(host,reportStreamError)})}upgradeToSSL(host,reportStreamError){const self=this,options={socket:self.stream,host};self.ssl!==!0&&
(Object.assign(options,self.ssl),"key"in self.ssl&&(options.key=self.ssl.key)),self.sslNegotiation==="direct"&&(options.ALPNProtocols=["postgresql"]);const net2=(0,import_runtime2.__require)("net");net2.
isIP&&net2.isIP(host)===0&&(options.servername=host);try{self.stream=stream.getSecureStream(options)}catch(err){return self.emit("error",err)}self.attachListeners(self.stream),self.stream.on("error",reportStreamError),
self.emit("sslconnect")}attachListeners(stream2){parse2(stream2,msg=>{const eventName=msg.name==="error"?"errorMessage":msg.name;this._emitMessage&&this.emit("message",msg),this.emit(eventName,msg)})}requestSsl(){
this.stream.write(serialize.requestSsl())}startup(config2){this.stream.write(serialize.startup(config2))}cancel(processID,secretKey){this._send(serialize.cancel(processID,secretKey))}password(password){
this._send(serialize.password(password))}sendSASLInitialResponseMessage(mechanism,initialResponse){this._send(serialize.sendSASLInitialResponseMessage(mechanism,initialResponse))}sendSCRAMClientFinalMessage(additionalData){
this._send(serialize.sendSCRAMClientFinalMessage(additionalData))}_send(buffer){return this.stream.writable?this.stream.write(buffer):!1}query(text){this._send(serialize.query(text))}parse(query){this.
_send(serialize.parse(query))}bind(config2){this._send(serialize.bind(config2))}execute(config2){this._send(serialize.execute(config2))}flush(){this.stream.writable&&this.stream.write(flushBuffer)}sync(){
this._send(syncBuffer)}ref(){this.stream.ref()}unref(){this.stream.unref()}end(){if(this._ending=!0,!this._connecting||!this.stream.writable){this.stream.end();return}return this.stream.write(endBuffer,
()=>{this.stream.end()})}close(msg){this._send(serialize.close(msg))}describe(msg){this._send(serialize.describe(msg))}sendCopyFromChunk(chunk){this._send(serialize.copyData(chunk))}endCopyFrom(){this.
_send(serialize.copyDone())}sendCopyFail(msg){this._send(serialize.copyFail(msg))}};module2.exports=Connection2}}),require_helper=(0,import_runtime2.__commonJS)({"node_modules/pgpass/lib/helper.js"(exports2,module2){
"use strict";var path10=(0,import_runtime2.__require)("path"),Stream=(0,import_runtime2.__require)("stream").Stream,split=require_split2(),util=(0,import_runtime2.__require)("util"),defaultPort=5432,isWin=process.
platform==="win32",warnStream=process.stderr,S_IRWXG=56,S_IRWXO=7,S_IFMT=61440,S_IFREG=32768;function isRegFile(mode){return(mode&S_IFMT)==S_IFREG}var fieldNames=["host","port","database","user","pass\
word"],nrOfFields=fieldNames.length,passKey=fieldNames[nrOfFields-1];function warn(){var isWritable=warnStream instanceof Stream&&warnStream.writable===!0;if(isWritable){var args=Array.prototype.slice.
call(arguments).concat(`
`);warnStream.write(util.format.apply(util,args))}}Object.defineProperty(module2.exports,"isWin",{get:function(){return isWin},set:function(val){isWin=val}}),module2.exports.warnTo=function(stream){var old=warnStream;
return warnStream=stream,old},module2.exports.getFileName=function(rawEnv){var env=rawEnv||process.env,file=env.PGPASSFILE||(isWin?path10.join(env.APPDATA||"./","postgresql","pgpass.conf"):path10.join(
env.HOME||"./",".pgpass"));return file},module2.exports.usePgPass=function(stats,fname){return Object.prototype.hasOwnProperty.call(process.env,"PGPASSWORD")?!1:isWin?!0:(fname=fname||"<unkn>",isRegFile(
stats.mode)?stats.mode&(S_IRWXG|S_IRWXO)?(warn('WARNING: password file "%s" has group or world access; permissions should be u=rw (0600) or less',fname),!1):!0:(warn('WARNING: password file "%s" is no\
t a plain file',fname),!1))};var matcher=module2.exports.match=function(connInfo,entry){return fieldNames.slice(0,-1).reduce(function(prev,field,idx){return idx==1&&Number(connInfo[field]||defaultPort)===
Number(entry[field])?prev&&!0:prev&&(entry[field]==="*"||entry[field]===connInfo[field])},!0)};module2.exports.getPassword=function(connInfo,stream,cb){var pass,lineStream=stream.pipe(split());function onLine(line){
var entry=parseLine(line);entry&&isValidEntry(entry)&&matcher(connInfo,entry)&&(pass=entry[passKey],lineStream.end())}var onEnd=function(){stream.destroy(),cb(pass)},onErr=function(err){stream.destroy(),
warn("WARNING: error on reading file: %s",err),cb(void 0)};stream.on("error",onErr),lineStream.on("data",onLine).on("end",onEnd).on("error",onErr)};var parseLine=module2.exports.parseLine=function(line){
if(line.length<11||line.match(/^\s+#/))return null;for(var curChar="",prevChar="",fieldIdx=0,startIdx=0,endIdx=0,obj={},isLastField=!1,addToObj=function(idx,i0,i1){var field=line.substring(i0,i1);Object.
hasOwnProperty.call(process.env,"PGPASS_NO_DEESCAPE")||(field=field.replace(/\\([:\\])/g,"$1")),obj[fieldNames[idx]]=field},i=0;i<line.length-1;i+=1){if(curChar=line.charAt(i+1),prevChar=line.charAt(i),
isLastField=fieldIdx==nrOfFields-1,isLastField){addToObj(fieldIdx,startIdx);break}i>=0&&curChar==":"&&prevChar!=="\\"&&(addToObj(fieldIdx,startIdx,i+1),startIdx=i+2,fieldIdx+=1)}return obj=Object.keys(
obj).length===nrOfFields?obj:null,obj},isValidEntry=module2.exports.isValidEntry=function(entry){for(var rules={0:function(x){return x.length>0},1:function(x){return x==="*"?!0:(x=Number(x),isFinite(x)&&
x>0&&x<9007199254740992&&Math.floor(x)===x)},2:function(x){return x.length>0},3:function(x){return x.length>0},4:function(x){return x.length>0}},idx=0;idx<fieldNames.length;idx+=1){var rule=rules[idx],
value=entry[fieldNames[idx]]||"",res=rule(value);if(!res)return!1}return!0}}}),require_lib2=(0,import_runtime2.__commonJS)({"node_modules/pgpass/lib/index.js"(exports2,module2){"use strict";var path10=(0,import_runtime2.__require)(
"path"),fs9=(0,import_runtime2.__require)("fs"),helper=require_helper();module2.exports=function(connInfo,cb){var file=helper.getFileName();fs9.stat(file,function(err,stat){if(err||!helper.usePgPass(stat,
file))return cb(void 0);var st=fs9.createReadStream(file);helper.getPassword(connInfo,st,cb)})},module2.exports.warnTo=helper.warnTo}}),require_client=(0,import_runtime2.__commonJS)({"node_modules/pg/\
lib/client.js"(exports2,module2){var EventEmitter=(0,import_runtime2.__require)("events").EventEmitter,utils=require_utils2(),nodeUtils=(0,import_runtime2.__require)("util"),sasl=require_sasl(),TypeOverrides2=require_type_overrides(),
ConnectionParameters=require_connection_parameters(),Query2=require_query(),defaults2=require_defaults(),Connection2=require_connection(),crypto=require_utils3(),activeQueryDeprecationNotice=nodeUtils.
deprecate(()=>{},"Client.activeQuery is deprecated and will be removed in pg@9.0"),queryQueueDeprecationNotice=nodeUtils.deprecate(()=>{},"Client.queryQueue is deprecated and will be removed in pg@9.0\
."),pgPassDeprecationNotice=nodeUtils.deprecate(()=>{},"pgpass support is deprecated and will be removed in pg@9.0. You can provide an async function as the password property to the Client/Pool constr\
uctor that returns a password instead. Within this function you can call the pgpass module in your own code."),byoPromiseDeprecationNotice=nodeUtils.deprecate(()=>{},"Passing a custom Promise implemen\
tation to the Client/Pool constructor is deprecated and will be removed in pg@9.0."),queryQueueLengthDeprecationNotice=nodeUtils.deprecate(()=>{},"Calling client.query() when the client is already exe\
cuting a query is deprecated and will be removed in pg@9.0. Use async/await or an external async flow control mechanism instead.");function coerceNumberOrDefault(value,defaultValue){if(typeof value=="\
number")return Number.isFinite(value)?value:defaultValue;if(typeof value=="string"&&value.trim()!==""){const n=Number(value);return Number.isFinite(n)?n:defaultValue}return defaultValue}var Client2=class extends EventEmitter{constructor(config2){
super(),this.connectionParameters=new ConnectionParameters(config2),this.user=this.connectionParameters.user,this.database=this.connectionParameters.database,this.port=this.connectionParameters.port,this.
host=this.connectionParameters.host,Object.defineProperty(this,"password",{configurable:!0,enumerable:!1,writable:!0,value:this.connectionParameters.password}),this.replication=this.connectionParameters.
replication;const c=config2||{};c.Promise&&byoPromiseDeprecationNotice(),this._Promise=c.Promise||global.Promise,this._types=new TypeOverrides2(c.types),this._ending=!1,this._ended=!1,this._connecting=
!1,this._connected=!1,this._connectionError=!1,this._queryable=!0,this._activeQuery=null,this._txStatus=null,this.enableChannelBinding=!!c.enableChannelBinding,this.scramMaxIterations=coerceNumberOrDefault(
c.scramMaxIterations,sasl.DEFAULT_MAX_SCRAM_ITERATIONS),this.connection=c.connection||new Connection2({stream:c.stream,ssl:this.connectionParameters.ssl,sslNegotiation:this.connectionParameters.sslnegotiation,
keepAlive:c.keepAlive||!1,keepAliveInitialDelayMillis:c.keepAliveInitialDelayMillis||0,encoding:this.connectionParameters.client_encoding||"utf8"}),this._queryQueue=[],this._sentQueryQueue=[],this.pipeline=
!!c.pipeline,this.binary=c.binary||defaults2.binary,this.processID=null,this.secretKey=null,this.ssl=this.connectionParameters.ssl||!1,this.sslNegotiation=this.connectionParameters.sslnegotiation||"po\
stgres",this.ssl&&this.ssl.key&&Object.defineProperty(this.ssl,"key",{enumerable:!1}),this._connectionTimeoutMillis=c.connectionTimeoutMillis||0}get activeQuery(){return activeQueryDeprecationNotice(),
this._activeQuery}set activeQuery(val){activeQueryDeprecationNotice(),this._activeQuery=val}_getActiveQuery(){return this._activeQuery}_errorAllQueries(err){const enqueueError=query=>{process.nextTick(
()=>{query.handleError(err,this.connection)})},activeQuery=this._getActiveQuery();activeQuery&&(enqueueError(activeQuery),this._activeQuery=null),this._sentQueryQueue.forEach(enqueueError),this._sentQueryQueue.
length=0,this._queryQueue.forEach(enqueueError),this._queryQueue.length=0}_connect(callback){const self=this,con=this.connection;if(this._connectionCallback=callback,this._connecting||this._connected){
const err=new Error("Client has already been connected. You cannot reuse a client.");process.nextTick(()=>{callback(err)});return}this._connecting=!0,this._connectionTimeoutMillis>0&&(this.connectionTimeoutHandle=
setTimeout(()=>{con._ending=!0,con.stream.destroy(new Error("timeout expired"))},this._connectionTimeoutMillis),this.connectionTimeoutHandle.unref&&this.connectionTimeoutHandle.unref()),this.host&&this.
host.indexOf("/")===0?con.connect(this.host+"/.s.PGSQL."+this.port):con.connect(this.port,this.host),con.on("connect",function(){self.ssl?self.sslNegotiation!=="direct"&&con.requestSsl():con.startup(self.
getStartupConf())}),con.on("sslconnect",function(){con.startup(self.getStartupConf())}),this._attachListeners(con),con.once("end",()=>{const error=this._ending?new Error("Connection terminated"):new Error(
"Connection terminated unexpectedly");clearTimeout(this.connectionTimeoutHandle),this._errorAllQueries(error),this._ended=!0,this._ending||(this._connecting&&!this._connectionError?this._connectionCallback?
this._connectionCallback(error):this._handleErrorEvent(error):this._connectionError||this._handleErrorEvent(error)),process.nextTick(()=>{this.emit("end")})})}connect(callback){if(callback){this._connect(
callback);return}return new this._Promise((resolve4,reject)=>{this._connect(error=>{error?reject(error):resolve4(this)})})}_attachListeners(con){con.on("authenticationCleartextPassword",this._handleAuthCleartextPassword.
bind(this)),con.on("authenticationMD5Password",this._handleAuthMD5Password.bind(this)),con.on("authenticationSASL",this._handleAuthSASL.bind(this)),con.on("authenticationSASLContinue",this._handleAuthSASLContinue.
bind(this)),con.on("authenticationSASLFinal",this._handleAuthSASLFinal.bind(this)),con.on("backendKeyData",this._handleBackendKeyData.bind(this)),con.on("error",this._handleErrorEvent.bind(this)),con.
on("errorMessage",this._handleErrorMessage.bind(this)),con.on("readyForQuery",this._handleReadyForQuery.bind(this)),con.on("notice",this._handleNotice.bind(this)),con.on("rowDescription",this._handleRowDescription.
bind(this)),con.on("dataRow",this._handleDataRow.bind(this)),con.on("portalSuspended",this._handlePortalSuspended.bind(this)),con.on("emptyQuery",this._handleEmptyQuery.bind(this)),con.on("commandComp\
lete",this._handleCommandComplete.bind(this)),con.on("parseComplete",this._handleParseComplete.bind(this)),con.on("copyInResponse",this._handleCopyInResponse.bind(this)),con.on("copyData",this._handleCopyData.
bind(this)),con.on("notification",this._handleNotification.bind(this))}_getPassword(cb){const con=this.connection;if(typeof this.password=="function")this._Promise.resolve().then(()=>this.password(this.
connectionParameters)).then(pass=>{if(pass!==void 0){if(typeof pass!="string"){con.emit("error",new TypeError("Password must be a string"));return}this.connectionParameters.password=this.password=pass}else
this.connectionParameters.password=this.password=null;cb()}).catch(err=>{con.emit("error",err)});else if(this.password!==null)cb();else try{require_lib2()(this.connectionParameters,pass=>{pass!==void 0&&
(pgPassDeprecationNotice(),this.connectionParameters.password=this.password=pass),cb()})}catch(e){this.emit("error",e)}}_handleAuthCleartextPassword(msg){this._getPassword(()=>{this.connection.password(
this.password)})}_handleAuthMD5Password(msg){this._getPassword(async()=>{try{const hashedPassword=await crypto.postgresMd5PasswordHash(this.user,this.password,msg.salt);this.connection.password(hashedPassword)}catch(e){
this.emit("error",e)}})}_handleAuthSASL(msg){this._getPassword(()=>{try{this.saslSession=sasl.startSession(msg.mechanisms,this.enableChannelBinding&&this.connection.stream,this.scramMaxIterations),this.
connection.sendSASLInitialResponseMessage(this.saslSession.mechanism,this.saslSession.response)}catch(err){this.connection.emit("error",err)}})}async _handleAuthSASLContinue(msg){try{await sasl.continueSession(
this.saslSession,this.password,msg.data,this.enableChannelBinding&&this.connection.stream),this.connection.sendSCRAMClientFinalMessage(this.saslSession.response)}catch(err){this.connection.emit("error",
err)}}_handleAuthSASLFinal(msg){try{sasl.finalizeSession(this.saslSession,msg.data),this.saslSession=null}catch(err){this.connection.emit("error",err)}}_handleBackendKeyData(msg){this.processID=msg.processID,
this.secretKey=msg.secretKey}_handleReadyForQuery(msg){this._connecting&&(this._connecting=!1,this._connected=!0,clearTimeout(this.connectionTimeoutHandle),this._connectionCallback&&(this._connectionCallback(
null,this),this._connectionCallback=null),this.emit("connect"));const activeQuery=this._getActiveQuery();this._activeQuery=null,this._txStatus=msg?.status??null,this.readyForQuery=!0,activeQuery&&activeQuery.
handleReadyForQuery(this.connection),this._pulseQueryQueue()}_handleErrorWhileConnecting(err){if(!this._connectionError){if(this._connectionError=!0,clearTimeout(this.connectionTimeoutHandle),this._connectionCallback)
return this._connectionCallback(err);this.emit("error",err)}}_handleErrorEvent(err){if(this._connecting)return this._handleErrorWhileConnecting(err);this._queryable=!1,this._errorAllQueries(err),this.
emit("error",err)}_handleErrorMessage(msg){if(this._connecting)return this._handleErrorWhileConnecting(msg);const activeQuery=this._getActiveQuery();if(!activeQuery){this._handleErrorEvent(msg);return}
this._activeQuery=null,activeQuery.name&&delete this.connection.submittedNamedStatements[activeQuery.name],activeQuery.handleError(msg,this.connection)}_handleRowDescription(msg){const activeQuery=this.
_getActiveQuery();if(activeQuery==null){const error=new Error("Received unexpected rowDescription message from backend.");this._handleErrorEvent(error);return}activeQuery.handleRowDescription(msg)}_handleDataRow(msg){
const activeQuery=this._getActiveQuery();if(activeQuery==null){const error=new Error("Received unexpected dataRow message from backend.");this._handleErrorEvent(error);return}activeQuery.handleDataRow(
msg)}_handlePortalSuspended(msg){const activeQuery=this._getActiveQuery();if(activeQuery==null){const error=new Error("Received unexpected portalSuspended message from backend.");this._handleErrorEvent(
error);return}activeQuery.handlePortalSuspended(this.connection)}_handleEmptyQuery(msg){const activeQuery=this._getActiveQuery();if(activeQuery==null){const error=new Error("Received unexpected emptyQ\
uery message from backend.");this._handleErrorEvent(error);return}activeQuery.handleEmptyQuery(this.connection)}_handleCommandComplete(msg){const activeQuery=this._getActiveQuery();if(activeQuery==null){
const error=new Error("Received unexpected commandComplete message from backend.");this._handleErrorEvent(error);return}activeQuery.handleCommandComplete(msg,this.connection)}_handleParseComplete(){const activeQuery=this.
_getActiveQuery();if(activeQuery==null){const error=new Error("Received unexpected parseComplete message from backend.");this._handleErrorEvent(error);return}activeQuery.name&&(this.connection.parsedStatements[activeQuery.
name]=activeQuery.text,delete this.connection.submittedNamedStatements[activeQuery.name])}_handleCopyInResponse(msg){const activeQuery=this._getActiveQuery();if(activeQuery==null){const error=new Error(
"Received unexpected copyInResponse message from backend.");this._handleErrorEvent(error);return}activeQuery.handleCopyInResponse(this.connection)}_handleCopyData(msg){const activeQuery=this._getActiveQuery();
if(activeQuery==null){const error=new Error("Received unexpected copyData message from backend.");this._handleErrorEvent(error);return}activeQuery.handleCopyData(msg,this.connection)}_handleNotification(msg){
this.emit("notification",msg)}_handleNotice(msg){this.emit("notice",msg)}getStartupConf(){const params=this.connectionParameters,data={user:params.user,database:params.database},appName=params.application_name||
params.fallback_application_name;return appName&&(data.application_name=appName),params.replication&&(data.replication=""+params.replication),params.statement_timeout&&(data.statement_timeout=String(parseInt(
params.statement_timeout,10))),params.lock_timeout&&(data.lock_timeout=String(parseInt(params.lock_timeout,10))),params.idle_in_transaction_session_timeout&&(data.idle_in_transaction_session_timeout=String(
parseInt(params.idle_in_transaction_session_timeout,10))),params.options&&(data.options=params.options),data}cancel(client,query){if(client.activeQuery===query){const con=this.connection;this.host&&this.
host.indexOf("/")===0?con.connect(this.host+"/.s.PGSQL."+this.port):con.connect(this.port,this.host),con.on("connect",function(){con.cancel(client.processID,client.secretKey)})}else client._queryQueue.
indexOf(query)!==-1?client._queryQueue.splice(client._queryQueue.indexOf(query),1):client._sentQueryQueue.indexOf(query)!==-1&&(query.callback=()=>{})}setTypeParser(oid,format3,parseFn){return this._types.
setTypeParser(oid,format3,parseFn)}getTypeParser(oid,format3){return this._types.getTypeParser(oid,format3)}escapeIdentifier(str){return utils.escapeIdentifier(str)}escapeLiteral(str){return utils.escapeLiteral(
str)}_pulseQueryQueue(){if(this.pipeline){this._pulsePipelinedQueryQueue();return}if(this.readyForQuery===!0){this._activeQuery=this._queryQueue.shift();const activeQuery=this._getActiveQuery();if(activeQuery){
this.readyForQuery=!1,this.hasExecuted=!0;const queryError=activeQuery.submit(this.connection);queryError&&process.nextTick(()=>{activeQuery.handleError(queryError,this.connection),this.readyForQuery=
!0,this._pulseQueryQueue()})}else this.hasExecuted&&(this._activeQuery=null,this.emit("drain"))}}_pulsePipelinedQueryQueue(){if(!(!this._connected||!this._queryable)){for(;this._queryQueue.length>0;){
const query=this._queryQueue.shift();this.hasExecuted=!0;const queryError=query.submit(this.connection);if(queryError){process.nextTick(()=>{query.handleError(queryError,this.connection)});continue}this.
_sentQueryQueue.push(query)}this.readyForQuery&&!this._activeQuery&&this._sentQueryQueue.length>0&&(this._activeQuery=this._sentQueryQueue.shift(),this.readyForQuery=!1),!this._activeQuery&&this._sentQueryQueue.
length===0&&this._queryQueue.length===0&&this.hasExecuted&&this.emit("drain")}}query(config2,values,callback){let query,result;if(config2==null)throw new TypeError("Client was passed a null or undefin\
ed query");if(typeof config2.submit=="function")result=query=config2,query.callback||(typeof values=="function"?query.callback=values:callback&&(query.callback=callback));else if(query=new Query2(config2,
values,callback),!query.callback)result=new this._Promise((resolve4,reject)=>{query.callback=(err,res)=>err?reject(err):resolve4(res)}).catch(err=>{throw Error.captureStackTrace(err),err});else if(typeof query.
callback!="function")throw new TypeError("callback is not a function");const readTimeout=config2.query_timeout||this.connectionParameters.query_timeout;if(readTimeout){const queryCallback=query.callback||
(()=>{}),readTimeoutTimer=setTimeout(()=>{const error=new Error("Query read timeout");process.nextTick(()=>{query.handleError(error,this.connection)}),queryCallback(error),query.callback=()=>{};const index=this.
_queryQueue.indexOf(query);if(index>-1)this._queryQueue.splice(index,1);else if(this.pipeline){this.connection.stream.destroy();return}this._pulseQueryQueue()},readTimeout);query.callback=(err,res)=>{
clearTimeout(readTimeoutTimer),queryCallback(err,res)}}if(this.binary&&!query.binary&&(query.binary=!0),query._result&&!query._result._types&&(query._result._types=this._types),this.pipeline){const portalQuery=typeof config2.
submit=="function"&&!(query instanceof Query2)?"Custom query classes such as pg-cursor and pg-query-stream are":query.rows?"The `rows` option is":null;if(portalQuery)return process.nextTick(()=>{query.
handleError(new Error(`${portalQuery} not supported in pipeline mode`),this.connection)}),result}return this._queryable?this._ending?(process.nextTick(()=>{query.handleError(new Error("Client was clos\
ed and is not queryable"),this.connection)}),result):(this._queryQueue.length>0&&!this.pipeline&&queryQueueLengthDeprecationNotice(),this._queryQueue.push(query),this._pulseQueryQueue(),result):(process.
nextTick(()=>{query.handleError(new Error("Client has encountered a connection error and is not queryable"),this.connection)}),result)}ref(){this.connection.ref()}unref(){this.connection.unref()}getTransactionStatus(){
return this._txStatus}end(cb){if(this._ending=!0,!this.connection._connecting||this._ended)if(cb){cb();return}else return this._Promise.resolve();if(this._queryable?this.pipeline&&(this._getActiveQuery()||
this._sentQueryQueue.length>0||this._queryQueue.length>0)?this.once("drain",()=>this.connection.end()):this._getActiveQuery()?this.connection.stream.destroy():this.connection.end():this.connection.stream.
destroy(),cb)this.connection.once("end",cb);else return new this._Promise(resolve4=>{this.connection.once("end",resolve4)})}get queryQueue(){return queryQueueDeprecationNotice(),this._queryQueue}};Client2.
Query=Query2,module2.exports=Client2}}),require_pg_pool=(0,import_runtime2.__commonJS)({"node_modules/pg-pool/index.js"(exports2,module2){"use strict";var EventEmitter=(0,import_runtime2.__require)("e\
vents").EventEmitter,NOOP=function(){},removeWhere=(list2,predicate)=>{const i=list2.findIndex(predicate);return i===-1?void 0:list2.splice(i,1)[0]},IdleItem=class{constructor(client,idleListener,timeoutId){
this.client=client,this.idleListener=idleListener,this.timeoutId=timeoutId}},PendingItem=class{constructor(callback){this.callback=callback}};function throwOnDoubleRelease(){throw new Error("Release c\
alled on client which has already been released to the pool.")}function promisify(Promise2,callback){if(callback)return{callback,result:void 0};let rej,res;const cb=function(err,client){err?rej(err):res(
client)},result=new Promise2(function(resolve4,reject){res=resolve4,rej=reject}).catch(err=>{throw Error.captureStackTrace(err),err});return{callback:cb,result}}function makeIdleListener(pool,client){
return function idleListener(err){err.client=client,client.removeListener("error",idleListener),client.on("error",()=>{pool.log("additional client error after disconnection due to error",err)}),pool._remove(
client),pool.emit("error",err,client)}}var Pool2=class extends EventEmitter{constructor(options,Client2){super(),this.options=Object.assign({},options),options!=null&&"password"in options&&Object.defineProperty(
this.options,"password",{configurable:!0,enumerable:!1,writable:!0,value:options.password}),options!=null&&options.ssl&&options.ssl.key&&Object.defineProperty(this.options.ssl,"key",{enumerable:!1}),this.
options.max=this.options.max||this.options.poolSize||10,this.options.min=this.options.min||0,this.options.maxUses=this.options.maxUses||1/0,this.options.allowExitOnIdle=this.options.allowExitOnIdle||!1,
this.options.maxLifetimeSeconds=this.options.maxLifetimeSeconds||0,this.log=this.options.log||function(){},this.Client=this.options.Client||Client2||require_lib3().Client,this.Promise=this.options.Promise||
global.Promise,typeof this.options.idleTimeoutMillis>"u"&&(this.options.idleTimeoutMillis=1e4),this._clients=[],this._idle=[],this._expired=new WeakSet,this._pendingQueue=[],this._endCallback=void 0,this.
ending=!1,this.ended=!1}_promiseTry(f){const Promise2=this.Promise;return typeof Promise2.try=="function"?Promise2.try(f):new Promise2(resolve4=>resolve4(f()))}_isFull(){return this._clients.length>=this.
options.max}_isAboveMin(){return this._clients.length>this.options.min}_pulseQueue(){if(this.log("pulse queue"),this.ended){this.log("pulse queue ended");return}if(this.ending){this.log("pulse queue o\
n ending"),this._idle.length&&this._idle.slice().map(item=>{this._remove(item.client)}),this._clients.length||(this.ended=!0,this._endCallback());return}if(!this._pendingQueue.length){this.log("no que\
ued requests");return}if(!this._idle.length&&this._isFull())return;const pendingItem=this._pendingQueue.shift();if(this._idle.length){const idleItem=this._idle.pop();clearTimeout(idleItem.timeoutId);const client=idleItem.
client;client.ref&&client.ref();const idleListener=idleItem.idleListener;return this._acquireClient(client,pendingItem,idleListener,!1)}if(!this._isFull())return this.newClient(pendingItem);throw new Error(
"unexpected condition")}_remove(client,callback){const removed=removeWhere(this._idle,item=>item.client===client);removed!==void 0&&clearTimeout(removed.timeoutId),this._clients=this._clients.filter(c=>c!==
client);const context=this;client.end(()=>{context.emit("remove",client),typeof callback=="function"&&callback()})}connect(cb){if(this.ending){const err=new Error("Cannot use a pool after calling end \
on the pool");return cb?cb(err):this.Promise.reject(err)}const response=promisify(this.Promise,cb),result=response.result;if(this._isFull()||this._idle.length){if(this._idle.length&&process.nextTick(()=>this.
_pulseQueue()),!this.options.connectionTimeoutMillis)return this._pendingQueue.push(new PendingItem(response.callback)),result;const queueCallback=(err,res,done)=>{clearTimeout(tid),response.callback(
err,res,done)},pendingItem=new PendingItem(queueCallback),tid=setTimeout(()=>{removeWhere(this._pendingQueue,i=>i.callback===queueCallback),pendingItem.timedOut=!0,response.callback(new Error("timeout\
 exceeded when trying to connect"))},this.options.connectionTimeoutMillis);return tid.unref&&tid.unref(),this._pendingQueue.push(pendingItem),result}return this.newClient(new PendingItem(response.callback)),
result}newClient(pendingItem){const client=new this.Client(this.options);this._clients.push(client);const idleListener=makeIdleListener(this,client);this.log("checking client timeout");let tid,timeoutHit=!1;
this.options.connectionTimeoutMillis&&(tid=setTimeout(()=>{client.connection?(this.log("ending client due to timeout"),timeoutHit=!0,client.connection.stream.destroy()):client.isConnected()||(this.log(
"ending client due to timeout"),timeoutHit=!0,client.end())},this.options.connectionTimeoutMillis)),this.log("connecting new client"),client.connect(err=>{if(tid&&clearTimeout(tid),client.on("error",idleListener),
err)this.log("client failed to connect",err),this._clients=this._clients.filter(c=>c!==client),timeoutHit&&(err=new Error("Connection terminated due to connection timeout",{cause:err})),this._pulseQueue(),
pendingItem.timedOut||pendingItem.callback(err,void 0,NOOP);else{if(this.log("new client connected"),this.options.onConnect){this._promiseTry(()=>this.options.onConnect(client)).then(()=>{this._afterConnect(
client,pendingItem,idleListener)},hookErr=>{this._clients=this._clients.filter(c=>c!==client),client.end(()=>{this._pulseQueue(),pendingItem.timedOut||pendingItem.callback(hookErr,void 0,NOOP)})});return}
return this._afterConnect(client,pendingItem,idleListener)}})}_afterConnect(client,pendingItem,idleListener){if(this.options.maxLifetimeSeconds!==0){const maxLifetimeTimeout=setTimeout(()=>{this.log("\
ending client due to expired lifetime"),this._expired.add(client),this._idle.findIndex(idleItem=>idleItem.client===client)!==-1&&this._acquireClient(client,new PendingItem((err,client2,clientRelease)=>clientRelease()),
idleListener,!1)},this.options.maxLifetimeSeconds*1e3);maxLifetimeTimeout.unref(),client.once("end",()=>clearTimeout(maxLifetimeTimeout))}return this._acquireClient(client,pendingItem,idleListener,!0)}_acquireClient(client,pendingItem,idleListener,isNew){
isNew&&this.emit("connect",client),this.emit("acquire",client),client.release=this._releaseOnce(client,idleListener),client.removeListener("error",idleListener),pendingItem.timedOut?isNew&&this.options.
verify?this.options.verify(client,client.release):client.release():isNew&&this.options.verify?this.options.verify(client,err=>{if(err)return client.release(err),pendingItem.callback(err,void 0,NOOP);pendingItem.
callback(void 0,client,client.release)}):pendingItem.callback(void 0,client,client.release)}_releaseOnce(client,idleListener){let released=!1;return err=>{released&&throwOnDoubleRelease(),released=!0,
this._release(client,idleListener,err)}}_release(client,idleListener,err){if(client.on("error",idleListener),client._poolUseCount=(client._poolUseCount||0)+1,this.emit("release",err,client),err||this.
ending||!client._queryable||client._ending||client._poolUseCount>=this.options.maxUses)return client._poolUseCount>=this.options.maxUses&&this.log("remove expended client"),this._remove(client,this._pulseQueue.
bind(this));if(this._expired.has(client))return this.log("remove expired client"),this._expired.delete(client),this._remove(client,this._pulseQueue.bind(this));let tid;this.options.idleTimeoutMillis&&
this._isAboveMin()&&(tid=setTimeout(()=>{this._isAboveMin()&&(this.log("remove idle client"),this._remove(client,this._pulseQueue.bind(this)))},this.options.idleTimeoutMillis),this.options.allowExitOnIdle&&
tid.unref()),this.options.allowExitOnIdle&&client.unref(),this._idle.push(new IdleItem(client,idleListener,tid)),this._pulseQueue()}query(text,values,cb){if(typeof text=="function"){const response2=promisify(
this.Promise,text);return setImmediate(function(){return response2.callback(new Error("Passing a function as the first parameter to pool.query is not supported"))}),response2.result}typeof values=="fu\
nction"&&(cb=values,values=void 0);const response=promisify(this.Promise,cb);return cb=response.callback,this.connect((err,client)=>{if(err)return cb(err);let clientReleased=!1;const onError=err2=>{clientReleased||
(clientReleased=!0,client.release(err2),cb(err2))};client.once("error",onError),this.log("dispatching query");try{client.query(text,values,(err2,res)=>{if(this.log("query dispatched"),client.removeListener(
"error",onError),!clientReleased)return clientReleased=!0,client.release(err2),err2?cb(err2):cb(void 0,res)})}catch(err2){return client.release(err2),cb(err2)}}),response.result}end(cb){if(this.log("e\
nding"),this.ending){const err=new Error("Called end on pool more than once");return cb?cb(err):this.Promise.reject(err)}this.ending=!0;const promised=promisify(this.Promise,cb);return this._endCallback=
promised.callback,this._pulseQueue(),promised.result}get waitingCount(){return this._pendingQueue.length}get idleCount(){return this._idle.length}get expiredCount(){return this._clients.reduce((acc,client)=>acc+
(this._expired.has(client)?1:0),0)}get totalCount(){return this._clients.length}};module2.exports=Pool2}}),require_query2=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/native/query.js"(exports2,module2){
"use strict";var EventEmitter=(0,import_runtime2.__require)("events").EventEmitter,util=(0,import_runtime2.__require)("util"),utils=require_utils2(),NativeQuery=module2.exports=function(config2,values,callback){
EventEmitter.call(this),config2=utils.normalizeQueryConfig(config2,values,callback),this.text=config2.text,this.values=config2.values,this.name=config2.name,this.queryMode=config2.queryMode,this.callback=
config2.callback,this.state="new",this._arrayMode=config2.rowMode==="array",this._emitRowEvents=!1,this.on("newListener",function(event){event==="row"&&(this._emitRowEvents=!0)}.bind(this))};util.inherits(
NativeQuery,EventEmitter);var errorFieldMap={sqlState:"code",statementPosition:"position",messagePrimary:"message",messageDetail:"detail",messageHint:"hint",context:"where",schemaName:"schema",tableName:"\
table",columnName:"column",dataTypeName:"dataType",constraintName:"constraint",sourceFile:"file",sourceLine:"line",sourceFunction:"routine"};NativeQuery.prototype.handleError=function(err){const fields=this.
native&&this.native.pq.resultErrorFields();if(fields)for(const key in fields){const normalizedFieldName=errorFieldMap[key]||key;err[normalizedFieldName]=fields[key]}this.callback?this.callback(err):this.
emit("error",err),this.state="error"},NativeQuery.prototype.then=function(onSuccess,onFailure){return this._getPromise().then(onSuccess,onFailure)},NativeQuery.prototype.catch=function(callback){return this.
_getPromise().catch(callback)},NativeQuery.prototype._getPromise=function(){return this._promise?this._promise:(this._promise=new Promise(function(resolve4,reject){this._once("end",resolve4),this._once(
"error",reject)}.bind(this)),this._promise)},NativeQuery.prototype.submit=function(client){this.state="running";const self=this;this.native=client.native,client.native.arrayMode=this._arrayMode;let after=function(err,rows,results){
if(client.native.arrayMode=!1,setImmediate(function(){self.emit("_done")}),err)return self.handleError(err);self._emitRowEvents&&(results.length>1?rows.forEach((rowOfRows,i)=>{rowOfRows.forEach(row=>{
self.emit("row",row,results[i])})}):rows.forEach(function(row){self.emit("row",row,results)})),self.state="end",self.emit("end",results),self.callback&&self.callback(null,results)};if(process.domain&&
(after=process.domain.bind(after)),this.name){this.name.length>63&&(console.error("Warning! Postgres only supports 63 characters for query names."),console.error("You supplied %s (%s)",this.name,this.
name.length),console.error("This can cause conflicts and silent errors executing queries"));const values=(this.values||[]).map(utils.prepareValue);if(client.namedQueries[this.name]!==void 0){if(this.text&&
client.namedQueries[this.name]!==this.text){const err=new Error(`Prepared statements must be unique - '${this.name}' was used for a different statement`);return after(err)}return client.native.execute(
this.name,values,after)}return client.native.prepare(this.name,this.text,values.length,function(err){return err?after(err):(client.namedQueries[self.name]=self.text,self.native.execute(self.name,values,
after))})}else if(this.values){if(!Array.isArray(this.values)){const err=new Error("Query values must be an array");return after(err)}const vals=this.values.map(utils.prepareValue);client.native.query(
this.text,vals,after)}else this.queryMode==="extended"?client.native.query(this.text,[],after):client.native.query(this.text,after)}}}),require_client2=(0,import_runtime2.__commonJS)({"node_modules/pg\
/lib/native/client.js"(exports2,module2){var nodeUtils=(0,import_runtime2.__require)("util"),Native;try{Native=(0,import_runtime2.__require)("pg-native")}catch(e){throw e}var TypeOverrides2=require_type_overrides(),
EventEmitter=(0,import_runtime2.__require)("events").EventEmitter,util=(0,import_runtime2.__require)("util"),ConnectionParameters=require_connection_parameters(),NativeQuery=require_query2(),queryQueueLengthDeprecationNotice=nodeUtils.
deprecate(()=>{},"Calling client.query() when the client is already executing a query is deprecated and will be removed in pg@9.0. Use async/await or an external async flow control mechanism instead."),
Client2=module2.exports=function(config2){EventEmitter.call(this),config2=config2||{},this._Promise=config2.Promise||global.Promise,this._types=new TypeOverrides2(config2.types),this.native=new Native(
{types:this._types}),this._queryQueue=[],this._ending=!1,this._connecting=!1,this._connected=!1,this._queryable=!0,this.pipeline=!!config2.pipeline,this._pipelineInFlight=!1;const cp=this.connectionParameters=
new ConnectionParameters(config2);config2.nativeConnectionString&&(cp.nativeConnectionString=config2.nativeConnectionString),this.user=cp.user,Object.defineProperty(this,"password",{configurable:!0,enumerable:!1,
writable:!0,value:cp.password}),this.database=cp.database,this.host=cp.host,this.port=cp.port,this.namedQueries={}};Client2.Query=NativeQuery,util.inherits(Client2,EventEmitter),Client2.prototype._errorAllQueries=
function(err){const enqueueError=query=>{process.nextTick(()=>{query.native=this.native,query.handleError(err)})};this._hasActiveQuery()&&(enqueueError(this._activeQuery),this._activeQuery=null),this.
_queryQueue.forEach(enqueueError),this._queryQueue.length=0},Client2.prototype._connect=function(cb){const self=this;if(this._connecting){process.nextTick(()=>cb(new Error("Client has already been con\
nected. You cannot reuse a client.")));return}this._connecting=!0,this.connectionParameters.getLibpqConnectionString(function(err,conString){if(self.connectionParameters.nativeConnectionString&&(conString=
self.connectionParameters.nativeConnectionString),err)return cb(err);self.native.connect(conString,function(err2){if(err2)return self.native.end(),cb(err2);self._connected=!0,self.native.on("error",function(err3){
self._queryable=!1,self._errorAllQueries(err3),self.emit("error",err3)}),self.native.on("notification",function(msg){self.emit("notification",{channel:msg.relname,payload:msg.extra})}),self.emit("conn\
ect"),self._pulseQueryQueue(!0),cb(null,this)})})},Client2.prototype.connect=function(callback){if(callback){this._connect(callback);return}return new this._Promise((resolve4,reject)=>{this._connect(error=>{
error?reject(error):resolve4(this)})})},Client2.prototype.query=function(config2,values,callback){let query,result,readTimeout,readTimeoutTimer,queryCallback;if(config2==null)throw new TypeError("Clie\
nt was passed a null or undefined query");if(typeof config2.submit=="function")readTimeout=config2.query_timeout||this.connectionParameters.query_timeout,result=query=config2,typeof values=="function"&&
(config2.callback=values);else if(readTimeout=config2.query_timeout||this.connectionParameters.query_timeout,query=new NativeQuery(config2,values,callback),!query.callback){let resolveOut,rejectOut;result=
new this._Promise((resolve4,reject)=>{resolveOut=resolve4,rejectOut=reject}).catch(err=>{throw Error.captureStackTrace(err),err}),query.callback=(err,res)=>err?rejectOut(err):resolveOut(res)}return readTimeout&&
(queryCallback=query.callback||(()=>{}),readTimeoutTimer=setTimeout(()=>{const error=new Error("Query read timeout");process.nextTick(()=>{query.handleError(error,this.connection)}),queryCallback(error),
query.callback=()=>{};const index=this._queryQueue.indexOf(query);index>-1&&this._queryQueue.splice(index,1),this._pulseQueryQueue()},readTimeout),query.callback=(err,res)=>{clearTimeout(readTimeoutTimer),
queryCallback(err,res)}),this._queryable?this._ending?(query.native=this.native,process.nextTick(()=>{query.handleError(new Error("Client was closed and is not queryable"))}),result):(this._queryQueue.
length>0&&!this.pipeline&&queryQueueLengthDeprecationNotice(),this._queryQueue.push(query),this._pulseQueryQueue(),result):(query.native=this.native,process.nextTick(()=>{query.handleError(new Error("\
Client has encountered a connection error and is not queryable"))}),result)},Client2.prototype.end=function(cb){const self=this;this._ending=!0,this._connecting&&!this._connected&&this.once("connect",
()=>{this.end(()=>{})});let result;cb||(result=new this._Promise(function(resolve4,reject){cb=err=>err?reject(err):resolve4()}));const doEnd=function(){self.native.end(function(){self._connected=!1,self.
_errorAllQueries(new Error("Connection terminated")),process.nextTick(()=>{self.emit("end"),cb&&cb()})})};return this.pipeline&&(this._pipelineInFlight||this._queryQueue.length>0)?this.once("drain",doEnd):
doEnd(),result},Client2.prototype._hasActiveQuery=function(){return this._activeQuery&&this._activeQuery.state!=="error"&&this._activeQuery.state!=="end"},Client2.prototype._pulseQueryQueue=function(initialConnection){
if(!this._connected)return;if(this.pipeline&&!initialConnection)return this._pulsePipelinedQueryQueue();if(this._hasActiveQuery())return;const query=this._queryQueue.shift();if(!query){initialConnection||
this.emit("drain");return}this._activeQuery=query,query.submit(this);const self=this;query.once("_done",function(){self._pulseQueryQueue()})},Client2.prototype._pulsePipelinedQueryQueue=function(){if(!this.
_connected||this._pipelineInFlight)return;if(this._queryQueue.length===0){this.hasExecuted&&this.emit("drain");return}this._pipelineInFlight=!0;const self=this,queries=[],nativeQueries=[],utils=require_utils2();
for(;this._queryQueue.length>0;){const query=this._queryQueue.shift();this.hasExecuted=!0,nativeQueries.push(query);const values=query.values?query.values.map(utils.prepareValue):null,pipelineEntry={text:query.
text,name:query.name,arrayMode:query._arrayMode};values&&(pipelineEntry.values=values),query.name&&this.namedQueries[query.name]&&(pipelineEntry._alreadyPrepared=!0),queries.push(pipelineEntry)}this.native.
pipeline(queries,function(err,results){if(self._pipelineInFlight=!1,err){self._connected=!1,self._queryable=!1;for(let i=0;i<nativeQueries.length;i++){const q=nativeQueries[i];q.native=self.native,q.handleError(
err)}self._errorAllQueries(err),self.emit("error",err),self.emit("end");return}for(let i=0;i<nativeQueries.length;i++){const q=nativeQueries[i],r=results[i];q.native=self.native,r.err?q.handleError(r.
err):(q.name&&(self.namedQueries[q.name]=q.text),q.state="end",q.emit("end",r.result),q.callback&&q.callback(null,r.result)),setImmediate(function(){q.emit("_done")})}self._pulsePipelinedQueryQueue()})},
Client2.prototype.cancel=function(query){this._activeQuery===query?this.native.cancel(function(){}):this._queryQueue.indexOf(query)!==-1&&this._queryQueue.splice(this._queryQueue.indexOf(query),1)},Client2.
prototype.ref=function(){},Client2.prototype.unref=function(){},Client2.prototype.setTypeParser=function(oid,format3,parseFn){return this._types.setTypeParser(oid,format3,parseFn)},Client2.prototype.getTypeParser=
function(oid,format3){return this._types.getTypeParser(oid,format3)},Client2.prototype.isConnected=function(){return this._connected},Client2.prototype.getTransactionStatus=function(){return this.native.
getTransactionStatus()}}}),require_native=(0,import_runtime2.__commonJS)({"node_modules/pg/lib/native/index.js"(exports2,module2){"use strict";module2.exports=require_client2()}}),require_lib3=(0,import_runtime2.__commonJS)(
{"node_modules/pg/lib/index.js"(exports2,module2){"use strict";var Client2=require_client(),defaults2=require_defaults(),Connection2=require_connection(),Result2=require_result(),utils=require_utils2(),
Pool2=require_pg_pool(),TypeOverrides2=require_type_overrides(),{DatabaseError:DatabaseError2}=require_dist2(),{escapeIdentifier:escapeIdentifier2,escapeLiteral:escapeLiteral2}=require_utils2(),poolFactory=Client3=>class extends Pool2{constructor(options){
super(options,Client3)}},PG=function(clientConstructor2){this.defaults=defaults2,this.Client=clientConstructor2,this.Query=this.Client.Query,this.Pool=poolFactory(this.Client),this._pools=[],this.Connection=
Connection2,this.types=require_pg_types(),this.DatabaseError=DatabaseError2,this.TypeOverrides=TypeOverrides2,this.escapeIdentifier=escapeIdentifier2,this.escapeLiteral=escapeLiteral2,this.Result=Result2,
this.utils=utils},clientConstructor=Client2,forceNative=!1;try{forceNative=!!process.env.NODE_PG_FORCE_NATIVE}catch{}forceNative&&(clientConstructor=require_native()),module2.exports=new PG(clientConstructor),
Object.defineProperty(module2.exports,"native",{configurable:!0,enumerable:!1,get(){let native=null;try{native=new PG(require_native())}catch(err){if(err.code!=="MODULE_NOT_FOUND")throw err}return Object.
defineProperty(module2.exports,"native",{value:native}),native}})}}),import_pino=(0,import_runtime2.__toESM)(require_pino(),1),SECRET_VARIABLES=["WEBHOOK_SECRET","PRIVATE_KEY","DATABASE_URL","ANTHROPI\
C_API_KEY","ANTHROPIC_AUTH_TOKEN"],MIN_SECRET_LENGTH=8,describeError=error=>({message:error.message,status:(0,import_github_api_shared.statusOf)(error),stack:error.stack});function createLog(env){const secrets=SECRET_VARIABLES.
map(name=>JSON.stringify(env[name]??"").slice(1,-1)).filter(secret=>secret.length>=MIN_SECRET_LENGTH),options={serializers:{err:describeError},hooks:{streamWrite:line=>secrets.reduce((text,secret)=>text.
replaceAll(secret,"[secret]"),line)}};return(0,import_pino.pino)(options,(0,import_pino.destination)({sync:!0}))}var import_deepmerge=(0,import_runtime2.__toESM)(require_cjs(),1),kOctokitRequestHookAdded=Symbol(
"octokit request hook added"),Context=class{name;id;payload;octokit;log;constructor(event,octokit,log){this.name=event.name,this.id=event.id,this.payload=event.payload,this.octokit=octokit,this.log=log,
octokit[kOctokitRequestHookAdded]!==!0&&(octokit.hook.before("request",options=>{options.headers["x-github-delivery"]=event.id}),octokit[kOctokitRequestHookAdded]=!0)}repo(object2){const repo=this.payload.
repository;if(!repo)throw new Error("context.repo() is not supported for this webhook event.");return Object.assign({owner:repo.owner.login,repo:repo.name},object2)}issue(object2){return Object.assign(
{issue_number:(this.payload.issue||this.payload.pull_request||this.payload).number},this.repo(object2))}pullRequest(object2){const payload=this.payload;return Object.assign({pull_number:(payload.issue||
payload.pull_request||payload).number},this.repo(object2))}get isBot(){return this.payload.sender?.type==="Bot"}async config(fileName,defaultConfig,deepMergeOptions){const params=this.repo({path:import_node_path.default.
posix.join(".github",fileName),defaults(configs){return import_deepmerge.default.all([defaultConfig||{},...configs],deepMergeOptions)}}),{config:config2,files}=await this.octokit.config.get(params);return!defaultConfig&&
!files.find(file=>file.config!==null)?null:config2}};function createDeferredPromise(){let resolve4,reject;return{promise:new Promise((res,rej)=>{resolve4=res,reject=rej}),resolve:resolve4,reject}}async function getAuthenticatedOctokit(options){
const{octokit,log,installationId}=options;return installationId?octokit.auth({type:"installation",installationId,factory:({octokit:octokit2,octokitOptions,...otherOptions})=>{const options2={...octokitOptions,
log:log.child({name:"github"}),throttle:octokitOptions.throttle?.enabled?{...octokitOptions.throttle,id:String(installationId)}:{enabled:!1},auth:{...octokitOptions.auth,otherOptions,installationId}},
Octokit3=octokit2.constructor;return new Octokit3(options2)}}):octokit}var import_pino2=(0,import_runtime2.__toESM)(require_pino(),1);function wrapExec(exec3){return(cmd,options)=>new Promise((resolve4,reject)=>{
exec3(cmd,{windowsHide:!0,...options},(err,stdout,stderr)=>{err?reject(new Error(`Failed executing '${cmd}': ${stderr||err.message}`)):resolve4(stdout.trim())})})}var INSTALLED_LOCALLY=Symbol(),INSTALL_CACHE={
__proto__:null},emitPath=(0,import_node_os.platform)()==="win32"?"set PATH":"printenv PATH",isTempPath=RegExp.prototype.test.bind((0,import_node_os.platform)()==="win32"?/\\npm[-\\]+cache\\_npx\\/:/\/\.npm\/_npx\//),
splitPathEnvVar=(0,import_node_os.platform)()==="win32"?path10=>path10.replace(/^PATH=/i,"").replace(/\\\\\\\\/g,"\\\\").replace(/\\r\\n/g,";").split(";"):path10=>path10.split(":"),getTempPath=stdout=>{
const paths=splitPathEnvVar(stdout),tempPath=paths.find(isTempPath);if(!tempPath)throw new Error(`Failed to find temporary install directory in:
${JSON.stringify(paths)}`);return tempPath};async function _import(packageWithPath){return await Promise.resolve().then(()=>__toESM(require(packageWithPath)))}async function _importRelative(installDir,packageWithPath){
return await Promise.resolve().then(()=>__toESM(require((0,import_node_url.pathToFileURL)(_resolveRelative(installDir,packageWithPath)).href)))}function _resolve(packageWithPath){return(0,import_node_module.createRequire)(
__chunk).resolve(packageWithPath)}function _resolveRelative(installDir,packageWithPath){return(0,import_node_module.createRequire)((0,import_node_url.pathToFileURL)(installDir).href).resolve(packageWithPath)}
var _logger={log:message=>console.log(`[NPXI] ${message}`)};async function npxImport(pkg,options={}){const opts={logger:_logger,import:_import,importRelative:_importRelative,resolve:_resolve,resolveRelative:_resolveRelative,
onlyPackageRunner:!0,...options,exec:wrapExec(options.exec||import_node_child_process.exec)},packages=await processPackageParameter(pkg);if(opts.onlyPackageRunner===!0&&isRunningInPackageRunner()===!1)
return Array.isArray(pkg)?Promise.all(packages.map(p=>opts.import(p.nameWithPath))):opts.import(packages[0].nameWithPath);const missingPackages=[];for(const p of packages)try{p.imported=await opts.import(
p.nameWithPath),INSTALL_CACHE[p.name]=INSTALLED_LOCALLY}catch{missingPackages.push(p)}if(missingPackages.length!==0){await checkNpxVersion(opts),opts.logger.log(`Package${missingPackages.length===1?"":
"s"} ${missingPackages.map(p=>p.nameWithPath).join(", ")} not available locally. Attempting to use npx to install temporarily.`);try{const installDir=await installPackage(missingPackages,opts);for(const pkg2 of missingPackages)
pkg2.imported=await opts.importRelative(installDir,pkg2.nameWithPath),INSTALL_CACHE[pkg2.name]=installDir}catch(e){throw new Error(`import failed for ${missingPackages.map(p=>p.nameWithPath).join(",")}\
 with message:
    ${e.message}

You should install ${missingPackages.map(p=>p.name).join(", ")} locally: 
    npm install ${missingPackages.map(p=>p.cli).join(" ")}

`,{cause:e})}}return Array.isArray(pkg)?packages.map(p=>p.imported):packages[0].imported}async function processPackageParameter(pkg){if(typeof pkg!="string"&&!Array.isArray(pkg)||Array.isArray(pkg)&&pkg.
length===0||Array.isArray(pkg)&&pkg.some(p=>typeof p!="string"))throw new TypeError(`can't import invalid package name: parsed name '${pkg}' from '${pkg}'`);const packageNames=[],packages=[];for(const p of Array.
isArray(pkg)?pkg:[pkg]){const{raw,scope,name,packageName,nameWithPath,version,cli,path:path10}=parsePackage(p);if(packageNames.includes(name))throw new Error(`cannot import the same package twice! Got\
: '${p}' but already saw '${name}' earlier!`);packageNames.push(name),packages.push({cli,name,nameWithPath,packageName,path:path10,raw,scope,version,imported:null})}return packages}var semverRE=/^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/u,
isValidSemver=RegExp.prototype.test.bind(semverRE),cliEscapeCharsRE=/[<>*]/u,packageWithVersionRE=/^((?:(?:@([a-z0-9-][a-z0-9-_.]*))\/)?([a-z0-9-][a-z0-9-_.]+))(?:@([^/]+))?(\/.*)?$/u;function parsePackage(pkg){
if(pkg[0]==="."||pkg[0]==="/")throw new Error(`cannot import relative paths: got '${pkg}'`);const[match=null,name,scope="",packageName,version="latest",path10=""]=packageWithVersionRE.exec(pkg)||[];if(match===
null)throw new TypeError(`can't import invalid package name: parsed name '${pkg}' from '${pkg}'`);const nameWithPath=`${name}${path10}`,cli=cliEscapeCharsRE.test(version)?`'${name}@${version}'`:`${name}\
@${version}`;if(name.length===0||name.length>214||name==="favicon.ico"||name==="node_modules")throw new TypeError(`can't import invalid package name: parsed name '${name}' from '${pkg}'`);if(import_node_module.builtinModules.
includes(name))throw new TypeError(`can only import NPM packages, got core module '${name}' from '${pkg}'`);return{cli,name,nameWithPath,packageName,path:path10,raw:pkg,scope,version}}async function checkNpxVersion(opts){
let npmVersion;try{npmVersion=await opts.exec("npx --version")}catch(e){throw new Error("Couldn't execute 'npx --version'. Is npm installed and up-to-date?",{cause:e})}if(npmVersion===null||Number(semverRE.
exec(npmVersion)?.[1])<7)throw new Error(`Require npm version 7+. Got '${npmVersion}' when running 'npx --version'`)}async function installPackage(packages,opts){const installPackage2=`npx --prefer-${packages.
every(p=>isValidSemver(p.version))?"offline":"online"} -y ${packages.map(p=>`-p ${p.cli}`).join(" ")}`;opts.logger.log(`Installing... (${installPackage2})`);let tempPathResult;try{tempPathResult=await opts.
exec(`${installPackage2} ${emitPath}`)}catch(e){throw new Error(`Failed installing ${packages.map(p=>`'${p.name}'`).join(",")} using: ${installPackage2}.`,{cause:e})}const tempPath=getTempPath(tempPathResult),
nodeModulesPath=(0,import_node_path2.resolve)(tempPath,"..");if(!nodeModulesPath.endsWith("node_modules"))throw new Error(`Found NPX temporary path of '${tempPath}' but expected to be able to find a n\
ode_modules directory by looking in '..'.`);return opts.logger.log(`Installed into ${nodeModulesPath}.`,`To skip this step in future, run: npm install ${packages.map(p=>p.cli).join(" ")}`),nodeModulesPath}
function isRunningInPackageRunner(){return process.env.npm_lifecycle_event==="npx"||process.env.npm_lifecycle_event==="bunx"}var import_pino_pretty=(0,import_runtime2.__toESM)(require_pino_pretty(),1),
LEVEL_MAP={10:"trace",20:"debug",30:"info",40:"warn",50:"error",60:"fatal"},pinoIgnore=["time","pid","hostname","req","res","responseTime"].join(","),pinoErrorProps=["event","status","headers","reques\
t","sentryEventId"].join(","),init,withScope,captureException,sentry;async function getTransformStream(options={}){const formattingEnabled=options.logFormat!=="json",levelAsString=options.logLevelInString,
pretty=(0,import_pino_pretty.prettyFactory)({ignore:pinoIgnore,errorProps:pinoErrorProps});return options.sentryDsn?(sentry||(sentry=await npxImport("@sentry/node@9.43.0",{onlyPackageRunner:!0}),init=
sentry.init,withScope=sentry.withScope,captureException=sentry.captureException),init({dsn:options.sentryDsn,normalizeDepth:6}),new import_node_stream.Transform({objectMode:!0,transform(chunk,enc,cb){
const line=chunk.toString().trim(),data=JSON.parse(line);if(data.level<50){if(formattingEnabled)return cb(null,pretty(line));if(levelAsString)return cb(null,stringifyLogLevel(data));cb(null,line+`
`);return}withScope(scope=>{const sentryLevelName=data.level===50?"error":"fatal";scope.setLevel(sentryLevelName),data.event&&scope.setExtra("event",data.event),data.headers&&scope.setExtra("headers",
data.headers),data.request&&scope.setExtra("request",data.request),data.status&&scope.setExtra("status",data.status);const payload=data.event?.payload||data.err?.event?.payload;if(payload){const{installation:{
id:id2,account:{login:account}={}}={},organization:{login:organization}={},repository:{owner:{login:owner}={}}={}}=payload;scope.setUser({id:id2,username:account||organization||owner})}const sentryEventId=captureException(
toSentryError(data));if(data.event&&(data.event={id:data.event.id}),data.request&&(data.request={method:data.request.method,url:data.request.url}),data.sentryEventId=sentryEventId,formattingEnabled)return cb(
null,pretty(data));if(levelAsString)return cb(null,stringifyLogLevel(data));cb(null,JSON.stringify(data)+`
`)})}})):new import_node_stream.Transform({objectMode:!0,transform(chunk,enc,cb){const line=chunk.toString().trim();if(formattingEnabled)return cb(null,pretty(line));if(levelAsString)return cb(null,stringifyLogLevel(
JSON.parse(line)));cb(null,line+`
`)}})}function stringifyLogLevel(data){return data.level=LEVEL_MAP[data.level],JSON.stringify(data)+`
`}function toSentryError(data){const error=new Error(data.msg);return error.name=data.type||data.err?.type,error.stack=data.stack||data.err?.stack,error}async function getLog(options={}){const{level,logMessageKey,
...getTransformStreamOptions}=options,pinoOptions={level:level||"info",name:"probot",messageKey:logMessageKey||"msg"},transform=await getTransformStream(getTransformStreamOptions);return transform.pipe(
import_pino2.default.destination(1)),(0,import_pino2.default)(pinoOptions,transform)}var VERSION="6.0.3";function enterpriseCompatibility(octokit){octokit.hook.wrap("request",async(request2,options)=>{
if(/\/orgs\/[^/]+\/teams/.test(options.url))try{return await request2(options)}catch(error){if(error.status!==404||!error.response||!error.response.headers["x-github-enterprise-version"])throw error;const deprecatedUrl=options.
url.replace(/\/orgs\/[^/]+\/teams\/[^/]+/,"/teams/{team_id}");throw new import_github_blobs_shared.RequestError(`"${options.method} ${options.url}" is not supported in your GitHub Enterprise Server ve\
rsion. Please replace with octokit.request("${options.method} ${deprecatedUrl}", { team_id })`,404,{request:options})}return request2(options)})}enterpriseCompatibility.VERSION=VERSION;var VERSION2="0\
.0.0-development";function normalizePaginatedListResponse(response){if(!response.data)return{...response,data:[]};if(!(("total_count"in response.data||"total_commits"in response.data)&&!("url"in response.
data)))return response;const incompleteResults=response.data.incomplete_results,repositorySelection=response.data.repository_selection,totalCount=response.data.total_count,totalCommits=response.data.total_commits;
delete response.data.incomplete_results,delete response.data.repository_selection,delete response.data.total_count,delete response.data.total_commits;const namespaceKey=Object.keys(response.data)[0],data=response.
data[namespaceKey];return response.data=data,typeof incompleteResults<"u"&&(response.data.incomplete_results=incompleteResults),typeof repositorySelection<"u"&&(response.data.repository_selection=repositorySelection),
response.data.total_count=totalCount,response.data.total_commits=totalCommits,response}function iterator(octokit,route,parameters){const options=typeof route=="function"?route.endpoint(parameters):octokit.
request.endpoint(route,parameters),requestMethod=typeof route=="function"?route:octokit.request,method=options.method,headers2=options.headers;let url2=options.url;return{[Symbol.asyncIterator]:()=>({
async next(){if(!url2)return{done:!0};try{const response=await requestMethod({method,url:url2,headers:headers2}),normalizedResponse=normalizePaginatedListResponse(response);if(url2=((normalizedResponse.
headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!url2&&"total_commits"in normalizedResponse.data){const parsedUrl=new URL(normalizedResponse.url),params=parsedUrl.searchParams,page=parseInt(
params.get("page")||"1",10),per_page=parseInt(params.get("per_page")||"250",10);page*per_page<normalizedResponse.data.total_commits&&(params.set("page",String(page+1)),url2=parsedUrl.toString())}return{
value:normalizedResponse}}catch(error){if(error.status!==409)throw error;return url2="",{value:{status:200,headers:{},data:[]}}}}})}}function paginate(octokit,route,parameters,mapFn){return typeof parameters==
"function"&&(mapFn=parameters,parameters=void 0),gather(octokit,[],iterator(octokit,route,parameters)[Symbol.asyncIterator](),mapFn)}function gather(octokit,results,iterator2,mapFn){return iterator2.next().
then(result=>{if(result.done)return results;let earlyExit=!1;function done(){earlyExit=!0}return results=results.concat(mapFn?mapFn(result.value,done):result.value.data),earlyExit?results:gather(octokit,
results,iterator2,mapFn)})}var composePaginateRest=Object.assign(paginate,{iterator});function paginateRest(octokit){return{paginate:Object.assign(paginate.bind(null,octokit),{iterator:iterator.bind(null,
octokit)})}}paginateRest.VERSION=VERSION2;var VERSION3="17.0.0",Endpoints={actions:{addCustomLabelsToSelfHostedRunnerForOrg:["POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:[
"POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:[
"PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],approveWorkflowRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environ\
ments/{environment_name}/variables"],createHostedRunnerForOrg:["POST /orgs/{org}/actions/hosted-runners"],createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/se\
crets/{secret_name}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:[
"POST /orgs/{org}/actions/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/\
registration-token"],createRemoveTokenForOrg:["POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/remove-token"],createRepoVariable:[
"POST /repos/{owner}/{repo}/actions/variables"],createWorkflowDispatch:["POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/a\
ctions/caches/{cache_id}"],deleteActionsCacheByKey:["DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],deleteCustomImageFromOrg:[
"DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/version\
s/{version}"],deleteEnvironmentSecret:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{envi\
ronment_name}/variables/{name}"],deleteHostedRunnerForOrg:["DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],deleteOrgVariable:[
"DELETE /orgs/{org}/actions/variables/{name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/variables/{name\
}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"],deleteWorkflowRun:["DEL\
ETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{o\
rg}/actions/permissions/repositories/{repository_id}"],disableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifa\
cts/{artifact_id}/{archive_format}"],downloadJobLogsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/runs/{run\
_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:["PUT /orgs/{org}/actions/permi\
ssions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/forc\
e-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runners/generate-jitconfig"],generateRunnerJitconfigForRepo:["POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],getActionsCacheList:[
"GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:["GET /repos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],
getActionsCacheUsageForOrg:["GET /orgs/{org}/actions/cache/usage"],getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["GET /repos/{owne\
r}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{\
image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{\
repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}/{repo}/environ\
ments/{environment_name}/secrets/{secret_name}"],getEnvironmentVariable:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/workflow"],getGithubActionsPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_ru\
nner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/github-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:[
"GET /orgs/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:["GET /orgs/{org}/\
actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/actions/secrets/public-key"],getOrgSecret:["GET /orgs/{org\
}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],getPendingDeploymentsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:[
"GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions","getGithubActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:[
"GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],getRepoVariable:["GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/app\
rovals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],getWorkflow:["GET /repos/{owner}\
/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET /repos/{owner}/{repo}/actions/permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}\
/actions/workflows/{workflow_id}/timing"],listArtifactsForRepo:["GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{ima\
ge_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],
listEnvironmentVariables:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-r\
unners"],listHostedRunnersForOrg:["GET /orgs/{org}/actions/hosted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{\
owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:["G\
ET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/variables"],listRepoOrganizationSecrets:["GE\
T /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:["GET /repos/{owner}/{repo}/actions/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/se\
crets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:["GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runne\
rs/downloads"],listRunnerApplicationsForRepo:["GET /repos/{owner}/{repo}/actions/runners/downloads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:[
"GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:["GET /orgs/{org}/actions/permissions/repositories"],listSelfHostedRunnersForOrg:["GET\
 /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:[
"GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:["GET /repos/{owner}/{repo}/actions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{j\
ob_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:[
"DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],setAllowedActionsOrganization:[
"PUT /orgs/{org}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /o\
rgs/{org}/actions/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:["PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{own\
er}/{repo}/actions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:["PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:[
"PUT /repos/{owner}/{repo}/actions/permissions/workflow"],setGithubActionsPermissionsOrganization:["PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{re\
po}/actions/permissions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/reposito\
ries"],setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories"],setWorkflowAccessToRepository:["PUT /repos/{owner}/{repo}/actions/permissions/access"],
updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:[
"PATCH /orgs/{org}/actions/variables/{name}"],updateRepoVariable:["PATCH /repos/{owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{\
repo}"],deleteRepoSubscription:["DELETE /repos/{owner}/{repo}/subscription"],deleteThreadSubscription:["DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:[
"GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:["GET /notifications/threads/{thread_id}/subscription"],listEventsForAuthenticatedUser:[
"GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:["GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /event\
s"],listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:["GET /users/{username}/events/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:[
"GET /users/{username}/received_events"],listReceivedPublicEventsForUser:["GET /users/{username}/received_events/public"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:[
"GET /repos/{owner}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:["GET /users/{usern\
ame}/subscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:["GET /user/subscriptions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/sub\
scribers"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{owner}/{repo}/notifications"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:[
"PATCH /notifications/threads/{thread_id}"],setRepoSubscription:["PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:["PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:[
"PUT /user/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:["PUT /user/installations/{installation_id}/repositories/{reposi\
tory_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user/installations/{installation_id}/repositories/{repository_id}"],checkToken:[
"POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{code}/conversions"],createInstallationAccessToken:["POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:[
"DELETE /applications/{client_id}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:["DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],getBySlug:[
"GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{org}/installation"],getRepoInstallation:["GET /repos/{owner}/{repo}/installation"],
getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:["GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["G\
ET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/config"],getWebhookDelivery:["GET /app/hook/deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{\
plan_id}/accounts"],listAccountsForPlanStubbed:["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:["GET /user/installations/{installation_id}/repos\
itories"],listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:["GET /user/installations"],
listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:["GET /installation/repositories"],listSubscriptionsForAuthenticatedUser:[
"GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook/deliveries"],redeliverWebhookDelivery:[
"POST /app/hook/deliveries/{delivery_id}/attempts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","removeRepoFromInstallat\
ionForAuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:["PATCH /applications/{client_id}/to\
ken"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],suspendInstallation:["PUT /app/installations/{installation_id}/suspended"],
unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:["PATCH /app/hook/config"]},billing:{getGithubActionsBillingOrg:["GET /orgs/{org}/settings/bil\
ling/actions"],getGithubActionsBillingUser:["GET /users/{username}/settings/billing/actions"],getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/settings/billing/premium_request/u\
sage"],getGithubBillingPremiumRequestUsageReportUser:["GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:["GET /organizations/{org}/settings/billing/usage"],
getGithubBillingUsageReportUser:["GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],getGithubPackagesBillingUser:["GET /users/{us\
ername}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],getSharedStorageBillingUser:["GET /users/{username}/settings/billing/shared-storage"]},
campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaign_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_number}"],listOrgCampaigns:[
"GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /repos/{owner}/{repo}/check-s\
uites"],get:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{repo}/check-runs/{check_r\
un_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],listSuitesForRef:["GET /repos\
/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/r\
erequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/check-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST /repos/{ow\
ner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST /repos/{owner}/{\
repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],deleteCodeqlDatabase:["DELETE /repos/{owner}/{repo}/\
code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /repos/{owner}\
/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanning/codeql/d\
atabases/{language}"],getDefaultSetup:["GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["GET /repos/{\
owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis\
_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],listAlertsForRepo:[
"GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAlertInstances"]}],listCodeqlDatabases:[
"GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{owner}/{repo}/code-scanning/alerts/{aler\
t_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/code-scanning/sarifs"]},codeSecurity:{attachConfiguration:["POST /or\
gs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:["POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"],createConfiguration:[
"POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:["POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:["DELETE /orgs/{org}/code-security\
/configurations/{configuration_id}"],deleteConfigurationForEnterprise:["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:["DELETE /orgs/{org}/code\
-security/configurations/detach"],getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}/code-security-configura\
tion"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-security/configurations"],getDefaultConfigurations:[
"GET /orgs/{org}/code-security/configurations/defaults"],getDefaultConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/defaults"],getRepositoriesForConfiguration:[
"GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"],getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id\
}/repositories"],getSingleConfigurationForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configu\
rations/{configuration_id}/defaults"],setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],updateConfiguration:["PATCH /org\
s/{org}/code-security/configurations/{configuration_id}"],updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"]},codesOfConduct:{getAllCodesOfConduct:[
"GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{addRepositoryForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id\
}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_chec\
k"],codespaceMachinesForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/s\
ecrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],createOrUpdateSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}"],createWithPrForAuthenticatedUser:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],createWithRepoForAuthenticatedUser:["POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespac\
e_name}"],deleteFromOrganization:["DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"],deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE\
 /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],exportForAuthenticatedUser:["POST /user/codespaces/{codespa\
ce_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],getExportDetailsForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/exports/{export_id}"],getForAuthenticatedUser:[
"GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/codespaces/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:[
"GET /user/codespaces/secrets/public-key"],getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],getSecretForAuthenticatedUser:[
"GET /user/codespaces/secrets/{secret_name}"],listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],
listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"org"}}],listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/c\
odespaces/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/codespaces/secrets"],listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],listSecretsForAuthenticatedUser:[
"GET /user/codespaces/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],preFlightWithRepoForAuthenticatedUser:["GET /repos/{owner}/{repo}/codesp\
aces/new"],publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],removeRepositoryForSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}/repositories/{re\
pository_id}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespa\
ces/machines"],setRepositoriesForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/\
repositories"],startForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],stopInOrganization:["POST /orgs/{org}\
/members/{username}/codespaces/{codespace_name}/stop"],updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["POST /orgs/{org}/copilot/billing/selec\
ted_teams"],addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],cancelCopilotSeatAssignmentForTeams:["DELETE /orgs/{org}/copilot/billing/selected_teams"],cancelCopilotSeatAssignmentForUsers:[
"DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:["GET /orgs/{org}/copilot/metrics"],copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:[
"GET /orgs/{org}/copilot/billing"],getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{revoke:["POST /c\
redentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],createOrUpdateOrgSecret:["PUT /orgs/{org}/dependabot/secre\
ts/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],deleteRepoSecret:["DE\
LETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],
getOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}"],getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secr\
ets/{secret_name}"],listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/dep\
endabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secre\
ts/{secret_name}/repositories"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],repositoryAccessForOrg:["GET /organizations/{org}/d\
ependabot/repository-access"],setRepositoryAccessDefaultLevel:["PUT /organizations/{org}/dependabot/repository-access/default-level"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/\
{secret_name}/repositories"],updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/repository-access"]},dependencyGraph:{
createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"],exportSbom:["GET /repos/{owner}/{repo}/de\
pendency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],bulkAdd:["POST /enterprises/{enterpr\
ise}/teams/{enterprise-team}/memberships/add"],bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memb\
erships/{username}"],list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"]},enterpriseTeamOrganizations:{
add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"],bulkRemove:["POST /enterprises/{e\
nterprise}/teams/{enterprise-team}/organizations/remove"],delete:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignment:["GET /enterprises/{enterprise}/teams/{e\
nterprise-team}/organizations/{org}"],getAssignments:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],delete:["\
DELETE /enterprises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /enterprises/{enterprise}/teams\
/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],create:["POST /gists"],createComment:["POST /gists/{gist_id}/comments"],delete:["DELETE /gists/{gist_id}"],deleteComment:["DELETE /g\
ists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{gist_id}"],getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{s\
ha}"],list:["GET /gists"],listComments:["GET /gists/{gist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],listForks:["GET /gists/{gist_id}/forks"],
listPublic:["GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_id}"],updateComment:["PATCH /\
gists/{gist_id}/comments/{comment_id}"]},git:{createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/ref\
s"],createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],getBlob:["GET /repos/{owner}/{repo}/\
git/blobs/{file_sha}"],getCommit:["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],getTree:[
"GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],updateRef:["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]},gitignore:{getAllTemplates:[
"GET /gitignore/templates"],getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:["POST /orgs/{org}/settings/network-configurations"],deleteNetworkConfigurationFromOrg:[
"DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkSettingsForOrg:[
"GET /orgs/{org}/settings/network-settings/{network_settings_id}"],listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],updateNetworkConfigurationForOrg:["PATCH /orgs/{o\
rg}/settings/network-configurations/{network_configuration_id}"]},interactions:{getRestrictionsForAuthenticatedUser:["GET /user/interaction-limits"],getRestrictionsForOrg:["GET /orgs/{org}/interaction\
-limits"],getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:["GET /user/interaction-limits",{},{renamed:["interactions","getRestrictionsForAuthe\
nticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/interaction-limits"],removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos\
/{owner}/{repo}/interaction-limits"],removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],setRestrictionsForAuthenticatedUser:[
"PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limits"],setRestrictionsForYourPublicRepos:[
"PUT /user/interaction-limits",{},{renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:["POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],addBlockedByDependency:[
"POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue\
_number}/sub_issues"],checkUserCanBeAssigned:["GET /repos/{owner}/{repo}/assignees/{assignee}"],checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:[
"POST /repos/{owner}/{repo}/issues"],createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],createMilestone:["POST /repos/{owner}\
/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],deleteLabel:["DELETE /repos/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{rep\
o}/milestones/{milestone_number}"],get:["GET /repos/{owner}/{repo}/issues/{issue_number}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],getEvent:["GET /repos/{owner}/{repo}/is\
sues/events/{event_id}"],getLabel:["GET /repos/{owner}/{repo}/labels/{name}"],getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{iss\
ue_number}/parent"],list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],listCommentsForRepo:["GET /repo\
s/{owner}/{repo}/issues/comments"],listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{is\
sue_number}/dependencies/blocking"],listEvents:["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],listEventsForTimeline:["GET /rep\
os/{owner}/{repo}/issues/{issue_number}/timeline"],listForAuthenticatedUser:["GET /user/issues"],listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],listLabelsForMilestone:[
"GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],listLabelsOnIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/labels"],listMilestones:[
"GET /repos/{owner}/{repo}/milestones"],listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],removeAllLabels:["DEL\
ETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issue\
s/{issue_number}/dependencies/blocked_by/{issue_id}"],removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue_numbe\
r}/sub_issue"],reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],setLabels:["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],unlock:["DELETE /repo\
s/{owner}/{repo}/issues/{issue_number}/lock"],update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],updateLabel:["PATC\
H /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"]},licenses:{get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:[
"GET /repos/{owner}/{repo}/license"]},markdown:{render:["POST /markdown"],renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:[
"GET /versions"],getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/archive"],deleteArchiveForOrg:["\
DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}/archive"],getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/\
archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:[
"GET /orgs/{org}/migrations"],listReposForAuthenticatedUser:["GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],listReposForUser:[
"GET /user/migrations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],startForAuthenticatedUser:["POST /user/migrations"],startForOrg:["POST /orgs/{org}/migra\
tions"],unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],unlockRepoForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{
getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],updateOidcCustomSubTemplateForOrg:["PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{addSecurityManagerTeam:["P\
UT /orgs/{org}/security-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-man\
ager-team"}],assignTeamToOrgRole:["PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:["PU\
T /orgs/{org}/blocks/{username}"],cancelInvitation:["DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],checkMembershipForUser:["GET /orgs/{org}/me\
mbers/{username}"],checkPublicMembershipForUser:["GET /orgs/{org}/public_members/{username}"],convertMemberToOutsideCollaborator:["PUT /orgs/{org}/outside_collaborators/{username}"],createArtifactStorageRecord:[
"POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /orgs/{org}/invitations"],createIssueType:["POST /orgs/{org}/issue-types"],createWebhook:["POST /orgs/{org}/hooks"],customPropertiesForOrgsCreateOrUpdateOrganizationValues:[
"PATCH /organizations/{org}/org-properties/values"],customPropertiesForOrgsGetOrganizationValues:["GET /organizations/{org}/org-properties/values"],customPropertiesForReposCreateOrUpdateOrganizationDefinition:[
"PUT /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposCreateOrUpdateOrganizationDefinitions:["PATCH /orgs/{org}/properties/schema"],customPropertiesForReposCreateOrUpdateOrganizationValues:[
"PATCH /orgs/{org}/properties/values"],customPropertiesForReposDeleteOrganizationDefinition:["DELETE /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinition:[
"GET /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinitions:["GET /orgs/{org}/properties/schema"],customPropertiesForReposGetOrganizationValues:["GET\
 /orgs/{org}/properties/values"],delete:["DELETE /orgs/{org}"],deleteAttestationsBulk:["POST /orgs/{org}/attestations/delete-request"],deleteAttestationsById:["DELETE /orgs/{org}/attestations/{attesta\
tion_id}"],deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],deleteIssueType:["DELETE /orgs/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs\
/{org}/hooks/{hook_id}"],disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],enableSelectedRepositoryImmutableReleasesOrganization:[
"PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],get:["GET /orgs/{org}"],getImmutableReleasesSettings:["GET /orgs/{org}/settings/immutable-releases"],getImmutableReleasesSettingsRepositories:[
"GET /orgs/{org}/settings/immutable-releases/repositories"],getMembershipForAuthenticatedUser:["GET /user/memberships/orgs/{org}"],getMembershipForUser:["GET /orgs/{org}/memberships/{username}"],getOrgRole:[
"GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset_id}/history"],getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],
getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],getWebhookConfigForOrg:["GET /orgs/{org}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],list:["\
GET /organizations"],listAppInstallations:["GET /orgs/{org}/installations"],listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],listAttestationRepositories:[
"GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],listAttestationsBulk:["POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"],
listBlockedUsers:["GET /orgs/{org}/blocks"],listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:["GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],listInvitationTeams:[
"GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /orgs/{org}/issue-types"],listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/\
orgs"],listOrgRoleTeams:["GET /orgs/{org}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],listOrgRoles:["GET /orgs/{org}/organization-roles"],
listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],listOutsideCollaborators:["GET /orgs/{org}/outside_collaborators"],listPatGrantRepositories:["GET /orgs\
/{org}/personal-access-tokens/{pat_id}/repositories"],listPatGrantRequestRepositories:["GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"],listPatGrantRequests:["GET /orgs/\
{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/personal-access-tokens"],listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_member\
s"],listSecurityManagerTeams:["GET /orgs/{org}/security-managers",{},{deprecated:"octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-managers#li\
st-security-manager-teams"}],listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],pingWebhook:["POST /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:[
"POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeMember:["DELETE /orgs/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],removeOutsideCollaborator:[
"DELETE /orgs/{org}/outside_collaborators/{username}"],removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],removeSecurityManagerTeam:["DELETE /orgs/{org}/securi\
ty-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#remove-a-security-manager-team"}],reviewPatGrantRequest:[
"POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],reviewPatGrantRequestsInBulk:["POST /orgs/{org}/personal-access-token-requests"],revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organiza\
tion-roles/teams/{team_slug}"],revokeAllOrgRolesUser:["DELETE /orgs/{org}/organization-roles/users/{username}"],revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
revokeOrgRoleUser:["DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],setImmutableReleasesSettings:["PUT /orgs/{org}/settings/immutable-releases"],setImmutableReleasesSettingsRepositories:[
"PUT /orgs/{org}/settings/immutable-releases/repositories"],setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],setPublicMembershipForAuthenticatedUser:["PUT /orgs/{org}/public_members/{us\
ername}"],unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org}/issue-types/{issue_type_id}"],updateMembershipForAuthenticatedUser:["PATCH\
 /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-tokens/{pat_id}"],updatePatAccesses:["POST /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hoo\
ks/{hook_id}"],updateWebhookConfigForOrg:["PATCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{deletePackageForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}"],deletePackageForOrg:[
"DELETE /orgs/{org}/packages/{package_type}/{package_name}"],deletePackageForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}"],deletePackageVersionForAuthenticatedUser:["DELETE \
/user/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForOrg:["DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForUser:[
"DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getAllPackageVersionsForAPackageOwnedByAnOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/v\
ersions",{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByOrg"]}],getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions",
{},{renamed:["packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],getAllPackageVersionsForPackageOwnedByAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions"],
getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByUser:["GET /users/{username}/packages/{package_type}\
/{package_name}/versions"],getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],getPackageForOrganization:["GET /orgs/{org}/packages/{package_type}/{package_name}"],getPackageForUser:[
"GET /users/{username}/packages/{package_type}/{package_name}"],getPackageVersionForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForOrganization:[
"GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_versio\
n_id}"],listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],listDockerMigrationConflictingPackagesForOrganization:["GET /orgs/{org}/docker/conflicts"],listDockerMigrationConflictingPackagesForUser:[
"GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/packages"],listPackagesForOrganization:["GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/p\
ackages"],restorePackageForAuthenticatedUser:["POST /user/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/restor\
e{?token}"],restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageVersionForAuthenticatedUser:["POST /user/packages/{package_type}/{pack\
age_name}/versions/{package_version_id}/restore"],restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],restorePackageVersionForUser:[
"POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"]},privateRegistries:{createOrgPrivateRegistry:["POST /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:[
"DELETE /orgs/{org}/private-registries/{secret_name}"],getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:["GET /orgs/{org}/private-registries/public-key"],listOrgPrivateRegistries:[
"GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{addItemForOrg:["POST /orgs/{org}/projectsV2/{project_number}/items"],addItemForUser:[
"POST /users/{username}/projectsV2/{project_number}/items"],deleteItemForOrg:["DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],deleteItemForUser:["DELETE /users/{username}/projectsV2/\
{project_number}/items/{item_id}"],getFieldForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id\
}"],getForOrg:["GET /orgs/{org}/projectsV2/{project_number}"],getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
getUserItem:["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields"],listFieldsForUser:["GET /users/{username}/proj\
ectsV2/{project_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],listForUser:["GET /users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],listItemsForUser:[
"GET /users/{username}/projectsV2/{project_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],updateItemForUser:["PATCH /users/{username}/projectsV2/{pr\
oject_number}/items/{item_id}"]},pulls:{checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],createReplyForReviewComment:["POST /repos/{own\
er}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:["POST /repos/{owner}/{repo}/pulls/{pull_numb\
er}/comments"],deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],deleteReviewComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],dismissReview:[
"PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:["GET /repos/{owner}/{repo}/pulls/{pull_number}"],getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/\
{review_id}"],getReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/\
reviews/{review_id}/comments"],listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],listRequestedReviewers:["GET /rep\
os/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/co\
mments"],listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pul\
ls/{pull_number}/requested_reviewers"],requestReviewers:["POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{re\
view_id}/events"],update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repos/{owner}/{repo}/pulls\
/{pull_number}/reviews/{review_id}"],updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET /rate_limit"]},reactions:{createForCommitComment:["POST /repo\
s/{owner}/{repo}/comments/{comment_id}/reactions"],createForIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"],createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{com\
ment_id}/reactions"],createForPullRequestReviewComment:["POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reaction\
s"],createForTeamDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],createForTeamDiscussionInOrg:["POST /orgs/{org}/teams\
/{team_slug}/discussions/{discussion_number}/reactions"],deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],deleteForIssue:["DELETE /repos/{owner}/{r\
epo}/issues/{issue_number}/reactions/{reaction_id}"],deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"],deleteForPullRequestComment:["DELETE /r\
epos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],deleteForRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],deleteForTeamDiscussion:["DELE\
TE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"],deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comment\
s/{comment_number}/reactions/{reaction_id}"],listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],listForPullRequestReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],listForRelease:[
"GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],listForTeamDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"]},repos:{acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["\
repos","acceptInvitationForAuthenticatedUser"]}],acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],addAppAccessRestrictions:["POST /repos/{owner}/{repo}/branc\
hes/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{b\
ranch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],addTeamAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"tea\
ms"}],addUserAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deploymen\
ts/{pages_deployment_id}/cancel"],checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{username}"],checkImmutableReleases:[
"GET /repos/{owner}/{repo}/immutable-releases"],checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerability-reporting"],checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vu\
lnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],compareCommits:["GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owne\
r}/{repo}/compare/{basehead}"],createAttestation:["POST /repos/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],createCommitComment:["POST /repos/{owner}/{repo}/co\
mmits/{commit_sha}/comments"],createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],createCommitStatus:["POST /repos/{owner}/{repo}/statuses/{\
sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],createDeployment:["POST /repos/{owner}/{repo}/deployments"],createDeploymentBranchPolicy:["POST /repos/{owner}/{repo}/environments/{environme\
nt_name}/deployment-branch-policies"],createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],createDeploymentStatus:["POST /repos/{ow\
ner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:["POST /repos/{owner}/{repo}/dispatches"],createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}\
/forks"],createInOrg:["POST /orgs/{org}/repos"],createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/contents/\
{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /repos/{owner}/{repo}/pages"],createRelease:["POST\
 /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],createUsingTemplate:["POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{o\
wner}/{repo}/hooks"],customPropertiesForReposCreateOrUpdateRepositoryValues:["PATCH /repos/{owner}/{repo}/properties/values"],customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/pr\
operties/values"],declineInvitation:["DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],declineInvitationForAuthenticatedUser:["DELET\
E /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],deleteAdminBranchProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],deleteAnEnvironment:["DELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/\
{repo}/autolinks/{autolink_id}"],deleteBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],deleteCommitSignatureProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:["DELETE /repos/{owner}/{repo}/deployme\
nts/{deployment_id}"],deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],deleteFile:["DELETE /repos/{owner}/{re\
po}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"],deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner\
}/{repo}/pages"],deletePullRequestReviewProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{re\
lease_id}"],deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:["DELETE /repos/{owner\
}/{repo}/hooks/{hook_id}"],disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],disableDeploymentProtectionRule:["DELETE /repos/{owner}/{repo}/environments/{environm\
ent_name}/deployment_protection_rules/{protection_rule_id}"],disableImmutableReleases:["DELETE /repos/{owner}/{repo}/immutable-releases"],disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{\
repo}/private-vulnerability-reporting"],disableVulnerabilityAlerts:["DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{renamed:["repos",
"downloadZipballArchive"]}],downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:["PUT /re\
pos/{owner}/{repo}/automated-security-fixes"],enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],enablePrivateVulnerabilityReporting:["PUT /repos/{owner}/{repo}/private-vulnerabi\
lity-reporting"],enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:["POST /repos/{owner}/{repo}/releases/generate-notes"],get:["GET /repos/{owner}/{repo\
}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],getAllDeploymentProtectionRules:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],getAllStatusCheckContexts:["GET /repos/{owner}/{r\
epo}/branches/{branch}/protection/required_status_checks/contexts"],getAllTopics:["GET /repos/{owner}/{repo}/topics"],getAppsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/p\
rotection/restrictions/apps"],getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /repos/{owner}/{repo}/branches/{branch}"],getBranchProtection:["GET /repos/{owner}/{repo\
}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo}/rules/branches/{branch}"],getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/\
{repo}/stats/code_frequency"],getCollaboratorPermissionLevel:["GET /repos/{owner}/{repo}/collaborators/{username}/permission"],getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],
getCommit:["GET /repos/{owner}/{repo}/commits/{ref}"],getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}"],getCommitSignatureProtection:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],getCommunityProfileMetrics:["GET /repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents\
/{path}"],getContributorsStats:["GET /repos/{owner}/{repo}/stats/contributors"],getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rule\
s/{protection_rule_id}"],getDeployKey:["GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],getDeploymentBranchPolicy:["GET /repos/{owner}\
/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"],getEnvironment:[
"GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/latest"],getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:[
"GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],getOrgRuleSuites:["GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{or\
g}/rulesets"],getPages:["GET /repos/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{pages_d\
eployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],getPullRequestReviewProtection:["GET /repos/{owne\
r}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:["GET /repos/{owner}/{repo}/readme"],getReadmeInDirectory:[
"GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET \
/repos/{owner}/{repo}/releases/tags/{tag}"],getRepoRuleSuite:["GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],getRepoRuleset:[
"GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],getRepoRulesetVersion:["GET /repos/{owner}/{repo}/rulesets/{ruleset\
_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],getStatusChecksProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],getTeamsWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"],getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular\
/referrers"],getUsersWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /re\
pos/{owner}/{repo}/hooks/{hook_id}"],getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id\
}"],listActivities:["GET /repos/{owner}/{repo}/activity"],listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_digest}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],listBranches:[
"GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"],listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"],listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/statuses"],
listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],listCustomDeploymentRuleIntegrations:["GET /repos/{owner}/{repo}/environments/{environment\
_name}/deployment_protection_rules/apps"],listDeployKeys:["GET /repos/{owner}/{repo}/keys"],listDeploymentBranchPolicies:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-p\
olicies"],listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],listForAuthenticatedUser:["GET /user/repos"],
listForOrg:["GET /orgs/{org}/repos"],listForUser:["GET /users/{username}/repos"],listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],listInvitationsForAuthenticatedUser:[
"GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:["GET /repositories"],listPullRequestsAssociatedWithCommit:[
"GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],listReleaseAssets:["GET /repos/{owner}/{repo}/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],listTags:["GET \
/repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{repo}/teams"],listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],
merge:["POST /repos/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST\
 /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"app\
s"}],removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],removeStatusCheckContexts:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
{},{mapToData:"contexts"}],removeStatusCheckProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/\
branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"use\
rs"}],renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],requestPagesBuild:["POST /repos/{owner}/{repo}/pages/builds"],setAdminBranchProtection:[
"POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],setAppAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],setStatusCheckContexts:[
"PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/r\
estrictions/teams",{},{mapToData:"teams"}],setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],testPushWebhook:["POST /repos/\
{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{repo}"],updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/prot\
ection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{\
branch_policy_id}"],updateInformationAboutPagesSite:["PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],updateOrgRuleset:["PUT /orgs/{org}/\
rulesets/{ruleset_id}"],updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],updateRelease:["PATCH /repos/{owner}/{repo}/release\
s/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],updateRepoRuleset:["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],updateStatusCheckPotection:["PATCH \
/repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{renamed:["repos","updateStatusCheckProtection"]}],updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{bra\
nch}/protection/required_status_checks"],updateWebhook:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],uploadReleaseAsset:[
"POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{code:["GET /search/code"],commits:["GET /search/commits"],issuesAndPullRequests:[
"GET /search/issues"],labels:["GET /search/labels"],repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /search/users"]},secretScanning:{createPushProtectionBypass:["POST /rep\
os/{owner}/{repo}/secret-scanning/push-protection-bypasses"],getAlert:["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/sca\
n-history"],listAlertsForOrg:["GET /orgs/{org}/secret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-\
scanning/alerts/{alert_number}/locations"],listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],updateAlert:["PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_numb\
er}"],updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{createFork:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],createPrivateVulnerabilityReport:[
"POST /repos/{owner}/{repo}/security-advisories/reports"],createRepositoryAdvisory:["POST /repos/{owner}/{repo}/security-advisories"],createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/se\
curity-advisories/{ghsa_id}/cve"],getGlobalAdvisory:["GET /advisories/{ghsa_id}"],getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisori\
es"],listOrgRepositoryAdvisories:["GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],updateRepositoryAdvisory:["PATCH /repos/{owner}/{rep\
o}/security-advisories/{ghsa_id}"]},teams:{addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],addOrUpdateRepoPermissionsInOrg:["PUT /orgs/{org}/teams/{team_\
slug}/repos/{owner}/{repo}"],checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST /orgs/{org}/teams"],createDiscussionCommentInOrg:["POST /orgs/{org}/t\
eams/{team_slug}/discussions/{discussion_number}/comments"],createDiscussionInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions"],deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}\
/discussions/{discussion_number}/comments/{comment_number}"],deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team\
_slug}"],getByName:["GET /orgs/{org}/teams/{team_slug}"],getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],getDiscussionInOrg:["\
GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:["GET /orgs/{org}/teams"],listChildInOrg:[
"GET /orgs/{org}/teams/{team_slug}/teams"],listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],listDiscussionsInOrg:["GET /orgs/{org}/teams/{team\
_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],listMembersInOrg:["GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitat\
ions"],listReposInOrg:["GET /orgs/{org}/teams/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],removeRepoInOrg:["DELETE /orgs/{org}/team\
s/{team_slug}/repos/{owner}/{repo}"],updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],updateDiscussionInOrg:["PATCH /orgs/\
{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{addEmailForAuthenticated:["POST /user/emails",{},{renamed:["users","addEmailForAut\
henticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],addSocialAccountForAuthenticatedUser:["POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user\
/blocks/{username}"],checkFollowingForUser:["GET /users/{username}/following/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],createGpgKeyForAuthenticated:["POST\
 /user/gpg_keys",{},{renamed:["users","createGpgKeyForAuthenticatedUser"]}],createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},{renamed:[
"users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],createSshSigningKeyForAuthenticatedUser:["POST /user/ssh_signing_keys"],deleteAttestationsBulk:[
"POST /users/{username}/attestations/delete-request"],deleteAttestationsById:["DELETE /users/{username}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /users/{username}/att\
estations/digest/{subject_digest}"],deleteEmailForAuthenticated:["DELETE /user/emails",{},{renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],
deleteGpgKeyForAuthenticated:["DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_key_id}"],deletePublicSshKeyForAuthenticated:[
"DELETE /user/keys/{key_id}",{},{renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:["DELETE /user/keys/{key_id}"],deleteSocialAccountForAuthenticatedUser:[
"DELETE /user/social_accounts"],deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],getAuthenticated:["GET /user"],
getById:["GET /user/{account_id}"],getByUsername:["GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:[
"users","getGpgKeyForAuthenticatedUser"]}],getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",{},{renamed:["users","getPublicS\
shKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],getSshSigningKeyForAuthenticatedUser:["GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],
listAttestations:["GET /users/{username}/attestations/{subject_digest}"],listAttestationsBulk:["POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET\
 /user/blocks",{},{renamed:["users","listBlockedByAuthenticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{renamed:["users","listEma\
ilsForAuthenticatedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{renamed:["users","listFollowedByAuthenticatedUser"]}],listFollowedByAuthenticatedUser:[
"GET /user/following"],listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /users/{username}/followers"],listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:[
"GET /user/gpg_keys",{},{renamed:["users","listGpgKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:[
"GET /user/public_emails",{},{renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],listPublicKeysForUser:["GET /users/{username}/\
keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:["GET /user/keys"],listSocialAccountsForAuthenticatedUser:[
"GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],listSshSigningKeysForAuthenticatedUser:["GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /\
users/{username}/ssh_signing_keys"],setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],setPrimaryEmailVisibilityForAuthenticatedUser:[
"PATCH /user/email/visibility"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}},endpoints_default=Endpoints,endpointMethodsMap=new Map;
for(const[scope,endpoints]of Object.entries(endpoints_default))for(const[methodName,endpoint]of Object.entries(endpoints)){const[route,defaults2,decorations]=endpoint,[method,url2]=route.split(/ /),endpointDefaults=Object.
assign({method,url:url2},defaults2);endpointMethodsMap.has(scope)||endpointMethodsMap.set(scope,new Map),endpointMethodsMap.get(scope).set(methodName,{scope,methodName,endpointDefaults,decorations})}var handler={
has({scope},methodName){return endpointMethodsMap.get(scope).has(methodName)},getOwnPropertyDescriptor(target,methodName){return{value:this.get(target,methodName),configurable:!0,writable:!0,enumerable:!0}},
defineProperty(target,methodName,descriptor){return Object.defineProperty(target.cache,methodName,descriptor),!0},deleteProperty(target,methodName){return delete target.cache[methodName],!0},ownKeys({
scope}){return[...endpointMethodsMap.get(scope).keys()]},set(target,methodName,value){return target.cache[methodName]=value},get({octokit,scope,cache:cache2},methodName){if(cache2[methodName])return cache2[methodName];
const method=endpointMethodsMap.get(scope).get(methodName);if(!method)return;const{endpointDefaults,decorations}=method;return decorations?cache2[methodName]=decorate(octokit,scope,methodName,endpointDefaults,
decorations):cache2[methodName]=octokit.request.defaults(endpointDefaults),cache2[methodName]}};function endpointsToMethods(octokit){const newMethods={};for(const scope of endpointMethodsMap.keys())newMethods[scope]=
new Proxy({octokit,scope,cache:{}},handler);return newMethods}function decorate(octokit,scope,methodName,defaults2,decorations){const requestWithDefaults=octokit.request.defaults(defaults2);function withDecorations(...args){
let options=requestWithDefaults.endpoint.merge(...args);if(decorations.mapToData)return options=Object.assign({},options,{data:options[decorations.mapToData],[decorations.mapToData]:void 0}),requestWithDefaults(
options);if(decorations.renamed){const[newScope,newMethodName]=decorations.renamed;octokit.log.warn(`octokit.${scope}.${methodName}() has been renamed to octokit.${newScope}.${newMethodName}()`)}if(decorations.
deprecated&&octokit.log.warn(decorations.deprecated),decorations.renamedParameters){const options2=requestWithDefaults.endpoint.merge(...args);for(const[name,alias]of Object.entries(decorations.renamedParameters))
name in options2&&(octokit.log.warn(`"${name}" parameter is deprecated for "octokit.${scope}.${methodName}()". Use "${alias}" instead`),alias in options2||(options2[alias]=options2[name]),delete options2[name]);
return requestWithDefaults(options2)}return requestWithDefaults(...args)}return Object.assign(withDecorations,requestWithDefaults)}function restEndpointMethods(octokit){return{rest:endpointsToMethods(
octokit)}}restEndpointMethods.VERSION=VERSION3;function legacyRestEndpointMethods(octokit){const api=endpointsToMethods(octokit);return{...api,rest:api}}legacyRestEndpointMethods.VERSION=VERSION3;var VERSION4="\
4.1.0",import_yaml=(0,import_runtime2.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),1),SUPPORTED_FILE_EXTENSIONS=["json","yml","yaml"];async function getConfigFile(octokit,{
owner,repo,path:path10,ref}){const fileExtension=path10.split(".").pop().toLowerCase();if(!SUPPORTED_FILE_EXTENSIONS.includes(fileExtension))throw new Error(`[@probot/octokit-plugin-config] .${fileExtension}\
 extension is not support for configuration (path: "${path10}")`);const endpoint={method:"GET",url:"/repos/{owner}/{repo}/contents/{path}",owner,repo,path:path10,mediaType:{format:"raw"},...ref?{ref}:
{}},{url:url2}=octokit.request.endpoint(endpoint),emptyConfigResult={owner,repo,path:path10,url:url2,config:null};let data,headers2;try{const response=await octokit.request(endpoint);data=response.data,
headers2=response.headers}catch(error){if(error.status===404)return emptyConfigResult;throw error}if(headers2["content-type"]==="application/json; charset=utf-8")throw new Error(`[@probot/octokit-plug\
in-config] ${url2} exists, but is either a directory or a submodule. Ignoring.`);if(fileExtension==="json"){if(typeof data=="string")throw new Error(`[@probot/octokit-plugin-config] Configuration coul\
d not be parsed from ${url2} (invalid JSON)`);return{...emptyConfigResult,config:data}}let config2;try{config2=import_yaml.default.parse(data,{logLevel:"error"})||{}}catch(error){throw new Error(`[@pr\
obot/octokit-plugin-config] Configuration could not be parsed from ${url2} (invalid YAML)`,{cause:error})}if(typeof config2=="string")throw new Error(`[@probot/octokit-plugin-config] Configuration cou\
ld not be parsed from ${url2} (YAML is not an object)`);return{...emptyConfigResult,config:config2}}var EXTENDS_REGEX=new RegExp("^(?:([a-z\\d](?:[a-z\\d]|-(?=[a-z\\d])){0,38})/)?([-_.\\w\\d]+)(?::([-_./\\w\
\\d]+\\.ya?ml))?$","i");function extendsToGetContentParams({owner,path:path10,url:url2,extendsValue}){if(typeof extendsValue!="string")throw new Error(`[@probot/octokit-plugin-config] Invalid value ${JSON.
stringify(extendsValue)} for _extends in ${url2}`);const match=extendsValue.match(EXTENDS_REGEX);if(match===null)throw new Error(`[@probot/octokit-plugin-config] Invalid value "${extendsValue}" for _e\
xtends in ${url2}`);return{owner:match[1]||owner,repo:match[2],path:match[3]||path10}}async function getConfigFiles(octokit,{owner,repo,path:path10,branch}){const requestedRepoFile=await getConfigFile(
octokit,{owner,repo,path:path10,ref:branch}),files=[requestedRepoFile];if(!requestedRepoFile.config){if(repo===".github")return files;const defaultRepoConfig=await getConfigFile(octokit,{owner,repo:".\
github",path:path10});files.push(defaultRepoConfig)}const file=files[files.length-1];if(!file.config||!file.config._extends)return files;let extendConfigOptions=extendsToGetContentParams({owner,path:path10,
url:file.url,extendsValue:file.config._extends});delete file.config._extends;do{const extendRepoConfig=await getConfigFile(octokit,extendConfigOptions);if(files.push(extendRepoConfig),!extendRepoConfig.
config||!extendRepoConfig.config._extends)return files;extendConfigOptions=extendsToGetContentParams({owner,path:path10,url:extendRepoConfig.url,extendsValue:extendRepoConfig.config._extends}),delete extendRepoConfig.
config._extends;const alreadyLoaded=files.find(file2=>file2.owner===extendConfigOptions.owner&&file2.repo===extendConfigOptions.repo&&file2.path===extendConfigOptions.path);if(alreadyLoaded)throw new Error(
`[@probot/octokit-plugin-config] Recursion detected. Ignoring  "_extends: ${extendRepoConfig.config._extends}" from ${extendRepoConfig.url} because ${alreadyLoaded.url} was already loaded.`)}while(!0)}
async function composeConfigGet(octokit,{owner,repo,defaults:defaults2,path:path10,branch}){const files=await getConfigFiles(octokit,{owner,repo,path:path10,branch}),configs=files.map(file=>file.config).
reverse().filter(Boolean);return{files,config:typeof defaults2=="function"?defaults2(configs):Object.assign({},defaults2,...configs)}}function config(octokit){return{config:{async get(options){return composeConfigGet(
octokit,options)}}}}config.VERSION=VERSION4;async function auth(state,options){if(options.type!=="event-octokit"){if(state.type==="token"&&options.type==="installation"&&options.factory){const{type,factory,
...factoryAuthOptions}=options;return factory(Object.assign({},factoryAuthOptions,{octokit:state.octokit,octokitOptions:state.octokitOptions}))}return state.auth(options)}if(state.type!=="app")return state.
octokit;const action=options.event.payload.action,installationId=options.event.payload.installation&&options.event.payload.installation.id,fullEventName=options.event.name+(action?"."+action:""),OctokitWithEventAuth=state.
octokit.constructor;if(!installationId){const{auth:auth2,...octokitOptions}=state.octokitOptions;return new OctokitWithEventAuth({authStrategy:import_github_blobs_shared.createUnauthenticatedAuth,auth:{
reason:`Handling a "${fullEventName}" event: an "installation" key is missing. The installation ID cannot be determined`},...octokitOptions})}if(options.event.name==="installation"&&["suspend","delete\
d"].includes(String(action))){const{auth:auth2,...octokitOptions}=state.octokitOptions;return new OctokitWithEventAuth({authStrategy:import_github_blobs_shared.createUnauthenticatedAuth,auth:{reason:`\
Handling a "${fullEventName}" event: The app's access has been revoked from @octokit (id: ${installationId})`},...octokitOptions})}return state.auth({type:"installation",installationId,factory:auth2=>{
const options2=Object.assign({},state.octokitOptions,{auth:Object.assign({},auth2,{installationId})});return new OctokitWithEventAuth(options2)}})}function getState(options){const common={octokit:options.
octokit,octokitOptions:options.octokitOptions};return"token"in options?{type:"token",auth:(0,import_github_blobs_shared.createTokenAuth)(String(options.token)),...common}:"appId"in options&&("privateK\
ey"in options||"createJwt"in options)?{type:"app",auth:(0,import_github_blobs_shared.createAppAuth)(options),...common}:{type:"unauthenticated",auth:(0,import_github_blobs_shared.createUnauthenticatedAuth)(
{reason:'Neither "appId"/"privateKey" nor "token" have been set as auth options'}),...common}}var VERSION5="0.0.0-development";function createProbotAuthFn(options){const state=getState(options);return Object.
assign(auth.bind(null,state),{hook:state.auth.hook})}createProbotAuthFn.VERSION=VERSION5;var createProbotAuth=createProbotAuthFn;function probotRequestLogging(octokit){octokit.hook.error("request",(error,options)=>{
if("status"in error){const{method,url:url2,...params}=octokit.request.endpoint.parse(options),msg=`GitHub request: ${method} ${url2} - ${error.status}`;octokit.log.debug(params.body||{},msg)}throw error}),
octokit.hook.after("request",(result,options)=>{const{method,url:url2,...params}=octokit.request.endpoint.parse(options),msg=`GitHub request: ${method} ${url2} - ${result.status}`;octokit.log.debug(params.
body||{},msg)})}var VERSION6="14.3.2",defaultOptions={authStrategy:createProbotAuth,throttle:{enabled:!0,onSecondaryRateLimit:(retryAfter,options,octokit)=>(octokit.log.warn(`Secondary Rate limit hit \
with "${options.method} ${options.url}", retrying in ${retryAfter} seconds.`),!0),onRateLimit:(retryAfter,options,octokit)=>(octokit.log.warn(`Rate limit hit with "${options.method} ${options.url}", r\
etrying in ${retryAfter} seconds.`),!0)},userAgent:`probot/${VERSION6}`},ProbotOctokit=import_github_blobs_shared.Octokit.plugin(import_github_blobs_shared.throttling,import_github_blobs_shared.retry,
paginateRest,restEndpointMethods,enterpriseCompatibility,probotRequestLogging,config).defaults(instanceOptions=>({...defaultOptions,...instanceOptions,throttle:{...defaultOptions.throttle,...instanceOptions?.
throttle}})),import_bottleneck=(0,import_runtime2.__toESM)((0,import_github_blobs_shared.require_lib)(),1);async function getOctokitThrottleOptions(options){const{log,redisConfig}=options,throttlingOptions={
onRateLimit:(retryAfter,options2)=>(log.warn(`Request quota exhausted for request ${options2.method} ${options2.url}`),options2.request.retryCount<=2?(log.info(`Retrying after ${retryAfter} seconds!`),
!0):!1),onSecondaryRateLimit:(_retryAfter,options2)=>{log.warn(`Secondary quota detected for request ${options2.method} ${options2.url}`)}};if(!redisConfig)return throttlingOptions;const connection=new import_bottleneck.
default.IORedisConnection({client:await getRedisClient(options)});return connection.on("error",error=>{log.error(Object.assign(error,{source:"bottleneck"}))}),throttlingOptions.Bottleneck=import_bottleneck.
default,throttlingOptions.connection=connection,throttlingOptions}var Redis=null;async function getRedisClient({redisConfig}){if(Redis??=(await npxImport("ioredis@5.9.3",{onlyPackageRunner:!0})).Redis,
redisConfig)return new Redis(redisConfig)}async function getProbotOctokitWithDefaults(options){const authOptions=options.githubToken?{token:options.githubToken,request:import_github_blobs_shared.request.
defaults({request:{fetch:options.request?.fetch}})}:{cache:options.cache,appId:options.appId,privateKey:options.privateKey,request:import_github_blobs_shared.request.defaults({request:{fetch:options.request?.
fetch}})},log=options.log.child({name:"octokit"}),octokitThrottleOptions=await getOctokitThrottleOptions({log,redisConfig:options.redisConfig}),defaultOptions2={log,auth:authOptions};return options.request&&
(defaultOptions2.request=options.request),options.baseUrl&&(defaultOptions2.baseUrl=options.baseUrl),octokitThrottleOptions&&(defaultOptions2.throttle=octokitThrottleOptions),options.Octokit.defaults(
instanceOptions=>{const options2=Object.assign({},defaultOptions2,instanceOptions,{auth:instanceOptions.auth?Object.assign({},defaultOptions2.auth,instanceOptions.auth):defaultOptions2.auth});return instanceOptions.
throttle&&(options2.throttle=Object.assign({},defaultOptions2.throttle,instanceOptions.throttle)),options2})}function getErrorHandler(log){return error=>{const errors=error instanceof AggregateError?error.
errors:[error],event=error.event;for(const error2 of errors){const errMessage=(error2.message||"").toLowerCase();if(errMessage.includes("x-hub-signature-256")){log.error(error2,"Go to https://github.c\
om/settings/apps/YOUR_APP and verify that the Webhook secret matches the value of the WEBHOOK_SECRET environment variable.");continue}if(errMessage.includes("pem")||errMessage.includes("json web token")){
log.error(error2,"Your private key (a .pem file or PRIVATE_KEY environment variable) or APP_ID is incorrect. Go to https://github.com/settings/apps/YOUR_APP, verify that APP_ID is set correctly, and g\
enerate a new PEM file if necessary.");continue}log.child({name:"event",id:event?.id}).error(error2)}}}async function webhookTransform(options,event){const octokit=await options.octokit.auth({type:"ev\
ent-octokit",event}),log=options.log.child({name:"event",id:event.id});return new Context(event,octokit,log)}function getWebhooks(options){const webhooks=new import_github_blobs_shared.Webhooks({log:options.
log,secret:options.webhookSecret,transform:event=>webhookTransform(options,event)});return webhooks.onError(getErrorHandler(options.log)),webhooks}var SmeeClient,createWebhookProxy=async opts=>{try{SmeeClient??=
(await npxImport("smee-client@5.0.0",{onlyPackageRunner:!0})).SmeeClient}catch{opts.logger.warn("Run `npm install --save-dev smee-client` to proxy webhooks to localhost.");return}return await new SmeeClient(
{logger:opts.logger,source:opts.url,target:`http://${opts.host}:${opts.port}${opts.path}`,fetch:opts.fetch}).start()};function getPrintableHost(host){return typeof host!="string"?"localhost":host.includes(
":")?`[${host}]`:host}function detectRuntime(globalThis2){if(typeof globalThis2=="object"&&globalThis2!==null){if(typeof globalThis2.process=="object"&&globalThis2.process!==null&&typeof globalThis2.process.
versions=="object"&&globalThis2.process.versions!==null){if(typeof globalThis2.process.versions.deno=="string")return"deno";if(typeof globalThis2.process.versions.bun=="string")return"bun";if(typeof globalThis2.
process.versions.node=="string")return"node"}if(typeof globalThis2.window=="object"&&globalThis2.window!==null)return"browser"}throw new Error("Unable to detect runtime")}function getRuntimeName(globalThis2){
switch(detectRuntime(globalThis2)){case"node":return"Node.js";case"deno":return"Deno";case"bun":return"Bun";case"browser":return"Browser";default:throw new Error("Unknown runtime")}}function getRuntimeVersion(globalThis2){
switch(detectRuntime(globalThis2)){case"node":return globalThis2.process.versions.node;case"deno":return globalThis2.process.versions.deno;case"bun":return globalThis2.process.versions.bun;case"browse\
r":return"N/A";default:throw new Error("Unknown runtime")}}var import_pino_http=(0,import_runtime2.__toESM)(require_logger(),1);function httpLogger(logger,options){return(0,import_pino_http.pinoHttp)(
{...options,logger:logger.child({name:"http"}),customSuccessMessage(req,res){const responseTime=Date.now()-res[import_pino_http.startTime];return`${req.method} ${req.url} ${res.statusCode} - ${responseTime}\
ms`},customErrorMessage(req,res,_err){const responseTime=Date.now()-res[import_pino_http.startTime];return`${req.method} ${req.url} ${res.statusCode} - ${responseTime}ms`},genReqId:req=>req.headers["x\
-request-id"]||req.headers["x-github-delivery"]||(0,import_node_crypto2.randomUUID)()})}var notFoundHandler=(_req,res)=>res.headersSent?!1:(res.writeHead(404).end(),!0),pingHandler=(req,res)=>req.method===
"GET"&&(req.url?.split("?")[0]||"")==="/ping"?(res.writeHead(200,{"content-type":"text/plain"}).end("PONG"),!0):!1,robot_svg_default='<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3\
.org/1999/xlink" viewBox="0 0 346.63 409.96"><defs><path id="a" fill="#aedfe4" d="M210.99 228.58a8.18 8.18 0 0 1 8.17 8.17v45.83a8.18 8.18 0 0 1-8.17 8.17h-75.66a8.18 8.18 0 0 1-8.17-8.17v-45.83a8.18 \
8.18 0 0 1 8.17-8.17H211m0-4h-75.67a12.17 12.17 0 0 0-12.17 12.17v45.83a12.17 12.17 0 0 0 12.17 12.17H211a12.17 12.17 0 0 0 12.16-12.17v-45.83a12.17 12.17 0 0 0-12.17-12.17Z"/></defs><defs><clipPath i\
d="b" transform="translate(-.84 -.67)"><rect width="52.5" height="18.17" x="147.92" y="163.83" fill="none" rx="9.08" ry="9.08"/></clipPath></defs><path fill="#aedfe4" d="m238.3 234.33 28 18 20.17-34 1\
4.83 17-24 38.84-13.33 1-29-18.17 3.33-22.67zm-85.14-37.93h40v16.5h-40zm-18.75 107.27h77.5v16.5h-77.5zm38.75-293.52 10.19 42.62h-20.62l10.43-42.62zm-64.83 224.18-28 18-20.17-34-14.83 17 24 38.84 13.33\
 1 29-18.17-3.33-22.67z"/><path fill="#ef4236" d="M33.66 201.33s-8.67 5.33-14.67-14c-6.62-21.35-20.66-5.86-18.83 9.65s14.5 20 25.83 16.52 7.67-12.17 7.67-12.17Zm-2.17-34.67a8.47 8.47 0 0 1 8.33-5.67c6\
.67 0 22.83 7.5 22.83 21S50.16 199.5 50.16 199.5H39.33s7.33-3.67 2-14.17-9.67-14.5-9.83-17.83"/><path fill="#fdba63" d="M23.41 225.28c-2.83-10 1.8-21.24 11.73-26.76s22-3.52 29 4.21Z"/><rect width="132\
" height="98.67" x="107.16" y="210.33" fill="#08b0d8" rx="14.67" ry="14.67"/><rect width="96" height="66.17" x="125.16" y="226.58" fill="#fdbb65" rx="10.17" ry="10.17"/><use xlink:href="#a"/><rect wid\
th="202" height="151" x="72.16" y="50.33" fill="#08b0d8" rx="20.67" ry="20.67"/><rect width="169.37" height="118.71" x="88.48" y="66" fill="#aedfe4" rx="16.78" ry="16.78"/><path fill="#08b0d8" d="M66.\
38 196.98a27.34 27.34 0 0 1-48.13 25.94Z"/><path fill="#242020" d="m80.16 253.75 2.46 21.42s-1.92 2-7.29 2-6-3-6-3Z"/><circle cx="46.8" cy="218.96" r="4.06" fill="#aedfe4"/><circle cx="85.18" cy="187.\
44" r="4.06" fill="#aedfe4"/><circle cx="260.1" cy="187.44" r="4.06" fill="#aedfe4"/><circle cx="85.18" cy="64.44" r="4.06" fill="#aedfe4"/><circle cx="260.1" cy="64.44" r="4.06" fill="#aedfe4"/><circ\
le cx="119.1" cy="223.02" r="4.06" fill="#aedfe4"/><circle cx="119.1" cy="298.15" r="4.06" fill="#aedfe4"/><circle cx="227.98" cy="223.02" r="4.06" fill="#aedfe4"/><circle cx="227.98" cy="298.15" r="4\
.06" fill="#aedfe4"/><path fill="#08b0d8" d="M104.66 223.5v31l-15.42-21.09a19.14 19.14 0 0 1 15.42-9.91Z"/><path fill="#ef4236" d="M312.96 201.33s8.67 5.33 14.67-14c6.62-21.35 20.67-5.86 18.83 9.65s-1\
4.5 20-25.83 16.52-7.67-12.17-7.67-12.17Zm2.2-34.67a8.47 8.47 0 0 0-8.33-5.67c-6.67 0-22.83 7.5-22.83 21s12.5 17.5 12.5 17.5h10.83s-7.33-3.67-2-14.17 9.67-14.5 9.83-17.83"/><path fill="#fdba63" d="M32\
3.16 225.28c2.83-10-1.8-21.24-11.73-26.76s-22-3.52-29 4.21Z"/><path fill="#08b0d8" d="M280.24 196.98a27.34 27.34 0 0 0 48.13 25.94Z"/><path fill="#242020" d="m266.42 253.75-2.46 21.42s1.92 2 7.29 2 6-\
3 6-3Z"/><circle cx="299.83" cy="218.96" r="4.06" fill="#aedfe4"/><path fill="#08b0d8" d="M241.96 223.5v31l15.42-21.08a19.14 19.14 0 0 0-15.42-9.92Z"/><rect width="118" height="9.5" x="114.16" y="361.\
96" fill="#fdbb65" rx="4.75" ry="4.75"/><rect width="83.5" height="9.5" x="131.41" y="381.21" fill="#fdbb65" rx="4.75" ry="4.75"/><rect width="42.5" height="9.5" x="151.91" y="400.46" fill="#fdbb65" r\
x="4.75" ry="4.75"/><path fill="#08b0d8" d="M135.41 353.75a56 56 0 0 1-18.33-38.42h112.16a56 56 0 0 1-18.33 38.43Z"/><circle cx="132.65" cy="123.97" r="15.51"/><path fill="#08b0d8" d="M132.65 108.45a1\
5.51 15.51 0 1 1-15.49 15.52 15.51 15.51 0 0 1 15.51-15.51m0-23a38.51 38.51 0 1 0 38.49 38.51 38.55 38.55 0 0 0-38.51-38.51Z"/><path fill="#f1f1f2" d="M132.65 108.45a15.51 15.51 0 1 1-15.49 15.52 15.5\
1 15.51 0 0 1 15.51-15.51m0-14a29.51 29.51 0 1 0 29.49 29.51 29.54 29.54 0 0 0-29.51-29.51Z"/><circle cx="214.65" cy="123.97" r="15.51"/><path fill="#08b0d8" d="M214.65 108.45a15.51 15.51 0 1 1-15.49 \
15.52 15.51 15.51 0 0 1 15.51-15.51m0-23a38.51 38.51 0 1 0 38.49 38.51 38.55 38.55 0 0 0-38.51-38.51Z"/><path fill="#f1f1f2" d="M214.65 108.45a15.51 15.51 0 1 1-15.49 15.52 15.51 15.51 0 0 1 15.51-15.\
51m0-14a29.51 29.51 0 1 0 29.49 29.51 29.54 29.54 0 0 0-29.51-29.51Z"/><rect width="52.5" height="18.17" x="147.08" y="163.17" fill="#fdbb65" rx="9.08" ry="9.08"/><g fill="#ef4236" clip-path="url(#b)"\
><path d="M153.23 162.15h3.12v20.56h-3.12zm9.06 0h3.13v20.56h-3.13zm9.06 0h3.12v20.56h-3.12zm9.06 0h3.13v20.56h-3.13zm9.07 0h3.12v20.56h-3.12z"/></g><circle cx="173.16" cy="14.67" r="14.67" fill="#ef4\
236"/><path fill="none" stroke="#ef4236" stroke-linecap="round" stroke-linejoin="round" stroke-width="4" d="M126.33 261.63H136l11.98-18.67 10.71 18.67 7.15-12.62 7.41 12.62h13.25l7.07 13.97 11.74-25.1\
9 5.77 11.22h8.42"/><use xlink:href="#a"/></svg>',probot_head_svg_default=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 178 181.2">
  <defs>
    <clipPath id="a" transform="translate(-.8 -.7)">
      <rect width="52.5" height="18.2" x="147.9" y="163.8" fill="none" rx="9.1" ry="9.1"/>
    </clipPath>
  </defs>
  <path fill="#aedfe4" d="m89 9.1 9 38.4H79.8Z"/>
  <rect width="178" height="135.9" y="45.3" fill="#08b0d8" rx="18.2" ry="18.6"/>
  <rect width="149.2" height="106.8" x="14.4" y="59.4" fill="#aedfe4" rx="14.8" ry="15.1"/>
  <ellipse cx="11.5" cy="168.7" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="165.6" cy="168.7" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="11.5" cy="58" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="165.6" cy="58" fill="#aedfe4" rx="3.6" ry="3.7"/>
  <ellipse cx="53.3" cy="111.6" rx="13.7" ry="14"/>
  <path fill="#08b0d8" d="M53.3 97.6a13.7 14 0 1 1-13.6 14 13.7 14 0 0 1 13.6-14m0-20.7a34 34.7 0 1 0 34 34.7 34 34.7 0 0 0-34-34.7"/>
  <path fill="#f1f1f2" d="M53.3 97.6a13.7 14 0 1 1-13.6 14 13.7 14 0 0 1 13.6-14m0-12.6a26 26.6 0 1 0 26 26.6 26 26.6 0 0 0-26-26.6"/>
  <ellipse cx="125.6" cy="111.6" rx="13.7" ry="14"/>
  <path fill="#08b0d8" d="M125.6 97.6a13.7 14 0 1 1-13.7 14 13.7 14 0 0 1 13.7-14m0-20.7a34 34.7 0 1 0 33.9 34.7 34 34.7 0 0 0-34-34.7z"/>
  <path fill="#f1f1f2" d="M125.6 97.6a13.7 14 0 1 1-13.7 14 13.7 14 0 0 1 13.7-14m0-12.6a26 26.6 0 1 0 26 26.6 26 26.6 0 0 0-26-26.6"/>
  <rect width="46.3" height="16.4" x="66" y="146.8" fill="#fdbb65" rx="8" ry="8.2"/>
  <g fill="#ef4236" clip-path="url(#a)" transform="matrix(.88 0 0 .9 -63.6 0)">
    <path d="M153.2 162.2h3.2v20.5h-3.2zm9 0h3.2v20.5h-3.1zm9.2 0h3v20.5h-3zm9 0h3.1v20.5h-3zm9 0h3.2v20.5h-3.1z"/>
  </g>
  <ellipse cx="89" cy="13.2" fill="#ef4236" rx="12.9" ry="13.2"/>
</svg>`,primer_css_default=`body{margin:0;}
a{background-color:transparent;}
a:active,a:hover{outline-width:0;}
h1{font-size:2em;margin:0.67em 0;}
b{font-weight:inherit;}
b{font-weight:bolder;}
img{border-style:none;}
button,input{font:inherit;margin:0;}
button,input{overflow:visible;}
button{text-transform:none;}
button,[type="submit"]{-webkit-appearance:button;}
*{box-sizing:border-box;}
input,button{font-family:inherit;font-size:inherit;line-height:inherit;}
body{font-family:-apple-system,BlinkMacSystemFont,"Segoe UI",Helvetica,Arial,sans-serif,"Apple Color Emoji","Segoe UI Emoji";font-size:14px;line-height:1.5;color:#24292e;background-color:#ffffff;}
a{color:#0366d6;text-decoration:none;}
a:hover{text-decoration:underline;}
b{font-weight:600;}
button{cursor:pointer;border-radius:0;}
h1,h2,h3,h4,h5{margin-top:0;margin-bottom:0;}
h1{font-size:32px;font-weight:600;}
h2{font-size:24px;font-weight:600;}
h3{font-size:20px;font-weight:600;}
h4{font-size:16px;font-weight:600;}
p{margin-top:0;margin-bottom:10px;}
.btn{position:relative;display:inline-block;padding:5px 16px;font-size:14px;font-weight:500;line-height:20px;white-space:nowrap;vertical-align:middle;cursor:pointer;-webkit-user-select:none;-ms-user-s\
elect:none;user-select:none;border:1px solid;border-radius:6px;-webkit-appearance:none;appearance:none;}
.btn:hover{text-decoration:none;}
.btn:disabled{cursor:default;}
.btn{color:#24292e;background-color:#fafbfc;border-color:rgba(27,31,35,0.15);box-shadow:0 1px 0 rgba(27,31,35,0.04),inset 0 1px 0 rgba(255,255,255,0.25);transition:0.2s cubic-bezier(0.3, 0, 0.5, 1);tr\
ansition-property:color, background-color, border-color;}
.btn:hover{background-color:#f3f4f6;border-color:rgba(27,31,35,0.15);transition-duration:0.1s;}
.btn:active{background-color:#eaecef;border-color:rgba(27,31,35,0.1);transition:none;}
.btn:disabled{color:#959da5;background-color:#fafbfc;border-color:rgba(27,31,35,0.15);}
.btn:focus{border-color:rgba(27,31,35,0.15);outline:none;box-shadow:0 0 0 3px rgba(3,102,214,0.3);}
.btn-outline{color:#0366d6;}
.btn-outline:hover{color:#ffffff;background-color:#0366d6;border-color:rgba(27,31,35,0.15);box-shadow:0 1px 0 rgba(27,31,35,0.04),inset 0 1px 0 rgba(255,255,255,0.25);}
.btn-outline:active{color:#ffffff;background-color:#035fc7;border-color:rgba(27,31,35,0.15);box-shadow:inset 0 1px 0 rgba(5,38,76,0.2);}
.btn-outline:disabled{color:rgba(3,102,214,0.5);background-color:#fafbfc;border-color:rgba(27,31,35,0.15);box-shadow:none;}
.btn-outline:focus{border-color:rgba(27,31,35,0.15);box-shadow:0 0 0 3px rgba(0,92,197,0.4);}
label{font-weight:600;}
.form-control{padding:5px 12px;font-size:14px;line-height:20px;color:#24292e;vertical-align:middle;background-color:#ffffff;background-repeat:no-repeat;background-position:right 8px center;border:1px \
solid #e1e4e8;border-radius:6px;outline:none;box-shadow:inset 0 1px 0 rgba(225,228,232,0.2);}
.form-control:focus{border-color:#0366d6;outline:none;box-shadow:0 0 0 3px rgba(3,102,214,0.3);}
::placeholder{color:#0366d6;opacity:1;}
.border{border:1px solid #e1e4e8 !important;}
.rounded-2{border-radius:6px!important;}
.flex-column{flex-direction:column!important;}
.flex-justify-center{justify-content:center!important;}
.flex-items-center{align-items:center!important;}
.width-full{width:100%!important;}
.v-align-middle{vertical-align:middle!important;}
.height-full{height:100%!important;}
.m-2{margin:8px!important;}
.mt-2{margin-top:8px!important;}
.mr-2{margin-right:8px!important;}
.mb-2{margin-bottom:8px!important;}
.ml-2{margin-left:8px!important;}
.mt-3{margin-top:16px!important;}
.mt-4{margin-top:24px!important;}
.mt-6{margin-top:40px!important;}
.mb-6{margin-bottom:40px!important;}
.p-6{padding:40px!important;}
.py-6{padding-top:40px!important;padding-bottom:40px!important;}
.text-left{text-align:left!important;}
.text-center{text-align:center!important;}
.d-block{display:block!important;}
.d-flex{display:flex!important;}
.Label{display:inline-block;padding:0 7px;font-size:12px;font-weight:500;line-height:18px;border:1px solid transparent;border-radius:2em;background-color:transparent!important;border-color:#e1e4e8;}
.Label:hover{text-decoration:none;}
.mt-2{margin-top:8px!important;}
.mb-2{margin-bottom:8px!important;}
.mt-4{margin-top:24px!important;}
.mt-6{margin-top:40px!important;}
.mt-6{margin-top:40px!important;}
.mb-6{margin-bottom:40px!important;}
.p-6{padding:40px!important;}`,staticFilesHandler=(req,res)=>{if(req.method==="GET"){const path10=req.url?.split("?")[0]||"";if(path10==="/probot/static/robot.svg")return res.writeHead(200,{"cache-con\
trol":"max-age=86400","content-type":"image/svg+xml"}).end(robot_svg_default),!0;if(path10==="/probot/static/probot-head.svg")return res.writeHead(200,{"cache-control":"max-age=86400","content-type":"\
image/svg+xml"}).end(probot_head_svg_default),!0;if(path10==="/probot/static/primer.css")return res.writeHead(200,{"cache-control":"max-age=86400","content-type":"text/css"}).end(primer_css_default),!0}
return!1},defaultWebhookPath="/api/github/webhooks",defaultWebhookSecret="development",Server=class{#state;constructor(options={}){this.#state={initializeRan:!1,initializationPromise:createDeferredPromise(),
probot:null,log:options.log,httpServer:new import_node_http.Server,cwd:options.cwd||process.cwd(),port:options.port||3e3,host:options.host||"localhost",webhookPath:options.webhookPath||defaultWebhookPath,
webhookProxy:options.webhookProxy,eventSource:void 0,request:options.request,ProbotBase:options.Probot,addedHandlers:[],handlers:[],enablePing:options.enablePing??!0,enableNotFound:options.enableNotFound??
!0,enableStaticFiles:options.enableStaticFiles??!0},this.#state.httpServer.on("request",async(req,res)=>{this.#state.httpLogger(req,res);try{for(const handler2 of this.#state.handlers)if(await handler2(
req,res))return!0}catch(e){return this.#state.log.error(e),res.writeHead(500).end(),!0}return!1})}async#initialize(){if(this.#state.initializeRan===!0)return this.#state.initializationPromise.promise;
this.#state.initializeRan=!0;try{this.#state.log=this.#state.log||await getLog(),this.#state.log.child({name:"server"}),this.#state.probot=new this.#state.ProbotBase({request:this.#state.request,log:this.#state.
log,server:this,webhookPath:this.#state.webhookPath}),await this.#state.probot.ready(),this.#state.httpLogger=httpLogger(this.#state.log,this.#state.loggingOptions),this.#state.initializationPromise.resolve()}catch(error){
throw this.#state.initializationPromise.reject(error),this.#state.log?this.#state.log.error({err:error},"Failed to initialize Server"):console.error("Failed to initialize Server",error),error}return this.#state.
initializationPromise.promise}addHandler(handler2){this.#state.addedHandlers.push(handler2)}async loadHandlerFactory(appFn){await this.#initialize();const handler2=await appFn(this.#state.probot,{cwd:this.#state.
cwd,addHandler:handler3=>{this.addHandler(handler3)}});this.addHandler(handler2)}async load(appFn){await this.#initialize(),await appFn(this.#state.probot,{cwd:this.#state.cwd,addHandler:handler2=>{this.
addHandler(handler2)}})}async start(){await this.#initialize(),this.#state.handlers=[],this.#state.enableStaticFiles===!0&&this.#state.handlers.unshift(staticFilesHandler),this.#state.enablePing===!0&&
this.#state.handlers.unshift(pingHandler),this.#state.handlers.unshift(await this.#state.probot.getNodeMiddleware()),this.#state.handlers.push(...this.#state.addedHandlers),this.#state.enableNotFound===
!0&&this.#state.handlers.push(notFoundHandler);const runtimeName=getRuntimeName(globalThis),runtimeVersion=getRuntimeVersion(globalThis);this.#state.log.info(`Running Probot v${VERSION6} (${runtimeName}\
: ${runtimeVersion})`);const printableHost=getPrintableHost(this.#state.host);return this.#state.httpServer=await new Promise((resolve4,reject)=>{const server=this.#state.httpServer.listen({port:this.#state.
port,host:this.#state.host},()=>{const{port,address,family}=server.address();this.#state.port=port,this.#state.host=address,family==="IPv6"&&(this.#state.host=`[${address}]`),this.#state.log.info(`Lis\
tening on http://${printableHost}:${port}`),resolve4(server)});server.on("error",error=>{error.code==="EADDRINUSE"&&(error=Object.assign(error,{message:`Port ${this.#state.port} is already in use. You\
 can define the PORT environment variable to use a different port.`})),this.#state.log.error(error),reject(error)})}),this.#state.webhookProxy&&(this.#state.eventSource=await createWebhookProxy({host:this.#state.
host,port:this.#state.port,path:this.#state.webhookPath,logger:this.#state.log,url:this.#state.webhookProxy})),this.#state.httpServer}async stop(){if(this.#state.eventSource&&(this.#state.eventSource.
close(),this.#state.eventSource=void 0),this.#state.httpServer.listening===!1)return;const server=this.#state.httpServer;return new Promise((resolve4,reject)=>server.close(err=>{err?reject(err):resolve4()}))}get port(){
return this.#state.port}get host(){return this.#state.host}static get version(){return VERSION6}get version(){return VERSION6}},UNINITIALIZED=0,INITIALIZING=1,INITIALIZED=2,Probot=class{static defaults(defaults2){
return class extends this{constructor(...args){const options=args[0]||{};super(Object.assign({},defaults2,options))}}}#state;constructor(options={}){if(!options.githubToken){if(!options.appId)throw new Error(
"appId option is required");if(!options.privateKey)throw new Error("privateKey option is required")}this.#state={initializationState:UNINITIALIZED,initializedPromise:createDeferredPromise(),initEventListeners:[],
cache:null,octokit:null,webhooks:null,log:options.log||null,logFormat:options.logFormat||"pretty",logLevelInString:options.logLevelInString||!1,logLevel:options.logLevel||"warn",logMessageKey:options.
logMessageKey,sentryDsn:options.sentryDsn,githubToken:options.githubToken,appId:Number.parseInt(options.appId,10),privateKey:options.privateKey,host:options.host,port:options.port,OctokitBase:options.
Octokit||ProbotOctokit,baseUrl:options.baseUrl,redisConfig:options.redisConfig,webhookPath:options.webhookPath||defaultWebhookPath,webhookSecret:options.secret||defaultWebhookSecret,request:options.request,
server:options.server},this.#initialize().catch(()=>{})}async#initialize(){if(this.#state.initializationState!==UNINITIALIZED)return this.#state.initializedPromise.promise;this.#state.initializationState=
INITIALIZING;try{this.#state.cache=new import_github_blobs_shared.LruObject(15e3,1e3*60*59),this.#state.log=this.#state.log||await getLog({logFormat:this.#state.logFormat,logLevelInString:this.#state.
logLevelInString,level:this.#state.logLevel,logMessageKey:this.#state.logMessageKey,sentryDsn:this.#state.sentryDsn}),this.#state.log=this.#state.log.child({name:"probot"});const Octokit3=await getProbotOctokitWithDefaults(
{githubToken:this.#state.githubToken,Octokit:this.#state.OctokitBase,appId:this.#state.appId,privateKey:this.#state.privateKey,cache:this.#state.cache,log:this.#state.log,redisConfig:this.#state.redisConfig,
baseUrl:this.#state.baseUrl,request:this.#state.request});this.#state.octokit=new Octokit3,this.#state.webhooks=getWebhooks({log:this.#state.log,octokit:this.#state.octokit,webhookSecret:this.#state.webhookSecret}),
this.#state.initializationState=INITIALIZED;for(const[type,listener,name]of this.#state.initEventListeners)switch(type){case"on":this.#state.webhooks.on(name,listener);break;case"onAny":this.#state.webhooks.
onAny(listener);break;case"onError":this.#state.webhooks.onError(listener);break}this.#state.initEventListeners.length=0,this.#state.initializedPromise.resolve()}catch(error){this.#state.log?this.#state.
log.error({err:error},"Failed to initialize Probot"):console.error("Failed to initialize Probot",error),this.#state.initializedPromise.reject(error)}finally{return this.#state.initializedPromise.promise}}async getNodeMiddleware({
log,path:path10}={}){return await this.#initialize(),(0,import_github_blobs_shared.createNodeMiddleware)(this.#state.webhooks,{log:log||this.#state.log,path:path10||this.#state.webhookPath})}async auth(installationId){
return await this.#initialize(),await getAuthenticatedOctokit({log:this.#state.log,octokit:this.#state.octokit,installationId})}async load(appFn,options={cwd:process.cwd()}){if(await this.#state.initializedPromise.
promise,typeof options.addHandler!="function"&&(options.addHandler=this.#state.server?this.#state.server.addHandler.bind(this.#state.server):()=>{throw new Error("No server instance")}),Array.isArray(
appFn)){for(const fn of appFn)await this.load(fn,options);return}await appFn(this,options)}get log(){return this.#state.log}on=(eventName,callback)=>{if(Array.isArray(eventName))for(const name of eventName)
(0,import_github_blobs_shared.validateEventName)(name,{onUnknownEventName:"ignore"});else(0,import_github_blobs_shared.validateEventName)(eventName,{onUnknownEventName:"ignore"});if(this.#state.initializationState!==
INITIALIZED){this.#state.initEventListeners.push(["on",callback,eventName]);return}this.#state.webhooks.on(eventName,callback)};onAny=callback=>{if(this.#state.initializationState!==INITIALIZED){this.#state.
initEventListeners.push(["onAny",callback]);return}this.#state.webhooks.onAny(callback)};onError=callback=>{if(this.#state.initializationState!==INITIALIZED){this.#state.initEventListeners.push(["onEr\
ror",callback]);return}this.#state.webhooks.onError(callback)};async ready(){return await this.#state.initializedPromise.promise,this}async receive(event){await this.#state.initializedPromise.promise,
this.#state.log.debug({event},"Webhook received"),await this.#state.webhooks.receive(event)}static get version(){return VERSION6}get version(){return VERSION6}get webhooks(){return this.#state.webhooks}get webhookPath(){
return this.#state.webhookPath}},toPath=urlOrPath=>urlOrPath instanceof URL?(0,import_node_url2.fileURLToPath)(urlOrPath):urlOrPath;async function findUp(name,{cwd=import_node_process.default.cwd(),type="\
file",stopAt}={}){let directory=import_node_path4.default.resolve(toPath(cwd)??"");const{root}=import_node_path4.default.parse(directory);stopAt=import_node_path4.default.resolve(directory,toPath(stopAt??
root));const isAbsoluteName=import_node_path4.default.isAbsolute(name);for(;directory;){const filePath=isAbsoluteName?name:import_node_path4.default.join(directory,name);try{const stats=await import_promises.default.
stat(filePath);if(type==="file"&&stats.isFile()||type==="directory"&&stats.isDirectory())return filePath}catch{}if(directory===stopAt||directory===root)break;directory=import_node_path4.default.dirname(
directory)}}var{readFile}=import_node_fs3.promises,parse=(buffer,{beforeParse,reviver}={})=>{let data=new TextDecoder().decode(buffer);return typeof beforeParse=="function"&&(data=beforeParse(data)),JSON.
parse(data,reviver)};async function loadJsonFile(filePath,options){const buffer=await readFile(filePath);return parse(buffer,options)}var filePaths=new WeakMap,findNextCwd=packagePath=>import_node_path3.default.
resolve(import_node_path3.default.dirname(packagePath),".."),addFilePath=(object2,filePath)=>(filePaths.set(object2,filePath),object2);async function packageConfig(namespace,options={}){if(!namespace)
throw new TypeError("Expected a namespace");const filePath=await findUp("package.json",options.cwd?{cwd:options.cwd}:{});if(!filePath)return addFilePath({...options.defaults},filePath);const packageJson=await loadJsonFile(
filePath);return options.skipOnFalse&&packageJson[namespace]===!1?packageConfig(namespace,{...options,cwd:findNextCwd(filePath)}):addFilePath({...options.defaults,...packageJson[namespace]},filePath)}
var import_yaml2=(0,import_runtime2.__toESM)((0,import_lib_yaml_dist_compose_compose_collection_shared.require_dist)(),1);function loadPackageJson(filepath=import_node_path6.default.join(process.cwd(),
"package.json")){let pkgContent;try{pkgContent=import_node_fs5.default.readFileSync(filepath,"utf8")}catch{return{}}try{const pkg=pkgContent&&JSON.parse(pkgContent);return pkg&&typeof pkg=="object"?pkg:
{}}catch{return{}}}function loadEnv(options={}){const{path:path10=(0,import_node_path8.join)(process.cwd(),".env")}=options||{};try{return(0,import_node_util.parseEnv)((0,import_node_fs7.readFileSync)(
path10,"utf-8"))}catch(err){if(err.code!=="ENOENT")throw err}return{}}function escapeNewlines(str){return str.replace(/\n/g,"\\n")}function format(key,value){return`${key}=${escapeNewlines(value)}`}function updateEnv(env){
const path10=(0,import_node_path7.join)(process.cwd(),".env");env=Object.assign(loadEnv({path:path10}),env);const contents=Object.keys(env).map(key=>format(key,env[key])).join(`
`);return(0,import_node_fs6.writeFileSync)(path10,contents),Object.assign(process.env,env),env}var ManifestCreation=class{#updateEnv;constructor(options={updateEnv}){this.#updateEnv=options.updateEnv||
updateEnv}get pkg(){return loadPackageJson()}async createWebhookChannel({SmeeClient:SmeeClientParam,log=console}={}){let SmeeClient2;try{SmeeClient2=SmeeClientParam||(await npxImport("smee-client@5.0.\
0",{onlyPackageRunner:!0})).SmeeClient}catch{log.warn("SmeeClient is not available");return}try{const WEBHOOK_PROXY_URL=await SmeeClient2.createChannel();return this.#updateEnv({WEBHOOK_PROXY_URL}),WEBHOOK_PROXY_URL}catch{
log.warn("Unable to connect to smee.io, try restarting your server.");return}}getManifest(options){let manifest={};const{pkg,baseUrl,readFileSync:readFileSync4=import_node_fs4.default.readFileSync}=options;
try{const file=readFileSync4(import_node_path5.default.join(process.cwd(),"app.yml"),"utf8");manifest=import_yaml2.default.parse(file)}catch(error){if(error.code!=="ENOENT")throw error}return JSON.stringify(
{description:manifest.description||pkg.description,hook_attributes:{url:process.env.WEBHOOK_PROXY_URL||`${baseUrl}/`},name:process.env.PROJECT_DOMAIN||manifest.name||pkg.name,public:manifest.public||!0,
redirect_url:`${baseUrl}/probot/setup`,url:manifest.url||pkg.homepage||pkg.repository,version:"v1",...manifest})}async createAppFromCode(code,probotOptions){const octokit=new ProbotOctokit(probotOptions),
options={...probotOptions,code,mediaType:{previews:["fury"]},...process.env.GHE_HOST&&{baseUrl:`${process.env.GHE_PROTOCOL||"https"}://${process.env.GHE_HOST}/api/v3`}},response=await octokit.request(
"POST /app-manifests/:code/conversions",options),{id:id2,client_id,client_secret,webhook_secret,pem}=response.data;return this.#updateEnv({APP_ID:id2.toString(),PRIVATE_KEY:`"${pem}"`,WEBHOOK_SECRET:webhook_secret,
GITHUB_CLIENT_ID:client_id,GITHUB_CLIENT_SECRET:client_secret}),response.data.html_url}get createAppUrl(){const githubHost=process.env.GHE_HOST||"github.com";return`${process.env.GHE_PROTOCOL||"https"}\
://${githubHost}${process.env.GH_ORG?`/organizations/${process.env.GH_ORG}`:""}/settings/apps/new`}};function isProduction(){return process.env.NODE_ENV==="production"}var textDecoder=new TextDecoder(
"utf-8",{fatal:!1}),decode=textDecoder.decode.bind(textDecoder);function concatUint8Array(data){if(data.length===0)return new Uint8Array(0);let totalLength=0;for(let i=0;i<data.length;i++)totalLength+=
data[i].length;if(totalLength===0)return new Uint8Array(0);const result=new Uint8Array(totalLength);let offset=0;for(let i=0;i<data.length;i++)result.set(data[i],offset),offset+=data[i].length;return result}
async function getPayload(request2){if(typeof request2.body=="object"&&"rawBody"in request2&&request2.rawBody instanceof Uint8Array)return decode(request2.rawBody);if(typeof request2.body=="string")return request2.
body;const payload=await getPayloadFromRequestStream(request2);return decode(payload)}function getPayloadFromRequestStream(request2){return new Promise((resolve4,reject)=>{const data=[];request2.on("e\
rror",error=>reject(new AggregateError([error],error.message))),request2.on("data",data.push.bind(data)),request2.on("end",()=>{const result=concatUint8Array(data);queueMicrotask(()=>resolve4(result))})})}
function importView({name,GH_HOST,WEBHOOK_PROXY_URL=""}){return`<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">

<head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>Import ${name||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
</head>

<body class="bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full py-6">
        <a href="/probot"><img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6"></a>
        <div class="box-shadow rounded-2 border p-6 bg-white">
            <h2>Use existing Github App</h2>
            <br>

            <h3>Step 1:</h3>
            <p class="d-block mt-2">
                Replace your app's Webhook URL with <br>
                <b>${WEBHOOK_PROXY_URL}</b>
            </p>
            <a class="d-block mt-2" href="${GH_HOST}/settings/apps" target="__blank" rel="noreferrer">
                You can do it here
            </a>

            <br>
            <h3>Step 2:</h3>
            <p class="mt-2">Fill out this form</p>
            <form onsubmit="return onSubmit(event) || false">
                <label class="d-block mt-2" for="appId">App Id</label>
                <input class="form-control width-full" type="text" required="true" id="appId" name="appId"><br>

                <label class="d-block mt-3" for="whs">Webhook secret (required!)</label>
                <input class="form-control width-full" type="password" required="true" id="whs" name="whs"><br>

                <label class="d-block mt-3" for="pem">Private Key</label>
                <input class="form-control width-full m-2" type="file" accept=".pem" required="true" id="pem"
                    name="pem">
                <br>

                <button class="btn btn-outline m-2" type="submit">Submit</button>
            </form>
        </div>

        <div class="mt-4">
            <h4 class="alt-h4 text-gray-light">Need help?</h4>
            <div class="d-flex flex-justify-center mt-2">
                <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
                <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
            </div>
        </div>
    </div>
    <script>
        function onSubmit(e) {
            e.preventDefault();

            const idEl = document.getElementById('appId');
            const appId = idEl.value;


            const secretEl = document.getElementById('whs');
            const webhook_secret = secretEl.value;

            const fileEl = document.getElementById('pem');
            const file = fileEl.files[0];

            file.text().then((text) => fetch('', {
                method: 'POST',
                headers: { 'content-type': 'application/json' },
                body: JSON.stringify({ appId, pem: text, webhook_secret })
            })).then((r) => {
                if (r.ok) {
                    location.replace('/probot/success');
                }
            }).catch((e) => alert(e));
            return false;
        }
    </script>
</body>

</html>`}function setupView({name,description,version,createAppUrl,manifest}){return`<!DOCTYPE html>
<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">
  <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>Setup ${name||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
  </head>
  <body class="height-full bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full">
      <img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6">
      <div class="box-shadow rounded-2 border p-6 bg-white">
        <h1>
          Welcome to ${name||"your Probot App"}
          ${version?`<span class="Label Label--outline v-align-middle ml-2 text-gray-light">v${version}</span>`:""}
        </h1>

        <p>${description||'This app was built using <a href="https://github.com/probot/probot">Probot</a>, a framework for building GitHub Apps.'}</p>

        <div class="text-left mt-6">
          <h2 class="alt-h3 mb-2">Getting Started</h2>

          <p>To start building a GitHub App, you'll need to register a new app on GitHub.</p>
          <br>

          <form action="${createAppUrl}" method="post" target="_blank" class="d-flex flex-items-center">
            <button class="btn btn-outline" name="manifest" id="manifest" value='${manifest}' >Register GitHub App</button>
            <a href="/probot/import" class="ml-2">or use an existing Github App</a>
          </form>
        </div>
      </div>

      <div class="mt-4">
        <h4 class="alt-h4 text-gray-light">Need help?</h4>
        <div class="d-flex flex-justify-center mt-2">
          <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
          <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
        </div>
      </div>
    </div>
  </body>
</html>`}function successView({name}){return`<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">
  <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>Setup ${name||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
  </head>
  <body class="height-full bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full">
      <img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6">
      <div class="box-shadow rounded-2 border p-6 bg-white">
        <div class="text-center">
          <h1 class="alt-h3 mb-2">Congrats! You have successfully installed your app!
            <br>
            Checkout <a href="https://probot.github.io/docs/webhooks/">Receiving webhooks</a> and <a href="https://probot.github.io/docs/github-api/">Interacting with GitHub</a> to learn more!</h1>
        </div>
      </div>

      <div class="mt-4">
        <h4 class="alt-h4 text-gray-light">Need help?</h4>
        <div class="d-flex flex-justify-center mt-2">
          <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
          <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
        </div>
      </div>
    </div>
  </body>
</html>`}var setupAppFactory=options=>{const{host,port,log,request:request2,SmeeClient:SmeeClient2}=options||{};return async function(){const setup=new ManifestCreation({updateEnv:options.updateEnv||updateEnv}),
pkg=setup.pkg,{WEBHOOK_PROXY_URL,GHE_HOST}=process.env,GH_HOST=`https://${GHE_HOST??"github.com"}`;!isProduction()&&!(process.env.PROJECT_DOMAIN||process.env.WEBHOOK_PROXY_URL||process.env.NO_SMEE_SETUP===
"true")&&await setup.createWebhookChannel({SmeeClient:SmeeClient2,log});const importViewRendered=importView({name:pkg.name,WEBHOOK_PROXY_URL,GH_HOST}),successViewRendered=successView({name:pkg.name});
return printWelcomeMessage(log,host,port),async(req,res)=>{const[path10,query=""]=req.url?.split("?")??[req.url,""];if(req.method==="GET"){if(path10==="/")return res.writeHead(302,{"content-type":"tex\
t/plain",location:"/probot"}).end("Found. Redirecting to /probot"),!0;if(path10==="/probot"){const baseUrl=getBaseUrl(req),manifest=setup.getManifest({pkg,baseUrl}),createAppUrl=setup.createAppUrl;return res.
writeHead(200,{"content-type":"text/html"}).end(setupView({name:pkg.name,version:pkg.version,description:pkg.description,createAppUrl,manifest})),!0}if(path10==="/probot/setup"){const{code}=req.query||
(0,import_node_querystring.parse)(query);if(!code||typeof code!="string"||code.length===0)return res.writeHead(400,{"content-type":"text/plain"}).end("code missing or invalid"),!0;const response=await setup.
createAppFromCode(code,{request:request2||{}});return process.env.PROJECT_DOMAIN?(0,import_node_child_process2.exec)("refresh",error=>{error&&log.error(error)}):printRestartMessage(log),res.writeHead(
302,{"content-type":"text/plain",location:`${response}/installations/new`}).end(`Found. Redirecting to ${response}/installations/new`),!0}if(path10==="/probot/import")return res.writeHead(200,{"conten\
t-type":"text/html"}).end(importViewRendered),!0;if(path10==="/probot/success")return res.writeHead(200,{"content-type":"text/html"}).end(successViewRendered),!0}if(req.method==="POST"&&path10==="/pro\
bot/import"){const{appId,pem,webhook_secret}=JSON.parse(await getPayload(req));return!appId||!pem||!webhook_secret?(res.writeHead(400,{"content-type":"text/plain"}).end("appId and/or pem and/or webhoo\
k_secret missing"),!0):((options.updateEnv||updateEnv)({APP_ID:appId,PRIVATE_KEY:`"${pem}"`,WEBHOOK_SECRET:webhook_secret}),res.end(),printRestartMessage(log),!0)}return!1}}};function printWelcomeMessage(log,host,port){
["","Welcome to Probot!","Probot is in setup mode, webhooks cannot be received and","custom routes will not work until APP_ID and PRIVATE_KEY","are configured in .env.",`Please follow the instructions\
 at ${process.env.PROJECT_DOMAIN||`http://${getPrintableHost(host)}:${port}`} to configure .env.`,"Once you are done, restart the server.",""].forEach(line=>{log.info(line)})}function printRestartMessage(log){
log.info(""),log.info("Probot has been set up, please restart the server!"),log.info("")}function getBaseUrl(req){const protocols=req.headers["x-forwarded-proto"]||req.socket?.encrypted?"https":"http",
protocol=typeof protocols=="string"?protocols.split(",")[0]:protocols[0],host=req.headers["x-forwarded-host"]||req.headers.host;return`${protocol}://${host}`}var VERSION7="0.0.0-development",pkcs1Begin="\
-----BEGIN RSA PRIVATE KEY-----",pkcs1End="-----END RSA PRIVATE KEY-----",pkcs8Begin="-----BEGIN PRIVATE KEY-----",pkcs8End="-----END PRIVATE KEY-----";function isPKCS1(privateKey){return privateKey.includes(
pkcs1Begin)&&privateKey.includes(pkcs1End)}function isPKCS8(privateKey){return privateKey.includes(pkcs8Begin)&&privateKey.includes(pkcs8End)}function getPrivateKey(options={}){const env=options.env||
process.env,cwd=options.cwd||process.cwd();if(options.filepath)return(0,import_node_fs8.readFileSync)((0,import_node_path9.resolve)(cwd,options.filepath),"utf-8");if(env.PRIVATE_KEY){let privateKey=env.
PRIVATE_KEY;if(isBase64(privateKey)&&(privateKey=Buffer.from(privateKey,"base64").toString()),privateKey.indexOf("\\n")!==-1&&(privateKey=privateKey.replace(/\\n/g,`
`)),isPKCS1(privateKey))return privateKey.indexOf(`
`)===-1&&(privateKey=addNewlines({privateKey,begin:pkcs1Begin,end:pkcs1End})),privateKey;if(isPKCS8(privateKey))return privateKey.indexOf(`
`)===-1&&(privateKey=addNewlines({privateKey,begin:pkcs8Begin,end:pkcs8End})),privateKey;throw new Error('[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please che\
ck to ensure you have copied the contents of the .pem file correctly.')}if(env.PRIVATE_KEY_PATH){const filepath=(0,import_node_path9.resolve)(cwd,env.PRIVATE_KEY_PATH);if((0,import_node_fs8.existsSync)(
filepath))return(0,import_node_fs8.readFileSync)(filepath,"utf-8");throw new Error(`[@probot/get-private-key] Private key does not exists at path: "${env.PRIVATE_KEY_PATH}". Please check to ensure tha\
t "env.PRIVATE_KEY_PATH" is correct.`)}const pemFiles=(0,import_node_fs8.readdirSync)(cwd).filter(path10=>path10.endsWith(".pem"));if(pemFiles.length>1){const paths=pemFiles.join(", ");throw new Error(
`[@probot/get-private-key] More than one file found: "${paths}". Set { filepath } option or set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`)}else if(pemFiles[0])return getPrivateKey(
{filepath:pemFiles[0],cwd});return null}function isBase64(str){return Buffer.from(str,"base64").toString("base64")===str}function addNewlines({privateKey,begin,end}){const middleLength=privateKey.length-
begin.length-end.length-2,middle=privateKey.substr(begin.length+1,middleLength);return`${begin}
${middle.trim().replace(/\s+/g,`
`)}
${end}`}getPrivateKey.VERSION=VERSION7;var validLevels=["trace","debug","info","warn","error","fatal"];function validateLogLevel(value){if(typeof value!="string"||!validLevels.includes(value))throw new Error(
"Invalid log level")}var validFormats=["pretty","json"];function validateLogFormat(value){if(typeof value!="string"||!validFormats.includes(value))throw new Error("Invalid log format")}function printHelp(){
console.log(`Usage: probot-run [options] <apps...>

Options:
  -p, --port <n>             Port to start the server on (default: "3000")
  -H --host <host>           Host to start the server on
  -W, --webhook-proxy <url>  URL of the webhook proxy service. (default: "https://smee.io/0qeZM0TH2KgUZVu")
  -w, --webhook-path <path>  URL path which receives webhooks. Ex: "/webhook"
  -a, --app <id>             ID of the GitHub App (default: "foo")
  -s, --secret <secret>      Webhook secret of the GitHub App (default: "baz")
  -P, --private-key <file>   Path to private key file (.pem) for the GitHub App
  -L, --log-level <level>    One of: "trace" | "debug" | "info" | "warn" | "error" | "fatal" (default: "info")
  --log-format <format>      One of: "pretty", "json"
  --log-level-in-string      Set to log levels (trace, debug, info, ...) as words instead of numbers (10, 20, 30, ...) (default: false)
  --log-message-key                  Set to the string key for the 'message' in the log JSON object
  --sentry-dsn <dsn>         Set to your Sentry DSN, e.g. "https://1234abcd@sentry.io/12345"
  --redis-url <url>          Set to a "redis://" url in order to enable cluster support for request throttling. Example:
                             "redis://:secret@redis-123.redislabs.com:12345/0"
  --base-url <url>           GitHub API base URL. If you use GitHub Enterprise Server, and your hostname is "https://github.acme-inc.com", then the root URL is
                             "https://github.acme-inc.com/api/v3" (default: "https://api.github.com")
  -h, --help                 display help for command`)}function readCliOptions(args){const{positionals,values}=(0,import_node_util2.parseArgs)({allowPositionals:!0,options:{help:{type:"boolean",short:"\
h",default:!1},port:{type:"string",short:"p",default:String(process.env.PORT||3e3)},host:{type:"string",default:process.env.HOST},"webhook-proxy":{type:"string",default:process.env.WEBHOOK_PROXY_URL},
"webhook-path":{type:"string",default:process.env.WEBHOOK_PATH},app:{type:"string",default:process.env.APP_ID},secret:{type:"string",default:process.env.WEBHOOK_SECRET},"private-key":{type:"string",default:process.
env.PRIVATE_KEY_PATH},"log-level":{type:"string",default:process.env.LOG_LEVEL||"info"},"log-format":{type:"string",default:process.env.LOG_FORMAT||"pretty"},"log-level-in-string":{type:"boolean",default:process.
env.LOG_LEVEL_IN_STRING==="true"},"log-message-key":{type:"string",default:process.env.LOG_MESSAGE_KEY||"msg"},"sentry-dsn":{type:"string",default:process.env.SENTRY_DSN},"redis-url":{type:"string",default:process.
env.REDIS_URL},"base-url":{type:"string",default:process.env.GHE_HOST?`${process.env.GHE_PROTOCOL||"https"}://${process.env.GHE_HOST}/api/v3`:"https://api.github.com"}},args:args.length>2?args.slice(2):
args});values.help&&(printHelp(),process.exit(0)),validateLogFormat(values["log-format"]),validateLogLevel(values["log-level"]);let privateKey;try{privateKey=getPrivateKey({filepath:values["private-ke\
y"]})||void 0}catch{}return{privateKey,appId:values.app,redisConfig:values["redis-url"],args:positionals,baseUrl:values["base-url"],host:values.host,port:Number(values.port),secret:values.secret,webhookPath:values["\
webhook-path"],webhookProxy:values["webhook-proxy"],logLevel:values["log-level"],sentryDsn:values["sentry-dsn"],logFormat:values["log-format"],logLevelInString:values["log-level-in-string"],logMessageKey:values["\
log-message-key"]}}function readEnvOptions(env=process.env){let privateKey;try{privateKey=getPrivateKey({env})}catch(e){console.error(e)}const logFormat=env.LOG_FORMAT&&env.LOG_FORMAT.length!==0?env.LOG_FORMAT===
"pretty"?"pretty":"json":env.NODE_ENV==="production"?"json":"pretty";return{args:[],privateKey:privateKey&&privateKey.toString()||void 0,appId:Number(env.APP_ID),port:Number(env.PORT)||3e3,host:env.HOST,
secret:env.WEBHOOK_SECRET,webhookPath:env.WEBHOOK_PATH,webhookProxy:env.WEBHOOK_PROXY_URL,logLevel:env.LOG_LEVEL,logFormat,logLevelInString:env.LOG_LEVEL_IN_STRING==="true",logMessageKey:env.LOG_MESSAGE_KEY,
sentryDsn:env.SENTRY_DSN,redisConfig:env.REDIS_URL,baseUrl:env.GHE_HOST?`${env.GHE_PROTOCOL||"https"}://${env.GHE_HOST}/api/v3`:"https://api.github.com"}}function probotView({name,description,version}){
return`<!DOCTYPE html>
<html lang="en" class="height-full" data-color-mode="auto" data-light-theme="light" data-dark-theme="dark">
  <head>
    <meta charset="UTF-8">
    <meta name="viewport" content="width=device-width, initial-scale=1.0">
    <meta http-equiv="X-UA-Compatible" content="ie=edge">
    <title>${name||"Your App"} | built with Probot</title>
    <link rel="icon" href="/probot/static/probot-head.svg">
    <link rel="stylesheet" href="/probot/static/primer.css">
  </head>
  <body class="height-full bg-gray-light">
    <div class="d-flex flex-column flex-justify-center flex-items-center text-center height-full">
      <img src="/probot/static/robot.svg" alt="Probot Logo" width="100" class="mb-6">
      <div class="box-shadow rounded-2 border p-6 bg-white">
        <h1>
          Welcome to ${name||"your Probot App"}
${version?`            <span class="Label Label--outline v-align-middle ml-2 text-gray-light">v${version}</span>
`:""}        </h1>

          <p>${description||'This bot was built using <a href="https://github.com/probot/probot">Probot</a>, a framework for building GitHub Apps.'}</p>
      </div>

      <div class="mt-4">
        <h4 class="alt-h4 text-gray-light">Need help?</h4>
        <div class="d-flex flex-justify-center mt-2">
          <a href="https://probot.github.io/docs/" class="btn btn-outline mr-2">Documentation</a>
          <a href="https://github.com/probot/probot/discussions" class="btn btn-outline">Discuss on GitHub</a>
        </div>
      </div>
    </div>
  </body>
</html>`}function defaultApp(_app,{cwd=process.cwd()}){const pkg=loadPackageJson((0,import_node_path10.resolve)(cwd,"package.json")),probotViewRendered=probotView({name:pkg.name,version:pkg.version,description:pkg.
description});return(req,res)=>{if(req.method==="GET"){const path10=req.url?.split("?")[0]||"";if(path10==="/")return res.writeHead(302,{"content-type":"text/plain",location:"/probot"}).end("Found. Re\
directing to /probot"),!0;if(path10==="/probot")return res.writeHead(200,{"content-type":"text/html"}).end(probotViewRendered),!0}return!1}}var own={}.hasOwnProperty,classRegExp=/^([A-Z][a-z\d]*)+$/,kTypes=new Set(
["string","function","number","object","Function","Object","boolean","bigint","symbol"]),codes={};function formatList(array,type="and"){return array.length<3?array.join(` ${type} `):`${array.slice(0,-1).
join(", ")}, ${type} ${array[array.length-1]}`}var messages=new Map,nodeInternalPrefix="__node_internal_",userStackTraceLimit;codes.ERR_INVALID_ARG_TYPE=createError("ERR_INVALID_ARG_TYPE",(name,expected,actual)=>{
import_node_assert2.default.ok(typeof name=="string","'name' must be a string"),Array.isArray(expected)||(expected=[expected]);let message="The ";if(name.endsWith(" argument"))message+=`${name} `;else{
const type=name.includes(".")?"property":"argument";message+=`"${name}" ${type} `}message+="must be ";const types2=[],instances=[],other=[];for(const value of expected)import_node_assert2.default.ok(typeof value==
"string","All expected entries have to be of type string"),kTypes.has(value)?types2.push(value.toLowerCase()):classRegExp.exec(value)===null?(import_node_assert2.default.ok(value!=="object",'The value\
 "object" should be written as "Object"'),other.push(value)):instances.push(value);if(instances.length>0){const pos=types2.indexOf("object");pos!==-1&&(types2.slice(pos,1),instances.push("Object"))}return types2.
length>0&&(message+=`${types2.length>1?"one of type":"of type"} ${formatList(types2,"or")}`,(instances.length>0||other.length>0)&&(message+=" or ")),instances.length>0&&(message+=`an instance of ${formatList(
instances,"or")}`,other.length>0&&(message+=" or ")),other.length>0&&(other.length>1?message+=`one of ${formatList(other,"or")}`:(other[0].toLowerCase()!==other[0]&&(message+="an "),message+=`${other[0]}`)),
message+=`. Received ${determineSpecificType(actual)}`,message},TypeError),codes.ERR_INVALID_MODULE_SPECIFIER=createError("ERR_INVALID_MODULE_SPECIFIER",(request2,reason,base=void 0)=>`Invalid module \
"${request2}" ${reason}${base?` imported from ${base}`:""}`,TypeError),codes.ERR_INVALID_PACKAGE_CONFIG=createError("ERR_INVALID_PACKAGE_CONFIG",(path10,base,message)=>`Invalid package config ${path10}${base?
` while importing ${base}`:""}${message?`. ${message}`:""}`,Error),codes.ERR_INVALID_PACKAGE_TARGET=createError("ERR_INVALID_PACKAGE_TARGET",(packagePath,key,target,isImport=!1,base=void 0)=>{const relatedError=typeof target==
"string"&&!isImport&&target.length>0&&!target.startsWith("./");return key==="."?(import_node_assert2.default.ok(isImport===!1),`Invalid "exports" main target ${JSON.stringify(target)} defined in the p\
ackage config ${packagePath}package.json${base?` imported from ${base}`:""}${relatedError?'; targets must start with "./"':""}`):`Invalid "${isImport?"imports":"exports"}" target ${JSON.stringify(target)}\
 defined for '${key}' in the package config ${packagePath}package.json${base?` imported from ${base}`:""}${relatedError?'; targets must start with "./"':""}`},Error),codes.ERR_MODULE_NOT_FOUND=createError(
"ERR_MODULE_NOT_FOUND",(path10,base,exactUrl=!1)=>`Cannot find ${exactUrl?"module":"package"} '${path10}' imported from ${base}`,Error),codes.ERR_NETWORK_IMPORT_DISALLOWED=createError("ERR_NETWORK_IMP\
ORT_DISALLOWED","import of '%s' by %s is not supported: %s",Error),codes.ERR_PACKAGE_IMPORT_NOT_DEFINED=createError("ERR_PACKAGE_IMPORT_NOT_DEFINED",(specifier,packagePath,base)=>`Package import speci\
fier "${specifier}" is not defined${packagePath?` in package ${packagePath}package.json`:""} imported from ${base}`,TypeError),codes.ERR_PACKAGE_PATH_NOT_EXPORTED=createError("ERR_PACKAGE_PATH_NOT_EXP\
ORTED",(packagePath,subpath,base=void 0)=>subpath==="."?`No "exports" main defined in ${packagePath}package.json${base?` imported from ${base}`:""}`:`Package subpath '${subpath}' is not defined by "ex\
ports" in ${packagePath}package.json${base?` imported from ${base}`:""}`,Error),codes.ERR_UNSUPPORTED_DIR_IMPORT=createError("ERR_UNSUPPORTED_DIR_IMPORT","Directory import '%s' is not supported resolv\
ing ES modules imported from %s",Error),codes.ERR_UNSUPPORTED_RESOLVE_REQUEST=createError("ERR_UNSUPPORTED_RESOLVE_REQUEST",'Failed to resolve module specifier "%s" from "%s": Invalid relative URL or \
base scheme is not hierarchical.',TypeError),codes.ERR_UNKNOWN_FILE_EXTENSION=createError("ERR_UNKNOWN_FILE_EXTENSION",(extension,path10)=>`Unknown file extension "${extension}" for ${path10}`,TypeError),
codes.ERR_INVALID_ARG_VALUE=createError("ERR_INVALID_ARG_VALUE",(name,value,reason="is invalid")=>{let inspected=(0,import_node_util3.inspect)(value);return inspected.length>128&&(inspected=`${inspected.
slice(0,128)}...`),`The ${name.includes(".")?"property":"argument"} '${name}' ${reason}. Received ${inspected}`},TypeError);function createError(sym,value,constructor){return messages.set(sym,value),makeNodeErrorWithCode(
constructor,sym)}function makeNodeErrorWithCode(Base,key){return NodeError;function NodeError(...parameters){const limit=Error.stackTraceLimit;isErrorStackTraceLimitWritable()&&(Error.stackTraceLimit=
0);const error=new Base;isErrorStackTraceLimitWritable()&&(Error.stackTraceLimit=limit);const message=getMessage(key,parameters,error);return Object.defineProperties(error,{message:{value:message,enumerable:!1,
writable:!0,configurable:!0},toString:{value(){return`${this.name} [${key}]: ${this.message}`},enumerable:!1,writable:!0,configurable:!0}}),captureLargerStackTrace(error),error.code=key,error}}function isErrorStackTraceLimitWritable(){
try{if(import_node_v8.default.startupSnapshot.isBuildingSnapshot())return!1}catch{}const desc=Object.getOwnPropertyDescriptor(Error,"stackTraceLimit");return desc===void 0?Object.isExtensible(Error):own.
call(desc,"writable")&&desc.writable!==void 0?desc.writable:desc.set!==void 0}function hideStackFrames(wrappedFunction){const hidden=nodeInternalPrefix+wrappedFunction.name;return Object.defineProperty(
wrappedFunction,"name",{value:hidden}),wrappedFunction}var captureLargerStackTrace=hideStackFrames(function(error){const stackTraceLimitIsWritable=isErrorStackTraceLimitWritable();return stackTraceLimitIsWritable&&
(userStackTraceLimit=Error.stackTraceLimit,Error.stackTraceLimit=Number.POSITIVE_INFINITY),Error.captureStackTrace(error),stackTraceLimitIsWritable&&(Error.stackTraceLimit=userStackTraceLimit),error});
function getMessage(key,parameters,self){const message=messages.get(key);if(import_node_assert2.default.ok(message!==void 0,"expected `message` to be found"),typeof message=="function")return import_node_assert2.default.
ok(message.length<=parameters.length,`Code: ${key}; The provided arguments length (${parameters.length}) does not match the required ones (${message.length}).`),Reflect.apply(message,self,parameters);
const regex=/%[dfijoOs]/g;let expectedLength=0;for(;regex.exec(message)!==null;)expectedLength++;return import_node_assert2.default.ok(expectedLength===parameters.length,`Code: ${key}; The provided ar\
guments length (${parameters.length}) does not match the required ones (${expectedLength}).`),parameters.length===0?message:(parameters.unshift(message),Reflect.apply(import_node_util3.format,null,parameters))}
function determineSpecificType(value){if(value==null)return String(value);if(typeof value=="function"&&value.name)return`function ${value.name}`;if(typeof value=="object")return value.constructor&&value.
constructor.name?`an instance of ${value.constructor.name}`:`${(0,import_node_util3.inspect)(value,{depth:-1})}`;let inspected=(0,import_node_util3.inspect)(value,{colors:!1});return inspected.length>
28&&(inspected=`${inspected.slice(0,25)}...`),`type ${typeof value} (${inspected})`}var hasOwnProperty={}.hasOwnProperty,{ERR_INVALID_PACKAGE_CONFIG}=codes,cache=new Map;function read(jsonPath,{base,specifier}){
const existing=cache.get(jsonPath);if(existing)return existing;let string2;try{string2=import_node_fs10.default.readFileSync(import_node_path12.default.toNamespacedPath(jsonPath),"utf8")}catch(error){
const exception=error;if(exception.code!=="ENOENT")throw exception}const result={exists:!1,pjsonPath:jsonPath,main:void 0,name:void 0,type:"none",exports:void 0,imports:void 0};if(string2!==void 0){let parsed;
try{parsed=JSON.parse(string2)}catch(error_){const cause=error_,error=new ERR_INVALID_PACKAGE_CONFIG(jsonPath,(base?`"${specifier}" from `:"")+(0,import_node_url5.fileURLToPath)(base||specifier),cause.
message);throw error.cause=cause,error}result.exists=!0,hasOwnProperty.call(parsed,"name")&&typeof parsed.name=="string"&&(result.name=parsed.name),hasOwnProperty.call(parsed,"main")&&typeof parsed.main==
"string"&&(result.main=parsed.main),hasOwnProperty.call(parsed,"exports")&&(result.exports=parsed.exports),hasOwnProperty.call(parsed,"imports")&&(result.imports=parsed.imports),hasOwnProperty.call(parsed,
"type")&&(parsed.type==="commonjs"||parsed.type==="module")&&(result.type=parsed.type)}return cache.set(jsonPath,result),result}function getPackageScopeConfig(resolved){let packageJSONUrl=new URL("pac\
kage.json",resolved);for(;!packageJSONUrl.pathname.endsWith("node_modules/package.json");){const packageConfig2=read((0,import_node_url5.fileURLToPath)(packageJSONUrl),{specifier:resolved});if(packageConfig2.
exists)return packageConfig2;const lastPackageJSONUrl=packageJSONUrl;if(packageJSONUrl=new URL("../package.json",packageJSONUrl),packageJSONUrl.pathname===lastPackageJSONUrl.pathname)break}return{pjsonPath:(0,import_node_url5.fileURLToPath)(
packageJSONUrl),exists:!1,type:"none"}}function getPackageType(url2){return getPackageScopeConfig(url2).type}var{ERR_UNKNOWN_FILE_EXTENSION}=codes,hasOwnProperty2={}.hasOwnProperty,extensionFormatMap={
__proto__:null,".cjs":"commonjs",".js":"module",".json":"json",".mjs":"module"};function mimeToFormat(mime){return mime&&/\s*(text|application)\/javascript\s*(;\s*charset=utf-?8\s*)?/i.test(mime)?"mod\
ule":mime==="application/json"?"json":null}var protocolHandlers={__proto__:null,"data:":getDataProtocolModuleFormat,"file:":getFileProtocolModuleFormat,"http:":getHttpProtocolModuleFormat,"https:":getHttpProtocolModuleFormat,
"node:"(){return"builtin"}};function getDataProtocolModuleFormat(parsed){const{1:mime}=/^([^/]+\/[^;,]+)[^,]*?(;base64)?,/.exec(parsed.pathname)||[null,null,null];return mimeToFormat(mime)}function extname(url2){
const pathname=url2.pathname;let index=pathname.length;for(;index--;){const code=pathname.codePointAt(index);if(code===47)return"";if(code===46)return pathname.codePointAt(index-1)===47?"":pathname.slice(
index)}return""}function getFileProtocolModuleFormat(url2,_context,ignoreErrors){const value=extname(url2);if(value===".js"){const packageType=getPackageType(url2);return packageType!=="none"?packageType:
"commonjs"}if(value===""){const packageType=getPackageType(url2);return packageType==="none"||packageType==="commonjs"?"commonjs":"module"}const format3=extensionFormatMap[value];if(format3)return format3;
if(ignoreErrors)return;const filepath=(0,import_node_url4.fileURLToPath)(url2);throw new ERR_UNKNOWN_FILE_EXTENSION(value,filepath)}function getHttpProtocolModuleFormat(){}function defaultGetFormatWithoutErrors(url2,context){
const protocol=url2.protocol;return hasOwnProperty2.call(protocolHandlers,protocol)&&protocolHandlers[protocol](url2,context,!0)||null}var{ERR_INVALID_ARG_VALUE}=codes,DEFAULT_CONDITIONS=Object.freeze(
["node","import"]),DEFAULT_CONDITIONS_SET=new Set(DEFAULT_CONDITIONS);function getDefaultConditions(){return DEFAULT_CONDITIONS}function getDefaultConditionsSet(){return DEFAULT_CONDITIONS_SET}function getConditionsSet(conditions){
if(conditions!==void 0&&conditions!==getDefaultConditions()){if(!Array.isArray(conditions))throw new ERR_INVALID_ARG_VALUE("conditions",conditions,"expected an array");return new Set(conditions)}return getDefaultConditionsSet()}
var RegExpPrototypeSymbolReplace=RegExp.prototype[Symbol.replace],{ERR_NETWORK_IMPORT_DISALLOWED,ERR_INVALID_MODULE_SPECIFIER,ERR_INVALID_PACKAGE_CONFIG:ERR_INVALID_PACKAGE_CONFIG2,ERR_INVALID_PACKAGE_TARGET,
ERR_MODULE_NOT_FOUND,ERR_PACKAGE_IMPORT_NOT_DEFINED,ERR_PACKAGE_PATH_NOT_EXPORTED,ERR_UNSUPPORTED_DIR_IMPORT,ERR_UNSUPPORTED_RESOLVE_REQUEST}=codes,own2={}.hasOwnProperty,invalidSegmentRegEx=/(^|\\|\/)((\.|%2e)(\.|%2e)?|(n|%6e|%4e)(o|%6f|%4f)(d|%64|%44)(e|%65|%45)(_|%5f)(m|%6d|%4d)(o|%6f|%4f)(d|%64|%44)(u|%75|%55)(l|%6c|%4c)(e|%65|%45)(s|%73|%53))?(\\|\/|$)/i,
deprecatedInvalidSegmentRegEx=/(^|\\|\/)((\.|%2e)(\.|%2e)?|(n|%6e|%4e)(o|%6f|%4f)(d|%64|%44)(e|%65|%45)(_|%5f)(m|%6d|%4d)(o|%6f|%4f)(d|%64|%44)(u|%75|%55)(l|%6c|%4c)(e|%65|%45)(s|%73|%53))(\\|\/|$)/i,
invalidPackageNameRegEx=/^\.|%|\\/,patternRegEx=/\*/g,encodedSeparatorRegEx=/%2f|%5c/i,emittedPackageWarnings=new Set,doubleSlashRegEx=/[/\\]{2}/;function emitInvalidSegmentDeprecation(target,request2,match,packageJsonUrl,internal,base,isTarget){
if(import_node_process2.default.noDeprecation)return;const pjsonPath=(0,import_node_url3.fileURLToPath)(packageJsonUrl),double=doubleSlashRegEx.exec(isTarget?target:request2)!==null;import_node_process2.default.
emitWarning(`Use of deprecated ${double?"double slash":"leading or trailing slash matching"} resolving "${target}" for module request "${request2}" ${request2===match?"":`matched to "${match}" `}in th\
e "${internal?"imports":"exports"}" field module resolution of the package at ${pjsonPath}${base?` imported from ${(0,import_node_url3.fileURLToPath)(base)}`:""}.`,"DeprecationWarning","DEP0166")}function emitLegacyIndexDeprecation(url2,packageJsonUrl,base,main2){
if(import_node_process2.default.noDeprecation||defaultGetFormatWithoutErrors(url2,{parentURL:base.href})!=="module")return;const urlPath=(0,import_node_url3.fileURLToPath)(url2.href),packagePath=(0,import_node_url3.fileURLToPath)(
new URL(".",packageJsonUrl)),basePath=(0,import_node_url3.fileURLToPath)(base);main2?import_node_path11.default.resolve(packagePath,main2)!==urlPath&&import_node_process2.default.emitWarning(`Package ${packagePath}\
 has a "main" field set to "${main2}", excluding the full filename and extension to the resolved file at "${urlPath.slice(packagePath.length)}", imported from ${basePath}.
 Automatic extension resolution of the "main" field is deprecated for ES modules.`,"DeprecationWarning","DEP0151"):import_node_process2.default.emitWarning(`No "main" or "exports" field defined in the\
 package.json for ${packagePath} resolving the main entry point "${urlPath.slice(packagePath.length)}", imported from ${basePath}.
Default "index" lookups for the main are deprecated for ES modules.`,"DeprecationWarning","DEP0151")}function tryStatSync(path10){try{return(0,import_node_fs9.statSync)(path10)}catch{}}function fileExists(url2){
const stats=(0,import_node_fs9.statSync)(url2,{throwIfNoEntry:!1}),isFile=stats?stats.isFile():void 0;return isFile??!1}function legacyMainResolve(packageJsonUrl,packageConfig2,base){let guess;if(packageConfig2.
main!==void 0){if(guess=new URL(packageConfig2.main,packageJsonUrl),fileExists(guess))return guess;const tries2=[`./${packageConfig2.main}.js`,`./${packageConfig2.main}.json`,`./${packageConfig2.main}\
.node`,`./${packageConfig2.main}/index.js`,`./${packageConfig2.main}/index.json`,`./${packageConfig2.main}/index.node`];let i2=-1;for(;++i2<tries2.length&&(guess=new URL(tries2[i2],packageJsonUrl),!fileExists(
guess));)guess=void 0;if(guess)return emitLegacyIndexDeprecation(guess,packageJsonUrl,base,packageConfig2.main),guess}const tries=["./index.js","./index.json","./index.node"];let i=-1;for(;++i<tries.length&&
(guess=new URL(tries[i],packageJsonUrl),!fileExists(guess));)guess=void 0;if(guess)return emitLegacyIndexDeprecation(guess,packageJsonUrl,base,packageConfig2.main),guess;throw new ERR_MODULE_NOT_FOUND(
(0,import_node_url3.fileURLToPath)(new URL(".",packageJsonUrl)),(0,import_node_url3.fileURLToPath)(base))}function finalizeResolution(resolved,base,preserveSymlinks){if(encodedSeparatorRegEx.exec(resolved.
pathname)!==null)throw new ERR_INVALID_MODULE_SPECIFIER(resolved.pathname,'must not include encoded "/" or "\\" characters',(0,import_node_url3.fileURLToPath)(base));let filePath;try{filePath=(0,import_node_url3.fileURLToPath)(
resolved)}catch(error){const cause=error;throw Object.defineProperty(cause,"input",{value:String(resolved)}),Object.defineProperty(cause,"module",{value:String(base)}),cause}const stats=tryStatSync(filePath.
endsWith("/")?filePath.slice(-1):filePath);if(stats&&stats.isDirectory()){const error=new ERR_UNSUPPORTED_DIR_IMPORT(filePath,(0,import_node_url3.fileURLToPath)(base));throw error.url=String(resolved),
error}if(!stats||!stats.isFile()){const error=new ERR_MODULE_NOT_FOUND(filePath||resolved.pathname,base&&(0,import_node_url3.fileURLToPath)(base),!0);throw error.url=String(resolved),error}if(!preserveSymlinks){
const real=(0,import_node_fs9.realpathSync)(filePath),{search,hash}=resolved;resolved=(0,import_node_url3.pathToFileURL)(real+(filePath.endsWith(import_node_path11.default.sep)?"/":"")),resolved.search=
search,resolved.hash=hash}return resolved}function importNotDefined(specifier,packageJsonUrl,base){return new ERR_PACKAGE_IMPORT_NOT_DEFINED(specifier,packageJsonUrl&&(0,import_node_url3.fileURLToPath)(
new URL(".",packageJsonUrl)),(0,import_node_url3.fileURLToPath)(base))}function exportsNotFound(subpath,packageJsonUrl,base){return new ERR_PACKAGE_PATH_NOT_EXPORTED((0,import_node_url3.fileURLToPath)(
new URL(".",packageJsonUrl)),subpath,base&&(0,import_node_url3.fileURLToPath)(base))}function throwInvalidSubpath(request2,match,packageJsonUrl,internal,base){const reason=`request is not a valid matc\
h in pattern "${match}" for the "${internal?"imports":"exports"}" resolution of ${(0,import_node_url3.fileURLToPath)(packageJsonUrl)}`;throw new ERR_INVALID_MODULE_SPECIFIER(request2,reason,base&&(0,import_node_url3.fileURLToPath)(
base))}function invalidPackageTarget(subpath,target,packageJsonUrl,internal,base){return target=typeof target=="object"&&target!==null?JSON.stringify(target,null,""):`${target}`,new ERR_INVALID_PACKAGE_TARGET(
(0,import_node_url3.fileURLToPath)(new URL(".",packageJsonUrl)),subpath,target,internal,base&&(0,import_node_url3.fileURLToPath)(base))}function resolvePackageTargetString(target,subpath,match,packageJsonUrl,base,pattern,internal,isPathMap,conditions){
if(subpath!==""&&!pattern&&target[target.length-1]!=="/")throw invalidPackageTarget(match,target,packageJsonUrl,internal,base);if(!target.startsWith("./")){if(internal&&!target.startsWith("../")&&!target.
startsWith("/")){let isURL2=!1;try{new URL(target),isURL2=!0}catch{}if(!isURL2){const exportTarget=pattern?RegExpPrototypeSymbolReplace.call(patternRegEx,target,()=>subpath):target+subpath;return packageResolve(
exportTarget,packageJsonUrl,conditions)}}throw invalidPackageTarget(match,target,packageJsonUrl,internal,base)}if(invalidSegmentRegEx.exec(target.slice(2))!==null)if(deprecatedInvalidSegmentRegEx.exec(
target.slice(2))===null){if(!isPathMap){const request2=pattern?match.replace("*",()=>subpath):match+subpath,resolvedTarget=pattern?RegExpPrototypeSymbolReplace.call(patternRegEx,target,()=>subpath):target;
emitInvalidSegmentDeprecation(resolvedTarget,request2,match,packageJsonUrl,internal,base,!0)}}else throw invalidPackageTarget(match,target,packageJsonUrl,internal,base);const resolved=new URL(target,packageJsonUrl),
resolvedPath=resolved.pathname,packagePath=new URL(".",packageJsonUrl).pathname;if(!resolvedPath.startsWith(packagePath))throw invalidPackageTarget(match,target,packageJsonUrl,internal,base);if(subpath===
"")return resolved;if(invalidSegmentRegEx.exec(subpath)!==null){const request2=pattern?match.replace("*",()=>subpath):match+subpath;if(deprecatedInvalidSegmentRegEx.exec(subpath)===null){if(!isPathMap){
const resolvedTarget=pattern?RegExpPrototypeSymbolReplace.call(patternRegEx,target,()=>subpath):target;emitInvalidSegmentDeprecation(resolvedTarget,request2,match,packageJsonUrl,internal,base,!1)}}else
throwInvalidSubpath(request2,match,packageJsonUrl,internal,base)}return pattern?new URL(RegExpPrototypeSymbolReplace.call(patternRegEx,resolved.href,()=>subpath)):new URL(subpath,resolved)}function isArrayIndex(key){
const keyNumber=Number(key);return`${keyNumber}`!==key?!1:keyNumber>=0&&keyNumber<4294967295}function resolvePackageTarget(packageJsonUrl,target,subpath,packageSubpath,base,pattern,internal,isPathMap,conditions){
if(typeof target=="string")return resolvePackageTargetString(target,subpath,packageSubpath,packageJsonUrl,base,pattern,internal,isPathMap,conditions);if(Array.isArray(target)){const targetList=target;
if(targetList.length===0)return null;let lastException,i=-1;for(;++i<targetList.length;){const targetItem=targetList[i];let resolveResult;try{resolveResult=resolvePackageTarget(packageJsonUrl,targetItem,
subpath,packageSubpath,base,pattern,internal,isPathMap,conditions)}catch(error){const exception=error;if(lastException=exception,exception.code==="ERR_INVALID_PACKAGE_TARGET")continue;throw error}if(resolveResult!==
void 0){if(resolveResult===null){lastException=null;continue}return resolveResult}}if(lastException==null)return null;throw lastException}if(typeof target=="object"&&target!==null){const keys=Object.getOwnPropertyNames(
target);let i=-1;for(;++i<keys.length;){const key=keys[i];if(isArrayIndex(key))throw new ERR_INVALID_PACKAGE_CONFIG2((0,import_node_url3.fileURLToPath)(packageJsonUrl),base,'"exports" cannot contain n\
umeric property keys.')}for(i=-1;++i<keys.length;){const key=keys[i];if(key==="default"||conditions&&conditions.has(key)){const conditionalTarget=target[key],resolveResult=resolvePackageTarget(packageJsonUrl,
conditionalTarget,subpath,packageSubpath,base,pattern,internal,isPathMap,conditions);if(resolveResult===void 0)continue;return resolveResult}}return null}if(target===null)return null;throw invalidPackageTarget(
packageSubpath,target,packageJsonUrl,internal,base)}function isConditionalExportsMainSugar(exports2,packageJsonUrl,base){if(typeof exports2=="string"||Array.isArray(exports2))return!0;if(typeof exports2!=
"object"||exports2===null)return!1;const keys=Object.getOwnPropertyNames(exports2);let isConditionalSugar=!1,i=0,keyIndex=-1;for(;++keyIndex<keys.length;){const key=keys[keyIndex],currentIsConditionalSugar=key===
""||key[0]!==".";if(i++===0)isConditionalSugar=currentIsConditionalSugar;else if(isConditionalSugar!==currentIsConditionalSugar)throw new ERR_INVALID_PACKAGE_CONFIG2((0,import_node_url3.fileURLToPath)(
packageJsonUrl),base,`"exports" cannot contain some keys starting with '.' and some not. The exports object must either be an object of package subpath keys or an object of main entry condition name k\
eys only.`)}return isConditionalSugar}function emitTrailingSlashPatternDeprecation(match,pjsonUrl,base){if(import_node_process2.default.noDeprecation)return;const pjsonPath=(0,import_node_url3.fileURLToPath)(
pjsonUrl);emittedPackageWarnings.has(pjsonPath+"|"+match)||(emittedPackageWarnings.add(pjsonPath+"|"+match),import_node_process2.default.emitWarning(`Use of deprecated trailing slash pattern mapping "${match}\
" in the "exports" field module resolution of the package at ${pjsonPath}${base?` imported from ${(0,import_node_url3.fileURLToPath)(base)}`:""}. Mapping specifiers ending in "/" is no longer supporte\
d.`,"DeprecationWarning","DEP0155"))}function packageExportsResolve(packageJsonUrl,packageSubpath,packageConfig2,base,conditions){let exports2=packageConfig2.exports;if(isConditionalExportsMainSugar(exports2,
packageJsonUrl,base)&&(exports2={".":exports2}),own2.call(exports2,packageSubpath)&&!packageSubpath.includes("*")&&!packageSubpath.endsWith("/")){const target=exports2[packageSubpath],resolveResult=resolvePackageTarget(
packageJsonUrl,target,"",packageSubpath,base,!1,!1,!1,conditions);if(resolveResult==null)throw exportsNotFound(packageSubpath,packageJsonUrl,base);return resolveResult}let bestMatch="",bestMatchSubpath="";
const keys=Object.getOwnPropertyNames(exports2);let i=-1;for(;++i<keys.length;){const key=keys[i],patternIndex=key.indexOf("*");if(patternIndex!==-1&&packageSubpath.startsWith(key.slice(0,patternIndex))){
packageSubpath.endsWith("/")&&emitTrailingSlashPatternDeprecation(packageSubpath,packageJsonUrl,base);const patternTrailer=key.slice(patternIndex+1);packageSubpath.length>=key.length&&packageSubpath.endsWith(
patternTrailer)&&patternKeyCompare(bestMatch,key)===1&&key.lastIndexOf("*")===patternIndex&&(bestMatch=key,bestMatchSubpath=packageSubpath.slice(patternIndex,packageSubpath.length-patternTrailer.length))}}
if(bestMatch){const target=exports2[bestMatch],resolveResult=resolvePackageTarget(packageJsonUrl,target,bestMatchSubpath,bestMatch,base,!0,!1,packageSubpath.endsWith("/"),conditions);if(resolveResult==
null)throw exportsNotFound(packageSubpath,packageJsonUrl,base);return resolveResult}throw exportsNotFound(packageSubpath,packageJsonUrl,base)}function patternKeyCompare(a,b){const aPatternIndex=a.indexOf(
"*"),bPatternIndex=b.indexOf("*"),baseLengthA=aPatternIndex===-1?a.length:aPatternIndex+1,baseLengthB=bPatternIndex===-1?b.length:bPatternIndex+1;return baseLengthA>baseLengthB?-1:baseLengthB>baseLengthA||
aPatternIndex===-1?1:bPatternIndex===-1||a.length>b.length?-1:b.length>a.length?1:0}function packageImportsResolve(name,base,conditions){if(name==="#"||name.startsWith("#/")||name.endsWith("/")){const reason="\
is not a valid internal imports specifier name";throw new ERR_INVALID_MODULE_SPECIFIER(name,reason,(0,import_node_url3.fileURLToPath)(base))}let packageJsonUrl;const packageConfig2=getPackageScopeConfig(
base);if(packageConfig2.exists){packageJsonUrl=(0,import_node_url3.pathToFileURL)(packageConfig2.pjsonPath);const imports=packageConfig2.imports;if(imports)if(own2.call(imports,name)&&!name.includes("\
*")){const resolveResult=resolvePackageTarget(packageJsonUrl,imports[name],"",name,base,!1,!0,!1,conditions);if(resolveResult!=null)return resolveResult}else{let bestMatch="",bestMatchSubpath="";const keys=Object.
getOwnPropertyNames(imports);let i=-1;for(;++i<keys.length;){const key=keys[i],patternIndex=key.indexOf("*");if(patternIndex!==-1&&name.startsWith(key.slice(0,-1))){const patternTrailer=key.slice(patternIndex+
1);name.length>=key.length&&name.endsWith(patternTrailer)&&patternKeyCompare(bestMatch,key)===1&&key.lastIndexOf("*")===patternIndex&&(bestMatch=key,bestMatchSubpath=name.slice(patternIndex,name.length-
patternTrailer.length))}}if(bestMatch){const target=imports[bestMatch],resolveResult=resolvePackageTarget(packageJsonUrl,target,bestMatchSubpath,bestMatch,base,!0,!0,!1,conditions);if(resolveResult!=null)
return resolveResult}}}throw importNotDefined(name,packageJsonUrl,base)}function parsePackageName(specifier,base){let separatorIndex=specifier.indexOf("/"),validPackageName=!0,isScoped=!1;specifier[0]===
"@"&&(isScoped=!0,separatorIndex===-1||specifier.length===0?validPackageName=!1:separatorIndex=specifier.indexOf("/",separatorIndex+1));const packageName=separatorIndex===-1?specifier:specifier.slice(
0,separatorIndex);if(invalidPackageNameRegEx.exec(packageName)!==null&&(validPackageName=!1),!validPackageName)throw new ERR_INVALID_MODULE_SPECIFIER(specifier,"is not a valid package name",(0,import_node_url3.fileURLToPath)(
base));const packageSubpath="."+(separatorIndex===-1?"":specifier.slice(separatorIndex));return{packageName,packageSubpath,isScoped}}function packageResolve(specifier,base,conditions){if(import_node_module2.builtinModules.
includes(specifier))return new URL("node:"+specifier);const{packageName,packageSubpath,isScoped}=parsePackageName(specifier,base),packageConfig2=getPackageScopeConfig(base);if(packageConfig2.exists){const packageJsonUrl2=(0,import_node_url3.pathToFileURL)(
packageConfig2.pjsonPath);if(packageConfig2.name===packageName&&packageConfig2.exports!==void 0&&packageConfig2.exports!==null)return packageExportsResolve(packageJsonUrl2,packageSubpath,packageConfig2,
base,conditions)}let packageJsonUrl=new URL("./node_modules/"+packageName+"/package.json",base),packageJsonPath=(0,import_node_url3.fileURLToPath)(packageJsonUrl),lastPath;do{const stat=tryStatSync(packageJsonPath.
slice(0,-13));if(!stat||!stat.isDirectory()){lastPath=packageJsonPath,packageJsonUrl=new URL((isScoped?"../../../../node_modules/":"../../../node_modules/")+packageName+"/package.json",packageJsonUrl),
packageJsonPath=(0,import_node_url3.fileURLToPath)(packageJsonUrl);continue}const packageConfig3=read(packageJsonPath,{base,specifier});return packageConfig3.exports!==void 0&&packageConfig3.exports!==
null?packageExportsResolve(packageJsonUrl,packageSubpath,packageConfig3,base,conditions):packageSubpath==="."?legacyMainResolve(packageJsonUrl,packageConfig3,base):new URL(packageSubpath,packageJsonUrl)}while(packageJsonPath.
length!==lastPath.length);throw new ERR_MODULE_NOT_FOUND(packageName,(0,import_node_url3.fileURLToPath)(base),!1)}function isRelativeSpecifier(specifier){return specifier[0]==="."&&(specifier.length===
1||specifier[1]==="/"||specifier[1]==="."&&(specifier.length===2||specifier[2]==="/"))}function shouldBeTreatedAsRelativeOrAbsolutePath(specifier){return specifier===""?!1:specifier[0]==="/"?!0:isRelativeSpecifier(
specifier)}function moduleResolve(specifier,base,conditions,preserveSymlinks){conditions===void 0&&(conditions=getConditionsSet());const protocol=base.protocol,isRemote=protocol==="data:"||protocol===
"http:"||protocol==="https:";let resolved;if(shouldBeTreatedAsRelativeOrAbsolutePath(specifier))try{resolved=new URL(specifier,base)}catch(error_){const error=new ERR_UNSUPPORTED_RESOLVE_REQUEST(specifier,
base);throw error.cause=error_,error}else if(protocol==="file:"&&specifier[0]==="#")resolved=packageImportsResolve(specifier,base,conditions);else try{resolved=new URL(specifier)}catch(error_){if(isRemote&&
!import_node_module2.builtinModules.includes(specifier)){const error=new ERR_UNSUPPORTED_RESOLVE_REQUEST(specifier,base);throw error.cause=error_,error}resolved=packageResolve(specifier,base,conditions)}
return import_node_assert.default.ok(resolved!==void 0,"expected to be defined"),resolved.protocol!=="file:"?resolved:finalizeResolution(resolved,base,preserveSymlinks)}function checkIfDisallowedImport(specifier,parsed,parsedParentURL){
if(parsedParentURL){const parentProtocol=parsedParentURL.protocol;if(parentProtocol==="http:"||parentProtocol==="https:"){if(shouldBeTreatedAsRelativeOrAbsolutePath(specifier)){const parsedProtocol=parsed?.
protocol;if(parsedProtocol&&parsedProtocol!=="https:"&&parsedProtocol!=="http:")throw new ERR_NETWORK_IMPORT_DISALLOWED(specifier,parsedParentURL,"remote imports cannot import from a local location.");
return{url:parsed?.href||""}}throw import_node_module2.builtinModules.includes(specifier)?new ERR_NETWORK_IMPORT_DISALLOWED(specifier,parsedParentURL,"remote imports cannot import from a local locatio\
n."):new ERR_NETWORK_IMPORT_DISALLOWED(specifier,parsedParentURL,"only relative and absolute specifiers are supported.")}}}function isURL(self){return!!(self&&typeof self=="object"&&"href"in self&&typeof self.
href=="string"&&"protocol"in self&&typeof self.protocol=="string"&&self.href&&self.protocol)}function throwIfInvalidParentURL(parentURL){if(parentURL!==void 0&&typeof parentURL!="string"&&!isURL(parentURL))
throw new codes.ERR_INVALID_ARG_TYPE("parentURL",["string","URL"],parentURL)}function defaultResolve(specifier,context={}){const{parentURL}=context;import_node_assert.default.ok(parentURL!==void 0,"ex\
pected `parentURL` to be defined"),throwIfInvalidParentURL(parentURL);let parsedParentURL;if(parentURL)try{parsedParentURL=new URL(parentURL)}catch{}let parsed,protocol;try{if(parsed=shouldBeTreatedAsRelativeOrAbsolutePath(
specifier)?new URL(specifier,parsedParentURL):new URL(specifier),protocol=parsed.protocol,protocol==="data:")return{url:parsed.href,format:null}}catch{}const maybeReturn=checkIfDisallowedImport(specifier,
parsed,parsedParentURL);if(maybeReturn)return maybeReturn;if(protocol===void 0&&parsed&&(protocol=parsed.protocol),protocol==="node:")return{url:specifier};if(parsed&&parsed.protocol==="node:")return{
url:specifier};const conditions=getConditionsSet(context.conditions),url2=moduleResolve(specifier,new URL(parentURL),conditions,!1);return{url:url2.href,format:defaultGetFormatWithoutErrors(url2,{parentURL})}}
function resolve3(specifier,parent){if(!parent)throw new Error("Please pass `parent`: `import-meta-resolve` cannot ponyfill that");try{return defaultResolve(specifier,{parentURL:parent}).url}catch(error){
const exception=error;if((exception.code==="ERR_UNSUPPORTED_DIR_IMPORT"||exception.code==="ERR_MODULE_NOT_FOUND")&&typeof exception.url=="string")return exception.url;throw error}}var resolveAppFunction=async(appFnId,opts={})=>{
const basedir=process.cwd(),appFnPath=(opts.resolver||resolve3)(appFnId,(0,import_node_url6.pathToFileURL)(basedir).href+"/"),{default:mod}=await Promise.resolve().then(()=>__toESM(require(appFnPath)));
return mod.__esModule&&mod.default?mod.default:mod};function applyEnv(options={}){const env=loadEnv(options);Object.assign(process.env,env)}async function run(appFnOrArgv,additionalOptions){applyEnv();
const envOptions=readEnvOptions(additionalOptions?.env),cliOptions=Array.isArray(appFnOrArgv)?readCliOptions(appFnOrArgv):{},{logLevel:level,logFormat,logLevelInString,logMessageKey,sentryDsn,host="lo\
calhost",port=3e3,webhookPath=defaultWebhookPath,webhookProxy,appId,privateKey,redisConfig,secret,baseUrl,args}={...envOptions,...cliOptions},log=additionalOptions?.log||await getLog({level,logFormat,
logLevelInString,logMessageKey,sentryDsn}),probotOptions={appId,privateKey,redisConfig,secret,baseUrl,log,Octokit:additionalOptions?.Octokit||void 0},serverOptions={host,port,webhookPath,webhookProxy,
log,Probot:Probot.defaults(probotOptions)};let server;if(!appId||!privateKey){if(isProduction())if(appId){if(!privateKey)throw new Error("Certificate is missing, and is required to run in production m\
ode. To resolve, ensure either the PRIVATE_KEY or PRIVATE_KEY_PATH environment variable is set and contains a valid certificate")}else throw new Error("App ID is missing, and is required to run in pro\
duction mode. To resolve, ensure the APP_ID environment variable is set.");server=new Server({...serverOptions,Probot:Probot.defaults({...probotOptions,appId:1,privateKey:"dummy value for setup, see #\
1512"})});const setupAppHandler=setupAppFactory({host:server.host,port:server.port,log:serverOptions.log.child({name:"setup"}),updateEnv:additionalOptions?.updateEnv||updateEnv,SmeeClient:additionalOptions?.
SmeeClient});return await server.loadHandlerFactory(setupAppHandler),await server.start(),server}if(Array.isArray(appFnOrArgv)){const[appPath]=args;appPath||(console.error("No app path provided. Pleas\
e provide the path to the app you want to run."),process.exit(1));const pkg=await packageConfig("probot");if(server=new Server(serverOptions),await server.loadHandlerFactory(defaultApp),Array.isArray(
pkg.apps))for(const appPath2 of pkg.apps){const appFn2=await resolveAppFunction(appPath2);await server.load(appFn2)}const appFn=await resolveAppFunction(appPath);return await server.load(appFn),await server.
start(),server}return server=new Server(serverOptions),await server.load(appFnOrArgv),await server.start(),process.on("SIGINT",async()=>{console.info("Stopping server...");try{await server.stop(),console.
info("Server stopped"),process.exit(0)}catch(e){console.error({err:e},"Error while stopping server"),process.exit(1)}}),server}var app_default=`# The GitHub App's manifest. The App offers it to GitHub\
 when APP_ID is not set.
# Editing it later does not change a registered App.
name: Driftmend
description: Retries, diagnoses and mends failing CI, and reviews outside pull requests for drift in agent instructions.
url: https://github.com/driftmend/driftmend
public: false

default_permissions:
  actions: write # logs, re-runs, dispatches
  contents: write # attempt branches, fixes, audit repairs, the ledger
  issues: write # escalations
  metadata: read
  pull_requests: write # fixes, status comments, reviews

default_events:
  - issue_comment
  - pull_request
  - pull_request_review_comment
  - push
  - repository_dispatch
  - workflow_run
`;async function register(log){if(process.env.NODE_ENV==="production")throw new import_cli_check_print_shared.UserError("APP_ID is not set. Set it, or register the App by starting it without NODE_ENV=\
production.");process.env.NO_SMEE_SETUP="true",process.umask(63),import_node_fs2.default.existsSync("app.yml")||import_node_fs2.default.writeFileSync("app.yml",app_default);const[,protocol,host]=/^(https?):\/\/([^/]+)\/api\/v3\/?$/.
exec(process.env.GITHUB_API_URL?.trim()??"")??[];host&&Object.assign(process.env,{GHE_PROTOCOL:protocol,GHE_HOST:host});const env={...process.env,WEBHOOK_SECRET:(0,import_node_crypto.randomUUID)(),WEBHOOK_PROXY_URL:void 0};
await run(()=>{},{env,log})}var import_lib=(0,import_runtime2.__toESM)(require_lib3(),1),Client=import_lib.default.Client,Pool=import_lib.default.Pool,Connection=import_lib.default.Connection,types=import_lib.
default.types,Query=import_lib.default.Query,DatabaseError=import_lib.default.DatabaseError,escapeIdentifier=import_lib.default.escapeIdentifier,escapeLiteral=import_lib.default.escapeLiteral,Result=import_lib.
default.Result,TypeOverrides=import_lib.default.TypeOverrides,defaults=import_lib.default.defaults,import_proper_lockfile=(0,import_runtime2.__toESM)((0,import_lib_graceful_fs_clone_shared.require_proper_lockfile)(),
1);async function isListening(socket){const client=import_node_net.default.connect(socket);try{return await(0,import_node_events2.once)(client,"connect"),!0}catch(error){if(["ENOENT","ECONNREFUSED"].includes(
error.code??""))return!1;throw error}finally{client.destroy()}}async function lockFolder(folder){const release=await import_proper_lockfile.default.lock(folder,{lockfilePath:import_node_path14.default.
join(folder,"starting"),retries:{retries:60,factor:1,minTimeout:250}}),shortcut=await import_promises2.default.mkdtemp(import_node_path14.default.join(import_node_os2.default.tmpdir(),"driftmend-"));try{
await import_promises2.default.symlink(import_node_path14.default.resolve(folder),import_node_path14.default.join(shortcut,"data"));const socket=import_node_path14.default.join(shortcut,"data","lock");
if(await isListening(socket))throw new import_cli_check_print_shared.UserError(`Another Driftmend process is using ${folder}. Stop it, or set DATABASE_URL to run several instances on PostgreSQL.`);await import_promises2.default.
rm(socket,{force:!0});const server=import_node_net.default.createServer(client=>client.destroy());await(0,import_node_events2.once)(server.listen(socket).unref(),"listening")}finally{await import_promises2.default.
rm(shortcut,{recursive:!0}),await release()}}var MAX_ROUNDS=50;function createPrecedence(){let claimed=!1,line=Promise.resolve();async function lull(){for(let rounds=0;rounds<MAX_ROUNDS;rounds++)if(claimed=
!1,await(0,import_promises3.setImmediate)(),!claimed)return}return{claim(){claimed=!0},giveWay(){return line=line.then(lull),line}}}var ONE_STATEMENT=/^\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\b[^;]*$/,REPLAN_AFTER_ROWS=1e3;
async function withPreparedStatements(database,plain){const{parse:parse2,protocol}=await Promise.resolve().then(()=>__toESM(require("@electric-sql/pglite"))),{serialize}=protocol,statements=new Map;let wear=0;
async function send(...messages2){try{return await database.execProtocolStream(Buffer.concat(messages2))}finally{await database.execProtocolStream(serialize.sync())}}async function prepare(text){const name=`\
statement_${wear++}`,replies=await send(serialize.parse({name,text}),serialize.describe({type:"S",name})),statement={name,parameterTypes:parse2.parseDescribeStatementResults(replies)};return statements.
set(text,statement),statement}const run3=(text,parameters=[])=>database.runExclusive(async()=>{wear>=REPLAN_AFTER_ROWS&&(await send(serialize.query("DEALLOCATE ALL")),statements.clear(),wear=0);const{
name,parameterTypes}=statements.get(text)??await prepare(text),values=parameters.map((value,index)=>value==null?null:(database.serializers[parameterTypes[index]??0]??String)(value)),replies=await send(
serialize.bind({statement:name,values}),serialize.describe({type:"P"}),serialize.execute({})),[result]=parse2.parseResults(replies,database.parsers);return wear+=result?.affectedRows??0,result?.rows??
[]});return(text,values)=>(ONE_STATEMENT.test(text)?run3:plain)(text,values)}var MIGRATIONS=[`CREATE TABLE driftmend.repositories (
     id text PRIMARY KEY,
     installation_id text NOT NULL,
     owner text NOT NULL,
     name text NOT NULL,
     default_branch text NOT NULL,
     web_url text NOT NULL,
     paused_until timestamptz NOT NULL DEFAULT '-infinity'
   );
   CREATE TABLE driftmend.tasks (
     repository_id text NOT NULL REFERENCES driftmend.repositories ON DELETE CASCADE,
     lane text NOT NULL,
     task text NOT NULL,
     arrivals integer NOT NULL DEFAULT 1,
     failures integer NOT NULL DEFAULT 0,
     due_at timestamptz NOT NULL DEFAULT now(),
     PRIMARY KEY (repository_id, lane, task)
   );
   CREATE TABLE driftmend.documents (
     repository_id text NOT NULL REFERENCES driftmend.repositories ON DELETE CASCADE,
     kind text NOT NULL,
     key text NOT NULL,
     value text NOT NULL,
     position bigint GENERATED ALWAYS AS IDENTITY,
     expires_at timestamptz,
     PRIMARY KEY (repository_id, kind, key)
   );`,`ALTER TABLE driftmend.tasks DROP CONSTRAINT tasks_pkey;
   ALTER TABLE driftmend.tasks ALTER repository_id DROP NOT NULL;
   DELETE FROM driftmend.tasks WHERE task = '{"kind":"incidents"}';
   UPDATE driftmend.tasks SET lane = repository_id || CASE lane WHEN 'heal' THEN '/heal' ELSE '/reviews' END;
   ALTER TABLE driftmend.tasks ADD PRIMARY KEY (lane, task);
   CREATE INDEX ON driftmend.tasks (due_at);
   INSERT INTO driftmend.tasks (repository_id, lane, task, failures, due_at)
     SELECT work.repository_id, work.repository_id || '/heal',
       format(CASE work.kind WHEN 'incident' THEN '{"kind":"incident","id":"%s"}' ELSE '{"kind":"deferred-run","runId":%s}' END, work.key),
       coalesce((pause.value::json->>'failures')::int, 0),
       coalesce(to_timestamp((pause.value::json->>'until')::float8 / 1000), now())
     FROM driftmend.documents work LEFT JOIN driftmend.documents pause
       ON (pause.repository_id, pause.kind) = (work.repository_id, 'pause')
       AND pause.key = CASE work.kind WHEN 'incident' THEN work.key ELSE 'run-' || work.key END
     WHERE work.kind IN ('incident', 'deferred-run');
   DELETE FROM driftmend.documents WHERE kind = 'pause';
   CREATE TABLE driftmend.leases (
     lane text PRIMARY KEY,
     repository_id text REFERENCES driftmend.repositories ON DELETE CASCADE,
     holder text NOT NULL,
     held_until timestamptz NOT NULL
   );`];async function migrate(sql){const steps=MIGRATIONS.map((statements,index)=>`DO $$ BEGIN
      IF NOT EXISTS (SELECT FROM driftmend.versions WHERE version = ${index+1}) THEN
        ${statements}
        INSERT INTO driftmend.versions VALUES (${index+1});
      END IF;
    END $$;`);if(await sql(`SELECT pg_advisory_xact_lock(hashtext('driftmend.migrate'));
    CREATE SCHEMA IF NOT EXISTS driftmend;
    CREATE TABLE IF NOT EXISTS driftmend.versions (version integer PRIMARY KEY);
    ${steps.join(`
`)}`),(await sql("SELECT version FROM driftmend.versions WHERE version > $1",[MIGRATIONS.length])).length>0)throw new import_cli_check_print_shared.UserError("A newer Driftmend has written this databa\
se. Run that version.")}var CONNECT_MS=1e4;async function openFolder(dataDir){import_node_fs11.default.mkdirSync(dataDir,{recursive:!0,mode:448}),await lockFolder(dataDir);const{PGlite}=await Promise.resolve().then(()=>__toESM(require("@electric-sql/pglite"))),
folder=import_node_path13.default.resolve(dataDir,"pglite");if(!import_node_fs11.default.existsSync(folder)){const draft=`${folder}.new`;import_node_fs11.default.rmSync(draft,{recursive:!0,force:!0}),
await(await PGlite.create(draft)).close(),import_node_fs11.default.renameSync(draft,folder)}return PGlite.create(folder)}async function openEmbedded(dataDir){const pglite=await openFolder(dataDir),direct=await withPreparedStatements(
pglite,async(text,values)=>(values?await pglite.query(text,values):(await pglite.exec(text)).at(-1))?.rows),{claim,giveWay}=createPrecedence(),sql=(text,values)=>giveWay().then(()=>direct(text,values));
return{sql,urgentSql(text,values){return claim(),direct(text,values)},async tidy(){for(const command of["VACUUM","CHECKPOINT"])await sql(command)},close:()=>pglite.close()}}function connect(connectionString,log){
const pool=new Pool({connectionString,connectionTimeoutMillis:CONNECT_MS});pool.on("error",err=>log.error({err},"Lost a connection to the database"));const sql=async(text,values)=>(await pool.query(text,
values)).rows;return{sql,urgentSql:sql,async tidy(){},close:()=>pool.end()}}async function openDatabase({databaseUrl,dataDir},log){try{const database=databaseUrl?connect(databaseUrl,log):await openEmbedded(
dataDir);return await migrate(database.sql),databaseUrl||await database.sql("DELETE FROM driftmend.leases"),database}catch(cause){if(cause instanceof import_cli_check_print_shared.UserError)throw cause;
const{message,code}=cause,variable=databaseUrl?"DATABASE_URL":"DRIFTMEND_DATA_DIR";throw new import_cli_check_print_shared.UserError(`Could not open the database (${message||code}). Check ${variable}.`,
{cause})}}var MAX_TOKEN_AGE_SECONDS=600,DEFAULT_LIMIT_SECONDS=60,headers={"x-github-api-version":import_github_blobs_shared.API_VERSION};async function connectGitHub(probot,{apiUrl,limits,timeoutSeconds,
timeout}){const app=await probot.auth(),grants=new Map;let login;function grantFor(id2){const kept=grants.get(id2);if(kept&&kept.until>Date.now())return kept.grant;const grant=app.rest.apps.createInstallationAccessToken(
{installation_id:Number(id2),headers}).then(({data})=>data);return grants.set(id2,{grant,until:Date.now()+Math.min(limits.pollSeconds,MAX_TOKEN_AGE_SECONDS)*1e3}),grant.catch(()=>grants.delete(id2)),grant}
return{async login(){return login??=`${(await app.rest.apps.getAuthenticated({headers})).data?.slug}[bot]`,login},async installations(){return(await app.paginate(app.rest.apps.listInstallations,{per_page:100,
headers})).map(({id:id2,account,suspended_at})=>({id:id2,account:account?.login??"",suspended:!!suspended_at}))},async connect(installationId,signal){const{token,permissions={}}=await grantFor(installationId),
api=new import_github_blobs_shared.Octokit2({auth:token,baseUrl:apiUrl,userAgent:"driftmend",request:{fetch:(0,import_github_blobs_shared.withDeadline)(timeoutSeconds,fetch,timeout)},throttle:{enabled:!1},
retry:{enabled:!1}});return api.hook.before("request",request2=>{signal.throwIfAborted(),request2.url.endsWith("/graphql")||Object.assign(request2.headers,headers)}),{api,permissions}},dropTokens:()=>grants.
clear()}}function rateLimitSeconds(error){if(!error)return;const{status,message,cause,response,headers:headers2=response?.headers}=error;if(!headers2||!(status===429||/\brate limit\b/i.test(message)))
return rateLimitSeconds(cause);const reset=headers2["x-ratelimit-remaining"]==="0"&&Number(headers2["x-ratelimit-reset"])-Date.now()/1e3;return Math.max(1,Number(headers2["retry-after"])||reset||DEFAULT_LIMIT_SECONDS)}
var installedOf=(installationId,repository)=>({id:String(repository.id),installationId:String(installationId),owner:repository.owner.login,name:repository.name,defaultBranch:repository.default_branch,
webUrl:repository.html_url});async function saveRepository(sql,repository){const{id:id2,installationId,owner,name,defaultBranch,webUrl}=repository,{kind,key,value}=(0,import_github_commands_healer_shared.sweepsFrom)(
Date.now());await sql(`WITH saved AS (
       INSERT INTO driftmend.repositories AS old VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (id) DO UPDATE SET (installation_id, owner, name, default_branch, web_url) = ($2, $3, $4, $5, $6)
       WHERE old.installation_id::bigint <= $2::text::bigint
         AND (old.installation_id, old.owner, old.name, old.default_branch, old.web_url) <> ($2, $3, $4, $5, $6)
       RETURNING id)
     INSERT INTO driftmend.documents (repository_id, kind, key, value) SELECT id, $7, $8, $9 FROM saved
     ON CONFLICT DO NOTHING`,[id2,installationId,owner,name,defaultBranch,webUrl,kind,key,JSON.stringify(value)])}var SELECT=`SELECT id, installation_id AS "installationId", owner, name, default_branc\
h AS "defaultBranch",
  web_url AS "webUrl" FROM driftmend.repositories`,allRepositories=sql=>sql(SELECT),findRepository=async(sql,id2)=>(await sql(`${SELECT} WHERE id = $1`,[id2]))[0];async function pauseInstallation(sql,installationId,seconds2){
await sql("UPDATE driftmend.repositories SET paused_until = now() + make_interval(secs => $2) WHERE installation_id = $1",[installationId,seconds2])}async function forget(sql,by,id2){await sql(`DELETE\
 FROM driftmend.repositories WHERE ${by} = $1`,[id2])}var WORK_KINDS=["incident","deferred-run"],isWork=task=>WORK_KINDS.some(kind=>kind===task.kind),healingLane=repositoryId=>`${repositoryId}/heal`;function laneOf(repositoryId,{
kind}){return kind==="sync"?kind:kind==="review"||kind==="audit"?`${repositoryId}/reviews`:healingLane(repositoryId)}var WITH_REPOSITORY="driftmend.tasks LEFT JOIN driftmend.repositories ON id = repos\
itory_id",IS_DUE=`due_at <= now()
  AND (SELECT paused_until > now() FROM driftmend.repositories WHERE id = tasks.repository_id) IS NOT TRUE`,THE_TASK="lane = $1 AND task = $2 AND arrivals = $3",keyOf=({lane,task,arrivals})=>[lane,JSON.
stringify(task),arrivals];async function addTask(sql,repositoryId,task){await sql(`INSERT INTO driftmend.tasks AS old (repository_id, lane, task) VALUES ($1, $2, $3)
     ON CONFLICT (lane, task) DO UPDATE SET arrivals = old.arrivals + 1, due_at = least(old.due_at, now())`,[repositoryId,laneOf(repositoryId,task),JSON.stringify(task)])}async function trackWork(sql,repositoryId,open){
await sql(`WITH ended AS (DELETE FROM driftmend.tasks WHERE lane = $2 AND task <> ALL($3) AND task::json->>'kind' = ANY($4))
     INSERT INTO driftmend.tasks (repository_id, lane, task) SELECT $1, $2, unnest($3::text[]) ON CONFLICT DO NOTHING`,[repositoryId,healingLane(repositoryId),open.map(work=>JSON.stringify(work)),WORK_KINDS])}
var SWEEP=JSON.stringify({kind:"sweep"}),SWEEP_GAP_SECONDS=7.2,HOST_SWEEP_GAP_SECONDS=.5;async function lineUpSweeps(sql,repositoryIds){await sql(`WITH waiting AS (SELECT id, installation_id, due_at, \
failures FROM ${WITH_REPOSITORY} WHERE task = $2),
     ends AS (SELECT installation_id, max(due_at) AS due_at FROM waiting WHERE failures = 0 GROUP BY installation_id),
     fresh AS (
       SELECT id, installation_id, rank() OVER (ORDER BY installation_id) - 1 + (SELECT count(*) FROM waiting) AS ahead,
         row_number() OVER (PARTITION BY installation_id ORDER BY id) - 1 AS place
       FROM driftmend.repositories JOIN (SELECT unnest($1::text[]) AS id EXCEPT SELECT id FROM waiting) AS wanted USING (id))
     INSERT INTO driftmend.tasks (repository_id, lane, task, due_at)
     SELECT id, id || '/heal', $2, place * $3::interval + greatest(now() + ahead * $4::interval, due_at + $3::interval)
     FROM fresh LEFT JOIN ends USING (installation_id) ON CONFLICT DO NOTHING`,[repositoryIds,SWEEP,`${SWEEP_GAP_SECONDS} s`,`${HOST_SWEEP_GAP_SECONDS} s`])}async function hasOpenWork(sql,repositoryId){
return(await sql(`SELECT 1 FROM driftmend.tasks WHERE lane = $4 AND task <> $2
     UNION ALL SELECT 1 FROM driftmend.documents WHERE repository_id = $1 AND kind = ANY($3) LIMIT 1`,[repositoryId,SWEEP,import_github_commands_healer_shared.AWAITING_GREEN,healingLane(repositoryId)])).
length>0}async function nextTask(sql,lane){const[row]=await sql(`SELECT lane, task, arrivals, failures FROM driftmend.tasks WHERE lane = $1 AND ${IS_DUE} ORDER BY due_at LIMIT 1`,[lane]);return row&&{
...row,task:JSON.parse(row.task)}}async function finishTask(sql,stored){await sql(`DELETE FROM driftmend.tasks WHERE ${THE_TASK}`,keyOf(stored))}async function putOff(sql,stored,seconds2,failures=0){await sql(
`UPDATE driftmend.tasks SET due_at = now() + make_interval(secs => $4), failures = $5 WHERE ${THE_TASK}`,[...keyOf(stored),seconds2,failures])}async function workload(sql){return(await sql(`SELECT
    count(*) FILTER (WHERE ${IS_DUE})::int AS due,
    count(*) FILTER (WHERE NOT (${IS_DUE}) AND (task <> '${SWEEP}' OR failures > 0))::int AS later,
    count(*) FILTER (WHERE failures > 0)::int AS failing,
    (SELECT count(*) FROM driftmend.repositories)::int AS repositories
    FROM driftmend.tasks`))[0]}var ofInstallation=(0,import_lib_zod_v4_classic_checks_shared.object)({installation:(0,import_lib_zod_v4_classic_checks_shared.object)({id:(0,import_lib_zod_v4_classic_checks_shared.int)()})}),
ofRepository=ofInstallation.extend({repository:(0,import_lib_zod_v4_classic_checks_shared.object)({id:(0,import_lib_zod_v4_classic_checks_shared.int)(),name:(0,import_lib_zod_v4_classic_checks_shared.string)(),
owner:(0,import_lib_zod_v4_classic_checks_shared.object)({login:(0,import_lib_zod_v4_classic_checks_shared.string)()}),default_branch:(0,import_lib_zod_v4_classic_checks_shared.string)(),html_url:(0,import_lib_zod_v4_classic_checks_shared.string)()})});
function createInbox({sql,settings,github},wake){const stored=new WeakSet;async function add(payload,tasks,needsOpenWork){const{installation,repository}=ofRepository.parse(payload),installed=installedOf(
installation.id,repository);if(!(!settings.allows(installed.owner)||needsOpenWork&&!await hasOpenWork(sql,installed.id))){await saveRepository(sql,installed);for(const task of tasks)await addTask(sql,
installed.id,task);stored.add(payload),wake()}}return{add:(payload,...tasks)=>add(payload,tasks,!1),addIfAnyOpen:(payload,task)=>add(payload,[task],!0),async syncRepositories(payload){github.dropTokens(),
await addTask(sql,null,{kind:"sync",sweep:!1}),stored.add(payload),wake()},async forgetInstallation(payload){await forget(sql,"installation_id",String(ofInstallation.parse(payload).installation.id)),stored.
add(payload)},hasStored:payload=>stored.has(payload)}}var id=(0,import_lib_zod_v4_classic_checks_shared.int)(),user=(0,import_lib_zod_v4_classic_checks_shared.object)({login:(0,import_lib_zod_v4_classic_checks_shared.string)(),
type:(0,import_lib_zod_v4_classic_checks_shared.string)().optional()}),comment=(0,import_lib_zod_v4_classic_checks_shared.object)({id,body:(0,import_lib_zod_v4_classic_checks_shared.string)(),user:user.
nullable()}),run2=(0,import_lib_zod_v4_classic_checks_shared.object)({id,run_attempt:id.optional(),conclusion:(0,import_lib_zod_v4_classic_checks_shared.string)().nullish()}),side=(0,import_lib_zod_v4_classic_checks_shared.object)(
{repo:(0,import_lib_zod_v4_classic_checks_shared.object)({id}).nullable()}),pull=(0,import_lib_zod_v4_classic_checks_shared.object)({number:id,user:user.nullable(),head:side,base:side}),issue=(0,import_lib_zod_v4_classic_checks_shared.object)(
{number:id,pull_request:(0,import_lib_zod_v4_classic_checks_shared.unknown)().optional()}),auditRequest=(0,import_lib_zod_v4_classic_checks_shared.object)({commit:(0,import_lib_zod_v4_classic_checks_shared.string)().
regex(/^[0-9a-f]{40}$/)}),PULL_EVENTS=["opened","reopened","synchronize","ready_for_review","edited","closed"].map(action=>`pull_request.${action}`),BRANCH_REF="refs/heads/",isOutside=({head,base,user:user2})=>head.
repo?.id!==base.repo?.id||user2?.login==="dependabot[bot]",isCommand=({body,user:user2})=>user2?.type!=="Bot"&&(0,import_github_commands_answer_shared.parseCommands)(body).length>0;function driftmend(app,inbox){
app.on("workflow_run.completed",async({payload})=>{const{id:id2,run_attempt,conclusion}=run2.parse(payload.workflow_run);await(run_attempt===1&&typeof conclusion=="string"&&!(0,import_config_heal_workflow_shared.isFailure)(
{conclusion})?inbox.addIfAnyOpen:inbox.add)(payload,{kind:"run",runId:id2})}),app.on("push",async({payload})=>{const ref=(0,import_lib_zod_v4_classic_checks_shared.string)().parse(payload.ref);ref.startsWith(
BRANCH_REF)&&await inbox.addIfAnyOpen(payload,{kind:"branch",branch:ref.slice(BRANCH_REF.length)})}),app.on(PULL_EVENTS,async({payload})=>{const changed=pull.parse(payload.pull_request);if(payload.action===
"edited"&&!payload.changes?.base)return;const{number}=changed,review2=isOutside(changed)?[{kind:"review",number}]:[];await inbox.add(payload,{kind:"pull",number},...review2)}),app.on("issue_comment.cr\
eated",async({payload})=>{const posted=comment.parse(payload.comment),{number,pull_request}=issue.parse(payload.issue),review2=pull_request?[{kind:"review",number}]:[];isCommand(posted)&&await inbox.add(
payload,{kind:"comment",number,commentId:posted.id},...review2)}),app.on("pull_request_review_comment.created",async({payload})=>{const commented=pull.parse(payload.pull_request),posted=comment.parse(
payload.comment);if(!isCommand(posted))return;const{number}=commented,review2=isOutside(commented)?[{kind:"review",number}]:[];await inbox.add(payload,{kind:"comment",number,commentId:posted.id,inThread:!0},
...review2)}),app.on("repository_dispatch",async({payload})=>{payload.action===import_audit_weekly_declined_shared.AUDIT_EVENT&&await inbox.add(payload,{kind:"audit",commit:auditRequest.parse(payload.
client_payload).commit})}),app.on(["installation","installation_repositories"],async({name,payload})=>{await(name==="installation"&&payload.action==="deleted"?inbox.forgetInstallation:inbox.syncRepositories)(
payload)})}var UNTIL="now() + make_interval(secs => $2)";async function take(sql,seconds2,choice,values){const[lease]=await sql(`INSERT INTO driftmend.leases AS old SELECT *, $1, ${UNTIL} FROM (${choice}\
) AS chosen
     ON CONFLICT (lane) DO UPDATE SET holder = $1, held_until = ${UNTIL} WHERE old.held_until <= now()
     RETURNING lane, repository_id AS "repositoryId", holder`,[(0,import_node_crypto3.randomUUID)(),seconds2,...values]);return lease}var leaseByName=(sql,seconds2,name)=>take(sql,seconds2,"SELECT $3:\
:text, NULL::text",[name]),leaseDueLane=(sql,seconds2,except)=>take(sql,seconds2,`WITH due AS MATERIALIZED (
       SELECT lane, repository_id, greatest(due_at, (SELECT held_until FROM driftmend.leases WHERE lane = tasks.lane)) AS since
       FROM driftmend.tasks WHERE ${IS_DUE} AND lane <> ALL($3))
     SELECT lane, repository_id FROM due WHERE since <= now() ORDER BY since LIMIT 1`,[except]);async function hold(sql,{lane,holder},seconds2){const text=`UPDATE driftmend.leases SET held_until = ${UNTIL}\
 WHERE holder = $1 AND lane = $3 RETURNING lane`;return(await sql(text,[holder,seconds2,lane])).length>0}async function reasonToIgnore(context,commit){const{repository,defaultBranch,permissions}=context;
if((await context.config()).audit.deliver!=="app")return"`audit.deliver` is not `app`";const missing=["contents","pull_requests"].find(name=>permissions[name]!=="write");if(missing)return`the App lack\
s \`${missing}: write\``;const head=await(0,import_github_blobs_shared.branchHead)(repository,defaultBranch);return head&&await(0,import_github_blobs_shared.descendsFrom)(repository,head,commit)?void 0:
"the commit is not on the default branch"}function modelWithin(context,config2,{capUsd,leftUsd,spend}){const model=context.model(config2.model,Math.min(config2.maxCostUsd,leftUsd),spend);if("unavailab\
le"in model||leftUsd>=config2.maxCostUsd)return model;const remedy=leftUsd<capUsd?"the App goes on tomorrow":"raise `heal.usdPerDay`, or the host's `DRIFTMEND_USD_PER_DAY`";return{usage:model.usage,ask:question=>model.
ask(question).catch(error=>{throw error instanceof import_cli_check_print_shared.OverBudget?new import_cli_check_print_shared.OverBudget(`the next model call could pass the daily cap of $${capUsd}; ${remedy}`):
error})}}async function audit(context,commit,env){const reason=await reasonToIgnore(context,commit);if(reason)return void context.log(`No audit: ${reason}`,{commit});const config2=await context.config(),
purse=await(0,import_github_commands_healer_shared.openPurse)(context),examined=await(0,import_audit_weekly_declined_shared.examineRepository)({repository:context.repository,defaultBranch:context.defaultBranch,
authors:[context.login,import_github_blobs_shared.ACTIONS_BOT],config:config2,thresholds:(0,import_audit_thresholds_shared.thresholdsOf)(config2,env),modelFor:()=>modelWithin(context,config2,purse),warn:message=>context.
log(message)}),{failure}=examined;if(failure?.transient)throw failure;const offer=await(0,import_audit_weekly_declined_shared.offerRepair)(examined);await(0,import_audit_weekly_chart_shared.fileNeeds)(
examined,offer),examined.unrecorded?.cause&&(0,import_github_api_shared.refusalIn)(examined.unrecorded),context.log("Audited",{commit:examined.base.commit,offer:offer.kind,failure:failure?.message});const hasMoreTomorrow=purse.
leftUsd<Math.min(purse.capUsd,config2.maxCostUsd);return failure instanceof import_cli_check_print_shared.OverBudget&&hasMoreTomorrow?(0,import_github_commands_healer_shared.secondsUntilTomorrow)():void 0}
var auditOnRequest=(context,commit,env)=>audit(context,commit,env).catch(error=>{const refusal=(0,import_cli_check_print_shared.needsPerson)(error)?error.message:(0,import_github_api_shared.refusalIn)(
error);context.log("Could not audit",{commit,refusal})}),OF_KIND="repository_id = $1 AND kind = $2",KEPT="(expires_at IS NULL OR expires_at > now())";function storeOf(sql,repositoryId){const listed=new Map;
async function read2(condition,values){const rows=await sql(`SELECT key, value FROM driftmend.documents WHERE ${condition} AND ${KEPT} ORDER BY position`,[repositoryId,...values]);return new Map(rows.
map(({key,value})=>[key,value]))}return{async get(kind,key){const text=(listed.get(kind)??await read2(`${OF_KIND} AND key = $3`,[kind,key])).get(key);return text===void 0?void 0:JSON.parse(text)},async list(kind){
const texts=listed.get(kind)??await read2(OF_KIND,[kind]);return listed.set(kind,texts),[...texts.values()].map(text=>JSON.parse(text))},async put(kind,key,value,keepDays){const text=JSON.stringify(value);
keepDays===void 0&&listed.get(kind)?.get(key)===text||(await sql(`INSERT INTO driftmend.documents (repository_id, kind, key, value, expires_at)
         VALUES ($1, $2, $3, $4, now() + $5::float8 * interval '1 day')
         ON CONFLICT (repository_id, kind, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`,[repositoryId,kind,key,text,keepDays??null]),listed.get(kind)?.set(key,text))},async delete(kind,key){
listed.get(kind)?.has(key)!==!1&&(await sql(`DELETE FROM driftmend.documents WHERE ${OF_KIND} AND key = $3`,[repositoryId,kind,key]),listed.get(kind)?.delete(key))}}}async function clearExpired(sql){await sql(
`DELETE FROM driftmend.documents WHERE NOT ${KEPT}`)}async function contextFor(services,installed,signal){const{settings,sql,github,log}=services,{api,permissions}=await github.connect(installed.installationId,
signal),repository={api,name:{owner:installed.owner,repo:installed.name},webUrl:installed.webUrl},store=storeOf(sql,installed.id);return{repository,defaultBranch:installed.defaultBranch,login:await github.
login(),permissions,config:(0,import_github_blobs_shared.configReader)(repository),store,limits:settings.limits,model:(0,import_github_commands_healer_shared.storedModels)(store,options=>(0,import_cli_check_print_shared.connectModel)(
{...options,env:process.env,timeout:settings.timeout})),queueReview:number=>addTask(sql,installed.id,{kind:"review",number}),log:(message,details={})=>log.info(details,message)}}var KIND="pull-review",
ALLOWED="pull-allowed",KEEP_DAYS=90,STRANGER="a model reads this pull request only after someone with write access comments `/driftmend review`";async function allowModel(context,number){const{repository,
store}=context,{outside}=await store.get(KIND,String(number))??await(0,import_github_commands_answer_shared.readPullState)(repository,number);return outside?(await store.put(ALLOWED,String(number),!0,
KEEP_DAYS),await context.queueReview(number),!0):!1}async function modelSource(context,trusted){if(!trusted)return()=>({unavailable:STRANGER});const{capUsd,leftUsd,spend}=await(0,import_github_commands_healer_shared.openPurse)(
context);return leftUsd===0?()=>({unavailable:`this repository has reached its cap of $${capUsd} a day`}):({model,maxCostUsd})=>context.model(model,Math.min(maxCostUsd,leftUsd),spend)}async function review(context,number){
const{repository,store,login}=context,key=String(number),known=await store.get(KIND,key);if(known?.outside===!1)return;const state=await(0,import_github_commands_answer_shared.readPullState)(repository,
number),{outside,fork,author,head,open}=state;if(!outside)return store.put(KIND,key,{outside,trusted:!0},KEEP_DAYS);if(context.permissions.pull_requests!=="write")return context.log("No review: the Ap\
p lacks `pull_requests: write`",{pull:number});const trusted=await store.get(ALLOWED,key)!==void 0||(known?.trusted??(!fork||await(0,import_github_commands_answer_shared.mayWrite)(repository,author))),
reviewed=known?.trusted===trusted?known.reviewed:void 0,isNew=open&&reviewed!==head,attendance=await(0,import_github_attend_shared.attendPull)({conversation:{repository,number,authors:[login]},purpose:isNew?
"review":"follow-up",standsIn:{state,config:await context.config()},modelFor:await modelSource(context,trusted),warn:message=>context.log(message,{pull:number})}),isComplete=isNew&&!(trusted&&attendance?.
unchecked);await store.put(KIND,key,{outside,trusted,reviewed:isComplete?head:reviewed},KEEP_DAYS)}async function reviewOutsidePull(context,number){await review(context,number).catch(error=>{const refusal=(0,import_cli_check_print_shared.needsPerson)(
error)?error.message:(0,import_github_api_shared.refusalIn)(error);context.log("Could not review a pull request",{pull:number,refusal})})}var import_bottleneck2=(0,import_runtime2.__toESM)((0,import_github_blobs_shared.require_lib)(),
1),INSTALLATIONS_AT_ONCE=4;async function list({github,settings},signal){const listing={repositories:[],unread:new Set};async function read2({id:id2,account,suspended}){if(listing.unread.add(String(id2)),
!(suspended||!settings.allows(account)))try{const{api}=await github.connect(String(id2),signal),repositories=await api.paginate(api.rest.apps.listReposAccessibleToInstallation,{per_page:100});listing.
repositories.push(...repositories.map(repository=>installedOf(id2,repository))),listing.unread.delete(String(id2))}catch(error){listing.failure=error}}const limiter=new import_bottleneck2.default({maxConcurrent:INSTALLATIONS_AT_ONCE});
return await Promise.all((await github.installations()).map(installation=>limiter.schedule(read2,installation))),listing}function missingFrom({repositories,unread},known){const listed=new Set(repositories.
map(({id:id2})=>id2));return known.filter(({id:id2,installationId})=>!listed.has(id2)&&!unread.has(installationId))}async function syncRepositories(services,sweep,signal){const{sql,log}=services;sweep&&
await clearExpired(sql).then(services.tidy);const known=await allRepositories(sql),stored=new Map(known.map(repository=>[repository.id,repository])),listing=await list(services,signal);for(const repository of listing.
repositories)(0,import_node_util5.isDeepStrictEqual)({...stored.get(repository.id)},repository)||await saveRepository(sql,repository);await lineUpSweeps(sql,listing.repositories.map(({id:id2})=>id2).filter(
id2=>sweep||!stored.has(id2)));const missing=missingFrom(listing,known);for(const{id:id2,owner,name}of missing.length>0?missingFrom(await list(services,signal),missing):[])await forget(sql,"id",id2),log.
info({repository:`${owner}/${name}`},"Deleted the data of a removed repository");listing.failure&&log.warn({err:listing.failure},"An installation could not be read until the next sweep")}var MAX_TASKS=25,
MAX_SHARE_MS=2e4,FIRST_DELAY_SECONDS=5,MAX_DELAY_SECONDS=3600,MAX_FAILURES=80;function healContextOf(context){let healWorkflow;return{...context,host:"app",startsCi:!0,forge:(0,import_github_commands_healer_shared.githubForge)(
context.repository,context),allowReview:number=>allowModel(context,number),async standsBack(){return context.permissions.contents?(healWorkflow??=(0,import_github_blobs_shared.readText)(context.repository,
import_config_heal_workflow_shared.HEAL_WORKFLOW),await healWorkflow!==void 0):!1}}}function performer(services,installed,signal){const{sql}=services;let context,healing,tracked;return async task=>{if(task.
kind==="sync")return void await syncRepositories(services,task.sweep,signal);if(installed){if(task.kind==="branch"&&task.branch===installed.defaultBranch&&([context,healing]=[void 0,void 0]),context??=
await contextFor(services,installed,signal),task.kind==="audit")return auditOnRequest(context,task.commit,process.env);if(task.kind==="review")return void await reviewOutsidePull(context,task.number);
healing??=healContextOf(context);try{if(isWork(task))return await(0,import_github_commands_healer_shared.takeStep)(healing,task);for(const work of await(0,import_github_commands_healer_shared.noteSignal)(
healing,task))await addTask(sql,installed.id,work);return}finally{const open=await(0,import_github_commands_healer_shared.openWork)(healing);(0,import_node_util4.isDeepStrictEqual)(open,tracked)||await trackWork(
sql,installed.id,open),tracked=open}}}}async function backOff({sql,log,settings,github},stored,err){const{task,failures}=stored;if(failures>=MAX_FAILURES&&!isWork(task))return log.error({err,task},"Ga\
ve up a task that keeps failing"),finishTask(sql,stored);const first=Math.min(FIRST_DELAY_SECONDS,settings.limits.pollSeconds),seconds2=Math.min(first*2**failures,MAX_DELAY_SECONDS);isWork(task)?log.info(
{err,task,seconds:seconds2},"A step failed and will be tried again"):log.warn({err,task,seconds:seconds2},"A task failed and will be tried again"),(0,import_github_api_shared.statusOf)(err)===401&&github.
dropTokens(),await putOff(sql,stored,seconds2,failures+1)}async function takeTurn(shared,{lane,repositoryId},signal){const sql=async(text,values)=>(signal.throwIfAborted(),shared.sql(text,values)),{settings}=shared,
installed=repositoryId===null?void 0:await findRepository(sql,repositoryId);if(installed&&!settings.allows(installed.owner))return pauseInstallation(sql,installed.installationId,settings.sweepSeconds);
const log=installed?shared.log.child({repository:`${installed.owner}/${installed.name}`}):shared.log,services={...shared,sql,log},perform=performer(services,installed,signal),deadline=Date.now()+MAX_SHARE_MS;
for(let count=0;count<MAX_TASKS&&Date.now()<deadline;count++){const stored=await nextTask(sql,lane);if(!stored)return;try{const seconds2=await perform(stored.task);await(seconds2===void 0?finishTask(sql,
stored):putOff(sql,stored,seconds2))}catch(error){signal.throwIfAborted();const seconds2=rateLimitSeconds(error);return seconds2===void 0||!installed?backOff(services,stored,error):(log.warn({seconds:seconds2},
"Waiting for GitHub's rate limit"),pauseInstallation(sql,installed.installationId,seconds2))}}}var TICK_MS=500,MAX_TURN_MS=45*6e4;async function runTurn(services,lease,life){const{sql,log,settings}=services,
end=()=>life.abort(new Error(`The turn of ${lease.lane} lost its lease, or ran out of time.`)),deadline=setTimeout(end,MAX_TURN_MS),expiry=setTimeout(end,settings.leaseSeconds*1e3),renewal=setInterval(
()=>hold(sql,lease,settings.leaseSeconds).then(isOurs=>isOurs?expiry.refresh():end(),err=>log.error({err},"Could not renew a lease")),settings.leaseSeconds*1e3/3);try{const aborted=new Promise(resolve4=>life.
signal.addEventListener("abort",resolve4));await Promise.race([takeTurn(services,lease,life.signal),aborted]),life.signal.aborted&&log.info({lane:lease.lane},"A turn was cut short. Its tasks are still\
 owed")}finally{clearInterval(renewal),[deadline,expiry].forEach(clearTimeout),await hold(sql,lease,0)}}async function startScheduler(services){const{settings,sql,log}=services,running=new Map;let isStopped=!1,
isWoken=!1,filling=Promise.resolve();async function fillWorkers(){for(isWoken=!1;!isStopped&&running.size<settings.concurrency;){const lease=await leaseDueLane(sql,settings.leaseSeconds,[...running.keys()]);
if(!lease)return;const life=new AbortController,done=runTurn(services,lease,life).finally(()=>running.delete(lease.lane)).then(wake,err=>log.error({err},"A turn failed"));running.set(lease.lane,{life,
done})}}function wake(){isWoken||(isWoken=!0,filling=filling.then(fillWorkers).catch(err=>log.error({err},"Could not start the work that is due")))}const requestSweeps=()=>addTask(sql,null,{kind:"sync",
sweep:!0}).then(wake);async function onPeriod(){await leaseByName(sql,settings.sweepSeconds*.9,"sweep-period")&&await requestSweeps()}await requestSweeps();const timers=[setInterval(wake,TICK_MS),setInterval(
()=>onPeriod().catch(err=>log.error({err},"Could not start a sweep")),settings.sweepSeconds*1e3)];return{wake,async stop(){isStopped=!0,timers.forEach(clearInterval),await filling;const turns=[...running.
values()],allDone=Promise.all(turns.map(({done})=>done));await Promise.race([allDone,(0,import_promises4.setTimeout)(settings.stopSeconds*1e3,void 0,{ref:!1})]);for(const{life}of turns)life.abort();await allDone}}}
var WEBHOOK_PATHS=["/api/github/webhooks","/"],MAX_PAYLOAD_BYTES=25*1024*1024,envelope=(0,import_lib_zod_v4_classic_checks_shared.looseObject)({action:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional(),installation:(0,import_lib_zod_v4_classic_checks_shared.looseObject)({id:(0,import_lib_zod_v4_classic_checks_shared.int)()}).optional()});async function readBody(request2){const chunks=[];let bytes=0;
for await(const chunk of request2)bytes+=chunk.length,bytes<=MAX_PAYLOAD_BYTES&&chunks.push(chunk);return bytes<=MAX_PAYLOAD_BYTES?Buffer.concat(chunks).toString():void 0}function createServer(probot,inbox,{
sql,log}){async function receive(request2){const{"x-github-event":event,"x-github-delivery":delivery,"x-hub-signature-256":signature}=request2.headers,body=await readBody(request2);if(body===void 0)return[
413,{error:"The payload is too large."}];if(!body||!signature||!await probot.webhooks.verify(body,String(signature)))return log.warn("Refused a webhook whose signature does not match WEBHOOK_SECRET"),
[400,{error:"The signature does not match."}];try{const payload=envelope.parse(JSON.parse(body));payload.installation&&await probot.webhooks.receive({id:delivery,name:String(event),payload});const stored=inbox.
hasStored(payload);return log.debug({event,delivery,stored},"Received a webhook"),[stored?202:200,{stored}]}catch(error){const err=error instanceof AggregateError?error.errors[0]:error;if(!(err instanceof
import_lib_zod_v4_classic_checks_shared.ZodError||err instanceof SyntaxError))throw err;return log.warn({err,event,delivery},"Refused a webhook that could not be read"),[400,{error:"The payload is not\
 this event's JSON."}]}}async function answer(request2){const[path10=""]=(request2.url??"").split("?");return request2.method==="POST"&&WEBHOOK_PATHS.includes(path10)?receive(request2):path10==="/heal\
thz"?[200,{status:"ok",...await workload(sql)}]:[404,{error:"Not found."}]}return import_node_http2.default.createServer(async(request2,response)=>{const[status,body]=await answer(request2).catch(err=>(log.
error({err},"Could not answer a request"),[503,{error:"Nothing was stored. Try again."}]));response.writeHead(status,{"content-type":"application/json"}).end(JSON.stringify(body))})}async function serve(settings,log){
const{appId,privateKey,secret,apiUrl,host,port,timeoutSeconds,timeout}=settings,stopRequested=new Promise(resolve4=>process.on("SIGTERM",resolve4).on("SIGINT",resolve4)),Octokit3=ProbotOctokit.defaults(
options=>({...options,request:{fetch:(0,import_github_blobs_shared.withDeadline)(timeoutSeconds,fetch,timeout)},throttle:{enabled:!1},retry:{enabled:!1}})),probot=new Probot({appId,privateKey,secret,baseUrl:apiUrl,
log,Octokit:Octokit3}),github=await connectGitHub(probot,settings),database=await openDatabase(settings,log),services={settings,sql:database.sql,tidy:database.tidy,github,log},scheduler=await startScheduler(
services);try{const inbox=createInbox({...services,sql:database.urgentSql},scheduler.wake);await probot.load(app=>driftmend(app,inbox));const server=createServer(probot,inbox,services);await(0,import_node_events.once)(
server.listen(port,host),"listening").catch(cause=>{throw new import_cli_check_print_shared.UserError(`Could not listen (${cause.message}). Check HOST and PORT.`,{cause})}),log.info({host,port:server.
address().port},"Listening"),await stopRequested,log.info("Stopping"),server.close()}finally{await scheduler.stop(),await database.close()}}var variables=(0,import_lib_zod_v4_classic_checks_shared.object)(
{APP_ID:import_proposals_event_shared.coerce_exports.number().int().positive(),WEBHOOK_SECRET:(0,import_lib_zod_v4_classic_checks_shared.string)({error:"not set. Set it to the App's webhook secret: no\
 webhook is served without one"}),HOST:(0,import_lib_zod_v4_classic_checks_shared.string)().default("localhost"),PORT:import_proposals_event_shared.coerce_exports.number().int().min(0).max(65535).default(
3e3),LOG_LEVEL:(0,import_lib_zod_v4_classic_checks_shared._enum)(["trace","debug","info","warn","error","fatal"]).default("info"),GITHUB_API_URL:(0,import_lib_zod_v4_classic_checks_shared.url)({protocol:/^https?$/}).
optional(),GHE_HOST:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),GHE_PROTOCOL:(0,import_lib_zod_v4_classic_checks_shared._enum)(["http","https"]).default("https"),DATABASE_URL:(0,import_lib_zod_v4_classic_checks_shared.string)().
optional(),DRIFTMEND_DATA_DIR:(0,import_lib_zod_v4_classic_checks_shared.string)().default(".driftmend-data"),DRIFTMEND_ACCOUNTS:(0,import_lib_zod_v4_classic_checks_shared.string)().optional(),DRIFTMEND_CONCURRENCY:import_proposals_event_shared.coerce_exports.
number().int().positive().default(8),...import_github_commands_healer_shared.limitVariables.shape,DRIFTMEND_SWEEP_SECONDS:import_github_commands_healer_shared.seconds.int().default(900),DRIFTMEND_LEASE_SECONDS:import_github_commands_healer_shared.seconds.
int().min(10).default(60),DRIFTMEND_STOP_SECONDS:import_github_commands_healer_shared.seconds.default(25)});function readPrivateKey(env){try{const key=getPrivateKey({env})??"";return(0,import_node_crypto4.createPrivateKey)(
key),key}catch{throw new import_cli_check_print_shared.UserError("The App's private key is missing or unreadable. Set PRIVATE_KEY to the text of its .pem file, or PRIVATE_KEY_PATH to the file.")}}function readSettings({
env,timeout}){const data=(0,import_github_commands_healer_shared.readVariables)(variables,env),accounts=data.DRIFTMEND_ACCOUNTS?.toLowerCase().split(/[\s,]+/),usualApi=data.GHE_HOST?`${data.GHE_PROTOCOL}\
://${data.GHE_HOST}/api/v3`:"https://api.github.com";return{appId:data.APP_ID,privateKey:readPrivateKey(env),secret:data.WEBHOOK_SECRET,host:data.HOST,port:data.PORT,logLevel:data.LOG_LEVEL,apiUrl:(data.
GITHUB_API_URL??usualApi).replace(/\/$/,""),timeoutSeconds:(0,import_github_blobs_shared.timeoutIn)(env),timeout,databaseUrl:data.DATABASE_URL,dataDir:data.DRIFTMEND_DATA_DIR,allows:account=>accounts?.
includes(account.toLowerCase())??!0,concurrency:data.DRIFTMEND_CONCURRENCY,limits:(0,import_github_commands_healer_shared.limitsOf)(data),sweepSeconds:data.DRIFTMEND_SWEEP_SECONDS,leaseSeconds:data.DRIFTMEND_LEASE_SECONDS,
stopSeconds:data.DRIFTMEND_STOP_SECONDS}}var USAGE=`Usage: driftmend-app

Serves the Driftmend GitHub App. It takes no arguments: its settings are variables, also read from .env in this folder.
Without APP_ID it serves the page that registers the App, and writes the credentials to .env.

Example:
  WEBHOOK_PROXY_URL=https://driftmend.example/api/github/webhooks driftmend-app

The variables are listed in docs/hosting.md.`;async function main([,,argument],io){const{env,print,warn}=io;if(argument!==void 0){const isHelp=["--help","-h"].includes(argument);return(isHelp?print:warn)(
USAGE),isHelp?0:2}import_node_fs.default.existsSync(".env")&&process.loadEnvFile();const log=createLog(env);let code=0;try{if(!env.APP_ID?.trim())return await register(log).then(()=>0);const settings=readSettings(
io);log.level=settings.logLevel,await serve(settings,log)}catch(err){err instanceof import_cli_check_print_shared.UserError?log.fatal(err.message):log.fatal({err},"Driftmend failed"),code=2}return setTimeout(
()=>process.exit(code)).unref(),code}0&&(module.exports={main});
