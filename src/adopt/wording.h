// What the English of a README means for installing: a heading, a sentence, or a remark beside a command.
#pragma once

#include "spec/version.h"
#include "util/text.h"

namespace cuprov {

Strings sentences_of(std::string_view line);

// Whether it holds one.
bool is_install_command(std::string_view text);
bool is_about_installing(std::string_view title);
// About Docker, data, a demo or the like.
bool is_about_side_matter(std::string_view title);
bool is_for_other_platform(std::string_view text);
bool calls_optional(std::string_view text);
// Either of those, or meant for trouble or for those who want it.
bool is_for_others(std::string_view text);
// By a remark after it, which a page may also put in brackets.
bool is_marked_optional(std::string_view command);
// Of the line that leads up to a command.
bool gives_example(std::string_view lead);
bool calls_needed(std::string_view lead);
// Recommended, or there for speed.
bool calls_dispensable(std::string_view text);
// That, or for others, or merely "you can".
bool leaves_a_choice(std::string_view text);
// "Option 2", and so on.
bool is_another_way(std::string_view title);
// Numbered, or about installing one more thing.
bool is_a_step(std::string_view title);
bool tells_of_testing(std::string_view sentence);

// "Tested with Python 3.10" or "3.10 recommended", but not "Python 3.8 or later", a range, or a special case.
std::optional<Version> python_in_prose(std::string_view sentence);
// If the whole page, its badges included, names just one in that way.
std::optional<Version> only_python_on(const std::string& page);
// "PyTorch 1.10" or "torch==2.1.0+cu118", but not "2.0 or later", and nothing of a sentence that warns.
std::vector<Version> releases_in_prose(std::string_view sentence, const std::string& package);
// The lowest, as in "PyTorch >= 1.5.1" or "torch 2.1+".
std::optional<Version> floor_in_prose(std::string_view page, const std::string& package);

}  // namespace cuprov
