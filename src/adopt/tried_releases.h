// A framework's release that the authors have used and do not insist on: an example, or "tested with". Code
// of its time seldom runs on the newest release, so it is pinned wherever it runs on the targets.
#pragma once

#include "adopt/checkout.h"
#include "catalog/catalog.h"

namespace cuprov {

struct Inquiry;

struct TriedRelease {
  Requirement request;
  std::string why;
};

// Of each family's leader, the release that a page's lines name, unless they name several minors.
std::vector<TriedRelease> releases_named_in(const Catalog& catalog, const Strings& lines,
                                            const std::string& file);

// Those that can compile the files, where later ones cannot.
std::vector<TriedRelease> releases_for_sources(const Catalog& catalog, const Checkout& checkout,
                                               const Strings& files);

// Pins those that the project's files leave open. Returns them.
Strings add_tried_releases(Inquiry& inquiry);

}  // namespace cuprov
