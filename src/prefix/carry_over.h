// What users put into a prefix, or changed there, on its way from one generation to the next.
#pragma once

#include "prefix/layout.h"
#include "prefix/prefix.h"

namespace cuprov {

struct OldGeneration {
  fs::path root;
  std::string site;
  FileList files;
  std::vector<FileState> states;
};

// Moves nothing: the old generation stays whole. An edited Python file is kept if its package has not changed
// and `keep_edits` is set; otherwise it is saved below PREFIX/saved, like any other small file that
// changed, or file whose place is now taken. Returns notes for the user.
Strings carry_over(const OldGeneration& old, const Layout& layout, const Installation& installation,
                   const fs::path& generation, bool keep_edits);

}  // namespace cuprov
