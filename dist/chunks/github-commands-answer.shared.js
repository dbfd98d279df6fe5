'use strict';
var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var stdin_exports={};__export(stdin_exports,{carryOut:()=>carryOut,changedFiles:()=>changedFiles,commandsFor:()=>commandsFor,commentableLines:()=>commentableLines,commentsIn:()=>commentsIn,editedOnlyBy:()=>editedOnlyBy,
encode:()=>encode,hasPosted:()=>hasPosted,hasReview:()=>hasReview,isAnothers:()=>isAnothers,mayWrite:()=>mayWrite,ours:()=>ours,parseCommands:()=>parseCommands,readPosted:()=>readPosted,readPull:()=>readPull,
readPullState:()=>readPullState,readReviewRemarks:()=>readReviewRemarks,remarkOf:()=>remarkOf,sendAnswer:()=>sendAnswer});module.exports=__toCommonJS(stdin_exports);var import_github_blobs_shared=require("./github-blobs.shared.js"),
import_github_api_shared=require("./github-api.shared.js"),import_instructions_reading_shared=require("./instructions-reading.shared.js"),import_instructions_markdown_shared=require("./instructions-markdown.shared.js"),
import_text_markdown_shared=require("./text-markdown.shared.js"),import_runtime=require("./runtime.js"),require_parse_diff=(0,import_runtime.__commonJS)({"node_modules/parse-diff/index.js"(exports2,module2){
module2.exports=n=>{if(!n)return[];if(typeof n!="string"||n.match(/^\s+$/))return[];const s=n.split(`
`);if(s.length===0)return[];const a=[];let o=null,d=null,u=0,m=0,l=null;const g=e=>{d?.changes.push({type:"normal",normal:!0,ln1:u++,ln2:m++,content:e}),l.oldLines--,l.newLines--},p=e=>{const[t,r]=parseFiles(
e)??[];o={chunks:[],deletions:0,additions:0,from:t,to:r},a.push(o)},i=()=>{(!o||o.chunks.length)&&p()},$=(e,t)=>{i(),o.new=!0,o.newMode=t[1],o.from="/dev/null"},N=(e,t)=>{i(),o.deleted=!0,o.oldMode=t[1],
o.to="/dev/null"},x=(e,t)=>{i(),o.oldMode=t[1]},F=(e,t)=>{i(),o.newMode=t[1]},S=(e,t)=>{i(),o.index=e.split(" ").slice(1),t[1]&&(o.oldMode=o.newMode=t[1].trim())},k=e=>{i(),o.from=parseOldOrNewFile(e)},
y=e=>{i(),o.to=parseOldOrNewFile(e)},f=e=>+(e||1),M=(e,t)=>{o||p(e);const[r,c,w,L]=t.slice(1);u=+r,m=+w,d={content:e,changes:[],oldStart:+r,oldLines:f(c),newStart:+w,newLines:f(L)},l={oldLines:f(c),newLines:f(
L)},o.chunks.push(d)},R=e=>{d&&(d.changes.push({type:"del",del:!0,ln:u++,content:e}),o.deletions++,l.oldLines--)},b=e=>{d&&(d.changes.push({type:"add",add:!0,ln:m++,content:e}),o.additions++,l.newLines--)},
h=e=>{if(!d)return;const[t]=d.changes.slice(-1);d.changes.push({type:t.type,[t.type]:!0,ln1:t.ln1,ln2:t.ln2,ln:t.ln,content:e})},_=[[/^diff\s/,p],[/^new file mode (\d+)$/,$],[/^deleted file mode (\d+)$/,
N],[/^old mode (\d+)$/,x],[/^new mode (\d+)$/,F],[/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/,S],[/^---\s/,k],[/^\+\+\+\s/,y],[/^@@\s+-(\d+),?(\d+)?\s+\+(\d+),?(\d+)?\s@@/,M],[/^\\ No newline at end of file$/,
h]],v=[[/^\\ No newline at end of file$/,h],[/^-/,R],[/^\+/,b],[/^\s*/,g]],C=e=>{for(const[t,r]of v){const c=e.match(t);if(c){r(e,c);break}}l.oldLines===0&&l.newLines===0&&(l=null)},H=e=>{for(const[t,
r]of _){const c=e.match(t);if(c){r(e,c);break}}},O=e=>{l?C(e):H(e)};for(const e of s)O(e);return a};var fileNameDiffRegex=/(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g,gitFileHeaderRegex=/^(a|b|i|w|c|o|1|2)\//,
parseFiles=n=>n?.match(fileNameDiffRegex)?.map(a=>a.replace(gitFileHeaderRegex,"").replace(/("|')$/,"")),qoutedFileNameRegex=/^\\?['"]|\\?['"]$/g,parseOldOrNewFile=n=>{let s=leftTrimChars(n,"-+").trim();
return s=removeTimeStamp(s),s.replace(qoutedFileNameRegex,"").replace(gitFileHeaderRegex,"")},leftTrimChars=(n,s)=>{if(n=makeString(n),!s&&String.prototype.trimLeft)return n.trimLeft();const a=formTrimmingString(
s);return n.replace(new RegExp(`^${a}+`),"")},timeStampRegex=/\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/,removeTimeStamp=n=>{const s=timeStampRegex.exec(n);return s&&(n=n.substring(0,
s.index).trim()),n},formTrimmingString=n=>n==null?"\\s":n instanceof RegExp?n.source:`[${makeString(n).replace(/([.*+?^=!:${}()|[\]/\\])/g,"\\$1")}]`,makeString=n=>`${n??""}`}}),MAX_EDITS=100,MAX_NODES=100,
EDITS=`query($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment {
  editor { __typename login }
  userContentEdits(first: ${MAX_EDITS}) { nodes { editor { __typename login } } }
} } }`,loginOf=({editor})=>editor?.__typename==="Bot"?`${editor.login.replace(/\[bot\]$/,"")}[bot]`:editor?.login??"";async function editedOnlyBy({api},nodeIds,logins){for(let start=0;start<nodeIds.length;start+=
MAX_NODES){const{nodes}=await api.graphql(EDITS,{ids:nodeIds.slice(start,start+MAX_NODES)});for(const node of nodes){const edits=node.userContentEdits?.nodes??[],all=node.editor?[node,...edits]:edits;
if(edits.length>=MAX_EDITS||!all.every(edit=>logins.includes(loginOf(edit))))return!1}}return!0}async function mayWrite({api,name},username){const reply=await(0,import_github_api_shared.unlessMissing)(
api.rest.repos.getCollaboratorPermissionLevel({...name,username}));return reply?.data.permission==="write"||reply?.data.permission==="admin"}var APP_VERBS=["heal","stop","verify","apply-patch","review"];
function spokenLines(body){const tokens=new import_instructions_markdown_shared.MarkdownItCallable({html:!0}).parse(body,{});let quotes=0;return tokens.flatMap((token,index)=>{token.type==="html_block"&&
(quotes+=token.content.split(/<blockquote/i).length-token.content.split(/<\/blockquote/i).length);const opening=tokens[index-1];return opening?.type!=="paragraph_open"||opening.level>0||quotes>0?[]:(token.
children??[]).map(({type,content,markup})=>type==="softbreak"||type==="hardbreak"?`
`:type==="text"?content:markup+content.replaceAll(`
`," ")+(content&&markup)).join("").split(`
`)})}function parseCommands(body){return/\/driftmend/i.test(body)?spokenLines(body).flatMap(line=>{const[name,verb="",...words]=line.trim().split(/\s+/);if(name?.toLowerCase()!=="/driftmend")return[];
if(/^apply `?patch-/i.test(`${verb} ${words[0]}`))return[{verb:"apply-patch",rest:words.join(" ")}];const id=/^`?([0-9a-f]{8}(?:-\d+)?)`?[:,.]?$/i.exec(words[0]??"")?.[1]?.toLowerCase();return[{verb:verb.
toLowerCase().replace(/[:.]$/,""),id,rest:words.slice(id?1:0).join(" ")}]}):[]}async function readPullState({api,name},number){const request=api.rest.pulls.get({...name,pull_number:number}),{data}=await(0,import_github_api_shared.explained)(
"read the pull request","pull-requests: write",request),fork=data.head.repo?.full_name!==data.base.repo.full_name;return{number,title:data.title,open:data.state==="open",merged:data.merged,head:data.head.
sha,replaced:[],branch:data.head.ref,author:data.user.login,fork,base:data.base.sha,outside:fork||data.user.login==="dependabot[bot]"}}function changedFiles(before,after,listed){const gone=new Set([...before.
files.keys()].filter(path=>!after.files.has(path))),renames=new Map(listed.filter(file=>file.status==="renamed").map(file=>[file.filename,file])),files=[];for(const[path,{id,kind}]of after.files){const old=before.
files.get(path),from=renames.get(path)?.previous_filename;old?(old.id!==id||old.kind!==kind)&&files.push({path,status:"modified"}):from!==void 0&&gone.delete(from)?files.push({path,status:"renamed",from}):
files.push({path,status:"added"})}return[...files,...[...gone].map(path=>({path,status:"deleted"}))]}async function readIntent({api,name},{number,title}){const own=(await api.rest.pulls.listCommits({...name,
pull_number:number,per_page:100}).then(({data})=>data,()=>[])).filter(({parents})=>parents.length<2);return{title,messages:own.map(({commit})=>commit.message).reverse()}}async function readPull(repository,state){
const{api,name}=repository,open=(0,import_github_blobs_shared.commitReader)(repository);async function openMergeBase(){const comparing=(0,import_github_blobs_shared.compare)(repository,state.base,state.
head),{mergeBase:mergeBase2}=await(0,import_github_api_shared.explained)("find the merge base","contents: read",comparing);return[mergeBase2,await open(mergeBase2)]}const listing=api.paginate(api.rest.
pulls.listFiles,{...name,pull_number:state.number,per_page:100}),[[mergeBase,before],snapshot,listed]=await Promise.all([openMergeBase(),open(state.head),(0,import_github_api_shared.explained)("list t\
he pull request's files","pull-requests: write",listing)]);let intent;return{...state,mergeBase,snapshot,listed,change:{before,files:changedFiles(before,snapshot,listed),intent:()=>intent??=readIntent(
repository,state)}}}function decode({findings,...rest},pull){const proposals=findings.map(({head,proposedAt,decision,...finding})=>{const{status="pending",at:decidedAt,by:decidedBy,commit,reason,command}=decision??
{},origin={kind:"pull",pull};return{id:finding.id,finding,origin,head,proposedAt,status,decidedAt,decidedBy,commit,reason,command}});return{...rest,proposals}}function encode(proposal){const{finding,head,
proposedAt,status,decidedAt:at=proposedAt,decidedBy:by,commit,reason,command}=proposal;return status==="pending"||status==="approved"?{...finding,head,proposedAt}:{...finding,head,proposedAt,decision:{
status,at,by,commit,reason,command}}}function remarkOf({id,node_id,html_url,body="",created_at,user},more={}){if(!user)return[];const author={login:user.login,id:Number(user.id),type:user.type};return[
{id:Number(id),nodeId:node_id,url:html_url,body,createdAt:created_at,user:author,...more}]}var reading=listing=>(0,import_github_api_shared.explained)("read the pull request's comments","pull-requests\
: write",listing),ours=({authors},remarks)=>remarks.filter(({user})=>authors.includes(user.login));async function readReviewRemarks({repository:{api,name},number}){const page={...name,pull_number:number,
per_page:100};return(await reading(api.paginate(api.rest.pulls.listReviewComments,page))).flatMap(comment=>{const{id,in_reply_to_id,path,line,start_line,side="RIGHT"}=comment,anchor=line?{path,side,start:start_line??
line,end:line}:void 0;return remarkOf(comment,{thread:Number(in_reply_to_id??id),anchor})})}async function readIssueRemarks({repository:{api,name},number}){const page={...name,issue_number:number,per_page:100};
return(await reading(api.paginate(api.rest.issues.listComments,page))).flatMap(comment=>remarkOf(comment))}var commentsIn=(conversation,remarks)=>ours(conversation,remarks).flatMap(({id,nodeId,url,anchor,
body})=>{const record=(0,import_github_blobs_shared.readMarker)("comment",body);return record?[{...decode(record,conversation.number),id,nodeId,url,anchor}]:[]});function summaryIn(conversation,remarks){
const summary=ours(conversation,remarks).find(({body})=>(0,import_github_blobs_shared.hasMarker)("summary",body)),record=summary&&(0,import_github_blobs_shared.readMarker)("summary",summary.body);return summary&&
{...summary,record:record&&decode(record,conversation.number)}}async function hasReview({repository,number,authors},marker){const{api,name}=repository,page={...name,pull_number:number,per_page:100};return(await reading(
api.paginate(api.rest.pulls.listReviews,page))).some(({user,body})=>authors.includes(user?.login??"")&&body.startsWith(marker))}async function readPosted(conversation){const[inThreads,others]=await Promise.
all([readReviewRemarks(conversation),readIssueRemarks(conversation)]);return{comments:commentsIn(conversation,inThreads),summary:summaryIn(conversation,others),remarks:[...inThreads,...others].sort((a,b)=>Date.
parse(a.createdAt)-Date.parse(b.createdAt))}}var hasPosted=({comments,summary})=>comments.length>0||summary!==void 0;function isAnothers({authors},{remarks}){const first=remarks.find(({user,body})=>(user.
type==="Bot"||authors.includes(user.login))&&((0,import_github_blobs_shared.hasMarker)("summary",body)||(0,import_github_blobs_shared.hasMarker)("comment",body)));return first!==void 0&&!authors.includes(
first.user.login)}var MAX_COMMANDS=30;function commandsFor({verbs,unknown},{user,body}){return user.type==="Bot"?[]:parseCommands(body).filter(({verb})=>Object.hasOwn(verbs,verb)||unknown&&!APP_VERBS.
includes(verb))}async function carryOut(repository,table,remark){const{login}=remark.user,commands=commandsFor(table,remark);if(commands.length===0)return;if(!await mayWrite(repository,login))return"O\
nly people with write access can do that. Ask one of them.";if(!await editedOnlyBy(repository,[remark.nodeId],[login]))return"Someone else edited this comment, so nothing was done. Send the command ag\
ain in a new one.";if(commands.length>MAX_COMMANDS)return`Nothing was done. Send at most ${MAX_COMMANDS} commands in one comment.`;const verbs=new Map(Object.entries(table.verbs)),answers=[];for(const command of commands)
answers.push(await verbs.get(command.verb)?.(command,remark)??table.unknown);return(0,import_text_markdown_shared.paragraphs)(...answers)}async function sendAnswer({repository,number,authors},{thread,
url},{marker,text,mayExist}){const board=thread?(0,import_github_blobs_shared.threadBoard)(repository,number,thread):(0,import_github_blobs_shared.conversationBoard)(repository,number),body=(0,import_text_markdown_shared.paragraphs)(
marker,text,!thread&&`<sub>In answer to [this](${url}).</sub>`);await(0,import_github_blobs_shared.postOnce)(board,{marker,authors,body,mayExist})}var import_parse_diff=(0,import_runtime.__toESM)(require_parse_diff(),
1),hunksOf=file=>(0,import_parse_diff.default)(file?.patch)[0]?.chunks??[];function commentableLines(listed){const byName=new Map(listed.map(file=>[file.filename,file])),hunks=(0,import_instructions_reading_shared.memoizedByArguments)(
path=>hunksOf(byName.get(path))),listedPath=({path,gone})=>(gone?listed.find(file=>file.previous_filename===path)?.filename:void 0)??path;return{covers:(path,start,end)=>hunks(path).some(hunk=>hunk.newStart<=
start&&end<hunk.newStart+hunk.newLines),removal(passage){const{line,gone}=passage;if(!gone)return;const path=listedPath(passage);return hunks(path).some(({changes})=>changes.some(one=>one.type==="del"&&
one.ln===line))?{path,side:"LEFT",start:line,end:line}:void 0},nearest(cause){const path=listedPath(cause);let best;for(const change of hunks(path).flatMap(hunk=>hunk.changes))change.type==="normal"||
change.content.startsWith("\\")||best&&Math.abs(best.end-cause.line)<Math.abs(change.ln-cause.line)||(best={path,side:change.type==="add"?"RIGHT":"LEFT",start:change.ln,end:change.ln});return best}}}0&&(module.exports={carryOut,changedFiles,commandsFor,commentableLines,commentsIn,editedOnlyBy,encode,hasPosted,hasReview,isAnothers,mayWrite,ours,parseCommands,readPosted,readPull,readPullState,readReviewRemarks,
remarkOf,sendAnswer});
