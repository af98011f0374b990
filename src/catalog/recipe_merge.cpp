#include "catalog/recipe_merge.h"

#include "catalog/hardware.h"
#include "spec/marker.h"
#include "spec/requirement.h"

namespace cuprov {
namespace {

using Identify = EntryIdentity (*)(const Node&);

std::string all_texts(const Node& node) {
  return join(node.texts(), "\n");
}

EntryIdentity by_name(const Node& entry) {
  return {entry.at("name").text()};
}

EntryIdentity by_package_name(const Node& entry) {
  return {normal_name(entry.at("name").text())};
}

EntryIdentity by_pattern(const Node& entry) {
  return {entry.at("pattern").text()};
}

EntryIdentity by_id(const Node& entry) {
  return {entry.at("id").text()};
}

EntryIdentity by_request(const Node& entry) {
  return {entry.at("request").parse(Requirement::parse).subject()};
}

const std::map<std::string, Identify>& identities() {
  static const std::map<std::string, Identify> all{
      {"base_images",
       [](const Node& entry) { return EntryIdentity{entry.at("python").parse(Version::parse)}; }},
      {"build_backends", by_name},
      {"build_imports", by_name},
      {"bounds",
       [](const Node& entry) {
         return EntryIdentity{normal_name(entry.at("package").text()), all_texts(entry.at("versions"))};
       }},
      {"builds",
       [](const Node& entry) {
         return EntryIdentity{normal_name(entry.at("package").text()),
                              entry.at("version").parse(Version::parse), entry["variant"].text_or(""),
                              entry.at("arch").parse(parse_cpu)};
       }},
      {"clues",
       [](const Node& entry) {
         return EntryIdentity{all_texts(entry.at("text")), entry.at("pattern").text(),
                              entry["package"].text_or("")};
       }},
      {"components", by_name},
      {"conda_names", by_id},
      {"cpu_packages", by_name},
      {"cuda_hints", by_pattern},
      {"defaults", [](const Node&) { return EntryIdentity{}; }},
      {"drivers",
       [](const Node& entry) {
         return EntryIdentity{entry.at("branch").parse(Driver::parse).version().truncated(1)};
       }},
      {"extension_kinds", by_name},
      {"extensions", by_package_name},
      {"first_wheels", by_name},
      {"flavours", by_request},
      {"frameworks", by_package_name},
      {"generations",
       [](const Node& entry) {
         return EntryIdentity{entry.at("name").text(), all_texts(entry.at("capability"))};
       }},
      {"gpus", [](const Node& entry) { return EntryIdentity{without_brand(entry.at("name").text())}; }},
      {"implied", by_request},
      {"imports", by_name},
      {"indexes", by_name},
      {"majors", [](const Node& entry) { return EntryIdentity{Version(entry.at("cuda").number(), 0)}; }},
      {"packages", by_name},
      {"page_tags", by_pattern},
      {"provided", by_name},
      {"rules", by_id},
      {"run_time_builds", by_package_name},
      {"searches",
       [](const Node& entry) {
         return EntryIdentity{entry.at("consumer").text(), entry.at("package").text(),
                              all_texts(entry["version"]), entry["compiler"].text_or("")};
       }},
      {"signatures", by_id},
      {"symbols", by_package_name},
      {"source_bounds", by_pattern},
      {"toolkits",
       [](const Node& entry) { return EntryIdentity{entry.at("cuda").parse(Version::parse).truncated(2)}; }},
      {"unfit_images", by_pattern},
      {"variables", by_name},
      {"wheel_tags", by_pattern},
  };
  return all;
}

void lengthen(Node& entry, const Node& addition) {
  Node list = Node::list();
  for (const Node* item : entry[addition.key()].items()) list.add(*item);
  for (const Node* item : addition.items()) list.add(*item);
  list.locate_at(addition);
  entry.put(addition.key(), std::move(list));
}

}  // namespace

void check_section(const std::string& section) {
  if (identities().contains(section)) return;
  Strings names{"version"};
  for (const auto& [name, identify] : identities()) names.push_back(name);
  const auto guess = nearest(section, names);
  throw input_error("unknown key '{}'; {}", section,
                    guess ? "did you mean '" + *guess + "'?" : "the keys here are " + prose_list(names));
}

EntryIdentity identity_of(const std::string& section, const Node& entry) {
  return identities().at(section)(entry);
}

void SectionMerge::add(Node entry, std::size_t layer) {
  if (section_ != "builds") {
    merge(std::move(entry), layer);
    return;
  }
  const Node versions = entry.at("version");
  const Node cpus = entry["arch"].items().empty() ? Node(Strings{"x86_64", "aarch64"}) : entry["arch"];
  for (const Node* version : versions.items()) {
    for (const Node* cpu : cpus.items()) {
      entry.put("version", *version).put("arch", *cpu);
      merge(entry, layer);
    }
  }
}

void SectionMerge::merge(Node entry, std::size_t layer) {
  const auto [position, is_new] = positions_.try_emplace(identity_of(section_, entry), entries_.size());
  const bool replaces = entry.take("replace").boolean_or(false);
  const Node additions = entry.take("add");
  if (!is_new) {
    Node earlier = std::exchange(entries_[std::exchange(position->second, entries_.size())].keys, {});
    if (!replaces) {
      for (Node& value : entry.take_children()) {
        std::string key = value.key();
        earlier.put(std::move(key), std::move(value));
      }
      entry = std::move(earlier);
    }
  }
  for (const Node& addition : additions.entries()) lengthen(entry, addition);
  entries_.push_back({std::move(entry), layer});
}

std::vector<MergedEntry> SectionMerge::finish() && {
  std::erase_if(entries_, [](const MergedEntry& entry) { return !entry.keys; });
  return std::move(entries_);
}

}  // namespace cuprov
