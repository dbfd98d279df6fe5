'use strict';
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(
__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{BASELINE_PATH:()=>BASELINE_PATH,CONFIG_PATH:()=>CONFIG_PATH,DEFAULT_CONFIG:()=>DEFAULT_CONFIG,FOR_PEOPLE:()=>FOR_PEOPLE,GitError:()=>GitError,LFS_POINTER:()=>LFS_POINTER,
MASK:()=>MASK,MAX_ALL_DOCUMENTS:()=>MAX_ALL_DOCUMENTS,MAX_ARTIFACT_BYTES:()=>MAX_ARTIFACT_BYTES,MAX_ARTIFACT_FILES:()=>MAX_ARTIFACT_FILES,MAX_CONFIG_BYTES:()=>MAX_CONFIG_BYTES,MAX_DOCUMENTS:()=>MAX_DOCUMENTS,
MAX_FILE_BYTES:()=>MAX_FILE_BYTES,MAX_FIXES_TIMES_BYTES:()=>MAX_FIXES_TIMES_BYTES,MAX_FRONTMATTER_CHARS:()=>MAX_FRONTMATTER_CHARS,MAX_GLOB_LENGTH:()=>MAX_GLOB_LENGTH,MAX_IMPORT_DEPTH:()=>MAX_IMPORT_DEPTH,
MAX_LINKED_FILES:()=>MAX_LINKED_FILES,MAX_LOG_BYTES:()=>MAX_LOG_BYTES,MAX_MENTIONS:()=>MAX_MENTIONS,MAX_PATCH_BYTES:()=>MAX_PATCH_BYTES,MAX_WORKFLOW_BYTES:()=>MAX_WORKFLOW_BYTES,MAX_YAML_DEPTH:()=>MAX_YAML_DEPTH,
ModelFailure:()=>ModelFailure,NOT_ON_DISK:()=>NOT_ON_DISK,NO_CACHE:()=>NO_CACHE,NO_HISTORY:()=>NO_HISTORY,OverBudget:()=>OverBudget,PERSONAL_DOCUMENTS:()=>PERSONAL_DOCUMENTS,READ_CODE_REMEDY:()=>READ_CODE_REMEDY,
UserError:()=>UserError,ancestry:()=>ancestry,applyEdit:()=>applyEdit,applyPatch:()=>applyPatch,cached:()=>cached,cachedSnapshot:()=>cachedSnapshot,changeBetween:()=>changeBetween,changeSince:()=>changeSince,
check:()=>check,clip:()=>clip,colors:()=>colors,commitSnapshot:()=>commitSnapshot,commitTree:()=>commitTree,compact:()=>compact,configAt:()=>configAt,configFolder:()=>configFolder,configOf:()=>configOf,
connectModel:()=>connectModel,coverageText:()=>coverageText,deletionNote:()=>deletionNote,diagnoseLocally:()=>diagnoseLocally,diffArrays:()=>diffArrays,diffLines:()=>diffLines,digest:()=>digest,diskSnapshot:()=>diskSnapshot,
editsOverlap:()=>editsOverlap,endingOf:()=>endingOf,entriesWith:()=>entriesWith,faultOf:()=>faultOf,fenced:()=>fenced,fields:()=>fields,fingerprint:()=>fingerprint,folderOf:()=>folderOf,folderSnapshot:()=>folderSnapshot,
formatPatch:()=>formatPatch,git:()=>git,gitBytes:()=>gitBytes,gitLine:()=>gitLine,gitOrUndefined:()=>gitOrUndefined,gitPath:()=>gitPath,groupedBy:()=>groupedBy,hasControls:()=>hasControls,hasGit:()=>hasGit,
historyGap:()=>historyGap,historyWith:()=>historyWith,holds:()=>holds,homeFolder:()=>homeFolder,inlineCode:()=>inlineCode,isByModel:()=>isByModel,isIgnored:()=>isIgnored,isOverlooked:()=>isOverlooked,
isProse:()=>isProse,isWithin:()=>isWithin,joinPath:()=>joinPath,jsonText:()=>jsonText,kindOfMode:()=>kindOfMode,lastLine:()=>lastLine,loadConfig:()=>loadConfig,loadTree:()=>loadTree,loadUserConfig:()=>loadUserConfig,
mentions:()=>mentions,mergeBase:()=>mergeBase,misnamedAt:()=>misnamedAt,misnamedText:()=>misnamedText,missingHistory:()=>missingHistory,modeAfter:()=>modeAfter,nameOf:()=>nameOf,needsPerson:()=>needsPerson,
oneLine:()=>oneLine,openProject:()=>openProject,outsideReferences:()=>outsideReferences,paragraphs:()=>paragraphs,parsePatch:()=>parsePatch,partedEntries:()=>partedEntries,passagesOf:()=>passagesOf,pathIn:()=>pathIn,
pathWithin:()=>pathWithin,personalModel:()=>personalModel,plural:()=>plural,printable:()=>printable,projectSettings:()=>projectSettings,prose:()=>prose,quote:()=>quote,quoted:()=>quoted,rawRows:()=>rawRows,
readText:()=>readText,redact:()=>redact,redactJson:()=>redactJson,relativePath:()=>relativePath,relocated:()=>relocated,resolveUserPath:()=>resolveUserPath,roleOf:()=>roleOf,rootAround:()=>rootAround,
semanticGap:()=>semanticGap,signInFault:()=>signInFault,spendingOf:()=>spendingOf,splitLines:()=>splitLines2,stageBlob:()=>stageBlob,standingOf:()=>standingOf,stopIfMisnamed:()=>stopIfMisnamed,stopIfRefused:()=>stopIfRefused,
stopOverlooking:()=>stopOverlooking,storeBlob:()=>storeBlob,structuredPatch:()=>structuredPatch,thousands:()=>thousands,topLevel:()=>topLevel,topOf:()=>topOf,treeDigest:()=>treeDigest,treeWith:()=>treeWith,
unformatted:()=>unformatted,unifiedDiff:()=>unifiedDiff,unreadCodeText:()=>unreadCodeText,unreadGap:()=>unreadGap,urlPath:()=>urlPath,userConfigPath:()=>userConfigPath,verdictOf:()=>verdictOf,withEditsMade:()=>withEditsMade,
withIndex:()=>withIndex,withProgress:()=>withProgress,withReadCode:()=>withReadCode,withoutBom:()=>withoutBom,withoutFormatterMarks:()=>withoutFormatterMarks,workingTree:()=>workingTree});module.exports=
__toCommonJS(stdin_exports);var import_runtime=require("./runtime.js"),import_node_fs=__toESM(require("node:fs")),import_node_path=require("node:path"),import_node_fs2=__toESM(require("node:fs")),import_node_os=__toESM(require("node:os")),
import_node_path2=require("node:path"),import_node_crypto=require("node:crypto"),import_promises=require("node:fs/promises"),import_node_fs3=__toESM(require("node:fs")),import_node_path3=require("node:path"),
import_node_path4=require("node:path"),import_node_fs4=__toESM(require("node:fs")),import_node_path5=require("node:path"),import_node_child_process=require("node:child_process"),import_node_path6=__toESM(require("node:path")),
import_node_fs5=__toESM(require("node:fs")),import_node_os2=require("node:os"),import_node_path7=require("node:path"),import_node_fs6=__toESM(require("node:fs")),import_node_path8=require("node:path"),
import_node_crypto2=require("node:crypto"),import_node_fs7=__toESM(require("node:fs")),import_node_path9=require("node:path"),import_node_crypto3=require("node:crypto"),import_node_fs8=__toESM(require("node:fs")),
import_node_path10=require("node:path"),import_node_v8=require("node:v8"),import_node_fs9=__toESM(require("node:fs")),import_node_fs10=__toESM(require("node:fs")),import_node_path11=require("node:path"),
import_node_fs11=__toESM(require("node:fs")),import_node_path12=require("node:path"),import_node_path13=__toESM(require("node:path")),import_node_crypto4=require("node:crypto"),import_node_fs12=__toESM(require("node:fs")),
import_node_path14=require("node:path"),import_node_module=require("node:module"),import_node_util=__toESM(require("node:util")),require_picocolors=(0,import_runtime.__commonJS)({"node_modules/picocol\
ors/picocolors.js"(exports2,module2){var p=process||{},argv=p.argv||[],env=p.env||{},isColorSupported=!(env.NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform===
"win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI),formatter=(open,close,replace=open)=>input=>{let string=""+input,index=string.indexOf(close,open.length);return~index?open+replaceClose(string,
close,replace,index)+close:open+string+close},replaceClose=(string,close,replace,index)=>{let result="",cursor=0;do result+=string.substring(cursor,index)+replace,cursor=index+close.length,index=string.
indexOf(close,cursor);while(~index);return result+string.substring(cursor)},createColors=(enabled=isColorSupported)=>{let f=enabled?formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m",
"\x1B[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f("\x1B[7m","\x1B[27m"),
hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\
\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f("\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B\
[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f("\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),
blackBright:f("\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[39m"),magentaBright:f("\
\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f("\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m",
"\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f("\x1B[105m","\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m",
"\x1B[49m")}};module2.exports=createColors(),module2.exports.createColors=createColors}}),CONFIG_PATH=".github/driftmend.yml",BASELINE_PATH=".github/driftmend-baseline.txt",DEFAULT_CONFIG={audit:{thresholds:{
injectBytes:4e4,agentsLoaded:60,stopSpam:15,frustration:8,toolErrors:300},frustrationPhrases:[],deliver:"action"},heal:{timeoutSeconds:900,maxTurns:8,maxCostUsd:3,maxPatchLines:200,maxPatchFiles:8,push:!1,
autofix:!1,dispatch:[],fixers:[]},documents:{include:[],exclude:[]},references:[],ignore:[],sections:[],context:"related",contextChars:16e3,readCode:!1,model:"claude-sonnet-5-6",maxCostUsd:1,ledger:!1};
function partedEntries(baseline,missing){const{kept=[],spent=[],unfound=[]}=baseline??{};return missing?{kept:[...kept,...unfound],spent}:{kept,spent:[...spent,...unfound]}}var UserError=class extends Error{name="\
UserError"},needsPerson=error=>error instanceof UserError&&!error.cause,NEAR_MISS=/^(?:\.github\/)?\.?driftmend(?:rc|[.-]config)?\.ya?ml$/i,OTHER_FORMAT=/^(?:\.github\/driftmend|\.driftmend(?:rc)?|driftmend\.config)\.(?:json|toml)$|^\.driftmendrc$/i,
isMisnamed=path2=>path2!==CONFIG_PATH&&(NEAR_MISS.test(path2)||OTHER_FORMAT.test(path2)),misnamedText=(path2,wanted=CONFIG_PATH)=>`${path2} is never read. Name it ${wanted}.`;function stopIfMisnamed(paths){
for(const path2 of paths)if(isMisnamed(path2))throw new UserError(misnamedText(path2))}var CONFIG_FOLDERS=[".github",""],homeFolder=env=>(process.platform==="win32"?env.USERPROFILE:env.HOME)||import_node_os.default.
homedir();function configFolder(env){const{XDG_CONFIG_HOME:folder=""}=env;return(0,import_node_path2.isAbsolute)(folder)?folder:(0,import_node_path2.join)(homeFolder(env),".config")}var userConfigPath=env=>(0,import_node_path2.join)(
configFolder(env),"driftmend","config.yml");function readIfPresent(file){try{return import_node_fs2.default.readFileSync(file,"utf8")}catch(cause){const{code}=cause;if(code==="ENOENT"||code==="ENOTDIR")
return;throw new UserError(`${file} cannot be read (${code}). Make it a readable file, or remove it.`,{cause})}}async function loadUserConfig(env){const file=userConfigPath(env),text=readIfPresent(file);
if(text===void 0){const misnamed=file.replace(/yml$/,"yaml");if(import_node_fs2.default.existsSync(misnamed))throw new UserError(misnamedText(misnamed,file));return{projects:{}}}const[{parseYaml},{userConfigSchema}]=await Promise.
all([Promise.resolve().then(()=>__toESM(require("./config-yaml.js"))),Promise.resolve().then(()=>__toESM(require("./config-user-schema.js")))]);return parseYaml(text,userConfigSchema,file)}function resolveUserPath(path2,from,env){
const absolute=(0,import_node_path2.resolve)(from,path2.replace(/^~(?=$|[\\/])/,()=>homeFolder(env)));return import_node_fs2.default.existsSync(absolute)?import_node_fs2.default.realpathSync.native(absolute):
absolute}function projectSettings({projects},root,env){const real=resolveUserPath(".",root,env);return Object.entries(projects).find(([folder])=>resolveUserPath(folder,root,env)===real)?.[1]??{references:[]}}
var PLACEHOLDER=/^(?:\$[{(]|\{\{|#\{|\$[a-z_][\w:]{0,60}$|%\w{1,60}%(?:$|\\)|%\(\w{1,60}\)|[<[].{0,200}[>\]]$|your\D*$)/i,GAP=/(?:[$#]\{|\{\{)[^}]{0,200}\}{0,2}|\$\([a-z_]{1,40}(?: [^)]{0,200})?(?:\)|$)|\{[\w.]{0,60}\}|\.{3}|…|\*{3,}|x{4,}|\[REDACTED\]/gi,
CONSTANT=/^[A-Z][A-Z\d]*_[A-Z\d_]+$/,PLACE=/^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|~?\.{0,2}\/(?:[a-z._-]{2,24}|Users)\/|\.{1,2}\/|[A-Z]:\\)/,VERSION=/^[~^<>=v]{0,2}\d{1,4}\.\d{1,4}\.(?:\d{1,4}|x)(?:$|[-+. ]|(?:a|b|rc)\d)/;
function isStandIn(value){if([PLACEHOLDER,CONSTANT,PLACE,VERSION].some(pattern=>pattern.test(value)))return!0;const rest=value.replace(GAP,"");return rest!==value&&!rest.split(" ").some(looksRandom)}var wordsOf=value=>value.
match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)??[],looksGenerated=value=>value.length>=12&&/^[\w+/=.~-]+$/.test(value)&&wordsOf(value).length>value.length/3,looksRandom=value=>value.length>=8&&!/\s/.test(value)&&/[a-z]/i.
test(value)&&(/\d/.test(value)||looksGenerated(value)),NO_PASSWORD=/passw|passphrase|^(?:secret|postgres(?:ql)?|change-?(?:me|it)|example|placeholder|required|optional|undefined|redacted|disabled)$/i,
mayBePassword=value=>/^[!-~]{8,}$/.test(value)&&!NO_PASSWORD.test(value),NAME=/^[!&*@]{0,2}[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$#][\w$]*)*(?:[!?.]|[-+*]\w+)?$/,TERM=/(?:(?<![A-Za-z\d])|(?<=[a-z])(?=[A-Z]))(?:(?:[Bb](?:ase)?(?:32|58|64)|(?:[Ss]ha|SHA|[Aa]es|AES|[HhRrEe][Ss])(?:128|256|384|512))|(?:[Ss]3|[Rr]2|[Vv]\d|[Ee][Cc]2|[Oo]?[Aa]uth[012]|[Mm][Dd]5|[Ss]ha1|[Uu]tf8|[Uu]uid[47]|[Aa]rgon2|[Pp]bkdf2|[Ee]d25519|[Xx]509|(?:[Uu]?[Ii]nt|[Ff]loat)(?:8|16|32|64))(?![a-z\d]|[A-Z]{2}))/g,
PROPERTY=/^[!&*@$]{0,2}[a-z_]+(?:[?!]?\.|::|->)(?!.*\d{3})/,FUNCTION=/^(?:\D+|[a-z]+(?:[A-Z_.][a-z]{2,})+\d{1,2}|[\w$]+\.[a-z]\D*\d?)$/;function looksLikeCode(value){if(!NAME.test(value))return!1;const parts=value.
split(".").filter(part=>!CONSTANT.test(part)),rest=parts.join(".").replace(TERM,"_");return!parts.some(looksGenerated)&&(!/\d/.test(rest)||PROPERTY.test(rest))}var looksLikeCallee=value=>FUNCTION.test(
value)||looksLikeCode(value),NAME2=/(?<![\w-])(?=[\w-]{0,60}?(?:secret|token|pass|pw|key|auth|cred|pat\b|session))[\w-]{1,80}/gi,ENDING=/(?:_(?:base|value|str|string|hex|b64|base64|prod|production|staging|dev|test|old|new)){0,2}_?\d{0,2}$/,
PASSWORD=/(?:passw(?:or)?d|passphrase|_pwd|(?:db|sql|smtp|mail|ftp|redis|admin|root|user|store|key|ssh)_?pass)$/,SECRET=/(?:secret|token|(?:api|app|access|account|private|secret|signing|encryption|master|licen[cs]e|auth|subscription)_?key|(?:^|_)(?:pass|pwd?|auth|credentials?|session_?id))$/,
HINT=/(?:^|_)(?:secrets?|tokens?|passwords?|key|pat)(?:_|$)/,NOT_SECRET=/(?:^|_)(?:public|cache|primary|restore|idempotency)_|_(?:id|name|hash|sha\d*|url|path|file)$/,NO_LABEL=/PASS[: ]|(?:OLD)?PWD[=: "]{1,4}\/|[Kk]ey(?![\w-])/y;
function labelOf(name){const snake=name.replace(/(?<=[a-z\d])(?=[A-Z])|-/g,"_").toLowerCase().replace(ENDING,"");return PASSWORD.test(snake)?"password":SECRET.test(snake)?"secret":HINT.test(snake)&&!NOT_SECRET.
test(snake)?"hint":void 0}var CLOSE=/(?:\\{0,3}["'`])?\]?\*{0,2}/.source,TYPE=/(?:\??: ?[\w&'.<>[\]?| ]{1,30}?(?= =)| string|\[\d{0,4}\])?/.source,SIGN=/(?:=>|[:?]?=(?!=)|:(?!:)|：)/.source,GAP2=/[ \t]{0,80}/.
source,TO_STRING=/(?:[bru@]|\r?\n[ \t]{0,80})?(?=\\{0,3}["'`])/.source,ASSIGNMENT=new RegExp(`${CLOSE}${TYPE}${GAP2}${SIGN}(?:\\*\\*(?= ))?${GAP2}(?:${TO_STRING})?`,"y"),YAML_BLOCK=/: [|>][+-]?\r?\n {1,80}/y,
VALUE_FIELD=new RegExp(`${CLOSE},?\\s{0,80}${CLOSE}value${CLOSE} ?[:=] ?`,"iy"),ELEMENT=/(?: [^<>\n]{1,80})?>(?=[^<>\s]{1,4000}<\/)/y,ARGUMENT=new RegExp(`\\(${TO_STRING}`,"y"),SETTER=/^(?:set|with|password$)/i,
FALLBACK=new RegExp(`${CLOSE}\\)? (?:\\|\\||\\?\\?|or) ${TO_STRING}`,"y"),OPERAND=new RegExp(`(?:["'], ?|${CLOSE} [!=]==? )${TO_STRING}`,"y"),SPACE=/[ \t]{1,80}(?![-=:])/y,BEFORE_SPACE=/^(?:-|[A-Z\d]+_[A-Z\d_]+$|password$|requirepass$)/,
QUOTED=/(?:"{3}|'{3})([^"'\r\n]+)|\\{1,3}["']([^"'\\\r\n]+)|"((?:[^"\\\r\n]|\\.)+)|'([^'\r\n]+)|`([^`\r\n]+)/dy,BARE=/[^\s"'`\\,;()<>[\]{}\u0080-\uffff]+/y,IN_QUERY=/[^\s"'`\\,;()<>[\]{}&#\u0080-\uffff]+/y,
IN_VARIABLE=/[^\s"'`\\;\u0080-\uffff]+/y,JUDGED=200;function matchAt(pattern,text,index){return pattern.lastIndex=index,pattern.exec(text)}function isSecret(value,label,isLiteral){return isStandIn(value)||
!isLiteral&&looksLikeCode(value)?!1:label==="hint"?looksGenerated(value):value.includes(" ")?value.split(" ").some(word=>/\d/.test(word)&&isSecret(word,"secret",!1)):looksRandom(value)||label==="passw\
ord"&&isLiteral&&mayBePassword(value)}function quotedValue(text,start,label){const range=matchAt(QUOTED,text,start)?.indices?.slice(1).find(Boolean);if(!range)return;const value=text.slice(...range).slice(
0,JUDGED);return!/^[\s,;)]|^[+.].*[+.]$/.test(value)&&isSecret(value,label,!0)?range:void 0}function bareValue(text,start,label,shape,isLiteral){const ahead=text.slice(start,start+JUDGED),value=matchAt(
shape,ahead,0)?.[0]??"";if(!((isLiteral?/^[\w.]+[([].*[)\]],?$/.test(value):/^[([]|^<\w/.test(ahead.slice(value.length)))&&looksLikeCallee(value.replace(/[([].*/,""))||!isSecret(value,label,isLiteral)))
return[start,start+(matchAt(shape,text,start)?.[0].length??0)]}function labelledBy(text,name,index,label){const end=index+name.length,before=text.charAt(index-1),after=(lead,kind,shape=BARE,isLiteral=!1)=>{
const match=matchAt(lead,text,end);if(!match)return;const start=end+match[0].length;return quotedValue(text,start,kind)??bareValue(text,start,kind,shape,isLiteral)};if(text[end]==="="&&/[?&#]/.test(before))
return after(ASSIGNMENT,label,IN_QUERY,!0);if((before!=="."&&/^(?:[A-Z\d_]+$|--)/.test(name)||before===";"&&/^[A-Z]/.test(name))&&/^=\S/.test(text.slice(end,end+2)))return after(ASSIGNMENT,label,IN_VARIABLE,
!0);const unsure=label==="password"?"secret":label;return after(ASSIGNMENT,label)??after(YAML_BLOCK,label,BARE,!0)??after(VALUE_FIELD,label)??after(OPERAND,"hint")??after(FALLBACK,unsure)??(SETTER.test(
name)?after(ARGUMENT,unsure):void 0)??(/[<:]/.test(before)?after(ELEMENT,label,BARE,!0):void 0)??(BEFORE_SPACE.test(name)?after(SPACE,unsure):void 0)}function namedValues(text){const ranges=[];for(const{
0:name,index}of text.matchAll(NAME2)){if(index<(ranges.at(-1)?.[1]??0))continue;const label=matchAt(NO_LABEL,text,index)?void 0:labelOf(name),range=label&&labelledBy(text,name,index,label);range&&ranges.
push(range)}return ranges}var PLACES=[[/\b(?:Bearer|Authorization\\?["']?(?::|,| =>?) {0,8}\\?["']?(?:[a-z-]{3,12} )?) {0,8}(?<![\w-])([\w+/=.~-]{12,})/dgi,"secret"],[/\/api\/webhooks\/\d{1,24}\/([\w-]{30,})/dg,
"secret"],[/[?&](?:sig|signature|X-(?:Amz|Goog)-Signature|key)=([\w%+/=-]{16,})/dgi,"secret"],[/\bcurl\b[^\n]{0,300}? (?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,100}:([^\s"'`]{1,500})/dg,
"password"],[/\b(?:(?:mysql|mariadb)[a-z]{0,8} [^\n]{0,200}?(?<= )-p|(?:sshpass|login) [^\n]{0,200}?(?<= )-p )["']?([^\s"'`]{1,500})/dg,"password"]],COOKIE_HEADER=/\bcookie\\?["']?(?::|,| =>?) {0,8}\\?["']?[\w.-]{1,80}=[^\r\n"'`\\]*/gi,
COOKIE_VALUE=/(?<!\b(?:domain|path|expires))=([^\s;]+)/dgi;function valuesAt(text,place,label){return[...text.matchAll(place)].flatMap(({1:value="",indices})=>indices?.[1]&&isSecret(value,label,!0)?[indices[1]]:
[])}var cookies=text=>[...text.matchAll(COOKIE_HEADER)].flatMap(({0:header,index})=>valuesAt(header,COOKIE_VALUE,"secret").map(([start,end])=>[index+start,index+end])),labelledSecrets=text=>[...namedValues(
text),...PLACES.flatMap(([place,label])=>valuesAt(text,place,label)),...cookies(text)],MASK="[REDACTED]",TOKENS=[/ghs_[A-Za-z\d]{1,40}_(?=[\w-]{0,60}[\dA-Z])[\w-]{8,}(?:\.[\w-]+){0,2}/,/sk-(?=[\w-]{0,60}\d)[\w-]{20,}/,
/(?:gh[pousr]|github_pat|npm|hf|gsk|dop_v1|sbp|whsec|[rs]k_(?:live|test))_(?=\w{0,60}[\dA-Z])\w{20,}/,/(?:glpat|xox[a-z]|xapp|pypi|xai)-(?=[\w-]{0,60}\d)[\w-]{20,}/,/(?:AIza|ya29\.|GOCSPX-)[\w-]{28,}/,
/(?:AKIA|ASIA)[A-Z\d]{16}\b/,/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/],WORD_START=/(?:(?<![\w-])|(?<=\\[nrt]|%[\dA-Fa-f]{2}))/,TOKEN=new RegExp(`${WORD_START.source}(?:${TOKENS.map(({source})=>source).join(
"|")})`,"g"),IN_ADDRESS=/:\/\/[^\s:/@]{0,100}:((?!(?:password|secret|\*{6,201})@)[^\s/@$<{][^\s/@]{5,200})@/dgi,KEY_BLOCK=/-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----((?:(?!-----)[\s\S]){0,16000})(-----END)?/dg;
function privateKeys(text){return[...text.matchAll(KEY_BLOCK)].flatMap(block=>{const[start,end]=block.indices?.[1]??[0,0],runs=[...text.slice(start,end).matchAll(/[A-Za-z\d+/=]{40,}/g)].map(run=>[start+
run.index,start+run.index+run[0].length]);return runs[0]&&block[2]?[[runs[0][0],end]]:runs})}function commonShapes(text){const tokens=[...text.matchAll(TOKEN)].map(match=>[match.index,match.index+match[0].
length]),passwords=[...text.matchAll(IN_ADDRESS)].flatMap(({indices})=>indices?.[1]?[indices[1]]:[]);return[...tokens,...labelledSecrets(text),...passwords,...privateKeys(text)]}var UNWANTED_RULES=/-(?:filter-comments|gcp)$/;
async function vendorShapes(content){const[{lintSource},{rules},{secretLintProfiler}]=await Promise.all([Promise.resolve().then(()=>__toESM(require("./lib-secretlint-core-module-index.js"))),Promise.resolve().then(()=>__toESM(require("./lib-secretlint-secretlint-rule-preset-recommend-module-index.js"))),
Promise.resolve().then(()=>__toESM(require("./lib-secretlint-profiler-module-node.js")))]);secretLintProfiler.mark=()=>{};const wanted=rules.filter(({meta})=>!UNWANTED_RULES.test(meta.id)),{messages}=await lintSource(
{source:{content,filePath:"text",contentType:"text"},options:{config:{rules:wanted.map(rule=>({id:rule.meta.id,rule}))},noPhysicFilePath:!0}});return messages.map(({range})=>range)}var COLOUR=/\x1b(?:\[[\d;:?]{0,64}[A-Za-z]|[()][AB0-2]|[78])/g,
shapesIn=async text=>[...commonShapes(text),...await vendorShapes(text)];async function secretsIn(text){const shown=text.replace(COLOUR,"");if(shown===text)return shapesIn(text);const parted=await shapesIn(
text.replace(COLOUR,code=>" ".repeat(code.length))),ranges=await shapesIn(shown);if(ranges.length===0)return parted;const offsets=new Uint32Array(shown.length);let[from,to]=[0,0];for(const{0:code,index}of`${text}\
\x1B[m`.matchAll(COLOUR)){for(;from<index;)offsets[to++]=from++;from+=code.length}return parted.concat(ranges.map(([start,end])=>[offsets[start]??0,(offsets[end-1]??text.length)+1]))}async function redact(text){
const ranges=(await secretsIn(text)).sort((a,b)=>a[0]-b[0]),merged=[];for(const[start,end]of ranges){const last=merged.at(-1);last&&start<=last[1]?last[1]=Math.max(last[1],end):merged.push([start,end])}
let redacted="",position=0;for(const[start,end]of merged)redacted+=text.slice(position,start)+text.slice(start,end).replace(/[^\r\n]+/g,MASK),position=end;return redacted+text.slice(position)}async function redactJson(value){
if(typeof value=="string")return redact(value);if(Array.isArray(value))return Promise.all(value.map(redactJson));if(typeof value!="object"||value===null)return value;const entries=Object.entries(value).
map(async([key,inner])=>[key,await redactJson(inner)]);return Object.fromEntries(await Promise.all(entries))}var wellFormed=text=>Buffer.from(text).toString();function guarded(model,backend,store){const asked=new Map;
async function answer(key,question){const stored=await store?.get(key),checked=stored===void 0?void 0:question.schema.safeParse(stored);if(checked?.success)return checked.data;const fresh=await backend(
question);return await store?.set(key,fresh),fresh}return async question=>{const{schema}=question,system=await redact(wellFormed(question.system)),context=await redact(wellFormed(question.context)),prompt=await redact(
wellFormed(question.prompt)),key=(0,import_node_crypto.createHash)("sha256").update(JSON.stringify([model,system,context,prompt,schema.toJSONSchema()])).digest("hex"),advice=question.advice?`${await redact(
wellFormed(question.advice))}

`:"";asked.has(key)||asked.set(key,answer(key,{system,context,prompt:advice+prompt,schema}));try{return await asked.get(key)}catch(error){throw asked.delete(key),error}}}var ModelFailure=class extends Error{name="\
ModelFailure";transient;constructor(message,{transient=!1}={}){super(message),this.transient=transient}},OverBudget=class extends ModelFailure{},PRICES=new Map([["claude-fable-5-2",{input:8,output:40}],
["claude-opus-5-6",{input:4,output:20}],["claude-opus-5-5",{input:4,output:20,cacheRead:.2}],["claude-sonnet-5-6",{input:2,output:10}],["claude-sonnet-5-5",{input:2,output:10}],["claude-cli",{input:2,
output:10}],["claude-haiku-5-5",{input:.1,output:.5}]]),LONG_HAIKU_PROMPT={tokens:1e5,price:{input:.5,output:2.5}},UNKNOWN_MODEL={input:10,output:50},CACHE_WRITE_FACTOR=1.25,CACHE_READ_FACTOR=.1;function priceOf(id,promptTokens){
const model=id.slice(id.lastIndexOf("claude-"));return model==="claude-haiku-5-5"&&promptTokens>LONG_HAIKU_PROMPT.tokens?LONG_HAIKU_PROMPT.price:PRICES.get(model)??UNKNOWN_MODEL}function costOf(model,tokens){
const{inputTokens,outputTokens,cacheReadTokens,cacheWriteTokens}=tokens,price=priceOf(model,inputTokens+cacheReadTokens+cacheWriteTokens),input=(inputTokens+cacheWriteTokens*CACHE_WRITE_FACTOR)*price.
input,read=cacheReadTokens*(price.cacheRead??price.input*CACHE_READ_FACTOR);return(input+read+outputTokens*price.output)/1e6}var worstCost=(model,promptBytes,outputTokens)=>costOf(model,{inputTokens:0,
cacheReadTokens:0,cacheWriteTokens:promptBytes,outputTokens}),OUTPUT_LIMITS=[32e3,16e3,8e3,4e3];function createBudget(model,capUsd){const used={calls:0,inputTokens:0,outputTokens:0,cacheReadTokens:0,cacheWriteTokens:0,
costUsd:0},holds2=new Set,waiting=[];let unansweredUsd=0;const leftUsd=()=>capUsd-used.costUsd-unansweredUsd;function record(tokens){used.calls++,used.inputTokens+=tokens.inputTokens,used.outputTokens+=
tokens.outputTokens,used.cacheReadTokens+=tokens.cacheReadTokens,used.cacheWriteTokens+=tokens.cacheWriteTokens,used.costUsd+=tokens.costUsd??costOf(model,tokens)}function settle(held,outcome){holds2.
delete(held),outcome==="unanswered"?unansweredUsd+=held.usd:outcome!=="unbilled"&&record(outcome);for(const wake of waiting.splice(0))wake()}async function take(choices){const left=leftUsd(),held=choices.
find(({usd})=>usd<=left);if(!held)throw new OverBudget(`the next model call could pass the spending cap of $${capUsd}; raise \`maxCostUsd\` in the configuration`);return[...holds2].reduce((sum,{usd})=>sum+
usd,held.usd)>left?(await new Promise(resolve4=>waiting.push(resolve4)),take(choices)):(holds2.add(held),held)}function holdFor(promptBytes,maxTokens){const held={usd:worstCost(model,promptBytes,maxTokens),
maxTokens,settle:outcome=>settle(held,outcome),async renew(){settle(held,"unanswered"),await take([held])}};return held}return{hold:(promptBytes,maxTokens)=>take(OUTPUT_LIMITS.filter(limit=>limit<=maxTokens).
map(limit=>holdFor(promptBytes,limit))),leftUsd,usage:()=>({model,...used})}}var NO_IDENTITY={unavailable:"keyless sign-in needs ANTHROPIC_IDENTITY_TOKEN_FILE"};function credentialIn(sources){const read=name=>sources.
env[`ANTHROPIC_${name}`]?.trim()||void 0,secret=sources.apiKey?.trim()||read("API_KEY")||read("AUTH_TOKEN");if(secret)return{secret};const federationRuleId=read("FEDERATION_RULE_ID");if(!federationRuleId)
return{unavailable:"no Anthropic API key is set"};const organizationId=read("ORGANIZATION_ID");if(!organizationId)return{unavailable:"keyless sign-in needs ANTHROPIC_ORGANIZATION_ID"};const file=read(
"IDENTITY_TOKEN_FILE"),fixed=read("IDENTITY_TOKEN");let identity=sources.identity??NO_IDENTITY;return file?identity={token:async()=>(await(0,import_promises.readFile)(file,"utf8")).trim()}:fixed&&(identity=
{token:async()=>fixed}),"unavailable"in identity?identity:{identity,federationRuleId,organizationId,serviceAccountId:read("SERVICE_ACCOUNT_ID"),workspaceId:read("WORKSPACE_ID")}}var DEFAULT_DEADLINE_SECONDS=300,
MAX_DEADLINE_SECONDS=600;function deadlineIn(env){const seconds=Number(env.DRIFTMEND_MODEL_TIMEOUT||DEFAULT_DEADLINE_SECONDS);if(seconds>0&&seconds<=MAX_DEADLINE_SECONDS)return seconds;throw new UserError(
`DRIFTMEND_MODEL_TIMEOUT must be a number of seconds, above 0 and up to ${MAX_DEADLINE_SECONDS}.`)}function baseUrlIn(env){const url=env.ANTHROPIC_BASE_URL?.trim()||"https://api.anthropic.com";if(/^https?:/i.
test(url)&&URL.canParse(url))return url.replace(/\/$/,"");throw new UserError("ANTHROPIC_BASE_URL must be a URL, such as https://gateway.example/anthropic.")}function connectionIn(options){const credential=credentialIn(
options);if("unavailable"in credential)return credential;const{env}=options;return{credential,baseURL:baseUrlIn(env),fetch:options.fetch??fetch,deadlineSeconds:deadlineIn(env),timeout:options.timeout}}
function modelThrough({id,maxCostUsd,answers},load){const budget=createBudget(id,maxCostUsd);let loaded;return{ask:guarded(id,async question=>(loaded??=load(budget),(await loaded)(question)),answers),
usage:budget.usage}}function connectModel(options){const{id,env}=options;if(id==="off")return{unavailable:"the model is switched off"};if(id==="claude-cli"){if(!options.isPersonal)throw new UserError(
"A repository or a workflow cannot choose `claude-cli`. Set its `model` to a model id or `off`. On your own machine, pass `--model claude-cli`, or put `model: claude-cli` in ~/.config/driftmend/config\
.yml.");const deadlineSeconds=deadlineIn(env);return modelThrough(options,async budget=>(await Promise.resolve().then(()=>__toESM(require("./model-claude-cli.js")))).claudeBackend({env,deadlineSeconds,
budget}))}const connection=connectionIn(options);return"unavailable"in connection?connection:modelThrough(options,async budget=>(await Promise.resolve().then(()=>__toESM(require("./model-anthropic.js")))).
anthropicBackend(connection,id,budget))}async function signInFault(options){const connection=connectionIn(options);return"unavailable"in connection?connection.unavailable:(await Promise.resolve().then(()=>__toESM(require("./model-client.js")))).
lookUpFault(connection,options.id)}function withQuestionsCounted(model,progress){let[asked,answered]=[0,0];const tell=()=>progress(`Asking ${model.usage().model}: ${answered} of ${asked} answered`);return{
...model,ask(question){return asked++,tell(),model.ask(question).finally(()=>{answered++,tell()})}}}function personalModel(choices){const{flag,user,config,answers,progress}=choices,chosen=flag??user.model,
model=connectModel({id:chosen??config.model,isPersonal:chosen!==void 0,env:process.env,maxCostUsd:config.maxCostUsd,answers});return progress&&"ask"in model?withQuestionsCounted(model,progress):model}
var MAX_LINK_HOPS=16,ABSOLUTE=/^(?:[/\\]|[A-Za-z]:[/\\])/,NEEDS_NORMALISING=/(?:^|\/)\.{0,2}(?:\/|$)/,folderOf=path2=>path2.slice(0,Math.max(0,path2.lastIndexOf("/"))),nameOf=path2=>path2.slice(path2.
lastIndexOf("/")+1),topOf=path2=>path2.includes("/")?path2.slice(0,path2.indexOf("/")):path2,isWithin=(path2,folder)=>folder===""||path2===folder||path2.startsWith(`${folder}/`),ancestry=folder=>folder===
""?[""]:[folder,...ancestry(folderOf(folder))],pathIn=(folder,name)=>folder===""?name:`${folder}/${name}`;function joinPath(folder,relative2){if(ABSOLUTE.test(relative2))return;if(!NEEDS_NORMALISING.test(
relative2))return pathIn(folder,relative2);const path2=import_node_path4.posix.join(folder,relative2).replace(/\/$/,"");if(!(path2===".."||path2.startsWith("../")))return path2==="."?"":path2}async function loadTree(snapshot){
const{entries}=snapshot,folders=new Set([""]),linkPaths=[],submodules=[];for(const[path2,kind]of entries){for(let folder=folderOf(path2);!folders.has(folder);folder=folderOf(folder))folders.add(folder);
kind==="symlink"&&linkPaths.push(path2),kind==="submodule"&&submodules.push(path2)}const targets=await snapshot.read(linkPaths),links=new Map(linkPaths.map(path2=>[path2,joinPath(folderOf(path2),targets.
get(path2)?.text??"/")])),linkedTops=new Set(linkPaths.map(topOf));function real(path2,hops=0){if(!linkedTops.has(topOf(path2)))return path2;let link=path2;for(;!links.has(link)&&!folders.has(link);)link=
folderOf(link);if(!links.has(link))return path2;const target=links.get(link);if(!(target===void 0||hops===MAX_LINK_HOPS))return real(`${target}${path2.slice(link.length)}`.replace(/^\//,""),hops+1)}return{
folders,links,real,kindOf(name){const path2=real(name);return path2===void 0?"unknown":folders.has(path2)||entries.get(path2)==="submodule"?"folder":entries.has(path2)?"file":submodules.some(submodule=>isWithin(
path2,submodule))?"unknown":"missing"}}}async function loadConfig(text){if(text===void 0)return DEFAULT_CONFIG;const[{parseYaml},{configSchema}]=await Promise.all([Promise.resolve().then(()=>__toESM(require("./config-yaml.js"))),
Promise.resolve().then(()=>__toESM(require("./config-schema.js")))]);return parseYaml(text,configSchema,CONFIG_PATH)}async function configOf(snapshot){const kind=snapshot.entries.get(CONFIG_PATH);if(kind===
void 0)return stopIfMisnamed(snapshot.entries.keys()),DEFAULT_CONFIG;const path2=kind==="symlink"?(await loadTree(snapshot)).real(CONFIG_PATH):CONFIG_PATH,content=path2===void 0?void 0:(await snapshot.
read([path2])).get(path2);if(!content)throw new UserError(kind==="symlink"?`${CONFIG_PATH} is a link that leads to no file of this repository. Link it to one, or remove it.`:`${CONFIG_PATH} is not on \
disk, and git could not supply it. Add .github to the sparse checkout.`);if(content.text===void 0)throw(await Promise.resolve().then(()=>__toESM(require("./config-yaml.js")))).tooLarge(CONFIG_PATH);return loadConfig(
content.text)}var AGENTS_MD_READERS=["codex","cursor","copilot","windsurf","cline","claude"],PLACES2=[[/\.claude\/skills\/.+\/SKILL\.md/,"skill",["claude"]],[/\.(?:agents|codex)\/skills\/.+\/SKILL\.md/,
"skill",["codex"]],[/\.cursor\/skills\/.+\/SKILL\.md/,"skill",["cursor"]],[/\.github\/skills\/.+\/SKILL\.md/,"skill",["copilot"]],[/(?:\.[\w-]+\/)?skills\/(?:.+\/)?SKILL\.md/,"skill",["claude"]],[/SKILL\.md/,
"skill",["claude"]],[/\.claude\/rules\/.+\.md/,"rule",["claude"]],[/\.claude\/agents\/.+\.md/,"agent",["claude"]],[/\.claude\/commands\/.+\.md/,"command",["claude"]],[/\.(?:claude|agents)\/guides\/.+\.md/,
"guide",[]],[/(?:\.claude\/)?CLAUDE\.md|CLAUDE\.local\.md/,"memory",["claude"]],[/AGENTS\.md/,"memory",AGENTS_MD_READERS],[/AGENTS\.override\.md/,"memory",["codex"]],[/(?:\.gemini\/)?GEMINI\.md/,"memo\
ry",["gemini"]],[/\.cursor\/rules\/.+\.mdc/,"rule",["cursor"]],[/\.cursor\/commands\/.+\.md/,"command",["cursor"]],[/\.cursorrules/,"memory",["cursor","cline"]],[/\.github\/copilot-instructions\.md/,"\
memory",["copilot"]],[/\.github\/instructions\/.+\.instructions\.md/,"rule",["copilot"]],[/\.github\/prompts\/.+\.prompt\.md/,"command",["copilot"]],[/\.github\/agents\/.+\.md/,"agent",["copilot"]],[/\.(?:windsurf|devin)\/rules\/.+\.md/,
"rule",["windsurf"]],[/\.windsurfrules/,"memory",["windsurf","cline"]],[/\.clinerules\/.+\.(?:md|txt)/,"rule",["cline"]],[/\.clinerules/,"memory",["cline"]],[/\.(?:agents?|ai|opencode)\/commands?\/.+\.md/,
"command",[]],[/\.(?:agents?|ai|opencode)\/agents?\/.+\.md/,"agent",[]],[/\.(?:agents?|ai|roo|rulesync)\/rules\/.+\.md/,"rule",[]],[/PERSONA\.md|CONTEXT\.md|(?:AI|AGENTS?|LLM)[-_]?(?:RULES|INSTRUCTIONS|GUIDELINES)\.md/,
"guide",[]]],PATTERNS=PLACES2.map(([pattern,kind,agents])=>({pattern:new RegExp(`(?:^|/)(?:${pattern.source})$`),kind,agents})),ANY_PLACE=new RegExp(`(?:^|/)(?:${PLACES2.map(([{source}])=>source).join(
"|")})$`),PLUGIN_PART=/(?:^|\/)(agent|command)s\/.+\.md$/,PROMPT_TEMPLATE=/^(?:prompts|personas|modes)\/.+\.md$/,FOR_PEOPLE=/(?:^|\/)(?:README|CHANGELOG|LICEN[CS]E)[\w.-]*$/i,FIXTURES=/(?:^|\/)(?:(?:[^/]*[-_.])?fixtures?_*|test[-_]?data|goldens?|__snapshots__|node_modules|vendor|third[-_]party)(?:\/|$)/i,
EXAMPLES=/(?:^|\/)(?:(?:[^/]*[-_])?(?:examples|samples|templates)|(?:example|sample)(?:[-_](?:projects?|apps?))?|template|demos?)(?:\/|$)/i,ARCHIVES=/(?:(?:^|(?:^|\/)(?:docs?\/|[._]))archive|(?:^|\/)[._]?archived)(?:\/|$)/i,
PERSONAL_DOCUMENTS=["CLAUDE.md","CLAUDE.local.md","AGENTS.md","AGENTS.override.md","GEMINI.md"],isProse=path2=>/(?:\.(?:md|mdc|mdx|markdown|txt|rst)|(?:^|\/)(?:README|\.(?:cursor|windsurf|cline)rules))$/i.
test(path2);function roleOf(path2,isPlugin){for(const{pattern,kind,agents}of ANY_PLACE.test(path2)?PATTERNS:[]){const match=pattern.exec(path2);if(match)return{kind,scope:path2.slice(0,match.index),agents}}
if(FOR_PEOPLE.test(path2))return;const part=PLUGIN_PART.exec(path2);return part&&isPlugin(path2.slice(0,part.index))?{kind:part[1]==="agent"?"agent":"command",scope:path2.slice(0,part.index),agents:["\
claude"]}:PROMPT_TEMPLATE.test(path2)?{kind:"guide",scope:"",agents:[]}:void 0}function standingOf(scope){return FIXTURES.test(scope)?"fixture":EXAMPLES.test(scope)||ARCHIVES.test(scope)?"example":"li\
ve"}var MIB=1024*1024,MAX_FILE_BYTES=MIB,MAX_DOCUMENTS=1e4,MAX_MENTIONS=4e4,MAX_ALL_DOCUMENTS={bytes:64*MIB,lines:25e5,mentions:75e4},MAX_LINKED_FILES=1e5,MAX_IMPORT_DEPTH=20,MAX_FIXES_TIMES_BYTES=8*MIB,
MAX_RENAME_CANDIDATES=3e3,MAX_PATCH_BYTES=8*MIB,MAX_ARTIFACT_BYTES=MIB,MAX_ARTIFACT_FILES=300,MAX_LOG_BYTES=512*MIB,MAX_CONFIG_BYTES=MIB/8,MAX_WORKFLOW_BYTES=MIB,MAX_FRONTMATTER_CHARS=32e3,MAX_YAML_DEPTH=100,
MAX_GLOB_LENGTH=1e3;function cachedSnapshot(entries,load){const batches=new Map,loaded=new Map;return{entries,async read(paths){const readable=[...new Set(paths)].filter(path2=>entries.has(path2)&&entries.
get(path2)!=="submodule"),unread=readable.filter(path2=>!batches.has(path2));if(unread.length>0){const batch=load(unread).then(contents2=>{for(const path2 of unread)loaded.set(path2,contents2.get(path2))});
for(const path2 of unread)batches.set(path2,batch)}await Promise.all(new Set(readable.map(path2=>batches.get(path2))));const contents=new Map;for(const path2 of readable){const content=loaded.get(path2);
content&&contents.set(path2,content)}return contents}}}function entriesWith(entries,kinds){if([...kinds].every(([path2,kind])=>kind==="file"&&entries.get(path2)===kind))return entries;const changed=new Map(
entries);for(const[path2,kind]of kinds)kind?changed.set(path2,kind):changed.delete(path2);return changed}async function readText(snapshot,path2){return(await snapshot.read([path2])).get(path2)?.text}var contentOf=(bytes,read)=>bytes>
MAX_FILE_BYTES?{bytes}:{bytes,text:read().toString()};function kindOfMode(mode){return mode.startsWith("12")?"symlink":mode.startsWith("16")?"submodule":"file"}var UNWALKED=new Set([".git","node_modul\
es",".venv"]),relativePath=(root,file)=>(0,import_node_path5.relative)(root,file).replaceAll(import_node_path5.sep,"/");function readEntry(root,path2,watch){const file=`${root}/${path2}`,stats=import_node_fs4.default.
lstatSync(file,{throwIfNoEntry:!1});return watch?.(stats),stats?.isSymbolicLink()?{bytes:stats.size,text:import_node_fs4.default.readlinkSync(file).replaceAll(import_node_path5.sep,"/")}:stats?.isFile()?
contentOf(stats.size,()=>import_node_fs4.default.readFileSync(file,"utf8")):void 0}var diskSnapshot=(root,entries,watch)=>cachedSnapshot(entries,async paths=>{const contents=new Map;for(const path2 of paths){
const content=readEntry(root,path2,watch);content&&contents.set(path2,content)}return contents});function listing(folder){try{return import_node_fs4.default.readdirSync(folder,{withFileTypes:!0})}catch(error){
if(error.code==="ENOENT")return[];throw error}}function folderSnapshot(root,within=""){const entries=new Map,walk=prefix=>{for(const entry of listing((0,import_node_path5.join)(root,prefix)))UNWALKED.
has(entry.name)||(entry.isDirectory()?walk(`${prefix}${entry.name}/`):entries.set(prefix+entry.name,entry.isSymbolicLink()?"symlink":"file"))};return import_node_fs4.default.existsSync((0,import_node_path5.join)(
root,within))&&walk(within),diskSnapshot(root,entries)}var GitError=class extends UserError{},GIT_ENV={GIT_FLUSH:"0",LC_ALL:"C",GIT_OPTIONAL_LOCKS:"0",GIT_LITERAL_PATHSPECS:"1"};function gitBytes(cwd,args,{
input,env}={}){return new Promise((resolve4,reject)=>{(0,import_node_child_process.execFile)("git",["-C",import_node_path6.default.resolve(cwd),...args],{cwd:import_node_path6.default.dirname(process.
execPath),windowsHide:!0,encoding:"buffer",maxBuffer:Number.POSITIVE_INFINITY,env:{...process.env,...GIT_ENV,...env}},(error,stdout,stderr)=>{error?error.code==="ENOENT"?reject(new UserError("git was \
not found. Install it, or add it to PATH.")):reject(new GitError(`git ${args[0]} failed: ${stderr.toString().trim()}`)):resolve4(stdout)}).stdin?.on("error",()=>{}).end(input)})}var git=async(cwd,args,options)=>(await gitBytes(
cwd,args,options)).toString(),gitLine=async(cwd,args,options)=>(await git(cwd,args,options)).trimEnd(),gitPath=async(root,name)=>import_node_path6.default.resolve(root,await gitLine(root,["rev-parse",
"--git-path",name]));async function gitOrUndefined(cwd,args,options){try{return await gitLine(cwd,args,options)}catch(error){if(error instanceof GitError)return;throw error}}var fitsCommandLine=paths=>paths.
join('" "').length<=(process.platform==="win32"?24e3:2e5),MAX_PATHSPECS=100,pathspecsFor=paths=>paths.length>MAX_PATHSPECS||!fitsCommandLine(paths)?[]:paths,fields=output=>output.split("\0").filter(Boolean);
function groupedBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(item);groups.get(key)?.push(item)||groups.set(key,[item])}return groups}var ifPresent=side2=>side2.mode===
"000000"?void 0:side2;function rawRows(output){const parts=fields(output),rows=[];let commit;for(let index=0;index<parts.length;index++){const part=parts[index]??"";if(!part.startsWith(":")){commit=part;
continue}const[oldMode="",mode="",oldBlob="",blob="",status=""]=part.slice(1).split(" "),path2=parts[++index]??"",renamedTo=status.startsWith("R")?parts[++index]:void 0;rows.push({commit,status,path:path2,
renamedTo,before:{mode:oldMode,blob:oldBlob},after:{mode,blob}})}return rows}var MAX_EDITS=20;async function gitEdits(reader,paths,word){const{head,runOnce}=reader,pairs=(head&&await runOnce(["rev-lis\
t","--first-parent","--format=%H %P",head,"--",...paths]))?.match(/^[\da-f]{40,} [\da-f]+/gm);if(!pairs)return[];const search=["-M","--diff-filter=DMR",`-G${word.replace(/[^\w-]/g,".")}`],raw=await runOnce(
["diff-tree","--stdin","-r","-z",...search,"--",...paths],`${pairs.join(`
`)}
`),found=rawRows(raw??"").slice(0,MAX_EDITS).map(({commit="",status,path:path2,before,after})=>({commit,path:path2,ids:status==="D"?[before.blob]:[before.blob,after.blob]})),texts=found.length>0?await reader.
blobs(found.flatMap(({ids})=>ids)):void 0;return found.flatMap(({commit,path:path2,ids})=>{const[before,after=""]=ids.map(id=>texts?.get(id)?.text);return ids.every(id=>texts?.get(id)?.text!==void 0)&&
before!==void 0?[{commit,path:path2,before,after}]:[]})}var isVersionOf=(old,now)=>!now||kindOfMode(old.mode)===kindOfMode(now.mode)&&(old.blob!==now.blob||old.mode!==now.mode);async function committedVersions({
head,runOnce},commits,pathspecs){const line=(await runOnce(["rev-list","--no-walk","--stdin"],`${commits.join(`
`)}
`))?.split(`
`)??[],pairs=line.map((commit,at)=>`${commit} ${line[at-1]??head}
`),output=await runOnce(["diff-tree","--stdin","-r","-z","--no-renames","--",...pathspecs],pairs.join("")),spans=[],files=new Map;for(const{commit="",path:path2,before,after}of rawRows(output??"")){const[
own,other]=[ifPresent(after),ifPresent(before)],{atHead,span:newer}=files.get(path2)??{atHead:other},from=line.indexOf(commit);newer&&(newer.to=from);const span=own&&isVersionOf(own,atHead)?{path:path2,
blob:own.blob,from}:void 0;span&&spans.push(span),files.set(path2,{atHead,span})}return spans.map(({path:path2,blob,from,to})=>({path:path2,blob,commits:new Set(line.slice(from,to))}))}async function listVersions(reader,commits,paths=[]){
const pathspecs=pathspecsFor(paths),[committed,uncommitted]=await Promise.all([committedVersions(reader,commits,pathspecs),reader.uncommitted()]),wanted=new Set(paths),isWanted=({path:path2})=>wanted.
size===0||ancestry(path2).some(prefix=>wanted.has(prefix)),older=groupedBy(committed.filter(isWanted),({path:path2})=>path2),atHead=rawRows(uncommitted).flatMap(({path:path2,before,after})=>{const[old,
now]=[ifPresent(before),ifPresent(after)];if(!old||!isVersionOf(old,now)||!isWanted({path:path2}))return[];const isOtherwise=commit=>older.get(path2)?.some(one=>one.commits.has(commit))??!1;return{path:path2,
blob:old.blob,commits:new Set(commits.filter(commit=>!isOtherwise(commit)))}});return groupedBy([...atHead,...[...older.values()].flat()],({path:path2})=>path2)}var KEY=["writers"];function parseWriters(patches){
const writers=new Map;let commit="",written=new Map;for(const row2 of patches.split(/\r?\n/))if(/^[\da-f]{40,64}$/.test(row2))commit=row2;else if(row2.startsWith("diff --git "))written=new Map;else if(row2.
startsWith("+++ b/")){const path2=row2.slice(6).trimEnd();written=writers.get(path2)??new Map,writers.set(path2,written)}else row2.startsWith("+")&&written.set(row2.slice(1).replace(/^\uFEFF/,""),commit);
return writers}var toolFolderOr=path2=>/^(?:.*?\/)??\.[^/]+(?=\/)/.exec(path2)?.[0]??path2;function gitWriters({run,head,cache}){async function writersIn(range,paths){const commits=await run(["rev-lis\
t","--first-parent",range,"--",...new Set(paths.map(toolFolderOr))]);return parseWriters((commits&&await run([...["-c","core.quotePath=false","diff-tree","--stdin","--root","--diff-merges=first-parent",
"-U0"],"--",...paths],`${commits}
`))??"")}async function leadsTo(last,commit){return(await run(["rev-list","--first-parent","--parents","--ignore-missing",last,`^${commit}`,"--"]))?.split(`
`).at(-1)?.split(" ")[1]===commit}let stored,expected=[];async function update(paths,upTo){stored??=cache.get(KEY)??new Map;const known=stored,isBehind=path2=>known.get(path2)?.upTo!==upTo;if(!paths.some(
isBehind))return;const all=[...new Set([...paths,...expected])],behind=(fitsCommandLine(all)?all:paths).filter(isBehind);for(const[since,group]of groupedBy(behind,path2=>known.get(path2)?.upTo)){const goesOn=since!==
void 0&&await leadsTo(upTo,since),writers=await writersIn(goesOn?`${since}..${upTo}`:upTo,group);for(const path2 of group){const older=goesOn?known.get(path2)?.lines:void 0;known.set(path2,{upTo,lines:new Map(
[...writers.get(path2)??[],...older??[]])})}}cache.set(KEY,known)}let turn=Promise.resolve();return{expect(paths){expected=paths},async writersOf(paths){return head===void 0||!fitsCommandLine(paths)?new Map:
(turn=turn.then(()=>update(paths,head)),await turn,new Map(paths.flatMap(path2=>{const lines=stored?.get(path2)?.lines;return lines?.size?[[path2,lines]]:[]})))}}}var MAX_VERSIONS=4e3;function gitPast(reader){
const{cache,head,run}=reader;async function read(versions){if(versions.length===0)return[];const texts=await reader.blobs(versions.slice(0,MAX_VERSIONS).map(({blob})=>blob));return versions.map(({path:path2,
commits,blob})=>({path:path2,commits,text:texts?.get(blob)?.text??""}))}async function versionsWith(words,commits,isWanted){const files=[...await listVersions(reader,commits)].flatMap(([path2,versions])=>isWanted(
path2)?[versions]:[]),key=["blobs without",String(words)],without=cache.get(key)??new Set,knownBefore=without.size;async function thoseWithWords(all){const unsure=all.slice(0,MAX_VERSIONS).filter(({path:path2,
blob})=>!without.has(blob)||words.test(path2)),found2=(await read(unsure)).filter(({path:path2,text},at)=>words.test(text)||words.test(path2)?!0:(without.add(unsure[at]?.blob??""),!1)),unread=all.slice(
MAX_VERSIONS).filter(({path:path2})=>words.test(path2));return[...found2,...unread.map(({path:path2,commits:commits2})=>({path:path2,commits:commits2,text:""}))]}const isEnd=(_,at,all)=>at===0||at===all.
length-1,ends=await thoseWithWords(files.flatMap(versions=>versions.filter(isEnd))),telling=new Set(ends.map(({path:path2})=>path2)),between=files.flatMap(versions=>versions.slice(1,-1)).filter(({path:path2})=>telling.
has(path2)),found=[...ends,...await thoseWithWords(between)];return without.size>knownBefore&&cache.set(key,without),found}async function versionsOf(paths,commits){return commits.length===0?[]:read([...(await listVersions(
reader,commits,paths)).values()].flat())}async function filesAt(paths,commits){if(commits.length===0||paths.length===0)return new Map;const files=await listVersions(reader,commits,paths);return new Map(
[...files].map(([path2,all])=>[path2,new Set(all.flatMap(version=>[...version.commits]))]))}return{...gitWriters(reader),reachesBack:async()=>head!==void 0&&await run(["rev-list","--count","-2",head,"\
--"])==="2",versionsWith,versionsOf,filesAt,editsOf:(paths,word)=>gitEdits(reader,paths,word)}}var MAX_PAIRS=1e4,SHORTLIST=20,MAX_PATHS=1e3,wordsOf2=path2=>path2.toLowerCase().split(/[/._-]/);function likeliest(paths){
const candidates=paths.map(path2=>({path:path2,words:new Set(wordsOf2(path2))})),counts=new Map;for(const{words}of candidates)for(const word of words)counts.set(word,(counts.get(word)??0)+1);return path2=>{
const wanted=wordsOf2(path2),scoreOf=words=>wanted.reduce((sum,word)=>sum+(words.has(word)?Math.log(1+paths.length/(counts.get(word)??1)):0),-words.size/100);return candidates.map(candidate=>({path:candidate.
path,score:scoreOf(candidate.words)})).sort((a,b)=>b.score-a.score).slice(0,SHORTLIST).map(candidate=>candidate.path)}}function renameShortlist(wanted,removed,added){if(removed.length*added.length<=MAX_PAIRS||
wanted.length>SHORTLIST)return;const alike=[added,removed].flatMap(side2=>wanted.flatMap(likeliest(side2.map(({path:path2})=>path2)))),named=new Set([...wanted,...alike]),all=[...removed,...added],blobs=new Set(
all.filter(({path:path2})=>named.has(path2)).map(({blob})=>blob)),shortlist=all.filter(({blob})=>blobs.has(blob)).map(({path:path2})=>path2);return shortlist.length>MAX_PATHS||!fitsCommandLine(shortlist)?
void 0:shortlist}var MAX_COMMITS=5e3,STRETCH=1/4,EMPTY_BLOB=/^(?:e69de29bb2d1d643|473a0f4c3be8a936)/,CLOSE_RENAME=/^R(?:09\d|100)$/,UNCOMMITTED="uncommitted";function parseSteps(output){return rawRows(
output).map(({commit=UNCOMMITTED,status,path:path2,renamedTo,before,after})=>{const{blob}=status==="A"?after:before;return{commit,status,blob,path:path2,renamedTo:EMPTY_BLOB.test(blob)?void 0:renamedTo}})}
function parseRemoved(output){const rows=fields(output);let paths=[];const removed=new Map;for(let index=0;index<rows.length;index++)rows[index]==="D"?paths.push(rows[++index]??""):(paths=[],removed.set(
rows[index]??"",paths));return removed}function cut(commits){const stretches=[];for(let start=0;start<commits.length-1;){const end=start+Math.max(1,Math.floor(start*STRETCH));stretches.push(commits.slice(
start,end+1)),start=end}return stretches}var commitOf=pair=>pair.slice(0,pair.indexOf(" ")),pairsOf=commits=>commits.slice(1).map((parent,at)=>`${commits[at]} ${parent}`);function gitHistory(reader){const{
head,cache,runOnce}=reader,RAW=["--raw","-z","--no-abbrev","--diff-filter=DR"],diffUncommitted=renames=>reader.diffUncommitted(["--diff-filter=DR",renames]),diffPairs=async(pairs,options)=>pairs.length===
0?"":runOnce(["diff-tree","--stdin","-r",...RAW,...options],`${pairs.join(`
`)}
`);async function findStretches(){const uncommitted=reader.uncommitted(),line=head&&await runOnce(["rev-list","--first-parent",`--max-count=${MAX_COMMITS}`,head,"--"]),stretches2=cut(line?.split(`
`)??[]),ends=stretches2.map(commits=>`${commits[0]} ${commits.at(-1)}`),removed=parseRemoved(await diffPairs(ends,["--no-renames","--name-status"])??""),deletions=parseSteps(await uncommitted).filter(
({status})=>status==="D");return[{commits:[UNCOMMITTED],removed:deletions.map(({path:path2})=>path2)},...stretches2.map(commits=>({commits,removed:removed.get(commits[0]??"")??[]}))]}async function withRenames(diff){
return parseSteps(await diff("-M")??await diff("-M100%")??"")}const renamesIn=(pairs,paths=[])=>withRenames(renames=>diffPairs(pairs,[renames,"--",...paths]));async function stepsOf(pairs,isWanted){const changes=parseSteps(
await diffPairs(pairs,["--no-renames","--diff-filter=A"])??""),followed=new Map;for(const[commit,steps]of groupedBy(changes,step=>step.commit)){const removed=steps.filter(({status})=>status==="D"),added=steps.
filter(({status})=>status==="A"),wanted=removed.map(({path:path2})=>path2).filter(isWanted),shortlist=renameShortlist(wanted,removed,added),found2=shortlist&&await renamesIn(pairs.filter(pair=>commitOf(
pair)===commit),shortlist);found2&&wanted.every(path2=>found2.some(step=>step.path===path2&&CLOSE_RENAME.test(step.status)))&&followed.set(commit,found2)}const rest=await renamesIn(pairs.filter(pair=>!followed.
has(commitOf(pair)))),byCommit=groupedBy([...rest,...[...followed.values()].flat()],step=>step.commit);return pairs.flatMap(pair=>byCommit.get(commitOf(pair))??[])}async function removals(paths){const wanted=new Set(
paths),isWanted=path2=>ancestry(path2).some(prefix=>wanted.has(prefix)),opened=(await stretches()).filter(({removed})=>removed.some(isWanted)),pairs=opened.flatMap(({commits:commits2})=>pairsOf(commits2)),
pathspecs=pathspecsFor([...wanted]),deletions=parseSteps(await diffPairs(pairs,["--no-renames","--",...pathspecs])??""),commits=new Set(deletions.filter(({path:path2})=>isWanted(path2)).map(({commit})=>commit)),
removing=pairs.filter(pair=>commits.has(commitOf(pair)));return[...opened[0]?.commits[0]===UNCOMMITTED?await withRenames(diffUncommitted):[],...await stepsOf(removing,isWanted)].filter(({path:path2})=>isWanted(
path2)).map(({path:path2,renamedTo,commit})=>commit===UNCOMMITTED?{path:path2,renamedTo}:{path:path2,renamedTo,commit})}let found;const stretches=()=>found??=findStretches(),answers=new Map;return{cache,
head,past:gitPast(reader),removedFiles:async()=>(await stretches()).flatMap(({removed})=>removed),async removals(paths){const unasked=paths.filter(path2=>!answers.has(path2));if(unasked.length>0){const answer=removals(
unasked);for(const path2 of unasked)answers.set(path2,answer)}const wanted=new Set(paths);return(await Promise.all(new Set(paths.map(path2=>answers.get(path2)??[])))).flat().filter(({path:path2})=>ancestry(
path2).some(prefix=>wanted.has(prefix)))}}}var NO_CACHE={get:()=>{},set:()=>{},distrustRun:()=>{}};async function cached(cache,key,compute){const known=cache.get(key);if(known!==void 0)return known;const value=await compute();
return value!==void 0&&cache.set(key,value),value}async function readBlobs(root,ids,paths,env){const asking=wanted=>({env,input:wanted.map(path2=>`${ids.get(path2)}
`).join("")}),rows=(await git(root,["cat-file","--batch-check=%(objectsize)"],asking(paths))).split(`
`),found=paths.map((path2,at)=>({path:path2,bytes:Number(rows[at])})).filter(({bytes})=>bytes>=0),small=found.filter(({bytes})=>bytes<=MAX_FILE_BYTES).map(({path:path2})=>path2),output=await gitBytes(
root,["cat-file","--batch"],asking(small));let offset=0;const next=bytes=>{const start=output.indexOf(`
`,offset)+1;return offset=start+bytes+1,output.subarray(start,start+bytes)};return new Map(found.map(({path:path2,bytes})=>[path2,contentOf(bytes,()=>next(bytes))]))}async function commitSnapshot(root,commit){
const entries=new Map,ids=new Map;for(const row2 of fields(await git(root,["ls-tree","-r","-z","--full-tree",commit]))){const tab=row2.indexOf("	"),path2=row2.slice(tab+1);entries.set(path2,kindOfMode(
row2)),ids.set(path2,row2.slice(row2.lastIndexOf(" ",tab)+1,tab))}return cachedSnapshot(entries,paths=>readBlobs(root,ids,paths))}var OFFLINE={GIT_NO_LAZY_FETCH:"1",GIT_ALLOW_PROTOCOL:"none"};function gitReader(root,head,cache,isStaged){
function lacking(error){if(!(error instanceof GitError))throw error;cache.distrustRun()}const run=(args,input)=>gitLine(root,args,{input,env:OFFLINE}).catch(error=>error instanceof GitError&&error.message===
"git grep failed: "?"":lacking(error)),diffUncommitted=options=>run(["diff-index","--raw","-z","--no-abbrev",...options,...isStaged?["--cached"]:[],"HEAD","--"]);let uncommitted;return{diffUncommitted,
async uncommitted(){return uncommitted??=diffUncommitted(["--no-renames"]),await uncommitted??""},head,cache,run,runOnce:(args,input)=>cached(cache,["git",args,input],()=>run(args,input)),blobs:ids=>readBlobs(
root,new Map(ids.map(id=>[id,id])),[...new Set(ids)],OFFLINE).catch(lacking)}}var NO_HISTORY={removedFiles:async()=>[],removals:async()=>[]};function historyWith(files,earlier){const removed=files.flatMap(
({path:path2,status,from})=>from!==void 0?[{path:from,renamedTo:path2,inChange:!0}]:status==="deleted"?[{path:path2,inChange:!0}]:[]);return{removedFiles:async()=>[...removed.map(({path:path2})=>path2),
...await earlier.removedFiles()],removals:async paths=>[...removed.filter(removal=>paths.some(path2=>isWithin(removal.path,path2))),...await earlier.removals(paths)]}}async function withIndex(root,{file,
isCopy},use){const folder=file?"":import_node_fs5.default.mkdtempSync((0,import_node_path7.join)((0,import_node_os2.tmpdir)(),"driftmend-")),index=file??(0,import_node_path7.join)(folder,"index"),clear=()=>{
for(const left of[index,`${index}.lock`])import_node_fs5.default.rmSync(left,{force:!0})};try{clear();const real=isCopy&&await gitPath(root,"index");return real&&import_node_fs5.default.existsSync(real)&&
import_node_fs5.default.cpSync(real,index,{preserveTimestamps:!0}),await use({GIT_INDEX_FILE:index})}finally{clear(),folder&&import_node_fs5.default.rmSync(folder,{recursive:!0,force:!0})}}var storeBlob=(root,text,path2)=>gitLine(
root,["hash-object","-w","--stdin",path2?`--path=${path2}`:"--no-filters"],{input:text}),modeAfter=async(root,commit,path2)=>commit&&(await git(root,["ls-tree",commit,"--",path2])).startsWith("100755")?
"100755":"100644";async function stageBlob(root,path2,mode,blob,env){await git(root,["update-index","--add","--cacheinfo",mode,blob,path2],{env})}var treeWith=(root,parent,patch,file)=>withIndex(root,
{file},async env=>{parent&&await git(root,["read-tree",parent],{env});for(const[path2,text]of patch)text===null?await git(root,["update-index","--force-remove","--",path2],{env}):await stageBlob(root,
path2,await modeAfter(root,parent,path2),await storeBlob(root,text),env);return gitLine(root,["write-tree"],{env})});function commitTree(root,{tree,parent,message},identity){const args=["commit-tree",
"--no-gpg-sign",...parent?["-p",parent]:[],tree];return gitLine(root,args,{env:identity,input:`${message.trimEnd()}
`})}var isOverlooked=(root,tag,path2)=>tag==="h"||tag.toUpperCase()==="S"&&import_node_fs6.default.existsSync((0,import_node_path8.join)(root,path2));async function stopOverlooking(root,paths,env){if(paths.
length!==0)for(const flag of["--no-assume-unchanged","--no-skip-worktree"])await git(root,["update-index",flag,"-z","--stdin"],{env,input:paths.join("\0")})}async function mergeBase(root,ref){const commit=await gitOrUndefined(
root,["merge-base","--end-of-options",ref,"HEAD"]);if(commit)return commit;if(ref==="HEAD")return(await git(root,["hash-object","-t","tree","--stdin"],{input:""})).trimEnd();const exists=await gitOrUndefined(
root,["rev-parse","--verify","--end-of-options",`${ref}^{commit}`]);throw new UserError(exists?`HEAD and "${ref}" have no commit in common here. In a shallow clone, run git fetch --unshallow first.`:`\
This clone has no branch or commit "${ref}". Check the name with git branch --all, or fetch it.`)}var STATUSES={A:"added",D:"deleted"},has=(rows,status)=>rows.some(({file})=>file.status===status);async function diffRows(root,against,env){
const args=["diff","--raw","--no-abbrev","-z","--find-renames",`-l${MAX_RENAME_CANDIDATES}`,...against];return rawRows(await git(root,args,{env})).map(({status,path:path2,renamedTo,before})=>({file:renamedTo?
{path:renamedTo,status:"renamed",from:path2}:{path:path2,status:STATUSES[status]??"modified"},was:ifPresent(before)}))}async function diffTracked({root,unstaged},commit,staged){return unstaged.length>
0?diffRows(root,[commit,"--",...pathspecsFor([...staged.map(({file})=>file.path),...unstaged])]):has(staged,"added")&&has(staged,"deleted")?diffRows(root,["--cached",commit,"--"]):staged}async function diffWithAll({
root,overlooked},commit,untracked){return withIndex(root,{isCopy:!0},async env=>{await stopOverlooking(root,overlooked,env);const announce=["add","--intent-to-add","--sparse","--pathspec-from-file=-",
"--pathspec-file-nul"];return untracked.length>0&&await git(root,announce,{env,input:untracked.join("\0")}),diffRows(root,[commit,"--"],env)})}function undone(tree,rows){const old=new Map(rows.flatMap(
({file,was})=>was?[[file.from??file.path,was]]:[])),blobs=new Map([...old].map(([path2,{blob}])=>[path2,blob])),kinds=new Map([...rows.map(({file})=>[file.path,void 0]),...[...old].map(([path2,{mode}])=>[
path2,kindOfMode(mode)])]);return cachedSnapshot(entriesWith(tree.entries,kinds),async paths=>{const changed=paths.filter(path2=>old.has(path2));return new Map([...await tree.read(paths.filter(path2=>!old.
has(path2))),...changed.length>0?await readBlobs(tree.root,blobs,changed):[]])})}var MAX_MESSAGES=100;async function intentSince(root,commit){const log=await gitOrUndefined(root,["log",...["-z","--for\
mat=%B","--encoding=UTF-8","--no-show-signature"],"--no-merges",`-${MAX_MESSAGES}`,`${commit}..HEAD`,"--"]);return{messages:fields(log??"")}}async function changeSince(root,ref,listing2){const commit=await mergeBase(
root,ref),[tree,staged]=await Promise.all([listing2,diffRows(root,["--no-renames","--cached",commit,"--"])]),[tracked,added]=await Promise.all([diffTracked(tree,commit,staged),tree.added()]),rows=tree.
overlooked.length>0||added.length>0&&has(tracked,"deleted")?await diffWithAll(tree,commit,added):[...tracked,...added.map(path2=>({file:{path:path2,status:"added"}}))];let intent;return{intent:()=>intent??=
intentSince(root,commit),base:commit,before:undone(tree,rows),files:rows.map(({file})=>file)}}async function changeBetween(tree,from,to){const rows=await diffRows(tree.root,[from,to,"--"]);return{before:undone(
tree,rows),files:rows.map(({file})=>file)}}async function readIndex(root){const bytes=await gitBytes(root,["ls-files","-z","-v","--stage"]),rows=`\0${bytes}`,paths=rows.slice(0,-1).split(/\0[^\0\t]+\t/).
slice(1),entries=new Map;for(const path2 of paths)entries.set(path2,"file");const[overlooked,unwatched]=[[],[]];for(const[,tag="",mode="",path2=""]of rows.matchAll(/\0(?!H 100)(.) (\d+) [^\0\t]+\t([^\0]+)/g))
tag!=="H"&&unwatched.push(path2),isOverlooked(root,tag,path2)&&overlooked.push(path2),tag==="h"&&!import_node_fs7.default.existsSync((0,import_node_path9.join)(root,path2))?entries.delete(path2):entries.
set(path2,kindOfMode(mode));const ids=()=>{const column=rows.match(/(?<=\0. \d{6} )\w+/g)??[];return new Map(paths.map((path2,at)=>[path2,column[at]??""]))};return{entries,overlooked,unwatched,digest:(0,import_node_crypto2.createHash)(
"sha256").update(bytes).digest("hex"),ids}}var listUntracked=async(root,options)=>fields(await git(root,["ls-files","-z","--others","--exclude-standard",...options]));async function withoutIgnored(root,paths,names){
const unsure=new Set(paths.filter(path2=>names.some(name=>path2.toLowerCase().includes(name.toLowerCase()))));if(unsure.size===0)return paths;const listed=new Set(await listUntracked(root,["--",...pathspecsFor(
[...unsure])]));return paths.filter(path2=>!unsure.has(path2)||listed.has(path2))}async function workingTree(root,unignored,onLateEdit){const listedAt=Date.now(),[others,differences,index]=await Promise.
all([listUntracked(root,unignored.map(name=>`--exclude=!${name}`)),git(root,["diff-files","--raw","-z","--ignore-submodules=dirty"]),readIndex(root)]),{entries,overlooked}=index,unstaged=[];for(const{
path:path2,after}of rawRows(differences))unstaged.push(path2),ifPresent(after)?entries.set(path2,kindOfMode(after.mode)):entries.delete(path2);const untracked=others.filter(path2=>!path2.endsWith("/"));
for(const path2 of untracked){const stats=import_node_fs7.default.lstatSync((0,import_node_path9.join)(root,path2),{throwIfNoEntry:!1});stats&&entries.set(path2,stats.isSymbolicLink()?"symlink":"file")}
const unindexed=new Set([...index.unwatched,...unstaged,...untracked]);let ids;return{...diskSnapshot(root,entries,stats=>{(!stats||stats.ctimeMs>listedAt)&&onLateEdit?.()}),idOf(path2){return ids??=index.
ids(),unindexed.has(path2)?void 0:ids.get(path2)},index:{digest:index.digest,except:[...unindexed]},root,added:()=>withoutIgnored(root,untracked.filter(path2=>entries.has(path2)),unignored),unstaged,overlooked,
isStaged:unstaged.length===0&&overlooked.length===0}}var withSparseFiles=tree=>cachedSnapshot(tree.entries,async paths=>{const onDisk=await tree.read(paths),absent=paths.filter(path2=>!onDisk.has(path2));
if(absent.length===0)return onDisk;const ids=new Map(absent.map(path2=>[path2,`:0:${path2}`]));return new Map([...onDisk,...await readBlobs(tree.root,ids,absent)])}),BUILD="631b5bc47c8aa6428910e2332ef\
076dd8ce1dce5e4aa5a90ff4e02dc8b757add",MAX_ENTRIES=200,MAX_BYTES=64*1024*1024,CHECKSUM_BYTES=32,sha256=data=>(0,import_node_crypto3.createHash)("sha256").update(data).digest();function attempt(work){try{
return work()}catch{return}}function prune(folder){const entries=import_node_fs8.default.readdirSync(folder).map(name=>({name,stats:import_node_fs8.default.lstatSync((0,import_node_path10.join)(folder,
name))}));let bytes=0;for(const[index,{name,stats}]of entries.sort((a,b)=>b.stats.mtimeMs-a.stats.mtimeMs).entries())bytes+=stats.size,(index>=MAX_ENTRIES||bytes>MAX_BYTES)&&import_node_fs8.default.rmSync(
(0,import_node_path10.join)(folder,name),{force:!0})}function cacheIn(folder,circumstances){const nameOf3=key=>sha256(circumstances+JSON.stringify(key)).toString("hex"),checksum=(name,body)=>(0,import_node_crypto3.createHash)(
"sha256").update(name).update(body).digest();let isTrusted=!0,isPruned=!1;return{get:key=>attempt(()=>{const name=nameOf3(key),bytes=import_node_fs8.default.readFileSync((0,import_node_path10.join)(folder,
name)),body=bytes.subarray(CHECKSUM_BYTES);return checksum(name,body).equals(bytes.subarray(0,CHECKSUM_BYTES))?(0,import_node_v8.deserialize)(body):void 0}),set(key,value){isTrusted&&(isPruned||attempt(
()=>prune(folder)),isPruned=!0,attempt(()=>{const[name,body]=[nameOf3(key),(0,import_node_v8.serialize)(value)];import_node_fs8.default.mkdirSync(folder,{recursive:!0}),import_node_fs8.default.writeFileSync(
(0,import_node_path10.join)(folder,name),Buffer.concat([checksum(name,body),body]))}))},distrustRun(){isTrusted=!1}}}async function headAndCache(root){const answer=await gitOrUndefined(root,["rev-pars\
e","--git-common-dir","HEAD","--glob=refs/replace/*","--"]),[common,head,...replacements]=answer?.split(`
`)??[];if(common===void 0)return{cache:NO_CACHE};const home=(0,import_node_path10.resolve)(root,common);if((attempt(()=>import_node_fs8.default.readdirSync((0,import_node_path10.join)(home,"objects","\
pack")))??[]).some(name=>name.endsWith(".promisor")))return{head,cache:NO_CACHE};const cuts=["shallow","info/grafts"].map(name=>attempt(()=>import_node_fs8.default.readFileSync((0,import_node_path10.join)(
home,name),"utf8"))),circumstances=JSON.stringify([BUILD,process.version,replacements,cuts]);return{head,cache:cacheIn((0,import_node_path10.join)(home,"driftmend","cache"),circumstances)}}var NO_REPOSITORY=/not a git repository \(or any/i,
hasGit=folder=>import_node_fs10.default.existsSync((0,import_node_path11.join)(folder,".git"));function remedyFor(cause){return cause.includes("safe.directory")?"Run that command if you trust the repo\
sitory, or run as its owner.":NO_REPOSITORY.test(cause)?"Its .git is damaged or unreadable. Mend it, or clone the repository again.":"Run Driftmend where `git status` works."}async function topLevel(folder){
try{const top=(await git(folder,["rev-parse","--show-toplevel"])).trimEnd();return top?(0,import_node_path11.resolve)(top):void 0}catch(error){if(!(error instanceof GitError))throw error;if(NO_REPOSITORY.
test(error.message)&&!hasGit(folder))return;const cause=error.message.replace(/^git rev-parse failed: (?:fatal: )?/,"");throw new UserError(`git refuses the repository at ${(0,import_node_path11.resolve)(
folder)}: ${cause}
${remedyFor(cause)}`)}}async function stopIfRefused(root){hasGit(root)&&await topLevel(root)}var isIgnored=async(folder,path2)=>await gitOrUndefined(folder,["check-ignore",`./${path2}`],{env:{GIT_LITERAL_PATHSPECS:"\
0"}})!==void 0;async function repositoryOf(folder){const root=await topLevel(folder);return root===void 0||root===folder?root:await isIgnored(folder,".")||standingOf(relativePath(root,folder))!=="live"?
void 0:root}async function rootAround(path2){const folder=import_node_fs9.default.realpathSync.native(path2);return hasGit(folder)?folder:await repositoryOf(folder)??folder}async function openRepository(root,base){
const listing2=workingTree(root,PERSONAL_DOCUMENTS,()=>cache.distrustRun()),[tree,change,{head,cache}]=await Promise.all([listing2,base===void 0?void 0:changeSince(root,base,listing2),headAndCache(root)]),
history=gitHistory(gitReader(root,head,cache,tree.isStaged));return{root,snapshot:tree,change,history,config:await configOf(withSparseFiles(tree))}}async function openProject(path2,base){if(!import_node_fs3.default.
existsSync(path2))throw new UserError(`${path2} does not exist. Name a project's folder, or a document in it.`);const target=import_node_fs3.default.realpathSync.native(path2),folder=import_node_fs3.default.
statSync(target).isDirectory()?target:(0,import_node_path3.dirname)(target),likely=hasGit(folder)&&openRepository(folder,base);likely&&likely.catch(()=>{});const repository=await repositoryOf(folder);
if(repository===void 0){if(base===void 0){const snapshot=folderSnapshot(folder),config=await configOf(snapshot);return{root:folder,within:relativePath(folder,target),snapshot,history:NO_HISTORY,config}}
throw new UserError(`--base needs a git repository, and ${path2} is not a live part of one. Leave --base out to check all of it.`)}return{...await(repository===folder&&likely||openRepository(repository,
base)),within:relativePath(repository,target)}}var misnamedAt=root=>CONFIG_FOLDERS.filter(folder=>import_node_fs3.default.statSync((0,import_node_path3.join)(root,folder),{throwIfNoEntry:!1})?.isDirectory()).
flatMap(folder=>import_node_fs3.default.readdirSync((0,import_node_path3.join)(root,folder)).map(name=>pathIn(folder,name))).filter(isMisnamed);async function configAt(root){return import_node_fs3.default.
existsSync((0,import_node_path3.join)(root,CONFIG_PATH))||misnamedAt(root).length>0||await gitOrUndefined(root,["ls-files","--",CONFIG_PATH]).catch(()=>"")?(await openProject(root)).config:DEFAULT_CONFIG}
var withReadCode=(project,flag)=>flag?{...project,config:{...project.config,readCode:!0}}:project;function pathWithin(folder,file,system=import_node_path13.default){const path2=system.relative(folder,
file),names=path2.split(system.sep);return system.isAbsolute(path2)||names[0]===".."?void 0:names.join("/")}var holds=(folder,file)=>pathWithin(folder,file)!==void 0;function relocated(text,from,to,system=import_node_path13.default){
const isWindows=system.sep==="\\",mention=`(?<![\\w.-])${from.split(system.sep).map(name=>name.replace(/\W/g,"\\$&")).join(isWindows?"(?:/|\\\\{1,2})":"/")}(?![\\w.-])`,spelledLike=old=>to.replaceAll(
system.sep,/\/|\\{1,2}/.exec(old)?.[0]??system.sep);return text.replace(new RegExp(mention,isWindows?"gi":"g"),spelledLike)}function nameOf2(file,root,home,position){if(holds(home,file)&&!holds(home,root))
return`~/${relativePath(home,file)}`;const disk=(0,import_node_path12.parse)(root).root,[top=""]=relativePath(disk,root).split("/");return holds(disk+top,file)?relativePath(root,file):`../outside-${position}\
/${(0,import_node_path12.basename)(file)}`}function contentOf2(file){try{const stats=import_node_fs11.default.statSync(file);if(!stats.isFile())return{fault:"is not a file"};if(stats.size>MAX_FILE_BYTES)
return{fault:"is larger than 1 MB"};const text=import_node_fs11.default.readFileSync(file,"utf8");return text.includes("\0")?{fault:"is not text"}:{text}}catch(error){const{code}=error;return{fault:code===
"ENOENT"?"does not exist":`cannot be read (${code})`}}}function outsideReferences(user,root,env){const real=path2=>resolveUserPath(path2,root,env);return[...new Set(projectSettings(user,root,env).references.
map(real))].map((file,index)=>({path:nameOf2(file,real("."),real("~"),index+1),...contentOf2(file)}))}var digest=(text,length=12)=>(0,import_node_crypto4.createHash)("sha256").update(text).digest("hex").
slice(0,length),MAX_UNSTAGED=500;async function treeDigest(snapshot,isRead){const index=isRead?void 0:snapshot.index,idOf=index?void 0:snapshot.idOf,unstaged=[];let listing2=index?.digest??"";for(const path2 of index?.
except??snapshot.entries.keys()){const kind=snapshot.entries.get(path2),id=kind&&(isRead?.(path2)??!0)?idOf?.(path2):"";id===void 0&&unstaged.push(path2),listing2+=`${path2}\0${kind}${id}\0`}if(unstaged.
length>MAX_UNSTAGED)return;const contents=await Promise.all(unstaged.map(path2=>snapshot.read([path2]))).catch(()=>{});return contents&&digest(listing2+JSON.stringify(contents.map(file=>[...file])),64)}
async function diagnoseOnce(request){const{root,within,snapshot,change,history,config,model,outside,rejected,...others}=request;async function diagnose(){return change||history.removedFiles(),(await Promise.resolve().then(()=>__toESM(require("./drift-diagnose.js")))).
diagnose(request)}const isAllInKey=Object.values(others).every(value=>value===void 0)&&(!change||change.base);if(!history.cache||!("unavailable"in model)||!isAllInKey)return diagnose();const tree=await treeDigest(
snapshot);if(!tree)return diagnose();const key=["diagnosis",root,history.head,within,tree,change?.base,change?.files,config,model,outside,rejected];return cached(history.cache,key,diagnose)}function alsoInMemory(store){
const answers=new Map;return{get:async key=>answers.get(key)??store?.get(key),async set(key,answer){answers.set(key,answer),await store?.set(key,answer)}}}async function localDiagnoser(opened,options){
const{model:flag,readCode,record=!1,progress,passedOver}=options,project=withReadCode(opened,readCode),{root,config}=project,user=await loadUserConfig(process.env),past=config.ledger||import_node_fs.default.
existsSync((0,import_node_path.join)(root,".claude","drift"))||record||config.readCode?await(await Promise.resolve().then(()=>__toESM(require("./drift-local-remembered.js")))).remembered(project,record):
void 0,model=personalModel({flag,user,config,answers:alsoInMemory(past?.answers),progress}),outside="unavailable"in model?[]:outsideReferences(user,root,process.env),rejected=past?.rejected;return{hasModel:"\
ask"in model,diagnose(now){return passedOver?.splice(0),diagnoseOnce({...withReadCode(now,readCode),model,outside,rejected,passedOver})},byRules:now=>diagnoseOnce({...now,model:{unavailable:"only the \
rules were run"},rejected})}}var diagnoseLocally=async(project,options)=>(await localDiagnoser(project,options)).diagnose(project),thousands=count=>String(count).replace(/\B(?=(?:\d{3}){1,7}$)/g,","),
plural=(count,noun)=>`${thousands(count)} ${noun}${count===1?"":"s"}`;function unreadGap(findings2){const{size}=new Set(findings2.filter(({rule})=>rule==="unread-document").map(({path:path2})=>path2));
return size===0?void 0:`${plural(size,"instruction document")} could not be checked.`}var NOT_ON_DISK="is not on disk. Add its folder to the sparse checkout to have it checked.",LFS_POINTER="is a Git \
LFS pointer. Run `git lfs pull`, or keep the file out of LFS.",DATA=/\.txt$|(?:^|\/)\._/i,hasUnreadable=findings2=>findings2.some(({rule,message,path:path2})=>rule==="unread-document"&&!message.endsWith(
NOT_ON_DISK)&&!DATA.test(path2)),REMEDIES={shallow:"Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.",treeless:"Clone with `--filter=blob:none` instead."},historyGap=missing=>`This clo\
ne is ${missing}, so paths that were moved or deleted earlier may go unnoticed. ${REMEDIES[missing]}`;function isPlainlyWhole(root){const[config,shallow]=[(0,import_node_path14.join)(root,".git","conf\
ig"),(0,import_node_path14.join)(root,".git","shallow")];return import_node_fs12.default.existsSync(config)&&!import_node_fs12.default.existsSync(shallow)&&!/partialclone/i.test(import_node_fs12.default.
readFileSync(config,"utf8"))}async function missingHistory(root){if(!hasGit(root)||isPlainlyWhole(root))return;const[isShallow,treeFilter]=await Promise.all([gitOrUndefined(root,["rev-parse","--is-sha\
llow-repository"]),gitOrUndefined(root,["config","--get-regexp","^remote\\..*\\.partialclonefilter$","tree:"])]);return isShallow==="true"?"shallow":treeFilter?"treeless":void 0}var import_picocolors=(0,import_runtime.__toESM)(
require_picocolors(),1),{NO_COLOR,FORCE_COLOR,TERM:TERM2}=process.env;NO_COLOR&&(delete process.env.FORCE_COLOR,import_node_util.default.styleText=(_,text)=>text,(0,import_node_module.syncBuiltinESMExports)());
var colors=import_picocolors.default.createColors(!NO_COLOR&&(FORCE_COLOR?FORCE_COLOR!=="0":process.stdout.isTTY===!0&&TERM2!=="dumb")),CONTROLS=/(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu,COMMANDS=/^[^\S\n\r\u2028\u2029]*:(?=:)|##(?=(?:vso)?\[)/gm,
printable=text=>text.replace(CONTROLS,"\uFFFD").replace(COMMANDS,"$& "),escaped=character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`,jsonText=value=>JSON.stringify(value,void 0,2).replace(
CONTROLS,escaped).replace(/#(?=#(?:vso)?\[)/g,escaped),findings=count=>plural(count,"finding");function updateLines({added,removed,moved,personal,size},wasAsked){const lines=[];return added>0&&lines.push(
`Added ${findings(added)} to ${BASELINE_PATH}.`),removed>0&&size>0&&lines.push(`Removed ${plural(removed,"mended finding")} from ${BASELINE_PATH}.`),moved>0&&size>0&&lines.push(`Updated ${BASELINE_PATH}\
 for renamed documents.`),removed>0&&size===0&&lines.push(`Deleted ${BASELINE_PATH}: every finding in it is mended.`),wasAsked&&lines.length===0&&lines.push("There is nothing to add to the baseline."),
personal>0&&lines.push(`Left ${findings(personal)} out of the baseline, which must not quote a file that git does not share.`),lines}var baselineLines=({accepted,spent})=>[...accepted+spent>0?[`The ba\
seline accepts ${plural(accepted,"known finding")}, listed in ${BASELINE_PATH}.`]:[],...spent>0?[`It still lists ${findings(spent)} that ${spent===1?"is":"are"} now mended, which --fix takes out.`]:[]],
diagnosisJson=({verdict,semantic,claims,findings:findings2,documents,usage})=>({verdict,semantic,claims,findings:findings2.map(({id,rule,severity,path:path2,line,text,message,related,diff,source,brokenBy})=>({
id,rule,severity,path:path2,line,text,message,related,source,brokenBy,fix:diff===void 0?void 0:{diff}})),documents,usage}),writtenJson=written=>written.flatMap(({fix,findings:findings2})=>findings2.map(
({rule,severity,path:path2,line,text,message})=>({rule,severity,path:path2,line,text,message,edit:fix}))),enqueueTaskCalls=0,lastSetTimeoutTime=0;function enqueueTask(callback){if(++enqueueTaskCalls%10==
0&&Date.now()-lastSetTimeoutTime>=50){lastSetTimeoutTime=Date.now(),setTimeout(callback,0);return}const{port1,port2}=new MessageChannel;port1.onmessage=()=>{port1.close(),callback()},port2.postMessage(
void 0)}var Diff=class _Diff{diff(oldStr,newStr,options={}){let callback;typeof options=="function"?(callback=options,options={}):"callback"in options&&(callback=options.callback);const oldString=this.
castInput(oldStr,options),newString=this.castInput(newStr,options),oldTokens=this.removeEmpty(this.tokenize(oldString,options)),newTokens=this.removeEmpty(this.tokenize(newString,options));return this.
diffWithOptionsObj(oldTokens,newTokens,options,callback)}diffWithOptionsObj(oldTokens,newTokens,options,callback){var _a;const done=lastComponent=>{let components=[];for(let component=lastComponent;component;){
const previous=component.previousComponent;delete component.previousComponent,components.push(component),component=previous}components.reverse(),plan&&(components=this.expandDiscarded(components,plan,
options));let value=this.buildValues(components,newTokens,oldTokens);if(value=this.postProcess(value,options),callback){enqueueTask(function(){callback(value)});return}else return value};let editLength=1,
maxEditLength=oldTokens.length+newTokens.length;options.maxEditLength!=null&&(maxEditLength=Math.min(maxEditLength,options.maxEditLength));const maxExecutionTime=(_a=options.timeout)!==null&&_a!==void 0?
_a:1/0,abortAfterTimestamp=Date.now()+maxExecutionTime,oldNormalizedAll=oldTokens.map(token=>this.normalizeToken(token,options)),newNormalizedAll=newTokens.map(token=>this.normalizeToken(token,options)),
plan=this.buildDiscardPlan(oldTokens,newTokens,oldNormalizedAll,newNormalizedAll,options),oldNormalized=plan?plan.discard.oldSkNorm:oldNormalizedAll,newNormalized=plan?plan.discard.newSkNorm:newNormalizedAll,
newLen=newNormalized.length,oldLen=oldNormalized.length;if(plan&&(maxEditLength-=plan.discard.discardedOld+plan.discard.discardedNew),maxEditLength<0){callback&&enqueueTask(function(){callback(void 0)});
return}const initialPath={oldPos:-1,lastComponent:void 0};let newPos=this.extractCommon(initialPath,newNormalized,oldNormalized,0,options);if(initialPath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(
initialPath.lastComponent);const offset=newLen+1,bestPath=new Array(oldLen+newLen+3);bestPath[offset]=initialPath;let minDiagonalToConsider=-1/0,maxDiagonalToConsider=1/0;initialPath.oldPos+1>=oldLen&&
(maxDiagonalToConsider=-1),newPos+1>=newLen&&(minDiagonalToConsider=1);const execEditLength=()=>{for(let k=Math.max(minDiagonalToConsider,-editLength);k<=Math.min(maxDiagonalToConsider,editLength);k+=
2){let basePath;const removePath=bestPath[offset+k-1],addPath=bestPath[offset+k+1];removePath&&(bestPath[offset+k-1]=void 0);const canAdd=addPath&&addPath.oldPos-k<newLen,canRemove=removePath&&removePath.
oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[offset+k]=void 0;continue}if(!canRemove||canAdd&&removePath.oldPos<addPath.oldPos?basePath=this.addToPath(addPath,!0,!1,0,options):basePath=this.addToPath(
removePath,!1,!0,1,options),newPos=this.extractCommon(basePath,newNormalized,oldNormalized,k,options),basePath.oldPos+1>=oldLen&&newPos+1>=newLen)return done(basePath.lastComponent)||!0;bestPath[offset+
k]=basePath,basePath.oldPos+1>=oldLen&&(maxDiagonalToConsider=Math.min(maxDiagonalToConsider,k-1)),newPos+1>=newLen&&(minDiagonalToConsider=Math.max(minDiagonalToConsider,k+1))}editLength++};if(callback)
(function exec(){enqueueTask(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp)return callback(void 0);execEditLength()||exec()})})();else for(;editLength<=maxEditLength&&Date.now()<=
abortAfterTimestamp;){const ret=execEditLength();if(ret)return ret}}addToPath(path2,added,removed,oldPosInc,options){const last=path2.lastComponent;return last&&!options.oneChangePerToken&&last.added===
added&&last.removed===removed?{oldPos:path2.oldPos+oldPosInc,lastComponent:{count:last.count+1,added,removed,previousComponent:last.previousComponent}}:{oldPos:path2.oldPos+oldPosInc,lastComponent:{count:1,
added,removed,previousComponent:last}}}extractCommon(basePath,newTokens,oldTokens,k,options){const newLen=newTokens.length,oldLen=oldTokens.length;let oldPos=basePath.oldPos,newPos=oldPos-k,commonCount=0;
for(;newPos+1<newLen&&oldPos+1<oldLen&&this.equals(oldTokens[oldPos+1],newTokens[newPos+1],options);)newPos++,oldPos++,commonCount++,options.oneChangePerToken&&(basePath.lastComponent={count:1,previousComponent:basePath.
lastComponent,added:!1,removed:!1});return commonCount&&!options.oneChangePerToken&&(basePath.lastComponent={count:commonCount,previousComponent:basePath.lastComponent,added:!1,removed:!1}),basePath.oldPos=
oldPos,newPos}equals(left,right,options){return options.comparator?options.comparator(left,right):left===right}normalizeToken(token,options){return options.ignoreCase&&typeof token=="string"?token.toLowerCase():
token}buildDiscardPlan(oldTokens,newTokens,oldNormalized,newNormalized,options){if(options.comparator||this.equals!==_Diff.prototype.equals)return;const minLen=Math.min(oldNormalized.length,newNormalized.
length);let prefixLen=0;for(;prefixLen<minLen&&oldNormalized[prefixLen]===newNormalized[prefixLen];)prefixLen++;const oldValues=new Set;for(let i=prefixLen;i<oldNormalized.length;i++)oldValues.add(oldNormalized[i]);
const newValues=new Set;for(let i=prefixLen;i<newNormalized.length;i++)newValues.add(newNormalized[i]);function buildSkeleton(norm,otherValues){const skNorm=[],skToOrig=[];for(let i=prefixLen;i<norm.length;i++)
!Number.isNaN(norm[i])&&otherValues.has(norm[i])&&(skNorm.push(norm[i]),skToOrig.push(i));return{skNorm,skToOrig}}const oldS=buildSkeleton(oldNormalized,newValues),newS=buildSkeleton(newNormalized,oldValues);
return{prefixLen,discard:{oldSkNorm:oldS.skNorm,newSkNorm:newS.skNorm,oldSkToOrig:oldS.skToOrig,newSkToOrig:newS.skToOrig,discardedOld:oldNormalized.length-prefixLen-oldS.skNorm.length,discardedNew:newNormalized.
length-prefixLen-newS.skNorm.length}}}expandDiscarded(components,plan,options){const{prefixLen,discard}=plan,endOld=prefixLen+discard.discardedOld+discard.oldSkNorm.length,endNew=prefixLen+discard.discardedNew+
discard.newSkNorm.length,out=[];function emit(count,added,removed){if(options.oneChangePerToken)for(let i=0;i<count;i++)out.push({added,removed,count:1});else count&&out.push({added,removed,count})}emit(
prefixLen,!1,!1);let skOld=0,skNew=0,oldGapStart=prefixLen,newGapStart=prefixLen;for(const component of components)if(component.added)skNew+=component.count;else if(component.removed)skOld+=component.
count;else{let equalCount=0;for(let i=0;i<component.count;i++){const oldGapEnd=discard.oldSkToOrig[skOld++],newGapEnd=discard.newSkToOrig[skNew++];(oldGapEnd!==oldGapStart||newGapEnd!==newGapStart)&&(emit(
equalCount,!1,!1),equalCount=0,emit(oldGapEnd-oldGapStart,!1,!0),emit(newGapEnd-newGapStart,!0,!1)),equalCount++,oldGapStart=oldGapEnd+1,newGapStart=newGapEnd+1}emit(equalCount,!1,!1)}return emit(endOld-
oldGapStart,!1,!0),emit(endNew-newGapStart,!0,!1),out}removeEmpty(array){const ret=[];for(let i=0;i<array.length;i++)array[i]&&ret.push(array[i]);return ret}castInput(value,options){return value}tokenize(value,options){
return Array.from(value)}join(chars){return chars.join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){return!1}buildValues(components,newTokens,oldTokens){const componentLen=components.
length;let componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){const component=components[componentPos];if(component.removed)component.value=this.join(oldTokens.slice(oldPos,
oldPos+component.count)),oldPos+=component.count;else{if(!component.added&&this.useLongestToken){let value=newTokens.slice(newPos,newPos+component.count);value=value.map(function(value2,i){const oldValue=oldTokens[oldPos+
i];return oldValue.length>value2.length?oldValue:value2}),component.value=this.join(value)}else component.value=this.join(newTokens.slice(newPos,newPos+component.count));newPos+=component.count,component.
added||(oldPos+=component.count)}}return components}};function hasOnlyWinLineEndings(string){return string.includes(`\r
`)&&!string.startsWith(`
`)&&!string.match(/[^\r]\n/)}function hasOnlyUnixLineEndings(string){return!string.includes(`\r
`)&&string.includes(`
`)}var LineDiff=class extends Diff{constructor(){super(...arguments),this.tokenize=tokenize}normalizeToken(token,options){return token=super.normalizeToken(token,options),options.ignoreWhitespace?(!options.
newlineIsToken||!token.includes(`
`))&&(token=token.trim()):options.ignoreNewlineAtEof&&!options.newlineIsToken&&token.endsWith(`
`)&&(token=token.slice(0,-1)),token}},lineDiff=new LineDiff;function diffLines(oldStr,newStr,options){return lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){if(options.stripTrailingCr&&
(value=value.replace(/\r\n/g,`
`)),options.newlineIsToken){const tokens=value.split(/(\n|\r\n)/);return tokens[tokens.length-1]||tokens.pop(),tokens}return value.match(/.*?\n|.+$/gs)||[]}var ArrayDiff=class extends Diff{tokenize(value){
return value.slice()}join(value){return value}removeEmpty(value){return value}},arrayDiff=new ArrayDiff;function diffArrays(oldArr,newArr,options){return arrayDiff.diff(oldArr,newArr,options)}function unixToWin(patch){
return Array.isArray(patch)?patch.map(p=>unixToWin(p)):{...patch,hunks:patch.hunks.map(hunk=>({...hunk,lines:hunk.lines.map((line,i)=>{var _a;return line.startsWith("\\")||line.endsWith("\r")||!((_a=hunk.
lines[i+1])===null||_a===void 0)&&_a.startsWith("\\")?line:line+"\r"})}))}}function winToUnix(patch){return Array.isArray(patch)?patch.map(p=>winToUnix(p)):{...patch,hunks:patch.hunks.map(hunk=>({...hunk,
lines:hunk.lines.map((line,i)=>{var _a;return line.endsWith("\r")&&!(!((_a=hunk.lines[i+1])===null||_a===void 0)&&_a.startsWith("\\"))?line.substring(0,line.length-1):line})}))}}function isUnix(patch){
return Array.isArray(patch)||(patch=[patch]),!patch.some(index=>index.hunks.some(hunk=>hunk.lines.some((line,i)=>{var _a;return!line.startsWith("\\")&&line.endsWith("\r")&&!(!((_a=hunk.lines[i+1])===null||
_a===void 0)&&_a.startsWith("\\"))})))}function isWin(patch){return Array.isArray(patch)||(patch=[patch]),patch.some(index=>index.hunks.some(hunk=>hunk.lines.some((line,i)=>{var _a;return line.endsWith(
"\r")&&!(!((_a=hunk.lines[i+1])===null||_a===void 0)&&_a.startsWith("\\"))})))&&patch.every(index=>index.hunks.every(hunk=>hunk.lines.every((line,i)=>{var _a;return line.startsWith("\\")||line.endsWith(
"\r")||((_a=hunk.lines[i+1])===null||_a===void 0?void 0:_a.startsWith("\\"))})))}function parsePatch(uniDiff){const diffstr=uniDiff.split(/\n/),list=[];diffstr[diffstr.length-1]==""&&diffstr.pop();const isWindowsPatch=diffstr.
length>0&&diffstr.every(line=>line.endsWith("\r"));let i=0;function isGitDiffHeader(line){return/^diff --git /.test(line)}function isDiffHeader(line){return isGitDiffHeader(line)||/^Index:\s/.test(line)||
/^diff(?: -r \w+)+\s/.test(line)}function isFileHeader(line){return/^(---|\+\+\+)\s/.test(line)}function isHunkHeader(line){return/^@@\s/.test(line)}function isEmailSignatureSeparator(line){return line===
"-- "}function parseIndex(){var _a;const index={};index.hunks=[],list.push(index);let seenDiffHeader=!1;for(;i<diffstr.length;){const line=diffstr[i];if(isFileHeader(line)||isHunkHeader(line))break;if(isGitDiffHeader(
line)){if(seenDiffHeader)return;seenDiffHeader=!0,index.isGit=!0;const paths=parseGitDiffHeader(line);for(paths&&(index.oldFileName=paths.oldFileName,index.newFileName=paths.newFileName),i++;i<diffstr.
length;){const extLine=diffstr[i];if(isFileHeader(extLine)||isHunkHeader(extLine)||isDiffHeader(extLine))break;const renameFromMatch=/^rename from (.*)/.exec(extLine);renameFromMatch&&(index.oldFileName=
"a/"+unquoteIfQuoted(renameFromMatch[1]),index.isRename=!0);const renameToMatch=/^rename to (.*)/.exec(extLine);renameToMatch&&(index.newFileName="b/"+unquoteIfQuoted(renameToMatch[1]),index.isRename=
!0);const copyFromMatch=/^copy from (.*)/.exec(extLine);copyFromMatch&&(index.oldFileName="a/"+unquoteIfQuoted(copyFromMatch[1]),index.isCopy=!0);const copyToMatch=/^copy to (.*)/.exec(extLine);copyToMatch&&
(index.newFileName="b/"+unquoteIfQuoted(copyToMatch[1]),index.isCopy=!0);const newFileModeMatch=/^new file mode (\d+)/.exec(extLine);newFileModeMatch&&(index.isCreate=!0,index.newMode=newFileModeMatch[1]);
const deletedFileModeMatch=/^deleted file mode (\d+)/.exec(extLine);deletedFileModeMatch&&(index.isDelete=!0,index.oldMode=deletedFileModeMatch[1]);const oldModeMatch=/^old mode (\d+)/.exec(extLine);oldModeMatch&&
(index.oldMode=oldModeMatch[1]);const newModeMatch=/^new mode (\d+)/.exec(extLine);newModeMatch&&(index.newMode=newModeMatch[1]),/^Binary files /.test(extLine)&&(index.isBinary=!0),i++}continue}else if(isDiffHeader(
line)){if(seenDiffHeader)return;seenDiffHeader=!0;const headerMatch=/^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);headerMatch&&(index.index=unquoteIfQuoted(line.substring(headerMatch[0].length).trim()))}
i++}if(parseFileHeader(index),parseFileHeader(index),index.oldFileName===void 0!=(index.newFileName===void 0))throw new Error("Missing "+(index.oldFileName!==void 0?'"+++ ..."':'"--- ..."')+" file hea\
der for "+((_a=index.oldFileName)!==null&&_a!==void 0?_a:index.newFileName));for(;i<diffstr.length;){const line=diffstr[i];if(isDiffHeader(line)||isFileHeader(line)||/^===================================================================/.
test(line))break;isHunkHeader(line)?index.hunks.push(parseHunk()):i++}}function parseGitDiffHeader(line){const rest=line.substring(11);if(rest.startsWith('"')){const oldPath=parseQuotedFileName(rest);
if(oldPath===null)return null;const afterOld=rest.substring(oldPath.rawLength+1);let newFileName;if(afterOld.startsWith('"')){const newPath=parseQuotedFileName(afterOld);if(newPath===null)return null;
newFileName=newPath.fileName}else newFileName=afterOld;return{oldFileName:oldPath.fileName,newFileName}}const quoteIdx=rest.indexOf('"');if(quoteIdx>0){const oldFileName=rest.substring(0,quoteIdx-1),newPath=parseQuotedFileName(
rest.substring(quoteIdx));return newPath===null?null:{oldFileName,newFileName:newPath.fileName}}if(rest.startsWith("a/")){const splits=[];let idx=0;for(;idx=rest.indexOf(" b/",idx+1),idx!==-1;)splits.
push(idx);if(splits.length>0){const mid=splits[Math.floor(splits.length/2)];return{oldFileName:rest.substring(0,mid),newFileName:rest.substring(mid+1)}}}return null}function unquoteIfQuoted(s){if(s.startsWith(
'"')){const parsed=parseQuotedFileName(s);if(parsed)return parsed.fileName}return s}function parseQuotedFileName(s){if(!s.startsWith('"'))return null;let result="",j=1;for(;j<s.length;){if(s[j]==='"')
return{fileName:result,rawLength:j+1};if(s[j]==="\\"&&j+1<s.length)switch(j++,s[j]){case"a":result+="\x07";break;case"b":result+="\b";break;case"f":result+="\f";break;case"n":result+=`
`;break;case"r":result+="\r";break;case"t":result+="	";break;case"v":result+="\v";break;case"\\":result+="\\";break;case'"':result+='"';break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"\
7":{if(j+2>=s.length||s[j+1]<"0"||s[j+1]>"7"||s[j+2]<"0"||s[j+2]>"7")return null;const bytes=[parseInt(s.substring(j,j+3),8)];for(j+=3;s[j]==="\\"&&s[j+1]>="0"&&s[j+1]<="7";){if(j+3>=s.length||s[j+2]<
"0"||s[j+2]>"7"||s[j+3]<"0"||s[j+3]>"7")return null;bytes.push(parseInt(s.substring(j+1,j+4),8)),j+=4}result+=new TextDecoder("utf-8",{ignoreBOM:!0}).decode(new Uint8Array(bytes));continue}default:return null}else
result+=s[j];j++}return null}function parseFileHeader(index){const fileHeaderMatch=/^(---|\+\+\+)\s+/.exec(diffstr[i]);if(fileHeaderMatch){const prefix=fileHeaderMatch[1],data=diffstr[i].substring(3).
trim().split("	",2),header=(data[1]||"").trim();let fileName=data[0];fileName.startsWith('"')?fileName=unquoteIfQuoted(fileName):fileName=fileName.replace(/\\\\/g,"\\"),prefix==="---"?(index.oldFileName=
fileName,index.oldHeader=header):(index.newFileName=fileName,index.newHeader=header),i++}}function parseHunk(){var _a;const chunkHeaderIndex=i,chunkHeaderLine=diffstr[i++],chunkHeader=chunkHeaderLine.
split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/),hunk={oldStart:+chunkHeader[1],oldLines:typeof chunkHeader[2]>"u"?1:+chunkHeader[2],newStart:+chunkHeader[3],newLines:typeof chunkHeader[4]>"u"?1:+chunkHeader[4],
lines:[]};hunk.oldLines===0&&(hunk.oldStart+=1),hunk.newLines===0&&(hunk.newStart+=1);let addCount=0,removeCount=0;for(;i<diffstr.length&&(removeCount<hunk.oldLines||addCount<hunk.newLines||!((_a=diffstr[i])===
null||_a===void 0)&&_a.startsWith("\\"));i++){const operation=diffstr[i]===""||isWindowsPatch&&diffstr[i]==="\r"?" ":diffstr[i][0];if(operation==="+"||operation==="-"||operation===" "||operation==="\\")
hunk.lines.push(diffstr[i]),operation==="+"?addCount++:operation==="-"?removeCount++:operation===" "&&(addCount++,removeCount++);else throw new Error(`Hunk at line ${chunkHeaderIndex+1} contained inva\
lid line ${diffstr[i]}`)}if(!addCount&&hunk.newLines===1&&(hunk.newLines=0),!removeCount&&hunk.oldLines===1&&(hunk.oldLines=0),addCount!==hunk.newLines)throw new Error(`New line count did not match fo\
r hunk at line ${chunkHeaderIndex+1}; expected ${hunk.newLines} but got ${addCount}`);if(removeCount!==hunk.oldLines)throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex+1}\
; expected ${hunk.oldLines} but got ${removeCount}`);if(i<diffstr.length&&diffstr[i]&&/^[+ -]/.test(diffstr[i])&&!isFileHeader(diffstr[i])&&!isEmailSignatureSeparator(diffstr[i]))throw new Error("Hunk\
 at line "+(chunkHeaderIndex+1)+" has more lines than expected (expected "+hunk.oldLines+" old lines and "+hunk.newLines+" new lines)");return hunk}for(;i<diffstr.length;)parseIndex();return list}function*distance_iterator_default(start,minLine,maxLine){
if(!(minLine>maxLine)){start<minLine&&(start=minLine),start>maxLine&&(start=maxLine),yield start;for(let distance=1;start-distance>=minLine||start+distance<=maxLine;distance++)start+distance<=maxLine&&
(yield start+distance),start-distance>=minLine&&(yield start-distance)}}function applyPatch(source,patch,options={}){let patches;if(typeof patch=="string"?patches=parsePatch(patch):Array.isArray(patch)?
patches=patch:patches=[patch],patches.length>1)throw new Error("applyPatch only works with a single input.");return patches.length==0&&(patches=[{oldFileName:void 0,newFileName:void 0,oldHeader:void 0,
newHeader:void 0,hunks:[]}]),applyStructuredPatch(source,patches[0],options)}function applyStructuredPatch(source,patch,options={}){(options.autoConvertLineEndings||options.autoConvertLineEndings==null)&&
(hasOnlyWinLineEndings(source)&&isUnix(patch)?patch=unixToWin(patch):hasOnlyUnixLineEndings(source)&&isWin(patch)&&(patch=winToUnix(patch)));const lines=source.split(`
`),hunks=patch.hunks,compareLine=options.compareLine||((lineNumber,line,operation,patchContent)=>line===patchContent),fuzzFactor=options.fuzzFactor||0;let minLine=0;if(fuzzFactor<0||!Number.isInteger(
fuzzFactor))throw new Error("fuzzFactor must be a non-negative integer");if(!hunks.length)return source;let prevLine="",newNoNlAtEof=!1,oldNoNlAtEof=!1;for(let i=0;i<hunks[hunks.length-1].lines.length;i++){
const line=hunks[hunks.length-1].lines[i];line[0]=="\\"&&(prevLine[0]=="+"?newNoNlAtEof=!0:(prevLine[0]=="-"||(newNoNlAtEof=!0),oldNoNlAtEof=!0)),prevLine=line}const sourceHadNlAtEof=lines[lines.length-
1]=="";if(!fuzzFactor&&(oldNoNlAtEof&&sourceHadNlAtEof||!oldNoNlAtEof&&newNoNlAtEof&&!sourceHadNlAtEof))return!1;sourceHadNlAtEof&&lines.pop();const addNewlineAtEofAfterFinishingHunks=oldNoNlAtEof&&!newNoNlAtEof||
sourceHadNlAtEof&&oldNoNlAtEof==newNoNlAtEof;let failedHunkMatches;function applyHunk(hunkLines,toPos,maxErrors,hunkLinesI=0,lastContextLineMatched=!0,patchedLines=[],patchedLinesLength=0){const stateKey=`${toPos}\
,${hunkLinesI},${lastContextLineMatched}`,failureMaxErrors=failedHunkMatches.get(stateKey);if(failureMaxErrors!==void 0&&failureMaxErrors>=maxErrors)return null;const result=_applyHunk(hunkLines,toPos,
maxErrors,hunkLinesI,lastContextLineMatched,patchedLines,patchedLinesLength);return result||failedHunkMatches.set(stateKey,maxErrors),result}function _applyHunk(hunkLines,toPos,maxErrors,hunkLinesI,lastContextLineMatched,patchedLines,patchedLinesLength){
var _a;let nConsecutiveOldContextLines=0,nextContextLineMustMatch=!1;for(;hunkLinesI<hunkLines.length;hunkLinesI++){const hunkLine=hunkLines[hunkLinesI],isUnprefixedBlankLine=hunkLine===""||hunkLine===
"\r",operation=isUnprefixedBlankLine?" ":hunkLine[0],content=isUnprefixedBlankLine?hunkLine:hunkLine.substr(1),sourceLine=lines[toPos];if(operation==="-")if(sourceLine!==void 0&&compareLine(toPos+1,sourceLine,
operation,content))toPos++,nConsecutiveOldContextLines=0;else return!maxErrors||sourceLine===void 0?null:(patchedLines[patchedLinesLength]=sourceLine,applyHunk(hunkLines,toPos+1,maxErrors-1,hunkLinesI,
!1,patchedLines,patchedLinesLength+1));if(operation==="+"){if(!lastContextLineMatched)return null;patchedLines[patchedLinesLength]=content,patchedLinesLength++,nConsecutiveOldContextLines=0,nextContextLineMustMatch=
!0}if(operation===" ")if(nConsecutiveOldContextLines++,patchedLines[patchedLinesLength]=sourceLine,sourceLine!==void 0&&compareLine(toPos+1,sourceLine,operation,content)){if(!fuzzFactor&&((_a=hunkLines[hunkLinesI+
1])===null||_a===void 0?void 0:_a[0])==="\\"&&toPos!==lines.length-1)return null;patchedLinesLength++,lastContextLineMatched=!0,nextContextLineMustMatch=!1,toPos++}else return nextContextLineMustMatch||
!maxErrors?null:sourceLine!==void 0&&(applyHunk(hunkLines,toPos+1,maxErrors-1,hunkLinesI+1,!1,patchedLines,patchedLinesLength+1)||applyHunk(hunkLines,toPos+1,maxErrors-1,hunkLinesI,!1,patchedLines,patchedLinesLength+
1))||applyHunk(hunkLines,toPos,maxErrors-1,hunkLinesI+1,!1,patchedLines,patchedLinesLength)}return patchedLinesLength-=nConsecutiveOldContextLines,toPos-=nConsecutiveOldContextLines,patchedLines.length=
patchedLinesLength,{patchedLines,oldLineLastI:toPos-1}}const resultLines=[];let prevHunkOffset=0;for(let i=0;i<hunks.length;i++){const hunk=hunks[i];failedHunkMatches=new Map;let hunkResult;const maxLine=lines.
length-hunk.oldLines+fuzzFactor;let toPos;for(let maxErrors=0;maxErrors<=fuzzFactor;maxErrors++){let fitStart=hunk.oldStart+prevHunkOffset-1;fitStart=Math.min(fitStart,lines.length-hunk.oldLines);for(toPos of distance_iterator_default(
fitStart,minLine,maxLine))if(hunkResult=applyHunk(hunk.lines,toPos,maxErrors),hunkResult)break;if(hunkResult)break}if(!hunkResult)return!1;for(let i2=minLine;i2<toPos;i2++)resultLines.push(lines[i2]);
for(let i2=0;i2<hunkResult.patchedLines.length;i2++){const line=hunkResult.patchedLines[i2];resultLines.push(line)}minLine=hunkResult.oldLineLastI+1,prevHunkOffset=toPos+1-hunk.oldStart}for(let i=minLine;i<
lines.length;i++)resultLines.push(lines[i]);return addNewlineAtEofAfterFinishingHunks&&resultLines.push(""),resultLines.join(`
`)}function needsQuoting(s){if(s.startsWith(" ")||s.endsWith(" "))return!0;for(let i=0;i<s.length;i++)if(s[i]<" "||s[i]>"~"||s[i]==='"'||s[i]==="\\")return!0;return!1}function quoteFileNameIfNeeded(s){
if(!needsQuoting(s))return s;let result='"';const bytes=new TextEncoder().encode(s);let i=0;for(;i<bytes.length;){const b=bytes[i];b===7?result+="\\a":b===8?result+="\\b":b===9?result+="\\t":b===10?result+=
"\\n":b===11?result+="\\v":b===12?result+="\\f":b===13?result+="\\r":b===34?result+='\\"':b===92?result+="\\\\":b>=32&&b<=126?result+=String.fromCharCode(b):result+="\\"+b.toString(8).padStart(3,"0"),
i++}return result+='"',result}var INCLUDE_HEADERS={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0};function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){
let optionsObj;options?typeof options=="function"?optionsObj={callback:options}:optionsObj=options:optionsObj={};const{context=4}=optionsObj;if(optionsObj.newlineIsToken)throw new Error("newlineIsToke\
n may not be used with patch-generation functions, only with diffing functions");if(optionsObj.callback){const{callback}=optionsObj;diffLines(oldStr,newStr,{...optionsObj,callback:diff=>{const patch=diffLinesResultToPatch(
diff);callback(patch)}})}else return diffLinesResultToPatch(diffLines(oldStr,newStr,optionsObj));function diffLinesResultToPatch(diff){if(!diff)return;diff.push({value:"",lines:[]});function contextLines(lines){
return lines.map(function(entry){return" "+entry})}const hunks=[];let oldRangeStart=0,newRangeStart=0,curRange=[],oldLine=1,newLine=1;for(let i=0;i<diff.length;i++){const current=diff[i],lines=current.
lines||splitLines(current.value);if(current.lines=lines,current.added||current.removed){if(!oldRangeStart){const prev=diff[i-1];oldRangeStart=oldLine,newRangeStart=newLine,prev&&(curRange=context>0?contextLines(
prev.lines.slice(-context)):[],oldRangeStart-=curRange.length,newRangeStart-=curRange.length)}for(const line of lines)curRange.push((current.added?"+":"-")+line);current.added?newLine+=lines.length:oldLine+=
lines.length}else{if(oldRangeStart)if(lines.length<=context*2&&i<diff.length-2)for(const line of contextLines(lines))curRange.push(line);else{const contextSize=Math.min(lines.length,context);for(const line of contextLines(
lines.slice(0,contextSize)))curRange.push(line);const hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+contextSize,newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,lines:curRange};
hunks.push(hunk),oldRangeStart=0,newRangeStart=0,curRange=[]}oldLine+=lines.length,newLine+=lines.length}}for(const hunk of hunks)for(let i=0;i<hunk.lines.length;i++)hunk.lines[i].endsWith(`
`)?hunk.lines[i]=hunk.lines[i].slice(0,-1):(hunk.lines.splice(i+1,0,"\\ No newline at end of file"),i++);return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}function formatPatch(patch,headerOptions){
var _a,_b,_c,_d,_e,_f;if(headerOptions||(headerOptions=INCLUDE_HEADERS),Array.isArray(patch)){if(patch.length>1&&!headerOptions.includeFileHeaders&&!patch.every(p=>p.isGit))throw new Error("Cannot omi\
t file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");return patch.map(p=>formatPatch(p,headerOptions)).
join(`
`)}const ret=[];if(patch.isGit){if(headerOptions=INCLUDE_HEADERS,!patch.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!patch.newFileName)throw new Error("newFileName \
must be specified for Git patches");let gitOldName=patch.oldFileName,gitNewName=patch.newFileName;if(patch.isCreate&&gitOldName==="/dev/null"?gitOldName=gitNewName.replace(/^b\//,"a/"):patch.isDelete&&
gitNewName==="/dev/null"&&(gitNewName=gitOldName.replace(/^a\//,"b/")),ret.push("diff --git "+quoteFileNameIfNeeded(gitOldName)+" "+quoteFileNameIfNeeded(gitNewName)),patch.isDelete&&ret.push("deleted\
 file mode "+((_a=patch.oldMode)!==null&&_a!==void 0?_a:"100644")),patch.isCreate&&ret.push("new file mode "+((_b=patch.newMode)!==null&&_b!==void 0?_b:"100644")),patch.oldMode&&patch.newMode&&!patch.
isDelete&&!patch.isCreate&&(ret.push("old mode "+patch.oldMode),ret.push("new mode "+patch.newMode)),patch.isRename&&(ret.push("rename from "+quoteFileNameIfNeeded(((_c=patch.oldFileName)!==null&&_c!==
void 0?_c:"").replace(/^a\//,""))),ret.push("rename to "+quoteFileNameIfNeeded(((_d=patch.newFileName)!==null&&_d!==void 0?_d:"").replace(/^b\//,"")))),patch.isCopy&&(ret.push("copy from "+quoteFileNameIfNeeded(
((_e=patch.oldFileName)!==null&&_e!==void 0?_e:"").replace(/^a\//,""))),ret.push("copy to "+quoteFileNameIfNeeded(((_f=patch.newFileName)!==null&&_f!==void 0?_f:"").replace(/^b\//,"")))),patch.isBinary){
const oldName=patch.isCreate?"/dev/null":patch.oldFileName,newName=patch.isDelete?"/dev/null":patch.newFileName;ret.push("Binary files "+quoteFileNameIfNeeded(oldName)+" and "+quoteFileNameIfNeeded(newName)+
" differ")}}else headerOptions.includeIndex&&patch.oldFileName==patch.newFileName&&patch.oldFileName!==void 0&&ret.push("Index: "+quoteFileNameIfNeeded(patch.oldFileName)),headerOptions.includeUnderline&&
ret.push("===================================================================");const hasHunks=patch.hunks.length>0;headerOptions.includeFileHeaders&&patch.oldFileName!==void 0&&patch.newFileName!==void 0&&
(!patch.isGit||hasHunks)&&(ret.push("--- "+quoteFileNameIfNeeded(patch.oldFileName)+(patch.oldHeader?"	"+patch.oldHeader:"")),ret.push("+++ "+quoteFileNameIfNeeded(patch.newFileName)+(patch.newHeader?
"	"+patch.newHeader:"")));for(let i=0;i<patch.hunks.length;i++){const hunk=patch.hunks[i],oldStart=hunk.oldLines===0?hunk.oldStart-1:hunk.oldStart,newStart=hunk.newLines===0?hunk.newStart-1:hunk.newStart;
ret.push("@@ -"+oldStart+","+hunk.oldLines+" +"+newStart+","+hunk.newLines+" @@");for(const line of hunk.lines)ret.push(line)}return ret.join(`
`)+`
`}function splitLines(text){const hasTrailingNl=text.endsWith(`
`),result=text.split(`
`).map(line=>line+`
`);return hasTrailingNl?result.pop():result.push(result.pop().slice(0,-1)),result}var BOM="\uFEFF",withoutBom=text=>text.startsWith(BOM)?text.slice(1):text,endingOf=text=>/\r?\n/.exec(text)?.[0]??`
`;function splitLines2(text){const lines=withoutBom(text).split(/\r?\n/);return lines.at(-1)===""&&lines.pop(),lines}var lastLine=edit=>edit.line+edit.before.length-1,editsOverlap=(a,b)=>a.path===b.path&&
a.line<=lastLine(b)&&b.line<=lastLine(a);function applyEdit(text,edit){const body=withoutBom(text),lines=body.split(/(?<=\n)/),replaced=lines.slice(edit.line-1,lastLine(edit));if(!edit.before.every((line,index)=>replaced[index]?.
replace(/\r?\n$/,"")===line))return;const ending=/\r?\n/.exec(replaced.join(""))?.[0]??endingOf(body);lines.splice(edit.line-1,replaced.length,...edit.after.map(line=>line+ending));const edited=lines.
join("");return(body===text?"":BOM)+(body.endsWith(`
`)?edited:edited.replace(/\r?\n$/,""))}var withEditsMade=(text,edits)=>edits.toSorted((a,b)=>b.line-a.line).reduce((edited,edit)=>edited===void 0?void 0:applyEdit(edited,edit),text),MAX_DIFF_LINES=3e3;
function unifiedDiff(path2,before,after){const[isCreate,isDelete]=[before===void 0,after===void 0],oldName=isCreate?"/dev/null":`a/${path2}`,options={context:3,maxEditLength:MAX_DIFF_LINES},patch=structuredPatch(
oldName,isDelete?"/dev/null":`b/${path2}`,before??"",after??"",void 0,void 0,options);return patch?formatPatch({...patch,isGit:!0,isCreate,isDelete}):`${path2}: too many lines changed to show.
`}var mentions=(text,passage)=>splitLines2(text??"").join(`
`).split(passage).length-1,MAX_LINE_CHARS=1e3;async function withSources(findings2,snapshot){const contents=await snapshot.read(findings2.map(({path:path2})=>path2)),lines=new Map([...contents].map(([
path2,{text=""}])=>[path2,splitLines2(withoutBom(text))]));return findings2.map(finding=>{const source=lines.get(finding.path)?.[finding.line-1]??"";return finding.text!==""&&source.length<=MAX_LINE_CHARS&&
source.includes(finding.text)?{...finding,source}:finding})}var ZERO_WIDTH_SPACE="\u200B",CONTROLS2=/[^\P{Cc}\t]/gu,hasControls=text=>text.search(CONTROLS2)!==-1,oneLine=text=>text.replace(CONTROLS2,"\
 "),compact=text=>text.replace(/\s+/g,""),clip=(text,limit)=>text.length<=limit?text:`${text.slice(0,limit-1).replace(/[\uD800-\uDBFF]$/,"")}\u2026`;function backticksOutrunning(text,least){let length=least;
for(const[run]of text.matchAll(/`+/g))length=Math.max(length,run.length+1);return"`".repeat(length)}function inlineCode(text){const code=oneLine(text).trim()||" ",ticks=backticksOutrunning(code,1),padding=code.
includes("`")?" ":"";return`${ticks}${padding}${code}${padding}${ticks}`}function fenced(info,lines){const fence=backticksOutrunning(lines.join(`
`),3);return[fence+info,...lines,fence].join(`
`)}var escapeText=text=>text.replace(/[\\`*_[\]<>&|~$#]/g,"\\$&").replace(/@|#(?=\d)|\bgh-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi,`$&${ZERO_WIDTH_SPACE}`),prose=text=>oneLine(text).trim().split(/(?<!`)`([^`]+)`(?!`)/).
map((part,index)=>index%2===1?inlineCode(part):escapeText(part)).join("").replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])/,"$1\\$2"),quote=lines=>lines.filter(line=>line.trim()!=="").map(line=>`> ${inlineCode(
line)}`).join(`  
`),urlPath=path2=>path2.split("/").map(name=>encodeURIComponent(Buffer.from(name).toString()).replaceAll("(","%28").replaceAll(")","%29")).join("/"),paragraphs=(...blocks)=>blocks.filter(Boolean).join(
`

`),UNFORMATTED=[`<!-- prettier-ignore-start -->
<!-- deno-fmt-ignore-start -->
<!-- dprint-ignore-start -->
<!-- markdownlint-disable -->`,`<!-- dprint-ignore-end -->
<!-- deno-fmt-ignore-end -->
<!-- prettier-ignore-end -->`],unformatted=text=>paragraphs(UNFORMATTED[0],text.trim(),UNFORMATTED[1]),withoutFormatterMarks=text=>UNFORMATTED.reduce((rest,marks)=>rest.replace(marks,""),text).trim(),
MAX_NAMED_FILES=10,MAX_PATH_CHARS=150;function coverageText({statements,checked=0,leftOut=[]}){if(!statements&&leftOut.length===0)return;const named=leftOut.slice(0,MAX_NAMED_FILES).map(path2=>`\`${clip(
path2,MAX_PATH_CHARS)}\``),rest=leftOut.length>named.length?` and ${thousands(leftOut.length-named.length)} more`:"",files=named.length>0?` Files left out, whole or in part: ${named.join(", ")}${rest}\
.`:"";return`Checked ${thousands(checked)} of ${plural(statements??0,"statement")} against the code.${files}`}function unreadCodeText({claims,usage},remedy){if(!(!usage||claims.statements!==void 0))return`\
The model read no code, so a false statement about a default, a count or a behaviour goes unnoticed. To allow it, ${remedy}.`}function semanticGap({status,reason="no reason was given"}){if(status!=="r\
an")return`The semantic check did not run${status==="failed"?" to its end":""}: ${clip(reason,500).replace(/\.$/,"")}.`}function spendingOf(usage){const input=plural(usage.inputTokens+usage.cacheReadTokens+
usage.cacheWriteTokens,"input token");return`${plural(usage.calls,"call")}, ${input}, ${plural(usage.outputTokens,"output token")}, $${usage.costUsd.toFixed(4)}`}var isByModel=({rule})=>rule==="contra\
diction"||rule==="false-claim",passagesOf=finding=>[finding,...isByModel(finding)?finding.related:[]],squeeze=text=>text.replace(/\s+/g," ").trim();function fingerprint(finding){const passages=passagesOf(
finding).flatMap(({path:path2,text=""})=>[path2,squeeze(text)]);return digest(JSON.stringify([finding.rule,...passages]),8)}var faultOf=({id})=>id.replace(/-\d+$/,"");function verdictOf(findings2){return findings2.
some(finding=>finding.severity==="hard")?"hard":findings2.some(finding=>finding.severity==="soft")?"soft":"none"}var lettersOf=lines=>lines.join("").replace(/[^\p{L}\p{N}]/gu,"");function onlyDeletes({
before,after}){const[old,kept]=[lettersOf(before),lettersOf(after)];let start=0;for(;start<kept.length&&old[start]===kept[start];)start++;return kept.length<old.length&&old.endsWith(kept.slice(start))}
var touches=(fix,{path:path2,line,text=""})=>fix.path===path2&&fix.line<line+text.split(`
`).length&&line<=lastLine(fix);function deletionNote(finding,name){const{rule,fix}=finding;if(rule!=="contradiction"||!fix||!onlyDeletes(fix))return;const removed=name({path:fix.path,line:fix.line,text:fix.
before.join(`
`)}),what=lettersOf(fix.after)===""?removed:`the conflicting words from ${removed}`,[kept,another]=passagesOf(finding).filter(passage=>!touches(fix,passage)),opening=`This fix only deletes: it removes\
 ${what}`,remedy="If the deleted text is what you mean, keep it and change";return!kept||another?`${opening} to end the conflict. ${remedy} the passage that it conflicts with instead.`:`${opening}, so\
 that ${name(kept)} alone holds. ${remedy} that other passage instead.`}var READ_CODE_REMEDY="pass `--read-code` or set `readCode: true`",PAINTS={hard:colors.red,soft:colors.yellow,info:colors.blue},MARGIN="\
 ".repeat(7),indented=(text,prefix,paint=String)=>printable(text).split(`
`).map(line=>`${MARGIN}${paint(prefix+line)}`),side=(label,{path:path2,line,text,gone})=>[...indented(gone?`${path2} (${text?"a removed line":"gone"})`:`${path2}:${line}`,`${label} `,colors.dim),...text?
indented(text,"\u2502 "):[]],changedLines=({before,after})=>[...before.flatMap(text=>indented(text,"- ",colors.red)),...after.flatMap(text=>indented(text,"+ ",colors.green))],row=(line,...cells)=>[String(
line).padStart(MARGIN.length-2),...cells].join("  "),byDocument=(items,pathOf,rows)=>[...groupedBy(items,pathOf)].map(([path2,theirs])=>[colors.bold(printable(path2)),...theirs.flatMap(rows)].join(`
`));function findingRows(finding,isLastOnLine){const{rule,severity,path:path2,line,text,message,related,fix,brokenBy}=finding,source=finding.source??(isByModel(finding)||text.includes(`
`)?text:""),note=deletionNote(finding,place=>`${place.path}:${place.line}`),isFixedInPlace=fix?.path===path2&&fix.line===line,isInFix=isFixedInPlace&&fix.before.join(`
`)===source,isNews=place=>!place.gone||isByModel({rule})||!(brokenBy||message.includes(`\`${place.path}\``));return[row(line,PAINTS[severity](severity),colors.dim(rule),printable(message).replaceAll(`\

`,`
${MARGIN}`)),...source&&isLastOnLine&&!isInFix?indented(source,"\u2502 "):[],...brokenBy?indented(brokenBy.slice(0,12),"broken by ",colors.dim):[],...related.filter(isNews).flatMap(place=>side(isByModel(
{rule})?"against":"see",place)),...fix&&isLastOnLine?[...indented(isFixedInPlace?"fix":`fix ${fix.path}:${fix.line}`,"",colors.dim),...changedLines(fix)]:[],...note?indented(note,""):[]]}function findingsText(findings2){
const shared=({path:path2,line,text,source=text,fix})=>JSON.stringify([path2,line,source,fix]),lasts=new Set(new Map(findings2.map(finding=>[shared(finding),finding])).values());return byDocument(findings2,
({path:path2})=>path2,finding=>findingRows(finding,lasts.has(finding)))}var inDocuments=places=>`in ${plural(new Set(places.map(({path:path2})=>path2)).size,"document")}`;function headline({verdict,findings:findings2,
documents,semantic,baseline}){const checked=plural(documents,"instruction document");if(verdict!=="none"){const drift2=findings2.filter(({severity})=>severity!=="info"),soft=drift2.filter(({severity})=>severity===
"soft").length,mix=verdict==="hard"&&soft>0?` (${drift2.length-soft} hard, ${soft} soft)`:"";return`${PAINTS[verdict](colors.bold(`${verdict==="hard"?"Hard":"Soft"} drift`))}: ${plural(drift2.length,"\
finding")}${mix} ${inDocuments(drift2)}. Checked ${checked}.`}if(documents===0&&findings2.length===0)return"No instruction documents here.";if(documents===0)return colors.yellow("No instruction docume\
nt could be checked.");if(unreadGap(findings2))return`Nothing found in ${checked}.`;const drift=baseline?.accepted.length?"new drift":"drift";return`${colors.green(semantic.status==="ran"?`No ${drift}`:
`The rules found no ${drift}`)} in ${checked}.`}var isNote=({severity,rule})=>severity==="info"&&rule!=="unread-document",NOTES_SHOWN=3,surplusNotes=findings2=>[...groupedBy(findings2.filter(isNote),({
rule})=>rule).values()].flatMap(notes=>notes.slice(NOTES_SHOWN));function notesLine(findings2,leftOut){const{length}=findings2.filter(isNote);if(length===0)return;const rest=leftOut>0?` --explain show\
s the ${leftOut} left out here.`:"";return`${plural(length,"note")} marked info: advice or a doubt, which never fails a check.${rest}`}function writtenText(written){return byDocument(written,({fix})=>fix.
path,({fix,findings:findings2})=>[...findings2.map(({rule,message})=>row(fix.line,colors.green("fixed"),colors.dim(rule),printable(oneLine(message)))),...changedLines(fix),...findings2.flatMap(finding=>{
const note=deletionNote(finding,place=>`${place.path}:${place.line}`);return note?indented(note,""):[]})])}function writtenLine(written){if(written.length===0)return"No fix was written.";const count=plural(
written.flatMap(({findings:findings2})=>findings2).length,"finding");return`${colors.green("Fixed")} ${count} ${inDocuments(written.map(({fix})=>fix))}. Nothing was committed.`}function passedOverText(passedOver){
const rows=passedOver.map(({path:path2,line,text,excuse,reason})=>printable(`${path2}:${line}  ${text}  ${excuse}: ${reason}`));return[colors.bold(`Passed over ${plural(rows.length,"reference")}.`),...rows,
""].join(`
`)}function diagnosisText(diagnosis,{done,baseline,caveat},explain=!1){const{findings:findings2,semantic,claims,documents,usage}=diagnosis,footer=[...done,headline(diagnosis),...baseline],leftOut=new Set(
explain?[]:surplusNotes(findings2)),notes=notesLine(findings2,leftOut.size);notes&&footer.push(colors.dim(notes));for(const line of[unreadGap(findings2),caveat])line&&footer.push(colors.yellow(line));
const gap=semanticGap(semantic);gap&&footer.push((semantic.status==="failed"?colors.yellow:colors.dim)(printable(gap)));const coverage=coverageText(claims)??(documents>0&&unreadCodeText(diagnosis,READ_CODE_REMEDY));
return coverage&&footer.push((claims.leftOut?.length?colors.yellow:colors.dim)(printable(coverage))),usage?.calls&&footer.push(colors.dim(printable(`${usage.model}: ${spendingOf(usage)}`))),[...findingsText(
findings2.filter(finding=>!leftOut.has(finding))),footer.join(`
`)].join(`

`)}async function print(outcome,{format,explain,writeBaseline=!1},missing,io,passedOver){const{project,diagnosis,written,refused,update}=outcome,counts=diagnosis.baseline&&{accepted:diagnosis.baseline.
accepted.length,spent:partedEntries(diagnosis.baseline,missing).spent.length},caveat=missing&&historyGap(missing),shown={...diagnosis,findings:await withSources(diagnosis.findings,project.snapshot)};passedOver?.
sort((a,b)=>a.path.localeCompare(b.path,"en")||a.line-b.line);for(const reason of refused?.values()??[])io.warn(printable(`driftmend: ${reason}`));if(format==="json"){const fixed=written&&writtenJson(
written),baseline2=(counts||update)&&{accepted:0,spent:0,...counts,added:update?.added,removed:update?.removed};return io.print(jsonText({...diagnosisJson(shown),fixed,baseline:baseline2,missingHistory:missing,
passedOver}))}const tell=format==="text"?io.print:io.warn;passedOver&&tell(passedOverText(passedOver));for(const document of writtenText(written??[]))tell(`${document}
`);const done=[...written?[writtenLine(written)]:[],...update?updateLines(update,writeBaseline):[]],baseline=counts&&!(update&&update.added===update.size)?baselineLines(counts):[];if(format==="text")return io.
print(diagnosisText(shown,{done,baseline,caveat},explain));for(const line of[...done,...baseline])io.warn(line);caveat&&io.warn(`driftmend: ${caveat}`),format==="sarif"?io.print(jsonText(await(await Promise.resolve().then(()=>__toESM(require("./cli-formats-sarif.js")))).
diagnosisSarif(diagnosis,project.snapshot))):io.print(printable(await(await Promise.resolve().then(()=>__toESM(require("./drift-review-preview.js")))).renderPreview(diagnosis)))}var quoted=word=>/^[\w@%+=:,./-]+$/.
test(word)?word:`'${word.replaceAll("'","'\\''")}'`;function command({path:path2,base,model,readCode},...flags){return`\`${["driftmend check",...[path2!=="."&&[path2],base&&["--base",base],model&&["--\
model",model]].flatMap(some=>some?some.map(quoted):[]),...readCode?["--read-code"]:[],...flags].join(" ")}\``}function partOnly(within,run){const root=within.replace(/[^/]+/g,"..");return`Only ${within}\
/ was checked. ${command({...run,path:root})} checks the whole project.`}function nextStep({findings:findings2,baseline},run){const drift=findings2.filter(({severity})=>severity!=="info"),fixable=run.
fix?0:drift.filter(({fix})=>fix).length,them=drift.length===1?"it":"them";if(fixable>0){const share=fixable===drift.length?them:`${thousands(fixable)} of the ${plural(drift.length,"finding")}`;return`\
Next: ${command(run,"--fix")} mends ${share}.`}if(drift.length>0){const byHand=`Next: mend ${them} by hand`;return run.base&&run.writeBaseline?`${byHand}. With --base, no baseline hides what the chang\
e introduces.`:run.base||run.writeBaseline?`${byHand}, and run ${command(run)} again.`:`${byHand}, or accept ${them} for now with ${command(run,"--write-baseline")}.`}if(run.hasWritten)return"Next: lo\
ok over what was written, and commit it.";const mendable=run.fix?0:baseline?.accepted.filter(({fix})=>fix).length??0;return mendable>0?`Next: ${command(run,"--fix")} mends ${plural(mendable,"known fin\
ding")}.`:run.spent>0?`Next: ${command(run,"--fix")} takes what is mended out of the baseline.`:void 0}var QUIET_MS=6e4;async function withPlainLines(io,work){const timer=setInterval(()=>io.warn("  St\
ill at work"),QUIET_MS).unref();try{return await work(doing=>{io.warn(printable(doing)),timer.refresh()})}finally{clearInterval(timer)}}async function withProgress(io,work,{keep=!1}={}){if(!process.stderr.
isTTY)return keep?withPlainLines(io,work):work(()=>{});const spinner=(await Promise.resolve().then(()=>__toESM(require("./lib-yocto-spinner-index.js")))).default();process.once("exit",()=>spinner.stop());
let isAtWork=!0;try{return await work(doing=>{isAtWork&&(keep?io.warn(printable(doing)):spinner.isSpinning&&(spinner.text=printable(doing)),spinner.start(keep?"":printable(doing)))})}finally{isAtWork=
!1,spinner.stop()}}async function check(path2,options,io){const{base,model,readCode,format,writeBaseline=!1}=options,queue=options.queue?await Promise.resolve().then(()=>__toESM(require("./cli-queue-fill.js"))):
void 0;async function open(){const opened2=await openProject(path2,base);return await queue?.projectWithQueue(opened2)??opened2}const opened=await open(),passedOver=options.explain?[]:void 0,outcome=await withProgress(
io,async progress=>{const diagnoser=await localDiagnoser(opened,{model,readCode,record:options.queue,progress,passedOver}),checked=options.fix?await(await Promise.resolve().then(()=>__toESM(require("./cli-check-fix.js")))).
fixAll(opened,open,diagnoser):{project:opened,diagnosis:await diagnoser.diagnose(opened)};if(!writeBaseline&&!(options.fix&&opened.snapshot.entries.has(BASELINE_PATH)))return checked;const{updateBaseline}=await Promise.resolve().then(()=>__toESM(require("./drift-local-write-baseline.js")));
try{return{...checked,...await updateBaseline(checked.project,checked.diagnosis,diagnoser,writeBaseline)}}catch(failure){return{...checked,failure}}}),{project,diagnosis,written=[],update}=outcome;if(outcome.
failure&&written.length===0)throw outcome.failure;const missing=await missingHistory(project.root);if(await print(outcome,options,missing,io,passedOver),outcome.failure)throw outcome.failure;const queued=await queue?.
fillQueue(project,diagnosis,base,io),hasWritten=written.length>0||!!(update?.added||update?.removed||update?.moved),spent=partedEntries(diagnosis.baseline,missing).spent.length,run={...options,path:path2,
hasWritten,spent},next=nextStep(diagnosis,run);return path2==="."&&project.within&&format==="text"&&io.print(printable(partOnly(project.within,run))),queued?(format==="text"?io.print:io.warn)(queued):
next&&format==="text"&&io.print(`
${printable(next)}`),diagnosis.verdict!=="none"?1:diagnosis.semantic.status==="failed"||hasUnreadable(diagnosis.findings)?2:0}0&&(module.exports={BASELINE_PATH,CONFIG_PATH,DEFAULT_CONFIG,FOR_PEOPLE,GitError,LFS_POINTER,MASK,MAX_ALL_DOCUMENTS,MAX_ARTIFACT_BYTES,MAX_ARTIFACT_FILES,MAX_CONFIG_BYTES,MAX_DOCUMENTS,MAX_FILE_BYTES,
MAX_FIXES_TIMES_BYTES,MAX_FRONTMATTER_CHARS,MAX_GLOB_LENGTH,MAX_IMPORT_DEPTH,MAX_LINKED_FILES,MAX_LOG_BYTES,MAX_MENTIONS,MAX_PATCH_BYTES,MAX_WORKFLOW_BYTES,MAX_YAML_DEPTH,ModelFailure,NOT_ON_DISK,NO_CACHE,
NO_HISTORY,OverBudget,PERSONAL_DOCUMENTS,READ_CODE_REMEDY,UserError,ancestry,applyEdit,applyPatch,cached,cachedSnapshot,changeBetween,changeSince,check,clip,colors,commitSnapshot,commitTree,compact,configAt,
configFolder,configOf,connectModel,coverageText,deletionNote,diagnoseLocally,diffArrays,diffLines,digest,diskSnapshot,editsOverlap,endingOf,entriesWith,faultOf,fenced,fields,fingerprint,folderOf,folderSnapshot,
formatPatch,git,gitBytes,gitLine,gitOrUndefined,gitPath,groupedBy,hasControls,hasGit,historyGap,historyWith,holds,homeFolder,inlineCode,isByModel,isIgnored,isOverlooked,isProse,isWithin,joinPath,jsonText,
kindOfMode,lastLine,loadConfig,loadTree,loadUserConfig,mentions,mergeBase,misnamedAt,misnamedText,missingHistory,modeAfter,nameOf,needsPerson,oneLine,openProject,outsideReferences,paragraphs,parsePatch,
partedEntries,passagesOf,pathIn,pathWithin,personalModel,plural,printable,projectSettings,prose,quote,quoted,rawRows,readText,redact,redactJson,relativePath,relocated,resolveUserPath,roleOf,rootAround,
semanticGap,signInFault,spendingOf,splitLines,stageBlob,standingOf,stopIfMisnamed,stopIfRefused,stopOverlooking,storeBlob,structuredPatch,thousands,topLevel,topOf,treeDigest,treeWith,unformatted,unifiedDiff,
unreadCodeText,unreadGap,urlPath,userConfigPath,verdictOf,withEditsMade,withIndex,withProgress,withReadCode,withoutBom,withoutFormatterMarks,workingTree});
