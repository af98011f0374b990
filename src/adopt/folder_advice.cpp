#include "adopt/folder_advice.h"

#include <utility>

#include "adopt/wording.h"

namespace cuprov {

FolderAdvice advice_on_folder(const std::string& page, const std::string& folder) {
  FolderAdvice advice = FolderAdvice::none;
  bool is_under_optional = false;  // by the last heading
  bool is_optional = false;        // by that, or by the text since the last block
  bool is_fenced = false;
  bool is_in_folder = false;
  bool has_environment = false;
  bool is_in_another = false;  // until the next heading
  for (const std::string& line : split(page, '\n')) {
    const bool is_fence = trim(line).starts_with("```");
    if (line.starts_with("##")) is_under_optional = has_text(lowercase(line), "optional");
    if (line.starts_with("##") || (is_fence && is_fenced)) is_optional = is_under_optional;
    is_fenced = is_fenced != is_fence;
    if (!is_fenced && line.starts_with('#')) is_in_another = false;
    if (has_text(line, "conda create")) is_in_another = std::exchange(has_environment, true);
    is_optional = is_optional || has_text(lowercase(line), "optional");
    if (is_fence || trim(line).starts_with("cd ")) is_in_folder = has_text(line, folder);
    if (!is_install_command(line) || !(is_in_folder || has_text(line, folder))) continue;
    FolderAdvice given = is_optional ? FolderAdvice::optional : FolderAdvice::plain;
    if (is_in_another) given = FolderAdvice::other_environment;
    advice = std::max(advice, trim(line).starts_with('#') ? FolderAdvice::turned_off : given);
  }
  return advice;
}

}  // namespace cuprov
