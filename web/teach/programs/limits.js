// How much Teach takes in at once. An archive's limits count the archives inside it too.

export const MOST_FILES = 5000;
export const MOST_ARCHIVE_MEGABYTES = 100;
export const MOST_UNPACKED_MEGABYTES = 200;
/** A platform's ZIP holds a student's, which may hold one more. */
export const MOST_NESTED_ARCHIVES = 3;
