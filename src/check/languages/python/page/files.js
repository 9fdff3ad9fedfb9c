// What the page downloads to run Python.
export const PYODIDE_FILES = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
export const download = { folder: 'python', megabytes: 14 };
