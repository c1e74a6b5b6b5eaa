// `npm run bench` runs every group; `npm run bench -- intcode page` only those.
import { cpus } from 'node:os';
import { benchEngines } from './engines.js';
import { benchIntcode } from './intcode.js';
import { benchSurveys } from './surveys.js';
import { benchOctopus } from './octopus.js';
import { benchPage } from './page.js';
import { benchSeason } from './season.js';
import { benchSolve } from './solve.js';

const GROUPS = {
  solve: benchSolve,
  octopus: benchOctopus,
  surveys: benchSurveys,
  season: benchSeason,
  intcode: benchIntcode,
  engines: benchEngines,
  page: benchPage,
};
const asked = process.argv.slice(2);
if (asked.some((name) => !(name in GROUPS)))
  throw new Error(`the groups are ${Object.keys(GROUPS).join(', ')}`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const [name, group] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await group();
}
