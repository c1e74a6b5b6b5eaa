// The command line's contract: every command and option. A command's code loads only when it runs.
import { Command, CommanderError, Option } from 'commander';
import { printable } from '../base/printable.js';
import { ENGINE_NAMES } from '../intcode/machine/engine.js';
import * as parse from './arguments.js';
import { EXIT, type Status } from './exit.js';
import { print, printToStderr } from './terminal/output.js';
import { DEVICE_NAMES } from '../intcode/devices/device.js';

/** The package's version, which the build puts in. */
declare const VERSION: string;

type Load = () => Promise<{ run(...args: never[]): Promise<Status> }>;

const FILE = 'the input; "-", or left out, for standard input';
const PROGRAM = 'the program or its assembly source; "-", or left out, for standard input';
const GRID_BUDGET = 'the most steps to simulate (default: about a minute of them)';
const OR_FRAMES = 'or frames such as frame-%03d.png';

const json = (): Option => new Option('--json', 'print one line of JSON for each result');
const threads = (): Option =>
  new Option('--threads <n>', 'threads to use (default: by the size of the job)').argParser(
    parse.between(1, 64),
  );
const maxSteps = (meaning: string): Option =>
  new Option('--max-steps <n>', meaning).argParser(parse.budget);
const part = (meaning: string): Option =>
  new Option('--part <1|2>', meaning).argParser(parse.oneOf(1, 2));
const puzzle = (): Option =>
  new Option('--puzzle <name>', 'which puzzle the input is (default: by its layout)').choices([
    'octopus',
    'intcode',
  ]);
const line = (): Option =>
  new Option(
    '--line <n>',
    'in a file with several inputs, read the one that starts on this line',
  ).argParser(parse.between(1));
const wrap = (): Option => new Option('--wrap', 'join opposite edges');
const neighbours = (): Option =>
  new Option('--neighbours <4|8>', '4 drops the diagonals (default: 8)').argParser(
    parse.oneOf(4, 8),
  );
const size = (meaning = 'width and height'): Option =>
  new Option('--size <WxH>', meaning)
    .argParser(parse.size)
    .default({ width: 10, height: 10 }, '10x10');
const seed = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same result (default: a fresh one)').argParser(
    parse.between(0),
  );
const input = (): Option =>
  new Option('--input <values>', 'inputs, such as 1,2; with --ascii, a line of text').argParser(
    parse.repeated,
  );
const inputFile = (): Option =>
  new Option('--input-file <file>', 'a file of inputs, taken after those of --input');
const ascii = (): Option => new Option('--ascii', 'inputs and outputs are text');
const setCell = (): Option =>
  new Option(
    '--set <address=value>',
    'set a cell, by address or label, before the run; may be repeated',
  ).argParser(parse.cellSettings);
const names = (meaning = 'a file of your names for functions, variables and cells'): Option =>
  new Option('--names <file>', meaning);
const NAMES_UNUSED = 'a file of names; it is only checked, since this prints no addresses';
const bytes = (): Option =>
  new Option('--bytes', 'inputs and outputs are bytes, passed exactly').conflicts([
    'ascii',
    'memory',
  ]);
const device = (meaning: string): Option =>
  new Option('--device <name>', meaning).choices(DEVICE_NAMES).conflicts(['ascii', 'bytes']);
const fps = (meaning: string): Option =>
  new Option('--fps <n>', meaning).argParser(parse.framesPerSecond);
const output = (meaning: string): Option => new Option('-o, --output <file>', meaning);
const theme = (): Option =>
  new Option('--theme <name>', "the picture's colours (default: dark)").choices(['light', 'dark']);
const traceOnly = (flags: string, what: string): Option =>
  new Option(flags, `trace only ${what}`).implies({ trace: true });
const reveal = (): Option => new Option('--reveal', 'also show the right answer');

function withExamples(command: Command, ...examples: string[]): Command {
  const list = examples.map((example) => `  stepscope ${example}`).join('\n');
  return command.addHelpText('after', `\nExample${examples.length > 1 ? 's' : ''}:\n${list}`);
}

/** Commander drops what an action returns. */
let status: Status;

function define(
  parent: Command,
  name: string,
  summary: string,
  load: Load,
  ...examples: string[]
): Command {
  const command = parent.command(name).description(summary);
  return withExamples(command, ...examples).action(async (...args) => {
    status = await (await load()).run(...(args as never[]));
  });
}

/** A command that takes a program, and the options that `withMachine` sets it up by. */
function defineWithMachine(...args: Parameters<typeof define>): Command {
  return define(...args)
    .argument('[file]', PROGRAM)
    .addOption(line())
    .addOption(input())
    .addOption(inputFile())
    .addOption(setCell())
    .addOption(ascii())
    .addOption(names());
}

