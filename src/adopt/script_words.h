// The parts of a command in a page or an install script.
#pragma once

#include "util/text.h"

namespace cuprov {

// The value of `--name VALUE` or `--name=VALUE`, each time that it is given.
Strings option_values(const Strings& command, const Strings& names);
// The words from `first` on that are neither an option nor the value of one of `valued`.
Strings operands_of(const Strings& command, std::size_t first, const Strings& valued);
// With the values of its plain variables, and of those that a `case` sets for the flags that it is given.
std::string with_settings(std::string script, const Strings& arguments);
// Such as WITH_OPS=1, before the last `length` words. Those that cuprov sets itself are left out.
Strings switches_before(const Strings& command, std::size_t length);
// With so many functions, its commands are no steps that follow one another.
bool is_a_program(const std::string& script);

}  // namespace cuprov
