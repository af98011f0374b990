// Where the catalog's knowledge ends: which packages may hold GPU code, and which of those it can vouch for.
#pragma once

#include "catalog/member.h"
#include "spec/direct_source.h"
#include "spec/unjudged.h"
#include "spec/wheel.h"

namespace cuprov {

// By its recipe, or by a mark in its name, tag or extras.
bool may_hold_gpu_code(const Catalog& catalog, const Requirement& requirement);
// Whether what the catalog knows of the package is about binaries in its published wheels.
bool ships_gpu_binaries(const Catalog& catalog, const std::string& name);
// Whether the catalog names releases of the package, as builds or in an extension's recipe.
bool lists_releases(const Catalog& catalog, const std::string& name);
// How to build what no index has, as a clause to append; empty if the recipe does not say.
std::string advice_on_source(const Extension& extension);
// False if the catalog lists releases of the package, but none that matches or none with that CUDA extra.
bool knows_request(const Catalog& catalog, const Requirement& request);
// Nothing unless the source is a wheel's file.
std::optional<WheelName> wheel_file_of(const DirectSource& source);
// The wheel that a source names, if that is a catalogued build on its makers' index. Anywhere else, a file of
// that name may be anyone's build.
std::optional<WheelName> catalogued_wheel_at(const Catalog& catalog, const DirectSource& source);
// A release that stands for a range from before the catalog, such as torch 1.2.*, so that rules can see it.
std::optional<Version> early_stand_in(const Catalog& catalog, const Requirement& request);
// For a package that may hold GPU code and has no recipe that tells what it runs on.
std::optional<Unjudged> lack_of_recipe(const Catalog& catalog, const Requirement& requirement);
// For a framework whose release, or whose GPU code, the catalog does not know. A wheel that was measured, or
// identified from its metadata, has a build of its own.
std::optional<Unjudged> lack_of_build(const Catalog& catalog, const Member& member);

}  // namespace cuprov
