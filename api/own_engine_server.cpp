// The main function of the builds that a fuzz target carries. They only answer boards.
#include "api/own_engine.hpp"

int main(int count, char** words) { pincheck::serve_own_engine({words, words + count}); }
