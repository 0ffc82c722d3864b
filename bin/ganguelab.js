#!/usr/bin/env node
import { launch } from './launcher.js';

await launch(import.meta.url, () => import(new URL('../out/main/cli.js', import.meta.url).href));
