#include "adopt/instructions.h"

#include "adopt/guide_pages.h"
#include "adopt/install_guide.h"
#include "adopt/script_words.h"
#include "adopt/wording.h"
#include "foreign/conda_packages.h"
#include "foreign/pip_arguments.h"
#include "foreign/shell_commands.h"
#include "foreign/shell_effects.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

constexpr std::size_t kMostScripts = 8;

std::string last_part(const std::string& location) {
  static const Pattern part(R"(([^/:]+?)(?:\.git)?/*$)");
  return part.capture(location).value_or("");
}

std::string letters_of(std::string_view text) {
  std::string letters = lowercase(text);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters;
}

// Conda's pins end in ".*".
std::optional<Version> advised_release(const AdvisedPackage& package) {
  const std::string pin = package.ask.requirement.specifier.str();
  const auto release =
      pin.starts_with("==") ? Version::try_parse(replace_all(pin.substr(2), ".*", "")) : std::nullopt;
  return release ? std::optional(release->without_local()) : std::nullopt;
}

bool makes_environment(const Strings& command) {
  static const Pattern start(
      R"(^((?:conda|mamba|micromamba) (?:env )?create|\S+ -m venv|virtualenv|uv venv)\b)");
  return start.capture(join(command, " ")).has_value();
}

std::vector<ShellCommand> commands_of(const std::string& script) {
  // These only choose the environment that the rest runs in.
  static const Pattern runner(R"(\b(?:conda|mamba|poetry|uv|pixi) run (?:(?:-n|--name|-p) \S+ |--[\w-]+ )*)");
  return shell_commands(runner.replace_all(replace_all(script, "\\\n", " "), ""));
}

// A folder of the checkout, or of a repository that the instructions clone.
struct ShellFolder {
  std::string path = ".";
  std::string clone;  // its folder's name, or empty for the checkout
};

class InstructionFollower {
 public:
  InstructionFollower(const Catalog& catalog, const Checkout& checkout, const std::string& own_name)
      : catalog_(catalog), checkout_(checkout) {
    static const Pattern remote(R"(\burl\s*=\s*(\S+))");
    for (const std::string& name : {own_name, checkout.root().filename().string(),
                                    last_part(remote.capture(checkout.text_of(".git/config")).value_or(""))})
      own_names_.push_back(letters_of(name));
  }

  void follow(const GuidePage& page) {
    using Kind = GuidePage::Kind;
    if (page.kind == Kind::script) {
      follow_script(page.file, {});
    } else {
      follow_page(page.file, page.kind == Kind::all_about_installing ? GuideScope::whole_page
                                                                     : GuideScope::install_sections);
    }
  }

  void follow_page(const std::string& file, GuideScope scope) {
    static const Pattern title(R"((?m)^(?:# |<h1[^>]*>)(.*))");
    static const Pattern clone(R"(git clone .*?((?:\w+://|git@)[^\s`]+))");
    const std::string page = checkout_.text_of(file);
    const Strings title_words = words(title.capture(page).value_or(""), " :");
    for (const auto& match : clone.search_all(page)) {
      const std::string name = last_part(std::string(match[1]));
      if (!title_words.empty() && letters_of(title_words.front()) == letters_of(name))
        own_names_.push_back(letters_of(name));
      clones_itself_ = clones_itself_ || is_own(name);
    }
    Strings prose;
    for (const GuidePassage& passage : install_passages(page, scope)) {
      if (!passage.prose.empty()) {
        prose.push_back(passage.prose);
        continue;
      }
      if (!here_.clone.empty()) here_ = {};
      is_inline_ = passage.is_inline;
      aids_ = passage.is_needed ? std::vector<ShellCommand>{} : commands_of(passage.aids);
      const std::size_t first_command = command_ + 1;
      first_of_block_ = first_command;
      follow(passage.script, file);
      keep_newest_alternative(first_command);
      if (passage.is_example) open_example(first_command, page);
    }
    is_inline_ = false;
    aids_.clear();
    read_prose(prose, file);
  }

  void follow_readme_in(const std::string& folder) {
    here_ = {folder};
    follow_page(file_in(folder, "README.md"), GuideScope::install_sections);
  }

