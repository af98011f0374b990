#include "adopt/instructions.h"

#include "adopt/guide_pages.h"
#include "adopt/install_guide.h"
#include "adopt/offered_releases.h"
#include "adopt/script_words.h"
#include "adopt/shell_place.h"
#include "adopt/wording.h"
#include "foreign/conda_packages.h"
#include "foreign/pip_arguments.h"
#include "foreign/shell_commands.h"
#include "foreign/shell_effects.h"
#include "util/pattern.h"

namespace cuprov {
namespace {

constexpr std::size_t kMostScripts = 8;

bool makes_environment(const Strings& command) {
  static const Pattern start(
      R"(^((?:conda|mamba|micromamba) (?:env )?create|\S+ -m venv|virtualenv|uv venv)\b)");
  return start.capture(join(command, " ")).has_value();
}

std::vector<ShellCommand> commands_of(const std::string& script) {
  // These only choose the environment that the rest runs in.
  static const Pattern runner(
      R"(\b(?:(?:conda|mamba|poetry|uv|pixi) run|RUN) (?:(?:-n|--name|-p) \S+ |--\S+ )*)");
  // Docker drops such a line even from the middle of a command.
  static const Pattern remark(R"((?m)^[ \t]*#.*\n)");
  return shell_commands(runner.replace_all(replace_all(remark.replace_all(script, ""), "\\\n", " "), ""));
}

std::vector<ProjectIndex> indexes_named_in(const Strings& arguments) {
  std::vector<ProjectIndex> indexes;
  for (const std::string& url : option_values(arguments, {"-f", "--find-links"}))
    indexes.push_back({.url = url, .is_flat = true});
  for (const std::string& url : option_values(arguments, {"--extra-index-url"}))
    indexes.push_back({.url = url});
  // Any other in place of the default index is a mirror of that.
  for (const std::string& url : option_values(arguments, {"-i", "--index-url"})) {
    if (cuda_rank(url) > 0) indexes.push_back({.url = url});
  }
  std::erase_if(indexes, [](const ProjectIndex& index) {
    const std::string& url = index.url;
    return !has_text(url, "://") || has_text(url, "$") || url.ends_with(".bz2") || url.ends_with(".whl");
  });
  return indexes;
}

class InstructionFollower {
 public:
  InstructionFollower(const Catalog& catalog, const Checkout& checkout, const std::string& own_name)
      : catalog_(catalog), checkout_(checkout), place_(catalog, checkout, own_name) {}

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
    const std::string page = checkout_.text_of(file);
    place_.learn_names_from(page);
    Strings prose;
    for (const GuidePassage& passage : install_passages(page, scope)) {
      if (!passage.prose.empty()) {
        prose.push_back(passage.prose);
        continue;
      }
      if (!place_.here().clone.empty()) place_.go_to({});
      is_inline_ = passage.is_inline;
      aids_ = passage.is_needed ? std::vector<ShellCommand>{} : commands_of(passage.aids);
      first_of_block_ = command_ + 1;
      follow(passage.script, file);
      keep_newest_alternative(catalog_, result_, first_of_block_);
      if (passage.is_example) open_example(catalog_, result_, first_of_block_, page);
    }
    is_inline_ = false;
    aids_.clear();
    read_prose(prose, file);
    append(result_.linked_steps, linked_steps_in(catalog_, prose, file));
  }

  void follow_readme_in(const std::string& folder) {
    place_.go_to({folder});
    follow_page(file_in(folder, "README.md"), GuideScope::install_sections);
  }

