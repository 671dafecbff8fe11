import { encodeText } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { type DosTime, type ZipTime, dosTime } from './dos-time.ts';
import { FULL_16, type ZipEntry } from './format.ts';
import { RATIO_COST, limitRatio } from './limit-ratio.ts';
import { Pace } from './pace.ts';
import { type Member, packEntry } from './pack-entry.ts';
import { PartList } from './part-list.ts';
import { commentTooLong } from './problems.ts';
import { endRecords, memberHeaders } from './write-records.ts';

export type { ZipTime };

/** Costs are in bytes deflated. */
const STEP = 16 * 1024;
const PACKING_COST = 512;
const HEADERS_COST = 128;
/** Left out of the total, which is fixed before the parts are known. */
const PART_COST = 16;

/**
 * The file's parts, in order. A large stored entry is a part itself, not a copy.
 * The contents are at most `greatestRatio` (1 or more) times the file's size, lest it be taken for a bomb.
 */
export function* writeZip(
  entries: readonly ZipEntry[],
  options: { time: ZipTime; comment: string; greatestRatio: number },
): Work<Uint8Array[]> {
  const comment = encodeText(options.comment);
  if (comment.length > FULL_16) throw commentTooLong();
  const contents = entries.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
  const pace = new Pace(contents + entries.length * (PACKING_COST + RATIO_COST + HEADERS_COST), STEP);

  const members: Member[] = [];
  for (const entry of entries) {
    members.push(yield* packEntry(entry, pace));
    if (pace.spend(PACKING_COST)) yield pace.progress;
  }
  yield* limitRatio(members, options.greatestRatio, pace);
  return yield* layOut(members, dosTime(options.time), comment, pace);
}

function* layOut(
  members: readonly Member[],
  time: DosTime,
  comment: Uint8Array,
  pace: Pace,
): Work<Uint8Array[]> {
  const file = new PartList();
  const directory = new PartList();
  for (const member of members) {
    const { local, central } = memberHeaders(member, file.size, time);
    directory.addAll(central);
    file.addAll(local);
    for (const part of member.deflated?.parts ?? [member.bytes]) {
      file.add(part);
      if (pace.spend(PART_COST)) yield pace.progress;
    }
    if (pace.spend(HEADERS_COST)) yield pace.progress;
  }
  const end = endRecords(members.length, file.size, directory.size, comment);
  file.addAll(directory.finish());
  file.addAll(end);
  return file.finish();
}
