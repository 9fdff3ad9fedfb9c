// The script of the frame in which a solution runs. With a port and a script it starts the worker.
// With a port alone it shows that it is alive. Hosts' policies allow it by its hash, so any change
// to it breaks them.
export const RELAY = `onmessage = ({ data, ports }) => data
  ? new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' }))).postMessage(0, ports)
  : ports[0].postMessage(0)`;
