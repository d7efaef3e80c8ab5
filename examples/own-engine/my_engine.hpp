#pragma once

#include <pincheck/pincheck.hpp>

int best_score(const pincheck::Rows& rows);
int game_score(const pincheck::Rows& rows, int row, int column, pincheck::Direction direction);
