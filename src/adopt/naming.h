// What people mean by the words in a file's name or an extra's.
#pragma once

#include "util/text.h"

namespace cuprov {

Strings name_words(const std::string& name);
// As "rocm" and "macos" do.
bool names_other_platform(const std::string& name);
// As "dev" and "docs" do.
bool names_side_task(const std::string& name);
// In a folder of tests, examples and the like.
bool lies_aside(const std::string& file);
// It turns a model into another runtime's.
bool is_for_export(const std::string& folder);
// In a folder of other projects' code.
bool is_vendored(const std::string& file);
// One that does not set a list of packages apart, as "requirements" and "gpu" do not.
bool is_usual_word(const std::string& word);
bool is_for_cuda(const std::string& name);
// 128 for cu128, and 120 for cuda12.
std::uint64_t cuda_rank(const std::string& name);

}  // namespace cuprov
