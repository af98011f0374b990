// Reads a project's folder as a person would, and runs none of it: which of its files to include, what they
// leave unsaid, its own CUDA code and its Python. docs/init.md states the rules.
#pragma once

#include "adopt/draft.h"
#include "util/process.h"
#include "util/progress.h"

namespace cuprov {

// What the user said; the folder supplies the rest.
struct SurveyRequest {
  fs::path root;
  Paths files;      // to read in place of the usual ones
  fs::path python;  // an environment to read, or empty
  Strings uses;
  Targets targets;
  Image here;
  std::string unfit_list;  // to pass over, since its pins do not run on the targets
};

// The draft with releases that the authors only tried, which is the better one if it runs as it is.
struct TriedDraft {
  Draft draft;
  Strings pins;
};

// Two lists of one kind that each pin a framework, such as one for CUDA 10 and one for CUDA 11.
struct RivalLists {
  std::string included;
  std::string left_out;
};

struct Survey {
  Draft draft;  // as the authors have it, whatever the targets
  std::optional<TriedDraft> tried;
  std::optional<RivalLists> rivals;
  std::map<std::string, std::string> cpu_editions;  // of the frameworks whose GPUs the code hides
  Strings read;                                     // files
  Strings choices;                                  // sentences
  UnjudgedList unjudged;                            // what was not read, or not translated
  Strings other_extras;                             // of the first include
  Strings cuda_extras;                  // those that could stand in for its chosen one, the newest CUDA first
  std::vector<Requirement> image_pins;  // of a Dockerfile that is not included
  std::map<std::string, Strings> editions;  // of a needed package that has one for each CUDA
  bool has_stack = false;                   // for the targets, once the draft is fitted

  bool found_nothing() const;
  bool doubts(const std::string& name) const;
  void drop_doubt(const std::string& name);
};

Survey survey_folder(const Catalog& catalog, const SurveyRequest& request, const Environment& environment,
                     Progress& progress);

}  // namespace cuprov
