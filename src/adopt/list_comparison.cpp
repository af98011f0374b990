#include "adopt/list_comparison.h"

namespace cuprov {

const Ask* request_for(const std::vector<Ask>& requests, const std::string& name) {
  const auto found = std::ranges::find(requests, name, likely_name);
  return found == requests.end() ? nullptr : &*found;
}

bool excludes_pin(const Requirement& bound, const Requirement& other) {
  const auto pin = other.specifier.pinned();
  return pin && !bound.specifier.contains(*pin) && !bound.specifier.contains(pin->without_local()) &&
         bound.specifier.pinned().value_or(Version()).without_local() != *pin;
}

bool pins_framework(const Catalog& catalog, const PackageList& listing) {
  return std::ranges::any_of(listing.requests, [&](const Ask& ask) {
    return catalog.role_of(ask.requirement.name) == Role::framework &&
           ask.requirement.specifier.has_upper_bound();
  });
}

bool replaces_framework(const Catalog& catalog, const PackageList& later, const PackageList& earlier) {
  return later.kind == PackageList::Kind::requirements &&
         std::ranges::any_of(later.requests, [&](const Ask& ask) {
           const Ask* other = request_for(earlier.requests, ask.requirement.name);
           return is_framework(catalog, ask.requirement.name) && other != nullptr &&
                  excludes_pin(ask.requirement, other->requirement);
         });
}

}  // namespace cuprov
