// If this builds and runs under the sanitizers, so will a solution.
int main(void) { return 0; }