function defineOctopus(program: Command): void {
  const octopus = program.command('octopus').description('the flashing octopus grid (2021 day 11)');
  withExamples(octopus, 'octopus fate grid.txt');

  define(
    octopus,
    'run',
    'count the flashes in any number of steps',
    () => import('./commands/octopus-run.js'),
    'octopus run grid.txt --steps 1e18',
    'octopus run grid.txt --steps 300 -o chart.svg',
  )
    .argument('[file]', FILE)
    .addOption(line())
    .requiredOption('--steps <n>', 'how many steps', parse.steps)
    .option('--grid', 'also print the grid after them')
    .addOption(
      new Option('--csv', "print each step's flashes, as step,flashes").conflicts(['grid', 'json']),
    )
    .addOption(output("also chart each step's flashes, as a .png, an .svg or a .gif"))
    .addOption(theme())
    .addOption(fps("a .gif's frames a second"))
    .addOption(wrap())
    .addOption(neighbours())
    .addOption(maxSteps('the most steps to really simulate (default: no limit)'))
    .addOption(threads())
    .addOption(json());

  define(
    octopus,
    'fate',
    'find the first sync, or prove that there is none',
    () => import('./commands/octopus-fate.js'),
    'octopus fate grid.txt',
    'octopus fate grid.txt --wrap -o periods.png',
  )
    .argument('[file]', FILE)
    .addOption(line())
    .option('--periods', "also show how the period is made of the cells' own")
    .addOption(output("also write a .png or .svg map of the cells' periods"))
    .addOption(theme())
    .addOption(wrap())
    .addOption(neighbours())
    .addOption(maxSteps(GRID_BUDGET))
    .addOption(threads())
    .addOption(json());

  define(
    octopus,
    'show',
    'animate in the terminal, or write a picture',
    () => import('./commands/octopus-show.js'),
    'octopus show grid.txt --waves',
    'octopus show grid.txt --steps 50 -o flashes.gif',
    'octopus show grid.txt --from 10 --wave 2 -o cascade.svg',
  )
    .argument('[file]', FILE)
    .addOption(line())
    .option('--from <n>', 'the step to start at (default: 0)', parse.steps)
    .option('--steps <n>', 'how many steps (default: 100; for a still with --from, 0)', parse.steps)
    .option('--waves', 'show each wave of each step')
    .option('--wave <n>', 'in a still, show this wave of the last step', parse.between(1))
    .option('--cell <row,column>', 'show who fed this cell; both count from 1', parse.rowAndColumn)
    .addOption(output(`write an animated .gif, a .png or .svg of the last step, ${OR_FRAMES}`))
    .addOption(theme())
    .option(
      '--scale <n>',
      'pixels to a cell; from 16, with digits and a caption',
      parse.between(1, 512),
    )
    .addOption(fps('frames a second (default: 5.6 steps, or 11 waves)'))
    .addOption(wrap())
    .addOption(neighbours());

  define(
    octopus,
    'random',
    'print a random grid',
    () => import('./commands/octopus-random.js'),
    'octopus random --size 20x10 --seed 7',
  )
    .addOption(size())
    .addOption(seed())
    .option('--syncing', 'pick a grid that syncs')
    .addOption(wrap())
    .addOption(neighbours())
    .addOption(json());

  define(
    octopus,
    'survey',
    'work out the fates of many random grids',
    () => import('./commands/octopus-survey.js'),
    'octopus survey --count 100000 --seed 1',
    'octopus survey --count 1000 --size 5..20 --wrap',
  )
    .requiredOption('--count <n>', 'how many grids', parse.between(1))
    .addOption(size('width and height, or a range of sides such as 5..20').argParser(parse.sizes))
    .addOption(seed())
    .addOption(wrap())
    .addOption(neighbours())
    .addOption(threads())
    .addOption(json());

  define(
    octopus,
    'diff',
    'find where the grids that your solver prints go wrong',
    () => import('./commands/octopus-diff.js'),
    'octopus diff grid.txt my-output.txt',
  )
    .argument('<file>', 'the starting grid')
    .argument('[trace]', 'what your solver printed; "-", or left out, for standard input')
    .addOption(line())
    .addOption(json());
}

