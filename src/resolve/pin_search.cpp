#include "resolve/pin_search.h"

#include "catalog/cuda_marks.h"
#include "compat/vouching.h"
#include "resolve/edit.h"
#include "resolve/fleet.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

// Each takes a whole search, and most faults are the same with every Python.
constexpr std::size_t kMostPythons = 3;

// Sentences as one clause, without what a rule adds to its first, and with an ending that two share said
// once.
std::string clause_of(const Strings& sentences) {
  static const Pattern ending(R"(\.( [A-Z].*| \[[^\]]*\])?$)");
  static const Pattern opening(R"(^(Every|Each|The|This|A|No|That) )");
  static const Pattern last_part(R"((, and [^,]*)$)");
  Strings clauses;
  for (const std::string& sentence : sentences) {
    std::string clause = ending.replace_all(sentence, "");
    if (opening.capture(clause)) clause.front() = to_lower(clause.front());
    const auto shared = last_part.capture(clause);
    if (shared && !clauses.empty() && clauses.back().ends_with(*shared)) {
      clauses.back().insert(clauses.back().size() - shared->size(),
                            ", " + clause.substr(0, clause.size() - shared->size()));
    } else {
      clauses.push_back(std::move(clause));
    }
  }
  return clauses.empty() ? "it does not go with the other packages" : join(clauses, "; ");
}

std::optional<std::uint64_t> major_of_part(const Catalog& catalog, const StatedPin& pin) {
  return wheel_member(catalog, pin.name(), pin.nearest.value_or(Version()), "").major;
}

class PinSearch {
 public:
  PinSearch(const Problem& problem, Supply& supply)
      : problem_(problem),
        supply_(supply),
        catalog_(supply.catalog()),
        as_stated_(stated_pins(problem, supply)) {}

  std::optional<KeptPins> run() {
    const std::vector<std::optional<Version>> pythons = pythons_to_try();
    if (settle_with_best_python({as_stated_}, pythons) ||
        settle_with_best_python(without_stray_parts(), {std::nullopt}) ||
        settle_with_best_python(with_one_side_package_open(), {std::nullopt}))
      return std::move(kept_);
    for (const std::vector<StatedPins>& stage : {with_releases(), {with_nothing()}}) {
      if (!settle_with_best_python(stage, pythons)) continue;
      explain_long_moves();
      return std::move(kept_);
    }
    return std::nullopt;
  }

 private:
  using Hold = StatedPin::Hold;
  using Kind = StatedPin::Kind;

  struct Doubts {
    Strings faults;  // that a rule knows of
    Strings others;

    // A rule says the most, so it goes alone.
    Strings weightiest() const { return faults.empty() ? others : faults; }
  };

  // The first Python that has a solution, unless that has a known fault and one of the next has none.
  bool settle_with_best_python(const std::vector<StatedPins>& stage,
                               const std::vector<std::optional<Version>>& pythons) {
    std::optional<KeptPins> faulty;
    std::size_t settled = 0;
    for (const std::optional<Version>& python : pythons) {
      kept_ = KeptPins{.python = python};
      if (std::ranges::none_of(stage, [&](const StatedPins& stated) { return adopt(stated); })) continue;
      take_back();
      const Doubts doubts =
          doubts_of(kept_.stated, [&](const Member& member) { return may_have_moved(member); });
      kept_.doubts = doubts.weightiest();
      if (faulty && !faulty->python) {
        kept_.python_reason =
            fmt::format("with Python {}, {}", own_python().str(), clause_of({faulty->doubts.front()}));
        kept_.reason_names_python = true;
      } else if (python) {
        kept_.python_reason = why_not(kept_.stated, std::nullopt);
      }
      if (doubts.faults.empty()) return true;
      if (python) kept_.python_reason += "; even so, " + clause_of({doubts.faults.front()});
      if (!faulty) faulty = kept_;
      if (++settled == kMostPythons) break;
    }
    if (!faulty) return false;
    kept_ = std::move(*faulty);
    return true;
  }

  Version own_python() const { return platform_of(catalog_, problem_.targets).python.truncated(2); }

  // Its own, and then the nearest, the newer of two.
  std::vector<std::optional<Version>> pythons_to_try() const {
    const Version own = own_python();
    Versions minors = catalog_.provision(provided_name::kPython).versions;
    std::ranges::sort(minors, {}, [&](const Version& minor) {
      return std::pair(std::max(minor.minor(), own.minor()) - std::min(minor.minor(), own.minor()),
                       minor < own);
    });
    std::vector<std::optional<Version>> pythons{std::nullopt};
    std::ranges::copy_if(minors, std::back_inserter(pythons), [&](const Version& minor) {
      return minor != own && admits_python(problem_.project.requires_python, minor);
    });
    return pythons;
  }

