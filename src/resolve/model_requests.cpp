// What the project itself asks of the model.
#include "catalog/cuda_marks.h"
#include "compat/support.h"
#include "resolve/model.h"

namespace cuprov {
namespace {

// nvcc and its tools are in wheels only for the newest CUDA, which is no reason to leave a lock or a pin.
bool wheels_would_move_pins(const Catalog& catalog, const SolveContext& context,
                            const std::string& component) {
  const auto& wheels = catalog.toolkits().component(component).wheels;
  const auto& compilers = catalog.toolkits().component("nvcc").wheels;
  if (wheels.empty() || compilers.empty() || wheels.begin()->first < compilers.begin()->first) return false;
  return !context.problem->project.preferences.empty() || !context.problem->anchors.empty() ||
         (context.locked != nullptr && context.locked->cuda.major() < wheels.begin()->first);
}

}  // namespace

std::vector<solver::Incompatibility> Model::requests() {
  const Project& project = context_.problem->project;
  std::vector<Requirement> declared = direct_requests();
  for (const auto& [name, source] : context_.places) places_.add(name, source);
  for (const Requirement* request : applicable(project.packages, markers_)) declared.push_back(*request);
  std::deque<std::pair<const Requirement*, Requirement>> requests;
  std::vector<const Requirement*> in_force;
  for (const Requirement& request : declared) {
    if (catalog_.frameworks().flavour_of(request) == nullptr) expect(request);
    for (Requirement& wanted : overrides_.applied_to(request))
      in_force.push_back(&requests.emplace_back(&request, std::move(wanted)).second);
  }
  const std::vector<const Requirement*> unknown = leave_out_unknown(in_force);
  // Constraints can call for these, so they are there before any member is.
  for (const Constraint& constraint : context_.constraints) {
    if (!constraint.needs.empty()) need(constraint.needs);
  }
  add_toolkit();
  for (const Need& wanted : needs_of(catalog_, project)) {
    const Component& component = catalog_.toolkits().component(wanted.component);
    const bool is_only_archived = component.wheels.empty() && !component.is_driver;
    if (is_only_archived || wheels_would_move_pins(catalog_, context_, wanted.component)) open_archives();
    const PackageId id = need(wanted.component);
    require(
        {}, id, universe_[id].present(),
        {.kind = Fact::Kind::request, .text = fmt::format("{} needs {}.", wanted.asker, component.title)});
  }
  for (const auto& [stated, wanted] : requests) {
    if (!contains(unknown, &wanted)) {
      request(*stated, wanted);
      continue;
    }
    request_implied(wanted, in_force);
    if (!context_.problem->as_declared) bind_by_mark(wanted, in_force);
  }
  request_unread_builds();
  if (const auto& supposition = context_.problem->supposition;
      supposition && supposition->subject.kind == Subject::Kind::package)
    suppose(*supposition);
  return universe_.take();
}

std::vector<Requirement> Model::direct_requests() {
  std::vector<Requirement> requests;
  for (const DirectPackage& package : context_.problem->project.direct_packages) {
    if (!package.requirement.marker.holds(markers_)) continue;
    std::string name = package.requirement.name;
    if (name.empty()) {
      const OfferListPtr list = supply_.direct("", package.source, context_.platform);
      if (!list) continue;
      name = list->offers.front().member.name;
      places_.state(name, package.source);
    }
    requests.push_back(request_of(package, name));
  }
  return requests;
}

// A package that a constraint or an override binds to releases that the supply does not know is left out too.
std::vector<const Requirement*> Model::leave_out_unknown(std::vector<const Requirement*> requests) {
  const Project& project = context_.problem->project;
  std::vector<const Requirement*> bounds = applicable(project.constraints, markers_);
  append(bounds, applicable(project.overrides, markers_));
  std::erase_if(bounds, [&](const Requirement* bound) { return supply_.knows(*bound); });
  append(requests, bounds);
  std::vector<const Requirement*> unknown = supply_.unknown_among(requests, context_.platform);
  for (const Requirement* request : requests) {
    if (supply_.sources() != nullptr || !catalog_.extensions().has(request->name)) continue;
    // A recipe tells only of the makers' own files, and of some of their releases.
    if (project.index_of.contains(request->name)) add_once(unknown, request);
    if (const Versions* preferred = lookup(project.preferences, request->name)) {
      const Requirement locked{.name = request->name,
                               .specifier = Specifier::parse("==" + preferred->front().str())};
      supply_.unknown_among({&locked}, context_.platform);
    }
  }
  for (const Requirement* bound : bounds) {
    if (contains(unknown, bound)) left_out_.insert(bound->name);
  }
  return unknown;
}

void Model::request(const Requirement& declared, const Requirement& wanted) {
  const bool may_choose = places_.find(wanted.name) == nullptr && !context_.problem->as_declared;
  const Flavour* choices = may_choose ? catalog_.frameworks().flavour_of(wanted) : nullptr;
  if (choices == nullptr) {
    depend({}, declared, wanted);
    return;
  }
  const PackageId id = flavour(*choices, wanted);
  require({}, id, universe_[id].present(), fact_of({}, declared, wanted), declared);
}

// A supply that does not know accelerate still knows the torch that it brings.
void Model::request_implied(const Requirement& request, const std::vector<const Requirement*>& others) {
  for (const std::string& name : supply_.implied_by(request)) {
    // Its own request says more, even one that the supply cannot answer.
    if (!supply_.covers(name) || std::ranges::find(others, name, &Requirement::name) != others.end())
      continue;
    for (const Requirement& wanted : overrides_.applied_to({.name = name})) {
      const auto id = wheel(name);
      if (!id) continue;
      universe_[*id].requested = true;
      require({}, *id, matching(universe_[*id], wanted, true),
              {.kind = Fact::Kind::request,
               .text = fmt::format("The project asks for {}, which needs {}.", request.subject(), name)});
    }
  }
}

// Nothing is known of the request but its own words.
void Model::bind_by_mark(const Requirement& request, const std::vector<const Requirement*>& others) {
  const auto major = cuda_major_named_by(request);
  if (!major) return;
  const auto bind = [&](const ChoiceSet& toolkits, const std::string& obstacle) {
    universe_.state({{toolkit_, ~toolkits}},
                    {.kind = Fact::Kind::request,
                     .text = fmt::format("The project asks for {}, which is for CUDA {}{}.",
                                         request.without_marker(), *major, obstacle),
                     .subjects = {{toolkit_, toolkits}}});
  };
  const ChoiceSet choices =
      universe_[toolkit_].where([&](const Offer& toolkit) { return toolkit.version.major() == *major; });
  if (!choices.empty()) {
    bind(choices, "");
    return;
  }
  // Of a major that the catalog lacks, only these two things can be told.
  for (const Target& target : context_.group) {
    if (!driver_runs(catalog_, target, *major)) bind(choices, ", and the driver is too old for that");
  }
  for (const Requirement* other : others) {
    if (const auto rival = cuda_major_named_by(*other); rival && rival != major)
      bind(choices, fmt::format(", and for {}, which is for CUDA {}", other->without_marker(), *rival));
  }
}

void Model::suppose(const Supposition& supposition) {
  const Requirement requirement{.name = supposition.subject.name, .specifier = supposition.specifier};
  const auto id = wheel(requirement.name);
  if (!id) return;
  const ChoiceSet choices = matching(universe_[*id], requirement, true);
  require({}, *id, choices, {.kind = Fact::Kind::request, .subjects = {{*id, choices}}, .is_supposed = true});
}

}  // namespace cuprov
