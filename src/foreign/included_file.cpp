#include "foreign/included_file.h"

#include "catalog/catalog.h"
#include "foreign/file_kind.h"
#include "foreign/included_readers.h"
#include "foreign/pixi_lock.h"
#include "foreign/python_version.h"
#include "foreign/set_asks.h"
#include "foreign/workspace.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

bool is_pyproject(const fs::path& file) {
  return file.filename() == "pyproject.toml";
}

void check_inclusion(const fs::path& root, const Inclusion& inclusion, FileKind kind) {
  static const Pattern other(R"((\.(?:json|py|sh|cfg|lock|md|ipynb)$))");
  const fs::path file = inclusion.file;
  const auto is_one_of = [&](std::initializer_list<FileKind> kinds) { return contains(kinds, kind); };
  if (kind == FileKind::requirements && other.capture(lowercase(inclusion.file)))
    throw input_error("{} is not a file of packages that cuprov reads", inclusion.file)
        .with_hint(
            "It reads requirements files, pyproject.toml, setup.py, setup.cfg, conda's environment files, "
            "pixi.toml, Pipfile, Dockerfiles and .python-version.");
  if (kind == FileKind::lock && !inclusion.text && is_file(root / file.parent_path() / "pyproject.toml"))
    throw input_error("{} is a lock, and cannot be included", inclusion.file)
        .with_hint("Include the pyproject.toml beside it, and its versions are kept wherever they work.");
  if (!inclusion.groups.empty() && !is_one_of({FileKind::pyproject, FileKind::pipfile}))
    throw input_error("{} has no groups; a pyproject.toml does", inclusion.file);
  if (!inclusion.extras.empty() && !is_one_of({FileKind::pyproject, FileKind::setup, FileKind::pixi,
                                               FileKind::pixi_lock, FileKind::dockerfile, FileKind::lock}))
    throw input_error("{} has no extras; a pyproject.toml does", inclusion.file);
}

// `extras` names a Dockerfile's stage, or one of a lock's rival extras.
const ForeignSet& chosen_set(const ForeignFile& file, const Inclusion& inclusion, const Strings& labels) {
  if (inclusion.extras.empty()) {
    const auto is_for_gpu = [](const ForeignSet& set) {
      return std::ranges::count(set.packages, "cpu", &ForeignPackage::variant) == 0;
    };
    const auto last = std::find_if(file.sets.rbegin(), file.sets.rend(), is_for_gpu);
    return last == file.sets.rend() ? file.sets.back() : *last;
  }
  for (const ForeignSet& set : file.sets) {
    if (inclusion.extras == Strings{normal_name(set.label)}) return set;
  }
  throw input_error("{} has no stage or extra '{}'{}", inclusion.file, join(inclusion.extras, ", "),
                    labels.empty() ? "" : "; name one of " + prose_list(labels));
}

// These are read for one platform, which must not be this machine's, since a lock serves others too.
Asks read_included_set(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion,
                       const std::string& text) {
  Platform platform{"x86_64", Version(2, 999), catalog.defaults().python};
  const ForeignFile file = parse_for_admitted_python(text, shown_path(root / inclusion.file), platform);
  Strings labels;
  for (const ForeignSet& set : file.sets) add_once(labels, normal_name(set.label));
  std::erase(labels, "");
  const ForeignSet& set = chosen_set(file, inclusion, labels);
  Asks asks = asks_of_set(catalog, set, root);
  asks.extras = labels;
  if (inclusion.extras.empty() && labels.size() > 1)
    asks.notes.push_back(
        fmt::format("Of {} in {}, {} was taken.", prose_list(labels), inclusion.file, set.label));
  if (!file.is_dockerfile)
    asks.python_choice = as_python_choice(Specifier::parse("==" + platform.python.str()));
  return asks;
}

Asks read_python_version(const std::string& file, const std::string& text) {
  if (const auto python = python_version_in(text))
    return {.python_choice = as_python_choice(Specifier::parse("==" + python->str()))};
  return {.unfollowed = {{file, "it names no release of CPython 3"}}};
}

// A manifest often leaves the Python open, and its lock has the one that the authors use.
Asks read_pixi_with_lock(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion,
                         const Node& document) {
  Asks asks = read_included_pixi(catalog, document, inclusion);
  const auto locked = pixi_lock_beside(catalog, root, inclusion);
  const auto python = locked ? python_version_in(locked->python_choice.str()) : std::nullopt;
  if (python && admits_python(asks.python_choice, *python) && admits_python(asks.python, *python))
    asks.python_choice = locked->python_choice;
  return asks;
}

