// If this builds and runs under AddressSanitizer, so will a solution.
int main(void) { return 0; }
