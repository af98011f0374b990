// The project's Python: the one that its authors state, or else this machine's, if its packages admit that.
#include "adopt/guide_pages.h"
#include "adopt/image_choice.h"
#include "adopt/inquiry.h"
#include "adopt/wording.h"
#include "foreign/python_version.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

struct StatedPython {
  Version minor;
  std::string why;
};

// The one Python that all the compiled wheels, which a file names by address, are for.
std::optional<Version> python_of_wheels(const std::vector<Ask>& requests) {
  static const Pattern tag(R"(-cp3(\d+)-cp3\d+m?-[^/]*\.whl)");
  Strings minors;
  for (const Ask& ask : requests) {
    if (const auto minor = ask.source ? tag.capture(describe(*ask.source)) : std::nullopt)
      add_once(minors, *minor);
  }
  return minors.size() == 1 ? Version::try_parse("3." + minors.front()) : std::nullopt;
}

// The file whose `requires-python` excludes it, or empty.
std::string file_against(const Inquiry& inquiry, const Version& minor) {
  for (const PackageList& listing : inquiry.included) {
    if (!admits_python(listing.asks.python, minor)) return listing.file();
  }
  return "";
}

// The file whose authors picked a range without it, or empty. A range that cuprov cannot serve says nothing.
std::string choice_against(const Inquiry& inquiry, const Version& minor) {
  for (const PackageList& listing : inquiry.included) {
    const auto admits = [&](const Version& one) { return admits_python(listing.asks.python_choice, one); };
    if (!admits(minor) && std::ranges::any_of(inquiry.catalog.provision("python").versions, admits))
      return listing.file();
  }
  return "";
}

// The name under which the catalog has its releases, as tensorflow for tensorflow-gpu. Empty if it has none.
std::string catalogued_name(const Catalog& catalog, const std::string& name) {
  static const Pattern edition(R"(^(.+)-[cg]pu$)");
  if (catalog.frameworks().has_builds(name)) return name;
  const auto stem = edition.capture(name);
  return stem && catalog.frameworks().has_builds(*stem) ? *stem : "";
}

bool pins_known_framework(const Inquiry& inquiry, const Ask& ask) {
  const std::string& name = ask.requirement.name;
  const Specifier bounds = inquiry.bounds_of(name);
  return is_framework(inquiry.catalog, name) && bounds.fixes_release() &&
         std::ranges::any_of(inquiry.catalog.frameworks().builds(name),
                             [&](const BuildPtr& build) { return bounds.contains(build->full_version()); });
}

// A framework's pin from before all its known releases, or empty. A known pin tells the project's age better.
std::string pin_before_catalog(const Inquiry& inquiry) {
  for (const Ask& ask : inquiry.requests) {
    const std::string known = catalogued_name(inquiry.catalog, ask.requirement.name);
    // Within one family the two contradict each other, and the early one will move to a release of that time.
    const std::string family = family_of(inquiry.catalog, known);
    const auto outweighs = [&](const Ask& other) {
      return (family.empty() || family != family_of(inquiry.catalog, other.requirement.name)) &&
             pins_known_framework(inquiry, other);
    };
    if (ask.requirement.specifier.has_upper_bound() && is_framework(inquiry.catalog, known) &&
        inquiry.predates_catalog(ask.requirement.name, known) &&
        std::ranges::none_of(inquiry.requests, outweighs))
      return ask.requirement.without_marker();
  }
  return "";
}

// Whether the bounds admit only releases from before the first, or after the last, with a wheel for it.
bool lies_outside_span(const Specifier& bounds, const Node& span, const Version& minor) {
  const auto top = bounds.ceiling();
  const auto begins_later = [&](const Node& first) {
    const Version release = first.parse(Version::parse);
    return top && Version::parse(first.key()) <= minor && *top <= release && !bounds.contains(release);
  };
  const auto ends_earlier = [&](const Node& last) {
    const Version release = last.parse(Version::parse);
    return Version::parse(last.key()) >= minor && !bounds.contains(release) &&
           (top ? *top > release : !bounds.empty());
  };
  return std::ranges::any_of(span.at("python").entries(), begins_later) ||
         std::ranges::any_of(span["last"].entries(), ends_earlier);
}

// The pins of common packages that have no wheel for it.
Strings pins_against(const Inquiry& inquiry, const Version& minor) {
  Strings pins;
  for (const Node& span : inquiry.catalog.entries_of("first_wheels")) {
    span.allow_keys({"name", "python", "last"});
    for (const char* edition : {"", "-gpu", "-cpu"}) {
      const std::string name = span.at("name").text() + edition;
      const Specifier bounds = inquiry.bounds_of(name);
      if (lies_outside_span(bounds, span, minor)) pins.push_back(name + bounds.str());
    }
  }
  return pins;
}

// A request whose known releases all lack wheels for it, or empty.
std::string package_against(const Inquiry& inquiry, const Version& minor) {
  for (const Ask& ask : inquiry.requests) {
    const std::string& name = ask.requirement.name;
    const std::string known = catalogued_name(inquiry.catalog, name);
    if (ask.source || known.empty()) continue;
    const Specifier bounds = inquiry.bounds_of(name);
    std::vector<BuildPtr> builds = inquiry.catalog.frameworks().builds(known);
    std::erase_if(builds, [&](const BuildPtr& build) { return !bounds.contains(build->full_version()); });
    if (!builds.empty() && std::ranges::none_of(builds, [&](const BuildPtr& build) {
          return admits_python(build->python, minor);
        }))
      return name + bounds.str();
  }
  // One that no index has is on no list.
  for (const std::string& name : inquiry.catalog.extensions().names()) {
    const Extension& recipe = *inquiry.catalog.extensions().find(name);
    if (recipe.form == Extension::Form::none && recipe.metadata &&
        !admits_python(recipe.metadata->python, minor) && inquiry.checkout.imports().leans_on(name))
      return name;
  }
  return "";
}

