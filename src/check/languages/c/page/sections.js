const HEADER_BYTES = 8;

/** Where the content of a section lies in a WebAssembly file.
 * @param {Uint8Array} module @param {number} id */
export function sectionIn(module, id) {
  let at = HEADER_BYTES;
  while (at < module.length) {
    const section = module[at++];
    let [size, shift] = [0, 0];
    do size += (module[at] & 0x7f) * 2 ** (7 * shift++);
    while (module[at++] & 0x80);
    if (section === id) return { start: at, end: at + size };
    at += size;
  }
  return { start: at, end: at };
}
