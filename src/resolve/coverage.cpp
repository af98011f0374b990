#include "resolve/coverage.h"

#include "compat/overrides.h"
#include "compat/vouching.h"
#include "lock/fit.h"
#include "lock/places.h"

namespace cuprov {
namespace {

void add(UnjudgedList& list, const std::optional<Unjudged>& item) {
  if (item && std::ranges::find(list, item->name, &Unjudged::name) == list.end()) list.push_back(*item);
}

bool is_answered(const Requirement& request, const Stack& stack) {
  return std::ranges::any_of(stack.pins, [&](const Pin& pin) {
    return std::ranges::find(pin.requests, request.str(), &Requirement::str) != pin.requests.end();
  });
}

std::optional<Unjudged> lack_of_request(const Catalog& catalog, const Requirement& request) {
  if (knows_request(catalog, request)) return lack_of_recipe(catalog, request);
  return Unjudged{request.name, "the catalog knows no " + request.without_marker()};
}

// Without a stack, all that one could have been for.
std::vector<MarkerValues> platforms_of(const Catalog& catalog, const std::vector<Stack>& stacks) {
  std::vector<MarkerValues> platforms;
  platforms.reserve(stacks.size());
  for (const Stack& stack : stacks)
    platforms.push_back(marker_values(stack.python.value_or(catalog.defaults().python), stack.cpu));
  if (!stacks.empty()) return platforms;
  for (const Version& python : catalog.provision("python").versions) {
    for (const char* cpu : {"x86_64", "aarch64"}) platforms.push_back(marker_values(python, cpu));
  }
  return platforms;
}

void add_sources(const Catalog& catalog, const Project& project, const std::vector<MarkerValues>& platforms,
                 UnjudgedList& list) {
  const auto add_source = [&](const Requirement& request, const DirectSource& source) {
    const auto applies = [&](const MarkerValues& values) { return request.marker.holds(values); };
    if (std::ranges::none_of(platforms, applies) || catalogued_wheel_at(catalog, source)) return;
    add(list, request.name.empty()
                  ? Unjudged{describe(source), "only `cuprov resolve` reads it"}
                  : Unjudged{request.name, fmt::format("it comes from {}, which only `cuprov resolve` reads",
                                                       describe(source))});
  };
  for (const auto& [requirement, source, is_read] : requested_places(project))
    add_source(requirement, source);
  for (const auto& [requirement, source, is_read] : project.sources) {
    if (may_hold_gpu_code(catalog, requirement)) add_source(requirement, source);
  }
  for (const auto* bounds : {&project.overrides, &project.constraints}) {
    for (const Requirement& bound : *bounds) {
      if (!bound.url.empty()) add_source(bound, parse_direct_source(bound.url));
    }
  }
}

std::vector<Requirement> stated_requirements(const Member& member) {
  std::vector<Requirement> requirements =
      member.build ? member.build->parsed_requirements() : std::vector<Requirement>{};
  if (member.extension == nullptr) return requirements;
  if (!member.build && member.extension->metadata) requirements = member.extension->metadata->requirements;
  append(requirements, member.extension->run.packages);
  return requirements;
}

void add_planned(const Catalog& catalog, const Project& project, const Stack& stack, UnjudgedList& list) {
  const MarkerValues markers = marker_values(stack.python.value_or(catalog.defaults().python), stack.cpu);
  for (const auto* bounds : {&project.overrides, &project.constraints}) {
    for (const Requirement* bound : applicable(*bounds, markers)) {
      if (!knows_request(catalog, *bound)) add(list, lack_of_request(catalog, *bound));
    }
  }
  const Overrides overrides(catalog, project.overrides, markers);
  const bool has_open_index = !std::ranges::all_of(project.indexes, &ProjectIndex::is_explicit);
  for (const Requirement* request : applicable(project.packages, markers)) {
    for (const Requirement& wanted : overrides.applied_to(*request)) {
      if (const std::string* index = lookup(project.index_of, wanted.name);
          index != nullptr && catalog.extensions().has(wanted.name))
        add(list,
            Unjudged{wanted.name,
                     fmt::format("it comes from the index '{}', which only `cuprov resolve` reads", *index)});
      const Extension* recipe = catalog.extensions().find(wanted.name);
      if (recipe != nullptr && !lists_releases(catalog, wanted.name) && has_open_index)
        add(list,
            Unjudged{wanted.name,
                     "only the project's own indexes can have it, and only `cuprov resolve` reads them"});
      add(list, lack_of_request(catalog, wanted));
      if (may_hold_gpu_code(catalog, wanted) && !is_answered(*request, stack))
        add(list,
            Unjudged{wanted.name, "its releases that go with the other packages are not in the catalog"});
    }
  }
  for (const Pin& pin : stack.pins) {
    if (!pin.is_package()) continue;
    // A plan that keeps a lock's pin keeps its measurement too.
    const bool is_measured = pin.build && pin.build->code;
    const Member member = wheel_member(catalog, pin.name, pin.version, stack.cpu);
    if (!pin.unjudged.empty()) add(list, Unjudged{pin.name, pin.unjudged});
    if (!is_measured && !contains(stack.unread_sources, pin.name)) add(list, lack_of_build(catalog, member));
    if (!is_measured && member.extension != nullptr && project.preferences.contains(pin.name))
      add(list, lack_of_request(catalog,
                                {.name = pin.name, .specifier = Specifier::parse("==" + pin.version.str())}));
    const std::vector<Requirement> requirements = stated_requirements(member);
    for (const Requirement* requirement : applicable(requirements, markers))
      add(list, catalog.extensions().has(requirement->name) ? lack_of_request(catalog, *requirement)
                                                            : lack_of_recipe(catalog, *requirement));
  }
}

}  // namespace

UnjudgedList unjudged_in_plan(const Catalog& catalog, const Project& project,
                              const std::vector<Stack>& stacks) {
  UnjudgedList list = project.unfollowed;
  append(list, project.unevaluated);
  add_sources(catalog, project, platforms_of(catalog, stacks), list);
  for (const Stack& stack : stacks) add_planned(catalog, project, stack, list);
  if (!stacks.empty()) return list;
  for (const Requirement& request : project.packages) add(list, lack_of_request(catalog, request));
  return list;
}

UnjudgedList unjudged_in_lock(const Catalog& catalog, const Project& project,
                              const std::vector<Stack>& stacks) {
  UnjudgedList list = project.unfollowed;
  for (const Stack& stack : stacks) {
    for (const Pin& pin : stack.pins) {
      if (!pin.unjudged.empty()) add(list, Unjudged{pin.name, pin.unjudged});
    }
    for (const Member& member : members_of(catalog, stack)) {
      // A build is judged when it is made.
      if (member.kind != Member::Kind::wheel || member.compiled ||
          (member.framework == nullptr && member.extension != nullptr))
        continue;
      add(list, member.framework != nullptr
                    ? lack_of_build(catalog, member)
                    : lack_of_recipe(catalog, {.name = member.name,
                                               .specifier = Specifier::parse("==" + member.version.str())}));
    }
  }
  return list;
}

}  // namespace cuprov
