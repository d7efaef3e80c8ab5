// Every sentence that the rounds say. The page translates them, so none has a gap to fill.
#pragma once

namespace pincheck::web {

namespace remark {
inline constexpr auto other_lines =
    "Lines that are not answers were passed over; if your program prints them, remove them before "
    "you submit.";
inline constexpr auto wrong_numbers =
    "The judge expects each answer as \"#t answer\", with the cases numbered from 1.";
inline constexpr auto error_at_the_end =
    "An error follows the last answer; check that your program stops after T cases.";
inline constexpr auto runs_on =
    "The answers go on after the last case; check that your program reads T, and that no stray "
    "write changes it.";
inline constexpr auto nothing_printed =
    "No answer was printed, so any of the cases may have stopped your program; if it holds its "
    "output back until the end, print each answer at once, which saves several rounds.";
inline constexpr auto may_be_waiting =
    "Only the last answer is missing; if your program was still waiting for input, press Enter "
    "after the last line.";
inline constexpr auto may_be_slow =
    "The output stops at a large board, where a slow program may only need more time.";
inline constexpr auto not_yet_alone =
    "This board has not yet failed alone, so something left over from an earlier case may be to "
    "blame.";
inline constexpr auto did_not_recur =
    "The failure has not come back; if you have changed your program, start again from the first "
    "round.";
inline constexpr auto only_large_boards = "Your program has failed only on large boards so far.";
}  // namespace remark

namespace refusal {
inline constexpr auto no_round = "There is no further round to run.";
inline constexpr auto the_input =
    "This is the input, with no answers. Paste what your program prints, or nothing if it prints "
    "nothing.";
inline constexpr auto earlier_round =
    "This is the output of an earlier round. Run your program on the new input.";
inline constexpr auto too_many =
    "There are more answers than cases. Paste the output of one run on this input, without debug "
    "prints.";
inline constexpr auto the_sample =
    "These are the answers to the judge's sample, so your program still reads its own input file.";
inline constexpr auto missing_file =
    "Your program looks for an input file that is not there. Let it read this input.";
inline constexpr auto out_of_input =
    "Your program ran out of input. Check that it was given all of it, and how it reads a case.";
inline constexpr auto did_not_start = "Your program did not compile or did not start.";
inline constexpr auto unreadable =
    "The answers cannot be matched to the cases. Print each as \"#t answer\" on a line of its own, "
    "and paste them all, or nothing if there are none.";
}  // namespace refusal

// Each is the rest of a sentence that begins with the subject's name.
namespace deed {
inline constexpr auto stops_here = "stops on this board, by a crash or an endless loop";
inline constexpr auto stops_somewhere =
    "stops at one of these cases, by a crash or an endless loop";
inline constexpr auto runs_on = "prints more answers than there are cases";
inline constexpr auto no_numbers = "prints its answers without \"#t\" before them";
inline constexpr auto wrong_numbers = "does not number its answers 1, 2, 3 and so on";
}  // namespace deed

}  // namespace pincheck::web
