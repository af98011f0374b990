#include "resolve/refit.h"

#include <ranges>

#include "catalog/cuda_marks.h"
#include "compat/backends.h"
#include "compat/vouching.h"
#include "foreign/uv_settings.h"
#include "resolve/catalog_supply.h"
#include "resolve/fleet.h"
#include "resolve/pin_search.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

Requirement pinned_at(const std::string& name, const Version& version) {
  return {.name = name, .specifier = Specifier::parse("==" + version.str())};
}

bool is_in_a_family(const Catalog& catalog, const std::string& name) {
  const Framework* framework = catalog.frameworks().find(name);
  return framework != nullptr && !framework->family.empty();
}

// Words the pins that did not hold as overrides.
class RefitWriter {
 public:
  RefitWriter(const Problem& problem, const KeptPins& kept, Supply& supply)
      : problem_(problem),
        kept_(kept),
        supply_(supply),
        catalog_(supply.catalog()),
        stack_(kept.stacks.front()),
        markers_(marker_values(stack_.python.value_or(catalog_.defaults().python), stack_.cpu)),
        refit_{.python = kept.python,
               .python_reason = kept.python_reason,
               .reason_names_python = kept.reason_names_python} {}

  std::optional<Refit> write() && {
    for (const StatedPin& pin : kept_.stated.pins) {
      if (pin.hold == Hold::forced) {
        add_forced(pin);
      } else if (pin.hold == Hold::exact) {
        add_companion(pin);
      } else if (!add_moved(pin)) {
        return std::nullopt;
      }
    }
    add_variant();
    add_ordinary();
    if (!prove()) return std::nullopt;
    add_notes();
    return std::move(refit_);
  }

 private:
  using Hold = StatedPin::Hold;
  using Kind = StatedPin::Kind;

  void add(Requirement requirement, std::string reason) {
    refit_.overrides.push_back({std::move(requirement), std::move(reason)});
  }

  bool overrides(const std::string& name) const {
    return std::ranges::any_of(refit_.overrides,
                               [&](const Override& one) { return one.requirement.name == name; });
  }

  // The metapackage only stands for the pins of the framework that names it.
  std::string user_of(const Dependent& dependent) const {
    const Pin* user = kept_.find(dependent.name);
    if (user == nullptr) return dependent.name;
    if (user->name == catalog_.toolkits().metapackage() && !user->needed_by.empty())
      return user_of(user->needed_by.front());
    return user->name + " " + user->version.str();
  }

  // The variant stays cuprov's to choose, unless an included file's still holds: an override sets that aside.
  Requirement requirement_for(const Pin& found) const {
    const bool keeps_variant = kept_.stated.keeps_variants && !kept_.stated.variants.empty();
    const bool needs_tag =
        is_in_a_family(catalog_, found.name)
            ? keeps_variant
            : wheel_member(catalog_, found.name, found.version, stack_.cpu).role == Role::backend;
    Requirement requirement =
        pinned_at(found.name, needs_tag ? found.version : found.version.without_local());
    requirement.extras = found.extras;
    return requirement;
  }

  bool add_moved(const StatedPin& pin) {
    const Pin* found = kept_.find(pin.name());
    if (found != nullptr && pin.reason.empty() && !found->needed_by.empty()) {
      const auto user = std::ranges::max_element(
          found->needed_by, {}, [](const Dependent& one) { return one.specifier.fixes_release(); });
      add(requirement_for(*found), user_of(*user) + " needs it");
    } else if (found != nullptr) {
      add(requirement_for(*found), pin.reason);
    } else if (pin.kind == Kind::marked && pin.is_requested) {
      return add_replacement(pin);
    } else if (pin.is_requested && pin.kind != Kind::part) {
      add({.name = pin.name(),
           .specifier = pin.nearest && pin.hold == Hold::release
                            ? pinned_at(pin.name(), *pin.nearest).specifier
                            : Specifier()},
          pin.reason);
    } else if (pin.is_requested) {
      add(exclusion_of(pin.name()), pin.reason.empty() ? other_major(pin) : pin.reason);
    }
    return true;
  }

  std::string other_major(const StatedPin& pin) const {
    const auto major = wheel_member(catalog_, pin.name(), pin.nearest.value_or(Version()), stack_.cpu).major;
    return fmt::format("it is for CUDA {}, and the stack for CUDA {}", major.value_or(0),
                       stack_.cuda.major());
  }

