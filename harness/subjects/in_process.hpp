#pragma once

#include <functional>

#include "harness/subjects/subject.hpp"

namespace pincheck {

// How much of its work an engine or a fault shows.
enum class View { every_start, maximum_only };

// Code that is linked into this process. What it throws is its failure; if it may also crash or
// spin, run it as an Isolated.
class InProcess : public Subject {
 public:
  // Answers the cases of one run in turn.
  using Session = std::function<Answer(const Board&)>;
  using Tracer = std::function<Path(std::span<const Board>, Start)>;

  InProcess(Traits traits, std::function<Session()> open, Tracer tracer = {})
      : Subject(std::move(traits)), open_(std::move(open)), tracer_(std::move(tracer)) {}

  Session open() const { return open_(); }

  Run run(std::span<const Board> cases, const Limits& limits) override;
  Estimate estimate(std::span<const Board> cases) override;
  Path trace(std::span<const Board> cases, Start start) override;

 private:
  std::function<Session()> open_;
  Tracer tracer_;
};

std::variant<Answer, Failure> answer_or_failure(const InProcess::Session& session,
                                                const Board& board);

InProcess table_engine(View view = View::every_start);
InProcess reference_engine();

}  // namespace pincheck
