#include "prefix/installer.h"

#include "lock/lock_file.h"
#include "prefix/activation.h"
#include "prefix/bytecode.h"
#include "prefix/carry_over.h"
#include "prefix/disposal.h"
#include "prefix/other_packages.h"
#include "prefix/provided.h"
#include "prefix/python_layout.h"
#include "prefix/shell_script.h"
#include "prefix/toolkit_layout.h"
#include "util/parallel.h"
#include "util/sharing.h"

namespace cuprov {
namespace {

bool on_one_file_system(const fs::path& first, const fs::path& second) {
  const auto one = link_status(real_path(first));
  const auto other = link_status(second);
  return one && other && one->st_dev == other->st_dev;
}

class Installer {
 public:
  Installer(const Catalog& catalog, Installation wanted, const InstallOptions& options, const Store& store,
            const Transport& transport)
      : catalog_(catalog),
        wanted_(std::move(wanted)),
        options_(options),
        store_(store),
        transport_(transport),
        prefix_(wanted_.prefix),
        disposal_(prefix_.path()),
        depth_(options.repair ? Depth::hash : Depth::size_and_time) {}

  InstallResult run() {
    const FileLock claim = prefix_.claim(
        [&] { transport_.progress->note("Waiting for another install into " + prefix_.path().string()); });
    const std::optional<FileLock> hold = store_.hold();
    if (recover() && (is_known_to_be_current() || is_current())) {
      if (wants_bytecode()) add_bytecode(PrefixGeneration(real_path(prefix_.current())), options_.sync);
      register_use();
      return result_;
    }
    exclude_users();
    const fs::path generation = prefix_.next_generation();
    const Store overflow(prefix_.path() / "generations" / ("store-" + random_name()));
    try {
      build(generation, wanted_.builds.empty() ? gather(overflow, {}, {}) : gather_and_build(overflow));
    } catch (...) {
      overflow.dissolve();
      tell(disposal_.retire(PrefixGeneration(generation)));
      throw;
    }
    overflow.dissolve();
    register_use();
    result_.changed = true;
    return result_;
  }

 private:
  void tell(const Strings& notes) const {
    for (const std::string& note : notes) transport_.progress->note(note);
  }

  // Finishes what a kill, a copy or a program that still ran has left. Returns whether anything is installed.
  bool recover() const {
    const Sharing sharing(prefix_.path());
    tell(prefix_.recover_current());
    if (prefix_.is_installed()) tell(prefix_.link_entries());
    if (const auto alone = prefix_.try_exclude_users()) tell(disposal_.retire_all());
    return prefix_.is_installed();
  }

  bool is_wanted(const Installation& present) const {
    return present.prefix == wanted_.prefix && present.selection == wanted_.selection &&
           has_wanted_builds(present) &&
           (!options_.python || read_link(prefix_.current() / "bin/python") == options_.python->path) &&
           lock_text(catalog_.hardware(), present.lock) == lock_text(catalog_.hardware(), wanted_.lock);
  }

  bool is_known_to_be_current() {
    if (!options_.is_untouched || !options_.is_untouched(prefix_)) return false;
    const Installation present = prefix_.installation(catalog_.hardware());
    if (!is_wanted(present)) return false;
    wanted_.builds = present.builds;
    return true;
  }

  bool is_current() {
    const PrefixGeneration& old = old_.emplace(real_path(prefix_.current()));
    old_site_ = wanted_.site();
    Installation present;
    try {
      present = prefix_.installation(catalog_.hardware());
      old_site_ = present.site();
      // This says what is wrong with it.
      if (!old.has_list()) prefix_.files();
    } catch (const Error&) {
      if (options_.repair) return false;
      throw;
    }
    if (!is_wanted(present)) return false;
    // Bytecode has no hash to be held against, and Python writes it again.
    if (options_.repair && !drop_bytecode(old)) return false;
    const std::vector<FileState> states = check_files(old.root(), old.files(), depth_);
    for (std::size_t index = 0; index < states.size(); ++index) {
      if (states[index] != FileState::intact &&
          (options_.repair || !is_patch(old.root(), old.files()[index])))
        return false;
    }
    wanted_.builds = present.builds;
    return OtherPackages(old, old_site_, wanted_).rivals().empty();
  }

  bool has_wanted_builds(const Installation& present) const {
    return std::ranges::all_of(wanted_.builds, [&](const auto& wanted) {
      const BuildStamp* held = lookup(present.builds, wanted.first);
      return held != nullptr && wanted.second.key.is_served_by(held->key) &&
             wanted.second.checkout == held->checkout;
    });
  }

