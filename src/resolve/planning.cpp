#include "resolve/planning.h"

#include "compat/constraint_sources.h"
#include "compat/vouching.h"
#include "lock/places.h"
#include "resolve/coverage.h"
#include "resolve/upgrade.h"

namespace cuprov {
namespace {

// Says what the catalog alone could not see.
void add_catalog_notes(const Catalog& catalog, const Project& project, Supply& supply, Stack& stack) {
  Strings skipped;
  const MarkerValues markers = marker_values(stack.python.value_or(catalog.defaults().python), stack.cpu);
  for (const Requirement& request : project.packages) {
    if (request.marker.holds(markers) && !may_hold_gpu_code(catalog, request) &&
        stack.find(request.name) == nullptr && !contains(stack.unread_sources, request.name))
      add_once(skipped, request.name);
    for (const std::string& framework :
         supply.covers(request.name) ? Strings{} : supply.implied_by(request)) {
      const auto pin = std::ranges::find(stack.pins, framework, &Pin::name);
      if (pin != stack.pins.end() && !pin->is_requested() && pin->needed_by.empty()) {
        pin->needed_by.push_back({request.name});
        pin->why =
            fmt::format("it is needed by {}{}{}", request.name, pin->why.empty() ? "" : "; ", pin->why);
      }
    }
  }
  // Among a few names one may be misspelt. A long list is simply of ordinary packages.
  constexpr std::size_t kMostSuspects = 3;
  for (const std::string& name :
       stack.pins.empty() && skipped.size() <= kMostSuspects ? skipped : Strings{}) {
    const auto guess = nearest(name, catalog.frameworks().packages());
    stack.notes.push_back(fmt::format("The catalog does not know {} as a GPU package{}", name,
                                      guess ? "; did you mean " + *guess + "?" : "."));
  }
  constexpr std::size_t kNamesShown = 8;
  if (skipped.size() > kNamesShown + 1) {
    skipped[kNamesShown] = counted(skipped.size() - kNamesShown, "more package");
    skipped.resize(kNamesShown + 1);
  }
  if (!skipped.empty())
    stack.notes.push_back(fmt::format(
        "The plan leaves out {}, and any GPU package behind that; `cuprov resolve` reads the index.",
        prose_list(skipped)));
}

void add_unread_sources(const Catalog& catalog, const Project& project, Stack& stack) {
  const MarkerValues markers = marker_values(stack.python.value_or(catalog.defaults().python), stack.cpu);
  for (const auto& [requirement, source, is_read] : requested_places(project)) {
    const auto* archive = std::get_if<ArchiveSource>(&source);
    if (requirement.marker.holds(markers) && (archive == nullptr || !has_text(archive->location, ".whl")))
      add_once(stack.unread_sources, requirement.name.empty() ? describe(source) : requirement.name);
  }
}

// The recipe is that of the package's releases, from which a repository may differ.
void add_recipe_doubts(const Catalog& catalog, Stack& stack) {
  for (const std::string& name : stack.unread_sources) {
    const Extension* recipe = catalog.extensions().find(name);
    for (const Capability gpu : recipe != nullptr ? stack.capabilities : std::vector<Capability>{}) {
      const Members source{Member{.name = name, .extension = recipe, .compiled = true}};
      if (!breaches(extension_gpu_constraints(catalog, Provenance::provisioned, gpu, gpu.sm()), source)
               .empty())
        stack.notes.push_back(fmt::format(
            "By its recipe, {} does not run on {}. Unless this source differs, `cuprov resolve` refuses it.",
            name, gpu.sm()));
    }
  }
}

// A plan leaves out the wheels that only `resolve` could read, and those may not survive the change.
void add_wheels_left_behind(const Stack& locked, const Stack& planned, const Supply& supply,
                            UnjudgedList& list) {
  for (const Pin& pin : locked.pins) {
    if (supply.covers(pin.name) || std::ranges::find(list, pin.name, &Unjudged::name) != list.end()) continue;
    const auto lacks_code = [&](Capability gpu) {
      return pin.build && pin.build->code && !pin.build->code->has_machine_code_for(gpu) &&
             !pin.build->code->has_ptx_for(gpu);
    };
    const Pin* before = pin.built_for ? locked.find(pin.built_for->framework) : nullptr;
    const Pin* after = before != nullptr ? planned.find(before->name) : nullptr;
    if (std::ranges::any_of(planned.capabilities, lacks_code) ||
        (after != nullptr && after->version != before->version))
      list.push_back(
          {pin.name, fmt::format("the locked {} does not fit this plan, and only `cuprov resolve` can look "
                                 "for one that does",
                                 pin.version.str())});
  }
}

}  // namespace

Project with_packages(Project project, const std::vector<Requirement>& requests) {
  for (const Requirement& request : requests) {
    std::erase_if(project.packages, [&](const Requirement& other) { return other.name == request.name; });
    std::erase_if(project.direct_packages,
                  [&](const DirectPackage& other) { return other.requirement.name == request.name; });
    if (request.url.empty()) {
      project.packages.push_back(request);
      continue;
    }
    project.direct_packages.push_back({request, parse_direct_source(request.url)});
    project.direct_packages.back().requirement.url.clear();
  }
  std::ranges::stable_sort(project.packages, {}, &Requirement::str);
  return project;
}

Plan make_plan(const Catalog& catalog, const Problem& problem, const Lock* upgraded, Supply& supply,
               bool adds_targets) {
  Plan plan{.outcome = solve_fleet(problem, supply)};
  if (!plan.outcome.refusal) plan.lowest_driver = lowest_working_driver(problem, supply);
  if (upgraded != nullptr && plan.lowest_driver && moves_anything(catalog, *upgraded, plan.outcome.stacks)) {
    // What has to move anyway should ask no more of the administrator than it must.
    Problem modest = problem;
    for (Target& target : modest.targets) target.driver = target.driver.value_or(*plan.lowest_driver);
    plan.outcome = solve_fleet(modest, supply);
  }
  for (Stack& stack : plan.outcome.stacks) {
    add_unread_sources(catalog, problem.project, stack);
    add_catalog_notes(catalog, problem.project, supply, stack);
    add_recipe_doubts(catalog, stack);
  }
  if (plan.outcome.refusal)
    plan.remedies = find_remedies(problem, *plan.outcome.refusal, supply, nullptr, adds_targets);
  plan.unjudged = unjudged_in_plan(catalog, problem.project, plan.outcome.stacks);
  for (const Stack& stack : plan.outcome.stacks) {
    if (const Stack* locked = stack_before(problem.locked, stack.served_among(problem.targets)))
      add_wheels_left_behind(*locked, stack, supply, plan.unjudged);
  }
  return plan;
}

std::vector<RedoneBuild> planned_rebuilds(const Catalog& catalog, const Lock& lock, const Targets& targets,
                                          const std::vector<Stack>& stacks) {
  std::vector<RedoneBuild> rebuilds;
  for (const Stack& stack : stacks) {
    const auto served = std::ranges::find_if(
        stack.targets, [&](const std::string& name) { return lock.stack_for(name) != nullptr; });
    if (served == stack.targets.end()) continue;
    const Lock next{lock.inputs, stack.served_among(targets), {stack}};
    for (RedoneBuild& build :
         redone_builds(catalog, lock.narrowed_to(*lock.stack_for(*served)), next, true)) {
      if (std::ranges::find(rebuilds, build.sentence(), &RedoneBuild::sentence) == rebuilds.end())
        rebuilds.push_back(std::move(build));
    }
  }
  return rebuilds;
}

std::vector<Gpu> matrix_gpus(const Catalog& catalog, Strings names, const Targets& targets) {
  const bool are_named = !names.empty();
  if (!are_named) names = catalog.defaults().matrix_gpus;
  std::vector<Gpu> gpus;
  for (const std::string& name : names) add_once(gpus, catalog.hardware().parse_gpu(name));
  for (const Target& target : are_named ? Targets{} : targets) {
    for (const Gpu& gpu : target.gpus) add_once(gpus, gpu);
  }
  std::ranges::stable_sort(gpus, {}, &Gpu::capability);
  return gpus;
}

std::vector<Driver> matrix_drivers(const Catalog& catalog, const Strings& versions, const Targets& targets) {
  const bool are_named = !versions.empty();
  std::vector<Driver> drivers;
  if (!are_named) {
    drivers = catalog.defaults().matrix_drivers;
    add_once(drivers, catalog.hardware().branches().back().driver());
  }
  for (const std::string& version : versions) add_once(drivers, Driver::parse(version));
  for (const Target& target : are_named ? Targets{} : targets) {
    if (target.driver) add_once(drivers, Driver::parse(std::to_string(target.driver->branch())));
  }
  std::ranges::sort(drivers, {}, &Driver::version);
  return drivers;
}

}  // namespace cuprov
