// Clang's WebAssembly may grow to 4 GB, which a few lines of source can make it do. It grows its memory
// by itself, so the only place for a lower limit is the file's own declaration of that memory.
import { sectionIn } from './sections.js';

const MEMORY_SECTION = 5;
/** The declaration ends with the most pages, in LEB128: 2 ** 16 of them, and 2 ** 14. */
const [FOUR_GB, ONE_GB] = [Buffer.from([0x80, 0x80, 0x04]), Buffer.from([0x80, 0x80, 0x01])];

/** @param {Buffer} module It is changed in place. */
export function boundMemory(module) {
  const { end } = sectionIn(module, MEMORY_SECTION);
  const most = module.subarray(end - FOUR_GB.length, end);
  if (!most.equals(FOUR_GB))
    throw new Error('This version of Clang declares its memory in another way.');
  most.set(ONE_GB);
}
