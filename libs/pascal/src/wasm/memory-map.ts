// A module's memory: words that it shares with the host, copies of strings, the program's bytes, and their upper ones.
// Every address of the program's has `RAM_START` added as the instruction's own offset, so none can reach what is before.
import { type Address, type Code, i32 } from './instructions.ts';

export const WORD_BYTES = 4;

/** The shared words, by number. */
export enum Control {
  /** Where compiled code is entered. */
  Pc,
  /** By which exit it has left off, with which function's frame, and with how much of its budget. */
  Exit,
  Frame,
  Left,
  /** Ticks that the library's loops and edits of strings have spent since the host last looked. They are no statements. */
  Rounds,
  /** Calls of the host for strings and pure natives, likewise. */
  HostCalls,
  LibraryCalls,
  /** The ticks that queued calls have spent, likewise. */
  QueuedTicks,
  /** How many bytes of the queue are in use. */
  QueuedBytes,
  /** What was left of the budget at the first and at the last beat; 0 if there was none. */
  FirstBeat,
  LastBeat,
  /** Ticks that the call which is being made may spend. */
  Spare,
  HasSecondRules,
  /** The last of the numbers that are their own characters' codes. */
  LastPlainCode,
  /** These three are addresses. */
  WatchedFrame,
  StackEnd,
  MemoryEnd,
  HasUpperBytes,
  /** The heap's, in slots. */
  GapStart,
  GapEnd,
  Seed,
  /** `Vm.revision`. */
  Revision,
  /** The numbers of the handles that are set aside for edited strings. */
  FirstText,
  NextText,
  TextsEnd,
  /** The lengths of those that have been made since the host last looked, added up. */
  EditedLength,
  /** How many characters of long strings may be copied for edits in place, by what those would save. */
  Credit,
  /** Comparisons that neither string had a line for. */
  Misses,
  /** The address after the last copy of a string. */
  FreeCopies,
  /** That of the first copy that the host's log may lack. */
  UnloggedCopies,
  /** From the address of a new copy to that of its twin in the host's log. */
  SpellingShift,
  /** The addresses of the observer's focus. */
  FocusStart,
  FocusEnd,
  /** A call's link, and the first of `PASSED_WORDS` for its arguments and then its result. */
  Link,
  Passed,
}

export const PASSED_WORDS = 16;

/** In place of an exit: the routine whose frame it is could not start. */
export const DECLINED = -1;
/** What compiled code gives in place of its budget when it has left off. */
export const LEFT_OFF = -1;
/** What the library gives where the host must do the work, and an import where the interpreter must. */
export const REFUSED = -1;

/** By a native's number, wrapped: how far its misses among the known results have outrun its hits. */
export const MISS_SCORES = { start: 2 ** 10, count: 2 ** 8 } as const;
/** The addresses of two doubles: `Vm.owed` and `Vm.roundPrice`. */
export const CHARGES = { owed: 2 ** 11, roundPrice: 2 ** 11 + 8 } as const;
/** For ports and segments; `device-words.ts` tells of each. */
export const DEVICE_WORDS = { start: 2 ** 12, count: 2 ** 10 } as const;
/** By a character's code: the number of a handle for it alone, or 0. */
export const CHARACTER_TEXTS = { start: 2 ** 13, count: 2 ** 11 } as const;
/**
 * A string that is being read has a line of these words, chosen by its handle's number.
 * So many characters are `copied` to an `address`, from the one whose index is `first`.
 * What asking the host for the others has cost is `spent`, in characters that could have been copied.
 * A copy `isEditable` if no other line shares it and the log does not need it.
 */
export const TEXT_LINE = {
  handle: 0,
  length: 1,
  first: 2,
  copied: 3,
  address: 4,
  spent: 5,
  isEditable: 6,
  words: 8,
} as const;
/** Asking the host for one character takes as long as copying so many. */
export const COPIED_FOR_ONE = 8;
/** A string of up to so many is copied as soon as anything is asked about it. */
export const COPIED_AT_ONCE = 16;
export const TEXT_LINES = { start: 2 ** 14, count: 2 ** 14 } as const;
/** A call in the queue is its native's number in the image, how many arguments it has, and those. */
export const QUEUED_CALL = { native: 0, count: 1, args: 2 } as const;
export const QUEUE = { start: 2 ** 19 + 2 ** 14, bytes: 2 ** 16 } as const;
/** `known-results.ts` tells of these entries, whose numbers have `countBits` bits. */
export const KNOWN_RESULTS = { start: 2 ** 19 + 2 ** 17, countBits: 13, keys: 3 } as const;
/** A string that compiled code has made is its `source` with a `change`: an index, above the bits of a character's code. */
export const EDIT = { source: 0, change: 1, words: 2 } as const;
export const EDIT_CODE_BITS = 16;
/** With this change, the source is a number, and the string is its digits. */
export const NUMERAL = -1;
/** With a change that is less than this by the string's length, the source is the address of its codes in the log. */
export const SPELLED = -2;
/** Those of the handles that are set aside, in order. Until a handle is used, its source is how many kept ones follow it. */
export const EDITS = { start: 2 ** 20 - 2 ** 14, count: 2 ** 11 } as const;
/** The codes of the lines' characters. */
export const TEXT_COPIES = { start: 2 ** 20, end: 2 ** 22 - 32 } as const;
export const CODE_BYTES = 2;
export const LONGEST_COPY: number = (TEXT_COPIES.end - TEXT_COPIES.start) / CODE_BYTES;

/** The bytes just before it stay zero, so an empty dynamic array, which is nil, has a length like any other. */
export const RAM_START: number = 2 ** 22;

export const control = (word: Control): Address => ({ base: i32.const(0), offset: word * WORD_BYTES });
export const inRam = (base: Code, offset = 0): Address => ({ base, offset: RAM_START + offset });
export const further = ({ base, offset }: Address, bytes: number): Address => ({
  base,
  offset: offset + bytes,
});

export const increase = (word: Control, amount: Code): Code =>
  i32.store(control(word), i32.add(i32.load(control(word)), amount));
export const addTo = (word: Control, amount: number): Code => increase(word, i32.const(amount));
