// What `fuzz` and `recheck` share: a subject that is linked into a fuzz target.
#pragma once

#include "cli/commands.hpp"
#include "fuzz/campaign/libfuzzer.hpp"
#include "fuzz/campaign/records.hpp"
#include "harness/findings/tested_engine.hpp"

namespace pincheck::cli {

// The one that --target or --fault names, if any. Throws UsageError.
std::optional<fuzz::CampaignSubject> subject_named_by(const Options& options);

// The campaign's own, if it has recorded one. Throws UsageError if its target is gone.
std::optional<fuzz::CampaignSubject> recorded_subject(const fuzz::CampaignFolder& campaign);

fuzz::TargetProgram reader_target();

// The first is the subject's own.
std::vector<fuzz::TargetProgram> targets_of(const fuzz::CampaignSubject& subject,
                                            const OwnFiles& own_files = {});

// Throws the UsageError for a baseline beside any other subject than --target.
[[noreturn]] void refuse_the_baseline();

// Throws UsageError for a baseline that cannot be used, as none can with a subject of our own.
TestedEngine linked_subject(const fuzz::CampaignSubject& subject, Options options,
                            std::shared_ptr<OldFailures> old = {});

}  // namespace pincheck::cli
