#include "foreign/poetry.h"

#include "util/pattern.h"

namespace cuprov {
namespace {

// ^2.7 and ~2.7 are ranges, and a bare version is exact.
std::string poetry_clause(std::string_view sign, std::string_view number) {
  if (sign != "^" && sign != "~")
    return fmt::format("{}{}", sign.empty() || sign == "=" ? "==" : sign, number);
  // A range cannot begin at a tag such as +cu121.
  number = number.substr(0, number.find('+'));
  const Version base = Version::parse(number);
  if (sign == "^" && base.parts() > 2 && base.major() == 0 && base.minor() == 0)
    return fmt::format(">={},<0.0.{}", number, base.part(2) + 1);
  const bool next_major = base.parts() == 1 || (sign == "^" && base.major() > 0);
  const Version limit = next_major ? Version(base.major() + 1, 0) : Version(base.major(), base.minor() + 1);
  return fmt::format(">={},<{}", number, limit.str());
}

// One range around all the alternatives that some Python 3 minor falls in.
std::string python_span(const VersionRange& range) {
  if (range.alternatives.size() == 1) return range.alternatives.front().str();
  Strings excluded;
  for (std::uint64_t minor = 0; minor <= 30; ++minor) {
    const auto admits = [&](const Specifier& one) { return admits_python(one, Version(3, minor)); };
    if (std::ranges::none_of(range.alternatives, admits)) excluded.push_back(fmt::format("!=3.{}.*", minor));
  }
  return join(excluded, ",");
}

class PoetryTables {
 public:
  explicit PoetryTables(Pyproject& project)
      : project_(project), poetry_(project.document["tool"]["poetry"]) {}

  void restate() {
    Node standard = standard_table();
    Node groups =
        project_.document["dependency-groups"] ? project_.document["dependency-groups"] : Node::map();
    add_group(groups, "dev", poetry_["dev-dependencies"]);
    for (const Node& group : poetry_["group"].entries()) {
      add_group(groups, group.key(), group["dependencies"], group["include-groups"].texts());
    }
    Strings usual;
    for (const std::string& name : normal_keys(groups)) {
      if (!entry_named(poetry_["group"], name)["optional"].boolean_or(false)) usual.push_back(name);
    }
    Node sources = Node::map();
    for (auto& [name, choices] : sources_) sources.set(name, std::move(choices));
    const Node uv = Node::map()
                        .set("package", poetry_["package-mode"].boolean_or(true))
                        .set("default-groups", usual)
                        .set("sources", sources)
                        .set("index", indexes());
    Node tools = project_.document["tool"];
    project_.document.put("project", std::move(standard))
        .put("dependency-groups", std::move(groups))
        .put("tool", tools.put("uv", uv));
  }

 private:
  // Where [project] lists the dependencies, Poetry's table only says where they come from.
  Node standard_table() {
    Node standard = project_.document["project"] ? project_.document["project"] : Node::map();
    if (!standard["name"] && poetry_["name"]) standard.put("name", poetry_["name"]);
    Node required = Node::list();
    std::map<std::string, Node> optional;
    for (const Node& entry : poetry_["dependencies"].entries()) {
      if (entry.key() == "python") {
        if (!standard["requires-python"])
          standard.put("requires-python", python_span(entry.parse(poetry_range)));
        continue;
      }
      for (const Node* choice : entry.items()) {
        Node& list = (*choice)["optional"].boolean_or(false)
                         ? optional.try_emplace(normal_name(entry.key()), Node::list()).first->second
                         : required;
        list.add(line_for(entry.key(), *choice));
      }
    }
    if (!standard["dependencies"]) standard.put("dependencies", required);
    Node extras = Node::map();
    for (const Node& extra : poetry_["extras"].entries()) {
      Node lines = Node::list();
      for (const std::string& name : extra.texts()) {
        for (const Node& line : optional[normal_name(name)].children()) lines.add(line);
      }
      extras.set(extra.key(), lines);
    }
    if (!standard["optional-dependencies"]) standard.put("optional-dependencies", extras);
    standard.take("dynamic");
    return standard;
  }

  void add_group(Node& groups, const std::string& name, const Node& table, const Strings& included = {}) {
    if (!table && included.empty()) return;
    Node lines = groups[name] ? groups[name] : Node::list();
    for (const std::string& other : included) lines.add(Node::map().set("include-group", other));
    for (const Node& entry : table.entries()) {
      for (const Node* choice : entry.items()) {
        if (entry.key() != "python") lines.add(line_for(entry.key(), *choice));
      }
    }
    groups.put(name, std::move(lines));
  }

