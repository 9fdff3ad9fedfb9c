// Java, which needs a JDK, and so runs only on the command line.

/** @type {import('../language.js').Language} */
export const java = {
  id: 'java',
  name: 'Java',
  extensions: ['.java'],
  runsInPage: false,
  inputNames: ['in', 'readln'],
  takesAnyClass: true,
};