  void follow_script(const std::string& file, const Strings& arguments) {
    if (contains(scripts_, file) || scripts_.size() == kMostScripts) return;
    scripts_.push_back(file);
    const ShellFolder before = place_.here();
    const std::string script = checkout_.text_of(file);
    if (is_a_program(script)) {
      result_.unfollowed.push_back(
          {file, "it chooses among many installs as it runs, so it was not followed"});
      static const Pattern python(R"re(\nPYTHON_VERSION="?(3\.\d+))re");
      file_ = file;
      add_once(result_.read, file);
      set_python(python.capture(script).value_or(""));
      return;
    }
    follow(with_settings(script, arguments), file);
    place_.go_to(before);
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
      cuda_rank_ = cuda_rank(join(command.words, " "));
      switches_ = switches_before(command.words, bare.size());
      if (bare.size() > 1 || (!bare.empty() && bare.front().ends_with(".sh"))) run(bare);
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

  void run(const Strings& command) {
    static const Pattern pip(
        R"(^((?:(?:\S*/)?python[\d.]* -m |uv )?(?:pip[\d.]*|mim) install|(?:uv|poetry) add) )");
    static const Pattern setup(R"(^python[\d.]* (\S*)setup\.py .*\b(install|develop|build_ext)\b)");
    static const Pattern no_cuda(R"( (--no[-_]cuda\S*))");
    static const Pattern venv(R"(^python(3\.\d+) -m (?:venv|virtualenv) )");
    static const Pattern virtualenv(R"(^virtualenv .*python(3\.\d+))");
    const std::string text = join(command, " ");
    const std::string& program = command.front();
    brings_loaded_package_ = false;
    is_conda_ = contains(words("conda mamba micromamba"), program);
    if (const auto start = pip.capture(text)) {
      const auto skipped = static_cast<std::ptrdiff_t>(std::min(words(*start).size(), command.size()));
      pip_install({command.begin() + skipped, command.end()});
    } else if (const auto match = setup.search(text); !match.empty()) {
      const ShellFolder folder = place_.find(std::string(match[1]));
      add_folder(folder, {}, match[2] != "install", {});
      if (folder.clone.empty() && folder.path == ".")
        result_.flag_against_cuda = no_cuda.capture(text).value_or("");
    } else if (const auto python = venv.capture(text)) {
      set_python(*python);
    } else if (program == "virtualenv") {
      set_python(virtualenv.capture(text).value_or(""));
    } else if (program == "cd") {
      place_.change_folder(command[1]);
    } else if (program == "git") {
      if (place_.follow_git(command, !scripts_.empty())) forget_published_edition();
    } else if (program == "apt" || program == "apt-get") {
      if (contains(command, "install") && !is_add_on_) add_system_packages(command);
    } else if (is_conda_) {
      conda(command);
    } else if (contains(words("uv poetry pdm"), program)) {
      project_tool(command);
    } else {
      script(command, contains(words("bash sh source ."), program) ? 1 : 0);
    }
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
    const ShellFolder file = place_.find(command[at]);
    if (!is_inline_ && file.clone.empty() && purpose.capture(file.path) && checkout_.has(file.path) &&
        !names_other_platform(file.path))
      follow_script(file.path, command);
  }

  void add_system_packages(const Strings& command) {
    static const Pattern name(R"(^([a-z][a-z\d.+-]+)$)");
    for (const std::string& word : operands_of(command, 1, {})) {
      if (word != "install" && name.capture(word)) add_once(result_.system_packages, word);
    }
  }

  void project_tool(const Strings& command) {
    for (const std::string& python : option_values(command, {"--python", "-p"})) set_python(python);
    result_.wants_all_extras = result_.wants_all_extras ||
                               (contains(command, "--all-extras") && !is_inline_ && !result_.installs_itself);
    if (command[1] == "sync" || command[1] == "install")
      add_folder(place_.here(), option_values(command, {"--extra", "-E", "--extras"}), true, {});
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
        for (const Unjudged& program : is_add_on_ ? UnjudgedList{} : asks.unfollowed)
          add_once(result_.unfollowed, program);
      } catch (const Error&) {
        note_unread(spec);
      }
    }
  }

  // A page may hold a placeholder, such as torch==<version>.
  void note_unread(const std::string& text) {
    if (!is_add_on_) result_.unread_operands.push_back(text);
    add_once(result_.unfollowed, {file_, fmt::format("'{}' is no requirement", without_credentials(text))});
  }

  bool is_loaded_package(const std::string& word) const {
    const std::string name = lowercase(word.substr(0, word.find_first_of("<>=!~[")));
    const ImportCount* uses = lookup(checkout_.imports().modules(), replace_all(name, "-", "_"));
    return uses != nullptr && !uses->outright.empty() && catalog_.role_of(name) != Role::framework &&
           !place_.is_own(name);
  }

  void pip_install(const Strings& arguments) {
    const auto is_foreign = [](const std::string& word) {
      return (is_address(word) && names_other_platform(word)) || word.ends_with("+cpu") ||
             has_text(word, "[tpu]") || has_text(word, "[cpu]");
    };
    if (std::ranges::any_of(arguments, is_foreign)) return;
    brings_loaded_package_ =
        std::ranges::any_of(arguments, [&](const std::string& word) { return is_loaded_package(word); });
    for (const std::string& file : option_values(arguments, {"-r", "--requirement"})) {
      add_file(file);
      if (contains(arguments, "--no-deps"))
        add_once(result_.unfollowed,
                 {file, fmt::format("{} installs it with --no-deps, and cuprov brings every "
                                    "dependency; `overrides` settles a conflict",
                                    file_)});
    }
    const std::vector<ProjectIndex> indexes = indexes_named_in(arguments);
    const Strings settings = option_values(arguments, {"--config-settings", "-C"});
    const bool is_editable = contains(arguments, "-e") || contains(arguments, "--editable");
    for (const std::string& line : read_pip_arguments(arguments, false, {}, checkout_.root()).lines) {
      if (line.starts_with('-') && (!line.starts_with("-e ") || contains(settings, line.substr(3)))) continue;
      const std::string operand = line.starts_with("-e ") ? line.substr(3) : line;
      try {
        add_operand(operand, is_editable, indexes);
      } catch (const Error&) {
        note_unread(operand);
      }
    }
  }

