#pragma once

#include <set>

#include "probes/host/forwarding_host.hpp"

namespace tensordoctor {

// Another host, as it would be with some files gone and others come. Nothing is written, and programs that it
// runs see the real files.
class OverlayHost final : public ForwardingHost {
 public:
  // `added` maps each new path to the file that holds its contents. A folder that is left empty goes too.
  OverlayHost(std::shared_ptr<const Host> host, const Strings& removed, ByName<std::string> added);

  [[nodiscard]] HostResult<std::string> read_file(const std::string& path) const override;
  [[nodiscard]] HostResult<MappedFile> map_file(const std::string& path) const override;
  [[nodiscard]] HostResult<Strings> list_folder(const std::string& path) const override;
  [[nodiscard]] HostResult<FileInfo> file_info(const std::string& path) const override;
  [[nodiscard]] HostResult<std::string> read_link(const std::string& path) const override;
  [[nodiscard]] HostResult<std::string> real_path(const std::string& path) const override;
  [[nodiscard]] std::string file_version(const std::string& path) const override {
    return base().file_version(holder_of(path).value_or(path));
  }

 private:
  void remove_emptied_folders();
  [[nodiscard]] HostResult<std::string> holder_of(const std::string& path) const;

  std::set<std::string> removed_;
  ByName<std::string> added_;
  ByName<std::set<std::string>> added_names_;  // by folder
};

}  // namespace tensordoctor