  void follow_script(const std::string& file, const Strings& arguments) {
    if (contains(scripts_, file) || scripts_.size() == kMostScripts) return;
    scripts_.push_back(file);
    const ShellFolder before = here_;
    follow(with_settings(checkout_.text_of(file), arguments), file);
    here_ = before;
  }

  bool has_found() const {
    return result_.installs_itself || !result_.named_files.empty() || !result_.packages.empty();
  }
  // Short of that, a page may have made an environment, or have installed a release of the project.
  bool has_hint() const { return installs_release_ || !result_.read.empty(); }
  Instructions finish() && { return std::move(result_); }

 private:
  void follow(const std::string& script, const std::string& file) {
    for (const ShellCommand& command : commands_of(script)) {
      file_ = file;
      ++command_;
      const Strings bare = bare_command(command.words);
      // OpenMMLab's packages need mmcv and do not declare it; its installer is there to bring that.
      is_add_on_ =
          std::ranges::count(aids_, command.words, &ShellCommand::words) > 0 && !contains(bare, "mim");
      is_certain_ = command.is_certain;
      if (makes_environment(bare) && has_installed_project_) {
        ++way_;
        has_installed_project_ = false;
      }
      cuda_ranks_[command_] = cuda_rank(join(command.words, " "));
      if (bare.size() > 1 || (!bare.empty() && bare.front().ends_with(".sh"))) run(bare);
    }
  }

  // A block that installs a framework twice offers a choice, as a rule by CUDA. The newest serves the most
  // GPUs.
  void keep_newest_alternative(std::size_t first_command) {
    std::vector<std::size_t> outdone;
    for (const AdvisedPackage& one : result_.packages) {
      const std::string& name = one.ask.requirement.name;
      const auto release = advised_release(one);
      if (one.command < first_command || !release || catalog_.role_of(name) != Role::framework) continue;
      const auto is_newer = [&](const AdvisedPackage& other) {
        if (other.command < first_command || other.ask.requirement.name != name) return false;
        if (advised_release(other)) return advised_release(other) > release;
        return cuda_ranks_[one.command] > 0 && cuda_ranks_[other.command] > cuda_ranks_[one.command];
      };
      if (std::ranges::any_of(result_.packages, is_newer)) outdone.push_back(one.command);
    }
    for (AdvisedPackage& one : result_.packages) {
      if (std::ranges::count(outdone, one.command) == 0) continue;
      if (catalog_.role_of(one.ask.requirement.name) != Role::ordinary) one.ask.requirement.specifier = {};
    }
  }

  void read_prose(const Strings& lines, const std::string& file) {
    for (const std::string& line : lines) {
      const auto python = result_.python_in_prose ? std::nullopt : python_in_prose(line);
      if (!python) continue;
      result_.python_in_prose = {*python, file};
      result_.has_tested_setup = !releases_named_in(catalog_, {line}, file).empty();
    }
    if (result_.tried.empty()) result_.tried = releases_named_in(catalog_, lines, file);
  }

  // An example's releases are no pins. Where they do not run, the floor that the page states takes their
  // place.
  void open_example(std::size_t first_command, const std::string& page) {
    const bool is_first = result_.tried.empty();
    for (AdvisedPackage& one : result_.packages) {
      Requirement& request = one.ask.requirement;
      if (one.command < first_command || catalog_.role_of(request.name) != Role::framework) continue;
      const auto floor = floor_in_prose(page, request.name);
      if (const auto release = advised_release(one)) {
        one.remark = fmt::format("its {} is only an example", release->str());
        if (is_first)
          result_.tried.push_back(
              {{.name = request.name, .specifier = request.specifier}, "the example in " + one.file});
      }
      request.specifier = floor ? Specifier::parse(">=" + floor->str()) : Specifier();
    }
  }

