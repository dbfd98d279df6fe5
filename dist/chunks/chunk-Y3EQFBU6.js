import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{require_dist}from"./chunk-VPLUCVUB.js";import{UserError}from"./chunk-4WKXXERJ.js";import{__toESM}from"./chunk-OZXU6RZT.js";var import_yaml=__toESM(require_dist(),1);function offsetOf(document,path){if(path.length===0)return 0;let parent=document.getIn(path.slice(0,-1),!0),node=(0,import_yaml.isMap)(parent)?parent.items.find(({key})=>(0,import_yaml.isScalar)(key)&&
String(key.value)===path.at(-1))?.key:document.getIn(path,!0);return((0,import_yaml.isNode)(node)?node.range?.[0]:void 0)??offsetOf(document,path.slice(0,-1))}var keyName=path=>path.map((key,index)=>typeof key==
"number"?`[${key}]`:`${index?".":""}${String(key)}`).join("");function parseYaml(text,schema,file){let lineCounter=new import_yaml.LineCounter,document=(0,import_yaml.parseDocument)(text,{lineCounter,
prettyErrors:!1}),at=offset=>`${file}:${lineCounter.linePos(offset).line}`,[syntaxError]=document.errors;if(syntaxError)throw new UserError(`${at(syntaxError.pos[0])}: not valid YAML: ${syntaxError.message}\
.`);(0,import_yaml.visit)(document,{Alias(_,alias){if(!alias.resolve(document))throw new UserError(`${at(alias.range?.[0]??0)}: not valid YAML: put quotes around a value that starts with *.`)},Pair:(_,{
value})=>(0,import_yaml.isScalar)(value)&&value.source===""&&value.value===null?import_yaml.visit.REMOVE:void 0});let result=schema.safeParse(document.toJS()??{});if(result.success)return result.data;
let faults=result.error.issues.flatMap(issue=>issue.code==="unrecognized_keys"?issue.keys.map(key=>({path:[...issue.path,key],message:"unknown key; check its spelling or remove it"})):[issue]);throw new UserError(
faults.map(({path,message})=>`${at(offsetOf(document,path))}: ${keyName(path)||"top level"}: ${message}.`).join(`
`))}export{parseYaml};
