import { describe, expect, it } from 'vitest';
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
      notes: [{ note: 'source code', line: expect.any(Number) }],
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
  ])('gives the program in %j', (source) => expect(readPuzzle(source).program).toEqual(CELLS));

  it.each([
    ['import sys\nprint(sys.argv[1], 100)', /source code, with no grid or program/],
    [`example = [1, 0, 0, 0, 99]\nreal = [${LIST}]`, /several lists of numbers, on lines 1 and 2/],
    [`tests = [[1, 0, 0, 0, 99], [${LIST}]]`, /not one whole/],
    [`tests = ["1,0,0,0,99", "${CELLS}"]`, /not one whole/],
    [`cells = [${LIST}, noun, 4]`, /not one whole/],
    [`cells = [first, ${LIST}]`, /not one whole/],
    [`cells = "${CELLS}" + rest`, /not one whole/],
    [`cave = [${rows((row) => `"${row}"`, ', ')}, last]`, /not one whole/],
    [`cave = """${TEXT}\n12O4"""`, /not one whole/],
  ])('is not guessed at in %j', (source, message) =>
    expect(() => readPuzzle(source)).toThrow(message),
  );
});
