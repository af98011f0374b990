// A project's own CUDA code, and the packages that lie inside it: what needs nvcc, and what must be built.
#include "adopt/folder_advice.h"
#include "adopt/guide_pages.h"
#include "adopt/inquiry.h"
#include "adopt/opt_in.h"
#include "catalog/cuda_marks.h"
#include "catalog/source_marks.h"
#include "foreign/setup_files.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

constexpr std::size_t kDeepestOwnKernel = 3;  // folders, as in app/torch_utils/ops

std::string without_comments(const std::string& text) {
  static const Pattern comment(R"((?m)^\s*#.*$)");
  return comment.replace_all(text, "");
}

class OwnCodeFinder {
 public:
  explicit OwnCodeFinder(Inquiry& inquiry) : inquiry_(inquiry), checkout_(inquiry.checkout) {}

  void find() {
    for (const std::string& file : checkout_.files()) {
      const auto holds_it = [&](const std::string& folder) { return lies_below(file, folder); };
      if (std::ranges::any_of(inquiry_.other_folders, holds_it) && !is_inside_requested(file)) continue;
      if (file.ends_with(".cu")) sources_.push_back(file);
      if (!lies_aside(file) || inquiry_.asks_for_folder(folder_of(file))) look_at(file);
    }
    std::erase_if(marked_, [&](const auto& one) { return is_never_reached(one.first, one.second); });
    const bool root_compiles =
        std::ranges::any_of(marked_, [](const auto& one) { return depth_of(one.first) == 0; });
    for (const auto& [file, kind] : marked_) take_marked(file, kind, root_compiles);
    for (const Submodule& submodule : checkout_.submodules()) take_submodule(submodule, root_compiles);
    if (inquiry_.survey.draft.components.empty()) {
      take_loose_sources();
    } else if (inquiry_.instructions.tried.empty()) {
      std::erase_if(sources_, [&](const std::string& file) { return lies_aside(file) || is_left_out(file); });
      inquiry_.instructions.tried = releases_for_sources(inquiry_.catalog, checkout_, sources_);
    }
  }

 private:
  void look_at(const std::string& file) {
    // Build files that no kind of extension names, and so build programs and not wheels.
    static const Pattern other_build(R"((?i)(?:^|/)(makefile|cmakelists\.txt|setup\.py|meson\.build)$)");
    static const Pattern compiler(R"((?i)(\bnvcc\b|cuda_add_(?:library|executable)|\.cu\b))");
    static const Pattern compiles(R"((?i)(\.cu\b|nvcc.*\s-[co]\s))");
    const std::string name = fs::path(file).filename();
    const std::vector<ExtensionKind>& kinds = inquiry_.catalog.extensions().kinds();
    if (!other_build.capture(file) &&
        std::ranges::none_of(kinds, [&](const ExtensionKind& kind) { return is_build_file(kind, name); }))
      return;
    const std::string text = without_comments(checkout_.text_of(file));
    // A Makefile may only ask nvcc for its version.
    if (lowercase(name) == "makefile" && !compiles.capture(text)) return;
    for (const ExtensionKind& kind : kinds) {
      if (!has_mark_of(kind, name, text)) continue;
      marked_.emplace_back(file, &kind.usual);
      return;
    }
    const auto is_beside = [&](const std::string& other) {
      return other.ends_with(".cu") && lies_below(other, folder_of(file));
    };
    if (compiler.capture(text) && !has_text(text, "package_data") &&
        std::ranges::any_of(checkout_.files(), is_beside))
      marked_.emplace_back(file, nullptr);
  }

