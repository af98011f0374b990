// A first cuprov.yaml, with the reason for each line that the project's own files do not explain.
#pragma once

#include "project/project.h"

namespace cuprov {

struct DraftLine {
  Node value;
  std::string why;          // its comment
  std::string dispensable;  // the name of its package, if no pin should move for that
};
using DraftLines = std::vector<DraftLine>;

struct Draft {
  std::optional<Version> python;
  std::string python_why;
  bool python_is_stated = false;  // by the project, and not merely this machine's
  DraftLines provide;
  DraftLines uses;
  std::vector<Inclusion> includes;
  DraftLines packages;
  DraftLines overrides;
  Node indexes = Node::map();
  Node builds = Node::map();
  DraftLines components;
  Targets targets;
};

// An entry of `packages`, without secrets.
Node package_entry_of(const Ask& ask);
// `unjudged` ends it, as comments.
std::string draft_text(const Hardware& hardware, const Draft& draft, const UnjudgedList& unjudged = {});
// What that text loads as. `extra` joins the first include, in place of one for other hardware.
Project project_of(const Catalog& catalog, const Draft& draft, const fs::path& root,
                   const std::string& extra = "");

}  // namespace cuprov