  std::optional<FileLock> exclude_users() const {
    auto alone = prefix_.try_exclude_users();
    if (alone || options_.force) return alone;
    throw refusal("a program started by `cuprov run` is using {}", shown_path(prefix_.path()).string())
        .with_hint(
            "Wait for it to end, or pass --force: it will then see the new files wherever it opens one.");
  }

  void build(const fs::path& generation, StoreEntries entries) {
    const Sharing sharing(prefix_.path());
    if (!wanted_.has_build_tools(catalog_)) {
      for (auto& [hash, entry] : entries)
        std::erase_if(entry.files, [](const FileRecord& file) {
          return file.path.ends_with(".a") && has_text(file.path, "_static");
        });
    }
    const Layout layout = lay_out(entries);
    FileList files = write_layout(layout, generation, options_.link_mode);
    // pip and uv write into these, and must find them in the generation.
    for (const char* folder : {"bin", "include", "lib", "share"}) make_directories(generation / folder);
    if (wanted_.has_python()) make_directories(generation / wanted_.site());
    const std::optional<FileLock> alone = exclude_users();
    if (old_) tell(carry_over(*old_, old_site_, {generation, &layout, &wanted_, &files, options_.repair}));
    // The switch sees to the disk.
    if (wants_bytecode()) add_bytecode(PrefixGeneration(generation), false);
    prefix_.switch_to(generation, catalog_.hardware(), wanted_, files, options_.sync);
    store_.settle(hashes(), options_.sync && !on_one_file_system(store_.folder(), generation));
    tell(prefix_.link_entries());
    if (alone && old_) tell(disposal_.retire(*old_));
  }

  bool wants_bytecode() const { return options_.bytecode_jobs > 0 && options_.python; }

  void add_bytecode(const PrefixGeneration& generation, bool sync) const {
    const auto began = std::chrono::steady_clock::now();
    const Sharing sharing(prefix_.path());
    const std::size_t count =
        compile_bytecode(generation, {prefix_.path(), *options_.python, options_.bytecode_jobs, sync});
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (count > 0)
      transport_.progress->note(
          fmt::format("Compiled {} in {:.1f} s", counted(count, "Python file"), took.count()));
  }

  bool must_copy() const {
    const auto store = link_status(real_path(store_.folder()));
    const auto prefix = link_status(real_path(prefix_.path()));
    return options_.link_mode == LinkMode::copy || (store && prefix && store->st_dev != prefix->st_dev);
  }

  // `overflow` takes what the store cannot.
  StoreEntries gather(const Store& overflow, const std::vector<LockedFile>& first, const FillControl& asked) {
    FillControl control{.arrived = asked.arrived,
                        .stop = asked.stop,
                        .reread = must_copy() ? Reread::at_once : Reread::later};
    std::vector<LockedFile> files = files_of(wanted_);
    const std::size_t installed = files.size();
    for (const LockedFile& file : first) {
      control.first.push_back(file.sha256);
      if (std::ranges::find(files, file.sha256, &LockedFile::sha256) == files.end()) files.push_back(file);
    }
    std::vector<std::optional<StoreEntry>> found(files.size());
    parallel_for(files.size(), cpu_count(),
                 [&](std::size_t index) { found[index] = store_.find(files[index].sha256, depth_); });
    StoreEntries entries;
    std::vector<LockedFile> missing;
    for (std::size_t index = 0; index < files.size(); ++index) {
      if (std::optional<StoreEntry>& entry = found[index]) {
        entries[files[index].sha256] = std::move(*entry);
        continue;
      }
      if (store_.has(files[index].sha256) && !store_.find(files[index].sha256, depth_)) {
        transport_.progress->note(
            fmt::format("The store's copy of {} is damaged; fetching it again", files[index].name));
      }
      missing.push_back(files[index]);
      if (index >= installed) continue;
      result_.fetched_hashes.push_back(files[index].sha256);
      if (is_file(store_.whole_download(files[index].sha256))) continue;
      ++result_.fetched;
      result_.fetched_bytes += files[index].size;
    }
    const bool is_writable = !missing.empty() && store_.is_writable();
    const auto refused = std::ranges::partition(
        missing, [&](const LockedFile& file) { return is_writable && store_.can_admit(file.sha256); });
    if (!refused.empty()) {
      transport_.progress->note("The store is read-only, so what it lacks is fetched for this prefix alone");
      if (!overflow.is_writable()) throw file_error("write", overflow.folder());
      entries.merge(fill_store(overflow, {refused.begin(), refused.end()}, depth_, transport_));
    }
    for (const auto& [hash, entry] : entries) control.arrived(hash, entry);
    missing.erase(refused.begin(), refused.end());
    if (!missing.empty()) entries.merge(fill_store(store_, std::move(missing), depth_, transport_, control));
    return entries;
  }

