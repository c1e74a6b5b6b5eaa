// Compiles the AssemblyScript kernels and embeds them in a module that git ignores.
import asc from 'assemblyscript/asc';
import { writeFileSync } from 'node:fs';

const FOLDER = 'src/octopus/kernel';
const FLAGS = '-O3 --runtime stub --noAssert --enable simd'.split(' ');
const IMPORTED = '--importMemory --noExportMemory'.split(' ');
const SHARED = '--enable threads --sharedMemory --maximumMemory 65536'.split(' ');
const KERNELS = {
  SMALL_KERNEL: ['small.ts', '--initialMemory', '1'],
};

async function compile([source, ...flags]) {
  let binary;
  const { error, stderr } = await asc.main(
    [`${FOLDER}/assembly/${source}`, '-o', 'kernel.wasm', ...FLAGS, ...flags],
    { writeFile: (_name, contents) => (binary = contents) },
  );
  if (error) throw new Error(`${source} does not compile:\n${stderr}`);
  return Buffer.from(binary).toString('base64');
}

export async function buildKernels() {
  const lines = ['// Built from ./assembly by scripts/build-kernels.js.'];
  for (const [name, args] of Object.entries(KERNELS)) {
    lines.push(`export const ${name}: string = '${await compile(args)}';`);
  }
  writeFileSync(`${FOLDER}/binaries.generated.ts`, `${lines.join('\n')}\n`);
}