  void run(const Strings& command) {
    static const Pattern pip(R"(^((?:(?:\S*/)?python[\d.]* -m |uv )?(?:pip[\d.]*|mim) install) )");
    static const Pattern setup(R"(^python[\d.]* (\S*)setup\.py .*\b(install|develop|build_ext)\b)");
    static const Pattern no_cuda(R"( (--no[-_]cuda\S*))");
    static const Pattern venv(R"(^python(3\.\d+) -m (?:venv|virtualenv) )");
    const std::string text = join(command, " ");
    const std::string& program = command.front();
    brings_loaded_package_ = false;
    is_conda_ = contains(words("conda mamba micromamba"), program);
    if (const auto start = pip.capture(text)) {
      const auto skipped = static_cast<std::ptrdiff_t>(std::min(words(*start).size(), command.size()));
      pip_install({command.begin() + skipped, command.end()});
    } else if (const auto match = setup.search(text); !match.empty()) {
      const ShellFolder folder = find(std::string(match[1]));
      add_folder(folder, {}, match[2] != "install", {});
      if (folder.clone.empty() && folder.path == ".")
        result_.flag_against_cuda = no_cuda.capture(text).value_or("");
    } else if (const auto python = venv.capture(text)) {
      set_python(*python);
    } else if (program == "cd") {
      here_ = enters_checkout(command[1]) ? ShellFolder{} : find(command[1]);
    } else if (program == "git") {
      git(command);
    } else if (is_conda_) {
      conda(command);
    } else if (contains(words("uv poetry pdm"), program)) {
      project_tool(command);
    } else {
      script(command, contains(words("bash sh source ."), program) ? 1 : 0);
    }
  }

  // Pages seldom say when to go back up, so a path that is not here is tried from the root.
  ShellFolder find(const std::string& written) const {
    static const Pattern variable(R"(^\$(?:\w+|\{\w+\}))");
    const std::string path = tidy_path(variable.replace_all(written, "."));
    const ShellFolder start = written.starts_with('$') ? ShellFolder{} : here_;
    const std::string below = file_in(start.path, path);
    if (start.clone.empty() && !below.starts_with("..") && !below.starts_with('/') &&
        path_exists(checkout_.root() / below))
      return {below};
    Strings parts = words(path, "/");
    while (!parts.empty()) {
      const std::string name = parts.front();
      parts.erase(parts.begin());
      if (const GitSource* clone = lookup(clones_, name))
        return {tidy_path(join(parts, "/")), clone->url.empty() ? "" : name};
    }
    // As in ROOT_DIR/ops, where the reader is to put in the checkout's place.
    if (const std::string rest = cut(path, "/").second;
        start.clone.empty() && !rest.empty() && checkout_.is_package(rest))
      return {rest};
    if (below.starts_with("..")) return {};
    if (!start.clone.empty()) return {below, start.clone};
    return {is_own(path) ? "." : path};
  }

  // A project often has a folder of code that is named like itself.
  bool enters_checkout(const std::string& written) {
    const std::string name = tidy_path(written);
    const bool is_fresh = std::exchange(fresh_clone_, "") == name;
    return is_fresh || (here_.path == "." && is_own(name) && checkout_.has(name + "/__init__.py"));
  }

  bool is_own(const std::string& name) const {
    return !letters_of(name).empty() && contains(own_names_, letters_of(name));
  }

  void git(const Strings& command) {
    static const Pattern like_scp(R"(^git@([\w.-]+):/?)");
    const Strings operands = operands_of(command, 2, words("-b --branch --depth -j --jobs"));
    if (operands.empty()) return;
    if (command[1] == "checkout" && !here_.clone.empty()) clones_[here_.clone].ref = operands.front();
    // A page gives the address that its authors push to, and a reader may have no key for it.
    const std::string url = like_scp.replace_all(operands.front(), "https://\\1/");
    if (command[1] != "clone" || !is_address(url)) return;
    const std::string name = last_part(url);
    // A repository may have been renamed, so the first clone is its own unless something speaks against that.
    const bool is_dependency =
        !package_built_from(catalog_, {{}, GitSource{url}}).empty() ||
        (checkout_.imports().importers_of(name) > 0 && !is_folder(checkout_.root() / name));
    const bool is_itself = is_own(name) || (!clones_itself_ && clones_.empty() && scripts_.empty() &&
                                            operands.size() == 1 && !is_dependency);
    if (is_itself) {
      own_names_.push_back(letters_of(name));
      fresh_clone_ = last_part(operands.back());
      forget_published_edition();
    }
    const Strings branches = option_values(command, {"-b", "--branch"});
    clones_[last_part(operands.back())] = {is_itself ? "" : url, branches.empty() ? "" : branches.back()};
  }

