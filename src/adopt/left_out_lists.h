// The sentences on the lists of packages that `init` did not include.
#pragma once

#include "adopt/inquiry.h"

namespace cuprov {

struct LeftOutList {
  std::string file;
  std::string why;  // a clause
};

// One that an included file reads is said to apply through that.
void report_left_out(Inquiry& inquiry, const std::vector<LeftOutList>& lists);

// The file, and all that it reaches with -r.
Strings files_reached_from(const Checkout& checkout, const std::string& start);

}  // namespace cuprov
