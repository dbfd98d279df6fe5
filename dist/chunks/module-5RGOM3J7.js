import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{creator,rules}from"./chunk-RXG45SMC.js";import"./chunk-OPB4B4SG.js";export{creator,rules};
