import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{MAX_COMMENTS,planComments}from"./chunk-KBEOVOI4.js";import{renderFindings,renderReport,renderSummary,showDiagnosis}from"./chunk-3YUWMB5V.js";import{inlineCode,paragraphs}from"./chunk-74ADFNQU.js";
import"./chunk-O2NV67HG.js";import"./chunk-VA225JFM.js";import"./chunk-4IVGI77V.js";import"./chunk-OPB4B4SG.js";var RELATIVE={head:"",base:""},EVERY_LINE={covers:()=>!0,nearest:()=>{}};async function renderPreview(diagnosis){let shown=await showDiagnosis(diagnosis);if(shown.findings.length===0)return`${paragraphs(
renderReport(shown,RELATIVE),"Nothing would be posted.")}
`;let options={diff:EVERY_LINE,room:MAX_COMMENTS,suggested:[],files:new Map},planned=await planComments(shown.findings,options),commented=new Map(planned.flatMap(({findings})=>findings.map(({id})=>[id,
void 0]))),comments=planned.map(({findings,anchor,suggestion})=>paragraphs(`#### Comment on ${inlineCode(`${anchor.path}:${anchor.start}`)}`,renderFindings(findings,RELATIVE,suggestion)));return`${paragraphs(
renderSummary(shown,RELATIVE,commented),...comments)}
`}export{renderPreview};
