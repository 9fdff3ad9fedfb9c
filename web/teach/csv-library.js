// The entry of teach-csv.js, which csv.js loads on first use.
import Papa from 'papaparse';

Object.assign(globalThis, { Papa });
