import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{parseYaml}from"./chunk-Y3EQFBU6.js";import"./chunk-VPLUCVUB.js";import"./chunk-4WKXXERJ.js";import"./chunk-OZXU6RZT.js";export{parseYaml};
