// Makes each view's model from the workspace, and hands them all to the components.
import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { IntcodeModel } from './intcode/model.js';
import { ChartModel } from './octopus/chart-data.js';
import { FateModel } from './octopus/fate-model.js';
import { OctopusModel } from './octopus/model.js';
import { SearchModel } from './search/model.js';
import { AnswersModel } from './shell/answers.js';
import { InputModel } from './shell/input-model.js';
import type { Job } from './workers/latest.js';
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
  readonly search: SearchModel;
  readonly store: Store;
  readonly address: Address;
  readonly view: ReadonlySignal<View>;
  readonly settings: ReadonlySignal<Settings>;

  constructor(
    { store, address, served }: Started,
    /** Something for the status bar to say until it is dismissed. */
    readonly notice: Signal<string | undefined>,
  ) {
    this.store = store;
    this.address = address;
    this.view = store.select(({ view }) => view);
    this.settings = store.select(({ settings }) => settings);
    this.input = new InputModel(store, served, (message) => (notice.value = message));
    this.answers = new AnswersModel(store, this.input);
    this.octopus = new OctopusModel(store, this.input);
    this.fate = new FateModel(store, this.octopus, this.answers);
    this.chart = new ChartModel(this.octopus, this.fate);
    this.intcode = new IntcodeModel(store, this.input);
    this.search = new SearchModel(store, this.input);
  }

  get jobs(): Job[] {
    return [this.answers, this.octopus, this.fate, this.chart, this.intcode, this.search].flatMap(
      ({ jobs }) => jobs,
    );
  }
}

export const PageContext = createContext<Page | undefined>(undefined);
export const usePage = (): Page => useContext(PageContext) as Page;
