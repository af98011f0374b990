// A pyproject.toml that cuprov.yaml includes, as `uv sync` in its folder takes it. The walk follows the
// project's dependencies into the workspace's members and other local projects, since each has sources of its
// own.
#include <deque>
#include <set>

#include "catalog/catalog.h"
#include "foreign/dependency_groups.h"
#include "foreign/dynamic_metadata.h"
#include "foreign/included_readers.h"
#include "foreign/package_table.h"
#include "foreign/uv_marks.h"
#include "foreign/uv_settings.h"
#include "spec/wheel.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

constexpr std::size_t kMostVisits = 20000;

// One list of requirements in a local project, and the conditions under which it is reached.
struct Visit {
  std::string folder;
  std::string extra;
  std::string group;
  Strings markers;
  // The requirements of a package outside the workspace are left to its metadata.
  bool is_asked = true;

  auto operator<=>(const Visit&) const = default;
};

// No environment has an `extra`, so each comparison with it becomes one that is always or never true.
std::string with_extra(const std::string& marker, const Strings& extras) {
  static const Pattern comparison(R"(\bextra\s*([=!])=\s*["']([^"']*)["'])");
  std::string result = marker;
  for (const auto& match : comparison.search_all(marker)) {
    const bool holds = contains(extras, normal_name(match[2])) == (match[1] == "=");
    result = replace_all(result, match[0], holds ? "os_name == 'posix'" : "os_name != 'posix'");
  }
  return result;
}

class PyprojectWalk {
 public:
  PyprojectWalk(const Catalog& catalog, fs::path root, Inclusion inclusion, const Pyproject& start,
                const std::string& workspace)
      : catalog_(catalog),
        root_(std::move(root)),
        inclusion_(std::move(inclusion)),
        projects_{{start.folder, start}},
        start_(project_in(start.folder)),
        workspace_(project_in(workspace)) {
    if (!workspace_.name().empty()) members_[workspace_.name()] = workspace_.folder;
    for (const std::string& folder : workspace_members(root_, workspace_)) {
      if (const Pyproject& member = project_in(folder); !member.name().empty())
        members_[member.name()] = folder;
    }
  }

  Asks read() && {
    add_uv_settings(root_, workspace_, asks_);
    asks_.is_evaluated = start_.is_evaluated;
    for (const auto& bounds : {asks_.constraints, asks_.overrides}) {
      for (const Requirement& bound : bounds) add_sources(workspace_, bound, {.is_asked = false});
    }
    add_roots();
    for (; !pending_.empty(); pending_.pop_front()) visit(Visit(pending_.front()));
    for (const std::string& folder : entered_) add_dormant_sources(project_in(folder));
    for (DirectPackage& package : asks_.direct_packages) {
      const auto* tree = std::get_if<PathSource>(&package.source);
      package.is_read = tree != nullptr && tree->path == start_.folder && asks_.unevaluated.empty();
    }
    return std::move(asks_);
  }

 private:
  const Pyproject& project_in(const std::string& folder) {
    if (const Pyproject* known = lookup(projects_, folder)) return *known;
    return projects_.emplace(folder, read_pyproject_in(root_, folder)).first->second;
  }

  bool is_member(const Pyproject& project) const {
    const std::string* folder = lookup(members_, project.name());
    return &project == &workspace_ || (folder != nullptr && *folder == project.folder);
  }

