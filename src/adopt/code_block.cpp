#include "adopt/code_block.h"

#include <fmt/format.h>

#include "adopt/wording.h"
#include "util/pattern.h"

namespace cuprov {

bool CodeBlock::add(std::string_view line) {
  static const Pattern version_alone(R"((?i)^([a-z]+)(?:[ :]+|==)\d\.[\d.]+$)");
  if (line.empty() || line.starts_with('#')) {
    add_comment(line);
    return line.empty();
  }
  comment_.clear();
  if (version_alone.capture(line)) return false;
  if (is_turned_off_ || is_marked_optional(line)) return true;
  script_ += without_prompt(line) + "\n";
  if (is_aid_ || calls_dispensable(cut(line, " #").second)) aids_ += without_prompt(line) + "\n";
  return true;
}

// A comment holds until the next one, an empty line, or a command that is commented out.
void CodeBlock::add_comment(std::string_view line) {
  static const Pattern command(R"(^#+ *(pip[\d.]*|conda|mamba) install )");
  const bool ends_it = line.empty() || command.capture(line);
  comment_ = ends_it ? "" : fmt::format("{} {}", comment_, line);
  // A tip that quotes a command of its own is about that.
  const bool is_aside = is_for_others(line) && !has_text(line, "`");
  is_turned_off_ = !ends_it && (is_aside || calls_optional(comment_));
  is_aid_ = calls_dispensable(comment_) && !calls_needed(comment_);
}

std::string without_prompt(std::string_view line) {
  static const Pattern prompt(R"(^\s*(?:(?:\(\S+\)\s*)?\S*\$ |>+ |[!%]))");
  static const Pattern placeholder(R"(<[A-Za-z][\w -]* [\w -]+>)");
  return placeholder.replace_all(prompt.replace_all(std::string(line), ""), "$PLACEHOLDER");
}

}  // namespace cuprov
