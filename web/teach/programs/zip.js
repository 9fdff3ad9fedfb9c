// Lists a ZIP, and unpacks one file at a time with fflate. The layout is that of PKWARE's APPNOTE.TXT,
// section 4.3. fflate's own unzipSync checks no checksum, does not tell of a password, cuts a file
// short at the size that it claims, and keeps only the last of two files with one name.
import { Inflate, ZipPassThrough } from 'fflate';

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {number} size What it claims to unpack to. `unpack` never goes past that.
 * @property {() => Blob} unpack It may throw an Unreadable.
 */

const [END, END_64, END_64_LOCATOR, ENTRY] = [0x06054b50, 0x06064b50, 0x07064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
const [ZIP_64_FIELD, UNICODE_NAME_FIELD] = [0x0001, 0x7075];
const SEE_ZIP_64 = 0xffffffff;
/** This many bytes unpack to 4 MB at most. */
const SLICE = 4096;

export class Unreadable extends Error {
  /** @param {'damaged' | 'encrypted' | 'oddlyPacked'} reason The name of the words that say why. */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** A bad offset is a RangeError, and bad data is an error of fflate's.
 * @template Value @param {() => Value} read */
function orDamaged(read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
}

/** @param {Uint8Array} packed @param {{ flags: number, method: number, crc: number, size: number }} claims */
function unpacked(packed, { flags, method, crc, size }) {
  if (flags & 1) throw new Unreadable('encrypted');
  if (method !== STORED && method !== DEFLATED) throw new Unreadable('oddlyPacked');
  const bytes = new Uint8Array(size);
  let filled = 0;
  /** It throws at the first byte too many. @param {Uint8Array} part */
  function keep(part) {
    bytes.set(part, filled);
    filled += part.length;
  }
  const stream = method === DEFLATED ? new Inflate(keep) : { push: keep };
  for (let at = 0; at < packed.length; at += SLICE)
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  // This is the one way in which fflate gives a checksum.
  const summer = Object.assign(new ZipPassThrough(''), { ondata() {} });
  summer.push(bytes, true);
  if (filled !== size || summer.crc >>> 0 !== crc) throw new Unreadable('damaged');
  return new Blob([bytes]);
}

/** @param {Uint8Array} zip @param {number} most No more than one entry past this many is read.
 * @returns {Entry[]} */
function listed(zip, most) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const [u16, u32, u64] = /** @type {((at: number) => number)[]} */ ([
    (at) => view.getUint16(at, true),
    (at) => view.getUint32(at, true),
    (at) => Number(view.getBigUint64(at, true)),
  ]);
  /** @param {number} from @param {number} length */
  const text = (from, length) => new TextDecoder().decode(zip.subarray(from, from + length));

  let end = zip.length - 22;
  while (u32(end) !== END) end--;
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR && u64(end - 12);
  if (end64 !== false && u32(end64) !== END_64) throw new Unreadable('damaged');
  const [count, start] =
    end64 === false ? [u16(end + 10), u32(end + 16)] : [u64(end64 + 32), u64(end64 + 48)];

  const entries = [];
  let at = start;
  for (let left = count; left > 0 && entries.length <= most; left--) {
    if (u32(at) !== ENTRY) throw new Unreadable('damaged');
    const [flags, method, crc] = [u16(at + 8), u16(at + 10), u32(at + 16)];
    let name = text(at + 46, u16(at + 28));
    let numbers = [u32(at + 24), u32(at + 20), u32(at + 42)];
    const fields = at + 46 + u16(at + 28);
    const comment = fields + u16(at + 30);
    for (let field = fields; field + 4 <= comment; field += 4 + u16(field + 2)) {
      let wide = 0;
      if (u16(field) === UNICODE_NAME_FIELD) name = text(field + 9, u16(field + 2) - 5) || name;
      if (u16(field) === ZIP_64_FIELD)
        numbers = numbers.map((each) => (each === SEE_ZIP_64 ? u64(field + 4 + 8 * wide++) : each));
    }
    at = comment + u16(at + 32);
    const [size, packedSize, header] = numbers;
    const unpack = () =>
      orDamaged(() => {
        const from = header + 30 + u16(header + 26) + u16(header + 28);
        return unpacked(zip.subarray(from, from + packedSize), { flags, method, crc, size });
      });
    // Some Windows tools write backslashes.
    name = name.replaceAll('\\', '/');
    if (!name.endsWith('/')) entries.push({ name, size, unpack });
  }
  // The end of an archive that was cut off may be that of one inside it.
  if (entries.length <= most && at !== (end64 || end)) throw new Unreadable('damaged');
  return entries;
}

/** The files of an archive, without its folders. It may throw an Unreadable. @type {typeof listed} */
export const entriesOf = (zip, most) => orDamaged(() => listed(zip, most));
