#include "store/pipeline.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <future>

#include "net/download.h"
#include "net/remote_access.h"
#include "store/unpack.h"

#include "util/parallel.h"
#include "util/sha256.h"
#include "util/sharing.h"
#include "util/tree.h"

namespace cuprov {
namespace {

// Each archive in flight holds two descriptors.
constexpr std::size_t kBatch = 200;
// Archives that are unpacked at once, and the segments that they may hold in memory between them.
constexpr std::size_t kUnpackers = 3;
constexpr std::size_t kBuffers = 15;
constexpr std::uint64_t kLargeArchive = std::uint64_t{1} << 20;

// glibc keeps what a thread frees for that thread's arena alone, such as each unpacker's zstd window.
void give_back_memory() {
  ::malloc_trim(0);
}

struct Job {
  LockedFile file;
  fs::path partial;
  fs::path whole;  // an earlier download of all of it, if there is one
  std::optional<FileLock> lock;
  Url url;
  std::unique_ptr<RandomAccess> bytes;
  Download* download = nullptr;
};

struct WrongContent : Error {
  WrongContent(const Job& job, std::uint64_t size, const std::string& sha256)
      : Error(external_error(
                  "{} is not the locked file\n  locked: sha256 {}, {} bytes\n  served: sha256 {}, {} bytes",
                  job.url.str(), job.file.sha256, job.file.size, sha256, size)
                  .with_hint("Nothing of it was kept. If the source really changed the file, run `cuprov "
                             "resolve --upgrade`.")) {}
};

// Uses a job's bytes as they arrive. It must call `verify`, which waits for the hash, before it keeps
// anything.
using Consumer = std::function<void(Job&, const std::function<void()>& verify)>;

class Batch {
 public:
  Batch(std::vector<Job> jobs, const Transport& transport, Consumer consume, std::size_t buffers)
      : jobs_(std::move(jobs)),
        transport_(transport),
        consume_(std::move(consume)),
        connections_(transport.connections, buffers) {}

  void run(const std::stop_token& stop = {}) {
    const auto check_stop = [&] {
      if (stop.stop_requested()) throw external_error("the downloads were abandoned");
    };
    parallel_for(jobs_.size(), transport_.connections, [&](std::size_t index) {
      check_stop();
      Job& job = jobs_[index];
      job.url = job.whole.empty() ? transport_.locate(job.file) : Url::parse(job.whole.string());
    });
    try {
      for (Job& job : jobs_) start(job);
      const std::stop_callback on_stop(stop, [this] { abandon(); });
      parallel_for(jobs_.size(), kUnpackers, [&](std::size_t index) {
        check_stop();
        finish_or_abandon(jobs_[index]);
      });
    } catch (...) {
      abandon();

      if (cause_) std::rethrow_exception(cause_);
      throw;
    }
  }

 private:
  void start(Job& job) {
    transport_.progress->start(job.file.name, job.file.size);
    const std::scoped_lock guard(mutex_);
    if (job.bytes) retired_.push_back(std::move(job.bytes));
    if (job.url.is_local()) {
      job.bytes = std::make_unique<FileAccess>(job.url.local_path());
      return;
    }
    auto download = std::make_unique<Download>(
        *transport_.http, connections_, job.url, job.file.size, job.partial,
        [this, &job](std::uint64_t bytes) { transport_.progress->advance(job.file.name, bytes); });
    job.download = download.get();
    job.bytes = std::move(download);
    connections_.add(*job.download);
  }

  void finish_or_abandon(Job& job) {
    try {
      finish(job);
    } catch (...) {
      if (const std::scoped_lock guard(mutex_); !cause_) cause_ = std::current_exception();
      abandon();
      throw;
    }
  }

  void abandon() {
    const std::scoped_lock guard(mutex_);
    for (Job& job : jobs_) {
      if (job.download != nullptr) job.download->cancel();
    }
  }

  void finish(Job& job) {
    try {
      use(job);
    } catch (const WrongSize&) {
      remove_tree(job.partial);
      const auto served = open_url(*transport_.http, job.url);
      throw WrongContent(job, served->size(), sha256_of(*served));
    } catch (const WrongContent&) {
      remove_tree(job.partial);
      if (job.whole.empty() && (job.download == nullptr || !job.download->is_spliced())) throw;
      transport_.progress->note(
          fmt::format("What was resumed of {} does not fit; fetching it afresh", job.file.name));
      if (!job.whole.empty()) {
        remove_tree(job.whole);
        job.url = transport_.locate(job.file);
      }
      start(job);
      try {
        use(job);
      } catch (const WrongContent&) {
        remove_tree(job.partial);
        throw;
      }
    }
    remove_tree(job.partial);
    if (!job.whole.empty()) remove_tree(job.whole);
    if (job.download != nullptr) job.download->release();
    job.lock.reset();
    transport_.progress->finish(job.file.name);
  }

  static std::string hash_of(Job& job) {
    Sha256 hash;
    std::uint64_t offset = 0;
    job.bytes->stream(0, job.bytes->size(), [&](std::string_view bytes) {
      hash.update(bytes);
      if (job.download != nullptr) job.download->hashed(offset += bytes.size());
    });
    return hash.finish();
  }

