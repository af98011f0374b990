#include "catalog/defaults.h"

#include "catalog/manifest.h"
#include "catalog/recipe_layers.h"

namespace cuprov {
namespace {

template <typename Value>
std::vector<Value> parse_each(const Node& list) {
  std::vector<Value> values;
  for (const Node* item : list.items()) values.push_back(item->parse(Value::parse));
  return values;
}

UsualMachine parse_usual_machine(const Node& node) {
  node.allow_keys({"gpu", "driver", "glibc", "gcc", "python"});
  return {.gpu = node.at("gpu").text(),
          .driver = node.at("driver").parse(Driver::parse),
          .glibc = node.at("glibc").parse(Version::parse),
          .gcc = node.at("gcc").parse(Version::parse),
          .python = node.at("python").parse(Version::parse)};
}

ContainerImage parse_base_image(const Node& node) {
  node.allow_keys({"python", "image", "glibc"});
  return {.python = node.at("python").parse(Version::parse),
          .image = node.at("image").text(),
          .glibc = node.at("glibc").parse(Version::parse)};
}

FrameworkVariable parse_framework_variable(const Node& node) {
  node.allow_keys({"name", "value", "option", "needs", "read_by"});
  check_variable_name(node.at("name").text(), node);
  return {.name = node.at("name").text(),
          .value = node.at("value").text(),
          .option = node["option"].text_or(""),
          .needs = node["needs"].text_or(""),
          .read_by = node["read_by"].text_or("")};
}

}  // namespace

Defaults read_defaults(const RecipeLayers& recipes) {
  const Node stated = std::move(recipes.entries("defaults").at(0).keys);
  stated.allow_keys({"python", "early_python", "pythons", "gccs", "glibcs", "lowest_remedy_cuda",
                     "other_gpus", "usual_machine", "lowest_driver", "matrix_gpus", "matrix_drivers",
                     "toolkit_folders", "system_libraries"});
  Defaults defaults{.python = stated.at("python").parse(Version::parse),
                    .early_python = stated.at("early_python").parse(Version::parse),
                    .pythons = parse_each<Version>(stated["pythons"]),
                    .gccs = parse_each<Version>(stated["gccs"]),
                    .glibcs = parse_each<Version>(stated["glibcs"]),
                    .lowest_remedy_cuda = stated.at("lowest_remedy_cuda").number(),
                    .other_gpus = stated["other_gpus"].texts(),
                    .usual_machine = parse_usual_machine(stated.at("usual_machine")),
                    .lowest_driver = stated.at("lowest_driver").parse(Driver::parse),
                    .matrix_gpus = stated["matrix_gpus"].texts(),
                    .matrix_drivers = parse_each<Driver>(stated["matrix_drivers"]),
                    .toolkit_folders = stated["toolkit_folders"].texts(),
                    .system_libraries = stated["system_libraries"].texts()};
  for (const auto& [node, layer] : recipes.entries("base_images"))
    defaults.base_images.push_back(parse_base_image(node));
  for (const auto& [node, layer] : recipes.entries("variables"))
    defaults.variables.push_back(parse_framework_variable(node));
  return defaults;
}

std::string PackageIndex::installer_option(const std::string& variant) const {
  return is_flat ? "--find-links " + url : fmt::format("--extra-index-url {}/{}", url, variant);
}

std::vector<PackageIndex> read_indexes(const RecipeLayers& recipes) {
  std::vector<PackageIndex> indexes;
  for (const auto& [node, layer] : recipes.entries("indexes")) {
    node.allow_keys({"name", "title", "url", "flat"});
    const std::string& name = node.at("name").text();
    indexes.push_back({.name = name,
                       .title = node["title"].text_or(name),
                       .url = node.at("url").text(),
                       .is_flat = node["flat"].boolean_or(false)});
  }
  return indexes;
}

}  // namespace cuprov
