// C. Its folder also holds all that C++ shares with it.

/** @type {import('../language.js').Language} */
export const c = {
  id: 'c',
  name: 'C',
  extensions: ['.c'],
  runsInPage: true,
  inputNames: ['scanf', 'stdin', 'getchar', 'getchar_unlocked', 'gets'],
  unsupplied: { uthash: /UT_hash_handle|\bHASH_(ADD|FIND|DEL|ITER)|uthash/ },
  words: {
    unguarded:
      'This compiler has no AddressSanitizer, so **an index outside an array may have gone unnoticed**.',
  },
};
