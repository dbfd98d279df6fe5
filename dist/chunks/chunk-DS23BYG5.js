import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{splitLines,structuredPatch}from"./chunk-X6G3U4QO.js";import{colors,printable}from"./chunk-3ERM4DRA.js";import{oneLine}from"./chunk-UJPCTS7C.js";import{stripVTControlCharacters}from"node:util";var isTerminal=()=>process.stdin.isTTY===!0&&process.stdout.isTTY===!0,inline=text=>printable(oneLine(text));function warnOfDamage(damaged){for(let message of damaged)console.error(`driftmend: skipped\
 ${printable(message)}`)}var verdictOf=({finding:{severity}})=>(severity==="hard"?colors.red:colors.yellow)(severity),placeOf=({finding:{path,line}})=>inline(`${path}:${line}`);function faultLines({finding}){
let sides=finding.rule==="contradiction"?[finding,...finding.related]:[];return[inline(finding.message),...sides.flatMap(({path,line,text=""},index)=>[colors.dim(inline(`${index===0?"at":"against"} ${path}\
:${line}`)),...splitLines(text).map(row=>`  ${printable(row)}`)])]}var PAINTS={"-":colors.red,"+":colors.green};function diffLines(title,before,after){let[old="",now=""]=[before,after].map(text=>splitLines(
text).join(`
`)+(text&&`
`)),{hunks}=structuredPatch("","",old,now,void 0,void 0,{context:2}),paint=row=>(PAINTS[row.charAt(0)]??colors.dim)(row);return hunks.flatMap(({oldStart,lines})=>[colors.bold(inline(`${title}:${oldStart}`)),
...lines.slice(0,lines.findLastIndex(row=>row!==" ")+1).map(row=>paint(printable(`${row.charAt(0)} ${row.slice(1)}`)))])}var UNDONE="the fix undoes the uncommitted edit";function planLines({fix,text,fixed,
commit}){let fixing=diffLines(`Fix ${fix.path}`,text,fixed);if("made"in commit)return[...fixing,"","An interrupted run committed this. Only its record is left to write."];if("obstacle"in commit)return[
...fixing,"",colors.yellow(inline(`It will not be committed: ${commit.obstacle}.`))];let parts=commit.files.flatMap(({path,head="",committed})=>diffLines(`Commit ${path}`,head,committed));if(parts.length===
0)return[...fixing,"",`There will be nothing to commit: ${UNDONE}.`];let changes=rows=>rows.filter(row=>/^[-+]/.test(stripVTControlCharacters(row))).join(`
`);return changes(parts)===changes(fixing)?[...fixing,"","The commit will hold this fix alone."]:[...fixing,"","The edit at fault is not committed, so the commit holds it with its fix:",...parts]}function outcomeLines({
proposal,fix},{backup,settled,commit,obstacle}){let uncommitted=obstacle?`Not committed: ${obstacle.replace(/\.$/,"")}.`:`Nothing to commit: ${UNDONE}.`;return[`Applied ${[proposal.id,...settled].join(
", ")} to ${inline(fix.path)}.`,commit?`Committed as ${commit.slice(0,7)}.`:printable(uncommitted),colors.dim(inline(`Backup: ${backup}`))]}export{isTerminal,inline,warnOfDamage,verdictOf,placeOf,faultLines,planLines,outcomeLines};
