#pragma once

#include <string>

#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// pip, uv or conda. pip must not be sent to replace what conda installed, nor conda what pip did.
inline std::string installer_for(const Fix& fix, const Snapshot& snapshot) {
  if (!fix.installer.empty()) return fix.installer;
  const std::string own = snapshot.value(fact::python_installer);
  for (const auto& name : fix.packages()) {
    const Package* package = snapshot.package(name);
    if (package == nullptr) continue;
    if (package->installer == "conda" || package->installer == "uv") return package->installer;
    if (package->installer == "pip" && (own != "uv" || snapshot.packages.contains("pip"))) return "pip";
  }
  const auto has_extra = [](const Install& install) { return contains(install.package, "["); };
  const bool conda_cannot = own == "conda" && std::any_of(fix.install.begin(), fix.install.end(), has_extra);
  return own.empty() || conda_cannot ? "pip" : own;
}

}  // namespace tensordoctor
