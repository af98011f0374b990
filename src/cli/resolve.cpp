#include "cli/stack_report.h"
#include "cli/targets.h"
#include "lock/fit.h"
#include "machine/image.h"
#include "machine/machine_file.h"
#include "resolve/catalog_supply.h"
#include "resolve/changes.h"
#include "resolve/index_supply.h"

namespace cuprov::cli {
namespace {

bool has_all_gpus_of(const Target& machine, const Target& target) {
  return capabilities_of({machine}) == capabilities_of({target}) &&
         (machine.gpus.size() > 1 || target.gpus.size() == 1);
}

class Resolver {
 public:
  explicit Resolver(Session& session)
      : session_(session),
        arguments_(session.arguments),
        catalog_(session.catalog()),
        project_(session.existing_project()),
        lock_(session.lock()),
        upgrades_all_(arguments_.has("upgrade")),
        here_(host_image(session.environment)) {}

  Exit run() {
    // The lock records what the file states, so a flag cannot overrule that.
    if (project_.python && project_with_flags(session_).python != project_.python)
      throw input_error("--python-version differs from `python: {}` in {}; change it there",
                        project_.python->str(), kProjectFile);
    Problem problem{.project = project_, .targets = targets(), .single_stack = arguments_.has("single")};
    for (const std::string& name : arguments_.values("upgrade-package"))
      add_upgrade(parse_package(name), problem);
    if (lock_ != nullptr && !upgrades_all_) problem.locked = lock_->stacks;
    const std::string why = reason_to_solve(problem);
    if (why.empty()) return keep_lock();
    if (arguments_.has("check") && !upgrades_all_ && problem.upgrades.empty()) return out_of_date(why);

    IndexSupply supply(catalog_, session_.sources(), session_.console, problem.locked);
    const Outcome outcome = solve_fleet(problem, supply);
    if (outcome.refusal) return refuse(problem, outcome, supply);
    const Lock lock{stated_inputs(catalog_, project_), problem.targets, outcome.stacks};
    const std::string text = lock_text(catalog_.hardware(), lock);
    if (lock_ != nullptr && text == lock_text(catalog_.hardware(), *lock_)) return keep_lock();
    if (arguments_.has("check")) return out_of_date("newer versions fit");
    if (!arguments_.has("dry-run")) write_atomically(project_.lock_file(), text);
    report(lock, outcome);
    return Exit::yes;
  }

 private:
  Targets complete(const Targets& targets) const {
    return with_images(targets, project_, upgrades_all_ ? nullptr : lock_, here_);
  }

  // The lock's targets that came from flags or detection stay until they are dropped by name.
  Targets targets() {
    const Strings dropped = arguments_.values("drop-target");
    for (const std::string& name : dropped) {
      if (lock_ == nullptr || lock_->stack_for(name) == nullptr)
        throw input_error("--drop-target: the lock has no target '{}'", name);
      if (contains(target_names(project_.targets), name))
        throw input_error("--drop-target: '{}' is declared in {}; remove it there", name, kProjectFile);
    }
    const bool only_amends =
        has_amending_flags(session_) && !arguments_.has("gpu") && !arguments_.has("machine");
    Targets named = only_amends ? any_targets(session_) : flag_targets(session_);
    std::erase_if(named, [&](const Target& target) { return only_amends && contains(dropped, target.name); });
    Targets chosen = complete(named.empty() || arguments_.has("add") ? project_.targets : named);
    if (arguments_.has("add")) chosen = joined(chosen, complete(named));
    for (const Target& target : lock_ != nullptr ? lock_->targets : Targets{}) {
      if (!contains(dropped, target.name)) carry(target, chosen, !named.empty());
    }
    if (named.empty() && (project_.targets.empty() || arguments_.has("add"))) add_this_machine(chosen);
    if (chosen.empty()) throw no_target_error();
    std::ranges::sort(chosen, {}, &Target::name);
    return chosen;
  }

