#!/usr/bin/env node
const { main } = require('./chunks/action.js');
require('./chunks/io.js').runAsProcess(main);
