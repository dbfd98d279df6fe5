import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{creator,rules}from"./chunk-VFLSUQPN.js";import"./chunk-OZXU6RZT.js";export{creator,rules};
