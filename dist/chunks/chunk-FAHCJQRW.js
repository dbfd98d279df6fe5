import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{readText}from"./chunk-3ALWMTFS.js";var ANSWERS_FOLDER="drift/answers",pathOf=key=>`${ANSWERS_FOLDER}/${key.slice(0,2)}/${key.slice(2)}.json`,recordedAnswers=(home,write)=>({async get(key){let text=await readText(home,pathOf(key));try{let record=text===
void 0?void 0:JSON.parse(text);return record?.version===1?record.answer:void 0}catch{return}},set:async(key,answer)=>write(new Map([[pathOf(key),`${JSON.stringify({version:1,answer})}
`]]))});var decidedAt=proposal=>Date.parse(proposal.decidedAt??proposal.proposedAt),rejectionsIn=proposals=>proposals.filter(({status})=>status==="rejected").sort((a,b)=>decidedAt(b)-decidedAt(a)).map(({finding,
reason=""})=>({finding,reason}));export{recordedAnswers,rejectionsIn};
