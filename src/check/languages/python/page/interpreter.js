// A Python that can be put back as it was, so that each run starts afresh in a few milliseconds.
// Its state is its memory. It is called through Python's C interface, because Pyodide's own holds
// pointers into that memory, and gives up for good when the browser's stack overflows.

/** From here on, nothing else may use `python`.
 * @param {import('pyodide').PyodideAPI} python @param {string} name The module to call.
 * @param {string[]} functions Those of it that take a string and give one. */
export function rewindable(python, name, functions) {
  const c = Reflect.get(python, '_module');
  c._PyGILState_Ensure();
  const module = c._PyImport_ImportModule(c.stringToNewUTF8(name));
  const pointers = new Map(
    functions.map((each) => [each, c._PyObject_GetAttrString(module, c.stringToNewUTF8(each))]),
  );
  const [stack, memory] = [c.stackSave(), c.HEAPU8.slice(0, c._sbrk(0))];
  return {
    rewind() {
      c.HEAPU8.set(memory);
      c.stackRestore(stack);
    },
    /** @param {string} name @returns {string} */
    call(name, text = '') {
      const bytes = c.stringToNewUTF8(text);
      const given = c._PyUnicode_FromString(bytes);
      const result = c._PyObject_CallOneArg(pointers.get(name), given);
      const answer = result && c._PyUnicode_AsUTF8(result);
      if (!answer) throw new Error(`Python failed in ${name}`);
      const answered = c.UTF8ToString(answer);
      c._Py_DecRef(result);
      c._Py_DecRef(given);
      c._free(bytes);
      return answered;
    },
  };
}
