#pragma once

#include <set>

#include "probes/host/host.hpp"

namespace tensordoctor {

// Another host, as it would be with some files gone and others come. Nothing is written, and programs that it
// runs see the real files.
class OverlayHost final : public Host {
 public:
  // `added` maps each new path to the file that holds its contents. A folder that is left empty goes too.
  OverlayHost(std::shared_ptr<const Host> base, const Strings& removed, ByName<std::string> added);

  [[nodiscard]] HostResult<std::string> read_file(const std::string& path) const override;
  [[nodiscard]] HostResult<MappedFile> map_file(const std::string& path) const override;
  [[nodiscard]] HostResult<Strings> list_folder(const std::string& path) const override;
  [[nodiscard]] HostResult<FileInfo> file_info(const std::string& path) const override;
  [[nodiscard]] HostResult<std::string> read_link(const std::string& path) const override;
  [[nodiscard]] HostResult<std::string> real_path(const std::string& path) const override;

  [[nodiscard]] HostResult<std::uint64_t> filesystem_size(const std::string& path) const override {
    return base_->filesystem_size(path);
  }
  [[nodiscard]] HostResult<ByteStream> open_stream(const std::string& path) const override {
    return base_->open_stream(path);
  }
  [[nodiscard]] std::string file_version(const std::string& path) const override {
    return base_->file_version(holder_of(path).value_or(path));
  }
  [[nodiscard]] HostResult<CommandOutcome> run(const Command& command) const override {
    return base_->run(command);
  }
  [[nodiscard]] std::optional<std::string> variable(const std::string& name) const override {
    return base_->variable(name);
  }
  [[nodiscard]] std::string working_folder() const override { return base_->working_folder(); }
  [[nodiscard]] std::string own_executable() const override { return base_->own_executable(); }
  [[nodiscard]] SystemInfo system() const override { return base_->system(); }
  [[nodiscard]] CpuInfo cpu() const override { return base_->cpu(); }
  [[nodiscard]] std::string kernel_value(const std::string& name) const override {
    return base_->kernel_value(name);
  }
  [[nodiscard]] Strings display_devices() const override { return base_->display_devices(); }

 private:
  void remove_emptied_folders();
  [[nodiscard]] HostResult<std::string> holder_of(const std::string& path) const;

  std::shared_ptr<const Host> base_;
  std::set<std::string> removed_;
  ByName<std::string> added_;
  ByName<std::set<std::string>> added_names_;  // by folder
};

}  // namespace tensordoctor
