// Fields and controls tell the truth, and everything can be seen and reached.
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { formatGrid, randomGrid } from '../../src/octopus/index.js';
import { file } from '../support/cli.js';
import { DOUBLER, MY_DAY_2, MY_GRID } from '../support/inputs.js';
import {
  centreOfCell,
  describePage,
  enter,
  field,
  paste,
  press,
  soon,
  tab,
  textOf,
  valueOf,
} from '../support/page.js';

const STEP = '.step-panel h2';
const TWO_STEPS = '1,9,10,3,2,3,11,0,99,30,40,50';

const focused = (page) => soon(() => page.evaluate(() => document.activeElement.textContent));
/** Presses keys within one task, faster than any worker can answer. */
const hammer = (target, keys) =>
  target.evaluate((element, keys) => {
    for (const key of keys)
      element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }, keys);

describePage('the controls', (open) => {
  it('show whole numbers, and only true ones', async () => {
    const page = await open();
    await enter(page, 'Go to step', '1e9');
    await textOf(page, STEP).toBe('Step 1000000000');
    expect(
      await field(page, 'Go to step').evaluate((input) => input.scrollWidth <= input.clientWidth),
    ).toBe(true);
    await enter(page, 'Go to step', '1,632');
    await textOf(page, STEP).toBe('Step 1632');
    await enter(page, 'Seed', '7');
    await paste(page, MY_GRID);
    await valueOf(page, 'Seed').toBe('');

    await paste(page, TWO_STEPS);
    await enter(page, 'Step', '500');
    await valueOf(page, 'Step').toBe('3');
    await enter(page, 'Noun', '');
    await valueOf(page, 'Noun').toBe('9');
    await tab(page, 'Search');
    await enter(page, 'Target', '1e15');
    await textOf(page, '.digits').toContain('1000000000000000');
    await enter(page, 'Target', '');
    await valueOf(page, 'Target').toBe('1000000000000000');
  });

  it('keep the timeline on its page under a drag, and turn it by key', async () => {
    const page = await open();
    await textOf(page, '.landmark').toBe('sync');
    await enter(page, 'Go to step', '5300');
    const { x, y, width } = await page.getByRole('slider').boundingBox();
    await page.mouse.move(x + width / 2, y + 30);
    await page.mouse.down();
    await page.mouse.move(0, y + 30, { steps: 30 });
    await page.mouse.up();
    await textOf(page, STEP).toBe('Step 5200');
    for (const key of ['End', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await textOf(page, STEP).toBe('Step 5462');
  });

  it('count every quick press, and pause for a step back', async () => {
    const page = await open();
    await paste(page, '988\n000');
    const grid = page.getByRole('application');
    await hammer(grid, [...'>>>>>><<<<']);
    await textOf(page, '.step-panel').toMatch(/Step 1.*2 of 3/);
    await press(page, 'Play');
    await grid.press(',');
    await textOf(page, '.primary').toBe('Play');

    await paste(page, TWO_STEPS);
    await textOf(page, '.status').toContain('address 0');
    await page
      .getByLabel('Move forward')
      .evaluate((button) => [...Array(7)].forEach(() => button.click()));
    await textOf(page, '.status').toContain('address 4: the parameters');
  });

  it('make the debugger say what is so', async () => {
    const page = await open();
    await paste(page, TWO_STEPS);
    await press(page, 'Breakpoint at 0');
    await press(page, 'Run');
    await textOf(page, '.status').toContain('breakpoint on 0');
    await enter(page, 'Address', '3');
    for (let times = 0; times < 5; times++) await press(page, 'Move forward');
    await textOf(page, '.cell.selected span').toBe('70');
    await valueOf(page, 'Value').toBe('70');
    await press(page, 'Watch');
    await press(page, 'Run');
    await textOf(page, '.status').toContain('by the instruction at 0: add');
    await press(page, 'What wrote it?');
    await page.getByRole('button', { name: 'Go there' }).press('Enter');
    await valueOf(page, 'Step').toBe('0');
    await focused(page).toBe('Go there');
    await enter(page, 'Address', '1e12');
    await textOf(page, '.memory').toContain('1000000000000');
    await textOf(page, '.line.current').toContain('add');
    await enter(page, 'Step', '3');
    await soon(() => field(page, 'Program input').isEditable()).toBe(false);
  });

  it('offer another try after Cancel', async () => {
    const page = await open();
    await paste(page, '1,0,0,3,1105,1,4');
    await tab(page, 'Search');
    await press(page, 'Cancel mapping');
    await press(page, 'Try mapping again');
    await press(page, 'Cancel racing');
    await page.getByRole('button', { name: 'Try racing again' }).waitFor();
    await page.locator('[type=file]').setInputFiles(file(formatGrid(randomGrid(2000, 2000, 1))));
    await press(page, 'Cancel charting');
    await page.getByRole('button', { name: 'Try charting again' }).waitFor();
  });

  it('speak of parts, nouns and verbs only for day 2, and never of flags', async () => {
    const page = await open();
    await paste(page, DOUBLER);
    await textOf(page, '.answers').toContain('not a day 2 program');
    await textOf(page, 'main').not.toMatch(/Part 1|Noun/);
    await paste(page, TWO_STEPS);
    await textOf(page, '.answers').toContain('noun 12, verb 2');
    await textOf(page, '.input').toContain('press Run');
    await textOf(page, '.app').not.toMatch(/--\w|stepscope intcode/);
  });
});

describePage('the layout', (open) => {
  const ESSENTIALS = {
    Octopus: ['.stage', '.timeline', '.step-panel', '.cell-panel'],
    Intcode: ['.move-card', '.diagram', '.memory', '.listing', '.console form', '.inspector'],
    Search: ['.pointable', '.readout', '[aria-label=brute]', '[aria-label=symbolic]'],
  };
  const isInSight = (page, selector) =>
    soon(() =>
      page
        .locator(selector)
        .evaluate(
          (element) =>
            new Promise((tell) =>
              new IntersectionObserver(([seen]) => tell(seen.intersectionRatio)).observe(element),
            ),
        ),
    ).toBeGreaterThan(0.98);

  it.each([
    [1024, 768],
    [1280, 800],
    [1920, 1080],
  ])('has each view’s essentials in %i×%i', async (width, height) => {
    const page = await open('', { viewport: { width, height } });
    for (const [name, selectors] of Object.entries(ESSENTIALS)) {
      await tab(page, name);
      for (const selector of selectors) await isInSight(page, selector);
    }
    await paste(page, MY_DAY_2.replace(',99,', ',9O,'));
    await isInSight(page, '.problem mark');
  });

  it('suits a phone', async () => {
    const page = await open('', { viewport: { width: 390, height: 844 }, hasTouch: true });
    await isInSight(page, '.input');
    await press(page, 'Step forward');
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await centreOfCell(page, { width: 10, height: 10 }, 1, 1)));
    await isInSight(page, '.story');
    const heights = await page
      .getByRole('button')
      .evaluateAll((all) => all.map((button) => button.offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    await paste(page, MY_GRID.replace('8', 'O'));
    await isInSight(page, '.problem');
  });

  it('is near at hand by keyboard', async () => {
    const page = await open();
    await textOf(page, '.answers').toContain('234');
    for (let times = 0; times < 8; times++) await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Puzzle input');
    await tab(page, 'Search');
    await page.getByRole('application').press('Enter');
    await focused(page).toBe('Run');
  });

  it('covers nothing with labels, tools or notices', async () => {
    const page = await open();
    const areApart = async (...selectors) => {
      const [a, b] = await Promise.all(
        selectors.map((selector) => page.locator(selector).first().boundingBox()),
      );
      const gaps = [
        a.x - b.x - b.width,
        b.x - a.x - a.width,
        a.y - b.y - b.height,
        b.y - a.y - a.height,
      ];
      expect(Math.max(...gaps)).toBeGreaterThanOrEqual(-0.5);
    };
    await page.getByLabel('Examples').selectOption('Grid that never syncs');
    await textOf(page, '.landmark').toBe('cycle');
    await areApart('.landmark span', '.hundred span');
    await areApart('.stage canvas', '.stage-tools');
    await textOf(page, '.legend').toContain('flashingflashed');
    await page.locator('[type=file]').setInputFiles(file(formatGrid(randomGrid(1000, 1000, 1))));
    await page.getByLabel('Cancel solving').waitFor();
    await areApart('.job', '.timeline');

    await paste(page, TWO_STEPS);
    await soon(() => page.locator('.arrows path').count()).toBe(3);
    const crossings = await page.evaluate(() => {
      const sheet = document.querySelector('.arrows').getBoundingClientRect();
      const digits = [...document.querySelectorAll('.cell span')].map((span) =>
        span.getBoundingClientRect(),
      );
      return [...document.querySelectorAll('.arrows path')].flatMap((path) =>
        Array.from({ length: 200 }, (_, at) =>
          path.getPointAtLength((path.getTotalLength() * at) / 199),
        ).filter(
          ({ x, y }) =>
            y < 0 ||
            digits.some(
              (box) =>
                x + sheet.x > box.left &&
                x + sheet.x < box.right &&
                y + sheet.y > box.top &&
                y + sheet.y < box.bottom,
            ),
        ),
      ).length;
    });
    expect(crossings).toBe(0);
  });
});

describePage('an unusual browser', (open) => {
  it('may have a language that is no valid tag', async () => {
    const prepare = (context) =>
      context.addInitScript(() =>
        Object.defineProperty(Navigator.prototype, 'language', { get: () => 'en-US@posix' }),
      );
    await (await open('', { prepare })).locator('.plot canvas').waitFor();
  });

  it('says when a worker does not load, and tries again', async () => {
    const prepare = (context) =>
      context.route('**/solver.worker*', (route) => route.abort(), { times: 1 });
    const page = await open('', { prepare, mayLogErrors: true });
    await textOf(page, '.notices').toContain('did not load');
    await press(page, 'Try solving again');
    await textOf(page, '.answers').toContain('234');
  });

  it('says when it refuses storage', async () => {
    const prepare = (context) =>
      context.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('no', 'SecurityError');
        };
      });
    const page = await open('', { prepare });
    await textOf(page, '.notices').toContain('refuses to store');
    await textOf(page, '.answers').toContain('234');
  });

  it('says that a file address will not do', async () => {
    const page = await open(pathToFileURL('dist/web/index.html').href, { mayLogErrors: true });
    await page.getByText('has not started').waitFor();
    await textOf(page, '#app').toContain('file://');
  });
});