  // A page that offers `pip install NAME` before it clones the project offers the same thing twice.
  void forget_published_edition() {
    const std::vector<AdvisedPackage> earlier = result_.packages;
    std::erase_if(result_.packages, [&](const AdvisedPackage& one) {
      const std::string& name = one.ask.requirement.name;
      return std::ranges::count(earlier, one.command, &AdvisedPackage::command) == 1 && !one.ask.source &&
             catalog_.role_of(name) == Role::ordinary && checkout_.imports().importers_of(name) == 0;
    });
  }

  void script(const Strings& command, std::size_t at) {
    static const Pattern purpose(R"((?i)(install|setup|build|make|compile|env)[^/]*\.sh$)");
    const ShellFolder file = find(command[at]);
    if (!is_inline_ && file.clone.empty() && purpose.capture(file.path) && checkout_.has(file.path) &&
        !names_other_platform(file.path))
      follow_script(file.path, command);
  }

  void project_tool(const Strings& command) {
    for (const std::string& python : option_values(command, {"--python", "-p"})) set_python(python);
    result_.wants_all_extras = result_.wants_all_extras ||
                               (contains(command, "--all-extras") && !is_inline_ && !result_.installs_itself);
    if (command[1] == "sync" || command[1] == "install")
      add_folder(here_, option_values(command, {"--extra", "-E", "--extras"}), true, {});
  }

  void conda(const Strings& command) {
    static const Pattern archive(R"(^(?:.*/)?([\w-]+?)-(\d[\w.]*)-[^-/]*\.(?:tar\.bz2|conda)$)");
    for (const std::string& file : option_values(command, {"-f", "--file"})) add_file(file);
    if (command[1] != "create" && command[1] != "install") return;
    const Strings specs = operands_of(command, 2, words("-n -yn --name -c --channel -p --prefix -f --file"));
    if (contains(specs, "cpuonly")) return;
    for (const std::string& spec : specs) {
      try {
        const Asks asks = conda_asks(catalog_, {archive.replace_all(spec, "\\1=\\2")}, file_);
        if (const auto python = only_python_in(asks.python_choice)) set_python(python->str());
        for (const Requirement& package : asks.packages) add({package}, {});
      } catch (const Error&) {
        note_unread(spec);
      }
    }
  }

  // A page may hold a placeholder, such as torch==<version>.
  void note_unread(const std::string& text) {
    add_once(result_.unfollowed, {file_, fmt::format("'{}' is no requirement", without_credentials(text))});
  }

  bool is_loaded_package(const std::string& word) const {
    const std::string name = lowercase(word.substr(0, word.find_first_of("<>=!~[")));
    const ImportCount* uses = lookup(checkout_.imports().modules(), replace_all(name, "-", "_"));
    return uses != nullptr && !uses->outright.empty() && catalog_.role_of(name) != Role::framework &&
           !is_own(name);
  }

  void pip_install(const Strings& arguments) {
    const auto is_foreign = [](const std::string& word) {
      return (is_address(word) && names_other_platform(word)) || word.ends_with("+cpu") ||
             has_text(word, "[tpu]") || has_text(word, "[cpu]");
    };
    if (std::ranges::any_of(arguments, is_foreign)) return;
    brings_loaded_package_ =
        std::ranges::any_of(arguments, [&](const std::string& word) { return is_loaded_package(word); });
    for (const std::string& file : option_values(arguments, {"-r", "--requirement"})) add_file(file);
    Strings indexes = option_values(arguments, {"-f", "--find-links", "--extra-index-url"});
    // Any other in place of the default index is a mirror of that.
    for (const std::string& url : option_values(arguments, {"-i", "--index-url"})) {
      if (cuda_rank(url) > 0) indexes.push_back(url);
    }
    std::erase_if(indexes, [](const std::string& url) {
      return !has_text(url, "://") || has_text(url, "$") || url.ends_with(".bz2") || url.ends_with(".whl");
    });
    const Strings settings = option_values(arguments, {"--config-settings", "-C"});
    const bool is_editable = contains(arguments, "-e") || contains(arguments, "--editable");
    for (const std::string& line : read_pip_arguments(arguments, false, {}, checkout_.root()).lines) {
      if (line.starts_with('-') && (!line.starts_with("-e ") || contains(settings, line.substr(3)))) continue;
      try {
        add_operand(line.starts_with("-e ") ? line.substr(3) : line, is_editable, indexes);
      } catch (const Error&) {
        note_unread(line);
      }
    }
  }

