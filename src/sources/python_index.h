#pragma once

#include "sources/index_page.h"
#include "sources/note_cache.h"
#include "sources/settings.h"
#include "spec/wheel.h"
#include "util/background.h"
#include "util/progress.h"

namespace cuprov {

// Wheels, from the index, PyTorch's indexes and --find-links. Every answer is remembered, and calls may come
// from several threads.
class PythonIndex {
 public:
  PythonIndex(const SourceSettings& settings, Http& http, const NoteCache& cache, Progress& progress)
      : settings_(settings), http_(http), cache_(cache), progress_(progress) {}

  // Every archive of --find-links, wheel or not.
  const RemoteFiles& linked_files();
  // The project's Linux wheels: those of --find-links first, then the index's.
  const RemoteFiles& wheels(const std::string& project);
  const RemoteFiles& torch_wheels(const std::string& project, const std::string& variant);
  // Throws if that many of the project's pages were forbidden: all of them means a proxy or bad credentials.
  void check_torch_access(const std::string& project, std::size_t variants);

  const PackageMetadata& metadata(const RemoteFile& wheel);
  // With its size and hash, even where the source states neither.
  const RemoteFile& completed(const RemoteFile& file);

 private:
  RemoteFiles linked_wheels(const std::string& project);
  RemoteFiles project_page(const Source& source, const Url& base, const std::string& project);
  std::string metadata_text(const RemoteFile& wheel);

  const SourceSettings& settings_;
  Http& http_;
  const NoteCache& cache_;
  Progress& progress_;
  Memo<RemoteFiles> pages_;
  Memo<std::map<std::string, RemoteFiles>> linked_wheels_;
  Memo<PackageMetadata> metadata_;
  Memo<RemoteFile> completed_;
  std::mutex mutex_;
  std::map<std::string, std::vector<Error>> forbidden_;
};

// A key under which facts about the file may be cached; empty if nothing pins its content.
std::string identity_of(const RemoteFile& file);
// The files in a folder, or linked from a page.
RemoteFiles list_files(Http& http, const Url& place, const std::function<bool(std::string_view)>& wanted);

}  // namespace cuprov
