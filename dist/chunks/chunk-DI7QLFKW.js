import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var plural=(count,noun)=>`${String(count).replace(/\B(?=(?:\d{3})+$)/g,",")} ${noun}${count===1?"":"s"}`;export{plural};
