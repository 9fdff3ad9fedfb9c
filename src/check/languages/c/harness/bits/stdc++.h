// Stands in for libstdc++'s header where the library is another, as on macOS. The prelude has
// already included what solutions use.
