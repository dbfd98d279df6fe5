'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{bounded:()=>bounded,fitted:()=>fitted,gutter:()=>gutter,isSecretFile:()=>isSecretFile,openSource:()=>openSource,showAround:()=>showAround,showLines:()=>showLines,
sizesOf:()=>sizesOf,tagged:()=>tagged});module.exports=__toCommonJS(stdin_exports);var import_cli_check_print_shared=require("./cli-check-print.shared.js"),import_node_crypto=require("node:crypto");function tagged(kind,text,path){
const name=`${kind}-${(0,import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0,12)}`;return`<${name}${path===void 0?"":` path=${JSON.stringify(path)}`}>
${text}
</${name}>`}var MAX_LINE_CHARS=1e3,SECRET_FILES=[/(?:^|\/)\.env(?:rc)?(?:[._-](?!example$|sample$|template$)[^/]{0,40})?(?:\/|$)/i,/\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfvars|tfstate)$/i,
/(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)[^/.]{0,40}|\.(?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials|dev\.vars))$/i,/(?:^|\/)\.?(?:credentials|secrets?|service[-_]account)(?:\.(?:json|ya?ml|toml|ini))?$/i,
/(?:^|\/)\.(?:ssh|aws|gnupg)\//i],isSecretFile=path=>SECRET_FILES.some(pattern=>pattern.test(path)),bounded=async(text,room)=>(0,import_cli_check_print_shared.clip)(await(0,import_cli_check_print_shared.redact)(
text),room);function fitted(rows,room){let used=0;const end=rows.findIndex(row=>(used+=row.length+1,used>room));return(end<0?rows:[...rows.slice(0,end),`(${rows.length-end} more not shown)`]).join(`
`)}var gutter=(number,text)=>`${number}| ${(0,import_cli_check_print_shared.clip)(text,MAX_LINE_CHARS)}`;async function openSource({snapshot,tree},name){const refuse=why=>({fault:`${JSON.stringify(name)}\
 ${why}`}),asked=(0,import_cli_check_print_shared.joinPath)("",name),path=asked===void 0?void 0:tree.real(asked);if(asked===void 0||path===void 0)return refuse("is outside the repository");if(isSecretFile(
asked)||isSecretFile(path))return refuse("may hold secrets, and is never shown");if(path===import_cli_check_print_shared.BASELINE_PATH)return refuse("lists known findings, and is never shown");const content=(await snapshot.
read([path])).get(path);return content?content.text===void 0||content.text.includes("\0")?refuse("is too large, or is not text"):{path,lines:(0,import_cli_check_print_shared.splitLines)(await(0,import_cli_check_print_shared.redact)(
content.text))}:refuse("is not a file in the repository")}function showLines({path,lines},from,to,room){const rows=lines.slice(from-1,to).map((text,index)=>gutter(from+index,text));return tagged("file",
`${fitted(rows,room)}
(the file has ${lines.length} lines)`,path)}var sizesOf=({lines})=>lines.map((text,at)=>gutter(at+1,text).length+1);function showAround(source,places,room){const sizes=sizesOf(source),centres=(places.
length>0?places:[1]).map(line=>Math.max(1,Math.min(line,sizes.length))),shown=new Set;let left=room;for(let reach=0;left>=0&&shown.size<sizes.length;reach++)for(const line of centres.flatMap(centre=>[
centre-reach,centre+reach])){const size=shown.has(line)?void 0:sizes[line-1];left-=size??0,size!==void 0&&left>=0&&shown.add(line)}const rows=[...shown].sort((a,b)=>a-b).flatMap((line,at)=>[...at>0&&!shown.
has(line-1)?["\u2026"]:[],gutter(line,source.lines[line-1]??"")]);return tagged("file",`${rows.join(`
`)}
(the file has ${sizes.length} lines)`,source.path)}0&&(module.exports={bounded,fitted,gutter,isSecretFile,openSource,showAround,showLines,sizesOf,tagged});
