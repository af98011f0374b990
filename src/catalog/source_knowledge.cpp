#include "catalog/source_knowledge.h"

namespace cuprov {

SourceKnowledge::SourceKnowledge(const Catalog& catalog) : extensions_(catalog.extensions()) {
  for (const Node& entry : catalog.entries_of("build_backends")) {
    entry.allow_keys({"name", "unless", "for_editable"});
    KnownBackend& known = backends_[entry.at("name").text()];
    known.unless = entry["unless"].texts();
    for (const Node* line : entry["for_editable"].items())
      known.for_editable.push_back(line->parse(Requirement::parse));
  }
  for (const Node& entry : catalog.entries_of("build_imports")) {
    entry.allow_keys({"name", "requires"});
    build_imports_.emplace(entry.at("name").text(), entry.at("requires").parse(Requirement::parse));
  }
  for (const Node& entry : catalog.entries_of("cuda_hints")) {
    entry.allow_keys({"pattern"});
    cuda_hints_.push_back(entry.at("pattern").parse([](const std::string& text) { return Pattern(text); }));
  }
  for (const Node& entry : catalog.entries_of("page_tags")) page_tags_.push_back(TagPattern::parse(entry));
  for (const Node& entry : catalog.entries_of("cpu_packages")) {
    entry.allow_keys({"name", "packages"});
    for (const std::string& name : entry.at("packages").texts()) cpu_packages_.insert(normal_name(name));
  }
}

bool SourceKnowledge::hints_at_cuda(std::string_view build_files) const {
  return std::ranges::any_of(cuda_hints_,
                             [&](const Pattern& hint) { return !hint.search(build_files).empty(); });
}

std::optional<BuiltFor> SourceKnowledge::read_tag(const std::string& tag) const {
  for (const TagPattern& pattern : page_tags_) {
    if (auto built = pattern.match(tag)) return built;
  }
  const auto version = Version::try_parse("0+" + tag);
  auto built = version ? extensions_.read_tag(*version) : std::nullopt;
  // A folder that is merely called "cpu" or "cu128" may hold anything.
  return built && built->releases ? built : std::nullopt;
}

std::optional<BuiltFor> SourceKnowledge::read_page_address(const std::string& address) const {
  static const Pattern file_ending(R"((?:/(?:index|download|repo))?\.html?$)");
  const Strings parts = words(
      file_ending.replace_all(replace_all(percent_decoded(cut(address, "?").first), "+", "."), ""), "/");
  if (parts.empty()) return std::nullopt;
  auto built = parts.size() > 1 ? read_tag(parts[parts.size() - 2] + "." + parts.back()) : std::nullopt;
  return built ? built : read_tag(parts.back());
}

}  // namespace cuprov
