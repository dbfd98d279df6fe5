#!/usr/bin/env node
import('./chunks/cli.js');
