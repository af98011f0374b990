#include "catalog/catalog.h"

#include <ranges>

#include "util/resources.h"

namespace cuprov {
namespace {

using Document = std::shared_ptr<const Node>;

constexpr std::string_view kSignatures = "recipes/signatures/";

// Measurements come last, since they lie over what is documented.
std::vector<const Resources::value_type*> shipped_files(bool signatures) {
  std::vector<const Resources::value_type*> files;
  for (const auto& file : resources()) {
    const std::string& name = file.first;
    if (name.starts_with("recipes/") && name.ends_with(".yaml") &&
        name.starts_with(kSignatures) == signatures)
      files.push_back(&file);
  }
  std::ranges::stable_partition(
      files, [](const auto* file) { return !file->first.starts_with("recipes/measured/"); });
  return files;
}

Paths recipe_files(const fs::path& addition) {
  if (!path_exists(addition)) throw input_error("the recipes at {} do not exist", addition.string());
  if (!is_folder(addition)) return {addition};
  Paths files = list_tree(addition);
  std::erase_if(files, [](const fs::path& file) {
    return (file.extension() != ".yaml" && file.extension() != ".yml") ||
           file.filename().string().starts_with('.');
  });
  std::ranges::sort(files);
  return files;
}

}  // namespace

Catalog::Catalog(const Paths& additions, bool with_shipped)
    : additions_(additions), with_shipped_(with_shipped) {
  constexpr std::string_view kBuilds = "\nbuilds:\n";
  std::vector<Document> documents;
  for (const auto* file : with_shipped ? shipped_files(false) : decltype(shipped_files(false)){}) {
    const auto& [name, text] = *file;
    const std::size_t builds = text.find(kBuilds);
    documents.push_back(std::make_shared<const Node>(parse_yaml(text.substr(0, builds), name)));
    if (builds != std::string_view::npos)
      frameworks_.add_shipped_builds(name, text.substr(builds + kBuilds.size()));
  }
  for (const fs::path& addition : additions) {
    for (const fs::path& file : recipe_files(addition)) {
      documents.push_back(
          std::make_shared<const Node>(parse_yaml(read_user_file(file, limits::kYamlBytes), file)));
    }
  }
  for (const Document& document : documents) {
    document->check_format_version(1);
    document->allow_keys({"version", "gpus", "generations", "drivers", "majors", "toolkits", "components",
                          "metapackage", "frameworks", "flavours", "companions", "builds", "rules",
                          "searches", "nvcc_users", "signatures", "clues"});
    hardware_.add(*document);
    toolkits_.add(*document);
    frameworks_.add(document);
    const std::vector<ToolSearch> searches = parse_searches((*document)["searches"]);
    searches_.insert(searches_.begin(), searches.begin(), searches.end());
    append(nvcc_users_, (*document)["nvcc_users"].texts());
    if ((*document)["signatures"] || (*document)["clues"]) added_signatures_.push_back(document);
  }
  for (const Document& document : documents) {
    for (Rule& rule : parse_rules((*document)["rules"], toolkits_, Cause::known_bad)) {
      std::erase_if(rules_, [&](const Rule& known) { return known.id == rule.id; });
      rules_.push_back(std::move(rule));
    }
  }
}

std::vector<Document> Catalog::signature_recipes() const {
  std::vector<Document> documents;
  for (const auto* file : shipped_files(true)) {
    if (with_shipped_)
      documents.push_back(std::make_shared<const Node>(parse_yaml(file->second, file->first)));
  }
  append(documents, added_signatures_);
  return documents;
}

std::string Catalog::probe(const std::string& name) const {
  for (const fs::path& addition : additions_ | std::views::reverse) {
    const fs::path folder = is_folder(addition) ? addition : addition.parent_path();
    if (const fs::path file = folder / "probes" / (name + ".py"); is_file(file)) return read_user_file(file);
  }
  if (const auto* text = lookup(resources(), "recipes/probes/" + name + ".py")) return std::string(*text);
  throw input_error("the recipes name a probe '{}', but there is no probes/{}.py", name, name);
}

Strings Catalog::shipped_manifests() {
  Strings names;
  for (const auto& [name, text] : resources()) {
    if (name.starts_with("manifests/")) names.push_back(fs::path(name).stem());
  }
  return names;
}

std::vector<Manifest> Catalog::manifests(const Strings& uses, const fs::path& base) const {
  Strings seen;
  std::vector<Manifest> found;
  for (const std::string& use : uses) add_manifest(use, base, 0, seen, found);
  return found;
}

void Catalog::add_manifest(const std::string& use, const fs::path& base, std::size_t depth, Strings& seen,
                           std::vector<Manifest>& found) const {
  if (depth > limits::kNesting)
    throw input_error("{}: `use` is nested deeper than {} levels", use, limits::kNesting);
  const std::string shipped_name = "manifests/" + normal_name(use) + ".yaml";
  const auto* shipped = lookup(resources(), shipped_name);
  const fs::path file = (base / use).lexically_normal();
  if (shipped == nullptr && !is_file(file)) {
    const auto guess = nearest(use, shipped_manifests());
    throw input_error(
        "'{}' is neither a shipped manifest nor a file; {}", use,
        guess ? "did you mean '" + *guess + "'?" : "the shipped ones are " + prose_list(shipped_manifests()));
  }
  const std::string identity = shipped != nullptr ? shipped_name : real_path(file).string();
  if (contains(seen, identity)) return;
  seen.push_back(identity);
  Manifest manifest =
      parse_manifest(shipped != nullptr ? parse_yaml(*shipped, shipped_name)
                                        : parse_yaml(read_user_file(file, limits::kYamlBytes), file),
                     toolkits_);
  manifest.shipped = shipped != nullptr;
  for (const std::string& inner : manifest.uses)
    add_manifest(inner, file.parent_path(), depth + 1, seen, found);
  found.push_back(std::move(manifest));
}

void Catalog::validate() const {
  for (const Component& component : toolkits_.components()) {
    for (const std::string& name : component.implies) toolkits_.component(name);
    for (const std::string& name : component.not_older_than) toolkits_.component(name);
  }
  for (const auto& [name, framework] : frameworks_.all()) {
    for (const std::string& component : framework.components) toolkits_.component(component);
    if (!framework.probe.empty()) probe(framework.probe);
  }
  for (const std::string& package : frameworks_.packages()) {
    for (const BuildPtr& build : frameworks_.builds(package)) {
      try {
        build->parsed_requirements();
      } catch (const Error& failure) {
        throw failure.within(fmt::format("the build {} {}", package, build->full_version().str()));
      }
    }
  }
}

}  // namespace cuprov
