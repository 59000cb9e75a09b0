#include "probes/host/changed_host.hpp"

#include "probes/host/forwarding_host.hpp"

namespace tensordoctor {
namespace {

class ChangedHost final : public ForwardingHost {
 public:
  ChangedHost(std::shared_ptr<const Host> host, Variables changes, std::string folder)
      : ForwardingHost(std::move(host)), changes_(std::move(changes)), folder_(std::move(folder)) {}

  [[nodiscard]] std::optional<std::string> variable(const std::string& name) const override {
    const auto change = changes_.find(name);
    return change == changes_.end() ? ForwardingHost::variable(name) : change->second;
  }
  [[nodiscard]] std::string working_folder() const override { return folder_; }
  [[nodiscard]] HostResult<CommandOutcome> run(const Command& command) const override {
    Command changed = command;
    changed.variables.insert(changes_.begin(), changes_.end());
    return ForwardingHost::run(changed);
  }

 private:
  Variables changes_;
  std::string folder_;
};

}  // namespace

std::shared_ptr<const Host> changed_host(std::shared_ptr<const Host> host, Variables changes,
                                         std::string folder) {
  return std::make_shared<ChangedHost>(std::move(host), std::move(changes), std::move(folder));
}

}  // namespace tensordoctor