Asks read_by_kind(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion,
                  const std::string& text) {
  const FileKind kind = kind_of_file(inclusion.file, text);
  check_inclusion(root, inclusion, kind);
  const fs::path shown = shown_path(root / inclusion.file);
  switch (kind) {
    case FileKind::requirements:
      return read_included_lines(root, inclusion.file, requirement_lines(text), RunsIn::root);
    case FileKind::pyproject: {
      Node document = parse_without_marks(text, shown);
      if (is_pixi_project(document)) return read_pixi_with_lock(catalog, root, inclusion, document);
      return read_included_pyproject(catalog, root, inclusion, std::move(document));
    }
    case FileKind::setup:
      return read_included_setup(catalog, root, inclusion);
    case FileKind::conda:
      return read_included_conda(catalog, root, inclusion.file, text);
    case FileKind::pixi:
      return read_pixi_with_lock(catalog, root, inclusion, parse_toml(text, shown));
    case FileKind::pixi_lock:
      return read_included_pixi_lock(catalog, inclusion, text);
    case FileKind::pipfile:
      return read_included_pipfile(root, inclusion, text);
    case FileKind::python_version:
      return read_python_version(inclusion.file, text);
    case FileKind::dockerfile:
    case FileKind::lock:
    case FileKind::report:
      break;
  }
  return read_included_set(catalog, root, inclusion, text);
}

void leave_out_itself(const Inclusion& inclusion, Asks& asks) {
  const Strings own{".", tidy_path(fs::path(inclusion.file).parent_path())};
  std::erase_if(asks.direct_packages, [&](const DirectPackage& package) {
    const auto* folder = std::get_if<PathSource>(&package.source);
    return folder != nullptr && contains(own, folder->path);
  });
  // No backend will be asked.
  append(asks.unfollowed, std::exchange(asks.unevaluated, {}));
}

// Tools write these files in one layout. Every command loads the project, and parsing a megabyte of hashes as
// TOML would take longer than most of them do.
void add_locked_versions(const std::string& text, std::map<std::string, std::vector<Version>>& versions) {
  static const Pattern field(R"(^(name|version)\s*=\s*["']([^"']+))");
  bool is_in_package = false;
  std::map<std::string, std::string> fields;
  for (const std::string& line : split(text, '\n')) {
    if (line.starts_with('[')) {
      is_in_package = trim(line) == "[[package]]" || trim(line) == "[[packages]]";
      fields.clear();
    }
    if (!is_in_package || !(line.starts_with("name") || line.starts_with("version"))) continue;
    if (const auto match = field.search(line); !match.empty()) fields[std::string(match[1])] = match[2];
    if (fields.size() < 2) continue;
    if (const auto version = Version::try_parse(fields["version"]))
      add_once(versions[normal_name(fields["name"])], *version);
  }
}

}  // namespace

Asks read_included_file(const Catalog& catalog, const fs::path& root, const Inclusion& inclusion) {
  const fs::path file = root / inclusion.file;
  if (!inclusion.text && !is_file(file))
    throw input_error("the included file {} {}", inclusion.file,
                      is_folder(file) ? "is a folder" : "does not exist");
  try {
    Asks asks = read_by_kind(catalog, root, inclusion,
                             inclusion.text ? *inclusion.text : read_user_file(shown_path(file)));
    if (!inclusion.itself) leave_out_itself(inclusion, asks);
    return asks;
  } catch (const Error& failure) {
    throw scrubbed(failure);
  }
}

std::map<std::string, std::vector<Version>> versions_locked_beside(const fs::path& root,
                                                                   const Inclusion& inclusion) {
  const std::string own = tidy_path(fs::path(inclusion.file).parent_path());
  const fs::path folder = root / (is_pyproject(inclusion.file) ? workspace_folder(root, own) : own);
  std::map<std::string, std::vector<Version>> versions;
  for (const char* name : {"uv.lock", "poetry.lock", "pylock.toml"}) {
    if (versions.empty() && is_file(folder / name))
      add_locked_versions(read_user_file(folder / name), versions);
  }
  return versions;
}

}  // namespace cuprov
