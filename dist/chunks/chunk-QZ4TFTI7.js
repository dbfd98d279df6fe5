import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var package_default={name:"driftmend",version:"0.1.0",description:"Reviews changes for drift in the documents that coding agents run on: CLAUDE.md, AGENTS.md, rules and skills.",license:"MIT",type:"mo\
dule",bin:{driftmend:"dist/cli.js"},files:["dist","action.yml",".claude-plugin","hooks","agents"],engines:{node:">=20"},scripts:{bundle:"node scripts/bundle.mjs",format:"biome check --write .",lint:"b\
iome check --error-on-warnings .",test:"node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js",typecheck:"tsc",docs:"node scripts/docs.mjs","bench:hook":"n\
ode bench/hook.mjs"},devDependencies:{"@actions/core":"3.0.1","@actions/github":"9.1.1","@anthropic-ai/sdk":"1.25.0","@biomejs/biome":"2.6.11","@clack/prompts":"1.9.0","@secretlint/core":"11.7.1","@se\
cretlint/profiler":"11.7.1","@secretlint/secretlint-rule-preset-recommend":"11.7.1","@swc/core":"1.16.32","@swc/jest":"0.2.39","@types/node":"20.19.43","@types/picomatch":"4.0.3","@types/proper-lockfi\
le":"4.1.4","@types/semver":"7.8.0",ajv:"8.20.0",atomically:"2.1.1",bottleneck:"2.19.5",commander:"14.0.3",diff:"10.0.1",esbuild:"0.28.2","fast-check":"4.11.1","fast-wrap-ansi":"0.2.4",graphql:"16.15.\
0",ignore:"7.0.18",jest:"30.5.2","jsonc-parser":"3.3.1","markdown-it":"15.0.3",octokit:"5.0.7","parse-diff":"0.12.0",picocolors:"1.1.1",picomatch:"4.0.7","proper-lockfile":"4.1.2",semver:"7.8.6",typescript:"\
7.1.2",unbash:"6.0.6",yaml:"2.9.1",zod:"4.6.7"}};var VERSION=package_default.version;export{VERSION};
