// A mapped type cannot give a property one type to read and a wider one to write. So the build
// replaces this file with one that spells out each pair: see src/build/manifest.js.
import type { Settings } from '../../src/figure/settings/declared.js';

export type Accessors = Omit<Settings, 'lang'>;
