// `import` holds the installed packages' requirements against each other, and really imports each locked one.
#include "binary/loader.h"
#include "catalog/import_names.h"
#include "checks/alternatives.h"
#include "checks/editables.h"
#include "checks/modules.h"
#include "checks/requirements.h"
#include "logs/log.h"
#include "project/project.h"
#include "util/parallel.h"
#include "verify/importer.h"

namespace cuprov {
namespace {

constexpr const char* kImportStage = "import";

std::string advice_on_missing(const Catalog& catalog, const std::string& module) {
  const auto known = find_import_name(catalog, module);
  return known ? fmt::format("Run `cuprov add {}`.", shell_quote(known->request().str()))
               : fmt::format("Add the package that has {} to `packages`.", module);
}

struct LockedPackage {
  const Pin* pin = nullptr;
  const Distribution* installed = nullptr;
  std::vector<TopModule> modules;
  fs::path checkout;  // of a path package, if that is known
  bool is_editable = false;
};

struct ImportJob {
  const LockedPackage* package = nullptr;
  TopModule module;
  ImportRequest request;
  bool is_inner = false;  // it is no top level
  ImportOutcome outcome;
  bool is_hidden_by_checkout = false;
  bool has_left_folder = false;
  bool was_shared = false;  // its outcome is that of a process that served others too
  bool imports_in_isolation = false;
  bool is_essential = false;  // an inner module that the package is of no use without
};

using ImportGroup = std::vector<ImportJob*>;

class ImportStage {
 public:
  explicit ImportStage(Verification& verification)
      : verification_(verification), catalog_(*verification.catalog), was_sound_(verification.ok()) {
    // Whatever hides a locked package, its own record says what it should offer.
    own_ = verification.foreign_python
               ? verification.python
               : environment_in({verification.prefix->path() / verification.installation.site()});
    for (const Pin* pin : verification.installation.pins()) {
      const Distribution* installed = pin->is_package() ? own_.find(pin->name) : nullptr;
      if (installed == nullptr || (!pin->is_gpu && verification.foreign_python)) continue;
      LockedPackage& package = packages_.emplace_back(LockedPackage{pin, installed, top_modules(*installed)});
      const auto* path = std::get_if<Pin::Path>(&pin->content);
      if (path == nullptr) continue;
      package.checkout =
          verification.root.empty() ? checkout_of(*installed) : verification.root / path->source.path;
      package.is_editable = path->source.editable;
      if (package.is_editable) package.modules = editable_modules(*installed);
    }
  }

  void run() {
    plan();
    const std::size_t width = std::min<std::size_t>(cpu_count(), 8);
    parallel_for(jobs_.size(), width, [&](std::size_t index) { avoid_checkout(jobs_[index]); });
    const std::vector<ImportGroup> all = groups();
    parallel_for(all.size(), width, [&](std::size_t index) { begin(all[index], width); });
    parallel_for(jobs_.size(), width, [&](std::size_t index) { follow_up(jobs_[index]); });
    std::size_t passed = 0;
    for (const ImportJob& job : jobs_) passed += judge(job) ? 1 : 0;
    if (passed > 0)
      verification_.record({kImportStage, "modules", Check::Status::pass,
                            fmt::format("{} imported, each from the locked copy", passed)});
    if (jobs_.empty())
      verification_.record({kImportStage, "modules", Check::Status::skipped, "no locked package has any"});
  }

 private:
  bool is_framework(const LockedPackage& package) const {
    return catalog_.role_of(package.pin->name) == Role::framework;
  }

  const Extension* recipe_of(const LockedPackage& package) const {
    return catalog_.extensions().find(package.pin->name, package.pin->version);
  }

  // As libtorch_cpu.so shows an extension of torch, whatever its metadata says.
  static bool links_library_of(const LockedPackage& package, const std::string& framework) {
    return std::ranges::any_of(package.installed->binaries, [&](const fs::path& file) {
      return std::ranges::any_of(
          read_dynamic_info(file).value_or(DynamicInfo{}).needed,
          [&](const std::string& name) { return name.starts_with("lib" + framework); });
    });
  }

  Strings closure_of(const Pin& pin) const {
    Strings names{pin.name};
    for (std::size_t index = 0; index < names.size(); ++index) {
      const Pin* next = verification_.stack().find(names[index]);
      if (next == nullptr) continue;
      for (const Requirement& requirement : next->requirements) add_once(names, requirement.name);
    }
    return names;
  }

