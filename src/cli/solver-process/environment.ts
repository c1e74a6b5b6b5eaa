// The environment of a solver that runs in a copy.
import { existsSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';

/** The variables by which programs find installed tools, the user's home and room for temporary files. */
const FINDS_TOOLS =
  /(PATH|HOME|ROOT|PREFIX|PROFILE|APPDATA)$|^(TMP|TEMP|TMPDIR|WINDIR|(COMMON)?PROGRAM.*)$/i;

const namesFolder = (value: string): boolean =>
  isAbsolute(value) && (!existsSync(value) || statSync(value).isDirectory());

/**
 * Paths into the user's folder lead into the copy. A variable that names some other folder is left
 * out, since a build would keep its results there, with our input compiled in.
 */
export function environmentInCopy(
  translate: (text: string) => string,
  cwd: string,
): NodeJS.ProcessEnv {
  const environment: NodeJS.ProcessEnv = {};
  for (const [name, value = ''] of Object.entries(process.env)) {
    const translated = translate(value);
    if (translated !== value || FINDS_TOOLS.test(name) || !namesFolder(value))
      environment[name] = translated;
  }
  return { ...environment, PWD: cwd, INIT_CWD: cwd };
}
