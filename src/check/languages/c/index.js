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
      'This compiler has no AddressSanitizer, so **an index outside an array, or an overflow, may have gone unnoticed**.',
    // Each of these names a limit of the page.
    nested:
      'A function inside another is an extension of GCC’s, and the page compiles with Clang. Move it out, or use stone-game check.',
    gnuLibrary:
      'The page lacks the extensions of GNU’s library, such as pb_ds. Use the standard library, or stone-game check.',
    processor:
      'A browser cannot run x86 intrinsics or assembly. Write it in plain code, or use stone-game check.',
    threads: 'The page cannot start threads. Use one thread, or stone-game check.',
    system:
      'The page has no setjmp, and no calls to an operating system. Leave them out, or use stone-game check.',
    caught:
      'The page cannot catch a C++ exception, and your code may catch this one. Test for the case before it throws, or use stone-game check.',
    narrow:
      'In the page a long and a size_t have only 32 bits, which may be why this code failed. Use long long, or stone-game check.',
    unfinished:
      'The page’s compiler did not finish. Try again, simplify what is worked out as the code compiles, or use stone-game check.',
  },
};
