#include "adopt/survey.h"

#include "adopt/inquiry.h"
#include "adopt/stray_advice.h"
#include "catalog/recognition.h"
#include "checks/code.h"
#include "checks/python_env.h"
#include "foreign/file_kind.h"
#include "foreign/foreign_file.h"
#include "foreign/lock_contents.h"
#include "resolve/advice.h"

namespace cuprov {
namespace {

// A package that nobody named follows those that were, and so gets no pin.
void add_frameworks_among(Inquiry& inquiry, const Members& members, const std::string& why) {
  const bool has_own_wishes = !inquiry.requests.empty();
  for (Requirement request : requests_behind(inquiry.catalog, members)) {
    if (has_own_wishes) request.specifier = {};
    if (!inquiry.asks_for(request.name)) inquiry.add_package({request}, why);
  }
}

// What a file lists, wherever it lies.
std::vector<Requirement> packages_listed_in(const Inquiry& inquiry, const fs::path& file) {
  const std::string text = read_user_file(file);
  if (!tells_what_is_installed(kind_of_file(file, text)))
    return read_included_file(inquiry.catalog, absolute_path(file).parent_path(),
                              {.file = file.filename(), .text = text})
        .packages;
  Platform platform{inquiry.cpu, Version(2, 999),
                    inquiry.survey.draft.python.value_or(inquiry.catalog.defaults().python)};
  const ForeignFile parsed = parse_for_admitted_python(text, file, platform);
  std::vector<Requirement> packages;
  for (const ForeignPackage& package : parsed.sets.at(0).packages) packages.push_back(package.requirement);
  return packages;
}

Strings locked_for_untaken_extras(const Inquiry& inquiry) {
  if (!inquiry.lock.ends_with("uv.lock")) return {};
  Strings extras;
  for (const PackageList& listing : inquiry.included) append(extras, listing.inclusion.extras);
  return locked_for_other_extras(read_user_file(inquiry.checkout.root() / inquiry.lock), inquiry.lock,
                                 extras);
}

void add_frameworks_in(Inquiry& inquiry, const fs::path& file, const std::string& shown) {
  const std::vector<Requirement> packages = packages_listed_in(inquiry, file);
  add_once(inquiry.survey.read, shown);
  // A lock holds every extra and group. What the project names and does not ask for is in one of those.
  const std::string stated =
      inquiry.lock.empty() ? ""
                           : inquiry.checkout.text_of(file_in(folder_of(inquiry.lock), "pyproject.toml"));
  const Strings untaken = locked_for_untaken_extras(inquiry);
  Members members;
  for (const Requirement& package : packages) {
    if (contains(untaken, package.name)) continue;
    if (const auto version = package.specifier.pinned(); version && !has_text(stated, '"' + package.name))
      members.push_back(wheel_member(inquiry.catalog, package.name, *version, inquiry.cpu));
  }
  // Beside its own framework, a project often gets TensorFlow only to read data. A family must share a
  // variant, and a backend is there for the GPU alone.
  const bool has_framework = inquiry.asks_for_framework();
  std::erase_if(members, [&](const Member& member) {
    return has_framework && member.role != Role::backend &&
           (member.framework == nullptr || member.framework->family.empty());
  });
  add_frameworks_among(inquiry, members, shown + " has it");
}

void add_locked_frameworks(Inquiry& inquiry) {
  try {
    add_frameworks_in(inquiry, shown_path(inquiry.checkout.root() / inquiry.lock), inquiry.lock);
  } catch (const Error& failure) {
    inquiry.doubt(inquiry.lock, fmt::format("it could not be read ({})", failure.what()));
  }
}

void include_named_file(Inquiry& inquiry, const fs::path& file) {
  const fs::path& root = inquiry.checkout.root();
  std::string name = tidy_path(absolute_path(file).lexically_relative(root));
  if (const std::string beside = file_in(folder_of(name), "pyproject.toml");
      has_text(file.filename().string(), "lock") && is_file(file) && inquiry.checkout.has(beside))
    inquiry.lock = std::exchange(name, beside);
  if (inquiry.checkout.has(name)) {
    const bool is_package = name.ends_with("pyproject.toml") || has_text(name, "setup.");
    inquiry.include(inquiry.listing_of(
        is_package ? PackageList::Kind::package : PackageList::Kind::requirements, {name}));
    return;
  }
  add_frameworks_in(inquiry, file, file.string());
  inquiry.doubt(file.string(), "it lies outside the project, so only its pinned frameworks were taken");
}

// Without a lock, only an environment shows what a git or path dependency brings.
fs::path environment_to_read(const SurveyRequest& request, const Inquiry& inquiry,
                             const Environment& environment) {
  if (!request.python.empty() || !request.files.empty() || !inquiry.lock.empty()) return request.python;
  Paths prefixes{request.root / ".venv"};
  if (inquiry.survey.found_nothing())
    append(prefixes, {environment.get("VIRTUAL_ENV"), environment.get("CONDA_PREFIX")});
  for (const fs::path& prefix : prefixes) {
    if (!prefix.empty() && is_program(prefix / "bin/python")) return prefix / "bin/python";
  }
  return {};
}

void add_environment(Inquiry& inquiry, const fs::path& program, const Environment& environment) {
  const PythonEnvironment python = examine_environment(program, environment);
  const std::string shown = shown_path(program).string();
  add_once(inquiry.survey.read, shown);
  add_frameworks_among(inquiry, installed_members(inquiry.catalog, python, inquiry.cpu),
                       "the environment has it");
  if (python.version) inquiry.survey.draft.python = python.version;
}

void add_manifests(Inquiry& inquiry, const Strings& named) {
  DraftLines& uses = inquiry.survey.draft.uses;
  for (const std::string& name : named) uses.push_back({name, ""});
  std::vector<Requirement> requests;
  requests.reserve(inquiry.requests.size());
  for (const Ask& ask : inquiry.requests) requests.push_back(ask.requirement);
  for (const auto& [manifest, why] :
       recognise_manifests(inquiry.catalog, inquiry.checkout.root(), requests)) {
    if (!contains(named, manifest)) uses.push_back({manifest, why});
  }
}

}  // namespace

bool Survey::found_nothing() const {
  return draft.includes.empty() && draft.packages.empty() && draft.components.empty() && draft.uses.empty();
}

bool Survey::doubts(const std::string& name) const {
  return std::ranges::count(unjudged, name, &Unjudged::name) > 0;
}

void Survey::drop_doubt(const std::string& name) {
  std::erase_if(unjudged, [&](const Unjudged& item) { return item.name == name; });
}

Survey survey_folder(const Catalog& catalog, const SurveyRequest& request, const Environment& environment,
                     Progress& progress) {
  catalog.manifests(request.uses, request.root);  // refuses one that does not exist
  const Checkout checkout(absolute_path(request.root));
  const auto cpu = request.targets.empty() ? request.here.cpu : request.targets.front().image.cpu;
  Inquiry inquiry{catalog, checkout, progress, cpu.value_or(request.here.cpu.value_or("x86_64"))};
  Draft& draft = inquiry.survey.draft;
  draft.targets = request.targets;
  const bool reads_folder = request.files.empty() && request.python.empty();
  for (const fs::path& file : request.files) include_named_file(inquiry, file);
  if (reads_folder) {
    choose_files(inquiry, request.unfit_list);
    add_advised_packages(inquiry);
    add_own_code(inquiry);
    add_packages_of_image(inquiry);
    if (checkout.is_cut_short())
      inquiry.doubt("the deepest folders", "there are too many files to look at them all");
  }
  if (!inquiry.lock.empty()) add_locked_frameworks(inquiry);
  if (const fs::path python = environment_to_read(request, inquiry, environment); !python.empty())
    add_environment(inquiry, python, environment);
  if (request.python.empty()) add_implied_frameworks(inquiry);
  // A lock shows what the default install brings, unless that leaves the framework to the user.
  if (reads_folder && (inquiry.lock.empty() || !inquiry.asks_for_framework()))
    add_imported_frameworks(inquiry);
  if (reads_folder && inquiry.lock.empty()) {
    add_foundations(inquiry);
    add_ordinary_imports(inquiry);
    if (inquiry.instructions.tried.empty()) inquiry.instructions.tried = stray_releases(inquiry);
  }
  if (request.python.empty() && inquiry.lock.empty()) add_sources_of_unpublished(inquiry);
  if (reads_folder) replace_cpu_edition(inquiry);
  note_cpu_editions(inquiry);
  if (reads_folder && inquiry.lock.empty()) name_imported_extensions(inquiry);
  add_cuda_backends(inquiry);
  add_manifests(inquiry, request.uses);
  const auto targets_python = request.targets.empty() ? std::nullopt : request.targets.front().image.python;
  if (!request.python.empty() && draft.python) {
    draft.python_is_stated = true;
  } else if (!draft.includes.empty() || !draft.packages.empty()) {
    const std::optional<Version> machines = draft.python ? draft.python : request.here.python;
    Inquiry trial = inquiry;
    if (Strings pins = add_tried_releases(trial); !pins.empty()) {
      choose_python(trial, machines, targets_python);
      inquiry.survey.tried = TriedDraft{std::move(trial.survey.draft), std::move(pins)};
    }
    choose_python(inquiry, machines, targets_python);
  }
  return std::move(inquiry.survey);
}

}  // namespace cuprov
