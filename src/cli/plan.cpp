#include "cli/matrix.h"
#include "cli/stack_report.h"
#include "cli/targets.h"
#include "cli/upgrade_report.h"
#include "machine/image.h"
#include "resolve/catalog_supply.h"

namespace cuprov::cli {
namespace {

Problem problem_of(Session& session) {
  const Lock* lock =
      session.arguments.has("upgrade") || !session.arguments.operands.empty() ? nullptr : session.lock();
  Problem problem{.project = project_with_flags(session), .single_stack = session.arguments.has("single")};
  if (lock != nullptr) problem.locked = lock->stacks;
  std::vector<Requirement>& packages = problem.project.packages;
  for (const std::string& text : session.arguments.operands) {
    const Requirement request = parse_package(text);
    std::erase_if(packages, [&](const Requirement& other) { return other.name == request.name; });
    packages.push_back(request);
  }
  std::ranges::stable_sort(packages, {}, &Requirement::str);
  return problem;
}

void add_catalog_notes(const Catalog& catalog, const Project& project, Stack& stack) {
  Strings skipped;
  for (const Requirement& request : project.packages) {
    if (!is_gpu_package(catalog, request.name) && catalog.frameworks().flavour_of(request) == nullptr)
      add_once(skipped, request.name);
  }
  for (const std::string& name : stack.pins.empty() ? skipped : Strings{}) {
    const auto guess = nearest(name, catalog.frameworks().packages());
    stack.notes.push_back(fmt::format("The catalog does not know {} as a GPU package{}", name,
                                      guess ? "; did you mean " + *guess + "?" : "."));
  }
  if (!skipped.empty())
    stack.notes.push_back(fmt::format(
        "The plan leaves out {}, and any GPU package behind that; `cuprov resolve` reads the index.",
        prose_list(skipped)));
  for (const Pin& pin : stack.pins) {
    const Framework* framework = catalog.frameworks().find(pin.name);
    const bool follows = framework != nullptr && !framework->family.empty() && framework->family != pin.name;
    if (framework == nullptr || follows || framework->code.empty() || !pin.build || pin.build["sass"])
      continue;
    stack.notes.push_back(
        fmt::format("The GPU code of {} {} has not been measured; `cuprov resolve` reads it from the wheel.",
                    pin.name, pin.version.str()));
  }
}

// Those that flags or detection put into the lock.
Targets undeclared_targets(Session& session) {
  const Lock* lock = session.lock();
  if (lock == nullptr) return {};
  Targets targets = lock->targets;
  std::erase_if(targets, [&](const Target& target) {
    return lock->inputs["targets"][target.name] ||
           contains(target_names(session.project().targets), target.name);
  });
  return targets;
}

Exit plan(Session& session) {
  const Catalog& catalog = session.catalog();
  Problem problem = problem_of(session);
  CatalogSupply supply(catalog);
  supply.add_locked(problem.locked);
  const Image here = host_image(session.environment);
  if (session.arguments.has("matrix")) return print_matrix(session, problem, here, supply);

  const auto complete = [&](const Targets& targets) {
    return with_images(targets, problem.project, session.lock(), here);
  };
  const bool adds = session.arguments.has("add");
  Targets named = adds ? flag_targets(session) : any_targets(session);
  if (adds && named.empty()) named = detected_targets(session);
  if (named.empty()) throw no_target_error();
  const Targets existing =
      adds ? joined(complete(session.project().targets), undeclared_targets(session)) : Targets{};
  problem.targets = joined(adds ? existing : complete(named), complete(named));

  Outcome outcome = solve_fleet(problem, supply);
  const std::optional<Driver> lowest =
      outcome.refusal ? std::nullopt : lowest_working_driver(problem, supply);
  const bool is_upgrade =
      !problem.locked.empty() && (adds || session.arguments.has("driver") || session.arguments.has("gpu") ||
                                  session.arguments.has("machine"));
  if (is_upgrade && lowest && !outcome.refusal && moves_anything(*session.lock(), outcome.stacks)) {
    // What has to move anyway should ask no more of the administrator than it must.
    Problem modest = problem;
    for (Target& target : modest.targets) target.driver = target.driver.value_or(*lowest);
    outcome = solve_fleet(modest, supply);
  }
  for (Stack& stack : outcome.stacks) add_catalog_notes(catalog, problem.project, stack);
  const std::vector<Remedy> remedies =
      outcome.refusal ? find_remedies(problem, *outcome.refusal, supply) : std::vector<Remedy>{};

  Node document = outcome_json(outcome, remedies);
  if (lowest) document.set("lowest_driver", lowest->str());
  std::optional<UpgradeReport> upgrade;
  if (is_upgrade) upgrade.emplace(session, problem, existing, outcome);
  if (session.json()) {
    session.console.print_json(upgrade ? document.set("upgrade", upgrade->json()) : document);
    return outcome.refusal ? Exit::no : Exit::yes;
  }
  if (upgrade) upgrade->print_today();
  if (outcome.refusal) print_refusal(session.console, *outcome.refusal, remedies);
  for (const Stack& stack : outcome.stacks) print_stack(session.console, stack, problem.targets);
  if (upgrade && !outcome.refusal) upgrade->print_effects();
  if (lowest)
    session.console.paragraph(
        {}, fmt::format("The lowest driver that works with any stack is {}.", lowest->str()));
  return outcome.refusal ? Exit::no : Exit::yes;
}

}  // namespace

Subcommand plan_command() {
  return {
      .name = "plan",
      .summary = "Say which stack fits, why, and what must change; offline",
      .example = "cuprov plan --gpu 5090 --driver 575.57.08 torch==2.7.1\ncuprov plan --gpu B200 "
                 "--add\ncuprov plan --matrix",
      .operands = {"PACKAGE...", "Requirements to try, beside or in place of the project's", 0, kAnyNumber},
      .options =
          with_common({{{"add", "", "Add the named targets to the project's, and compare with the lock"},
                        {"matrix", "", "Show GPUs against drivers"},
                        {"format", "FORMAT", "The matrix's form", false, {"table", "markdown"}},
                        {"single", "", "Refuse rather than use several stacks"},
                        {"upgrade", "", "Set the lock's pins aside"},
                        {"use", "MANIFEST", "Apply a manifest too", true}},
                       target_options()}),
      .report = Subcommand::Report::stacks,
      .run = plan};
}

}  // namespace cuprov::cli
