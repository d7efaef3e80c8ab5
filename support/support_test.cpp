#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/guardian.hpp"
#include "support/in_order.hpp"
#include "support/process.hpp"
#include "support/process_table.hpp"
#include "support/text.hpp"

namespace pincheck {
namespace {

Command shell(const std::string& script, Seconds limit = Seconds{60}) {
  return {.words = {"bash", "-c", script}, .time_limit = limit};
}

TEST(Time, ReadsDurations) {
  EXPECT_EQ(parse_duration("30s"), Seconds{30});
  EXPECT_EQ(parse_duration("1h30m"), Seconds{5400});
  EXPECT_EQ(parse_duration("250ms"), Seconds{0.25});
  EXPECT_EQ(parse_duration("2.5"), Seconds{2.5});
  for (const char* bad : {"", "soon", "-1s", "0s", "3x", "inf", "nan", "1.2.3"}) {
    EXPECT_THROW(parse_duration(bad), UsageError) << bad;
  }
}

TEST(Text, KeepsForeignTextHarmless) {
  EXPECT_EQ(printable("핀볼\x1B[2J\xC7\xC9\n\xC2\x9B"), "핀볼\\x1B[2J\\xC7\\xC9\\x0A\\xC2\\x9B");
  EXPECT_EQ(xml_escaped("<a b=\"&\">\x01"), "&lt;a b=&quot;&amp;&quot;&gt;\\x01");
  EXPECT_EQ(markdown_escaped("[a](b) <i>"), "\\[a\\](b) \\<i\\>");
  EXPECT_EQ(markdown_block("```\nx"), "````text\n```\nx\n````\n");
  EXPECT_EQ(counted(12451, "board"), "12,451 boards");
}

TEST(Text, HoldsNoCommandForGitHubsRunner) {
  EXPECT_EQ(printable_lines("::error::a\n \u00A0::add-mask::b\nstd::map ###[error]c"),
            "\\x3A:error::a\n \u00A0\\x3A:add-mask::b\nstd::map #\\x23#[error]c");
}

TEST(Text, QuotesWordsSoThatAShellGivesThemBack) {
  for (const std::string word : {"a b", "it's", "$(true)", "", "\x1B'\\\n\xC7", "핀볼;*", "~"}) {
    EXPECT_EQ(run_process(shell(shell_command(Words{"printf", "%s", word}))).output, word);
  }
}

TEST(Encoding, GivesUtf8) {
  EXPECT_EQ(to_utf8("// \xC7\xC9\xBA\xBC\r\n"), "// 핀볼\r\n");
  EXPECT_EQ(to_utf8("\uFEFF핀볼"), "핀볼");
  EXPECT_EQ(to_utf8(std::string("\xFF\xFEx\0", 4)), "x");
  EXPECT_EQ(to_utf8(std::string("\xFE\xFF\0x", 4)), "x");
  EXPECT_EQ(to_utf8("\"\\n\" ~ \x8C\x63"), "\"\\n\" ~ 똠");
  EXPECT_EQ(to_utf8(""), "");
  const std::string english =
      "// This is the part of the solution that reads the 판 and then the rest";
  EXPECT_EQ(to_utf8(english), english);
}

TEST(InOrder, ConsumesInOrderUntilToldToStop) {
  int next = 0;
  std::vector<int> seen;
  const auto produce = [&] { return std::optional(next++); };
  const auto consume = [&](int result) {
    seen.push_back(result);
    return result < 499;
  };
  run_in_order(
      4, produce, [](int task) { return task; }, consume);
  EXPECT_EQ(seen.size(), 500);
  EXPECT_TRUE(std::ranges::is_sorted(seen));
  EXPECT_THROW(run_in_order(
                   4, produce, [](int) -> int { throw std::range_error("planted"); }, consume),
               std::range_error);
}

TEST(Files, AFolderThatCannotBeReadIsNotEmpty) {
  const ScratchFolder scratch;
  write_file(scratch.path() / "file", "");
  fs::create_symlink("unmounted", scratch.path() / "link");
  EXPECT_TRUE(entries_of(scratch.path() / "absent").empty());
  EXPECT_THROW(entries_of(scratch.path() / "file"), std::system_error);
  EXPECT_THROW(entries_of(scratch.path() / "link"), std::system_error);
}

TEST(Files, PublishesAFolderOnceAndLeavesNoDraft) {
  const ScratchFolder scratch;
  EXPECT_TRUE(publish_folder(scratch.path() / "a", {{"x", "1"}}));
  EXPECT_FALSE(publish_folder(scratch.path() / "a", {{"x", "2"}}));
  EXPECT_THROW(publish_folder(scratch.path() / "b", {{"x", "3"}, {"x/y", "4"}}), std::system_error);
  EXPECT_EQ(read_file(scratch.path() / "a/x"), "1");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, LockExcludesUntilItIsDropped) {
  const ScratchFolder scratch;
  const fs::path file = scratch.path() / "lock";
  std::optional<Descriptor> lock = try_lock(file);
  EXPECT_TRUE(is_locked(file));
  EXPECT_FALSE(try_lock(file));
  lock.reset();
  EXPECT_FALSE(is_locked(file));
}

TEST(Cores, AreThoseOfTheTightestQuota) {
  const auto cores_with = [](const std::string& groups, const FolderContents& files) {
    const ScratchFolder root;
    write_file(root.path() / "proc/self/cgroup", groups);
    publish_folder(root.path() / "sys/fs/cgroup", files);
    return cores_in_quota(root.path());
  };
  EXPECT_EQ(cores_with("0::/\n", {{"cpu.max", "150000 100000\n"}}), 2);
  EXPECT_EQ(
      cores_with("0::/a/b\n", {{"a/cpu.max", "300000 100000"}, {"a/b/cpu.max", "max 100000"}}), 3);
  EXPECT_EQ(cores_with("5:cpuset:/\n4:cpu,cpuacct:/docker/elsewhere\n",
                       {{"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                        {"cpu,cpuacct/cpu.cfs_period_us", "100000"}}),
            1);
  EXPECT_GT(cores_with("4:cpu:/\n",
                       {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}}),
            4096);
}

TEST(Process, ReportsOutputAndStatus) {
  const Exit exit = run_process(shell("cat; echo oops >&2; exit 3"), {.input = "hello"});
  EXPECT_EQ(exit.output, "hello");
  EXPECT_EQ(exit.errors, "oops\n");
  EXPECT_EQ(describe(exit), "exited with status 3");
  EXPECT_THROW(run_process({.words = {"/no/such/program"}}), std::system_error);
}

TEST(Process, TimesOutWhetherBusyAsleepOrFlooding) {
  for (const char* script : {"while :; do :; done", "sleep 1000", "yes"}) {
    const Exit exit = run_process(shell(script, Seconds{0.05}));
    EXPECT_EQ(exit.how, Exit::How::timed_out) << script;
    EXPECT_LT(exit.output.size(), megabyte);
  }
}

TEST(Process, LeavesNoDescendant) {
  for (const char* script : {"sleep 1000 & echo $!", "setsid sleep 1000 & sleep 0.1; echo $!"}) {
    pid_t descendant = 0;
    {
      const Guardian guardian;
      descendant = std::stoi(run_process(shell(script)).output);
    }
    EXPECT_EQ(kill(descendant, 0), -1) << script;
  }
}

TEST(Time, StandsStillWhileTheProcessIsStopped) {
  const Exit exit = run_process({.function = [] {
    const Timer timer;
    const pid_t stopped = getpid();
    if (fork() == 0) {
      sleep(2);
      _exit(kill(stopped, SIGCONT));
    }
    std::raise(SIGSTOP);
    return timer.elapsed() < Seconds{1} ? 0 : 1;
  }});
  EXPECT_TRUE(exit.succeeded());
}

}  // namespace
}  // namespace pincheck
