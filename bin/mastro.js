#!/usr/bin/env node
import '../dist/apps/mastro/src/main.js';