  StoreEntries gather_and_build(const Store& overflow) {
    StoreEntries entries;
    const BuiltWheels wheels = options_.build(
        [&](const std::vector<LockedFile>& first, const FillControl& control) -> const StoreEntries& {
          return entries = gather(overflow, first, control);
        });
    Progress silent;
    for (const auto& [name, wheel] : wheels) {
      const std::string& hash = wanted_.builds.at(name).wheel = wheel.file.sha256;
      wanted_.builds.at(name).key = wheel.key;
      if (auto entry = store_.find(hash, depth_)) {
        entries[hash] = std::move(*entry);
        continue;
      }
      const Store& store = store_.is_writable() && store_.can_admit(hash) ? store_ : overflow;
      if (!store.is_writable()) throw file_error("write", store.folder());
      entries.merge(fill_store(
          store, {wheel.file}, depth_,
          {transport_.http, [&](const LockedFile&) { return Url::parse(wheel.path.string()); }, &silent}));
    }
    return entries;
  }

  Strings add_package(Layout& layout, const Pin& pin, const StoreEntries& entries) const {
    const BuildStamp* built = lookup(wanted_.builds, pin.name);
    const auto* path = std::get_if<Pin::Path>(&pin.content);
    WheelOrigin origin;
    if (const std::string* text = lookup(options_.direct_urls, pin.name)) origin.direct_url = *text;
    if (built != nullptr && path != nullptr && path->source.editable) origin.checkout = built->checkout;
    return add_wheel(layout, pin, entries.at(built != nullptr ? built->wheel : pin.files().front().sha256),
                     wanted_.site(), origin);
  }

  // Variants of one package, such as OpenCV with and without a display, often meet in a project, and other
  // installers let one win. Among GPU packages that would leave code that nobody judged.
  bool may_overlap(const Pin& pin, const std::string& owner) const {
    const Pin* other = wanted_.stack().find(owner);
    return other != nullptr && !other->is_gpu && !pin.is_gpu;
  }

  Layout lay_out(const StoreEntries& entries) const {
    Layout layout(prefix_.path());
    if (options_.python) {
      add_virtual_environment(layout, *options_.python);
      layout.add_text("bin/activate", activate_script(activation_of(catalog_, wanted_, prefix_.path())), "");
    }
    // Of two ordinary packages that hold one file, that which the project asks for keeps it.
    std::vector<const Pin*> pins = wanted_.pins();
    std::ranges::stable_partition(pins, [](const Pin* pin) { return pin->is_gpu || pin->is_requested(); });
    for (const Pin* pin : pins) {
      if (pin->is<Pin::Provided>()) add_provided(layout, catalog_, *pin, entries);
      if (!pin->is_package()) continue;
      for (const std::string& path : add_package(layout, *pin, entries)) {
        const std::string& owner = layout.find(path)->record.owner;
        const std::string clash = fmt::format("{} and {} both hold {}, with different content",
                                              owner.empty() ? "cuprov" : owner, pin->name, path);
        if (has_text(fs::path(path).filename().string(), ".so") && !may_overlap(*pin, owner))
          throw refusal("{}", clash).with_hint("Keep only one of the two packages.");
        transport_.progress->note(clash + "; the first is kept");
      }
    }
    add_toolkit(layout, catalog_, wanted_.stack(), wanted_.pins(), entries, wanted_.site());
    return layout;
  }

  Strings hashes() const {
    Strings hashes;
    for (const LockedFile& file : files_of(wanted_)) hashes.push_back(file.sha256);
    for (const auto& [name, stamp] : wanted_.builds) hashes.push_back(stamp.wheel);
    return hashes;
  }

  void register_use() const { store_.register_use(prefix_.current(), hashes()); }

  const Catalog& catalog_;
  Installation wanted_;
  const InstallOptions& options_;
  const Store& store_;
  const Transport& transport_;
  Prefix prefix_;
  Disposal disposal_;
  Depth depth_;
  std::optional<PrefixGeneration> old_;
  std::string old_site_;
  InstallResult result_;
};

}  // namespace

std::vector<LockedFile> files_of(const Installation& installation) {
  std::vector<LockedFile> files;
  for (const Pin* pin : installation.pins()) {
    if (pin->is_built()) continue;
    for (const LockedFile& file : pin->files()) {
      if (std::ranges::find(files, file.sha256, &LockedFile::sha256) == files.end()) files.push_back(file);
    }
  }
  return files;
}

InstallResult install(const Catalog& catalog, const Installation& wanted, const InstallOptions& options,
                      const Store& store, const Transport& transport) {
  return Installer(catalog, wanted, options, store, transport).run();
}

}  // namespace cuprov
