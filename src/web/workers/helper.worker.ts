import type { Assignment } from '../../octopus/kernel/shift.js';
import { help } from '../../octopus/kernel/tiled.js';

self.onmessage = ({ data }: MessageEvent<Assignment>) => {
  help(data);
  self.close();
};
