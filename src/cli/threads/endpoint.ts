import type { Endpoint } from 'comlink';
import type { MessagePort, Worker } from 'node:worker_threads';

/** Gives a Node port the shape of a browser's, which is what comlink talks to. */
export function endpointOf(port: MessagePort | Worker): Endpoint {
  const events = new EventTarget();
  port.on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  return {
    postMessage: (message) => port.postMessage(message),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  };
}
