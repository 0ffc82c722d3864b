import { Command } from 'commander';
import { description, version } from '#package.json';
import { describeProblem, toProblem } from '#shared/problem.ts';
import { addCalibrateCommand } from './calibrate-command.ts';
import { addCompareCommands } from './compare-commands.ts';
import { addDatasetCommands } from './dataset-commands.ts';
import { addDemoCommand } from './demo-command.ts';
import { addServeCommand, openWorkstation } from './interface-commands.ts';
import { addLineCommands } from './line-command.ts';
import { addModelCommands } from './model-commands.ts';
import { warn } from './output.ts';
import { addRigCommands } from './rig-commands.ts';

const program = new Command('ganguelab')
  .description(`${description}. With no command, it opens the workstation.`)
  .version(version)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '')) });
for (const add of [
  addDemoCommand,
  addDatasetCommands,
  addCompareCommands,
  addModelCommands,
  addRigCommands,
  addCalibrateCommand,
  addLineCommands,
  addServeCommand,
])
  add(program);

// npm runs scripts in the package's folder, but paths are meant from where the user stands.
const { INIT_CWD, npm_lifecycle_event: script, npm_package_name: runningPackage } = process.env;
if (INIT_CWD && script === 'start' && runningPackage === 'ganguelab') process.chdir(INIT_CWD);
// A reader such as `head` may leave early.
process.stdout.on('error', () => undefined);

(process.argv.length > 2 ? program.parseAsync(process.argv, { from: 'node' }) : openWorkstation()).catch(
  (error: unknown) => {
    warn(describeProblem(toProblem(error)));
    process.exitCode = 1;
  },
);