  // The same package under the name that it has for the stack's CUDA.
  bool add_replacement(const StatedPin& pin) {
    static const Pattern mark(R"((-cu(?:da)?)1\d[\dx]?)");
    const std::string stem = mark.replace_all(pin.name(), "\\1");
    Strings names = catalog_.frameworks().packages();
    append(names, catalog_.extensions().names());
    std::erase_if(names, [&](const std::string& name) {
      return name == pin.name() || cuda_major_in(name) != stack_.cuda.major() ||
             mark.replace_all(name, "\\1") != stem;
    });
    sort_unique(names);
    if (const std::string old = fmt::format("-cu{}", cuda_major_in(pin.name()).value_or(0));
        names.empty() && has_text(pin.name() + "-", old + "-"))
      names = {replace_all(pin.name(), old, fmt::format("-cu{}", stack_.cuda.major()))};
    for (const std::string& name : names | std::views::reverse) {
      Problem trial = held_to(edited(problem_, edits_of(catalog_, {.python = refit_.python})), kept_.stated);
      trial.project.packages.push_back({.name = name, .extras = pin.stated.extras});
      if (solve_fleet(trial, supply_).refusal) continue;
      add(exclusion_of(pin.name()),
          cuda_major_in(pin.name()) != stack_.cuda.major() ? other_major(pin) : pin.reason);
      refit_.packages.push_back({trial.project.packages.back(), "in place of " + pin.name()});
      return true;
    }
    return false;
  }

  void add_forced(const StatedPin& pin) {
    const Pin* found = kept_.find(pin.name());
    for (const Dependent& user : found != nullptr ? found->needed_by : std::vector<Dependent>{}) {
      if (user.specifier.contains(found->version) || overrides(pin.name())) continue;
      add(pin.stated, fmt::format("{}, over the older {} that {} asks for",
                                  pin.reason.empty() ? "the project's own pin" : pin.reason,
                                  user.specifier.pinned().value_or(Version()).str(), user_of(user)));
    }
  }

  // Such as JAX's PJRT wheel, which the catalog does not list, and which is numbered like its framework.
  void add_companion(const StatedPin& pin) {
    if (catalog_.role_of(pin.name()) != Role::companion || supply_.covers(pin.name())) return;
    for (const StatedPin& framework : kept_.stated.pins) {
      const Pin* found = kept_.find(framework.name());
      if (framework.kind != Kind::framework || found == nullptr || !pin.name().starts_with(found->name) ||
          !pin.nearest || pin.nearest != framework.nearest || pin.nearest == found->version)
        continue;
      add(pinned_at(pin.name(), found->version),
          fmt::format("it goes with {} {}", found->name, found->version.str()));
    }
  }

  // Any override of the family sets an included file's variant aside.
  void add_variant() {
    if (kept_.stated.keeps_variants) return;
    for (const StatedPin& pin : kept_.stated.pins) {
      const Pin* found = pin.kind == Kind::leader ? kept_.find(pin.name()) : nullptr;
      if (found != nullptr && !overrides(pin.name()))
        refit_.overrides.insert(refit_.overrides.begin(),
                                {requirement_for(*found), kept_.stated.variants_reason});
    }
  }

  // The catalog has no releases of these, but a build may state a floor that a freeze's pin is below.
  void add_ordinary() {
    std::vector<const Requirement*> stated = applicable(problem_.project.packages, markers_);
    append(stated, applicable(problem_.project.constraints, markers_));
    for (const Pin& pin : stack_.pins) {
      const BuildPtr build = catalog_.frameworks().find_build(pin.name, pin.version, stack_.cpu);
      const auto needs =
          build && overrides(pin.name) ? build->parsed_requirements() : std::vector<Requirement>{};
      for (const Requirement* need : applicable(needs, markers_)) {
        const auto misses = [&](const Requirement* own) {
          return own->name == need->name && own->specifier.pinned() &&
                 !need->specifier.contains(*own->specifier.pinned());
        };
        if (!supply_.covers(need->name) && !overrides(need->name) && std::ranges::any_of(stated, misses))
          add({.name = need->name, .specifier = need->specifier},
              fmt::format("{} {} needs it", pin.name, pin.version.without_local().str()));
      }
    }
  }

  // An override of a library or a compiler frees the framework that pinned it, which may then drift away.
  bool prove() {
    const bool frees_frameworks = std::ranges::any_of(refit_.overrides, [&](const Override& one) {
      const Role role = catalog_.role_of(one.requirement.name);
      return role != Role::framework && belongs_to_gpu_layer(catalog_, one.requirement.name) &&
             role != Role::extension;
    });
    Strings held;
    while (true) {
      const Outcome outcome = solve_fleet(edited(problem_, edits_of(catalog_, refit_)), supply_);
      if (outcome.refusal) return false;
      const Pin* wanted = frees_frameworks ? first_drifted(outcome.stacks) : nullptr;
      if (wanted == nullptr) return true;
      if (contains(held, wanted->name)) return false;
      held.push_back(wanted->name);
      hold_in_place(*wanted);
    }
  }