  // Every name that the folder or its setup.py gives it.
  Strings modules_in(const std::string& folder) const {
    static const Pattern name(R"re((?:\bname\s*=|Extension\()\s*["']([\w-]+))re");
    const std::string text =
        checkout_.text_of(file_in(folder, "setup.py")) + checkout_.text_of(file_in(folder, "pyproject.toml"));
    Strings modules{normal_name(fs::path(folder).filename().string())};
    for (const auto& match : name.search_all(text)) modules.emplace_back(match[1]);
    for (std::string& module : modules) module = replace_all(module, "-", "_");
    return modules;
  }

  bool is_imported(const std::string& folder) const {
    return std::ranges::any_of(modules_in(folder), [&](const std::string& module) {
      return checkout_.imports().importers_of(module) > 0;
    });
  }

  // Code imports it by the folder's own name, and the root's build, which compiles too, never mentions it.
  bool is_second_project(const std::string& folder) const {
    const auto builds_it = [&](const auto& one) {
      return depth_of(one.first) == 0 && has_text(checkout_.text_of(one.first), folder);
    };
    return depth_of(folder) == 0 && inquiry_.cannot_do_without(normal_name(folder)) &&
           std::ranges::none_of(marked_, builds_it);
  }

  // A whole library, as in det/detectron2, that only its own folder imports.
  bool keeps_to_itself(const std::string& folder) const {
    static const Pattern stated(R"re(\bname\s*=\s*["'](\w+))re");
    const auto name = stated.capture(checkout_.text_of(file_in(folder, "setup.py")));
    return name && checkout_.has(file_in(folder, *name + "/__init__.py")) &&
           !checkout_.is_imported_outside(*name, folder) &&
           !checkout_.is_imported_outside(cut(folder, "/").first, folder);
  }

  // A folder of the root with a README of its own, which no code outside it imports.
  bool is_side_project(const std::string& top) const {
    return checkout_.has(file_in(top, "README.md")) && !checkout_.is_imported_outside(top, top);
  }

  bool serves_only_side_projects(const std::string& folder) const {
    const auto is_aside = [&](const std::string& file) { return is_side_project(cut(file, "/").first); };
    return is_aside(folder) && std::ranges::all_of(modules_in(folder), [&](const std::string& module) {
             const ImportCount* count = lookup(checkout_.imports().modules(), lowercase(module));
             return count == nullptr || std::ranges::all_of(count->files, is_aside);
           });
  }

  bool is_needed_outside(const std::string& folder) const {
    const ImportCount* count = lookup(checkout_.imports().modules(), modules_in(folder).front());
    return count != nullptr && std::ranges::any_of(count->outright, [&](const std::string& file) {
             return !lies_below(file, folder);
           });
  }

  // Why the authors' own words speak against building the folder, or empty.
  std::string objection_to(const std::string& folder) const {
    const Instructions& instructions = inquiry_.instructions;
    Strings pages = instructions.read;
    for (const GuidePage& page : guide_pages(checkout_)) add_once(pages, page.file);
    std::string text;
    for (const std::string& page : pages) text += checkout_.text_of(page) + "\n##\n";
    std::string scripts;
    for (const std::string& file : checkout_.files()) {
      if (file.ends_with(".sh") && has_text(text, file)) scripts += checkout_.text_of(file) + "\n##\n";
    }
    text += scripts;
    const FolderAdvice advice = advice_on_folder(text, folder);
    if (advice == FolderAdvice::turned_off) return "that the instructions turn off";
    if (advice == FolderAdvice::other_environment)
      return "that the instructions put into another environment";
    if (advice == FolderAdvice::none && instructions.installs_itself && inquiry_.asks_for_folder(".") &&
        serves_only_side_projects(folder))
      return "of a side project";
    // What is optional to build ahead may still be needed to run.
    if (advice == FolderAdvice::optional && !is_needed_outside(folder))
      return "that the instructions call optional";
    if (advice == FolderAdvice::none && !instructions.read.empty() && keeps_to_itself(folder) &&
        !has_text(text, "cd " + folder))
      return "that neither the instructions nor other code ask for";
    // Deep in the code lie copies of other projects, and experiments.
    const bool is_unmentioned = depth_of(folder) > 1 && !instructions.read.empty() && !has_text(text, folder);
    if (is_unmentioned) return "that the steps to install do not build";
    return lacks_its_kernels(folder) ? "whose kernels are not in the checkout" : "";
  }

  bool lacks_its_kernels(const std::string& folder) const {
    const std::string script = checkout_.text_of(file_in(folder, "setup.py"));
    const auto lies_there = [&](const std::string& path) { return lies_below(path, folder); };
    return has_text(script, ".cu") && !has_text(script, "../") &&
           std::ranges::none_of(sources_, lies_there) &&
           std::ranges::none_of(checkout_.submodules(), lies_there, &Submodule::path);
  }

  // Whether a package that is installed anyway holds the file.
  bool is_inside_requested(const std::string& file) const {
    for (std::string folder = folder_of(file); folder != "."; folder = folder_of(folder)) {
      if (inquiry_.asks_for_folder(folder)) return true;
    }
    return false;
  }

  // As a server's or a demo's build is, to which neither the package's files nor the instructions lead.
  bool is_beside_the_package(const std::string& file) const {
    static const Pattern build_tool(R"((?i)(cmake|scikit.build|skbuild|meson|\bmake\b[ ",']*(?:-|\])))");
    const auto package = std::ranges::find(inquiry_.included, PackageList::Kind::package, &PackageList::kind);
    if (package == inquiry_.included.end() || depth_of(file) == 0 || is_inside_requested(file) ||
        checkout_.has("CMakeLists.txt"))
      return false;
    const std::string text = checkout_.text_of("setup.py") + checkout_.text_of("pyproject.toml");
    return (!build_tool.capture(text) || checkout_.is_package(cut(file, "/").first)) &&
           std::ranges::none_of(inquiry_.instructions.read, [&](const std::string& page) {
             return has_text(checkout_.text_of(page), "cd " + cut(file, "/").first);
           });
  }

  // One that calls nvcc itself, and that the README beside an included file tells the reader to run.
  std::string compile_script_in(const std::string& folder) const {
    static const Pattern call(R"((?m)^\s*(nvcc)\s)");
    for (const std::string& file : checkout_.files()) {
      if (!file.ends_with(".sh") || folder_of(file) != folder || !call.capture(checkout_.text_of(file)))
        continue;
      for (const PackageList& listing : inquiry_.included) {
        const std::string page = checkout_.text_of(file_in(folder_of(listing.file()), "README.md"));
        if (has_text(page, fs::path(file).filename().string())) return file;
      }
    }
    return "";
  }

  void take_marked(const std::string& file, const Extension* kind, bool root_compiles) {
    const std::string folder = folder_of(file);
    if (is_opt_in(file, kind) || waits_for_flag(file, kind)) return;
    if (file == "setup.py" && !inquiry_.instructions.flag_against_cuda.empty()) {
      left_out_.push_back(folder);
      return;
    }
    const bool is_foreign = is_vendored(file) || checkout_.submodule_of(file) != nullptr;
    if (file.ends_with("setup.py") && !inquiry_.asks_for_folder(folder)) {
      if (is_inside_requested(file) || inquiry_.asks_for(normal_name(fs::path(folder).filename().string())))
        return;
      if (folder != "." && !(root_compiles ? is_second_project(folder) : is_imported(folder))) {
        left_out_.push_back(folder);
        if (const std::string script = compile_script_in(folder); !script.empty()) {
          add_component("nvcc", script + " compiles CUDA");
        } else {
          inquiry_.doubt(folder,
                         "its setup.py can compile CUDA, and nothing is seen to need it, so it was left out");
        }
        return;
      }
      if (const std::string why = folder == "." ? "" : objection_to(folder); !why.empty()) {
        left_out_.push_back(folder);
        inquiry_.doubt(folder, fmt::format("it is a CUDA package {}, so it was left out", why));
        return;
      }
      inquiry_.add_package({{}, PathSource{folder, !is_foreign}}, "a CUDA extension that the code imports");
    } else if (is_foreign && !is_inside_requested(file)) {
      return;
    } else if (is_beside_the_package(file)) {
      left_out_.push_back(folder);
      inquiry_.doubt(file, "it compiles CUDA apart from the package; to build it, add nvcc under `toolkit`");
      return;
    }
    add_once(inquiry_.survey.read, file);
    add_component("nvcc", file + " compiles CUDA");
    if (kind != nullptr && !kind->framework.empty()) {
      if (!inquiry_.asks_for(kind->framework))
        inquiry_.add_package({{.name = kind->framework}}, file + " compiles against it");
    } else {
      add_libraries(file);
    }
  }

  bool is_opt_in(const std::string& file, const Extension* kind) {
    auto variable = kind == nullptr ? std::nullopt : opt_in_of(checkout_.text_of(file));
    if (!variable && kind != nullptr && file == "setup.py") variable = switch_of(file, *kind);
    if (!variable || kind->build.variables.contains(*variable)) return false;
    left_out_.push_back(folder_of(file));
    inquiry_.survey.choices.push_back(
        fmt::format("Left out the CUDA extensions of {}, which it builds only if {} is set. For them, set "
                    "that under `build`, with `cuda: true`.",
                    file, *variable));
    for (const Ask& ask : inquiry_.requests) {
      if (ask.source && same_place(*ask.source, PathSource{folder_of(file)}) && !ask.requirement.name.empty())
        inquiry_.survey.draft.builds.put(ask.requirement.name, Node::map().set("cuda", false));
    }
    return true;
  }

  // The variable without which the file's evaluation never comes to an extension.
  std::optional<std::string> switch_of(const std::string& file, const Extension& kind) const {
    static const Pattern reading(R"re((?:getenv|environ\.get)\(\s*["'](\w+))re");
    const std::string text = checkout_.text_of(file);
    const auto readings = reading.search_all(text);
    if (readings.empty() || !makes_no_extension(file, kind)) return std::nullopt;
    for (const auto& match : readings) {
      if (!makes_no_extension(file, kind, {std::string(match[1])})) return std::string(match[1]);
    }
    return std::nullopt;
  }

  bool makes_no_extension(const std::string& file, const Extension& kind, Strings variables = {}) const {
    for (const auto& [name, value] : kind.build.variables) variables.push_back(name);
    const SetupFacts facts = evaluate_setup_py(checkout_.root(), checkout_.root() / file, variables);
    return facts.is_evaluated && !facts.compiles_cuda;
  }

  // As with `setup.py develop --cuda_ext`, where the instructions do not pass that.
  bool waits_for_flag(const std::string& file, const Extension* kind) {
    static const Pattern test(R"re(\bif\s+["'](--[\w-]*(?:cuda|gpu)[\w-]*)["']\s+in\s+sys\.argv)re");
    const auto flag = kind == nullptr ? std::nullopt : test.capture(checkout_.text_of(file));
    const auto passes_it = [&](const std::string& page) { return has_text(checkout_.text_of(page), *flag); };
    if (!flag || std::ranges::any_of(inquiry_.instructions.read, passes_it) ||
        !makes_no_extension(file, *kind))
      return false;
    left_out_.push_back(folder_of(file));
    inquiry_.survey.choices.push_back(
        fmt::format("Left out the CUDA extensions of {}, which it builds only with {}.", file, *flag));
    return true;
  }

  // A setup.py may keep the means to make an extension that it no longer has.
  bool is_never_reached(const std::string& file, const Extension* kind) {
    if (kind == nullptr || file != "setup.py" || opt_in_of(checkout_.text_of(file))) return false;
    // Kernels are a sign that the evaluation missed a way to them.
    if (std::ranges::any_of(sources_, [](const std::string& source) { return !lies_aside(source); }))
      return false;
    if (!makes_no_extension(file, *kind)) return false;
    inquiry_.survey.choices.push_back(fmt::format("A default build of {} makes no CUDA extension.", file));
    return true;
  }

  void add_libraries(const std::string& file) {
    static const Pattern link(R"((?:\s-l|CUDA::)(\w+))");
    const std::string text = without_comments(checkout_.text_of(file));
    for (const auto& match : link.search_all(text)) {
      const Component* library = inquiry_.catalog.toolkits().find_component(match[1]);
      if (library != nullptr && !library->separate) add_component(library->name, file + " links it");
    }
  }

  void add_component(const std::string& name, const std::string& why) {
    DraftLines& components = inquiry_.survey.draft.components;
    if (std::ranges::none_of(components, [&](const DraftLine& line) { return line.value.text() == name; }))
      components.push_back({name, why});
  }

  void take_submodule(const Submodule& submodule, bool root_compiles) {
    const std::string& folder = submodule.path;
    const std::string name = normal_name(fs::path(folder).filename().string());
    const bool is_extension = inquiry_.catalog.role_of(name) == Role::extension;
    const bool is_package = submodule.is_empty ? is_extension : checkout_.is_package(folder);
    if (is_package && !root_compiles && !inquiry_.asks_for_folder(folder) && !inquiry_.asks_for(name) &&
        !contains(left_out_, folder) && is_imported(folder))
      inquiry_.add_package({{}, PathSource{folder, !is_extension}}, "a submodule that the code imports");
    // A clone makes a folder for each, so one without is a leftover in .gitmodules.
    if (!submodule.is_empty || (!is_folder(checkout_.root() / folder) && !inquiry_.asks_for_folder(folder)))
      return;
    inquiry_.doubt(folder, "the submodule is empty; `git submodule update --init --recursive` fetches it");
    if (inquiry_.asks_for_folder(folder) && (is_extension || has_cuda_mark(name)))
      add_component("nvcc", folder + " compiles CUDA");
  }

  bool any_mentions(const Strings& files, const Pattern& topic) const {
    return std::ranges::any_of(
        files, [&](const std::string& file) { return topic.capture(checkout_.text_of(file)).has_value(); });
  }

  bool is_left_out(const std::string& file) const {
    return std::ranges::any_of(left_out_,
                               [&](const std::string& folder) { return lies_below(file, folder); });
  }

  bool lies_in_copy_of_extension(const std::string& file) const {
    return std::ranges::any_of(words(folder_of(file), "/"), [&](const std::string& part) {
      return inquiry_.catalog.extensions().has(normal_name(part));
    });
  }

  // No build file compiles these. A script compiles its kernels as it runs; a package that leaves them out of
  // its build and its requirements mostly runs without them.
  void take_loose_sources() {
    std::erase_if(sources_, [&](const std::string& file) {
      return lies_aside(file) || is_vendored(file) || checkout_.submodule_of(file) != nullptr ||
             lies_in_copy_of_extension(file) || is_left_out(file);
    });
    if (sources_.empty()) return;
    const bool is_packaged = inquiry_.includes_package();
    // Deep in the code lie copies of other projects, unless the authors speak of the tools.
    static const Pattern tools(R"((?i)\b(nvcc|ninja|cuda[ -]toolkit|cuda_home)\b)");
    static const Pattern compiler(R"((?i)\b(nvcc|cuda[ -]toolkit|cuda_home)\b)");
    const bool is_deep = depth_of(sources_.front()) > kDeepestOwnKernel;
    const bool is_buried = is_deep && !any_mentions(inquiry_.survey.read, tools);
    if (is_buried || (is_packaged && (is_deep || !any_mentions(inquiry_.instructions.read, compiler)))) {
      inquiry_.doubt(
          sources_.front(),
          "no build that cuprov knows compiles it; if the program does as it runs, add nvcc under `toolkit`");
    } else {
      add_component("nvcc", sources_.front() + " is compiled by hand, or as the program runs");
    }
  }

  Inquiry& inquiry_;
  const Checkout& checkout_;
  std::vector<std::pair<std::string, const Extension*>> marked_;  // build files, each with its kind or null
  Strings sources_;
  Strings left_out_;  // folders
};

}  // namespace

void add_own_code(Inquiry& inquiry) {
  OwnCodeFinder(inquiry).find();
}

}  // namespace cuprov
