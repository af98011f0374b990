#include <set>

#include "checks/drift.h"
#include "util/parallel.h"
#include "util/sha256.h"
#include "verify/edits.h"

namespace cuprov {
namespace {

std::string some_of(Strings paths) {
  if (paths.size() > 3) {
    const std::size_t more = paths.size() - 2;
    paths.resize(2);
    paths.push_back(counted(more, "more file"));
  }
  return prose_list(paths);
}

// Python looks in PYTHONPATH, which a cluster's modules often set, before its own environment.
Findings shadowed_packages(const Verification& verification, const Prefix& prefix) {
  if (!verification.installation.has_python()) return {};
  Paths folders;
  for (const std::string& folder : words(verification.environment.get("PYTHONPATH"), ":")) {
    if (!is_within(real_path(folder), real_path(prefix.path()))) folders.emplace_back(folder);
  }
  const PythonEnvironment ahead = environment_in(folders);
  for (const Pin* pin : verification.installation.pins()) {
    const Distribution* other = pin->is_gpu ? ahead.find(pin->name) : nullptr;
    if (other == nullptr) continue;
    return {{Cause::library_shadowed, Severity::error,
             fmt::format("Through PYTHONPATH, {} {} in {} hides the locked {}.", other->name,
                         other->version.str(), other->site.string(), pin->version.str()),
             "Take that folder out of PYTHONPATH."}};
  }
  return {};
}

// Python takes a folder before an extension module, and that before a source file of the same name.
Findings hidden_modules(const Verification& verification, const Prefix& prefix) {
  const Installation& installation = verification.installation;
  const std::optional<Version>& python = installation.stack().python;
  if (!python || !installation.has_python()) return {};
  const std::string native = fmt::format(".cpython-{}{}{}-{}-linux-gnu.so", python->major(), python->minor(),
                                         abi_flags(*python), installation.stack().cpu);
  const Strings endings{"/__init__.py", native, ".abi3.so", ".so", ".py"};
  const std::string site = installation.site();
  Strings strangers;
  for (const FileRecord& file : verification.locked.records()) {
    const auto own = std::find_if(endings.begin() + 1, endings.end(),
                                  [&](const std::string& ending) { return file.path.ends_with(ending); });
    if (own == endings.end() || !file.path.starts_with(site)) continue;
    for (const std::string& ending : std::span(endings.begin(), own)) {
      const std::string rival = file.path.substr(0, file.path.size() - own->size()) + ending;
      if (is_file(prefix.current() / rival) && !verification.locked.holds(prefix.current() / rival))
        strangers.push_back(rival);
    }
  }
  if (strangers.empty()) return {};
  return {{Cause::library_shadowed, Severity::error,
           "Not locked, and imported in place of a locked module: " + some_of(strangers) + ".",
           "Remove that from the prefix."}};
}

Strings damaged_bytecode(const Verification& verification, const Prefix& prefix) {
  Paths sources;
  for (const FileRecord& file : verification.locked.records()) {
    if (file.is_python()) sources.push_back(prefix.current() / file.path);
  }
  Strings damaged;
  for (const fs::path& source : sources_with_damaged_bytecode(verification, sources))
    damaged.push_back("the bytecode of " + source.lexically_relative(prefix.current()).string());
  return damaged;
}

// Unpacking has just checked their content. Only a Python source can be a patch from an older generation.
std::vector<FileState> states_sparing_fetched(const Verification& verification, const Prefix& prefix) {
  std::set<std::string> owners;
  const auto is_fetched = [&](const LockedFile& file) {
    return contains(verification.just_fetched, file.sha256);
  };
  for (const Pin* pin : verification.installation.pins()) {
    if (!pin->is_built() && std::ranges::all_of(pin->files(), is_fetched)) owners.insert(pin->name);
  }
  const FileList& files = verification.locked.records();
  const auto is_spared = [&](const FileRecord& file) {
    return !file.is_python() && owners.contains(file.owner);
  };
  std::vector<FileState> states = check_files(prefix.current(), files, Depth::size_and_time);
  parallel_for(files.size(), cpu_count(), [&](std::size_t index) {
    const FileRecord& file = files[index];
    if (states[index] == FileState::intact && !file.is_symlink() && !is_spared(file) &&
        !has_content(prefix.current() / file.path, file))
      states[index] = FileState::changed;
  });
  return states;
}

std::vector<FileState> states_of_files(const Verification& verification, const Prefix& prefix, Depth depth) {
  if (verification.is_untouched) return {};
  return depth == Depth::hash && !verification.just_fetched.empty()
             ? states_sparing_fetched(verification, prefix)
             : check_files(prefix.current(), verification.locked.records(), depth);
}

std::string what_held(const Verification& verification, std::size_t count, Depth depth) {
  if (verification.is_untouched) return "no file has changed since it passed";
  if (depth != Depth::hash) return counted(count, "file") + " match their sizes and times";
  return counted(count, "file") + " match their hashes" +
         (verification.just_fetched.empty() ? "" : ", or have just come from archives that do");
}

void check_prefix(Verification& verification, const Prefix& prefix, Depth depth) {
  const FileList& files = verification.locked.records();
  const std::vector<FileState> states = states_of_files(verification, prefix, depth);
  Strings damaged;
  Strings edited;
  Paths sources;
  WreckFinder wrecks(verification);
  for (std::size_t index = 0; index < states.size(); ++index) {
    const FileRecord& file = files[index];
    if (states[index] == FileState::intact) continue;
    const fs::path path = prefix.current() / file.path;
    if (states[index] == FileState::missing) {
      damaged.push_back(file.path + " (missing)");
    } else if (is_from_reinstall(verification, file)) {
      continue;
    } else if (!file.is_python() || file.path.starts_with("bin/")) {
      damaged.push_back(file.path);
    } else if (wrecks.is_wrecked(path, &file)) {
      damaged.push_back(file.path + " (emptied or cut off)");
    } else {
      edited.push_back(file.path);
      sources.push_back(path);
      verification.edits[file.owner].push_back(path);
    }
  }
  for (const fs::path& source : unparsable_sources(verification, sources)) {
    const std::string path = source.lexically_relative(prefix.current());
    std::erase(edited, path);
    damaged.push_back(path + " (not valid Python)");
  }
  for (const std::string& name : prefix.unlinked_entries()) {
    const auto is_below = [&](const FileRecord& file) { return cut(file.path, "/").first == name; };
    if (std::ranges::any_of(files, is_below)) damaged.push_back(name + " (not a link into current/)");
  }
  Findings findings = verification.foreign_python ? Findings{} : shadowed_packages(verification, prefix);
  if (depth == Depth::hash) {
    append(findings, hidden_modules(verification, prefix));
    append(damaged, damaged_bytecode(verification, prefix));
  }
  if (!damaged.empty())
    findings.push_back({Cause::file_damaged, Severity::error, "Not as installed: " + some_of(damaged) + ".",
                        "Run `cuprov install --repair`."});
  if (!edited.empty()) {
    findings.push_back({Cause::file_damaged, Severity::warning, "Edited: " + some_of(edited) + ".",
                        "To undo that, run `cuprov install --repair`; it saves your version first."});
  }
  if (verification.installation.has_python() && !is_program(prefix.path() / "bin/python")) {
    findings.push_back({Cause::library_missing, Severity::error,
                        fmt::format("The prefix's interpreter, {}, is gone.",
                                    read_link(prefix.path() / "bin/python").value_or("").string()),
                        "Run `cuprov install`."});
  }
  if (!same_file(verification.installation.prefix, prefix.path())) {
    findings.push_back(
        {Cause::file_damaged, Severity::error,
         fmt::format("The prefix was installed at {}, and its scripts and nvcc still point there.",
                     verification.installation.prefix.string()),
         "Run `cuprov install`, or keep the prefix at that path."});
  }
  verification.conclude("files", "prefix", findings,
                        what_held(verification, files.size() - edited.size(), depth));
}

void check_foreign(Verification& verification, Depth depth) {
  const PythonEnvironment& python = verification.python;
  const std::string where = shown_path(python.prefix);
  Findings findings;
  if (const auto drift =
          drift_from_lock(*verification.catalog, verification.stack(), versions_in(python), where))
    findings.push_back(*drift);
  Strings absent;
  std::vector<std::pair<fs::path, RecordEntry>> files;
  for (const Pin& pin : verification.stack().pins) {
    if (!pin.is_package() || !pin.is_gpu) continue;
    const Distribution* package = python.find(pin.name);
    if (package == nullptr && !(pin.in_toolkit && verification.prefix)) absent.push_back(pin.name);
    for (const RecordEntry& entry : package != nullptr ? package->record() : std::vector<RecordEntry>{}) {
      if (!entry.sha256.empty() && !entry.path.ends_with(".pyc"))
        files.emplace_back(package->site / entry.path, entry);
    }
  }
  if (!absent.empty()) {
    findings.push_back({Cause::library_missing, Severity::error,
                        fmt::format("{} lacks the locked {}.", where, prose_list(absent)),
                        "Run `cuprov export uv --write && uv sync`."});
  }
  std::vector<char> intact(files.size());
  parallel_for(files.size(), cpu_count(), [&](std::size_t index) {
    const auto& [path, entry] = files[index];
    intact[index] = static_cast<char>(
        is_file(path) && (depth == Depth::hash ? sha256_of_file(path) == entry.sha256
                                               : !entry.size || FileAccess(path).size() == *entry.size));
  });
  Strings damaged;
  Strings edited;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const auto& [path, entry] = files[index];
    if (intact[index] == 0)
      (entry.path.ends_with(".py") && !WreckFinder(verification).is_wrecked(path, nullptr) ? edited : damaged)
          .push_back(entry.path);
  }
  if (!edited.empty())
    findings.push_back({Cause::file_damaged, Severity::warning, "Edited: " + some_of(edited) + ".",
                        "To undo that, reinstall those packages."});
  if (!damaged.empty())
    findings.push_back({Cause::file_damaged, Severity::error,
                        "Not as their RECORD says: " + some_of(damaged) + ".",
                        "Reinstall those packages, without the installer's cache."});
  verification.conclude("files", where, findings,
                        fmt::format("its GPU packages are the locked ones, and {} match their RECORD",
                                    counted(files.size() - edited.size(), "file")));
}

// `uv run` ignores an active prefix, so its environment is the one that a project with a toolkit-only prefix
// runs.
void check_uv_environment(Verification& verification) {
  const auto python =
      verification.root.empty() ? std::nullopt : uv_environment(verification.root, verification.environment);
  if (!python || (verification.prefix && same_file(python->prefix, verification.prefix->path()))) return;
  const std::string where = shown_path(python->prefix);
  auto drift = drift_from_lock(*verification.catalog, verification.stack(), versions_in(*python),
                               where + ", which `uv run` uses,", verification.installation.has_python());
  verification.conclude("files", where, drift ? Findings{*drift} : Findings{},
                        "none of its GPU packages differs from the lock");
}

}  // namespace

void check_files(Verification& verification, Depth depth) {
  if (verification.prefix) check_prefix(verification, *verification.prefix, depth);
  if (verification.foreign_python) {
    check_foreign(verification, depth);
  } else {
    check_uv_environment(verification);
  }
}

}  // namespace cuprov
