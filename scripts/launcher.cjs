#!/usr/bin/env node
// The `stepscope` command. Most of a short run is V8 compiling our code, so the build stores the
// bytecode of the usual commands, and this starts from it. A Node that did not make it ignores it.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

/** For the build, which asks them for their bytecode. */
const scripts = (exports.scripts = new Map());

function load(id) {
  if (!id.startsWith('./')) return require(id);
  const filename = join(__dirname, id);
  if (require.cache[filename] || !existsSync(`${filename}.bytecode`)) return require(filename);

  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: readFileSync(`${filename}.bytecode`) });
  const chunk = Object.assign(new module.constructor(filename), { filename, loaded: true });
  require.cache[filename] = chunk;
  scripts.set(filename, script);
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}

load('./main.js');
