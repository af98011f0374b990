#include "prefix/carry_over.h"

#include <unordered_map>
#include <unordered_set>

#include "spec/wheel.h"
#include "util/sha256.h"

namespace cuprov {
namespace {

// A change to a larger file is taken for damage, and is not worth its room.
constexpr std::uint64_t kLargestEdit = std::uint64_t{16} << 20;

class Carrier {
 public:
  Carrier(const OldGeneration& old, const Layout& layout, const Installation& installation,
          const fs::path& generation)
      : old_(old),
        layout_(layout),
        installation_(installation),
        generation_(generation),
        saved_(layout.prefix() / "saved" / generation.filename()) {
    for (const FileRecord& file : old.files) owned_[file.path] = &file;
    // The number of a generation that was never finished comes round again.
    while (path_exists(saved_)) saved_ += "+";
  }

  Strings run(bool keep_edits) {
    sort_out_foreign_packages();
    for (std::size_t index = 0; index < old_.files.size(); ++index) {
      const FileRecord& file = old_.files[index];
      if (old_.states[index] != FileState::changed || !owned_.contains(file.path)) continue;
      if (file.is_python() || (!file.is_symlink() && file.size <= kLargestEdit))
        carry_edit(file, keep_edits && file.is_python());
    }
    for (const fs::path& file : list_tree(old_.root)) {
      const std::string path = file.native().substr(old_.root.native().size() + 1);
      if (!owned_.contains(path) && !is_bookkeeping(path) && !replaced_.contains(path)) carry_foreign(path);
    }
    if (saved_count_ > 0)
      notes_.push_back(
          fmt::format("Saved {} of yours in {}", counted(saved_count_, "file"), shown_path(saved_).string()));
    if (stranded_)
      notes_.push_back(fmt::format(
          "The packages that you added are in {}, which this Python does not read; install them again",
          old_.site));
    return notes_;
  }

 private:
  // Another version of a locked package, put there by pip or uv, gives way as a whole. What they put in
  // place of a package that has left the lock is the user's.
  void sort_out_foreign_packages() {
    for (const fs::path& record : glob_below(old_.root / old_.site, "*.dist-info/RECORD")) {
      const std::string folder = record.parent_path().filename();
      const std::string name = normal_name(cut(folder, "-").first);
      if (try_read_file(record.parent_path() / "INSTALLER") == "cuprov\n") continue;
      const Pin* pin = installation_.stack().find(name);
      const bool is_locked = pin != nullptr && installation_.selection.takes(*pin);
      for (const RecordEntry& entry : parse_record(read_file(record))) {
        const std::string path = (fs::path(old_.site) / entry.path).lexically_normal();
        if (is_locked) replaced_.insert(path);
        if (!is_locked && layout_.find(path) == nullptr) owned_.erase(path);
      }
      if (!is_locked) continue;
      notes_.push_back(
          fmt::format("Replacing {}, which another installer put into the prefix, with the locked {}",
                      folder.substr(0, folder.size() - 10), pin->version.str()));
    }
  }

  bool is_unchanged(const FileRecord& file) const {
    const Placement* next = layout_.find(file.path);
    return next != nullptr && next->record.crc32 == file.crc32 && next->record.sha256 == file.sha256;
  }

  void carry_edit(const FileRecord& file, bool keep) {
    if (replaced_.contains(file.path)) return;
    if (!keep || !is_unchanged(file)) {
      save(file.path);
      return;
    }
    remove_tree(generation_ / file.path);
    link_or_copy(old_.root / file.path, generation_ / file.path);
  }

  void carry_foreign(const std::string& path) {
    if (const fs::path cache = fs::path(path).parent_path(); cache.filename() == "__pycache__") {
      // Bytecode follows its source, and would otherwise keep a removed package's folder importable.
      const std::string source =
          cache.parent_path() / (cut(fs::path(path).filename().string(), ".").first + ".py");
      const auto* const* record = lookup(owned_, source);
      const Placement* next = layout_.find(source);
      const bool stale =
          record != nullptr && (!is_unchanged(**record) || next->record.mtime != (*record)->mtime);
      if (stale || replaced_.contains(source) || (record == nullptr && next != nullptr)) return;
    }
    if (is_taken(path)) {
      save(path);
      return;
    }
    stranded_ = stranded_ || (old_.site != installation_.site() && path.starts_with(old_.site) &&
                              path.ends_with("/RECORD"));
    link_or_copy(old_.root / path, generation_ / path);
  }

  bool is_taken(const std::string& path) const {
    for (std::size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
      if (layout_.find(path.substr(0, end)) != nullptr) return true;
    }
    return link_status(generation_ / path).has_value();
  }

  bool is_there_again(const std::string& path) const {
    const fs::path before = old_.root / path;
    const fs::path after = generation_ / path;
    if (const auto target = read_link(before)) return target == read_link(after);
    return is_file(before) && is_file(after) &&
           (same_file(before, after) || sha256_of_file(before) == sha256_of_file(after));
  }

  void save(const std::string& path) {
    if (is_there_again(path)) return;
    link_or_copy(old_.root / path, saved_ / path);
    ++saved_count_;
  }

  const OldGeneration& old_;
  const Layout& layout_;
  const Installation& installation_;
  fs::path generation_;
  fs::path saved_;
  std::unordered_map<std::string, const FileRecord*> owned_;
  std::unordered_set<std::string> replaced_;
  std::size_t saved_count_ = 0;
  bool stranded_ = false;
  Strings notes_;
};

}  // namespace

Strings carry_over(const OldGeneration& old, const Layout& layout, const Installation& installation,
                   const fs::path& generation, bool keep_edits) {
  return Carrier(old, layout, installation, generation).run(keep_edits);
}

}  // namespace cuprov
