// The peer of the minimizer: inputs from stock RapidCheck generators, with the shrinking that those
// bring along.
#pragma once

#include <rapidcheck/Gen.h>

#include "board/board.hpp"

namespace pincheck::bench {

// One or two boards of any legal size, each made of lists of blocks, wormholes and black holes.
rc::Gen<Input> listed_inputs();

}  // namespace pincheck::bench
