import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{CONFIG_PATH,DEFAULT_CONFIG}from"./chunk-7UJ6OOUS.js";async function loadConfig(text){if(text===void 0)return DEFAULT_CONFIG;let[{parseYaml},{configSchema}]=await Promise.all([import("./yaml-3S5FUUGO.js"),import("./schema-DHEWHHIZ.js")]);return parseYaml(
text,configSchema,CONFIG_PATH)}export{loadConfig};
