import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{CONFIG_PATH}from"./chunk-7UJ6OOUS.js";import{withoutBom}from"./chunk-X6G3U4QO.js";import{require_dist}from"./chunk-VPLUCVUB.js";import{__toESM}from"./chunk-OZXU6RZT.js";import{join}from"node:path";var endingOf=text=>text.includes(`\r
`)?`\r
`:`
`;function appendLines(text,lines){let ending=endingOf(text),block=lines.join(ending);return withoutBom(text)===""||text.endsWith(`
`)?text+block+ending:text+ending+block}function removeLines(text,lines){let ending=endingOf(text),body=withoutBom(text),rows=body.split(ending),start=rows.findIndex((_,row)=>lines.every((line,index)=>rows[row+
index]===line));return start===-1?text:text.slice(0,text.length-body.length)+rows.toSpliced(start,lines.length).join(ending)||void 0}var import_yaml=__toESM(require_dist(),1);var valueOfKey=(text,key)=>(0,import_yaml.parseDocument)(withoutBom(text)).get(key)??void 0;function setKey(text,key,value,comment=""){if(valueOfKey(text,key)===value)return text;let body=withoutBom(text),
bom=text.slice(0,text.length-body.length),document=(0,import_yaml.parseDocument)(body),written=(0,import_yaml.stringify)(value).trim(),node=(0,import_yaml.isMap)(document.contents)?document.get(key,!0):
void 0,edited=(0,import_yaml.isScalar)(node)&&node.range?bom+body.slice(0,node.range[0])+written+body.slice(node.range[1]):appendLines(text,[`${key}: ${written}${comment}`]),result=(0,import_yaml.parseDocument)(
withoutBom(edited));return result.errors.length===0&&result.get(key)===value?edited:((0,import_yaml.isMap)(document.contents)||(document.contents=null),document.set(key,value),bom+document.toString({lineWidth:0}).
replace(/\r?\n/g,endingOf(text)))}var COMMENT=" # set by driftmend init",isLedgerSettled=({root,draft})=>valueOfKey(draft.read(join(root,CONFIG_PATH))??"","ledger")!==void 0,ledger={install(setup){let{root,inGit,choices,draft,notes}=setup,
file=join(root,CONFIG_PATH);if(choices.ledger!==void 0){let text=setKey(draft.read(file)??"","ledger",choices.ledger,COMMENT);draft.write(file,text,`ledger ${choices.ledger?"on":"off"}`)}else inGit&&choices.
workflow&&!isLedgerSettled(setup)&&notes.push("Add --ledger to record proposals and decisions from GitHub on the branch driftmend/data.")},remove({root,choices,draft}){let file=join(root,CONFIG_PATH);
for(let value of choices.workflow?[!0,!1]:[]){let text=draft.read(file);text&&draft.write(file,removeLines(text,[`ledger: ${value}${COMMENT}`]),"ledger")}}};export{endingOf,appendLines,removeLines,setKey,isLedgerSettled,ledger};
