import { workOn, type SharedGrid } from '../../octopus/kernel/threads.js';

self.onmessage = ({ data }: MessageEvent<SharedGrid>) => {
  workOn(data);
  self.close();
};
