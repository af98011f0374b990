// Bringing archives in. Downloading, hashing and unpacking overlap, and the largest archive starts first.
#pragma once

#include <stop_token>

#include "net/http.h"
#include "spec/locked_file.h"
#include "store/member_file.h"
#include "store/store.h"

namespace cuprov {

struct Transport {
  Http* http = nullptr;
  std::function<Url(const LockedFile&)> locate;
  Progress* progress = nullptr;
  std::size_t connections = 16;
};

using StoreEntries = std::map<std::string, StoreEntry>;

// For work that goes on beside the downloads.
struct FillControl {
  Strings first;  // the hashes that go ahead of the rest, in this order
  // Called from any thread.
  std::function<void(const std::string& sha256, const StoreEntry&)> arrived = [](const auto&, const auto&) {};
  std::stop_token stop;  // makes it fail soon
  Reread reread = Reread::later;
};

// Adds the files to a writable store that the caller holds. Other processes may be adding the same ones.
StoreEntries fill_store(const Store& store, std::vector<LockedFile> files, Depth depth,
                        const Transport& transport, const FillControl& control = {});
// Saves the archives as they are, and refuses if another file has the name of one. Returns how many were not
// there yet.
std::size_t save_archives(const fs::path& folder, std::vector<LockedFile> files, const Transport& transport);

}  // namespace cuprov