  Node line_for(const std::string& name, const Node& choice) {
    Requirement requirement{.name = normal_name(name), .extras = choice["extras"].texts()};
    if (const Node& version = choice.is_map() ? choice["version"] : choice) {
      const VersionRange range = version.parse(poetry_range);
      if (range.alternatives.size() == 1) {
        requirement.specifier = range.alternatives.front();
      } else {
        project_.unfollowed.push_back({fmt::format("{}: {} = \"{}\"", project_.file(), name, version.text()),
                                       "a requirement cannot hold alternatives, so it has no bounds"});
      }
    }
    requirement.marker = conjunction(
        {choice["markers"] ? choice["markers"].parse(Marker::parse).str() : "",
         choice["python"] ? python_marker(choice["python"].parse(poetry_range)) : "",
         choice["platform"] ? fmt::format("sys_platform == '{}'", choice["platform"].text()) : ""});
    add_source(requirement, choice);
    Node line(requirement.str());
    line.locate_at(choice);
    return line;
  }

  void add_source(const Requirement& requirement, const Node& choice) {
    Node source = Node::map();
    for (const char* key : {"git", "rev", "tag", "branch", "subdirectory", "url", "path"})
      source.set_if_any(key, choice[key]);
    source.set_if_any("path", choice["file"]);
    if (lowercase(choice["source"].text_or("")) != "pypi") source.set_if_any("index", choice["source"]);
    if (source.children().empty()) return;
    source.set_if_any("editable", choice["develop"]).set_if_any("marker", requirement.marker.str());
    source.locate_at(choice);
    sources_.try_emplace(requirement.name, Node::list()).first->second.add(std::move(source));
  }

  // A primary source turns the public index off, unless that is listed too.
  Node indexes() const {
    const std::vector<const Node*> sources = poetry_["source"].items();
    const Node* last_primary = nullptr;
    for (const Node* source : sources) {
      const bool is_usual = !(*source)["priority"] && !(*source)["secondary"].boolean_or(false);
      if (is_usual || contains(words("primary default"), (*source)["priority"].text_or("")))
        last_primary = source;
    }
    const bool keeps_public = std::ranges::any_of(sources, [](const Node* one) { return !(*one)["url"]; });
    Node list = Node::list();
    for (const Node* source : sources) {
      if (!(*source)["url"]) continue;
      list.add(Node::map()
                   .set("name", source->at("name"))
                   .set("url", source->at("url"))
                   .set("explicit", (*source)["priority"].text_or("") == "explicit")
                   .set("default", source == last_primary && !keeps_public));
    }
    return list;
  }

  Pyproject& project_;
  Node poetry_;
  std::map<std::string, Node> sources_;
};

}  // namespace

VersionRange poetry_range(const std::string& text) {
  static const Pattern clause(R"(([~^<>=!]*)\s*(\d[^\s,]*))");
  VersionRange range;
  for (const std::string& alternative : words(text, "|")) {
    Strings clauses;
    for (const auto& match : clause.search_all(alternative))
      clauses.push_back(poetry_clause(match[1], match[2]));
    range.alternatives.push_back(Specifier::parse(join(clauses, ",")));
  }
  if (range.alternatives.empty()) range.alternatives.emplace_back();
  return range;
}

std::string python_marker(const VersionRange& range) {
  static const Pattern clause(R"(([~<>=!]+)([^,]+))");
  Strings alternatives;
  for (const Specifier& specifier : range.alternatives) {
    if (specifier.empty()) return "";
    const std::string text = specifier.str();
    Strings terms;
    for (const auto& match : clause.search_all(text)) {
      const bool names_patch = std::ranges::count(match[2], '.') > 1;
      terms.push_back(fmt::format("{} {} '{}'", names_patch ? "python_full_version" : "python_version",
                                  match[1], match[2]));
    }
    alternatives.push_back(join(terms, " and "));
  }
  return join(alternatives, " or ");
}

bool is_poetry_project(const Node& document) {
  const Node& poetry = document["tool"]["poetry"];
  if (document["project"] && document["tool"]["uv"]) return false;
  return std::ranges::any_of(words("name dependencies dev-dependencies group source package-mode"),
                             [&](const std::string& key) { return static_cast<bool>(poetry[key]); });
}

void restate_poetry(Pyproject& project) {
  PoetryTables(project).restate();
}

}  // namespace cuprov
