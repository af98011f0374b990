#include "foreign/dynamic_metadata.h"

#include "foreign/requirement_lines.h"
#include "foreign/setup_files.h"
#include "net/url.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// Null if a file is missing, which leaves the matter to the backend.
Node lines_in_files(const fs::path& folder, const Node& names) {
  if (!names) return {};
  Node lines = Node::list();
  for (const std::string& name : names.texts()) {
    const fs::path file = shown_path(folder / name);
    if (!is_file(file)) return {};
    const auto shown = std::make_shared<const std::string>(file);
    for (const auto& [number, text] : requirement_lines(read_user_file(file))) {
      // Hatch passes over pip's options.
      if (text.starts_with('-')) continue;
      Node line(mended_requirement(text));
      line.locate(shown, number);
      lines.add(std::move(line));
    }
  }
  return lines;
}

bool is_left_open(const Node& table, const char* field) {
  return !table[field] && contains(table["dynamic"].texts(), field);
}

// Without a [project] table, the backend states everything.
Node table_or_stand_in(const Pyproject& project) {
  if (project.document["project"]) return project.document["project"];
  return Node::map().set("dynamic", words("name requires-python dependencies optional-dependencies"));
}

// setup()'s arguments go before the settings of setup.cfg.
void fill_from_cfg(SetupFacts& facts, const SetupFacts& cfg) {
  if (facts.name.empty()) facts.name = cfg.name;
  if (facts.python.empty()) facts.python = cfg.python;
  const bool has_extras = facts.lists.size() > facts.lists.count("");
  for (const auto& [extra, lines] : cfg.lists) {
    if (extra.empty() ? !facts.lists[""].empty() : has_extras) continue;
    facts.lists[extra] = lines;
    if (const std::string* gap = lookup(cfg.gaps, extra)) facts.gaps.emplace(extra, *gap);
  }
}

class SetupRestatement {
 public:
  SetupRestatement(const fs::path& root, Pyproject& project)
      : root_(root), folder_(root / project.folder), project_(project), table_(table_or_stand_in(project)) {}

  void restate(const Inclusion& inclusion) {
    const bool has_script = is_file(folder_ / "setup.py");
    const bool is_open =
        is_left_open(table_, "dependencies") || is_left_open(table_, "optional-dependencies");
    const fs::path cfg_file = shown_path(folder_ / "setup.cfg");
    const auto cfg =
        is_open && is_file(cfg_file) ? parse_setup_cfg(read_user_file(cfg_file), cfg_file) : std::nullopt;
    if (!has_script && !cfg) {
      if (!project_.document["project"] && !project_.is_package()) return;
      if (is_left_open(table_, "dependencies"))
        note("", project_.file(), "only its build backend knows its dependencies");
      project_.has_all_extras = !is_left_open(table_, "optional-dependencies");
      return;
    }
    file_ = tidy_path(fs::path(project_.folder) / (has_script ? "setup.py" : "setup.cfg"));
    SetupFacts facts = has_script ? script_facts(inclusion, is_open) : SetupFacts{};
    if (cfg) fill_from_cfg(facts, *cfg);
    apply(facts);
  }

 private:
  SetupFacts script_facts(const Inclusion& inclusion, bool is_open) const {
    const fs::path script = folder_ / "setup.py";
    SetupFacts skimmed = skim_setup_py(script, "it was not evaluated");
    if (!inclusion.evaluates || !(is_open || skimmed.compiles_cuda || skimmed.extends_torch)) return skimmed;
    return evaluate_setup_py(is_within(real_path(folder_), real_path(root_)) ? root_ : folder_, script,
                             inclusion.build_variables);
  }

