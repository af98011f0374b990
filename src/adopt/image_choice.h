// An image holds more than its project needs, so a Dockerfile is included only as the last resort.
#pragma once

#include "adopt/inquiry.h"

namespace cuprov {

// `files` has the likeliest first. One with a usual name is read in any case, for what it tells of versions.
void take_dockerfile(Inquiry& inquiry, const Strings& files, bool is_first_usual);

// The minors that a Dockerfile names.
Versions pythons_of_image(const std::string& dockerfile);

}  // namespace cuprov
