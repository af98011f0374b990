#include "adopt/draft.h"

#include "adopt/naming.h"
#include "machine/machine_file.h"

namespace cuprov {
namespace {

constexpr std::size_t kDraftWidth = 110;

// A reason may quote a file's name, and nothing in that may end the comment.
std::string as_comment(std::string text, std::size_t indent) {
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  std::string lines;
  for (const std::string& line : split(wrap(text, kDraftWidth - indent - 2, 0), '\n'))
    lines += fmt::format("{}# {}\n", std::string(indent, ' '), line);
  return lines;
}

std::string commented(const std::string& line, const std::string& why, std::size_t indent) {
  const std::string text = std::string(indent, ' ') + line;
  if (why.empty()) return text + "\n";
  return text.size() + why.size() + 4 <= kDraftWidth ? text + "  " + as_comment(why, 0)
                                                     : as_comment(why, indent) + text + "\n";
}

std::string commented_list(const std::string& key, const DraftLines& lines, std::size_t indent = 0) {
  if (lines.empty()) return "";
  std::string text = commented(key + ":", "", indent);
  for (const DraftLine& line : lines)
    text += commented("- " + to_yaml_line(line.value), line.why, indent + 2);
  return text;
}

std::string plain_entry(const std::string& key, const Node& value) {
  return value.children().empty() ? "" : to_yaml(Node::map().set(key, value));
}

Node include_entries(const std::vector<Inclusion>& includes) {
  Node list = Node::list();
  for (const Inclusion& one : includes)
    list.add(one.extras.empty() && one.groups.empty() ? Node(one.file)
                                                      : Node::map()
                                                            .set("file", one.file)
                                                            .set_if_any("extras", one.extras)
                                                            .set_if_any("groups", one.groups));
  return list;
}

}  // namespace

Node package_entry_of(const Ask& ask) {
  if (!ask.source) return ask.requirement.str();
  Node entry = Node::map().set_if_any("name", ask.requirement.name);
  const DirectSource source = without_secrets(*ask.source);
  if (const auto* folder = std::get_if<PathSource>(&source)) {
    entry.set("path", folder->path).set_if_any("editable", folder->editable ? Node(true) : Node());
  } else if (const auto* git = std::get_if<GitSource>(&source)) {
    entry.set("git", git->url).set_if_any("ref", git->ref).set_if_any("subdirectory", git->subdirectory);
  } else {
    entry.set("url", std::get<ArchiveSource>(source).location);
  }
  return entry.set_if_any("extras", ask.requirement.extras);
}

std::string draft_text(const Hardware& hardware, const Draft& draft, const UnjudgedList& unjudged) {
  Node targets = Node::map();
  for (const Target& target : draft.targets) targets.set(target.name, target_node(hardware, target));
  std::string text = "version: 1\n";
  if (draft.python) text += commented("python: " + quoted_string(draft.python->str()), draft.python_why, 0);
  text += commented_list("provide", draft.provide) + commented_list("use", draft.uses) +
          plain_entry("include", include_entries(draft.includes)) +
          commented_list("packages", draft.packages) + commented_list("overrides", draft.overrides) +
          plain_entry("indexes", draft.indexes) + plain_entry("build", draft.builds);
  if (!draft.components.empty()) text += "toolkit:\n" + commented_list("components", draft.components, 2);
  text += plain_entry("targets", targets);
  if (draft.targets.empty())
    text += "# Without targets, this machine is detected.\n# targets:\n#   desk: {gpu: RTX 5090, driver: "
            "\"575.57.08\"}\n";
  for (const auto& [name, why] : unjudged)
    text += as_comment(fmt::format("Not judged: {}: {}.", name, why), 0);
  return text;
}

Project project_of(const Catalog& catalog, const Draft& draft, const fs::path& root,
                   const std::string& extra) {
  Draft widened = draft;
  if (!extra.empty() && !widened.includes.empty()) {
    Inclusion& first = widened.includes.front();
    if (is_for_cuda(extra) || names_other_platform(extra)) {
      std::erase_if(first.extras, is_for_cuda);
      first.groups.clear();
    }
    add_once(first.extras, extra);
  }
  return parse_project(catalog, parse_yaml(draft_text(catalog.hardware(), widened), kProjectFile), root);
}

}  // namespace cuprov
