// The commands with which a README, or another page of prose, says to install its project.
#pragma once

#include "util/text.h"

namespace cuprov {

struct GuidePassage {
  std::string script;
  bool is_inline = false;   // within a sentence or a table, where it may be one choice of many
  std::string prose;        // a line that may name versions; there is no script then
  bool is_example = false;  // the reader is to put in versions that suit their machine
  bool is_needed = false;   // the text says so in words
  std::string aids;         // the lines of the script that the text only recommends
};

enum class GuideScope : std::uint8_t {
  install_sections,
  whole_page,  // as of an INSTALL.md
  // For want of better: the first block that sets a project up, be it quoted, or for Windows or developers.
  any_section,
};

// Those of the first run of sections about installing. What the text calls optional, or meant for another
// platform or for trouble, is left out.
std::vector<GuidePassage> install_passages(const std::string& page, GuideScope scope);

}  // namespace cuprov