  // The modules of the frameworks that it needs or links, or with `all`, of every other one.
  Strings frameworks_for(const LockedPackage& package, bool all) const {
    Strings needed = closure_of(*package.pin);
    if (const Extension* recipe = recipe_of(package)) needed.push_back(recipe->framework);
    Strings modules;
    for (const LockedPackage& other : packages_) {
      if (&other == &package || !is_framework(other) || contains(closure_of(*other.pin), package.pin->name))
        continue;
      if (!all && !contains(needed, other.pin->name) && !links_library_of(package, other.pin->name)) continue;
      for (const TopModule& module : other.modules) {
        if (module.is_named || other.modules.size() == 1) modules.push_back(module.name);
      }
    }
    return modules;
  }

  Strings edited_modules(const LockedPackage& package) const {
    Strings targets;
    const Paths* edits = lookup(verification_.edits, package.pin->name);
    if (edits == nullptr) return targets;
    const fs::path site = verification_.prefix->current() / verification_.installation.site();
    for (const fs::path& file : *edits) {
      if (const auto name = module_in(package.modules, file.lexically_relative(site)))
        targets.push_back(*name);
    }
    return targets;
  }

  // A package may import these only when they are used, or swallow their errors.
  Strings compiled_modules(const LockedPackage& package) const {
    const Extension* recipe = recipe_of(package);
    Strings names = recipe != nullptr ? recipe->modules : Strings{};
    const auto& extensions = verification_.extensions;
    const auto extension = std::ranges::find(extensions, package.pin->name, &InstalledExtension::name);
    if (extension == extensions.end() || extension->is_optional) return names;
    const Paths& files = extension->libraries;
    const auto has_cuda = [&](const fs::path& file) { return uses_cuda(catalog_, file); };
    for (const fs::path& file : files) {
      // Twins for the CPU or for other GPUs register the same operators, so the package loads one at most.
      const bool is_twin = std::ranges::count(files, without_numbers(file), without_numbers) > 1 ||
                           (!has_cuda(file) && std::ranges::any_of(files, has_cuda));
      if (is_twin || !is_compiled_module(file)) continue;
      const fs::path inner = file.lexically_relative(verification_.python.find(extension->name)->site);
      const std::string stem = cut(inner.filename().string(), ".").first;
      if (const auto name = module_in(package.modules, inner.parent_path() / stem)) add_once(names, *name);
    }
    return names;
  }

  void plan_compiled_modules(const LockedPackage& package, const Strings& first, bool keeps_bytecode) {
    for (const std::string& name : compiled_modules(package)) {
      const auto is_same = [&](const ImportJob& job) {
        return job.package == &package && job.module.name == name;
      };
      auto job = std::ranges::find_if(jobs_, is_same);
      if (job == jobs_.end())
        job = jobs_.insert(job, {&package, {name}, {name, first, keeps_bytecode, verification_.root}, true});
      job->is_essential = true;
    }
  }

  void plan() {
    Strings planned;
    for (const LockedPackage& package : packages_) {
      const bool extends = !package.installed->binaries.empty() || recipe_of(package) != nullptr;
      const Strings first = extends ? frameworks_for(package, false) : Strings{};
      // Packages import each other, and a framework takes many seconds to compile. So only that is reason
      // enough to write into a checkout or into another tool's environment.
      const bool keeps_bytecode = is_framework(package) || !first.empty() ||
                                  (!verification_.foreign_python && package.checkout.empty());
      for (const TopModule& module : package.modules) {
        // NVIDIA's wheels all bring the same `nvidia`.
        if (contains(planned, module.name) && !module.is_named) continue;
        planned.push_back(module.name);
        jobs_.push_back({&package, module, {module.name, first, keeps_bytecode, verification_.root}});
      }
      // A script or an edited inner module can be broken while the top level imports.
      const fs::path scripts = verification_.python.prefix / "bin";
      for (const std::string& target : script_targets(*package.installed))
        jobs_.push_back({&package, {target}, {target, first, keeps_bytecode, scripts}, true});
      for (const std::string& target : edited_modules(package))
        jobs_.push_back({&package, {target}, {target, first, keeps_bytecode, verification_.root}, true});
      plan_compiled_modules(package, first, keeps_bytecode);
    }
  }

