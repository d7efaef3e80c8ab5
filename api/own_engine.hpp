#pragma once

#include "properties/subject.hpp"

namespace pincheck {

// The function that PINCHECK_ENGINE names, as a subject.
Subject own_engine();

}  // namespace pincheck
