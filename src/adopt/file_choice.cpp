// Which of a project's files to include. The project's own package comes first, then the best list of an
// environment, and then any list that adds to those without being another way to say the same.
#include "adopt/extra_choice.h"
#include "adopt/image_choice.h"
#include "adopt/left_out_lists.h"
#include "adopt/list_comparison.h"
#include "adopt/project_layout.h"
#include "catalog/implied.h"
#include "compat/vouching.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

using ListingKind = PackageList::Kind;

constexpr std::size_t kMostCandidates = 8;

struct FileCandidate {
  std::string file;
  ListingKind kind = ListingKind::requirements;
  std::size_t mention = 0;      // its place among the files that the instructions name
  std::size_t strangeness = 0;  // how many of its name's words are not usual ones
  bool is_named = false;

  auto rank() const {
    return std::tuple(mention, strangeness, !is_for_cuda(file), ~cuda_rank(file), depth_of(file),
                      file.ends_with(".in"), kind);
  }
};

// conda's exports carry the builds of the system that they were made on.
bool is_exported_elsewhere(const std::string& text) {
  static const Pattern foreign(R"((?m)^\s*- +(vs20\d\d_runtime|vc14_runtime|ucrt|libcxx|appnope)=[^=\s]+=)");
  return foreign.capture(text).has_value();
}

class FileChooser {
 public:
  FileChooser(Inquiry& inquiry, std::string unfit_list)
      : inquiry_(inquiry),
        checkout_(inquiry.checkout),
        implications_(inquiry.catalog),
        unfit_list_(std::move(unfit_list)) {}

  void choose() {
    other_folders_ = project_folders(inquiry_.catalog, checkout_);
    base_ = other_folders_.front();
    other_folders_.erase(other_folders_.begin());
    std::optional<PackageList> package = read_package();
    const Ask* itself = package ? own_entry(*package) : nullptr;
    inquiry_.instructions = read_instructions(inquiry_.catalog, checkout_,
                                              itself == nullptr ? "" : itself->requirement.name, base_);
    if (base_ != "." && is_base_beside_the_point()) {
      other_folders_.push_back(std::exchange(base_, "."));
      package.reset();
    }
    for (const std::string& file : inquiry_.instructions.read) add_once(inquiry_.survey.read, file);
    if (const auto& python = inquiry_.instructions.python_in_prose)
      add_once(inquiry_.survey.read, python->file);
    append(inquiry_.survey.unjudged, inquiry_.instructions.unfollowed);
    if (const Strings& system = inquiry_.instructions.system_packages; !system.empty())
      inquiry_.survey.choices.push_back(
          fmt::format("Left out {}, which the instructions install with apt.", prose_list(system)));
    if (base_ != ".")
      inquiry_.survey.choices.push_back(
          fmt::format("Took {} for the project, since the root lists no packages.", base_));
    const bool has_package = package.has_value();
    if (package) find_lock(*package);
    const std::vector<FileCandidate> candidates = list_candidates();
    if (package) take_package(std::move(*package), candidates);
    if (inquiry_.lock.empty()) {
      take_lists(candidates);
      take_advised_package();
      if (!has_package && base_ == ".") {
        take_list_of_gpu_folder();
        take_nested_package();
      }
      take_image(candidates);
    } else {
      for (const FileCandidate& candidate : candidates)
        pass_over(candidate.file, inquiry_.lock + " settles the versions");
    }
    for (const std::string& other : other_folders_) {
      const auto lies_there = [&](const PackageList& taken) { return lies_below(taken.file(), other); };
      const auto was_read = [&](const std::string& page) { return lies_below(page, other); };
      if (std::ranges::none_of(inquiry_.included, lies_there) && !is_advised(other) &&
          std::ranges::none_of(inquiry_.instructions.read, was_read))
        note_other_project(other, base_);
    }
    note_unread_lists();
    report_left_out(inquiry_, left_out_);
  }

