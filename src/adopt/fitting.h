// Fits a surveyed project to its targets and to this machine: the extra for their CUDA, `overrides` and
// `provide`.
#pragma once

#include "adopt/survey.h"

namespace cuprov {

// Changes the survey's draft, and returns the warnings. Without `targets`, only `provide` is settled.
Strings fit_to_machines(const Catalog& catalog, const SurveyRequest& request, const Targets& targets,
                        const Environment& environment, Progress& progress, Survey& survey);

}  // namespace cuprov
