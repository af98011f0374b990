// Which machines a command is about.
#pragma once

#include "cli/session.h"

namespace cuprov::cli {

// From --gpu, --driver and --machine; none without them.
Targets flag_targets(Session& session);
// Those of cuprov.yaml, or else those of the lock.
Targets project_targets(Session& session);
// This machine; none if it has no GPU.
Targets detected_targets(Session& session);
// The first of those three that has any. Without --gpu, flags such as --driver and --glibc amend them.
Targets any_targets(Session& session);
bool has_amending_flags(const Session& session);
// Applies --glibc and its like to targets that come from elsewhere.
void amend_targets(Session& session, Targets& targets, bool with_driver);
// For commands that write nothing, --python-version beats the file.
Project project_with_flags(Session& session);

Error no_target_error();
// `more` after `targets`, renamed where a different machine has the name, and dropped where an equal one is
// there.
Targets joined(Targets targets, const Targets& more);

}  // namespace cuprov::cli
