import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var CONFIG_PATH=".github/driftmend.yml",DEFAULT_CONFIG={documents:{include:[],exclude:[]},references:[],ignore:[],sections:[],context:"related",contextChars:16e3,model:"claude-sonnet-5-6",maxCostUsd:1,
ledger:!1};export{CONFIG_PATH,DEFAULT_CONFIG};