  void apply(SetupFacts& facts) {
    static const Pattern plain_name(R"(^([\w.-]+)$)");
    project_.compiles_cuda = facts.compiles_cuda;
    project_.extends_torch = facts.extends_torch;
    project_.is_evaluated = facts.is_evaluated;
    if (is_left_open(table_, "name") && plain_name.capture(facts.name)) table_.put("name", facts.name);
    if (is_left_open(table_, "requires-python") && !facts.python.empty())
      table_.put("requires-python", facts.python);
    if (is_left_open(table_, "dependencies")) table_.put("dependencies", list_for("", facts));
    if (is_left_open(table_, "optional-dependencies")) {
      Node extras = Node::map();
      for (const auto& [extra, lines] : facts.lists) {
        if (!extra.empty()) extras.set(extra, list_for(extra, facts));
      }
      table_.put("optional-dependencies", std::move(extras));
      project_.has_all_extras = facts.has_all_extras;
    }
    project_.document.put("project", table_);
  }

  Node list_for(const std::string& extra, SetupFacts& facts) {
    if (const std::string* gap = lookup(facts.gaps, extra)) note(extra, file_, *gap);
    Node list = Node::list();
    Strings faults;
    for (const std::string& written : facts.lists[extra]) {
      const std::string line = from_own_folder(mended_requirement(written));
      try {
        parse_ask(line);
        list.add(line);
      } catch (const Error& failure) {
        faults.emplace_back(failure.what());
      }
    }
    if (faults.size() == 1) note(extra, file_, "one of its requirements was left out: " + faults.front());
    if (faults.size() > 1)
      note(extra, file_,
           fmt::format("{} of its requirements were left out, the first for this: {}", faults.size(),
                       faults.front()));
    return list;
  }

  // A setup.py makes its paths absolute, and a lock must serve any checkout.
  std::string from_own_folder(const std::string& line) const {
    static const Pattern absolute(R"(@\s*(file://(?:localhost)?(/[^;]*?))\s*(?:$|;))");
    const auto match = absolute.search(line);
    const fs::path path = match.empty() ? "" : tidy_path(percent_decoded(match[2]));
    if (match.empty() || !(is_within(path, real_path(root_)) || is_within(path, real_path(folder_))))
      return line;
    return replace_all(line, match[1], "./" + path.lexically_relative(real_path(folder_)).string());
  }

  void note(const std::string& extra, const std::string& file, const std::string& why) {
    project_.unevaluated[extra].push_back({file, why});
  }

  fs::path root_;
  fs::path folder_;
  Pyproject& project_;
  Node table_;
  std::string file_;
};

}  // namespace

void restate_listed_files(const fs::path& root, Pyproject& project) {
  if (!project.document["project"].is_map()) return;
  const fs::path folder = root / project.folder;
  const Node& setuptools = project.document["tool"]["setuptools"]["dynamic"];
  const Node& hatch = project.document["tool"]["hatch"]["metadata"]["hooks"]["requirements_txt"];
  Node table = project.document["project"];
  const Node& of_hatch = hatch["files"] ? hatch["files"] : hatch["filename"];
  if (Node lines = lines_in_files(folder, hatch ? of_hatch : setuptools["dependencies"]["file"]);
      lines && is_left_open(table, "dependencies"))
    table.put("dependencies", std::move(lines));
  Node extras = Node::map();
  for (const Node& extra : (hatch ? hatch : setuptools)["optional-dependencies"].entries()) {
    Node lines = lines_in_files(folder, hatch ? extra : extra["file"]);
    if (!lines)
      project.unevaluated[normal_name(extra.key())].push_back(
          {project.file(), fmt::format("the file of its extra '{}' is missing", extra.key())});
    extras.set(extra.key(), std::move(lines));
  }
  if (!extras.children().empty() && is_left_open(table, "optional-dependencies"))
    table.put("optional-dependencies", std::move(extras));
  project.document.put("project", std::move(table));
}

void restate_setup_files(const fs::path& root, const Inclusion& inclusion, Pyproject& project) {
  SetupRestatement(root, project).restate(inclusion);
}

}  // namespace cuprov
