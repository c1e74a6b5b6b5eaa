import { describe, expect, it } from 'vitest';
import { describeInputNote } from './notes.js';
import { readPuzzle } from './read.js';

const ROWS = ['4831', '1270', '0965', '5528'];
const CELLS = [1, 0, 0, 3, 2, 3, 9, 0, 99, -7, 12];
const rows = (each, between) => ROWS.map(each).join(between);
const lists = (open, close) => rows((row) => `${open}${[...row].join(', ')}${close}`, ',\n  ');
const TEXT = ROWS.join('\n');
const LIST = CELLS.join(', ');

describe('source code', () => {
  it.each([
    `cave = """${TEXT}"""\nprint(len(cave), 100)\n`,
    `const cave = \`\n${TEXT}\n\`.trim();\nconst around = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1]];`,
    `export default '${ROWS.join('\\n')}\\n';`,
    `var cave = "\\n${ROWS.join('\\n')}\\n";`,
    `const CAVE: &str = "\\\n${TEXT}";`,
    `let cave = r#"${TEXT}"#;`,
    `let cave = vec![\n  ${lists('vec![', ']')},\n];`,
    `String cave = ${rows((row) => `"${row}\\n"`, ' +\n    ')};`,
    `int[][] cave = {\n  ${lists('new int[] {', '}')}\n};`,
    `const char *cave[4] = {\n${rows((row) => `  "${row}", // a row`, '\n')}\n};`,
    `val cave = """\n${rows((row) => `    |${row}`, '\n')}\n""".trimMargin()`,
    `val cave = listOf(${lists('listOf(', ')')})`,
    `cave = <<~TEXT\n${rows((row) => `  ${row}`, '\n')}\nTEXT\nputs cave\n`,
    `var cave = @"${ROWS.join('\r\n')}";\r\n`,
    `# cave = "111\\n999\\n111"\ncave = ${JSON.stringify(ROWS)}\n`,
  ])('gives the grid in %j', (source) =>
    expect(readPuzzle(source)).toEqual({
      ...readPuzzle(TEXT),
      notes: [{ note: 'source code', literal: expect.objectContaining({ size: 'a 4×4 grid' }) }],
    }),
  );

  it.each([
    `module.exports = [${LIST}];`,
    `let cells: Vec<i64> = vec![${LIST}];`,
    `long[] cells = { ${CELLS.join('L, ')}L };`,
    `package main\n\nvar cells = []int{\n\t1, 0, 0, 3, // add\n\t2, 3, 9, 0, /* multiply */\n\t99, -7, 12,\n}`,
    `text = ("1,0,0,3,2,3,9,0,9"\n        "9,-7,1" + "2")`,
    `cells = list(map(int, "${CELLS}".split(",")))\ncells[1] = 12\nprint(cells[0] == 19690720)`,
    `#cells = '1,0,0,0,99'\ncells = '${CELLS}'`,
    `(def cells [${CELLS.join(' ')}])`,
    `cells = [${LIST}] + [0] * 1000\ncells.extend([0] * 10)`,
    `let cells = &[${LIST}];`,
    `x = 1;/* old = [1, 0, 0, 0, 99] */\ncells = [${LIST}]`,
    `"""Try [1, 0, 0, 0, 99] first."""\ncells = [${LIST}]`,
    `=begin\nold = [1, 0, 0, 0, 99]\n=end\ncells = [${LIST}]`,
    `{- old = [1, 0, 0, 0, 99] -}\ncells = [${LIST}]`,
    `--[[\nold = {1, 0, 0, 0, 99}\n]]\ncells = {${LIST}}`,
    `a = [${LIST}]\nb = "${CELLS}"`,
  ])('gives the program in %j', (source) => expect(readPuzzle(source).program).toEqual(CELLS));

  it.each([
    ['import sys\nprint(sys.argv[1], 100)', /source code, with no grid or program/],
    [`example = [1, 0, 0, 0, 99]\nreal = [${LIST}]`, /several lists of numbers, on lines 1 and 2/],
    [`tests = [[1, 0, 0, 0, 99], [${LIST}]]`, /not one whole/],
    [`tests = ["1,0,0,0,99", "${CELLS}"]`, /not one whole/],
    [`cells = [${LIST}, noun, 4]`, /not one whole/],
    [`cells = [first, ${LIST}]`, /not one whole/],
    [`cells = "${CELLS}" + rest`, /not one whole/],
    ...['.', '..', '&', '<>', '++'].flatMap((joiner) => [
      [`cells = "${CELLS}" ${joiner}\n  "34,56"`, /joined to something else/],
      [`cells = head ${joiner} "${CELLS}"`, /joined to something else/],
    ]),
    [`cells = [${LIST}].concat(more)`, /joined to something else/],
    [`cells = [${LIST}] + [4, 5]`, /joined to something else/],
    [`cells = [${LIST}]\nprint(1)\ncells.append(7)`, /line 3 adds to them/],
    [`$cells = "${CELLS}";\n$cells .= "5";`, /line 2 adds to them/],
    [`cells := []int{${LIST}}\ncells = append(cells, 7)`, /line 2 adds to them/],
    [`cave = [\n${'4,8,3,1,2,7,9,6,5,5,5,2,\n'.repeat(4)}]`, /not one whole/],
    [`import os\n/* cave = [${lists('[', ']')}] */`, /4×4 grid is only in a comment/],
    [`cave = [${rows((row) => `"${row}"`, ', ')}, last]`, /not one whole/],
    [`cave = """${TEXT}\n12O4"""`, /not one whole/],
  ])('is not guessed at in %j', (source, message) =>
    expect(() => readPuzzle(source)).toThrow(message),
  );
});

