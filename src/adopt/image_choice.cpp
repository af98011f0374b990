#include "adopt/image_choice.h"

#include "adopt/list_comparison.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// Images for several releases of a framework show that the project needs none of them in particular.
void open_disputed_pins(Inquiry& inquiry, PackageList& image, const Strings& rivals) {
  for (const std::string& file : rivals) {
    if (file == image.file() || !pins_framework(inquiry.catalog, image)) continue;
    const auto other = inquiry.read(PackageList::Kind::dockerfile, {file});
    if (!other) continue;
    const auto is_disputed = [&](const Ask& ask) {
      const Ask* rival = request_for(other->requests, ask.requirement.name);
      return is_framework(inquiry.catalog, ask.requirement.name) && rival != nullptr &&
             excludes_pin(ask.requirement, rival->requirement) &&
             excludes_pin(rival->requirement, ask.requirement);
    };
    const auto disputed = std::ranges::find_if(image.requests, is_disputed);
    if (disputed == image.requests.end()) continue;
    inquiry.survey.choices.push_back(fmt::format("Took no framework's version from {}: {} has another {}.",
                                                 image.file(), file, disputed->requirement.name));
    for (Ask& ask : image.requests) {
      if (is_framework(inquiry.catalog, ask.requirement.name)) ask.requirement.specifier = {};
    }
  }
}

}  // namespace

Versions pythons_of_image(const std::string& dockerfile) {
  static const Pattern named(R"((?i)(?:python(?:_version)?[:=]*"?|/pip/)(3\.\d+))");
  Versions minors;
  for (const auto& match : named.search_all(dockerfile)) {
    if (const auto minor = Version::try_parse(match[1])) add_once(minors, *minor);
  }
  return minors;
}

void take_dockerfile(Inquiry& inquiry, const Strings& files, bool is_first_usual) {
  const bool is_needed =
      std::ranges::all_of(inquiry.requests, [](const Ask& ask) { return ask.source.has_value(); });
  if (!is_needed && !is_first_usual) return;
  auto listing = inquiry.read(PackageList::Kind::dockerfile, {files.front()});
  if (!listing) return;
  if (is_needed && inquiry.instructions.packages.empty() && !listing->requests.empty()) {
    inquiry.include(std::move(*listing));
  } else {
    if (!is_needed) open_disputed_pins(inquiry, *listing, files);
    inquiry.passed_over.push_back(std::move(*listing));
  }
}

}  // namespace cuprov
