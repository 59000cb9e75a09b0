#pragma once

#include <string>

#include "base/result.hpp"
#include "facts/snapshot.hpp"
#include "probes/host/host.hpp"

// Where pip and uv each look for packages. Neither reads the other's settings.

namespace tensordoctor {

// pip's index settings, from its files and variables, as options that uv takes too. Empty if there are none.
Strings pip_index_options(const Host& host, const std::string& prefix);

// The channels that an environment's conda packages came from, the most used first. conda forgets a `-c`.
Strings conda_channel_options(const Host& host, const Snapshot& snapshot);

// The project file that uv would take its settings from if it ran in this folder. Empty if there is none.
std::string uv_project_settings(const Host& host, const std::string& folder);

// Whether a uv.toml or pyproject.toml tells uv where to look.
bool names_uv_index(const Host& host, const std::string& path);

// Whether the user's variables, or their own or the system's uv.toml, do.
bool user_names_uv_index(const Host& host);

}  // namespace tensordoctor