  static Hold hold_of_release(const StatedPin& pin) { return pin.names_cuda() ? Hold::release : Hold::exact; }

  // Where the project asks for parts of two CUDA majors, the fewer make way.
  std::vector<StatedPins> without_stray_parts() const {
    std::map<std::uint64_t, std::size_t> counts;
    for (const StatedPin& pin : as_stated_.pins) {
      if (const auto major = pin.kind == Kind::part ? major_of_part(catalog_, pin) : std::nullopt)
        ++counts[*major];
    }
    if (counts.size() < 2) return {};
    const auto usual =
        std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
    StatedPins stated = as_stated_;
    for (StatedPin& pin : stated.pins) {
      if (pin.kind == Kind::part && major_of_part(catalog_, pin).value_or(usual) != usual)
        pin.hold = Hold::absent;
    }
    return {stated};
  }

  // Another release of one side package is a smaller step than another CUDA for the family that states one.
  std::vector<StatedPins> with_one_side_package_open() const {
    const auto leader = std::ranges::find(as_stated_.pins, Kind::leader, &StatedPin::kind);
    std::vector<StatedPins> trials;
    if (leader == as_stated_.pins.end() || (as_stated_.variants.empty() && !leader->names_cuda()))
      return trials;
    for (std::size_t index = as_stated_.pins.size(); index-- > 0;) {
      const StatedPin& pin = as_stated_.pins[index];
      const Framework* framework = catalog_.frameworks().find(pin.name());
      if (pin.kind < Kind::marked && pin.stated.specifier.has_upper_bound() &&
          (framework == nullptr || framework->family.empty()))
        trials.emplace_back(as_stated_).pins[index].hold = Hold::any;
    }
    return trials;
  }

  // The same releases for any CUDA: with the libraries that they ask for, or else with the project's own.
  std::vector<StatedPins> with_releases() const {
    StatedPins loose = as_stated_;
    loose.keeps_variants = loose.variants.empty();
    std::set<std::uint64_t, std::greater<>> majors;
    for (StatedPin& pin : loose.pins) {
      pin.hold = pin.kind == Kind::part ? Hold::absent : hold_of_release(pin);
      if (const auto major = can_be_forced(pin) ? major_of_part(catalog_, pin) : std::nullopt)
        majors.insert(*major);
    }
    std::vector<StatedPins> trials{loose};
    for (const std::uint64_t major : majors) {
      for (StatedPin& pin : trials.emplace_back(loose).pins) {
        if (can_be_forced(pin) && major_of_part(catalog_, pin) == major) pin.hold = Hold::forced;
      }
    }
    if (StatedPins raised = with_floors(loose); raised.pins.size() > loose.pins.size())
      trials.push_back(std::move(raised));
    return trials;
  }

  // As after `pip install -U`: the libraries that one framework needs, over the older ones that another pins.
  StatedPins with_floors(StatedPins stated) const {
    const std::string cpu = platform_of(catalog_, problem_.targets).cpu;
    for (const StatedPin& framework : as_stated_.pins) {
      const auto pinned =
          framework.kind == Kind::framework ? framework.stated.specifier.pinned() : std::nullopt;
      const BuildPtr build =
          pinned ? catalog_.frameworks().find_build(framework.name(), *pinned, cpu) : nullptr;
      for (const Requirement& need : build ? build->parsed_requirements() : std::vector<Requirement>{}) {
        if (!catalog_.toolkits().is_component_wheel(need.name) || need.specifier.empty() ||
            need.specifier.pinned() ||
            std::ranges::find(stated.pins, need.name, &StatedPin::name) != stated.pins.end())
          continue;
        stated.pins.push_back({.kind = Kind::part,
                               .stated = Requirement{.name = need.name, .specifier = need.specifier},
                               .hold = Hold::forced,
                               .reason = fmt::format("{} {} needs it", framework.name(), pinned->str())});
      }
    }
    return stated;
  }

  void drop_needless_floors() {
    for (std::size_t index = kept_.stated.pins.size(); index-- > as_stated_.pins.size();) {
      StatedPins stated = kept_.stated;
      stated.pins.erase(stated.pins.begin() + static_cast<std::ptrdiff_t>(index));
      adopt(stated);
    }
  }

  bool can_be_forced(const StatedPin& pin) const {
    return catalog_.toolkits().is_component_wheel(pin.name()) && pin.stated.specifier.pinned();
  }

