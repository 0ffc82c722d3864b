// Runs a development tool, once the right Node, the packages and the build are there: node bin/tool.js vitest run
import { launch, runTool } from './launcher.js';

const [tool, ...args] = process.argv.slice(2);
await launch(import.meta.url, () => {
  // The pipe is ours: a tool's children do not have it.
  delete process.env.GANGUELAB_LIFELINE_FD;
  if (tool) process.exitCode = runTool(tool, args, 'inherit');
});