  void add_operand(const std::string& operand, bool is_editable, const std::vector<ProjectIndex>& indexes) {
    const ShellFolder place = place_.find(operand);
    const bool is_folder = is_editable && (place.clone == operand || checkout_.is_package(place.path));
    Ask ask = parse_ask(is_folder ? "./" + operand : operand);
    // That stands for a version that only the shell knows.
    if (has_text(operand, "file:///unknown")) ask.source.reset();
    if (const auto* folder = ask.source ? std::get_if<PathSource>(&*ask.source) : nullptr) {
      add_folder(place_.find(folder->path), ask.requirement.extras, is_editable, indexes);
    } else if (place_.is_own(likely_name(ask))) {
      const bool is_first_way = !std::exchange(installs_release_, true) && !result_.installs_itself;
      if (is_first_way && !is_inline_ && !is_add_on_ && contains(ask.requirement.extras, "all"))
        result_.extras = {"all"};
    } else {
      add(std::move(ask), indexes);
    }
  }

  void add_folder(const ShellFolder& folder, const Strings& extras, bool is_editable,
                  const std::vector<ProjectIndex>& indexes) {
    if (!folder.clone.empty()) {
      if (!switches_.empty() && !is_add_on_)
        add_once(result_.unfollowed,
                 {folder.clone, fmt::format("{} builds it with {}; if it needs that, put it under `build`",
                                            file_, join(switches_, " "))});
      add({{.extras = extras}, place_.source_of(folder)}, indexes);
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
    const ShellFolder file = place_.find(name);
    if (!file.clone.empty() || !checkout_.has(file.path)) return;
    add_once(result_.named_files, file.path);
    if (!is_add_on_ && !is_inline_) add_once(result_.main_files, file.path);
    result_.ways[file.path].insert(way_);
    has_installed_project_ = true;
    add_once(result_.read, file_);
  }

  // A script that picks a version by what is installed leaves that choice to the solver. A sentence may
  // offer any extra, so only its frameworks count, unless the code does not load without one of the rest.
  void add(Ask ask, const std::vector<ProjectIndex>& indexes) {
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
    // Before the project is set up, "recommended" is said of a framework's release, and not of a side
    // feature.
    const bool is_add_on = is_add_on_ && (result_.installs_itself || !result_.named_files.empty() ||
                                          catalog_.role_of(ask.requirement.name) != Role::framework);
    result_.packages.push_back({std::move(ask), file_, is_certain_ ? indexes : std::vector<ProjectIndex>{},
                                command_, is_add_on, is_conda_, "", way_, cuda_rank_});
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
  ShellPlace place_;
  std::map<std::string, std::string> branch_bounds_;  // by package
  Strings scripts_;
  std::string file_;
  Strings switches_;  // that this command sets
  std::size_t command_ = 0;
  std::size_t first_of_block_ = 0;
  std::size_t own_command_ = 0;     // the first that installs the project
  std::vector<ShellCommand> aids_;  // of this block
  std::size_t way_ = 0;
  bool has_installed_project_ = false;  // in this way
  bool is_add_on_ = false;              // this command
  std::uint64_t cuda_rank_ = 0;
  bool is_conda_ = false;
  bool brings_loaded_package_ = false;
  bool is_inline_ = false;
  bool is_certain_ = true;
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

std::vector<AdvisedPackage> packages_advised_on(const Catalog& catalog, const Checkout& checkout,
                                                const GuidePage& page) {
  InstructionFollower follower(catalog, checkout, "");
  follower.follow(page);
  return std::move(follower).finish().packages;
}

std::optional<Version> only_python_in(const Specifier& range) {
  constexpr std::uint64_t kLastMinor = 40;
  Versions admitted;
  for (std::uint64_t minor = 0; minor <= kLastMinor; ++minor) {
    if (admits_python(range, Version(3, minor))) admitted.emplace_back(3, minor);
  }
  return admitted.size() == 1 ? std::optional(admitted.front()) : std::nullopt;
}

}  // namespace cuprov
