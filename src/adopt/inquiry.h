// A survey in progress, which each of its steps adds to.
#pragma once

#include "adopt/instructions.h"
#include "adopt/survey.h"
#include "catalog/import_names.h"

namespace cuprov {

// A file that lists packages, as `include` would take it.
struct PackageList {
  enum class Kind : std::uint8_t { package, requirements, conda, dockerfile };

  Kind kind = Kind::requirements;
  Inclusion inclusion;
  Asks asks;
  std::vector<Ask> requests;  // those that can hold on Linux

  const std::string& file() const { return inclusion.file; }
};

struct Inquiry {
  const Catalog& catalog;
  const Checkout& checkout;
  Progress& progress;
  std::string cpu;
  std::vector<ImportName> import_names = read_import_names(catalog);
  Instructions instructions;
  std::vector<PackageList> included;
  std::vector<PackageList> passed_over;  // they may still tell the Python, or a framework's version
  std::vector<Ask> requests;             // of the included files and of the draft
  std::string lock;                      // of the included package
  Strings wanted_on_gpu;                 // frameworks that the instructions install with CUDA
  Strings other_projects;                // the package names of those in the checkout that were left out
  Strings other_folders;                 // of the projects that were left out
  Survey survey;

  PackageList listing_of(PackageList::Kind kind, const Inclusion& inclusion);
  // The same, or nothing if it cannot be read, which is then noted as not judged.
  std::optional<PackageList> read(PackageList::Kind kind, const Inclusion& inclusion);
  void include(PackageList listing);
  void add_package(const Ask& ask, const std::string& why);
  void doubt(const std::string& name, const std::string& why) { add_once(survey.unjudged, {name, why}); }

  bool includes_package() const;
  // Whether anything asks for the package, for its backend, for an edition of it, or for a source of that
  // name.
  bool asks_for(const std::string& name) const;
  bool asks_for_framework() const;
  bool asks_for_folder(const std::string& folder) const;
  // All that is asked of its version.
  Specifier bounds_of(const std::string& name) const;
  // Whether that admits only releases from before those that the catalog has under `known`.
  bool predates_catalog(const std::string& name, const std::string& known) const;
  // How many of the project's files import the package, under any name that it is likely to have there.
  std::size_t importers_of(const std::string& package) const;
  // Whether one of them does not load without it.
  bool cannot_do_without(const std::string& package) const;
  // The same, of a GPU package that is no framework.
  bool needs_extension(const std::string& package) const;
};

bool is_framework(const Catalog& catalog, const std::string& name);
// Its family's leader, or empty.
std::string family_of(const Catalog& catalog, const std::string& name);

// With its index, and without its CUDA variant.
void take_advice(Inquiry& inquiry, const AdvisedPackage& package);

// The steps, in their order.
void choose_files(Inquiry& inquiry, const std::string& unfit_list);
void add_advised_packages(Inquiry& inquiry);
void add_own_code(Inquiry& inquiry);
void add_packages_of_image(Inquiry& inquiry);
void add_implied_frameworks(Inquiry& inquiry);
void add_imported_frameworks(Inquiry& inquiry);
void add_foundations(Inquiry& inquiry);
void add_ordinary_imports(Inquiry& inquiry);
void add_sources_of_unpublished(Inquiry& inquiry);
void replace_cpu_edition(Inquiry& inquiry);
void note_cpu_editions(Inquiry& inquiry);
void name_imported_extensions(Inquiry& inquiry);
void add_cuda_backends(Inquiry& inquiry);
// `demanded` is what the user said of the targets.
void choose_python(Inquiry& inquiry, const std::optional<Version>& machines,
                   const std::optional<Version>& demanded);

}  // namespace cuprov
