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
  // A session that can take long over one board throws Deadline::Passed.
  using Opener = std::function<Session(const Deadline&)>;
  using Tracer = std::function<Path(std::span<const Board>, Start, const Deadline&)>;

  InProcess(Traits traits, View view, Opener open, Tracer tracer = {})
      : Subject(std::move(traits)),
        view_(view),
        open_(std::move(open)),
        tracer_(std::move(tracer)) {}

  View view() const { return view_; }
  Session open(const Deadline& deadline = {}) const { return open_(deadline); }

  Run run(std::span<const Board> cases, const Limits& limits) override;
  Estimate estimate(std::span<const Board> cases) override;
  Path trace(std::span<const Board> cases, Start start, const Deadline& deadline) override;

 private:
  View view_;
  Opener open_;
  Tracer tracer_;
};

std::variant<Answer, Failure> answer_or_failure(const InProcess::Session& session,
                                                const Board& board);

InProcess table_engine(View view = View::every_start);

}  // namespace pincheck
