#include "adopt/fitting.h"

#include "adopt/inquiry.h"
#include "adopt/naming.h"
#include "adopt/other_builds.h"
#include "foreign/uv_settings.h"
#include "lock/fit.h"
#include "machine/image.h"
#include "resolve/catalog_supply.h"
#include "resolve/coverage.h"
#include "resolve/fleet.h"
#include "resolve/refit.h"
#include "spec/wheel.h"

namespace cuprov {
namespace {

bool has_headers(const Interpreter& python) {
  const fs::path prefix = real_path(python.path).parent_path().parent_path();
  const Version minor = python.version.truncated(2);
  return is_file(prefix / "include" / fmt::format("python{}{}", minor.str(), abi_flags(minor)) / "Python.h");
}

class DraftFitter {
 public:
  DraftFitter(const Catalog& catalog, const SurveyRequest& request, const Targets& targets,
              const Environment& environment, Survey& survey)
      : catalog_(catalog),
        request_(request),
        targets_(targets),
        environment_(environment),
        survey_(survey),
        draft_(survey.draft) {}

  Strings fit() && {
    if (survey_.read.empty() && !draft_.packages.empty())
      notes_.emplace_back("No list of packages was read, so the file has only what the code's imports "
                          "show. `cuprov init FILE` takes a list.");
    if (survey_.tried) prefer_tried(*survey_.tried);
    raise_unobtainable_python();
    restore_excluded_framework();
    if (!targets_.empty()) {
      choose_cuda_extra();
      prefer_other_builds();
      for (const auto& [name, edition] : survey_.cpu_editions) prefer_cpu_edition(name, edition);
      drop_dispensable_troublemaker();
      prefer_early_extensions();
      for (const auto& [name, editions] : survey_.editions) add_edition(name, editions);
    }
    if (targets_.empty()) {
      notes_.emplace_back("No GPU was found or named, so the project's pins were not held against one. "
                          "`cuprov plan --gpu NAME` does that.");
    } else if (auto change = smallest_refit(); !change) {
      notes_.emplace_back("No stack fits the targets, and no override helps. `cuprov plan` says why.");
    } else if (!change->empty()) {
      prefer_image_pins(*change);
      write_down(*change);
    }
    if (!python_note_.empty()) notes_.push_back(python_note_);
    const Project project = placed_project(draft_);
    const Outcome outcome = targets_.empty() ? Outcome{} : solved(project);
    survey_.has_stack = !outcome.stacks.empty();
    name_unjudged_frameworks(project, outcome);
    provide(project, outcome);
    return std::move(notes_);
  }

 private:
  // With a provided gcc, this machine's cannot be what moves a pin.
  Project placed(Project project, bool provides_gcc) const {
    project.provides_gcc = provides_gcc;
    project.targets = with_images(catalog_, targets_, project, nullptr, request_.here);
    return project;
  }

  Outcome solved(const Project& project) const {
    CatalogSupply supply(catalog_);
    return solve_fleet({.project = project, .targets = project.targets}, supply);
  }

  void prefer_tried(const TriedDraft& tried) {
    Draft open = std::exchange(draft_, tried.draft);
    if (targets_.empty()) return;
    raise_unobtainable_python();
    const auto moves_python_anyway = [&] { return refit_of(open).value_or(Refit{}).python.has_value(); };
    if (const auto change = smallest_refit();
        change && change->overrides.empty() && (!change->python || moves_python_anyway()))
      return;
    draft_ = std::move(open);
    python_note_.clear();
    survey_.choices.push_back(fmt::format(
        "Did not pin {}, which the project suggests: it does not fit the targets and the other packages.",
        prose_list(tried.pins)));
  }

  Project placed_project(const Draft& draft) const {
    return placed(project_of(catalog_, draft, request_.root), true);
  }

  std::optional<Refit> refit_of(const Draft& draft) const { return refit(catalog_, placed_project(draft)); }

