// Extensions that a project asks for by name and that the default index lacks, as conda's pytorch3d.
#include "adopt/inquiry.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

bool may_have_a_place(const Inquiry& inquiry, const std::string& name) {
  const auto is_its_source = [&](const Ask& ask) {
    return ask.source && (has_text(likely_name(ask), name) || has_text(describe(*ask.source), name));
  };
  const auto places_it = [&](const PackageList& listing) {
    return !listing.asks.indexes.empty() ||
           std::ranges::any_of(listing.asks.sources,
                               [&](const DirectPackage& one) { return one.requirement.name == name; });
  };
  return inquiry.survey.draft.indexes[name] || std::ranges::any_of(inquiry.requests, is_its_source) ||
         std::ranges::any_of(inquiry.included, places_it);
}

}  // namespace

void add_sources_of_unpublished(Inquiry& inquiry) {
  static const Pattern whole_release(R"(==(\d+\.\d+\.\d+))");
  for (const Ask& ask : std::vector(inquiry.requests)) {
    const std::string& name = ask.requirement.name;
    if (!inquiry.catalog.extensions().has(name) || may_have_a_place(inquiry, name)) continue;
    const Specifier bounds = inquiry.bounds_of(name);
    const auto release = Version::try_parse(whole_release.capture(bounds.str()).value_or(""));
    const Extensions& recipes = inquiry.catalog.extensions();
    const Extension recipe = release ? *recipes.find(name, *release) : *recipes.find(name);
    if (recipe.form != Extension::Form::none || recipe.repository.empty() || !recipe.prebuilt.empty())
      continue;
    const Ask source = parse_ask(recipe.repository);
    if (bounds.has_upper_bound() && std::get<GitSource>(source.source.value()).ref.empty()) {
      inquiry.doubt(name, fmt::format("the catalog knows no wheel of it, nor which commit of {} is {}",
                                      recipe.repository, bounds.str()));
    } else {
      inquiry.add_package({{.name = name}, source.source}, "the default index has no current release of it");
    }
  }
}

}  // namespace cuprov
