// Counts the triangles on every track, which bounds the score of every game on it.
#pragma once

#include <span>

#include "engine/scratch.hpp"
#include "engine/track_map.hpp"

namespace pincheck::engine {

// A track with at least one triangle, in one of its two directions.
struct Track {
  // The port that faces the dead end ahead. For a loop, any of its ports.
  Port exit;
  int triangles;
};

// Call open_tracks, then loops, once each: they use up the map's links. Each result holds until the
// next call.
class TrackSurvey {
 public:
  // The tracks that have dead ends, in both directions, shortest first.
  std::span<const Track> open_tracks(TrackMap& map);

  // The closed tracks, in one direction each.
  std::span<const Track> loops(TrackMap& map);

 private:
  // The port by which each walker is about to leave.
  Scratch<Port> walkers_;
  Scratch<Track> tracks_;
};

}  // namespace pincheck::engine
