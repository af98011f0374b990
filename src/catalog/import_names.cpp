#include "catalog/import_names.h"

namespace cuprov {

std::vector<ImportName> read_import_names(const Catalog& catalog) {
  std::vector<ImportName> names;
  for (const Node& entry : catalog.entries_of("imports")) {
    entry.allow_keys({"name", "package", "versions", "also", "often_indirect", "needs_version", "plugin_of",
                      "cpu_edition", "hides_gpus"});
    const std::string module = lowercase(entry.at("name").text());
    ImportName& name = names.emplace_back(module, normal_name(entry["package"].text_or(module)));
    if (entry["versions"]) name.versions = entry["versions"].parse(Specifier::parse);
    for (const Node* other : entry["also"].items()) name.also.push_back(normal_name(other->text()));
    name.is_often_indirect = entry["often_indirect"].boolean_or(false);
    name.needs_version = entry["needs_version"].boolean_or(false);
    name.plugin_of = entry["plugin_of"].text_or("");
    if (!entry["cpu_edition"]) continue;
    name.cpu_edition = normal_name(entry["cpu_edition"].text());
    name.hides_gpus = entry.at("hides_gpus").parse([](const std::string& text) { return Pattern(text); });
  }
  return names;
}

std::optional<ImportName> find_import_name(const Catalog& catalog, const std::string& module) {
  const std::vector<ImportName> names = read_import_names(catalog);
  const auto known = std::ranges::find(names, lowercase(module), &ImportName::module);
  return known == names.end() ? std::nullopt : std::optional(*known);
}

}  // namespace cuprov
