// One block of commands on a page, less those that its own comments turn off.
#pragma once

#include "util/text.h"

namespace cuprov {

class CodeBlock {
 public:
  // Returns false if the line is prose: a comment, or a version by itself.
  bool add(std::string_view line);

  const std::string& script() const { return script_; }
  // The lines of it that are only recommended.
  const std::string& aids() const { return aids_; }

 private:
  void add_comment(std::string_view line);

  std::string script_;
  std::string aids_;
  std::string comment_;  // all its lines so far
  bool is_turned_off_ = false;
  bool is_aid_ = false;
};

// Without the prompt that pages put before a command, and with each <place holder> as one word.
std::string without_prompt(std::string_view line);

}  // namespace cuprov