  void add_operand(const std::string& operand, bool is_editable, const Strings& indexes) {
    Ask ask = parse_ask(is_editable && checkout_.is_package(find(operand).path) ? "./" + operand : operand);
    // That stands for a version that only the shell knows.
    if (has_text(operand, "file:///unknown")) ask.source.reset();
    if (const auto* folder = ask.source ? std::get_if<PathSource>(&*ask.source) : nullptr) {
      add_folder(find(folder->path), ask.requirement.extras, is_editable, indexes);
    } else if (is_own(likely_name(ask))) {
      installs_release_ = true;
    } else {
      add(std::move(ask), indexes);
    }
  }

  void add_folder(const ShellFolder& folder, const Strings& extras, bool is_editable,
                  const Strings& indexes) {
    if (!folder.clone.empty()) {
      GitSource source = clones_.at(folder.clone);
      source.subdirectory = folder.path == "." ? "" : folder.path;
      add({{.extras = extras}, source}, indexes);
    } else if (folder.path == ".") {
      if (!std::exchange(result_.installs_itself, true)) {
        result_.extras = extras;
        own_command_ = command_;
      } else if (own_command_ >= first_of_block_ && !is_add_on_) {
        append(result_.further_extras, extras);
      }
      add_once(result_.read, file_);
    } else if (checkout_.is_package(folder.path) || checkout_.submodule_of(folder.path) != nullptr) {
      add({{.extras = extras}, PathSource{folder.path, is_editable}}, indexes);
    }
  }

  void add_file(const std::string& name) {
    const ShellFolder file = find(name);
    if (!file.clone.empty() || !checkout_.has(file.path)) return;
    add_once(result_.named_files, file.path);
    if (!is_add_on_ && !is_inline_) add_once(result_.main_files, file.path);
    result_.ways[file.path].insert(way_);
    has_installed_project_ = true;
    add_once(result_.read, file_);
  }

  // A script that picks a version by what is installed leaves that choice to the solver. A sentence may
  // offer any extra, so only its frameworks count, unless the code does not load without one of the rest.
  void add(Ask ask, const Strings& indexes) {
    if (is_inline_ && !brings_loaded_package_ && catalog_.role_of(ask.requirement.name) != Role::framework)
      return;
    const bool is_archive = ask.source && std::holds_alternative<ArchiveSource>(*ask.source);
    if (is_archive && ask.requirement.name.empty()) return;
    if (ask.source && names_other_platform(describe(*ask.source))) return;
    if (!is_certain_) ask.requirement.specifier = agreed_bounds(ask.requirement);
    // Of branches for several CUDAs, such as spconv-cu118 and spconv-cu120, the last is the newest.
    if (const std::string& name = ask.requirement.name; !is_certain_ && has_text(name, "-cu")) {
      std::erase_if(result_.packages, [&](const AdvisedPackage& earlier) {
        return earlier.ask.requirement.name.starts_with(cut(name, "-cu").first + "-cu");
      });
    }
    if (!is_certain_ && is_archive) ask.source.reset();
    result_.packages.push_back({std::move(ask), file_, is_certain_ ? indexes : Strings{}, command_,
                                is_add_on_, is_conda_, "", way_});
    add_once(result_.read, file_);
  }

  // Its own, until another branch has others.
  Specifier agreed_bounds(const Requirement& request) {
    const auto [first, is_new] = branch_bounds_.try_emplace(request.name, request.specifier.str());
    if (is_new || first->second == request.specifier.str()) return request.specifier;
    first->second.clear();
    for (AdvisedPackage& earlier : result_.packages) {
      if (earlier.ask.requirement.name == request.name && earlier.file == file_)
        earlier.ask.requirement.specifier = {};
    }
    return {};
  }

  void set_python(const std::string& text) {
    const auto version = Version::try_parse(replace_all(text, "python", ""));
    if (result_.python || !version || version->major() != 3 || version->parts() < 2) return;
    result_.python = {version->truncated(2), file_};
    add_once(result_.read, file_);
  }

