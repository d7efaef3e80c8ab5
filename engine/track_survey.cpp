#include "engine/track_survey.hpp"

#include "engine/guards.hpp"

namespace pincheck::engine {

// A walker sets out from each end of each track, and all advance in rounds, a triangle at a time.
// They do not wait for each other's loads, and they arrive sorted by length. Where a track ends
// cannot be predicted, so a walker is written to both lists, and only one of the two grows.
std::span<const Track> TrackSurvey::open_tracks(TrackMap& map) {
  const Port end_port = map.end_port();
  const int ports = end_port - TrackMap::first_port;
  walkers_.resize(ports);
  tracks_.resize(ports);

  std::size_t walking = 0;
  for (Port port = TrackMap::first_port; port < end_port; ++port) {
    walkers_[walking] = partner_of(port);
    walking += map.link(port) == dead_end;
  }

  StepBudget budget(ports);
  std::size_t arrived = 0;
  for (int triangles = 1; walking > 0; ++triangles) {
    budget.spend(walking);
    std::size_t still_walking = 0;
    for (std::size_t walker = 0; walker < walking; ++walker) {
      const Port exit = walkers_[walker];
      const Port entry = map.take_link(exit);
      tracks_[arrived] = {exit, triangles};
      walkers_[still_walking] = partner_of(entry);
      arrived += entry == dead_end;
      still_walking += entry != dead_end;
    }
    walking = still_walking;
  }
  return tracks_.all().first(arrived);
}

// Only loops have any links left.
std::span<const Track> TrackSurvey::loops(TrackMap& map) {
  const Port end_port = map.end_port();
  StepBudget budget((end_port - TrackMap::first_port) / 2);
  std::size_t found = 0;
  for (Port first = TrackMap::first_port; first < end_port; first += 2) {
    if (map.link(first) == dead_end) continue;
    Track loop{first, 0};
    Port exit = first;
    do {
      budget.spend();
      ++loop.triangles;
      const Port entry = map.take_link(exit);
      map.take_link(entry);
      exit = partner_of(entry);
    } while (exit != first);
    tracks_[found++] = loop;
  }
  return tracks_.all().first(found);
}

}  // namespace pincheck::engine