  const Pin* first_drifted(const std::vector<Stack>& stacks) const {
    for (const Stack& stack : stacks) {
      const auto before = std::ranges::find(kept_.stacks, stack.targets, &Stack::targets);
      for (const Pin& pin : before != kept_.stacks.end() ? std::span(before->pins) : std::span<const Pin>()) {
        const Pin* now = stack.find(pin.name);
        const auto is_overridden = [&](const Requirement& need) {
          return overrides(need.name) && catalog_.role_of(need.name) != Role::framework;
        };
        if (catalog_.role_of(pin.name) == Role::framework && now != nullptr && now->version != pin.version &&
            (is_leader(pin.name) || std::ranges::any_of(pin.requirements, is_overridden)))
          return &pin;
      }
    }
    return nullptr;
  }

  bool is_leader(const std::string& name) const {
    const Framework* framework = catalog_.frameworks().find(name);
    return framework != nullptr && framework->leads_family();
  }

  void hold_in_place(const Pin& wanted) {
    Requirement requirement = pinned_at(wanted.name, wanted.version);
    requirement.extras = wanted.extras;
    for (Override& known : refit_.overrides) {
      if (known.requirement.name == wanted.name) known.requirement = requirement;
    }
    if (!overrides(wanted.name))
      refit_.overrides.insert(refit_.overrides.begin(),
                              {requirement, "the other overrides go with this build"});
  }

  void add_notes() {
    refit_.notes = kept_.doubts;
    for (const StatedPin& pin : kept_.stated.pins) {
      const Pin* found = kept_.find(pin.name());
      if (pin.kind > Kind::framework || pin.hold >= Hold::release || found == nullptr) continue;
      if (pin.kind == Kind::leader) add_notes_on_pages(*found);
      add_once(refit_.notes,
               "The project's own code, and packages that the catalog does not know, were not tried "
               "with the new releases. `cuprov resolve` names any other pin that is in their way.");
    }
  }

  void add_notes_on_pages(const Pin& leader) {
    const Pattern names_a_release(leader.name + R"(-?(\d+\.\d+))");
    for (const ProjectIndex& index : problem_.project.indexes) {
      const auto release = names_a_release.capture(index.url);
      if (release && *release != leader.version.truncated(2).str())
        refit_.notes.push_back(
            fmt::format("The index '{}' is for {} {}. Put one for {} under that name in `indexes`.",
                        index.name, leader.name, *release, leader.version.str()));
    }
  }

  const Problem& problem_;
  const KeptPins& kept_;
  Supply& supply_;
  const Catalog& catalog_;
  const Stack& stack_;
  MarkerValues markers_;
  Refit refit_;
};

// A gcc can be provided, and is no reason to leave the authors' pins.
bool fits_with_some_gcc(Problem problem, Supply& supply) {
  for (Target& target : problem.targets) target.image.gcc.reset();
  return !solve_fleet(problem, supply).refusal;
}

}  // namespace

std::optional<Refit> refit(const Catalog& catalog, Problem problem) {
  CatalogSupply supply(catalog);
  supply.add_locked(std::exchange(problem.locked, {}));
  problem.is_trial = true;
  if (problem.targets.empty() || fits_with_some_gcc(problem, supply)) return Refit{};
  const std::optional<KeptPins> kept = keep_most_pins(problem, supply);
  return kept ? RefitWriter(problem, *kept, supply).write() : std::nullopt;
}

std::optional<Refit> refit(const Catalog& catalog, const Project& project) {
  return refit(catalog, Problem{.project = project, .targets = project.targets});
}

std::vector<Edit> edits_of(const Catalog& catalog, const Refit& refit) {
  std::vector<Edit> edits;
  edits.reserve(refit.overrides.size() + refit.packages.size() + 1);
  for (const Override& one : refit.overrides)
    edits.emplace_back(edit::AddOverride{one.requirement, is_in_a_family(catalog, one.requirement.name)});
  for (const Override& one : refit.packages) edits.emplace_back(edit::AddPackage{one.requirement});
  if (refit.python) edits.emplace_back(edit::SetPython{*refit.python});
  return edits;
}

}  // namespace cuprov
