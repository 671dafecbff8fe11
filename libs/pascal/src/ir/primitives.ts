/**
 * Functions of their arguments alone, so constants and watches may use them.
 * `semantics/operations.ts` says what each gives; a back end may have its own instruction for any.
 */
export type OperationName =
  // Integers, exact to 64 bits.
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'modulo'
  | 'absolute'
  // Integers of 32 bits.
  | 'add32'
  | 'subtract32'
  | 'multiply32'
  | 'and32'
  | 'or32'
  | 'xor32'
  | 'shiftLeft32'
  | 'shiftRight32'
  | 'shiftSigned32'
  // Integers of 64 bits, signed as the subject is.
  | 'and64'
  | 'or64'
  | 'xor64'
  | 'shiftLeft64'
  | 'shiftRight64'
  | 'shiftSigned64'
  | 'absolute64'
  // Conversions to the subject.
  | 'wrap'
  | 'checkRange'
  | 'checkOverflow'
  | 'toSingle'
  | 'toReal'
  | 'toCount'
  | 'toCharacter'
  | 'toCapacity'
  // Reals.
  | 'addReal'
  | 'subtractReal'
  | 'multiplyReal'
  | 'divideReal'
  | 'power'
  // Booleans under `{$B+}`.
  | 'both'
  | 'either'
  // Sets.
  | 'range'
  | 'union'
  | 'difference'
  | 'intersection'
  | 'sameSet'
  | 'otherSet'
  | 'subset'
  | 'superset'
  | 'hasMember'
  // Strings.
  | 'concatenate'
  | 'textOfCharacter'
  | 'textLength'
  | 'characterAt'
  | 'replaceCharacter'
  | 'resizeText'
  | 'copyText'
  | 'deleteText'
  | 'insertText'
  | 'repeatText'
  | 'containsText'
  // Values as text, and back.
  | 'show'
  | 'format'
  | 'formatBraces'
  | 'valNumber'
  | 'valPosition';

/** What needs the running program: its heap, its classes or its files. `runtime/effects` does each. */
export type EffectName =
  // The heap.
  | 'allocate'
  | 'dispose'
  | 'expose'
  | 'clear'
  | 'fill'
  | 'newArray'
  | 'resizeArray'
  | 'copyArray'
  | 'arrayOfOpen'
  | 'copyOpen'
  | 'arrayOfMembers'
  | 'textOfCharacters'
  | 'storeCharacter'
  | 'showCompound'
  // Objects and exceptions.
  | 'newObject'
  | 'classOf'
  | 'isInstance'
  | 'castObject'
  | 'raise'
  | 'raiseAgain'
  // Files.
  | 'assignFile'
  | 'reset'
  | 'rewrite'
  | 'append'
  | 'writeText'
  | 'writeRecord'
  | 'readValue'
  | 'readRecord'
  | 'skipLine'
  // Time.
  | 'charge';