  const Catalog& catalog_;
  const Checkout& checkout_;
  Strings own_names_;
  std::map<std::string, GitSource> clones_;           // by folder; the project's own has no address
  std::map<std::size_t, std::uint64_t> cuda_ranks_;   // by command
  std::map<std::string, std::string> branch_bounds_;  // by package
  Strings scripts_;
  ShellFolder here_;
  std::string fresh_clone_;  // the folder of its own, until the next `cd`
  std::string file_;
  std::size_t command_ = 0;
  std::size_t first_of_block_ = 0;
  std::size_t own_command_ = 0;     // the first that installs the project
  std::vector<ShellCommand> aids_;  // of this block
  std::size_t way_ = 0;
  bool has_installed_project_ = false;  // in this way
  bool is_add_on_ = false;              // this command
  bool is_conda_ = false;
  bool brings_loaded_package_ = false;
  bool is_inline_ = false;
  bool is_certain_ = true;
  bool clones_itself_ = false;
  bool installs_release_ = false;  // of the project, from an index
  Instructions result_;
};

}  // namespace

Instructions read_instructions(const Catalog& catalog, const Checkout& checkout, const std::string& own_name,
                               const std::string& base) {
  const std::string readme = readme_of(checkout);
  const std::vector<GuidePage> pages = guide_pages(checkout);
  InstructionFollower follower(catalog, checkout, own_name);
  auto unread = pages.begin();
  for (; unread != pages.end() && !follower.has_found(); ++unread) {
    if (unread->kind != GuidePage::Kind::linked || !follower.has_hint()) follower.follow(*unread);
  }
  if (base != "." && !follower.has_found()) follower.follow_readme_in(base);
  if (!follower.has_found() && !follower.has_hint()) follower.follow_page(readme, GuideScope::any_section);
  Instructions instructions = std::move(follower).finish();
  std::optional<AdvisedPython>& named = instructions.python_in_prose;
  if (const auto python = named ? std::nullopt : only_python_on(checkout.text_of(readme)))
    named = {*python, readme};
  // A longer guide may tell the Python that the short one leaves out.
  for (; unread != pages.end() && !instructions.python && !named; ++unread) {
    if (unread->kind == GuidePage::Kind::linked) continue;
    InstructionFollower other(catalog, checkout, own_name);
    other.follow(*unread);
    named = std::move(other).finish().python;
  }
  return instructions;
}

std::optional<Version> only_python_in(const Specifier& range) {
  constexpr std::uint64_t kLastMinor = 40;
  Versions admitted;
  for (std::uint64_t minor = 0; minor <= kLastMinor; ++minor) {
    if (admits_python(range, Version(3, minor))) admitted.emplace_back(3, minor);
  }
  return admitted.size() == 1 ? std::optional(admitted.front()) : std::nullopt;
}

std::string likely_name(const Ask& ask) {
  if (!ask.requirement.name.empty() || !ask.source) return ask.requirement.name;
  if (const auto* folder = std::get_if<PathSource>(&*ask.source)) return normal_name(last_part(folder->path));
  const auto* git = std::get_if<GitSource>(&*ask.source);
  return git == nullptr ? "" : normal_name(last_part(git->url));
}

std::string package_built_from(const Catalog& catalog, const Ask& ask) {
  const auto* git = std::get_if<GitSource>(&*ask.source);
  if (git == nullptr || !ask.requirement.name.empty()) return ask.requirement.name;
  std::string repository = likely_name(ask);
  if (git->subdirectory.empty() && catalog.role_of(repository) != Role::ordinary) return repository;
  // As TransformerEngine holds transformer-engine.
  static const Pattern hump("([a-z])([A-Z])");
  std::string spaced = normal_name(hump.replace_all(last_part(git->url), "\\1-\\2"));
  if (git->subdirectory.empty() && catalog.role_of(spaced) == Role::extension) return spaced;
  const auto is_made_there = [&](const std::string& name) {
    const Extension& recipe = *catalog.extensions().find(name);
    if (!recipe.repository.empty()) {
      const Ask known = parse_ask(recipe.repository);
      return likely_name(known) == repository &&
             std::get<GitSource>(*known.source).subdirectory == git->subdirectory;
    }
    return git->subdirectory.empty() && recipe.form == Extension::Form::sdist &&
           std::ranges::any_of(recipe.prebuilt, [&](const PrebuiltPlace& place) {
             return has_text(lowercase(place.address), "/" + repository + "/releases/");
           });
  };
  for (const std::string& name : catalog.extensions().names()) {
    if (is_made_there(name)) return name;
  }
  return "";
}

}  // namespace cuprov