  StatedPins with_nothing() const {
    StatedPins loose = as_stated_;
    loose.keeps_variants = loose.variants.empty();
    for (StatedPin& pin : loose.pins) pin.hold = pin.kind >= Kind::marked ? Hold::absent : Hold::any;
    return loose;
  }

  Problem trial_of(const StatedPins& stated, const std::optional<Version>& python) const {
    return held_to(python ? edited(problem_, {edit::SetPython{*python}}) : problem_, stated);
  }

  // Makes it the present state, if it has a solution.
  bool adopt(const StatedPins& stated) {
    Outcome outcome = solve_fleet(trial_of(stated, kept_.python), supply_);
    const auto is_sound = [&](const Stack& stack) {
      return std::ranges::all_of(stated.pins, [&](const StatedPin& pin) {
        return has_its_backend(pin, stack) && (pin.hold != Hold::forced || serves_all(pin, stack));
      });
    };
    if (outcome.refusal || !std::ranges::all_of(outcome.stacks, is_sound)) return false;
    kept_.stated = stated;
    kept_.stacks = std::move(outcome.stacks);
    return true;
  }

  // Plain jax always solves, and never touches the GPU.
  bool has_its_backend(const StatedPin& pin, const Stack& stack) const {
    return pin.open.extras.empty() || !pin.is_requested ||
           catalog_.frameworks().flavour_of(pin.open) == nullptr || stack.find(pin.name()) == nullptr ||
           std::ranges::any_of(stack.pins, [&](const Pin& other) {
             return wheel_member(catalog_, other.name, other.version, stack.cpu).role == Role::backend;
           });
  }

  // A newer library of the same major serves in place of the one that a framework pins.
  static bool serves_all(const StatedPin& library, const Stack& stack) {
    const Pin* pin = stack.find(library.name());
    return pin == nullptr || std::ranges::all_of(pin->needed_by, [&](const Dependent& user) {
             const auto pinned = user.specifier.pinned();
             return user.specifier.contains(pin->version) ||
                    (pinned && pinned->major() == pin->version.major() && *pinned < pin->version);
           });
  }

  std::string why_not(const StatedPins& stated, const std::optional<Version>& python) {
    return why_not(trial_of(stated, python));
  }

  std::string why_not(Problem trial) {
    trial.is_trial = false;
    const std::optional<Refusal> refusal = solve_fleet(trial, supply_).refusal;
    if (!refusal) return clause_of({});
    return clause_of(refusal->reasons.empty() ? refusal->sentences : refusal->reasons);
  }

  // What the solver would have avoided in the stack of these pins, of the members that pass the test.
  Doubts doubts_of(const StatedPins& stated, const std::function<bool(const Member&)>& is_meant) {
    const Problem trial = trial_of(stated, kept_.python);
    const Targets group = kept_.stacks.front().served_among(trial.targets);
    const SearchResult result = search(trial, group, supply_, {.jit_targets = target_names(group)});
    const SolvedStack* found = std::get_if<SolvedStack>(&result);
    if (found == nullptr) return {};
    const Members members = found->members();
    Doubts doubts;
    for (const Breach& breach : breaches(found->context->constraints, members)) {
      if (breach.constraint->effect == Effect::avoid && !breach.members.empty() &&
          is_meant(*breach.members.front()))
        add_once(breach.constraint->origin == Constraint::Origin::rule ? doubts.faults : doubts.others,
                 breach.sentence());
    }
    return doubts;
  }

  bool may_have_moved(const Member& member) const {
    const auto pin = std::ranges::find(kept_.stated.pins, member.name, &StatedPin::name);
    return pin != kept_.stated.pins.end() && (pin->hold < Hold::release || pin->stated.specifier.empty());
  }

  // Where a leader went further than it would have alone, its reason says what is wrong with the nearer
  // release.
  void explain_long_moves() {
    for (StatedPin& leader : kept_.stated.pins) {
      if (leader.kind != Kind::leader || leader.hold != Hold::settled || !leader.nearest) continue;
      const std::optional<Version> alone = release_alone(leader);
      if (!alone || alone->truncated(2) == leader.settled.truncated(2) ||
          alone->truncated(2) == leader.nearest->truncated(2))
        continue;
      StatedPins nearer = with_nothing();
      for (StatedPin& pin : nearer.pins) {
        if (pin.name() != leader.name()) continue;
        pin.hold = Hold::settled;
        pin.settled = *alone;
      }
      std::string why;
      if (solve_fleet(trial_of(nearer, kept_.python), supply_).refusal) {
        why = why_not(nearer, kept_.python);
      } else if (const Strings doubts =
                     doubts_of(nearer, [&](const Member& member) { return member.name != leader.name(); })
                         .weightiest();
                 !doubts.empty()) {
        why = clause_of({doubts.front()});
      }
      if (!why.empty())
        leader.reason += fmt::format("; with {} {}, {}", leader.name(), alone->truncated(2).str(), why);
    }
  }

