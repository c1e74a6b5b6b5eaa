// `stepscope dap`, as a program that VS Code starts with its own Node.
import { run } from '../../src/cli/commands/dap.js';

void run();
