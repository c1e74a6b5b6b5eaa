// Makes each view's model from the workspace, and hands them all to the components.
import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { DeviceModel } from './intcode/device/model.js';
import { HeatModel } from './intcode/heat.js';
import { IntcodeModel } from './intcode/model.js';
import { ChartModel } from './octopus/chart-data.js';
import { FateModel } from './octopus/fate-model.js';
import { OctopusModel } from './octopus/model.js';
import { SearchModel } from './search/model.js';
import { AnswersModel } from './shell/answers.js';
import { InputModel } from './shell/input-model.js';
import type { Job } from './workers/latest.js';
import type { Workers } from './workers/start.js';
import type { Address } from './workspace/address.js';
import type { Settings, View } from './workspace/document.js';
import type { Started } from './workspace/start.js';
import type { Store } from './workspace/store.js';

export class Page {
  readonly input: InputModel;
  readonly answers: AnswersModel;
  readonly octopus: OctopusModel;
  readonly fate: FateModel;
  readonly chart: ChartModel;
  readonly intcode: IntcodeModel;
  readonly device: DeviceModel;
  readonly heat: HeatModel;
  readonly search: SearchModel;
  readonly store: Store;
  readonly address: Address;
  readonly view: ReadonlySignal<View>;
  readonly settings: ReadonlySignal<Settings>;

  constructor(
    { store, address, served }: Started,
    /** Something for the status bar to say until it is dismissed. */
    readonly notice: Signal<string | undefined>,
    workers: Workers,
  ) {
    this.store = store;
    this.address = address;
    this.view = store.select(({ view }) => view);
    this.settings = store.select(({ settings }) => settings);
    this.input = new InputModel(store, served, (message) => (notice.value = message));
    this.answers = new AnswersModel(store, this.input, workers);
    this.octopus = new OctopusModel(store, this.input, workers);
    this.fate = new FateModel(store, this.octopus, this.answers, workers);
    this.chart = new ChartModel(this.octopus, this.fate, workers);
    this.intcode = new IntcodeModel(store, this.input, workers);
    this.device = new DeviceModel(store, this.intcode, workers);
    this.heat = new HeatModel(this.intcode, workers);
    this.search = new SearchModel(store, this.input, workers);
  }

  get jobs(): Job[] {
    const { answers, octopus, fate, chart, intcode, device, heat, search } = this;
    return [answers, octopus, fate, chart, intcode, device, heat, search].flatMap(
      ({ jobs }) => jobs,
    );
  }
}

export const PageContext = createContext<Page | undefined>(undefined);
export const usePage = (): Page => useContext(PageContext) as Page;
