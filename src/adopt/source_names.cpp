#include "adopt/source_names.h"

#include "util/pattern.h"

namespace cuprov {

std::string last_part(const std::string& location) {
  static const Pattern part(R"(([^/:]+?)(?:\.git)?/*$)");
  return part.capture(location).value_or("");
}

std::string likely_name(const Ask& ask) {
  if (!ask.requirement.name.empty() || !ask.source) return ask.requirement.name;
  if (const auto* folder = std::get_if<PathSource>(&*ask.source)) return normal_name(last_part(folder->path));
  const auto* git = std::get_if<GitSource>(&*ask.source);
  return git == nullptr ? "" : normal_name(last_part(git->url));
}

std::string package_built_from(const Catalog& catalog, const Ask& ask) {
  const auto* git = std::get_if<GitSource>(&*ask.source);
  if (git == nullptr || !ask.requirement.name.empty()) return ask.requirement.name;
  std::string repository = likely_name(ask);
  if (git->subdirectory.empty() && catalog.role_of(repository) != Role::ordinary) return repository;
  // As TransformerEngine holds transformer-engine.
  static const Pattern hump("([a-z])([A-Z])");
  std::string spaced = normal_name(hump.replace_all(last_part(git->url), "\\1-\\2"));
  if (git->subdirectory.empty() && catalog.role_of(spaced) == Role::extension) return spaced;
  const auto is_made_there = [&](const std::string& name) {
    const Extension& recipe = *catalog.extensions().find(name);
    if (!recipe.repository.empty()) {
      const Ask known = parse_ask(recipe.repository);
      return likely_name(known) == repository &&
             std::get<GitSource>(*known.source).subdirectory == git->subdirectory;
    }
    return git->subdirectory.empty() && recipe.form == Extension::Form::sdist &&
           std::ranges::any_of(recipe.prebuilt, [&](const PrebuiltPlace& place) {
             return has_text(lowercase(place.address), "/" + repository + "/releases/");
           });
  };
  for (const std::string& name : catalog.extensions().names()) {
    if (is_made_there(name)) return name;
  }
  return "";
}

}  // namespace cuprov
