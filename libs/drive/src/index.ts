export { Drive, type Reply, type Supervision } from './drive.ts';
export { copy, makeFolder, makeNewFile, move, rename } from './operations/arranging.ts';
export { erase, purge, remove, restore, withdraw } from './operations/deleting.ts';
export { type Route, copyAs, makeFile, makeFolders, moveAs } from './operations/routing.ts';
export type { Clash, Operation } from './operations/plan.ts';
export { examinePicture } from './pictures/examine.ts';
export { giveUp, unfinishedRecordings } from './runs/recorder.ts';
export { RunKeeper } from './runs/run-keeper.ts';
export {
  type RunStart,
  continueRecording,
  homeOf,
  programOfScript,
  startProgram,
  takeOver,
} from './runs/run-start.ts';
export { Shipment } from './shipment.ts';
export type { BinItem } from './state/bin.ts';
export type { Change, Notice } from './state/change.ts';
export { DOCUMENTS, RECORDINGS, childPath, isInside, keyOf, safeName, stemOf } from './state/names.ts';
export { type RoutinePlace, isSource, routinesIn } from './state/sources.ts';
export { hasWildcards, matchesWildcards, renamedByWildcards } from './state/wildcards.ts';
export type { Item } from './state/tree.ts';
export type { Entry } from './storage/entry.ts';
export { passingStorage } from './storage/passing-storage.ts';
export { type News, NoRoom, type Pocket, type Storage, type Transaction } from './storage/storage.ts';
export { openEach, packBackup, packFiles, packItems } from './transfer/archive.ts';
export { type Imported, importParcel } from './transfer/importing.ts';
export { Allowance, MAX_ZIP_BYTES } from './transfer/limits.ts';
export { type Incoming, type Reject, isEmpty, isUnpacked, safePath, unpack } from './transfer/parcel.ts';
export { Bookmark } from './views/bookmark.ts';
export { Listing } from './views/listing.ts';
export { BY_NAME, type SortKey, type Sorting, sorted, sortedBin, totalBytes } from './views/sorting.ts';
export { Trail } from './views/trail.ts';
export { type Typed, folderAt, typedAddress, typedToOpen, typedToSave } from './views/typed-path.ts';
export { OpenFile } from './views/open-file.ts';
export { type Project, mainProgramOf, projectOf } from './views/project.ts';
export { TextFile, type TextStatus } from './views/text-file.ts';
export { ENCODING_NAMES, encodeLike, formatOf, looksLikeText } from './views/text-format.ts';
export { zipTimeOf } from './zip/dos-time.ts';
export type { ZipTime } from './zip/write-zip.ts';
