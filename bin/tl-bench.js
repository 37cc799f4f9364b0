#!/usr/bin/env node
import { main } from "../bundle/tl-bench.js";

process.exitCode = await main(process.argv.slice(2));