 private:
  void note_other_project(const std::string& folder, const std::string& taken) {
    static const Pattern stated(R"re(\bname\s*=\s*["']([\w.-]+))re");
    const auto name = stated.capture(checkout_.text_of(package_file(checkout_, folder).value_or("")));
    if (name) inquiry_.other_projects.push_back(normal_name(*name));
    inquiry_.other_folders.push_back(folder);
    inquiry_.doubt(folder, fmt::format("it holds another project than {}, and was not read",
                                       taken == "." ? "the root" : taken));
  }

  // The instructions install a framework for the scripts in the root, and nothing of that folder.
  bool is_base_beside_the_point() const {
    const Instructions& instructions = inquiry_.instructions;
    const auto lies_there = [&](const std::string& file) { return lies_below(file, base_); };
    const auto is_script = [](const std::string& file) {
      return depth_of(file) == 0 && file.ends_with(".py");
    };
    const auto is_of_framework = [&](const AdvisedPackage& one) {
      return is_framework(inquiry_.catalog, one.ask.requirement.name);
    };
    return !instructions.installs_itself && !is_advised(base_) &&
           std::ranges::none_of(instructions.named_files, lies_there) &&
           std::ranges::any_of(checkout_.files(), is_script) &&
           std::ranges::any_of(instructions.packages, is_of_framework);
  }

  std::optional<PackageList> read_package() {
    const auto file = package_file(checkout_, base_);
    return file ? inquiry_.read(ListingKind::package, {*file}) : std::nullopt;
  }

  const Ask* own_entry(const PackageList& package) const {
    const auto found = std::ranges::find_if(package.requests, [&](const Ask& ask) {
      return ask.source && same_place(*ask.source, PathSource{base_});
    });
    return found == package.requests.end() ? nullptr : &*found;
  }

  void find_lock(const PackageList& package) {
    for (const char* name : {"uv.lock", "poetry.lock", "pylock.toml"}) {
      if (inquiry_.lock.empty() && package.file().ends_with(".toml") && checkout_.has(file_in(base_, name)))
        inquiry_.lock = file_in(base_, name);
    }
  }

  bool brings_needed_package(ListingKind kind, const std::string& file) {
    // As examples/NAME/requirements.txt may be a project's own.
    if (contains(inquiry_.instructions.main_files, file) && !names_side_task(fs::path(file).filename()))
      return true;
    const auto listing = inquiry_.read(kind, {file});
    return listing && std::ranges::any_of(listing->requests, [&](const Ask& ask) {
             return inquiry_.needs_extension(likely_name(ask));
           });
  }

  std::vector<FileCandidate> list_candidates() {
    const Strings& named = inquiry_.instructions.named_files;
    std::vector<FileCandidate> candidates;
    for (const std::string& file : checkout_.files()) {
      const bool is_named = contains(named, file);
      const auto kind = is_named || is_in_usual_folder(file, base_)
                            ? listing_kind_of(checkout_, file, is_named)
                            : std::nullopt;
      if (!kind) continue;
      const Strings parts = name_words(file.substr(base_ == "." || is_named ? 0 : base_.size()));
      const bool is_for_side_task =
          names_side_task(lies_below(file, base_) && base_ != "." ? file.substr(base_.size()) : file);
      if (names_other_platform(file)) {
        pass_over(file, "it is for another platform");
      } else if (file == unfit_list_) {
        pass_over(file, "its pins do not run on the targets");
      } else if (is_for_side_task && !(is_named && brings_needed_package(*kind, file))) {
        pass_over(file, "it is named as optional, or for development");
      } else if (*kind == ListingKind::conda && is_exported_elsewhere(checkout_.text_of(file))) {
        pass_over(file, "it was exported on Windows or macOS");
      } else {
        candidates.push_back(
            {file, *kind, static_cast<std::size_t>(std::ranges::find(named, file) - named.begin()),
             parts.size() - static_cast<std::size_t>(std::ranges::count_if(parts, is_usual_word)), is_named});
      }
    }
    std::ranges::stable_sort(candidates, {}, &FileCandidate::rank);
    return candidates;
  }

  // Some projects are run from their folder, and have a package's file only for their tools.
  bool is_never_installed(const PackageList& package, const std::vector<FileCandidate>& candidates) const {
    const Ask* itself = own_entry(package);
    if (itself == nullptr || itself->requirement.name.empty() || !inquiry_.lock.empty() ||
        inquiry_.instructions.installs_itself || std::ranges::none_of(candidates, &FileCandidate::is_named))
      return false;
    const std::string module = replace_all(itself->requirement.name, "-", "_");
    return checkout_.imports().importers_of(module) == 0 && !checkout_.has(file_in(base_, "setup.py")) &&
           !is_folder(checkout_.root() / base_ / module) && !is_folder(checkout_.root() / base_ / "src");
  }

  // The two pin a package differently, or have two editions of it, such as tensorflow and tensorflow-cpu.
  bool yields_to_named_list(const PackageList& package, const std::vector<FileCandidate>& candidates) {
    if (inquiry_.instructions.installs_itself || !inquiry_.lock.empty()) return false;
    const auto named = std::ranges::find_if(candidates, &FileCandidate::is_named);
    const auto listing = named == candidates.end() ? std::nullopt : inquiry_.read(named->kind, {named->file});
    return listing && std::ranges::any_of(package.requests, [&](const Ask& ask) {
             const std::string& name = ask.requirement.name;
             if (const Ask* other = request_for(listing->requests, name))
               return is_framework(inquiry_.catalog, name) &&
                      excludes_pin(ask.requirement, other->requirement);
             return (request_for(listing->requests, name + "-cpu") != nullptr ||
                     request_for(listing->requests, name + "-gpu") != nullptr);
           });
  }

  void take_package(PackageList package, const std::vector<FileCandidate>& candidates) {
    if (is_never_installed(package, candidates) || yields_to_named_list(package, candidates)) {
      pass_over(package.file(), "the instructions do not install the project as a package");
      inquiry_.passed_over.push_back(std::move(package));
      return;
    }
    if (const std::string& flag = inquiry_.instructions.flag_against_cuda; !flag.empty()) {
      inquiry_.doubt(package.file(),
                     fmt::format("the instructions run it with {}, which a wheel's build cannot pass, so it "
                                 "was left out; run the project from its folder",
                                 flag));
      return;
    }
    const Strings all = package.asks.extras;
    choose_extras(inquiry_, package);
    for (const std::string& extra : all) {
      if (!contains(package.inclusion.extras, extra) && !contains(package.asks.extras_in_use, extra))
        inquiry_.survey.other_extras.push_back(extra);
    }
    states_dependencies_ = package.requests.size() > 1;
    inquiry_.include(std::move(package));
  }

  bool brings_gpu_package(const PackageList& listing) const {
    return std::ranges::any_of(listing.requests, [&](const Ask& ask) {
      return may_hold_gpu_code(inquiry_.catalog, ask.requirement) ||
             !implications_.of(ask.requirement).empty();
    });
  }

  void take_lists(const std::vector<FileCandidate>& candidates) {
    std::vector<std::pair<const FileCandidate*, PackageList>> lists;
    const bool has_one_conda_file =
        std::ranges::count(candidates, ListingKind::conda, &FileCandidate::kind) == 1;
    for (const FileCandidate& candidate : candidates) {
      if (candidate.kind == ListingKind::dockerfile) continue;
      // An environment is often named after its project.
      const bool is_likely = candidate.strangeness == 0 || candidate.is_named ||
                             (has_one_conda_file && candidate.kind == ListingKind::conda);
      if (lists.size() == kMostCandidates || (states_dependencies_ && !is_likely)) {
        pass_over(candidate.file, "it ranks below the included files");
      } else if (auto listing = inquiry_.read(candidate.kind, {candidate.file})) {
        if (candidate.file == "pixi.toml") choose_environment(inquiry_, *listing);
        lists.emplace_back(&candidate, std::move(*listing));
      }
    }
    // As requirements_common.txt may be of requirements_torch260.txt.
    Strings parts;
    for (const auto& [candidate, listing] : lists) {
      if (!pins_framework(inquiry_.catalog, listing)) continue;
      const Strings reached = files_reached_from(checkout_, listing.file());
      parts.insert(parts.end(), reached.begin() + 1, reached.end());
    }
    std::ranges::stable_sort(lists, {}, [&](const auto& one) {
      const bool is_mere_part =
          contains(parts, one.second.file()) && !pins_framework(inquiry_.catalog, one.second);
      return std::tuple(!brings_gpu_package(one.second), one.first->mention, is_mere_part,
                        one.first->strangeness, !pins_framework(inquiry_.catalog, one.second));
    });
    // pip replaces what an earlier step of the same instructions installed.
    if (lists.size() > 1 && lists[0].second.kind == ListingKind::conda && lists[0].first->is_named &&
        lists[1].first->is_named && !are_of_two_ways(lists[0].first->file, lists[1].first->file) &&
        replaces_framework(inquiry_.catalog, lists[1].second, lists[0].second))
      std::swap(lists[0], lists[1]);
    for (auto& [candidate, listing] : lists) {
      if (const std::string why = objection(*candidate, listing); !why.empty()) {
        pass_over(candidate->file, why);
        note_rival(listing);
        if (listing.requests.empty()) append(inquiry_.survey.unjudged, listing.asks.unfollowed);
        inquiry_.passed_over.push_back(std::move(listing));
      } else {
        inquiry_.include(std::move(listing));
      }
    }
  }

  void note_rival(const PackageList& listing) {
    for (const PackageList& taken : inquiry_.included) {
      if (!inquiry_.survey.rivals && taken.kind == listing.kind && pins_framework(inquiry_.catalog, taken) &&
          pins_framework(inquiry_.catalog, listing))
        inquiry_.survey.rivals = {taken.file(), listing.file()};
    }
  }

  // The instructions install each into an environment of its own.
  bool are_of_two_ways(const std::string& one, const std::string& other) const {
    const auto* first = lookup(inquiry_.instructions.ways, one);
    const auto* second = lookup(inquiry_.instructions.ways, other);
    return first != nullptr && second != nullptr &&
           std::ranges::none_of(*first, [&](std::size_t way) { return second->contains(way); });
  }

  // Empty if the list should join those that are included.
  std::string objection(const FileCandidate& candidate, const PackageList& listing) const {
    const Asks& asks = listing.asks;
    if (listing.requests.empty() && asks.components.empty() && asks.indexes.empty())
      return "it lists no package";
    for (const PackageList& taken : inquiry_.included) {
      std::size_t shared = 0;
      for (const Ask& ask : listing.requests) {
        const Ask* other = request_for(taken.requests, likely_name(ask));
        if (other == nullptr) continue;
        ++shared;
        if (ask.requirement.marker.str() == other->requirement.marker.str() &&
            (excludes_pin(ask.requirement, other->requirement) ||
             excludes_pin(other->requirement, ask.requirement)))
          return fmt::format("it contradicts {} on {}", taken.file(), ask.requirement.name);
      }
      if (taken.kind == ListingKind::package) continue;
      if (are_of_two_ways(taken.file(), candidate.file))
        return "it is for another environment than " + taken.file();
      if (shared > 0 && shared * 2 >= listing.requests.size()) return "it mostly repeats " + taken.file();
      if (candidate.strangeness > 0 && !candidate.is_named &&
          listing.requests.size() <= 2 * inquiry_.requests.size())
        return "it ranks below the included files";
      if (cuda_rank(candidate.file) > 0 && cuda_rank(taken.file()) > 0)
        return "it is for another CUDA than " + taken.file();
    }
    const auto is_new = [&](const Ask& ask) {
      return std::ranges::none_of(inquiry_.requests, [&](const Ask& known) {
        return likely_name(known) == likely_name(ask) &&
               (!ask.requirement.specifier.has_upper_bound() ||
                known.requirement.specifier.str() == ask.requirement.specifier.str());
      });
    };
    const bool has_more = std::ranges::any_of(listing.requests, is_new) || !listing.asks.indexes.empty();
    return has_more || inquiry_.included.empty() ? "" : "it adds no package";
  }

  bool has_gpu_package() const {
    return std::ranges::any_of(inquiry_.included,
                               [&](const PackageList& one) { return brings_gpu_package(one); });
  }

  // The root may be a shell around the folder that the instructions install.
  void take_advised_package() {
    for (const AdvisedPackage& one : inquiry_.instructions.packages) {
      const auto* folder = one.ask.source ? std::get_if<PathSource>(&*one.ask.source) : nullptr;
      const auto file =
          folder == nullptr || has_gpu_package() ? std::nullopt : package_file(checkout_, folder->path);
      if (!file || !is_own_project(checkout_, *file)) continue;
      auto package = inquiry_.read(ListingKind::package, {*file});
      if (package && pins_framework(inquiry_.catalog, *package)) inquiry_.include(std::move(*package));
    }
  }

  // A project that runs on the CPU may keep its GPU edition in a folder such as gpu/.
  void take_list_of_gpu_folder() {
    for (const std::string& file : checkout_.files()) {
      if (depth_of(file) != 1 || !file.ends_with("/requirements.txt") || !is_for_cuda(file) ||
          !is_own_project(checkout_, file) || has_gpu_package())
        continue;
      auto listing = inquiry_.read(ListingKind::requirements, {file});
      if (listing && brings_gpu_package(*listing)) inquiry_.include(std::move(*listing));
    }
  }

  // A repository of several packages, such as packages/core, may state its framework only there.
  void take_nested_package() {
    if (has_gpu_package()) return;
    Strings files;
    for (const std::string& file : checkout_.files()) {
      if (depth_of(file) > 2 || files.size() == kMostCandidates) break;
      const bool is_candidate =
          depth_of(file) > 0 && (file.ends_with("/setup.py") || file.ends_with("/pyproject.toml"));
      if (is_candidate && is_own_project(checkout_, file) && package_file(checkout_, folder_of(file)) == file)
        files.push_back(file);
    }
    std::ranges::stable_sort(files, {}, [](const std::string& file) { return folder_of(file).size(); });
    std::string taken;
    for (const std::string& file : files) {
      if (!taken.empty()) {
        note_other_project(folder_of(file), taken);
      } else if (auto package = inquiry_.read(ListingKind::package, {file});
                 package && brings_gpu_package(*package)) {
        taken = folder_of(file);
        inquiry_.include(std::move(*package));
      }
    }
  }

  void take_image(std::vector<FileCandidate> candidates) {
    std::erase_if(candidates, [](const FileCandidate& one) { return one.kind != ListingKind::dockerfile; });
    Strings files;
    files.reserve(candidates.size());
    for (const FileCandidate& one : candidates) files.push_back(one.file);
    if (!files.empty()) take_dockerfile(inquiry_, files, candidates.front().strangeness == 0);
  }

  void pass_over(const std::string& file, const std::string& why) {
    if (listing_kind_of(checkout_, file, false) != ListingKind::dockerfile) left_out_.push_back({file, why});
  }

  bool is_advised(const std::string& folder) const {
    return std::ranges::any_of(inquiry_.instructions.packages, [&](const AdvisedPackage& one) {
      return one.ask.source && same_place(*one.ask.source, PathSource{folder});
    });
  }

  // Those in folders where no project's list is looked for. They matter most where no other was found.
  void note_unread_lists() {
    for (const std::string& file : checkout_.files()) {
      if (depth_of(file) > 2) break;
      if (contains(inquiry_.survey.read, file) ||
          std::ranges::count(left_out_, file, &LeftOutList::file) > 0 ||
          listing_kind_of(checkout_, file, false).value_or(ListingKind::dockerfile) ==
              ListingKind::dockerfile ||
          !is_own_project(checkout_, file) || names_other_platform(file) || is_advised(folder_of(file)))
        continue;
      if (inquiry_.included.empty() && inquiry_.instructions.packages.empty()) {
        inquiry_.doubt(file,
                       fmt::format("it lists packages and was not read; `cuprov init {}` takes it", file));
      } else {
        pass_over(file, "it ranks below the included files");
      }
    }
  }

  Inquiry& inquiry_;
  const Checkout& checkout_;
  Implications implications_;
  std::string unfit_list_;
  std::string base_;
  Strings other_folders_;  // that could have been the base
  bool states_dependencies_ = false;
  std::vector<LeftOutList> left_out_;
};

}  // namespace

void choose_files(Inquiry& inquiry, const std::string& unfit_list) {
  FileChooser(inquiry, unfit_list).choose();
}

}  // namespace cuprov