// The weightiest first.
std::vector<StatedPython> stated_pythons(const Inquiry& inquiry) {
  std::vector<StatedPython> stated;
  const auto add = [&](const std::optional<Version>& minor, const std::string& file) {
    if (minor) stated.push_back({*minor, "from " + file});
  };
  add(python_version_in(inquiry.checkout.text_of(".python-version")), ".python-version");
  for (const PackageList& listing : inquiry.included) {
    add(only_python_in(listing.asks.python_choice), listing.file());
    add(only_python_in(listing.asks.python), listing.file());
    add(python_of_wheels(listing.requests), "the wheels in " + listing.file());
  }
  const auto add_if_it_fits = [&](const std::optional<Version>& minor, const std::string& file) {
    if (minor && file_against(inquiry, *minor).empty() && package_against(inquiry, *minor).empty())
      add(minor, file);
  };
  const auto& named = inquiry.instructions.python_in_prose;
  if (const auto& advised = inquiry.instructions.python) {
    // The README is the authors' own, and other pages may have come with a fork.
    if (named && inquiry.instructions.has_tested_setup && named->file != advised->file)
      add_if_it_fits(named->minor, named->file);
    add(advised->minor, advised->file);
  }
  std::vector<Ask> named_wheels = inquiry.requests;
  for (const AdvisedPackage& one : inquiry.instructions.packages) named_wheels.push_back(one.ask);
  add(python_of_wheels(named_wheels), "the wheels that the instructions name");
  for (const PackageList& listing : inquiry.passed_over) {
    add(only_python_in(listing.asks.python_choice), listing.file());
    add(only_python_in(listing.asks.python), listing.file());
  }
  if (named) add_if_it_fits(named->minor, named->file);
  for (const PackageList& listing : inquiry.passed_over) {
    if (listing.kind != PackageList::Kind::dockerfile) continue;
    // Where the versions are open, they move on and leave an old image's Python behind.
    const Versions minors = pythons_of_image(inquiry.checkout.text_of(listing.file()));
    const auto minor = minors.size() == 1 ? std::optional(minors.front()) : std::nullopt;
    const auto is_pinned = [&](const Ask& ask) { return pins_known_framework(inquiry, ask); };
    if (minor && (contains(inquiry.catalog.defaults().pythons, *minor) ||
                  std::ranges::any_of(inquiry.requests, is_pinned)))
      add_if_it_fits(minor, listing.file());
  }
  return stated;
}

std::string objection_to(const Inquiry& inquiry, const Version& minor) {
  std::string file = file_against(inquiry, minor);
  if (file.empty()) file = choice_against(inquiry, minor);
  if (file.empty()) file = package_against(inquiry, minor);
  if (!file.empty()) return file;
  const Strings pins = pins_against(inquiry, minor);
  return pins.empty() ? "" : pins.front();
}

}  // namespace

void choose_python(Inquiry& inquiry, const std::optional<Version>& machines,
                   const std::optional<Version>& demanded) {
  Draft& draft = inquiry.survey.draft;
  std::vector<StatedPython> stated = stated_pythons(inquiry);
  if (demanded) stated.insert(stated.begin(), {*demanded, ""});
  for (const auto& [minor, why] : stated) {
    if (!file_against(inquiry, minor).empty()) continue;
    draft.python = minor;
    draft.python_why = why;
    draft.python_is_stated = true;
    return;
  }
  const Versions& minors = inquiry.catalog.provision("python").versions;
  Version wanted =
      stated.empty() ? machines.value_or(inquiry.catalog.defaults().python) : stated.front().minor;
  if (const std::string pin = pin_before_catalog(inquiry); !pin.empty()) {
    wanted = inquiry.catalog.defaults().early_python;
    draft.python_why = fmt::format("one of the time of {}, which predates the catalog", pin);
  }
  const std::string readme = readme_of(inquiry.checkout);
  if (const auto floor = floor_in_prose(inquiry.checkout.text_of(readme), "python");
      floor && floor->truncated(2) > wanted && contains(minors, floor->truncated(2))) {
    wanted = floor->truncated(2);
    draft.python_why = "the lowest that " + readme + " admits";
  }
  draft.python = wanted;
  if (objection_to(inquiry, wanted).empty()) return;
  const Version best = std::ranges::min(minors, {}, [&](const Version& minor) {
    return std::tuple(!file_against(inquiry, minor).empty(), !choice_against(inquiry, minor).empty(),
                      !package_against(inquiry, minor).empty(), pins_against(inquiry, minor).size(),
                      std::max(minor.minor(), wanted.minor()) - std::min(minor.minor(), wanted.minor()),
                      minor);
  });
  if (best == wanted) return;
  draft.python = best;
  const std::string objection =
      objection_to(inquiry, Version(3, best < wanted ? best.minor() + 1 : best.minor() - 1));
  if (!objection_to(inquiry, best).empty()) {
    draft.python_why = "the best of those that cuprov can provide, though none suits every pin";
  } else if (best == std::ranges::min(minors)) {
    // Whether the pin has a wheel for this one either is not known.
    draft.python_why =
        fmt::format("the oldest that cuprov can provide, since the next does not suit {}", objection);
  } else {
    draft.python_why = fmt::format("the nearest to {} that {} admits", wanted.str(), objection);
  }
}

}  // namespace cuprov
