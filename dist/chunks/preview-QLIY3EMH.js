import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{MAX_COMMENTS,planComments}from"./chunk-DPFEY4HX.js";import"./chunk-X6G3U4QO.js";import{renderComment,renderReport,renderSummary,showDiagnosis}from"./chunk-5DTWTCK5.js";import"./chunk-JOTAS4X6.js";
import"./chunk-RGGYEGBU.js";import"./chunk-NNXOXCHS.js";import{inlineCode,paragraphs}from"./chunk-UJPCTS7C.js";import"./chunk-DI7QLFKW.js";import"./chunk-OZXU6RZT.js";var RELATIVE={head:"",base:""},EVERY_LINE={covers:()=>!0,nearest:()=>{}};async function renderPreview(diagnosis){let shown=await showDiagnosis(diagnosis);if(shown.findings.length===0)return`${paragraphs(
renderReport(shown,RELATIVE),"Nothing would be posted.")}
`;let options={diff:EVERY_LINE,room:MAX_COMMENTS,suggested:[],files:new Map},planned=await planComments(shown.findings,options),commented=new Map(planned.flatMap(({findings})=>findings.map(({id})=>[id,
void 0]))),comments=planned.map(({findings,anchor,suggestion})=>paragraphs(`#### Comment on ${inlineCode(`${anchor.path}:${anchor.start}`)}`,renderComment(findings,RELATIVE,suggestion)));return`${paragraphs(
renderSummary(shown,RELATIVE,commented),...comments)}
`}export{renderPreview};
