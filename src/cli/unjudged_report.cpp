#include "cli/unjudged_report.h"

#include "cli/binder.h"

namespace cuprov::cli {

void declare_strict(Binder& bind, bool& strict) {
  bind.flag("strict", strict, "Exit with 1 if anything that bears on the GPU is not judged");
}

Node with_unjudged(Node answer, const UnjudgedList& unjudged, bool strict) {
  Node list = Node::list();
  for (const auto& [name, why] : unjudged) list.add(Node::map().set("name", name).set("why", why));
  if (strict && !unjudged.empty()) answer.put("ok", false);
  return std::move(answer.set("unjudged", list));
}

void print_unjudged(Console& console, const UnjudgedList& unjudged, Stream stream) {
  if (unjudged.empty()) return;
  constexpr std::size_t kNamed = 4;
  Strings names;
  for (const auto& [name, why] : unjudged) {
    console.paragraph({"warning: ", Colour::yellow}, fmt::format("{}: {}.", name, why), stream);
    add_once(names, name);
  }
  console.paragraph(
      {}, fmt::format("{} {} not judged.", shortened_list(names, kNamed), names.size() == 1 ? "was" : "were"),
      stream);
}

}  // namespace cuprov::cli