  void add_roots() {
    // A workspace that is no project itself stands for all its members.
    std::vector<const Pyproject*> roots{&start_};
    if (start_.name().empty()) {
      for (const auto& [name, folder] : members_) roots.push_back(&project_in(folder));
    }
    Strings known;
    bool knows_all = true;
    for (const Pyproject* project : roots) {
      const Strings own = normal_keys(project->document["project"]["optional-dependencies"]);
      const bool is_opaque = project->is_dynamic() || is_setup_project(*project);
      append(known, own);
      knows_all = knows_all && (project == &start_ ? start_.has_all_extras : !is_opaque);
      Strings extras = inclusion_.extras;
      std::erase_if(extras, [&](const std::string& extra) { return !is_opaque && !contains(own, extra); });
      add_root(*project, extras, is_opaque);
    }
    for (const std::string& extra : knows_all ? inclusion_.extras : Strings{}) {
      if (!contains(known, extra)) throw unknown_name(start_, "extra", extra, known);
    }
    for (const std::string& extra : inclusion_.extras) {
      if (!contains(known, extra))
        add_once(asks_.unevaluated,
                 {inclusion_.file, fmt::format("only its build backend knows the extra '{}'", extra)});
    }
    sort_unique(known);
    asks_.extras = known;
    const Strings groups = chosen_groups(start_, inclusion_);
    check_conflicts(start_, inclusion_.extras, groups);
    for (const std::string& group : groups) enqueue({.folder = start_.folder, .group = group});
    if (roots.size() == 1 && !start_.document["project"] && asks_.direct_packages.empty() &&
        group_names(start_).empty())
      throw input_error(
          "{} names no packages: it has no [project] table and no dependency group, and no setup.py lies "
          "beside it. `cuprov check FOLDER` and `cuprov init` find the files that do",
          start_.file());
  }

  // Its pyproject.toml holds only the settings of tools.
  bool is_setup_project(const Pyproject& project) const {
    return !project.document["project"] &&
           (is_file(root_ / project.folder / "setup.py") || project.document["build-system"]);
  }

  void add_root(const Pyproject& project, const Strings& extras, bool is_opaque) {
    const bool is_required = &project != &start_ && entry_named(workspace_.uv()["sources"], project.name()) &&
                             project.uv()["package"].boolean_or(true);
    if (is_opaque || is_required || (project.is_package() && !project.name().empty())) {
      asks_.direct_packages.push_back(
          {{.name = project.name(), .extras = extras}, PathSource{project.folder, true}});
      if (project.compiles_cuda && inclusion_.itself) add_once(asks_.components, "nvcc");
      // An extension of torch's imports it, whether or not it says so.
      if (project.extends_torch && inclusion_.itself) asks_.packages.push_back({.name = "torch"});
    }
    if (const Node& python = project.document["project"]["requires-python"]) {
      const Strings clauses =
          words(asks_.python.str() + "," + parse_requires_python(python.text()).str(), ",");
      asks_.python = Specifier::parse(join(clauses, ","));
    }
    enter(project, extras, {}, true);
  }

  void enter(const Pyproject& project, Strings extras, const Strings& markers, bool is_asked) {
    if (entered_.insert(project.folder).second) append(asks_.unfollowed, project.unfollowed);
    extras.emplace_back();
    for (const std::string& extra : extras) enqueue({project.folder, extra, "", markers, is_asked});
  }

  void enqueue(Visit next) {
    std::erase(next.markers, "");
    sort_unique(next.markers);
    if (seen_.size() > kMostVisits)
      throw input_error("{}: its projects depend on each other in too many ways", start_.file());
    if (seen_.insert(next).second) pending_.push_back(std::move(next));
  }

  void visit(const Visit& place) {
    const Pyproject& project = project_in(place.folder);
    if (&project == &start_ && !place.extra.empty()) add_once(asks_.extras_in_use, place.extra);
    if (!place.group.empty()) {
      for (const auto& [line, markers] : group_lines(project, place.group)) {
        Visit narrowed = place;
        append(narrowed.markers, markers);
        add_line(project, *line, narrowed);
      }
      return;
    }
    if (const UnjudgedList* gaps = lookup(project.unevaluated, place.extra);
        gaps != nullptr && place.is_asked) {
      for (const Unjudged& gap : *gaps) add_once(asks_.unevaluated, gap);
    }
    const Node& table = project.document["project"];
    const Node& lines = place.extra.empty() ? table["dependencies"]
                                            : entry_named(table["optional-dependencies"], place.extra);
    for (const Node* line : lines.items()) add_line(project, *line, place);
    if (!project.is_dynamic() && table) return;
    // Its backend may ask for any of them.
    Visit unasked = place;
    unasked.is_asked = false;
    for (const std::string& name : normal_keys(project.uv()["sources"]))
      add_sources(project, {.name = name}, unasked);
  }

