// Makes the pictures in the README. With a folder as its argument, it instead writes every view
// there, at each size and in both colour schemes, for looking over. A second argument is a pattern for their names.
import './set-up.js';

const { launchBrowser, startSimulator } = await import('./browser.js');

const SIZES = {
  phone: { width: 390, height: 844 },
  small: { width: 1024, height: 768 },
  desktop: { width: 1280, height: 800 },
  large: { width: 1920, height: 1080 },
};
const FOR_README = [
  'octopus-desktop-dark',
  'intcode-desktop-light',
  'search-desktop-dark',
  'workbench-desktop-dark',
  'periods-desktop-dark',
];
/** The opening of a game of bricks, as joystick moves. */
const GAME_MOVES = [
  ...'00002212222222122222100122221000122222100122221000012222221001222221000122222221010000000100000001000000121222222212222222100000101000000012',
]
  .map((digit) => digit - 1)
  .join();

async function press(page, name, times = 1) {
  for (let count = 0; count < times; count++) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.waitForTimeout(150);
  }
}

async function enter(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(300);
}

const SCENES = {
  async octopus(page) {
    await enter(page, 'Go to step', '100');
    await press(page, 'Step back', 2);
    await press(page, 'Wave forward', 2);
    const grid = page.getByRole('application');
    const { width, height } = await grid.boundingBox();
    await grid.click({ position: { x: width / 2 + 10, y: height / 2 + 10 } });
  },
  async periods(page) {
    await page.getByLabel('Examples').selectOption('Large grid, 128×128');
    await page.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'periods' });
    await page.locator('.carriers').waitFor();
  },
  async rhythm(page) {
    await SCENES.periods(page);
    await page.locator('.carriers button').last().click();
  },
  async intcode(page) {
    await press(page, 'Intcode');
    await enter(page, 'Noun', '12');
    await enter(page, 'Verb', '2');
    await press(page, 'Step forward', 13);
  },
  async workbench(page) {
    await page.getByLabel('Examples').selectOption('Bricks, a game');
    await page.getByText('Score 0').waitFor();
    await enter(page, 'Program input', GAME_MOVES);
    await page.getByRole('application').click({ position: { x: 5, y: 5 } });
    await press(page, 'Step back', 40);
  },
  async source(page) {
    await page.getByLabel('Examples').selectOption('Fibonacci, by recursion');
    await enter(page, 'Program input', '9');
    await press(page, 'Run');
    await enter(page, 'Step', '300');
  },
  async search(page) {
    await press(page, 'Search');
    await page.getByRole('slider').fill('40');
  },
};

const folder = process.argv[2];
const simulator = await startSimulator();
const browser = await launchBrowser();
try {
  for (const [scene, play] of Object.entries(SCENES)) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      for (const colorScheme of ['light', 'dark']) {
        const name = `${scene}-${size}-${colorScheme}`;
        if (process.argv[3] && !name.match(process.argv[3])) continue;
        if (!folder && !FOR_README.includes(name)) continue;
        const page = await browser.newPage({ viewport, colorScheme });
        await page.goto(simulator.address);
        await play(page);
        await page.waitForTimeout(600);
        await page.screenshot({
          path: folder ? `${folder}/${name}.png` : `docs/images/${scene}.png`,
          fullPage: size === 'phone',
        });
        await page.close();
      }
    }
  }
} finally {
  await browser.close();
  simulator.stop();
}