  void carry(const Target& locked, Targets& chosen, bool has_named) {
    const auto declared = std::ranges::find(project_.targets, locked.name, &Target::name);
    const Target target = declared != project_.targets.end()
                              ? complete({*declared}).front()
                              : with_images({locked}, project_, nullptr, here_).front();
    const auto namesake = std::ranges::find(chosen, target.name, &Target::name);
    if (lock_->inputs["targets"][target.name] && declared == project_.targets.end()) {
      session_.console.warning(
          fmt::format("Dropping the target {}, which {} no longer declares.", target.name, kProjectFile));
    } else if (namesake == chosen.end()) {
      // A flag that describes a locked target is that target.
      if (has_named)
        std::erase_if(chosen, [&](const Target& other) {
          return other.same_machine(target) && lock_->stack_for(other.name) == nullptr;
        });
      if (has_named || !project_.targets.empty())
        session_.console.note(fmt::format("Keeping the locked target {} ({}); --drop-target removes one.",
                                          target.name, target.describe()));
      chosen.push_back(target);
    } else if (arguments_.has("add") && declared == project_.targets.end() &&
               !namesake->same_machine(target)) {
      const Target newcomer = std::exchange(*namesake, target);
      chosen = joined(chosen, {newcomer});
    } else {
      warn_of_change(locked, *namesake);
    }
  }

  void warn_of_change(const Target& before, const Target& after) const {
    if (before.same_machine(after)) return;
    const Node was = target_node(catalog_.hardware(), before);
    const Node now = target_node(catalog_.hardware(), after);
    Strings changes;
    for (const char* key : {"gpu", "driver", "os", "managed_access", "arch", "glibc", "python", "gcc"}) {
      const auto shown = [&](const Node& node) {
        return node[key] ? join(node[key].texts(), " + ") : "none";
      };
      if (shown(was) != shown(now))
        changes.push_back(fmt::format("{} from {} to {}", key, shown(was), shown(now)));
    }
    session_.console.warning(fmt::format("The target {} changes its {}.", before.name, prose_list(changes)));
  }

  // A lock that runs here already is a colleague's to keep, so this machine joins it only if it must, or on
  // --add.
  void add_this_machine(Targets& chosen) {
    if (arguments_.has("check") && lock_ != nullptr) return;
    for (const Target& machine : detected_targets(session_)) {
      const auto same =
          std::ranges::find_if(chosen, [&](const Target& target) { return is_instance_of(machine, target); });
      const bool is_served =
          !chosen.empty() && lock_ != nullptr && best_stack(catalog_, *lock_, machine) != nullptr;
      if (same != chosen.end() && upgrades_all_ && project_.targets.empty() &&
          has_all_gpus_of(machine, *same)) {
        Target fresh = with_images({machine}, project_, nullptr, here_).front();
        fresh.name = same->name;
        warn_of_change(*same, fresh);
        *same = std::move(fresh);
      } else if (!is_served || (arguments_.has("add") && same == chosen.end())) {
        if (!chosen.empty())
          session_.console.note(fmt::format("Adding this machine ({}) to the targets.", machine.describe()));
        chosen = joined(chosen, with_images({machine}, project_, nullptr, here_));
      }
    }
  }

  // A component's name stands for the packages that provide it.
  Strings pins_behind(const std::string& name) const {
    Strings names;
    if (lock_ == nullptr) return names;
    for (const Stack& stack : lock_->stacks) {
      if (const Pin* pin = find_pin(catalog_, stack, name)) add_once(names, pin->name);
    }
    return names;
  }

  void add_upgrade(const Requirement& request, Problem& problem) const {
    problem.upgrades.push_back(request.name);
    const Strings pinned = pins_behind(request.name);
    for (const std::string& name : pinned) add_once(problem.upgrades, name);
    if (lock_ != nullptr && pinned.empty())
      session_.console.warning(fmt::format("The lock has no package {}.", request.name));
    if (request.specifier.empty()) return;
    problem.project.rules.push_back(
        {.id = kUpgradeRule,
         .require =
             Conditions{.packages = {{pinned.empty() ? request.name : pinned.back(), {{request.specifier}}}}},
         .reason = fmt::format("--upgrade-package asks for {}.", request.without_marker())});
  }

  std::string reason_to_solve(const Problem& problem) const {
    if (lock_ == nullptr) return "it does not exist";
    if (const Strings changed = stale_keys(*lock_, stated_inputs(catalog_, project_)); !changed.empty())
      return fmt::format("{} changed in {}", prose_list(changed), kProjectFile);
    const auto same = [](const Target& one, const Target& other) {
      return one.name == other.name && one.same_machine(other);
    };
    if (!std::ranges::is_permutation(problem.targets, lock_->targets, same)) return "the targets differ";
    if (problem.single_stack && lock_->stacks.size() > 1) return "it has several stacks";
    return upgrades_all_ || !problem.upgrades.empty() ? "an upgrade was asked for" : "";
  }

