// Why a C or C++ process ended, from the report of a sanitizer or of the standard library.
import { causeOfEnd } from '../../hosts/command/endings.js';
import { NATIVE_SOURCE } from './builder.js';

const OWN_FRAME = new RegExp(`${NATIVE_SOURCE}:(\\d+)`);
const OUT_OF_MEMORY = /bad_alloc|out-of-memory|allocation-size-too-big/;
// The first two are AddressSanitizer's. Then comes libstdc++'s assertion, and then any other check.
const OUT_OF_BOUNDS =
  /(buffer|container)-(over|under)flow|^(ILL|TRAP)$|< (this->)?size\(\)' failed|out of bounds/m;
const OVERFLOW = /^signed integer overflow: |^(?=negation of|division of)/;

/** @type {import('../../hosts/command/endings.js').Endings} */
export const NATIVE_ENDINGS = {
  startOfReport: /AddressSanitizer|={60,}|==\d+==(ERROR|WARNING)|^.*: runtime error: /m,
  causeOf(exit, errors, report) {
    const line = Number(report.match(OWN_FRAME)?.[1]);
    const [, undefinedStep] = report.match(/: runtime error: (.*)/) ?? [];
    if (undefinedStep) {
      if (OUT_OF_BOUNDS.test(undefinedStep)) return { kind: 'bounds', text: undefinedStep, line };
      const kind = OVERFLOW.test(undefinedStep) ? 'overflow' : 'fault';
      return { kind, text: undefinedStep.replace(OVERFLOW, ''), line };
    }
    const [, found = ''] = report.match(/SUMMARY: AddressSanitizer: ([\w-]+)/) ?? [];
    const said = `${found}\n${errors}`;
    if (found === 'stack-overflow') return { kind: 'stack', line };
    if (OUT_OF_MEMORY.test(said)) return { kind: 'memory', line };
    const [, thrown] =
      errors.match(/(?:throwing an instance of|uncaught exception of type) (.*)/) ?? [];
    if (thrown) return { kind: 'exception', text: thrown, line };
    if ((found || exit.signal) && OUT_OF_BOUNDS.test(said))
      return { kind: 'bounds', text: found.includes('-') ? found : '', line };
    if (found) return { kind: 'fault', text: found.replace(/^[A-Z]+$/, 'SIG$&'), line };
    return causeOfEnd(exit, errors);
  },
};
