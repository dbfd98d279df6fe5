import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{personalModel}from"./chunk-7B7URKIQ.js";import"./chunk-2YEABCNL.js";import{appendLines,endingOf,ledger,removeLines,setKey}from"./chunk-OB7GILJ2.js";import{loadUserConfig,userConfigPath}from"./chunk-6FLSRQFV.js";
import{openProject}from"./chunk-MAWGCGIA.js";import{NO_HISTORY}from"./chunk-246LWAPM.js";import"./chunk-QT6KAXWI.js";import{writeFileSync}from"./chunk-JNLFQKY2.js";import"./chunk-F6IH36QM.js";
import"./chunk-7UJ6OOUS.js";import{diffLines,splitLines,withoutBom}from"./chunk-X6G3U4QO.js";import"./chunk-WNZKBTJE.js";import{colors,printJson,printable}from"./chunk-3ERM4DRA.js";
import"./chunk-NNXOXCHS.js";import"./chunk-SWTVCJOP.js";import{gitOrUndefined,relativePath}from"./chunk-4DB45B5W.js";import"./chunk-3ALWMTFS.js";import"./chunk-3V6ZWUOL.js";
import"./chunk-YQWW4QCA.js";import{DRIFT_GITIGNORE}from"./chunk-42N4T4EY.js";import"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";import"./chunk-OZXU6RZT.js";import fs6 from"node:fs";import{dirname as dirname3,join as join6,sep}from"node:path";import fs from"node:fs";import{basename,dirname,join}from"node:path";var isLink=file=>fs.lstatSync(file,{throwIfNoEntry:!1})?.isSymbolicLink()===!0;function realFile(file){if(fs.existsSync(file))return fs.realpathSync.native(file);if(isLink(file))throw new UserError(`${file}\
 is a symlink that leads nowhere. Mend or remove it.`);return join(realFile(dirname(file)),basename(file))}function readDisk(file){let stats=fs.statSync(realFile(file),{throwIfNoEntry:!1});if(!stats)return;
if(!stats.isFile())throw new UserError(`${file} is not a file. Move it out of the way.`);let bytes=fs.readFileSync(file),text=bytes.toString();if(!bytes.equals(Buffer.from(text)))throw new UserError(`${file}\
 is not UTF-8. Save it as UTF-8.`);return text}function createDraft(){let written=new Map,read=file=>written.has(file)?written.get(file)?.after:readDisk(file);return{read,write(file,text,purpose){let after=text??
(isLink(file)?"":void 0);if(after===read(file))return;let earlier=written.get(file)?.purpose;written.set(file,{file,before:readDisk(file),after,purpose:earlier?`${earlier}, ${purpose}`:purpose})},changes:()=>[
...written.values()].filter(({before,after})=>before!==after)}}function removeEmptyFolders(folder,root){folder===root||!folder.startsWith(root)||isLink(folder)||fs.readdirSync(folder).length>0||(fs.rmdirSync(
folder),removeEmptyFolders(dirname(folder),root))}function writeChanges(changes,root){for(let{file,after}of changes)after!==void 0?writeFileSync(realFile(file),after):(fs.rmSync(file),removeEmptyFolders(
dirname(file),root))}import fs2 from"node:fs";function createScanner(text,ignoreTrivia=!1){let len=text.length,pos=0,value="",tokenOffset=0,token=16,lineNumber=0,lineStartOffset=0,tokenLineStartOffset=0,prevTokenLineStartOffset=0,scanError=0;function scanHexDigits(count,exact){
let digits=0,value2=0;for(;digits<count||!exact;){let ch=text.charCodeAt(pos);if(ch>=48&&ch<=57)value2=value2*16+ch-48;else if(ch>=65&&ch<=70)value2=value2*16+ch-65+10;else if(ch>=97&&ch<=102)value2=value2*
16+ch-97+10;else break;pos++,digits++}return digits<count&&(value2=-1),value2}function setPosition(newPosition){pos=newPosition,value="",tokenOffset=0,token=16,scanError=0}function scanNumber(){let start=pos;
if(text.charCodeAt(pos)===48)pos++;else for(pos++;pos<text.length&&isDigit(text.charCodeAt(pos));)pos++;if(pos<text.length&&text.charCodeAt(pos)===46)if(pos++,pos<text.length&&isDigit(text.charCodeAt(
pos)))for(pos++;pos<text.length&&isDigit(text.charCodeAt(pos));)pos++;else return scanError=3,text.substring(start,pos);let end=pos;if(pos<text.length&&(text.charCodeAt(pos)===69||text.charCodeAt(pos)===
101))if(pos++,(pos<text.length&&text.charCodeAt(pos)===43||text.charCodeAt(pos)===45)&&pos++,pos<text.length&&isDigit(text.charCodeAt(pos))){for(pos++;pos<text.length&&isDigit(text.charCodeAt(pos));)pos++;
end=pos}else scanError=3;return text.substring(start,end)}function scanString(){let result="",start=pos;for(;;){if(pos>=len){result+=text.substring(start,pos),scanError=2;break}let ch=text.charCodeAt(
pos);if(ch===34){result+=text.substring(start,pos),pos++;break}if(ch===92){if(result+=text.substring(start,pos),pos++,pos>=len){scanError=2;break}switch(text.charCodeAt(pos++)){case 34:result+='"';break;case 92:
result+="\\";break;case 47:result+="/";break;case 98:result+="\b";break;case 102:result+="\f";break;case 110:result+=`
`;break;case 114:result+="\r";break;case 116:result+="	";break;case 117:let ch3=scanHexDigits(4,!0);ch3>=0?result+=String.fromCharCode(ch3):scanError=4;break;default:scanError=5}start=pos;continue}if(ch>=
0&&ch<=31)if(isLineBreak(ch)){result+=text.substring(start,pos),scanError=2;break}else scanError=6;pos++}return result}function scanNext(){if(value="",scanError=0,tokenOffset=pos,lineStartOffset=lineNumber,
prevTokenLineStartOffset=tokenLineStartOffset,pos>=len)return tokenOffset=len,token=17;let code=text.charCodeAt(pos);if(isWhiteSpace(code)){do pos++,value+=String.fromCharCode(code),code=text.charCodeAt(
pos);while(isWhiteSpace(code));return token=15}if(isLineBreak(code))return pos++,value+=String.fromCharCode(code),code===13&&text.charCodeAt(pos)===10&&(pos++,value+=`
`),lineNumber++,tokenLineStartOffset=pos,token=14;switch(code){case 123:return pos++,token=1;case 125:return pos++,token=2;case 91:return pos++,token=3;case 93:return pos++,token=4;case 58:return pos++,
token=6;case 44:return pos++,token=5;case 34:return pos++,value=scanString(),token=10;case 47:let start=pos-1;if(text.charCodeAt(pos+1)===47){for(pos+=2;pos<len&&!isLineBreak(text.charCodeAt(pos));)pos++;
return value=text.substring(start,pos),token=12}if(text.charCodeAt(pos+1)===42){pos+=2;let safeLength=len-1,commentClosed=!1;for(;pos<safeLength;){let ch=text.charCodeAt(pos);if(ch===42&&text.charCodeAt(
pos+1)===47){pos+=2,commentClosed=!0;break}pos++,isLineBreak(ch)&&(ch===13&&text.charCodeAt(pos)===10&&pos++,lineNumber++,tokenLineStartOffset=pos)}return commentClosed||(pos++,scanError=1),value=text.
substring(start,pos),token=13}return value+=String.fromCharCode(code),pos++,token=16;case 45:if(value+=String.fromCharCode(code),pos++,pos===len||!isDigit(text.charCodeAt(pos)))return token=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:
return value+=scanNumber(),token=11;default:for(;pos<len&&isUnknownContentCharacter(code);)pos++,code=text.charCodeAt(pos);if(tokenOffset!==pos){switch(value=text.substring(tokenOffset,pos),value){case"\
true":return token=8;case"false":return token=9;case"null":return token=7}return token=16}return value+=String.fromCharCode(code),pos++,token=16}}function isUnknownContentCharacter(code){if(isWhiteSpace(
code)||isLineBreak(code))return!1;switch(code){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function scanNextNonTrivia(){let result;do result=scanNext();while(result>=
12&&result<=15);return result}return{setPosition,getPosition:()=>pos,scan:ignoreTrivia?scanNextNonTrivia:scanNext,getToken:()=>token,getTokenValue:()=>value,getTokenOffset:()=>tokenOffset,getTokenLength:()=>pos-
tokenOffset,getTokenStartLine:()=>lineStartOffset,getTokenStartCharacter:()=>tokenOffset-prevTokenLineStartOffset,getTokenError:()=>scanError}}function isWhiteSpace(ch){return ch===32||ch===9}function isLineBreak(ch){
return ch===10||ch===13}function isDigit(ch){return ch>=48&&ch<=57}var CharacterCodes;(function(CharacterCodes2){CharacterCodes2[CharacterCodes2.lineFeed=10]="lineFeed",CharacterCodes2[CharacterCodes2.
carriageReturn=13]="carriageReturn",CharacterCodes2[CharacterCodes2.space=32]="space",CharacterCodes2[CharacterCodes2._0=48]="_0",CharacterCodes2[CharacterCodes2._1=49]="_1",CharacterCodes2[CharacterCodes2.
_2=50]="_2",CharacterCodes2[CharacterCodes2._3=51]="_3",CharacterCodes2[CharacterCodes2._4=52]="_4",CharacterCodes2[CharacterCodes2._5=53]="_5",CharacterCodes2[CharacterCodes2._6=54]="_6",CharacterCodes2[CharacterCodes2.
_7=55]="_7",CharacterCodes2[CharacterCodes2._8=56]="_8",CharacterCodes2[CharacterCodes2._9=57]="_9",CharacterCodes2[CharacterCodes2.a=97]="a",CharacterCodes2[CharacterCodes2.b=98]="b",CharacterCodes2[CharacterCodes2.
c=99]="c",CharacterCodes2[CharacterCodes2.d=100]="d",CharacterCodes2[CharacterCodes2.e=101]="e",CharacterCodes2[CharacterCodes2.f=102]="f",CharacterCodes2[CharacterCodes2.g=103]="g",CharacterCodes2[CharacterCodes2.
h=104]="h",CharacterCodes2[CharacterCodes2.i=105]="i",CharacterCodes2[CharacterCodes2.j=106]="j",CharacterCodes2[CharacterCodes2.k=107]="k",CharacterCodes2[CharacterCodes2.l=108]="l",CharacterCodes2[CharacterCodes2.
m=109]="m",CharacterCodes2[CharacterCodes2.n=110]="n",CharacterCodes2[CharacterCodes2.o=111]="o",CharacterCodes2[CharacterCodes2.p=112]="p",CharacterCodes2[CharacterCodes2.q=113]="q",CharacterCodes2[CharacterCodes2.
r=114]="r",CharacterCodes2[CharacterCodes2.s=115]="s",CharacterCodes2[CharacterCodes2.t=116]="t",CharacterCodes2[CharacterCodes2.u=117]="u",CharacterCodes2[CharacterCodes2.v=118]="v",CharacterCodes2[CharacterCodes2.
w=119]="w",CharacterCodes2[CharacterCodes2.x=120]="x",CharacterCodes2[CharacterCodes2.y=121]="y",CharacterCodes2[CharacterCodes2.z=122]="z",CharacterCodes2[CharacterCodes2.A=65]="A",CharacterCodes2[CharacterCodes2.
B=66]="B",CharacterCodes2[CharacterCodes2.C=67]="C",CharacterCodes2[CharacterCodes2.D=68]="D",CharacterCodes2[CharacterCodes2.E=69]="E",CharacterCodes2[CharacterCodes2.F=70]="F",CharacterCodes2[CharacterCodes2.
G=71]="G",CharacterCodes2[CharacterCodes2.H=72]="H",CharacterCodes2[CharacterCodes2.I=73]="I",CharacterCodes2[CharacterCodes2.J=74]="J",CharacterCodes2[CharacterCodes2.K=75]="K",CharacterCodes2[CharacterCodes2.
L=76]="L",CharacterCodes2[CharacterCodes2.M=77]="M",CharacterCodes2[CharacterCodes2.N=78]="N",CharacterCodes2[CharacterCodes2.O=79]="O",CharacterCodes2[CharacterCodes2.P=80]="P",CharacterCodes2[CharacterCodes2.
Q=81]="Q",CharacterCodes2[CharacterCodes2.R=82]="R",CharacterCodes2[CharacterCodes2.S=83]="S",CharacterCodes2[CharacterCodes2.T=84]="T",CharacterCodes2[CharacterCodes2.U=85]="U",CharacterCodes2[CharacterCodes2.
V=86]="V",CharacterCodes2[CharacterCodes2.W=87]="W",CharacterCodes2[CharacterCodes2.X=88]="X",CharacterCodes2[CharacterCodes2.Y=89]="Y",CharacterCodes2[CharacterCodes2.Z=90]="Z",CharacterCodes2[CharacterCodes2.
asterisk=42]="asterisk",CharacterCodes2[CharacterCodes2.backslash=92]="backslash",CharacterCodes2[CharacterCodes2.closeBrace=125]="closeBrace",CharacterCodes2[CharacterCodes2.closeBracket=93]="closeBr\
acket",CharacterCodes2[CharacterCodes2.colon=58]="colon",CharacterCodes2[CharacterCodes2.comma=44]="comma",CharacterCodes2[CharacterCodes2.dot=46]="dot",CharacterCodes2[CharacterCodes2.doubleQuote=34]=
"doubleQuote",CharacterCodes2[CharacterCodes2.minus=45]="minus",CharacterCodes2[CharacterCodes2.openBrace=123]="openBrace",CharacterCodes2[CharacterCodes2.openBracket=91]="openBracket",CharacterCodes2[CharacterCodes2.
plus=43]="plus",CharacterCodes2[CharacterCodes2.slash=47]="slash",CharacterCodes2[CharacterCodes2.formFeed=12]="formFeed",CharacterCodes2[CharacterCodes2.tab=9]="tab"})(CharacterCodes||(CharacterCodes=
{}));var cachedSpaces=new Array(20).fill(0).map((_,index)=>" ".repeat(index)),maxCachedValues=200,cachedBreakLinesWithSpaces={" ":{"\n":new Array(maxCachedValues).fill(0).map((_,index)=>`
`+" ".repeat(index)),"\r":new Array(maxCachedValues).fill(0).map((_,index)=>"\r"+" ".repeat(index)),"\r\n":new Array(maxCachedValues).fill(0).map((_,index)=>`\r
`+" ".repeat(index))},"	":{"\n":new Array(maxCachedValues).fill(0).map((_,index)=>`
`+"	".repeat(index)),"\r":new Array(maxCachedValues).fill(0).map((_,index)=>"\r"+"	".repeat(index)),"\r\n":new Array(maxCachedValues).fill(0).map((_,index)=>`\r
`+"	".repeat(index))}};var ParseOptions;(function(ParseOptions2){ParseOptions2.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parseTree(text,errors=[],options=ParseOptions.DEFAULT){let currentParent={type:"array",offset:-1,length:-1,children:[],parent:void 0};function ensurePropertyComplete(endOffset){currentParent.
type==="property"&&(currentParent.length=endOffset-currentParent.offset,currentParent=currentParent.parent)}function onValue(valueNode){return currentParent.children.push(valueNode),valueNode}visit(text,
{onObjectBegin:offset=>{currentParent=onValue({type:"object",offset,length:-1,parent:currentParent,children:[]})},onObjectProperty:(name,offset,length)=>{currentParent=onValue({type:"property",offset,
length:-1,parent:currentParent,children:[]}),currentParent.children.push({type:"string",value:name,offset,length,parent:currentParent})},onObjectEnd:(offset,length)=>{ensurePropertyComplete(offset+length),
currentParent.length=offset+length-currentParent.offset,currentParent=currentParent.parent,ensurePropertyComplete(offset+length)},onArrayBegin:(offset,length)=>{currentParent=onValue({type:"array",offset,
length:-1,parent:currentParent,children:[]})},onArrayEnd:(offset,length)=>{currentParent.length=offset+length-currentParent.offset,currentParent=currentParent.parent,ensurePropertyComplete(offset+length)},
onLiteralValue:(value,offset,length)=>{onValue({type:getNodeType(value),offset,length,parent:currentParent,value}),ensurePropertyComplete(offset+length)},onSeparator:(sep2,offset,length)=>{currentParent.
type==="property"&&(sep2===":"?currentParent.colonOffset=offset:sep2===","&&ensurePropertyComplete(offset))},onError:(error,offset,length)=>{errors.push({error,offset,length})}},options);let result=currentParent.
children[0];return result&&delete result.parent,result}function findNodeAtLocation(root,path){if(!root)return;let node=root;for(let segment of path)if(typeof segment=="string"){if(node.type!=="object"||
!Array.isArray(node.children))return;let found=!1;for(let propertyNode of node.children)if(Array.isArray(propertyNode.children)&&propertyNode.children[0].value===segment&&propertyNode.children.length===
2){node=propertyNode.children[1],found=!0;break}if(!found)return}else{let index=segment;if(node.type!=="array"||index<0||!Array.isArray(node.children)||index>=node.children.length)return;node=node.children[index]}
return node}function visit(text,visitor,options=ParseOptions.DEFAULT){let _scanner=createScanner(text,!1),_jsonPath=[],suppressedCallbacks=0;function toNoArgVisit(visitFunction){return visitFunction?()=>suppressedCallbacks===
0&&visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter()):()=>!0}function toOneArgVisit(visitFunction){return visitFunction?arg=>suppressedCallbacks===
0&&visitFunction(arg,_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter()):()=>!0}function toOneArgVisitWithPath(visitFunction){return visitFunction?
arg=>suppressedCallbacks===0&&visitFunction(arg,_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter(),()=>_jsonPath.slice()):()=>!0}function toBeginVisit(visitFunction){
return visitFunction?()=>{suppressedCallbacks>0?suppressedCallbacks++:visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter(),()=>_jsonPath.
slice())===!1&&(suppressedCallbacks=1)}:()=>!0}function toEndVisit(visitFunction){return visitFunction?()=>{suppressedCallbacks>0&&suppressedCallbacks--,suppressedCallbacks===0&&visitFunction(_scanner.
getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter())}:()=>!0}let onObjectBegin=toBeginVisit(visitor.onObjectBegin),onObjectProperty=toOneArgVisitWithPath(
visitor.onObjectProperty),onObjectEnd=toEndVisit(visitor.onObjectEnd),onArrayBegin=toBeginVisit(visitor.onArrayBegin),onArrayEnd=toEndVisit(visitor.onArrayEnd),onLiteralValue=toOneArgVisitWithPath(visitor.
onLiteralValue),onSeparator=toOneArgVisit(visitor.onSeparator),onComment=toNoArgVisit(visitor.onComment),onError=toOneArgVisit(visitor.onError),disallowComments=options&&options.disallowComments,allowTrailingComma=options&&
options.allowTrailingComma;function scanNext(){for(;;){let token=_scanner.scan();switch(_scanner.getTokenError()){case 4:handleError(14);break;case 5:handleError(15);break;case 3:handleError(13);break;case 1:
disallowComments||handleError(11);break;case 2:handleError(12);break;case 6:handleError(16);break}switch(token){case 12:case 13:disallowComments?handleError(10):onComment();break;case 16:handleError(1);
break;case 15:case 14:break;default:return token}}}function handleError(error,skipUntilAfter=[],skipUntil=[]){if(onError(error),skipUntilAfter.length+skipUntil.length>0){let token=_scanner.getToken();
for(;token!==17;){if(skipUntilAfter.indexOf(token)!==-1){scanNext();break}else if(skipUntil.indexOf(token)!==-1)break;token=scanNext()}}}function parseString(isValue){let value=_scanner.getTokenValue();
return isValue?onLiteralValue(value):(onObjectProperty(value),_jsonPath.push(value)),scanNext(),!0}function parseLiteral(){switch(_scanner.getToken()){case 11:let tokenValue=_scanner.getTokenValue(),value=Number(
tokenValue);isNaN(value)&&(handleError(2),value=0),onLiteralValue(value);break;case 7:onLiteralValue(null);break;case 8:onLiteralValue(!0);break;case 9:onLiteralValue(!1);break;default:return!1}return scanNext(),
!0}function parseProperty(){return _scanner.getToken()!==10?(handleError(3,[],[2,5]),!1):(parseString(!1),_scanner.getToken()===6?(onSeparator(":"),scanNext(),parseValue()||handleError(4,[],[2,5])):handleError(
5,[],[2,5]),_jsonPath.pop(),!0)}function parseObject(){onObjectBegin(),scanNext();let needsComma=!1;for(;_scanner.getToken()!==2&&_scanner.getToken()!==17;){if(_scanner.getToken()===5){if(needsComma||
handleError(4,[],[]),onSeparator(","),scanNext(),_scanner.getToken()===2&&allowTrailingComma)break}else needsComma&&handleError(6,[],[]);parseProperty()||handleError(4,[],[2,5]),needsComma=!0}return onObjectEnd(),
_scanner.getToken()!==2?handleError(7,[2],[]):scanNext(),!0}function parseArray(){onArrayBegin(),scanNext();let isFirstElement=!0,needsComma=!1;for(;_scanner.getToken()!==4&&_scanner.getToken()!==17;){
if(_scanner.getToken()===5){if(needsComma||handleError(4,[],[]),onSeparator(","),scanNext(),_scanner.getToken()===4&&allowTrailingComma)break}else needsComma&&handleError(6,[],[]);isFirstElement?(_jsonPath.
push(0),isFirstElement=!1):_jsonPath[_jsonPath.length-1]++,parseValue()||handleError(4,[],[4,5]),needsComma=!0}return onArrayEnd(),isFirstElement||_jsonPath.pop(),_scanner.getToken()!==4?handleError(8,
[4],[]):scanNext(),!0}function parseValue(){switch(_scanner.getToken()){case 3:return parseArray();case 1:return parseObject();case 10:return parseString(!0);default:return parseLiteral()}}return scanNext(),
_scanner.getToken()===17?options.allowEmptyContent?!0:(handleError(4,[],[]),!1):parseValue()?(_scanner.getToken()!==17&&handleError(9,[],[]),!0):(handleError(4,[],[]),!1)}function getNodeType(value){switch(typeof value){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(value){if(Array.isArray(value))return"array"}else
return"null";return"object"}default:return"null"}}var ScanError;(function(ScanError2){ScanError2[ScanError2.None=0]="None",ScanError2[ScanError2.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",ScanError2[ScanError2.UnexpectedEndOfString=2]="Unexpe\
ctedEndOfString",ScanError2[ScanError2.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",ScanError2[ScanError2.InvalidUnicode=4]="InvalidUnicode",ScanError2[ScanError2.InvalidEscapeCharacter=5]="Invali\
dEscapeCharacter",ScanError2[ScanError2.InvalidCharacter=6]="InvalidCharacter"})(ScanError||(ScanError={}));var SyntaxKind;(function(SyntaxKind2){SyntaxKind2[SyntaxKind2.OpenBraceToken=1]="OpenBraceTo\
ken",SyntaxKind2[SyntaxKind2.CloseBraceToken=2]="CloseBraceToken",SyntaxKind2[SyntaxKind2.OpenBracketToken=3]="OpenBracketToken",SyntaxKind2[SyntaxKind2.CloseBracketToken=4]="CloseBracketToken",SyntaxKind2[SyntaxKind2.
CommaToken=5]="CommaToken",SyntaxKind2[SyntaxKind2.ColonToken=6]="ColonToken",SyntaxKind2[SyntaxKind2.NullKeyword=7]="NullKeyword",SyntaxKind2[SyntaxKind2.TrueKeyword=8]="TrueKeyword",SyntaxKind2[SyntaxKind2.
FalseKeyword=9]="FalseKeyword",SyntaxKind2[SyntaxKind2.StringLiteral=10]="StringLiteral",SyntaxKind2[SyntaxKind2.NumericLiteral=11]="NumericLiteral",SyntaxKind2[SyntaxKind2.LineCommentTrivia=12]="Line\
CommentTrivia",SyntaxKind2[SyntaxKind2.BlockCommentTrivia=13]="BlockCommentTrivia",SyntaxKind2[SyntaxKind2.LineBreakTrivia=14]="LineBreakTrivia",SyntaxKind2[SyntaxKind2.Trivia=15]="Trivia",SyntaxKind2[SyntaxKind2.
Unknown=16]="Unknown",SyntaxKind2[SyntaxKind2.EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={}));var parseTree2=parseTree,findNodeAtLocation2=findNodeAtLocation;var ParseErrorCode;(function(ParseErrorCode2){ParseErrorCode2[ParseErrorCode2.InvalidSymbol=1]="InvalidSymbol",ParseErrorCode2[ParseErrorCode2.InvalidNumberFormat=2]="InvalidNumberFormat",ParseErrorCode2[ParseErrorCode2.
PropertyNameExpected=3]="PropertyNameExpected",ParseErrorCode2[ParseErrorCode2.ValueExpected=4]="ValueExpected",ParseErrorCode2[ParseErrorCode2.ColonExpected=5]="ColonExpected",ParseErrorCode2[ParseErrorCode2.
CommaExpected=6]="CommaExpected",ParseErrorCode2[ParseErrorCode2.CloseBraceExpected=7]="CloseBraceExpected",ParseErrorCode2[ParseErrorCode2.CloseBracketExpected=8]="CloseBracketExpected",ParseErrorCode2[ParseErrorCode2.
EndOfFileExpected=9]="EndOfFileExpected",ParseErrorCode2[ParseErrorCode2.InvalidCommentToken=10]="InvalidCommentToken",ParseErrorCode2[ParseErrorCode2.UnexpectedEndOfComment=11]="UnexpectedEndOfCommen\
t",ParseErrorCode2[ParseErrorCode2.UnexpectedEndOfString=12]="UnexpectedEndOfString",ParseErrorCode2[ParseErrorCode2.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",ParseErrorCode2[ParseErrorCode2.InvalidUnicode=
14]="InvalidUnicode",ParseErrorCode2[ParseErrorCode2.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",ParseErrorCode2[ParseErrorCode2.InvalidCharacter=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode=
{}));var parse2=(text,errors=[])=>parseTree2(text.replace(/^\uFEFF/," "),errors,{disallowComments:!0}),lineAt=(text,offset)=>text.slice(0,offset).split(`
`).length;function assertJson(text,file){let errors=[];if(parse2(text,errors),!!errors[0])throw new UserError(`${file}:${lineAt(text,errors[0].offset)}: not valid JSON, which allows no comment and no \
trailing comma. Mend it and run this again.`)}function nodeAt(text,path){let root=parse2(text);return root&&findNodeAtLocation2(root,path)}var endOf=node=>node.offset+node.length,splice=(text,start,end,content)=>text.
slice(0,start)+content+text.slice(end),indentAt=(text,offset)=>/^[ \t]*/.exec(text.slice(text.lastIndexOf(`
`,offset)+1))?.[0]??"";function replaceAt(text,path,value){let node=nodeAt(text,path);return node?splice(text,node.offset,endOf(node),JSON.stringify(value)):text}function append(text,path,value,key){let parent=nodeAt(
text,path);if(!parent){let name=String(path.at(-1));return append(text,path.slice(0,-1),key===void 0?[value]:{[key]:value},name)}let label=key===void 0?"":`${JSON.stringify(key)}: `,last=parent.children?.
at(-1);if(last&&!text.slice(parent.offset,last.offset).includes(`
`))return splice(text,endOf(last),endOf(last),`, ${label}${JSON.stringify(value)}`);let unit=/\n([ \t]+)/.exec(text)?.[1]??"  ",outer=endingOf(text)+indentAt(text,parent.offset),inner=last?endingOf(text)+
indentAt(text,last.offset):outer+unit,item=inner+label+JSON.stringify(value,void 0,unit).replaceAll(`
`,inner);return last?splice(text,endOf(last),endOf(last),`,${item}`):splice(text,parent.offset+1,endOf(parent)-1,item+outer)}var appendItem=(text,path,value)=>append(text,path,value);function removeAt(text,path){
let value=nodeAt(text,path),node=value?.parent?.type==="property"?value.parent:value;if(!node?.parent?.children)return text;let{parent}=node,index=node.parent.children.indexOf(node),[previous,next]=[parent.
children?.[index-1],parent.children?.[index+1]];return previous?splice(text,endOf(previous),endOf(node),""):next?splice(text,node.offset,next.offset,""):splice(text,parent.offset+1,endOf(parent)-1,"")}import{join as join2}from"node:path";var SETTINGS_PATH=".claude/settings.local.json",FOUND_EMPTY_PATH=".claude/drift/found-empty",containersOf=([section,list])=>[[section,list],[section],[]],nameOf=path=>`/${path.join("/")}`,isEmpty=(text,path)=>nodeAt(
text,path)?.children?.length===0;function readSettings({root,draft},list){let text=draft.read(join2(root,SETTINGS_PATH));if(!(text===void 0||withoutBom(text).trim()==="")){assertJson(text,SETTINGS_PATH);
for(let path of containersOf(list)){let node=nodeAt(text,path);if(!node)continue;let at=`${SETTINGS_PATH}:${lineAt(text,node.offset)}`,type=path.length===list.length?"array":"object";if(node.type!==type)
throw new UserError(`${at}: ${path.join(".")||"the top level"} must be an ${type}.`);if(node.parent?.parent?.children?.some(other=>other!==node.parent&&other.children?.[0]?.value===path.at(-1)))throw new UserError(
`${at}: ${path.join(".")} is given twice. Merge the two.`)}return text}}function foundEmpty({root,draft}){let file=join2(root,FOUND_EMPTY_PATH);if(isLink(file))throw new UserError(`${file} is a symlin\
k. Remove it.`);return draft.read(file)?.split(`
`).filter(Boolean)??[]}function recordFoundEmpty({root,draft},names){let file=join2(root,FOUND_EMPTY_PATH),text=[...new Set(names)].map(name=>`${name}
`).join("");draft.write(file,text||void 0,"for --remove")}function fillList(setup,list,purpose,edit){let text=readSettings(setup,list),empty=text===void 0?[]:containersOf(list).filter(path=>isEmpty(text,
path));empty.length>0&&recordFoundEmpty(setup,[...foundEmpty(setup),...empty.map(nameOf)]),setup.draft.write(join2(setup.root,SETTINGS_PATH),edit(text??`{}
`),purpose)}function clearList(setup,list,purpose,edit){let before=readSettings(setup,list);if(before===void 0)return;let text=edit(before);if(text===before)return;let file=join2(setup.root,SETTINGS_PATH),
found=foundEmpty(setup);for(let path of containersOf(list))isEmpty(text,path)&&!found.includes(nameOf(path))&&(text=removeAt(text,path));let isSpent=isEmpty(text,[])&&!found.includes(nameOf([]))&&!isLink(
file);setup.draft.write(file,isSpent?void 0:text,purpose);let restored=containersOf(list).filter(path=>isEmpty(text,path));recordFoundEmpty(setup,found.filter(name=>!restored.map(nameOf).includes(name)))}var MARK="--driftmend",ourHooks=(text,event)=>(nodeAt(text,["hooks",event])?.children??[]).flatMap((_,group)=>{let path=["hooks",event,group,"hooks"];return(nodeAt(text,path)?.children??[]).map((_2,index)=>[
...path,index])}).filter(path=>nodeAt(text,[...path,"args",1])?.value===MARK).reverse();function removeHook(text,path){let isAlone=nodeAt(text,path.slice(0,-1))?.children?.length===1;return removeAt(text,
isAlone?path.slice(0,-2):path)}var hookOn=(event,matcher)=>({install(setup){let{hook,choices}=setup;if(choices.hooks){if(!fs2.existsSync(hook))throw new UserError(`${hook} is missing. Install Driftmen\
d again, or pass --no-hooks.`);fillList(setup,["hooks",event],`${event} hook`,text=>{let ours=ourHooks(text,event);return ours.length>0?ours.reduce((mended,path)=>replaceAt(mended,[...path,"args",0],hook),
text):appendItem(text,["hooks",event],{matcher,hooks:[{type:"command",command:"node",args:[hook,MARK],timeout:10}]})})}},remove(setup){setup.choices.hooks&&clearList(setup,["hooks",event],`${event} ho\
ok`,text=>ourHooks(text,event).reduce(removeHook,text))}});import fs3 from"node:fs";import{basename as basename2,dirname as dirname2,join as join3}from"node:path";function askGit(file,args){let folder=dirname2(file);for(;!fs3.existsSync(folder);)folder=dirname2(folder);return gitOrUndefined(folder,[...args,"--",file],{env:{GIT_LITERAL_PATHSPECS:"0"}})}function settingsIgnore(root){
let settings=realFile(join3(root,SETTINGS_PATH)),lines=["# Added by driftmend init: this file holds a path on one machine.",`/${basename2(settings).replace(/[*?[\\]/g,"\\$&")}`];return{settings,ignore:join3(
dirname2(settings),".gitignore"),lines}}var ignoredSettings={async install({root,choices,draft}){if(!choices.hooks)return;let{settings,ignore,lines}=settingsIgnore(root);if(await askGit(settings,["ls-\
files"]))throw new UserError(`git tracks ${settings}, and the hooks would put this machine's path into it. Run git rm --cached on it, or pass --no-hooks and use the plugin.`);if(await askGit(settings,
["check-ignore"]))return;if(isLink(ignore))throw new UserError(`${ignore} is a symlink, which git does not read. Replace it with a file.`);let text=draft.read(ignore)??"";removeLines(text,lines)===text&&
draft.write(ignore,appendLines(text,lines),"keeps your settings out of git")},remove({root,choices,draft}){let{ignore,lines}=settingsIgnore(root),text=draft.read(ignore);choices.hooks&&text&&draft.write(
ignore,removeLines(text,lines),"the rule for your settings")}},PURPOSE="keeps captures and backups out of git",ignoredCaptures={install({root,draft}){let folder=join3(root,".claude","drift");if(isLink(
folder))throw new UserError(`${folder} is a symlink. Replace it with a folder.`);let ignore=join3(folder,".gitignore");draft.read(ignore)===void 0&&draft.write(ignore,DRIFT_GITIGNORE,PURPOSE)},remove({
root,draft,notes}){let folder=join3(root,".claude","drift"),ignore=join3(folder,".gitignore");if(splitLines(draft.read(ignore)??"").join()!==splitLines(DRIFT_GITIGNORE).join())return;let leaving=[ignore,
...draft.changes().flatMap(({file,after})=>after===void 0?[file]:[])];fs3.readdirSync(folder).every(name=>leaving.includes(join3(folder,name)))?draft.write(ignore,void 0,PURPOSE):notes.push("The recor\
ds in .claude/drift stay.")}};import fs4 from"node:fs";import{delimiter,join as join4}from"node:path";var hasClaude=()=>(process.env.PATH??"").split(delimiter).some(folder=>["claude","claude.exe"].some(name=>fs4.existsSync(join4(folder,name))));function gapOf(choices){let model=personalModel(choices),
id=choices.flag??choices.user.model??choices.config.model;if(id==="claude-cli")return hasClaude()?void 0:"claude is not on PATH. Install Claude Code and sign in.";if(!("unavailable"in model))return;let remedy=id===
"off"?"":" Set ANTHROPIC_API_KEY, or add --model claude-cli to use your signed-in claude.";return`${model.unavailable}.${remedy}`}var modelChoice={async install({config,choices,draft,warnings}){let{env}=process,
user=await loadUserConfig(env),file=userConfigPath(env);choices.model!==void 0&&draft.write(file,setKey(draft.read(file)??"","model",choices.model),`model: ${choices.model}`);let gap=gapOf({flag:choices.
model,user,config});gap&&warnings.push(`Only the rules will run here, so contradictions go unnoticed: ${gap}`)},async remove({notes}){let{model}=await loadUserConfig(process.env).catch(()=>({model:void 0}));
model&&notes.push(`Your choice of model stays in ${userConfigPath(process.env)}: all your projects share it.`)}};import{isAbsolute}from"node:path";var changedLines=(before,after)=>diffLines(before,after).filter(({added,removed})=>added||removed).flatMap(({added,value})=>splitLines(value).map(line=>`${added?"+":"-"}${line}
`)).join("");function outcomeOf({root,draft,warnings,notes},dryRun){let changes=draft.changes().map(({file,before,after,purpose})=>{let inside=relativePath(root,file);return{path:inside.startsWith("..\
/")||isAbsolute(inside)?file:inside,action:before===void 0?"create":after===void 0?"delete":"update",purpose,diff:changedLines(before??"",after??"")}});return{root,dryRun,changes,warnings,notes}}function outcomeText({
dryRun,changes,warnings,notes}){let lines=changes.flatMap(({path,action,purpose,diff})=>[`${dryRun?`Would ${action}`:`${action[0]?.toUpperCase()}${action.slice(1)}d`} ${colors.bold(printable(path))}  ${colors.
dim(printable(purpose))}`,...(dryRun?splitLines(diff):[]).map(line=>`    ${(line[0]==="+"?colors.green:colors.red)(printable(line))}`)]),advice=[...notes.map(printable),...warnings.map(warning=>colors.
yellow(printable(warning)))];return[lines.join(`
`)||"Nothing to change.",advice.join(`
`)].filter(Boolean).join(`

`)}var RULES=["Bash(*driftmend apply*)","Bash(*driftmend reject*)","Bash(*dist/cli.js apply*)","Bash(*dist/cli.js reject*)","Edit(/.claude/drift/queue/**)"],ASK=["permissions","ask"],indexOf=(text,rule)=>nodeAt(
text,ASK)?.children?.findIndex(({value})=>value===rule)??-1,withRule=(text,rule)=>indexOf(text,rule)===-1?appendItem(text,ASK,rule):text,withoutRule=(text,rule)=>removeAt(text,[...ASK,indexOf(text,rule)]),
askRules={install:setup=>fillList(setup,ASK,"ask rules",text=>RULES.reduce(withRule,text)),remove:setup=>clearList(setup,ASK,"ask rules",text=>RULES.reduce(withoutRule,text))};import fs5 from"node:fs";import{join as join5}from"node:path";var driftmend_default=`name: Driftmend

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]

permissions:
  pull-requests: write # the review, and answers to commands
  contents: write # \`/driftmend apply\`, resolving threads and the ledger; \`read\` is enough without them
  actions: write # running the check again after \`/driftmend reject\`; optional

jobs:
  review:
    # Ordinary comments start no runner.
    if: >-
      github.event_name == 'pull_request' ||
      (contains(github.event.comment.body, '/driftmend') && github.event.comment.user.type != 'Bot' &&
      (github.event.pull_request || github.event.issue.pull_request))
    # A skipped job counts as passed, so a comment's job must not have the name of the check.
    name: \${{ github.event_name == 'pull_request' && 'review' || 'command' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    # One run at a time for each pull request, and none is dropped.
    concurrency:
      group: driftmend-\${{ github.event.pull_request.number || github.event.issue.number }}
      queue: max
    steps:
      - uses: driftmend/driftmend@v0
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;var FOLDER=".github/workflows",sameLines=(a,b)=>splitLines(a).join(`
`)===splitLines(b).join(`
`);function workflowsIn(root){let folder=join5(root,FOLDER);return fs5.existsSync(folder)?fs5.readdirSync(folder,{withFileTypes:!0}).filter(entry=>entry.isFile()&&/\.ya?ml$/.test(entry.name)).map(({name})=>[
`${FOLDER}/${name}`,fs5.readFileSync(join5(folder,name),"utf8")]):[]}var runsDriftmend=text=>splitLines(text).some(line=>/^[ -]*uses: +["']?[\w.-]+\/driftmend@/.test(line));function workflow(name,text,trigger,purpose){
let path=`${FOLDER}/${name}`;return{install({root,inGit,choices,draft,notes}){if(!choices.workflow)return;let found=draft.read(join5(root,path)),[twin]=workflowsIn(root).find(([,other])=>runsDriftmend(
other)&&other.includes(trigger))??[];found!==void 0?sameLines(found,text)||notes.push(`${path} differs from ours and was kept. Delete it to get ours.`):twin?notes.push(`${twin} runs Driftmend already,\
 so ${path} was left out.`):inGit?(draft.write(join5(root,path),text,purpose),notes.push(`Commit ${path}. Without the repository secret ANTHROPIC_API_KEY it runs only the rules.`)):notes.push(`This is\
 not a git repository, so ${path} was left out.`)},remove({root,choices,draft,notes}){let found=choices.workflow?draft.read(join5(root,path)):void 0;found!==void 0&&(sameLines(found,text)?draft.write(
join5(root,path),void 0,purpose):notes.push(`${path} differs from ours and was kept.`))}}}var reviewWorkflow=workflow("driftmend.yml",driftmend_default,"pull_request","reviews pull requests");var PIECES=[reviewWorkflow,ledger,ignoredCaptures,ignoredSettings,hookOn("PreToolUse","Edit|Write|MultiEdit"),hookOn("SessionStart"),askRules,modelChoice];function installedHook(root){let hook=join6(dirname3(
fs6.realpathSync.native(process.argv[1]??"")),"hook.js"),linked=join6(root,"node_modules","driftmend","dist","hook.js");return fs6.existsSync(linked)&&fs6.realpathSync.native(linked)===hook?linked:hook}
async function init(path,options){if(options.model?.trim()==="")throw new UserError('--model needs a model id, "claude-cli" or "off".');let{root,config,history}=await openProject(path),setup={root,inGit:history!==
NO_HISTORY,config,choices:options,hook:installedHook(root),draft:createDraft(),warnings:[],notes:[]};if(options.remove)for(let piece of PIECES.toReversed())await piece.remove(setup);else{process.stdin.
isTTY&&process.stdout.isTTY&&options.format==="text"&&(setup.choices=await(await import("./questions-CK5GNQHK.js")).askChoices(setup));for(let piece of PIECES)await piece.install(setup);options.hooks&&
setup.hook.split(sep).includes("_npx")&&setup.warnings.push("The hooks run from npx's cache, which npm may clear. Install Driftmend and run init again.")}options.dryRun||writeChanges(setup.draft.changes(),
root);let outcome=outcomeOf(setup,options.dryRun===!0);return options.format==="json"?printJson(outcome):console.log(outcomeText(outcome)),0}export{init};
