// The words of marking programs.
export const PROGRAM_WORDS = { programs: {} };
