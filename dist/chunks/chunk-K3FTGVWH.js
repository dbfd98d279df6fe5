import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var STATUSES=["pending","approved","applied","fixed","rejected","retired"],isOpen=({status})=>status==="pending"||status==="approved",FIX_COMMIT_SUBJECT="chore(claude-md): drift fix [healing event]";export{STATUSES,isOpen,FIX_COMMIT_SUBJECT};