  // A project that is meant for a vendor's image keeps its installer from replacing the torch there.
  void restore_excluded_framework() {
    Project project = placed_project(draft_);
    Strings excluded;
    std::erase_if(project.overrides, [&](const Requirement& one) {
      const bool is_it =
          one.marker.str() == exclusion_of(one.name).marker.str() && is_gpu_package(catalog_, one.name);
      if (is_it) excluded.push_back(one.name);
      return is_it;
    });
    const auto is_missed = [&](const Requirement& request) {
      return family_of(catalog_, request.name) == request.name && contains(excluded, request.name);
    };
    const auto missed = std::ranges::find_if(project.packages, is_missed);
    if (missed == project.packages.end()) return;
    const Outcome outcome = targets_.empty() ? Outcome{} : solved(project);
    if (outcome.stacks.empty()) {
      survey_.unjudged.push_back(
          {missed->name, "the project's own override leaves it out; a pin under `overrides` brings it back"});
      return;
    }
    for (const std::string& name : excluded) {
      // An override frees what other packages pin, so each is held where it would have been.
      if (const Pin* pin = outcome.stacks.front().find(name))
        draft_.overrides.push_back({fmt::format("{}=={}", name, pin->version.without_local().str()),
                                    "the project's own override leaves it out, as for an image that has it"});
    }
  }

  bool runs_as_it_is(const Draft& draft) const {
    const auto change = refit_of(draft);
    return change && change->overrides.empty();
  }

  // Another build of one side package is the smallest step of all, since every release stays.
  void prefer_other_builds() {
    const Project project = project_of(catalog_, draft_, request_.root);
    for (const OtherBuild& other : other_builds_for(catalog_, project)) {
      if (!other.is_stated && runs_as_it_is(draft_)) continue;
      Draft trial = draft_;
      other.add_to(trial);
      if (!runs_as_it_is(trial)) continue;
      draft_ = std::move(trial);
      notes_.push_back(
          fmt::format("The file overrides the project's pins with {}: {}.", other.pin.str(), other.reason));
    }
  }

  // A framework that the code keeps off the GPU is no reason to move another's pins.
  void prefer_cpu_edition(const std::string& name, const std::string& edition) {
    const Project project = project_of(catalog_, draft_, request_.root);
    const auto request = std::ranges::find(project.packages, name, &Requirement::name);
    if (request == project.packages.end() || runs_as_it_is(draft_)) return;
    const std::string why = fmt::format(
        "the code keeps {} off the GPU, and its CUDA libraries do not go with the other packages", name);
    Draft trial = draft_;
    trial.packages.push_back({edition + request->specifier.str(), "in place of " + name});
    trial.overrides.push_back({exclusion_of(name).str(), why});
    if (!runs_as_it_is(trial)) return;
    draft_ = std::move(trial);
    notes_.push_back(fmt::format("The file has {} in place of {}: {}.", edition, name, why));
  }

  // The one for the newest CUDA that moves no pin.
  void add_edition(const std::string& name, Strings editions) {
    std::ranges::sort(editions, std::greater(), cuda_rank);
    for (const std::string& edition : editions) {
      Draft trial = draft_;
      trial.packages.push_back(
          {edition, fmt::format("the code imports {}, and this one suits the stack", name)});
      if (const auto change = refit_of(trial); !change || !change->empty()) continue;
      draft_ = std::move(trial);
      survey_.drop_doubt(name);
      return;
    }
  }

  // The instructions may be newer than the files, or mix two ways to install.
  void drop_dispensable_troublemaker() {
    const auto is_kept = [](const DraftLine& line) { return line.dispensable.empty(); };
    if (std::ranges::all_of(draft_.packages, is_kept) || runs_as_it_is(draft_)) return;
    for (std::size_t at = 0; at < draft_.packages.size(); ++at) {
      const std::string name = draft_.packages[at].dispensable;
      if (name.empty()) continue;
      Draft trial = draft_;
      trial.packages.erase(trial.packages.begin() + static_cast<std::ptrdiff_t>(at));
      if (!runs_as_it_is(trial)) continue;
      draft_ = std::move(trial);
      add_once(
          survey_.unjudged,
          {name, "the project may need it, but no release that the catalog knows fits the project's pins"});
      return;
    }
  }

  // That the catalog lacks an extension's early releases is no reason to leave a framework's pin that runs.
  void prefer_early_extensions() {
    const Project project = project_of(catalog_, draft_, request_.root);
    for (const Requirement& request : project.packages) {
      const Extension* recipe = catalog_.extensions().find(request.name);
      const auto is_bounded = [&](const Requirement& one) {
        return one.name == request.name && !one.specifier.empty();
      };
      if (recipe == nullptr || recipe->known.empty() || std::ranges::any_of(project.packages, is_bounded))
        continue;
      const auto plain = refit_of(draft_);
      if (!plain || plain->overrides.empty()) return;
      const Requirement& moved = plain->overrides.front().requirement;
      if (moved.name == recipe->framework && moved.specifier.pinned())
        try_early_extension(*recipe, *moved.specifier.pinned());
    }
  }