describe('the note on a literal', () => {
  it.each([
    [`import os\n\nCAVE = """\n${TEXT}\n"""\nprint(CAVE)`, 'line 3: CAVE, a 4×4 grid'],
    [`static int cave[4][4] = {\n${lists('{', '}')}};`, 'line 1: cave, a 4×4 grid'],
    [`let mut cells: Vec<i64> = vec![${LIST}];`, 'line 1: cells, a program of 11 values'],
    [`my @cells = (${LIST});`, 'line 1: @cells, a program of 11 values'],
    [`import os\nrun([${LIST}])`, 'line 2: a program of 11 values'],
  ])('gives its line, name and size in %j', (source, words) =>
    expect(describeInputNote(readPuzzle(source).notes[0])).toContain(words),
  );
});

describe('several literals', () => {
  const source = `example = [1, 0, 0, 0, 99]\nprint(1)\ncave = """\n${TEXT}"""`;

  it('are listed', () =>
    expect(() => readPuzzle(source)).toThrow(
      'line 1: example, a program of 5 values\n  line 3: cave, a 4×4 grid',
    ));

  it.each([3, 4, 7])('give the one on line %i', (line) =>
    expect(readPuzzle(source, undefined, line).grid).toEqual(readPuzzle(TEXT).grid),
  );

  it('are listed again for a line that has none', () =>
    expect(() => readPuzzle(source, undefined, 2)).toThrow(/no input starts on line 2[^]*cave/));
});

describe('a broken literal', () => {
  it('is one value, with the stray letter pointed out', () => {
    const source = 'cave = """\n4831\n1270\n5965\n55O8\n4831\n1270\n5965\n5528\n"""';
    expect(() => readPuzzle(source)).toThrow(expect.objectContaining({ line: 5, column: 3 }));
  });

  it('is not read in pieces', () => {
    expect(() => readPuzzle(`cells = [${LIST}]+[${LIST}, 5]`)).toThrow(/joined to something else/);
    const extended = `cells = [${LIST}]\ncells.extend([${LIST}, 5])`;
    expect(() => readPuzzle(extended, undefined, 2)).toThrow(/joined to something else/);
  });
});