  std::optional<Version> release_alone(const StatedPin& leader) {
    Problem alone = trial_of(with_nothing(), kept_.python);
    alone.project.packages = {Requirement{.name = leader.name()}};
    alone.project.direct_packages.clear();
    const KeptPins found{.stacks = solve_fleet(alone, supply_).stacks};
    const Pin* pin = found.find(leader.name());
    return pin != nullptr ? std::optional(pin->version) : std::nullopt;
  }

  StatedPins with_hold(std::size_t index, Hold hold) const {
    StatedPins stated = kept_.stated;
    stated.pins[index].hold = hold;
    return stated;
  }

  // On failure, the pin gets its reason.
  bool try_hold(std::size_t index, Hold hold) {
    const StatedPins stated = with_hold(index, hold);
    if (adopt(stated)) return true;
    Problem trial = trial_of(stated, kept_.python);
    trial.supposition = Supposition{.subject = Subject{.name = stated.pins[index].name()}};
    kept_.stated.pins[index].reason = why_not(std::move(trial));
    return false;
  }

  void take_back() {
    drop_needless_floors();
    const std::size_t count = kept_.stated.pins.size();
    for (std::size_t index = 0; index < count; ++index) {
      if (const StatedPin& pin = kept_.stated.pins[index]; pin.kind != Kind::part && pin.hold < Hold::release)
        take_back_release(index);
    }
    // A framework that has one build for each CUDA major goes before a family, which has several.
    for (std::size_t index = count; index-- > 0;) {
      if (kept_.stated.pins[index].hold == Hold::release && !is_file_for_the_old(kept_.stated.pins[index]))
        try_hold(index, Hold::exact);
    }
    take_back_variants();
    take_back_parts();
  }

  void take_back_release(std::size_t index) {
    const StatedPin pin = kept_.stated.pins[index];
    const Pin* framework = moved_framework_of(pin);
    Requirement release = pin.open;
    release.specifier = pin.nearest ? Specifier::parse("==" + pin.nearest->str()) : pin.stated.specifier;
    // The solver would only assume that a release which the catalog lacks goes with another framework.
    if (framework != nullptr && !knows_request(catalog_, release)) {
      kept_.stated.pins[index].reason =
          fmt::format("{} is not known to work with {} {}", pin.stated.without_marker(), framework->name,
                      framework->version.without_local().str());
    } else if (const auto unmet = framework != nullptr ? unmet_by(*framework, pin) : std::nullopt) {
      kept_.stated.pins[index].reason =
          fmt::format("{} {} needs {}", pin.name(), pin.nearest->str(), unmet->without_marker());
    } else if (try_hold(index, hold_of_release(pin))) {
      if (is_file_for_the_old(pin))
        kept_.stated.pins[index].reason =
            fmt::format("the wheel that the project names was chosen for another {}", framework->name);
      return;
    }
    if (pin.hold == Hold::absent && !adopt(with_hold(index, Hold::any))) return;
    // No later pin may push it further.
    if (const Pin* found = kept_.find(pin.name()); found != nullptr && pin.kind <= Kind::framework) {
      StatedPins stated = with_hold(index, Hold::settled);
      stated.pins[index].settled = nearest_of_any_major(index, found->version);
      adopt(stated);
    }
  }

  // The solver picks a flavour's CUDA major before its release, and an older major may have a nearer one.
  Version nearest_of_any_major(std::size_t index, Version best) {
    const StatedPin& pin = kept_.stated.pins[index];
    const Flavour* flavour = catalog_.frameworks().flavour_of(pin.open);
    if (flavour == nullptr || !pin.nearest) return best;
    for (const auto& [major, choice] : flavour->choices) {
      StatedPins stated = kept_.stated;
      stated.pins[index].open = choice;
      const KeptPins other{.stacks = solve_fleet(trial_of(stated, kept_.python), supply_).stacks};
      const Pin* found = other.find(pin.name());
      if (found != nullptr && found->version >= *pin.nearest && found->version < best) best = found->version;
    }
    return best;
  }