  Exit keep_lock() {
    for (const Stack& stack : lock_->stacks) {
      for (const Target& target : lock_->targets_of(stack)) {
        const Fit fit = fit_of(catalog_, *lock_, stack, target);
        if (!fit.runs())
          session_.console.warning(fmt::format(
              "By today's catalog, the lock does not run on {}: {} Run `cuprov resolve --upgrade`.",
              target.name, fit.findings.front().evidence));
      }
    }
    if (session_.json()) session_.console.print_json(outcome_json({lock_->stacks}, {}).set("changed", false));
    session_.console.note("cuprov.lock is up to date.");
    return Exit::yes;
  }

  static Exit out_of_date(const std::string& why) {
    throw refusal("cuprov.lock needs resolving: {}", why).with_hint("Run `cuprov resolve`.");
  }

  Exit refuse(const Problem& problem, const Outcome& outcome, Supply& sources) {
    // Remedies are many solves. Where the catalog alone sees the conflict, only those that work need
    // requests.
    CatalogSupply offline(catalog_);
    const auto covered = [&](const Requirement& request) {
      return offline.covers(request.name) || catalog_.frameworks().flavour_of(request) != nullptr;
    };
    const bool is_in_catalog =
        std::ranges::all_of(project_.packages, covered) && solve_fleet(problem, offline).refusal;
    const Refusal& refused = outcome.refusal.value_or(Refusal{});
    const std::vector<Remedy> remedies = is_in_catalog ? find_remedies(problem, refused, offline, &sources)
                                                       : find_remedies(problem, refused, sources);
    if (session_.json()) {
      session_.console.print_json(outcome_json(outcome, remedies));
    } else {
      print_refusal(session_.console, refused, remedies);
    }
    return Exit::no;
  }

  void report(const Lock& lock, const Outcome& outcome) {
    Node moves = Node::list();
    std::uint64_t download = 0;
    std::set<std::string> known;
    for (const Stack& stack : lock_ != nullptr ? lock_->stacks : std::vector<Stack>{}) {
      for (const Pin& pin : stack.pins) {
        for (const LockedFile& file : pin.files) known.insert(file.sha256);
      }
    }
    for (const Stack& stack : lock.stacks) {
      const Stack* before = lock_ != nullptr ? stack_before(lock_->stacks, lock.targets_of(stack)) : nullptr;
      const std::vector<Change> changes =
          changes_between(before != nullptr ? *before : Stack{}, stack, false);
      for (const Pin& pin : stack.pins) {
        for (const LockedFile& file : pin.files) download += known.insert(file.sha256).second ? file.size : 0;
      }
      moves.add(Node::map().set("targets", stack.targets).set("changes", changes_json(changes)));
      if (session_.json() || arguments_.has("quiet")) continue;
      print_stack(session_.console, stack, lock.targets);
      if (before == nullptr || changes.empty()) continue;
      session_.console.print("Changes:\n");
      print_changes(session_.console, changes);
    }
    if (session_.json())
      session_.console.print_json(
          outcome_json(outcome, {}).set("changed", true).set("moves", moves).set("download", download));
    session_.console.note(fmt::format("{} {}, with {} of new archives.",
                                      arguments_.has("dry-run") ? "Would write" : "Wrote",
                                      shown_path(project_.lock_file()).string(), human_size(download)));
  }

  Session& session_;
  const Arguments& arguments_;
  const Catalog& catalog_;
  const Project& project_;
  const Lock* lock_;
  bool upgrades_all_;
  Image here_;
};

}  // namespace

Subcommand resolve_command() {
  return {.name = "resolve",
          .summary = "Write cuprov.lock",
          .example = "cuprov resolve\ncuprov resolve --gpu 5090 --driver 575.57.08\ncuprov resolve "
                     "--upgrade-package torch",
          .options = with_common(
              {{{.name = "upgrade", .help = "Set every pin aside", .letter = 'U'},
                {.name = "upgrade-package",
                 .value = "NAME",
                 .help = "Set this pin aside; a version may follow the name",
                 .repeats = true,
                 .letter = 'P'},
                {"check", "", "Write nothing, and exit with 1 if the lock would change"},
                {"dry-run", "", "Show what would change, with sizes"},
                {"single", "", "Refuse rather than use several stacks"},
                {"add", "", "Add the named targets, or this machine, to the project's"},
                {"drop-target", "NAME", "Remove a target that flags or detection put into the lock", true}},
               target_options(),
               source_options()}),
          .report = Subcommand::Report::stacks,
          .run = [](Session& session) { return Resolver(session).run(); }};
}

}  // namespace cuprov::cli
