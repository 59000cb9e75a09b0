#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "facts/resolver_request.hpp"

namespace tensordoctor {

// What `fix --apply` did to a project's file.
struct FileEdit {
  std::string path;
  std::string before;
  std::optional<std::string> after;  // nothing if it was not recorded, as in version 1 of the undo file
};

// The file's present text without our edit, and with any others. An error if they cannot be told apart.
// `undone` are the packages that go back, by which an edit that was not recorded is recognised.
Result<std::string> reverted_text(const FileEdit& edit, const std::string& present,
                                  const std::vector<Change>& undone);

}  // namespace tensordoctor
