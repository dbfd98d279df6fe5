import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{lastLine,splitLines}from"./chunk-X6G3U4QO.js";import{groupByFix}from"./chunk-5DTWTCK5.js";import{redact}from"./chunk-NNXOXCHS.js";import{hasControls}from"./chunk-UJPCTS7C.js";var BOM="\uFEFF";function widened(edit,lines){let{line,before,after}=edit,above=lines[line-2];if(above!==void 0)return{...edit,line:line-1,before:[above,...before],after:[above,...after]};let below=lines[lastLine(
edit)];return below===void 0?void 0:{...edit,before:[...before,below],after:[...after,below]}}async function asSuggestion(fix,text){let lines=splitLines(text),hasBom=({line})=>line===1&&text.startsWith(
BOM),endsBare=edit2=>lastLine(edit2)===lines.length&&!text.endsWith(`
`),isInexact=edit2=>edit2.after.length===0?hasBom(edit2)||endsBare(edit2):edit2.after.length===1&&edit2.after[0]==="",edit=fix;for(;edit&&isInexact(edit);)edit=widened(edit,lines);if(!edit||edit.after.
some(hasControls))return;let shown=edit.after.join(`
`);if(!(edit!==fix&&await redact(shown)!==shown))return hasBom(edit)?{...edit,after:edit.after.with(0,BOM+edit.after[0])}:edit}var MAX_COMMENTS=30;function anchorFor([finding],diff){let sides=[finding,...finding.related];for(let{path,line,text="",gone}of sides){let end=(gone?[]:text.split(`
`).map((_,index)=>line+index)).findLast(candidate=>diff.covers(path,candidate,candidate));if(end!==void 0)return{path,side:"RIGHT",start:end,end}}if(finding.rule!=="contradiction")return finding.related.
map(cause=>diff.nearest(cause)).find(Boolean)}async function planComments(findings,options){let{diff,room,files}=options,taken=[...options.suggested];async function suggest(group){let{fix}=group[0],edit=fix&&
await asSuggestion(fix,files.get(fix.path)?.text??"");if(!edit)return;let anchor={path:edit.path,side:"RIGHT",start:edit.line,end:lastLine(edit)};if(!(taken.some(({path,start,end})=>path===edit.path&&
start<=anchor.end&&edit.line<=end)||!diff.covers(anchor.path,anchor.start,anchor.end)))return taken.push(anchor),{findings:group,anchor,suggestion:edit.after}}function remark(group){let anchor=anchorFor(
group,diff);return anchor&&{findings:group,anchor}}let planned=[];for(let group of groupByFix(findings)){if(planned.length>=room)break;let comment=await suggest(group)??remark(group);comment&&planned.
push(comment)}return planned}export{MAX_COMMENTS,planComments};
