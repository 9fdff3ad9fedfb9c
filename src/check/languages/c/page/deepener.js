// The worker that holds Binaryen. It is loaded only once the browser's stack has overflowed.
import { deepenerOf } from './deepen.js';
import { serveTool } from './serve-tool.js';

serveTool(async () => deepenerOf((await import('binaryen')).default));
