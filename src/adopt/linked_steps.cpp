#include "adopt/linked_steps.h"

#include "adopt/source_names.h"
#include "adopt/wording.h"
#include "util/pattern.h"

namespace cuprov {

std::vector<LinkedStep> linked_steps_in(const Catalog& catalog, const Strings& sentences,
                                        const std::string& file) {
  static const Pattern order(R"((?i)^(?:[\W\d]|step)*(?:(?:then|please|also|next),? )*(install)\b)");
  static const Pattern link(R"(\[[`*]*([^\]`*]+)[`*]*\]\((\w+://[^/)]+/[^/)]+/[^/)#?]+)?)");
  static const Pattern quoted(R"((?i)install `([\w-]+)`)");
  std::vector<LinkedStep> steps;
  for (const std::string& sentence : sentences) {
    // What stands under a heading may yet call its package optional.
    if (sentence.starts_with('#') || !order.capture(sentence) || leaves_a_choice(sentence)) continue;
    if (const std::string name = normal_name(quoted.capture(sentence).value_or(""));
        catalog.role_of(name) == Role::extension)
      steps.push_back({name, file});
    for (const auto& match : link.search_all(sentence)) {
      std::string package = normal_name(match[1]);
      if (catalog.role_of(package) != Role::extension)
        package = package_built_from(catalog, {{}, GitSource{std::string(match[2])}});
      if (!package.empty()) steps.push_back({package, file});
    }
  }
  return steps;
}

}  // namespace cuprov
