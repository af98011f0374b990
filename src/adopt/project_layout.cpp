#include "adopt/project_layout.h"

#include "adopt/guide_pages.h"
#include "util/pattern.h"

namespace cuprov {

std::optional<PackageList::Kind> listing_kind_of(const Checkout& checkout, const std::string& file,
                                                 bool is_named) {
  static const Pattern requirements(R"((?i)(requirement[^/]*|\breqs|requirements/.*)\.(?:txt|in)$)");
  static const Pattern docker(R"((?i)(?:^|[/.])(dockerfile|containerfile)[^/]*$)");
  static const Pattern conda(R"((?m)^(dependencies):\s*(?:#.*)?\n(?:\s*(?:#.*)?\n)*\s*- +[\w"'])");
  const bool is_yaml = file.ends_with(".yml") || file.ends_with(".yaml");
  if (requirements.capture(file) || (is_named && !is_yaml && !file.ends_with(".toml")) || file == "Pipfile")
    return PackageList::Kind::requirements;
  if (docker.capture(file) && !has_text(file, "ignore")) return PackageList::Kind::dockerfile;
  if (file == "pixi.toml" || (is_yaml && conda.capture(checkout.text_of(file))))
    return PackageList::Kind::conda;
  return std::nullopt;
}

bool is_in_usual_folder(const std::string& file, const std::string& base) {
  if (!lies_below(file, base)) return false;
  const Strings folders = words(lowercase(folder_of(file.substr(base == "." ? 0 : base.size() + 1))), "/.");
  static const Strings usual = words("requirements reqs env envs environment environments conda install "
                                     "installation setup docker dockerfiles");
  const auto is_usual = [&](const std::string& word) { return contains(usual, word); };
  return folders.empty() ||
         (folders.size() <= 2 && std::ranges::all_of(name_words(folders.front()), is_usual));
}

bool is_own_project(const Checkout& checkout, const std::string& file) {
  return !lies_aside(file) && !is_vendored(file) && checkout.submodule_of(file) == nullptr &&
         !has_text(checkout.text_of(file), "CUDAExtension");
}

std::optional<std::string> package_file(const Checkout& checkout, const std::string& folder) {
  static const Pattern tables(
      R"((?m)^\s*\[(project[\].]|tool\.(?:poetry|uv\.workspace|pixi)|dependency-groups))");
  static const Pattern options(R"((?m)^\[(options)\])");
  static const Pattern call(R"(\b(setuptools|distutils|skbuild|setup\s*\())");
  for (const auto& [name, pattern] :
       {std::pair("pyproject.toml", &tables), {"setup.py", &call}, {"setup.cfg", &options}}) {
    if (pattern->capture(checkout.text_of(file_in(folder, name)))) return file_in(folder, name);
  }
  return std::nullopt;
}

Strings project_folders(const Catalog& catalog, const Checkout& checkout) {
  static const Pattern statement(R"(/(pyproject\.toml|setup\.py|requirements\.txt|environment\.ya?ml)$)");
  Strings folders;
  Strings with_conda_file;  // under any name
  for (const std::string& file : checkout.files()) {
    if (depth_of(file) > 2) break;
    if (is_in_usual_folder(file, ".") &&
        listing_kind_of(checkout, file, false).value_or(PackageList::Kind::dockerfile) !=
            PackageList::Kind::dockerfile)
      return {"."};
    if (depth_of(file) != 1 || is_for_export(folder_of(file))) continue;
    if (statement.capture(file) && is_own_project(checkout, file)) add_once(folders, folder_of(file));
    if (listing_kind_of(checkout, file, false) == PackageList::Kind::conda && is_own_project(checkout, file))
      add_once(with_conda_file, folder_of(file));
  }
  if (folders.empty()) folders = with_conda_file;
  if (folders.empty() || package_file(checkout, ".")) return {"."};
  const std::string readme = checkout.text_of(readme_of(checkout));
  // Of editions for several frameworks, one for a catalogued framework can be judged.
  const auto names_framework = [&](const std::string& folder) {
    const Strings listed = words(checkout.text_of(file_in(folder, "requirements.txt")), "\r\n <>=~[");
    return std::ranges::any_of(listed, [&](const std::string& word) { return is_framework(catalog, word); });
  };
  std::ranges::stable_sort(folders, {}, [&](const std::string& name) {
    return std::pair(readme.find("cd " + name), !names_framework(name));
  });
  std::ranges::stable_partition(folders, [&](const std::string& name) {
    return name == "python" || name == "src" ||
           lowercase(name) == lowercase(checkout.root().filename().string());
  });
  return folders;
}

}  // namespace cuprov
