#include "sources/python_index.h"

#include "net/remote_access.h"
#include "util/sha256.h"

namespace cuprov {
namespace {

constexpr const char* kAccept =
    "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.01";

std::string project_of(std::string_view file) {
  return normal_name(file.substr(0, file.find('-')));
}

bool is_linux_wheel_of(std::string_view name, const std::string& project) {
  return name.ends_with(".whl") && (has_text(name, "linux") || name.ends_with("-any.whl")) &&
         !has_text(name, "/") && project_of(name) == project;
}

// A fault inside a source's file is not the user's input.
template <typename Read>
auto blaming(const RemoteFile& file, const Read& read) {
  try {
    return read();
  } catch (const Error& failure) {
    if (failure.kind() != Error::Kind::input) throw;
    throw external_error("{}: {}", file.url.str(), failure.what());
  }
}

}  // namespace

std::string identity_of(const RemoteFile& file) {
  if (!file.sha256.empty() || !file.url.is_local()) return file.sha256;
  const auto status = link_status(real_path(file.url.local_path()));
  if (!status) return "";
  return fmt::format("{} {} {} {}.{}", file.url.str(), status->st_ino, status->st_size,
                     status->st_ctim.tv_sec, status->st_ctim.tv_nsec);
}

RemoteFiles list_files(Http& http, const Url& place, const std::function<bool(std::string_view)>& wanted) {
  if (!place.is_local() || !is_folder(place.local_path())) {
    const auto page = http.get(place, kAccept);
    return page ? parse_index_page(*page, wanted) : RemoteFiles{};
  }
  RemoteFiles files;
  for (const fs::path& path : list_directory(place.local_path())) {
    if (wanted(path.filename().string()))
      files.push_back({.name = path.filename(), .url = place.below(path.filename().string())});
  }
  return files;
}

const RemoteFiles& PythonIndex::linked_files() {
  return pages_.get("/", [&] {
    const auto is_archive = [](std::string_view name) {
      return name.ends_with(".whl") || name.ends_with(".conda") || has_text(name, ".tar.");
    };
    RemoteFiles files;
    for (const Url& place : settings_.find_links) {
      const RemoteFiles found = list_files(http_, place, is_archive);
      if (found.empty() && !place.is_local())
        throw external_error("--find-links {} lists no archive", place.str());
      append(files, found);
    }
    return files;
  });
}

RemoteFiles PythonIndex::linked_wheels(const std::string& project) {
  const auto& by_project = linked_wheels_.get("", [&] {
    std::map<std::string, RemoteFiles> wheels;
    for (const RemoteFile& file : linked_files()) {
      const std::string owner = project_of(file.name);
      if (is_linux_wheel_of(file.name, owner)) wheels[owner].push_back(file);
    }
    return wheels;
  });
  const RemoteFiles* files = lookup(by_project, project);
  return files != nullptr ? *files : RemoteFiles{};
}

RemoteFiles PythonIndex::project_page(const Source& source, const Url& base, const std::string& project) {
  Url url = base.below(project + "/");
  if (url.is_local() && is_file(url.local_path() / "index.html")) url = url.below("index.html");
  progress_.detail("Reading " + url.str());
  try {
    return list_files(http_, url, [&](std::string_view name) { return is_linux_wheel_of(name, project); });
  } catch (const Error& failure) {
    const std::string hint = fmt::format("{} names another source, and `{} none` does without this one.",
                                         source.flag, source.flag);
    Error explained = failure.within(source.title + " is needed for " + project)
                          .with_hint(failure.hint().empty() ? hint : failure.hint());
    // PyTorch's site answers 403 for what it lacks.
    if (&source != &settings_.torch || !is_forbidden(failure)) throw std::move(explained);
    const std::scoped_lock guard(mutex_);
    forbidden_[project].push_back(std::move(explained));
    return {};
  }
}

void PythonIndex::check_torch_access(const std::string& project, std::size_t variants) {
  const std::scoped_lock guard(mutex_);
  if (const auto* failures = lookup(forbidden_, project); failures != nullptr && failures->size() >= variants)
    throw Error(*std::ranges::min_element(*failures, {},
                                          [](const Error& one) { return std::string_view(one.what()); }));
}

const RemoteFiles& PythonIndex::wheels(const std::string& project) {
  return pages_.get(project, [&] {
    RemoteFiles files = linked_wheels(project);
    const bool usable =
        settings_.index.enabled && (!settings_.offline || files.empty() || settings_.index.url().is_local());
    if (usable) append(files, project_page(settings_.index, settings_.index.url(), project));
    return files;
  });
}

const RemoteFiles& PythonIndex::torch_wheels(const std::string& project, const std::string& variant) {
  return pages_.get(variant + "/" + project, [&] {
    return settings_.torch.enabled
               ? project_page(settings_.torch, settings_.torch.url().below(variant), project)
               : RemoteFiles{};
  });
}

std::string PythonIndex::metadata_text(const RemoteFile& wheel) {
  progress_.detail("Reading the metadata of " + wheel.name);
  try {
    if (const auto document =
            wheel.metadata_sha256 ? http_.get(wheel.url.with_suffix(".metadata")) : std::nullopt) {
      if (wheel.metadata_sha256->empty() || sha256_of(document->body) == *wheel.metadata_sha256)
        return document->body;
      progress_.note(fmt::format("{} does not have the hash that the index states; reading the wheel instead",
                                 document->url.str()));
    }
  } catch (const Error& failure) {
    if (!is_forbidden(failure)) throw;
  }
  const auto bytes = open_url(http_, wheel.url);
  return PackageMetadata::text_in(ZipReader(*bytes));
}

const PackageMetadata& PythonIndex::metadata(const RemoteFile& wheel) {
  return metadata_.get(wheel.url.str(), [&] {
    const std::string identity = identity_of(wheel);
    return blaming(wheel, [&] {
      // The description behind the headers is most of the file, and of no use.
      return PackageMetadata::parse(cache_.get(identity.empty() ? "" : "metadata " + identity,
                                               [&] { return cut(metadata_text(wheel), "\n\n").first; }));
    });
  });
}

const RemoteFile& PythonIndex::completed(const RemoteFile& file) {
  return completed_.get(file.url.str(), [&] {
    RemoteFile result = file;
    std::string identity = identity_of(file);
    if (!result.size && !result.sha256.empty()) {
      result.size = parse_unsigned(cache_.get("size " + identity, [&] {
        const auto size = http_.size_of(file.url);
        return std::to_string(size ? *size : open_url(http_, file.url)->size());
      }));
    }
    if (!result.sha256.empty()) return result;
    const auto bytes = open_url(http_, file.url);
    result.size = bytes->size();
    if (const std::string tag = identity.empty() ? http_.head(file.url).header("etag") : ""; !tag.empty())
      identity = fmt::format("{} {} {}", file.url.str(), bytes->size(), tag);
    result.sha256 = cache_.get(identity.empty() ? "" : "hash " + identity, [&] {
      if (!file.url.is_local())
        progress_.note(fmt::format("Reading {} ({}), because its source states no hash", file.name,
                                   human_size(bytes->size())));
      return sha256_of(*bytes);
    });
    return result;
  });
}

}  // namespace cuprov