  // `raised` is the release that its framework would otherwise move to.
  void try_early_extension(const Extension& recipe, const Version& raised) {
    Versions known = recipe.known;
    for (const BuildPtr& build : catalog_.frameworks().builds(recipe.name)) known.push_back(build->version);
    const Version oldest = std::ranges::min(known);
    Draft trial = draft_;
    trial.overrides.push_back(
        {fmt::format("{}<{}", recipe.name, oldest.str()),
         fmt::format("later releases need a newer {} than the project's", recipe.framework)});
    const Outcome outcome = solved(placed_project(trial));
    const Pin* kept =
        outcome.refusal || outcome.stacks.empty() ? nullptr : outcome.stacks.front().find(recipe.framework);
    if (kept == nullptr || kept->version >= raised) return;
    const auto is_for_later = [&](const Version& release) {
      const auto& range = catalog_.extensions().find(recipe.name, release)->framework_releases;
      return range && !range->contains(kept->version.without_local());
    };
    if (!std::ranges::all_of(known, is_for_later)) return;
    draft_ = std::move(trial);
    add_once(survey_.unjudged,
             {recipe.name, fmt::format("the catalog has none of its releases for {} {}", recipe.framework,
                                       kept->version.without_local().str())});
  }

  // No nvcc or library is published for the CUDA of an early torch. A project that names nvcc may take them
  // from a later minor, which is a smaller step than another torch.
  std::optional<Refit> smallest_refit() {
    std::optional<Refit> plain = refit_of(draft_);
    const auto is_nvcc = [](const DraftLine& line) { return line.value.text() == "nvcc"; };
    if ((plain && plain->overrides.empty()) || std::ranges::any_of(draft_.components, is_nvcc)) return plain;
    Draft trial = draft_;
    trial.components.push_back(
        {"nvcc", "with it the toolkit may be of a later minor, so that pins can stay"});
    std::optional<Refit> other = refit_of(trial);
    if (!other || (plain && other->overrides.size() >= plain->overrides.size())) return plain;
    draft_ = std::move(trial);
    return other;
  }

  void raise_unobtainable_python() {
    const Version oldest = std::ranges::min(catalog_.provision("python").versions);
    if (!draft_.python || *draft_.python >= oldest || find_python(environment_, *draft_.python)) return;
    move_python(oldest, fmt::format("cuprov cannot provide the project's {}", draft_.python->str()));
  }

  void move_python(const Version& minor, const std::string& why) {
    draft_.python = minor;
    draft_.python_why = why;
    if (draft_.python_is_stated) python_note_ = fmt::format("Python {}: {}.", minor.str(), why);
  }

  void choose_cuda_extra() {
    const Strings& choices = survey_.cuda_extras;
    for (const std::string& extra : choices.size() > 1 ? choices : Strings{}) {
      Draft trial = draft_;
      std::ranges::replace(trial.includes.front().extras, choices.front(), extra);
      if (solved(placed_project(trial)).refusal) continue;
      if (extra == choices.front()) return;
      draft_ = std::move(trial);
      std::ranges::replace(survey_.other_extras, extra, choices.front());
      survey_.choices.push_back(fmt::format(
          "Took the extra '{}' in place of '{}', which does not serve the targets.", extra, choices.front()));
      return;
    }
  }

  // Where a pin must move, a release that the authors have tried is better than the nearest.
  void prefer_image_pins(Refit& change) const {
    const Project project = project_of(catalog_, draft_, request_.root);
    const auto is_stated = [&](const Requirement& pin) {
      return std::ranges::count(project.packages, pin.str(), &Requirement::str) > 0;
    };
    for (Override& moved : change.overrides) {
      const auto tried = std::ranges::find(survey_.image_pins, moved.requirement.name, &Requirement::name);
      if (tried == survey_.image_pins.end() || !moved.requirement.specifier.pinned() || is_stated(*tried))
        continue;
      const Specifier nearest = std::exchange(moved.requirement.specifier, tried->specifier);
      if (!fits_with(change)) moved.requirement.specifier = nearest;
    }
  }