  void use(Job& job) {
    const bool small = job.file.size < kLargeArchive;
    const std::shared_future<std::string> hash =
        std::async(small ? std::launch::deferred : std::launch::async, [&] { return hash_of(job); });
    const auto verify = [&] {
      job.bytes->passed(job.bytes->size());
      if (hash.get() != job.file.sha256 || job.bytes->size() != job.file.size)
        throw WrongContent(job, job.bytes->size(), hash.get());
    };
    try {
      consume_(job, verify);
    } catch (const Error& failure) {
      if (failure.kind() != Error::Kind::input) {
        if (job.download != nullptr) job.download->cancel();
        throw;
      }
      // A wrong file explains a malformed one.
      verify();
      remove_tree(job.partial);
      throw external_error("refusing {}: {}", job.file.name, failure.what());
    } catch (...) {
      if (job.download != nullptr) job.download->cancel();
      throw;
    }
  }

  std::vector<Job> jobs_;
  const Transport& transport_;
  Consumer consume_;
  std::mutex mutex_;
  std::exception_ptr cause_;
  std::vector<std::unique_ptr<RandomAccess>> retired_;
  Connections connections_;
};

void largest_first(std::vector<LockedFile>& files) {
  std::ranges::sort(files, std::greater<>(),
                    [](const LockedFile& file) { return std::tie(file.size, file.sha256); });
  const auto copies = std::ranges::unique(files, {}, &LockedFile::sha256);
  files.erase(copies.begin(), copies.end());
}

}  // namespace

StoreEntries fill_store(const Store& store, std::vector<LockedFile> files, Depth depth,
                        const Transport& transport, const FillControl& control) {
  const Sharing sharing(store.folder());
  StoreEntries entries;
  std::mutex mutex;
  const Consumer unpack = [&](Job& job, const std::function<void()>& verify) {
    // The archive's lock is held, so whatever lies here was left by a process that died.
    const fs::path workshop = store.work() / job.file.sha256;
    remove_tree(workshop);
    try {
      FileList list = unpack_locked(job.file, *job.bytes, workshop / "files", control.reread);
      if (job.file.size >= kLargeArchive) give_back_memory();
      verify();
      StoreEntry entry = store.admit(job.file.sha256, workshop, std::move(list));
      control.arrived(job.file.sha256, entry);
      const std::scoped_lock guard(mutex);
      entries[job.file.sha256] = std::move(entry);
    } catch (...) {
      remove_tree(workshop);
      throw;
    }
  };
  largest_first(files);
  std::ranges::stable_sort(
      files, {}, [&](const LockedFile& file) { return std::ranges::find(control.first, file.sha256); });
  while (!files.empty()) {
    std::vector<Job> jobs;
    std::vector<LockedFile> later;
    for (const LockedFile& file : files) {
      auto lock = jobs.size() < kBatch ? store.try_lock_archive(file.sha256) : std::nullopt;
      // Waiting is safe only while no other archive's lock is held.
      if (!lock && jobs.empty() && &file == &files.back()) {
        transport.progress->note("Waiting for another cuprov that is fetching " + file.name);
        lock = store.lock_archive(file.sha256);
      }
      if (!lock) {
        later.push_back(file);
      } else if (auto entry = store.find(file.sha256, depth)) {
        control.arrived(file.sha256, *entry);
        entries[file.sha256] = std::move(*entry);
      } else {
        const fs::path whole = absolute_path(store.whole_download(file.sha256));
        jobs.push_back({.file = file,
                        .partial = store.work() / (file.sha256 + ".part"),
                        .whole = ::access(whole.c_str(), R_OK) == 0 ? whole : fs::path(),
                        .lock = std::move(lock)});
      }
    }
    Batch(std::move(jobs), transport, unpack, kBuffers).run(control.stop);
    give_back_memory();
    files = std::move(later);
  }
  return entries;
}

std::size_t save_archives(const fs::path& folder, std::vector<LockedFile> files, const Transport& transport) {
  const Consumer save = [&](Job& job, const std::function<void()>& verify) {
    const File draft = File::open(job.partial, O_WRONLY | O_CREAT);
    if (job.download == nullptr)
      job.bytes->stream(0, job.bytes->size(), [&](std::string_view bytes) { draft.write(bytes); });
    verify();
    if (job.download != nullptr) job.download->release();
    if (::ftruncate(draft.descriptor(), static_cast<off_t>(job.file.size)) != 0)
      throw file_error("write", job.partial);
    // A file that a power cut left short would be taken for the user's.
    sync_path(job.partial);
    rename_to_new(job.partial, folder / job.file.name);
  };
  make_directories(folder);
  largest_first(files);
  std::erase_if(files, [&](const LockedFile& file) {
    return is_file(folder / file.name) && sha256_of_file(folder / file.name) == file.sha256;
  });
  Strings taken;
  for (const LockedFile& file : files) {
    if (link_status(folder / file.name)) taken.push_back(file.name);
  }
  if (!taken.empty()) {
    throw input_error("{} already holds {}, with other content than the lock names", folder.string(),
                      prose_list(taken))
        .with_hint("Nothing was changed. Move that away, or choose another folder.");
  }
  for (std::size_t first = 0; first < files.size(); first += kBatch) {
    std::vector<Job> jobs;
    for (std::size_t index = first; index < std::min(files.size(), first + kBatch); ++index) {
      jobs.push_back({.file = files[index], .partial = folder / ("." + files[index].sha256 + ".part")});
    }
    Batch(std::move(jobs), transport, save, 0).run();
  }
  return files.size();
}

}  // namespace cuprov
