// The ordinary packages that a project's scripts do not load without, and that its authors forgot to list.
#include "adopt/inquiry.h"

namespace cuprov {

void add_ordinary_imports(Inquiry& inquiry) {
  const auto is_ordinary = [&](const std::string& name) {
    return inquiry.catalog.role_of(name) == Role::ordinary;
  };
  const bool has_list = std::ranges::any_of(
      inquiry.requests, [&](const Ask& ask) { return !ask.source && is_ordinary(ask.requirement.name); });
  // Only the build of such a package tells what it brings.
  const bool has_unread_list = std::ranges::any_of(
      inquiry.included, [](const PackageList& listing) { return !listing.asks.unevaluated.empty(); });
  if (has_unread_list || inquiry.survey.found_nothing()) return;
  for (const ImportName& known : inquiry.import_names) {
    const auto holds_it = [&](const Ask& ask) {
      return known.goes_by(likely_name(ask)) &&
             (known.versions.empty() || ask.requirement.specifier.has_upper_bound());
    };
    const PythonImports& imports = inquiry.checkout.imports();
    const bool is_needed = has_list ? !known.is_often_indirect && imports.stands_on(known.module)
                                    : imports.blocked_entry_points(known.module) > 0;
    if (!is_ordinary(known.package) || !is_needed || std::ranges::any_of(inquiry.requests, holds_it) ||
        inquiry.checkout.has_module(known.module))
      continue;
    if (known.needs_version) {
      inquiry.doubt(known.package,
                    "the project's scripts need it, and nothing that was read says which release; "
                    "`cuprov add` the one that the README names");
    } else {
      inquiry.add_package({known.request()}, "a script of the project does not load without it");
    }
  }
}

}  // namespace cuprov
