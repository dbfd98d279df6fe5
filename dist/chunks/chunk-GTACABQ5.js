import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var textOf=value=>typeof value=="string"?value:void 0,sessionFolder=event=>process.env.CLAUDE_PROJECT_DIR||textOf(event.cwd)||process.cwd();export{textOf,sessionFolder};
