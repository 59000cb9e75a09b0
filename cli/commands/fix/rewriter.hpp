#pragma once

#include "cli/render/project_edit.hpp"
#include "probes/installers/project_files.hpp"

namespace tensordoctor {

struct DeclaredAt {
  const DeclaringFile* file;
  const Declaration* entry;

  // "requirements.txt:3".
  [[nodiscard]] std::string place() const;
  [[nodiscard]] std::size_t line() const;
  // The name and the range, as the file has them.
  [[nodiscard]] std::string text() const;
};

// Changes ranges and adds entries in a project's files, in each file's own style, and keeps all other bytes.
class Rewriter {
 public:
  // With a `python` such as "3.11", what is written holds from that version on, and older ones keep their
  // range.
  explicit Rewriter(std::string python = "") : python_(std::move(python)) {}

  void replace_range(const DeclaredAt& declared, const std::string& range);
  void add_before(const DeclaredAt& neighbour, const std::string& name, const std::string& range);

  [[nodiscard]] ProjectEdit result() const;

 private:
  struct Splice {
    std::size_t start;
    std::size_t end;
    std::string text;
  };

  [[nodiscard]] std::string condition(const DeclaredAt& declared, std::string_view comparison) const;

  std::string python_;
  std::map<const DeclaringFile*, std::vector<Splice>> splices_;
  std::vector<EntryEdit> entries_;
};

}  // namespace tensordoctor