  bool fits_with(const Refit& change) const {
    Draft trial = draft_;
    if (change.python) trial.python = change.python;
    for (const Override& one : change.packages) trial.packages.push_back({one.requirement.str(), ""});
    for (const Override& one : change.overrides) trial.overrides.push_back({one.requirement.str(), ""});
    const Outcome outcome = solved(placed_project(trial));
    // A release that the catalog lacks is not refused, but neither is it known to fit.
    return !outcome.refusal && std::ranges::all_of(change.overrides, [&](const Override& one) {
      return CatalogSupply(catalog_).knows(one.requirement);
    });
  }

  void write_down(const Refit& change) {
    if (change.python) {
      // The reason tells what went wrong with the Python that was left, so it must name that.
      const bool names_it = !draft_.python || change.reason_names_python;
      move_python(*change.python, names_it ? change.python_reason
                                           : fmt::format("these pins do not fit Python {}, where {}",
                                                         draft_.python->str(), change.python_reason));
    }
    for (const auto& [requirement, reason] : change.packages)
      draft_.packages.push_back({requirement.str(), reason});
    for (const auto& [requirement, reason] : change.overrides)
      draft_.overrides.push_back({requirement.str(), reason});
    if (!change.overrides.empty()) {
      const auto& [first, reason] = change.overrides.front();
      const std::size_t more = change.overrides.size() - 1;
      notes_.push_back(fmt::format("The file overrides the project's pins with {}{}: {}.", first.str(),
                                   more == 0 ? "" : fmt::format(" and {} more", more), reason));
      for (const Node& index : draft_.indexes.entries())
        add_once(survey_.unjudged,
                 {"the index " + index.key(), "its wheels may be for the versions that were overridden"});
    }
    append(notes_, change.notes);
  }

  // That such a pin stays does not show that it runs.
  void name_unjudged_frameworks(const Project& project, const Outcome& outcome) {
    for (const Unjudged& item : unjudged_in_plan(catalog_, project, outcome.stacks)) {
      if (is_framework(catalog_, item.name) && !survey_.doubts(item.name)) survey_.unjudged.push_back(item);
    }
  }

  void provide(const Project& project, const Outcome& outcome) {
    const auto is_source = [](const DirectPackage& package) {
      return std::holds_alternative<GitSource>(package.source);
    };
    const auto needs_compiler = [&](const Stack& stack) {
      return contains(stack.needs, "nvcc") || runs_host_compiler(catalog_, stack);
    };
    const bool compiles = !project.components.empty() ||
                          std::ranges::any_of(project.direct_packages, is_source) ||
                          std::ranges::any_of(outcome.stacks, needs_compiler);
    const auto python = draft_.python ? find_python(environment_, *draft_.python) : std::nullopt;
    if (draft_.python && !python) {
      draft_.provide.push_back({"python", "this machine has no Python " + draft_.python->str()});
    } else if (python && compiles && !has_headers(*python)) {
      draft_.provide.push_back({"python", "this machine's has no Python.h to compile against"});
    }
    if (compiles && (!request_.here.gcc || !environment_.find_program("g++"))) {
      draft_.provide.push_back({"gcc", "this machine has no gcc and g++ to compile with"});
    } else if (compiles && !outcome.stacks.empty() && solved(placed(project, false)).refusal) {
      draft_.provide.push_back(
          {"gcc", fmt::format("this machine's gcc {} does not suit the stack", request_.here.gcc->str())});
    }
  }

  const Catalog& catalog_;
  const SurveyRequest& request_;
  const Targets& targets_;
  const Environment& environment_;
  Survey& survey_;
  Draft& draft_;
  Strings notes_;
  std::string python_note_;
};

}  // namespace

Strings fit_to_machines(const Catalog& catalog, const SurveyRequest& request, const Targets& targets,
                        const Environment& environment, Progress& progress, Survey& survey) {
  Strings notes = DraftFitter(catalog, request, targets, environment, survey).fit();
  if (survey.draft.overrides.empty() || !survey.rivals) return notes;
  // The authors' other list is better than any override.
  SurveyRequest again = request;
  again.unfit_list = survey.rivals->included;
  Survey other = survey_folder(catalog, again, environment, progress);
  if (std::ranges::count(other.draft.includes, survey.rivals->left_out, &Inclusion::file) == 0) return notes;
  Strings other_notes = DraftFitter(catalog, again, targets, environment, other).fit();
  if (!other.draft.overrides.empty() || !other.has_stack) return notes;
  survey = std::move(other);
  return other_notes;
}

}  // namespace cuprov
