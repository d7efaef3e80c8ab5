// The shapes that generated boards take. Each is judge-legal at any judge-legal size, and works
// from N = 1.
#pragma once

#include "board/game.hpp"
#include "harness/generators/canvas.hpp"

namespace pincheck::shapes {

// Pieces strewn over the board.
Board with_blocks(Random& random, int size, int per_mille);
Board uniform(Random& random, int size);
Board sparse(Random& random, int size);
Board dense(Random& random, int size);
Board swarm(Random& random, int size);
Board edges(Random& random, int size);
Board wormholes(Random& random, int size);
Board tracks(Random& random, int size);
Board packed(Random& random, int size);

// So few starts that the maximum hides nothing.
Board hemmed(Random& random, int size);
Board scoreless(Random& random, int size);

// Built along the path of one ball.
Board path(Random& random, int size);
Board path_to_the_wall(Random& random, int size);
Board grand_tour(Random& random, int size);
Board knot(Random& random, int size);
// Wormholes join up to six lines into one run without a hit.
Board straight_on(Random& random, int size);
// A small board's few pieces, with many empty lines between them.
Board far_apart(Random& random, int size);
// Four arms from one start: a game is then only a part of its track.
Board crossroads(Random& random, int size);
// Goes on from where the path on the canvas ends.
Board path_continued(Canvas& canvas, Start start, Random& random);

// Regular ones: a small motif repeated; symmetric, seemingly or nearly so; and very many games that
// look better than the best.
Board pattern(Random& random, int size);
Board symmetric(Random& random, int size);
Board rivals(Random& random, int size);
// Tiny rooms of one kind, whose tracks often tie in all but their scores.
Board neighbours(Random& random, int size);
// The only best start lies anywhere within a run of empty cells.
Board comb(Random& random, int size);
// A track that crosses itself nearly everywhere, with a few flaws.
Board tangle(Random& random, int size);

// The highest scores, the longest games, and the most passes through wormholes.
Board zigzag(Random& random, int size);
Board serpentine(Random& random, int size);
Board longest_serpentine(Random& random, int size);
Board most_passes(Random& random, int size);
Board serpentine_of_rows(Random& random, int size);
Board spiral(Random& random, int size);
Board weave(Random& random, int size);

// Each has about as much of one thing as its size allows, and is the same every time.
Board most_squares(int size);
Board most_starts(int size);
Board most_tracks(int size);
Board most_runs(int size);
Board most_points(int size);
Board most_steps(int size);

}  // namespace pincheck::shapes
