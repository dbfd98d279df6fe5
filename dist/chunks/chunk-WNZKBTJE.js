import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var ModelFailure=class extends Error{name="ModelFailure"};export{ModelFailure};
