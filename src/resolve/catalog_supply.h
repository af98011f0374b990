// The candidates of `plan` and `check`, which work offline.
#pragma once

#include "resolve/supply.h"

namespace cuprov {

// The builds and toolkit releases that the recipes list. It does no I/O, and knows only GPU packages.
class CatalogSupply : public Supply {
 public:
  using Supply::Supply;

  // Offers versions that the recipes may lack, since a lock shows that they exist.
  void add_locked(const std::vector<Stack>& stacks);

  bool covers(const std::string& name) const override;
  bool knows(const Requirement& request) const override;
  std::vector<const Requirement*> unknown_among(const std::vector<const Requirement*>& requests,
                                                const Platform& platform) override;
  OfferListPtr direct(const std::string& name, const DirectSource& source, const Platform& platform) override;
  bool has_archives(ToolkitSource /*source*/) const override { return true; }
  std::string absence(const std::string& what) const override;
  const PackageMetadata& metadata(const Offer& offer, const Platform& platform) override;
  bool lacks_extra(const Offer& offer, const std::string& extra, const Platform& platform) override;
  bool identify(const Offer& offer, const Platform& platform) override;
  std::vector<LockedFile> files(const Offer& /*offer*/) override { return {}; }

 private:
  std::vector<Offer> list_wheels(const std::string& name, const Platform& platform) override;
  std::vector<Offer> list_archives(const Component& component, ToolkitSource source,
                                   const Platform& platform) override;
  void add_extension_offers(const std::string& name, const Platform& platform,
                            std::vector<Offer>& offers) const;
  // Offers the version that the requirement pins, if none that is known matches. Returns whether it is new.
  bool assume_pinned(const Requirement& requirement, const Platform& platform);
  bool only_goes_with_others(const Requirement& request, const Requirement& unknown,
                             const Platform& platform);
  std::vector<Requirement> metapackage_requirements(const Version& release) const;

  std::map<Subject, std::map<Version, Member>> unlisted_;
  std::map<std::tuple<std::string, Version, std::string>, PackageMetadata>
      metadata_;  // by name, version and CPU
  std::map<std::string, Versions> assumed_;
  std::set<const PackageMetadata*> identified_;
};

}  // namespace cuprov
