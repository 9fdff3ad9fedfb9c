// Lists a ZIP, and unpacks one file at a time.
import crc32 from 'crc-32';
import { unzipRaw } from 'unzipit';

const [STORED, DEFLATED] = [0, 8];

export class Unreadable extends Error {
  /** @param {'damaged' | 'encrypted' | 'oddlyPacked'} reason The name of the words that say why. */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

const damaged = () => Promise.reject(new Unreadable('damaged'));

/** unzipit stops a file at the size that it claims. It reads the checksum, but does not check it.
 * @param {import('unzipit').ZipEntry} entry */
async function unpacked(entry) {
  if (entry.encrypted) throw new Unreadable('encrypted');
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) throw new Unreadable('oddlyPacked');
  const bytes = new Uint8Array(await entry.arrayBuffer().catch(damaged));
  const isWhole = crc32.buf(bytes) >>> 0 === Reflect.get(entry, '_rawEntry').crc32;
  return isWhole ? new Blob([bytes]) : damaged();
}

/** The files of an archive, without its folders. It, and each `unpack`, may throw an Unreadable.
 * @param {Blob} zip */
export async function entriesOf(zip) {
  const { entries } = await unzipRaw(zip).catch(damaged);
  return entries.flatMap((entry) => {
    // Some Windows tools write backslashes.
    const name = entry.name.replaceAll('\\', '/');
    return name.endsWith('/') ? [] : { name, size: entry.size, unpack: () => unpacked(entry) };
  });
}