  static bool lies_in_checkout(const LockedPackage& package, const fs::path& origin) {
    if (package.checkout.empty() || origin.empty()) return false;
    // The prefix and other environments often lie in the checkout.
    const fs::path inner = real_path(origin).lexically_relative(real_path(package.checkout));
    return !inner.empty() && *inner.begin() != ".." && !contains(inner, fs::path("site-packages"));
  }

  static bool comes_from_checkout(const ImportJob& job) {
    return lies_in_checkout(*job.package, job.outcome.origin);
  }

  // In the project's folder Python finds the sources, whatever is installed.
  static void leave_folder(ImportJob& job) {
    job.is_hidden_by_checkout = !job.package->is_editable;
    job.has_left_folder = true;
    job.request.folder.clear();
  }

  // Saves an import whose outcome would be set aside.
  void avoid_checkout(ImportJob& job) const {
    if (!job.package->checkout.empty() &&
        lies_in_checkout(*job.package, locate_top_level(verification_, job.request)))
      leave_folder(job);
  }

  // The jobs that begin with the same module. Frameworks take longest, so they start first; any other package
  // comes after those that it needs, and finds their bytecode.
  std::vector<ImportGroup> groups() {
    std::map<std::pair<std::string, bool>, ImportGroup> alike;
    for (ImportJob& job : jobs_) alike[{job.request.beginning(), job.request.keeps_bytecode}].push_back(&job);
    std::multimap<std::size_t, ImportGroup> by_turn;
    for (const auto& [key, group] : alike) {
      const bool leads = std::ranges::any_of(
          group, [&](const ImportJob* job) { return is_framework(*job->package) && is_main(*job); });
      by_turn.emplace(leads ? 0 : closure_of(*group.front()->package->pin).size(), group);
    }
    std::vector<ImportGroup> ordered;
    ordered.reserve(by_turn.size());
    for (const auto& [turn, group] : by_turn) ordered.push_back(group);
    return ordered;
  }

  void begin(const ImportGroup& group, std::size_t forks) const {
    ImportRequests requests;
    for (const ImportJob* job : group) requests.push_back(job->request);
    std::vector<ImportOutcome> outcomes = group.size() == 1
                                              ? std::vector{try_import(verification_, requests.front())}
                                              : try_together(verification_, requests, forks);
    for (std::size_t index = 0; index < group.size(); ++index) {
      group[index]->outcome = std::move(outcomes[index]);
      group[index]->was_shared = group.size() > 1;
    }
  }

  void follow_up(ImportJob& job) const {
    if (job.was_shared && !job.outcome.imported) job.outcome = try_import(verification_, job.request);
    if (!job.has_left_folder && comes_from_checkout(job)) {
      leave_folder(job);
      job.outcome = try_import(verification_, job.request);
    }
    if (job.is_inner && !job.outcome.imported) {
      ImportRequest alone = job.request;
      alone.is_isolated = true;
      alone.folder = job.package->installed->site;
      job.imports_in_isolation = try_import(verification_, alone).imported;
    }
    if (job.outcome.imported || job.package->installed->binaries.empty() || is_framework(*job.package))
      return;
    if (job.is_inner && !job.is_essential && !job.outcome.missing_module.empty() &&
        !is_offered(job.outcome.missing_module))
      return;
    // An extension may count on a framework's symbols without naming it anywhere.
    ImportRequest again = job.request;
    again.first = frameworks_for(*job.package, true);
    if (again.first == job.request.first) return;
    if (ImportOutcome outcome = try_import(verification_, again); outcome.imported)
      job.outcome = std::move(outcome);
  }

  static bool is_main(const ImportJob& job) {
    return job.module.is_named || (job.package->modules.size() == 1 && !job.is_inner);
  }

  bool is_locked_copy(const ImportJob& job) const {
    const fs::path& origin = job.outcome.origin;
    if (origin.empty() || (job.package->is_editable && comes_from_checkout(job))) return true;
    return verification_.foreign_python
               ? is_within(real_path(origin), real_path(job.package->installed->site))
               : verification_.locked.holds(origin);
  }

  // Files copied over a package leave its record alone, and look like edits.
  bool is_other_release(const ImportJob& job) const {
    const auto stated = Version::try_parse(job.outcome.version);
    const Paths* edits = lookup(verification_.edits, job.package->pin->name);
    if (!stated || edits == nullptr || stated->truncated(3) == job.package->pin->version.truncated(3))
      return false;
    // Some packages are published with a __version__ that is not theirs.
    return is_main(job) && std::ranges::any_of(*edits, [&](const fs::path& file) {
             return has_text(try_read_file(file).value_or(""), job.outcome.version);
           });
  }

