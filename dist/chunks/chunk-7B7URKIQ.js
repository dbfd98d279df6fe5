import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{connectModel}from"./chunk-2YEABCNL.js";function personalModel({flag,user,config,answers}){let chosen=flag??user.model;return connectModel({id:chosen??config.model,isPersonal:chosen!==void 0,env:process.env,maxCostUsd:config.maxCostUsd,answers})}export{personalModel};