  Strings extras_in_use(const Visit& place) const {
    Strings extras = place.folder == start_.folder ? inclusion_.extras : Strings{};
    extras.push_back(place.extra);
    return extras;
  }

  void add_line(const Pyproject& project, const Node& line, Visit place) {
    Ask ask = line.parse(parse_ask);
    Requirement& requirement = ask.requirement;
    place.markers.push_back(with_extra(requirement.marker.str(), extras_in_use(place)));
    requirement.marker = conjunction(place.markers);
    if (!ask.source && requirement.name == project.name()) {
      enter(project, requirement.extras, place.markers, place.is_asked);
      return;
    }
    if (!sources_for(project, requirement.name, place).empty()) ask.source.reset();
    if (ask.source) {
      ask.source = source_below(project.folder, *ask.source);
    } else if (!add_sources(project, requirement, place)) {
      return;
    }
    if (place.is_asked) asks_.add_package(ask);
  }

  // A member's own sources go before those of the workspace. Each comes with the project that states it.
  std::vector<std::pair<const Pyproject*, const Node*>> sources_for(const Pyproject& project,
                                                                    const std::string& name,
                                                                    const Visit& place) const {
    for (const Pyproject* owner : {&project, is_member(project) ? &workspace_ : &project}) {
      std::vector<std::pair<const Pyproject*, const Node*>> found;
      for (const Node* source : entry_named(owner->uv()["sources"], name).items()) {
        if (normal_name((*source)["extra"].text_or(place.extra)) == place.extra &&
            normal_name((*source)["group"].text_or(place.group)) == place.group)
          found.emplace_back(owner, source);
      }
      if (!found.empty()) return found;
    }
    return {};
  }

  // False for a project that is never installed itself, and stands only for its dependencies.
  bool add_sources(const Pyproject& project, const Requirement& requirement, const Visit& place) {
    auto sources = sources_for(project, requirement.name, place);
    static const Node member = Node::map().set("workspace", true);
    if (sources.empty() && is_member(project) && members_.contains(requirement.name))
      sources.emplace_back(&workspace_, &member);
    bool is_installed = true;
    for (const auto& [owner, source] : sources)
      is_installed = add_source(*owner, *source, requirement, place) && is_installed;
    return is_installed;
  }

  bool add_source(const Pyproject& owner, const Node& source, const Requirement& requirement, Visit place) {
    source.allow_keys({"git", "rev", "tag", "branch", "subdirectory", "lfs", "url", "path", "editable",
                       "package", "workspace", "index", "marker", "extra", "group"});
    Requirement subject{.name = requirement.name};
    if (source["marker"]) {
      subject.marker = source["marker"].parse([&](const std::string& text) {
        return conjunction({with_extra(marker_as_written(text), extras_in_use(place))});
      });
    }
    if (source["index"]) {
      add_index_use(owner, source["index"], subject);
      return true;
    }
    const DirectSource found = source_in(owner, source, requirement.name);
    const auto* tree = std::get_if<PathSource>(&found);
    if (tree != nullptr && is_file(root_ / tree->path / "pyproject.toml")) {
      const Pyproject& local = project_in(tree->path);
      const bool is_installed = source["package"].boolean_or(local.uv()["package"].boolean_or(true));
      place.markers.push_back(subject.marker.str());
      if (!place.folder.empty())
        enter(local, requirement.extras, place.markers,
              is_installed ? place.is_asked && is_member(local) : true);
      if (!is_installed) {
        asks_.overrides.push_back(exclusion_of(requirement.name));
        return false;
      }
    }
    asks_.sources.push_back({subject, found});
    return true;
  }