  // The plainest reason that there is, and it takes no solve.
  std::optional<Requirement> unmet_by(const Pin& framework, const StatedPin& pin) const {
    const auto pinned = pin.stated.specifier.pinned();
    const auto release = pinned ? pinned : pin.nearest;
    const BuildPtr build =
        release ? catalog_.frameworks().find_build(pin.name(), *release, kept_.stacks.front().cpu) : nullptr;
    for (const Requirement& need : build ? build->parsed_requirements() : std::vector<Requirement>{}) {
      const auto wanted = need.name == framework.name ? need.specifier.pinned() : std::nullopt;
      // The newest release of a range speaks for the rest only if even that is for an older framework.
      if (wanted && wanted->truncated(2) != framework.version.truncated(2) &&
          (pinned || *wanted < framework.version))
        return need;
    }
    return std::nullopt;
  }

  bool is_file_for_the_old(const StatedPin& pin) const {
    return pin.is_wheel_file && moved_framework_of(pin) != nullptr;
  }

  // The leader that the package's binaries are made for, if that has left its release.
  const Pin* moved_framework_of(const StatedPin& pin) const {
    const Extension* extension = catalog_.extensions().find(pin.name());
    const std::vector<BuildPtr>& builds = catalog_.frameworks().builds(pin.name());
    for (const StatedPin& leader : kept_.stated.pins) {
      if (leader.kind != Kind::leader || leader.hold >= Hold::release || leader.name() == pin.name())
        continue;
      const auto pins_it = [&](const BuildPtr& build) {
        return std::ranges::any_of(build->parsed_requirements(), [&](const Requirement& need) {
          return need.name == leader.name() && need.specifier.fixes_release();
        });
      };
      const bool is_compiled_for_it = extension != nullptr && extension->framework == leader.name() &&
                                      extension->tie == Extension::Tie::minor;
      if (is_compiled_for_it || std::ranges::any_of(builds, pins_it)) return kept_.find(leader.name());
    }
    return nullptr;
  }

  void take_back_variants() {
    StatedPins stated = kept_.stated;
    if (std::exchange(stated.keeps_variants, true) || adopt(stated)) return;
    kept_.stated.variants_reason = why_not(trial_of_variant().value_or(trial_of(stated, kept_.python)));
  }

  // The leader's build of the stated variant as a pin. A refusal then names what is in that build's way, and
  // not merely the statement.
  std::optional<Problem> trial_of_variant() {
    const auto leader = std::ranges::find(kept_.stated.pins, Kind::leader, &StatedPin::kind);
    const Pin* found = leader == kept_.stated.pins.end() ? nullptr : kept_.find(leader->name());
    if (found == nullptr) return std::nullopt;
    const Version build = found->version.with_local(kept_.stated.variants.back());
    Problem trial = trial_of(kept_.stated, kept_.python);
    trial.project.packages.push_back(
        {.name = found->name, .specifier = Specifier::parse("==" + build.str())});
    trial.supposition = Supposition{.subject = Subject{.name = found->name}};
    const bool exists = knows_request(catalog_, trial.project.packages.back());
    return exists && solve_fleet(trial, supply_).refusal ? std::optional(trial) : std::nullopt;
  }

  // A freeze has dozens, so the present solution answers for those that it can.
  void take_back_parts() {
    StatedPins all = kept_.stated;
    std::vector<std::size_t> parts;
    for (std::size_t index = 0; index < all.pins.size(); ++index) {
      if (all.pins[index].kind != Kind::part || all.pins[index].hold != Hold::absent) continue;
      parts.push_back(index);
      all.pins[index].hold = Hold::exact;
    }
    if (parts.empty() || adopt(all)) return;
    for (const std::size_t index : parts) {
      const StatedPin& pin = kept_.stated.pins[index];
      const Pin* found = kept_.find(pin.name());
      const auto major = major_of_part(catalog_, pin);
      const auto fixes_it = [](const Dependent& user) { return user.specifier.fixes_release(); };
      if (found != nullptr && kept_.stacks.size() == 1 && pin.stated.specifier.contains(found->version)) {
        kept_.stated.pins[index].hold = Hold::exact;
      } else if (found != nullptr ? std::ranges::none_of(found->needed_by, fixes_it)
                                  : !major || major == kept_.stacks.front().cuda.major()) {
        try_hold(index, Hold::exact);
      }
    }
  }

  const Problem& problem_;
  Supply& supply_;
  const Catalog& catalog_;
  StatedPins as_stated_;
  KeptPins kept_;
};

}  // namespace

const Pin* KeptPins::find(const std::string& package) const {
  const Pin* newest = nullptr;
  for (const Stack& stack : stacks) {
    const Pin* pin = stack.find(package);
    if (pin != nullptr && (newest == nullptr || pin->version > newest->version)) newest = pin;
  }
  return newest;
}

std::optional<KeptPins> keep_most_pins(const Problem& problem, Supply& supply) {
  return PinSearch(problem, supply).run();
}

}  // namespace cuprov