function defineIntcode(program: Command): void {
  const intcode = program
    .command('intcode')
    .description('the Intcode computer (2019 day 2 and later)');
  withExamples(intcode, 'intcode run program.txt --input 1');

  defineWithMachine(
    intcode,
    'run',
    'run a program',
    () => import('./commands/intcode-run.js'),
    'intcode run program.txt --set 1=12 --set 2=2 --trace',
    'intcode run adventure.txt --ascii',
    'intcode run arcade.txt --set 0=2 --device screen',
  )
    .addOption(bytes())
    .addOption(device('draw the outputs as a picture, and play with the arrow keys'))
    .addOption(
      output(`write the device's picture as a .png or .svg, the run as a .gif, ${OR_FRAMES}`),
    )
    .addOption(theme())
    .addOption(fps("the device's frames a second, live or in a .gif"))
    .option('--trace', 'print each instruction with its look-ups')
    .addOption(traceOnly('--trace-steps <first..last>', 'these steps').argParser(parse.stepRange))
    .addOption(
      traceOnly('--trace-function <name>', "this function's own instructions").argParser(
        parse.addressOrLabel,
      ),
    )
    .addOption(
      traceOnly('--trace-cell <address>', 'what reads or writes this cell, table or range'),
    )
    .option('--memory', 'print the memory at the end, with its labels')
    .addOption(maxSteps('the most instructions to run (default: no limit)'))
    .addOption(
      new Option('--engine <name>', 'auto compiles hot code; reference is the plain one')
        .choices(ENGINE_NAMES)
        .default('auto'),
    )
    .addOption(json());

  defineWithMachine(
    intcode,
    'debug',
    'stop a program, look at it, and step forwards and back',
    () => import('./commands/intcode-debug.js'),
    'intcode debug sort.asm --input 3,1,2',
    'intcode debug day9.txt --input 1 < commands.txt',
  ).registeredArguments[0].description = 'the program or its assembly source';

  defineWithMachine(
    intcode,
    'show',
    "animate a run's look-ups in the terminal, or write a picture",
    () => import('./commands/intcode-show.js'),
    'intcode show program.txt --set 1=12 --set 2=2',
    'intcode show program.txt --steps 5 --moves -o look-up.gif',
    'intcode show program.txt --from 13 --theme light -o slide.svg',
  )
    .option('--from <n>', 'the step to start at (default: 0)', parse.between(0))
    .option(
      '--steps <n>',
      'how many steps (default: all that fit in 400 frames; for a still with --from, 0)',
      parse.budget,
    )
    .option('--moves', 'show each move of each instruction')
    .addOption(output(`write an animated .gif, a .png or .svg of the last frame, ${OR_FRAMES}`))
    .addOption(theme())
    .addOption(fps('frames a second (default: 1 step, or 2 moves)'));

  define(
    intcode,
    'search',
    'find the noun and the verb',
    () => import('./commands/intcode-search.js'),
    'intcode search program.txt --compare',
    'intcode search program.txt --strategy digits -o search.gif',
  )
    .argument('[file]', FILE)
    .addOption(line())
    .option('--target <n>', 'the value wanted in cell 0 (default: 19690720)', parse.integer)
    .addOption(
      new Option('--strategy <name>', 'how to search')
        .choices(['auto', 'brute', 'digits', 'binary', 'symbolic'])
        .default('auto'),
    )
    .option('--compare', 'tabulate all strategies')
    .option('--all', 'list every pair')
    .option('--tries', 'also list each try, with its result')
    .addOption(output(`also draw the search as a .gif, its end as a .png or .svg, ${OR_FRAMES}`))
    .addOption(theme())
    .addOption(fps("a .gif's frames a second"))
    .addOption(maxSteps('the most steps for each try (default: what ends the search in seconds)'))
    .addOption(names(NAMES_UNUSED))
    .addOption(json());

  defineWithMachine(
    intcode,
    'disasm',
    'print a readable listing',
    () => import('./commands/intcode-disasm.js'),
    'intcode disasm program.txt',
    'intcode disasm day5.txt --input 5',
  ).addOption(json());

  defineWithMachine(
    intcode,
    'decompile',
    'print a program as JavaScript that runs',
    () => import('./commands/intcode-decompile.js'),
    'intcode decompile program.txt > program.mjs',
  )
    .option('--bigint', 'use bigints, which are exact at any size')
    .addOption(json());

  defineWithMachine(
    intcode,
    'explain',
    'show a value as a formula, with the steps that made it',
    () => import('./commands/intcode-explain.js'),
    'intcode explain day2.txt',
    'intcode explain day19.txt --input 20,24 --output 1',
  )
    .option(
      '--cell <address>',
      'the cell to explain at the end, by address or label (default: 0)',
      parse.addressOrLabel,
    )
    .addOption(
      new Option('--output <n>', 'the output to explain, counted from 1')
        .argParser(parse.between(1))
        .conflicts('cell'),
    )
    .addOption(maxSteps('the most instructions to run (default: no limit)'))
    .addOption(json());

  defineWithMachine(
    intcode,
    'profile',
    'show where a run spends its steps',
    () => import('./commands/intcode-profile.js'),
    'intcode profile fibonacci.asm --input 25',
  )
    .addOption(bytes())
    .addOption(device('attach a device, for the inputs that it supplies'))
    .addOption(maxSteps('the most instructions to run (default: no limit)'))
    .option('--top <n>', 'how many functions and instructions to show', parse.between(1), 10)
    .addOption(json());

  define(
    intcode,
    'asm',
    'turn a listing into a program',
    () => import('./commands/intcode-asm.js'),
    'intcode asm countdown.asm',
  )
    .argument('[file]', FILE)
    .addOption(names(NAMES_UNUSED))
    .addOption(json());

  define(
    intcode,
    'diff',
    'find where the addresses that your machine runs go wrong',
    () => import('./commands/intcode-diff.js'),
    'intcode diff program.txt my-log.txt --input 1',
  )
    .argument('<file>', 'the program')
    .argument(
      '[trace]',
      'a line for each instruction, such as pc=4 op=1105; "-", or left out, for standard input',
    )
    .addOption(line())
    .addOption(input())
    .addOption(inputFile())
    .addOption(ascii())
    .addOption(names())
    .addOption(json());
}