  DirectSource source_in(const Pyproject& owner, const Node& source, const std::string& name) {
    if (source["workspace"].boolean_or(false)) {
      const std::string* folder = lookup(members_, name);
      if (folder != nullptr) return PathSource{*folder, source["editable"].boolean_or(true)};
      throw source.error(fmt::format("{} is no member of the workspace", name))
          .with_hint("If it is a submodule, run `git submodule update --init --recursive`.");
    }
    if (source["lfs"].boolean_or(false))
      add_once(asks_.unfollowed, {fmt::format("{}: lfs of {}", owner.file(), name),
                                  "cuprov does not fetch the files that Git LFS holds"});
    if (source["git"]) return git_source_in(source);
    const Node& location = source["url"] ? source["url"] : source["path"];
    if (!location) throw source.error(fmt::format("the source of {} has no git, url, path or index", name));
    DirectSource found = source_below(owner.folder, location.parse(parse_direct_source));
    if (auto* tree = std::get_if<PathSource>(&found)) tree->editable = source["editable"].boolean_or(false);
    if (auto* archive = std::get_if<ArchiveSource>(&found))
      archive->subdirectory = source["subdirectory"].text_or(archive->subdirectory);
    return found;
  }

  // An index that only a member defines serves only the packages that name it.
  void add_index_use(const Pyproject& owner, const Node& name, const Requirement& subject) {
    for (const Pyproject* project : {&owner, &workspace_}) {
      for (const Node* entry : project->uv()["index"].items()) {
        ProjectIndex index = uv_index(*entry);
        if (index.name != name.text()) continue;
        index.is_explicit = true;
        index.is_default = false;
        asks_.index_uses.push_back({subject, asks_.add_index(std::move(index), project->folder)});
        return;
      }
    }
    // Projects leave PyTorch's index to UV_INDEX, since it depends on the machine. Any other may be private.
    const Framework* framework = catalog_.frameworks().find(subject.name);
    if (framework == nullptr || framework->family.empty())
      throw name.error(fmt::format("no index is named '{}'", name.text()));
    add_once(asks_.notes,
             fmt::format("{} names an index '{}' that it does not define, so cuprov chooses the variant.",
                         owner.file(), name.text()));
  }

  // uv locks every extra and group together, so a package that only an unchosen one names still has its
  // source when something else needs it.
  void add_dormant_sources(const Pyproject& project) {
    static const Pattern name(R"(^\s*([\w.-]+))");
    std::vector<const Node*> lines = project.uv()["dev-dependencies"].items();
    for (const Node* lists :
         {&project.document["project"]["optional-dependencies"], &project.document["dependency-groups"]}) {
      for (const Node& list : lists->entries()) append(lines, list.items());
    }
    for (const Node* line : is_member(project) ? lines : std::vector<const Node*>{}) {
      const std::string package =
          normal_name(name.capture(line->is_scalar() ? line->text() : "").value_or(""));
      for (const auto& [owner, source] : sources_for(project, package, {})) {
        if (!(*source)["path"] && !(*source)["workspace"] &&
            !has_text((*source)["marker"].text_or(""), "extra"))
          add_source(*owner, *source, {.name = package}, {});
      }
    }
  }

  const Catalog& catalog_;
  fs::path root_;
  Inclusion inclusion_;
  std::map<std::string, Pyproject> projects_;  // by folder
  const Pyproject& start_;
  const Pyproject& workspace_;
  std::map<std::string, std::string> members_;  // each name's folder
  std::set<std::string> entered_;
  std::set<Visit> seen_;
  std::deque<Visit> pending_;
  Asks asks_;
};

}  // namespace

Asks read_included_pyproject(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion,
                             Node document) {
  const std::string folder = tidy_path(fs::path(inclusion.file).parent_path());
  Pyproject start = restated_pyproject(root, folder, std::move(document));
  restate_setup_files(root, inclusion, start);
  return PyprojectWalk(catalog, root, inclusion, start, workspace_folder(root, folder)).read();
}

Asks read_included_setup(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion) {
  Pyproject start{tidy_path(fs::path(inclusion.file).parent_path()), Node::map()};
  if (is_file(root / start.file())) start = read_pyproject_in(root, start.folder);
  restate_setup_files(root, inclusion, start);
  if (!start.document["project"])
    throw input_error("{} describes no package: it has no [metadata] and no [options]", inclusion.file);
  start.file_name = fs::path(inclusion.file).filename();
  // pip knows nothing of uv's settings or of groups, and always installs the project.
  start.document = Node::map().set("project", start.document["project"]).set("build-system", Node::map());
  return PyprojectWalk(catalog, root, inclusion, start, start.folder).read();
}

}  // namespace cuprov