  bool is_as_published(const LockedPackage& package) const {
    return std::ranges::none_of(closure_of(*package.pin),
                                [&](const std::string& name) { return verification_.edits.contains(name); });
  }

  bool is_offered(const std::string& module) const {
    return std::ranges::any_of(packages_, [&](const LockedPackage& package) {
      return std::ranges::any_of(package.modules, [&](const TopModule& top) {
        return (module + ".").starts_with(top.name + ".") || top.name.starts_with(module + ".");
      });
    });
  }

  // Whether it failed only for a package that nothing asked for. That is usual in a side module, such as a
  // plugin for another tool; the main one is excused only if an extra names what it lacks.
  bool lacks_optional_module(const ImportJob& job) const {
    const std::string& missing = job.outcome.missing_module;
    if (missing.empty() || !job.outcome.missing_library.empty() || is_offered(missing)) return false;
    if (job.is_essential && recipe_of(*job.package) != nullptr) return false;
    const auto works = [&](const ImportJob& other) {
      return other.package == job.package && other.outcome.imported;
    };
    if (job.is_inner || (!job.module.is_named && std::ranges::any_of(jobs_, works))) return true;
    const auto metadata = installed_metadata(job.package->installed->info);
    return !job.package->pin->is_gpu && metadata &&
           std::ranges::any_of(metadata->requirements, [&](const Requirement& wanted) {
             return !wanted.marker.extras().empty() && verification_.stack().find(wanted.name) == nullptr &&
                    has_text(wanted.name, normal_name(cut(missing, ".").first));
           });
  }

  // A library that no package, framework or toolkit would bring is the image's to supply.
  bool lacks_host_library(const ImportJob& job) const {
    const std::string& name = job.outcome.missing_library;
    const auto extends = [&](const auto& framework) {
      return framework.second.role == Role::framework &&
             verification_.stack().find(framework.first) == nullptr &&
             links_library_of(*job.package, framework.first);
    };
    if (contains(catalog_.defaults().system_libraries, cut(name, ".so").first)) return true;
    return !name.empty() && !has_text(name, "/") &&
           catalog_.role_of(job.package->pin->name) == Role::ordinary &&
           component_of_library(catalog_, name) == nullptr && !verification_.locked.has_name(name) &&
           std::ranges::none_of(catalog_.frameworks().all(), extends);
  }

  bool needs_gpu(const ImportJob& job) const {
    const Extension* recipe = recipe_of(*job.package);
    return job.outcome.lacks_gpu || verification_.wants_driver(job.outcome.log) ||
           (recipe != nullptr && recipe->needs_gpu_to_import && job.outcome.missing_module.empty() &&
            job.outcome.missing_library.empty());
  }

  void fail(const ImportJob& job, Cause cause, const std::string& evidence, const std::string& fix) {
    verification_.conclude(kImportStage, job.module.name,
                           {{cause, Severity::error, evidence, fix, "", {job.package->pin->name}}}, "");
  }

  // Records what went wrong, if anything did.
  bool judge(const ImportJob& job) {
    const ImportOutcome& outcome = job.outcome;
    const std::string package = job.package->pin->name + " " + job.package->pin->version.str();
    if (!is_locked_copy(job)) {
      fail(job, Cause::library_shadowed,
           fmt::format("`import {}` gets {}, and not the locked {}.", job.module.name,
                       outcome.origin.string(), package),
           "Remove or rename that copy, or take its folder out of PYTHONPATH or the .pth file that adds it.");
    } else if (is_other_release(job)) {
      fail(job, Cause::file_damaged,
           fmt::format("{} says that it is {}: another release was laid over the locked {}.", job.module.name,
                       outcome.version, package),
           "Run `cuprov install --repair`.");
    } else if (outcome.imported) {
      if (job.is_hidden_by_checkout) {
        verification_.findings.push_back(
            {Cause::library_shadowed,
             Severity::warning,
             fmt::format("In the project's folder, `import {}` gets the sources, and not the built {}.",
                         job.module.name, package),
             "Give it `editable: true`, or run Python from another folder.",
             "",
             {job.package->pin->name}});
      }
      return true;
    } else {
      judge_failure(job,
                    fmt::format("{}, of {}, does not import: {}", job.module.name, package, outcome.error));
    }
    return false;
  }

