// Python is Pyodide, in a worker.
import { runsIn } from './loader.js';

export const startPython = runsIn('python/worker.js');
