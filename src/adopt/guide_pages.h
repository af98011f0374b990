// Where a project may say how to install it.
#pragma once

#include "adopt/checkout.h"

namespace cuprov {

struct GuidePage {
  enum class Kind : std::uint8_t { page, linked, all_about_installing, script };

  std::string file;
  Kind kind = Kind::page;
};

// The likeliest first.
std::vector<GuidePage> guide_pages(const Checkout& checkout);
// Empty if there is none.
std::string readme_of(const Checkout& checkout);

}  // namespace cuprov