  void judge_failure(const ImportJob& job, const std::string& evidence) {
    const ImportOutcome& outcome = job.outcome;
    const std::string& name = job.package->pin->name;
    const auto skip = [&](const std::string& why) {
      verification_.record({kImportStage, job.module.name, Check::Status::skipped, why});
    };
    const auto warn = [&](const std::string& lack, const std::string& remedy) {
      skip("this machine lacks " + lack);
      verification_.findings.push_back({Cause::library_missing,
                                        Severity::warning,
                                        evidence,
                                        fmt::format("{} wherever {} is used.", remedy, name),
                                        "",
                                        {name}});
    };
    if (job.imports_in_isolation) {
      fail(job, Cause::library_shadowed, evidence,
           "It imports by itself. Remove what hides a module: in the prefix's bin, on PYTHONPATH or in a "
           ".pth file.");
    } else if (!verification_.has_gpu() && needs_gpu(job)) {
      verification_.lack_gpu(kImportStage, job.module.name);
    } else if (lacks_optional_module(job)) {
      skip(fmt::format("it needs {}, which no locked package requires", outcome.missing_module));
    } else if (const auto known = find_import_name(catalog_, job.module.name);
               known && !known->plugin_of.empty() && is_as_published(*job.package)) {
      skip(fmt::format("it is a plugin of {}, and is not meant to be imported by itself", known->plugin_of));
    } else if (lacks_host_library(job)) {
      warn(outcome.missing_library, "Install the system package that has " + outcome.missing_library);
    } else if (outcome.lacks_display && catalog_.role_of(name) == Role::ordinary) {
      warn("a display", "Set DISPLAY");
    } else if (job.is_inner && !job.is_essential && is_as_published(*job.package)) {
      // Packages are published with broken scripts that few people run, as charset-normalizer 3.4.2 was.
      skip("this script does not import, though its files are as published");
      verification_.findings.push_back(
          {Cause::library_missing,
           Severity::warning,
           evidence,
           fmt::format("If you need that script, take another release of {}.", name),
           "",
           {name}});
    } else {
      Finding finding{Cause::library_missing, Severity::error, evidence, "Run `cuprov install --repair`."};
      const Diagnosis diagnosis = diagnose_log(catalog_, outcome.log, {});
      if (!outcome.missing_module.empty() && !is_offered(outcome.missing_module)) {
        finding.fix = advice_on_missing(catalog_, outcome.missing_module);
      } else if (has_error(diagnosis.findings)) {
        finding.cause = diagnosis.findings.front().cause;
        finding.fix = diagnosis.findings.front().fix;
      } else if (!verification_.edits.contains(name) && was_sound_) {
        finding.fix = fmt::format("See all that it says with `cuprov run -- python -c 'import {}'`.",
                                  cut(job.module.name, ":").first);
      }
      fail(job, finding.cause, finding.evidence, finding.fix);
      if (is_main(job) || job.is_essential) verification_.unimportable.push_back(name);
    }
  }

  Verification& verification_;
  const Catalog& catalog_;
  bool was_sound_;  // before this stage, so that a repair would change nothing
  PythonEnvironment own_;
  std::vector<LockedPackage> packages_;
  std::vector<ImportJob> jobs_;
};

void check_requirements(Verification& verification, const Prefix& prefix) {
  const Installation& installation = verification.installation;
  std::vector<const Pin*> pins;
  Strings left_out;
  for (const Pin& pin : installation.stack().pins) {
    if (!installation.selection.takes(pin)) {
      left_out.push_back(pin.name);
    } else if (pin.is_package()) {
      pins.push_back(&pin);
    }
  }
  const Catalog& catalog = *verification.catalog;
  const Overrides overrides(catalog, project_of_inputs(catalog, installation.lock.inputs).overrides,
                            verification.python.markers);
  verification.conclude(kImportStage, "requirements",
                        unmet_requirements(prefix.path() / installation.site(), verification.python.markers,
                                           pins, left_out, overrides),
                        "every installed package has what it needs");
}

}  // namespace

void check_imports(Verification& verification) {
  if (verification.python.executable.empty()) {
    verification.record(
        {kImportStage, "modules", Check::Status::skipped, "the prefix has no Python that runs"});
    return;
  }
  if (verification.prefix && !verification.foreign_python)
    check_requirements(verification, *verification.prefix);
  ImportStage(verification).run();
}

}  // namespace cuprov