function buildProgram(): Command {
  const program = new Command('stepscope')
    .description('Solve, watch and debug the octopus grid and the Intcode computer.')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('(add --help to see the options)')
    .configureOutput({
      writeOut: print,
      writeErr: printToStderr,
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    });
  withExamples(program, 'solve input.txt', 'ui input.txt');

  define(
    program,
    'solve',
    'print both answers, for either puzzle',
    () => import('./commands/solve.js'),
    'solve input.txt',
    'solve input.txt --part 2',
  )
    .argument('[files...]', FILE)
    .addOption(line())
    .addOption(puzzle())
    .addOption(part('print only this answer, as a bare number'))
    .addOption(maxSteps("the most steps for a grid's part 2, or for each run of a program"))
    .addOption(threads())
    .addOption(json());

  defineOctopus(program);
  defineIntcode(program);

  define(
    program,
    'why',
    'name the known mistakes that give your wrong answer',
    () => import('./commands/why.js'),
    'why input.txt --part 1 --answer 1540',
    'why day9.txt --input 1 --outputs 203,0',
  )
    .argument('[file]', FILE)
    .addOption(line())
    .addOption(part('the part that you answered, for a grid or a day 2 program'))
    .option('--answer <n>', 'what your solver printed', parse.integer)
    .addOption(
      new Option(
        '--outputs <values>',
        'all that your complete machine printed, such as 203,0',
      ).conflicts('answer'),
    )
    .addOption(input())
    .addOption(inputFile())
    .addOption(ascii())
    .addOption(puzzle())
    .addOption(reveal())
    .addOption(json());

  const check = define(
    program,
    'check',
    'test your own solver or Intcode machine',
    () => import('./commands/check.js'),
    "check octopus -- python3 day11.py '{}'",
    'check intcode --input-path input.txt -- node day2.js',
    "check machine --level 5 -- ./intcode '{}'",
  );
  check
    .usage('<kind> [options] -- <command...>')
    .addArgument(
      check.createArgument('<kind>', 'what to test').choices(['octopus', 'intcode', 'machine']),
    )
    .argument(
      '<command...>',
      "your program; '{}' stands for the input file, or else it is piped in. In PowerShell, quote '--' too",
    )
    .addOption(part('your solver prints only this part'))
    .option(
      '--level <5|9>',
      'for a machine, the puzzle day that it is complete for',
      parse.oneOf(5, 9),
      9,
    )
    .option(
      '--input-path <path>',
      'the file that your program reads, or the source file that holds its input; it runs in a copy of this folder',
    )
    .addOption(line())
    .option('--big', 'for a machine, also test values past 53 bits')
    .option('--strict', "fail on warnings too, which are for inputs unlike the puzzle's")
    .option('--verbose', 'show every case and every cause in full')
    .option('--seed <n>', 'picks the inputs', parse.between(0), 1)
    .option('--timeout <seconds>', 'the time limit for each run', parse.seconds, 10)
    .addOption(reveal())
    .addOption(json());

  define(
    program,
    'ui',
    'open the simulator in a browser',
    () => import('./commands/ui.js'),
    'ui input.txt',
    'ui input.txt --export site',
  )
    .argument('[file]', 'an input to load; "-" for standard input')
    .addOption(line())
    .option(
      '--port <n>',
      'the port; 0 for any free one (default: 8211, or any if that is taken)',
      parse.between(0, 65_535),
    )
    .option('--no-open', 'only print the address')
    .addOption(
      new Option(
        '--export <folder>',
        'write the simulator there as a static site, and serve nothing',
      ).conflicts('port'),
    );

  define(
    program,
    'dap',
    'serve an editor as its Intcode debugger, by the Debug Adapter Protocol',
    () => import('./commands/dap.js'),
    'dap',
  );

  return program;
}

export async function parseAndRun(args: readonly string[]): Promise<Status> {
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its own message, or the help that was asked for.
    return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  }
}
