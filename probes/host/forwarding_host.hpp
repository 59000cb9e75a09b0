#pragma once

#include "probes/host/host.hpp"

namespace tensordoctor {

// Passes each question on to another host. A subclass overrides those that it answers otherwise.
class ForwardingHost : public Host {
 public:
  explicit ForwardingHost(std::shared_ptr<const Host> host) : base_(std::move(host)) {}

  [[nodiscard]] HostResult<CommandOutcome> run(const Command& command) const override {
    return base_->run(command);
  }
  [[nodiscard]] std::optional<std::string> variable(const std::string& name) const override {
    return base_->variable(name);
  }
  [[nodiscard]] std::string working_folder() const override { return base_->working_folder(); }
  [[nodiscard]] HostResult<std::string> read_file(const std::string& path) const override {
    return base_->read_file(path);
  }
  [[nodiscard]] HostResult<MappedFile> map_file(const std::string& path) const override {
    return base_->map_file(path);
  }
  [[nodiscard]] HostResult<Strings> list_folder(const std::string& path) const override {
    return base_->list_folder(path);
  }
  [[nodiscard]] HostResult<FileInfo> file_info(const std::string& path) const override {
    return base_->file_info(path);
  }
  [[nodiscard]] HostResult<std::string> read_link(const std::string& path) const override {
    return base_->read_link(path);
  }
  [[nodiscard]] HostResult<std::string> real_path(const std::string& path) const override {
    return base_->real_path(path);
  }
  [[nodiscard]] HostResult<std::uint64_t> filesystem_size(const std::string& path) const override {
    return base_->filesystem_size(path);
  }
  [[nodiscard]] HostResult<ByteStream> open_stream(const std::string& path) const override {
    return base_->open_stream(path);
  }
  [[nodiscard]] std::string file_version(const std::string& path) const override {
    return base_->file_version(path);
  }
  [[nodiscard]] bool may_read_and_write(const std::string& path) const override {
    return base_->may_read_and_write(path);
  }
  [[nodiscard]] std::string own_executable() const override { return base_->own_executable(); }
  [[nodiscard]] SystemInfo system() const override { return base_->system(); }
  [[nodiscard]] CpuInfo cpu() const override { return base_->cpu(); }
  [[nodiscard]] Strings display_devices() const override { return base_->display_devices(); }
  [[nodiscard]] std::string kernel_value(const std::string& name) const override {
    return base_->kernel_value(name);
  }

 protected:
  [[nodiscard]] const Host& base() const { return *base_; }

 private:
  std::shared_ptr<const Host> base_;
};

}  // namespace tensordoctor
