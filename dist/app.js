#!/usr/bin/env node
const { main } = require('./chunks/app.js');
require('./chunks/io.js').runAsProcess(main);
