// The main function of the builds that a fuzz target carries. They only answer boards.
#include "api/own_engine.hpp"
#include "harness/subjects/process/serve.hpp"

int main() { pincheck::serve_as_solution(pincheck::own_engine()); }
